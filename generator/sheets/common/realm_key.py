"""The wording of a hex in a realm's key."""

from collections.abc import Iterable

from generator.basics.words import counted, prose
from generator.sheets.common.places import Gazetteer, site_facts
from generator.sheets.common.wording import Cell, Entry, Part, aid, lead, paragraph, said
from generator.world.realm.fallen import victim
from generator.world.realm.hexes import Hex


def _pointers(label: str, hexes: Iterable[Hex]) -> list[Part]:
    names = [str(at) for at in dict.fromkeys(hexes)]
    ends = [*(["," for _ in names[1:]]), "."]
    links = [lead(name + end, "plain", name) for name, end in zip(names, ends, strict=False)]
    return [lead(label, "plain"), *links] if names else []


def _pointing_here(at: Hex, book: Gazetteer) -> Cell:
    realm = book.realm
    haunts = [(town, it) for town, it in realm.hauntings if it.hex == at != town]
    haunts = [(town, it) for town, it in haunts if not book.fallen.has(victim(it))]
    return aid(
        *_pointers("Heard of in", (it.at for it in realm.rumors if it.about == at)),
        *_pointers("Prize wanted by", realm.wanted_from.get(at, ())),
        *_pointers("Haunted from", (town for town, _ in haunts)),
        style="stats",
    )


def rule_of(at: Hex, book: Gazetteer) -> Cell:
    spot = book.realm.hexes[at]
    walking = [it for it in spot.hauntings or () if not book.fallen.has(victim(it))]
    if not walking:
        return paragraph(lead(spot.ruler), said(f"rules, with {spot.cruelty} justice"))
    dead = counted(len(walking), "haunting")
    raised = f"with {dead} from harder days" if book.is_mild(at) else f"and {dead} to show for it"
    return paragraph(lead(spot.ruler), said(f"rules: {spot.cruelty}, {raised}"))


def key_entry(at: Hex, book: Gazetteer, note: str, is_visited: bool) -> Entry:
    spot, is_site = book.realm.hexes[at], book.realm.hexes[at].site != "none"
    is_town = spot.site == "settlement"
    title = book.realm.titles[spot.region]
    kind = f"{book.kind(at)}, {title.removeprefix('The ').lower()}" if is_site else title
    prize = spot.prize and said(f"{'Prize' if not is_town else 'Kept here'}: {spot.prize}")
    cells = {
        "name": paragraph(Part(spot.name), style="bare"),
        "kind": paragraph(Part(kind), style="bare"),
        "story": paragraph(said(spot.look, "italic"), said(spot.story), prize),
        "closer": book.closer(at),
        "who": rule_of(at, book) + book.want(at) if is_town else [],
        "dwellers": book.dwellers(at),
        "pointers": _pointing_here(at, book) if is_site else [],
    }
    facts = {"hex": str(at), "region": spot.region, "site": site_facts(spot)}
    return Entry(str(at), 0, cells, facts, {"is_visited": is_visited}, prose(spot.note, note))
