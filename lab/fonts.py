"""Cuts the display font into two files: what an English game needs, and the rest.

    python lab/fonts.py fredoka-latin-600-normal.woff2

That file is in the npm package @fontsource/fredoka. This needs fonttools and brotli.
The unicode-range in static/css/site/fonts.css must cover the second file.
To add a letter, list it here and in tests/play/browser/test_fonts.py.
"""

import string
import sys
from pathlib import Path

from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).resolve().parent.parent / "static/font"
ENGLISH = string.ascii_letters + string.digits + " !\"#%&'()*+,-./:;=?@_·×’“”…"
SIGNS = "$<>[\\]^`{|}~"
ACCENTS = (
    "\u00a0¡ª«º»¿ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖÙÚÛÜàáâãäåçèéêëìíîïñòóôõöùúûüÿÆæß\u0131Œœ\u2013—\u2018\u201a„"
)
# Fredoka lacks these. Each is a letter and a mark, with the mark's offset in font units.
BUILT = {
    "Ğ": ("G", "breve", 365, 195),
    "ğ": ("g", "breve", 275, 0),
    "İ": ("I", "dot", 116, 195),
    "Ş": ("S", "cedilla", 120, 0),
    "ş": ("s", "cedilla", 75, 0),
    "Ÿ": ("Y", "dieresis", 88, 200),
}
# Outlines as TrueType draws them: a start, then runs of control points that end on the curve.
MARKS = {
    "breve": [
        [(0, 555)],
        [(-82, 555), (-178, 640), (-178, 695)],
        [(-178, 745), (-128, 745)],
        [(-88, 745), (-76, 706)],
        [(-60, 660), (0, 660)],
        [(60, 660), (76, 706)],
        [(88, 745), (128, 745)],
        [(178, 745), (178, 695)],
        [(178, 640), (82, 555), (0, 555)],
    ],
    "dot": [[(0, 555)], [(-80, 555), (-80, 715), (80, 715), (80, 555), (0, 555)]],
}
NARROW_SPACE, NO_BREAK_HYPHEN = "\u202f", "\u2011"


def add(font: TTFont, name: str, pen: TTGlyphPen, width: int, character: str = "") -> None:
    glyph = font["glyf"][name] = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = width, glyph.xMin
    if character:
        font.getBestCmap()[ord(character)] = name


def complete(font: TTFont) -> None:
    for name, ([start], *curves) in MARKS.items():
        pen = TTGlyphPen(None)
        pen.moveTo(start)
        for curve in curves:
            pen.qCurveTo(*curve)
        pen.closePath()
        add(font, name, pen, 0)
    for character, (letter, mark, across, up) in BUILT.items():
        pen = TTGlyphPen(font["glyf"])
        pen.addComponent(letter, (1, 0, 0, 1, 0, 0))
        pen.addComponent(mark, (1, 0, 0, 1, across, up))
        add(font, letter + mark, pen, font["hmtx"][letter][0], character)
    add(font, "narrowspace", TTGlyphPen(None), 140, NARROW_SPACE)
    font.getBestCmap()[ord(NO_BREAK_HYPHEN)] = "hyphen"
    font.setGlyphOrder(font["glyf"].glyphOrder)


def cut(source: str, name: str, characters: str, features: list[str]) -> None:
    font = TTFont(source, recalcTimestamp=False)
    font.ensureDecompiled()
    complete(font)
    options = subset.Options(layout_features=features, hinting=False, name_IDs=[0, 1, 2, 14])
    options.drop_tables += ["STAT"]
    cutter = subset.Subsetter(options)
    cutter.populate(text=characters)
    cutter.subset(font)
    font.save(FOLDER / name)


def main(source: str) -> None:
    cut(source, "fredoka-600.woff2", ENGLISH, ["kern"])
    # Kerning can't reach the letters in the other file, so here it would only add bytes.
    rest = "".join([SIGNS, ACCENTS, *BUILT, NARROW_SPACE, NO_BREAK_HYPHEN])
    cut(source, "fredoka-600-accents.woff2", rest, [])


if __name__ == "__main__":
    main(sys.argv[1])
