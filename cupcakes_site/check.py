"""`cupcakes --check`: every reason not to start, or else what would be served."""

import importlib
import io
from collections.abc import Callable

from django.core.management import call_command

from cupcakes_site import address, environment, keys


def check(*options: Callable[[], object]) -> str:
    """Raises a SettingError with all the problems. `options` read the command's own."""
    steps: list[Callable[[], object]] = [
        *options,
        address.public_address,
        address.frame_ancestors,
        lambda: environment.switch("CUPCAKES_DEBUG"),
        keys.current_key,
        lambda: importlib.import_module("game.editions"),
    ]
    environment.gather(lambda step: step(), steps)
    importlib.import_module("cupcakes_site.wsgi")
    call_command("check", stdout=io.StringIO())
    home = address.public_address().url
    editions = importlib.import_module("game.editions").EDITIONS.values()
    lines = [
        f"{home}/{edition.path}  {edition.name}: {', '.join(tile.name for tile in edition.ladder)}"
        for edition in editions
    ]
    return "\n".join([*lines, "The settings and editions are in order."])
