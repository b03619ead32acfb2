"""A guide's last pages, of which a booklet's fold may need some. Each is one page."""

from itertools import islice

from generator.basics.words import Line, capital, listed, prose, slug
from generator.sheets.common.drawings import weather_drawing
from generator.sheets.common.guide_lists import DIE, guide_page, lesser_places
from generator.sheets.common.guide_quarrel import quarrelers
from generator.sheets.common.guide_strangers import peddler, strangers
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import named, paragraph, text_of
from generator.world.journey.climate import Climate
from generator.world.realm.fallen import victim
from generator.world.realm.hexes import Hex
from generator.world.realm.roadside import quarter
from generator.world.realm.telling import grounds
from generator.world.realm.walking import Country, in_halves
from generator.world.region import Region, Wilderness
from generator.world.travel_cards import WeatherBand

_SEASONS = ("spring", "summer", "autumn", "winter")
_FACES: tuple[tuple[WeatherBand, str], ...] = (
    ("weak", "peaceful"), ("weak", "harsh"), ("normal", "peaceful"),
    ("normal", "harsh"), ("heavy", "peaceful"), ("heavy", "harsh"),
)  # fmt: skip
_STARTS = 4  # columns of the table of days


def weather(book: Gazetteer) -> Result | None:
    """Of the climate that most of the land has."""
    realm, run = book.realm, book.run
    usual = run.rules(Wilderness).climate
    skies = {name: run.get(Region, name).climate or usual for name, _ in grounds(realm)}
    if not skies:
        return None
    name = next(iter(skies.values()))
    climate, seasons, used = run.get(Climate, name), list[Json](), set[str]()
    for season in _SEASONS:
        own, stream, rows = climate.season(season), realm.stream.at("guide", "weather", season), []
        for face in _FACES:
            lines = own.lines(*face) or (climate.all_year.lines(*face) if climate.all_year else [])
            fresh = [it for it in lines if it not in used] or lines or ["Fair"]
            line = fresh[quarter(realm.stream) % len(fresh)]  # which books on a shelf do not share
            used.add(line)
            rows.append(Line.of(run.roller.fill(line, stream.at(*face))))
        drawn = [it["drawing"].name for it in seasons if it["drawing"]]
        typical = rows if season in _SEASONS[:2] else rows[::-1]  # mild early, and harsh late
        marks = filter(None, (weather_drawing(it.name) for it in typical))
        mark = min(marks, key=lambda it: it.name in drawn, default=None)
        cells = [paragraph(*named(it)) for it in rows]
        title = capital(own.title or season)
        if sum(climate.season(it).title == own.title for it in _SEASONS) > 1 and own.title:
            title = f"{capital(season)}: {own.title}"
        seasons.append({"title": title, "rows": cells, "drawing": mark})
    lands = [realm.titles[it].removeprefix("The ").lower() for it in skies if skies[it] == name]
    is_misleading = any("lost on" in text_of(row) for it in seasons for row in it["rows"])
    lede = prose(
        f"Start in any season, and roll d{DIE} each dawn. This is for the"
        f" {listed(lands[:3])}; elsewhere, an impossible row is a fair day",
        "“Lost on” replaces the region’s chance" * is_misleading,
        "Halting for the day avoids any damage, which is d6 if no dice are named",
    )
    return guide_page(
        "weather", "The Turning Year", {"lede": lede, "seasons": seasons}, book.vistas("year")
    )


def _filed(name: str) -> str:
    """By a person's last name, and not their title."""
    *first, last = name.split() or [""]
    is_proper = first and first[0] != "The" and all(it[0].isupper() for it in (*first, last))
    return f"{last}, {' '.join(first)}" if is_proper else name


def index(book: Gazetteer) -> Result:
    """The most wanted come first, for a page that cannot hold them all."""
    realm, chief = book.realm, book.realm.file.chief
    spots = [(str(at), realm.hexes[at]) for at in realm.sites()]
    dead = [it for _, it in realm.hauntings if not book.fallen.has(victim(it))]
    held = ((who, at) for at, it in spots for who in (it.lair, it.occupants) if who)
    lairs = [(who.name, at) for who, at in held if who.unique]
    townsfolk = realm.hexes[chief].people or () if chief else ()
    principals = enumerate(Teller(book).own("people"), 1)
    kinds = {
        "site-name": [(name, str(at)) for at, name in book.places.items()],
        "creature": [it for it in lairs if not book.fallen.has(it[0])]
        + [(it.creature, f"undead-{slug(it.creature)}") for it in dead],
        "person": [(Line.of(it).name, f"principal-{n}") for n, it in principals]
        + quarrelers(book)
        + [(it.ruler, at) for at, it in spots]
        + [(it.name, f"townsfolk-{n}") for n, it in enumerate(townsfolk, 1)]
        + [(victim(it), f"undead-{slug(it.creature)}") for it in dead if it.who]
        + [
            (it.name, f"inn-{at}")
            for at in lesser_places(book)
            for it in realm.hexes[at].people or ()
        ],
    }
    names = [
        {"name": capital(name), "id": id, "kind": kind, "order": slug(name).removeprefix("the-")}
        for kind, them in kinds.items()
        for said, id in dict.fromkeys(them)
        if (name := _filed(said) if kind == "person" else said)
    ]
    return guide_page("index", "Index", {"names": names}, book.vistas("spare", rank=2))


def _days(book: Gazetteer) -> Result:
    realm, country = book.realm, Country(book.realm, None, book.run)
    starts = list(dict.fromkeys(filter(None, (realm.file.chief, realm.troubled))))
    for places in (lesser_places(book), realm.sites()):
        while len(starts) < _STARTS and (left := [it for it in places if it not in starts]):
            # Neighbors would have much the same column.
            starts.append(max(left, key=lambda it: min(map(it.distance, starts), default=0)))
    walks = {it: country.days_from(it) for it in starts}

    def way(start: Hex, end: Hex) -> str:
        if start == end:
            return "—"
        days = walks[start].get(end)
        return in_halves(days) if days else "By boat"

    names = book.places
    rows = [
        {"hex": str(at), "name": names[at], "ways": [way(it, at) for it in starts]}
        for at in sorted(names, key=realm.home.distance)
    ]
    data = {"starts": [realm.called(it) for it in starts], "rows": rows}
    return guide_page("days", "Days on Foot", data, book.vistas("miles", "ways", rank=3))


def spares(book: Gazetteer) -> list[Result]:
    """The best three that are not among the recipe's sections."""
    lacked = [it for it in (index, weather) if not book.has_part(it.__name__)]
    pages = [*lacked, _days, strangers, peddler]
    return [*islice(filter(None, (page(book) for page in pages)), 3)]
