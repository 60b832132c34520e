// The daily bake follows the player's own date, which only the browser knows.
import { localDate } from "./date.js";

const shown = (name) => document.querySelector(`[data-${name}]`).dataset[name];
// The page was made for UTC's date, so nothing on it is a result that the player has looked at.
let isForAnotherDay = shown("today") !== localDate();

// The date stays with the press, however long that waits to be sent.
document.getElementById("game").addEventListener("cupcakes:press", ({ detail: entry }) => {
  entry.fields.today = localDate();
  // A look asks for the bake that is due now, but a result stays until the player moves on.
  if (entry.action === "look" && (isForAnotherDay || shown("status") !== "over")) {
    entry.fields.day = "";
  }
  isForAnotherDay = false;
});

if (isForAnotherDay) dispatchEvent(new Event("cupcakes:catch-up"));
