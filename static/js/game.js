// Wires the shim together: input goes into the queue, and replies come out onto the page.
// No rule of the game is here. The server says where tiles go and what may happen next.
import { useBitmaps } from "./bitmaps.js";
import { keepFocus, onPress, openQuestion, showControls } from "./controls.js";
import { onKeys, onSwipes } from "./input.js";
import { unlock } from "./lock.js";
import { glide, slide, slideEnded, unslide } from "./motion.js";
import { clearTrouble, showNews, showTrouble } from "./notes.js";
import { Queue } from "./queue.js";
import { request } from "./request.js";

const RECONNECT_MS = 3000;
// The action that changes nothing and only fetches the saved board.
const LOOK = "";
const KEEPS_THE_BOARD = [LOOK, "hint/", "numbers/"];

const game = document.getElementById("game");
const stage = document.getElementById("stage");
const board = () => stage.querySelector(".board");
const queue = new Queue(perform);
let isRetrying = false;
let reconnection;
let waitingLink;

function ask(action, fields) {
  // Keys pressed while the board can't answer must not be played seconds later.
  if (isRetrying || (action === "new/" && queue.has(action))) return;
  if (!queue.add(action, fields)) showTrouble("That's more than the connection can keep up with.");
  showControls(board(), queue);
}

function move(direction) {
  ask("move/", { moves: direction });
}

function catchUp() {
  if (queue.isIdle && !document.hidden) ask(LOOK);
}

// Only the board after the earlier tasks knows if it takes moves, or has a score to lose.
async function perform({ action, fields }) {
  const state = board().dataset;
  if (action === "new/" && !fields.confirmed && "asks" in state) {
    queue.clear();
    openQuestion(board());
  } else if (!fields.moves || state.status === "playing") {
    await exchange(action, fields);
  }
}

async function exchange(action, fields) {
  clearTimeout(reconnection);
  if (fields.moves) slide(board(), fields.moves[0]);
  try {
    const reply = await request(action, fields, (message) => {
      isRetrying = true;
      stopPlay(message);
      followLink();
    });
    // A swap in mid-slide would cut the slide short, but a further key matters more.
    await Promise.race([slideEnded(board()), queue.whenWaiting()]);
    clearTrouble();
    if (action !== LOOK || !isShown(reply.html)) show(reply, action);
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

function show({ html, isStale }, action) {
  const before = { ...board().dataset };
  const restoreFocus = keepFocus();
  glide(stage, () => htmx.swap(stage, html, { swapStyle: "innerHTML", settleDelay: 0 }));
  useBitmaps(stage);
  if (isStale || isSurprise(action, before, board().dataset)) queue.clear();
  showControls(board(), queue);
  showNews(stage);
  restoreFocus();
}

// What is still queued was not meant for a message, or for a board that another tab has played.
function isSurprise(action, before, after) {
  if (after.status !== before.status && after.status !== "playing") return true;
  return KEEPS_THE_BOARD.includes(action) && after.board !== before.board;
}

function isShown(html) {
  const essence = (root) => {
    const { board, turn, best, numbers } = root.querySelector(".board").dataset;
    return [board, turn, best, numbers === "", root.querySelector(".goal").textContent].join();
  };
  return essence(new DOMParser().parseFromString(html, "text/html")) === essence(stage);
}

function followLink() {
  waitingLink?.click();
  waitingLink = null;
}

addEventListener("load", () => useBitmaps(stage));
onKeys(board, move);
onSwipes(game, move);
onPress((action, fields) => (fields.ask ? openQuestion(board()) : ask(action, fields)));
queue.addEventListener("idle", () => {
  unlock();
  showControls(board(), queue);
  followLink();
});

for (const event of ["focus", "online", "cupcakes:catch-up"]) addEventListener(event, catchUp);
document.addEventListener("visibilitychange", catchUp);
addEventListener("pageshow", (event) => event.persisted && catchUp());

// Leaving the page would abort what is still on its way, so a link waits for that.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || opensElsewhere || queue.isIdle || isRetrying) return;
  event.preventDefault();
  waitingLink = link;
});
