"""The rooms that a ruin's story calls for, and those in which a realm's trouble can be ended."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pydantic import Field

from generator.basics.errors import Problem, place_of, quoted
from generator.basics.words import slug
from generator.campaign.content import C, Content, Lookup, unless_among
from generator.campaign.run import Run
from generator.reading.fields import Lines, Name, Text
from generator.reading.models import Model
from generator.world.creature import Creature
from generator.world.dungeon.file import DungeonFile, Monster, Treasure
from generator.world.dungeon.kinds import Denizen, Furnished, RoomTrap, Special, misfit
from generator.world.dungeon.mapping import hearts_of, room_of
from generator.world.dungeon.plan.digging import role_by_size
from generator.world.dungeon.sketches import MOST_ROOMS, Sketch, SketchedRoom
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import Sites, files_for
from generator.world.realm.realm import Realm
from generator.world.realm.telling import grounds, unknown_slots
from generator.world.region import Occupants
from generator.world.slots import Slotted, SlottedLines, letters

_UPSTAGING = {"empty": 0, "trap": 0, "special": 2, "monster": 3}


class Talk(Model):
    says: Slotted
    but: Slotted = Field("", description="How it is wrong, if it is.")

    @classmethod
    def spelled_out(cls, short: object) -> object:
        return {"says": short} if isinstance(short, str) else short


class StockedRoom(SketchedRoom):
    """One of the ruin's or the trouble's rooms, by its name, and all that it holds."""

    monster: Monster | None = Field(None, description="One of the ruin's: d4 rats.")
    trap: Name = Field("", description="The name of one of the ruin's.")
    special: Name = Field("", description="The first words of one of the ruin's.")
    treasure: Treasure | None = None


class OwnPlan(Sketch):
    map: Text = Field("", description="What part of the ruin it shows.")
    exits: Lines = Field([], description="Name: detail, for ways out beyond its `entrances`.")
    key: int | None = Field(None, ge=1, description="The room with the key to its locked door.")
    rooms: list[StockedRoom] = Field(min_length=1, max_length=MOST_ROOMS)

    @property
    def sketched(self) -> Sequence[SketchedRoom]:
        return self.rooms


class Trouble(Model):
    opens: Name = Field(description="The first words of the realm's trouble.")
    title: Slotted = Field("", description="For a gazetteer's cover.")
    blurb: Slotted = Field("", description="For its back cover, where players may read it.")
    secret: Slotted = Field("", description="What is really going on.")
    plan: OwnPlan | None = Field(None, description="Of its ruin, for `own-plan`.")
    rooms: list[Furnished] = Field([], description="In the troubled ruin. The last is its cause.")
    wanderers: Lines = Field([], description="For its wandering table. Each is Name: effect.")
    notes: dict[Name, Slotted] = Field({}, description="What it changes in a room, by its name.")
    sides: dict[Name, Slotted] = Field({}, description="The part that an occupant plays, by name.")
    hook: Slotted = Field("", description="Label: how the party is drawn in.")
    people: SlottedLines = Field([], description="Each is Name: where they are, and their part.")
    town: Slotted = Field("", description="How it shows in the chief town.")
    village: Slotted = Field("", description="Label: what it has brought to the [village].")
    lead: Slotted = Field("", description="Label: what sends the party to the [landmark].")
    landmark: Slotted = Field("", description="Label: the help that is found there.")
    rumors: list[Talk] = Field([], description="Heard in the chief town.")
    abroad: SlottedLines = Field([], description="Label: a scene on the road. Two are printed.")
    soon: Slotted = Field("", description="What happens in three days if nobody acts.")
    later: Slotted = Field("", description="In a week.")
    last: Slotted = Field("", description="On the eve.")
    endings: SlottedLines = Field([], description="Each is Label: what it takes, and what follows.")


class Inside(Model):
    name: Name = Field(description="The ruin's, as the realm has it.")
    entrances: Lines = Field([], description="Each is Label: how it is found or passed.")
    map: Text = Field("", description="What part of the ruin its plan shows.")
    rooms: list[Furnished] = []
    trouble: Trouble | None = Field(None, description="That which its entry in sites tells.")
    signs: Lines = Field([], description="Noticed in its passages, for a booklet's spare room.")
    finds: Lines = Field([], description="Turned up by a search, likewise.")
    # These are dealt before the lists of its kind.
    monsters: list[Denizen] = []
    traps: list[RoomTrap] = []
    specials: list[Special] = []
    containers: Lines = []
    hiding: Lines = []
    objects: Lines = []
    keys: Lines = []
    secrets: Lines = []
    clues: Lines = []
    levers: Lines = []
    quarrels: Lines = []

    @property
    def lists(self) -> dict[str, Sequence[object]]:
        """Those that are dealt just as its kind's are."""
        keys = ("traps", "specials", "hiding", "objects", "keys", "secrets", "clues", "levers")
        return {key: getattr(self, key) for key in (*keys, "quarrels")}

    def faults_in(self, plan: OwnPlan, trouble: Trouble) -> Iterator[Problem]:
        yield from plan.faults()
        rooms = [slug(it.name) for it in (*self.rooms, *trouble.rooms)]
        for it in plan.rooms:
            yield from unless_among(it.name, rooms, f"room of {self.name}")
            if it.trap:
                traps = [slug(trap.name) for trap in self.traps]
                yield from unless_among(it.trap, traps, f"trap of {self.name}")
            if it.special and not self.special_for(it):
                message = f"No special of {self.name} starts with {quoted(it.special)}."
                yield Problem(message, place_of(it.special))
        if (plan.key or 1) > len(plan.rooms):
            yield Problem(f"There is no room {plan.key} for this key.", plan.place_of("key"))

    def special_for(self, room: StockedRoom) -> Special | None:
        like = (it for it in self.specials if slug(it.look).startswith(slug(room.special)))
        return next(like, None) if room.special else None


class Ruins(Content):
    """Named for a region, or `anywhere`."""

    folder, names_others = "ruins", False
    ruins: list[Inside] = []
    troubles: list[Trouble] = []

    @property
    def every_trouble(self) -> list[Trouble]:
        return [*self.troubles, *(it.trouble for it in self.ruins if it.trouble)]

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for it in self.every_trouble:
            lines = [it.hook, *it.people, it.town, it.soon, it.later, it.last, *it.endings]
            lines += [
                it.title,
                it.blurb,
                it.secret,
                it.village,
                it.lead,
                it.landmark,
                *it.abroad,
                *it.notes.values(),
            ]
            lines += [line for talk in it.rumors for line in (talk.says, talk.but)]
            yield from unknown_slots(lines)
            for line in (it for it in lines if re.search(r"\[-?\d[\d.-]{2,6}\]", it)):
                yield Problem("Name a place here as [town] or [ruin], or in words.", place_of(line))
        for ruin in self.ruins:
            if ruin.trouble:
                rooms = [slug(it.name) for it in (*ruin.rooms, *ruin.trouble.rooms)]
                for name in ruin.trouble.notes:
                    yield from unless_among(name, rooms, f"room of {ruin.name}")
                if ruin.trouble.plan:
                    yield from ruin.faults_in(ruin.trouble.plan, ruin.trouble)


def files_of(model: type[C], regions: Iterable[str], run: Run) -> Iterator[C]:
    """All the GM's, whatever their names, and then ours. Each is read only if it is needed."""
    own = (slug(path.stem) for path in run.campaign.layers(model.folder)[0])
    ours = (name for region in regions for name in files_for(region, model.folder, run))
    return (run.get(model, name) for name in dict.fromkeys([*own, *ours]))


def inside_of(realm: Realm, at: Hex, run: Run) -> Inside | None:
    spot = realm.hexes[at]
    known = (it for file in files_of(Ruins, [spot.region], run) for it in file.ruins)
    return next((it for it in known if bare(it.name) == bare(spot.name)), None)


def kin_of(realm: Realm, at: Hex, run: Run) -> Occupants | None:
    """All who might have held a ruin, whichever its card chose."""
    spot = realm.hexes[at]
    files = (run.get(Sites, name) for name in files_for(spot.region, "sites", run))
    known = (it for file in files for it in file.ruins if bare(it.name) == bare(spot.name))
    return next((it.occupants for it in known), None)


def bare(name: str) -> str:
    return slug(name).removeprefix("the-")


def trouble_of(realm: Realm, run: Run) -> Trouble | None:
    """By its words as the realm's file has them, or as they are printed."""
    if realm.troubled not in realm.trouble:
        return None
    told = letters(realm.file.trouble), letters(realm.trouble_in_words)
    files = files_of(Ruins, (name for name, _ in grounds(realm)), run)
    known = (it for file in files for it in file.every_trouble if letters(it.opens))
    return next((it for it in known if any(t.startswith(letters(it.opens)) for t in told)), None)


class Placed(NamedTuple):
    """Where they all go on one plan."""

    rooms: dict[int, Furnished]
    entrances: dict[int, str]  # by the passage's place in the file
    cause: int | None = None  # the room where the trouble can be ended
    wanderers: Sequence[str] = ()
    inside: Inside | None = None  # for its own stock
    kin: Occupants | None = None
    notes: Mapping[int, str] = {}  # of the trouble
    sides: Mapping[str, str] = {}  # likewise

    def side_of(self, who: Creature) -> str:
        return next((it for name, it in self.sides.items() if who.is_called(slug(name))), "")

    def is_peopled(self, number: int) -> bool:
        """In a ruin that is written whole, such a room is the die's monster, and needs no other."""
        room = self.rooms.get(number)
        return bool(self.inside and self.inside.monsters and room and room.has_a_cast)


def placed(
    file: DungeonFile, inside: Inside | None, told: Trouble | None, stock: Mapping[int, str]
) -> Placed:
    """The heart and the entrance first, then the trouble, and the rest by size while rooms last.

    The trouble's cause goes deep in and its leads before it, where `stock` least upstages them.
    """
    hearts, own = hearts_of(file), inside.rooms if inside else []
    trouble = told.rooms if told else []
    notes = {slug(name): it for name, it in told.notes.items()} if told else {}
    gates = [n for n, way in enumerate(file.passages) if way.joins[0] == "outside"]
    gates.sort(key=lambda n: (file.passages[n].door == "secret", n))
    door = file.passages[gates[0]].joins[1] if gates else None
    rooms: dict[int, Furnished] = {}
    for role, number in (("entrance", door), ("heart", hearts[max(hearts)])):
        if isinstance(number, int) and (room := next((it for it in own if it.role == role), None)):
            rooms[number] = room
    free = {
        number: role_by_size(room_of(number, room))
        for number, room in file.rooms.items()
        if number not in (door, hearts[max(hearts)])
    }

    def worth(number: int, room: Furnished) -> tuple[int, ...]:
        unfit = misfit(free[number], room)
        if room not in trouble:
            is_crowded = (
                inside and inside.monsters and room.has_a_cast and stock[number] == "monster"
            )
            return -unfit - _UPSTAGING["monster"] * bool(is_crowded), -number
        if room is trouble[-1]:
            return file.rooms[number].floor, -unfit - _UPSTAGING[stock[number]], number
        is_on_the_way = any(number < n for n, it in rooms.items() if it is trouble[-1])
        return is_on_the_way, -unfit - _UPSTAGING[stock[number]], -number

    rest = [it for it in own if it not in rooms.values()]
    is_whole = len(trouble) + len(rest) <= len(free)
    if not is_whole:  # The rooms that the trouble needs go first, and its notes need them all.
        rest.sort(key=lambda it: slug(it.name) not in notes)
    for room in [*reversed(trouble), *rest][: len(free)]:
        rooms[number := max(free, key=partial(worth, room=room))] = room
        del free[number]
    cause = next((n for n, it in rooms.items() if trouble and it is trouble[-1]), None)
    entrances = zip(gates, inside.entrances if inside else [], strict=False)
    noted = {n: notes[slug(it.name)] for n, it in rooms.items() if slug(it.name) in notes}
    wanderers = told.wanderers if told else ()
    return Placed(rooms, dict(entrances), cause, wanderers, inside, notes=noted if is_whole else {})
