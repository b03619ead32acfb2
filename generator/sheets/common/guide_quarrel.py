"""A guide's spread on the two factions, and on the places that they send the party to."""

from dataclasses import replace

from generator.basics.words import Line, slug
from generator.sheets.common.drawings import Drawing, drawing_of
from generator.sheets.common.guide_lists import guide_page
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, lead, said
from generator.world.heraldry import HeraldryRules, blazon, roll_arms
from generator.world.realm.hexes import Hex
from generator.world.realm.quarrels import Faction, Staged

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


def _way_to(at: Hex, book: Gazetteer) -> str:
    realm = book.realm
    return f"{realm.way(realm.home, at)} of {realm.called(realm.home)}"


def _step(line: str, staged: Staged, teller: Teller) -> Cell:
    """With the way to where it happens."""
    away = (at for at in staged.sites_in(line)[:1] if at != teller.book.realm.home)
    ways = [lead(f"Hex {at}, {_way_to(at, teller.book)}.", "figures") for at in away]
    return [it._replace(parts=it.parts + ways) for it in teller.labeled(line)]


def _place(staged: Staged, teller: Teller) -> Json | None:
    if not (place := staged.quarrel.spot) or not (at := staged.spot):
        return None
    ground = teller.book.realm.ground[at]
    drawing = drawing_of(place.kind, place.drawing, place.name, str(at), ground=ground)
    return {
        "hex": str(at),
        "name": place.name,
        "way": _way_to(at, teller.book),
        "look": said(place.look).text,
        "closer": teller.told(place.closer),
        "drawing": replace(drawing, look=place.look),
    }


def quarrel(book: Gazetteer) -> Result | None:
    if not (staged := book.quarrel):
        return None
    it, teller = staged.quarrel, Teller(book, staged.facts)
    data = {
        "told": teller.told(it.told),
        "truth": teller.told(it.truth, "The truth of it.") if it.truth else [],
        "factions": [_faction(faction, teller) for faction in it.factions],
        "trail": it.trail,
        "steps": [_step(line, staged, teller) for line in it.steps],
        "place": _place(staged, teller),
        "weeks": list(map(teller.told, it.weeks)),
        "endings": list(map(teller.labeled, it.endings)),
    }
    page = guide_page("quarrel", it.title, data, book.vistas("quarrel"))
    return replace(page, subtitle="The factions" * bool(it.factions))
