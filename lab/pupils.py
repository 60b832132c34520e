"""Simulated players who lose games and are told which habit to work on."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import count, takewhile

from game.coach.habits.habit import Habit
from game.coach.home import HOMES, Home
from game.coach.lapses import conduct_of
from game.coach.plan import PLAN, best_moves
from game.domain.opening import Opening
from game.domain.recording import Recording
from game.domain.rules import WINNING_TILE
from lab.games import Step, steps
from lab.players import Player, following

# People slip: one move in 50 is random.
SLIPS = 1 / 50


def all_but(lacking: Habit | None) -> list[Habit]:
    return [habit for habit in PLAN if habit is not lacking]


def lost_game(player: Player, seed: int) -> list[Step] | None:
    """None if it is won, which is known without playing on to the end."""
    game = list(takewhile(lambda step: step.board.top_tile < WINNING_TILE, steps(player, seed)))
    return game if game[-1].after.top_tile < WINNING_TILE else None


def lost_games(player_in: Callable[[Home], Player], first_seed: int) -> Iterator[Recording]:
    """The games cycle through the eight homes."""
    for seed in count(first_seed):
        if game := lost_game(player_in(HOMES[seed % len(HOMES)]), seed):
            yield recording_of(game, seed)


def recording_of(game: Iterable[Step], seed: int) -> Recording:
    return Recording(Opening("classic", seed), "".join(step.direction for step in game))


def habit_named(game: list[Step]) -> Habit | None:
    return conduct_of([step.board for step in game], [step.direction for step in game]).missing


def habits_named(lacking: Habit | None, slips: float, first_seed: int) -> Iterator[Habit | None]:
    """What is named after each lost game. The games cycle through the eight homes."""
    for seed in count(first_seed):
        player = following(all_but(lacking), HOMES[seed % len(HOMES)], slips)
        if game := lost_game(player, seed):
            yield habit_named(game)


def beginner(learnt: Collection[Habit], home: Home) -> Player:
    """Moves at random wherever the habits learnt so far leave a choice."""
    habits = [habit for habit in PLAN if habit in learnt]
    return lambda situation: situation.dice.choice(best_moves(situation.board, habits, home))
