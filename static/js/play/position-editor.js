// Sets up a position by tapping squares. Only the server reads the box, and a tap waits for it.
const TYPING_PAUSE_MS = 400;

const editor = document.getElementById("editor");
const box = document.getElementById("position");
const status = document.getElementById("editor-problem");
const grid = editor.querySelector(".picture");
const sizes = editor.querySelector("select");
const { edition } = box.form.elements;

// What the server made of a text: its rows and any edition that it links to, or else a problem.
let reading = { text: "", rows: [] };
let size = +sizes.value;
let queue = Promise.resolve();
let typing;

const faceOf = (value) => editor.querySelector(`.palette [value="${value}"] + .face`);
const valueAt = (row, column) => reading.rows[row]?.[column] ?? "0";
const places = () => [...Array(size).keys()];

async function read(text) {
  if (!text.trim()) return { text, rows: [] };
  let reply;
  await htmx.ajax("GET", editor.dataset.reader, {
    source: editor,
    values: { board: text, edition: edition.value },
    handler: (_source, { xhr }) => {
      reply = new DOMParser().parseFromString(xhr.responseText, "text/html");
    },
  });
  // A proxy's error page has no such element, and so counts as no connection.
  const { dataset, textContent } = reply.querySelector("[data-squares]");
  const rows = dataset.squares ? dataset.squares.split("/").map((row) => row.split(",")) : [];
  return { text, rows, linked: dataset.linkedEdition, problem: textContent };
}

/** Reads the box, then makes the change, which returns a problem if it can't be made. */
function afterReading(change) {
  clearTimeout(typing);
  queue = queue.then(async () => {
    const problem = await catchUp().catch(() => status.dataset.away);
    // Half a board is no fault while somebody is still typing it.
    status.textContent = (change && (problem || change())) ?? "";
    draw(problem);
    if (status.textContent) status.scrollIntoView({ block: "nearest" });
  });
}

async function catchUp() {
  while (box.value !== reading.text) reading = await read(box.value);
  size = reading.rows.length || size;
  return reading.problem;
}

function write(valueFor) {
  const rows = places().map((row) => places().map((column) => valueFor(row, column)));
  // The link that named it is about to leave the box.
  if (reading.linked) edition.value = reading.linked;
  box.value = rows.map((row) => row.join(" ")).join("\n");
  reading = { text: box.value, rows };
}

function toggle(atRow, atColumn, tile) {
  const value = valueAt(atRow, atColumn) === tile ? "0" : tile;
  write((row, column) => (row === atRow && column === atColumn ? value : valueAt(row, column)));
}

function resize(chosen) {
  const outside = reading.rows.flatMap((values, row) => values.slice(row < chosen ? chosen : 0));
  if (outside.some(Number)) return status.dataset.crowded;
  size = chosen;
  write(valueAt);
}

function draw(problem) {
  sizes.value = size;
  grid.className = `picture across-${size}${problem ? " unread" : ""}`;
  // The buttons stay if they can, since a tap that spans their replacement would be lost.
  if (grid.children.length !== size * size) {
    grid.replaceChildren(...places().flatMap((row) => places().map((at) => square(row, at))));
  }
  [...grid.children].forEach((button, at) => {
    fill(button, Math.floor(at / size), at % size);
  });
}

function square(row, column) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.addEventListener("click", () => {
    const { value } = editor.querySelector(".palette :checked");
    afterReading(() => toggle(row, column, value));
  });
  return button;
}

function fill(button, row, column) {
  const value = valueAt(row, column);
  if (button.value === value) return;
  const face = faceOf(value);
  const shown = value === "0" ? "" : value;
  const tile = face?.getAttribute("aria-label") ?? (shown || editor.dataset.empty);
  const words = { row: row + 1, column: column + 1, tile };
  const label = editor.dataset.square.replace(/{(\w+)}/g, (_, name) => words[name]);
  const number = Object.assign(document.createElement("span"), { textContent: shown });
  button.value = value;
  button.replaceChildren(face?.cloneNode(true) ?? number);
  button.setAttribute("aria-label", label);
}

sizes.addEventListener("change", () => {
  const chosen = +sizes.value;
  afterReading(() => resize(chosen));
});
box.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(afterReading, TYPING_PAUSE_MS);
});
// Back refills the box only after this script has run.
addEventListener("pageshow", () => afterReading());
draw();
editor.hidden = false;
