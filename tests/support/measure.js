// Lists what is wrong with the layout of the page as it stands, in words.
(mustFit) => {
  const SMALLEST_TARGET = 44;
  scrollTo(0, 0);
  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const name = (element) => `${element.tagName} "${element.textContent.trim().slice(0, 30)}"`;
  const box = (element) => element.getBoundingClientRect();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest(".scripted .game:not(.with-pad) .pad, #ladder"),
    );
  // A link within a sentence is exempt, as in WCAG.
  const targets = shown("button, a, input, summary").filter(
    (target) => !target.matches(".skip") && getComputedStyle(target).display !== "inline",
  );
  const isSmall = (target) =>
    Math.min(box(target).width, box(target).height) < SMALLEST_TARGET - 0.01;
  const isCutOff = (element) => {
    const { left, top, right, bottom } = box(element);
    return left < 0 || top < 0 || right > clientWidth + 0.5 || bottom > clientHeight + 0.5;
  };
  const spills = (element) => {
    if (element.querySelector(".unseen, .sprinkles")) return false;
    const range = document.createRange();
    range.selectNodeContents(element.matches("dd") ? element.firstChild : element);
    const frame = element.matches("dd, b") ? element.parentElement : element;
    return box(range).left < box(frame).left - 0.5 || box(range).right > box(frame).right + 0.5;
  };
  const overlap = (one, other) =>
    one.left < other.right &&
    other.left < one.right &&
    one.top < other.bottom &&
    other.top < one.bottom;
  // The game-over message leaves the final board in view, and no note hides a button.
  const isCovered = (element) =>
    shown(".note, .message.over, .message.won").some(
      (cover) =>
        !cover.contains(element) &&
        (element.matches("button") || cover.matches(".message")) &&
        overlap(box(cover), box(element)),
    );
  const essentials = ".board, .scores, .game button, .game .button, .note, .message, dialog";
  const labels =
    ".scores dd, .face b, button:not(#size), .button, nav a:not(.editions a), h1, h2, .message, .note";
  return [
    ...(scrollWidth > clientWidth ? [`the page is ${scrollWidth} wide`] : []),
    ...targets.filter(isSmall).map((target) => `${name(target)} is too small`),
    ...shown(labels)
      .filter(spills)
      .map((label) => `${name(label)} spills`),
    ...(mustFit ? shown(essentials) : []).filter(isCutOff).map((one) => `${name(one)} is cut off`),
    ...(mustFit ? shown(".board, .controls button, .with-pad .pad button") : [])
      .filter(isCovered)
      .map((one) => `${name(one)} is covered`),
  ];
};
