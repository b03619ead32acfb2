"""What WeasyPrint's pages get once they are laid out, so that one layout is enough.

It letters a box's text and draws its picture only as it writes the PDF. Until then, a page
number can be changed and a drawing sized to the room that is left.
"""

import math
import re
from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any, NamedTuple, Self

from generator.drawing.darkness import ink_on
from generator.press.fillers import Foot, tailpiece
from generator.press.growing import ink_left
from generator.press.html import Typeset
from generator.press.illustrations import captioned, filler_size
from generator.press.makeup import SPREAD, least_room, page_numbers
from generator.press.pictures import PIXEL, Image

_NUMBER = re.compile(r"\d+")
_LEAST_VISTA = 46.0  # points high
Given = dict[Any, list[str]]  # by a run's element: what the feet of its pages have had so far


class Book(NamedTuple):
    typeset: Typeset
    engine: Any
    numbers: dict[str, int]  # the page of each id
    given: Given


@dataclass
class Leaf:
    """Stands where WeasyPrint's Page would. With no `page`, another process paints it."""

    width: float
    height: float
    bleed: dict[str, float]
    anchors: dict[str, Any]
    links: list[Any]
    bookmarks: list[Any]
    is_left: bool  # as it was laid out
    gutter: float  # how much wider its right margin is than its left
    page: Any
    shift: float = 0

    @classmethod
    def of(cls, page: Any) -> Self:
        box = page._page_box
        told = page.width, page.height, page.bleed, page.anchors, page.links, page.bookmarks
        return cls(*told, box.page_type.side == "left", box.margin_right - box.margin_left, page)

    def stand_in(self) -> Self:
        return replace(self, links=[(*it[:3], SimpleNamespace()) for it in self.links], page=None)

    @property
    def forms(self) -> dict[None, list[object]]:
        return {None: []}

    def paint(self, stream: Any, scale: float) -> None:
        if self.page:
            stream.transform(e=self.shift * scale)
            self.page.paint(stream, scale)

    def turn(self) -> None:
        """To the other side of the fold. Its footer is moved as it is numbered."""
        self.shift = self.gutter
        self.links = [
            (kind, target, (left + self.shift, top, right + self.shift, bottom), box)
            for kind, target, (left, top, right, bottom), box in self.links
        ]


def _mirror(box: Any, leaf: Leaf) -> None:
    """A booklet's page number is on the outside."""
    box.text = box.pango_layout.text = " · ".join(reversed(box.text.split(" · ")))
    box.position_x = leaf.width - box.position_x - box.width - leaf.shift


def _renumber(box: Any, number: int, engine: Any, *, is_flush_right: bool) -> None:
    def width() -> float:
        return float(engine.text.line_break.split_first_line(box.text, box.style, None, None, 0)[3])

    box.position_x += width() if is_flush_right else 0
    box.text = box.pango_layout.text = _NUMBER.sub(str(number), box.text, 1)
    box.position_x -= width() if is_flush_right else 0


def _foot_under(mark: Any, page: Any, given: Given) -> Foot | None:
    """None if words follow this box on its page."""
    boxes = list(page.children[0].descendants(placeholders=True))
    if any(hasattr(it, "text") and it.position_y > mark.position_y for it in boxes):
        return None
    elements = [*dict.fromkeys(it.element for it in boxes if it.element is not None)]
    ids = [it.get("id") for it in elements if it.get("id")]
    parts = [int(it.get("id").removeprefix("part-")) for it in elements if it.tag == "section"]
    run = next(it for it in elements if it.get("class", "").startswith("run "))
    room = int(mark.element.get("data-room", 0))
    is_last = any(it.get("data-filler", "").isdecimal() for it in elements)
    return Foot(parts[-1], room, ids, is_last, given.setdefault(run, []))


def _has_own_drawing(page: Any) -> bool:
    """One that has taken what spare room it can."""
    pictures = (it for it in page.descendants() if hasattr(it, "replacement"))
    return any(it.element.get("data-grows") and it.height > 1 for it in pictures)


def _fill(box: Any, page: Any, book: Book) -> float:
    """A run ends in a mark with its drawing's number. An entry may end in a mark too.

    Gives the foot of what it drew.
    """
    typeset, engine, numbers, _ = book
    document, mark = typeset.document, box.element.get("data-filler")
    room = (page.content_box_y() + page.height - box.position_y) * PIXEL
    box.height = 0
    if room < least_room(document.stock):
        return 0
    if mark.isdecimal():
        drawing = typeset.fillers[int(mark)]
    elif (foot := _foot_under(box, page, book.given)) and (it := tailpiece(foot, room, document)):
        drawing = it
    else:
        return 0
    if drawing["kind"] == "vista" and _has_own_drawing(page):
        return 0
    width, height, down = filler_size(drawing, room, document.stock)
    picture = None if drawing["picture"] else captioned(drawing, width, height, numbers)
    if picture and drawing["kind"] == "vista" and (ink := ink_left(page)) < ink_on(picture):
        scale = (max(ink, 0) / ink_on(picture)) ** 0.5
        width, height, down = width * scale, height * scale, down + height * (1 - scale) / 2
        if height < _LEAST_VISTA:
            return 0
        picture = captioned(drawing, width, height, numbers)
    box.width, box.height = width / PIXEL, height / PIXEL
    box.position_x = page.content_box_x() + (page.width - box.width) / 2
    box.position_y += down / PIXEL
    if picture:
        box.replacement = Image(picture, engine)
    return float(box.position_y + box.height)


def _finish_footer(area: Any, leaf: Leaf, number: int, engine: Any, *, is_turned: bool) -> None:
    is_right = area.at_keyword.endswith("right")
    for box in (it for it in area.descendants() if hasattr(it, "text")):
        if is_turned:
            _mirror(box, leaf)
        _renumber(box, number, engine, is_flush_right=is_right != is_turned)


def _put_in_order(area: Any, leaf: Leaf, numbers: dict[str, int]) -> None:
    """The lines of the contents, since a spread has moved to the middle."""
    lists = (it for it in area.descendants() if it.element_tag == "nav")
    lines = [it for nav in lists for it in nav.children if it.element_tag == "a"]
    y, moved = min((it.position_y for it in lines), default=0), {}
    for line in sorted(lines, key=lambda it: numbers.get(it.element.get("href", "")[1:], math.inf)):
        moved[line.element] = y - line.position_y
        line.translate(dy=moved[line.element])
        y += line.margin_height()
    leaf.links = [
        (kind, target, (left, top + down, right, bottom + down), box)
        for kind, target, (left, top, right, bottom), box in leaf.links
        for down in [moved.get(box.element, 0)]
    ]


def _finish_text(area: Any, leaf: Leaf, book: Book) -> None:
    numbers, engine, filled = book.numbers, book.engine, 0.0
    if SPREAD[0] in numbers:
        _put_in_order(area, leaf, numbers)
    for box in list(area.descendants(placeholders=True)):
        box = getattr(box, "_box", box)  # One that is positioned has a stand-in.
        if hasattr(box, "replacement") and box.element.get("data-filler"):
            box.position_y = max(box.position_y, filled)
            filled = _fill(box, leaf.page._page_box, book) or filled
        elif box.element_tag in ("a", "a::after"):
            target = box.element.get("href", "").removeprefix("#")
            if target.startswith("spare-") and target not in numbers:
                box.children = ()  # a line of the contents, for a page that is left out
            elif (
                target in numbers
                and box.element_tag == "a::after"
                and "00" in getattr(box, "text", "")
            ):
                is_listed = box.element.get("class") is None  # in the contents
                _renumber(box, numbers[target], engine, is_flush_right=is_listed)


def finished(leaves: list[Leaf], typeset: Typeset, engine: Any) -> list[Leaf]:
    """The pages that the fold needs, in order, with their numbers and their spare room filled."""
    document, stock = typeset.document, typeset.document.stock
    page_of = {id: n for n, leaf in reversed(list(enumerate(leaves))) for id in leaf.anchors}
    kept = page_numbers(len(leaves), page_of, stock)
    numbers = {id: kept[page] for id, page in page_of.items() if page in kept}
    book = Book(typeset, engine, numbers, {})
    for index, number in kept.items():
        leaf = leaves[index]
        leaf.links = [it for it in leaf.links if it[0] != "internal" or it[1] in numbers]
        has_sides = stock.fold == "booklet" and leaf.anchors.keys().isdisjoint(SPREAD)
        if is_turned := has_sides and leaf.is_left != (number % 2 == 0):
            leaf.turn()
        for area in leaf.page._page_box.children if leaf.page else ():
            if getattr(area, "at_keyword", "").startswith("@bottom"):
                is_command = area.at_keyword.endswith("left") and document.reprint_at == "footer"
                if number != leaf.page._page_box.page_type.index + 1 and not is_command:
                    _finish_footer(area, leaf, number, engine, is_turned=is_turned)
            elif typeset.fillers or leaf.page.links:
                _finish_text(area, leaf, book)
    return [leaves[index] for index in kept]
