"""A guide's spread on the two factions, and on the places that they send the party to."""

from dataclasses import replace

from generator.basics.words import Line, slug
from generator.sheets.common.drawings import Drawing, drawing_of
from generator.sheets.common.guide_lists import guide_page
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import TICK, Cell, Part, lead, page_of, paragraph, said
from generator.world.heraldry import HeraldryRules, blazon, roll_arms
from generator.world.quarrels import Faction, Place, Staged
from generator.world.realm.hexes import Hex
from generator.world.realm.realm import Realm

_LABELS = {"wants": "Wants:", "offers": "Offers:", "crossed": "If crossed:", "met": "On the road:"}


def _arms(faction: Faction, book: Gazetteer) -> Drawing:
    rules = book.run.rules(HeraldryRules)
    if faction.charge:
        rules = rules.model_copy(update={"charges": [faction.charge]})
    arms = roll_arms(rules, book.realm.stream.at("arms", slug(faction.name)))
    return Drawing("arms", "", [f"Arms of {faction.name}"], caption=blazon(arms), arms=arms)


def _faction(it: Faction, teller: Teller) -> Json:
    leader = Line.of(it.leader)
    lines = ((label, getattr(it, key)) for key, label in _LABELS.items())
    return {
        "name": it.name,
        "arms": _arms(it, teller.book),
        "leader": teller.told(leader.detail, leader.name, runs_on=True),
        "lines": [teller.told(line, label) for label, line in lines if line],
    }


def _way_to(at: Hex, realm: Realm) -> Part:
    return lead(f"({at}, {realm.way(realm.home, at)})", "small")


def _steps(staged: Staged, teller: Teller) -> list[Json]:
    """Each with the way there. A place with no words of its own is keyed by its first step."""
    realm, steps = teller.book.realm, []
    untold = {at for at, it in staged.places.items() if not (it.look or it.closer)} - {staged.spot}
    for line in staged.quarrel.steps:
        away = [at for at in staged.sites_in(line)[:1] if at != realm.home]
        ways = [_way_to(at, realm) for at in away]
        words = [it._replace(parts=it.parts + ways) for it in teller.labeled(line)]
        steps.append({"words": words, "hex": next((str(at) for at in away if at in untold), "")})
        untold -= {*away}
    return steps


def _other_places(staged: Staged, steps: list[Json], teller: Teller) -> list[Json]:
    def words(at: Hex, it: Place) -> Cell:
        told = [part for line in teller.told(it.closer) for part in line.parts]
        way = _way_to(at, teller.book.realm)
        return paragraph(said(it.name, "bold"), said(it.look, "italic"), *told, way)

    keyed = {str(staged.spot), *(it["hex"] for it in steps)}
    others = ((at, it) for at, it in staged.places.items() if str(at) not in keyed)
    return [{"words": words(at, it), "hex": str(at)} for at, it in others]


def _place(staged: Staged, teller: Teller) -> Json | None:
    if not (place := staged.quarrel.spot) or not (at := staged.spot):
        return None
    realm = teller.book.realm
    drawing = drawing_of(place.kind, place.drawing, place.name, str(at), ground=realm.ground[at])
    return {
        "hex": str(at),
        "name": place.name,
        "way": f"{realm.way(realm.home, at)} of {realm.called(realm.home)}",
        "look": said(place.look).text,
        "closer": teller.told(place.closer),
        "drawing": replace(drawing, look=place.look),
    }


def quarrel_rumors(book: Gazetteer) -> list[Cell]:
    if not book.quarrel or not (it := book.quarrel.quarrel).rumor:
        return []
    about = said(it.title)._replace(link="quarrel"), page_of("quarrel")
    return [paragraph(TICK, Part(f"“{it.rumor}”", "italic"), *about, said("True"))]


def quarrelers(book: Gazetteer) -> list[tuple[str, str]]:
    """Each name, with the id of the part that first has it."""
    if not (staged := book.quarrel):
        return []
    it = staged.quarrel
    leaders = {f"faction-{n}": faction.leader for n, faction in enumerate(it.factions, 1)}
    parts = {"quarrel": it.told + it.truth} | leaders
    parts |= {f"step-{n}": step for n, step in enumerate(it.steps, 1)}
    parts |= {str(at): place.closer for at, place in staged.places.items()}
    return [(Line.of(line).name, id) for id, line in leaders.items() if line] + [
        (name, next((id for id, told in parts.items() if name in told), "quarrel"))
        for name in it.names
    ]


def quarrel(book: Gazetteer) -> Result | None:
    if not (staged := book.quarrel):
        return None
    it, teller = staged.quarrel, Teller(book, staged.facts)
    data = {
        "told": teller.told(it.told),
        "truth": teller.told(it.truth, "The truth of it.") if it.truth else [],
        "factions": [_faction(faction, teller) for faction in it.factions],
        "town": book.realm.called(book.realm.home),
        "trail": it.trail,
        "steps": (steps := _steps(staged, teller)),
        "others": _other_places(staged, steps, teller),
        "place": _place(staged, teller),
        "weeks": list(map(teller.told, it.weeks)),
        "endings": list(map(teller.labeled, it.endings)),
    }
    page = guide_page("quarrel", it.title, data, book.vistas("quarrel"))
    return replace(page, subtitle="The factions" * bool(it.factions))
