"""Our editions, as data. An entry here gives an edition its address, save and guide entries."""

from game.domain.rules import Rules
from game.domain.words import gettext_noop as _
from game.editions.edition import TILES, Cupcake, Edition

CLASSIC = Edition(
    key="classic",
    path="classic/",
    # Translators: the name of an edition of the game, on a small button.
    name=_("Classic"),
    # Translators: the title of the game. Keep "2048" in these digits.
    title=_("2048 Cupcakes"),
    description=_(
        "Slide matching cupcakes together, from Vanilla up to the Christmas Cupcake. "
        "Free, with undo, hints and no accounts."
    ),
    bar_colours=("#fff6ee", "#251720"),
    win=_("You baked the Christmas Cupcake"),
    cupcakes=(
        # Translators: a cupcake: a tall white swirl with sprinkles.
        Cupcake(_("Vanilla"), _("A tall swirl and rainbow sprinkles. Every bake begins here.")),
        # Translators: a cupcake: pink frosting with a strawberry on top.
        Cupcake(_("Strawberry"), _("Pink twists under the best berry in the basket.")),
        # Translators: a cupcake: yellow curd and a slice of lemon.
        Cupcake(_("Lemon"), _("Dripping with curd, and wearing a slice of sunshine.")),
        # Translators: a cupcake: red sponge, white frosting and red hearts.
        Cupcake(_("Red Velvet"), _("Crimson sponge, cream cheese, and its heart on show.")),
        # Translators: a cupcake: a scoop of mint ice cream with chocolate chips.
        Cupcake(_("Mint Chip"), _("A cool green scoop with a wafer to dig in with.")),
        # Translators: a cupcake: violet frosting heaped with blueberries.
        Cupcake(_("Blueberry"), _("So many berries that two have rolled off.")),
        # Translators: a cupcake: caramel sauce and a pretzel.
        Cupcake(_("Salted Caramel"), _("Runny caramel, flakes of salt and a pretzel for luck.")),
        # Translators: a cupcake: speckled cream and dark sandwich biscuits.
        Cupcake(_("Cookies and Cream"), _("One cookie crumbled in, and two kept for later.")),
        # Translators: a cupcake: chocolate frosting and two cherries.
        Cupcake(_("Chocolate Cherry"), _("Ganache and twin cherries, in its best gold wrapper.")),
        # Translators: a cupcake: a sleeping unicorn's face, with a gold horn.
        Cupcake(_("Unicorn"), _("Asleep under a mane of sugar roses. Wake it gently.")),
        Cupcake(
            # Translators: a cupcake: white frosting, holly and a star; it wins Classic.
            _("Christmas Cupcake"),
            _("Holly, a candy cane and a gold bow: the one you came for."),
        ),
    ),
)

CHRISTMAS = Edition(
    key="christmas",
    path="christmas/",
    # Translators: the name of an edition of the game, on a small button.
    name=_("Christmas"),
    # Translators: the title of the game. Keep "2048" in these digits.
    title=_("Christmas 2048 Cupcakes"),
    description=_(
        "Merge snowmen, reindeer and plum puddings until you bake the Christmas Tree Cupcake."
    ),
    bar_colours=("#f1f8f6", "#0e201d"),
    win=_("You baked the Christmas Tree Cupcake"),
    cupcakes=(
        # Translators: a cupcake: pale blue frosting under a snowflake.
        Cupcake(_("Snowflake"), _("The first flake of winter, spun from sugar.")),
        # Translators: a cupcake: red and white stripes and a hooked peppermint stick.
        Cupcake(_("Candy Cane"), _("Peppermint all the way round.")),
        # Translators: a cupcake: a gingerbread man on cream.
        Cupcake(_("Gingerbread"), _("He waves from the cinnamon cream, and has stopped running.")),
        # Translators: a cupcake: holly leaves and red berries on cream.
        Cupcake(_("Holly"), _("Three prickly leaves on the softest whipped cream.")),
        # Translators: a cupcake: a snowman's head and twig arms.
        Cupcake(_("Snowman"), _("Top hat, scarf and carrot. He keeps well indoors.")),
        # Translators: a cupcake: a round, dark Christmas pudding with white sauce.
        Cupcake(_("Plum Pudding"), _("Round, dark and rich, with the custard already poured.")),
        # Translators: a cupcake: a reindeer's face with a red nose.
        Cupcake(_("Reindeer"), _("You hear the sleigh bell before you see the nose.")),
        # Translators: a cupcake: a penguin in earmuffs and a bow tie.
        Cupcake(_("Penguin"), _("Dressed for dinner, apart from the earmuffs.")),
        # Translators: a cupcake: Father Christmas's red hat and belt.
        Cupcake(_("Santa Hat"), _("Left by the chimney, belt and all.")),
        # Translators: a cupcake: a green present with a red bow.
        Cupcake(_("Gift Box"), _("No peeking until you have two of them.")),
        Cupcake(
            # Translators: a cupcake: a decorated fir tree; it wins Christmas.
            _("Christmas Tree Cupcake"),
            _("Piped bough by bough, with the lights on and the star up."),
        ),
    ),
)

HALLOWEEN = Edition(
    key="halloween",
    path="halloween/",
    # Translators: the name of an edition of the game, on a small button.
    name=_("Halloween"),
    # Translators: the title of the game. Keep "2048" in these digits.
    title=_("Halloween 2048 Cupcakes"),
    description=_("Merge ghosts, bats and black cats until you bake the Jack-o'-Lantern Cupcake."),
    bar_colours=("#f7f0ff", "#170f26"),
    win=_("You baked the Jack-o'-Lantern Cupcake"),
    cupcakes=(
        # Translators: a cupcake: yellow, orange and white stripes, like the American sweet.
        Cupcake(_("Candy Corn"), _("Three stripes of sugar, and the first knock at the door.")),
        # Translators: a cupcake: a friendly white ghost.
        Cupcake(_("Ghost"), _("More meringue than menace.")),
        # Translators: a cupcake: a web and a little spider on purple icing.
        Cupcake(_("Spiderweb"), _("Mind the sugar threads. Somebody lives here.")),
        # Translators: a cupcake: a grinning blob of green goo.
        Cupcake(_("Slime"), _("One tooth, no manners, and still dripping.")),
        # Translators: a cupcake: a purple bat, the animal.
        Cupcake(_("Bat"), _("Comes out after dark, for the orange frosting.")),
        # Translators: a cupcake: an Egyptian mummy's bandaged face.
        Cupcake(_("Mummy"), _("Three thousand years old, and still fresh.")),
        # Translators: a cupcake: three staring eyes on green frosting.
        Cupcake(_("Eyeball"), _("It saw that last move, three times over.")),
        # Translators: a cupcake: a black cat sitting in the wrapper.
        Cupcake(_("Black Cat"), _("Found a wrapper and sat in it.")),
        # Translators: a cupcake: a Mexican sugar skull with a flower.
        Cupcake(_("Skull"), _("Sugar to the bone, with a marigold where its ear was.")),
        # Translators: a cupcake: a pointed purple hat.
        Cupcake(_("Witch Hat"), _("Crooked and buckled. Its owner will want it back.")),
        # Translators: a cupcake: a carved pumpkin; it wins Halloween.
        Cupcake(_("Jack-o'-Lantern Cupcake"), _("Carved, grinning and lit from within.")),
    ),
)

PLAIN = Edition(
    key="2048",
    path="2048/",
    # Translators: the edition with numbers and no pictures, on a small button.
    name=_("Plain 2048"),
    title=_("Plain 2048"),
    description=_(
        "The number puzzle as it began: slide, add and reach 2048. Deep undo, hints, "
        "and a game that waits for you."
    ),
    bar_colours=("#f8f6f0", "#171b22"),
    win=_("You made the 2048 tile"),
    rules=Rules(undo_depth=30),
    deals_on_arrival=False,
    noun="tile",
    nouns=TILES,
    guide="guides/_plain.html",
)

BUILT_IN = {edition.key: edition for edition in (CLASSIC, CHRISTMAS, HALLOWEEN, PLAIN)}
