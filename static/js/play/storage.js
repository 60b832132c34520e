// Keeps a copy of the outbox in local storage, so that moves which were shown outlast the page.
// All tabs of a game share the copy. A tab calls takeOver() before it writes again, so that it
// doesn't overwrite another tab's moves.
import * as outbox from "./outbox.js";
import { countArrived, game, isSamePosition, LOOK, shownMoves, shownPosition } from "./outbox.js";

const KEY = `cupcakes:outbox:${game.dataset.outbox}`;
// The last position stays this long, as the next page may have been asked for before it was saved.
const EXPIRY_MS = 30_000;

export let storageWorks = true;
// The stored text as this tab last read or wrote it. Any other text is another tab's.
let knownText = null;
// What this tab last wrote, without the time. The same copy is not written twice.
let writtenCopy = null;
let expiryTimer;

function read() {
  try {
    return localStorage.getItem(KEY);
  } catch {
    storageWorks = false;
  }
}

/** Call after every change to the outbox. */
export function store() {
  const { position, fields } = outbox.reply;
  const blocking = outbox.entries.find(outbox.isBlocking);
  const button = blocking?.direction ? null : blocking;
  const copy = { position, fields, moves: shownMoves(), button, numbers: outbox.waitingNumbers() };
  const isNeeded = blocking || copy.moves.length || copy.numbers || fields.hinted;
  const isOurs = () => knownText && read() === knownText;
  const remove = () => isOurs() && localStorage.removeItem(KEY);
  clearTimeout(expiryTimer);
  try {
    if (JSON.stringify(copy) !== writtenCopy && (isNeeded || isOurs())) {
      const text = JSON.stringify({ ...copy, time: performance.timeOrigin + performance.now() });
      localStorage.setItem(KEY, text);
      knownText = text;
      writtenCopy = JSON.stringify(copy);
    }
    if (!isNeeded) expiryTimer = setTimeout(remove, EXPIRY_MS);
  } catch {
    // Storage is blocked or full.
    storageWorks = false;
  }
}

/**
 * Continues from a copy that another page has stored, and returns whether there was one.
 * `isArriving` means that the player has just opened this tab or come back to it.
 */
export function takeOver({ isArriving = false } = {}) {
  const text = read();
  if (!text || text === knownText) return false;
  try {
    const copy = JSON.parse(text);
    const positions = [copy.position, ...copy.moves.map((move) => move.step)];
    const end = positions.pop();
    // A tab with no moves of its own waiting wants only those that follow from its board.
    const followsOn = positions.some((position) => isSamePosition(position, shownPosition()));
    if (!(isArriving || shownMoves().length || followsOn)) return false;
    knownText = text;
    writtenCopy = null;
    const goesFurther =
      end.turn > outbox.reply.position.turn && countArrived({ ...copy, position: end }) < 0;
    if (goesFurther || !outbox.entries.length) {
      resume({ ...copy, button: isArriving && copy.button });
    }
    const show = copy.numbers?.fields.show;
    if (show && show !== outbox.waitingNumbers()?.fields.show) outbox.entries.push(copy.numbers);
    return true;
  } catch {
    // The copy is damaged.
    return false;
  }
}

function resume(copy) {
  const page = outbox.reply;
  if (leadsToPage(copy, page)) resumeFromPage(copy, page);
  else if (isNewerThanPage(copy, page)) resumeFromCopy(copy);
  else if (copy.moves.length) resumeOtherGame(copy);
}

function leadsToPage(copy, page) {
  if (!copy.moves.length && copy.fields.save !== page.fields.save) return false;
  return countArrived(page, copy, copy.moves) >= 0;
}

function isNewerThanPage({ fields, position, time }, page) {
  const isLater = time > performance.timeOrigin && position.turn > page.position.turn;
  return isLater && fields.save === page.fields.save;
}

/** The page shows the board after none, some or all of the copy's moves. The rest are sent. */
function resumeFromPage(copy, page) {
  restore(copy);
  outbox.receive(page, []);
  redrawIfPossible();
}

/** The page was rendered before the copy's reply was saved, so the copy's board is shown. */
function resumeFromCopy(copy) {
  const { position, moves, button } = copy;
  if (!moves.length && !button && position.turn <= shownPosition().turn) return;
  restore(copy);
  // A button that is first in line brings a new reply by itself.
  if (moves.length || !button) lookFirst(copy);
  redrawIfPossible();
}

/** The page may show another game, such as the next daily bake, so the server is asked first. */
function resumeOtherGame(copy) {
  restore(copy);
  lookFirst(copy);
}

function restore({ position, fields, moves, button }) {
  const { state } = outbox.reply;
  const cannotBeShown = state.status === "ready" || position.squares.length !== state.size ** 2;
  // An Undo may have landed after this page was rendered. Its answer says which board is right.
  const entries = button ? [...moves, { ...button, isResent: true }] : [...moves];
  entries.push(...outbox.entries.filter(outbox.isNumbers));
  outbox.replace({ ...outbox.reply, position, fields, tree: new Map(), cannotBeShown }, entries);
}

function lookFirst({ moves }) {
  outbox.entries.unshift({ action: LOOK, fields: { ...moves[0]?.fields } });
}

function redrawIfPossible() {
  if (!outbox.reply.cannotBeShown) outbox.redraw();
}
