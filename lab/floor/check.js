// Holds the site's CSS and JavaScript to what the oldest browsers that we serve can do.
import { readdirSync, readFileSync } from "node:fs";
import { checkStyle } from "./css.js";
import { checkScript, ownNames } from "./js.js";

// Each of these has broken the game somewhere. If one passes, the check itself is broken.
const TOO_NEW = {
  css: [
    "a { color: light-dark(red, blue) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { width: round(down, 50%, 1px) }",
    "a { width: 5cqw }",
    "a { height: 100svh }",
    "a { rotate: 5deg }",
    "a { user-select: none }",
    "a:has(b) { top: 0 }",
    "a { b { top: 0 } }",
    "@media (width < 5px) {}",
    "@media (scripting: none) {}",
  ],
  js: [
    "AbortSignal.timeout(5)",
    "new FormData(form, button)",
    "list.toSorted()",
    "form.requestSubmit()",
    "requestIdleCallback(rest)",
    "/(?<=a)b/",
  ],
};

const files = readdirSync("static", { recursive: true }).filter((name) => /\.(css|js)$/.test(name));
const sourceOf = (name) => readFileSync(`static/${name}`, "utf8");
const own = ownNames(files.filter((name) => name.endsWith(".js")).map(sourceOf));
const faults = (name, source) =>
  (name.endsWith("css") ? checkStyle(source) : checkScript(source, own)).filter(
    ([, , browsers]) => browsers.length,
  );

const missed = Object.entries(TOO_NEW).flatMap(([kind, samples]) =>
  samples.filter((sample) => !faults(kind, sample).length),
);
const complaints = [
  ...missed.map((sample) => `The check no longer catches: ${sample}`),
  ...files.flatMap((name) =>
    faults(name, sourceOf(name)).map(
      ([line, what, browsers]) =>
        `static/${name}:${line}: ${what} is too new for ${browsers.join(", ")}`,
    ),
  ),
];
console.log(complaints.join("\n") || `${files.length} files are within the browser floor.`);
process.exitCode = complaints.length ? 1 : 0;
