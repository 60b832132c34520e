// Sprinkles and confetti, in the shape and the colours that the edition's stylesheet gives.
// Many move as one layer, which costs an old phone far less than each by itself.
import { stillness } from "./board.js";

const SMALLEST_BURST = 5;
const between = (low, high) => low + Math.random() * (high - low);
const rings = new Map();

/** Rings an element with sprinkles, the more the higher the tile's power of two. */
export function burst(around, power) {
  if (power < SMALLEST_BURST) return;
  if (!rings.has(power)) rings.set(power, ringOf(Math.min((power - 2) ** 2 - 2, 44)));
  const end = `scale(${1.25 + Math.min(power, 11) * 0.075}) rotate(${between(-30, 30)}deg)`;
  const ring = rings.get(power).cloneNode(true);
  ring.style.transform = end;
  // Both end at the ring's own style: spread out, and gone.
  const flight = stillness.matches
    ? []
    : [{ offset: 0, transform: "scale(0.8)", easing: "cubic-bezier(0.1, 0.7, 0.3, 1)" }];
  const fade = [0, 0.6].map((offset) => ({ offset, opacity: 1 }));
  play(around, ring, [...flight, ...fade], 250 + 40 * power);
}

/** A big one has a second ring inside the first. */
function ringOf(count) {
  const pieces = Array.from({ length: count }, (_, number) => {
    const angle = ((number + between(0, 0.7)) / count) * 2 * Math.PI;
    const far = count > 16 && number % 3 ? between(28, 42) : between(40, 50);
    return piece(number, 50 + far * Math.cos(angle), 50 + far * Math.sin(angle), "11%");
  });
  return layer(pieces);
}

/** Falls over the whole screen. With reduced motion it lies still round the message's prize. */
export function confetti(message) {
  if (stillness.matches) return burst(message.querySelector(".face"), 30);
  for (const [size, duration] of [
    [10, 3000],
    [14, 2400],
    [20, 1900],
  ]) {
    const pieces = Array.from({ length: 36 }, (_, number) =>
      piece(number, between(2, 98), between(2, 98), `${size}px`),
    );
    const sheet = layer(pieces, { position: "fixed", zIndex: 9 });
    const transform = ["translateY(-100%)", `translate(${between(-4, 4)}%, 100%)`];
    play(document.body, sheet, { transform, opacity: [1, 1, 1, 0], easing: "ease-in" }, duration);
  }
}

function play(parent, element, frames, duration) {
  parent.append(element);
  element.animate(frames, duration).onfinish = () => element.remove();
}

function layer(pieces, style) {
  const element = styled({ inset: 0, opacity: 0, pointerEvents: "none", ...style });
  element.className = "sprinkles";
  element.append(...pieces);
  return element;
}

function piece(number, left, top, size) {
  return styled({
    left: `${left}%`,
    top: `${top}%`,
    width: size,
    height: size,
    background: `var(--sprinkle-${(number % 4) + 1}, #ffd43b)`,
    clipPath: "var(--sprinkle, circle(30%))",
    transform: `translate(-50%, -50%) rotate(${between(-50, 50)}deg)`,
  });
}

function styled(style) {
  const element = document.createElement("i");
  Object.assign(element.style, { position: "absolute", ...style });
  return element;
}
