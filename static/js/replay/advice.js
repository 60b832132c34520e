// What a replay offers at the move shown: a hint, a turning point's arrows, and playing on.
const byId = (id) => document.getElementById(id);
const [offers, advice] = ["offers", "advice"].map(byId);
// The move whose hint is on its way.
let askedAt = null;

/** The address with these fields changed. An empty one is left out. */
export function withFields(address, fields) {
  const url = new URL(address);
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  return url.href;
}

export const isOn = (id) => byId(id)?.getAttribute("aria-pressed") === "true";

/** The last board of a lost game has no move, so there the offers mean the board before it. */
export const playable = (at) => (at === Number(offers.dataset.stuckAt) ? at - 1 : at);

/** Clears the hint for the board shown before. The directions are a turning point's. */
export function showAdvice(at, { played, better } = {}) {
  askedAt = null;
  advice.replaceChildren();
  offers.classList.toggle("hinting", isOn("hint"));
  byId("move").hidden = Boolean(played);
  byId("next-move").hidden = !played;
  showArrow("played", played);
  showBetter(at, better);
}

function showBetter(at, better) {
  showArrow("better", better);
  // There is none in the player's own unfinished daily bake or challenge.
  const retry = byId("retry");
  if (retry) retry.href = withFields(retry.href, { at: playable(at), better });
}

function showArrow(kind, direction) {
  Object.assign(byId(kind), { className: `way ${kind} way-${direction}`, hidden: !direction });
}

const shownHint = () => advice.querySelector("[data-hint]")?.dataset.hint;

export function askForHint(at) {
  if (!isOn("hint") || at === askedAt || at !== playable(at) || shownHint()) return;
  askedAt = at;
  offers.dispatchEvent(new Event("ask"));
}

// The player may have stepped on while the coach was thinking, or busy.
offers.addEventListener("htmx:beforeRequest", (event) => {
  if (askedAt !== null) return;
  event.preventDefault();
  if (!shownHint()) advice.replaceChildren();
});
offers.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= detail.requestConfig.parameters.at === String(askedAt);
});
offers.addEventListener("htmx:afterSwap", () => {
  showBetter(askedAt, shownHint());
  askedAt = null;
});
