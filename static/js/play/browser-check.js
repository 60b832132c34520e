// Runs in any browser before the page is drawn, and chooses between the shim and plain forms.
// <dialog> and structuredClone came with the oldest browsers that can run the modules.
document.documentElement.className =
  (window.HTMLDialogElement && window.structuredClone ? "scripted" : "old") +
  (window.top === window ? "" : " framed");
