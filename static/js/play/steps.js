export { backwards, follow, readSquares, readSteps } from "./board.js";
