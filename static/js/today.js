// The daily bake follows the player's own date, which only the browser knows.
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// The date stays with the press, however long that waits to be sent.
document.getElementById("game").addEventListener("cupcakes:press", ({ detail: entry }) => {
  entry.fields.today = today();
  // A look asks for the bake that is due now, not for the one on the screen.
  if (entry.action === "look") entry.fields.day = "";
});

if (document.querySelector("[data-today]").dataset.today !== today()) {
  dispatchEvent(new Event("cupcakes:catch-up"));
}
