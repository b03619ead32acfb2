"""A laid-out page's spare room goes to its own drawings, and then between its entries.

WeasyPrint cannot size a picture by the room that a page has left, so its boxes are moved here.
"""

from collections.abc import Iterator
from typing import Any

from generator.press.document import Drawing
from generator.press.html import Typeset
from generator.press.illustrations import Growing, inked_at
from generator.press.makeup import least_room
from generator.press.pictures import PIXEL, Image

_MARKS = {"data-grows", "data-parts"}  # on a drawing, and on what may have more room above it
_WORTH_DRAWING, _LEAST_AREA = 46.0, 6_000.0  # points, and square points
# The share that is black: of a page at most, of a line of type, and of a rather dark drawing.
_INK, _OF_TYPE, _OF_A_DRAWING = 0.077, 0.17, 0.16
_MOST_BETWEEN = 13.0  # points more, above one entry


def _every(box: Any) -> Iterator[Any]:
    """One that is positioned has a stand-in."""
    return (getattr(it, "_box", it) for it in box.descendants(placeholders=True))


def _lower_ground(box: Any, down: float) -> None:
    """A background was placed with its box, and does not move with it."""

    def lowered(area: tuple[float, ...]) -> tuple[float, ...]:
        return area and (area[0], area[1] + down, *area[2:])

    if ground := getattr(box, "background", None):
        ground.layers[:] = [
            it._replace(
                painting_area=lowered(it.painting_area),
                clipped_boxes=list(map(lowered, it.clipped_boxes)),
            )
            for it in ground.layers
        ]


def _make_way(box: Any, at: float, down: float) -> None:
    """Lowers all that starts from this height on, and stretches what reaches across it."""
    for child in (getattr(it, "_box", it) for it in getattr(box, "children", ())):
        if child.position_y > at - 0.01:
            child.translate(dy=down)
            for it in _every(child):
                _lower_ground(it, down)
        elif (
            getattr(child, "children", ()) and child.position_y + child.margin_height() > at - 0.01
        ):
            child.height += down * (child.position_y + child.margin_height() > at + 0.01)
            _make_way(child, at, down)


def _room_on(page: Any, area: Any) -> float:
    """In points, under its last words or picture."""
    inked = (it for it in _every(area) if hasattr(it, "text") or hasattr(it, "replacement"))
    foot = max((it.position_y + it.margin_height() for it in inked), default=0)
    return float(page.content_box_y() + page.height - foot) * PIXEL - 4


def _ink_to_spare(page: Any, boxes: list[Any]) -> float:
    """As the square points of drawing that would take the page to its limit."""
    type_ = sum(it.width * it.style["font_size"] for it in boxes if hasattr(it, "text")) * _OF_TYPE
    drawn = sum(it.width * it.height for it in boxes if hasattr(it, "replacement"))
    return (
        float((page.margin_width() * page.margin_height() * _INK - type_) / _OF_A_DRAWING - drawn)
        * PIXEL**2
    )


def _size(growing: Growing, height: float, most_area: float) -> tuple[float, float]:
    """A drawing that would be too dark is made narrower, and then lower. A map may be darker."""
    if "chart" in growing.drawing or growing.drawing["picture"]:
        return growing.width, height
    narrowest, widest = (2.6, 4) if growing.drawing["kind"] == "vista" else (1.45, 2.1)
    height = min(height, (max(0, most_area) / narrowest) ** 0.5)
    return min(growing.width, height * widest, most_area / max(height, 1)), height


def _grow(box: Any, area: Any, size: tuple[float, float], drawing: Drawing, engine: Any) -> None:
    width, height = box.width * PIXEL, size[1]
    if picture := inked_at(drawing, *size):
        box.replacement, width, height = Image(picture, engine), picture.width, picture.height
    _make_way(area, box.position_y + box.margin_height(), height / PIXEL - box.height)
    box.position_x -= (width / PIXEL - box.width) / 2
    box.width, box.height = width / PIXEL, height / PIXEL


def _share_out(room: float, page: Any, boxes: list[Any], typeset: Typeset, engine: Any) -> float:
    """Gives the room that is left. Where there is little, fewer undrawn ones are drawn."""
    places = [it for it in boxes if hasattr(it, "replacement") and it.element.get("data-grows")]
    ink = _ink_to_spare(page, boxes) if places else 0
    for n, box in enumerate(places):
        growing, was = typeset.growing[int(box.element.get("data-grows"))], box.height * PIXEL
        sharing = len(places) - n
        if was < 1:
            sharing = max(1, min(sharing, int(room / _WORTH_DRAWING), int(ink / _LEAST_AREA)))
        had = was * box.width * PIXEL
        size = _size(growing, min(was + room / sharing, growing.most), had + ink / sharing)
        if size[1] >= max(was + 6, _WORTH_DRAWING):
            _grow(box, page.children[0], size, growing.drawing, engine)
            room -= box.height * PIXEL - was
            ink -= box.width * box.height * PIXEL**2 - had
    return room


def filled_out(page: Any, typeset: Typeset, engine: Any) -> Any:
    """A Page is made afresh, for the sake of its links."""
    page_box = page._page_box
    area = page_box.children[0]
    boxes = [it for it in _every(area) if it.element is not None]
    if not any(_MARKS & it.element.attrib.keys() for it in boxes):
        return page
    room = _share_out(_room_on(page_box, area), page_box, boxes, typeset, engine)
    parted = {it.element: it for it in reversed(boxes) if "data-parts" in it.element.attrib}
    entries = [it for it in parted.values() if it.position_y > page_box.content_box_y() + 20]
    if 0 < room < least_room(typeset.document.stock):
        for box in entries:
            _make_way(area, box.position_y, min(room / len(entries), _MOST_BETWEEN) / PIXEL)
    return type(page)(page_box)
