"""A result's drawings as HTML: in our ink, or the GM's own picture in its place."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import TYPE_CHECKING, Any, cast

from markupsafe import Markup

from generator.basics.words import capital
from generator.press import pictures
from generator.press.document import Document, Drawing, Run, Stock
from generator.press.makeup import Foot

if TYPE_CHECKING:
    from generator.drawing.picture import Picture

_CAPTION, _GAP = 16.0, 12.0  # points
_SHARE = 0.76  # of the room, each way: a drawing is darker than type
_LOW = 0.18  # of the page; up to this height, it takes all the room
_KEYS = ("dungeon", "dungeon-deeper")  # templates
_MOST_TURNS = 60  # on a panel
_ON_A_PAGE = 4  # small drawings of sites, as a rule
_OWN = Markup('<img class="own-picture" src="{}" alt="{}" style="width:{:.0f}pt;height:{:.0f}pt">')


def drawn(drawing: Drawing | None, width: float, height: float) -> Markup:
    if not drawing:
        return Markup()
    if "room" in drawing:
        return pictures.inked(room_plan(drawing["chart"], drawing["room"], width, height))
    if drawing["picture"]:
        return _OWN.format(drawing["picture"], drawing["names"][0], width, height)
    if arms := drawing["arms"]:
        return pictures.inked(pictures.coat_of_arms(arms, height))
    picture = pictures.vignette(cast(Any, drawing), width, height)
    return pictures.inked(picture) if picture else Markup()


def room_plan(chart: Any, room: int, width: float, height: float) -> "Picture":
    from generator.drawing.floor_plan import detail

    return detail.room_plan(chart, room, width, height)


def _sites_in(data: object) -> list[str]:
    """The kinds of site that a part draws beside its words, in order."""
    if isinstance(data, dict):
        if "hand" in data and "link" in data:
            return [data["name"]] if data["link"] and data["name"] else []
        data = list(data.values())
    return [name for it in data for name in _sites_in(it)] if isinstance(data, list) else []


def _scenes(document: Document) -> list[Drawing]:
    """The large drawings with which parts open."""
    every = (it.data.get("drawing") for it in document.parts if isinstance(it.data, dict))
    return [it for it in every if it]


def _links_in(data: object) -> Iterator[str]:
    if isinstance(data, dict):
        yield from [data["link"]] if "style" in data and data.get("link") else ()
        data = list(data.values())
    for it in data if isinstance(data, list) else ():
        yield from _links_in(it)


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
        if all(it["name"] in near for it in drawings):
            drawings = drawings + document.scenery
        best = min(drawings, key=rank)
        # Scenery that must come again is at least drawn afresh.
        chosen.append(best | {"hand": best["hand"] + used[best["names"][0]] * (not best["link"])})
        used[best["names"][0]] += 1

    if document.has_ruled_notes:
        return []
    used.update(document.cover_drawing["names"][:1] if document.cover_drawing else ())
    used.update(it["names"][0] for it in _scenes(document))
    parts = [*(run[-1][1] for run in runs), *document.spares]
    shown = [_sites_in(it.data) for it in parts]
    for part, own, following in zip(parts, shown, [*shown[1:], []], strict=True):
        near = own[-2 * _ON_A_PAGE :] + following[:_ON_A_PAGE]
        drawings = part.drawings + every if part.drawings else document.scenery
        is_of_sites = any(it["link"] for it in part.drawings)
        choose(drawings, near, {*_links_in(part.data)} if is_of_sites else ())
    cover = [document.cover_drawing["name"].split("/")[-1]] if document.cover_drawing else []
    if document.stock.fold == "booklet":  # A barrel is too little for a whole page.
        every = [it for it in every if it["kind"] != "chest"] or every
    turns = _turns(document)
    chosen += turns
    for _ in range(document.stock.spares + 1 - len(turns)):
        choose(every, cover)  # The last of these may be the back of the zine.
    return chosen


def tailpiece(
    foot: Foot, document: Document, taken: list[Drawing], numbers: Mapping[str, int]
) -> Drawing | None:
    """For a page that the next entry would not fit: if possible, something that the page tells of.

    A site whose own entry is a page away or less has a drawing there already.
    """
    if document.has_ruled_notes:
        return None
    part, page = document.parts[foot.part - 1], max(numbers.get(id, 0) for id in ["", *foot.ids])
    if foot.room:
        chart = cast(Any, part.data)["chart"]
        return {"kind": "plan", "picture": "", "chart": chart, "room": foot.room}
    things = {it["names"][0]: it for it in part.drawings if not it["link"]}
    choices = [things[id] for id in reversed(foot.ids) if id in things]
    every = (it for each in (part, *document.parts) for it in each.drawings if it["link"])
    sites = {it["link"]: it for it in every if abs(numbers.get(it["link"], page) - page) > 1}
    choices += [sites[id] for id in reversed(foot.links) if id in sites]
    choices += [*things.values(), *sites.values()]
    cover = [document.cover_drawing] if document.cover_drawing else []
    shown = [it["name"].split("/")[-1] for it in (*taken, *_scenes(document), *cover)] + foot.drawn
    shown += {*_sites_in(part.data)}
    ours = (it for it in choices if not it["picture"])
    if chosen := min(ours, key=lambda it: shown.count(it["name"]), default=None):
        foot.drawn.append(chosen["name"])
    return chosen


def filler_size(drawing: Drawing, room: float, stock: Stock) -> tuple[float, float, float]:
    """Its width and height, and how far down the room it starts."""
    if drawing["kind"] == "turns":
        return stock.text_width, room - 2, 0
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
    if drawing["kind"] == "plan":
        plan = room_plan(drawing["chart"], drawing["room"], width, height)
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
