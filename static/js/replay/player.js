// Plays a replay. The page came with every step, so nothing here waits for the network.
import { draw } from "../play/board.js";
import { backwards } from "../play/steps.js";
import { readReel, writeSquares } from "./reel.js";

const byId = (id) => document.getElementById(id);
const board = document.querySelector(".board");
const [desk, slider, chart, speed] = ["reel", "slider", "chart", "speed"].map(byId);
const [first, last] = [Number(slider.min), Number(slider.max)];
const positionAt = readReel(desk.dataset, first);
let at = Number(board.dataset.at);
let timer = null;

// Where each link and key leads.
const LINKS = {
  "to-start": () => first,
  earlier: () => Math.max(at - 1, first),
  later: () => Math.min(at + 1, last),
  "to-end": () => last,
};
const KEYS = { ArrowLeft: LINKS.earlier, ArrowRight: LINKS.later };

function show(next) {
  const { squares, score, journeys } = positionAt(next);
  if (next === at + 1) draw(board, squares, journeys);
  else if (next === at - 1) draw(board, squares, backwards(positionAt(at).journeys));
  else draw(board, squares);
  at = next;
  Object.assign(board.dataset, { board: writeSquares(squares), score, at });
  byId("at").textContent = at;
  byId("score").textContent = score;
  byId("room").textContent = squares.filter((value) => !value).length;
  showControls();
}

function showControls() {
  slider.value = at;
  for (const end of ["x1", "x2"]) byId("needle").setAttribute(end, spotOf(at));
  for (const [id, target] of Object.entries(LINKS)) {
    byId(id).href = `?at=${target()}#watch`;
    byId(id).setAttribute("aria-disabled", target() === at);
  }
}

const spotOf = (move) => `${(100 * (move - first)) / (last - first)}%`;

function goTo(move) {
  pause();
  if (move !== at) show(move);
}

function playOn() {
  timer = setTimeout(() => {
    show(at + 1);
    if (at < last) playOn();
    else pause();
  }, 1000 / speed.value);
}

function pause() {
  clearTimeout(timer);
  showPlaying(false);
}

function togglePlaying() {
  if ("playing" in desk.dataset) return pause();
  showPlaying(true);
  if (at === last) show(first);
  playOn();
}

function showPlaying(isPlaying) {
  desk.toggleAttribute("data-playing", isPlaying);
  // A screen reader could not keep up.
  byId("readout").setAttribute("aria-live", isPlaying ? "off" : "polite");
}

function goToPointer({ clientX }) {
  const { left, width } = chart.getBoundingClientRect();
  const share = Math.min(Math.max((clientX - left) / width, 0), 1);
  goTo(first + Math.round(share * (last - first)));
}

const isModified = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

function isBoardInView() {
  const { top, bottom } = board.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

byId("play").addEventListener("click", togglePlaying);
slider.addEventListener("input", () => goTo(Number(slider.value)));
chart.addEventListener("click", goToPointer);
chart.addEventListener("pointermove", (event) => event.buttons && goToPointer(event));
document.addEventListener("visibilitychange", pause);

document.addEventListener("click", (event) => {
  const link = event.target.closest(".transport a, [data-go]");
  if (!link || isModified(event)) return;
  event.preventDefault();
  goTo(LINKS[link.id]?.() ?? Number(link.dataset.go));
  if (desk.contains(link)) return;
  byId("watch").scrollIntoView();
  byId("watch").focus({ preventScroll: true });
});

document.addEventListener("keydown", (event) => {
  if (isModified(event) || event.target.closest("input, select, dialog")) return;
  const isSpace = event.key === " " && !event.target.closest("button") && isBoardInView();
  if (!isSpace && !KEYS[event.key]) return;
  event.preventDefault();
  if (!isSpace) goTo(KEYS[event.key]());
  else if (!event.repeat) togglePlaying();
});

// review.js says when the turning points have arrived.
document.addEventListener("cupcakes:review", () => {
  for (const { dataset } of document.querySelectorAll("[data-moment]")) {
    const dot = document.createElementNS(chart.namespaceURI, "circle");
    const attributes = { class: "turning-point", cx: spotOf(dataset.moment), cy: "100%", r: 6 };
    for (const [name, value] of Object.entries(attributes)) dot.setAttribute(name, value);
    chart.append(dot);
  }
});

showControls();
