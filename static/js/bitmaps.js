// A browser draws an SVG background afresh for every new element, which costs whole frames on
// each move. So each cupcake is drawn once at each size, and the faces get copies.
const strips = new Map();
const bitmaps = new Map();

export function useBitmaps(stage) {
  const bare = [...stage.querySelectorAll(".face:not(:has(canvas))")];
  // All reads before any write, so that the page is laid out only once.
  for (const [face, bitmap] of bare.map((face) => [face, bitmapFor(face, stage)])) {
    if (bitmap) face.prepend(square(bitmap.width, (pen) => pen.drawImage(bitmap, 0, 0)));
  }
}

function bitmapFor(face, stage) {
  const style = getComputedStyle(face);
  const address = style.backgroundImage.match(/url\("(.+)"\)/)?.[1];
  const rung = style.getPropertyValue("--rung");
  if (!address || !rung || !face.offsetWidth) return null;
  if (!strips.has(address)) {
    strips.set(
      address,
      Object.assign(new Image(), { src: address, onload: () => useBitmaps(stage) }),
    );
  }
  const strip = strips.get(address);
  if (!strip.naturalWidth) return null;

  const size = Math.round(face.offsetWidth * devicePixelRatio);
  const key = `${address} ${rung} ${size}`;
  if (!bitmaps.has(key)) {
    const length = (size * strip.naturalWidth) / strip.naturalHeight;
    const draw = (pen) => pen.drawImage(strip, -rung * size, 0, length, size);
    bitmaps.set(key, square(size, draw));
  }
  return bitmaps.get(key);
}

function square(size, draw) {
  const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
  // Keeps it in plain memory: a canvas on the graphics card is dear to make for one move.
  draw(canvas.getContext("2d", { willReadFrequently: true }));
  return canvas;
}
