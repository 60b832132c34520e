"""Every lesson. People keep links to them, so a position that is listed here stays."""

from django.utils.translation import gettext_lazy as _

from game.coach.plan import PLAN
from game.play.lesson import (
    Lesson,
    goes_left,
    has_corner,
    has_room,
    has_score,
    has_tile,
    holds_corner,
)

EMPTY_ROWS = "/0,0,0,0" * 3
# Translators: a lesson's task. Each task stands on one line under a phone's board: keep it short.
MOVE_LEFT = _("Move left, and watch what merges.")
KEEP_CORNER = _("Move without losing your corner.")
DOUBLE = _("Double your biggest tile.")

ROWS = {
    name: Lesson(title, row + EMPTY_ROWS, MOVE_LEFT, "how-to-play#merging", rule=goes_left)
    for name, title, row in (
        # Translators: a lesson's title, as are the other phrases here that have no full stop.
        ("once", _("One merge per move"), "2,2,4,0"),
        ("four", _("Four of a kind"), "2,2,2,2"),
        ("three", _("Three of a kind"), "2,2,2,0"),
        ("two_pairs", _("Two pairs"), "2,2,4,4"),
        ("gap", _("Across a gap"), "64,0,0,64"),
    )
}

RULES = {
    "first_move": Lesson(
        _("A first move"),
        "0,0,0,0/0,2,0,2/0,0,0,0/0,0,4,0",
        _("Merge the matching pair."),
        "how-to-play#moves",
        has_score(4),
    ),
    "win": Lesson(
        _("One move from winning"),
        "0,0,0,0/2,0,0,0/4,16,8,0/1024,1024,64,4",
        _("Win in one move."),
        "how-to-play#winning",
        has_tile(2048),
    ),
}

HABITS = {habit.id: Lesson.of(habit, habit.tip.position) for habit in PLAN}

TIPS = {
    "chain": Lesson(
        _("A chain in the corner"),
        "0,0,0,0/2,0,0,0/4,8,2,0/128,64,32,32",
        # Translators: merge all the tiles of that row into one.
        _("Fold the bottom row into its corner."),
        "tips#order",
        has_corner(256),
        moves=3,
    ),
    "reserve": Lesson(
        _("The third direction"),
        "0,0,0,0/2,0,0,0/8,4,2,0/128,64,16,4",
        KEEP_CORNER,
        "tips#directions",
        rule=holds_corner,
    ),
    "room": Lesson(
        # Translators: room is free space on the board.
        _("Room or points"),
        "2,16,0,16/2,8,2,4/2,4,2,4/256,128,64,32",
        _("Keep your corner, with three squares free."),
        "tips#room",
        has_room(3),
        rule=holds_corner,
    ),
    "greed": Lesson(
        _("The price of greed"),
        "0,0,0,0/4,4,0,0/16,2,16,2/128,32,16,8",
        _("Keep your corner until you score 200."),
        "tips#greed",
        has_score(200),
        moves=40,
        rule=holds_corner,
    ),
    "rescue": Lesson(
        _("Back to the corner"),
        "0,2,16,4/0,16,8,8/0,32,16,4/2,256,64,32",
        _("Win your corner back."),
        "tips#rescue",
        has_corner(256),
        moves=2,
    ),
    "slip": Lesson(
        # Translators: a slip is a small mistake.
        _("An early slip"),
        "0,0,0,0/2,0,0,0/2,8,2,0/32,16,4,0",
        KEEP_CORNER,
        "tips#undo",
        rule=holds_corner,
    ),
    "tidy": Lesson(
        _("All in order"),
        "0,0,0,0/0,0,0,0/4,4,8,16/256,128,64,32",
        DOUBLE,
        "tips#order",
        has_tile(512),
        moves=7,
    ),
    "scattered": Lesson(
        _("All over the place"),
        "0,0,0,0/0,0,0,0/64,4,256,8/16,128,4,32",
        DOUBLE,
        "tips#order",
        has_tile(512),
        moves=40,
    ),
    "gold": Lesson(
        _("Beyond the win"),
        "0,0,0,0/2,0,0,0/8,4,2,0/2048,1024,512,512",
        DOUBLE,
        "tips#gold",
        has_tile(4096),
        moves=3,
    ),
}

LESSONS = ROWS | RULES | HABITS | TIPS
# A practice game is known for a lesson by its position, in any edition.
LESSON_AT = {lesson.position: lesson for lesson in LESSONS.values()}
