"""What a guide gathers from all over its realm: people, rumors and hauntings."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.basics.words import Line, capital, slug
from generator.sheets.common.arms import arms_of
from generator.sheets.common.drawings import Drawing
from generator.sheets.common.hauntings import kind_of_undead
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, Part, lead, named, paragraph, said, text_of
from generator.world.realm.fallen import haunting_of, victim
from generator.world.realm.hexes import Hex
from generator.world.undead import Haunting

DIE = 6


def guide_page(name: str, title: str, data: Json, drawings: Sequence[Drawing] = ()) -> Result:
    template = f"guide-{name}"
    return Result(template=template, reader="gm", title=title, data=data, drawings=list(drawings))


def lesser_places(book: Gazetteer) -> list[Hex]:
    return [at for at in book.realm.sites("settlement") if at != book.realm.file.chief]


def folk(at: Hex, book: Gazetteer) -> Iterator[Cell]:
    for it in book.realm.hexes[at].people or ():
        who = (lead(it.name + "," * bool(it.trade)), said(it.trade))
        wants = said(it.wants and f"Wants {it.wants}")
        yield paragraph(*who, said(capital(it.manner), "italic"), wants)


def rumors(book: Gazetteer) -> Result:
    """The chief town's are on its own pages."""
    realm, inns = book.realm, list[Json]()
    for at in dict.fromkeys([*lesser_places(book), *(told.at for told in realm.rumors)]):
        if at != realm.file.chief:
            spot, told = realm.hexes[at], [book.rumor(it) for it in book.rumors_at(at)]
            inns.append(
                {
                    "hex": str(at),
                    "name": spot.name or "From travelers",
                    "inn": paragraph(*named(Line.of(spot.inn))),
                    "arms": arms_of(at, book) if spot.site == "settlement" else None,
                    "told": [with_pages(it) for it in told],
                }
            )
    page = guide_page("rumors", "Inns and Rumors", {"inns": inns}, book.vistas("inns"))
    texts = [{"at": it["hex"], "text": text_of(told)} for it in inns for told in it["told"]]
    return replace(page, public={"rumors": texts}, size=len(texts))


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
        "rule": paragraph(*looks, style="story")
        + [it for line in facts for it in paragraph(*line)]
        + paragraph(*stats, style="stats"),
    }


def hauntings(book: Gazetteer) -> Result:
    kinds: dict[str, list[tuple[Hex, Haunting]]] = {}
    talk: dict[str, str] = {}
    for _, it in book.realm.hauntings:
        if not book.fallen.has(victim(it)):
            haunting = haunting_of(it, book.realm, book.shape, book.run)
            talk[slug(it.creature)] = it.rumor  # The chief town's page has the first.
            kinds.setdefault(slug(it.creature), []).append((it.hex, haunting))

    def where(at: Hex) -> str:
        """An orchard or a lane is in a ruin's hex, but hardly in the ruin."""
        if not (name := book.realm.called(at)):
            return f"Hex {at}"
        is_settled = book.realm.hexes[at].site == "settlement"
        return f"{name} ({at})" if is_settled else f"A mile or two from {name} ({at})"

    undead: list[Json] = [
        kind_of_undead(kinds[name], where, in_full=True)
        | {"anchor": f"undead-{name}", "talk": talk[name]}
        for name in sorted(kinds)
    ]
    printed = [it | _line_by_line(it["rule"]) for it in undead]
    for n, kind in enumerate(printed):  # Two kinds can come of one execution.
        if kind["drawing"] and any(kind["raised"] == earlier["raised"] for earlier in printed[:n]):
            kind["drawing"] = replace(kind["drawing"], name="")
    page = guide_page("hauntings", "The Restless Dead", {"undead": printed}, book.vistas("dead"))
    texts = [{"text": text_of(it["rule"], it["victims"])} for it in undead]
    return replace(page, public={"undead": texts}, size=len(texts))
