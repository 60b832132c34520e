// Keeps the position's own link in the address bar, so that it can be shared and reloaded.
const game = document.getElementById("game");

function showAddress(isFresh) {
  const address = game.dataset.outbox + (isFresh ? "&fresh=1" : "");
  // Safari throws if the address is replaced too often.
  if (address !== location.pathname + location.search) history.replaceState(null, "", address);
}

const followReply = () => showAddress(game.querySelector("#stage [name=fresh]"));

// From the first move shown, a reload must resume the game and not start it over.
game.addEventListener("cupcakes:step", () => showAddress(false));
game.addEventListener("cupcakes:reply", followReply);
followReply();
