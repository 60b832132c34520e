"""Every position that the guides show. In a choice, the better move comes first."""

from game.editions import PLAIN
from game.guides.example import Example, RowExample
from game.guides.lesson import Lesson, has_corner, has_room, has_score, has_tile, has_top_left

ROWS = {
    name: RowExample(
        title,
        f"{row}/0,0,0,0/0,0,0,0/0,0,0,0",
        ("L",),
        lesson=Lesson(
            "how-to-play#merging", "Move left, and watch what merges.", has_top_left(made)
        )
        if made
        else None,
    )
    for name, title, row, made in (
        ("once", "One merge per move", "2,2,4,0", 4),
        ("four", "Four of a kind", "2,2,2,2", 4),
        ("three", "Three of a kind", "2,2,2,0", 4),
        ("two_pairs", "Two pairs", "2,2,4,4", 4),
        ("gap", "Across a gap", "64,0,0,64", 128),
        ("blocked", "Something in between", "2,4,2,0", 0),
    )
}

RULES = {
    "first_move": Example(
        "A first move",
        "0,0,0,0/0,2,0,2/0,0,0,0/0,0,4,0",
        ("L",),
        lesson=Lesson("how-to-play#moves", "Merge the matching pair.", has_score(4)),
    ),
    "win": Example(
        "One move from winning",
        "0,0,0,0/2,0,0,0/4,16,8,0/1024,1024,64,4",
        ("L",),
        lesson=Lesson("how-to-play#winning", "Win in one move.", has_tile(2048)),
    ),
    "end": Example("The last free square", "0,8,16,4/4,32,64,8/16,128,32,16/512,256,8,4", ("L",)),
}

TIPS = {
    "corner": Example(
        "A chain in the corner",
        "0,0,0,0/2,0,0,0/4,8,2,0/128,64,32,32",
        ("LLL",),
        lesson=Lesson("tips#corner", "Fold the bottom row in three moves.", has_corner(256), 3),
    ),
    "reserve": Example(
        "The third direction",
        "0,0,0,0/2,0,0,0/8,4,2,0/128,64,16,4",
        ("R", "U"),
        is_choice=True,
        lesson=Lesson("tips#directions", "Move without losing your corner.", has_corner(128)),
    ),
    "room": Example(
        "Room or points",
        "2,16,0,16/2,8,2,4/2,4,2,4/256,128,64,32",
        ("D", "L"),
        is_choice=True,
        lesson=Lesson("tips#room", "Move, and leave three squares free.", has_room(3)),
    ),
    "greed": Example(
        "The price of greed",
        "0,0,0,0/4,4,0,0/16,2,16,2/128,32,16,8",
        ("ULLLUDRR",),
        lesson=Lesson(
            "tips#greed",
            "Keep your corner until you score 200.",
            has_score(200),
            40,
            has_corner(128),
        ),
    ),
    "rescue": Example(
        "Back to the corner",
        "0,2,16,4/0,16,8,8/0,32,16,4/2,256,64,32",
        ("U", "L"),
        lesson=Lesson("tips#rescue", "Win your corner back in two moves.", has_corner(256), 2),
    ),
    "slip": Example(
        "An early slip",
        "0,0,0,0/2,0,0,0/2,8,2,0/32,16,4,0",
        ("D", "R"),
        is_choice=True,
        lesson=Lesson("tips#undo", "Move without losing your corner.", has_corner(32)),
    ),
    "ruined": Example("Past saving", "16,16,16,8/64,256,32,16/32,2,128,32/8,32,16,4"),
    "tidy": Example(
        "All in order",
        "0,0,0,0/0,0,0,0/4,4,8,16/256,128,64,32",
        ("RRRDLLL",),
        lesson=Lesson("tips#order", "Double your biggest in seven moves.", has_tile(512), 7),
    ),
    "scattered": Example(
        "All over the place",
        "0,0,0,0/0,0,0,0/64,4,256,8/16,128,4,32",
        lesson=Lesson("tips#order", "Double your biggest in 40 moves.", has_tile(512), 40),
    ),
    "gold": Example(
        "Beyond the win",
        "0,0,0,0/2,0,0,0/8,4,2,0/2048,1024,512,512",
        ("LL", "L"),
        lesson=Lesson("tips#gold", "Double your biggest in three moves.", has_tile(4096), 3),
    ),
    "ignored": Example("Nowhere to slide", "0,0,0,0/4,0,0,0/8,2,0,0/32,16,4,2", ("L",)),
}

STAGES = {
    "opening": Example("An opening", "0,0,0,0/0,0,2,0/0,0,0,0/0,2,0,0", edition=PLAIN),
    "middle": Example("A middle game", "0,0,0,2/2,4,0,0/4,8,16,4/256,128,64,32", edition=PLAIN),
    "won": Example("A win", "0,0,2,0/2,0,0,0/4,16,8,0/2048,64,4,0", edition=PLAIN),
}

EXAMPLES = ROWS | RULES | TIPS | STAGES

# What Practice lists.
OFFERED = [example for example in TIPS.values() if example.lesson]
