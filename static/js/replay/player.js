// Plays a replay. The page came with every step, so nothing here waits for the network.
import { backwards, draw } from "../play/board.js";
import { askForHint, playable, showAdvice, withFields } from "./advice.js";
import { readPositions, writeSquares } from "./positions.js";

// Safari allows 100 changes of the address in 30 seconds.
const REMEMBER_MS = 1000;

const byId = (id) => document.getElementById(id);
const board = document.querySelector("#watch .board");
const [player, slider, chart, speed] = ["player", "slider", "chart", "speed"].map(byId);
const [first, last] = [Number(slider.min), Number(slider.max)];
const positionAt = readPositions(player.dataset, first);
const gameAddress = byId("to-start").href;
let at = Number(board.dataset.at);
let timer = null;
let newAddress = null;

// Where each link and key leads.
const LINKS = {
  "to-start": () => first,
  earlier: () => Math.max(at - 1, first),
  later: () => Math.min(at + 1, last),
  "to-end": () => last,
};
const STEP_KEYS = { ArrowLeft: LINKS.earlier, ArrowRight: LINKS.later };
const KEYS = { ...STEP_KEYS, Home: LINKS["to-start"], End: LINKS["to-end"] };

/** `better` is the coach's move, at a turning point. */
function show(next, better) {
  const { squares, score, journeys, played } = positionAt(next);
  if (next === at + 1) draw(board, squares, journeys);
  else if (next === at - 1) draw(board, squares, backwards(positionAt(at).journeys));
  else draw(board, squares);
  at = next;
  Object.assign(board.dataset, { board: writeSquares(squares), score, at });
  document.querySelector("#move b").textContent = at;
  document.querySelector("#next-move b").textContent = at + 1;
  byId("score").textContent = score;
  byId("room").textContent = squares.filter((value) => !value).length;
  showControls();
  showAdvice(at, better && { played, better });
  if (!newAddress) setTimeout(remember, REMEMBER_MS);
  newAddress = withFields(gameAddress, { at, better });
}

function showControls() {
  slider.value = at;
  for (const end of ["x1", "x2"]) byId("needle").setAttribute(end, spotOf(at));
  for (const [id, target] of Object.entries(LINKS)) {
    byId(id).href = withFields(gameAddress, { at: target() });
    byId(id).setAttribute("aria-disabled", target() === at);
  }
}

/** A reload, or Back, shows the same move. */
function remember() {
  const address = newAddress;
  newAddress = null;
  if (address) history.replaceState(null, "", address);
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
  if ("playing" in player.dataset) return pause();
  showPlaying(true);
  if (at === last) show(first);
  playOn();
}

function showPlaying(isPlaying) {
  player.toggleAttribute("data-playing", isPlaying);
  // A screen reader could not keep up.
  byId("readout").setAttribute("aria-live", isPlaying ? "off" : "polite");
}

function goToPointer({ clientX }) {
  const { left, width } = chart.getBoundingClientRect();
  const share = Math.min(Math.max((clientX - left) / width, 0), 1);
  goTo(first + Math.round(share * (last - first)));
}

function follow(link) {
  if (LINKS[link.id]) return goTo(LINKS[link.id]());
  pause();
  if (link.id === "hint") {
    show(playable(at));
    askForHint(at);
  } else {
    show(Number(link.dataset.go), new URL(link.href).searchParams.get("better") ?? undefined);
  }
  byId("watch").scrollIntoView({ block: player.contains(link) ? "nearest" : "start" });
  if (!player.contains(link)) byId("watch").focus({ preventScroll: true });
}

const isModified = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

/** Space, Home and End scroll the page for somebody who is reading further down. */
function isOurs({ key, target }) {
  if (target.closest("dialog, textarea, input:not(#slider), select:not(#speed)")) return false;
  if (STEP_KEYS[key]) return true;
  if (key === " " ? target.closest("button, summary") : !KEYS[key]) return false;
  const { top, bottom } = board.getBoundingClientRect();
  return (bottom > 0 && top < innerHeight) || target === slider || target === speed;
}

byId("play").addEventListener("click", togglePlaying);
slider.addEventListener("input", () => goTo(Number(slider.value)));
chart.addEventListener("click", goToPointer);
chart.addEventListener("pointermove", (event) => event.buttons && goToPointer(event));
document.addEventListener("visibilitychange", pause);
for (const done of ["click", "keyup", "change"]) addEventListener(done, remember);

document.addEventListener("click", (event) => {
  const link = event.target.closest(".transport a, #hint, [data-go]");
  if (!link || isModified(event)) return;
  event.preventDefault();
  follow(link);
});

document.addEventListener("keydown", (event) => {
  if (isModified(event) || !isOurs(event)) return;
  event.preventDefault();
  // Firefox would change the speed as well, whatever is prevented.
  if (event.target === speed) byId("watch").focus({ preventScroll: true });
  if (KEYS[event.key]) goTo(KEYS[event.key]());
  else if (!event.repeat) togglePlaying();
});

// The review's turning points have arrived.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  for (const { dataset } of target.querySelectorAll("[data-moment]")) {
    const dot = document.createElementNS(chart.namespaceURI, "circle");
    const attributes = { class: "turning-point", cx: spotOf(dataset.moment), cy: "100%", r: 6 };
    for (const [name, value] of Object.entries(attributes)) dot.setAttribute(name, value);
    chart.append(dot);
  }
});

showControls();
