"""What search engines read: the sitemap and robots.txt."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from game import languages
from game.editions import EDITIONS, PRIVATE
from game.guides.views import GUIDES
from game.play.modes import CHALLENGE, MODES
from game.play.modes.addresses import fixed_address, page_address
from game.web import absolute

# These fetch one pasted link, to show its preview, and obey robots.txt as if they were crawling.
PREVIEWERS = ("Twitterbot", "facebookexternalhit", "LinkedInBot", "Slackbot", "Discordbot")


class Pages(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = x_default = True

    def items(self) -> list[str]:
        if PRIVATE:
            return []
        routes = [edition.route for edition in EDITIONS.values()]
        modes = [f"{key}:page" for key in MODES if key not in (*EDITIONS, CHALLENGE.key)]
        return [reverse(route) for route in (*routes, *modes, *GUIDES, "bakery", "display")]

    def location(self, item: str) -> str:
        return languages.active().address(item)

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(str(settings.PUBLIC_ORIGIN)).scheme or super().get_protocol(protocol)

    def get_domain(self, site: object = None) -> str:
        return urlsplit(str(settings.PUBLIC_ORIGIN)).netloc or str(site)


def _games() -> list[str]:
    """Anybody can read robots.txt, so a private site gives a pattern in place of their names."""
    home = reverse("home")
    return [home, f"{home}*/"] if PRIVATE else [home, *map(fixed_address, MODES.values())]


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Hints are expensive, and replay/ and share/ depend on the visitor's own save.
    own = [f"{game}{action}/" for game in _games() for action in ("hint", "replay", "share")]
    links = f"{reverse('home')}game/"
    lines = [
        *(f"User-agent: {name}" for name in PREVIEWERS),
        f"Disallow: {links}*/review/",
        "",
        "User-agent: *",
        *(
            f"Disallow: {path}"
            for path in (*own, links, page_address(CHALLENGE), reverse("download"))
        ),
        f"Sitemap: {absolute(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", "text/plain; charset=utf-8")
