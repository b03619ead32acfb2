import pypdfium2
import pytest
from fontTools.ttLib import TTFont

from generator.basics import paths
from generator.drawing.lettering import FACES, width_of
from generator.drawing.pen import Pen
from generator.drawing.shapes import Box, box
from generator.press import pictures
from generator.press.document import Document, Part, Stock
from generator.press.html import Typeset
from generator.press.pdf import print_pdf


@pytest.mark.parametrize("face", FACES)
def test_widths_are_the_fonts_own(face):
    text = "Wâdi’s mill, 0405"
    with TTFont(paths.FONTS / f"{FACES[face].file}.ttf", lazy=True) as font:
        units = sum(font["hmtx"][font.getBestCmap()[ord(letter)]][0] for letter in text)
        assert width_of(text, face, 10) == pytest.approx(10 * units / font["head"].unitsPerEm)


def test_hatching_keeps_inside_its_shape():
    pen = Pen(50, 50, "hatch")
    pen.hatch(box(10, 10, 30, 20), 0, 2, 0.5)
    [(_, strokes)] = pen.picture.marks
    assert len(strokes) == 10
    assert all(Box(10, 10, 40, 30).holds(Box.holding(stroke)) for stroke in strokes)


@pytest.fixture
def typeset():
    """A page with a black square, a white hole in it, and a name under it."""
    pen = Pen(200, 100, "square", "A square")
    pen.shape(box(70, 0, 60, 60), 0, "ink")
    pen.clear(box(90, 20, 20, 20))
    pen.write("Eelby <&> 12", 100 + 80j, "bold", 9)
    pen.link(Box(70, 0, 130, 60), "part-1", "The square")
    with pictures.gathering() as drawn:
        body = pictures.inked(pen.picture)
    part = Part("page", None, "Map", "", False, "anyone")
    stock = Stock("letter")
    document = Document("", "", "en", stock, "", [part], None, False, False, [], "")
    return Typeset(document, [body], drawn, [], "", "", "", [], [], document.runs())


def test_a_picture_prints_at_its_own_size_with_real_text(typeset):
    pdf = print_pdf(typeset, lambda step: None, pytest.fail)
    page = pypdfium2.PdfDocument(pdf)[0]
    text = page.get_textpage()
    start, _ = text.search("Eelby <&> 12").get_next()
    left, baseline, _, _ = text.get_charbox(start)
    assert left == pytest.approx(306 - width_of("Eelby <&> 12", "bold", 9) / 2, abs=1)
    image, middle = page.render().to_pil().convert("L"), round(792 - baseline - 83 + 30)
    across = [image.getpixel((306 + step, middle)) for step in (-33, -27, 0, 27, 33)]
    assert across == [255, 0, 255, 0, 255]


def test_a_browser_gets_the_picture_inline_with_its_links(typeset):
    body = typeset.for_browser().partition("</style>")[2]
    assert "<img" not in body
    assert '<a href="#part-1" aria-label="The square">' in body
    assert 'fill="currentColor"' in body and "var(--paper, #fff)" in body
