// The daily bake follows the player's own date, which only the browser knows.
import { localDate } from "./date.js";
import { board, catchUp, entries, game, LOOK } from "./outbox.js";

// The page was made for UTC's date, so nothing on it is a result that the player has looked at.
let isForAnotherDay = game.querySelector("[data-today]").dataset.today !== localDate();

/** The date stays with the press, however long that waits to be sent. */
function addDate({ action, fields }) {
  if (fields.today) return;
  fields.today = localDate();
  // A look asks for the bake that is due now, but a result stays until the player moves on.
  if (action === LOOK && (isForAnotherDay || board.dataset.status !== "over")) {
    Object.assign(fields, { day: "" });
  }
  isForAnotherDay = false;
}

game.addEventListener("cupcakes:press", ({ detail: entry }) => addDate(entry));
// What was pressed before this script came.
entries.forEach(addDate);
if (isForAnotherDay && document.documentElement.matches(".scripted")) catchUp();
