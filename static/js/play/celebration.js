// Celebrates merges, first bakes and endings with sprinkles, sound and vibration.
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
  // Delayed until the tiles have met, which also keeps it out of the key's first frame.
  if (biggest) setTimeout(celebrate, 70, biggest, "merge", powerOf(biggest));
});

function celebrate(element, tune, power) {
  burst(element, tune === "bake" ? 9 : power);
  chime(tune, power);
}

const celebrated = new WeakSet();
const isNew = (element) => element && !celebrated.has(element) && celebrated.add(element);

function celebrateReply() {
  const firstBake = game.querySelector(".notice > .face");
  if (isNew(firstBake)) celebrate(firstBake, "bake", Math.log2(firstBake.textContent));
  const ending = game.querySelector(".won, .over");
  if (!isNew(ending)) return;
  const isGoodNews = ending.matches(".won") || ending.querySelector("mark");
  if (isGoodNews) confetti(ending);
  chime(isGoodNews ? "win" : "over");
}

// After a setting changes, play a sample of the sound and vibration that are on.
document.getElementById("choices").addEventListener("htmx:afterSwap", async () => {
  await loadSound();
  chime("bake", 3);
});

game.addEventListener("cupcakes:reply", celebrateReply);
loadSound();
celebrateReply();
