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
  // A host's title may be too long for any size of letter.
  const isClipped = (element) =>
    !element.matches(".long") && element.scrollHeight > element.clientHeight + 1;
  const brokenWords = (element) => {
    const [texts, broken] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/[\p{Lu}\p{Ll}]+/gu)) {
        const range = document.createRange();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const tops = [...range.getClientRects()].map(({ top }) => top);
        if (Math.max(...tops) - Math.min(...tops) > 5) broken.push(word);
      }
    }
    return broken;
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
  const tight = mustFit ? shown(".game h1, .scores div, .game button, .game .button") : [];
  const labels =
    ".scores dd, .face b, button:not(#size), .button, nav a:not(.editions a), h1, h2, .message:not(.photo), .note";
  return [
    ...(scrollWidth > clientWidth ? [`the page is ${scrollWidth} wide`] : []),
    ...targets.filter(isSmall).map((target) => `${name(target)} is too small`),
    ...shown(labels)
      .filter(spills)
      .map((label) => `${name(label)} spills`),
    ...tight.filter(isClipped).map((one) => `${name(one)} is clipped`),
    ...tight.flatMap(brokenWords).map((word) => `"${word}" is broken over two lines`),
    ...(mustFit ? shown(essentials) : []).filter(isCutOff).map((one) => `${name(one)} is cut off`),
    ...(mustFit ? shown(".board, .controls button, .with-pad .pad button") : [])
      .filter(isCovered)
      .map((one) => `${name(one)} is covered`),
  ];
};
