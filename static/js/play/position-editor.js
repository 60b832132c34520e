// Sets up a position by tapping squares. It only writes in the box, which the server reads.
const editor = document.getElementById("editor");
const box = document.getElementById("position");
const grid = editor.querySelector(".picture");
const sizes = editor.querySelector("select");

let rows = [];

const faceOf = (value) => editor.querySelector(`.palette [value="${value}"] + .face`);

function resize(size) {
  const places = [...Array(size).keys()];
  rows = places.map((row) => places.map((column) => rows[row]?.[column] ?? "0"));
  sizes.value = size;
  grid.className = `picture across-${size}`;
  grid.replaceChildren(...places.flatMap((row) => places.map((column) => square(row, column))));
}

function square(row, column) {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.addEventListener("click", () => {
    const { value } = editor.querySelector(".palette :checked");
    rows[row][column] = rows[row][column] === value ? "0" : value;
    draw(button, row, column);
    write();
  });
  draw(button, row, column);
  return button;
}

function draw(button, row, column) {
  const value = rows[row][column];
  const face = faceOf(value);
  const shown = value === "0" ? "" : value;
  const tile = face?.getAttribute("aria-label") ?? (shown || editor.dataset.empty);
  const words = { row: row + 1, column: column + 1, tile };
  const label = editor.dataset.square.replace(/{(\w+)}/g, (_, name) => words[name]);
  const number = Object.assign(document.createElement("span"), { textContent: shown });
  button.replaceChildren(face?.cloneNode(true) ?? number);
  button.setAttribute("aria-label", label);
}

function write() {
  box.value = rows.map((row) => row.join(" ")).join("\n");
}

/** Follows the box while it holds a square of plain numbers. */
function read() {
  const values = /^[\d\s,;/[\]]*$/.test(box.value) ? (box.value.match(/\d+/g) ?? []) : [];
  const size = Math.sqrt(values.length);
  const isBoard = [...sizes.options].some(({ value }) => +value === size);
  rows = isBoard ? Array.from({ length: size }, () => values.splice(0, size)) : [];
  resize(rows.length || +sizes.value);
}

sizes.addEventListener("change", () => {
  resize(+sizes.value);
  write();
});
box.addEventListener("input", read);
// Back refills the box only after this script has run.
addEventListener("pageshow", read);
read();
editor.hidden = false;
