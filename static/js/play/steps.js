// Reads the server's steps: where each tile goes on a move, and what appears. See docs/http.md.
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const tileOf = (letter) => 2 ** (LETTERS.indexOf(letter) + 1);

export const readSquares = (text) => text.split(/[,/]/).map(Number);

/** Pairs of the moves that lead to a step, and the step's text. */
export const readSteps = (text) => text.split(" ").map((node) => node.split(":"));

/** The position after a step, with each tile's journey to it as `[from, to]`. */
export function follow(position, direction, text) {
  const [travel, newTile, points, stop] = text.split(",");
  const size = Math.sqrt(position.squares.length);
  const stride = { U: -size, D: size, L: -1, R: 1 }[direction];
  const squares = position.squares.map(() => 0);
  const journeys = [];
  travel.match(/\d\D?/g).forEach(([far, becomes], place) => {
    const from = "UD".includes(direction)
      ? (place % size) * size + Math.floor(place / size)
      : place;
    if (!position.squares[from]) return;
    journeys.push([from, from + far * stride]);
    squares[from + far * stride] = becomes ? tileOf(becomes) : position.squares[from];
  });
  squares[Number.parseInt(newTile, 10)] = tileOf(newTile.slice(-1));
  const score = position.score + Number(points);
  return { squares, score, turn: position.turn + 1, journeys, stops: Boolean(stop) };
}

export const backwards = (journeys) => journeys.map(([from, to]) => [to, from]);
