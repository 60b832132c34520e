"""Long games, the fullest saves, and ways to damage one."""

import copy
import random
from datetime import date, timedelta
from functools import cache

from game.domain.board import Board, Direction
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.chance import SEED_LIMIT
from game.domain.game import Status, keep_going, play
from game.domain.opening import Opening
from game.domain.past_games import GAMES_KEPT, MARKS, PastGame
from game.domain.records import Record, Result
from game.domain.rules import SIZES
from game.domain.totals import Count, Totals
from game.editions import EDITIONS
from game.editions.built_in import PLAIN
from game.play.modes.daily import opening_on
from game.saves.budget import fit
from game.saves.listing import store_list
from game.saves.save import VERSION, Save
from game.saves.saved_game import LONGEST_WORD, SavedGame
from tests.support.recordings import coached_game, won_game

JUNK = [
    None,
    True,
    -1,
    0,
    3,
    1.5,
    10**30,
    "",
    "x",
    "z" * 36,
    "\ud800",
    "<b>",
    [],
    [[]],
    {},
    {"4": 1},
]
LARGEST_TILE = 131072
DAY = date(2026, 1, 1)


def played_on(saved, moves, chance):
    """That many more moves at random, which compress worst, or as many as the game lasts."""
    end = saved.game.moves + moves
    while saved.game.moves < end and saved.game.status is not Status.OVER:
        batch = chance.choices(list(Direction), k=min(32, end - saved.game.moves))
        saved = saved.after(play(saved.game, batch))
        saved = saved.after(keep_going(saved.game))
    return saved


@cache
def long_game(edition, moves, seed=1):
    """On 6 by 6, where even random play lasts, given another try at whatever ends it."""
    chance, stages = random.Random(seed), [SavedGame.deal(Opening(edition, seed, 6))]
    while (left := moves - stages[-1].game.moves) > 0:
        stages.append(played_on(stages[-1], min(left, 64), chance))
        if stages[-1].game.status is Status.OVER:
            del stages[-3:]
    return stages[-1]


def crowded_game(edition, chance):
    """From a 6 by 6 board of random tiles, which compresses worse than any real one."""
    powers = chance.choices(range(LARGEST_TILE.bit_length()), k=36)
    board = Board(tuple(2**power if power and at > 9 else 0 for at, power in enumerate(powers)))
    opening = Opening(edition, chance.randrange(SEED_LIMIT), 6, board)
    return played_on(SavedGame.deal(opening, turn=chance.randrange(10**6)), 40, chance)


def fullest_session(chance, keys=tuple(EDITIONS)):
    """Every place in use, with big boards, all their undo steps and years of records."""
    session = {"v": VERSION, "seed": chance.randrange(SEED_LIMIT), "numbers": True}
    save = Save(session)

    count = Count(1_760_000_000, chance.randrange(16**6), 9999, 999)

    def result():
        return Result(chance.randrange(10**6), 2 ** chance.randrange(8, 17), chance.randrange(9999))

    for key in keys:
        saved = crowded_game(key, chance).without_first(40)
        recording = saved.recording._replace(opening=saved.opening._replace(position=None))
        save.store_game(key, saved._replace(recording=recording, undos=999))
        best = {size: result().score for size in SIZES}
        save.store_record(key, Record(Totals(counts=(count,)), LARGEST_TILE, best))
    save.store_game("daily", played_on(SavedGame.deal(opening_on(DAY)), 60, chance))
    save.store_game("practice", crowded_game(PLAIN.key, chance))
    word = "".join(map(chr, chance.choices(range(0x4E00, 0x9FA5), k=LONGEST_WORD)))
    challenge = crowded_game(keys[-1], chance)
    save.store_game("challenge", challenge._replace(rival=result(), word=word))
    days = frozenset(DAY - timedelta(back) for back in chance.sample(range(DAYS_KEPT), 30))
    save.store_calendar(Calendar(days, 1, DAY, result(), DAY - timedelta(1), result()))
    # Over a month, in milliseconds.
    times = sorted(1_760_000_000_000 + chance.randrange(26 * 10**8) for _ in range(GAMES_KEPT))
    past_games = []
    for ended in times[:-1]:
        key, (mark, game_id) = chance.choice(keys), chance.sample(range(MARKS), 2)
        past_games.append(PastGame(key, key, chance.choice(SIZES), result(), mark, ended, game_id))
    save.store_past_games((*past_games, long_game(keys[0], 300).as_past(keys[0], times[-1])))
    fit(save)
    return session


@cache
def seasoned_session():
    """After a win and 40 lost games of about 250 moves, with another under way."""
    chance, save = random.Random(1), Save({"v": VERSION, "seed": 2**47})
    for number in range(42):
        saved = won_game() if number == 5 else coached_game(chance.randrange(SEED_LIMIT), 190)
        saved = saved if number in (5, 41) else played_on(saved, 1000, chance)
        saved = saved._replace(game_id=chance.randrange(MARKS))
        save.count_move("classic", SavedGame.deal(saved.opening).game, saved.game)
        if number < 41:
            # Some hours apart, in milliseconds.
            ended = 1_760_000_000_000 + 10**7 * number + chance.randrange(10**7)
            store_list(save, (*save.past_games, saved.as_past("classic", ended)))
    save.store_game("classic", saved)
    return save.parts


def with_junk(document, chance):
    """A copy with one value, at any depth, taken out or swapped for junk."""
    document = holder = copy.deepcopy(document)
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and chance.random() < 0.85):
            break
        holder = holder[key]
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice(JUNK)
    return document
