"""A realm to be read: the parts of a gazetteer, which refer to each other by page."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from generator.basics.errors import AlmanacError
from generator.basics.words import Line, listed, slug
from generator.campaign.run import Run
from generator.reading.fields import Keyword
from generator.sheets.common import guide_lists, guide_roads, guide_spares
from generator.sheets.common.charts import chart_of
from generator.sheets.common.drawings import Drawing
from generator.sheets.common.guide_opening import opening
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.realm_key import key_entry, rule_of
from generator.sheets.common.result import Result, SheetOptions
from generator.sheets.common.town import page_for
from generator.sheets.common.wording import Cell, Entry, Part, aid, lead, page_of, paragraph, said
from generator.world.realm.fallen import left_out, victim
from generator.world.realm.hexes import Hex, patches
from generator.world.realm.lore import Sites, files_for
from generator.world.realm.setting import NEW, AbridgedSetting, RealmSetting
from generator.world.realm.slots import letters
from generator.world.settings import DiceSetting

Shown = Literal["opening", "town", "map", "key", "rumors", "hauntings", "encounters"]
_ON_A_SPREAD = 8  # entries of the key


class Options(SheetOptions, AbridgedSetting, RealmSetting, DiceSetting):
    show: Annotated[Shown, Keyword] = Field("opening", description="Which part of the book.")


def _pointing(label: str, names: dict[str, str]) -> list[Part]:
    """`names` is by the id that each leads to."""
    parts = [lead(label, "plain")] * bool(names)
    for number, (id, name) in enumerate(names.items(), 1):
        parts += [lead(name + ("." if number == len(names) else ","), "plain", id), page_of(id)]
    return parts


def _dead(creatures: Iterable[str]) -> dict[str, str]:
    """With how many of each, so that they add up to the hauntings that the ruler has caused."""
    return {
        f"undead-{slug(name)}": name + f"\xa0({count})" * (count > 1)
        for name, count in Counter(creatures).items()
    }


def _executed_at(town: Hex, book: Gazetteer) -> dict[str, str]:
    own = (it for home, it in book.realm.hauntings if home == town)
    return _dead(it.creature for it in own if not book.fallen.has(victim(it)))


def _strays_at(at: Hex, book: Gazetteer) -> dict[str, str]:
    strays = (it for home, it in book.realm.hauntings if it.hex == at != home)
    return _dead(it.creature for it in strays if not book.fallen.has(victim(it)))


def _see_also(at: Hex, book: Gazetteer) -> Cell:
    realm = book.realm
    heard = (it.at for it in realm.rumors if it.about == at)
    is_chief = at == realm.file.chief
    return aid(
        *[page_of("trouble", "The realm’s trouble")] * (at in realm.trouble),
        page_of(f"map-{at}:1", "Map and rooms"),
        page_of(f"chapter-{at}", "Town in full")
        if is_chief
        else page_of(f"inn-{at}", "Inn and rumors"),
        *_pointing("Its dead:", _executed_at(at, book)),
        *_pointing("Walking nearby:", _strays_at(at, book)),
        *_pointing(
            "Prize wanted by", {str(it): realm.called(it) for it in realm.wanted_from.get(at, ())}
        ),
        *_pointing("Heard of in", {f"inn-{it}": realm.called(it) or str(it) for it in heard}),
        style="stats",
    )


def _keyed(book: Gazetteer) -> list[Hex]:
    return [at for at, spot in book.realm.hexes.items() if spot.site != "none" or spot.note]


def _unrepeated(drawings: Iterable[Drawing | None]) -> list[Drawing | None]:
    """Ours is left out if its like may be on the same spread. The GM's own still has its place."""
    kept: list[Drawing | None] = []
    for it in drawings:
        near = [other.name for other in kept[1 - _ON_A_SPREAD :] if other]
        kept.append(replace(it, name="") if it and it.name in near else it)
    return kept


def _haunted(book: Gazetteer, keyed: list[Hex]) -> Cell:
    """The hexes that have nothing in them but the dead."""
    hexes = sorted({it.hex for _, it in book.realm.hauntings} - {*keyed})
    walking = ((at, _strays_at(at, book)) for at in hexes)
    return paragraph(*(part for at, dead in walking for part in _pointing(f"{at}:", dead)))


def _kept(at: Hex, book: Gazetteer) -> str:
    """A settlement's prize matters only if it is wanted or talked of."""
    prize = book.realm.hexes[at].prize
    is_told = any(prize in it.says + it.but for it in book.realm.rumors if it.about == at)
    return prize if is_told or at in book.realm.wanted_from else ""


def _in_a_book(at: Hex, book: Gazetteer) -> dict[str, Cell]:
    """The chief town has a chapter. A smaller place has none, so it names someone to talk to."""
    spot, kept = book.realm.hexes[at], _kept(at, book)
    if spot.site != "settlement":
        return {}
    story = (said(spot.look, "italic"), said(spot.story), said(kept and f"Kept here: {kept}"))
    who = rule_of(at, book) + with_pages(book.want(at, in_a_book=True))
    if at == book.realm.file.chief:
        return {"story": paragraph(*story), "closer": [], "who": who}
    return {"story": paragraph(*story), "who": next(guide_lists.folk(at, book), []) + who}


def _is_tidal(book: Gazetteer) -> bool:
    """Whether a site of the coast, with its surf and ships, stands on what looks like a lake."""
    realm = book.realm
    waters = patches(at for at, ground in realm.ground.items() if ground == "water")
    shores = ({it for at in patch for it in at.neighbors} for patch in waters)
    lakesides = (at for shore in shores if shore <= realm.ground.keys() for at in shore)
    return any(realm.ground[at] == "coast" and at in realm.sites() for at in lakesides)


def _key(book: Gazetteer) -> Result:
    keyed = _keyed(book)
    drawings = dict(zip(keyed, _unrepeated(map(book.drawing, keyed)), strict=True))

    def entry(at: Hex) -> Entry:
        it = key_entry(at, book, "", False)
        cells = it.cells | _in_a_book(at, book) | {"pointers": _see_also(at, book)}
        return replace(it, cells=cells, marks={"drawing": drawings[at]})

    entries = [entry(at) for at in keyed]
    return Result(
        template="guide-key",
        reader="gm",
        title="Hex by Hex",
        subtitle="The key to the map",
        data={"entries": entries, "haunted": _haunted(book, keyed), "is_tidal": _is_tidal(book)},
        public={"hexes": [it.as_json() for it in entries]},
        size=len(entries),
        drawings=book.drawings(reversed(book.realm.sites())),
    )


def _map(book: Gazetteer) -> Result:
    realm, rivers = book.realm, book.realm.file.rivers or []
    chart = chart_of(
        realm, seen=realm.hexes, sites={*realm.sites()}, rivers=rivers, keyed=_keyed(book), track=[]
    )
    fold = realm.frame.corner.column + realm.frame.columns // 2
    sides = [
        [(str(at), realm.called(at)) for at in realm.sites() if (at.column < fold) == is_west]
        for is_west in (True, False)
    ]
    data = {"chart": chart, "sides": sides, "name": realm.file.title}
    drawings = book.drawings(realm.sites())
    return Result(template="guide-map", reader="gm", title="The Map", data=data, drawings=drawings)


def _amid(at: Hex, book: Gazetteer) -> str:
    """A trouble assumes an ordinary town. This is true only while the town has its own story."""
    spot = book.realm.hexes[at]
    files = (book.run.get(Sites, it) for it in files_for(spot.region, "sites", book.run))
    towns = (it for file in files for it in (*file.settlements, *file.chief_towns))
    amid = next((it.amid for it in towns if letters(it.story) == letters(spot.story)), "")
    return book.run.roller.fill(amid, book.realm.stream.at("guide", "amid"))


def _principals(teller: Teller) -> Cell:
    """Those of the trouble's people who are to be found in town."""
    names = [Line.of(it).name for it in teller.own("people") if "[town]" in it]
    if not names:
        return []
    who = said(f"Also here, and part of the trouble: {listed(names)}")
    return aid(who, page_of("principals"))


def _town(book: Gazetteer) -> Result | None:
    if not (at := book.realm.file.chief):
        return None
    page, wanted = page_for(at, book), book.realm.hexes[at].wants
    teller = Teller(book)
    told = {
        "hex": str(at),
        "want": with_pages(book.want(at, in_a_book=True)),
        "trouble": [
            paragraph(
                lead("The trouble.", link="trouble"),
                page_of("trouble"),
                said(teller.in_words(it)),
            )
            for it in teller.own("town")
        ],
        "principals": _principals(teller),
        "amid": _amid(at, book) if teller.own("town") else "",
        "going_on": book.realm.hexes[at].story,
        "prize": _kept(at, book),
        "closer": book.closer(at),
        "dwellers": book.dwellers(at),
        "rumors": teller.talk() + [with_pages(book.rumor(it)) for it in book.rumors_at(at)],
        "dead": aid(*_pointing("Those executed here, and still walking:", _executed_at(at, book))),
    }
    near = [it.about for it in book.rumors_at(at)]
    drawings = book.drawings([wanted.from_, *near] if wanted else near)
    return replace(page, template="guide-town", data=page.data | told, drawings=drawings)


def roll(options: Options, run: Run) -> Result | None:
    book = Gazetteer.of(options.realm or NEW, options, options.dice, run)
    if options.abridged:
        book = replace(book, fallen=book.fallen.and_also(left_out(book.realm)))
    if options.show == "opening":
        return opening(book, guide_spares.spares(book))
    parts = {"town": _town, "map": _map, "key": _key, "encounters": guide_roads.encounters}
    lists = {"rumors": guide_lists.rumors, "hauntings": guide_lists.hauntings}
    result = (parts | lists)[options.show](book)
    if not result and run.is_handout:
        raise AlmanacError("This realm has no settlement.", options.realm)
    # A book leaves out a part that its realm has nothing for, unless that is all there is.
    is_empty = result and options.show not in ("map", "town") and not result.size
    return None if is_empty and not run.is_handout else result
