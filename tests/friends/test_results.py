"""The table of results, from whatever a teacher pastes."""

import re
import textwrap
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import expect

from game.domain.opening import Opening
from game.friends.results import LARGEST_PASTE, MOST_LINKS, PASTES
from game.links.code import write_code
from game.links.word import opening_for
from tests.support.page import Page
from tests.support.player import Player
from tests.support.recordings import played
from tests.support.visitor import Visitor, page_text

ADDRESS = "/challenge/results/"
DEAL = opening_for("muffin")


def link(moves, by="", opening=DEAL, lost=0):
    recording = played(opening, moves)[0]
    code = write_code(recording.without_first(lost) if lost else recording)
    fields = {"word": "muffin", "by": by} if by else {}
    return f"https://school.example/game/{code}/?{urlencode(fields)}".removesuffix("?")


def score(moves):
    return played(DEAL, moves)[1][-1].score


def paste(*lines):
    return Visitor(ADDRESS).post(ADDRESS, htmx=False, text="\n".join(lines))


def ranking(response):
    rows = re.findall(
        r'data-place="(\d+)" data-score="(\d+)".*?<th.*?>(.*?)</th>', response.text, re.DOTALL
    )
    return [(int(place), re.sub("<.*?>", "", name), int(points)) for place, points, name in rows]


def test_a_nickname_counts_once_with_its_best_and_scores_come_from_the_moves():
    response = paste(
        f"[10:02] Mia: Score: 99999 {link(20, 'Mia')}",
        link(60, "mia "),
        link(40, "Zoë"),
        f"> {link(40, 'Zoë')}&utm_source=chat",
        link(40),
        link(30),
        link(25),
        link(60, "Al"),
        link(0),
    )
    assert ranking(response) == [
        (1, "mia", score(60)),
        (1, "Al", score(60)),
        (3, "Zoë", score(40)),
        (4, "No nickname", score(30)),
        (5, "No nickname", score(25)),
    ]
    assert ("Results · muffin" in page_text(response), "Not ranked" in response.text) == (
        True,
        False,
    )


@pytest.mark.parametrize(
    "arrive",
    [
        lambda text: f'"Mia","{text}",7',
        lambda text: f"Mia,{text},5b",
        lambda text: f"Mia;{text};5b",
        lambda text: f"Mia\t{text}\r\n",
        lambda text: f"Look: {text}!",
        lambda text: f"({text}).",
        lambda text: f"[{text}]({text})",
        lambda text: f"<{text}|my game>",
        lambda text: f'<a href="{text.replace("&", "&amp;")}">my game</a>',
        lambda text: text.replace("_", "\\_"),
        lambda text: text.replace("?", "?rival=12,8,5&"),
        lambda text: f"{text}&rival=12,8,5",
        lambda text: f"https://mail.example/?url={quote(text, safe='')}&data=05",
        lambda text: f"https://mail.example/url?q={quote(text, safe=':/')}&sa=D",
        lambda text: "\n> ".join(textwrap.wrap(text, 48, break_on_hyphens=False)) + "\nBye",
    ],
)
def test_a_link_is_found_however_it_arrives(arrive):
    response = paste(arrive(link(100, "Mia")))
    assert (ranking(response), "damaged" in page_text(response)) == (
        [(1, "Mia", score(100))],
        False,
    )


def test_other_deals_lost_moves_and_damaged_links_stand_apart():
    other, cut = Opening("halloween", 5), link(50, "Cut")
    response = paste(
        link(90, "Other", other),
        link(20, "Mia"),
        link(80, "Lost", lost=30),
        cut[:45],
        "See you",
        cut.replace("/game/10", "/game/11"),
    )
    assert ranking(response) == [(1, "Mia", score(20))]
    apart = "other tiles.*Other.*first moves lost.*Lost.*2 damaged links.*cut short.*Cut /game/11"
    assert re.search(apart, page_text(response))


def test_watch_opens_that_game_with_its_name():
    [watch] = [one for one in Page(paste(link(40, "Mia"))).values("href") if "/game/" in one]
    replay = Visitor(watch)
    assert (replay.score, "Mia" in replay.text) == (score(40), True)


def test_names_and_the_paste_stay_text_and_nothing_is_stored():
    text = f"</textarea><script>x</script> {link(20, '<b>&amp;</b>')}"
    response = paste(text)
    assert ranking(response)[0][1] == "&lt;b&gt;&amp;amp;&lt;/b&gt;"
    assert ("<script>x" in response.text, text in page_text(response)) == (False, True)
    assert set(response.cookies) <= {"cupcakes_csrf"}


@pytest.mark.parametrize("text", ["", "Mia 1200", "https://school.example/challenge/?word=muffin"])
def test_a_paste_with_no_link_says_what_to_paste(text):
    assert "Each player presses Share" in page_text(paste(text))


def test_300_links_are_ranked_and_one_more_is_refused_with_the_text_kept():
    links = [link(5, f"p{number}") for number in range(MOST_LINKS + 1)]
    assert len(ranking(paste(*links[:-1]))) == MOST_LINKS
    refusal = paste(*links)
    assert (refusal.status_code, "more than 300 links" in refusal.text) == (413, True)
    assert links[-1] in page_text(refusal)


def test_a_busy_server_keeps_the_text(monkeypatch):
    monkeypatch.setattr(PASTES, "_patience", 0)
    with PASTES.turn():
        refusal = paste(link(20, "Mia"))
    assert (refusal.status_code, link(20, "Mia") in page_text(refusal)) == (503, True)


def test_the_real_server_takes_512_kib_here_alone_and_logs_none_of_it(server):
    with Player(server.url) as player:
        player.open()
        log, text = server.log, f"{link(20, 'Mia')} ".ljust(LARGEST_PASTE, "/")
        assert 'data-place="1"' in player.post(ADDRESS, text=text).text
        for too_long in (f"{text}x", text * 2):
            refusal = player.post(ADDRESS, text=too_long)
            assert (refusal.status, "512 KiB" in refusal.text) == (413, True)
        assert (player.post("/move/", text=text).status, server.log) == (413, log)


def test_a_latecomer_is_added_to_the_box_without_javascript(scriptless):
    scriptless.open(ADDRESS)
    box = scriptless.page.get_by_role("textbox")
    for moves, name in ((20, "Mia"), (60, "Late")):
        box.fill(f"{box.input_value()}{name} {link(moves, name)}")
        scriptless.submit("Show the results")
    expect(scriptless.page.get_by_role("rowheader")).to_have_text(["Late", "Mia"])
    scriptless.page.go_back()
    expect(scriptless.page.get_by_role("rowheader")).to_have_text(["Mia"])


def test_a_wide_nickname_pushes_no_score_off_the_screen(tab):
    tab.open(ADDRESS)
    tab.page.get_by_role("textbox").fill(link(60, "W" * 20))
    tab.submit("Show the results")
    for screen in ((320, 568), (1024, 768)):
        tab.resize(*screen)
        expect(tab.page.get_by_role("link", name="Watch")).to_be_in_viewport(ratio=1)


def test_a_chats_shortened_quote_of_a_link_is_no_pupil_and_no_damaged_link():
    whole = link(60, "Alexandra")
    response = paste(f"{whole[:-6]}…", whole, f"{whole[:45]}...")
    assert ranking(response) == [(1, "Alexandra", score(60))]
    assert "damaged" not in page_text(response)
