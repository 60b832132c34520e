"""Our editions, as data. An entry here gives an edition its address, save and guide entries."""

from game.domain.rules import Rules
from game.editions.edition import Cupcake, Edition

CLASSIC = Edition(
    key="classic",
    path="classic/",
    name="Classic",
    title="2048 Cupcakes",
    description="Slide matching cupcakes together, from Vanilla up to the Christmas Cupcake. "
    "Free, with undo, hints and no accounts.",
    bar_colours=("#fff6ee", "#251720"),
    win="You baked the Christmas Cupcake",
    cupcakes=(
        Cupcake("Vanilla", "A tall swirl and rainbow sprinkles. Every bake begins here."),
        Cupcake("Strawberry", "Pink twists under the best berry in the basket."),
        Cupcake("Lemon", "Dripping with curd, and wearing a slice of sunshine."),
        Cupcake("Red Velvet", "Crimson sponge, cream cheese, and its heart on show."),
        Cupcake("Mint Chip", "A cool green scoop with a wafer to dig in with."),
        Cupcake("Blueberry", "So many berries that two have rolled off."),
        Cupcake("Salted Caramel", "Runny caramel, flakes of salt and a pretzel for luck."),
        Cupcake("Cookies and Cream", "One cookie crumbled in, and two kept for later."),
        Cupcake("Chocolate Cherry", "Ganache and twin cherries, in its best gold wrapper."),
        Cupcake("Unicorn", "Asleep under a mane of sugar roses. Wake it gently."),
        Cupcake("Christmas Cupcake", "Holly, a candy cane and a gold bow: the one you came for."),
    ),
)

CHRISTMAS = Edition(
    key="christmas",
    path="christmas/",
    name="Christmas",
    title="Christmas 2048 Cupcakes",
    description="Merge snowmen, reindeer and plum puddings until you bake the Christmas Tree "
    "Cupcake.",
    bar_colours=("#f1f8f6", "#0e201d"),
    win="You baked the Christmas Tree Cupcake",
    cupcakes=(
        Cupcake("Snowflake", "The first flake of winter, spun from sugar."),
        Cupcake("Candy Cane", "Peppermint all the way round."),
        Cupcake("Gingerbread", "He waves from the cinnamon cream, and has stopped running."),
        Cupcake("Holly", "Three prickly leaves on the softest whipped cream."),
        Cupcake("Snowman", "Top hat, scarf and carrot. He keeps well indoors."),
        Cupcake("Plum Pudding", "Round, dark and rich, with the custard already poured."),
        Cupcake("Reindeer", "You hear the sleigh bell before you see the nose."),
        Cupcake("Penguin", "Dressed for dinner, apart from the earmuffs."),
        Cupcake("Santa Hat", "Left by the chimney, belt and all."),
        Cupcake("Gift Box", "No peeking until you have two of them."),
        Cupcake(
            "Christmas Tree Cupcake", "Piped bough by bough, with the lights on and the star up."
        ),
    ),
)

HALLOWEEN = Edition(
    key="halloween",
    path="halloween/",
    name="Halloween",
    title="Halloween 2048 Cupcakes",
    description="Merge ghosts, bats and black cats until you bake the Jack-o'-Lantern Cupcake.",
    bar_colours=("#f7f0ff", "#170f26"),
    win="You baked the Jack-o'-Lantern Cupcake",
    cupcakes=(
        Cupcake("Candy Corn", "Three stripes of sugar, and the first knock at the door."),
        Cupcake("Ghost", "More meringue than menace."),
        Cupcake("Spiderweb", "Mind the sugar threads. Somebody lives here."),
        Cupcake("Slime", "One tooth, no manners, and still dripping."),
        Cupcake("Bat", "Comes out after dark, for the orange frosting."),
        Cupcake("Mummy", "Three thousand years old, and still fresh."),
        Cupcake("Eyeball", "It saw that last move, three times over."),
        Cupcake("Black Cat", "Found a wrapper and sat in it."),
        Cupcake("Skull", "Sugar to the bone, with a marigold where its ear was."),
        Cupcake("Witch Hat", "Crooked and buckled. Its owner will want it back."),
        Cupcake("Jack-o'-Lantern Cupcake", "Carved, grinning and lit from within."),
    ),
)

PLAIN = Edition(
    key="2048",
    path="2048/",
    name="Plain 2048",
    title="Plain 2048",
    description="The number puzzle as it began: slide, add and reach 2048. Deep undo, hints, "
    "and a game that waits for you.",
    bar_colours=("#f8f6f0", "#171b22"),
    win="You made the 2048 tile",
    rules=Rules(undo_depth=30),
    deals_on_arrival=False,
    noun="tile",
    nouns="tiles",
    guide="guides/_plain.html",
)

OURS = {edition.key: edition for edition in (CLASSIC, CHRISTMAS, HALLOWEEN, PLAIN)}
