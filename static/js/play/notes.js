// What the player is told or asked. These elements stay across replies, as live regions must.
import { board, game } from "./outbox.js";

const NOTICE_MS = 4000;

const notes = document.getElementById("notes");
const speech = document.getElementById("speech");
const template = document.getElementById("words");
export const words = template.dataset;
// The dialog that New game opens.
export const question = document.getElementById("question");

/** Call once htmx has swapped in the reply's notice, if it has one. */
export function showNotices({ parts, state, isStale }, { isExpected, hadMoves, isNewGame }) {
  const hasNotice = parts.querySelector(".notice");
  const isOutdated = !isExpected || isNewGame || parts.querySelector(".hint, .message");
  if (!isExpected && hadMoves && !isStale) notes.replaceChildren(copyOf(".notice"));
  // The reply to a move that was sent twice says "stale", which is not worth a notice.
  else if (hasNotice ? isStale && isExpected : isOutdated) notes.replaceChildren();
  const notice = notes.firstElementChild;
  if (notice) setTimeout(() => notice.remove(), NOTICE_MS);
  if (state.speech) say(state.speech);
}

export const hideTrouble = () => notes.querySelector(".trouble")?.remove();

export function showTrouble({ problem = words.slow, isTemporary } = {}, isWaiting = false) {
  const text = isTemporary ? `${problem} ${isWaiting ? words.waiting : words.trying}` : problem;
  if (notes.textContent === text) return;
  notes.replaceChildren(Object.assign(copyOf(".trouble"), { textContent: text }));
  // With large text it is below the screen, and the board would just seem to freeze.
  if (isWaiting) notes.firstChild.scrollIntoView({ block: "nearest" });
}

export function openQuestion() {
  const current = question.querySelector(`[name=size][value="${board.dataset.size}"]`);
  if (current) current.checked = true;
  if (!question.open) question.showModal();
}

const copyOf = (selector) => template.content.querySelector(selector).cloneNode(true);
// A new node each time, or the same words twice running would not be read out.
const say = (text) => speech.replaceChildren(text);

game.addEventListener("cupcakes:nudge", () => say(words.unmoved));
