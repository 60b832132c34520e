// Sends the settings without leaving the page, shows them once saved, and closes the menus.
const root = document.documentElement;
const form = document.getElementById("display");
const panel = document.getElementById("settings");
const unsavedNote = document.getElementById("unsaved");
const chosen = (name) => form.querySelector(`[name=${name}][aria-pressed=true]`);
// What was pressed and is not saved yet. Every try sends all of it, so the latest press wins.
const unsaved = new Map();

function choose(event) {
  event.preventDefault();
  unsaved.set(event.submitter.name, event.submitter.value);
  if (window.htmx) send();
  else unsavedNote.textContent = unsavedNote.dataset.awayText;
}

function send() {
  htmx.process(form);
  if (unsaved.size) htmx.trigger(form, "choose");
}

function addUnsaved(event) {
  if (event.target !== form) return;
  if (!unsaved.size) event.preventDefault();
  for (const [name, value] of unsaved) event.detail.parameters[name] = value;
}

/** The buttons stay, since a click that spans their replacement would be lost. */
function showSaved({ detail: { xhr, requestConfig } }) {
  const reply = new DOMParser().parseFromString(xhr.responseText, "text/html");
  for (const button of form.querySelectorAll("button")) {
    const { id, name, value } = button;
    const saved = reply.querySelector(id ? `#${id}` : `[name=${name}][value=${value}]`);
    for (const key of ["value", "aria-pressed"]) button.setAttribute(key, saved.getAttribute(key));
  }
  unsavedNote.textContent = "";
  showScheme(chosen("scheme").value);
  document.getElementById("game")?.classList.toggle("with-pad", Boolean(chosen("arrows")));
  // Something was pressed meanwhile, and the next request sends everything again.
  if ([...unsaved].some(([name, value]) => requestConfig.parameters[name] !== value)) return;
  if (unsaved.has("lang")) loadAgain();
  unsaved.clear();
}

/** Without any ?lang= of a link, and with the panel as it is. */
function loadAgain() {
  const address = new URL(form.elements.next.value, location);
  address.searchParams.delete("lang");
  if (panel?.open) address.searchParams.set("settings", "open");
  location.assign(address);
}

function showScheme(scheme) {
  root.dataset.scheme = scheme;
  const colour = getComputedStyle(root).backgroundColor;
  for (const meta of document.getElementsByName("theme-color")) meta.content = colour;
}

if (form) {
  // In a browser that is too old for the game's scripts, it stays a plain form.
  if (!panel || root.matches(".scripted")) form.addEventListener("submit", choose);
  addEventListener("htmx:load", send, { once: true });
  form.addEventListener("htmx:configRequest", addUnsaved);
  document.getElementById("choices").addEventListener("htmx:afterSwap", showSaved);
  if (!("vibrate" in navigator)) form.querySelector("#vibration").remove();
}
if (panel && location.search.endsWith("settings=open")) {
  history.replaceState(null, "", location.href.replace(/.settings=open/, ""));
  panel.open = true;
  chosen("lang").focus();
}

// Erase my data, in another tab.
addEventListener("storage", ({ key }) => {
  if (key !== "cupcakes:erased") return;
  unsaved.clear();
  showScheme("system");
  dispatchEvent(new Event(key));
});

function closeMenus(pressed) {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (menu.contains(pressed)) continue;
    if (menu.contains(document.activeElement))
      menu.firstElementChild.focus({ preventScroll: true });
    menu.open = false;
  }
}

for (const type of ["pointerdown", "click"]) {
  addEventListener(type, ({ target }) => closeMenus(target));
}
// A key that the game has taken means that the player plays on.
addEventListener("keydown", (event) => {
  if (event.key === "Escape" || event.defaultPrevented) closeMenus(null);
});
