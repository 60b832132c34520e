"""What search engines read: the sitemap and robots.txt."""

from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_safe

from game import languages
from game.editions import EDITIONS, FIRST, PRIVATE
from game.guides.views import GUIDES
from game.play.modes import CHALLENGE, MODES
from game.play.modes.addresses import fixed_address, page_address
from game.web import absolute

# These fetch one pasted link, to show its preview, and obey robots.txt as if they were crawling.
PREVIEWERS = ("Twitterbot", "facebookexternalhit", "LinkedInBot", "Slackbot", "Discordbot")
# These show every edition on offer. The other pages show their own, or else the first.
OF_ALL_EDITIONS = ("how-to-play", "cupcakes", "bakery", "practice:page")


class Pages(Sitemap):  # type: ignore[type-arg]
    i18n = alternates = x_default = True

    def items(self) -> list[str]:
        """The pages that show no private edition."""
        routes = [edition.route for edition in EDITIONS.values() if edition.is_public]
        if FIRST.is_public:
            modes = [key for key in MODES if key not in (*EDITIONS, CHALLENGE.key)]
            routes += [*(f"{key}:page" for key in modes), *GUIDES, "bakery", "display"]
        return [reverse(route) for route in routes if not (PRIVATE and route in OF_ALL_EDITIONS)]

    def location(self, item: str) -> str:
        return item + languages.active().query

    def get_protocol(self, protocol: str | None = None) -> str:
        return urlsplit(str(settings.PUBLIC_ORIGIN)).scheme or super().get_protocol(protocol)

    def get_domain(self, site: object = None) -> str:
        return urlsplit(str(settings.PUBLIC_ORIGIN)).netloc or str(site)


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    # Hints are expensive, and replay/ and share/ depend on the visitor's own save.
    games = dict.fromkeys(
        at for mode in MODES.values() for at in (page_address(mode), fixed_address(mode))
    )
    own = [f"{game}{action}/" for game in games for action in ("hint", "replay", "share")]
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
