"""Saves made to order, signed with the test key so that the real server opens them too."""

from django.conf import settings
from django.core import signing

from game.domain.game import Game
from game.domain.notation import parse_board
from game.domain.opening import Opening
from game.domain.records import Record
from game.domain.totals import Count, Totals
from game.editions import EDITIONS
from game.saves.cookie import SALT
from game.saves.save import VERSION, Save
from game.saves.saved_game import SavedGame

COOKIE = settings.SESSION_COOKIE_NAME

MID_GAME = "0,0,2,0/0,4,8,2/4,16,32,8/256,128,64,16"
# In each of these, Left is the move that does it, whatever tile comes next.
ABOUT_TO_WIN = "1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,2"
ABOUT_TO_LOSE = "0,8,16,32/64,128,256,512/8,16,32,64/128,256,512,1024"
ABOUT_TO_WIN_AND_LOSE = "1024,1024,16,32/64,128,256,512/8,16,32,64/128,256,512,8"


def game_at(position, edition="classic", **fields):
    board = parse_board(position)
    rules = EDITIONS[edition].rules.resized(board.size)
    return Game(rules, seed=1, board=board, started=True)._replace(**fields)


def as_saved(game, edition="classic", **opening):
    return SavedGame.of(Opening(edition, game.seed, game.rules.size, **opening), game)


def session_with(position=None, edition="classic", best=0, **fields):
    """A session's contents, with one edition's game at this position."""
    session = {"v": VERSION, "seed": 7}
    if position:
        game = game_at(position, edition, **fields)
        save = Save(session)
        save.store_game(edition, as_saved(game, edition))
        best_by_size = {game.rules.size: max(best, game.score)}
        save.store_record(edition, record_of(1, 0, game.board.top_tile, best_by_size))
    return session


def session_holding(saved):
    session = session_with()
    Save(session).store_game(saved.opening.edition, saved)
    return session


def signed(session, key=None):
    return signing.dumps(session, key=key, salt=SALT, compress=True)


def opened(cookie):
    return signing.loads(cookie, salt=SALT)


def record_of(played, won=0, top_tile=0, best_by_size=None):
    return Record(Totals(Count(played=played, won=won)), top_tile, best_by_size or {})


def past_games(visitor):
    return Save(opened(visitor.cookie)).past_games


def scores(visitor):
    return [past.result.score for past in past_games(visitor)]
