"""What an entry's drawing is of. The press inks it once it knows the size."""

import zlib
from dataclasses import dataclass, replace
from typing import Any

from generator.basics.words import slug
from generator.chance.streams import Stream

_THINGS = ("chest", "sack", "strongbox", "barrel", "urn", "casket", "crate", "cauldron")
_INLAND = "landmark/stones ruin/tower landmark/tree ruin/chapel landmark/gibbet ruin/gate ruin/keep"
_SCENERY = {
    "swamp": "settlement/stilts ruin/tower landmark/gibbet ruin/chapel landmark/tree ruin/wreck",
    "coast": "landmark/lighthouse ruin/wreck settlement/harbor landmark/arch ruin/tower ruin/cave",
    "desert": "landmark/bones ruin/temple landmark/obelisk ruin/tomb settlement/camp landmark/well",
    "mountains": "landmark/falls ruin/mine landmark/cairn ruin/keep ruin/bridge landmark/spire",
}
# What may stand in a vista, for each quarter of a guide's lists.
WAYSIDES = {
    "ways": ("milestone", "toll-bar", "mounting-block", "boundary-stones"),
    "camps": ("bivouac", "cold-camp", "handcart", "drying-rack"),
    "gear": ("adventuring-gear", "windlass-gear", "loot-sled", "broken-door"),
    "graves": ("graves", "table-tomb", "bier", "sword-grave"),
    "churchyards": ("lych-gate", "bell-post", "mort-safe", "corpse-lantern"),
    "doors": ("huts", "farm", "village", "round-huts"),
    "packs": ("handcart", "handcart", "wagon", "handcart"),
    "tracks": ("spoor", "sprung-trap", "wrecked-cart", "clawed-shield"),
}


@dataclass(frozen=True)
class Drawing:
    kind: str
    name: str  # empty if we have none that is like it, which leaves a place for the GM's own
    names: list[str]  # by which a recipe's `pictures` may replace it, the most particular first
    ground: str = ""
    hand: int = 0
    caption: str = ""  # with `link`, for when it is printed away from its entry
    link: str = ""
    arms: Any = None
    look: str = ""  # a site's, which tells its numbers and details; or what stands in a vista
    picture: str = ""  # the GM's own, as a data: address


def drawing_of(kind: str, name: str, *names: str, ground: str = "") -> Drawing:
    """Its ink follows from its names, which are on the page, and so tells nothing of the seed."""
    called = list(filter(None, (*names, name)))
    return Drawing(kind, name, called, ground, zlib.crc32(" ".join(called).encode()))


def on_a_cover(it: Drawing) -> Drawing:
    return replace(it, kind="cover", name=f"{it.kind}/{it.name}")


def scenery(ground: str, title: str) -> list[Drawing]:
    if not ground:
        return [drawing_of("chest", name) for name in _THINGS]
    subjects = [it.split("/") for it in _SCENERY.get(ground, _INLAND).split()]
    hand = Stream(title).below(10**6)
    first, *rest = (replace(drawing_of(*it, ground=ground), hand=hand) for it in subjects)
    return [on_a_cover(first), *rest]


def vista(ground: str, *names: str) -> Drawing:
    return drawing_of("vista", ground, *names, ground=ground)


def chest_drawing(container: str, id: str) -> Drawing:
    from generator.drawing.vignettes.chests import drawing_for

    return drawing_of("chest", drawing_for(container), id, container)


def weather_drawing(weather: str) -> Drawing | None:
    from generator.drawing.vignettes.weather_words import drawing_for

    name = drawing_for(weather)
    return drawing_of("weather", name) if name else None


def execution_drawing(execution: str, creature: str, ground: str = "") -> Drawing | None:
    from generator.drawing.vignettes.subjects import NAMES

    if slug(execution) not in NAMES["execution"]:
        return None
    drawing = drawing_of("execution", slug(execution), creature, ground=ground)
    return replace(drawing, caption=f"What raises the {creature}: {execution}")
