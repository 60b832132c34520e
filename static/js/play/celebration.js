// Greets merges, first bakes and endings with sprinkles, sound and vibration.
import { burst, confetti } from "./sprinkles.js";

const game = document.getElementById("game");
const isOn = (name) => document.querySelector(`#${name}[aria-pressed=true]`);

let sound = null;
const loadSound = async () => {
  if (isOn("sound")) sound ??= await import("./sound.js").catch(() => null);
};

function celebrate(tune, power) {
  if (isOn("sound")) sound?.play(tune, power);
  // A browser refuses, with a complaint, until the page has been tapped.
  if (isOn("vibration") && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(tune === "merge" ? 6 + power : [20, 50, 30]);
  }
}

game.addEventListener("cupcakes:step", ({ detail: { merged } }) => {
  const powerOf = (tile) => Math.log2(tile.dataset.value);
  const [biggest] = merged.sort((one, other) => powerOf(other) - powerOf(one));
  if (!biggest) return;
  const power = powerOf(biggest);
  // After the key's own frame, by when the tiles have met.
  setTimeout(() => {
    burst(biggest, power);
    celebrate("merge", power);
  }, 70);
});

const greeted = new WeakSet();
const isNew = (element) => element && !greeted.has(element) && greeted.add(element);

function greet() {
  const [firstBake, win, ending] = [".notice > .face", ".won", ".over"].map((what) =>
    game.querySelector(what),
  );
  if (isNew(firstBake)) {
    burst(firstBake, 9);
    celebrate("bake", Math.log2(firstBake.textContent));
  }
  if (isNew(win)) {
    confetti(win);
    celebrate("win");
  }
  if (isNew(ending)) {
    if (ending.querySelector("mark")) confetti(ending);
    celebrate(ending.querySelector("mark") ? "win" : "over");
  }
}

// A switch that was pressed gives a taste of what is now on.
document.getElementById("choices").addEventListener("htmx:afterSwap", async () => {
  await loadSound();
  celebrate("bake", 3);
});

game.addEventListener("cupcakes:reply", greet);
loadSound();
greet();
