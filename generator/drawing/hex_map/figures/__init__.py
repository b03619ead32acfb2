"""The books of figures, in the notation of `Pen.figure`.

Each figure stands on 0,0, and keeps within 19 points to either side, 23 above and 2 below.
"""

import re

from generator.drawing.hex_map.figures.landmarks import LANDMARKS
from generator.drawing.hex_map.figures.parts import PARTS
from generator.drawing.hex_map.figures.ruins import RUINS
from generator.drawing.hex_map.figures.settlements import SETTLEMENTS
from generator.drawing.hex_map.figures.signs import SIGNS as _SIGNS
from generator.drawing.hex_map.figures.variants import ALIKE, BY_WORDS, VARIANTS

BOOKS = {
    kind: PARTS | VARIANTS | own
    for kind, own in (("ruin", RUINS), ("settlement", SETTLEMENTS), ("landmark", LANDMARKS))
}
SIGNS = PARTS | _SIGNS


def figure_for(drawing: str, vignette: str, look: str = "") -> str:
    """The figure of a site, given the drawing that it names and the vignette of its look."""
    if vignette in ("", drawing):
        figures = BY_WORDS.get(drawing, {}).items()
        named = (name for name, words in figures if re.search(rf"\b({words})\b", look.casefold()))
        return next(named, ALIKE.get(vignette, drawing))
    return vignette if vignette in VARIANTS else ALIKE.get(vignette, drawing)
