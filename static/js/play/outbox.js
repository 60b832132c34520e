// The screen is the last reply, plus the moves not yet confirmed, looked up in that reply's tree.
// No rule of the game is here: the server says what each move does.
//
// An entry is what a press asks for: `{ action, fields }`. A move also has its `direction`, and
// from the moment that it is shown, its `step`. sender.js sends only moves that have been shown.
import { draw, follow, nudge, readSquares, readSteps } from "./board.js";

export const [LOOK, MOVE, UNDO, NEW_GAME, HINT] = ["look", "move", "undo", "new", "hint"];
export const game = document.getElementById("game");
export const board = game.querySelector(".board");
export let reply = readReply(document.getElementById("stage"));
export let entries = [];

export const isShown = (entry) => Boolean(entry.step);
// Behind one of these, nothing can be shown until a reply says more.
export const isUnknown = (entry) => !entry.step && ![LOOK, HINT, "numbers"].includes(entry.action);
export const has = (action) => entries.some((entry) => entry.action === action);
export const letters = (moves) => moves.map((move) => move.direction).join("");
export const shownMoves = () => entries.filter(isShown);
export const screen = () => shownMoves().pop()?.step ?? reply.position;
const isSame = (one, other) => one.turn === other.turn && `${one.squares}` === `${other.squares}`;

/** Returns false if a listener has refused it. */
export const tell = (name, detail) =>
  game.dispatchEvent(new CustomEvent(`cupcakes:${name}`, { detail, cancelable: true }));

export function readReply(parts) {
  const state = { ...parts.querySelector(".board").dataset };
  const inputs = [...parts.querySelectorAll("input")];
  return {
    parts,
    state,
    position: { squares: readSquares(state.board), score: +state.score, turn: +state.turn },
    tree: new Map(readSteps(state.ahead)),
    fields: Object.fromEntries(inputs.map(({ name, value }) => [name, value])),
  };
}

export function press(action, fields = {}, direction = undefined) {
  if (reply.isUnseen && action !== LOOK) return;
  if (direction && reply.state.status === "ready" && !has(NEW_GAME)) return press(NEW_GAME);
  const entry = { action, fields, direction };
  if ((action === NEW_GAME && has(action)) || !tell("press", entry)) return;
  if (entries.length) takeOver();
  // A hint that has not come yet would be for the wrong board.
  if (action !== "numbers") drop((waiting) => waiting.action === HINT);
  entries.push(entry);
  update();
}

export function drop(test = () => true) {
  entries = entries.filter((entry, place) => !test(entry, place));
}

/** Brings the screen and the storage up to date, and has the other modules follow. */
export function update() {
  while (showNextMove());
  keep();
  game.toggleAttribute("data-busy", entries.length > 0);
  tell("change");
}

/** Returns false if no move waits that the tree knows. */
function showNextMove() {
  // What was pressed behind a win or game over was not meant for its message.
  const stop = entries.findIndex((entry) => entry.step?.stops);
  if (stop >= 0) drop((_, place) => place > stop);
  const move = entries.find(isUnknown);
  if (move?.action !== MOVE) return false;
  const isPlaying = reply.state.status === "playing";
  const text = isPlaying ? reply.tree.get(letters([...shownMoves(), move])) : "";
  if (text) {
    const before = screen();
    move.step = follow(before, move.direction, text);
    for (const part of game.querySelectorAll(".hint, .pointer, .cue")) part.remove();
    tell("step", { points: move.step.score - before.score, merged: show(move.step.journeys) });
  } else if (text === "") {
    drop((entry) => entry === move);
    if (isPlaying) nudge(board, move.direction);
    if (isPlaying) tell("nudge");
  }
  return text !== undefined;
}

/** Returns the tiles that a merge has made. */
export function show(journeys) {
  const { squares, score } = screen();
  game.querySelector("#score").textContent = score;
  game.querySelector("#best")?.replaceChildren(Math.max(score, reply.state.best));
  return draw(board, squares, journeys);
}

/** Takes out what the reply confirms. Returns false if it is not what the outbox led to. */
export function receive(next, batch) {
  const count = countArrived(next);
  // Of the moves, an earlier page may have sent just the first few.
  const answered = [...shownMoves().slice(0, count), ...batch.filter((entry) => !isShown(entry))];
  const isExpected = batch.some(isUnknown)
    ? next.state.status === "playing" && (!next.isStale || next.isResent)
    : count >= Number(batch.some(isShown));
  drop((entry) => !isExpected || answered.includes(entry));
  // A hint is counted by the next change, so it must be named until then.
  if (count === 0 && reply.fields.hinted) next.fields.hinted = reply.fields.hinted;
  reply = next;
  return isExpected;
}

/** How many of the shown moves this reply's save holds, or -1 if it is some other game. */
function countArrived({ position, fields }) {
  if (reply.fields.save && reply.fields.save !== fields.save) return -1;
  const positions = [reply.position, ...shownMoves().map((move) => move.step)];
  return positions.findIndex((one) => isSame(one, position));
}

// A copy in local storage outlasts the page, and all tabs of one game share it. A busy tab reads
// what another has written before it writes again, so that neither wipes out the other's moves.
const KEY = `cupcakes:outbox:${game.dataset.outbox}`;
// The last position stays a while, as the next page may have been asked for before it was saved.
const LINGER_MS = 30_000;
export let isKept = true;
// The text that this tab last read or wrote, and what it last had to say.
let [seen, said] = [null, null];
let expiry;

function keep() {
  const { position, fields } = reply;
  const next = entries.find(isUnknown);
  const copy = { position, fields, moves: shownMoves(), button: next?.direction ? null : next };
  const isNeeded = next || copy.moves.length || fields.hinted;
  const isOurs = () => seen && localStorage.getItem(KEY) === seen;
  clearTimeout(expiry);
  try {
    if (JSON.stringify(copy) !== said && (isNeeded || isOurs())) {
      const text = JSON.stringify({ ...copy, time: performance.timeOrigin + performance.now() });
      localStorage.setItem(KEY, text);
      [seen, said] = [text, JSON.stringify(copy)];
    }
    if (!isNeeded) expiry = setTimeout(() => isOurs() && localStorage.removeItem(KEY), LINGER_MS);
  } catch {
    // Storage is blocked or full.
    isKept = false;
  }
}

/** Goes on from what another page has kept since this one last looked. Returns whether it had. */
export function takeOver({ isArriving = false } = {}) {
  try {
    const text = localStorage.getItem(KEY);
    const copy = JSON.parse(text);
    const way = [copy.position, ...copy.moves.map((move) => move.step)];
    // A tab with no moves of its own waiting wants only those that follow from its board.
    const goesOn = way.slice(0, -1).some((position) => isSame(position, screen()));
    if (text === seen || !(isArriving || shownMoves().length || goesOn)) return false;
    [seen, said] = [text, null];
    const end = way.pop();
    const isNews = end.turn > reply.position.turn && countArrived({ ...copy, position: end }) < 0;
    if (isNews || !entries.length) resume({ ...copy, button: isArriving && copy.button });
    return true;
  } catch {
    // Storage is blocked, or holds no copy.
    return false;
  }
}

function resume({ position, fields, moves, button, time }) {
  const page = reply;
  const isSameSave = fields.save === page.fields.save;
  const isHere = isSameSave && isSame(position, page.position);
  const isAhead = isSameSave && time > performance.timeOrigin && position.turn > page.position.turn;
  if (isHere && fields.hinted) page.fields.hinted = fields.hinted;
  // An Undo may have landed after this page was read. Until it is answered, no move can be shown.
  const isPending = button && (moves.length || isHere || isAhead);
  const kept = isPending ? [...moves, { ...button, isResent: true }] : moves;
  if (!kept.length && !(isAhead && position.turn > screen().turn)) return;
  // Under Start, or on a board of another size, that game can't be shown, so no press means it.
  const isUnseen =
    page.state.status === "ready" || position.squares.length !== page.state.size ** 2;
  reply = { ...page, position, fields, tree: new Map(), isUnseen };
  entries = kept;
  const look = { action: LOOK, fields: { ...moves[0]?.fields } };
  const isKnown = countArrived(page) >= 0;
  if (isKnown) receive(page, []);
  // This page is too old to tell, or shows another game, such as the next day's daily bake.
  else if (moves.length || !isPending) entries.unshift(look);
  if ((isKnown || isAhead) && !reply.isUnseen) show();
}

/** Sends what an earlier page has left, or else looks for what other tabs have done. */
export function catchUp({ mustLook = true } = {}) {
  if (document.hidden) return;
  const hasNews = takeOver({ isArriving: true });
  if (entries.length) update();
  else if (hasNews || mustLook) press(LOOK);
}
