// The coach's note comes with a reply, and stays only while that reply's board is on the screen.
import { press } from "./input.js";
import { board, game, LOOK, shownMoves } from "./outbox.js";

function hideOutdatedNote() {
  if (!shownMoves().length) return;
  for (const part of game.querySelectorAll(".coach-note, .coach-note + .pointer")) part.remove();
}

let spokenNote;
function afterReply() {
  const note = game.querySelector(".coach-note");
  if (note && note !== spokenNote) document.getElementById("speech").append(" ", note.textContent);
  spokenNote = note;
  // Another window has turned the coach on or off, and a move's reply doesn't bring its buttons.
  if (!board.dataset.coach !== !game.querySelector(".coach")) press(LOOK);
}

function closeCorners() {
  const corners = game.querySelector(".coach [open]");
  if (corners?.contains(document.activeElement)) corners.firstElementChild.focus();
  corners?.removeAttribute("open");
}

game.addEventListener("cupcakes:change", hideOutdatedNote);
// Not before the keys that waited for this reply have been shown.
game.addEventListener("cupcakes:reply", () => queueMicrotask(afterReply));
game.addEventListener("cupcakes:press", closeCorners);
addEventListener("keydown", ({ key }) => key === "Escape" && closeCorners());
addEventListener("pointerdown", ({ target }) => target.closest(".coach details") || closeCorners());

// The server opens it, which leaves the rest of the page in reach.
const question = document.getElementById("coach-question");
if (question && document.documentElement.matches(".scripted")) {
  question.close();
  question.showModal();
  // A reload must not ask again.
  history.replaceState(null, "", location.pathname);
}
