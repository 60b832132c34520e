// A press joins the outbox, and is shown at once if the look-ahead knows it. One request at a time
// empties the outbox. No rule of the game is here: the server says what each move does.
import { nudge } from "./board.js";
import { keepFocus, onButtons, openQuestion, showControls } from "./controls.js";
import { onKeys, onLeaving, onSwipes } from "./input.js";
import { say, showNews, showNotice, showTrouble } from "./notes.js";
import { LOOK, MOVE, NEW_GAME, Outbox } from "./outbox.js";
import { send } from "./server.js";
import { board, readReply, showPosition, showReply, showStep } from "./stage.js";
import { keep, onErase, takeOver } from "./storage.js";

const PATIENCE_MS = 1500;
const PAUSES_MS = [300, 900, 2000];

const game = document.getElementById("game");
const outbox = new Outbox(readReply());
const tell = (name, detail) => game.dispatchEvent(new CustomEvent(`cupcakes:${name}`, { detail }));
// The request that is out: whether it `isOverdue`, and its latest `failure`.
let request = null;
let areMovesKept = true;

const isWaiting = () => request?.isOverdue && outbox.isAtEdge;

function press(action, fields = {}, direction = undefined) {
  // The page has said that the board waits, so this must not be played seconds later.
  if (isWaiting() || (action === NEW_GAME && outbox.has(action))) return;
  const entry = { action, fields, direction };
  tell("press", entry);
  outbox.add(entry);
  update();
}

/** Brings the page, the storage and the server up to date with the outbox. */
function update() {
  for (const { direction, step } of outbox.lookUp()) {
    if (step) tell("step", { step, merged: showStep(step) });
    else {
      nudge(board, direction);
      say("No tile moved.");
    }
  }
  const [first] = outbox.entries;
  // Only the board after the earlier entries knows if there is a score to lose.
  if (first?.action === NEW_GAME && !first.fields.confirmed && "asks" in outbox.reply.state) {
    outbox.drop();
    openQuestion(board);
  }
  areMovesKept = keep(outbox);
  if (!request && outbox.entries.length) deliver(outbox.nextBatch());
  showControls(outbox);
  if (request?.failure || isWaiting()) showTrouble(request.failure, isWaiting());
  if (mayLeave()) tell("settled");
}

/** Sends the batch until it is answered, refused or no longer wanted. */
async function deliver({ action, batch, fields }) {
  const isWanted = () => outbox.entries.includes(batch[0]);
  const patience = setTimeout(() => fallBehind({ isOverdue: true }), PATIENCE_MS);
  request = {};
  for (let tries = 0; isWanted(); tries++) {
    const answer = await send(action, fields);
    if (!isWanted()) break;
    if (answer.html) {
      receive({ ...readReply(answer.html), isStale: answer.isStale, isResent: tries > 0 }, batch);
    } else if (answer.isRefusal && action !== MOVE) {
      outbox.drop((entry) => !entry.step);
      showTrouble(answer);
    } else {
      fallBehind({ failure: answer });
      await pause(answer.pause || (PAUSES_MS[tries] ?? 3000));
    }
  }
  clearTimeout(patience);
  request = null;
  update();
}

function fallBehind(news) {
  Object.assign(request, news);
  // The server may be away for minutes, and by then nobody means these keys any more.
  if (request.isOverdue && request.failure)
    outbox.drop(({ direction, step }) => direction && !step);
  update();
}

function pause(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    window.ononline = resume;
  });
}

function receive(reply, batch) {
  const { screen, shownMoves } = outbox;
  const isExpected = outbox.receive(reply, batch);
  const restoreFocus = keepFocus();
  showReply(reply);
  showPosition(outbox.screen, screen, outbox.shownMoves.length ? new Map() : reply.tree);
  // A move that had arrived before it was sent again is no news.
  const isAnotherGame = !isExpected || batch[0].action === NEW_GAME;
  showNews(board, { isOld: reply.isStale && isExpected, isAnotherGame });
  if (!isExpected && shownMoves.length && !reply.isStale) {
    showNotice("This game has changed since your last moves here, so they are left out.");
  }
  showControls(outbox);
  restoreFocus();
  tell("reply");
}

/** Sends the moves that an earlier page has left, or else looks for what other tabs have done. */
function catchUp({ mustLook = true } = {}) {
  if (outbox.entries.length || document.hidden) return;
  const kept = takeOver();
  const { screen } = outbox;
  if (kept && outbox.resume(kept)) showPosition(outbox.screen, screen, new Map());
  if (outbox.entries.length) update();
  else if (kept || mustLook) press(LOOK);
}

const mayLeave = () => !request || request.failure || (request.isOverdue && areMovesKept);
const move = (direction) => press(MOVE, {}, direction);

function start() {
  onKeys(board, move);
  onSwipes(game, move);
  onButtons((action, { moves, ...fields }) => {
    if (fields.ask) openQuestion(board);
    else press(action, fields, moves);
  });
  onLeaving(game, mayLeave);
  onErase(() => {
    outbox.drop();
    press(LOOK);
  });
  for (const event of ["focus", "online", "cupcakes:catch-up"]) addEventListener(event, catchUp);
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  // Once the other modules are listening.
  addEventListener("DOMContentLoaded", () => catchUp({ mustLook: false }));

  // The game plays without these, so they wait for the player, and may fail to come.
  const loadComforts = () => import("./comforts.js").catch(() => {});
  for (const event of ["keydown", "pointerdown"])
    addEventListener(event, loadComforts, { once: true });
  if (board.dataset.status === "over") loadComforts();
}

if (document.documentElement.matches(".scripted")) start();
