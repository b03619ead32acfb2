"""A realm: its map, what is going on, its key, its rumors and an index."""

from typing import Annotated, Literal

from pydantic import Field

from generator.basics.errors import blaming
from generator.basics.words import listed
from generator.campaign.run import Run
from generator.reading.fields import Keyword, Name
from generator.rules.settings import PartySetting
from generator.sheets.common.charts import chart_of, stretches
from generator.sheets.common.drawings import on_a_cover
from generator.sheets.common.numbered import HexNotes
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.realm_key import key_entry
from generator.sheets.common.result import Json, Result, SheetOptions
from generator.sheets.common.wording import Cell, Entry, Part, lead, paragraph, said, text_of
from generator.world.realm.hexes import Hex, HexNames
from generator.world.realm.opening import open_realm
from generator.world.realm.realm import MILES, Realm
from generator.world.realm.saving import realm_text
from generator.world.realm.setting import NEW, RealmSetting, Shaping
from generator.world.realm.telling import sights
from generator.world.realm.terrain import WATER
from generator.world.realm.walking import Country
from generator.world.settings import DiceSetting

VIEWS = 4  # drawings of its sites, for the room under its index


class Options(SheetOptions, Shaping, RealmSetting, PartySetting, DiceSetting):
    argument = "source"
    source: Name | None = Field(
        None, description="A realm's name or file, or a Text Mapper map. With none, a new realm."
    )
    show: Annotated[Literal["all", "map", "key"], Keyword] = Field(
        "all", description="The map and its key, or just one."
    )
    known: HexNames = Field([], description="The hexes that the players' map shows: 0405,0406.")
    note: HexNotes = Field(
        {},
        description='Your own line on a hex, as in "0405: the ferry is gone".',
        examples=["0405"],
    )

    @property
    def shaping(self) -> Shaping:
        return self


def _source(options: Options) -> str:
    return options.source or options.realm or NEW


def _track(options: Options, country: Country, run: Run) -> list[list[Hex]]:
    for key in ("known", "note"):
        with blaming(options.place_of(key)):
            for at in getattr(options, key):
                country.realm.frame.holding(at)
    return country.track(run.past.sleeps) if run.past else []


def _paces(country: Country) -> str:
    """How many hexes a day, on each kind of ground that the realm has."""
    paces: dict[int, list[str]] = {}
    for ground in sorted({*country.realm.ground.values()} - {WATER}):
        paces.setdefault(max(1, country.miles_on(ground) // MILES), []).append(ground)
    each = [f"{n} in {listed(grounds, 'or')}" for n, grounds in sorted(paces.items(), reverse=True)]
    return f"Hexes in a day: {'; '.join(each)}. A road is quicker."


def _going_on(book: Gazetteer) -> dict[str, Cell]:
    realm = book.realm
    powers = [
        part
        for at in realm.sites()
        if (who := realm.hexes[at].lair) and not book.fallen.has(who.name)
        for part in (lead(who.name), lead(f"({at}),", "plain", str(at)))
    ]
    if powers:
        powers = [
            lead("Lairs:", "plain"),
            *powers[:-1],
            powers[-1]._replace(text=powers[-1].text[:-1] + "."),
        ]
    chief = realm.file.chief
    seat = [lead(realm.called(chief)), lead(f"({chief})", "plain", str(chief))] if chief else []
    seat += [said(f"is the chief town, under {realm.hexes[chief].ruler}")] if chief else []
    return {
        "trouble": paragraph(*book.trouble(), style="story"),
        "powers": paragraph(*seat, *powers),
    }


def _index(book: Gazetteer) -> list[tuple[str, str]]:
    realm = book.realm
    names = [(realm.called(at), at) for at in realm.sites()]
    names += [(name, at) for at, name in (realm.file.labels or {}).items()]
    lairs = ((spot.lair.name, at) for at, spot in realm.hexes.items() if spot.lair)
    names += [(name, at) for name, at in lairs if not book.fallen.has(name)]
    return [
        (name, str(at))
        for name, at in sorted(names, key=lambda it: it[0].removeprefix("The ").casefold())
    ]


def _ways(realm: Realm, rivers: list[list[Hex]]) -> Json:
    paths = {"rivers": rivers, "roads": realm.file.roads or []}
    return {key: [[str(at) for at in path] for path in it] for key, it in paths.items()}


def _cover(hexes: list[Hex], book: Gazetteer) -> Json:
    drawings = book.drawings(hexes)
    return {"drawing": on_a_cover(drawings[0])} if drawings else {}


def roll(options: Options, run: Run) -> Result:
    book = Gazetteer.of(_source(options), options, options.dice, run)
    realm = book.realm
    country = Country(realm, options.party, run)
    track, rivers = _track(options, country, run), realm.file.rivers or []
    visited = {at for path in track for at in path}
    hexes = {at: key_entry(at, book, options.note.get(at, ""), at in visited) for at in realm.hexes}
    keyed = {at: it for at, it in hexes.items() if it.facts["site"] or it.note}
    heard = {at: book.rumors_at(at) for at in dict.fromkeys(told.at for told in realm.rumors)}
    rumors = {at: [(told, book.rumor(told)) for told in them] for at, them in heard.items() if them}
    chart = chart_of(
        realm, seen=realm.hexes, sites={*realm.sites()}, rivers=rivers, keyed=keyed, track=track
    )
    told = [
        {"at": str(it.at), "about": str(it.about), "true": not it.but, "text": text_of(words)}
        for them in rumors.values()
        for it, words in them
    ]
    return Result(
        template="realm",
        reader="gm",
        title=realm.file.title,
        subtitle={"all": "A realm, and its key", "map": "", "key": "The key"}[options.show],
        data={
            "show": options.show,
            "chart": chart,
            "lede": _paces(country) + " A number on black is in the key." * (options.show != "map"),
            "going_on": _going_on(book),
            "entries": list(keyed.values()),
            "rumors": [
                {"hex": str(at), "name": realm.called(at), "told": [words for _, words in them]}
                for at, them in rumors.items()
            ],
            "index": _index(book),
            "views": book.drawings(sights(realm))[:VIEWS],
        },
        public={"title": realm.file.title, "hexes": [it.as_json() for it in hexes.values()]}
        | _ways(realm, rivers)
        | {"rumors": told},
        size=len(keyed),
        drawings=book.drawings(realm.sites()),
        cover=_cover(sights(realm), book),
        saves=realm_text(realm, options.note),
    )


def roll_for_players(options: Options, run: Run) -> Result:
    """The hexes that they know, the ground beside those, and the settlements and roads."""
    realm = open_realm(_source(options), options, run)
    track = _track(options, Country(realm, options.party, run), run)
    known = {*options.known, *(at for path in track for at in path)} & realm.hexes.keys()
    seen = {it for at in known for it in (at, *at.neighbors)} & realm.hexes.keys()
    sites = [at for at in realm.sites() if at in known or realm.hexes[at].site == "settlement"]
    book, rivers = Gazetteer(realm, run), stretches(realm.file.rivers or [], seen)

    def entry(at: Hex) -> Entry:
        spot, is_shown = realm.hexes[at], at in sites
        ground = realm.titles[spot.region] if at in seen else ""
        cells = {
            "name": paragraph(is_shown and Part(spot.name), style="bare"),
            "kind": paragraph(Part(book.kind(at) if is_shown else ground), style="bare"),
            "story": paragraph(at in known and Part(spot.look, "italic")),
        }
        site = {"kind": spot.site, "name": spot.name} if is_shown else None
        facts = {"hex": str(at), "region": spot.region if at in seen else None, "site": site}
        return Entry(
            str(at),
            0,
            cells,
            facts,
            {"is_visited": at in known, "drawing": book.drawing(at) if is_shown else None},
        )

    entries = {at: entry(at) for at in sorted({*seen, *sites})}
    keyed = [at for at in sites if at in known]
    return Result(
        template="realm",
        reader="players",
        title=realm.file.title,
        subtitle="As far as we know it",
        data={
            "show": options.show,
            "chart": chart_of(
                realm, seen=seen, sites={*sites}, rivers=rivers, keyed=keyed, track=track
            ),
            "lede": f"A hex is {MILES} miles across. Draw in the rest as you find it.",
            "going_on": None,
            "entries": [entries[at] for at in keyed],
            "rumors": [],
            "index": [],
            "views": [],
        },
        public={"title": realm.file.title, "hexes": [it.as_json() for it in entries.values()]}
        | _ways(realm, rivers)
        | {"rumors": []},
        drawings=book.drawings(sites),
        cover=_cover(sorted(sites, key=realm.home.distance), book),
        size=len(keyed),
    )
