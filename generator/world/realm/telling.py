"""The lines in which a guide introduces a realm, and the facts that fill them in."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction

from pydantic import Field

from generator.basics.errors import Problem
from generator.basics.words import Line, counted, listed
from generator.campaign.content import Lookup, Rules
from generator.campaign.run import Run
from generator.drawing.vignettes.arms import Arms
from generator.reading.fields import Lines, Named, Text
from generator.world.heraldry import HeraldryRules, roll_arms
from generator.world.realm.fallen import victim
from generator.world.realm.hexes import Hex
from generator.world.realm.realm import MILES, Realm
from generator.world.realm.terrain import WATER
from generator.world.slain import Fallen
from generator.world.slots import slots_not_among

SLOTS = (
    *("realm", "miles", "land", "places", "town", "ruler", "inn", "person", "trade"),
    *("ruin", "way", "prize", "landmark", "village", "cruelty", "dead", "victim"),
)
_UNSLOTTED = ("boats", "roaming", "doing", "alike", "spoilers", "odd_towns")
Facts = dict[str, str | Hex]


def unknown_slots(lines: Iterable[str]) -> Iterator[Problem]:
    return slots_not_among(SLOTS, lines)


class GuideRules(Rules):
    """A line is used only if the realm has all that its [slots] name."""

    file = "guide"
    mottoes: Lines = Field(description="For the cover.")
    lands: Lines = Field(description="What the country is like.")
    rulers: Lines = Field(description="Why the ruler is no help.")
    hooks: Lines = Field(description="How the party comes into it.")
    soon: Lines = Field(description="The first sign that time is passing.")
    later: Lines
    last: Lines
    blurbs: Lines = Field(description="For the back cover.")
    boats: Text = Field("", description="How the water is crossed.")
    roaming: Named[Lines] = Field({}, description="By region. Who: their figures. Their power.")
    doing: Lines = Field([], description="What any of those may be doing.")
    alike: list[Lines] = Field(
        [], description="Sites with one idea, which a fresh seed keeps apart."
    )
    spoilers: Named[Lines] = Field({}, description="By ruin: sites that would undo its trouble.")
    odd_towns: Lines = Field([], description="Chief towns that many a trouble would not suit.")

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for region in self.roaming.keys() - {WATER}:
            yield from campaign.missing("regions", region)
        for key in type(self).model_fields.keys() - {*_UNSLOTTED, *Rules.model_fields}:
            yield from unknown_slots(getattr(self, key))


def sights(realm: Realm) -> list[Hex]:
    """Its landmarks, ruins and settlements. The first is its chief, and goes on a cover."""
    largest = largest_region(realm)

    def rank(at: Hex) -> tuple[bool, int]:
        return realm.hexes[at].region not in largest, realm.home.distance(at)

    kinds = (realm.sites(kind) for kind in ("landmark", "ruin", "settlement"))
    return [at for hexes in kinds for at in sorted(hexes, key=rank)]


def grounds(realm: Realm) -> list[tuple[str, Fraction]]:
    """Each region with its share of the dry land, the largest first."""
    land = Counter(spot.region for spot in realm.hexes.values() if spot.region != WATER)
    return [(name, Fraction(count, land.total())) for name, count in land.most_common()]


def largest_region(realm: Realm) -> list[str]:
    """For which it is named. There is none if it is all water."""
    return [name for name, _ in grounds(realm)[:1]]


def arms_at(at: Hex, realm: Realm, run: Run) -> Arms:
    stream = realm.stream.at("arms", *at)
    return roll_arms(run.rules(HeraldryRules), stream, realm.hexes[at].drawing)


def facts_of(realm: Realm, fallen: Fallen) -> Facts:
    chief, ruin = realm.file.chief, realm.troubled
    lands = [realm.titles[name].removeprefix("The ").lower() for name, _ in grounds(realm)]
    kinds = {kind: len(realm.sites(kind)) for kind in ("settlement", "ruin", "landmark")}
    dead = [it for _, it in realm.hauntings if not fallen.has(victim(it))]
    others = [at for at in realm.sites("settlement") if at != chief]
    facts: dict[str, str | Hex | None] = {
        "realm": re.sub("^The ", "the ", realm.file.title),
        "miles": str(realm.frame.columns * MILES),
        "land": listed(lands[:3]),
        "places": listed([counted(count, kind) for kind, count in kinds.items() if count]),
        "town": chief,
        "ruin": ruin,
        "way": ruin and realm.way(realm.home, ruin),
        "prize": ruin and realm.hexes[ruin].prize,
        "landmark": realm.nearest(realm.home, "landmark"),
        "village": min(others, key=(ruin or realm.home).distance, default=None),
        "dead": str(len(dead)) if len(dead) > 1 else "",
    }
    if chief:
        town = realm.hexes[chief]
        facts |= {"ruler": town.ruler, "cruelty": town.cruelty, "inn": Line.of(town.inn).name}
        facts["victim"] = next((victim(it) for it in dead if it in (town.hauntings or ())), "")
        for it in (town.people or [])[:1]:
            facts |= {"person": it.name, "trade": it.trade}
    return {slot: fact for slot, fact in facts.items() if fact}
