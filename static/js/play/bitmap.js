// A browser draws SVG artwork afresh for each tile that changes square, which on a big board costs
// whole frames. So the board gets the strip as a bitmap, drawn once at the size that it shows.
// A big board's page loads this at once, and any other at the first touch.
const game = document.getElementById("game");
const board = game.querySelector(".board");
const { backgroundImage } = getComputedStyle(game.querySelector("#ladder .face"));
const strip = new Image();
let drawnSize = 0;
let address = "";

function redraw() {
  const cell = board.querySelector("[role=cell]");
  const size = Math.round(cell.offsetWidth * 0.9 * devicePixelRatio);
  if (size === drawnSize) return;
  drawnSize = size;
  const width = (size * strip.naturalWidth) / strip.naturalHeight;
  const canvas = Object.assign(document.createElement("canvas"), { width, height: size });
  const context = canvas.getContext("2d");
  context?.drawImage(strip, 0, 0, width, size);
  // The corner is clear, unless the browser scrambles every canvas to foil trackers.
  if (context?.getImageData(0, 0, 2, 2).data.every((byte) => byte < 4)) canvas.toBlob(show);
}

function show(blob) {
  const bitmap = new Image();
  bitmap.src = blob ? URL.createObjectURL(blob) : "";
  bitmap.onload = () => {
    board.style.setProperty("--bitmap", `url(${bitmap.src})`);
    game.classList.add("has-bitmap");
    URL.revokeObjectURL(address);
    address = bitmap.src;
  };
}

let pending;
function redrawSoon() {
  clearTimeout(pending);
  pending = setTimeout(redraw, 200);
}

strip.onload = () => {
  redrawSoon();
  addEventListener("resize", redrawSoon);
  new MutationObserver(redrawSoon).observe(board, { childList: true });
};
const [, artwork] = backgroundImage.match(/^url\("(.+\.svg)"\)$/) ?? [];
if (artwork && document.documentElement.matches(".scripted")) strip.src = artwork;
