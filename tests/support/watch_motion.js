// Watches a game page from outside the shim, and writes what it sees to window.seen.
(() => {
  const seen = { keys: [], boards: [], frames: 0, replies: 0, jumps: [] };
  window.seen = seen;
  const board = document.querySelector(".board");

  const onScreen = () =>
    [...board.querySelectorAll("[role=cell]")]
      .map((cell) => cell.querySelector(".tile")?.dataset.value ?? 0)
      .join();
  let shown = onScreen();

  addEventListener("keydown", (event) => seen.keys.push(event.timeStamp), { capture: true });

  // A board counts as on the page once the frame that holds it has been drawn.
  const afterPaint = new MessageChannel();
  let painting = [];
  afterPaint.port1.onmessage = () => {
    for (const squares of painting) seen.boards.push({ squares, time: performance.now() });
    painting = [];
  };
  requestAnimationFrame(function everyFrame() {
    seen.frames++;
    if (onScreen() !== shown) {
      shown = onScreen();
      painting.push(shown);
      afterPaint.port2.postMessage(null);
    }
    requestAnimationFrame(everyFrame);
  });

  // Follows each tile's own element across the task in which a reply is read and shown. Time stands
  // still for animations within one task, so any change of place or size is a jump.
  const places = () =>
    new Map(
      [...board.querySelectorAll(".face")].map((face) => [face, face.getBoundingClientRect()]),
    );
  const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2, width];
  const differ = (one, other) => centre(one).some((n, i) => Math.abs(n - centre(other)[i]) > 1);
  window.watchReplies = () => {
    let before;
    const { get } = Object.getOwnPropertyDescriptor(XMLHttpRequest.prototype, "responseText");
    Object.defineProperty(XMLHttpRequest.prototype, "responseText", {
      get() {
        before = places();
        return get.call(this);
      },
    });
    new MutationObserver(() => {
      seen.replies++;
      const now = places();
      const gone = [...before].filter(
        ([face, box]) => !now.has(face) || differ(box, now.get(face)),
      );
      // A tile may only arrive by growing from nothing.
      const sudden = [...now].filter(([face, box]) => !before.has(face) && box.width > 1);
      if (gone.length + sudden.length) seen.jumps.push(gone.length + sudden.length);
    }).observe(board, { attributeFilter: ["data-turn"] });
  };
})();
