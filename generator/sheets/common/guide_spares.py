"""Pages that a booklet can do without, for when its fold needs more. Each is one page."""

from collections.abc import Iterator
from itertools import zip_longest

from generator.basics.words import Line, capital, listed, slug
from generator.sheets.common.arms import arms_of
from generator.sheets.common.drawings import weather_drawing
from generator.sheets.common.guide_lists import DIE, folk, guide_page, lesser_places
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, lead, named, paragraph, said, text_of
from generator.world.journey.climate import Climate
from generator.world.realm.fallen import victim
from generator.world.realm.hexes import Hex
from generator.world.realm.realm import MILES
from generator.world.realm.telling import grounds
from generator.world.region import Region, Wilderness
from generator.world.travel_cards import WeatherBand

_SPARES = 3  # the most that a fold can need
_LETTERS = {"small": 82, "tiny": 58}  # to a line, on each size of page
_LINE, _BETWEEN, _HEADING, _ENOUGH = 11.9, 2.2, 31, 340  # points, as guide.css sets them
_SEASONS = ("spring", "summer", "autumn", "winter")
_FACES: tuple[tuple[WeatherBand, str], ...] = (
    ("weak", "peaceful"), ("weak", "harsh"), ("normal", "peaceful"),
    ("normal", "harsh"), ("heavy", "peaceful"), ("heavy", "harsh"),
)  # fmt: skip
_STARTS = 4  # columns of the table of miles


def _wares(at: Hex, book: Gazetteer) -> Iterator[Cell]:
    """Goods and hirelings by turns, so that a short list has some of each."""
    spot = book.realm.hexes[at]
    for good, hand in zip_longest(spot.goods or (), spot.hirelings or ()):
        if good:
            price = said(f"{good.gp:,}\xa0gp")
            yield paragraph(lead(f"{capital(good.name)},"), price, said(good.use, "italic"))
        if hand:
            who = lead(f"{hand.name}," if hand.name else "")
            wage = said(f"{hand.trade}, {hand.gp:,}\xa0gp a day")
            yield paragraph(who, wage, said(hand.note, "italic"))


def _by_place(
    title: str, lede: str, lists: dict[Hex, list[Cell]], book: Gazetteer
) -> Result | None:
    """A page takes one from each place, and then another, while it has room. None if too few."""
    chosen: dict[Hex, list[Json]] = {}
    taken = dict.fromkeys(_LETTERS, 0.0)
    ranked = ((n, at, it) for at, cells in lists.items() for n, it in enumerate(cells))
    for _, at, cell in sorted(ranked, key=lambda it: it[0]):
        for size, letters in _LETTERS.items():
            lines = len(text_of(cell)) // letters + 1
            taken[size] += lines * _LINE + _BETWEEN + _HEADING * (at not in chosen)
        if taken["small"] < 2 * _ENOUGH:
            chosen.setdefault(at, []).append({"words": cell, **taken})
    places = [
        {"hex": str(at), "name": book.realm.called(at), "arms": arms_of(at, book), "lines": lines}
        for at, lines in chosen.items()
    ]
    page = guide_page("faces", title, {"lede": lede, "places": places}, book.drawings(chosen))
    return page if taken["small"] > _ENOUGH else None


def _folk(book: Gazetteer) -> Result | None:
    """The first of each place is in the key."""
    people = {at: [*folk(at, book)][1:] for at in lesser_places(book)}
    lede = "Any of these may be met at home, at an inn, or on the road between."
    return _by_place("People Worth Meeting", lede, people, book)


def _markets(book: Gazetteer) -> Result | None:
    wares = {at: [*_wares(at, book)] for at in lesser_places(book)}
    lede = "What the smaller places offer, besides bread, rope and a bed."
    return _by_place("For Sale and for Hire", lede, wares, book)


def _weather(book: Gazetteer) -> Result | None:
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
            line = stream.pick([it for it in lines if it not in used] or lines or ["Fair"])
            used.add(line)
            rows.append(Line.of(run.roller.fill(line, stream.at(*face))))
        drawn = [it["drawing"].name for it in seasons if it["drawing"]]
        typical = rows if season in _SEASONS[:2] else rows[::-1]  # mild early, and harsh late
        marks = filter(None, (weather_drawing(it.name) for it in typical))
        mark = min(marks, key=lambda it: it.name in drawn, default=None)
        cells = [paragraph(*named(it)) for it in rows]
        seasons.append({"title": capital(own.title or season), "rows": cells, "drawing": mark})
    lands = [realm.titles[it].removeprefix("The ").lower() for it in skies if skies[it] == name]
    lede = f"Roll d{DIE} each dawn. This is the weather of the {listed(lands[:3])}."
    return guide_page("weather", "The Turning Year", {"lede": lede, "seasons": seasons})


def _index(book: Gazetteer) -> Result:
    """The most wanted come first, for a page that cannot hold them all."""
    realm, chief = book.realm, book.realm.file.chief
    spots = [(str(at), realm.hexes[at]) for at in realm.sites()]
    dead = [it for _, it in realm.hauntings if not book.fallen.has(victim(it))]
    held = ((who, at) for at, it in spots for who in (it.lair, it.occupants) if who)
    lairs = [(who.name, at) for who, at in held if who.unique]
    townsfolk = realm.hexes[chief].people or () if chief else ()
    kinds = {
        "site-name": [(it.name, at) for at, it in spots],
        "creature": [it for it in lairs if not book.fallen.has(it[0])]
        + [(it.creature, f"undead-{slug(it.creature)}") for it in dead],
        "person": [(it.ruler, at) for at, it in spots]
        + [(it.name, f"chapter-{chief}") for it in townsfolk]
        + [(Line.of(it).name, "principals") for it in Teller(book).own("people")],
    }
    names = [
        {"name": capital(name), "id": id, "kind": kind, "order": slug(name).removeprefix("the-")}
        for kind, them in kinds.items()
        for name, id in dict.fromkeys(them)
        if name
    ]
    return guide_page("index", "Index", {"names": names}, book.drawings(realm.sites()))


def _miles(book: Gazetteer) -> Result:
    realm = book.realm
    starts = [*filter(None, (realm.file.chief, realm.troubled)), *lesser_places(book)]
    starts = list(dict.fromkeys([*starts, *realm.sites()]))[:_STARTS]

    def way(start: Hex, end: Hex) -> str:
        return f"{start.distance(end) * MILES} {start.bearing(end)}" if start != end else "—"

    rows = [
        {"hex": str(at), "name": realm.called(at), "ways": [way(it, at) for it in starts]}
        for at in sorted(realm.sites(), key=realm.home.distance)
    ]
    data = {"starts": [realm.called(it) for it in starts], "rows": rows}
    return guide_page("miles", "How Many Miles", data, book.drawings(realm.sites()))


def spares(book: Gazetteer) -> list[Result]:
    """The best three that the realm can fill."""
    pages = filter(None, (page(book) for page in (_folk, _weather, _markets, _index, _miles)))
    return [page for _, page in zip(range(_SPARES), pages, strict=False)]
