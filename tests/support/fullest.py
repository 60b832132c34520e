"""The biggest save there can be, and ways to damage one."""

import copy
from datetime import date

from game.bakery.save_file import LARGEST_COUNT, LARGEST_SCORE, LARGEST_TILE
from game.domain.board import Board, Direction
from game.domain.chance import SEED_LIMIT
from game.domain.game import Game, Snapshot, Win, play
from game.domain.notation import LARGEST_TILE as LARGEST_IN_A_LINK
from game.domain.records import Diary, Record
from game.domain.rules import SIZES
from game.editions import CLASSIC, EDITIONS, PLAIN
from game.modes.daily import opening_on
from game.saves.save import Save
from game.saves.saved_game import SavedGame
from tests.support.saves import as_saved, random_board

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


def random_game(chance, rules, seed):
    """Every board of the history is random, which compresses worse than any real play."""
    *history, now = [
        Snapshot(random_board(chance, rules.size, LARGEST_IN_A_LINK), chance.randrange(10**7))
        for _ in range(rules.undo_depth + 1)
    ]
    moves, turn = chance.sample(range(30, 10**6), 2)
    return Game(rules, seed, *now, moves, turn, tuple(history), Win.PAST, True, True)


def huge_game(chance, rules, seed, tiles):
    """Real play, at the limits of what a restored file may hold."""
    board = Board.empty(rules.size)
    for square in chance.sample(board.empty_squares, tiles * rules.size**2 // 36):
        board = board.with_tile(square, LARGEST_TILE >> chance.randrange(3, 28))
    game = random_game(chance, rules, seed)._replace(
        board=board,
        history=(),
        score=chance.randrange(LARGEST_SCORE // 2),
        moves=chance.randrange(LARGEST_COUNT // 2),
        turn=chance.randrange(LARGEST_COUNT // 2),
    )
    return play(game, chance.choices(list(Direction), k=80)).game


def fullest_session(chance, make_game=random_game):
    """Every game at its largest, with full histories and the highest figures allowed."""

    def score():
        return chance.randrange(LARGEST_SCORE)

    def count():
        return chance.randrange(LARGEST_COUNT)

    def game(edition, size, seed=None):
        return make_game(chance, edition.rules.resized(size), seed or chance.randrange(SEED_LIMIT))

    session = {"v": 1, "seed": chance.randrange(SEED_LIMIT)}
    save = Save(session)
    for key, edition in EDITIONS.items():
        save.store_game(key, as_saved(game(edition, 6), key))
        best = {size: score() for size in SIZES}
        save.store_record(key, Record(count(), count(), LARGEST_TILE, best))
    link = random_board(chance, 6, LARGEST_IN_A_LINK)
    save.store_game("practice", as_saved(game(PLAIN, 6), PLAIN.key, position=link))
    daily = opening_on(date(2027, 1, 1))
    save.store_game("daily", SavedGame(daily, game(CLASSIC, 4, daily.seed)))
    save.store_diary(Diary(date(2027, 1, 1), score(), count()))
    save.store_numbers(shown=True)
    return session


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
