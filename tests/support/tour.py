"""The site as one player meets it: each page, and what moves, files and mistakes bring up."""

from urllib.parse import urldefrag, urljoin

from game.domain.opening import Opening
from game.editions import EDITIONS
from game.links.code import write_code
from tests.play.coached import IN_CORNER, LAST_MOVE, WELL_KEPT, coached
from tests.replay.tricky_games import SLIPS_ONE_MOVE_IN_20
from tests.support.page import Page
from tests.support.recordings import address_of, played
from tests.support.saves import (
    ABOUT_TO_LOSE,
    ABOUT_TO_WIN,
    ABOUT_TO_WIN_AND_LOSE,
    MID_GAME,
    session_with,
)
from tests.support.visitor import HTMX, Visitor

LOST, _ = played(Opening("classic", 1))
SMALL, _ = played(Opening("2048", 1, 3))
GOLDEN = "4096,4096,0,0/8192,0,0,0/0,0,0,0/0,0,0,2"
MISTAKES = (
    "/nothing/",
    "/game/1234/",
    f"{address_of(LOST)[:-9]}/",
    f"{address_of(LOST)}?at=99999",
    f"/challenge/?game={write_code(LOST)[:9]}",
    f"/challenge/?word={'7' * 99}",
    "/practice/?board=2,2/3",
    "/practice/?board=3,0,0/0,0,0/0,0,0",
    "/practice/?board=0,0,0/0,0,0/0,0,0",
    "/practice/?board=2,4,2/4,2,4/2,4,2",
    "/practice/read/?board=2,2,2/2",
    "/move/",
)


def tour(language):
    """Yields a name and a response for each stop."""

    def arrive(address="/", **save):
        visitor = Visitor("/about/", **(save or {"session": session_with()}))
        visitor.client.cookies["cupcakes_lang"] = language
        return visitor.open(address)

    yield from _links(arrive().client)
    yield from _play(arrive)
    yield from _coach(arrive)
    yield from _friends(arrive)
    yield from _bakery(arrive)
    for address in MISTAKES:
        yield address, arrive().client.get(address, follow=True)


def _links(client):
    starts = ["/", address_of(LOST), address_of(SMALL), "/challenge/?word=7"]
    starts.append("/challenge/invite/?word=7")
    found = set(waiting := [*starts, f"/challenge/?game={write_code(LOST)}"])
    while waiting:
        address = waiting.pop(0)
        response = client.get(address, follow=True)
        if response["Content-Type"].startswith("text/html"):
            yield address, response
            links = [link["href"] for link in Page(response).find("a")]
            targets = [urldefrag(urljoin(address, link)).url for link in links]
            # A replay links its every move, and the word that is offered is a random one.
            new = [to for to in targets if to not in found and "at=" not in address]
            new = [to for to in new if "/invite/" not in to]
            waiting += dict.fromkeys(new)
            found.update(new)


def _play(arrive):
    for key in EDITIONS:
        for position in (MID_GAME, ABOUT_TO_WIN, ABOUT_TO_LOSE, ABOUT_TO_WIN_AND_LOSE, GOLDEN):
            player = arrive(f"/{key}/", session=session_with(position, key, score=100))
            yield f"{key} hint at {position}", player.hint().response
            yield f"{key} move at {position}", player.move("L").response
            yield f"{key} undo at {position}", player.act("undo").response
    yield "stale", player.act("move", moves="L", turn=0).response
    yield "new game", player.act("new", size=3).response
    yield "damaged", arrive(cookie="damaged").response
    for address in ("/daily/", "/challenge/?word=7", f"/challenge/?game={write_code(LOST)}"):
        player = arrive(address)
        while player.status != "over":
            player.move("LDRU" * 8)
        yield f"{address} over", player.response
        yield f"{address} shared", player.client.get(f"{player.address}share/", follow=True)
        yield f"{address} again", player.act("new").response
    yield "bakery", player.open("/bakery/").response
    yield "no cookies", player.client.post("/move/", headers=HTMX)


def _coach(arrive):
    player = arrive(session=coached(IN_CORNER))
    yield "coach's note", player.move("R").response
    yield "better move", player.act("undo").response
    yield "coach's question", player.submit("coach/start", habit="row").response
    player = arrive(session=coached(LAST_MOVE, tally=WELL_KEPT._replace(last_time=50)))
    yield "rosette", player.move("L").response
    yield "rosettes", player.open("/bakery/").response
    yield "slips", player.client.get(SLIPS_ONE_MOVE_IN_20)


def _friends(arrive):
    player = arrive("/challenge/?word=7").move("LDRU")
    link = player.client.get("/challenge/share/", headers=HTMX).text.split()[-1]
    for text in ("7", f"{link} {link[:-12]} {address_of(SMALL)}"):
        yield f"results of {text[:1]}", player.post("/challenge/results/", False, text=text)


def _bakery(arrive):
    player = arrive()
    while player.status != "over":
        player.move("LDRU" * 8)
    yield "played bakery", player.open("/bakery/").response
    file, other = player.download(), arrive(session=session_with(MID_GAME, score=100))
    yield "question", (question := other.upload(file))
    yield "restored", other.open(other.accept(question).url).response
    for content in ("", "[]", "7" * 70_000, file[:-9], file.replace('"score"', '"0"')):
        yield f"file {content[:9]}", other.upload(content)
