// Empties the outbox, one request at a time, and asks again until each is answered.
import { openQuestion } from "./controls.js";
import { hideTrouble, showTrouble, words } from "./notes.js";
import * as outbox from "./outbox.js";
import { game, HINT, isShown, isUnknown, LOOK, letters, MOVE, NEW_GAME, UNDO } from "./outbox.js";
import { send } from "./server.js";
import { showReply } from "./stage.js";

const LONGEST_BATCH = 32;
const PATIENCE_MS = 1500;
const PAUSES_MS = [300, 900, 2000];

// The request that is out: its `action`, whether it `isOverdue`, and its latest `failure`.
let request = null;
// A link or a button that was pressed while moves were on their way.
let exit = null;

const mayLeave = () => !request || request.failure || (request.isOverdue && outbox.isKept);

/** Whether a key pressed now would have to wait for a reply that is late already. */
function isWaiting() {
  const { tree, state } = outbox.reply;
  const isAtEdge = state.status === "playing" && !tree.has(`${letters(outbox.shownMoves())}U`);
  return request?.isOverdue && (isAtEdge || outbox.entries.some(isUnknown));
}

function followOutbox() {
  const [first] = outbox.entries;
  // Only the board after the earlier entries knows if there is a score to lose.
  if (first?.action === NEW_GAME && !first.fields.confirmed && "asks" in outbox.reply.state) {
    outbox.drop();
    openQuestion();
    return outbox.update();
  }
  if (first && !request) deliver(nextBatch());
  const isLateHint = request?.isOverdue && request.action === HINT;
  if (request?.failure || isWaiting()) showTrouble(request.failure, isWaiting());
  else if (isLateHint) showTrouble({ problem: words.thinking });
  // Or the moves behind it would wait for its time-out.
  if (isLateHint && !outbox.has(HINT)) htmx.trigger(game, "htmx:abort");
  if (!mayLeave()) return;
  exit?.click();
  exit = null;
}

/** The entries that go in the next request, and its fields. */
function nextBatch() {
  const { entries, reply } = outbox;
  // A key past the edge, with no move before it to bring a new tree.
  if (entries[0].action === MOVE && !entries[0].step) {
    entries.unshift({ action: LOOK, fields: entries[0].fields });
  }
  const [first] = entries;
  const joins = ({ action, step }) => action === first.action && (step || action === UNDO);
  const batch = runOf(0, (entry) => entry === first || (joins(entry) && !first.isResent));
  const queued = runOf(batch.length, (entry) => entry.action === MOVE);
  const fields = { ...reply.fields, ...first.fields };
  if (first.action === MOVE) fields.moves = letters(batch);
  if (first.action === UNDO) fields.steps = batch.length;
  if (!queued.every(isShown)) fields.queued = letters(queued);
  return { batch, fields };
}

function runOf(start, belongs) {
  const rest = outbox.entries.slice(start, start + LONGEST_BATCH);
  const end = rest.findIndex((entry) => !belongs(entry));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Sends the batch until it is answered, refused or no longer wanted. */
async function deliver({ batch, fields }) {
  const [{ action, isResent }] = batch;
  const isWanted = () => outbox.entries.includes(batch[0]);
  const patience = setTimeout(() => refresh({ isOverdue: true }), PATIENCE_MS);
  let refusal = null;
  request = { action };
  for (let tries = 0; isWanted(); tries++) {
    const answer = await send(action, fields);
    if (!isWanted()) break;
    if (answer.html) showReply({ ...answer, isResent: isResent || tries > 0 }, batch);
    else if (answer.isRefusal && action !== MOVE) {
      outbox.drop((entry) => !isShown(entry));
      refusal = answer;
    } else {
      refresh({ failure: answer });
      await pause(answer.pause || (PAUSES_MS[tries] ?? 3000));
      refresh();
    }
  }
  clearTimeout(patience);
  request = null;
  if (refusal) showTrouble(refusal);
  else hideTrouble();
  refresh();
}

function refresh(news) {
  if (news) Object.assign(request, news);
  outbox.takeOver();
  // The server may be away for minutes, and by then nobody means these keys any more.
  if (request?.isOverdue && request.failure)
    outbox.drop(({ direction, step }) => direction && !step);
  outbox.update();
}

function pause(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    window.ononline = resume;
  });
}

/** The next page should find the moves in the save, so a link or a form waits for them. */
function holdBack(event) {
  const pressed = event.target.closest("a[href], form button:not([hx-post])");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!pressed || game.contains(pressed.form ?? null) || opensElsewhere || mayLeave()) return;
  event.preventDefault();
  exit = pressed;
}

function start() {
  game.addEventListener("cupcakes:change", followOutbox);
  // The page has said that the board waits, so this must not be played seconds later.
  game.addEventListener("cupcakes:press", (event) => isWaiting() && event.preventDefault());
  document.addEventListener("click", holdBack);
  document.addEventListener("visibilitychange", outbox.catchUp);
  for (const event of ["focus", "online"]) addEventListener(event, outbox.catchUp);
  addEventListener("pageshow", (event) => event.persisted && outbox.catchUp());
  addEventListener("cupcakes:erased", () => {
    outbox.drop();
    outbox.press(LOOK);
  });
  outbox.update();
}

// By then htmx has come, and so have the mode's own scripts.
if (document.documentElement.matches(".scripted")) addEventListener("DOMContentLoaded", start);
