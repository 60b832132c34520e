// Optional extras for My bakery, Restore and Erase. These pages all work without JavaScript.
import { localDate } from "../play/date.js";
import { withSaveLock } from "../play/save-lock.js";

const ERASED = "cupcakes:erased";
const LONGEST_WAIT_MS = 15_000;
const { home } = document.querySelector("[data-home]").dataset;

/** Removes the moves that wait to be sent, and tells the other tabs. */
function finishErasing() {
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("cupcakes:")) localStorage.removeItem(key);
    }
    localStorage.setItem(ERASED, "1");
    localStorage.removeItem(ERASED);
  } catch {
    // Where storage is blocked, nothing waits in it.
  }
}

/** Waits for any game's request to finish, since its reply would bring the old save back. */
function submitWithSaveLock(event) {
  event.preventDefault();
  withSaveLock(() => {
    event.target.submit();
    // Leaving the page gives the lock back.
    return new Promise((release) => setTimeout(release, LONGEST_WAIT_MS));
  });
}

/** A home-screen app has no way back from a file that opens in its place. */
async function shareFile(event) {
  if (!navigator.standalone || !("share" in navigator)) return;
  event.preventDefault();
  const { href } = event.currentTarget;
  try {
    const reply = await fetch(href);
    const [, name] = reply.headers.get("Content-Disposition").split('"');
    const file = new File([await reply.blob()], name, { type: "application/json" });
    await navigator.share({ files: [file] });
  } catch (error) {
    if (error.name !== "AbortError") open(href);
  }
}

/** The calendar was made for UTC's date, and is asked for again only if the player's differs. */
function askForOwnDate(event) {
  const shown = event.target.querySelector("[data-today]")?.dataset.today;
  if (shown === localDate()) event.preventDefault();
  else if (shown) event.detail.parameters.today = localDate();
}

// Back to the answer to a POST would show the browser's error. This makes the entry a GET.
history.replaceState(null, "", location.href);
if (document.querySelector("[data-done=erased]")) finishErasing();
addEventListener("storage", ({ key }) => key === ERASED && location.replace(home));
addEventListener("htmx:configRequest", askForOwnDate);
for (const form of document.querySelectorAll("[data-locks-save]"))
  form.onsubmit = submitWithSaveLock;
for (const link of document.querySelectorAll("a[download]")) {
  link.search = `today=${localDate()}`;
  link.onclick = shareFile;
}
for (const side of document.querySelectorAll(".choice .side")) {
  side.onclick = () => {
    side.parentNode.elements.keep.checked = side.matches(".here");
  };
}
