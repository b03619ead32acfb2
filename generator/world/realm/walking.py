"""Crossing a realm: how far a day's walk goes, and where the party may lose the way."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise, takewhile
from math import ceil
from typing import NamedTuple

from generator.basics.words import counted, mixed
from generator.campaign.run import Run
from generator.rules.party import characters_in
from generator.world.realm.hexes import Hex, cheapest_way, read_hex, spreading
from generator.world.realm.realm import MILES, Realm
from generator.world.realm.rules import RealmRules
from generator.world.realm.terrain import WATER

_A_DAY = 1 + 1e-9
_DAYS_AT_A_RUIN = 2


def in_halves(days: float) -> str:
    """Rounded up to the next half day."""
    return mixed(Fraction(ceil(days * 2 / _A_DAY), 2))


class Walk(NamedTuple):
    way: list[Hex]  # from where they woke to where they sleep
    days: float  # that it should take
    is_wet: bool = False
    guide: str = ""  # the road, river or coast that they follow all day

    @property
    def miles(self) -> int:
        return (len(self.way) - 1) * MILES

    @property
    def is_too_long(self) -> bool:
        return self.days > _A_DAY and len(self.way) > 2

    def faults(self, day: int) -> list[str]:
        fault = "crosses water" if self.is_wet else f"would take {counted(ceil(self.days), 'day')}"
        said = f"Day {day}’s walk from {self.way[0]} to {self.way[-1]} {fault}."
        return [said] * (self.is_wet or self.is_too_long)


class Country:
    """A realm, at the pace of the party's slowest."""

    def __init__(self, realm: Realm, party: str | None, run: Run) -> None:
        self.realm, self.rules = realm, run.rules(RealmRules)
        paces = [who.movement for who in characters_in(party, run) if who.movement]
        self.movement = min(paces, default=self.rules.movement)
        self._roads, self._rivers = realm.steps(realm.file.roads), realm.steps(realm.file.rivers)
        self._days = {
            it: MILES / float(self.miles_on(it) or 0.01) for it in {*realm.ground.values()}
        }
        self._walks: dict[tuple[Hex, Hex], Walk] = {}

    def miles_on(self, ground: str) -> Fraction:
        return Fraction(self.movement, self.rules.movement_to_a_mile) * self.rules.on(ground).pace

    def _step(self, start: Hex, end: Hex) -> float | None:
        """In days."""
        if (ground := self.realm.ground.get(end, WATER)) == WATER:
            return None
        pace = self.rules.on("road").pace if frozenset((start, end)) in self._roads else 1
        return self._days[ground] / float(pace or 1)

    def _guide(self, start: Hex, end: Hex) -> str:
        ground, step = self.realm.ground, frozenset((start, end))
        is_shore = all(any(ground.get(it) == WATER for it in at.neighbors) for at in step)
        guides = {"road": step in self._roads, "river": step in self._rivers, "shore": is_shore}
        return next((name for name, is_followed in guides.items() if is_followed), "")

    def _walk(self, start: Hex, end: Hex) -> Walk:
        way = cheapest_way([start], end.__eq__, self._step) if self._step(start, end) else []
        guides = [self._guide(*step) for step in pairwise(way)]
        days = sum(self._step(*step) or 0 for step in pairwise(way))
        by_land = Walk(
            way, days, False, min(guides, key=["", "shore", "river", "road"].index, default="")
        )
        straight = start.line_to(end)
        is_wet = any(self.realm.ground.get(at) == WATER for at in straight[1:])
        return Walk(straight, 1, True) if not way or (by_land.is_too_long and is_wet) else by_land

    def walk(self, start: Hex, end: Hex) -> Walk:
        """By the easiest way; or straight over the water, if no day's walk goes round it."""
        if (start, end) not in self._walks:
            self._walks[start, end] = self._walk(start, end) if start != end else Walk([end], 0)
        return self._walks[start, end]

    def days_on_foot(self, start: Hex, end: Hex) -> float | None:
        """By the easiest way, if land joins them."""
        way = cheapest_way([start], end.__eq__, self._step)
        return sum(self._step(*step) or 0 for step in pairwise(way)) if way else None

    def days_from(self, start: Hex) -> dict[Hex, float]:
        """To every hex that land joins to it."""
        return {at: days for at, days, _ in spreading([start], self._step)}

    def within(self, start: Hex, days: float) -> list[Hex]:
        """Nearest first."""
        reach = takewhile(lambda it: it[1] <= days * _A_DAY, spreading([start], self._step))
        return [at for at, _, _ in reach]

    def nights_to(self, start: Hex, goal: Hex) -> list[Hex]:
        """Where they sleep on the way, going as far as they can each day."""
        way = cheapest_way([start], goal.__eq__, self._step) or start.line_to(goal)
        nights, spent = [], 0.0
        for here, there in pairwise(way):
            step = self._step(here, there) or self._days[self.realm.ground[start]]
            if spent and spent + step > _A_DAY and here in self.realm.ground:
                nights.append(here)
                spent = 0
            spent += step
        return [*nights, goal]

    def tour(self, start: Hex, seen: set[Hex]) -> Iterator[Hex]:
        """With no plan: to the nearest new ruin, on to a settlement for the night, and so on."""
        here, seen = start, {start, *seen}
        while True:
            left = set(self.realm.sites("ruin")) - seen or set(self.realm.sites()) - seen
            way = cheapest_way([here], left.__contains__, self._step)
            if not way:
                yield here
                continue
            seen.add(way[-1])
            yield from self.nights_to(here, here := way[-1])
            yield from [here] * (_DAYS_AT_A_RUIN - 1)
            if inn := cheapest_way(
                [here], set(self.realm.sites("settlement")).__contains__, self._step
            ):
                yield from self.nights_to(here, here := inn[-1])

    def track(self, sleeps: list[str]) -> list[list[Hex]]:
        """A night off the map breaks it, and so does a walk too long for us to guess its way."""
        tracks: list[list[Hex]] = []
        before = None
        for at in map(read_hex, sleeps):
            at = at if at in self.realm.ground else None
            if at and before and not self.walk(before, at).is_too_long:
                tracks[-1] += self.walk(before, at).way[1:]
            elif at:
                tracks.append([at])
            before = at
        return tracks
