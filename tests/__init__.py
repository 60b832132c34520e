"""Sets Django up, for the tests and for the benchmarks that borrow their helpers."""

import os

import django
from django.conf import settings

from cupcakes_site import collect
from tests.support import TEST_KEY
from tests.support.browser import SETTING
from tests.support.server import NO_DATA


def _set_up_django():
    """With a fixed key, a cookie signed in a test opens on the real server too."""
    for name in [name for name in os.environ if name.startswith("CUPCAKES_") and name != SETTING]:
        del os.environ[name]
    os.environ["CUPCAKES_SECRET_KEY"] = TEST_KEY
    os.environ["CUPCAKES_DATA_DIR"] = NO_DATA
    os.environ["DJANGO_SETTINGS_MODULE"] = "cupcakes_site.settings"
    collect.refresh()
    django.setup()
    # Each test client builds the middleware anew; this spares it a scan of every static file.
    settings.WHITENOISE_AUTOREFRESH = True


_set_up_django()
