// Puts a reply on the page. The tiles stay and are drawn on, and htmx swaps the parts round them.
import { applyStep, backwards, reducedMotion } from "./board.js";
import { question, showNotices } from "./notes.js";
import * as outbox from "./outbox.js";
import { board, game } from "./outbox.js";

const RISE = { transform: ["none", "translateY(-60%)"], opacity: [1, 1, 0] };

export function showReply({ html, ...answer }, batch) {
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  const reply = { ...outbox.readReply(content), ...answer };
  const [before, hadMoves] = [outbox.shownPosition(), outbox.shownMoves().length > 0];
  const isExpected = outbox.receive(reply, batch);
  const restoreFocus = keepFocus();
  // Before the board, since the parts bring the templates for tiles too big for the ladder.
  htmx.swap(game, html, { swapStyle: "none" });
  showBoard(reply, before);
  showNotices(reply, { isExpected, hadMoves, isNewGame: batch[0].action === outbox.NEW_GAME });
  // The focus can only go to a button that is enabled and in view.
  outbox.emit("reply");
  restoreFocus();
  loadShare();
}

/** If the reply takes a move back, its tiles slide back. */
function showBoard({ parts, state, position, tree }, before) {
  if (state.size !== board.dataset.size) {
    board.replaceChildren(...parts.querySelector(".board").children);
  }
  for (const name of Object.keys(board.dataset)) if (!(name in state)) delete board.dataset[name];
  Object.assign(board.dataset, state);
  const undone = [..."UDLR"]
    .filter((direction) => tree.get(direction) && !outbox.shownMoves().length)
    .map((direction) => applyStep(position, direction, tree.get(direction)))
    .find(({ squares }) => `${squares}` === `${before.squares}`);
  outbox.redraw(undone && backwards(undone.journeys));
}

// An unreadable save's warning gets the focus itself, so that one stray key can't erase the save.
const messageFocus = () => document.querySelector(".message.unreadable, .message .main");

/** Call before a reply is shown, and call what it returns after. */
function keepFocus() {
  const focused = document.activeElement;
  const earlierMessage = messageFocus()?.id;
  return () => {
    if (question.open) return;
    const message = messageFocus();
    if (message && message.id !== earlierMessage) focusOn(message);
    else if (!focused.isConnected) {
      (document.getElementById(focused.id) ?? game).focus({ preventScroll: true });
    }
    if (earlierMessage && !message) board.scrollIntoView({ block: "nearest" });
  };
}

function focusOn(message) {
  message.focus({ preventScroll: true });
  // With large text it would be below the screen, and play would just seem to stop.
  message.closest(".message").scrollIntoView({ block: "nearest" });
}

// A part that has not changed is left alone, or a click that spans the reply would be lost.
const markup = new Map([...game.querySelectorAll(".part")].map((part) => [part, part.innerHTML]));
game.addEventListener("htmx:oobBeforeSwap", ({ target, detail }) => {
  if (!markup.has(target)) return;
  detail.shouldSwap = detail.fragment.innerHTML !== markup.get(target);
  markup.set(target, detail.fragment.innerHTML);
});

game.addEventListener("cupcakes:step", ({ detail: { points } }) => {
  if (!points) return;
  const note = document.getElementById("points");
  note.textContent = `+${points}`;
  note.animate(reducedMotion.matches ? { opacity: RISE.opacity } : RISE, 700);
});

game.addEventListener("cupcakes:change", function showLadder() {
  const rungs = [...document.getElementById("ladder").children];
  const baked = rungs.filter(
    (rung) => rung.textContent <= Math.max(...outbox.shownPosition().squares),
  );
  if (baked.length === document.querySelectorAll("#ladder .baked").length) return;
  const next = rungs[baked.length];
  for (const rung of rungs) {
    rung.className = baked.includes(rung) ? "baked" : rung === next ? "next" : "";
    rung.setAttribute("aria-current", rung === next && "step");
  }
  const shown = next ?? baked.pop();
  const [face, words] = document.getElementById("next").children;
  face.replaceWith(shown.firstChild.cloneNode(true));
  words.firstChild.hidden = !next;
  words.lastChild.textContent = shown.title;
});

// The game plays without these, so they wait until they are needed, and may fail to come.
function loadShare() {
  if (game.querySelector("[data-share]")) import("../replay/share.js").catch(() => {});
}
const loadExtras = () => Promise.allSettled([import("./celebration.js"), import("./bitmap.js")]);

if (messageFocus()) focusOn(messageFocus());
if (document.documentElement.matches(".scripted")) {
  for (const event of ["keydown", "pointerdown"])
    addEventListener(event, loadExtras, { once: true });
  if (board.dataset.status === "over") loadExtras();
  loadShare();
}
