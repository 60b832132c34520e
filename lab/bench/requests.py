"""What a request costs in process, through the whole middleware stack and with no network."""

import io
import random
import statistics
import time
from urllib.parse import urlencode

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpResponse
from django.urls import path

from cupcakes_site import urls
from game.coach import suggest
from game.coach.plan import PLAN
from game.domain.board import Direction, legal_directions
from game.domain.game import Status, deal, keep_going, play
from game.domain.opening import Opening
from game.editions import EDITIONS
from game.editions.built_in import PLAIN
from game.play import coaching
from game.saves.budget import fit
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from lab.bench import coach
from lab.bench.figure import Figure, cost_ratio
from tests.support.fullest import fullest_session, played_on, seasoned_session
from tests.support.saves import COOKIE, as_saved, record_of, session_holding, session_with, signed

TOKEN = "t" * 32
GAMES = 8
LONG = 4000


def rewrite_session(request):
    request.session["seed"] += 1
    return HttpResponse()


urlpatterns = [path("rewrite/", rewrite_session), *urls.urlpatterns]


def mid_games(edition, seed):
    """300 positions in a row from one well-played game, so that no board is timed twice."""
    game = deal(edition.rules, seed)
    for number in range(600):
        game = play(game, [suggest(game.board).direction]).game
        if number >= 300:
            yield game


def with_game(session, key, game):
    session = dict(session)
    Save(session).store_game(key, as_saved(game, key))
    if key in EDITIONS:
        Save(session).store_record(key, record_of(9, 1, 2048, {4: 30_000}))
    return session


def coached(session):
    """With the coach on for the last habit, so that every habit judges the move."""
    save = Save(dict(session))
    coaching.choose(save, PLAN[-1].id, 0)
    tally = save.training.new_tally()._replace(moves=300, chances=60, kept=55, grades="1")
    save.store_game("classic", save.game("classic")._replace(tally=tally))
    return save.parts


def beside_every_game(full, saved):
    session = dict(full)
    Save(session).store_game(saved.opening.edition, saved)
    fit(Save(session), saved.opening.edition)
    # It is at the cookie's limit, and may have lost its first few hundred moves.
    assert len(Save(session).game(saved.opening.edition).recording.letters) > 0.9 * LONG
    return session


def long_games(seed):
    """Positions in a row past move 4,000 of a game that the coach plays."""
    saved = SavedGame.deal(Opening(PLAIN.key, seed))
    while saved.game.moves < LONG + 300:
        if not (hint := suggest(saved.game.board)):
            yield from long_games(seed + 1)
            return
        saved = saved.after(play(saved.game, [hint.direction]))
        saved = saved.after(keep_going(saved.game))
        if saved.game.moves > LONG:
            yield saved


def long_rounds():
    chance, full = random.Random(0), fullest_session(random.Random(0))
    for seed, saved in enumerate(long_games(1)):
        new = played_on(SavedGame.deal(Opening(PLAIN.key, seed)), 5, chance)
        session, game = beside_every_game(full, saved), saved.game
        if game.status is Status.PLAYING:
            yield {
                "new": move_in(session_holding(new), new.game, chance),
                "long": move_in(session_holding(saved), game, chance),
                "full": move_in(session, game, chance),
                "undo": post("/2048/undo/", session, turn=game.turn),
            }


def move_in(session, game, chance):
    direction = chance.choice(legal_directions(game.board))
    return post("/2048/move/", session, turn=game.turn, moves=direction.value)


def ten_moves(game, chance):
    """Ten that each change the board, if the game lasts that long."""
    letters = ""
    while len(letters) < 10 and (legal := legal_directions(game.board)):
        letters += chance.choice(legal)
        game = play(game, [Direction(letters[-1])]).game
    return letters


def post(address, session, **fields):
    body = urlencode(fields).encode()
    return {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": address,
        "SERVER_NAME": "localhost",
        "SERVER_PORT": "80",
        "CONTENT_TYPE": "application/x-www-form-urlencoded",
        "CONTENT_LENGTH": str(len(body)),
        "HTTP_ACCEPT_ENCODING": "gzip",
        "HTTP_COOKIE": f"{COOKIE}={signed(session)}; {settings.CSRF_COOKIE_NAME}={TOKEN}",
        "HTTP_HX_REQUEST": "true",
        "HTTP_X_CSRFTOKEN": TOKEN,
        "wsgi.input": io.BytesIO(body),
        "wsgi.url_scheme": "http",
    }


def rounds(seeds):
    """For each position, one request of every kind."""
    chance = random.Random(0)
    for seed in seeds:
        for game in mid_games(PLAIN, seed):
            batch = ten_moves(game, chance)
            fresh = with_game(session_with(), "classic", game._replace(history=game.history[-1:]))
            seasoned = seasoned_session() | {"game:classic": fresh["game:classic"]}
            yield {
                "rewrite": post("/rewrite/", fresh, turn=game.turn),
                "move": post("/move/", fresh, turn=game.turn, moves=batch[0]),
                **{
                    depth: post("/move/", fresh, turn=game.turn, moves=batch[0], ahead=depth)
                    for depth in (2, 4)
                },
                "seasoned": post("/move/", seasoned, turn=game.turn, moves=batch[0]),
                "coached": post("/move/", coached(fresh), turn=game.turn, moves=batch[0]),
                "batch": post("/move/", fresh, turn=game.turn, moves=batch),
            }


def seconds_for(application, environ):
    start = time.perf_counter()
    response = application(environ, lambda *_: None)
    seconds = time.perf_counter() - start
    assert response.status_code == 200
    assert COOKIE in response.cookies
    return seconds


def application():
    settings.ROOT_URLCONF = __name__
    settings.WHITENOISE_AUTOREFRESH = False
    return WSGIHandler()


def median_costs(all_rounds=None):
    handler, chance = application(), random.Random(0)
    times = {}
    for requests in list(all_rounds or rounds(range(GAMES))):
        # In a new order each time, so that no kind always finds the caches warmed by another.
        for kind in chance.sample(list(requests), len(requests)):
            times.setdefault(kind, []).append(seconds_for(handler, requests[kind]))
    return {kind: statistics.median(seconds) for kind, seconds in times.items()}


def figures():
    cost = median_costs()
    move = cost["move"]
    yield cost_ratio(
        "One move", move, cost["rewrite"], "a POST that only rewrites the session", 3.5
    )
    for depth, most in ((2, 4.5), (4, 13)):
        yield cost_ratio(f"Looking {depth} ahead", cost[depth], cost["rewrite"], "that POST", most)
    yield cost_ratio("A move after 40 games and a win", cost["seasoned"], move, "one move", 1.3)
    yield cost_ratio("A coached move", cost["coached"], move, "one move", 1.3)
    size = len(signed(seasoned_session()))
    yield Figure("The cookie by then", f"{size} bytes", "", "at most 1,800", size <= 1800)
    late = median_costs(long_rounds())
    for what, kind, most in (
        ("A move in a 4,000-move game", "long", 1.5),
        ("The same, with every other place in use", "full", 1.5),
        ("An undo there", "undo", 3),
    ):
        yield cost_ratio(what, late[kind], late["new"], "a move in a new game", most)
    yield cost_ratio("A batch of 10 moves", cost["batch"], move, "one move", 1.5)
    slow_hint = statistics.quantiles(coach.hint_times(), n=100)[98]
    yield cost_ratio("A hint's 99th percentile", slow_hint, move, "one move", 25)
    added = coach.memory_added()
    yield Figure("The coach's memory in a worker", f"{added:.1f} MB", "", "at most 30", added <= 30)
