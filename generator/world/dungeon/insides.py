"""The rooms that a ruin's story calls for, and those in which a realm's trouble can be ended."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pydantic import Field

from generator.basics.errors import Problem
from generator.basics.words import slug
from generator.campaign.content import Content, Lookup
from generator.campaign.run import Run
from generator.reading.fields import Lines, Name, Text
from generator.reading.models import Model
from generator.world.dungeon.file import DungeonFile
from generator.world.dungeon.kinds import Furnished, misfit
from generator.world.dungeon.mapping import hearts_of, room_of
from generator.world.dungeon.plan.digging import role_by_size
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import files_for
from generator.world.realm.realm import Realm
from generator.world.realm.telling import grounds, unknown_slots

_UPSTAGING = {"empty": 0, "trap": 0, "special": 2, "monster": 3}


class Inside(Model):
    name: Name = Field(description="The ruin's, as the realm has it.")
    entrances: Lines = Field([], description="Each is Label: how it is found or passed.")
    rooms: list[Furnished] = []


class Trouble(Model):
    opens: Name = Field(description="The first words of the realm's trouble.")
    rooms: list[Furnished] = Field([], description="In the troubled ruin. The last is its cause.")
    soon: Text = Field("", description="What happens in three days if nobody acts.")
    later: Text = Field("", description="In a week.")
    last: Text = Field("", description="On the eve.")
    endings: Lines = Field([], description="Each is Label: what it takes, and what follows.")


class Ruins(Content):
    """Named for a region, or `anywhere`."""

    folder = "ruins"
    ruins: list[Inside] = []
    troubles: list[Trouble] = []

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for it in self.troubles:
            yield from unknown_slots([it.soon, it.later, it.last, *it.endings])


def _files(regions: Iterable[str], run: Run) -> Iterator[Ruins]:
    """Each is read only if those before it fell short."""
    names = dict.fromkeys(name for region in regions for name in files_for(region, "ruins", run))
    return (run.get(Ruins, name) for name in names if name in run.names("ruins"))


def inside_of(realm: Realm, at: Hex, run: Run) -> Inside | None:
    spot = realm.hexes[at]
    known = (it for file in _files([spot.region], run) for it in file.ruins)
    return next((it for it in known if slug(it.name) == slug(spot.name)), None)


def _letters(text: str) -> str:
    """The same before and after its places are named and its dice are rolled."""
    return re.sub(r"\(\(.*?\)\)|\[.*?\]|[\W\d_]", "", text.casefold())


def trouble_of(realm: Realm, run: Run) -> Trouble | None:
    if not (told := _letters(realm.file.trouble)) or realm.troubled not in realm.trouble:
        return None
    files = _files((name for name, _ in grounds(realm)), run)
    known = (it for file in files for it in file.troubles if _letters(it.opens))
    return next((it for it in known if told.startswith(_letters(it.opens))), None)


class Placed(NamedTuple):
    """Where they all go on one plan."""

    rooms: dict[int, Furnished]
    entrances: dict[int, str]  # by the passage's place in the file


def placed(
    file: DungeonFile, inside: Inside | None, trouble: Sequence[Furnished], stock: Mapping[int, str]
) -> Placed:
    """The heart and the entrance first, then the trouble, and the rest by size while rooms last.

    The trouble's cause goes deep in, where the `stock` will least upstage it.
    """
    hearts, own = hearts_of(file), inside.rooms if inside else []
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
        if not (trouble and room is trouble[-1]):
            return -unfit, -number
        return file.rooms[number].floor, -unfit - _UPSTAGING[stock[number]], number

    rest = [it for it in own if it.role not in ("entrance", "heart")]
    for room in [*reversed(trouble), *rest][: len(free)]:
        rooms[number := max(free, key=partial(worth, room=room))] = room
        del free[number]
    return Placed(rooms, dict(zip(gates, inside.entrances if inside else [], strict=False)))
