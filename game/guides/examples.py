"""Every position that the guides show. In a choice, the better move comes first."""

from game.editions import PLAIN
from game.guides.example import Example, RowExample

ROWS = {
    name: RowExample(title, f"{row}/0,0,0,0/0,0,0,0/0,0,0,0", ("L",))
    for name, title, row in (
        ("once", "One merge per move", "2,2,4,0"),
        ("four", "Four of a kind", "2,2,2,2"),
        ("three", "Three of a kind", "2,2,2,0"),
        ("two_pairs", "Two pairs", "2,2,4,4"),
        ("gap", "Across a gap", "64,0,0,64"),
        ("blocked", "Something in between", "2,4,2,0"),
    )
}

RULES = {
    "first_move": Example("A first move", "0,0,0,0/0,2,0,2/0,0,0,0/0,0,4,0", ("L",)),
    "win": Example("One move from winning", "0,0,0,0/2,0,0,0/4,16,8,0/1024,1024,64,4", ("L",)),
    "end": Example("The last free square", "0,8,16,4/4,32,64,8/16,128,32,16/512,256,8,4", ("L",)),
}

TIPS = {
    "corner": Example("A chain in the corner", "0,0,0,0/2,0,0,0/4,8,2,0/128,64,32,32", ("LLL",)),
    "reserve": Example(
        "The third direction", "0,0,0,0/2,0,0,0/8,4,2,0/128,64,16,4", ("R", "U"), is_choice=True
    ),
    "room": Example(
        "Room or points", "2,16,0,16/2,8,2,4/2,4,2,4/256,128,64,32", ("D", "L"), is_choice=True
    ),
    "greed": Example("The price of greed", "0,0,0,0/4,4,0,0/16,2,16,2/128,32,16,8", ("ULLLUDRR",)),
    "rescue": Example("Back to the corner", "0,2,16,4/0,16,8,8/0,32,16,4/2,256,64,32", ("U", "L")),
    "slip": Example(
        "An early slip", "0,0,0,0/2,0,0,0/2,8,2,0/32,16,4,0", ("D", "R"), is_choice=True
    ),
    "ruined": Example("Past saving", "16,16,16,8/64,256,32,16/32,2,128,32/8,32,16,4"),
    "tidy": Example("All in order", "0,0,0,0/0,0,0,0/4,4,8,16/256,128,64,32", ("RRRDLLL",)),
    "scattered": Example("All over the place", "0,0,0,0/0,0,0,0/64,4,256,8/16,128,4,32"),
    "gold": Example("Going for gold", "0,0,0,0/2,0,0,0/8,4,2,0/2048,1024,512,512", ("LL", "L")),
    "ignored": Example("Nowhere to slide", "0,0,0,0/4,0,0,0/8,2,0,0/32,16,4,2", ("L",)),
}

SIZES = {
    "size_3": Example("A small board", "0,0,2/4,2,0/32,16,8"),
    "size_5": Example("A roomy board", "0,0,0,0,0/0,0,0,2,0/2,0,0,0,0/4,8,2,0,0/128,64,32,16,4"),
    "size_6": Example(
        "The biggest board",
        "0,0,0,0,0,0/0,0,0,0,2,0/0,0,0,0,0,0/2,0,0,0,0,0/8,4,2,0,0,0/512,256,128,64,32,16",
    ),
}

STAGES = {
    "opening": Example("An opening", "0,0,0,0/0,0,2,0/0,0,0,0/0,2,0,0", edition=PLAIN),
    "middle": Example("A middle game", "0,0,0,2/2,4,0,0/4,8,16,4/256,128,64,32", edition=PLAIN),
    "won": Example("A win", "0,0,2,0/2,0,0,0/4,16,8,0/2048,64,4,0", edition=PLAIN),
}

EXAMPLES = ROWS | RULES | TIPS | SIZES | STAGES

# What Practice offers: the positions with something left to play for.
OFFERED = [
    example for name, example in (RULES | TIPS | SIZES).items() if name not in {"end", "ruined"}
]
