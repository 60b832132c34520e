"""A simulated child, who knows nothing at first and does what the coach in the game says."""

from collections.abc import Iterator
from itertools import count
from random import Random

from game.coach.habits.habit import Habit
from game.coach.home import HOMES
from game.coach.plan import PLAN, best_moves
from game.domain.board import Board, Direction, legal_directions
from game.domain.game import Status, play, undo
from game.domain.opening import Opening
from game.play import coaching
from game.play.coaching import Coach
from game.saves.save import Save
from game.saves.saved_game import SavedGame

SLIPS = 1 / 20


class Child:
    def __init__(self, seed: int) -> None:
        self.dice = Random(seed)
        self.habits: set[Habit] = set()
        self.home = 0

    def take_up(self, habit: Habit, home: int) -> None:
        self.habits.add(habit)
        self.home = home

    def choose(self, board: Board, shown: Direction | None) -> Direction:
        """The direction shown after Undo, or else any that its habits allow, unless it slips."""
        if self.dice.random() < SLIPS:
            return self.dice.choice(legal_directions(board))
        habits = [habit for habit in PLAN if habit in self.habits]
        return shown or self.dice.choice(best_moves(board, habits, HOMES[self.home]))


def games_of_child(seed: int) -> Iterator[Coach]:
    """The coach's view of each of a child's games, at its win or at game over."""
    child, save = Child(seed), Save({})
    for number in count():
        saved = SavedGame.deal(Opening("classic", 1000 * seed + number))
        yield (coach := play_out(child, save, saved))
        if offer := coach.next_habit or coach.lacking:
            coaching.take_up(save, offer.habit.id, offer.home)
            child.take_up(offer.habit, save.training.home)


def play_out(child: Child, save: Save, saved: SavedGame) -> Coach:
    coach = Coach(save.training, saved)
    while (game := coach.saved.game).status is Status.PLAYING:
        if coach.broken:
            coach = coach._replace(saved=coach.saved.after(undo(game, 1)))
        else:
            outcome = play(game, [child.choose(game.board, coach.better)])
            coach = coaching.after_moves(save, coach, coach.saved.after(outcome), outcome)
    return coach
