// Keeps tiles moving smoothly while the board under them is replaced.
const GLIDE = { duration: 100, easing: "ease-out" };
// A hidden tab may never finish a transition.
const LONGEST_SLIDE_MS = 250;
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The stylesheet does the rest, from the slide targets that came with each tile. */
export function slide(board, direction) {
  board.dataset.slide = direction;
}

export function unslide(board) {
  delete board.dataset.slide;
}

export function slideEnded(board) {
  const slides = board.getAnimations({ subtree: true }).filter((one) => one.transitionProperty);
  return Promise.race([
    Promise.allSettled(slides.map((one) => one.finished)),
    new Promise((resolve) => setTimeout(resolve, LONGEST_SLIDE_MS)),
  ]);
}

/** Runs `swap`, then has each tile glide from where it was last shown to where it now is. */
export function glide(stage, swap) {
  const squares = () => [...stage.querySelectorAll("[role=cell]")];
  const tilesOn = (square) => [...square.querySelectorAll(".tile, .ghost")];
  const before = squares().map((square) => tilesOn(square).map((tile) => [tile, place(tile)]));
  swap();
  const after = squares().map((square) => [square, place(square)]);
  if (prefersStillness.matches) return;

  const arrived = new Set();
  for (const [, from, to] of stage.querySelector(".board").dataset.paths.matchAll(/(\d+):(\d+)/g)) {
    const [square, home] = after[to];
    for (const [old, shown] of before[from] ?? []) {
      const [x, y] = [shown.x - home.x, shown.y - home.y];
      const isHome = Math.hypot(x, y) < 0.5;
      const start = { offset: 0, transform: `translate(${x}px,${y}px) scale(${shown.scale})` };
      if (!arrived.has(square)) {
        if (!isHome || shown.scale !== 1) tilesOn(square)[0].animate([start], GLIDE);
        arrived.add(square);
      } else if (!isHome) {
        haunt(square, old, start);
      }
    }
  }
}

// The second tile of a merge is gone from the new board, so a likeness finishes its journey.
function haunt(square, old, start) {
  const ghost = document.createElement("div");
  // It takes the merged tile's slide targets, to keep up should the next slide begin.
  ghost.className = square.querySelector(".tile").className.replace("tile", "ghost");
  ghost.ariaHidden = "true";
  ghost.append(old.firstChild.cloneNode(true));
  square.append(ghost);
  ghost.animate([start], GLIDE).onfinish = () => ghost.remove();
  ghost.getBoundingClientRect();
}

function place(element) {
  const face = element.matches("[role=cell]") ? element : element.firstChild;
  const { x, y, width, height } = face.getBoundingClientRect();
  const scale = width / Number.parseFloat(getComputedStyle(face).width);
  return { x: x + width / 2, y: y + height / 2, scale: Math.round(scale * 100) / 100 };
}
