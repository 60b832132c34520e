// Input starts here. A key, a swipe or a button calls press(), which adds an entry to the outbox,
// where a move is shown at once, and then has sender.js send it.
import * as outbox from "./outbox.js";
import { board, game, LOOK, MOVE, NEW_GAME, NUMBERS } from "./outbox.js";
import { holdBackClick, isWaiting, sendNext } from "./sender.js";
import { storageWorks, store, takeOver } from "./storage.js";

const SWIPE_PX = 24;

// Matched by physical key first, so that they work on every layout, and then by letter.
const KEYS = {
  U: ["ArrowUp", "KeyW", "Numpad8"],
  D: ["ArrowDown", "KeyS", "Numpad2"],
  L: ["ArrowLeft", "KeyA", "Numpad4"],
  R: ["ArrowRight", "KeyD", "Numpad6"],
};

// Moves are shown and wait in storage until watchdog.js says that htmx and all scripts have loaded.
let canSend = false;
const isBoardFrozen = () =>
  canSend ? isWaiting() : !storageWorks || game.querySelector(".incomplete");

export function press(action, fields = {}, direction = undefined) {
  const { state, cannotBeShown } = outbox.reply;
  // Another tab has changed the game to one that this page can't draw yet.
  if (cannotBeShown && action !== LOOK) return;
  // While the page says that it is waiting, a press is ignored, and not played seconds later.
  if (action !== NUMBERS && (canSend || direction) && isBoardFrozen()) return;
  if (action === NEW_GAME && outbox.has(NEW_GAME)) return;
  // On the Start screen, a direction starts the game.
  if (direction && state.status === "ready" && !outbox.has(NEW_GAME)) return press(NEW_GAME);
  const entry = { action, fields, direction };
  outbox.emit("press", entry);
  if (outbox.entries.length) takeOver();
  outbox.add(entry);
  if (canSend) sendNext();
}

/** Sends what an earlier page has left, or else asks the server what other tabs have done. */
export function catchUp({ mustLook = true } = {}) {
  if (document.hidden) return;
  const tookOver = takeOver({ isArriving: true });
  if (outbox.entries.length) {
    outbox.update();
    if (canSend) sendNext();
  } else if (tookOver || mustLook) press(LOOK);
}

const directionOf = (key) => Object.keys(KEYS).find((direction) => KEYS[direction].includes(key));
const move = (direction) => press(MOVE, {}, direction);

function onKey(event) {
  const { key = "", code = "" } = event;
  // By letter, as U is for Undo, and by position on a layout with no Latin letters.
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1];
  const button = letter && document.querySelector(`[aria-keyshortcuts="${letter}"]`);
  const direction = directionOf(code) ?? directionOf(key) ?? directionOf(`Key${letter}`);
  if (!(button || direction) || belongsToBrowser(event)) return;
  event.preventDefault();
  // The button comes first, since BÉPO and Turkish F have their U among the keys that steer.
  if (!button) move(direction);
  else if (!event.repeat) button.click();
}

function belongsToBrowser(event) {
  if (event.ctrlKey || event.altKey || event.shiftKey || event.metaKey) return true;
  if (event.target.closest?.("input, textarea, select, dialog, [contenteditable]")) return true;
  if (document.querySelector("dialog[open]")) return true;
  const { top, bottom, height } = board.getBoundingClientRect();
  const inView = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return inView < Math.min(height, innerHeight) / 2;
}

// The listeners are on `game`, since a message may be removed in the middle of a swipe on it.
function listenForSwipes() {
  let start = null;

  game.addEventListener("pointerdown", (event) => {
    const isOnBoard = event.target.closest(".board, .message");
    // A second finger means a pinch, not a swipe.
    start = isOnBoard && event.isPrimary && event.button === 0 ? event : null;
    if (start && !event.target.closest("a, button")) game.setPointerCapture(event.pointerId);
  });

  function onPointer(event) {
    if (event.pointerId !== start?.pointerId) return;
    const across = event.clientX - start.clientX;
    const down = event.clientY - start.clientY;
    if (Math.round(Math.max(Math.abs(across), Math.abs(down))) >= SWIPE_PX) {
      start = null;
      // So that a swipe which began on a button doesn't end as a click on it.
      if (event.buttons) game.setPointerCapture(event.pointerId);
      if (Math.abs(across) > Math.abs(down)) move(across > 0 ? "R" : "L");
      else move(down > 0 ? "D" : "U");
    }
    if (event.type === "pointerup") start = null;
  }

  // Otherwise a quick swipe starts a fling, and the browser swallows the next tap to stop it.
  const preventFling = (event) => event.target.closest(".board") && event.preventDefault();
  game.addEventListener("touchmove", preventFling, { passive: false });
  addEventListener("pointermove", onPointer);
  addEventListener("pointerup", onPointer);
  addEventListener("pointercancel", () => {
    start = null;
  });
}

function startSending() {
  canSend = true;
  document.addEventListener("click", holdBackClick);
  document.addEventListener("visibilitychange", () => catchUp());
  for (const event of ["focus", "online"]) addEventListener(event, () => catchUp());
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  addEventListener("cupcakes:erased", () => {
    outbox.drop();
    press(LOOK);
  });
  outbox.update();
  sendNext();
}

// browser-check.js sets this class.
if (document.documentElement.matches(".scripted")) {
  game.addEventListener("cupcakes:change", store);
  catchUp({ mustLook: false });
  addEventListener("keydown", onKey);
  listenForSwipes();
  addEventListener("cupcakes:loaded", startSending);
}
