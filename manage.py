#!/usr/bin/env python
"""Django's management commands. The production server is `python -m cupcakes_site`."""

import importlib
import os
import sys

from django.core.management import execute_from_command_line

from cupcakes_site.environment import SettingError

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cupcakes_site.settings")
    try:
        importlib.import_module("game.editions")  # runserver would load it in another thread
        execute_from_command_line()
    except SettingError as error:
        sys.exit(str(error))
