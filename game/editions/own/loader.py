"""From a folder to an Edition."""

import hashlib
import logging
import os
import re
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

from PIL import Image

from game.domain.words import gettext_noop
from game.editions.edition import Cupcake, Edition, MadeFile
from game.editions.own import cache
from game.editions.own.colours import DEFAULT_COLOURS, FRAMES, schemes
from game.editions.own.details import FILE_NAMES, Details, read_details
from game.editions.own.drawing import TILE_COUNT, draw
from game.editions.own.folder import Picture, entries, pictures_among, subfolder_with_pictures
from game.editions.own.names import edition_name
from game.editions.own.pictures import fingerprint, read_picture
from game.environment import SettingError, gather

Schemes = dict[str, tuple[str, str]]

DESCRIPTION = gettext_noop("Slide matching tiles together, up to 2048.")

logger = logging.getLogger(__name__)


def load(folder: Path) -> Edition:
    """Raises a SettingError with all that is wrong in the folder."""
    found = entries(folder)
    pictures = pictures_among(found, TILE_COUNT)
    if extra := pictures[TILE_COUNT + 1 :]:
        first = extra[0].file.name
        logger.warning("%s: twelve pictures are used, and none from %s on.", folder, first)
    pictures = pictures[: TILE_COUNT + 1]
    try:
        details = _details(folder, found, len(pictures))
    except SettingError as error:
        _read_all([picture.file for picture in pictures], error.problems)
        raise
    return _edition(folder, pictures, details)


def _details(folder: Path, found: list[Path], count: int) -> Details:
    problems = [_too_few(folder, count)] if count < TILE_COUNT else []
    files = [path for path in found if path.name.lower() in FILE_NAMES][:1]
    (details,) = gather(read_details, files, problems) or [Details()]
    if count == TILE_COUNT and 4096 in details.tiles:
        raise SettingError(f"{files[0]}: names the tile 4096. Add a twelfth picture for it.")
    return details


def _too_few(folder: Path, count: int) -> str:
    remedy = f"Add {TILE_COUNT - count}"
    if subfolder := subfolder_with_pictures(folder):
        remedy = f"Subfolders are not read: move the pictures out of {subfolder} and into {folder}"
    return f"{folder}: has {count} of the {TILE_COUNT} pictures that it needs. {remedy}."


def _edition(folder: Path, pictures: list[Picture], details: Details) -> Edition:
    key, words = folder.name.lower(), details.words
    name, noun = words.get("name", edition_name(folder)), words.get("noun", "tile")
    title, nouns = name if "2048" in name else f"{name} 2048", words.get("nouns", _plural(noun))
    default_colour = DEFAULT_COLOURS[zlib.crc32(os.fsencode(key)) % len(DEFAULT_COLOURS)]
    colours = schemes(details.colour or default_colour)
    cupcakes = [_cupcake(picture, place, details) for place, picture in enumerate(pictures)]
    return Edition(
        key=key,
        path=f"{key}/",
        name=name,
        title=title,
        description=words.get("description", DESCRIPTION),
        bar_colours=colours["page"],
        cupcakes=tuple(cupcakes[:TILE_COUNT]),
        noun=noun,
        nouns=nouns,
        beyond=next(iter(cupcakes[TILE_COUNT:]), None),
        made_files=_files(key, [picture.file for picture in pictures], title, colours),
        is_public=details.is_public,
        our_words=_fields_to_translate(words),
    )


def _fields_to_translate(words: Mapping[str, str]) -> tuple[str, ...]:
    given = {*words, "nouns"} if "noun" in words else words
    return tuple(field for field in ("description", "nouns") if field not in given)


def _cupcake(picture: Picture, place: int, details: Details) -> Cupcake:
    given = details.tiles.get(2 << place, {})
    return Cupcake(given.get("name", picture.name), given.get("line", ""))


def _plural(noun: str) -> str:
    """The regular English plural. A word in another script is left as it is."""
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    if re.search(r"(s|x|z|ch|sh)$", noun):
        return f"{noun}es"
    return f"{noun}s" if noun[-1].isascii() else noun


def _files(key: str, pictures: list[Path], title: str, colours: Schemes) -> dict[str, MadeFile]:
    def drawn() -> cache.Files:
        light = {role: colour for role, (colour, _) in colours.items()}
        return draw(_read_all(pictures), title, light)

    digest = _digest(pictures, title, colours)
    files = cache.get_or_draw(key, digest, drawn)
    files["colours.css"] = _stylesheet(key, colours, files).encode()
    return {
        Path(name).stem: MadeFile(f"own/{key}/{digest}/{name}", content)
        for name, content in files.items()
    }


def _read_all(pictures: list[Path], problems: Iterable[str] = ()) -> list[Image.Image]:
    def read(file: Path) -> Image.Image:
        # If the system kills the process for lack of memory, this line shows the cause.
        message = f"Drawing {file} (picture {pictures.index(file) + 1} of {len(pictures)})"
        return read_picture(file, if_large=lambda: logger.warning(message))

    return gather(read, pictures, problems)


def _digest(pictures: list[Path], title: str, colours: Schemes) -> str:
    """Hashes the inputs, since the drawn bytes may differ between replicas' processors."""
    source_code = [file.read_bytes() for file in sorted(Path(__file__).parent.glob("*.py"))]
    try:
        contents = [*map(fingerprint, pictures)]
    except SettingError:
        _read_all(pictures)  # raises with the other pictures' problems too
        raise
    parts = [*source_code, *contents, ascii((title, colours)).encode()]
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def _stylesheet(key: str, colours: Schemes, files: Mapping[str, bytes]) -> str:
    page = "".join(
        f"--{role}:var(--light,{light}) var(--dark,{dark});"
        for role, (light, dark) in colours.items()
    )
    page += "".join(f"--sprinkle-{place}:{FRAMES[place]};" for place in range(1, 5))
    frames = "".join(f"--tile-{2 << place}:{FRAMES[place]};" for place in range(TILE_COUNT))
    # The second shadow hides the next tile's edge, which bleeds in when the strip is scaled.
    edge = "box-shadow:inset 0 0 0 1px #00000024,inset 0 0 0 2px var(--tile)"
    # A photograph has no silhouette, so a tile not yet reached is blurred instead.
    blurred = "filter:grayscale(1) blur(.4rem);clip-path:inset(0 round 15%)"
    rules = [
        f'[data-edition="{key}"]{{{page}}}',
        f'.art-{key}{{{frames}background-image:url("tiles.jpg")}}',
        f".face.art-{key}{{overflow:hidden;{edge}}}",
        f".silhouette .face:is(.art-{key},.beyond-{key}){{{blurred}}}",
    ]
    if "beyond.jpg" in files:
        rules.append(f'.face.beyond-{key}{{background:var(--tile) url("beyond.jpg") 0 0/cover}}')
    return "\n".join(rules)
