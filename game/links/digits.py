"""Many small numbers as one big one, and a big one as URL-safe characters."""

from string import ascii_letters, digits

ALPHABET = digits + ascii_letters + "-_"
BITS_IN_A_CHARACTER = 6
BITS_OF = {character: f"{value:06b}" for value, character in enumerate(ALPHABET)}
# `put_figure` writes how many bits a number has, from 0 to 50, and then those bits.
FIGURE_WIDTHS = 51


def to_text(number: int, width: int = 1) -> str:
    """The highest digit first, and at least `width` of them."""
    step = BITS_IN_A_CHARACTER
    length = max(width, -(-number.bit_length() // step))
    bits = f"{number:b}".zfill(length * step)
    return "".join([ALPHABET[int(bits[at : at + step], 2)] for at in range(0, len(bits), step)])


def from_text(text: str) -> int:
    return int("".join([BITS_OF[character] for character in text]) or "0", 2)


class Writer:
    """Each value takes just the room that its choices need. The first is the lowest."""

    def __init__(self) -> None:
        self._number, self._scale = 0, 1

    def put(self, value: int, choices: int) -> None:
        if not 0 <= value < choices:
            raise ValueError(f"{value} is not below {choices}")
        self._number += value * self._scale
        self._scale *= choices

    def put_figure(self, value: int) -> None:
        self.put(value.bit_length(), FIGURE_WIDTHS)
        self.put(value, 2 ** value.bit_length())

    def finish(self, rest: int) -> int:
        return self._number + rest * self._scale


class Reader:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, choices: int) -> int:
        self.rest, value = divmod(self.rest, choices)
        return value

    def take_figure(self) -> int:
        return self.take(2 ** self.take(FIGURE_WIDTHS))
