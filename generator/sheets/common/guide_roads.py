"""A guide's tables of who is met in each region, and on the water."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from generator.basics.words import Line, capital, slug, span
from generator.campaign.content import is_bundled
from generator.chance.dealer import Dealer, Hand
from generator.sheets.common import guide_roaming
from generator.sheets.common.creatures import band_words, with_xp
from generator.sheets.common.drawings import vista
from generator.sheets.common.foes import with_small_figures
from generator.sheets.common.guide_day import day_steps
from generator.sheets.common.guide_lists import DIE, guide_page
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, lead, named, paragraph, text_of
from generator.world.creature import dressed, muster
from generator.world.realm import roadside
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import entry_of
from generator.world.realm.telling import GuideRules, grounds
from generator.world.realm.terrain import WATER
from generator.world.realm.walking import Country
from generator.world.region import Region
from generator.world.slots import letters

_REGIONS = 12  # that get a table
_FROM_SITES = 4  # of a table's rows, at most
_SPARE = 4  # more rows, for the room that the last landmark leaves
_RESERVE = 10  # and for the room that the last table leaves
_A_SEA = 4  # hexes of water, which earn a table


def _labeled(line: str, book: Gazetteer, site: Hex | None = None) -> Cell:
    it = Line.of(with_xp(line, book.run))
    first, *rest = capital(it.detail or it.name).split("[site]")
    words = book.naming([first, *(piece for after in rest for piece in (site or "", after))])
    label = it.name.replace("[site]", book.realm.called(site) if site else "")
    told = with_pages(paragraph(lead(f"{label}." if it.detail else ""), *words))
    return with_small_figures(book.located(told, site) if site else told)


def _has_our_scene(at: Hex, book: Gazetteer) -> bool:
    entry = entry_of(spot := book.realm.hexes[at], book.run)
    return bool(entry and is_bundled(entry) and letters(entry.abroad) == letters(spot.abroad))


def _from_sites(name: str, book: Gazetteer) -> dict[str, Cell]:
    """What strays from the region's own sites and from the trouble, by what points at each.

    Our scene for a ruin was written for a quiet one, so it gives way to those of its trouble.
    """
    realm, scenes = book.realm, Teller(book).abroad()
    regions = (realm.hexes[at].region for at in (realm.troubled or realm.home, realm.home))
    near = enumerate(zip(scenes, regions, strict=False), 1)
    troubled = {f"trouble-{n}": scene for n, (scene, region) in near if region == name}
    sites = [
        at
        for at in realm.sites()
        if realm.hexes[at].region == name and realm.hexes[at].abroad
        if not (scenes and at == realm.troubled and _has_our_scene(at, book))
    ]
    count = min(_FROM_SITES, DIE - 1 - len(troubled), len(sites))
    drawn = realm.stream.at("guide", "abroad", name).draw(sites, count)
    return {str(at): _labeled(realm.hexes[at].abroad, book, at) for at in drawn} | troubled


def _homes(strays: dict[str, Cell], rows: list[Cell]) -> list[str]:
    """For each row, what points at it. Strays end a table."""
    return [""] * (len(rows) - len(strays)) + list(strays)


def _on_the_water(book: Gazetteer) -> list[Json]:
    rows, boats = _dealt(WATER, 0, DIE, book), book.run.rules(GuideRules).boats
    if not rows or sum(it.region == WATER for it in book.realm.hexes.values()) < _A_SEA:
        return []
    strays = _from_sites(WATER, book)
    rows = [*rows[: DIE - len(strays)], *strays.values()]
    drawing = vista(WATER, "The Water", book.realm.file.title)
    told = {"region": WATER, "title": "The Water", "about": boats, "going": "", "rows": rows}
    return [told | {"drawing": drawing, "homes": _homes(strays, rows)}]


def _dealt(name: str, start: int, count: int, book: Gazetteer) -> list[Cell]:
    """From one shuffle, so that no two pages have the same row."""
    drawn = roadside.scenes(name, start + count, book.realm.stream, book.run)[start:]
    return [_labeled(book.run.roller.fill(*it), book) for it in drawn]


def on_the_way(at: Hex, book: Gazetteer) -> list[Cell]:
    """For the spare room of a site's page: what its region's table has left."""
    region = book.realm.hexes[at].region
    return _dealt(region, DIE - len(_from_sites(region, book)), _SPARE, book)


def _in_reserve(regions: list[Json], book: Gazetteer) -> list[Cell]:
    """By turns from each region: what neither its table nor a landmark's page has had."""

    def left(region: Json) -> Iterator[Cell]:
        name, where = region["region"], lead(f"{region['title']}:", "italic")
        start = DIE - len(_from_sites(name, book)) + _SPARE
        for (row,) in _dealt(name, start, _SPARE, book):
            yield [row._replace(parts=[where, *row.parts])]

    return [it for turn in zip_longest(*map(left, regions)) for it in turn if it][:_RESERVE]


def _met_in(name: str, region: Region, room: int, book: Gazetteer) -> list[Cell]:
    """Uniques keep to their lairs, so these are the region's common run."""
    run, stream = book.run, book.realm.stream.at("guide", "encounters", name)
    dealer, monsters = Dealer(stream), region.monsters
    if isinstance(monsters, str):

        def rolled(hand: Hand) -> Cell:
            return paragraph(*named(Line.of(run.roller.deal_from(hand, monsters))))

        return [dealer.entry(number, 0, rolled) for number in range(1, room + 1)]
    cast = [it for who in monsters.cast if not (it := dressed(who, run)).unique]
    drawn = list(enumerate(stream.draw(cast, min(DIE, len(cast))), 1))
    if room < len(drawn):  # A mere thing, such as a corpse, is the first to give way.
        drawn.sort(key=lambda it: it[1].mind == "none")
    rows = []
    for number, who in drawn[:room]:
        hand = Hand(dealer, number, stream.at(number), 0, None)
        count = hand.stream.at("count").die(DIE) + 1 if hasattr(who, "times") else None
        band = muster(who, count, slug(who.name), hand, book.shape, run)
        rows.append(band_words(replace(band, looks=band.looks and f"{band.looks} from afar")))
    return rows


def encounters(book: Gazetteer) -> Result:
    realm, run, regions = book.realm, book.run, list[Json]()
    country = Country(realm, None, run)
    for name, _ in grounds(realm)[:_REGIONS]:
        region = run.get(Region, name)
        hexes = [at for at, spot in realm.hexes.items() if spot.region == name]
        ground = realm.ground[hexes[0]]
        lost = int(country.rules.on(ground).lost.exactly * 6)
        going = (
            f"{int(country.miles_on(ground))} miles a day"
            + f", lost on {span(1, lost)}" * bool(lost)
        )
        strays = _from_sites(name, book)
        rows = [*_dealt(name, 0, DIE - len(strays), book), *strays.values()]
        rows = _met_in(name, region, DIE - len(rows), book) + rows
        about = run.roller.fill(*roadside.about(name, realm.stream, run))
        told = {
            "region": name,
            "title": realm.titles[name],
            "about": about,
            "going": going,
            "rows": rows,
            "homes": _homes(strays, rows),
        }
        regions.append(told | {"drawing": vista(ground, realm.titles[name], realm.file.title)})
    regions += _on_the_water(book)
    wanderers = guide_roaming.wandering(regions, book)
    procedure = day_steps(regions, bool(wanderers["tables"]), country, book)
    data: Json = {"procedure": procedure, "regions": regions, "wandering": wanderers}
    data["wayside"] = book.vistas("steps", "ways", rank=2)
    drawings = book.vistas("wanderers", "tracks") + book.vistas("roads")
    page = guide_page(
        "encounters", "On the Road", data | {"more": _in_reserve(regions, book)}, drawings
    )
    texts = [{"region": it["title"], "text": text_of(row)} for it in regions for row in it["rows"]]
    public = {"encounters": texts, "wanderers": guide_roaming.as_json(wanderers)}
    return replace(page, public=public, size=len(texts))
