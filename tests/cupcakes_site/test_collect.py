import json
import re
import shutil
import subprocess
import sys

import pytest
import rjsmin

from cupcakes_site.collect import join_scripts
from tests.support import ROOT
from tests.support.player import Player, static_paths
from tests.support.server import Server

SCRIPT = """\
// A comment with a ` in it, about an import from "./gone.js";
import { cake } from "./cake.js";

/** More
 * of it. */
export function bake(tier) {
  const tick = "`"; // and a ` here
  const verse = `one
    // two ${tier ? "three,  /* four */" : ""}
    five`;
  return import("./later.js");
}
"""
STYLE = """\
/* A comment. */
.a :hover,
.b::after {
  --dark: ;
  color: var(--a, x) var(--b, y);
  content: "/* kept */ , ;  {";
  grid-area:
    1 /
    calc(1 + 2);
}
"""
# Captures template literals, nested ones included, and skips comments and strings.
TEMPLATE_LITERAL = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    r"|(`(?:\\[\s\S]|\$\{(?:`[^`]*`|[^`}])*\}|[^`\\])*`)"
)
ASK = """
from cupcakes_site import collect
collect.refresh()
print(collect.is_current(), *[file.name for file in collect.COLLECTED.glob("cake.*.js")])
"""


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone")
    ignore = shutil.ignore_patterns("collected")
    shutil.copytree(ROOT / "cupcakes_site", folder / "cupcakes_site", ignore=ignore)
    shutil.copytree(ROOT / "game", folder / "game")
    (folder / "static").mkdir()
    sources = {"main.js": SCRIPT, "cake.js": "", "later.js": "// Later.\n", "site.css": STYLE}
    sources["all.css"] = '@import url("site.css");\nb { top: 0 }\n'
    for name, text in sources.items():
        (folder / "static" / name).write_text(text)
    refresh(folder)
    return folder


def refresh(clone):
    return subprocess.check_output([sys.executable, "-c", ASK], cwd=clone, text=True).split()


def collected(clone, name):
    folder = clone / "cupcakes_site/collected"
    return folder / json.loads((folder / "staticfiles.json").read_text())["paths"][name]


def test_a_script_is_minified_and_its_imports_are_fingerprinted(clone):
    verse = SCRIPT[SCRIPT.index("`one") : SCRIPT.index("\n  return")]
    assert collected(clone, "main.js").read_text() == (
        f'import{{cake}} from "./{collected(clone, "cake.js").name}";'
        'export function bake(tier){const tick="`";'
        f'const verse={verse}return import("./{collected(clone, "later.js").name}");}}'
    )


def test_minifying_changes_none_of_our_template_literals():
    """rjsmin takes a literal nested in another for code, and removes its spaces."""
    scripts = [file.read_text("utf-8") for file in (ROOT / "static/js").rglob("*.js")]
    before = [text for script in scripts for text in TEMPLATE_LITERAL.findall(script) if text]
    minified = "".join(map(rjsmin.jsmin, scripts))
    assert before
    assert [literal for literal in before if literal not in minified] == []


def test_a_style_keeps_the_spaces_that_mean_something(clone):
    assert collected(clone, "site.css").read_text() == (
        ".a :hover,.b::after{--dark: ;color:var(--a,x) var(--b,y);"
        'content:"/* kept */ , ;  {";grid-area:1 / calc(1 + 2)}'
    )


def test_a_style_takes_in_those_that_it_imports(clone):
    joined = collected(clone, "all.css").read_text()
    assert joined == collected(clone, "site.css").read_text() + "b{top:0}"


def test_files_are_collected_again_only_after_an_edit_and_old_ones_go(clone):
    before = collected(clone, "cake.js")
    written = before.stat().st_mtime_ns
    assert refresh(clone) == ["True", before.name]
    assert before.stat().st_mtime_ns == written
    (clone / "static/cake.js").write_text("export const cake = 2;\n")
    assert refresh(clone) == ["True", collected(clone, "cake.js").name]
    assert "cake=2" in collected(clone, "cake.js").read_text()


def join(folder, **sources):
    """`main` and `core` lie in play/, and so does any script whose name doesn't start `site_`."""
    files = {}
    for name, text in sources.items():
        files[name] = folder / ("site" if name.startswith("site_") else "play") / f"{name}.js"
        files[name].parent.mkdir(exist_ok=True)
        files[name].write_text(text)
    join_scripts(files["main"], files["core"], list(files.values()))
    return files


def test_joined_modules_run_once_in_order_and_share_their_state(tmp_path, chromium):
    files = join(
        tmp_path,
        core="""const own = "core";
export let count = 0;
export const [log, unused] = [[own], 0];
export function add() { count += 1; }""",
        site_first="""import * as core from "../play/core.js";
import {
  count,
  log,
} from "../play/core.js";
const own = "first";
core.add();
log.push(own, count, core.count);
export const loadLate = () => import("./site_late.js");""",
        main='import "./core.js";\nimport "../site/site_first.js";',
        site_late='import { add, count, log } from "../play/core.js";\nadd();\nlog.push(count);',
    )
    files["core"].unlink()
    files["site_first"].unlink()

    def serve(route):
        path = route.request.url.removeprefix("http://127.0.0.1/")
        return route.fulfill(path=tmp_path / path) if path else route.fulfill(body="")

    with chromium.new_page() as page:
        page.route("**", serve)
        page.goto("http://127.0.0.1/")
        log = page.evaluate("import('/play/main.js').then((m) => m.loadLate().then(() => m.log))")
    assert log == ["core", "first", 1, 1, 2]


def test_another_pages_script_keeps_its_own_copy_of_a_module_that_needs_no_game(tmp_path):
    user = 'import { draw } from "../play/board.js";'
    files = join(
        tmp_path,
        board="export function draw() {}",
        core='import { draw } from "./board.js";',
        main='import "./core.js";',
        site_replay=user,
        sprinkles=user,
    )
    assert files["site_replay"].read_text() == user
    assert files["sprinkles"].read_text() == 'import { draw } from "./main.js";'


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("export const cake = 2;", "core.js and main.js both export cake"),
        ("export default 2;", "main.js can't be joined.*export default"),
        ('import { cake as bun } from "./core.js";', "main.js can't be joined.*as bun"),
    ],
)
def test_what_cannot_be_joined_is_named(tmp_path, line, problem):
    with pytest.raises(ValueError, match=problem):
        join(tmp_path, core="export const cake = 1;", main=f'import "./core.js";\n{line}')


def test_runserver_serves_the_sources_of_a_clone_that_was_never_collected(tmp_path):
    ignore = shutil.ignore_patterns("collected")
    shutil.copytree(ROOT / "cupcakes_site", tmp_path / "cupcakes_site", ignore=ignore)
    shutil.copy(ROOT / "manage.py", tmp_path)
    for name in ("game", "static", "templates"):
        (tmp_path / name).symlink_to(ROOT / name)
    # Server adds `--port N`, which runserver takes as a plain argument.
    script = f'exec "{sys.executable}" manage.py runserver --noreload --nostatic "$2"'
    with (
        Server(command=["sh", "-c", script, "sh"], cwd=tmp_path) as server,
        Player(server.url) as player,
    ):
        paths = static_paths(player.open())
        assert {"/static/css/play/board.css", "/static/js/play/main.js"} <= paths
        assert {player.get(path).status for path in paths} == {200}
