// Sets up a position by tapping squares. The server reads the box, makes each change, and draws
// the grid. Taps that come while a request is out go together in the next.
const TYPING_PAUSE_MS = 400;

const byId = (id) => document.getElementById(id);
const [editor, box, status] = ["editor", "position", "editor-problem"].map(byId);
const grid = editor.querySelector(".picture");
const sizes = editor.querySelector("select");
const changes = [];
// The fields of the request that is out.
let asked;
// The Play button, if it was pressed while changes were unanswered.
let heldPlay = null;
let typingTimer;

function ask(...more) {
  clearTimeout(typingTimer);
  changes.push(...more);
  editor.dispatchEvent(new Event("ask"));
}

editor.addEventListener("htmx:configRequest", ({ detail }) => {
  asked = { board: box.value, change: [...changes], size: byId("reading").dataset.size };
  Object.assign(detail.parameters, asked);
});

// An answer about an older text must not erase what has been typed since.
editor.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= box.value === asked.board;
});

editor.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (box.value !== asked.board) return ask();
  changes.splice(0, asked.change.length);
  const { size, look, text } = byId("reading").dataset;
  sizes.value = size;
  grid.className = look;
  if (xhr.getResponseHeader("Cupcakes-Reply")) box.value = text ?? box.value;
  else status.textContent = asked.change.length ? status.dataset.away : "";
  if (status.textContent) status.scrollIntoView({ block: "nearest" });
  else heldPlay?.click();
  if (!changes.length) heldPlay = null;
});

grid.addEventListener("click", ({ target }) => {
  if (target.value) ask(`${target.value},${editor.querySelector(".palette :checked").value}`);
});
sizes.addEventListener("change", () => ask(sizes.value));
box.addEventListener("input", () => {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(ask, TYPING_PAUSE_MS);
});
box.form.querySelector(".main").addEventListener("click", (event) => {
  heldPlay = changes.length ? event.target : null;
  if (heldPlay) event.preventDefault();
});
// Back refills the box only after this script has run.
addEventListener("pageshow", () => box.value && ask());
editor.hidden = false;
