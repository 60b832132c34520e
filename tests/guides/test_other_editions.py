"""The guides of a host who offers other editions than ours."""

import re
from contextlib import contextmanager
from html import unescape

import pytest
from django.utils.html import strip_tags
from PIL import Image

from tests.support.player import Player
from tests.support.server import Server

PAGES = ("/how-to-play/", "/tips/", "/cupcakes/", "/about/", "/practice/")


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    data = tmp_path_factory.mktemp("data")
    pets = data / "editions/pets"
    pets.mkdir(parents=True)
    (pets / "edition.toml").write_text('noun = "pet"')
    for place in range(12):
        Image.new("RGB", (64, 64), (20 * place, 0, 0)).save(pets / f"{place} Rex{'x' * place}.png")
    return data


@contextmanager
def hosting(data, editions):
    env = {"CUPCAKES_EDITIONS": editions}
    with Server(env, data_dir=data, workers=1) as server, Player(server.url) as player:
        yield player


@pytest.fixture(scope="module")
def host(data):
    with hosting(data, "pets,halloween") as player:
        yield player


def words(reply):
    return " ".join(unescape(strip_tags(re.search(r"(?s)<main.*</main>", reply.text)[0])).split())


@pytest.mark.parametrize("path", PAGES)
def test_a_guide_names_and_links_to_no_edition_that_is_off(host, path):
    reply = host.get(path)
    assert reply.status == 200
    assert not re.findall(r"(?:href=./|edition=|art-)(?:classic|christmas|2048)\b", reply.text)
    assert not re.findall(r"Vanilla|Classic|Christmas|Plain 2048", words(reply))


@pytest.mark.parametrize(("editions", "list_name"), [("pets", "Pets"), ("2048", "All tiles")])
def test_a_site_with_no_cupcakes_neither_bakes_nor_puts_its_noun_in_a_sentence(
    data, editions, list_name
):
    with hosting(data, editions) as host:
        replies = {path: host.get(path) for path in ("/", *PAGES)}
    for path, reply in replies.items():
        [description] = re.findall(r'name="description" content="(.*)"', reply.text)
        # The names of cookies may say "cupcakes".
        said = re.sub(r"cupcakes[_:]", "", f"{words(reply)} {description}")
        assert not re.findall(r"(?i:cupcake|\bbak[ei])|\bpets?\b|\bPet\b|\bthe Rex", said), path
    assert f"<h1>{list_name}</h1>" in replies["/cupcakes/"].text


def test_the_hosts_edition_leads_the_list_with_its_twelfth_picture(host):
    listed = words(host.get("/cupcakes/"))
    assert f"Rex{'x' * 11} 4096 = 212 2 to the power of 12 2048 × Rex Halloween" in listed
    assert "Gold Cupcake 4096 = 212 2 to the power of 12 2048 × Candy Corn" in listed


def test_a_practice_link_opens_in_the_first_edition_when_its_own_is_off(host):
    for edition in ("", "&edition=christmas"):
        page = host.get(f"/practice/?board=2,0,0/0,0,0/0,0,2{edition}").text
        assert 'name="edition" value="pets"' in page
