// Presses keys from the first paint on, and notes when a frame first shows a move.
window.firstKey = new Promise((resolve) => {
  const tiles = () => document.querySelector(".board")?.innerHTML;
  let before = null;

  function tryKeys() {
    if (before && tiles() !== before) return resolve(performance.now());
    if (performance.getEntriesByName("first-contentful-paint").length) before = tiles();
    // Whatever the deal, one of two opposite keys moves a tile, or else a third does.
    for (const code of ["ArrowLeft", "ArrowRight", "ArrowUp"]) {
      if (before && tiles() === before) dispatchEvent(new KeyboardEvent("keydown", { code }));
    }
    requestAnimationFrame(tryKeys);
  }
  requestAnimationFrame(tryKeys);
});
