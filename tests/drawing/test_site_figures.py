"""A site's figure on the map agrees with its look."""

import pytest

from generator.drawing.hex_map.figures import figure_for
from generator.drawing.hex_map.figures.variants import ALIKE, BY_WORDS, VARIANTS
from generator.drawing.hex_map.sites import ink_site
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box
from generator.drawing.vignettes.sites import drawing_for
from generator.drawing.vignettes.subjects import NAMES


def inked(kind, drawing):
    site = {"kind": kind, "drawing": drawing, "name": "", "is_chief": False, "is_keyed": False}
    return ink_site(Pen(50, 50, 1), site, 0j, 1)


@pytest.mark.parametrize(
    ("kind", "drawing", "look", "figure"),
    [
        ("ruin", "wreck", "An iron wagon, sunk to its axles.", "wagon"),
        ("ruin", "wreck", "A barge in the mud.", "wreck"),
        ("settlement", "town", "An unwalled town.", "market"),
        ("settlement", "town", "Tall warehouses.", "market"),
        ("settlement", "town", "A walled town.", "town"),
        ("landmark", "statue", "A stone king.", "statue"),
        ("landmark", "statue", "A bronze RAM as big as a cottage.", "stone-ram"),
        ("landmark", "statue", "A sphinx with its face worn smooth.", "sphinx"),
        ("ruin", "statue", "A stone king on a ramp.", "statue"),
        ("landmark", "stones", "Two lines of stone men.", "stone-row"),
        ("landmark", "tree", "One very tall palm, growing out of bare rock.", "palm"),
        ("landmark", "tree", "One huge beech.", "tree"),
        ("landmark", "well", "A fishing rod over a hole in the ice.", "ice-hole"),
        ("landmark", "arch", "Three giant spears lashed into a doorway.", "tripod"),
        ("landmark", "cairn", "Two cairns side by side.", "twin-cairns"),
        ("landmark", "vent", "A crack in the plain, breathing smoke.", "fissure"),
        ("ruin", "statue", "A stone king with a door in his chest.", "colossus"),
        ("settlement", "inn", "A long inn under a turf roof.", "longhouse"),
    ],
)
def test_a_look_can_change_the_figure(kind, drawing, look, figure):
    assert figure_for(drawing, drawing_for(kind, drawing, look), look) == figure
    assert (inked(kind, figure) == inked(kind, drawing)) == (figure == drawing)


def test_each_variant_is_of_some_vignette_and_keeps_to_its_hex():
    vignettes = {name.split("/")[1] for name in NAMES["cover"]}
    assert set(ALIKE) <= vignettes
    assert set(ALIKE.values()) <= set(VARIANTS)
    for name in vignettes & set(VARIANTS) | set(ALIKE.values()).union(*BY_WORDS.values()):
        ink = [p for mark in inked("ruin", name) for line in mark.lines for p in line]
        assert Box(-20.5, -24, 20.5, 3).holds(Box.holding(ink)), name
