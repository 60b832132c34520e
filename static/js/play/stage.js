// Reads a reply, and puts it on the page. The board and the scores stay, and are drawn on.
import { draw, stillness } from "./board.js";
import { backwards, follow, readSquares, readSteps } from "./steps.js";

const RISE = { transform: ["none", "translateY(-60%)"], opacity: [1, 1, 0] };

const stage = document.getElementById("stage");
export const board = stage.querySelector(".board");
const scores = stage.querySelector(".scores");

/** With no HTML, the reply that the page came with. */
export function readReply(html) {
  const parts = html
    ? Object.assign(document.createElement("template"), { innerHTML: html }).content
    : stage;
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

/** All but the tiles. A part that has not changed is left alone, so its animation isn't redone. */
export function showReply({ parts, state }) {
  const old = [...stage.children];
  if (state.size !== board.dataset.size) {
    board.replaceChildren(...parts.querySelector(".board").children);
  }
  for (const name of Object.keys(board.dataset)) if (!(name in state)) delete board.dataset[name];
  Object.assign(board.dataset, state);
  for (const part of parts.querySelectorAll("[hx-swap-oob]")) {
    part.remove();
    document.getElementById(part.id)?.replaceWith(part);
  }
  const staying = (part) => [board, scores].find((one) => one.className === part.className);
  const next = [...parts.children].map(
    (part) => staying(part) ?? old.find((one) => one.isEqualNode(part)) ?? part,
  );
  for (const part of old) if (!next.includes(part)) part.remove();
  next.forEach((part, place) => {
    if (stage.children[place] !== part) stage.insertBefore(part, stage.children[place] ?? null);
  });
}

/** Goes from one screen to another. If that takes a move back, its tiles slide back. */
export function showPosition(position, before, tree) {
  const undone = [..."UDLR"]
    .filter((direction) => tree.get(direction))
    .map((direction) => follow(position, direction, tree.get(direction)))
    .find(({ squares }) => `${squares}` === `${before.squares}`);
  draw(board, position.squares, undone && backwards(undone.journeys));
  showScore(position.score);
  showLadder(position.squares);
}

export function showStep({ squares, journeys, score }) {
  for (const part of stage.querySelectorAll(".hint, .pointer, .cue")) part.remove();
  const merged = draw(board, squares, journeys);
  const points = score - scores.querySelector("#score").textContent;
  showScore(score);
  showLadder(squares);
  if (points) {
    const note = document.getElementById("points");
    note.textContent = `+${points}`;
    note.animate(stillness.matches ? { opacity: RISE.opacity } : RISE, 700);
  }
  return merged;
}

function showScore(score) {
  scores.querySelector("#score").textContent = score;
  scores.querySelector("#best")?.replaceChildren(Math.max(score, board.dataset.best));
}

function showLadder(squares) {
  const rungs = [...document.getElementById("ladder").children];
  const baked = rungs.filter((rung) => rung.textContent <= Math.max(...squares));
  if (baked.length === document.querySelectorAll("#ladder .baked").length) return;
  const next = rungs[baked.length];
  for (const rung of rungs) {
    rung.className = baked.includes(rung) ? "baked" : rung === next ? "next" : "";
    rung.setAttribute("aria-current", rung === next && "step");
  }
  const shown = next ?? baked.pop();
  const [face, words] = document.getElementById("next").children;
  face.replaceWith(shown.firstChild.cloneNode(true));
  words.firstChild.hidden = !next;
  words.lastChild.textContent = shown.title;
}
