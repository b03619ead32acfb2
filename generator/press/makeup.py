"""Making up a document from its laid-out pages, whichever engine set them.

The template prints a spread where its section stands, and ends with spare pages. Only the layout
can tell how many of those the fold needs, where the middle is, and so what number each page has.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from generator.press.document import Stock

SPREAD = ("spread-left", "spread-right")  # the ids of its two pages
LEAST_ROOM = 84.0  # points; under this, the foot of a page stays white
_DRAWN: WeakKeyDictionary[Any, list[str]] = WeakKeyDictionary()  # by a run's element


class Foot(NamedTuple):
    """The end of a page, in the middle of a run."""

    part: int  # counted from 1
    room: int  # of a dungeon, if the last entry asks for its plan
    ids: list[str]  # on the page
    links: list[str]  # from it
    drawn: list[str]  # the names of what earlier pages of its run were given


def least_room(stock: Stock) -> float:
    return LEAST_ROOM * (0.7 if stock.fold == "pocket" else 1)


def foot_under(mark: Any, page: Any) -> Foot | None:
    """None if words follow this box of WeasyPrint's on its page, or the run ends there."""
    boxes = list(page.children[0].descendants(placeholders=True))
    if any(hasattr(it, "text") and it.position_y > mark.position_y for it in boxes):
        return None
    elements = [*dict.fromkeys(it.element for it in boxes if it.element is not None)]
    if any(it.get("data-filler", "").isdecimal() for it in elements):
        return None
    ids = [it.get("id") for it in elements if it.get("id")]
    parts = [int(it.get("id").removeprefix("part-")) for it in elements if it.tag == "section"]
    links = [it.get("href")[1:].removeprefix("chapter-") for it in elements if it.get("href")]
    run = next(it for it in elements if it.get("class", "").startswith("run "))
    room = int(mark.element.get("data-room", 0))
    return Foot(parts[-1], room, ids, links, _DRAWN.setdefault(run, []))


def page_numbers(count: int, page_of: Mapping[str, int], stock: Stock) -> dict[int, int]:
    """The number of each page that is kept, in order. `page_of` counts an id's page from 0."""
    spare = sorted({page for id, page in page_of.items() if id.startswith("spare-")})
    spread = [page_of[id] for id in SPREAD if id in page_of]
    unwanted = spare[stock.padding(count - len(spare)) :]
    order = [page for page in range(count) if page not in (*unwanted, *spread)]
    middle = len(order) // 2
    order[middle:middle] = spread
    return {page: number for number, page in enumerate(order, 1)}
