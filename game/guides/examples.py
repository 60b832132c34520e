"""Every position that the guides show. In a choice, the better move comes first."""

from django.utils.translation import gettext_lazy as _

from game.coach.plan import PLAN
from game.editions.built_in import PLAIN
from game.guides.example import Example, HabitExample, RowExample
from game.play import lessons


def _from_lesson(lesson: str, *moves: str, is_choice: bool = False) -> Example:
    return Example(lessons.LESSONS[lesson].position, moves, is_choice)


ROWS = {name: RowExample(lesson.position, ("L",)) for name, lesson in lessons.ROWS.items()} | {
    "blocked": RowExample("2,4,2,0" + lessons.EMPTY_ROWS, ("L",), name=_("Something in between"))
}

RULES = {
    "first_move": _from_lesson("first_move", "L"),
    "win": _from_lesson("win", "L"),
    "end": Example("0,8,16,4/4,32,64,8/16,128,32,16/512,256,8,4", ("L",)),
}

HABITS = {habit.id: HabitExample.of(habit.tip) for habit in PLAN}

TIPS = {
    "reserve": _from_lesson("reserve", "R", "U", is_choice=True),
    "room": _from_lesson("room", "D", "L", is_choice=True),
    "greed": _from_lesson("greed", "ULLLUDRR"),
    "rescue": _from_lesson("rescue", "U", "L"),
    "gold": _from_lesson("gold", "LL", "L"),
}

STAGES = {
    # Translators: under a picture of a game at its start. "A middle game" and "A win" follow it.
    "opening": Example("0,0,0,0/0,0,2,0/0,0,0,0/0,2,0,0", edition=PLAIN, name=_("An opening")),
    "middle": Example(
        "0,0,0,2/2,4,0,0/4,8,16,4/256,128,64,32", edition=PLAIN, name=_("A middle game")
    ),
    "won": Example("0,0,2,0/2,0,0,0/4,16,8,0/2048,64,4,0", edition=PLAIN, name=_("A win")),
}

EXAMPLES = ROWS | RULES | HABITS | TIPS | STAGES

# What Practice lists: the plan, and then the puzzles.
PUZZLES = ("chain", "room", "rescue", "tidy", "gold", "greed", "scattered")
OFFERED = [*HABITS.values(), *map(_from_lesson, PUZZLES)]
