"""What a guide gathers from all over its realm: rumors, hauntings and encounters."""

from collections.abc import Sequence
from dataclasses import replace

from generator.basics.words import Line, mixed, slug, span
from generator.chance.dealer import Dealer, Hand
from generator.sheets.common.arms import arms_of
from generator.sheets.common.creatures import band_words
from generator.sheets.common.drawings import Drawing
from generator.sheets.common.hauntings import kind_of_undead
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, Part, named, paragraph, text_of
from generator.world.creature import MeetingRules, dressed, muster
from generator.world.realm.fallen import haunting_of, victim
from generator.world.realm.hexes import Hex
from generator.world.realm.realm import MILES
from generator.world.realm.telling import grounds
from generator.world.realm.walking import Country
from generator.world.region import Region
from generator.world.undead import Haunting
from generator.world.zone import WILD, Zone

DIE = 6
_REGIONS = 6  # that get a table of encounters


def guide_page(name: str, title: str, data: Json, drawings: Sequence[Drawing] = ()) -> Result:
    template = f"guide-{name}"
    return Result(template=template, reader="gm", title=title, data=data, drawings=list(drawings))


def lesser_places(book: Gazetteer) -> list[Hex]:
    return [at for at in book.realm.sites("settlement") if at != book.realm.file.chief]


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
    page = guide_page(
        "rumors", "Inns and Rumors", {"inns": inns}, book.drawings(lesser_places(book))
    )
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
    for _, it in book.realm.hauntings:
        if not book.fallen.has(victim(it)):
            haunting = haunting_of(it, book.realm, book.shape, book.run)
            kinds.setdefault(slug(it.creature), []).append((it.hex, haunting))

    def where(at: Hex) -> str:
        """An orchard or a lane is in a ruin's hex, but hardly in the ruin."""
        if not (name := book.realm.called(at)):
            return f"Hex {at}"
        is_settled = book.realm.hexes[at].site == "settlement"
        return f"{name} ({at})" if is_settled else f"A mile or two from {name} ({at})"

    undead: list[Json] = [
        kind_of_undead(kinds[name], where, in_full=True) | {"anchor": f"undead-{name}"}
        for name in sorted(kinds)
    ]
    haunts = book.drawings(at for them in reversed(kinds.values()) for at, _ in them)
    printed = [it | _line_by_line(it["rule"]) for it in undead]
    page = guide_page("hauntings", "The Restless Dead", {"undead": printed}, haunts)
    texts = [{"text": text_of(it["rule"], it["victims"])} for it in undead]
    return replace(page, public={"undead": texts}, size=len(texts))


def _met_in(name: str, region: Region, book: Gazetteer) -> list[Cell]:
    """Uniques keep to their lairs, so these are the region's common run."""
    run, stream = book.run, book.realm.stream.at("guide", "encounters", name)
    dealer, monsters = Dealer(stream), region.monsters
    if isinstance(monsters, str):

        def rolled(hand: Hand) -> Cell:
            return paragraph(*named(Line.of(run.roller.deal_from(hand, monsters))))

        return [dealer.entry(number, 0, rolled) for number in range(1, DIE + 1)]
    cast = [it for who in monsters.cast if not (it := dressed(who, run)).unique]
    rows = []
    for number, who in enumerate(stream.draw(cast, min(DIE, len(cast))), 1):
        hand = Hand(dealer, number, stream.at(number), 0, None)
        count = hand.stream.at("count").die(DIE) + 1 if hasattr(who, "times") else None
        rows.append(band_words(muster(who, count, slug(who.name), hand, book.shape, run)))
    return rows


def encounters(book: Gazetteer) -> Result:
    realm, run, regions = book.realm, book.run, list[Json]()
    country, drawings = Country(realm, None, run), list[Drawing]()
    for name, _ in grounds(realm)[:_REGIONS]:
        region = run.get(Region, name)
        hexes = [at for at, spot in realm.hexes.items() if spot.region == name]
        ground = realm.ground[hexes[0]]
        lost = int(country.rules.on(ground).lost.exactly * 6)
        going = (
            f"{int(country.miles_on(ground))} miles a day"
            + f", lost on {span(1, lost)}" * bool(lost)
        )
        rows = _met_in(name, region, book)
        shown = [it["drawing"].name for it in regions if it["drawing"]]
        sights = sorted(book.drawings(hexes), key=lambda it: it.name not in shown)
        told = {"title": realm.titles[name], "about": region.about, "going": going, "rows": rows}
        regions.append(told | {"drawing": sights.pop() if sights else None})
        drawings[:0] = sights
    meetings, road = run.rules(MeetingRules), mixed(country.rules.on("road").pace)
    procedure = (
        f"A hex is {MILES} miles, and a road multiplies the pace by {road}. Each day, roll d6 to "
        f"get lost, unless they follow a road, river or shore. They meet something on "
        f"{run.get(Zone, WILD).daily}, and each side is surprised on {meetings.surprise}."
    )
    page = guide_page(
        "encounters", "On the Road", {"procedure": procedure, "regions": regions}, drawings
    )
    texts = [{"region": it["title"], "text": text_of(row)} for it in regions for row in it["rows"]]
    return replace(page, public={"encounters": texts}, size=len(texts))
