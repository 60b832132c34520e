// Every position of a game, read from the server's steps.
import { follow, readSquares, readSteps } from "../play/board.js";

/** Returns a function from a number of moves to its position, worked out when first needed. */
export function readPositions({ first, firstScore, steps }, firstMove) {
  const moves = readSteps(steps);
  const positions = [{ squares: readSquares(first), score: Number(firstScore), turn: firstMove }];
  return (at) => {
    while (positions.length <= at - firstMove) {
      positions.push(follow(positions[positions.length - 1], ...moves[positions.length - 1]));
    }
    return { ...positions[at - firstMove], played: moves[at - firstMove]?.[0] };
  };
}

export function writeSquares(squares) {
  const size = Math.sqrt(squares.length);
  const rows = Array.from({ length: size }, (_, row) =>
    squares.slice(row * size, (row + 1) * size),
  );
  return rows.join("/");
}
