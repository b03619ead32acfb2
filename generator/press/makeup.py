"""Making up a document from its laid-out pages, whichever engine set them.

The template prints a spread where its section stands, and ends with spare pages. Only the layout
can tell how many of those the fold needs, where the middle is, and so what number each page has.
"""

from collections.abc import Mapping

from generator.press.document import Stock

SPREAD = ("spread-left", "spread-right")  # the ids of its two pages
LEAST_ROOM = 84.0  # points; under this, the foot of a page stays white


def least_room(stock: Stock) -> float:
    return LEAST_ROOM * (0.7 if stock.fold == "pocket" else 1)


def page_numbers(count: int, page_of: Mapping[str, int], stock: Stock) -> dict[int, int]:
    """The number of each page that is kept, in order. `page_of` counts an id's page from 0."""
    spare = sorted({page for id, page in page_of.items() if id.startswith("spare-")})
    spread = [page_of[id] for id in SPREAD if id in page_of]
    unwanted = spare[stock.padding(count - len(spare)) :]
    order = [page for page in range(count) if page not in (*unwanted, *spread)]
    middle = len(order) // 2
    order[middle:middle] = spread
    return {page: number for number, page in enumerate(order, 1)}
