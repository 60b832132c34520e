// Share: the system's share sheet, and where there is none a dialog with the text to copy.
// `data-share` names that dialog. Left empty it means a game's, which htmx fetches at its ending,
// ahead of the tap: Safari opens its sheet only straight after one.
let awaited = null;

async function share(id) {
  const dialog = document.getElementById(id);
  awaited = dialog ? null : id;
  if (!dialog) return document.getElementById("share-loader")?.removeAttribute("hidden");
  const text = dialog.querySelector("pre").textContent;
  try {
    return await navigator.share({ text });
  } catch ({ name }) {
    // The sheet was dismissed, or a second tap found it still open.
    if (name === "AbortError" || name === "InvalidStateError") return;
  }
  if (!dialog.open) dialog.showModal?.();
  copy(dialog);
}

async function copy(dialog) {
  const [status, source] = dialog.querySelectorAll("[role=status], pre");
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(source.textContent);
  } catch {
    // The old way, which is the only one over plain HTTP.
    getSelection().selectAllChildren(source);
    isCopied = document.execCommand("copy");
  }
  status.textContent = status.dataset[isCopied ? "copiedText" : "askingText"];
  dialog.querySelector("[data-copy]")?.toggleAttribute("hidden", isCopied);
  dialog.querySelector("button:not([hidden])").focus();
}

addEventListener("click", (event) => {
  if (event.target.closest("[data-copy]")) copy(event.target.closest("dialog"));
  const button = event.target.closest("[data-share]");
  // The shim holds back a click while moves are on their way, and repeats it afterwards.
  if (!button || event.defaultPrevented) return;
  event.preventDefault();
  share(button.dataset.share || "share-game");
});

// A challenge has a page in place of the dialog. Its text follows the nickname as that is typed.
const naming = document.getElementById("naming");
let sentNickname = null;
let isShareDue = false;

function shareIfDue() {
  if (isShareDue) share("share");
  isShareDue = false;
}

naming?.addEventListener("htmx:confirm", (event) => {
  const { value, defaultValue } = naming.elements.by;
  isShareDue ||= event.detail.triggeringEvent?.type === "submit";
  // A request that failed may still have changed the nickname that is remembered.
  if (value === defaultValue && (sentNickname ?? value) === value) {
    event.preventDefault();
    shareIfDue();
  }
  sentNickname = value;
});
naming?.addEventListener("htmx:afterRequest", ({ detail: { xhr } }) => {
  if (!xhr.getResponseHeader("Cupcakes-Reply")) return;
  naming.elements.by.defaultValue = sentNickname;
  shareIfDue();
});

addEventListener("htmx:afterSettle", () => awaited && share(awaited));
document.getElementById("game")?.addEventListener("cupcakes:press", () => {
  awaited = null;
});
