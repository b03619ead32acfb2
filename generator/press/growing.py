"""A laid-out page's spare room goes to its own drawings, and then between its entries.

WeasyPrint cannot size a picture by the room that a page has left, so its boxes are moved here.
"""

from collections.abc import Iterator
from typing import Any

from generator.press.html import Typeset
from generator.press.illustrations import inked_at
from generator.press.makeup import least_room
from generator.press.pictures import PIXEL, Image

_WORTH_DRAWING = 46.0  # points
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


def _grow(box: Any, area: Any, share: float, typeset: Typeset, engine: Any) -> float:
    """Gives the points that it took."""
    growing, was = typeset.growing[int(box.element.get("data-grows"))], box.height * PIXEL
    height = min(was + share, growing.most)
    if height < max(was + 6, _WORTH_DRAWING):
        return 0
    width = box.width * PIXEL
    if picture := inked_at(growing.drawing, growing.width, height):
        box.replacement, width, height = Image(picture, engine), picture.width, picture.height
    _make_way(area, box.position_y + box.margin_height(), (height - was) / PIXEL)
    box.position_x -= (width / PIXEL - box.width) / 2
    box.width, box.height = width / PIXEL, height / PIXEL
    return float(height - was)


def filled_out(page: Any, typeset: Typeset, engine: Any) -> Any:
    """A Page is made afresh, for the sake of its links."""
    page_box = page._page_box
    area = page_box.children[0]
    blocks = [it for it in _every(area) if it.element is not None and "::" not in it.element_tag]
    growing = [it for it in blocks if hasattr(it, "replacement") and it.element.get("data-grows")]
    parted = {it.element: it for it in reversed(blocks) if "data-parts" in it.element.attrib}
    if not growing and not parted:
        return page
    room = _room_on(page_box, area)
    # Those that are not yet drawn go last, and may have all that the others cannot use.
    for n, box in enumerate(growing := sorted(growing, key=lambda it: not it.height > 1)):
        sharing = 1 + sum(it.height > 1 or room > _WORTH_DRAWING * 2 for it in growing[n + 1 :])
        room -= _grow(box, area, room / sharing, typeset, engine)
    top = page_box.content_box_y() + 20
    entries = [it for it in parted.values() if it.position_y > top]
    if 0 < room < least_room(typeset.document.stock):
        for box in entries:
            _make_way(area, box.position_y, min(room / len(entries), _MOST_BETWEEN) / PIXEL)
    return type(page)(page_box)
