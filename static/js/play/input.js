// Turns keys and swipes into presses. The first key needs only this, outbox.js and board.js.
import { board, catchUp, game, MOVE, press } from "./outbox.js";

const SWIPE_PX = 24;

// By position, so that they steer on every keyboard layout.
const KEYS = {
  U: ["ArrowUp", "KeyW", "Numpad8"],
  D: ["ArrowDown", "KeyS", "Numpad2"],
  L: ["ArrowLeft", "KeyA", "Numpad4"],
  R: ["ArrowRight", "KeyD", "Numpad6"],
};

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

// On `game`, which stays, where a message that a gesture began on may go.
function listenForSwipes() {
  let start = null;

  game.addEventListener("pointerdown", (event) => {
    const isOnBoard = event.target.closest(".board, .message");
    // A second finger means a pinch, not a swipe.
    start = isOnBoard && event.isPrimary && event.button === 0 ? event : null;
    if (start && !event.target.closest("a, button")) game.setPointerCapture(event.pointerId);
  });

  function follow(event) {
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

  // Or the browser takes a flick for a fling, and the next tap for a wish to stop it.
  const stayStill = (event) => event.target.closest(".board") && event.preventDefault();
  game.addEventListener("touchmove", stayStill, { passive: false });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", () => {
    start = null;
  });
}

if (document.documentElement.matches(".scripted")) {
  catchUp({ mustLook: false });
  addEventListener("keydown", onKey);
  listenForSwipes();
}
