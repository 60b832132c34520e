// Empties the outbox, one request at a time, and asks again until each is answered.
import { hideTrouble, openQuestion, showTrouble, words } from "./notes.js";
import * as outbox from "./outbox.js";
import { game, HINT, isBlocking, isShown, LOOK, letters, MOVE, NEW_GAME, UNDO } from "./outbox.js";
import { send } from "./request.js";
import { showReply } from "./show-reply.js";
import { storageWorks, takeOver } from "./storage.js";

const LONGEST_BATCH = 32;
const OVERDUE_MS = 1500;
const RETRY_PAUSES_MS = [300, 900, 2000];

// The request that is out: its `action`, whether it `isOverdue`, and its latest `failure`.
let request = null;
// A link or a button that was pressed while moves were on their way.
let heldClick = null;

const canLeavePage = () => !request || request.failure || (request.isOverdue && storageWorks);

/** Whether a key pressed now would have to wait for a reply that is late already. */
export function isWaiting() {
  const { tree, state } = outbox.reply;
  // Any direction would do: this asks whether the tree goes one move further.
  const isAtEdge = state.status === "playing" && !tree.has(`${letters(outbox.shownMoves())}U`);
  return request?.isOverdue && (isAtEdge || outbox.entries.some(isBlocking));
}

/** Call after every change to the outbox. */
export function sendNext() {
  const [first] = outbox.entries;
  // Whether New game would lose a score is known only once the entries before it are answered.
  if (first?.action === NEW_GAME && !first.fields.confirmed && "asks" in outbox.reply.state) {
    outbox.drop((entry) => !outbox.isNumbers(entry));
    openQuestion();
    outbox.update();
  }
  if (outbox.entries.length && !request) deliver(nextBatch());
  reportDelay();
  if (!canLeavePage()) return;
  heldClick?.click();
  heldClick = null;
}

function reportDelay() {
  const isLateHint = request?.isOverdue && request.action === HINT;
  if (request?.failure || isWaiting()) showTrouble(request.failure, isWaiting());
  else if (isLateHint) showTrouble({ problem: words.thinking });
  // A move has overtaken the hint, and must not wait for its time-out.
  if (isLateHint && !outbox.has(HINT)) htmx.trigger(game, "htmx:abort");
}

/** The entries that go in the next request, and its fields. */
function nextBatch() {
  const { entries, reply } = outbox;
  // A move beyond the tree can't be sent, so a new tree is fetched first.
  if (entries[0].action === MOVE && !entries[0].step) {
    entries.unshift({ action: LOOK, fields: entries[0].fields });
  }
  const [first] = entries;
  const joins = ({ action, step }) => action === first.action && (step || action === UNDO);
  const batch = takeWhile(0, (entry) => entry === first || (joins(entry) && !first.isResent));
  const queued = takeWhile(batch.length, (entry) => entry.action === MOVE);
  const fields = { ...reply.fields, ...first.fields };
  if (first.action === MOVE) fields.moves = letters(batch);
  if (first.action === UNDO) fields.steps = batch.length;
  if (!queued.every(isShown)) fields.queued = letters(queued);
  return { batch, fields };
}

function takeWhile(start, belongs) {
  const rest = outbox.entries.slice(start, start + LONGEST_BATCH);
  const end = rest.findIndex((entry) => !belongs(entry));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Sends the batch until it is answered, refused or no longer wanted. */
async function deliver({ batch, fields }) {
  const [{ action, isResent }] = batch;
  const isWanted = () => outbox.entries.includes(batch[0]);
  const overdueTimer = setTimeout(() => refresh({ isOverdue: true }), OVERDUE_MS);
  let refusal = null;
  request = { action };
  for (let tries = 0; isWanted(); tries++) {
    const answer = await send(action, fields);
    if (!isWanted()) break;
    if (answer.html) showReply({ ...answer, isResent: isResent || tries > 0 }, batch);
    else if (answer.isRefusal && action !== MOVE) {
      outbox.drop((entry) => entry === batch[0] || !(isShown(entry) || outbox.isNumbers(entry)));
      refusal = answer;
    } else {
      refresh({ failure: answer });
      await pause(answer.pause || (RETRY_PAUSES_MS[tries] ?? 3000));
      refresh();
    }
  }
  clearTimeout(overdueTimer);
  request = null;
  if (refusal) showTrouble(refusal);
  else hideTrouble();
  refresh();
}

/** Records any changes to the request's state, and brings everything else up to date. */
function refresh(changes) {
  if (changes) Object.assign(request, changes);
  takeOver();
  // The server may be away for minutes, and by then nobody means these keys any more.
  if (request?.isOverdue && request.failure)
    outbox.drop(({ direction, step }) => direction && !step);
  outbox.update();
  sendNext();
}

function pause(milliseconds) {
  return new Promise((resume) => {
    setTimeout(resume, milliseconds);
    window.ononline = resume;
  });
}

/** The next page should find the moves in the save, so a link or a form waits for them. */
export function holdBackClick(event) {
  const pressed = event.target.closest("a[href], form:not([hx-post]) button, [name=lang]");
  const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!pressed || game.contains(pressed.form ?? null) || opensElsewhere || canLeavePage()) return;
  event.preventDefault();
  heldClick = pressed;
}
