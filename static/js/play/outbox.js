// The presses that the server has not confirmed yet, in order.
// The screen is the last reply, plus the moves not yet confirmed, looked up in that reply's tree.
// The tree is the look-ahead: the server's results for the next few moves. No rule is written here.
//
// An entry is what a press asks for: `{ action, fields }`. A move also has its `direction`, and
// from the moment that it is shown, its `step`. sender.js sends only moves that have been shown.
import { applyStep, draw, nudge, readSquares, readSteps } from "./board.js";

// Each is the end of a request's address, except LOOK, which fetches the board as it is now.
export const [LOOK, MOVE, UNDO, NEW_GAME] = ["look", "move", "undo", "new"];
export const [HINT, NUMBERS] = ["hint", "numbers"];
export const game = document.getElementById("game");
export const board = game.querySelector(".board");
export let reply = readReply(document.getElementById("stage"));
export let entries = [];

export const isShown = (entry) => Boolean(entry.step);
// It changes the board in a way that only a reply can tell, so no later move can be shown yet.
export const isBlocking = (entry) => !entry.step && ![LOOK, HINT, NUMBERS].includes(entry.action);
// The Numbers setting applies to any board, so it is never dropped.
export const isNumbers = (entry) => entry.action === NUMBERS;
export const waitingNumbers = () => entries.filter(isNumbers).pop();
export const has = (action) => entries.some((entry) => entry.action === action);
export const letters = (moves) => moves.map((move) => move.direction).join("");
export const shownMoves = () => entries.filter(isShown);
export const shownPosition = () => shownMoves().pop()?.step ?? reply.position;
export const isSamePosition = (one, other) =>
  one.turn === other.turn && `${one.squares}` === `${other.squares}`;

// Sends cupcakes:press, cupcakes:step, cupcakes:nudge, cupcakes:change or cupcakes:reply.
export const emit = (name, detail) =>
  game.dispatchEvent(new CustomEvent(`cupcakes:${name}`, { detail }));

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

export function add(entry) {
  // A hint that has not come yet would be for the wrong board.
  if (!isNumbers(entry)) drop((waiting) => waiting.action === HINT);
  entries.push(entry);
  update();
}

export function drop(test = () => true) {
  entries = entries.filter((entry, place) => !test(entry, place));
}

export function replace(newReply, newEntries) {
  reply = newReply;
  entries = newEntries;
}

/** Shows every waiting move that the tree knows, and announces that the outbox has changed. */
export function update() {
  while (showNextMove());
  game.toggleAttribute("data-busy", entries.length > 0);
  emit("change");
}

/** Returns false if no move waits that the tree knows. */
function showNextMove() {
  // Keys pressed after a win or game over were meant for the board, so they must not dismiss it.
  const stop = entries.findIndex((entry) => entry.step?.stops);
  if (stop >= 0) drop((entry, place) => place > stop && !isNumbers(entry));
  const move = entries.find(isBlocking);
  if (move?.action !== MOVE) return false;
  const isPlaying = reply.state.status === "playing";
  // Empty for a move that changes nothing, and undefined for one beyond the tree.
  const text = isPlaying ? reply.tree.get(letters([...shownMoves(), move])) : "";
  if (text) {
    const before = shownPosition();
    move.step = applyStep(before, move.direction, text);
    for (const part of game.querySelectorAll(".hint, .pointer, .cue")) part.remove();
    emit("step", { points: move.step.score - before.score, merged: redraw(move.step.journeys) });
  } else if (text === "") {
    drop((entry) => entry === move);
    if (isPlaying) nudge(board, move.direction);
    if (isPlaying) emit("nudge");
  }
  return text !== undefined;
}

/** Draws the shown position and its score. Returns the tiles that a merge has made. */
export function redraw(journeys) {
  const { squares, score } = shownPosition();
  game.querySelector("#score").textContent = score;
  game.querySelector("#best")?.replaceChildren(Math.max(score, reply.state.best));
  return draw(board, squares, journeys);
}

/** Removes what the reply confirms. If it is unexpected, drops all but Numbers and gives false. */
export function receive(next, batch) {
  const count = countArrived(next);
  // An earlier page may have sent only the first few moves of this batch.
  const answered = [...shownMoves().slice(0, count), ...batch.filter((entry) => !isShown(entry))];
  const isExpected = batch.some(isBlocking)
    ? next.state.status === "playing" && (!next.isStale || next.isResent)
    : count >= Number(batch.some(isShown));
  drop((entry) => answered.includes(entry) || !(isExpected || isNumbers(entry)));
  // The server counts a hint with the next change to the game, so `hinted` stays until then.
  if (count === 0 && reply.fields.hinted) next.fields.hinted = reply.fields.hinted;
  reply = next;
  return isExpected;
}

/** How many of the moves lead from `start` to `next`, or -1 if they don't lead there. */
export function countArrived(next, start = reply, moves = shownMoves()) {
  if (start.fields.save && start.fields.save !== next.fields.save) return -1;
  const positions = [start.position, ...moves.map((move) => move.step)];
  return positions.findIndex((position) => isSamePosition(position, next.position));
}
