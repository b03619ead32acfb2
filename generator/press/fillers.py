"""Choosing a drawing for the room that a page has left."""

from collections import Counter
from collections.abc import Collection
from typing import Any, NamedTuple, cast

from generator.basics.plain import dicts_in
from generator.press.document import Document, Drawing, Part, Run, Stock

_KEYS = ("dungeon", "dungeon-deeper")  # templates
_MOST_TURNS = 60  # on a panel
_ON_TINY_PAGES = 3  # of a ruin's tables; the fourth is too much ink for one
_ON_A_PAGE = 4  # small drawings of sites, as a rule


class Foot(NamedTuple):
    """The end of a page, under an entry."""

    part: int  # counted from 1
    room: int  # of a dungeon, if that is what the page ends in
    ids: list[str]  # on the page
    is_last: bool  # of its run, which ends in a drawing of its own
    drawn: list[str]  # the names of what earlier pages of its run were given


def _sites_in(data: object) -> list[str]:
    """The kinds of site that a part draws beside its words, in order."""
    return [it["name"] for it in dicts_in(data) if "hand" in it and it["link"] and it["name"]]


def _scenes(document: Document) -> list[Drawing]:
    """The large drawings with which parts open."""
    every = (it.data.get("drawing") for it in document.parts if isinstance(it.data, dict))
    return [it for it in every if it]


def _is_wayside(drawing: Drawing) -> bool:
    return drawing["kind"] == "vista" and bool(drawing["look"])


def _links_in(data: object) -> set[str]:
    return {it["link"] for it in dicts_in(data) if "style" in it and it.get("link")}


def _turns(document: Document) -> list[Drawing]:
    """A pocket zine's dungeon leaves these out, since only the layout can tell if they fit."""
    data, is_dungeon = cast(Any, document.parts[-1].data), document.parts[-1].template in _KEYS
    if document.stock.fold != "pocket" or not is_dungeon or not data["entries"]:
        return []
    rule = " ".join([data["turns"]["rule"], *[data["met"]] * bool(data["wanderers"])])
    boxes = data["turns"]["boxes"][:_MOST_TURNS]
    return [{"kind": "turns", "name": "", "picture": "", "boxes": boxes, "rule": rule}]


def fillers(document: Document, runs: list[Run]) -> list[Drawing]:
    """For the room under each run of parts, and then for each spare page.

    Each is the least used of the drawings that are unlike those on the pages about it, and if
    possible of a place that the part speaks of.
    """
    used: Counter[str] = Counter()
    every = [it for it in document.scenery if it["ground"]]
    every += [it for part in document.parts for it in part.drawings]
    every = every or document.scenery
    chosen: list[Drawing] = []

    def choose(drawings: list[Drawing], near: list[str], named: Collection[str] = ()) -> None:
        def rank(it: Drawing) -> tuple[bool, int, bool]:
            return it["name"] in near, used[it["names"][0]], bool(named) and it["link"] not in named

        near = near + [it["name"] for it in chosen[-1:]]
        if all(it["name"] in near and it["kind"] != "vista" for it in drawings):
            drawings = drawings + document.scenery
        best = min(drawings, key=rank)
        # Scenery that must come again is at least drawn afresh.
        chosen.append(best | {"hand": best["hand"] + used[best["names"][0]] * (not best["link"])})
        used[best["names"][0]] += 1

    if document.has_ruled_notes:
        return []
    used.update(document.cover_drawing["names"][:1] if document.cover_drawing else ())
    used.update(it["names"][0] for it in _scenes(document))
    beside = (it for part in document.parts for it in dicts_in(part.data) if "hand" in it)
    times = Counter(it["names"][0] for it in beside if it["link"])
    used.update(times - Counter(times.keys()))  # Every site is drawn once, in the key.
    parts = [*(run[-1][1] for run in runs), *document.spares]
    shown = [_sites_in(it.data) for it in parts]
    for part, own, following in zip(parts, shown, [*shown[1:], []], strict=True):
        near = own[-2 * _ON_A_PAGE :] + following[:_ON_A_PAGE]
        drawings = part.drawings + every if part.drawings else document.scenery
        if part.template in _KEYS:  # Its chests are in rooms on other pages.
            drawings = [it for it in part.drawings if it["kind"] != "chest"] or drawings
        elif vistas := [it for it in part.drawings if it["kind"] == "vista"]:
            drawings = vistas
        is_of_sites = any(it["link"] for it in part.drawings)
        drawings = [it for it in drawings if it["link"] or not is_of_sites]  # No chest outdoors.
        choose(drawings, near, _links_in(part.data) if is_of_sites else ())
    cover = [document.cover_drawing["name"].split("/")[-1]] if document.cover_drawing else []
    if document.stock.fold == "booklet":  # A barrel is too little for a whole page.
        every = [it for it in every if it["kind"] != "chest"] or every
    turns = _turns(document)
    chosen += turns
    for _ in range(document.stock.spares + 1 - len(turns)):
        choose(every, cover)  # The last of these may be the back of the zine.
    return chosen


def _underground(foot: Foot, part: Part, room: float, stock: Stock) -> Drawing | None:
    """Tables to roll on, or else a chest on this page, or else its last room's plan."""
    from generator.drawing.floor_plan.asides import needs

    data, tables = cast(Any, part.data), list[Any]()
    for it in data["asides"][: _ON_TINY_PAGES if stock.size == "tiny" else None]:
        if tables and not foot.is_last and room < stock.text_height / 2:
            break  # A later page may need the next.
        if it["title"] not in foot.drawn and needs([*tables, it], stock.text_width) < room - 6:
            tables.append(it)
            foot.drawn.append(it["title"])
    if tables or foot.is_last:
        return {"kind": "asides", "picture": "", "tables": tables} if tables else None
    chests = (it for id in reversed(foot.ids) for it in part.drawings if it["names"][0] == id)
    for chest in (it for it in chests if it["name"] not in foot.drawn and not it["picture"]):
        foot.drawn.append(chest["name"])
        return chest
    plan = {"kind": "plan", "picture": "", "chart": data["chart"], "room": foot.room}
    return plan if foot.room and stock.size == "tiny" else None  # Larger pages have it already.


def tailpiece(foot: Foot, room: float, document: Document) -> Drawing | None:
    """For a page that the next entry would not fit. It is never of something on another page."""
    part = document.parts[foot.part - 1]
    if document.has_ruled_notes:
        return None
    if part.template in _KEYS:
        return _underground(foot, part, room, document.stock)
    # What stands by the wayside is kept for the part's last page.
    views = (it for it in part.drawings if not it["picture"] and not _is_wayside(it))
    if foot.is_last or not (vista := next(views, None)):
        return None
    foot.drawn.append(vista["name"])
    return vista | {"hand": vista["hand"] + len(foot.drawn)}
