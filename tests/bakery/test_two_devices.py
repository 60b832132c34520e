"""Two devices play, undo, download and restore in any order, beside a model of what they hold."""

import random
import re
from itertools import count
from typing import NamedTuple

import pytest

from tests.support.saves import session_with
from tests.support.visitor import Visitor

ADDRESSES = {"classic": "/", "halloween": "/halloween/", "daily": "/daily/"}
WORDS = ("muffin", "sprinkle")
TICKS = count()
BAR = re.compile(r'data-edition="(\w+)" data-result="(\d+)".*?"unseen">\s*(\w+)', re.DOTALL)


class Held(NamedTuple):
    deal: object
    board: str
    score: int = 0
    # Names the game from its first move on.
    begun: int | None = None
    # Which result is this game's own: the game and the board on which it first ended.
    ending: tuple | None = None


class Model(NamedTuple):
    games: dict
    bests: dict
    # By ending: when the game last ended, its score and its mode.
    results: dict
    # The mode of every game that was begun.
    begun: dict

    def copy(self):
        return Model(*map(dict, self))


class Device:
    def __init__(self, chance, files):
        self.chance, self.files = chance, files
        self.visitor = Visitor(session=session_with() | {"seed": chance.randrange(1, 10**9)})
        self.model = Model({}, dict.fromkeys(ADDRESSES, 0), {}, {})
        for key in ADDRESSES:
            self.new_game(key)

    def new_game(self, key):
        board = self.visitor.open(ADDRESSES[key]).act("new", size=3).board
        self.model.games[key] = Held(key if key == "daily" else next(TICKS), board)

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
        visitor, (games, bests, results, begun) = self.visitor, self.model
        game = games[key]._replace(board=visitor.board, score=visitor.score)
        game = game._replace(begun=game.begun or next(TICKS))
        begun[game.begun] = key
        if visitor.status == "over":
            game = game._replace(ending=game.ending or (game.begun, game.board, game.score))
            results[game.ending] = (next(TICKS), game.score, key)
        games[key], bests[key] = game, max(bests[key], game.score)

    def download(self, _key):
        self.files.append((self.visitor.download(), self.model.copy()))

    def restore(self, _key):
        text, brought = self.chance.choice(self.files[-4:])
        question = self.visitor.upload(text)
        asked = re.findall(r'name="keep" value="(\w+)"', question.text)
        keep = [key for key in asked if self.chance.random() < 0.5]
        assert self.visitor.accept(question, keep=keep).status_code == 302
        games, bests, results, begun = self.model
        for key, theirs in brought.games.items():
            ours, bests[key] = games[key], max(bests[key], brought.bests[key])
            is_same = ours[:3] == theirs[:3]
            assert (key in asked) == bool(ours.begun and theirs.begun and not is_same)
            if not ours.begun or (key in asked and key not in keep):
                games[key] = theirs
            elif is_same:
                games[key] = ours._replace(ending=ours.ending or theirs.ending)
        for ending, result in brought.results.items():
            results[ending] = max(result, results.get(ending, result))
        begun |= brought.begun
        self.check()

    def check(self):
        games, bests, results, begun = self.model
        for key, address in ADDRESSES.items():
            shown = self.visitor.open(address)
            assert (shown.board, shown.best) == (games[key].board, bests[key])
        page = self.visitor.open("/bakery/").response.text
        bars = [(int(score), name.lower()) for _, score, name in BAR.findall(page)]
        newest_first = [result[1:] for result in sorted(results.values(), reverse=True)]
        # A daily bake that was put aside as the best game stands among those that ended.
        ended = [bar for bar in bars[:20] if bar in newest_first or bar[1] != "daily"]
        assert (ended, len(bars) >= min(20, len(results))) == (newest_first[: len(ended)], True)
        for key in set(begun.values()):
            card = page.split('class="card daily"' if key == "daily" else f'data-shelf="{key}"')[1]
            played = int(re.search(r"Games played</dt><dd>(\d+)", card)[1])
            endings = [ending[0] for ending, result in results.items() if result[2] == key]
            at_least = max([*begun.values()].count(key), sum(bar[1] == key for bar in bars))
            # A game that ended differently in the two browsers may count as two.
            assert at_least <= played <= at_least + len(endings) - len(set(endings))


@pytest.mark.parametrize("seed", range(3))
def test_each_holds_the_games_it_chose_and_counts_and_lists_each_game_once(seed):
    chance, files = random.Random(seed), []
    devices = [Device(chance, files), Device(chance, files)]
    devices[0].download(None)
    actions = ["play", "undo", "new_game", *["finish", "finish_again", "download", "restore"] * 2]
    for _ in range(120):
        getattr(chance.choice(devices), chance.choice(actions))(chance.choice(list(ADDRESSES)))
    for device in devices:
        device.check()
    assert max(len(device.model.results) for device in devices) > 20


@pytest.mark.parametrize("seed", range(3))
def test_each_words_best_try_is_the_best_that_has_reached_this_device(seed):
    chance, visitors = random.Random(seed), [Visitor(), Visitor()]
    bests = [dict.fromkeys(WORDS, 0) for _ in visitors]
    for _ in range(20):
        here, word = chance.randrange(2), chance.choice(WORDS)
        visitor = visitors[here].open(f"/challenge/?word={word}")
        if chance.random() < 0.3:
            visitor.restore(visitors[1 - here].download(), keep=chance.choice(["challenge", ""]))
            bests[here] = {word: max(best[word] for best in bests) for word in WORDS}
        else:
            if visitor.status == "over" or chance.random() < 0.5:
                visitor.act("new")
            for _ in range(chance.randrange(1, 8)):
                visitor.move("".join(chance.choices("UDLR", k=32)))
            bests[here][word] = max(bests[here][word], visitor.score)
        for word, best in bests[here].items():
            assert f"Best try {best} " in visitor.open(f"/challenge/?word={word}").text
