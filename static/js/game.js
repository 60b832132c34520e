// Wires the shim together: input goes into the queue, and replies come out onto the page.
// No rule of the game is here. The server says where tiles go and what may happen next.
import { keepFocus, onPress, openQuestion, showControls } from "./controls.js";
import { onKeys, onSwipes } from "./input.js";
import { glide, slide, slideEnded, unslide } from "./motion.js";
import { clearTrouble, showNews, showTrouble } from "./notes.js";
import { Queue } from "./queue.js";
import { request } from "./request.js";

const RECONNECT_MS = 3000;
// The action that changes nothing and only fetches the saved board.
const LOOK = "";

const game = document.getElementById("game");
const stage = document.getElementById("stage");
const board = () => stage.querySelector(".board");
const queue = new Queue(perform);
let isRetrying = false;
let reconnection;

function ask(action, fields) {
  // Keys pressed while the board can't answer must not be played seconds later.
  if (isRetrying) return;
  if (!queue.add(action, fields)) showTrouble("That's more than the connection can keep up with.");
  showControls(board(), queue);
}

function move(direction) {
  const waitsForChoice = board().dataset.status !== "playing" && queue.isIdle;
  if (!waitsForChoice) ask("move/", { moves: direction });
}

async function newGame(fields) {
  if (queue.has("new/")) return;
  // Only the board after the moves under way knows whether there is a score to lose.
  await queue.whenIdle();
  if (!fields.confirmed && "asks" in board().dataset) openQuestion(board());
  else if (!queue.has("new/")) ask("new/", fields);
}

function catchUp() {
  if (queue.isIdle && !document.hidden) ask(LOOK);
}

async function perform({ action, fields }) {
  clearTimeout(reconnection);
  if (fields.moves) slide(board(), fields.moves[0]);
  try {
    const reply = await request(action, fields, (message) => {
      isRetrying = true;
      stopPlay(message);
    });
    // A swap in mid-slide would cut the slide short, but a further key matters more.
    await Promise.race([slideEnded(board()), queue.whenWaiting()]);
    clearTrouble();
    show(reply, action === LOOK);
  } catch (failure) {
    stopPlay(failure.message);
    if (failure.mayPass) reconnection = setTimeout(catchUp, RECONNECT_MS);
  }
  isRetrying = false;
}

function stopPlay(message) {
  queue.clear();
  unslide(board());
  showTrouble(message);
}

function show({ html, isStale }, onlyLooked) {
  if (onlyLooked && isShown(html)) return;
  const before = board().dataset.board;
  const restoreFocus = keepFocus();
  glide(stage, () => htmx.swap(stage, html, { swapStyle: "innerHTML", settleDelay: 0 }));
  // Whatever is still queued was meant for a board that turned out not to be the saved one.
  if (isStale || (onlyLooked && board().dataset.board !== before)) queue.clear();
  if (board().dataset.status !== "playing") queue.dropMoves();
  showControls(board(), queue);
  showNews(stage);
  restoreFocus();
}

function isShown(html) {
  const essence = (root) => {
    const { board, turn, best, numbers } = root.querySelector(".board").dataset;
    return [board, turn, best, numbers === "", root.querySelector(".goal").textContent].join();
  };
  return essence(new DOMParser().parseFromString(html, "text/html")) === essence(stage);
}

onKeys(board, move);
onSwipes(game, move);
onPress((action, fields) => {
  if (action === "move/") move(fields.moves);
  else if (action === "new/") newGame(fields);
  else if (fields.ask) openQuestion(board());
  else ask(action, fields);
});
queue.addEventListener("idle", () => showControls(board(), queue));

for (const event of ["focus", "online", "cupcakes:catch-up"]) addEventListener(event, catchUp);
document.addEventListener("visibilitychange", catchUp);
addEventListener("pageshow", (event) => event.persisted && catchUp());

// Leaving the page would abort the moves still on their way, so a link waits for them.
document.addEventListener("click", async (event) => {
  const link = event.target.closest("a[href]");
  if (!link || !queue.has("move/") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  await queue.whenIdle();
  link.click();
});
