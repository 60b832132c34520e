import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from cupcakes_site import collect
from tests.editions.folders import make_folder
from tests.support import ROOT
from tests.support.player import Player, static_paths
from tests.support.server import Server, read_only


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    target = tmp_path_factory.mktemp("site-packages")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
    command = [sys.executable, "-m", "pip", "install", "--quiet", *offline, "--target", target]
    subprocess.run([*command, ROOT], check=True)
    return target


def files_in(folder):
    found = (file.relative_to(folder) for file in folder.rglob("*") if file.is_file())
    return {file for file in found if "__pycache__" not in file.parts}


def test_the_wheel_has_the_whole_game_and_nothing_else(installed):
    assets = {
        "assets" / folder.relative_to(ROOT) / file
        for folder in (ROOT / "static", ROOT / "templates")
        for file in files_in(folder)
    }
    sources = {file for file in files_in(ROOT / "game") if file.suffix != ".po"}
    assert files_in(installed / "game") == sources | assets
    assert {path.name for path in installed.glob("*/") if path.suffix != ".dist-info"} == {
        "bin",
        "cupcakes_site",
        "game",
    }
    assert files_in(installed / "cupcakes_site/collected") == files_in(collect.COLLECTED)


def test_its_command_serves_every_page_from_anywhere_with_nowhere_to_write(installed, tmp_path):
    (make_folder(tmp_path / "editions/pets") / "edition.toml").write_text("public = true")
    env = {"PYTHONPATH": installed, "CUPCAKES_DATA_DIR": tmp_path}
    command = read_only(installed / "bin/cupcakes")
    with (
        Server(env, command=command, cwd=tmp_path, workers=1) as server,
        Player(server.url) as player,
    ):
        player.open()
        player.step()
        addresses = re.findall(r"<loc>(.*?)</loc>", player.get("/sitemap.xml").text)
        assert f"{server.url}/pets/" in addresses
        pages = [player.get(path) for path in {urlsplit(address).path for address in addresses}]
        assert {page.status for page in pages} == {200}
        files = [player.get(path) for path in set().union(*map(static_paths, pages))]
    assert {file.status for file in files} == {200}
    assert all("immutable" in file.headers["Cache-Control"] for file in files)
    assert any(file.headers["Content-Encoding"] for file in files)
    assert [path.name for path in tmp_path.iterdir()] == ["editions"]
