import math
import random
from collections import Counter
from itertools import combinations
from xml.etree import ElementTree

import pytest

from generator.drawing.hex_map.chart import DRAWINGS, GROUNDS
from generator.drawing.hex_map.pages import hex_map, whole_hex_map
from generator.drawing.hex_map.sites import ink_site
from generator.drawing.pen import Pen
from generator.drawing.picture import INK
from generator.drawing.shapes import Box

LETTER, A4, A5 = (552, 600), (535, 650), (365, 430)
NAMES = ["Eelby", "The Widow’s Lamp", "Saint Orm-under-the-Black-Hill", "Мёртвый брод", "W" * 30]


def site(name="Eelby", kind="settlement", drawing="village"):
    return {"kind": kind, "drawing": drawing, "name": name, "is_chief": False, "is_keyed": True}


def chart(columns=12, rows=9, ground=lambda column, row: "plains", left=1, top=1, **more):
    hexes = [
        {"column": column, "row": row, "number": f"{column:02}{row:02}"}
        | {"ground": ground(column, row), "site": None, "anchor": "", "visited": False}
        for column in range(left, left + columns)
        for row in range(top, top + rows)
    ]
    frame = {"hand": 7, "left": left, "top": top, "columns": columns, "rows": rows}
    return frame | {"hexes": hexes, "rivers": [], "roads": [], "track": [], "labels": []} | more


def at(chart, column, row):
    return next(h for h in chart["hexes"] if (h["column"], h["row"]) == (column, row))


def jumble(seed, columns=12, rows=9, **frame):
    """As a GM might type it: any ground anywhere, half of it named, and paths every which way."""
    dice = random.Random(seed)
    made = chart(columns, rows, lambda column, row: dice.choice(GROUNDS), **frame)
    for hex_ in made["hexes"]:
        hex_["visited"] = dice.random() < 0.2
        if dice.random() < 0.5:
            kind = dice.choice(list(DRAWINGS))
            hex_["site"] = site(dice.choice(NAMES), kind, dice.choice(DRAWINGS[kind]))
    for kind in ("rivers", "roads", "track"):
        made[kind] = [
            [[dice.randint(-1, columns + 2), dice.randint(-1, rows + 2)] for _ in range(stops)]
            for stops in (0, 1, 3, 5)
        ]
    made["labels"] = [{"column": n, "row": n, "text": "The Long Gray Water"} for n in (2, 3, 5)]
    return made


def center(column, row):
    """On a whole map, whose hexes have a radius of 29 and a border of 6."""
    return complex(6 + 29 * (1.5 * column - 0.5), 6 + 29 * math.sqrt(3) * (row - column % 2 / 2))


def inked(picture):
    """Every point that the pen passes through. A curve's handles are not among them."""
    return {
        point
        for style, lines in picture.marks
        if INK in (style.fill, style.stroke)
        for line in lines
        for point in line[:: 3 if style.curved else 1]
    }


def words(picture):
    return [text.text for text in picture.texts]


@pytest.mark.parametrize("space", [LETTER, A4, A5])
@pytest.mark.parametrize("seed", range(3))
def test_a_crowded_realm_is_one_picture_with_every_number_and_no_collision(seed, space):
    made = jumble(seed)
    [picture] = hex_map(made, *space)
    assert picture.width <= space[0] and picture.height <= space[1]
    assert {hex_["number"] for hex_ in made["hexes"]} <= set(words(picture))
    assert min(text.size for text in picture.texts) >= 6.5
    boxes = [(text.text, text.box) for text in picture.texts]
    assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.meets(other)] == []
    assert all(Box(0, 0, picture.width, picture.height).holds(box) for _, box in boxes)


def test_a_long_name_is_wrapped_and_one_that_cannot_be_is_left_to_the_key():
    made = chart(8, 3)
    at(made, 2, 2)["site"] = site("Tower of the Unblinking Changer")
    at(made, 6, 2)["site"] = site("W" * 30)
    lettered = words(whole_hex_map(made))
    assert {"Tower of the", "Unblinking Changer"} <= set(lettered)
    assert "W" * 30 not in lettered


def test_the_name_of_an_area_keeps_off_a_road():
    made = chart(7, 5, lambda column, row: "hills" if (column, row) == (4, 3) else "plains")
    made["roads"] = [[[4, row] for row in range(1, 6)]]
    dashes = [
        point
        for style, lines in whole_hex_map(made).marks
        if style.width == 1.15
        for line in lines
        for point in line
    ]
    made["labels"] = [{"column": 4, "row": 3, "text": "Downs"}]
    (name,) = (text for text in whole_hex_map(made).texts if text.text == "Downs")
    assert len(dashes) > 40
    assert not any(name.box.grown(1).holds(Box.around(point, 0, 0)) for point in dashes)


@pytest.mark.parametrize("seed", range(4))
def test_unknown_hexes_are_left_blank(seed):
    made, dice = jumble(seed, 8, 6) | {"roads": [], "track": []}, random.Random(seed)
    unknown = dice.sample(made["hexes"], 16)
    for hex_ in unknown:
        hex_ |= {"ground": "", "site": None, "visited": False}
    ink = inked(whole_hex_map(made))
    for hex_ in unknown:
        middle = center(hex_["column"], hex_["row"])
        # A side is 25.1 from the middle, and a stroke that ends on it has some width.
        assert min(abs(point - middle) for point in ink) > 21, hex_["number"]


def test_a_known_road_crosses_unknown_ground_but_a_river_does_not():
    def is_drawn(kind):
        made = chart(8, 3, lambda column, row: "", **{kind: [[[2, 1], [2, 2], [2, 3]]]})
        return any(abs(point - center(2, 2)) < 21 for point in inked(whole_hex_map(made)))

    assert is_drawn("roads")
    assert not is_drawn("rivers")


def test_there_is_no_shore_against_the_unknown():
    def heavy_curves(beyond):
        made = chart(4, 3, lambda column, row: "water" if column < 3 else beyond)
        marks = whole_hex_map(made).marks
        return [mark for mark in marks if mark.style.curved and 1 < mark.style.width < 2]

    assert heavy_curves("plains")
    assert not heavy_curves("")


def test_an_edit_changes_only_the_ink_near_it():
    made = jumble(1)
    at(made, 6, 5).update(ground="water", site=None)
    made["rivers"] = []  # A lake widens the river that leaves it.
    before = inked(whole_hex_map(made))
    at(made, 6, 5)["ground"] = "mountains"
    changed = before ^ inked(whole_hex_map(made))
    assert changed
    assert max(abs(point - center(6, 5)) for point in changed) < 29 * 4


def test_a_players_map_has_the_same_trees_as_the_gms():
    def trees(known):
        picture = whole_hex_map(chart(9, 7, lambda column, row: "forest" * (column <= known)))
        return {point for point in inked(picture) if abs(point - center(3, 4)) < 50}

    assert len(trees(6)) > 200
    assert trees(6) == trees(9)


@pytest.mark.parametrize(("columns", "rows", "space"), [(25, 17, LETTER), (15, 12, A5)])
def test_tiles_show_every_hex_once(columns, rows, space):
    made = chart(columns, rows, left=0, top=-2)
    overview, *tiles = hex_map(made, *space)
    lettered = Counter(word for tile in tiles for word in words(tile))
    assert {lettered[hex_["number"]] for hex_ in made["hexes"]} == {1}
    assert len(tiles) > 1
    assert {f"Map {n}" for n in range(1, len(tiles) + 1)} <= set(words(overview))
    assert all(tile.width <= space[0] and tile.height <= space[1] for tile in [overview, *tiles])


def test_the_legend_has_just_what_is_on_the_map():
    made = chart(4, 3, lambda column, row: "swamp" if column < 3 else "", roads=[[[1, 1], [1, 2]]])
    made["rivers"] = [[[4, 1], [4, 2]]]  # through the unknown, so not drawn
    at(made, 1, 1)["site"] = site("", "ruin", "keep")
    legend = {word for word in words(whole_hex_map(made)) if word.isalpha()}
    assert legend == {"Swamp", "Road", "Ruin", "N"}


def test_every_site_has_a_figure_of_its_own_and_no_two_are_alike():
    def figure(kind, drawing, seed):
        return str(ink_site(Pen(0, 0, seed), site("", kind, drawing), 0, 1))

    every = [(kind, drawing) for kind, drawings in DRAWINGS.items() for drawing in drawings]
    assert len({figure(*one, seed) for one in every for seed in (1, 2)}) == 2 * len(every)


def test_hostile_text_stays_text():
    made = chart(5, 3)
    at(made, 3, 2).update(site=site('<i>"&\x00</svg>'), anchor='"><b>')
    picture = whole_hex_map(made)
    for svg in (picture.svg_file(), picture.inline_svg()):
        tree = ElementTree.fromstring(svg)
        assert '<i>"&</svg>' in [element.text for element in tree.iter()]
    assert tree.find("a").get("href") == '#"><b>'
    assert tree.find("a/rect").get("id") == 'map-"><b>'


@pytest.mark.parametrize(
    "made",
    [
        chart(1, 1),
        chart(3, 3, hexes=[]),
        chart(60, 1),
        chart(
            3, 3, rivers=[[[1, 1], [1, 2], [2, 1], [1, 1], [1, 1], [1, 2]], [[2, 2], [10**9, 0]]]
        ),
        jumble(5, 4, 4, left=-3, top=0),
    ],
)
def test_odd_maps_keep_their_numbers_and_are_the_same_each_time(made):
    pictures = hex_map(made, *A5)
    lettered = {word for picture in pictures for word in words(picture)}
    assert {hex_["number"] for hex_ in made["hexes"]} | {"N"} <= lettered
    assert [p.pdf_operators() for p in pictures] == [p.pdf_operators() for p in hex_map(made, *A5)]
