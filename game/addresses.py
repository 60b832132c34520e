"""The few links that must be absolute: canonical, sitemap and sharing."""

from django.conf import settings
from django.http import HttpRequest


def absolute(request: HttpRequest, path: str) -> str:
    origin: str = settings.PUBLIC_ORIGIN
    return origin + path if origin else request.build_absolute_uri(path)
