// Keeps the moves that were shown, and not yet confirmed, for a reload or the next visit.
const KEY = `cupcakes:outbox:${document.getElementById("game").dataset.outbox}`;

// What this tab last wrote or took over. It never removes what another tab has written since.
let ours = null;

/** Returns false where storage is blocked or full. */
export function keep({ reply: { position, fields }, shownMoves: moves }) {
  const text = moves.length ? JSON.stringify({ position, fields, moves }) : null;
  try {
    if (text && text !== ours) localStorage.setItem(KEY, text);
    if (!text && localStorage.getItem(KEY) === ours) localStorage.removeItem(KEY);
  } catch {
    return false;
  }
  ours = text;
  return true;
}

/** The moves, with the position and the fields of the reply that they were played on. */
export function takeOver() {
  try {
    ours = localStorage.getItem(KEY);
    const kept = JSON.parse(ours);
    return kept.position.squares && kept.fields && kept.moves[0].step.squares ? kept : null;
  } catch {
    return null;
  }
}

/** Erase my data, in another tab. */
export function onErase(forget) {
  addEventListener("storage", ({ key }) => key === "cupcakes:erased" && forget());
}
