"""Finding the unique creatures that a GM names as slain."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from generator.basics.errors import AlmanacError, place_of, quoted, suggest
from generator.basics.words import listed, slug
from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.campaign.store import Campaign
from generator.world.creature import Creature, dressed
from generator.world.region import Region, Wilderness
from generator.world.zone import Zone


def cast_of(places: Iterable[Region | Zone], run: Run) -> list[Creature]:
    found: list[Creature] = []
    for place in places:
        if isinstance(place, Zone):
            found += [] if isinstance(place.encounters, str) else place.encounters
            continue
        found += [] if isinstance(place.monsters, str) else place.monsters.cast
        for _, occupants in place.occupants or ():
            found += occupants
    return [dressed(creature, run) for creature in found]


def whole_cast(campaign: Campaign) -> list[Creature]:
    run = Run(campaign)  # of its own, since looking at a region is no cause to credit it
    regions = [run.get(Region, name) for name in run.names("regions")]
    zones = [run.get(Zone, name) for name in run.names("zones")]
    others = [who for _, occupants in run.rules(Wilderness).occupants for who in occupants]
    return cast_of([*regions, *zones], run) + [dressed(who, run) for who in others]


def _is_a_sites_own(name: str) -> bool:
    place = place_of(name)
    return bool(place and is_bundled(name) and Path(place.source).parent.name == "sites")


def _named(typed: str, cast: list[Creature]) -> str | None:
    """A word of the name is enough, if only one unique has it."""
    words = set(slug(typed).split("-")) - {"the"}
    uniques = {slug(creature.name): creature.name for creature in cast if creature.unique}
    if slug(typed) in uniques:
        return uniques[slug(typed)]
    fits = [name for name in uniques if words and words <= set(name.split("-"))]
    fits = fits or [name for name in uniques if len(typed) > 3 and slug(typed) in name]
    # A word that meant a region's unique in an older recipe still does.
    fits = [name for name in fits if not _is_a_sites_own(uniques[name])] or fits
    if len(fits) > 1:
        choices = listed([uniques[name] for name in fits], "or")
        raise AlmanacError(f"{quoted(typed)} could be {choices}. Give more of the name.", typed)
    return uniques[fits[0]] if fits else None


def full_name(typed: str, nearby: list[Creature], run: Run) -> str:
    """A recipe remembers its dead after the party has moved on, so look farther if need be."""
    cast = nearby
    if any(slug(creature.name) == slug(typed) and not creature.unique for creature in cast):
        raise AlmanacError(f"{quoted(typed)} is not unique, so there are always more.", typed)
    if not (name := _named(typed, cast)):
        own = (Creature.model_construct(name=n.replace("-", " ")) for n in run.names("creatures"))
        cast = cast + whole_cast(run.campaign) + [dressed(creature, run) for creature in own]
        name = _named(typed, cast)
        if name and slug(name) != slug(typed):
            run.warn(f"{quoted(typed)} is taken for {name}, who is not on this route.", typed)
    if not name:
        advice = suggest(typed, (creature.name for creature in cast if creature.unique))
        raise AlmanacError(f"No unique is called {quoted(typed)}. {advice}", typed)
    return name


@dataclass(frozen=True)
class Fallen:
    last_days: dict[str, int] = field(default_factory=dict)  # on which each could still be met
    today: int = 1

    def has(self, name: str, day: int | None = None) -> bool:
        return self.last_days.get(slug(name), math.inf) < (day or self.today)

    def and_also(self, slugs: Iterable[str]) -> "Fallen":
        return Fallen(self.last_days | dict.fromkeys(slugs, 0), self.today)


def find_slain(names: list[str], nearby: list[Creature], run: Run) -> Fallen:
    """Those that the record of play names, which it has in full, and those of the setting."""
    nights, over = (run.past.nights, len(run.past.before)) if run.past else ([], 0)
    last_days = {
        slug(name): night.last_day if number < over else max(night.first_day, night.last_day)
        for number, night in reversed(list(enumerate(nights)))
        for name in night.slain
    }
    last_days |= {slug(full_name(typed, nearby, run)): 0 for typed in names}
    return Fallen(last_days, run.past.today if run.past else 1)
