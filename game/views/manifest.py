"""What a phone needs to put the game on its home screen."""

from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.editions import CLASSIC

ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))


@require_safe
@cache_control(public=True, max_age=7 * 24 * 60 * 60)
def manifest(request: HttpRequest) -> JsonResponse:
    home, (colour, _) = reverse(CLASSIC.route), CLASSIC.bar_colours
    icons = [
        {
            "src": static(f"icons/{name}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in ICONS
    ]
    document = {
        "name": CLASSIC.title,
        "short_name": "Cupcakes",
        "description": CLASSIC.description,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "background_color": colour,
        "theme_color": colour,
        "icons": icons,
    }
    return JsonResponse(document, content_type="application/manifest+json")
