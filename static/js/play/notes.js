// What the player is told. These elements stay across replies, as live regions must.
const NOTICE_MS = 4000;

const notes = document.getElementById("notes");
const speech = document.getElementById("speech");
const template = document.getElementById("words");
export const words = template.dataset;

/** Call once htmx has swapped in the reply's notice, if it has one. */
export function showNews({ parts, state, isStale }, { isExpected, hadMoves, isNewGame }) {
  const hasNotice = parts.querySelector(".notice");
  const isOutdated = !isExpected || isNewGame || parts.querySelector(".hint, .message");
  if (!isExpected && hadMoves && !isStale) notes.replaceChildren(copyOf(".notice"));
  // A move that had arrived before it was sent again is no news.
  else if (hasNotice ? isStale && isExpected : isOutdated) notes.replaceChildren();
  const notice = notes.firstElementChild;
  if (notice) setTimeout(() => notice.remove(), NOTICE_MS);
  if (state.speech) say(state.speech);
}

export const hideTrouble = () => notes.querySelector(".trouble")?.remove();

export function showTrouble({ problem = words.slow, isAway } = {}, isWaiting = false) {
  const text = isAway ? `${problem} ${isWaiting ? words.waiting : words.trying}` : problem;
  if (notes.textContent === text) return;
  notes.replaceChildren(Object.assign(copyOf(".trouble"), { textContent: text }));
  // With large text it is below the screen, and the board would just seem to freeze.
  if (isWaiting) notes.firstChild.scrollIntoView({ block: "nearest" });
}

const copyOf = (selector) => template.content.querySelector(selector).cloneNode(true);
// A new node each time, or the same words twice running would not be read out.
const say = (text) => speech.replaceChildren(text);

document.getElementById("game").addEventListener("cupcakes:nudge", () => say(words.unmoved));
