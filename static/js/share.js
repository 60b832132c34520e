// Share: the system's share sheet, else the clipboard, else the text selected for copying.
import { showNotice } from "./notes.js";

document.getElementById("sharing").addEventListener("submit", async (event) => {
  event.preventDefault();
  const source = document.getElementById("share-text");
  const text = source.textContent;
  try {
    return await navigator.share({ text });
  } catch (error) {
    if (error.name === "AbortError") return;
  }
  try {
    await navigator.clipboard.writeText(text);
    showNotice("Copied. Paste it to a friend.");
  } catch {
    source.scrollIntoView({ block: "center" });
    getSelection().selectAllChildren(source);
    showNotice("The text to share is selected. Copy it to a friend.");
  }
});
