// The screen is the last reply, plus the moves not yet confirmed, looked up in that reply's tree.
//
// An entry is what a press asks for: `{ action, fields }`. A move also has its `direction`, and
// from the moment that it is shown, its `step`. Only moves that have been shown are ever sent.
import { follow } from "./steps.js";

export const [LOOK, MOVE, UNDO, NEW_GAME, HINT] = ["look", "move", "undo", "new", "hint"];
const KEEP_THE_BOARD = [LOOK, HINT, "numbers"];
const LONGEST_BATCH = 32;

const isShown = (entry) => Boolean(entry.step);
// Behind one of these, nothing can be shown until a reply says more.
const isUnknown = (entry) => !isShown(entry) && !KEEP_THE_BOARD.includes(entry.action);
const letters = (moves) => moves.map((move) => move.direction).join("");

export class Outbox {
  entries = [];

  constructor(reply) {
    this.reply = reply;
  }

  get shownMoves() {
    return this.entries.filter(isShown);
  }

  get screen() {
    return this.shownMoves.pop()?.step ?? this.reply.position;
  }

  /** Whether nothing is left that would change the game. */
  get isSettled() {
    return this.entries.every((entry) => KEEP_THE_BOARD.includes(entry.action));
  }

  /** Whether a key pressed now would have to wait for a reply. */
  get isAtEdge() {
    const isInTree = this.reply.tree.has(`${letters(this.shownMoves)}U`);
    return this.entries.some(isUnknown) || (this.reply.state.status === "playing" && !isInTree);
  }

  /** A hint that has not come yet is overtaken. */
  add(entry) {
    this.drop(({ action }) => action === HINT);
    this.entries.push(entry);
  }

  has(action) {
    return this.entries.some((entry) => entry.action === action);
  }

  drop(test = () => true) {
    this.entries = this.entries.filter((entry, place) => !test(entry, place));
  }

  /** Yields each waiting move that the tree knows. One that changes nothing has no `step`. */
  *lookUp() {
    for (;;) {
      // What was pressed behind a win or game over was not meant for its message.
      const stop = this.entries.findIndex((entry) => entry.step?.stops);
      if (stop >= 0) return this.drop((_, place) => place > stop);
      const move = this.entries.find(isUnknown);
      if (move?.action !== MOVE) return;
      const isPlaying = this.reply.state.status === "playing";
      const text = isPlaying ? this.reply.tree.get(letters([...this.shownMoves, move])) : "";
      if (text === undefined) return;
      if (text) move.step = follow(this.screen, move.direction, text);
      else this.drop((entry) => entry === move);
      if (isPlaying) yield move;
    }
  }

  /** The entries that go in the next request, and its fields. */
  nextBatch() {
    // A key past the edge, with no move before it to bring a new tree.
    const [oldest] = this.entries;
    if (oldest.action === MOVE && !oldest.step) {
      this.entries.unshift({ action: LOOK, fields: oldest.fields });
    }
    const [first] = this.entries;
    const batch = this.#run(0, (entry) => {
      return (
        entry === first || (entry.action === first.action && (entry.step || entry.action === UNDO))
      );
    });
    const fields = { ...this.reply.fields, ...first.fields };
    if (first.action === MOVE) fields.moves = letters(batch);
    if (first.action === UNDO) fields.steps = batch.length;
    const queued = this.#run(batch.length, (entry) => entry.action === MOVE);
    if (!queued.every(isShown)) fields.queued = letters(queued);
    return { action: first.action, batch, fields };
  }

  /** Takes out what the reply confirms. Returns false if it is not what the outbox led to. */
  receive(reply, batch) {
    const count = this.#countArrived(reply);
    // Of the moves, an earlier page may have sent just the first few.
    const answered = [...this.shownMoves.slice(0, count), ...batch.filter((one) => !isShown(one))];
    const isExpected = batch.some(isUnknown)
      ? reply.state.status === "playing" && (!reply.isStale || reply.isResent)
      : count >= Number(batch.some(isShown));
    this.drop((entry) => !isExpected || answered.includes(entry));
    this.reply = reply;
    return isExpected;
  }

  /** Goes on from what an earlier page has kept. Returns whether that is now the screen. */
  resume({ position, fields, moves, time }) {
    const page = this.reply;
    const isAhead =
      time > performance.timeOrigin &&
      fields.save === page.fields.save &&
      position.turn > page.position.turn &&
      position.squares.length === page.position.squares.length;
    if (!moves.length && !isAhead) return false;
    this.reply = { ...page, position, fields, tree: new Map() };
    this.entries = moves;
    if (this.#countArrived(page) >= 0) return this.receive(page, []);
    // This page is too old to tell, or shows another game, such as the next day's daily bake.
    this.entries.unshift({ action: LOOK, fields: moves[0]?.fields });
    return isAhead;
  }

  /** How many of the shown moves this reply's save holds, or -1 if it is some other game. */
  #countArrived({ position, fields }) {
    const { save } = this.reply.fields;
    if (save && save !== fields.save) return -1;
    return [this.reply.position, ...this.shownMoves.map((move) => move.step)].findIndex(
      ({ turn, squares }) => turn === position.turn && `${squares}` === `${position.squares}`,
    );
  }

  #run(start, belongs) {
    const rest = this.entries.slice(start, start + LONGEST_BATCH);
    const end = rest.findIndex((entry) => !belongs(entry));
    return end < 0 ? rest : rest.slice(0, end);
  }
}
