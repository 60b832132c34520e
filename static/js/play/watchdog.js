// Part of the page itself, so that it runs when no file comes. If a script or the artwork is late
// or lost, it says so. Moves that were shown meanwhile wait in storage for the next page.
if (document.documentElement.matches(".scripted")) {
  // Only ours, and none that a proxy or an extension has added.
  const NEEDED = "script[src*='/static/'], link[as=image]";
  const [PATIENCE_MS, PAUSE_MS] = [5000, 1000];
  const arrived = new Set();
  const missing = () => [...document.querySelectorAll(NEEDED)].filter((file) => !arrived.has(file));

  const warn = () => {
    const note = document.getElementById("incomplete")?.content.cloneNode(true);
    // The page itself may still be on its way.
    if (!note) setTimeout(warn, PAUSE_MS);
    else if (missing().length) document.getElementById("notes").replaceChildren(note);
  };

  // Not before the server answers, or the browser's error page would replace the board.
  const reloadWhenBack = async (address) => {
    const reply = await fetch(address, { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (reply?.status < 500) location.reload();
    else setTimeout(() => reloadWhenBack(address), PAUSE_MS);
  };

  const onError = ({ target }) => {
    if (!target.matches(NEEDED)) return;
    warn();
    // A page that was reloaded only warns, so there can be no loop.
    const [{ type }] = performance.getEntriesByType("navigation");
    if (type !== "reload") reloadWhenBack(target.src ?? target.href);
  };

  const onLoad = ({ target }) => {
    arrived.add(target);
    if (!missing().length) document.querySelector("#notes .incomplete")?.remove();
  };

  document.addEventListener("error", onError, true);
  document.addEventListener("load", onLoad, true);
  setTimeout(warn, PATIENCE_MS);
  addEventListener("DOMContentLoaded", () => {
    if (!missing().some((file) => file.src)) dispatchEvent(new Event("cupcakes:loaded"));
  });
}
