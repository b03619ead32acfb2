"""What a place in a guide says of the other places, and of the dead, that have to do with it."""

from collections import Counter
from collections.abc import Iterable

from generator.basics.words import Line, slug
from generator.sheets.common.places import NEAREST, Gazetteer
from generator.sheets.common.wording import Cell, Part, aid, lead, page_of, paragraph, said
from generator.world.dungeon.visits import closer_of, visit_to
from generator.world.realm.fallen import case_of, victim
from generator.world.realm.hexes import Hex


def pointing(label: str, names: dict[str, str]) -> list[Part]:
    """`names` is by the id that each leads to."""
    parts = [lead(label, "italic")] * bool(names)
    for number, (id, name) in enumerate(names.items(), 1):
        parts += [lead(name + ("." if number == len(names) else ","), "plain", id), page_of(id)]
    return parts


def _dead(creatures: Iterable[str]) -> dict[str, str]:
    return {
        f"undead-{slug(name)}": name + f"\xa0({count})" * (count > 1)
        for name, count in Counter(creatures).items()
    }


def walking_at(at: Hex, book: Gazetteer) -> dict[str, str]:
    """Wherever they were put to death."""
    dead = (it for _, it in book.realm.hauntings if it.hex == at)
    return _dead(it.creature for it in dead if not book.fallen.has(victim(it)))


def mourned_at(at: Hex, book: Gazetteer) -> list[Part]:
    """Those whose case starts here, though they walk elsewhere."""
    dead = (it for home, it in book.realm.hauntings if home == at != it.hex)
    cased = (it for it in dead if case_of(it, book.run) and not book.fallen.has(victim(it)))
    return pointing(
        "Put to death here, and now walking nearby:", _dead(it.creature for it in cased)
    )


def rivals_of(at: Hex, book: Gazetteer) -> Cell:
    """The other settlements that want the same prize."""
    realm, want = book.realm, book.told_want(at)
    others = book.wanting(want.from_) if want and not want.what else []
    names = {str(it): realm.called(it) for it in others if it != at}
    return aid(*pointing("It is also wanted by", names), style="stats")


def _sends_to_the_nearest(at: Hex, book: Gazetteer) -> bool:
    realm, spot = book.realm, book.realm.hexes[at]
    visit = spot.site == "ruin" and at != realm.troubled and visit_to(realm, at, book.run)
    lines = [
        closer_of(visit, spot, book.run) if visit else spot.closer,
        *(it.wants for it in spot.people or ()),
    ]
    lines += [it.look + it.search for it in visit.rooms] if visit else []
    return any(map(NEAREST.search, lines))


def led_here(at: Hex, book: Gazetteer) -> list[Part]:
    """The sites that put someone in this settlement, whose own page does not know them."""
    sending = (it for it in book.hinterlands.get(at, ()) if _sends_to_the_nearest(it, book))
    return pointing("Errands lead here from", {str(it): book.realm.called(it) for it in sending})


def leaders_at(at: Hex, book: Gazetteer) -> list[Part]:
    if not (staged := book.quarrel):
        return []
    leaders = {
        f"faction-{n}": f"{Line.of(it.leader).name}, of {it.name}"
        for n, it in enumerate(staged.quarrel.factions, 1)
        if staged.sites_in(it.leader)[:1] == [at]
    }
    return pointing("Also here:", leaders)


def steps_at(at: Hex, book: Gazetteer) -> list[Part]:
    """The steps of the quarrel that are taken at this site."""
    if not (staged := book.quarrel):
        return []
    it, parts = staged.quarrel, list[Part]()
    for number, step in enumerate(it.steps, 1):
        if staged.sites_in(step)[:1] == [at]:
            sign, id = it.signs.get(slug(Line.of(step).name), ""), f"step-{number}"
            parts += [said(sign, "italic"), lead(f"See {it.title}.", link=id), page_of(id)]
    return parts


def see_also(at: Hex, book: Gazetteer, *, is_whole: bool = False) -> Cell:
    """`is_whole` if all that the book has of the place is on this page."""
    realm = book.realm
    heard = (it.at for it in book.rumors() if it.about == at)
    is_chief, is_settled = at == realm.file.chief, realm.hexes[at].site == "settlement"
    more = (f"chapter-{at}", "Town in full") if is_chief else (f"inn-{at}", "Inn and rumors")
    return aid(
        *[page_of("trouble", "The realm’s trouble")] * (at in realm.trouble),
        page_of(f"map-{at}:1", "Map and rooms"),
        not is_whole and page_of(*more),
        *pointing(
            "The dead who walk here:" if is_settled else "The dead nearby:", walking_at(at, book)
        ),
        *mourned_at(at, book),
        *led_here(at, book),
        *leaders_at(at, book),
        *pointing("Prize wanted by", {str(it): realm.called(it) for it in book.wanting(at)}),
        *pointing("Heard of in", {f"inn-{it}": realm.called(it) or str(it) for it in heard}),
        page_of(f"road-{at}", "Met on the road"),
        style="stats",
    )


def haunted(book: Gazetteer, keyed: list[Hex]) -> Cell:
    """The hexes that have nothing in them but the dead."""
    hexes = sorted({it.hex for _, it in book.realm.hauntings} - {*keyed})
    walking = ((at, walking_at(at, book)) for at in hexes)
    return paragraph(
        *(part for at, dead in walking for part in pointing(f"{at}:", dead)), style="bare"
    )


def kept_at(at: Hex, book: Gazetteer) -> str:
    """A settlement's prize matters only if it is wanted or talked of."""
    prize = book.realm.hexes[at].prize
    is_told = any(prize in it.says + it.but for it in book.rumors() if it.about == at)
    return prize if is_told or book.wanting(at) else ""
