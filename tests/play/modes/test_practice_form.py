from urllib.parse import urlencode

import pytest
from django.conf import settings
from django.utils import translation

from game.editions import EDITIONS
from game.words import translated
from tests.support.page import Page
from tests.support.visitor import Visitor

POSITION = "2,0,0/0,4,0/0,0,0"


def read(client, text, **fields):
    response = client.get("/practice/read/", {"board": text, **fields})
    page = Page(response)
    return page.values("data-squares")[0] or page.text


@pytest.mark.parametrize(
    "link",
    [
        f"https://example.org/practice/?board={POSITION}&edition=halloween&fresh=1",
        f"Look! example.org/practice/?edition=Halloween&amp;board={POSITION} Can you win?",
        f"/practice/?{urlencode({'board': POSITION, 'edition': 'halloween'})}\r\n",
    ],
)
def test_a_pasted_link_opens_in_its_own_edition(link):
    visitor = Visitor(f"/practice/?{urlencode({'board': link, 'edition': 'classic'})}")
    assert (visitor.board, visitor.edition) == (POSITION, "halloween")


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("key", EDITIONS)
def test_every_name_is_read_in_the_players_language_and_in_english(client, key, language):
    with translation.override(language):
        editions = EDITIONS[key], translated(EDITIONS[key])
    for edition in editions:
        names = " ".join(tile.name for tile in edition.ladder[:11])
        squares = read(client, f"{names} 0 0 0 0 0", edition=key, lang=language)
        assert squares == "2,4,8,16/32,64,128,256/512,1024,2048,0/0,0,0,0"


def test_names_from_another_edition_play_too():
    visitor = Visitor(f"/practice/?{urlencode({'board': 'vanilla . . / . Ghost . / . . .'})}")
    assert (visitor.board, visitor.edition) == (POSITION, "classic")


def test_the_reading_takes_an_empty_board_keeps_text_as_text_and_sets_no_cookie(client):
    assert read(client, ". . .\n. . .\n. . .") == "0,0,0/0,0,0/0,0,0"
    assert read(client, "2 0 0\n0 <b> 0\n0 0 0").startswith("“<b>” is no tile")
    assert "at most 1000 characters" in read(client, "2 " * 501)
    assert not client.cookies


@pytest.mark.parametrize("change", ["", "7", "0,6,2", "-1,0,2", "0,0,3", "0,0", "a,b,c"])
def test_a_change_that_the_grid_does_not_offer_is_refused(client, change):
    response = client.get("/practice/read/", {"board": POSITION, "part": 1, "change": change})
    assert response.status_code == 400
    assert "change must be a size" in response.text
