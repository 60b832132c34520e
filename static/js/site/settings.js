// Makes the page agree with the settings' buttons, which htmx keeps as the server has them.
const choices = document.getElementById("choices");
const menu = document.getElementById("settings");

function dropUselessSwitch() {
  if (!("vibrate" in navigator)) choices?.querySelector("#vibration")?.remove();
}

choices?.addEventListener("htmx:afterSwap", () => {
  const chosen = (name) => choices.querySelector(`[name=${name}][aria-pressed=true]`);
  document.documentElement.dataset.scheme = chosen("scheme").value;
  document.getElementById("game")?.classList.toggle("with-pad", Boolean(chosen("arrows")));
  dropUselessSwitch();
});
dropUselessSwitch();

// Erase my data, in another tab.
addEventListener("storage", ({ key }) => {
  if (key !== "cupcakes:erased") return;
  document.documentElement.dataset.scheme = "system";
  dispatchEvent(new Event(key));
});

addEventListener("pointerdown", ({ target }) => {
  if (menu && !menu.contains(target)) menu.open = false;
});
addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !menu?.open) return;
  menu.open = false;
  menu.firstElementChild.focus();
});
