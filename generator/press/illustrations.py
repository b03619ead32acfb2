"""A result's drawings as HTML: in our ink, or the GM's own picture in its place."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, cast

from markupsafe import Markup

from generator.basics.words import capital
from generator.press import pictures
from generator.press.document import Drawing, Stock

if TYPE_CHECKING:
    from generator.drawing.picture import Picture

_CAPTION, _GAP = 16.0, 12.0  # points
_SHARE = 0.7  # of the room, each way: a drawing is darker than type
_LOW = 0.15  # of the page; up to this height, it takes all the room
_WIDEST = 1.9  # times its height
_UNDRAWN = Markup(
    '<img class="undrawn" alt="" src="data:image/svg+xml,%3Csvg xmlns=\'http://www.w3.org/2000/svg\'/%3E">'
)
_OWN = Markup('<img class="own-picture" src="{}" alt="{}" style="width:{:.0f}pt;height:{:.0f}pt">')


class Growing(NamedTuple):
    """A drawing that may take its page's spare room. Sizes are in points."""

    drawing: Drawing
    width: float
    most: float
    worth: float  # the least height at which it is drawn


_GROWING: ContextVar[list[Growing]] = ContextVar("growing")


@contextmanager
def gathering() -> Iterator[list[Growing]]:
    token = _GROWING.set([])
    try:
        yield _GROWING.get()
    finally:
        _GROWING.reset(token)


def inked_at(drawing: Drawing, width: float, height: float) -> "Picture | None":
    """None for the GM's own picture, or if we have no such drawing."""
    if "room" in drawing:
        return pictures.room_plan(drawing["chart"], drawing["room"], width, height)
    if "chart" in drawing:
        draw = pictures.hex_detail if "hexes" in drawing["chart"] else pictures.sketch
        return draw(drawing["chart"], width, height)
    if drawing["picture"]:
        return None
    if arms := drawing["arms"]:
        return pictures.coat_of_arms(arms, height)
    widest = height * (4 if drawing["kind"] == "vista" else _WIDEST)
    return pictures.vignette(cast(Any, drawing), min(width, widest), height)


def drawn(drawing: Drawing | None, width: float, height: float) -> Markup:
    if drawing and drawing.get("picture"):
        return _OWN.format(drawing["picture"], drawing["names"][0], width, height)
    picture = drawing and inked_at(drawing, width, height)
    return pictures.inked(picture) if picture else Markup()


def growing(
    drawing: Drawing | None, width: float, least: float, most: float, worth: float = 46
) -> Markup:
    """With no least height, it is drawn only if its page has the room to make it `worth` it."""
    is_wanted = least or (drawing and drawing.get("picture"))
    place = drawn(drawing, width, least or most / 2) if is_wanted else _UNDRAWN
    if not drawing or not place:
        return Markup()
    gathered = _GROWING.get()
    gathered.append(Growing(drawing, width, most, worth))
    return Markup(f'{str(place)[:-1]} data-grows="{len(gathered) - 1}">')


def filler_size(drawing: Drawing, room: float, stock: Stock) -> tuple[float, float, float]:
    """Its width and height, and how far down the room it starts."""
    if drawing["kind"] == "turns":
        return stock.text_width, room - 2, 0
    if drawing["kind"] == "asides":
        from generator.drawing.floor_plan.asides import needs

        height = min(room - _GAP / 2, needs(drawing["tables"], stock.text_width) * 1.25)
        return stock.text_width, height, min(room - height, _GAP * 1.5)
    if drawing["kind"] == "vista":
        height = min((room - _GAP) * 0.8, stock.text_width * 0.42)
        shape = 3.0
        if drawing["look"]:  # A thing in it is darker than bare country.
            height, shape = min(height, stock.text_width * 0.34), 2.2
        return min(stock.text_width * 0.85, height * shape), height, (room + _GAP - height) / 2
    if drawing["kind"] == "plan":
        side = min(room - _GAP, stock.text_width * _SHARE)
        return stock.text_width * _SHARE, side, (room - side) * 0.6
    is_thing = drawing["kind"] == "chest" and not drawing["picture"]
    height = max((room - _GAP) * _SHARE, min(room - _GAP, stock.page[1] * _LOW))
    height = min(height, stock.text_width * (0.48 if is_thing else 0.68))
    width = min(stock.text_width * _SHARE, height * (3 if is_thing else 2.1))
    return width, height, min(room - height, (room + _GAP - height) / 2)


def captioned(
    drawing: Drawing, width: float, height: float, numbers: Mapping[str, int]
) -> "Picture":
    """Away from its entry, a drawing says what it is of, and on what page that is."""
    from generator.drawing.lettering import one_line, width_of
    from generator.drawing.picture import Picture, Text

    if drawing["kind"] == "turns":
        from generator.drawing.floor_plan.turns import turn_track

        return turn_track(drawing["boxes"], drawing["rule"], width, height)
    if drawing["kind"] == "asides":
        from generator.drawing.floor_plan.asides import asides

        return asides(drawing["tables"], width, height)
    if drawing["kind"] == "plan":
        plan = pictures.room_plan(drawing["chart"], drawing["room"], width, height)
        plan.height = height
        return plan
    caption = one_line(drawing["caption"])
    if page := numbers.get(f"chapter-{drawing['link']}") or numbers.get(drawing["link"]):
        caption += f", page {page}"
    if width_of(caption, "italic", 9.5) > width:  # Where it is matters more than what.
        caption = capital(caption.rpartition(", ")[2])
    foot = _CAPTION * (0 < width_of(caption, "italic", 9.5) < width)
    picture = pictures.vignette(cast(Any, drawing), width, height - foot) or Picture(width, 0)
    picture.height = height
    if foot:
        picture.texts.append(Text(caption, complex(width / 2, height - 3), "italic", 9.5))
    return picture
