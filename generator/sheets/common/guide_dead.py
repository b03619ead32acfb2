"""A guide's hauntings: each kind of undead once, with those who died that way."""

from dataclasses import replace

from generator.basics.words import slug
from generator.sheets.common.creatures import with_xp
from generator.sheets.common.foes import with_small_figures
from generator.sheets.common.guide_lists import guide_page
from generator.sheets.common.hauntings import kind_of_undead
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, Part, lead, paragraph, text_of
from generator.world.realm.fallen import case_of, has_streets, haunting_of, victim
from generator.world.realm.file import Haunt
from generator.world.realm.hexes import Hex
from generator.world.undead import REMEDY, TIMER

_AFTERMATHS = {"beheading": "tipped-basket"}  # drawn for an execution's second kind
_CASE = {"truth": "The truth.", "plea": "Who cares.", "rest": "Laid to rest."}


def _line_by_line(rule: Cell) -> Json:
    """Its name and execution go in a heading, and each label starts a line."""
    _, execution, *parts = rule[0].parts
    lines: list[list[Part]] = [[]]
    for part in (it for it in parts if it.style != "small"):
        lines += [[]] * (part.style == "bold")
        lines[-1] = [*lines[-1], part]
    looks, *facts = lines
    stats = (it._replace(style="plain") for it in parts if it.style == "small")
    return {
        "raised": f"Raised by {execution.text.strip('().')}.",
        "lines": paragraph(*looks, style="story")
        + [it for line in facts for it in paragraph(*line)]
        + paragraph(*stats, style="stats"),
    }


def _case(home: Hex, haunt: Haunt, book: Gazetteer) -> Cell:
    if not (case := case_of(haunt, book.run)):
        return []
    cell: Cell = []
    for key, label in _CASE.items():
        stream = book.realm.stream.at("guide", "case", slug(victim(haunt)), key)
        line = with_xp(book.run.roller.fill(getattr(case, key), stream), book.run)
        first, *rest = line.replace("[victim]", victim(haunt)).split("[town]")
        words = book.naming([first, *(piece for after in rest for piece in (home, after))])
        cell += paragraph(lead(label), *words)
    return with_small_figures(with_pages(cell))


def _where(at: Hex, book: Gazetteer) -> str:
    """An orchard or a lane is in the hex of a ruin or a stilt village, but hardly in it."""
    if not (name := book.realm.called(at)):
        return f"Hex {at}"
    spot = book.realm.hexes[at]
    is_settled = spot.site == "settlement" and (at == book.realm.file.chief or has_streets(spot))
    return f"{name} ({at})" if is_settled else f"A mile or two from {name} ({at})"


def _kind(name: str, dead: list[tuple[Hex, Haunt]], book: Gazetteer) -> Json:
    """`dead` has the settlement where each was put to death."""
    cases = [_case(home, it, book) for home, it in dead]
    walking = [(it.hex, haunting_of(it, book.realm, book.shape, book.run)) for _, it in dead]
    if all(cases):  # Each has an end of its own.
        for label in (REMEDY, TIMER):
            walking[0][1].facts.pop(label, None)
    kind = kind_of_undead(walking, lambda at: _where(at, book), in_full=True)
    last = dead[-1][1]
    is_in_town = len(dead) == 1 and last.hex == book.realm.file.chief  # whose page has that rumor
    victims = [it + case for it, case in zip(kind["victims"], cases, strict=True)]
    return (
        kind
        | _line_by_line(kind["rule"])
        | {"anchor": f"undead-{name}", "talk": "" if is_in_town else last.rumor, "victims": victims}
    )


def hauntings(book: Gazetteer) -> Result:
    kinds: dict[str, list[tuple[Hex, Haunt]]] = {}
    for home, it in book.realm.hauntings:
        if not book.fallen.has(victim(it)):
            kinds.setdefault(slug(it.creature), []).append((home, it))
    undead = [_kind(name, kinds[name], book) for name in sorted(kinds)]
    for n, kind in enumerate(undead):  # Two kinds can come of one execution.
        if kind["drawing"] and any(kind["raised"] == earlier["raised"] for earlier in undead[:n]):
            churchyard = next(iter(book.vistas(kind["name"], "churchyards")), kind["drawing"])
            look = _AFTERMATHS.get(kind["drawing"].name, churchyard.look)
            kind["drawing"] = replace(churchyard, names=kind["drawing"].names, look=look)
    has_bounty = not all(case_of(it, book.run) for dead in kinds.values() for _, it in dead)
    data = {"undead": undead, "has_bounty": has_bounty, "has_trouble": bool(book.realm.troubled)}
    page = guide_page("hauntings", "The Restless Dead", data, book.vistas("dead", "graves"))
    texts = [{"text": text_of(it["rule"], *it["victims"])} for it in undead]
    return replace(page, public={"undead": texts}, size=len(texts))
