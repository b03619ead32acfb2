"""Imposition: pages placed on sheets, so that folding puts them in order."""

from io import BytesIO
from typing import NamedTuple

from pypdf import PdfReader, PdfWriter

from generator.basics.words import counted, span
from generator.press.document import Document, Stock
from generator.press.placing import Placing, add_page, written

_DUPLEX = {"short": "DuplexFlipShortEdge", "long": "DuplexFlipLongEdge"}


class Spot(NamedTuple):
    page: int  # from 1
    column: int
    row: int = 0  # from the bottom
    is_turned: bool = False


def booklet_sides(pages: int, flip: str) -> list[list[Spot]]:
    sides = []
    for low in range(1, pages // 2 + 1):
        high, is_back = pages + 1 - low, low % 2 == 0
        is_turned = is_back and flip == "long"
        left, right = (low, high) if is_back and not is_turned else (high, low)
        sides.append([Spot(left, 0, 0, is_turned), Spot(right, 1, 0, is_turned)])
    return sides[::2] + sides[1::2] if flip == "manual" else sides


def pocket_side() -> list[Spot]:
    top = [Spot(page, column, 1, is_turned=True) for column, page in enumerate((5, 4, 3, 2))]
    return top + [Spot(page, column) for column, page in enumerate((6, 7, 8, 1))]


def _pocket_marks(stock: Stock) -> str:
    """Dotted lines to fold on, and a solid one to cut."""
    (width, height), (across, down) = stock.sheet, stock.page
    folds = [f"{n * across} 0 m {n * across} {height} l" for n in (1, 2, 3)]
    folds += [f"0 {down} m {across} {down} l", f"{3 * across} {down} m {width} {down} l"]
    cut = f"{across} {down} m {3 * across} {down} l"
    return f"q 0.6 G 0.4 w [1 4] 0 d {' '.join(folds)} S 0 G 0.8 w [] 0 d {cut} S Q"


def _placing(spot: Spot, stock: Stock) -> Placing:
    (across, down), turned = stock.page, spot.is_turned
    return -1 if turned else 1, (spot.column + turned) * across, (spot.row + turned) * down


def _impose(reader: PdfReader, sides: list[list[Spot]], document: Document, duplex: str) -> bytes:
    writer, stock = PdfWriter(), document.stock
    for spots in sides:
        pages = [(reader.pages[spot.page - 1], _placing(spot, stock)) for spot in spots]
        add_page(writer, stock.sheet, pages, _pocket_marks(stock) * (stock.fold == "pocket"))
    return written(writer, document, {"PrintScaling": "None", "Duplex": duplex})


def _booklet_steps(sheets: int, flip: str) -> list[str]:
    stack = counted(sheets, "sheet")
    steps = [
        f"Print the booklet at actual size, on both sides, flipping on the {flip} edge ({stack}).",
        "Not sure how your printer flips? Print: almanac build flip-test",
    ]
    if flip == "manual":
        steps = [
            f"Print pages {span(1, sheets)} of the booklet at actual size, on one side ({stack}).",
            "Put the stack back to print on its other side, with the first sheet feeding first.",
            f"Print pages {span(sheets + 1, 2 * sheets)}.",
            "Not sure which way it goes in? Try one sheet: almanac build flip-test --flip manual",
        ]
    return [*steps, "Keep the sheets in order, fold them in half together, and staple the fold."]


def fold(pdf: bytes, document: Document, flip: str) -> tuple[bytes, list[str]]:
    """The sheets to print, and how to print and fold them."""
    reader = PdfReader(BytesIO(pdf))
    if document.stock.fold == "booklet":
        sides = booklet_sides(len(reader.pages), flip)
        sheets = _impose(reader, sides, document, _DUPLEX.get(flip, "Simplex"))
        return sheets, _booklet_steps(len(sides) // 2, flip)
    return _impose(reader, [pocket_side()], document, "Simplex"), [
        "Print the pocket zine at actual size, on one side of one sheet.",
        "Crease every dotted line. Fold the short edges together and cut along the solid line.",
        "Open it, fold it the long way, push the ends together, and close it cover outside.",
    ]
