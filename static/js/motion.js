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
  if (prefersStillness.matches) return swap();
  const squares = () => [...stage.querySelectorAll("[role=cell]")];
  const before = squares().map((square) => [...square.querySelectorAll(".face")].map(sighting));
  swap();

  const arrivals = squares().map((square) => ({ square, home: sighting(square), sightings: [] }));
  for (const [, from, to] of stage.querySelector(".board").dataset.paths.matchAll(/(\d+):(\d+)/g)) {
    arrivals[to].sightings.push(...(before[from] ?? []));
  }
  for (const arrival of arrivals) bringHome(arrival);
  // Settles the ghosts' styles, or they would cut to the end of a slide that begins at once.
  stage.getBoundingClientRect();
}

function bringHome({ square, home, sightings }) {
  const away = ({ x, y }) => Math.hypot(x - home.x, y - home.y);
  const glideFrom = ({ x, y, scale }, mover) => {
    const transform = `translate(${x - home.x}px, ${y - home.y}px) scale(${scale})`;
    return mover.animate([{ offset: 0, transform }], GLIDE);
  };
  const tile = square.querySelector(".tile");
  const [nearest, ...others] = sightings.sort((one, other) => away(one) - away(other));
  if (nearest && (away(nearest) > 0.5 || nearest.scale !== 1)) glideFrom(nearest, tile);

  // The other tiles of a merge are gone from the new board, so ghosts finish their journeys.
  for (const other of others.filter((one) => away(one) > 0.5)) {
    const ghost = document.createElement("div");
    // With the tile's slide targets it keeps up, should the next slide begin.
    ghost.className = tile.className.replace("tile", "ghost");
    ghost.ariaHidden = "true";
    ghost.append(other.element);
    square.append(ghost);
    glideFrom(other, ghost).onfinish = () => ghost.remove();
  }
}

function sighting(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const scale = width / Number.parseFloat(getComputedStyle(element).width);
  return { element, x: x + width / 2, y: y + height / 2, scale: Math.round(scale * 100) / 100 };
}
