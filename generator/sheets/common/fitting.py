"""How tall an entry's words will be, so that a drawing can take the rest of a card."""

from generator.drawing.lettering import width_of
from generator.sheets.common.wording import Cell

_FACES = {"bold": "tag", "italic": "italic"}
_SMALL = 7.9  # points


def lines_in(cell: Cell, width: float, size: float, face: str = "narrow") -> int:
    """Of type of this size, in a column of this width."""
    lines = 0
    for paragraph in cell:
        lines, used = lines + 1, 0.0
        for part in (it for it in paragraph.parts if it.style != "implied"):
            font = _FACES.get(part.style, face), _SMALL if part.style == "small" else size
            for word in [part.text] if part.style == "small" else part.text.split():
                if used and used + width_of(word, *font) > width:
                    lines, used = lines + 1, 0
                used += width_of(f"{word} ", *font)
    return lines
