"""What WeasyPrint's pages get once they are laid out, so that one layout is enough.

It letters a box's text and draws its picture only as it writes the PDF. Until then, a page
number can be changed and a drawing sized to the room that is left.
"""

import re
from typing import Any

from generator.press.html import Typeset
from generator.press.illustrations import captioned, filler_size, tailpiece
from generator.press.makeup import SPREAD, foot_under, least_room, page_numbers
from generator.press.pictures import PIXEL, Image

_NUMBER = re.compile(r"\d+")


def _renumber(box: Any, number: int, *, is_flush_right: bool) -> None:
    if old := _NUMBER.search(box.text):
        box.text = box.pango_layout.text = _NUMBER.sub(str(number), box.text, 1)
        figure = box.style["font_size"] * 0.5
        box.position_x += (len(old[0]) - len(str(number))) * figure * is_flush_right


def _fill(box: Any, page: Any, numbers: dict[str, int], typeset: Typeset, engine: Any) -> None:
    """A run ends in a mark with its drawing's number. An entry may end in a mark too."""
    document, mark = typeset.document, box.element.get("data-filler")
    room = (page.content_box_y() + page.height - box.position_y) * PIXEL
    box.height = 0
    if room < least_room(document.stock):
        return
    if mark.isdecimal():
        drawing = typeset.fillers[int(mark)]
    elif (foot := foot_under(box, page)) and (
        it := tailpiece(foot, document, typeset.fillers, numbers)
    ):
        drawing = it
    else:
        return
    width, height, down = filler_size(drawing, room, document.stock)
    box.width, box.height = width / PIXEL, height / PIXEL
    box.position_x = page.content_box_x() + (page.width - box.width) / 2
    box.position_y += down / PIXEL
    if not drawing["picture"]:
        box.replacement = Image(captioned(drawing, width, height, numbers), engine)


def _unlist(page: Any, dropped: set[str]) -> None:
    """Blank the lines of the contents that lead to pages which are left out."""
    if not any(link[1] in dropped for link in page.links):
        return
    page.links = [link for link in page.links if link[1] not in dropped]
    for box in list(page._page_box.descendants()):
        if box.element_tag == "a" and box.element.get("href", "")[1:] in dropped:
            box.children = ()


def finished(pages: list[Any], typeset: Typeset, engine: Any) -> list[Any]:
    """The pages that the fold needs, in order, with their numbers and their spare room filled."""
    page_of = {id: n for n, page in reversed(list(enumerate(pages))) for id in page.anchors}
    kept = page_numbers(len(pages), page_of, typeset.document.stock)
    numbers = {id: kept[page] for id, page in page_of.items() if page in kept}
    dropped = {id for id in page_of if id.startswith("spare-") and id not in numbers}
    has_moved = SPREAD[0] in numbers
    for index in kept if has_moved or typeset.fillers or typeset.has_references else ():
        _unlist(pages[index], dropped)
        page = pages[index]._page_box
        for area in page.children:
            is_footer = getattr(area, "at_keyword", "").startswith("@bottom")
            for box in area.descendants(placeholders=True):
                box = getattr(box, "_box", box)  # One that is positioned has a stand-in.
                if hasattr(box, "replacement") and box.element.get("data-filler"):
                    _fill(box, page, numbers, typeset, engine)
                elif not hasattr(box, "text"):
                    continue
                elif is_footer and has_moved:
                    _renumber(box, kept[index], is_flush_right=area.at_keyword.endswith("right"))
                elif box.element_tag == "a::after":
                    target = box.element.get("href", "").removeprefix("#")
                    if target in numbers:
                        is_listed = box.element.get("class") is None  # in the contents
                        _renumber(box, numbers[target], is_flush_right=is_listed)
    return [pages[index] for index in kept]
