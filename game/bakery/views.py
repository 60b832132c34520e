"""My bakery: the player's progress, and downloading, restoring and erasing the save."""

import secrets
from http import HTTPStatus

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game import display
from game.bakery.contents import SaveContents, contents_of
from game.bakery.restore import choices, newcomers, restore
from game.bakery.save_file import LARGEST_FILE, SaveFileError, read_file, write_file
from game.forms import BadInputError, valid
from game.modes.daily import DailyForm
from game.presentation.bakery import bakery_context
from game.saves.budget import SaveFullError
from game.saves.middleware import EVERYWHERE
from game.saves.save import Save
from game.views.errors import refuse

# Says what has just been done, to the next page only.
DONE_COOKIE = "cupcakes_done"
# Salts the offer in a restore question, so that Erase can withdraw it.
QUESTION_COOKIE = "cupcakes_question"
MINUTE, DAY = 60, 24 * 60 * 60
NO_ROOM = "Your save has no room for these games. Remove those of editions no longer on offer."


@never_cache
@require_safe
def bakery(request: HttpRequest) -> HttpResponse:
    response = _bakery_page(request, done=request.COOKIES.get(DONE_COOKIE, ""))
    if DONE_COOKIE in request.COOKIES:
        _set_cookie(response, DONE_COOKIE, "", 0)
    return response


@never_cache
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    contents, is_damaged = _readable(request)
    if is_damaged:
        return _bakery_page(request, "A save that can't be read can't be downloaded.")
    disposition = content_disposition_header(as_attachment=True, filename=_file_name())
    headers = {"Content-Disposition": disposition}
    return HttpResponse(write_file(contents), "application/json", headers=headers)


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def restore_file(request: HttpRequest) -> HttpResponse:
    """First with the file, to ask. Then with the question's `offer`, to do it."""
    if request.method != "POST":
        return HttpResponseRedirect(reverse("bakery"))
    try:
        if "offer" in request.POST:
            return _accept(request, _offered(request))
        return _ask(request, _uploaded(request))
    except SaveFileError as error:
        return _bakery_page(request, f"{error} Nothing was changed.")


@never_cache
@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    key = request.POST.get("key", "")
    if key not in _readable(request)[0].leftovers:
        return _bakery_page(request, "Only an edition that is no longer on offer can be removed.")
    Save(request.session).remove(key)
    return _back_to_bakery("removed")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    if not request.POST.get("confirmed"):
        return render(request, "bakery/erase.html", {"file_name": _file_name()})
    request.session.flush()
    response = _back_to_bakery("erased")
    display.forget(response)
    _set_cookie(response, QUESTION_COOKIE, "", 0)
    setattr(response, EVERYWHERE, True)
    return response


def _bakery_page(request: HttpRequest, problem: str = "", done: str = "") -> HttpResponse:
    try:
        today = valid(DailyForm, request.GET)["today"]
    except BadInputError as error:
        return refuse(request, str(error))
    contents, is_damaged = _readable(request)
    context = bakery_context(contents, today) | {
        "is_damaged": is_damaged,
        "problem": problem,
        "done": done,
        "file_name": _file_name(),
    }
    status = HTTPStatus.BAD_REQUEST if problem else HTTPStatus.OK
    return render(request, "bakery/bakery.html", context, status=status)


def _readable(request: HttpRequest) -> tuple[SaveContents, bool]:
    """What can be read of the save, and whether anything can't. Works on a copy."""
    return Save(Save(request.session).parts).salvage(contents_of)


def _file_name() -> str:
    return f"2048-cupcakes-{timezone.now().date()}.json"


def _uploaded(request: HttpRequest) -> SaveContents:
    upload = request.FILES.get("file")
    if not upload:
        raise SaveFileError("Choose a save file first.")
    if (upload.size or 0) > LARGEST_FILE:
        raise SaveFileError("This file is too big to be a save.")
    return read_file(upload.read())


def _ask(request: HttpRequest, brought: SaveContents) -> HttpResponse:
    here, is_damaged = _readable(request)
    salt = request.COOKIES.get(QUESTION_COOKIE) or secrets.token_hex(8)
    context = {
        "choices": choices(here, brought),
        "newcomers": newcomers(here, brought),
        "passed_over": brought.passed_over,
        "is_damaged": is_damaged,
        # The server keeps nothing, so the checked file rides along in the question's form.
        "offer": signing.dumps(write_file(brought), salt=f"restore:{salt}", compress=True),
    }
    response = render(request, "bakery/restore.html", context)
    _set_cookie(response, QUESTION_COOKIE, salt, DAY)
    return response


def _offered(request: HttpRequest) -> SaveContents:
    salt = request.COOKIES.get(QUESTION_COOKIE, "")
    try:
        text = signing.loads(request.POST.get("offer", ""), salt=f"restore:{salt}")
    except signing.BadSignature:
        raise SaveFileError("This question is out of date. Choose the file again.") from None
    return read_file(text.encode())


def _accept(request: HttpRequest, brought: SaveContents) -> HttpResponse:
    save = Save(request.session)
    save.salvage(contents_of)
    try:
        restore(save, brought, request.POST.getlist("keep"))
    except SaveFullError:
        request.session = type(request.session)(request.COOKIES.get(settings.SESSION_COOKIE_NAME))
        raise SaveFileError(NO_ROOM) from None
    return _back_to_bakery("restored")


def _back_to_bakery(done: str) -> HttpResponse:
    response = HttpResponseRedirect(reverse("bakery"))
    _set_cookie(response, DONE_COOKIE, done, MINUTE)
    return response


def _set_cookie(response: HttpResponse, name: str, value: str, seconds: int) -> None:
    secure = settings.SESSION_COOKIE_SECURE
    response.set_cookie(
        name, value, seconds, path=reverse("bakery"), secure=secure, httponly=True, samesite="Lax"
    )
