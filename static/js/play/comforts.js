// What makes play pleasant and is no part of it: sprinkles, sound, the Settings menu and Share.
import { burst, confetti } from "./sprinkles.js";

const game = document.getElementById("game");
const settings = document.getElementById("settings");
const switchOf = (name) => settings.querySelector(`[name=${name}]`);
const isOn = (name) => switchOf(name).getAttribute("aria-pressed") === "true";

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
  if (ending) import("../replay/share.js").catch(() => {});
}

// These two need no new page, and the press lets the browser start the sound.
settings.addEventListener("submit", async (event) => {
  const { target: form, submitter: button } = event;
  if (button.name !== "sound" && button.name !== "vibration") return;
  event.preventDefault();
  const body = new URLSearchParams([...new FormData(form), [button.name, button.value]]);
  fetch(form.action, { method: "POST", body, redirect: "manual", keepalive: true }).catch(() => {});
  button.setAttribute("aria-pressed", button.value === "1");
  button.value = 1 - button.value;
  await loadSound();
  celebrate("bake", 3);
});

addEventListener("pointerdown", ({ target }) => {
  if (!settings.contains(target)) settings.open = false;
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !settings.open) return;
  settings.open = false;
  settings.firstElementChild.focus();
});

game.addEventListener("cupcakes:reply", greet);
loadSound();
greet();
