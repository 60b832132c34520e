"""Reads and validates edition.toml."""

import json
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import ImageColor

from game.editions.own.colours import Colour
from game.editions.own.folder import unreadable
from game.editions.own.names import LONGEST_NAME
from game.environment import SettingError

# Notepad appends .txt, and Windows hides it.
FILE_NAMES = ("edition.toml", "edition.toml.txt")
LARGEST_FILE = 64 * 1024
# Each key, with its maximum length.
KEYS = {"name": LONGEST_NAME, "description": 200, "noun": 24, "nouns": 24, "colour": 40}
TILE_KEYS = {"name": LONGEST_NAME, "line": 200}
VALUES = [str(2**power) for power in range(1, 13)]


@dataclass
class Details:
    words: dict[str, str] = field(default_factory=dict)
    # By the tile's value.
    tiles: dict[int, dict[str, str]] = field(default_factory=dict)
    colour: Colour | None = None
    is_public: bool = False


def read_details(file: Path) -> Details:
    document = _parse(file)
    problems: list[str] = []
    tiles = _tiles(document.pop("tiles", {}), problems)
    is_public = document.pop("public", False)
    if not isinstance(is_public, bool):
        problems.append("public must be true or false, with no quotes.")
    if "colour" not in document and "color" in document:
        document["colour"] = document.pop("color")
    words = _words(document, KEYS, "", problems)
    colour = _colour(words.pop("colour", ""), problems)
    if problems:
        raise SettingError(*(f"{file}: {problem}" for problem in problems))
    return Details(words, tiles, colour, is_public)


def _parse(file: Path) -> dict[str, Any]:
    try:
        if file.stat().st_size > LARGEST_FILE:
            raise SettingError(f"{file}: is larger than {LARGEST_FILE // 1024} KiB. Shorten it.")
        content = file.read_bytes()
        text = content.decode(json.detect_encoding(content))
        # Text pasted from a web page brings no-break spaces.
        return tomllib.loads(re.sub(r"\r\n?", "\n", text).replace("\xa0", " "))
    except OSError as error:
        raise unreadable(file, error) from error
    except UnicodeDecodeError:
        raise SettingError(f"{file}: is in an unknown encoding. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        remedy = 'Save it as plain text, with lines like name = "Pets" in straight quotes.'
        raise SettingError(f"{file}: {error}. {remedy}") from None


def _tiles(table: Any, problems: list[str]) -> dict[int, dict[str, str]]:
    if not isinstance(table, dict):
        problems.append('tiles must be a table. Write [tiles], and under it lines like 2 = "Rex".')
        return {}
    tiles = {}
    for value, given in table.items():
        if value in VALUES:
            tile = given if isinstance(given, dict) else {"name": given}
            tiles[int(value)] = _words(tile, TILE_KEYS, f"tiles.{value}.", problems)
        elif value in (*KEYS, "public"):
            problems.append(f"{value} stands under [tiles]. Move it to the top of the file.")
        else:
            problems.append(f"no tile is worth {value!r}. Use 2, 4, 8 and so on, up to 4096.")
    return tiles


def _words(
    table: dict[str, Any], allowed: dict[str, int], prefix: str, problems: list[str]
) -> dict[str, str]:
    words = {}
    for key, given in table.items():
        if key not in allowed:
            choice = ", ".join(allowed) + ("" if prefix else ", public or [tiles]")
            problems.append(f"unknown key {prefix + key!r}. Use {choice}.")
        elif not isinstance(given, str):
            problems.append(f'{prefix}{key} must be text. Put it in "quotes".')
        elif len(text := " ".join(given.split())) > allowed[key]:
            problems.append(f"{prefix}{key} is too long. Keep it to {allowed[key]} characters.")
        elif text:
            words[key] = text
    return words


def _colour(typed: str, problems: list[str]) -> Colour | None:
    if not typed:
        return None
    try:
        lacks_hash = re.fullmatch(r"[0-9a-fA-F]{6}", typed)
        red, green, blue, *_ = ImageColor.getrgb(f"#{typed}" if lacks_hash else typed)
    except ValueError:
        problems.append(f'{typed!r} is no colour. Write one like "#2a9d8f" or "teal".')
        return None
    return min(red, 255), min(green, 255), min(blue, 255)
