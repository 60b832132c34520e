"""Collects the static files: minified, joined, fingerprinted and compressed.

A wheel is built with them. In a clone `make run` and the tests collect them after each change.
"""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import rcssmin
import rjsmin
from django import setup
from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from game.environment import ASSETS, IS_CLONE

PACKAGE = Path(__file__).resolve().parent
COLLECTED: Path = PACKAGE / "collected"
STAMP = "sources.sha256"
MAIN, OUTBOX = "js/play/main.js", "js/play/outbox.js"
# No page loads these bundles of django-htmx, and they are slow to compress.
UNUSED = [f"django_htmx/{name}*" for name in ("ext/", "django-", "htmax", "htmx-2.js", "htmx-4")]

CSS_IMPORT = re.compile(r'@import url\("([\w./-]+\.css)"\);')
EMPTY_PROPERTY = re.compile(r"(--[\w-]+:)(?=[;}])")
SVG_COMMENT_OR_INDENT = re.compile(r"<!--.*?-->|^\s+", re.DOTALL | re.MULTILINE)
IMPORT = re.compile(r'^import (?:([^;"]+) from )?"(\.[^"]+)";', re.MULTILINE)
LATE_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
EXPORT = re.compile(
    r"^export (const|let|class|(?:async )?function) (\w+|\[[\w\s,]+\])", re.MULTILINE
)
UNSUPPORTED = re.compile(
    r"^(export\b.*|import (?!\* as|\{|\").*|import \{[^}]* as .*)", re.MULTILINE
)


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True
    scripts_hash = ""

    def stored_name(self, name: str) -> Any:
        """The files of a host's editions already have a fingerprint in their path."""
        return name if name.startswith("own/") else super().stored_name(name)

    def file_hash(self, name: str | None, content: Any = None) -> Any:
        """Our scripts share one fingerprint, since they import each other in circles."""
        return self.scripts_hash if _is_our_script(name or "") else super().file_hash(name, content)

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        scripts = [Path(self.path(name)) for name in sorted(paths) if _is_our_script(name)]
        if MAIN in paths:
            join_scripts(Path(self.path(MAIN)), Path(self.path(OUTBOX)), scripts)
        for file in (Path(self.path(name)) for name in paths if ".min." not in name):
            if file.suffix in (".css", ".js", ".svg"):
                file.write_bytes(_minified(file).encode())
        self.scripts_hash = hashlib.sha256(b"".join(map(Path.read_bytes, scripts))).hexdigest()[:12]
        return super().post_process({name: (self, name) for name in paths}, **options)


def _is_our_script(name: str) -> bool:
    return name.endswith(".js") and ".min." not in name


def _minified(file: Path) -> str:
    text = file.read_text("utf-8")
    if file.suffix == ".js":
        return str(rjsmin.jsmin(text))
    if file.suffix == ".svg":
        return SVG_COMMENT_OR_INDENT.sub("", text)
    # rcssmin drops the space in `--dark: ;`, and older browsers ignore the property without it.
    text = EMPTY_PROPERTY.sub(r"\1 ", rcssmin.cssmin(text))
    # Imports are inlined, since each would cost a request. Every stylesheet lies one folder deep,
    # so a relative url() still points at the same file.
    return CSS_IMPORT.sub(lambda found: _minified(file.parent / found[1]), text)


def join_scripts(main: Path, core: Path, scripts: list[Path]) -> None:
    """Makes each module that `main` needs a function in `main`, since each would cost a request.

    Their exports share one scope, and the other `scripts` now import them from `main`.
    A script in another folder may run on another page, so it keeps its own copy of any module
    that works without `core`.
    """
    modules = _in_order(main, [])
    tied = [module for module in modules if core in _in_order(module, [])]
    joined = _joined(main, modules)
    for script in set(scripts) - set(modules):
        _redirect(script, modules if script.parent == main.parent else tied, main)
    main.write_text(joined, "utf-8")


def _in_order(module: Path, importers: list[Path]) -> list[Path]:
    """The module after all that it imports, as a browser would run them."""
    if module in importers:
        return []
    imported = [_target(module, path) for _, path in IMPORT.findall(module.read_text("utf-8"))]
    before = [one for other in imported for one in _in_order(other, [*importers, module])]
    return list(dict.fromkeys([*before, module]))


def _joined(main: Path, modules: list[Path]) -> str:
    exporters: dict[str, Path] = {}
    namespaces: set[str] = set()
    parts = []
    for module in modules:
        text = module.read_text("utf-8")
        namespaces |= {names for names, _ in IMPORT.findall(text) if names.startswith("*")}
        for name in _exported(text):
            if exporters.setdefault(name, module) != module:
                raise ValueError(f"{exporters[name].name} and {module.name} both export {name}.")
        parts.append(_as_function(module, text, main))
    # The file imports itself, so that `outbox.reply` is still the latest value.
    imports = [f'import {names} from "./{main.name}";' for names in sorted(namespaces)]
    return "\n".join([*imports, *parts])


def _as_function(module: Path, text: str, main: Path) -> str:
    # An exported `let` is declared outside, where the other modules see it change.
    variables = [name for kind, name in EXPORT.findall(text) if kind == "let"]
    constants = ", ".join(name for name in _exported(text) if name not in variables)
    text = EXPORT.sub(lambda found: found[2] if found[1] == "let" else found.expand(r"\1 \2"), text)
    if found := UNSUPPORTED.search(text):
        raise ValueError(f"{module.name} can't be joined. Use plain named exports: {found[0]}")
    text = LATE_IMPORT.sub(
        lambda found: f'import("{_path(main, _target(module, found[1]))}")', IMPORT.sub("", text)
    )
    declarations = "".join(f"export let {name};\n" for name in variables)
    function = f"(() => {{\n{text}\nreturn {{ {constants} }};\n}})()"
    return f"{declarations}export const {{ {constants} }} = {function};"


def _exported(text: str) -> list[str]:
    return [name for _, names in EXPORT.findall(text) for name in re.findall(r"\w+", names)]


def _redirect(script: Path, modules: list[Path], main: Path) -> None:
    def redirected(found: re.Match[str]) -> str:
        path = found.groups()[-1]
        is_joined = _target(script, path) in modules
        return found[0].replace(path, _path(script, main)) if is_joined else found[0]

    script.write_text(IMPORT.sub(redirected, script.read_text("utf-8")), "utf-8")


def _target(importer: Path, path: str) -> Path:
    return Path(os.path.normpath(importer.parent / path))


def _path(importer: Path, module: Path) -> str:
    return "./" + Path(os.path.relpath(module, importer.parent)).as_posix()


def is_current() -> bool:
    stamp = COLLECTED / STAMP
    return not IS_CLONE or (stamp.is_file() and stamp.read_text() == _digest())


def refresh() -> None:
    """A clone that can't be written to serves its sources as they are."""
    with Path(__file__).open() as lock_file:
        locks.lock(lock_file, locks.LOCK_EX)
        if not is_current() and os.access(PACKAGE, os.W_OK):
            subprocess.run([sys.executable, "-m", __name__, COLLECTED], cwd=ASSETS, check=True)


def _digest() -> str:
    files = [Path(__file__), ASSETS / "requirements.txt", *sorted((ASSETS / "static").rglob("*"))]
    parts = (bytes(file) + file.read_bytes() for file in files if file.is_file())
    return hashlib.sha256(b"".join(parts)).hexdigest()


def collect(folder: Path) -> None:
    """Configures its own settings, which need no key. Call it in a separate process."""
    digest = _digest()
    settings.configure(
        INSTALLED_APPS=["django_htmx", "django.contrib.staticfiles"],
        STATIC_URL="/static/",
        STATIC_ROOT=folder,
        STATICFILES_DIRS=[ASSETS / "static"],
        STORAGES={"staticfiles": {"BACKEND": "cupcakes_site.collect.Storage"}},
        WHITENOISE_KEEP_ONLY_HASHED_FILES=True,
    )
    setup()
    call_command("collectstatic", clear=True, ignore=UNUSED, interactive=False, verbosity=0)
    (folder / STAMP).write_text(digest)


if __name__ == "__main__":
    collect(Path(sys.argv[1]))
