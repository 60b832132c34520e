"""My bakery: the collection, and downloading, restoring and erasing the save."""

from datetime import timedelta
from http import HTTPStatus

from django.core import signing
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from game import display
from game.bakery.contents import SaveContents, contents_of, restore
from game.bakery.save_file import LARGEST_FILE, SaveFileError, read_file, write_file
from game.presentation.bakery import replacements, shelves
from game.saves.save import Save

OFFER_SALT = "game.bakery.restore"
WESTERNMOST = timedelta(hours=12)


@never_cache
@require_safe
def bakery(request: HttpRequest) -> HttpResponse:
    return _bakery_page(request)


@never_cache
@require_safe
def download(request: HttpRequest) -> HttpResponse:
    contents, is_damaged = _readable(request)
    if is_damaged:
        return _bakery_page(request, "A save that can't be read can't be downloaded.")
    name = f"2048-cupcakes-{timezone.now().date()}.json"
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return HttpResponse(write_file(contents), "application/json", headers=headers)


@never_cache
@require_POST
def restore_file(request: HttpRequest) -> HttpResponse:
    """First with the file, to ask. Then with the question's `offer`, to do it."""
    try:
        if "offer" in request.POST:
            return _accept(request, _offered(request.POST.get("offer", "")))
        return _ask(request, _uploaded(request))
    except SaveFileError as error:
        return _bakery_page(request, f"{error} Nothing was changed.")


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def erase(request: HttpRequest) -> HttpResponse:
    if not request.POST.get("confirmed"):
        return render(request, "bakery/erase.html")
    request.session.flush()
    response = _back_to_bakery("erased")
    display.forget(response)
    return response


def _bakery_page(request: HttpRequest, problem: str = "") -> HttpResponse:
    contents, is_damaged = _readable(request)
    context = {
        "title": "My bakery · 2048 Cupcakes",
        "description": "The cupcakes you have baked, your best scores, and a save to take along.",
        "canonical": reverse("bakery"),
        "shelves": shelves(contents),
        "diary": contents.diary,
        # The player's date isn't known here, so a streak stands while it is alive anywhere.
        "streak": contents.diary.streak_on((timezone.now() - WESTERNMOST).date()),
        "is_damaged": is_damaged,
        "problem": problem,
        "done": request.GET.get("done"),
        "largest_file": LARGEST_FILE,
    }
    status = HTTPStatus.BAD_REQUEST if problem else HTTPStatus.OK
    return render(request, "bakery/bakery.html", context, status=status)


def _readable(request: HttpRequest) -> tuple[SaveContents, bool]:
    """What can be read of the save, and whether anything can't. Works on a copy."""
    copy = Save(dict(request.session.items()))
    return copy.salvage(contents_of)


def _uploaded(request: HttpRequest) -> SaveContents:
    upload = request.FILES.get("file")
    if not upload:
        raise SaveFileError("Choose a save file first.")
    if (upload.size or 0) > LARGEST_FILE:
        raise SaveFileError(f"This file is too big: a save is at most {LARGEST_FILE // 1024} KB.")
    return read_file(upload.read())


def _offered(offer: str) -> SaveContents:
    try:
        return read_file(signing.loads(offer, salt=OFFER_SALT).encode())
    except signing.BadSignature:
        raise SaveFileError("This offer to restore is damaged. Choose the file again.") from None


def _ask(request: HttpRequest, brought: SaveContents) -> HttpResponse:
    here, is_damaged = _readable(request)
    context = {
        "replacements": replacements(here, brought),
        "is_damaged": is_damaged,
        # The server keeps nothing, so the checked file rides along in the question's form.
        "offer": signing.dumps(write_file(brought), salt=OFFER_SALT, compress=True),
    }
    return render(request, "bakery/restore.html", context)


def _accept(request: HttpRequest, brought: SaveContents) -> HttpResponse:
    save = Save(request.session)
    save.salvage(contents_of)
    restore(save, brought)
    return _back_to_bakery("restored")


def _back_to_bakery(done: str) -> HttpResponse:
    return HttpResponseRedirect(f"{reverse('bakery')}?done={done}")
