"""The coach's values in a save: the checks on them, and their layout in the cookie."""

from typing import Any

from game.coach.home import HOMES
from game.coach.plan import PLAN
from game.coach.training import Grade, Tally, Training
from game.saves.checks import WrongValueError, number, typed
from game.saves.packing import pack_numbers, unpack_numbers

# By number. 0 is no habit.
HABIT_IDS = ("", *(habit.id for habit in sorted(PLAN, key=lambda habit: habit.number)))
MOST_GRADES = 30


def pack_training(training: Training) -> str:
    habit, home, rosettes, shares, changed = training
    earned = sum(1 << HABIT_IDS.index(one) for one in rosettes)
    percents = [shares.get(one, -1) + 1 for one in HABIT_IDS[1:]]
    return pack_numbers([HABIT_IDS.index(habit), home, earned, changed, *percents])


def unpack_training(packed: str) -> Training:
    habit, home, earned, changed, *percents = unpack_numbers(packed)
    rosettes = [one for place, one in enumerate(HABIT_IDS) if earned >> place & 1]
    shares = {one: plus - 1 for one, plus in zip(HABIT_IDS[1:], percents, strict=False) if plus}
    return checked_training(HABIT_IDS[habit], home, rosettes, shares, changed)


def tally_numbers(tally: Tally) -> list[int]:
    return [
        *(HABIT_IDS.index(tally.habit), tally.home),
        0 if tally.last_time is None else tally.last_time + 1,
        *(tally.moves, tally.chances, tally.kept, int(tally.grades or "0", 8)),
        *(HABIT_IDS.index(tally.broke), tally.is_second_try),
    ]


def tally_of(numbers: list[int]) -> Tally:
    habit, home, last_time, moves, chances, kept, grades, broke, is_second_try = numbers
    tally = Tally(
        *(HABIT_IDS[habit], home, last_time - 1 if last_time else None, moves, chances, kept),
        grades=f"{grades:o}".lstrip("0"),
        broke=HABIT_IDS[broke],
        is_second_try=bool(is_second_try),
    )
    return checked_tally(tally)


def checked_training(habit: Any, home: Any, rosettes: Any, shares: Any, changed: Any) -> Training:
    return Training(
        habit=_habit(habit, "habit", may_be_empty=True),
        home=number(home, "home", len(HOMES) - 1),
        rosettes=frozenset(_habit(one, "rosettes") for one in typed(rosettes, "rosettes", list)),
        shares={
            _habit(one, "shares"): number(share, "shares", 100)
            for one, share in typed(shares, "shares", dict).items()
        },
        changed=number(changed, "changed"),
    )


def checked_tally(tally: Tally) -> Tally:
    _habit(tally.habit, "habit")
    _habit(tally.broke, "broke", may_be_empty=True)
    number(tally.home, "home", len(HOMES) - 1)
    if tally.last_time is not None:
        number(tally.last_time, "last_time", 100)
    number(tally.kept, "kept", number(tally.chances, "chances", number(tally.moves, "moves")))
    typed(tally.is_second_try, "is_second_try", bool)
    grades = typed(tally.grades, "grades", str)
    # Undo must not take back more than was counted.
    rest = tally.after_undo(len(grades)) if grades else tally
    is_counted = 0 <= rest.kept <= rest.chances <= rest.moves
    if len(grades) > MOST_GRADES or set(grades) - set(Grade) or not is_counted:
        raise WrongValueError("grades")
    return tally


def _habit(value: Any, field: str, *, may_be_empty: bool = False) -> str:
    if value not in HABIT_IDS or not (value or may_be_empty):
        raise WrongValueError(field)
    return str(value)
