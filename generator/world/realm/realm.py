"""A whole realm, and the questions that sheets ask of it."""

import re
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from generator.basics.words import counted, slug
from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.chance.dealer import Hand
from generator.chance.streams import Stream
from generator.world.creature import Band, Creature, dressed, muster
from generator.world.realm.file import Haunt, RealmFile, Spot
from generator.world.realm.hexes import Frame, Hex, read_hex
from generator.world.region import Region, Wilderness
from generator.world.settings import Shape

MILES = 6  # across a hex


class Told(NamedTuple):
    at: Hex
    about: Hex
    says: str
    but: str  # empty if it is true


@dataclass(frozen=True)
class Realm:
    file: RealmFile  # with nothing left out
    name: str  # of its file
    stream: Stream
    frame: Frame
    ground: dict[Hex, str]  # how each hex is drawn and crossed
    titles: dict[str, str]  # of its regions
    carded: set[Hex]  # where the site card gives a site, unless the file says otherwise
    written: RealmFile  # before anything was rolled

    @cached_property
    def hexes(self) -> dict[Hex, Spot]:
        return {at: self.file.hexes[at] for at in self.ground}

    def as_written(self, at: Hex) -> Spot:
        return self.written.hexes.get(at) or Spot.of()

    def sites(self, *kinds: str) -> list[Hex]:
        wanted = kinds or ("ruin", "settlement", "landmark")
        return [at for at, spot in self.hexes.items() if spot.site in wanted]

    def nearest(self, start: Hex, *kinds: str) -> Hex | None:
        return min(self.sites(*kinds), key=start.distance, default=None)

    @property
    def home(self) -> Hex:
        """Where a campaign starts: the chief town, or failing that any dry land."""
        dry = (at for at, ground in self.ground.items() if ground != "water")
        return self.file.chief or next(dry, next(iter(self.ground)))

    def called(self, at: Hex) -> str:
        return self.hexes[at].name if at in self.hexes else ""

    def site_called(self, name: str) -> Hex | None:
        names = ((slug(self.called(at)).removeprefix("the-"), at) for at in self.sites())
        return next((at for it, at in names if it == slug(name).removeprefix("the-")), None)

    @cached_property
    def wanted_from(self) -> dict[Hex, list[Hex]]:
        """The settlements that want something of each hex."""
        wanted: dict[Hex, list[Hex]] = {}
        for at, spot in self.hexes.items():
            if spot.wants:
                wanted.setdefault(spot.wants.from_, []).append(at)
        return wanted

    def way(self, start: Hex, end: Hex) -> str:
        if start == end:
            return "here"
        return f"{counted(start.distance(end) * MILES, 'mile')} {start.bearing(end)}"

    def steps(self, paths: list[list[Hex]] | None) -> set[frozenset[Hex]]:
        return {frozenset(step) for path in paths or () for step in pairwise(path)}

    @cached_property
    def rumors(self) -> list[Told]:
        """By where they are heard."""
        told = []
        for about, spot in self.hexes.items():
            who = spot.lair.name if spot.lair else "something terrible"
            for it in spot.rumors or ():
                says, but = (
                    text.replace("[prize]", spot.prize).replace("[who]", who)
                    for text in (it.says, it.but)
                )
                told += [Told(it.heard_in, about, says, but)] * (it.heard_in in self.hexes)
        return sorted(told, key=lambda it: (it.at, it.about))

    @cached_property
    def hauntings(self) -> list[tuple[Hex, Haunt]]:
        """Each with the settlement whose ruler raised it, the chief town's first."""
        towns = sorted(self.sites("settlement"), key=lambda at: at != self.file.chief)
        return [(at, it) for at in towns for it in self.hexes[at].hauntings or ()]

    @property
    def trouble(self) -> list[str | Hex]:
        """Its words, and between them the hexes that it names."""
        parts = re.split(r"\[(-?\d[\d.-]{2,6})\]", self.file.trouble)
        return [(n % 2 and read_hex(part)) or part for n, part in enumerate(parts)]

    @property
    def trouble_in_words(self) -> str:
        return "".join(
            self.called(it) or str(it) if isinstance(it, Hex) else it for it in self.trouble
        )

    @property
    def troubled(self) -> Hex | None:
        """The ruin that its trouble names, or failing that the one nearest home."""
        ruins = self.sites("ruin")
        named = (it for it in self.trouble if isinstance(it, Hex) and it in ruins)
        return next(named, self.nearest(self.home, "ruin"))

    def hand(self, at: Hex, *purpose: str | int) -> Hand:
        return Hand.alone(self.stream.at(*at, *purpose))

    def has_our_doing(self, at: Hex, who: Creature, run: Run) -> bool:
        """Those lines are of the open air, and know nothing of the site."""
        name, lists = self.hexes[at].region, [it for _, it in run.rules(Wilderness).occupants]
        if name in run.names("regions"):
            region = run.get(Region, name)
            lists += [it for _, it in region.occupants or ()]
            lists += [] if isinstance(region.monsters, str) else [region.monsters.cast]
        ours = {line for them in lists for it in them for line in it.doing if is_bundled(line)}
        return ours.issuperset(who.doing)

    def band(self, at: Hex, who: Creature, shape: Shape, run: Run) -> Band:
        """The same, hit points and all, on every sheet and every visit."""
        return muster(dressed(who, run), None, "", self.hand(at, "band", who.name), shape, run)
