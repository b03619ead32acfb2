"""What becomes of the room that a page has left."""

import pytest

from generator.drawing.darkness import ink_on
from generator.drawing.picture import CLIP, INK, PAPER, UNCLIP, Mark, Picture, Style
from generator.drawing.shapes import Box

REALM = """
seed: s
hexes:
  0101: {region: hills, name: Old Scratch, drawing: stones, look: A stone ring., story: It hums.}
  0102: {region: hills, name: Long Meg, drawing: obelisk, look: An obelisk., story: It leans.}
"""
RUIN = """
seed: s
hexes:
  0101: {region: hills, site: settlement, name: Sop}
  0102: {region: hills, site: ruin, name: Queen’s Howe}
"""


def box_of(page, words):
    text = page.page.get_textpage()
    return text.get_charbox(text.search(words).get_next()[0])


def test_drawings_take_the_room_and_all_that_is_under_them_moves_down(almanac, write):
    write("content/sites/hills.yaml", "afoot: []")  # They would take the room first.
    write("r.yaml", REALM)
    (page,) = almanac.pdf("guide --show wilds --realm r.yaml --paper half-letter").pages
    assert box_of(page, "It leans")[1] < 612 / 4  # At their least, it is above the middle.
    assert page.ink() < 0.08
    picture = page.page.render(scale=4).to_pil().convert("L")
    for number in ("0101", "0102"):  # white on black, if the black has moved with it
        left, bottom, _, top = box_of(page, number)
        assert picture.getpixel((int(left * 4) - 4, int((612 - (bottom + top) / 2) * 4))) < 60


def test_a_ruins_tables_take_the_feet_of_its_pages_once_each(almanac, write):
    write("r.yaml", RUIN)
    write("apart.css", ".room { break-after: page }")
    recipe = "paper: half-letter\nrealm: r.yaml\ntheme: apart.css\nsections: [dungeon]\n"
    write("book.yaml", recipe + "ruled-notes: no")
    write("sheet.yaml", recipe)
    book = almanac.pdf("build book.yaml")
    assert (book.text.count("Between Rooms"), book.text.count("Small Finds")) == (1, 1)
    assert not any(page.strays() for page in book.pages)
    assert "Small Finds" not in almanac.pdf("build sheet.yaml")


def test_ink_is_counted_where_it_shows():
    black, white = Style(INK, ""), Style(PAPER, "")
    square, half = [Box(0, 0, 100, 100).outline()], [Box(0, 0, 50, 100).outline()]
    for marks, area in (
        ([Mark(black, square)], 10_000),
        ([Mark(black, square), Mark(white, half)], 5_000),
        ([Mark(CLIP, half), Mark(black, square), Mark(UNCLIP, [])], 5_000),
        ([Mark(Style("", INK, 2), [[50j, 100 + 50j]])], 200),
    ):
        assert ink_on(Picture(120, 120, marks=marks)) == pytest.approx(area, rel=0.08)
