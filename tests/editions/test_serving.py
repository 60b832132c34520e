"""A host's edition, through the real command."""

import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from PIL import Image

from tests.support import ROOT
from tests.support.command import only_line, run
from tests.support.player import Player, static_paths
from tests.support.server import COMMAND, Server, clean_environment, free_port

REGISTRY = """
from game.editions import EDITIONS, FIRST
print(FIRST.key, *(f"{key}=/{edition.path}" for key, edition in EDITIONS.items()))
"""


def test_it_plays_under_a_sub_path_with_its_own_save_files_and_names(pets, tmp_path):
    (pets / "edition.toml").write_text('name = "<i>Кошки"\n[tiles]\n2 = "<i>猫"', "utf-8")
    port = free_port()
    env = {"CUPCAKES_URL": f"http://127.0.0.1:{port}/games"}
    with Server(env, tmp_path, port, workers=1) as server, Player(server.url) as guest:
        guest.go_to(f"{server.url}/games/pets")
        page = guest.get("/")
        guest.go_to(server.url)
        share = urlsplit(re.search(r'og:image" content="(.*?)"', page.text)[1]).path
        own = {path for path in static_paths(page) if "/pets/" in path}
        artwork = re.search(r'\.art-pets\{[^}]*url\("(/games/static/[^"]+)"', page.text)[1]
        files = [guest.get(path) for path in (*own, share, artwork)]
        others = [guest.get(f"/games/{path}/").text for path in ("bakery", "cupcakes")]
        guest.go_to(f"{server.url}/games/pets")
        guest.open()
        guest.step()
    assert {file.status for file in files} == {200}
    assert all("immutable" in file.headers["Cache-Control"] for file in files)
    assert "image/jpeg" in {file.headers.get_content_type() for file in files}
    for text in (page.text, *others):
        assert "&lt;i&gt;Кошки" in text
        assert not re.search("<i>(Кошки|猫)", text)
    assert "&lt;i&gt;猫" in page.text


def test_check_lists_every_problem_and_the_start_names_the_first(pets, tmp_path):
    (pets / "1 Ant.jpg").write_bytes(b"")
    (pets / "2 Bee.PNG").write_bytes(b"")
    (pets / "edition.toml").write_text('titel = "a"\ncolour = "b"')
    pets.with_name("classic").mkdir()
    line = only_line(run(*COMMAND, CUPCAKES_DATA_DIR=tmp_path))
    assert line.endswith("Rename the folder. `cupcakes --check` lists 5 more.")
    result = run(*COMMAND, "--check", CUPCAKES_DATA_DIR=tmp_path, CUPCAKES_URL="?", PORT="?")
    signs = ["PORT", "CUPCAKES_URL", "taken", "has 0 of", "titel", "no colour", "Ant", "Bee"]
    assert result.returncode == 1
    for sign, problem in zip(signs, result.stderr.splitlines(), strict=True):
        assert sign in problem


@pytest.mark.parametrize("name", ["Daily", "move", "tips", "game", "healthz", "static"])
def test_a_name_that_is_one_of_the_sites_addresses_stops_the_start(pets, tmp_path, name):
    pets.rename(pets.with_name(name))
    line = only_line(run(*COMMAND, CUPCAKES_DATA_DIR=tmp_path))
    assert line.startswith(f"The name {name.lower()!r} is taken")


def test_only_a_first_start_says_which_large_picture_it_is_drawing(pets, tmp_path):
    Image.new("RGB", (1600, 1200)).save(pets / "1 Ant.jpg")
    logs = [run(*COMMAND, "--check", CUPCAKES_DATA_DIR=tmp_path).stderr for _ in range(2)]
    assert logs == [f"Drawing {pets}/1 Ant.jpg (picture 1 of 11)\n", ""]


def test_check_says_what_it_found_on_any_terminal(pets, tmp_path):
    (pets / "3 Cat.webp").rename(pets / "3 猫.webp")
    result = run(*COMMAND, "--check", CUPCAKES_DATA_DIR=tmp_path, PYTHONIOENCODING="ascii")
    assert result.returncode == 0
    assert r"/pets/  Pets: Ant, Bee, \u732b, Dog," in result.stdout


def test_the_registry_needs_no_django_settings():
    env = clean_environment({"CUPCAKES_EDITIONS": "halloween,2048"})
    said = subprocess.check_output([sys.executable, "-c", REGISTRY], env=env, cwd=ROOT, text=True)
    assert said == "halloween halloween=/ 2048=/2048/\n"
