// Runs before the page is drawn, in any browser, and says which kind of page to draw.
// These two arrived with the oldest browsers that the modules are written for.
document.documentElement.className =
  (window.HTMLDialogElement && window.structuredClone ? "scripted" : "old") +
  (window.top === window ? "" : " framed");
