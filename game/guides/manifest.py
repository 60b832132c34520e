"""What a phone needs to put an edition on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.editions import EDITIONS, FIRST, Edition
from game.editions.built_in import CLASSIC
from game.words import translated


@require_safe
@cache_control(max_age=60 * 60)
def manifest(request: HttpRequest) -> JsonResponse:
    edition = translated(EDITIONS.get(request.GET.get("edition", ""), FIRST))
    colour, _ = edition.bar_colours
    icons = [
        {"src": static(file), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for file, size, purpose in edition.app_icons
    ]
    document = {
        "name": edition.title,
        "short_name": _short_name(edition),
        "description": edition.description,
        "start_url": reverse(edition.route),
        "scope": reverse("home"),
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }
    return JsonResponse(document, content_type="application/manifest+json")


def _short_name(edition: Edition) -> str:
    """A home screen has room for about twelve letters. "Classic" alone would say nothing."""
    return edition.title.replace("2048", "").strip() if edition.key == CLASSIC.key else edition.name
