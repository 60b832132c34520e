// What the player is told. These elements stay across swaps, as live regions must.
const NOTICE_MS = 4000;

const notes = document.getElementById("notes");
const speech = document.getElementById("speech");

/** Takes the news out of a fresh partial, so that the next move doesn't sweep it away. */
export function showNews(stage) {
  const notice = stage.querySelector(".notice");
  if (notice) showBriefly(notice);
  else if (stage.querySelector(".hint")) notes.replaceChildren();
  // A new node each time, or the same words twice running would not be read out.
  speech.replaceChildren(stage.querySelector(".board").dataset.speech);
}

export function showNotice(text) {
  showBriefly(note("notice", text));
}

export function showTrouble(text) {
  if (notes.textContent !== text) notes.replaceChildren(note("trouble", text));
}

export function clearTrouble() {
  notes.querySelector(".trouble")?.remove();
}

function showBriefly(notice) {
  notes.replaceChildren(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

function note(kind, text) {
  return Object.assign(document.createElement("p"), {
    className: `note ${kind}`,
    textContent: text,
  });
}
