from django.contrib.staticfiles import apps


class StaticFilesConfig(apps.StaticFilesConfig):
    """Leaves out the bundles of django-htmx that no page loads: they are slow to compress."""

    ignore_patterns = [
        *apps.StaticFilesConfig.ignore_patterns,
        "django_htmx/ext/*",
        "django_htmx/django-htmx.js",
        "django_htmx/htmax*",
        "django_htmx/htmx-2.js",
        "django_htmx/htmx-4*",
    ]
