"""The faces that a picture is lettered in, and how wide a text is in each."""

import unicodedata
from functools import cache
from typing import Any, NamedTuple

from generator.basics import paths

SMALLEST = 6.5  # points


class Face(NamedTuple):
    file: str
    family: str
    fallbacks: str  # for an SVG file, which carries no fonts
    weight: int = 400
    style: str = "normal"


_SERIF = "Alegreya, 'Times New Roman', Times, serif"
_SANS = "'Fira Sans Condensed', 'Arial Narrow', 'Liberation Sans Narrow', sans-serif"
FACES = {
    "gothic": Face("GrenzeGotisch-Bold", "Almanac Gothic", f"'Grenze Gotisch', {_SERIF}", 700),
    "book": Face("Alegreya-Regular", "Almanac Book", _SERIF),
    "bold": Face("Alegreya-Bold", "Almanac Book", _SERIF, 700),
    "italic": Face("Alegreya-Italic", "Almanac Book", _SERIF, style="italic"),
    "narrow": Face("FiraSansCondensed-Regular", "Almanac Narrow", _SANS),
    "tag": Face("FiraSansCondensed-SemiBold", "Almanac Narrow", _SANS, 700),
}


@cache
def _font(face: str) -> Any:
    import uharfbuzz  # Naming a drawing should not wait for it.

    blob = uharfbuzz.Blob((paths.FONTS / f"{FACES[face].file}.ttf").read_bytes())
    return uharfbuzz.Font(uharfbuzz.Face(blob))


def has_letters(face: str, text: str) -> bool:
    return all(_font(face).get_nominal_glyph(ord(letter)) for letter in text)


@cache
def _ems(letter: str, face: str) -> float:
    font = _font(face)
    if glyph := font.get_nominal_glyph(ord(letter)):
        return float(font.get_glyph_h_advance(glyph) / font.face.upem)
    if unicodedata.combining(letter):
        return 0
    # Some font of the computer's will stand in, so allow for a wide one.
    return 1.2 if unicodedata.east_asian_width(letter) in "WF" else 0.85


def width_of(text: str, face: str, size: float) -> float:
    return sum(_ems(letter, face) for letter in text) * size


def one_line(text: str) -> str:
    """Without line breaks, or the control characters that XML forbids."""
    words = " ".join(text.split())
    return "".join(
        c for c in words if unicodedata.category(c) not in ("Cc", "Cs") and c not in "\ufffe\uffff"
    )
