"""A guide's key to its map: every site in brief, or the wild ones with a page for each ruin."""

from collections.abc import Iterable
from dataclasses import replace

from generator.basics.words import slug
from generator.sheets.common import guide_lists
from generator.sheets.common.creatures import with_xp
from generator.sheets.common.drawings import Drawing
from generator.sheets.common.foes import with_small_figures
from generator.sheets.common.guide_pointers import haunted, kept_at, see_also, steps_at
from generator.sheets.common.guide_roads import on_the_way
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.realm_key import key_entry, rule_of
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, Entry, Part, aid, lead, paragraph, said
from generator.world.dungeon.visits import Visit, closer_of, is_as_written, visit_to
from generator.world.realm.hexes import Hex
from generator.world.realm.judging import has_surf_on_a_lake
from generator.world.realm.lore import is_outdoors

_ON_A_SPREAD = {"key": 8, "wilds": 4}  # entries


def keyed(book: Gazetteer) -> list[Hex]:
    return [at for at, spot in book.realm.hexes.items() if spot.site != "none" or spot.note]


def _unrepeated(drawings: Iterable[Drawing | None], spread: int) -> list[Drawing | None]:
    """Ours is left out if its like may be on the same spread. The GM's own still has its place."""
    kept: list[Drawing | None] = []
    for it in drawings:
        near = [other.name for other in kept[1 - spread :] if other]
        kept.append(replace(it, name="") if it and it.name in near else it)
    return kept


def _settled(at: Hex, book: Gazetteer) -> dict[str, Cell]:
    """The chief town has a chapter. A smaller place may not, so it names someone to talk to."""
    spot, kept = book.realm.hexes[at], kept_at(at, book)
    if spot.site != "settlement":
        return {}
    story = (said(spot.look, "italic"), said(spot.story), said(kept and f"Kept here: {kept}"))
    who = rule_of(at, book) + with_pages(book.want(at, in_a_book=True))
    if at == book.realm.file.chief:
        return {"story": paragraph(*story), "closer": [], "who": who}
    return {"story": paragraph(*story), "who": next(guide_lists.folk(at, book), []) + who}


def _in_a_book(cell: Cell, at: Hex, book: Gazetteer) -> Cell:
    """With XP after every stat line in its words."""

    def told(part: Part) -> Part:
        return part if " XP" in part.text else part._replace(text=with_xp(part.text, book.run))

    cell = [it._replace(parts=list(map(told, it.parts))) for it in cell]
    return with_small_figures(book.located(cell, at))


def _entries(book: Gazetteer) -> dict[Hex, Entry]:
    teller = Teller(book)

    def entry(at: Hex) -> Entry:
        it = key_entry(at, book, "", False)
        is_whole = guide_lists.is_told_in_its_entry(at, book)
        reach = teller.reach(at) + aid(*steps_at(at, book), style="reach")
        more = {"trouble": reach, "pointers": see_also(at, book, is_whole=is_whole)}
        cells = (it.cells | _settled(at, book) | more).items()
        return replace(it, cells={name: _in_a_book(cell, at, book) for name, cell in cells})

    return {at: entry(at) for at in keyed(book)}


def _heard_at(at: Hex, book: Gazetteer) -> list[Cell]:
    heard = book.rumors_at(at) if guide_lists.is_told_in_its_entry(at, book) else []
    return [with_pages(book.rumor(it)) for it in heard]


def _listing(
    show: str, title: str, subtitle: str, entries: dict[Hex, Entry], book: Gazetteer
) -> Result:
    drawings = _unrepeated(map(book.drawing, entries), _ON_A_SPREAD[show])
    last = [*entries][-1] if entries and show == "wilds" else None
    data = {
        "more": on_the_way(last, book) if last else [],
        "last": last and (book.realm.called(last) or str(last)),
        "entries": [
            replace(it, marks={"drawing": own, "heard": _heard_at(at, book)})
            for (at, it), own in zip(entries.items(), drawings, strict=True)
        ],
        "haunted": haunted(book, keyed(book)),
        "has_lairs": any(book.lair(at) for at in keyed(book)),
        "is_tidal": has_surf_on_a_lake(book.realm),
        "is_brief": show == "key",
    }
    return replace(
        guide_lists.guide_page("key", title, data, book.vistas(show, "camps")), subtitle=subtitle
    )


def _of_all(result: Result, entries: dict[Hex, Entry]) -> Result:
    return replace(
        result, public={"hexes": [it.as_json() for it in entries.values()]}, size=len(entries)
    )


def key(book: Gazetteer) -> Result:
    entries = _entries(book)
    return _of_all(_listing("key", "Hex by Hex", "The key to the map", entries, book), entries)


def _ruin(at: Hex, entry: Entry, visit: Visit, book: Gazetteer) -> Json:
    def told(text: str) -> str:
        return book.run.roller.fill(text, book.realm.stream.at(*at, "visit", slug(text)))

    spot = book.realm.hexes[at]
    who, closer = spot.occupants, closer_of(visit, spot, book.run)
    is_placed = who and visit.has_placed(who.name)
    occupants = [] if is_placed else with_small_figures(book.located(book.occupants(at), at))
    roaming = [
        it._replace(parts=[lead("Roaming, 1 in 6 a turn:", "plain")] * (not n) + it.parts)
        for n, it in enumerate(() if visit.held else occupants)
    ]
    hiding = book.quarrel.rooms.get(at) if book.quarrel else None
    steps = steps_at(at, book)
    rooms = [
        {
            "name": it.name,
            "words": _in_a_book(
                paragraph(
                    said(told(it.look), "italic"),
                    said(told(it.search)),
                    *steps * (number == hiding),
                    style="bare",
                ),
                at,
                book,
            ),
            "held": occupants if number == visit.held else [],
        }
        for number, it in enumerate(visit.rooms, 1)
    ]
    return {
        "entry": entry,
        "closer": _in_a_book(book.closer(at, told(closer)), at, book),
        "drawing": book.drawing(at),
        "plan": {"chart": visit.chart()},
        "way_in": told(visit.way_in),
        "rooms": rooms,
        "roaming": roaming,
        "lair": book.lair(at),
        "steps": aid(*steps * (not hiding), style="reach"),
    }


def _is_all_in_its_dungeon(at: Hex, book: Gazetteer) -> bool:
    spot = book.realm.hexes[at]
    is_prowled = spot.lair and book.lair(at) and is_outdoors(spot.lair, book.run)
    return not spot.note and not is_prowled and is_as_written(spot, book.run)


def wilds(book: Gazetteer) -> Result:
    """Settlements and the troubled ruin are left to their own parts of the book."""
    realm, entries = book.realm, _entries(book)
    visits = {at: it for at in realm.sites("ruin") if (it := visit_to(realm, at, book.run))}
    apart = {*realm.sites("settlement"), *(at for at in visits if at != realm.troubled)}
    apart |= {at for at in visits if at == realm.troubled and _is_all_in_its_dungeon(at, book)}
    rest = {at: it for at, it in entries.items() if at not in apart}
    are_landmarks = rest.keys() <= {*realm.sites("landmark")}
    title = "Landmarks" if are_landmarks else "Landmarks and Lairs"
    last = _listing("wilds", title, "", rest, book)
    ruins = [_ruin(at, entries[at], it, book) for at, it in visits.items() if at != realm.troubled]
    if not ruins:
        return _of_all(last, entries)
    title = "Other Ruins" if realm.troubled else "Ruins"
    first = guide_lists.guide_page("ruins", title, {"ruins": ruins}, book.vistas("ruins"))
    return _of_all(replace(first, then=last if rest or last.data["haunted"] else None), entries)
