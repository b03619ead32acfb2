"""A ruin in short: a few rooms on a plan of their own, for one page of a gazetteer."""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple, get_args

from pydantic import Field

from generator.basics.errors import AlmanacError, Problem, quoted, suggest
from generator.basics.words import listed, slug
from generator.campaign.content import Content, Lookup, is_bundled
from generator.campaign.run import Run
from generator.drawing.floor_plan.chart import Chart, Ground
from generator.reading.fields import Keyword, Name, Text, TextOrNumber, parsed, several
from generator.reading.models import Model
from generator.world.dungeon.charting import Survey, gm_chart
from generator.world.dungeon.file import At, Size
from generator.world.dungeon.insides import bare, files_of, inside_of
from generator.world.dungeon.kinds import Features
from generator.world.dungeon.plan import mending
from generator.world.dungeon.plan.parts import Door, Facing, Level, Outline, Passage, Room, bounds
from generator.world.dungeon.plan.passages import Rock
from generator.world.dungeon.ruins import stand_in_name
from generator.world.realm.file import Spot
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import entry_of
from generator.world.realm.realm import Realm
from generator.world.realm.slots import letters

MOST_ROOMS, MOST_SQUARES = 8, 40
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


class Stop(Model):
    """A room."""

    name: Text
    at: At = Field(description="Its northwest square: column,row.")
    size: Size
    shape: Annotated[Outline, Keyword] = "plain"
    facing: Annotated[Facing, Keyword] = "north"
    features: Features = Field([], description="What the map draws.")
    look: Text = Field(description="What is noticed first.")
    search: Text = Field("", description="What is found by looking.")


class Visit(Model):
    name: Name = Field(description="The ruin's, as the realm has it.")
    walls: Annotated[Ground, Keyword] = Field("rock", description="How the map inks them.")
    way_in: Text = Field("", description="How it is entered, and what the plan shows.")
    passages: Annotated[
        list[Annotated[Joining, parsed(_joining), TextOrNumber]],
        Field(max_length=2 * MOST_ROOMS),
        several("[,;]"),
    ] = Field(description="Each is two rooms and a door, such as 1-2 locked; or a way in: west-1.")
    held: int = Field(1, ge=1, description="The room where its occupants are.")
    rooms: list[Stop] = Field(min_length=1, max_length=MOST_ROOMS, description="Numbered from 1.")

    def _rooms(self) -> dict[int, Room]:
        rooms: dict[int, Room] = {}
        for number, it in enumerate(self.rooms, 1):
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
            raise AlmanacError(f"Nothing leads to room {listed(lost)}. {advice}", self.name)
        if self.held not in rooms:
            raise AlmanacError(f"There is no room {self.held} to hold.", self.place_of("held"))
        return level

    def chart(self) -> Chart:
        rooms = dict(enumerate(self.rooms, 1))
        survey = Survey(
            title=self.name,
            ground=self.walls,
            level=self.level(),
            names={number: it.name for number, it in rooms.items()},
            features={number: it.features for number, it in rooms.items()},
            looks={number: it.look for number, it in rooms.items()},
        )
        chart = gm_chart(survey, {}, ())
        # So small, rails would be taken for steps.
        return chart | {"passages": [it | {"rails": False} for it in chart["passages"]]}


class Visits(Content):
    """Named for a region, or `anywhere`."""

    folder = "visits"
    visits: list[Visit] = []

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for it in self.visits:
            try:
                it.level()
            except AlmanacError as error:
                yield from error.problems


def is_as_written(spot: Spot, run: Run) -> bool:
    """Whether a ruin has the story, the prize and the secret for which its rooms were written."""
    entry, keys = entry_of(spot, run), ("prize", "closer")
    return bool(entry) and all(
        letters(getattr(spot, it)) == letters(getattr(entry, it)) for it in keys
    )


def visit_to(realm: Realm, at: Hex, run: Run) -> Visit | None:
    """Ours is true only of the ruin as we wrote it, so it gives way to any of the GM's changes."""
    spot = realm.hexes[at]
    known = (it for file in files_of(Visits, [spot.region], run) for it in file.visits)
    visit = next((it for it in known if bare(it.name) == bare(spot.name)), None)
    if not visit or not is_bundled(visit.name):
        return visit
    has_own_rooms = run.campaign.layers("ruins")[0] and not is_bundled(inside_of(realm, at, run))
    is_dug = stand_in_name(realm, at) in run.names("dungeons")
    return None if has_own_rooms or is_dug or not is_as_written(spot, run) else visit
