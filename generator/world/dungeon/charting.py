"""A level as plain data for its drawing."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from generator.basics.words import plural, singular, slug
from generator.drawing.floor_plan.chart import (
    Chamber,
    Chart,
    Corridor,
    Doorway,
    Ground,
    Point,
    Stair,
)
from generator.drawing.shapes import Line
from generator.drawing.vignettes.looks import counted, number_in, plain
from generator.world.dungeon.plan.exits import rooms_by_square
from generator.world.dungeon.plan.outlines import floor, outline, to_wall
from generator.world.dungeon.plan.parts import STEPS, Door, Level, Passage, Room, Square, center

_COUNTED = ("coffins", "beds", "barrels", "crates")
_MOST_COUNTED = 12
End = Literal["room", "joined", "open"]


@dataclass(frozen=True)
class Survey:
    """A level, and what its key says that the map must show."""

    title: str
    ground: Ground
    level: Level
    up: tuple[Square, ...] = ()
    names: Mapping[int, str] = field(default_factory=dict)
    features: Mapping[int, list[str]] = field(default_factory=dict)
    looks: Mapping[int, str] = field(default_factory=dict)
    labels: Mapping[int, str] = field(default_factory=dict)  # by the passage's place in the level
    stepped: Collection[int] = ()  # the passages, likewise, whose words speak of steps
    columns: tuple[Square, ...] = ()  # at the northwest corners of these
    water: tuple[Square, ...] = ()
    is_upright: bool = False


@dataclass(frozen=True)
class Stretch:
    """A passage from wall to wall."""

    passage: Passage
    line: Line
    rooms: tuple[Room | None, Room | None]
    label: str
    is_stepped: bool

    @property
    def length(self) -> float:
        return sum(abs(b - a) for a, b in zip(self.line, self.line[1:], strict=False))

    def heading(self, end: int) -> complex:
        """A step from one end (0 or -1) toward the other."""
        path = self.passage.path[:: end or 1]
        step = center(path[1]) - center(path[0])
        return step / abs(step)


def _ways(survey: Survey) -> list[Stretch]:
    ways = []
    for index, passage in enumerate(survey.level.passages):
        line = [center(square) for square in passage.path]
        start, end = (
            next((room for room in survey.level.rooms if square in floor(room)), None)
            for square in (passage.path[0], passage.path[-1])
        )
        way = Stretch(
            passage, line, (start, end), survey.labels.get(index, ""), index in survey.stepped
        )
        for at, room in ((0, start), (-1, end)):
            if room:
                line[at] += way.heading(at) * (to_wall(room, line[at], way.heading(at)) - 0.02)
        ways.append(way)
    return ways


def doors_of(way: Stretch) -> list[tuple[int, complex]]:
    """Which end each door is at, and where. A long secret passage is hidden at both."""
    door, path = way.passage.door, way.passage.path
    if door in ("open", "stairs"):
        return []
    if len(path) == 2 and math.dist(*path) == 2:  # It is one square of doorway.
        return [(-1, (center(path[0]) + center(path[1])) / 2)]
    if way.length < 1.6:
        return [(-1, (way.line[0] + way.line[-1]) / 2)]
    ends = (0, -1) if door == "secret" and not way.passage.outside else (-1,)
    inset = {end: 0.1 if door == "secret" and way.rooms[end] else 0.5 for end in ends}
    return [(end, way.line[end] + way.heading(end) * inset[end]) for end in ends]


def _numbers(features: list[str], name: str, look: str) -> dict[str, Literal["one", "many"] | int]:
    """So that "a bed" is one on the map, "statues" are several, and "nine coffins" are nine."""
    words, numbers = slug(look).split("-"), dict[str, Literal["one", "many"] | int]()
    for it in features:
        if plural(it) in words or singular(it) in words:
            numbers[it] = "many" if plural(it) in words else "one"
        if numbers.get(it) == "many" and it in _COUNTED:
            named = number_in(plain(name), "^#") if it == features[0] else 0
            said = counted(plain(look), plural(it)) or named
            numbers[it] = said if 1 < said <= _MOST_COUNTED else "many"
    return numbers


class Charter:
    def __init__(self, survey: Survey, origin: complex) -> None:
        self.survey, self.origin, self.ways = survey, origin, _ways(survey)
        self.ground = survey.ground

    def point(self, place: complex) -> Point:
        return [round((place - self.origin).real, 2), round((place - self.origin).imag, 2)]

    def room(self, room: Room, target: str, is_entered: bool) -> Chamber:
        flights: dict[Literal["up", "down"], tuple[Square, ...]]
        flights = {"up": self.survey.up, "down": self.survey.level.down}
        return Chamber(
            number=room.number,
            name=self.survey.names.get(room.number, ""),
            target=target,
            walls=[self.point(corner) for corner in outline(room)],
            facing=list(STEPS[room.facing]),
            # Furniture that kept clear of a secret door would give it away.
            doorways=[
                self.point(way.line[end])
                for way in self.ways
                for end in (0, -1)
                if way.rooms[end] == room and way.passage.door != "secret"
            ],
            features=list(self.survey.features.get(room.number, [])),
            numbers=_numbers(
                self.survey.features.get(room.number, []),
                self.survey.names.get(room.number, ""),
                self.survey.looks.get(room.number, ""),
            ),
            stairs=[
                Stair(at=self.point(center(square)), way=way)
                for way, squares in flights.items()
                for square in squares
                if square in floor(room)
            ],
            columns=[self.point(complex(*at)) for at in self.survey.columns if at in floor(room)],
            entered=is_entered,
            is_dug=room.shape in ("cave", "ragged"),
        )

    def corridor(self, way: Stretch, line: Line, ends: list[End], label: str = "") -> Corridor:
        passage = way.passage
        is_drift = passage.door == "open" and not way.heading(0).imag and len(passage.path) == 2
        is_cut = passage.outside and passage.door == "open" and way.is_stepped
        return Corridor(
            line=[self.point(place) for place in line],
            ends=ends,
            steps=(-1 if passage.outside else 1) if passage.door == "stairs" else int(is_cut),
            rails=self.ground == "mine" and is_drift,
            label=label,
        )

    def whole(self, way: Stretch) -> Corridor:
        ends: list[End] = ["room" if room else "joined" for room in way.rooms]
        ends[0] = "open" if way.passage.outside else ends[0]
        return self.corridor(way, way.line, ends, way.label)

    def door(self, way: Stretch, end: int, at: complex, kind: Door) -> Doorway:
        step = way.heading(end)
        return Doorway(kind=kind, at=self.point(at), way=[round(step.real, 3), round(step.imag, 3)])

    def chart(
        self,
        rooms: list[Chamber],
        passages: list[Corridor],
        doors: list[Doorway],
        is_whole: bool = False,
    ) -> Chart:
        shown = {room["number"] for room in rooms}
        level, title = self.survey.level, self.survey.title
        owners = rooms_by_square(level)
        wet = (at for at in self.survey.water if owners.get(at) in shown or is_whole)
        water = [self.point(complex(*square)) for square in wet]
        return Chart(
            title=title,
            ground=self.ground,
            rooms=rooms,
            passages=passages,
            doors=doors,
            water=water,
            is_upright=self.survey.is_upright,
        )


def gm_chart(survey: Survey, targets: Mapping[int, str], entered: Collection[int]) -> Chart:
    draft = Charter(survey, 0)
    return draft.chart(
        [draft.room(r, targets.get(r.number, ""), r.number in entered) for r in survey.level.rooms],
        [draft.whole(way) for way in draft.ways],
        [draft.door(way, *door, way.passage.door) for way in draft.ways for door in doors_of(way)],
        is_whole=True,
    )
