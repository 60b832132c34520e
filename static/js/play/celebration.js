// Greets merges, first bakes and endings with sprinkles, sound and vibration.
import { game } from "./outbox.js";
import { burst, confetti } from "./sprinkles.js";

const isOn = (name) => document.querySelector(`#${name}[aria-pressed=true]`);

let sound = null;
const loadSound = async () => {
  if (isOn("sound")) sound ??= await import("./sound.js").catch(() => null);
};

function chime(tune, power) {
  if (isOn("sound")) sound?.play(tune, power);
  // A browser refuses, with a complaint, until the page has been tapped.
  if (isOn("vibration") && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.(tune === "merge" ? 6 + power : [20, 50, 30]);
  }
}

const powerOf = (tile) => Math.log2(tile.dataset.value);

game.addEventListener("cupcakes:step", ({ detail: { merged } }) => {
  const [biggest] = merged.sort((one, other) => powerOf(other) - powerOf(one));
  // After the key's own frame, by when the tiles have met.
  if (biggest) setTimeout(cheer, 70, biggest, "merge", powerOf(biggest));
});

function cheer(element, tune, power) {
  burst(element, tune === "bake" ? 9 : power);
  chime(tune, power);
}

const greeted = new WeakSet();
const isNew = (element) => element && !greeted.has(element) && greeted.add(element);

function greet() {
  const firstBake = game.querySelector(".notice > .face");
  if (isNew(firstBake)) cheer(firstBake, "bake", Math.log2(firstBake.textContent));
  const ending = game.querySelector(".won, .over");
  if (!isNew(ending)) return;
  const isGoodNews = ending.matches(".won") || ending.querySelector("mark");
  if (isGoodNews) confetti(ending);
  chime(isGoodNews ? "win" : "over");
}

// A switch that was pressed gives a taste of what is now on.
document.getElementById("choices").addEventListener("htmx:afterSwap", async () => {
  await loadSound();
  chime("bake", 3);
});

game.addEventListener("cupcakes:reply", greet);
loadSound();
greet();
