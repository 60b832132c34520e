// The buttons, the New game question, and where the focus goes.
const byId = (id) => document.getElementById(id);
const game = byId("game");
const question = byId("question");
// A message's main action, but a warning itself: one stray key must not erase an unreadable save.
const messageFocus = () => document.querySelector(".message.unreadable, .message .main");

/** Turns the forms that work without JavaScript into calls of `press(action, fields)`. */
export function onPress(press) {
  game.addEventListener("submit", (event) => {
    const { target: form, submitter: button } = event;
    event.preventDefault();
    question.close();
    if (form.id === "cancelling") return;
    const address = button.getAttribute("formaction") ?? form.getAttribute("action");
    const action = address.slice(game.dataset.address.length).replace(/#.*/, "");
    const { csrfmiddlewaretoken: _, ...fields } = Object.fromEntries(new FormData(form, button));
    // At once, so that a second press before the reply switches it back.
    if (fields.show) showNumbers(fields.show === "1");
    press(action, fields);
  });
}

export function showControls(board, queue) {
  const state = board.dataset;
  game.toggleAttribute("data-busy", !queue.isIdle);
  // The question was about another game, and its answer would now erase the save.
  if (state.status === "unreadable") question.close();
  // A move on its way will give Undo something to take back.
  enable(byId("undo"), state.undo !== "0" || queue.has("move/"));
  enable(byId("hint"), "canHint" in state);
  byId("undo-steps")?.replaceChildren(state.undo);
  byId("size-shown")?.replaceChildren(`${state.size}×${state.size}`);
  if (queue.isIdle) showNumbers("numbers" in state);
}

export function openQuestion(board) {
  const current = question.querySelector(`[name=size][value="${board.dataset.size}"]`);
  if (current) current.checked = true;
  if (!question.open) question.showModal();
}

/** Call before a swap, and call what it returns after. */
export function keepFocus() {
  const focused = document.activeElement;
  const earlierMessage = messageFocus()?.id;
  return () => {
    if (question.open) return;
    const message = messageFocus();
    if (message && message.id !== earlierMessage) message.focus({ preventScroll: true });
    else if (!focused.isConnected) (byId(focused.id) ?? game).focus({ preventScroll: true });
  };
}

function enable(button, isEnabled) {
  if (!button) return;
  if (!isEnabled && button === document.activeElement) game.focus({ preventScroll: true });
  button.disabled = !isEnabled;
}

function showNumbers(areShown) {
  byId("numbers")?.setAttribute("aria-pressed", areShown);
  byId("numbers")?.setAttribute("value", areShown ? "0" : "1");
}

// A key that went down on one thing must not press the next thing that the focus lands on.
let keyWentDownOn = null;
for (const type of ["keydown", "keyup"]) {
  game.addEventListener(type, (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    if (type === "keydown" && !event.repeat && !isDrumming(event)) keyWentDownOn = event.target;
    if (event.target !== keyWentDownOn) event.preventDefault();
  });
}

// Nor must one more press that was meant for a direction button, while the message arrives.
function isDrumming({ target }) {
  return keyWentDownOn?.closest(".pad") && target.closest(".message")?.getAnimations().length;
}

messageFocus()?.focus({ preventScroll: true });
