// What a replay offers at the move shown: a hint, a turning point's arrows, and playing on.
const byId = (id) => document.getElementById(id);
// None in the player's own unfinished daily bake or challenge.
const offers = byId("offers");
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

/** The last board of a lost game has no move, so there the offers mean the board before it. */
export const playable = (at) => (at === Number(offers?.dataset.stuckAt) ? at - 1 : at);

/** Called with no directions, it clears the advice for the move shown before. */
export function showAdvice(at, { played, better } = {}) {
  showArrow("played", played);
  showArrow("better", better);
  byId("move").hidden = Boolean(played);
  byId("next-move").hidden = !played;
  if (!offers) return;
  askedAt = null;
  if (played || !better) byId("advice").replaceChildren();
  byId("retry").href = withFields(byId("retry").href, { at: playable(at), better });
  if (byId("hint")) byId("hint").href = withFields(byId("hint").href, { at: playable(at) });
}

function showArrow(kind, direction) {
  Object.assign(byId(kind), { className: `way ${kind} way-${direction}`, hidden: !direction });
}

export function askForHint(at) {
  askedAt = at;
  offers.dispatchEvent(new Event("ask"));
}

// The player may have stepped on while the coach was thinking, or busy.
offers?.addEventListener("htmx:beforeRequest", (event) => {
  if (askedAt !== null) return;
  event.preventDefault();
  if (!offers.querySelector("[data-hint]")) byId("advice").replaceChildren();
});
offers?.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= detail.requestConfig.parameters.at === String(askedAt);
});
offers?.addEventListener("htmx:afterSwap", () => {
  showAdvice(askedAt, { better: offers.querySelector("[data-hint]")?.dataset.hint });
  offers.scrollIntoView({ block: "nearest" });
});
