"""Two devices play, undo, download and restore in any order, beside a model of what they hold."""

import random
import re
from itertools import count
from typing import NamedTuple

import pytest

from tests.support.saves import session_with
from tests.support.visitor import Visitor

ADDRESSES = {"classic": "/", "halloween": "/halloween/"}
TICKS = count()


class Held(NamedTuple):
    deal: int
    board: str
    score: int = 0
    is_played: bool = False
    # Which result is this game's own: its deal and the board on which it first ended.
    ending: tuple | None = None


class Model(NamedTuple):
    games: dict
    bests: dict
    # By ending: when the game last ended, and with what score.
    results: dict

    def copy(self):
        return Model(*map(dict, self))


class Device:
    def __init__(self, chance, files):
        self.chance, self.files = chance, files
        self.visitor = Visitor(session=session_with() | {"seed": chance.randrange(1, 10**9)})
        self.model = Model({}, dict.fromkeys(ADDRESSES, 0), {})
        for key in ADDRESSES:
            self.new_game(key)

    def new_game(self, key):
        board = self.visitor.open(ADDRESSES[key]).act("new", size=3).board
        self.model.games[key] = Held(next(TICKS), board)

    def play(self, key, moves=4):
        visitor = self.visitor.open(ADDRESSES[key])
        if visitor.status == "over":
            self.new_game(key)
        turn = visitor.turn
        if visitor.move("".join(self.chance.choices("UDLR", k=moves))).turn > turn:
            self.note(key)

    def finish(self, key):
        self.play(key, 32)
        while self.visitor.status != "over":
            self.play(key, 32)

    def undo(self, key):
        if self.visitor.open(ADDRESSES[key]).undo:
            self.visitor.act("undo")
            self.note(key)

    def finish_again(self, key):
        self.undo(key)
        self.finish(key)

    def note(self, key):
        visitor, (games, bests, results) = self.visitor, self.model
        game = games[key]._replace(board=visitor.board, score=visitor.score, is_played=True)
        if visitor.status == "over":
            game = game._replace(ending=game.ending or (game.deal, game.board, game.score))
            results[game.ending] = (next(TICKS), game.score)
        games[key], bests[key] = game, max(bests[key], game.score)

    def download(self, _key):
        self.files.append((self.visitor.download(), self.model.copy()))

    def restore(self, _key):
        text, brought = self.chance.choice(self.files[-4:])
        question = self.visitor.upload(text)
        asked = re.findall(r'name="keep" value="(\w+)"', question.text)
        keep = [key for key in asked if self.chance.random() < 0.5]
        assert self.visitor.accept(question, keep=keep).status_code == 302
        games, bests, results = self.model
        for key, theirs in brought.games.items():
            ours, bests[key] = games[key], max(bests[key], brought.bests[key])
            is_same = ours[:3] == theirs[:3]
            assert (key in asked) == (ours.is_played and theirs.is_played and not is_same)
            if not ours.is_played or (key in asked and key not in keep):
                games[key] = theirs
            elif is_same:
                games[key] = ours._replace(ending=ours.ending or theirs.ending)
        for ending, result in brought.results.items():
            results[ending] = max(result, results.get(ending, result))
        self.check()

    def check(self):
        games, bests, results = self.model
        for key, address in ADDRESSES.items():
            shown = self.visitor.open(address)
            assert (shown.board, shown.best) == (games[key].board, bests[key])
        listed = re.findall(r'data-result="(\d+)"', self.visitor.open("/bakery/").response.text)
        newest_first = sorted(results.values(), reverse=True)
        assert listed == [str(score) for _, score in newest_first[:20]]


@pytest.mark.parametrize("seed", range(3))
def test_each_holds_the_games_it_chose_and_the_newest_results_once_each(seed):
    chance, files = random.Random(seed), []
    devices = [Device(chance, files), Device(chance, files)]
    devices[0].download(None)
    actions = ["play", "undo", "new_game", *["finish", "finish_again", "download", "restore"] * 2]
    for _ in range(120):
        getattr(chance.choice(devices), chance.choice(actions))(chance.choice(list(ADDRESSES)))
    for device in devices:
        device.check()
    assert max(len(device.model.results) for device in devices) > 20
