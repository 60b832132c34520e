"""Django's settings. All that a host can change comes from the environment."""

from cupcakes_site import address, collect, keys, logs
from game import environment, locale
from game.environment import ASSETS

_address = address.public_address()
PUBLIC_URL = _address.url
PUBLIC_ORIGIN = _address.origin
FRAME_ANCESTORS = address.frame_ancestors()
HOST_LINKS = address.host_links()

DEBUG = environment.switch("CUPCAKES_DEBUG")
SECRET_KEY = keys.current_key()
SECRET_KEY_FALLBACKS = keys.old_keys()

INSTALLED_APPS = [
    "game",
    "django_htmx",
    "django.contrib.messages",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]

MIDDLEWARE = [
    # First, so that it covers pictures too.
    "cupcakes_site.middleware.private_editions.private_editions",
    "cupcakes_site.middleware.public_address.public_address",
    # Before the rest, so that static files don't get the headers meant for pages.
    "cupcakes_site.middleware.static.StaticFilesMiddleware",
    "django.middleware.security.SecurityMiddleware",
    # X-Frame-Options can only forbid. The policy's frame-ancestors can also allow.
    *([] if FRAME_ANCESTORS else ["django.middleware.clickjacking.XFrameOptionsMiddleware"]),
    "cupcakes_site.middleware.content_policy.content_policy",
    "django.middleware.gzip.GZipMiddleware",
    "game.languages.in_players_language",
    "game.bakery.old_address.one_cookie_of_each",
    "game.bakery.second_cookie.under_either_name",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "cupcakes_site.middleware.wrong_key.wrong_key",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "game.errors.RefusalMiddleware",
    # Last, so that its page can use the session. The CSRF check reads the body later still.
    "cupcakes_site.middleware.body_limit.body_limit",
]

ROOT_URLCONF = "cupcakes_site.urls"
WSGI_APPLICATION = "cupcakes_site.wsgi.application"
LANGUAGES = [(code, code) for code in locale.on_offer()]
LANGUAGE_CODE = LANGUAGES[0][0]
LOCALE_PATHS = [locale.FOLDER]
FORMAT_MODULE_PATH = "game.formats"
TIME_ZONE = "UTC"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "game.context.site",
            ],
        },
    },
]

# The address

ALLOWED_HOSTS = [_address.host, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_ORIGIN] if PUBLIC_URL else []
FORCE_SCRIPT_NAME = _address.sub_path or None
SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60 if _address.is_secure else 0
# Over plain HTTP a browser ignores this header and logs an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _address.is_secure else None
SILENCED_SYSTEM_CHECKS = [
    "security.W002",  # X-Frame-Options: it is sent unless the host allows framing.
    "security.W005",  # HSTS for subdomains: they are not the game's to decide for.
    "security.W008",  # Redirecting to https: the proxy ends TLS, so only it can tell.
    "security.W021",  # HSTS preloading: it binds the whole domain, and is hard to undo.
]

# Cookies. All ports of a host share them, so ours have a prefix to avoid clashes.

SESSION_ENGINE = "game.saves.cookie"
SESSION_COOKIE_NAME = "cupcakes_save"
CSRF_COOKIE_NAME = "cupcakes_csrf"
LANGUAGE_COOKIE_NAME = "cupcakes_lang"
SESSION_COOKIE_AGE = CSRF_COOKIE_AGE = 400 * 24 * 60 * 60  # the longest that browsers allow
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = _address.sub_path or "/"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _address.is_secure
MESSAGE_STORAGE = "game.web.MessageCookie"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "game.web.csrf_failure"

# Request bodies

# The body_limit middleware refuses long bodies, with a limit for each route.
DATA_UPLOAD_MAX_MEMORY_SIZE = None
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.MemoryFileUploadHandler"]

# Static files: the collected ones if they are up to date, and otherwise the sources as they are.

STATIC_URL = f"{_address.sub_path}/static/"
STATICFILES_DIRS = [ASSETS / "static"]
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = DEBUG or not collect.is_current()
if not WHITENOISE_USE_FINDERS:
    STATIC_ROOT = collect.COLLECTED
    STORAGES = {"staticfiles": {"BACKEND": "cupcakes_site.collect.Storage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "like_gunicorn": {
            "format": "[%(asctime)s] [%(process)d] [%(levelname)s] %(message)s",
            "datefmt": "%Y-%m-%d %H:%M:%S %z",
        },
    },
    "filters": {
        "unplanned": {"()": "django.utils.log.CallbackFilter", "callback": logs.is_unplanned},
        "hourly": {"()": logs.HourlyWarning},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "like_gunicorn"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # Its warnings are a line for every 404, which on a public site buries the errors.
        "django.request": {"level": "WARNING" if DEBUG else "ERROR", "filters": ["unplanned"]},
        # It warns of a request from another origin, which repeats with every move.
        "game.web": {"filters": ["hourly"]},
        # A client's faults, such as too many fields, which the host can't fix.
        "django.security": {"level": "WARNING" if DEBUG else "CRITICAL"},
    },
}
