// Share: the system's share sheet, else the clipboard, else the text selected for copying.
// It serves the `#sharing` form, and each `[data-share]` link, which leads to the text to share.
const NEWS_MS = 4000;
const COPIED = "Copied. Paste it to a friend.";
const SELECTED = "The text to share is selected. Copy it, and paste it to a friend.";

// Any page may import this, and a stylesheet's fingerprinted name is known only to templates.
const STYLES = {
  news: "position: fixed; inset: auto 12px 1rem; z-index: 20; pointer-events: none",
  note: "width: fit-content; margin: auto; padding: 0.7em 1.1em; border: 2px solid var(--link)",
  dialog: "width: min(100vw - 24px, 30rem); max-width: none; box-shadow: 0 0 0 100vmax #0006",
  text: "max-height: min(11.5em, 40vh); overflow-y: auto; font-size: 0.85rem",
  advice: "display: flex; flex-wrap: wrap; gap: 0.5rem; align-items: center; line-height: 1.3",
  words: "flex: 1 1 9rem; font-weight: 600",
};

const game = document.getElementById("game");
// A live region has to be there before its news is.
const news = make("div", { style: STYLES.news });
news.setAttribute("aria-live", "polite");
document.body.append(news);

function make(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// Safari opens its sheet only straight after a tap, so the text is fetched before there is one.
let fetched = null;
let isWaiting = false;

function fetchAhead() {
  const link = document.querySelector("[data-share]:not([href^='#'])");
  fetched = link && textAt(link.href);
}

/** Resolves to nothing if the answer is not the game's. */
async function textAt(address) {
  try {
    const response = await fetch(address, { headers: { "HX-Request": "true" } });
    return response.headers.get("Cupcakes-Reply") === "share" ? await response.text() : null;
  } catch {
    return null;
  }
}

/** Until the outbox is empty, the text is that of an older board. */
function onceSettled(share) {
  if (!game?.hasAttribute("data-busy")) return share();
  if (isWaiting) return;
  isWaiting = true;
  const retry = () => {
    isWaiting = false;
    onceSettled(share);
  };
  game.addEventListener("cupcakes:settled", retry, { once: true });
}

async function shareLink(link) {
  if (link.getAttribute("href").startsWith("#")) return shareShown(link.hash.slice(1));
  const text = (await fetched) ?? (await textAt(link.href));
  if (!text) tell("The link to share can't be fetched. Check the connection, and try again.");
  else if (!(await handOver(text))) select(inDialog(text));
}

async function shareShown(id) {
  const source = () => document.getElementById(id);
  if (await handOver(source().textContent)) return;
  select(source());
  if (game) tell(SELECTED);
}

/** False if the browser has neither a sheet nor a clipboard, as over plain HTTP. */
async function handOver(text) {
  try {
    await navigator.share({ text });
    return true;
  } catch ({ name }) {
    // The sheet was dismissed, or a second tap found it still open.
    if (name === "AbortError" || name === "InvalidStateError") return true;
  }
  try {
    await navigator.clipboard.writeText(text);
    tell(COPIED);
    return true;
  } catch {
    return false;
  }
}

function inDialog(text) {
  const dialog = make("dialog", { className: "card", style: STYLES.dialog });
  const source = make("pre", { style: STYLES.text, textContent: text, tabIndex: 0 });
  const form = make("form", { method: "dialog", className: "buttons" });
  form.append(make("button", { textContent: "Done" }));
  dialog.setAttribute("aria-label", "Share this game");
  dialog.onclose = () => dialog.remove();
  dialog.append(source, form);
  document.body.append(dialog);
  dialog.showModal();
  return source;
}

/** What to do stands right above the text, so that a phone shows both. */
function select(source) {
  const words = make("span", { id: "share-advice", style: STYLES.words, textContent: SELECTED });
  const button = make("button", { type: "button", className: "main", textContent: "Copy" });
  const advice = make("p", { style: STYLES.advice });
  const selectAll = () => getSelection().selectAllChildren(advice.nextElementSibling);
  button.setAttribute("aria-describedby", words.id);
  button.onclick = () => {
    selectAll();
    // The old way, which is the only one that needs no HTTPS.
    if (document.execCommand("copy")) words.textContent = COPIED;
  };
  document.getElementById(words.id)?.parentNode.remove();
  advice.append(words, button);
  source.before(advice);
  source.scrollIntoView({ block: "center" });
  advice.scrollIntoView({ block: "nearest" });
  button.focus({ preventScroll: true });
  selectAll();
}

async function tell(text) {
  if (game) return (await import("../play/notes.js")).showNotice(text);
  const note = make("p", { className: "card", style: STYLES.note, textContent: text });
  news.replaceChildren(note);
  setTimeout(() => note.remove(), NEWS_MS);
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-share]");
  // The shim holds back a click on a link while it is busy, and repeats it afterwards.
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  onceSettled(() => shareLink(link));
});
document.addEventListener("submit", (event) => {
  if (event.target.id !== "sharing") return;
  event.preventDefault();
  onceSettled(() => shareShown("share-text"));
});
game?.addEventListener("cupcakes:reply", fetchAhead);
fetchAhead();
