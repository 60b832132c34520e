// The daily bake follows the player's own date, which only the browser knows.
import { localDate } from "./date.js";
import { catchUp } from "./input.js";
import { board, entries, game, LOOK } from "./outbox.js";

// The server renders the page for UTC's date. If the player's differs, even a result is replaced.
let isForAnotherDay = game.querySelector("[data-today]").dataset.today !== localDate();

/** The date stays with the press, however long that waits to be sent. */
function addDate({ action, fields }) {
  if (fields.today) return;
  fields.today = localDate();
  // An empty `day` asks for today's bake. A finished bake stays until the player moves on.
  if (action === LOOK && (isForAnotherDay || board.dataset.status !== "over")) {
    Object.assign(fields, { day: "" });
  }
  isForAnotherDay = false;
}

game.addEventListener("cupcakes:press", ({ detail: entry }) => addDate(entry));
// What was pressed before this script came.
entries.forEach(addDate);
if (isForAnotherDay && document.documentElement.matches(".scripted")) catchUp();
