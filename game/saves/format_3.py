"""Formats 2 and 3 kept past games in four places. This joins them into one list."""

from typing import Any

from game.domain.opening import Opening
from game.domain.past_games import MARKS, PastGame, PastGames, deal_of
from game.domain.records import Result
from game.domain.rules import SIZES
from game.saves.checks import typed
from game.saves.packing import tile_of_length, unpack_numbers
from game.saves.saved_game import CHALLENGE_KEY, DAILY_KEY, SavedGame, rules_of

# The latest finished game, and the best try at the latest challenge that was tried again.
FINISHED, BEST_RUN = "/finished", "/best-run"
PARTS = ("results", f"game:{FINISHED}", f"game:{BEST_RUN}")
# Begins the results in format 3, where each has a mark and a time. In format 2 the score serves.
TIMED = 3


def old_result(edition: str, size: int, result: Result, mark: int, ended: int) -> PastGame:
    is_won = result.top_tile >= rules_of(Opening(edition, 0, size)).winning_tile
    return PastGame(edition or DAILY_KEY, edition, size, result, mark, ended, is_won=is_won)


def unpack_results(packed: list[Any]) -> PastGames:
    width, (text, *editions) = (6, packed[1:]) if packed[0] == TIMED else (4, packed)
    numbers, results, ended = unpack_numbers(text), [], 0
    for at in range(0, len(numbers), width):
        kind, score, top_bits, moves, *rest = numbers[at : at + width]
        mark, wait = rest or (score, 0)
        ended += wait
        edition, size = (
            typed(editions[kind // len(SIZES)], "edition", str),
            SIZES[kind % len(SIZES)],
        )
        result = Result(score, tile_of_length(top_bits), moves)
        results.append(old_result(edition, size, result, mark, ended))
    return tuple(results)


def unpack_best_try(packed_game: Any) -> Result | None:
    fields = packed_game.split(",", 8) if isinstance(packed_game, str) else []
    return Result(*unpack_numbers(fields[7])) if any(fields[7:8]) else None


def one_list(
    results: PastGames,
    finished: SavedGame | None,
    best_run: SavedGame | None,
    challenge: SavedGame | None,
    best_try: Result | None,
) -> PastGames:
    """The tries have no times, so they come first."""
    tries = [best_run.as_past(CHALLENGE_KEY, 0)] if best_run else []
    is_best_run = best_run and Result.of(best_run.game) == best_try
    if challenge and best_try and not is_best_run:
        tries.insert(0, _try_without_moves(challenge, best_try))
    return (*tries, *(_with_replay(results, finished) if finished else results))


def _try_without_moves(challenge: SavedGame, result: Result) -> PastGame:
    return challenge.as_past(CHALLENGE_KEY, 0)._replace(
        result=result,
        mark=(deal_of(challenge.opening) + result.score) % MARKS,
        game_id=0,
        has_ended=False,
        is_won=False,
        replay=None,
    )


def _with_replay(results: PastGames, finished: SavedGame) -> PastGames:
    latest = finished.as_past(finished.opening.edition or DAILY_KEY, 0)
    for at, one in reversed(list(enumerate(results))):
        if (one.mode, one.size, one.result) == (latest.mode, latest.size, latest.result):
            return (
                *results[:at],
                latest._replace(mark=one.mark, ended=one.ended),
                *results[at + 1 :],
            )
    return (latest, *results)
