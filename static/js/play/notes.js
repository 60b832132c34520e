// What the player is told. These elements stay across replies, as live regions must.
const NOTICE_MS = 4000;

const notes = document.getElementById("notes");
const speech = document.getElementById("speech");

/** Takes the news out of a reply, so that the next one doesn't sweep it away. */
export function showNews(board, { isOld, isAnotherGame }) {
  const notice = board.parentNode.querySelector(".notice");
  notes.querySelector(".trouble")?.remove();
  notice?.remove();
  if (notice && !isOld) showBriefly(notice);
  else if (isAnotherGame || board.parentNode.querySelector(".hint, .message"))
    notes.replaceChildren();
  if (board.dataset.speech) say(board.dataset.speech);
}

/** A new node each time, or the same words twice running would not be read out. */
export function say(text) {
  speech.replaceChildren(text);
}

export function showNotice(text) {
  showBriefly(note("notice", text));
}

/** Stays until the next reply. */
export function showTrouble(failure, isWaiting) {
  const outlook = isWaiting ? "The board waits until it's back." : "Trying again…";
  const { problem = "The connection is slow, so the board waits.", isAway } = failure ?? {};
  const text = isAway ? `${problem} ${outlook}` : problem;
  if (notes.textContent !== text) notes.replaceChildren(note("trouble", text));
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
