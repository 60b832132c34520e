import postcss from "postcss";
import { byName, data, lacking, lackingAll } from "./support.js";

// A browser that passes over one of these loses only polish, or has nothing that it would mend.
const EXTRAS = new Set(
  `text-wrap text-size-adjust forced-color-adjust forced-colors overscroll-behavior
  accent-color scrollbar-width scrollbar-color cursor resize`.split(/\s+/),
);
const { properties, selectors, types } = data.css;
const rules = data.css["at-rules"];
const functions = byName(types);
const UNITS = [
  [/\d[sld]v(h|w|min|max)\b/, types.length.viewport_percentage_units_small],
  [/\dcq(w|h|i|b|min|max)\b/, types.length.container_query_length_units],
  [/\dlh\b/, types.length.lh],
];
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);
const isGuarded = (node) => node && (node.name === "supports" || isGuarded(node.parent));

function* uses(node) {
  if (node.type === "decl" && !EXTRAS.has(node.prop)) {
    const isPrefixed = node.parent.some((other) => other.prop === `-webkit-${node.prop}`);
    const value = node.value.replace(/"[^"]*"/g, "");
    yield [node.prop, lacking(properties[node.prop], isPrefixed && "-webkit-")];
    if (!isPrefixed) yield [`${node.prop}: ${value}`, lacking(properties[node.prop]?.[value])];
    for (const name of all(value, /([a-z-]+)\(/g))
      yield [`${name}()`, lackingAll(functions.get(name))];
    for (const [unit, feature] of UNITS) if (unit.test(value)) yield [value, lacking(feature)];
  }
  if (node.type === "rule") {
    for (const name of all(node.selector, /:([a-z][a-z-]*)/g))
      yield [`:${name}`, lacking(selectors[name])];
    if (node.parent.type === "rule") yield ["nesting", lacking(selectors.nesting)];
  }
  if (node.type === "atrule") yield [`@${node.name}`, lacking(rules[node.name])];
  if (node.name === "media") {
    if (/[<>]/.test(node.params)) yield ["a range query", lacking(rules.media.range_syntax)];
    for (const name of all(node.params, /\(([a-z-]+)/g)) {
      if (!EXTRAS.has(name)) yield [name, lacking(rules.media[name])];
    }
  }
}

/** What is inside `@supports` is an extra by its own word. */
export function checkStyle(source) {
  const found = [];
  postcss.parse(source).walk((node) => {
    if (isGuarded(node)) return;
    for (const [what, browsers] of uses(node)) found.push([node.source.start.line, what, browsers]);
  });
  return found;
}
