// Watches a game page from outside the shim, and writes what it sees to window.seen.
(() => {
  const seen = { keys: [], firstMotions: [], swaps: [], frames: [] };
  window.seen = seen;

  const faces = () =>
    [...document.querySelectorAll(".board .face")].map((face) => {
      const { x, y, width, height } = face.getBoundingClientRect();
      return { name: face.ariaLabel, x: x + width / 2, y: y + height / 2, width };
    });
  const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
  const strayed = (before, after) =>
    Math.max(...before.map((old) => Math.min(...after.map((now) => distance(old, now)))));

  // A jump: a place that showed a tile just before the swap shows none just after it.
  let beforeSwap;
  const swap = htmx.swap;
  htmx.swap = (...details) => {
    beforeSwap = faces();
    return swap(...details);
  };
  new MutationObserver(() => {
    seen.swaps.push({ time: performance.now(), jump: strayed(beforeSwap, faces()) });
  }).observe(document.getElementById("stage"), { childList: true });

  let awaited;
  addEventListener(
    "keydown",
    (event) => {
      seen.keys.push(event.timeStamp);
      awaited = { time: event.timeStamp, faces: faces() };
    },
    { capture: true },
  );

  requestAnimationFrame(function everyFrame() {
    const now = faces();
    seen.frames.push(now);
    if (awaited && strayed(awaited.faces, now) > 0.5) {
      seen.firstMotions.push(performance.now() - awaited.time);
      awaited = null;
    }
    requestAnimationFrame(everyFrame);
  });
})();
