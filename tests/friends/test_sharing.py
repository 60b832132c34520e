"""Share in a challenge: the best try, with its word and a nickname."""

import pytest
from playwright.sync_api import expect

from game.domain.chance import seed_from
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.links.code import write_code
from game.links.word import opening_for
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from tests.support.checkers import violations
from tests.support.page import Page
from tests.support.recordings import address_of, played
from tests.support.visitor import HTMX, Visitor

CAKE = "/challenge/?word=red+cake"
MOVES = "LDRU" * 6
SHEET = "() => { navigator.share = async ({text}) => { window.shared = text } }"


def link_of(visitor):
    return visitor.client.get("/challenge/share/", visitor.hidden, headers=HTMX).text.split()[-1]


def named(visitor, nickname):
    assert visitor.send("nickname", htmx=False, by=nickname).url.startswith("/challenge/share/")
    return visitor


def shared_by(link):
    """The lines of a replay's heading that name the player and the word."""
    text = Visitor(link).text
    return text[text.index("Skip to the content") : text.index("Beat this score")]


def test_it_sends_the_best_try_whichever_that_is():
    visitor = Visitor(CAKE).move(MOVES)
    best = visitor.board
    assert Visitor(link_of(visitor.act("new"))).board == best
    assert Visitor(link_of(visitor.move(MOVES[:5]))).board == best
    assert Visitor(link_of(visitor.move(MOVES).move(MOVES))).board == visitor.board != best
    assert "Share your best try" in visitor.open("/challenge/share/").text


@pytest.mark.parametrize("nickname", ["Mia K.", "<b>Al</b> & _Bo_", "ليلى", '50%25;"x",'])
def test_the_replay_shows_the_nickname_as_text_and_the_word(nickname):
    link = link_of(named(Visitor(CAKE).move(MOVES), nickname))
    for arrived in (link, f"{link}).", link.replace("&", "&amp;"), link.replace("/?", "?")):
        page = Page(Visitor().client.get(arrived, follow=True))
        assert "Word: red cake" in page.text
        assert nickname.replace("%25", "%") in page.text
        assert link in page.text


def test_a_word_of_another_deal_is_not_shown():
    link = address_of(played(opening_for("cake"), 9)[0])
    assert "Word: cake" in shared_by(f"{link}?word=cake.")
    assert "Word:" not in shared_by(f"{link}?word=pie")


def test_the_device_remembers_a_nickname_until_it_is_emptied_or_erased():
    visitor = named(Visitor(CAKE).move(MOVES), " Mia ")
    assert "by=Mia&" in link_of(visitor.open("/challenge/?word=pie").move())
    assert "Mia" not in visitor.download() + visitor.client.get("/share/").text
    assert "by=" not in link_of(named(visitor, ""))
    named(visitor, "Mia").post("/bakery/erase/", False, confirmed="1")
    assert "by=" not in link_of(visitor.open(CAKE).move())
    assert "cupcakes_nickname" in visitor.open("/about/").text


def test_beat_this_score_keeps_the_word_but_not_the_nickname():
    replay = Visitor(link_of(named(Visitor(CAKE).move(MOVES), "Mia")))
    [beat] = [link for link in Page(replay.response).values("href") if "?game=" in link]
    answer = shared_by(link_of(replay.open(beat).move(MOVES)))
    assert ("Word: red cake" in answer, "Mia" in answer) == (True, False)


def test_a_game_from_a_link_learns_its_word_and_goes_on():
    deal = write_code(Recording(opening_for("red cake")))
    visitor = Visitor(f"/challenge/?game={deal}").move(MOVES)
    board = visitor.board
    assert (visitor.open(CAKE).board, "A move replaces" in visitor.text) == (board, False)
    assert link_of(visitor).endswith("?word=red%20cake")


def test_a_saved_challenge_keeps_its_deal_and_word_though_the_spelling_has_moved():
    word, session = "let\u2019s bake", {}
    saved = SavedGame.deal(Opening("", seed_from(f"word:{word}")))._replace(word=word)
    Save(session).store_game("challenge", saved)
    visitor = Visitor("/challenge/", session=session).move(MOVES).act("new")
    assert visitor.board == str(saved.game.board)
    assert f"Your word: {word}" in visitor.text
    # Whoever typed it now would get other tiles.
    assert "word=" not in link_of(visitor)


def test_share_is_in_view_and_hands_the_sheet_the_latest_moves_and_nickname(tab, proxy):
    tab.open(CAKE)
    tab.play("LDRU")
    expect(tab.button("Share")).to_be_in_viewport(ratio=1)
    held = proxy.hold()
    tab.press("LD")
    screen = tab.screen
    with tab.page.expect_navigation():
        tab.button("Share").click()
        held.release()
    tab.page.evaluate(SHEET)
    tab.page.get_by_label("nickname").fill("<i>Mia")
    tab.button("Share").click()
    tab.until("window.shared?.includes('· <i>Mia')")
    assert Visitor(tab.page.evaluate("shared").split()[-1]).board == screen
    assert violations(tab) == []
    # Safari opens its sheet only straight after a tap, so a known nickname needs no request.
    tab.page.reload()
    tab.page.evaluate(SHEET)
    tab.page.evaluate("() => { window.XMLHttpRequest = null }")
    tab.button("Share").click()
    tab.until("window.shared?.includes('· <i>Mia')")


def test_the_endings_share_asks_for_a_nickname_too(tab):
    tab.open(CAKE)
    while tab.state["status"] != "over":
        tab.play("LDRU" * 8)
    tab.finish_animations()
    tab.message.get_by_role("link", name="Share").click()
    expect(tab.page.get_by_label("nickname")).to_be_in_viewport()


def test_a_second_pupil_on_one_laptop_can_send_a_lower_try():
    visitor = Visitor(CAKE).move(MOVES).act("new").move(MOVES[:9])
    board, page = visitor.board, Page(visitor.client.get("/challenge/share/", visitor.hidden))
    [this_try] = [link for link in page.values("href") if "best=0" in link]
    form = Page(visitor.client.get(this_try)).find("input", type="hidden")
    fields = {field["name"]: field["value"] for field in form} | {"by": "Bob"}
    text = visitor.client.post("/challenge/nickname/", fields, headers=HTMX, follow=True).text
    assert (Visitor(text.split()[-1]).board, "by=Bob" in text) == (board, True)


def test_a_words_best_try_is_still_sent_after_tries_at_another_word():
    visitor = Visitor(CAKE).move(MOVES)
    best = visitor.board
    visitor.open("/challenge/?word=pie")
    for _ in range(5):
        visitor.move(MOVES[:12]).act("new")
    assert Visitor(link_of(visitor.open(CAKE).move(MOVES[:6]))).board == best


def test_the_text_to_copy_follows_the_nickname_as_it_is_typed(tab):
    tab.open(CAKE)
    tab.play("LDRU")
    tab.submit("Share")
    tab.page.evaluate(SHEET)
    tab.page.get_by_label("nickname").fill("Ana")
    tab.let_pass(1)
    expect(tab.page.locator("pre")).to_contain_text("by=Ana")
    assert tab.page.evaluate("window.shared") is None
