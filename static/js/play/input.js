// Where the shim starts. A key, a swipe or a button calls press(), which adds an entry to the
// outbox, where a move is shown at once, and then has sender.js send it.
import * as outbox from "./outbox.js";
import { board, game, LOOK, MOVE, NEW_GAME } from "./outbox.js";
import { store, takeOver } from "./storage.js";

const SWIPE_PX = 24;

// By position, so that they steer on every keyboard layout.
const KEYS = {
  U: ["ArrowUp", "KeyW", "Numpad8"],
  D: ["ArrowDown", "KeyS", "Numpad2"],
  L: ["ArrowLeft", "KeyA", "Numpad4"],
  R: ["ArrowRight", "KeyD", "Numpad6"],
};

// sender.js, once it has loaded. Until then, moves are shown and wait in the outbox.
let sender = null;

export function press(action, fields = {}, direction = undefined) {
  const { state, cannotBeShown } = outbox.reply;
  // Another tab has changed the game to one that this page can't draw yet.
  if (cannotBeShown && action !== LOOK) return;
  // The page has said that the board waits, so this press must not be played seconds later.
  if (sender?.isWaiting()) return;
  if (action === NEW_GAME && outbox.has(NEW_GAME)) return;
  // On the Start screen, a direction starts the game.
  if (direction && state.status === "ready" && !outbox.has(NEW_GAME)) return press(NEW_GAME);
  const entry = { action, fields, direction };
  outbox.emit("press", entry);
  if (outbox.entries.length) takeOver();
  outbox.add(entry);
  sender?.sendNext();
}

/** Sends what an earlier page has left, or else asks the server what other tabs have done. */
export function catchUp({ mustLook = true } = {}) {
  if (document.hidden) return;
  const tookOver = takeOver({ isArriving: true });
  if (outbox.entries.length) {
    outbox.update();
    sender?.sendNext();
  } else if (tookOver || mustLook) press(LOOK);
}

const directionOf = (key) => Object.keys(KEYS).find((direction) => KEYS[direction].includes(key));
const move = (direction) => press(MOVE, {}, direction);

function onKey(event) {
  const direction = directionOf(event.code) ?? directionOf(event.key);
  const button = direction ? null : shortcut(event);
  if (!(direction || button) || belongsToBrowser(event)) return;
  event.preventDefault();
  if (direction) move(direction);
  else if (!event.repeat) button.click();
}

// By letter, as U is for Undo, and by position on a layout with no Latin letters.
function shortcut({ key = "", code = "" }) {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1];
  return letter && document.querySelector(`[aria-keyshortcuts="${letter}"]`);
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

/** The import is dynamic, so that the first key waits neither for sender.js nor for htmx. */
async function startSending() {
  sender = await import("./sender.js");
  document.addEventListener("click", sender.holdBackClick);
  document.addEventListener("visibilitychange", () => catchUp());
  for (const event of ["focus", "online"]) addEventListener(event, () => catchUp());
  addEventListener("pageshow", (event) => event.persisted && catchUp());
  addEventListener("cupcakes:erased", () => {
    outbox.drop();
    press(LOOK);
  });
  outbox.update();
  sender.sendNext();
}

if (document.documentElement.matches(".scripted")) {
  game.addEventListener("cupcakes:change", store);
  catchUp({ mustLook: false });
  addEventListener("keydown", onKey);
  listenForSwipes();
  // By then htmx has come, and so have the mode's own scripts.
  addEventListener("DOMContentLoaded", startSending);
}
