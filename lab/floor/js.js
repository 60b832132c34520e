import { parse } from "acorn";
import { byName, data, lacking, lackingAll } from "./support.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const members = byName(builtins, byName(data.api));
const global = (name) => builtins[name] ?? data.api[name] ?? data.api.Window[name];

function* walk(node, parent) {
  yield [node, parent];
  for (const child of Object.values(node).flat()) if (child?.type) yield* walk(child, node);
}

const read = (source) => [
  ...walk(parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true })),
];

/** The names that the scripts give to things of their own, which a browser's may happen to share. */
export function ownNames(sources) {
  const named = ([node, parent]) => [
    node.id,
    node.local,
    parent?.type !== "ObjectPattern" && node.key,
  ];
  const nodes = sources.flatMap(read);
  const assigned = nodes.filter(
    ([node]) => node.operator === "=" && /This|Member/.test(node.left.object?.type),
  );
  return new Set(
    [...nodes.flatMap(named), ...assigned.map(([node]) => node.left.property)].map(
      (one) => one?.name,
    ),
  );
}

function* uses(node, parent, own) {
  if (node.type === "StaticBlock")
    yield [
      "a static block",
      lacking(classes.static_initialization_blocks ?? classes.static.initialization_blocks),
    ];
  if (/\(\?<[=!]/.test(node.regex?.pattern))
    yield ["look-behind", lacking(patterns.lookbehind_assertion)];
  if (node.callee?.type === "Identifier" && !own.has(node.callee.name)) {
    yield [node.callee.name, lacking(global(node.callee.name))];
    if (node.callee.name === "FormData" && node.arguments.length > 1) {
      yield ["FormData's submitter", lacking(data.api.FormData.FormData.submitter)];
    }
  }
  // What stands beside `?.` is an extra by its own word, and the last two are not the browser's.
  if (node.type !== "MemberExpression" || node.computed || node.optional || parent.optional) return;
  if (node.object.property?.name === "dataset" || node.object.name === "htmx") return;
  const { name } = node.property;
  const owner = /^[A-Z]/.test(node.object.name ?? "") && global(node.object.name);
  if (owner) yield [name, lacking(owner[`${name}_static`] ?? owner[name])];
  else if (!own.has(name)) yield [name, lackingAll(members.get(name))];
}

export function checkScript(source, own) {
  return read(source).flatMap(([node, parent]) =>
    [...uses(node, parent, own)].map((use) => [node.loc.start.line, ...use]),
  );
}
