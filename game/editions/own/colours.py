"""Light and dark schemes from one colour.

In Oklab, equal lightness looks equally light at any hue. So each role has a fixed lightness, which
gives it its contrast, and takes only its hue and vividness from the host's colour.
"""

import math
from collections.abc import Sequence

Colour = tuple[int, int, int]

# Lightness and maximum chroma, in the light scheme and in the dark one.
ROLES = {
    "page": ((0.975, 0.014), (0.22, 0.025)),
    "card": ((1.0, 0.0), (0.275, 0.03)),
    "ink": ((0.31, 0.06), (0.96, 0.018)),
    "soft": ((0.47, 0.045), (0.8, 0.04)),
    "line": ((0.9, 0.03), (0.38, 0.045)),
    "link": ((0.47, 0.17), (0.81, 0.12)),
    "accent": ((0.5, 0.18), (0.78, 0.14)),
    "on-accent": ((1.0, 0.0), (0.24, 0.06)),
    # Muted, to let the frames stand out.
    "tray": ((0.42, 0.06), (0.35, 0.05)),
    "square": ((0.5, 0.06), (0.28, 0.04)),
    "well": ((0.935, 0.035), (0.32, 0.05)),
    "awning": ((0.75, 0.14), (0.6, 0.14)),
    "awning-pale": ((0.92, 0.045), (0.41, 0.07)),
}
# From 2 to 2048, and then beyond. Neighbours differ in lightness as well as in hue.
FRAMES = (
    *("#fffaf0", "#45b8f0", "#ffdd45", "#f0484f", "#a5e887", "#a566f2"),
    *("#ffb8d6", "#0ba888", "#ff9526", "#2f5cf0", "#e0409a", "#e9c46a"),
)
# The winning tile's frame runs through these, from corner to corner.
RAINBOW = ("#ff4f8b", "#ffc933", "#7a5cff", "#19d3c5")
# For an edition that names no colour. Its key picks one.
DEFAULT_COLOURS = ((42, 157, 143), (231, 111, 81), (69, 123, 220), (142, 90, 200), (214, 64, 120))

# The matrices that define Oklab, between linear sRGB, cone responses and Lab.
TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
TO_LAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)
FROM_LAB = (
    (1.0, 0.3963377774, 0.2158037573),
    (1.0, -0.1055613458, -0.0638541728),
    (1.0, -0.0894841775, -1.2914855480),
)
FROM_CONES = (
    (4.0767416621, -3.3077115913, 0.2309699292),
    (-1.2684380046, 2.6097574011, -0.3413193965),
    (-0.0041960863, -0.7034186147, 1.7076147010),
)


def schemes(colour: Colour) -> dict[str, tuple[str, str]]:
    """Each role's colour in the light scheme and in the dark one."""
    cones = _times(TO_CONES, [_to_linear(part / 255) for part in colour])
    _, a, b = _times(TO_LAB, [math.cbrt(cone) for cone in cones])
    hue, own_chroma = math.atan2(b, a), math.hypot(a, b)
    # Dark yellow is olive, so yellows shift towards amber as they darken.
    yellowness = max(0, 1 - abs(math.degrees(hue) - 102) / 25)

    def shade(lightness: float, chroma: float) -> str:
        shift = math.radians(100) * yellowness * min(max(0.85 - lightness, 0), 0.4)
        return _in_gamut(lightness, min(chroma * min(1, own_chroma / 0.1), own_chroma), hue - shift)

    return {role: (shade(*light), shade(*dark)) for role, (light, dark) in ROLES.items()}


def _in_gamut(lightness: float, chroma: float, hue: float) -> str:
    lab = (lightness, chroma * math.cos(hue), chroma * math.sin(hue))
    linear = _times(FROM_CONES, [cone**3 for cone in _times(FROM_LAB, lab)])
    if not all(-0.001 <= part <= 1.001 for part in linear):
        return _in_gamut(lightness, chroma * 0.95, hue)
    return "#" + bytes(round(255 * _from_linear(min(max(part, 0), 1))) for part in linear).hex()


def _times(matrix: Sequence[Sequence[float]], vector: Sequence[float]) -> list[float]:
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def _to_linear(part: float) -> float:
    return part / 12.92 if part <= 0.04045 else math.pow((part + 0.055) / 1.055, 2.4)


def _from_linear(part: float) -> float:
    return part * 12.92 if part <= 0.0031308 else 1.055 * math.pow(part, 1 / 2.4) - 0.055
