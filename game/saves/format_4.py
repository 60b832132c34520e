"""Each part of the cookie as a short text. packing.py says how numbers and boards are written.

A game is these fields, joined by commas:

1. the numbers that `pack_game` lists
2. the board
3. the oldest board that Undo reaches, or = if it is the same
4. the board where the recorded moves start: empty for the opening, or = if it is the third field
5. the opening position, if the game wasn't dealt
6. the moves
7. the edition, or = if it is the part's key
8. the game's id, followed by the numbers of any tally (see training.py)
9. a challenge's word or a second try's link; this and the eighth are left out if both are empty

Format 4 only adds to the games, records and calendar of formats 2 and 3, so their readers take all
three. A reader raises ValueError or the like.
"""

from datetime import date, timedelta
from itertools import islice
from typing import Any

from game.domain.board import Board
from game.domain.calendar import DAYS_KEPT, Calendar
from game.domain.game import Game, Win
from game.domain.opening import Opening
from game.domain.past_games import PastGame, PastGames, Replay
from game.domain.recording import Checkpoint, Recording, pack_moves, undo_history, unpack_moves
from game.domain.records import Record, Result
from game.domain.rules import SIZES
from game.domain.totals import Count, Totals
from game.saves.checks import playable_size, typed
from game.saves.packing import (
    SAME,
    pack_board,
    pack_numbers,
    tile_of_length,
    to_bytes,
    to_text,
    unpack_board,
    unpack_numbers,
)
from game.saves.saved_game import PRACTICE_KEY, SavedGame, rules_of
from game.saves.training import tally_numbers, tally_of

WINS = (Win.AHEAD, Win.SHOWING, Win.PAST)


def pack_game(key: str, saved: SavedGame) -> str:
    game, (opening, letters, start), limit = saved.game, saved.recording, saved.undo_limit
    flags = WINS.index(game.win) * 4 + game.started * 2 + game.leading
    listed = 0 if saved.mark is None else saved.mark + 1
    numbers = [
        *(opening.seed, game.turn, game.moves, game.score, flags, saved.undos, saved.hints, listed),
        *(game.moves - limit.moves, game.score - limit.score),
        *(len(letters), limit.score - start.score if start else 0),
        opening.day.toordinal() if opening.day else 0,
        *(saved.rival or ()),
    ]
    ids = [saved.game_id, *(tally_numbers(saved.tally) if saved.tally else ())]
    extras = [pack_numbers(ids if any(ids) else []), saved.word or saved.retry]
    return ",".join(
        [
            pack_numbers(numbers),
            pack_board(game.board),
            pack_board(limit.board, game.board),
            pack_board(start.board if start else None, limit.board),
            pack_board(opening.position),
            to_text(pack_moves(letters)),
            SAME if opening.edition == key else opening.edition,
            *(extras if any(extras) else ()),
        ]
    )


def unpack_game(key: str, packed: str) -> SavedGame:
    numbers, now, undone, first, position, moves_text, edition, *extras = packed.split(",", 8)
    id_text, word = extras or ("", "")
    id_and_tally = unpack_numbers(id_text)
    # Format 3 has a best try's three numbers here.
    game_id, *tally = [0] if len(id_and_tally) in (0, 3) else id_and_tally
    seed, turn, moves, score, flags, undos, hints, listed, *rest = unpack_numbers(numbers)
    undo_steps, undo_points, length, recording_points, day, *rival = rest
    board = unpack_board(now)
    opening = _opening(key if edition == SAME else edition, seed, board, position, day)
    limit = Checkpoint(unpack_board(undone, board), score - undo_points, moves - undo_steps)
    start = None
    if first:
        first_board = unpack_board(first, limit.board)
        start = Checkpoint(first_board, limit.score - recording_points, moves - length)
    letters = unpack_moves(to_bytes(moves_text), length)
    rules, history = rules_of(opening), undo_history(limit, letters[length - undo_steps :], seed)
    win, started, leading = WINS[flags // 4], bool(flags & 2), bool(flags & 1)
    return SavedGame(
        game=Game(rules, seed, board, score, moves, turn, history, win, started, leading),
        recording=Recording(opening, letters, start),
        rival=Result(*rival) if rival else None,
        undos=undos,
        hints=hints,
        mark=listed - 1 if listed else None,
        game_id=game_id,
        word="" if key == PRACTICE_KEY else word,
        retry=word if key == PRACTICE_KEY else "",
        tally=tally_of(tally) if tally else None,
    )


def pack_record(record: Record) -> str:
    (earlier, counts), top_bits = record.totals, record.top_tile.bit_length()
    numbers = [earlier.played, earlier.won, top_bits, *map(record.best, SIZES)]
    if counts or earlier.since:
        numbers += [*earlier.key, *[number for count in counts for number in count]]
    return pack_numbers(numbers)


def unpack_record(packed: str) -> Record:
    played, won, top_bits, *numbers = unpack_numbers(packed)
    bests, (since, browser, *rest) = numbers[: len(SIZES)], numbers[len(SIZES) :] or (0, 0)
    counts = tuple(Count(*rest[at : at + 4]) for at in range(0, len(rest), 4))
    best_by_size = {size: best for size, best in zip(SIZES, bests, strict=True) if best}
    totals = Totals(Count(since, browser, played, won), counts)
    return Record(totals, tile_of_length(top_bits), best_by_size)


def pack_calendar(calendar: Calendar) -> str:
    latest = calendar.latest
    days = sum(1 << (latest - day).days for day in calendar.days)
    numbers = [latest.toordinal(), days, calendar.streak]
    for day, best in calendar.bests:
        numbers += [day.toordinal(), *best]
    return pack_numbers(numbers if calendar.earlier_day > date.min else numbers[:-4])


def unpack_calendar(packed: str) -> Calendar:
    ordinal, bits, streak, best_day, *rest = unpack_numbers(packed)
    latest = date.fromordinal(ordinal)
    days = frozenset(latest - timedelta(back) for back in range(DAYS_KEPT) if bits >> back & 1)
    calendar = Calendar(days, streak, date.fromordinal(best_day), Result(*rest[:3]))
    if not rest[3:]:
        return calendar
    return calendar._replace(earlier_day=date.fromordinal(rest[3]), earlier_best=Result(*rest[4:]))


def pack_past_games(games: PastGames) -> list[object]:
    """Three items: every game's numbers, the names that those refer to, and the replays."""
    names = list(dict.fromkeys(name for one in games for name in (one.mode, one.edition, one.word)))
    numbers, before = [], 0
    for one in games:
        switches = one.has_ended, one.is_won, one.is_from_position, one.deal, one.replay
        flags = sum([bool(switch) << place for place, switch in enumerate(switches)])
        score, top_tile, moves = one.result
        numbers += [flags * len(SIZES) + SIZES.index(one.size)]
        numbers += [names.index(one.mode), names.index(one.edition)]
        numbers += [score, top_tile.bit_length(), moves, one.mark, one.game_id, one.ended - before]
        numbers += [one.deal, names.index(one.word)] if one.deal else []
        before = one.ended
    return [pack_numbers(numbers), names, [_pack_replay(one.replay) for one in games if one.replay]]


def unpack_past_games(packed: list[Any]) -> PastGames:
    text, names, replays = packed
    names, replays = [typed(name, "names", str) for name in names], list(replays)
    numbers, games, ended = iter(unpack_numbers(text)), [], 0
    for kind in numbers:
        flags, size = divmod(kind, len(SIZES))
        has_ended, is_won, is_from_position, has_deal, has_replay = (
            bool(flags >> place & 1) for place in range(5)
        )
        mode, edition, score, top_bits, moves, mark, game_id, wait = islice(numbers, 8)
        deal, word = islice(numbers, 2) if has_deal else (0, 0)
        ended += wait
        games.append(
            PastGame(
                mode=names[mode],
                edition=names[edition],
                size=SIZES[size],
                result=Result(score, tile_of_length(top_bits), moves),
                mark=mark,
                ended=ended,
                game_id=game_id,
                has_ended=has_ended,
                is_won=is_won,
                is_from_position=is_from_position,
                deal=deal,
                word=names[word] if deal else "",
                replay=_unpack_replay(replays.pop(0), names[edition]) if has_replay else None,
            )
        )
    return tuple(games)


def _pack_replay(replay: Replay) -> str:
    (opening, letters, start), last_board, rival = replay
    numbers = [opening.seed, opening.day.toordinal() if opening.day else 0, len(letters)]
    numbers += [*((start.score, start.moves) if start else (0, 0)), *(rival or ())]
    boards = last_board, start.board if start else None, opening.position
    return ",".join([pack_numbers(numbers), *map(pack_board, boards), to_text(pack_moves(letters))])


def _unpack_replay(packed: Any, edition: str) -> Replay:
    numbers, last, first, position, moves_text = typed(packed, "replay", str).split(",")
    seed, day, length, start_score, start_moves, *rival = unpack_numbers(numbers)
    board = unpack_board(last)
    opening = _opening(edition, seed, board, position, day)
    start = Checkpoint(unpack_board(first), start_score, start_moves) if first else None
    recording = Recording(opening, unpack_moves(to_bytes(moves_text), length), start)
    return Replay(recording, board, Result(*rival) if rival else None)


def _opening(edition: str, seed: int, board: Board, position: str, day: int) -> Opening:
    return Opening(
        edition=edition,
        seed=seed,
        size=playable_size(board.size),
        position=unpack_board(position) if position else None,
        day=date.fromordinal(day) if day else None,
    )
