"""A guide's chief town, and a page for each of its smaller settlements."""

from dataclasses import replace
from itertools import zip_longest

from generator.basics.words import Line, capital, slug
from generator.campaign.content import is_bundled
from generator.sheets.common import guide_lists
from generator.sheets.common.drawings import vista
from generator.sheets.common.foes import with_small_figures
from generator.sheets.common.guide_pointers import (
    kept_at,
    leaders_at,
    led_here,
    mourned_at,
    pointing,
    rivals_of,
    see_also,
    steps_at,
    walking_at,
)
from generator.sheets.common.guide_quarrel import quarrel_rumors
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.result import Json, Result
from generator.sheets.common.town import page_for, person_entry, visible_of
from generator.sheets.common.wording import TICK, Cell, Part, aid, lead, page_of, paragraph, said
from generator.world.realm.fallen import victim
from generator.world.realm.file import Good, Hireling
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import ANYWHERE, Sites, entry_of
from generator.world.slots import SLOT, letters

_IN_ANY_TOWN = 3  # wares
_ACROSS, _ON_A_PAGE = 80, 33  # letters in a line, and lines that fit at the usual leading


def _filled(text: str, purpose: str, book: Gazetteer) -> str:
    return book.run.roller.fill(text, book.realm.stream.at("guide", purpose))


def _ruler(at: Hex, book: Gazetteer) -> Cell:
    """What a site's entry says of its ruler is true only of that one, and outranks a dealt line."""
    spot, entry = book.realm.hexes[at], entry_of(book.realm.hexes[at], book.run)
    own = _filled(entry.ruling, "ruling", book) if entry and entry.ruler == spot.ruler else ""
    dealt = any(spot.reign in it for it in book.run.get(Sites, ANYWHERE).reigns.values())
    reign = said(spot.reign * (not own or not dealt), "italic")
    what = f"a {spot.cruelty} ruler"
    if own and not book.realm.as_written(at).cruelty:
        what = "" if at == book.realm.file.chief else "the ruler"  # A town's has that heading.
    return paragraph(lead(spot.ruler + ("," if what else ".")), said(what), said(own), reign)


def _principals(teller: Teller) -> Cell:
    """Those of the trouble's people who are in town. The first sentence says where each is."""
    people = enumerate(map(Line.of, teller.own("people")), 1)
    names = {
        f"principal-{n}": it.name
        for n, it in people
        if {*SLOT.findall(it.detail.partition(". ")[0])} == {"town"}
    }
    at, book = teller.book.realm.home, teller.book
    troubled = pointing("Here, and part of the trouble:", names)
    return aid(*troubled, *leaders_at(at, book), *steps_at(at, book))


def _wares(at: Hex, book: Gazetteer) -> Json:
    """Ours go by turns, so that a short list has some of each. Any other is `sure` to print."""
    spot, entry = book.realm.hexes[at], entry_of(book.realm.hexes[at], book.run)
    ours = set[tuple[str, int]]()
    if entry and is_bundled(entry):
        ours = {*map(_gist, entry.goods), *map(_gist, entry.hirelings)}

    def told(it: Good | Hireling) -> Cell:
        if isinstance(it, Good):
            name, price, use = it.name, f"{it.gp:,}\xa0gp", it.use
        else:  # A dealt name may not suit a ladder boy or a waiting wife.
            is_dealt = _gist(it) in ours and not book.realm.as_written(at).hirelings
            name = ", ".join(filter(None, ("" if is_dealt else it.name, it.trade)))
            price, use = f"{it.gp:,}\xa0gp a day", it.note
        return paragraph(lead(f"{capital(name)},"), said(price), said(use, "italic"))

    every = [
        it for pair in zip_longest(spot.goods or (), spot.hirelings or ()) for it in pair if it
    ]
    # The chief town is where the party fits out.
    spare = ours - {*map(_gist, every[:_IN_ANY_TOWN])} if at == book.realm.file.chief else ours
    return {
        "sure": [told(it) for it in every if _gist(it) not in spare],
        "spare": [told(it) for it in every if _gist(it) in spare],
    }


def _gist(it: Good | Hireling) -> tuple[str, int]:
    return letters(it.name + it.use if isinstance(it, Good) else it.trade + it.note), it.gp


def _going_on(at: Hex, book: Gazetteer) -> Json:
    return {
        "hex": str(at),
        "want": with_pages(book.want(at, in_a_book=True)) + rivals_of(at, book),
        "going_on": book.realm.hexes[at].story,
        "prize": kept_at(at, book),
        "closer": with_small_figures(book.located(book.closer(at), at)),
        "dwellers": book.dwellers(at),
        "ruler": _ruler(at, book),
        "wares": _wares(at, book),
        "rumors": [with_pages(book.rumor(it)) for it in book.rumors_at(at)],
    }


def _of_the_dead(at: Hex, book: Gazetteer) -> list[Cell]:
    """A word of warning about one that walks in the town itself."""
    walking = (it for it in book.realm.hexes[at].hauntings or () if not book.fallen.has(victim(it)))
    if not (it := next((it for it in walking if it.rumor and it.hex == at), None)):
        return []
    id = f"undead-{slug(it.creature)}"
    about = lead(f"{it.creature}.", link=id), page_of(id)
    return [paragraph(TICK, Part(f"“{it.rumor}”", "italic"), *about, said("True"))]


def _townsfolk(at: Hex, book: Gazetteer) -> list[Cell]:
    people = enumerate(book.realm.hexes[at].people or ())
    return [
        book.located(person_entry(n, it, it.wants, book.run).cells["words"], at) for n, it in people
    ]


def town(book: Gazetteer) -> Result | None:
    if not (at := book.realm.file.chief):
        return None
    page, teller, told = page_for(at, book), Teller(book), _going_on(at, book)
    entry, label = entry_of(book.realm.hexes[at], book.run), lead("The trouble.", link="trouble")
    told |= {
        "trouble": [
            paragraph(label, page_of("trouble"), said(teller.in_words(it)))
            for it in teller.own("town")
        ],
        "people": [
            it | {"cells": {"words": words}}
            for it, words in zip(page.data["people"], _townsfolk(at, book), strict=True)
        ],
        "principals": _principals(teller),
        # A trouble assumes an ordinary town, and this squares it with an odd one.
        "amid": _filled(entry.amid, "amid", book) if entry and teller.own("town") else "",
        "rumors": teller.talk() + quarrel_rumors(book) + told["rumors"] + _of_the_dead(at, book),
        "dead": aid(
            *pointing("The dead who walk here:", walking_at(at, book)),
            *mourned_at(at, book),
            *led_here(at, book),
        ),
    }
    drawings = [vista(book.realm.ground[at], book.realm.called(at) + " country")]
    return replace(page, template="guide-town", data=page.data | told, drawings=drawings)


def _village(at: Hex, teller: Teller) -> Json:
    book, spot = teller.book, teller.book.realm.hexes[at]
    land = book.realm.titles[spot.region].removeprefix("The ").lower()
    page = visible_of(book, at) | _going_on(at, book)
    page |= {
        "name": spot.name,
        "kind": f"{book.kind(at)}, {land}",
        "trouble": teller.reach(at) + aid(*steps_at(at, book), style="reach"),
        "note": spot.note,
        "people": [book.located(it, at) for it in guide_lists.folk(at, book)],
        "pointers": see_also(at, book, is_whole=True),
    }
    return page | {"is_crowded": _lines_on(page) > _ON_A_PAGE}


def _lines_on(page: Json) -> int:
    """About how many its words take in a booklet, without those that every village has."""
    cells = [page[key] for key in ("closer", "want", "trouble", "pointers", "dwellers")]
    paragraphs = (it for cell in (*cells, *page["people"], *page["rumors"]) for it in cell)
    return sum(sum(len(part.text) + 1 for part in it.parts) // _ACROSS + 1 for it in paragraphs)


def villages(book: Gazetteer) -> Result:
    """Each has its own inn and rumors. What is heard only on the road follows them."""
    teller, places, heard = Teller(book), guide_lists.lesser_places(book), guide_lists.rumors(book)
    told = [*places, *(at for at in book.realm.hexes if guide_lists.is_told_in_its_entry(at, book))]
    strays = [it for it in heard.data["inns"] if it["hex"] not in map(str, told)]
    data = {"villages": [_village(at, teller) for at in places], "strays": strays}
    page = guide_lists.guide_page(
        "villages", "Villages and Their Rumors", data, book.vistas("inns")
    )
    return replace(page, public=heard.public, size=heard.size or len(places))
