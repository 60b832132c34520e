// Reduces keys and swipes to directions, and holds links back while moves are on their way.
const SWIPE_PX = 24;

// By position, so that they steer on every keyboard layout.
const DIRECTIONS = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
  KeyW: "U",
  KeyS: "D",
  KeyA: "L",
  KeyD: "R",
  Numpad8: "U",
  Numpad2: "D",
  Numpad4: "L",
  Numpad6: "R",
};

export function onKeys(board, move) {
  addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.code] ?? DIRECTIONS[event.key];
    const button = direction ? null : shortcut(event);
    if (!(direction || button) || belongsToBrowser(event, board)) return;
    event.preventDefault();
    if (direction) move(direction);
    else if (!event.repeat) button.click();
  });
}

// By letter, as U is for Undo, and by position on a layout with no Latin letters.
function shortcut({ key = "", code = "" }) {
  const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.match(/^Key(.)$/)?.[1];
  return letter && document.querySelector(`[aria-keyshortcuts="${letter}"]`);
}

function belongsToBrowser(event, board) {
  if (event.ctrlKey || event.altKey || event.shiftKey || event.metaKey) return true;
  if (event.target.closest?.("input, textarea, select, dialog, [contenteditable]")) return true;
  if (document.querySelector("dialog[open]")) return true;
  const { top, bottom, height } = board.getBoundingClientRect();
  const inView = Math.min(bottom, innerHeight) - Math.max(top, 0);
  return inView < Math.min(height, innerHeight) / 2;
}

// `surface` stays, where a message that a gesture began on may go.
export function onSwipes(surface, move) {
  let start = null;

  surface.addEventListener("pointerdown", (event) => {
    const isOnBoard = event.target.closest(".board, .message");
    // A second finger means a pinch, not a swipe.
    start = isOnBoard && event.isPrimary && event.button === 0 ? event : null;
    if (start && !event.target.closest("a, button")) surface.setPointerCapture(event.pointerId);
  });

  function follow(event) {
    if (event.pointerId !== start?.pointerId) return;
    const across = event.clientX - start.clientX;
    const down = event.clientY - start.clientY;
    if (Math.round(Math.max(Math.abs(across), Math.abs(down))) >= SWIPE_PX) {
      start = null;
      // So that a swipe which began on a button doesn't end as a click on it.
      if (event.buttons) surface.setPointerCapture(event.pointerId);
      if (Math.abs(across) > Math.abs(down)) move(across > 0 ? "R" : "L");
      else move(down > 0 ? "D" : "U");
    }
    if (event.type === "pointerup") start = null;
  }

  // Or the browser takes a flick for a fling, and the next tap for a wish to stop it.
  const stayStill = (event) => event.target.closest(".board") && event.preventDefault();
  surface.addEventListener("touchmove", stayStill, { passive: false });
  addEventListener("pointermove", follow);
  addEventListener("pointerup", follow);
  addEventListener("pointercancel", () => {
    start = null;
  });
}

/** The next page should find the moves in the save, so a link or a form waits for them. */
export function onLeaving(game, mayLeave) {
  let waiting = null;
  document.addEventListener("click", (event) => {
    const exit = event.target.closest("a[href], form button");
    const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!exit || game.contains(exit.form ?? null) || opensElsewhere || mayLeave()) return;
    event.preventDefault();
    waiting = exit;
  });
  game.addEventListener("cupcakes:settled", () => {
    waiting?.click();
    waiting = null;
  });
}
