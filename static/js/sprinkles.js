// Sprinkles and confetti, in the shape and the colours that the edition's stylesheet gives.
// Many move as one layer, which costs an old phone far less than each by itself.
import { stillness } from "./board.js";

const SMALLEST_BURST = 4;
const between = (low, high) => low + Math.random() * (high - low);

/** Rings an element with sprinkles, the more the higher the tile's power of two. */
export function burst(around, power) {
  if (power < SMALLEST_BURST) return;
  const count = Math.min(2 * power - 3, 18);
  const reach = 1.15 + Math.min(power, 11) * 0.07;
  for (const spread of power > 7 ? [reach, reach * 0.78] : [reach]) {
    const pieces = Array.from({ length: count }, (_, number) => {
      const angle = ((number + between(0, 0.7)) / count) * 2 * Math.PI;
      const far = between(38, 50);
      return piece(number, 50 + far * Math.cos(angle), 50 + far * Math.sin(angle), "11%");
    });
    const ring = layer(around, pieces, { transform: `scale(${spread})` });
    const flight = { transform: ["scale(0.6)", `scale(${spread}) rotate(8deg)`] };
    play(ring, flight, { duration: 340 + 30 * power, easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" });
  }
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
    const sheet = layer(document.body, pieces, { position: "fixed", zIndex: 9 });
    const fall = { transform: ["translateY(-100%)", `translate(${between(-4, 4)}%, 100%)`] };
    play(sheet, fall, { duration, easing: "ease-in" });
  }
}

function play(element, motion, timing) {
  if (!stillness.matches) element.animate(motion, timing);
  element.animate({ opacity: [1, 1, 1, 0] }, timing.duration).onfinish = () => element.remove();
}

function layer(parent, pieces, style) {
  const element = styled({ inset: 0, opacity: 0, pointerEvents: "none", ...style });
  element.className = "sprinkles";
  element.append(...pieces);
  parent.append(element);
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
