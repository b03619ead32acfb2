"""A laid-out page's spare room goes to its own drawings, and then between its entries.

WeasyPrint cannot size a picture by the room that a page has left, so its boxes are moved here.
"""

from collections.abc import Iterator
from typing import Any

from generator.drawing.darkness import ink_on
from generator.drawing.picture import Picture
from generator.press.html import Typeset
from generator.press.illustrations import Growing, inked_at
from generator.press.makeup import least_room
from generator.press.pictures import PIXEL, Image

_MARKS = {"data-grows", "data-parts"}  # on a drawing, and on what may have more room above it
_LEAST_INK = 900.0  # square points, for a drawing that is worth it
# The share that is black: of a page at most, of a line of type, and of a light drawing.
_INK, _OF_TYPE, _OF_A_DRAWING = 0.071, 0.181, 0.125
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


def _ink_in(box: Any) -> float:
    """In square points. The GM's own pictures are their own affair."""
    if hasattr(box, "text"):
        weight = 1.35 if box.style["font_weight"] > 500 else 1
        return float(box.width * box.style["font_size"]) * PIXEL**2 * _OF_TYPE * weight
    image = getattr(box, "replacement", None)
    return ink_on(image.picture) if isinstance(image, Image) else 0


def ink_left(page: Any) -> float:
    """In square points, for a drawing at its foot."""
    inked = sum(_ink_in(it) for it in _every(page.children[0]) if it.element is not None)
    return float(page.margin_width() * page.margin_height() * PIXEL**2 * _INK - inked)


def _redrawn(growing: Growing, height: float, least: float, ink: float) -> Picture | None:
    """As tall as its ink allows, if that is tall enough. A map may be darker."""
    if "chart" in growing.drawing:
        return inked_at(growing.drawing, growing.width, height)
    is_vista = growing.drawing["kind"] == "vista"
    narrowest, widest = (min(2.6, growing.width / height), 4) if is_vista else (1.45, 2.1)
    area = min(min(growing.width, height * widest) * height, ink / _OF_A_DRAWING)
    while area > 0 and (height := min(height, (area / narrowest) ** 0.5)) >= least:
        picture = inked_at(growing.drawing, min(area / height, height * widest), height)
        if not picture or (taken := ink_on(picture)) <= ink:
            return picture
        area = picture.width * height * ink / taken * 0.94
    return None


def _resize(box: Any, area: Any, width: float, height: float) -> None:
    _make_way(area, box.position_y + box.margin_height(), height / PIXEL - box.height)
    box.position_x -= (width / PIXEL - box.width) / 2
    box.width, box.height = width / PIXEL, height / PIXEL


def _share_out(room: float, page: Any, boxes: list[Any], typeset: Typeset, engine: Any) -> float:
    """Gives the room that is left. Where there is little, fewer undrawn ones are drawn."""
    places = [it for it in boxes if hasattr(it, "replacement") and it.element.get("data-grows")]
    inks = {it: _ink_in(it) for it in boxes} if places else {}
    ink = page.margin_width() * page.margin_height() * PIXEL**2 * _INK - sum(inks.values())
    for n, box in enumerate(places):
        growing, was = typeset.growing[int(box.element.get("data-grows"))], box.height * PIXEL
        sharing = len(places) - n
        if was < 1:
            sharing = max(1, min(sharing, int(room / growing.worth), int(ink / _LEAST_INK)))
        height, least = min(was + room / sharing, growing.most), max(was + 6, growing.worth)
        if was > 1 and ink < -_LEAST_INK and "chart" not in growing.drawing:  # too dark already
            height, least = was, was * 0.7
        elif height < least:
            continue
        if growing.drawing.get("picture"):
            _resize(box, page.children[0], growing.width, height)
        elif picture := _redrawn(growing, height, least, inks[box] + ink / sharing):
            box.replacement = Image(picture, engine)
            _resize(box, page.children[0], picture.width, picture.height)
            ink -= (_ink_in(box) - inks[box]) * ("chart" not in growing.drawing)
        room -= box.height * PIXEL - was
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
    is_drawn = any(it.height > 1 for it in boxes if "data-grows" in it.element.attrib)
    if room > 0 and (is_drawn or room < least_room(typeset.document.stock)):
        for box in entries:
            _make_way(area, box.position_y, min(room / len(entries), _MOST_BETWEEN) / PIXEL)
    return type(page)(page_box)
