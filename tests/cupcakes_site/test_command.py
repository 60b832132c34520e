import socket
import sys

import pytest

from cupcakes_site import __version__
from tests.support.command import only_line, run
from tests.support.server import COMMAND, free_port

MANAGE = (sys.executable, "manage.py")


def test_help_and_version_need_no_valid_settings():
    assert "CUPCAKES_URL" in run(*COMMAND, "--help", CUPCAKES_URL="?", PORT="?").stdout
    assert run(*COMMAND, "--version", CUPCAKES_URL="?").stdout == f"cupcakes {__version__}\n"


def test_it_prints_the_address_to_open(server):
    assert f"{server.url}/" in server.log


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in only_line(run(*COMMAND, PORT=port))


@pytest.mark.parametrize(
    ("name", "value", "others"),
    [
        ("PORT", "eighty", {}),
        ("CUPCAKES_URL", "example.com", {}),
        ("CUPCAKES_FRAME_ANCESTORS", "https://a.example,*", {}),
        ("CUPCAKES_DATA_DIR", "~no-such-user/data", {"CUPCAKES_SECRET_KEY": None}),
        ("CUPCAKES_DEBUG", "maybe", {}),
        ("CUPCAKES_LINKS", "Imprint=javascript:alert(1)", {}),
        ("CUPCAKES_SECRET_KEY_FILE", "LICENSE", {}),
        ("CUPCAKES_SECRET_KEY_FILE", "no-such-file", {"CUPCAKES_SECRET_KEY": None}),
        ("CUPCAKES_DATA_DIR", "LICENSE/data", {"CUPCAKES_SECRET_KEY": None}),
    ],
)
def test_a_senseless_setting_stops_the_start_with_one_line(name, value, others):
    assert name in only_line(run(*COMMAND, **{name: value}, **others))


@pytest.mark.parametrize(
    ("name", "value"),
    [("CUPCAKES_URL", '"https://example.com"'), ("CUPCAKES_DATA_DIR", "'/data' # the volume")],
)
def test_quotes_that_an_env_file_left_on_are_named(name, value):
    assert only_line(run(*COMMAND, **{name: value})).startswith(f"{name} is in quotes")


@pytest.mark.parametrize(("option", "value"), [("--workers", "0"), ("--port", "65536")])
def test_a_senseless_option_stops_the_start_with_one_line(option, value):
    assert option in only_line(run(*COMMAND, option, value))


def test_manage_py_names_a_senseless_setting_too():
    assert "CUPCAKES_URL" in only_line(run(*MANAGE, "check", CUPCAKES_URL="example.com"))


def test_an_https_address_passes_the_deployment_checks():
    arguments = ("check", "--deploy", "--fail-level", "WARNING")
    result = run(*MANAGE, *arguments, CUPCAKES_URL="https://example.com/games")
    assert result.returncode == 0, result.stderr


def test_the_health_probe_tells_up_from_down(server):
    probe = (sys.executable, "-m", "cupcakes_site.probe")
    assert run(*probe, PORT=server.port).returncode == 0
    assert "No answer" in only_line(run(*probe, PORT=free_port()))
