"""What a phone needs to put the game on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.editions import FIRST


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def manifest(request: HttpRequest) -> JsonResponse:
    home, (colour, _) = reverse(FIRST.route), FIRST.bar_colours
    icons = [
        {"src": static(file), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for file, size, purpose in FIRST.app_icons
    ]
    document = {
        "name": FIRST.title,
        "short_name": FIRST.title.replace("2048", "").strip() or FIRST.title,
        "description": FIRST.description,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }
    return JsonResponse(document, content_type="application/manifest+json")
