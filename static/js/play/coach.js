// The coach's note comes with a reply, and stays only while that reply's board is on the screen.
import { game, shownMoves } from "./outbox.js";

function hideOutdatedNote() {
  if (!shownMoves().length) return;
  for (const part of game.querySelectorAll(".coach-note, .coach-note + .pointer")) part.remove();
}

let spokenNote;
function speakNote() {
  const note = game.querySelector(".coach-note");
  if (note && note !== spokenNote) document.getElementById("speech").append(" ", note.textContent);
  spokenNote = note;
}

game.addEventListener("cupcakes:change", hideOutdatedNote);
// Not before the keys that waited for this reply have been shown.
game.addEventListener("cupcakes:reply", () => queueMicrotask(speakNote));
game.addEventListener("cupcakes:press", () => {
  game.querySelector(".coach [open]")?.removeAttribute("open");
});
hideOutdatedNote();

// The server opens it, which leaves the rest of the page in reach.
const question = document.getElementById("coach-question");
if (question && document.documentElement.matches(".scripted")) {
  question.close();
  question.showModal();
}
