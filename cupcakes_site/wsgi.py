import os
import re
from typing import Any

import django
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http.request import split_domain_port, validate_host
from django.urls import get_resolver

os.environ["DJANGO_SETTINGS_MODULE"] = "cupcakes_site.settings"

OTHER_PARAMETERS = re.compile(r'(;\s*boundary=(?:"[^"]*"|[^;]*))|;[^;]*', re.IGNORECASE)


class Request(WSGIRequest):
    def __init__(self, environ: dict[str, Any]) -> None:
        # Every form is UTF-8. Django would decode with any codec that `charset` names, even hex.
        environ["CONTENT_TYPE"] = OTHER_PARAMETERS.sub(r"\1", environ.get("CONTENT_TYPE", ""))
        super().__init__(environ)

    def get_host(self) -> str:
        """Django refuses an underscore, which browsers, home routers and Docker all allow."""
        host: str = self.META.get("HTTP_HOST", "")
        if "_" in host and split_domain_port(host.replace("_", "-"))[0]:
            name = host.lower().partition(":")[0].removesuffix(".")
            if validate_host(name, settings.ALLOWED_HOSTS):
                return host
        return super().get_host()


class Application(WSGIHandler):
    request_class = Request


django.setup(set_prefix=False)
application = Application()
# Builds the URLs now, so that a clash of addresses stops the start under any server.
get_resolver().check()
