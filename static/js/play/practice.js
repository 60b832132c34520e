// Keeps the position's own link in the address bar, so that it can be shared and reloaded,
// and reads out how a lesson went.
import { game, shownMoves } from "./outbox.js";

function showAddress(isFresh) {
  const address = game.dataset.outbox + (isFresh ? "&fresh=1" : "");
  // Where Settings comes back to.
  for (const field of document.getElementsByName("next")) field.value = address;
  // Safari throws if the address is replaced too often.
  if (address !== location.pathname + location.search) history.replaceState(null, "", address);
}

const followReply = () => showAddress(game.querySelector("#stage [name=fresh]"));

// From the first move shown, a reload must resume the game and not start it over.
game.addEventListener("cupcakes:step", () => showAddress(false));
game.addEventListener("cupcakes:reply", followReply);
// On a first visit, a move can be shown before this script has run.
if (shownMoves().length) showAddress(false);
else followReply();

let lastNews;
game.addEventListener("cupcakes:reply", () => {
  const news = game.querySelector(".goal [data-news]")?.textContent;
  if (news && news !== lastNews) document.getElementById("speech").append(` ${news}`);
  lastNews = news;
});
