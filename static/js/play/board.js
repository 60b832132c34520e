// Moves the tiles of a `.board` by the server's steps, which game/domain/look_ahead.py describes.
// A tile keeps its element for as long as it keeps its value.
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const SLIDE = { duration: 100, easing: "ease-out" };
const scales = (...sizes) => sizes.map((size) => `scale(${size})`);
const GROW = [{ transform: scales(0, 0.3, 1) }, 160];
// The bigger the tile, the bigger its pop.
const pop = (power) => [{ transform: scales(0, 0.5, 1.04 + power / 45, 1.03, 1) }, 190 + 6 * power];
const NUDGES = { U: "0, -1.2%", D: "0, 1.2%", L: "-1.2%", R: "1.2%" };

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const slides = new WeakMap();

const tileOf = (letter) => 2 ** (LETTERS.indexOf(letter) + 1);

export const readSquares = (text) => text.split(/[,/]/).map(Number);

/** Pairs of the moves that lead to a step, and the step's text. */
export const readSteps = (text) => text.split(" ").map((node) => node.split(":"));

/** The position after a step, with each tile's journey to it as `[from, to]`. */
export function applyStep(position, direction, text) {
  const [travel, newTile, points, stop] = text.split(",");
  const size = Math.sqrt(position.squares.length);
  const stride = { U: -size, D: size, L: -1, R: 1 }[direction];
  const squares = position.squares.map(() => 0);
  const journeys = [];
  travel.match(/\d\D?/g).forEach(([distance, becomes], place) => {
    const from = "UD".includes(direction)
      ? (place % size) * size + Math.floor(place / size)
      : place;
    if (!position.squares[from]) return;
    journeys.push([from, from + distance * stride]);
    squares[from + distance * stride] = becomes ? tileOf(becomes) : position.squares[from];
  });
  squares[Number.parseInt(newTile, 10)] = tileOf(newTile.slice(-1));
  const score = position.score + Number(points);
  return { squares, score, turn: position.turn + 1, journeys, stops: Boolean(stop) };
}

export const backwards = (journeys) => journeys.map(([from, to]) => [to, from]);

/** Returns the tiles that a merge has made. With no journeys, tiles that match stay put. */
export function draw(board, squares, journeys) {
  const cells = [...board.querySelectorAll("[role=cell]")];
  const size = Math.sqrt(cells.length);
  const old = cells.map((cell) => cell.querySelector(".tile"));
  const values = old.map((tile) => Number(tile?.dataset.value ?? 0));
  const remaining = old.map(remainingSlide);
  const merged = [];
  journeys ??= squares.flatMap((value, square) =>
    value === values[square] ? [[square, square]] : [],
  );

  for (const [to, value] of squares.entries()) {
    const sources = journeys.filter((journey) => journey[1] === to).map(([from]) => from);
    const isKept = sources.length === 1 && values[sources[0]] === value;
    if (isKept ? sources[0] === to : !value && !values[to]) continue;
    const tile = value ? (isKept && old[sources[0]]) || newTile(value) : null;
    cells[to].replaceChildren(tile ?? copyOf(".unseen"));
    if (sources.length > 1) merged.push(tile);
    if (!tile || reducedMotion.matches) continue;
    if (sources.length !== 1)
      tile.lastChild.animate(...(sources.length ? pop(Math.log2(value)) : GROW));
    for (const from of sources) {
      const across = (from % size) - (to % size) + remaining[from].across;
      const down = Math.floor(from / size) - Math.floor(to / size) + remaining[from].down;
      slide(sources.length > 1 ? ghost(old[from], tile) : tile, across, down);
    }
  }
  return merged;
}

/** For a key that changes nothing. */
export function nudge(board, direction) {
  const shove = { transform: ["none", `translate(${NUDGES[direction]})`, "none"] };
  board.animate(reducedMotion.matches ? { opacity: [0.85, 1] } : shove, 140);
}

/** A slide that is cut short goes on from where it had got to. Distances are in squares. */
function slide(mover, across, down) {
  slides.get(mover)?.motion.cancel();
  const start = `translate(${across * 100}%, ${down * 100}%)`;
  const motion = mover.animate({ transform: [start, "translate(0, 0)"] }, SLIDE);
  if (mover.className === "ghost") motion.onfinish = () => mover.remove();
  slides.set(mover, { across, down, motion });
}

/** How distance a sliding tile still has to go. */
function remainingSlide(tile) {
  const { across = 0, down = 0, motion } = slides.get(tile) ?? {};
  const share = 1 - (motion?.effect.getComputedTiming().progress ?? 1);
  return { across: across * share, down: down * share };
}

/** A tile that has merged finishes its slide as a child of the new tile, so it moves with it. */
function ghost(tile, mergedTile) {
  tile.className = "ghost";
  tile.removeAttribute("data-value");
  tile.setAttribute("aria-hidden", "true");
  mergedTile.prepend(tile);
  return tile;
}

function newTile(value) {
  const tile = Object.assign(document.createElement("div"), { className: "tile" });
  tile.dataset.value = value;
  tile.append(copyOf(`.v${value}`));
  return tile;
}

function copyOf(selector) {
  const templates = [...document.querySelectorAll("template.faces")];
  const found = templates.map(({ content }) => content.querySelector(selector));
  return found.find(Boolean).cloneNode(true);
}
