// Plays a replay. The page came with every step, so nothing here waits for the network.
import { applyStep, backwards, draw, readSquares, readSteps } from "../play/board.js";
import { askForHint, isOn, playable, showAdvice, withFields } from "./advice.js";

// Safari allows 100 changes of the address in 30 seconds.
const ADDRESS_PAUSE_MS = 1000;

const byId = (id) => document.getElementById(id);
const board = document.querySelector("#watch .board");
const [player, slider, chart, speed] = ["player", "slider", "chart", "speed"].map(byId);
const [first, last] = [Number(slider.min), Number(slider.max)];
const steps = readSteps(player.dataset.steps);
const positions = [
  { squares: readSquares(player.dataset.first), score: Number(player.dataset.firstScore) },
];
// With the switches as they stand.
let gameAddress = byId("to-start").href;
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

/** Worked out when first needed. */
function positionAt(move) {
  for (const step of steps.slice(positions.length - 1, move - first)) {
    positions.push(applyStep(positions.at(-1), ...step));
  }
  return positions[move - first];
}

/** `better` is the coach's move, at a turning point. */
function show(next, better) {
  const { squares, score, journeys } = positionAt(next);
  if (next === at + 1) draw(board, squares, journeys);
  else if (next === at - 1) draw(board, squares, backwards(positionAt(at).journeys));
  else draw(board, squares);
  at = next;
  const { size } = board.dataset;
  const rows = [...board.children].map((_, row) => squares.slice(row * size, (row + 1) * size));
  Object.assign(board.dataset, { board: rows.join("/"), score, at });
  document.querySelector("#move b").textContent = at;
  document.querySelector("#next-move b").textContent = at + 1;
  byId("score").textContent = score;
  byId("room").textContent = squares.filter((value) => !value).length;
  showControls();
  showAdvice(at, better && { played: steps[at - first]?.[0], better });
  changeAddress(withFields(gameAddress, { at, better }));
}

function showControls() {
  slider.value = at;
  const spot = `${(100 * (at - first)) / (last - first)}%`;
  for (const end of ["x1", "x2"]) byId("needle").setAttribute(end, spot);
  for (const [id, target] of Object.entries(LINKS)) {
    byId(id).href = withFields(gameAddress, { at: target() });
    byId(id).setAttribute("aria-disabled", target() === at);
  }
  const hint = isOn("hint") ? { at, hint: undefined } : { at: playable(at), hint: 1 };
  byId("hint")?.setAttribute("href", withFields(gameAddress, hint));
  const numbers = Number(!isOn("numbers"));
  byId("numbers")?.setAttribute("href", withFields(gameAddress, { at, numbers }));
}

/** A reload, or Back, shows the same move. */
function changeAddress(address) {
  if (!newAddress) setTimeout(updateAddress, ADDRESS_PAUSE_MS);
  newAddress = address;
}

function updateAddress() {
  const address = newAddress;
  newAddress = null;
  if (address) history.replaceState(null, "", address);
}

function goTo(move) {
  if (move !== at) show(move);
  pause();
}

function play(isPlaying) {
  clearTimeout(timer);
  player.toggleAttribute("data-playing", isPlaying);
  // A screen reader could not keep up.
  byId("readout").setAttribute("aria-live", isPlaying ? "off" : "polite");
  if (isPlaying) timer = setTimeout(playNext, 1000 / speed.value);
  else askForHint(at);
}

function playNext() {
  show(at + 1);
  play(at < last);
}

function togglePlaying() {
  if (at === last) show(first);
  play(!player.hasAttribute("data-playing"));
}

const pause = () => play(false);

function goToPointer({ clientX }) {
  const { left, width } = chart.getBoundingClientRect();
  const share = Math.min(Math.max((clientX - left) / width, 0), 1);
  goTo(first + Math.round(share * (last - first)));
}

function flip(button) {
  button.setAttribute("aria-pressed", !isOn(button.id));
  gameAddress = button.href;
}

function toggleHint() {
  flip(byId("hint"));
  show(isOn("hint") ? playable(at) : at);
  pause();
  for (const id of ["watch", "offers"]) byId(id).scrollIntoView({ block: "nearest" });
}

function toggleNumbers() {
  flip(byId("numbers"));
  board.toggleAttribute("data-numbers", isOn("numbers"));
  for (const still of document.querySelectorAll("[data-moment] .still")) {
    still.classList.toggle("numbered", isOn("numbers"));
  }
  showControls();
  changeAddress(withFields(newAddress ?? location.href, { numbers: Number(isOn("numbers")) }));
}

function followLink(link) {
  if (LINKS[link.id]) return goTo(LINKS[link.id]());
  if (link.id === "hint") return toggleHint();
  if (link.id === "numbers") return toggleNumbers();
  show(Number(link.dataset.go), new URL(link.href).searchParams.get("better") ?? undefined);
  pause();
  byId("watch").scrollIntoView({ block: player.contains(link) ? "nearest" : "start" });
  if (!player.contains(link)) byId("watch").focus({ preventScroll: true });
}

const isModified = (event) => event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;

/** Space, Home and End scroll the page for somebody who is reading further down. */
function isReplayKey({ key, target }) {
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
for (const done of ["click", "keyup", "change"]) addEventListener(done, updateAddress);

document.addEventListener("click", (event) => {
  const link = event.target.closest(".transport a, #hint, #numbers, [data-go]");
  if (!link || isModified(event)) return;
  event.preventDefault();
  followLink(link);
});

// The switches are links, for browsers without JavaScript, and Space doesn't press a link.
byId("offers").addEventListener("keydown", (event) => {
  if (event.key !== " " || !event.target.matches("[role=button]")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!event.repeat) event.target.click();
});

document.addEventListener("keydown", (event) => {
  if (isModified(event) || !isReplayKey(event)) return;
  event.preventDefault();
  // Firefox would change the speed as well, whatever is prevented.
  if (event.target === speed) byId("watch").focus({ preventScroll: true });
  if (KEYS[event.key]) goTo(KEYS[event.key]());
  else if (!event.repeat) togglePlaying();
});

showControls();
