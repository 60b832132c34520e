// The game's buttons: what they press, when they are enabled, and guards against stray presses.
import "./coach.js";
import { press } from "./input.js";
import { openQuestion, question } from "./notes.js";
import { board, game, has, MOVE, reply, shownPosition, waitingNumbers } from "./outbox.js";

const DOUBLE_TAP_MS = 500;

const byId = (id) => document.getElementById(id);
let tapped = null;

/** Turns the forms that work without JavaScript into presses. */
function onSubmit(event) {
  const { target: form, submitter: button } = event;
  if (form.method === "dialog" || "navigates" in form.dataset) return;
  const address = button.getAttribute("formaction") ?? form.getAttribute("action");
  const { pathname, searchParams } = new URL(address, location.href);
  // It leads to another game, as the end of a lesson does.
  if (!pathname.startsWith(game.dataset.address)) return;
  event.preventDefault();
  question.close();
  guardSecondTap();
  if (form.id === "cancelling") return;
  const action = pathname.slice(game.dataset.address.length, -1);
  // The hidden fields are left to the outbox, which sends those of the latest reply.
  const chosen = [...form.querySelectorAll(":checked, [name=ask], [name=confirmed]"), button];
  const { moves, ask, ...fields } = Object.fromEntries([
    ...searchParams,
    ...chosen.filter(({ name }) => name).map(({ name, value }) => [name, value]),
  ]);
  if (ask) openQuestion();
  else press(action, fields, moves);
}

function showControls() {
  const { state } = reply;
  // The question was about another game, and its answer would now erase the save.
  if (state.status === "unreadable") question.close();
  // A move on its way will give Undo something to take back.
  enable(byId("undo"), state.undo !== "0" || has(MOVE) || shownPosition().turn > state.turn);
  // Greyed, but pressing it still says why.
  byId("hint")?.setAttribute("aria-disabled", !("canHint" in state));
  game.classList.toggle("has-message", !["playing", "ready"].includes(state.status));
  byId("undo-steps")?.replaceChildren(state.undo);
  byId("size-shown")?.replaceChildren(`${state.size}×${state.size}`);
  const numbers = waitingNumbers();
  showNumbers(numbers ? numbers.fields.show === "1" : "numbers" in state);
  guardSecondTap();
}

game.addEventListener("click", ({ target, detail: taps, timeStamp }) => {
  tapped = taps && { button: target.closest("button, .button"), until: timeStamp + DOUBLE_TAP_MS };
});

/** If a tapped button disappears, the second tap of a double tap must not hit what replaces it. */
function guardSecondTap() {
  const left = tapped?.until - performance.now();
  if (!(left > 0) || !tapped.button || isInView(tapped.button)) return;
  tapped = null;
  document.body.classList.add("between-taps");
  setTimeout(() => document.body.classList.remove("between-taps"), left);
}

const isInView = (button) =>
  button.offsetParent && getComputedStyle(button).visibility !== "hidden";

function enable(button, isEnabled) {
  if (!isEnabled && button === document.activeElement) game.focus({ preventScroll: true });
  button.disabled = !isEnabled;
}

function showNumbers(areShown) {
  board.toggleAttribute("data-numbers", areShown);
  byId("numbers")?.setAttribute("aria-pressed", areShown);
  byId("numbers")?.setAttribute("value", areShown ? "0" : "1");
}

// A key that went down on one thing must not press the next thing that the focus lands on.
let keyWentDownOn = null;
for (const type of ["keydown", "keyup"]) {
  game.addEventListener(type, (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (type === "keydown" && !event.repeat && !wasMeantForPad(event)) keyWentDownOn = event.target;
    if (event.target !== keyWentDownOn) event.preventDefault();
  });
}

// One press too many on a direction button must not press a message that is just appearing.
function wasMeantForPad({ target }) {
  return keyWentDownOn?.closest(".pad") && target.closest(".message")?.getAnimations().length;
}

// Browsers draw a focus ring on whatever a script focuses. The styles hide it after a tap or swipe.
for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => game.classList.toggle("by-pointer", type === "pointerdown"), true);
}

if (document.documentElement.matches(".scripted")) game.addEventListener("submit", onSubmit);
game.addEventListener("cupcakes:change", showControls);
game.addEventListener("cupcakes:reply", showControls);
