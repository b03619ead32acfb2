"""A plan that is written in a few lines: where each room is, and which are joined."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple, get_args

from pydantic import Field

from generator.basics.errors import AlmanacError, Problem, quoted, suggest
from generator.basics.words import listed, slug
from generator.drawing.floor_plan.chart import Ground
from generator.reading.fields import Keyword, Lines, Text, TextOrNumber, parsed, several
from generator.reading.models import Model
from generator.world.dungeon.file import At, Size
from generator.world.dungeon.plan import mending
from generator.world.dungeon.plan.parts import Door, Facing, Level, Outline, Passage, Room, bounds
from generator.world.dungeon.plan.passages import Rock

MOST_ROOMS, MOST_SQUARES = 12, 40
_DOORS: tuple[Door, ...] = get_args(Door)


class Joining(NamedTuple):
    start: int | Facing  # a room, or the side from which the ruin is entered
    end: int
    door: Door
    typed: str


def _joining(typed: str) -> Joining:
    start = "|".join(["[0-9]{1,2}", *get_args(Facing)])
    if not (found := re.fullmatch(f"({start})-(?:to-)?([0-9]{{1,2}})(?:-(.+))?", slug(typed))):
        raise AlmanacError(f"{quoted(typed)} is not a passage. Write 1-2 door, or west-1.")
    said = (found[3] or "open").removesuffix("-door")
    if not (door := next((it for it in _DOORS if it == said), None)):
        raise AlmanacError(f"{quoted(said)} is no kind of door. {suggest(said, _DOORS)}")
    side = next((it for it in get_args(Facing) if it == found[1]), None)
    return Joining(side or int(found[1]), int(found[2]), door, typed)


class SketchedRoom(Model):
    name: Text
    at: At = Field(description="Its northwest square: column,row.")
    size: Size
    shape: Annotated[Outline, Keyword] = "plain"
    facing: Annotated[Facing, Keyword] = "north"


class Sketch(Model):
    walls: Annotated[Ground, Keyword] = Field("rock", description="How the map inks them.")
    upright: bool = Field(False, description="Its rooms are drawn one above another.")
    passages: Annotated[
        list[Annotated[Joining, parsed(_joining), TextOrNumber]],
        Field(max_length=2 * MOST_ROOMS),
        several("[,;]"),
    ] = Field(description="Each is two rooms and a door, such as 1-2 locked; or a way in: west-1.")
    held: int | None = Field(None, ge=1, description="Its occupants’ room; or else they roam.")
    cast: Lines = Field([], description="Occupants whom its rooms' words have placed already.")

    def has_placed(self, name: str) -> bool:
        return slug(name) in map(slug, self.cast)

    @property
    def sketched(self) -> Sequence[SketchedRoom]:
        """Numbered from 1."""
        raise NotImplementedError

    def _rooms(self) -> dict[int, Room]:
        rooms: dict[int, Room] = {}
        for number, it in enumerate(self.sketched, 1):
            room = Room(*it.at, *it.size, it.shape, it.facing, number=number)
            left, top, right, bottom = bounds([room, *rooms.values()])
            if max(right - left, bottom - top) > MOST_SQUARES:
                raise AlmanacError(f"A plan is at most {MOST_SQUARES} squares across.", it)
            if not mending.is_free(room, list(rooms.values())):
                raise AlmanacError(f"Room {number} overlaps another. Move or shrink it.", it)
            rooms[number] = room
        return rooms

    def _dug(self, way: Joining, rooms: dict[int, Room], done: list[Passage]) -> Passage:
        ends = [it for it in (way.start, way.end) if isinstance(it, int)]
        if not rooms.keys() >= {*ends} or way.start == way.end:
            advice = f"Its rooms are numbered from 1 to {len(rooms)}."
            raise AlmanacError(f"{quoted(way.typed)} does not join two places. {advice}", way.typed)
        every, end, paths = list(rooms.values()), rooms[way.end], [it.path for it in done]
        if isinstance(way.start, int):
            path = mending.route("crypt", every, paths, rooms[way.start], end)
        else:
            path = Rock(every).way_out(end, way.start)
        if not path:
            advice = "Move what is in its way."
            raise AlmanacError(
                f"There is no clear way for {quoted(way.typed)}. {advice}", way.typed
            )
        return Passage(path, way.door, outside=not isinstance(way.start, int))

    def level(self) -> Level:
        rooms, passages = self._rooms(), list[Passage]()
        for way in self.passages:
            passages.append(self._dug(way, rooms, passages))
        level = Level(tuple(rooms.values()), tuple(passages))
        if lost := [str(it) for it in rooms if it not in mending.reached([level])]:
            advice = "Add to its passages."
            raise AlmanacError(
                f"Nothing leads to room {listed(lost)}. {advice}", self.place_of("passages")
            )
        if self.held and self.held not in rooms:
            raise AlmanacError(f"There is no room {self.held} to hold.", self.place_of("held"))
        return level

    def faults(self) -> Iterator[Problem]:
        try:
            self.level()
        except AlmanacError as error:
            yield from error.problems
