import base64
import hashlib
import re
import sys

import pytest

from tests.support import TEST_KEY
from tests.support.player import Player, static_paths
from tests.support.server import Server

FAILING_COMMAND = """
from cupcakes_site import command
import django.views.decorators.http as http
http.require_safe = lambda view: lambda request, **parts: (
    1 / 0 if "fail" in request.GET else view(request, **parts)
)
command.main()
"""


@pytest.fixture
def player(server):
    with Player(server.url) as player:
        yield player


@pytest.mark.parametrize("path", ["/", "/no-such-page/"])
def test_pages_carry_the_security_headers(player, path):
    page = player.get(path)
    headers = page.headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    for tag in ("script", "style"):
        texts = re.findall(f"<{tag}>(.*?)</{tag}>", page.text, re.DOTALL)
        digests = [base64.b64encode(hashlib.sha256(text.encode()).digest()) for text in texts]
        allowed = {"'self'", *(f"'sha256-{digest.decode()}'" for digest in digests)}
        assert set(policy.pop(f"{tag}-src").split()) == allowed
    assert policy["default-src"] == policy["frame-ancestors"] == policy["base-uri"] == "'none'"
    assert policy.pop("img-src") == "'self' blob:"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["X-Frame-Options"] == "DENY"
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["Content-Encoding"] == "gzip"


def test_with_no_settings_any_host_name_works_over_plain_http(player):
    reply = player.get("/", {"Host": "kitchen.lan:8000"})
    assert reply.status == 200
    assert "Strict-Transport-Security" not in reply.headers
    assert {cookie.name for cookie in player.cookies} == {"cupcakes_save", "cupcakes_csrf"}
    for cookie in reply.headers.get_all("Set-Cookie"):
        assert "HttpOnly" in cookie
        assert "SameSite=Lax" in cookie
        assert "Secure" not in cookie


def test_no_header_sets_the_scheme_or_the_sub_path(player):
    reply = player.get("/", {"X-Forwarded-Proto": "https", "SCRIPT_NAME": "/other"})
    assert f'rel="canonical" href="{player.url}/"' in reply.text


def test_health_is_empty_and_sets_no_cookie(player):
    reply = player.get("/healthz")
    assert (reply.status, reply.body, reply.headers["Set-Cookie"]) == (200, b"", None)


@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_static_files_are_compressed_cached_for_good_and_lean(player, encoding):
    htmx = next(path for path in static_paths(player.open()) if "htmx" in path)
    headers = player.get(htmx, {"Accept-Encoding": encoding}).headers
    assert headers["Content-Encoding"] == encoding
    assert "immutable" in headers["Cache-Control"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert len(headers.as_bytes()) < 260


def test_other_sites_cookies_on_the_same_host_do_no_harm(player):
    assert player.get("/", {"Cookie": f"neighbour={'n' * 12_000}"}).status == 200


def test_an_error_is_logged_with_its_traceback_and_no_secret():
    command = (sys.executable, "-c", FAILING_COMMAND)
    with Server(command=command, workers=1) as server, Player(server.url) as player:
        player.open()
        reply = player.get("/healthz?fail=1")
    assert reply.status == 500
    assert "2048 Cupcakes" in reply.text
    assert "Traceback" not in reply.text
    assert server.log.count("Traceback") == 1
    assert "ZeroDivisionError" in server.log
    for secret in [TEST_KEY, *(cookie.value for cookie in player.cookies)]:
        assert secret not in server.log
