"""A realm to be read: the parts of a gazetteer, which refer to each other by page."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from generator.basics.errors import AlmanacError
from generator.campaign.run import Run
from generator.reading.fields import Keyword
from generator.sheets.common import (
    guide_dead,
    guide_key,
    guide_lists,
    guide_roads,
    guide_spares,
    guide_towns,
)
from generator.sheets.common.charts import around, chart_of, stretches, with_site
from generator.sheets.common.guide_opening import opening
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Result, SheetOptions
from generator.sheets.common.wording import lead, paragraph, said
from generator.world.realm.fallen import left_out
from generator.world.realm.setting import NEW, AbridgedSetting, RealmSetting
from generator.world.realm.terrain import WATER
from generator.world.settings import DiceSetting

Shown = Literal[
    "opening",
    "town",
    "map",
    "key",
    "rumors",
    "wilds",
    "villages",
    "hauntings",
    "encounters",
    "handout",
    "weather",
    "index",
]
_UNCOUNTED = ("map", "town", "handout", "weather", "index")
_MOST_HEXES = {"large": (16, 14), "small": (12, 11), "tiny": (7, 6)}  # on each size of page


class Options(SheetOptions, AbridgedSetting, RealmSetting, DiceSetting):
    show: Annotated[Shown, Keyword] = Field("opening", description="Which part of the book.")


def _map(book: Gazetteer) -> Result:
    realm, rivers = book.realm, book.realm.file.rivers or []
    chart = chart_of(
        realm,
        seen=realm.hexes,
        sites={*realm.sites()},
        rivers=rivers,
        keyed=guide_key.keyed(book),
        track=[],
    )
    for at, it in book.hidden_places.items():
        chart = with_site(chart, at, it.kind, it.drawing, it.name)
    fold = realm.frame.corner.column + realm.frame.columns // 2
    sides = [
        [(str(at), name) for at, name in book.places.items() if (at.column < fold) == is_west]
        for is_west in (True, False)
    ]
    data = {"chart": chart, "sides": sides, "name": realm.file.title}
    page = guide_lists.guide_page("map", "The Map", data, book.vistas("map"))
    return replace(page, subtitle="With every place and its page")


def _handout(book: Gazetteer) -> Result:
    """What anyone in town could draw: the shores, the settlements, and the land along roads."""
    realm = book.realm
    towns, roads = realm.sites("settlement"), realm.file.roads or []
    seen = {*towns, *(at for road in roads for at in road), *realm.home.neighbors}
    water = [at for at, ground in realm.ground.items() if ground == WATER]
    seen |= {it for at in water for it in (at, *at.neighbors)}  # A coast is drawn on its land.
    rivers = stretches(realm.file.rivers or [], seen)
    chart = chart_of(realm, seen=seen, sites=towns, rivers=rivers, keyed=(), track=[])
    nearest = sorted(towns, key=realm.home.distance)
    told = [
        paragraph(
            lead(realm.called(at)), lead(f"({at}).", "plain"), said(realm.hexes[at].look, "italic")
        )
        for at in nearest
    ]
    charts = {size: around(realm.home, chart, *most) for size, most in _MOST_HEXES.items()}
    return guide_lists.guide_page(
        "handout", "A Map for the Players", {"chart": charts, "towns": told}, book.vistas("handout")
    )


_PARTS = {
    "town": guide_towns.town,
    "map": _map,
    "key": guide_key.key,
    "rumors": guide_lists.rumors,
    "wilds": guide_key.wilds,
    "villages": guide_towns.villages,
    "hauntings": guide_dead.hauntings,
    "encounters": guide_roads.encounters,
    "handout": _handout,
    "weather": guide_spares.weather,
    "index": guide_spares.index,
}


def roll(options: Options, run: Run) -> Result | None:
    book = Gazetteer.of(options.realm or NEW, options, options.dice, run)
    if options.abridged:
        book = replace(book, fallen=book.fallen.and_also(left_out(book.realm, run)))
    if options.show == "opening":
        return opening(book, guide_spares.spares(book))
    result = _PARTS[options.show](book)
    if not result and run.is_handout:
        lacked = "settlement" if options.show == "town" else "dry land"
        raise AlmanacError(f"This realm has no {lacked}.", options.realm)
    # A book leaves out a part that its realm has nothing for, unless that is all there is.
    is_empty = result and options.show not in _UNCOUNTED and not result.size
    return None if is_empty and not run.is_handout else result
