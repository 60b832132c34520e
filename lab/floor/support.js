// What the oldest browsers that we serve can do, by MDN's compatibility data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const FLOOR = { chrome: 103, firefox: 102, safari: 15.4, safari_ios: 15.4 };

function has(feature, browser, prefix) {
  return [feature.__compat.support[browser] ?? []].flat().some((note) => {
    const since = Number.parseFloat(String(note.version_added).replace("≤", ""));
    const isGone = Number.parseFloat(note.version_removed) <= FLOOR[browser];
    const isPlain =
      !note.flags && !note.alternative_name && [undefined, prefix].includes(note.prefix);
    return isPlain && since <= FLOOR[browser] && !isGone;
  });
}

/** The browsers that lack a feature, even under the prefix. None for an unknown feature. */
export function lacking(feature, prefix) {
  if (!feature?.__compat) return [];
  return Object.keys(FLOOR).filter((browser) => !has(feature, browser, prefix));
}

/** Every feature below a branch of the data, by its own name. */
export function byName(branch, found = new Map()) {
  for (const [name, feature] of Object.entries(branch)) {
    if (name === "__compat") continue;
    found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

/** A name alone may mean several features. It passes if any of them is old enough. */
export function lackingAll(features = []) {
  const verdicts = features.filter((one) => one.__compat).map((one) => lacking(one));
  return verdicts.sort((one, other) => one.length - other.length)[0] ?? [];
}
