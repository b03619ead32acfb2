"""What two factions are fighting over in a realm, and where on its map that takes the party."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from generator.basics.errors import Problem
from generator.basics.words import Line, slug
from generator.campaign.content import Content, Lookup, is_bundled, unless_among
from generator.campaign.run import Run
from generator.drawing.hex_map.chart import DRAWINGS
from generator.drawing.vignettes.charges import CHARGES
from generator.reading.fields import Keyword, Lines, Name, Named, Text
from generator.reading.models import Model
from generator.world.dungeon.insides import bare, files_of
from generator.world.dungeon.visits import visit_to
from generator.world.realm.hexes import Hex
from generator.world.realm.realm import Realm
from generator.world.realm.telling import Facts, largest_region
from generator.world.realm.walking import Country
from generator.world.slots import SLOT, Slotted, SlottedLines, slots_not_among

_SITES = {
    "seat": "settlement",
    "ruin": "ruin",
    "landmark": "landmark",
    "other ruin": "ruin",
    "other landmark": "landmark",
}
_ROOMS = {"room": "ruin", "other room": "other ruin"}
SLOTS = ("town", "spot", *_SITES, *_ROOMS)
REACH = 2  # days on foot from the chief town, so that three weeks are enough for it all


class Faction(Model):
    name: Name
    charge: Annotated[Name, Keyword] = Field("", description="On its arms.")
    leader: Slotted = Field("", description="Name: where they are, and what they are like.")
    wants: Slotted = ""
    offers: Slotted = ""
    crossed: Slotted = Field("", description="What it does to a party that works against it.")
    met: Slotted = Field("", description="A scene on the road.")


class Place(Model):
    """In a hex that the realm itself leaves empty."""

    name: Name
    drawing: Annotated[Name, Keyword] = Field("", description="Any site's.")
    look: Text = Field("", description="To read aloud.")
    closer: Slotted = ""
    lies: Annotated[Literal["apart", "near", "edge", "beside"], Keyword] = Field(
        "apart",
        description="Apart from the rest, near the town, on the map's edge, or beside the last.",
    )

    @property
    def kind(self) -> str:
        kinds = ("ruin", "landmark", "settlement")
        return next((it for it in kinds if self.drawing in DRAWINGS[it]), "landmark")


class Quarrel(Model):
    realm: Name = Field(description="The title of the realm that has it.")
    title: Name
    teaser: Text = Field("", description="A sentence for the gazetteer's opening.")
    rumor: Text = Field("", description="Heard in the chief town, and true.")
    names: Lines = Field([], description="Its people, besides the leaders, for the index.")
    told: Slotted = Field("", description="What everyone knows.")
    truth: Slotted = ""
    factions: list[Faction] = []
    trail: Text = Field("Where It Leads", description="A heading for the steps.")
    steps: SlottedLines = Field([], description="Each is Label: a scene at one of the sites.")
    signs: Named[Text] = Field({}, description="By a step's label: what is noticed at its site.")
    places: Named[Place] = Field({}, description="More for the map, each by a slot of its own.")
    spot: Place | None = Field(None, description="Where it ends, at [spot].")
    weeks: SlottedLines = Field([], description="What has happened after each, if nobody acts.")
    endings: SlottedLines = Field([], description="Each is Label: what it takes, and what follows.")

    @property
    def lines(self) -> list[str]:
        told = [self.told, self.truth, *self.steps, *self.weeks, *self.endings]
        for it in self.factions:
            told += [it.leader, it.wants, it.offers, it.crossed, it.met]
        return told + [it.closer for it in self.own_places.values()]

    @property
    def own_places(self) -> dict[str, Place]:
        """By slot."""
        places = {name.replace("-", " "): it for name, it in self.places.items()}
        return ({"spot": self.spot} if self.spot else {}) | places

    @property
    def slots(self) -> set[str]:
        named = {slot for line in self.lines for slot in SLOT.findall(line)}
        return named | {_ROOMS[it] for it in named & _ROOMS.keys()} | {*self.own_places}


class Quarrels(Content):
    """Named for a region, or `anywhere`."""

    folder, names_others = "quarrels", False
    quarrels: list[Quarrel] = []

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for it in self.quarrels:
            yield from slots_not_among((*SLOTS, *it.own_places), it.lines)
            for name, place in it.places.items():
                if name in map(slug, SLOTS) or not SLOT.fullmatch(f"[{name.replace('-', ' ')}]"):
                    message = f"[{name}] cannot stand for this place. Choose another word for it."
                    yield Problem(message, place.place_of("name"))
            labels = [Line.of(step).name for step in it.steps]
            for label in it.signs:
                yield from unless_among(label, labels, "step here")
            for charge in filter(None, (faction.charge for faction in it.factions)):
                yield from unless_among(charge, CHARGES, "charge")
            drawings = dict.fromkeys(name for names in DRAWINGS.values() for name in names)
            for drawing in filter(None, (place.drawing for place in it.own_places.values())):
                yield from unless_among(drawing, drawings, "drawing of a place")


@dataclass(frozen=True)
class Staged:
    """A quarrel on one map."""

    quarrel: Quarrel
    hexes: dict[str, Hex]  # by slot
    rooms: dict[Hex, int]

    @property
    def spot(self) -> Hex | None:
        return self.hexes.get("spot")

    @property
    def places(self) -> dict[Hex, Place]:
        return {self.hexes[slot]: it for slot, it in self.quarrel.own_places.items()}

    def sites_in(self, line: str) -> list[Hex]:
        """The wild ones first."""
        slots = sorted(SLOT.findall(line), key=lambda it: it in ("town", "seat"))
        return [self.hexes[it] for it in slots if it in self.hexes and it != "spot"]

    @property
    def facts(self) -> Facts:
        facts: Facts = {**self.hexes, "spot": f"hex {self.spot}"}
        for room, ruin in _ROOMS.items():
            number = self.rooms.get(self.hexes[ruin]) if ruin in self.hexes else None
            facts[room] = f"room {number}" if number else "an inner room"
        return facts


def written_for(realm: Realm, run: Run) -> Quarrel | None:
    files = files_of(Quarrels, largest_region(realm), run)
    known = (it for file in files for it in file.quarrels)
    return next((it for it in known if bare(it.realm) == bare(realm.file.title)), None)


def _empty_hexes(realm: Realm) -> list[Hex]:
    """Of the largest region, for which the place was written. Unmarked ones if there are any."""
    largest = largest_region(realm)
    empty = [
        at
        for at, it in realm.hexes.items()
        if it.region in largest and it.site == "none" and not it.note
    ]
    paths = (*(realm.file.roads or ()), *(realm.file.rivers or ()))
    marked = {*(at for path in paths for at in path), *(realm.file.labels or ())}
    marked |= {it.hex for _, it in realm.hauntings if it.hex}
    return [at for at in empty if at not in marked] or empty


def _apart(hexes: Iterable[Hex], others: Iterable[Hex], days: dict[Hex, float]) -> Hex | None:
    """Of those within reach, the farthest from the others. Failing those, the nearest."""
    hexes, others = list(hexes), list(others)
    if near := [at for at in hexes if at in days and days[at] <= REACH]:
        return max(near, key=lambda at: (min(map(at.distance, others)), days[at]))
    return min(hexes, key=lambda at: (at not in days, days.get(at, 0)), default=None)


def _room_for(
    place: Place | None, taken: Iterable[Hex], realm: Realm, days: dict[Hex, float]
) -> Hex | None:
    taken, lies = list(taken), place.lies if place else "apart"
    free = [at for at in _empty_hexes(realm) if at not in taken]
    if lies == "apart":
        return _apart(free, [*realm.sites(), *taken], days)
    # Where it lies matters more than in which region.
    dry = [at for at in days if realm.hexes[at].site == "none" and at not in taken]
    if lies == "beside":
        return min([*free, *dry], key=taken[-1].distance, default=None)
    if lies == "edge":
        edges = ([at for at in it if {*at.neighbors} - realm.hexes.keys()] for it in (free, dry))
        free = next(filter(None, edges), free)
    return min(free, key=lambda at: (at not in days, days.get(at, 0)), default=None)


def _nook(at: Hex, realm: Realm, run: Run) -> int | None:
    """If its page names none, a room that is neither the way in nor the climax."""
    if realm.hexes[at].site != "ruin" or not (visit := visit_to(realm, at, run)):
        return None
    inner = range(2, len(visit.rooms)) or [1]
    return realm.stream.at(*at, "quarrel").pick(inner) if visit.nook is None else visit.nook


def _warn_of_lack(slot: str, quarrel: Quarrel, run: Run) -> None:
    if not is_bundled(quarrel.title):
        message = f"The realm has no place free for [{slot}], so this quarrel is left out."
        run.warn(f"{message} Add one, or write a name in place of the slot.", quarrel.title)


def staged(quarrel: Quarrel, realm: Realm, run: Run) -> Staged | None:
    """None if the map lacks a place that it names. The troubled ruin has enough to do."""
    if not realm.file.chief:
        _warn_of_lack("town", quarrel, run)
        return None
    days, slots = Country(realm, None, run).days_from(realm.home), quarrel.slots
    hexes = {"town": realm.home}
    for slot in (it for it in dict.fromkeys((*_SITES, "spot", *quarrel.own_places)) if it in slots):
        if slot not in _SITES:
            found = _room_for(quarrel.own_places.get(slot), hexes.values(), realm, days)
        else:
            taken = {*hexes.values(), realm.troubled}
            free = [at for at in realm.sites(_SITES[slot]) if at not in taken]
            unsealed = [at for at in free if _nook(at, realm, run) != 0]
            found = _apart(unsealed or free, hexes.values(), days)
        if not found:
            _warn_of_lack(slot, quarrel, run)
            return None
        hexes[slot] = found
    ruins = (hexes[ruin] for room, ruin in _ROOMS.items() if room in slots)
    return Staged(quarrel, hexes, {at: room for at in ruins if (room := _nook(at, realm, run))})
