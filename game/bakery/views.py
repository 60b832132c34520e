"""My bakery: the player's progress, and downloading, restoring and erasing the save."""

import secrets
from collections.abc import Collection
from datetime import date
from http import HTTPStatus

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game import preferences
from game.bakery.contents import SaveContents, contents_of
from game.bakery.old_address import EVERYWHERE
from game.bakery.progress import progress_context
from game.bakery.restore import choices, newcomers, restore
from game.bakery.save_file import LARGEST_FILE, SaveFileError, read_file, write_file
from game.play.modes.daily import DailyForm
from game.saves.budget import SaveFullError
from game.saves.cookie_names import save_cookies
from game.saves.save import Save
from game.web import RefusalError, checked, set_cookie

# Salts the offer in a restore question, so that Erase can withdraw it.
QUESTION_COOKIE = "cupcakes_question"
DAY = 24 * 60 * 60
# Stands among a question's stakes for a save that can't be read.
DAMAGE = "damage"


@never_cache
@require_safe
def bakery(request: HttpRequest) -> HttpResponse:
    # What has just been done: "restored", "erased" or "removed".
    done = [str(message) for message in messages.get_messages(request)]
    context = _bakery_context(request) | {"done": done[-1] if done else ""}
    response = render(request, "bakery/bakery.html", context)
    response["Cupcakes-Reply"] = "bakery"
    return response


@never_cache
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    contents, is_damaged = _readable(request)
    if is_damaged:
        raise _refusal(request, _("A save that can't be read can't be downloaded."))
    name = f"2048-cupcakes-{_today(request)}.json"
    disposition = content_disposition_header(as_attachment=True, filename=name)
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
            return _accept(request, *_offered(request))
        return _ask(request, _uploaded(request))
    except SaveFileError as error:
        raise _file_refusal(request, str(error)) from None


def upload_too_large(request: HttpRequest) -> RefusalError:
    """For the middleware that refuses a long body unread."""
    return _file_refusal(request, _too_big(), HTTPStatus.REQUEST_ENTITY_TOO_LARGE)


@never_cache
@require_POST
def remove(request: HttpRequest) -> HttpResponse:
    key = request.POST.get("key", "")
    if key not in _readable(request)[0].leftovers:
        raise _refusal(request, _("Only an edition that is no longer on offer can be removed."))
    Save(request.session).remove(key)
    return _back_to_bakery(request, "removed")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    if not request.POST.get("confirmed"):
        return render(
            request, "bakery/erase.html", {"has_unverified": save_cookies(request).unverified}
        )
    request.session.flush()
    response = _back_to_bakery(request, "erased")
    preferences.forget(response)
    set_cookie(response, QUESTION_COOKIE, "", 0, reverse("bakery"))
    setattr(response, EVERYWHERE, True)
    return response


def _bakery_context(request: HttpRequest) -> dict[str, object]:
    contents, is_damaged = _readable(request)
    return progress_context(contents, _today(request)) | {"is_damaged": is_damaged}


def _today(request: HttpRequest) -> date:
    today: date = checked(DailyForm(request.GET))["today"]
    return today


def _refusal(request: HttpRequest, problem: str, status: int = 400) -> RefusalError:
    """Shown in the bakery itself, where the player can try again."""
    context = _bakery_context(request)
    return RefusalError(problem, status, page="bakery/bakery.html", context=context)


def _file_refusal(request: HttpRequest, cause: str, status: int = 400) -> RefusalError:
    unchanged = _("Nothing was changed.")
    return _refusal(request, f"{cause} {unchanged}", status)


def _readable(request: HttpRequest) -> tuple[SaveContents, bool]:
    """What can be read of the save, and whether anything can't. Works on a copy."""
    return Save(Save(request.session).parts).salvage(contents_of)


def _too_big() -> str:
    problem = _("This file is too big to be a save, which is well under %(size)s KiB.")
    return problem % {"size": LARGEST_FILE // 1024}


def _uploaded(request: HttpRequest) -> SaveContents:
    upload = request.FILES.get("file")
    if not upload:
        raise SaveFileError(_("Choose a save file first."))
    if (upload.size or 0) > LARGEST_FILE:
        raise SaveFileError(_too_big())
    return read_file(upload.read())


def _ask(request: HttpRequest, brought: SaveContents, *, is_again: bool = False) -> HttpResponse:
    here, is_damaged = _readable(request)
    salt = request.COOKIES.get(QUESTION_COOKIE) or secrets.token_hex(8)
    # The server keeps nothing, so the checked file rides along in the question's form.
    offer = [write_file(brought), sorted(_stakes(request, brought))]
    context = {
        "choices": choices(here, brought),
        "newcomers": newcomers(here, brought),
        "passed_over": brought.passed_over,
        "replaces_damage": is_damaged and not save_cookies(request).keeps_unverified,
        "is_again": is_again,
        "offer": signing.dumps(offer, salt=f"offer:{salt}", compress=True),
    }
    response = render(request, "bakery/restore.html", context)
    set_cookie(response, QUESTION_COOKIE, salt, DAY, reverse("bakery"))
    return response


def _stakes(request: HttpRequest, brought: SaveContents, keep: Collection[str] = ()) -> set[str]:
    """All that a restore would replace."""
    here, is_damaged = _readable(request)
    stakes = {choice.stake for choice in choices(here, brought) if choice.mode.key not in keep}
    return stakes | {DAMAGE} if is_damaged else stakes


def _offered(request: HttpRequest) -> tuple[SaveContents, set[str]]:
    """The file, and the stakes that the question showed."""
    salt = request.COOKIES.get(QUESTION_COOKIE, "")
    try:
        text, stakes = signing.loads(request.POST.get("offer", ""), salt=f"offer:{salt}")
    except signing.BadSignature:
        raise SaveFileError(_("This question is out of date. Choose the file again.")) from None
    return read_file(text.encode()), set(stakes)


def _accept(request: HttpRequest, brought: SaveContents, shown: set[str]) -> HttpResponse:
    keep = request.POST.getlist("keep")
    if _stakes(request, brought, keep) - shown:
        return _ask(request, brought, is_again=True)
    # On a copy, since a refusal's page shows the save as it was.
    save = Save(Save(request.session).parts)
    save.salvage(contents_of)
    try:
        restore(save, brought, keep)
    except SaveFullError as error:
        raise SaveFileError(str(error)) from None
    request.session.clear()
    request.session.update(save.parts)
    return _back_to_bakery(request, "restored")


def _back_to_bakery(request: HttpRequest, done: str) -> HttpResponse:
    messages.success(request, done)
    return HttpResponseRedirect(reverse("bakery"))
