"""The lists that a realm is keyed from, and dealing them so that nothing comes twice."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field

from generator.basics.errors import Problem
from generator.basics.words import Line, capital, slug
from generator.campaign.content import Content, Lookup, is_bundled, unless_among
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.drawing.hex_map.chart import DRAWINGS
from generator.reading.fields import Keyword, Lines, Name, Named, Text
from generator.reading.models import Model
from generator.reading.tree import lookup
from generator.reading.yaml import read_yaml
from generator.world.creature import Creature
from generator.world.realm.file import Good, Hireling, Person, Spot
from generator.world.region import Occupants, Region, ground_of
from generator.world.slots import Slotted, letters, slots_not_among

T = TypeVar("T")
ANYWHERE = "anywhere"
SETTLEMENT_KINDS = ("town", "village", "castle")


class Hearsay(Model):
    rumor: Text = ""
    lie: Text = ""
    truth: Text = Field("", description="How the lie is wrong.")


class SiteEntry(Hearsay):
    name: Text
    kind: Annotated[Name, Keyword] = Field("", description="Of a settlement.")
    dungeon: Annotated[Name, Keyword] = Field("", description="The kind under a ruin.")
    drawing: Annotated[Name, Keyword] = ""
    look: Text = ""
    story: Text = ""
    prize: Text = ""
    ruler: Text = ""
    ruling: Text = Field("", description="What its ruler is like, and means to do.")
    closer: Text = Field("", description="What looking closer finds, and how the prize is had.")
    sought: Text = Field("", description="Why a settlement wants its prize, and what that pays.")
    abroad: Slotted = Field("", description="Label: what from here is met on the road.")
    gossip: Text = Field("", description="A second rumor, which is true.")
    trouble: Slotted = Field("", description="The realm's, if it is at this [ruin], near a [town].")
    who: Creature | None = Field(None, description="Who is at a landmark.")
    occupants: Occupants | None = Field(None, description="Who may hold a ruin.")
    amid: Text = Field("", description="How a chief town's own ways make room for any trouble.")
    inn: Text = ""
    people: list[Person] = []
    goods: list[Good] = []
    hirelings: list[Hireling] = []
    formerly: Lines = Field([], description="Its `story` or `closer`, as saved realms may have it.")

    def as_saved_in(self, spot: Spot) -> Self:
        """With whichever of its earlier wordings that hex has."""
        earlier = {letters(it): it for it in self.formerly}
        saved = {key: earlier.get(letters(getattr(spot, key))) for key in ("story", "closer")}
        kept = {key: text for key, text in saved.items() if text}
        return self.model_copy(update=kept) if kept else self


class Sites(Content):
    """Named for a region, or `anywhere`."""

    folder = "sites"
    realms: Lines = []
    namings: Named[Text] = Field({}, description="Why each of those realms is so called.")
    abouts: Lines = Field([], description="What the region is like, for a gazetteer.")
    afoot: Lines = Field([], description="Label: what is met in the region, for a gazetteer.")
    afloat: Lines = Field([], description="Label: what is met on the water.")
    areas: Lines = []
    waters: Lines = []
    lakes: Lines = []
    troubles: Lines = Field([], description="[town] and [ruin] stand for two of the realm's sites.")
    ruins: list[SiteEntry] = []
    landmarks: list[SiteEntry] = []
    settlements: list[SiteEntry] = []
    chief_towns: list[SiteEntry] = Field([], description="Towns that are only ever the chief one.")
    wants: Lines = []
    rivalries: Lines = Field([], description="Why a second settlement wants the same prize.")
    people: list[Person] = []
    inns: Lines = []
    goods: list[Good] = []
    hirelings: list[Hireling] = []
    manners: Lines = []
    rulers: Lines = []
    reigns: Named[Lines] = Field({}, description="By the ruler's cruelty.")
    prizes: Lines = []
    twists: Named[Lines] = Field({}, description="Stories for sites known only by name.")
    hearsay: list[Hearsay] = Field([], description="About any [prize].")
    sightings: Lines = Field([], description="Of any unique, who is [who].")
    prefixes: Lines = Field([], description="To vary a name in a large realm.")
    with_the: Lines = Field([], description="Uniques who are spoken of with a the.")
    uniques: Named[Text] = Field({}, description="What each is, for the entry of its lair.")
    outdoors: Lines = Field([], description="Uniques who lair beside a ruin, and never in it.")

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for kind, drawings in DRAWINGS.items():
            for it in getattr(self, f"{kind}s") + self.chief_towns * (kind == "settlement"):
                yield from unless_among(it.drawing or drawings[0], drawings, f"drawing of a {kind}")
                yield from unless_among(it.kind or "town", SETTLEMENT_KINDS, "kind of settlement")
                yield from campaign.missing("dungeon-kinds", it.dungeon or None)
                yield from slots_not_among(("site",), [it.abroad])
                yield from slots_not_among(("town", "ruin"), [it.trouble])


def files_for(region: str, folder: str, run: Run) -> list[str]:
    """The region's own file, or else that of the region that it is drawn as; then `anywhere`."""
    drawing = run.get(Region, region).drawing if region in run.names("regions") else ""
    return [*[it for it in (slug(region), drawing or "") if it in run.names(folder)][:1], ANYWHERE]


@lru_cache(maxsize=8192)
def _unrolled(story: str) -> str:
    """A roll of 1 also takes the s off its days or miles."""
    return letters(re.sub(r"s\b", "", story))


def entry_of(spot: Spot, run: Run) -> SiteEntry | None:
    """That from which a site was keyed, while it still has that entry's story."""
    files = (run.get(Sites, it) for it in files_for(spot.region, "sites", run))
    lists = ((*it.ruins, *it.landmarks, *it.settlements, *it.chief_towns) for it in files)
    story = _unrolled(spot.story)
    alike = (it for its in lists for it in its if story in map(_unrolled, (it.story, *it.formerly)))
    return next((it.as_saved_in(spot) for it in alike if story), None)


def is_outdoors(unique: Creature, run: Run) -> bool:
    return unique.name in run.get(Sites, ANYWHERE).outdoors


@lru_cache(maxsize=8192)
def _gist(text: str) -> str:
    """The same before and after its dice are rolled."""
    return re.sub(r"\(\(.*?\)\)|[\W\d_]+", "", text.casefold())[:40]


def _gist_of(thing: object) -> str:
    texts = (getattr(thing, key, "") for key in ("name", "rumor", "wants", "note", "trade"))
    return _gist(thing if isinstance(thing, str) else next(filter(None, texts), ""))


class Lore:
    """A hex's rank depends only on the seed, so an edit to one hex moves no other's lines."""

    def __init__(self, run: Run, stream: Stream) -> None:
        self.run, self._stream = run, stream
        self._used: set[str] = set()
        self._orders: dict[tuple[str, str, int], list[int]] = {}
        self._lists: dict[tuple[str, str], dict[str, Any]] = {}
        self._rows: dict[str, list[str]] = {}

    def use(self, things: Iterable[object]) -> None:
        self._used |= set(map(_gist_of, things))

    def is_used(self, thing: object) -> bool:
        return _gist_of(thing) in self._used

    @cached_property
    def anywhere(self) -> Sites:
        return self.run.get(Sites, ANYWHERE)

    def _own_entries(self, name: str, key: str) -> list[SiteEntry]:
        """What the GM wrote in a region, as against what it inherits or was copied with."""
        region, campaign = self.run.get(Region, name), self.run.campaign
        lines = [line for line in getattr(region, key) if not is_bundled(line)]
        like = [it for it in campaign.layers("regions")[1] if it.stem == ground_of(name, region)]
        ours = {_gist(str(it)) for path in like if lines for it in lookup(read_yaml(path), key)}
        own = [Line.of(line) for line in lines if _gist(line) not in ours]
        return [SiteEntry.of(name=it.name, story=capital(it.detail)) for it in own]

    def lists(self, name: str, key: str) -> dict[str, Any]:
        """A region's lists of one kind, the GM's own first and those for anywhere last."""
        if (name, key) not in self._lists:
            homes = files_for(name, "sites", self.run)
            found = {it: getattr(self.run.get(Sites, it), key) for it in homes}
            has_own = key in ("ruins", "settlements") and name in self.run.names("regions")
            own = {f"{name}'s own": self._own_entries(name, key)} if has_own else {}
            self._lists[name, key] = own | found
        return self._lists[name, key]

    def outranks(self, region: str, key: str, own: object) -> bool:
        """A GM who adds to one of our lists, or replaces it, means it to beat a site's own."""
        lists = [set(map(is_bundled, it)) for it in self.lists(region, key).values()]
        return {True, False} in lists or (is_bundled(own) and lists[0] == {False})

    def is_a_ruins_own(self, trouble: str, region: str) -> bool:
        """Whether it grew from a ruin's story, unedited, and so must go when that does."""
        entries = (it for its in self.lists(region, "ruins").values() for it in its)
        return letters(trouble) in (letters(it.trouble) for it in entries if it.trouble)

    def _in_turn(self, key: str, lists: Mapping[str, Sequence[T]], rank: int) -> Iterator[T]:
        for home, things in lists.items():
            if (home, key, size := len(things)) not in self._orders:
                self._orders[home, key, size] = self._stream.at(home, key).draw(range(size), size)
            order = self._orders[home, key, size]
            yield from (things[order[(rank + step) % size]] for step in range(size))

    def fresh(self, key: str, lists: Mapping[str, Sequence[T]], rank: int) -> T | None:
        """The first from this rank on that the realm does not have yet."""
        thing = next((it for it in self._in_turn(key, lists, rank) if not self.is_used(it)), None)
        self.use([thing] if thing is not None else [])
        return thing

    def pick(self, key: str, lists: Mapping[str, Sequence[T]], rank: int) -> T | None:
        """A fresh one while there are any."""
        thing = self.fresh(key, lists, rank)
        return next(self._in_turn(key, lists, rank), None) if thing is None else thing

    def line(self, region: str, key: str, rank: int, stream: Stream) -> str:
        return self.fill(self.pick(key, self.lists(region, key), rank) or "", stream.at(key))

    def line_of(self, key: str, lines: Sequence[str], rank: int, stream: Stream) -> str:
        return self.fill(self.pick(key, {"": lines}, rank) or "", stream.at(key))

    def row(self, table: str, rank: int, stream: Stream) -> str:
        if table not in self._rows:
            self._rows[table] = [it.text for it in self.run.roller.table(table).rows]
        return self.line_of(table, self._rows[table], rank, stream)

    def fill(self, text: str, stream: Stream) -> str:
        return self.run.roller.fill(text, stream)
