// Keeps the moves that were shown, and not yet confirmed, for a reload or the next visit.
const KEY = `cupcakes:outbox:${document.getElementById("game").dataset.outbox}`;
// The last position stays a while, as the next page may have been asked for before it was saved.
const LINGER_MS = 30_000;

// What this tab last wrote or took over. While idle, it leaves alone what another has written.
let ours = null;
let expiry;

/** Returns false where storage is blocked or full. */
export function keep({ reply: { position, fields }, shownMoves: moves, isSettled }) {
  const time = performance.timeOrigin + performance.now();
  const text = JSON.stringify({ position, fields, moves, time });
  const isOurs = () => ours && localStorage.getItem(KEY) === ours;
  clearTimeout(expiry);
  try {
    if (!isSettled || isOurs()) {
      localStorage.setItem(KEY, text);
      ours = text;
    }
  } catch {
    return false;
  }
  if (isSettled) expiry = setTimeout(() => isOurs() && localStorage.removeItem(KEY), LINGER_MS);
  return true;
}

/** The moves, with the position and the fields of the reply that they were played on. */
export function takeOver() {
  try {
    ours = localStorage.getItem(KEY);
    const kept = JSON.parse(ours);
    const positions = [kept.position, ...kept.moves.map((move) => move.step)];
    return kept.fields && positions.every(({ squares }) => squares.length) ? kept : null;
  } catch {
    return null;
  }
}

/** Erase my data, in another tab. */
export function onErase(forget) {
  addEventListener("storage", ({ key }) => key === "cupcakes:erased" && forget());
}
