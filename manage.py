#!/usr/bin/env python
"""Django's management commands. The production server is `python -m cupcakes_site`."""

import os
import sys

from django.core.management import execute_from_command_line

from game.environment import SettingError

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cupcakes_site.settings")
    try:
        import game.editions  # noqa: F401 (runserver would load it in another thread)

        execute_from_command_line()
    except SettingError as error:
        sys.exit(str(error))
