"""The `cupcakes` command: serves the game."""

import argparse
import errno
import io
import os
import socket
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.management import call_command

from cupcakes_site import __version__, address, collect, keys
from game import environment, locale
from game.environment import SettingError

if TYPE_CHECKING:
    from game.editions import Edition

SETTINGS_HELP = """\
settings, as environment variables:
  CUPCAKES_URL              the public address; needed behind a proxy
  CUPCAKES_SECRET_KEY       signs the saves (default: made once and kept)
  CUPCAKES_SECRET_KEY_FILE  a file that holds that key instead
  CUPCAKES_OLD_SECRET_KEYS  earlier keys whose saves still open, comma-separated
  CUPCAKES_DATA_DIR         where the key is kept (default: your data folder)
  CUPCAKES_EDITIONS_DIR     holds your own editions (default: editions in the data folder)
  CUPCAKES_EDITIONS         the editions on offer, in order, comma-separated (default: all)
  CUPCAKES_FRAME_ANCESTORS  sites that may show the game in a frame, comma-separated
  CUPCAKES_LANGUAGES        the languages on offer, comma-separated (default: all, English first)
  CUPCAKES_LINKS            your own links for the footer: Label=address, comma-separated
  CUPCAKES_DEBUG            1 for development only
"""
# gunicorn reads these, but here --workers and CUPCAKES_URL decide.
IGNORED_VARIABLES = ("WEB_CONCURRENCY", "SCRIPT_NAME", "FORWARDED_ALLOW_IPS")
EVERY_ADDRESS = ("0.0.0.0", "::")


def main() -> None:
    options = _parser().parse_args()
    if sys.platform == "win32":
        sys.exit("gunicorn doesn't run on Windows. Use Docker or WSL.")
    try:
        if options.check:
            _check(lambda: _port(options.port), lambda: _workers(options.workers))
            _list_editions()
        else:
            _serve(options.host, _port(options.port), _workers(options.workers))
    except SettingError as error:
        sys.exit("\n".join(error.problems) if options.check else str(error))


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="cupcakes",
        description="Serve 2048 Cupcakes.",
        epilog=SETTINGS_HELP,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        help="the address to listen on; 0.0.0.0 opens it to the network (default: %(default)s)",
    )
    parser.add_argument("--port", help="the port to listen on (default: PORT, or 8000)")
    parser.add_argument("--workers", default="2", help="how many processes (default: %(default)s)")
    parser.add_argument(
        "--check", action="store_true", help="check settings and editions, and exit"
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _check(*options: Callable[[], object]) -> None:
    """Raises a SettingError with every reason not to start."""
    steps: list[Callable[[], object]] = [
        *options,
        address.public_address,
        address.frame_ancestors,
        address.host_links,
        locale.on_offer,
        lambda: environment.switch("CUPCAKES_DEBUG"),
        keys.current_key,
        _editions,
    ]
    environment.gather(lambda step: step(), steps)
    _application()
    call_command("check", stdout=io.StringIO())


def _editions() -> "list[Edition]":
    from game.editions import EDITIONS  # noqa: PLC0415 (importing may raise a SettingError)

    return list(EDITIONS.values())


def _application() -> WSGIHandler:
    from cupcakes_site.wsgi import application  # noqa: PLC0415 (may raise a SettingError)

    return application


def _list_editions() -> None:
    # As on stderr, a letter that the terminal lacks is escaped instead of raising an error.
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    for edition in _editions():
        tiles = ", ".join(tile.name for tile in edition.ladder)
        print(f"{settings.PUBLIC_URL}/{edition.path}  {edition.name}: {tiles}")
    _say_if_private()
    print("The settings and editions are in order.")


def _say_if_private() -> None:
    from game.editions import PRIVATE  # noqa: PLC0415 (importing may raise a SettingError)

    if names := ", ".join(edition.key for edition in PRIVATE):
        print(
            "Search engines are asked to list none of this site, since it offers a private edition "
            f"({names}). To have it listed, put `public = true` in the edition.toml of each.",
            flush=True,
        )


def _serve(host: str, port: int, workers: int) -> None:
    for name in IGNORED_VARIABLES:
        os.environ.pop(name, None)
    from cupcakes_site.server import serve  # noqa: PLC0415 (gunicorn fails to import on Windows)

    listener = _bind(host, port)
    collect.refresh()
    _check()
    _say_if_private()
    serve(_application(), listener, workers, _ready_message(*listener.getsockname()[:2]))


def _workers(option: str) -> int:
    return _number("--workers", option, range(1, 257))


def _port(option: str | None) -> int:
    name, typed = ("PORT", environment.text("PORT")) if option is None else ("--port", option)
    return _number(name, typed or "8000", range(65536))


def _number(name: str, typed: str, allowed: range) -> int:
    if not typed.isdecimal() or int(typed) not in allowed:
        raise SettingError(
            f"{name} must be a number from {allowed[0]} to {allowed[-1]}, not {typed!r}."
        )
    return int(typed)


def _bind(host: str, port: int) -> socket.socket:
    """Done here because gunicorn retries a busy port for five seconds, with a page of errors."""
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host.strip("[]"), port))
    except (OSError, TypeError) as error:  # TypeError is for a name that can't be encoded
        listener.close()
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Choose another with --port or PORT."
        else:
            message = f"Can't listen on --host {host!r}, --port {port}: {error}."
        raise SettingError(message) from error
    return listener


def _ready_message(host: str, port: int) -> str:
    name = f"[{host}]" if ":" in host else host
    if settings.PUBLIC_URL:
        return f"2048 Cupcakes is at {settings.PUBLIC_URL}/ (listening on {name}:{port})"
    if host in EVERY_ADDRESS:
        return f"2048 Cupcakes is at http://localhost:{port}/ and open to the network"
    return f"2048 Cupcakes is at http://{name}:{port}/"
