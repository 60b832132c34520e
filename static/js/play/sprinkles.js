// Sprinkles and confetti, in the shape and the colours that the edition's stylesheet gives.
// They are animated as whole layers, which costs an old phone far less than one by one.
import { reducedMotion } from "./board.js";

const SMALLEST_BURST = 5;
// The size in pixels of each sheet's pieces, and how many milliseconds it takes to fall.
const SHEETS = { 10: 3000, 14: 2400, 20: 1900 };
const between = (low, high) => low + Math.random() * (high - low);

/** Rings an element with sprinkles, the more the higher the tile's power of two. */
export function burst(around, power) {
  if (power < SMALLEST_BURST) return;
  const count = Math.min((power - 2) ** 2 - 2, 44);
  const ring = layer(count, "11%", (number) => {
    const angle = ((number + between(0, 0.7)) / count) * 2 * Math.PI;
    // A big one has a second ring inside the first.
    const far = count > 16 && number % 3 ? between(28, 42) : between(40, 50);
    return [50 + far * Math.cos(angle), 50 + far * Math.sin(angle)];
  });
  const spread = 1.25 + Math.min(power, 11) * 0.075;
  ring.style.transform = `scale(${spread}) rotate(${between(-30, 30)}deg)`;
  // Both end at the ring's own style: spread out, and gone.
  const flight = { offset: 0, transform: "scale(0.8)", easing: "cubic-bezier(0.1, 0.7, 0.3, 1)" };
  const fade = [0, 0.6].map((offset) => ({ offset, opacity: 1 }));
  play(around, ring, reducedMotion.matches ? fade : [flight, ...fade], 250 + 40 * power);
}

/** Falls over the whole screen. With reduced motion it lies still round the message's prize. */
export function confetti(message) {
  if (reducedMotion.matches) return burst(message.querySelector(".face"), 30);
  for (const [size, duration] of Object.entries(SHEETS)) {
    const sheet = layer(36, `${size}px`, () => [between(2, 98), between(2, 98)]);
    Object.assign(sheet.style, { position: "fixed", zIndex: 9 });
    const transform = ["translateY(-100%)", `translate(${between(-4, 4)}%, 100%)`];
    play(document.body, sheet, { transform, opacity: [1, 1, 1, 0], easing: "ease-in" }, duration);
  }
}

function play(parent, element, frames, duration) {
  parent.appendChild(element).animate(frames, duration).onfinish = () => element.remove();
}

function layer(count, size, placeOf) {
  const element = Object.assign(document.createElement("i"), { className: "sprinkles" });
  element.style = "position: absolute; inset: 0; opacity: 0; pointer-events: none";
  for (let number = 0; number < count; number++) {
    const [left, top] = placeOf(number);
    element.appendChild(document.createElement("i")).style = `
      position: absolute; left: ${left}%; top: ${top}%; width: ${size}; height: ${size};
      background: var(--sprinkle-${(number % 4) + 1}, #ffd43b);
      clip-path: var(--sprinkle, circle(30%));
      transform: translate(-50%, -50%) rotate(${between(-50, 50)}deg)`;
  }
  return element;
}
