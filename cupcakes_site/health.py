from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

HEALTH_PATH = "/healthz"


@require_safe
def health(request: HttpRequest) -> HttpResponse:
    return HttpResponse(content_type="text/plain")
