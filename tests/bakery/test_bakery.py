from tests.support.saves import ABOUT_TO_WIN, COOKIE, MID_GAME, session_with
from tests.support.visitor import Visitor


def shelf(visitor, name):
    return visitor.open("/bakery/").text.split(f"Play {name}")[1].split(" of 12")[0]


def test_a_first_look_shows_silhouettes_and_writes_no_save():
    visitor = Visitor("/bakery/")
    assert (visitor.response.text.count("not made yet"), visitor.cookie) == (48, None)


def test_a_shelf_shows_what_was_baked_and_counts_nothing_twice():
    session = session_with(ABOUT_TO_WIN, "halloween", started=False)
    del session["record:halloween"]
    visitor = Visitor("/halloween/", session).move("L").act("undo").move("L")
    visitor.act("new").act("new", size=3)
    halloween = shelf(visitor, "Halloween")
    assert "Games played1 Games won1 Biggest tileJack-o'-Lantern Cupcake 2048" in halloween
    assert "Best on 4×42048" in halloween
    assert "Halloween 11 of 12" in visitor.text
    assert "Games played0" in shelf(visitor, "Christmas")


def test_the_daily_bake_fills_the_classic_shelf_but_not_its_totals():
    visitor = Visitor("/daily/").move("LDRD" * 8)
    assert "Games played0" in shelf(visitor, "Classic")
    assert "Red Velvet" in shelf(visitor, "Classic")
    assert "Streak1 day" in visitor.text


def test_erasing_asks_first_and_then_leaves_nothing():
    visitor = Visitor(session=session_with(MID_GAME, score=100))
    visitor.post("/display/", htmx=False, scheme="dark")
    assert "Erase your data?" in visitor.open("/bakery/erase/").text
    assert COOKIE not in visitor.post("/bakery/erase/", htmx=False).cookies
    visitor.open(visitor.post("/bakery/erase/", htmx=False, confirmed="1").url)
    assert ("Your data is erased" in visitor.text, visitor.cookie) == (True, "")
    assert (visitor.open("/").score, visitor.best, visitor.scheme) == (0, 0, "system")
