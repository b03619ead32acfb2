"""Between a file's rooms and passages and the plan's: dig what is missing, and check the rest."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from generator.basics import limits
from generator.basics.errors import AlmanacError, Problem, Problems
from generator.basics.words import listed
from generator.chance.streams import Stream
from generator.world.dungeon.file import DungeonFile, End, Flight, KeyedRoom, Way
from generator.world.dungeon.plan import mending
from generator.world.dungeon.plan.digging import Plan, dig
from generator.world.dungeon.plan.exits import rooms_by_square, stops
from generator.world.dungeon.plan.outlines import floor as floor_of
from generator.world.dungeon.plan.parts import Level, Passage, Room, Square, bounds


def room_of(number: int, room: KeyedRoom) -> Room:
    assert room.at and room.size
    return Room(*room.at, *room.size, room.shape, room.facing, number=number)


def passage_of(way: Way) -> Passage:
    return Passage(way.path or (), way.door, way.key, outside=way.joins[0] == "outside")


def ways_on(file: DungeonFile, floor: int) -> list[Way]:
    return [way for way in file.passages if file.floor_of(way) == floor]


def floors_of(file: DungeonFile) -> range:
    return range(1, max(room.floor for room in file.rooms.values()) + 1)


def hearts_of(file: DungeonFile) -> dict[int, int]:
    """Each floor's grand room: its largest, short of the first."""
    floors = {room.floor: file.on(room.floor) for room in file.rooms.values()}
    areas = {n: room.size[0] * room.size[1] for n, room in file.rooms.items() if room.size}
    return {
        floor: max(rooms, key=lambda n: (rooms[n].heart, n != min(file.rooms), areas[n]))
        for floor, rooms in floors.items()
    }


def levels_of(file: DungeonFile) -> list[Level]:
    """Of a file that leaves nothing out. Passages keep the order of `ways_on`."""
    return [
        Level(
            tuple(room_of(*each) for each in file.on(floor).items()),
            tuple(map(passage_of, ways_on(file, floor))),
            tuple(it.at for it in file.stairs if it.at and it.joins[0] in file.on(floor)),
        )
        for floor in floors_of(file)
    ]


def _placed(keyed: KeyedRoom, room: Room, floor: int) -> KeyedRoom:
    where = {"at": (room.x, room.y), "size": (room.width, room.height), "floor": floor}
    return keyed.but(**where).filled(
        shape=room.shape, facing=room.facing, heart=room.role == "heart"
    )


def ways_of(level: Level, floor: int) -> list[Way]:
    rooms = rooms_by_square(level)

    def way(passage: Passage) -> Way:
        start = "outside" if passage.outside else rooms.get(passage.path[0], "passage")
        joins = start, rooms.get(passage.path[-1], "passage")
        return Way.of(
            joins=joins, door=passage.door, key=passage.key, path=passage.path, floor=floor
        )

    return [way(passage) for passage in level.passages]


def _dug_whole(file: DungeonFile, levels: Sequence[Level]) -> DungeonFile:
    """A new plan, for a file that has none."""
    rooms = {
        room.number: _placed(file.rooms.get(room.number, KeyedRoom()).without("shape"), room, floor)
        for floor, level in enumerate(levels, 1)
        for room in level.rooms
    }
    stairs = [
        Flight.of(joins=(rooms_by_square(a)[at], rooms_by_square(b)[at]), at=at)
        for a, b in pairwise(levels)
        for at in a.down
    ]
    ways = [way for floor, level in enumerate(levels, 1) for way in ways_of(level, floor)]
    return file.with_rooms(rooms).but(passages=ways, stairs=stairs)


def _named_rooms(file: DungeonFile) -> set[int]:
    joins = [way.joins for way in file.passages] + [flight.joins for flight in file.stairs]
    return {end for ends in joins for end in ends if isinstance(end, int)}


def _with_floors(file: DungeonFile) -> DungeonFile:
    """Every room that a passage names; one with no floor is on its neighbors'."""
    rooms = {number: KeyedRoom() for number in _named_rooms(file)} | file.rooms
    said = {number: room.floor for number, room in rooms.items() if room.says("floor")}
    for way in file.passages:
        for end, other in (way.joins, way.joins[::-1]):
            if isinstance(end, int) and isinstance(other, int) and other in said:
                rooms[end] = rooms[end].filled(floor=said[other])
    return file.with_rooms(rooms)


def _with_places(file: DungeonFile, plan: Plan, stream: Stream) -> DungeonFile:
    """A room with no place goes where the seed put it if it can, and else beside the others."""
    adrift = [n for n, room in file.rooms.items() if not (room.at and room.size)]
    size = min(len(file.on(1)), limits.DUNGEON_ROOMS) or 1
    first = dig(plan, size, len(floors_of(file)), stream) if adrift else []
    seeded = {room.number: room for level in first for room in level.rooms}
    for number in adrift:
        keyed = file.rooms[number]
        others = [room_of(n, r) for n, r in file.on(keyed.floor).items() if r.at and r.size]
        ways = [way for way in file.passages if number in way.joins]
        ends = [way.path[-way.joins.index(number)] for way in ways if way.path]
        near = {end for way in ways for end in way.joins}
        room = seeded.get(number, Room(0, 0, 4, 3, number=number))
        (x, y), (width, height) = (
            keyed.at or (room.x, room.y),
            keyed.size or (room.width, room.height),
        )
        shape = keyed.shape if keyed.says("shape") else room.shape
        room = replace(room, x=x, y=y, width=width, height=height, shape=shape)
        is_home = bool(ends) and floor_of(room).issuperset(ends) and mending.is_free(room, others)
        if not (is_home or keyed.at) and others:
            paths = [it.path for it in ways_on(file, keyed.floor) if it.path and it not in ways]
            room = mending.annex(room, others, paths, near, stream.at("annex", number))
            redug = [way.without("path") if way in ways else way for way in file.passages]
            file = file.but(passages=redug)
        file = file.with_rooms({number: _placed(keyed, room, keyed.floor)})
        if not ways and others and file.says("passages"):
            joins = mending.nearest(room, others).number, number
            file = file.but(passages=[*file.passages, Way.of(joins=joins)])
    return file


def _crowding(file: DungeonFile, floor: int) -> Iterator[Problem]:
    rooms = file.on(floor)
    if not rooms:
        yield Problem(f"No room has floor: {floor}, though a deeper one does.", file.place)
        return
    limits.hold(len(rooms), limits.MAPPED_ROOMS, "rooms on one level", file.place_of("rooms"))
    placed = [room_of(n, room) for n, room in rooms.items() if room.at and room.size]
    squares = [
        square for way in file.passages if file.floor_of(way) == floor for square in way.path or ()
    ]
    left, top, right, bottom = bounds(
        [Room(*at, 1, 1) for at in squares] + placed or [Room(0, 0, 1, 1)]
    )
    sides = [side for room in rooms.values() for side in room.size or ()]
    span = max(right - left, bottom - top, *sides)
    limits.hold(span, limits.DUNGEON_SQUARES, "squares across one level", file.place_of("rooms"))
    owners: dict[Square, int] = {}
    for room in placed:
        shared = sorted(square for square in floor_of(room) if square in owners)
        if shared:
            (x, y), other = shared[0], owners[shared[0]]
            message = f"Rooms {other} and {room.number} overlap at {x},{y}. Move or shrink one."
            yield Problem(message, rooms[room.number].place_of("at"))
        owners |= dict.fromkeys(floor_of(room), room.number)


def _facing_in(way: Way) -> Way:
    """A way in starts outside."""
    if way.joins[1] == "outside":
        return way.but(joins=way.joins[::-1], path=way.path and way.path[::-1])
    return way


def _dug(way: Way, file: DungeonFile, plan: Plan, done: list[Way]) -> Way:
    rooms = {n: room_of(n, room) for n, room in file.on(file.floor_of(way)).items()}
    ends = [rooms.get(end) if isinstance(end, int) else None for end in way.joins]
    paths = [it.path for it in done if it.path and file.floor_of(it) == file.floor_of(way)]
    path = None
    if ends[1] and (ends[0] or way.joins[0] == "outside"):
        path = mending.route(plan, list(rooms.values()), paths, ends[0], ends[1])
    if not path:
        between = " and ".join(map(str, way.joins))
        advice = "Join nearer rooms, or give its path: the squares where it starts, turns and ends."
        raise AlmanacError(f"There is no clear way between {between}. {advice}", way)
    return way.but(path=path)


def _astray(way: Way, rooms: dict[Square, int]) -> str:
    """What is wrong with a passage's path, if anything."""
    path = way.path or ()
    if len(path) < 2 or any(a == b for a, b in pairwise(path)):
        return "A path needs at least two squares, each different from the last."
    for end, square in zip(way.joins, (path[0], path[-1]), strict=True):
        found: End | None = rooms.get(square)
        if found != (end if isinstance(end, int) else None):
            place = f"room {found}" if found else "no room"
            return f"This path's end at {square[0]},{square[1]} is in {place}, not at {end}."
    crossed = [it for it in stops(passage_of(way), rooms)[1:-1] if isinstance(it, int)]
    return f"This path runs through room {crossed[0]}." if crossed else ""


def _with_passages(file: DungeonFile, plan: Plan, stream: Stream) -> DungeonFile:
    problems, ways = Problems(), [_facing_in(way) for way in file.passages]
    bare = {n: Level(tuple(room_of(*it) for it in file.on(n).items()), ()) for n in floors_of(file)}
    if not file.says("passages"):
        for floor, level in bare.items():
            ways += ways_of(mending.joined(plan, level, floor == 1, stream.at(floor)), floor)
    squares = {floor: rooms_by_square(level) for floor, level in bare.items()}
    for n, way in enumerate(ways):
        with problems.gathering():
            numbers = [end for end in way.joins if isinstance(end, int)]
            if (
                len({file.rooms[end].floor for end in numbers}) > 1
                or file.floor_of(way) not in bare
            ):
                raise AlmanacError("A passage stays on one floor. List this under stairs.", way)
            if numbers[:1] == numbers[1:] != []:
                raise AlmanacError("This passage joins a room to itself.", way)
            ways[n] = way if way.path else _dug(way, file, plan, ways)
            if fault := _astray(ways[n], squares[file.floor_of(way)]):
                advice = "Mend the path, or delete it to have the passage dug again."
                raise AlmanacError(f"{fault} {advice}", way.place_of("path"))
    problems.raise_any()
    return file.but(passages=ways)


def _with_stairs(file: DungeonFile) -> DungeonFile:
    flights = []
    for flight in file.stairs:
        ends = [end for end in flight.joins if isinstance(end, int)]
        ends.sort(key=lambda end: file.rooms[end].floor)
        if len(ends) < 2 or file.rooms[ends[1]].floor != file.rooms[ends[0]].floor + 1:
            raise AlmanacError("Stairs join a room to one on the next floor, as in 4-12.", flight)
        upper, lower = (room_of(end, file.rooms[end]) for end in ends)
        at = flight.at or mending.landing([upper], [lower])
        if at not in floor_of(upper) & floor_of(lower):
            advice = "Delete its at, or join two rooms that lie one above the other."
            message = f"These stairs are not in both {ends[0]} and {ends[1]}. {advice}"
            raise AlmanacError(message, flight)
        flights.append(flight.but(joins=tuple(ends), at=at))
    for above, below in pairwise(levels_of(file)):
        is_joined = any(it.joins[0] == room.number for it in flights for room in above.rooms)
        if not is_joined and (at := mending.landing(above.rooms, below.rooms)):
            joins = rooms_by_square(above)[at], rooms_by_square(below)[at]
            flights.append(Flight.of(joins=joins, at=at))
    return file.but(stairs=flights)


def _with_doors(file: DungeonFile, plan: Plan, stream: Stream) -> DungeonFile:
    """A door that is left out is an easy one, and a lock's key is on the near side of it."""
    ways = [
        way.filled(door="open" if way.joins[0] == "outside" else mending.door(plan, stream.at(n)))
        for n, way in enumerate(file.passages)
    ]
    levels = levels_of(file.but(passages=ways))
    reached = mending.reached(levels)
    if lost := [number for number in file.rooms if number not in reached]:
        these = f"room{'s' * (len(lost) > 1)} {listed([str(n) for n in lost[:12]])}"
        advice = f"Add a line under passages, such as - joins: {min(reached)}-{lost[0]}"
        raise AlmanacError(f"Nothing leads to {these}. {advice}", file.rooms[lost[0]])
    unlocked = sorted(mending.reached(levels, "locked"))
    for n, way in enumerate(ways):
        if way.key and way.key not in file.rooms:
            raise AlmanacError(f"There is no room {way.key} for this key.", way.place_of("key"))
        near = [number for number in unlocked if file.rooms[number].floor <= file.floor_of(way)]
        is_locked = way.door == "locked"
        key = stream.at(n, "key").pick(near or unlocked) if is_locked else None
        ways[n] = way.filled(key=key) if is_locked else way.but(key=None)
    return file.but(passages=ways)


def mapped(file: DungeonFile, plan: Plan, count: int, depth: int, stream: Stream) -> DungeonFile:
    """With a place for every room and a path for every passage. A new plan has this size."""
    if not _named_rooms(file) and not any(room.at for room in file.rooms.values()):
        count = max(count, -(-max(file.rooms, default=0) // depth))
        limits.hold(count, limits.DUNGEON_ROOMS, "rooms to dig on a level", file.place_of("rooms"))
        return _dug_whole(file, dig(plan, count, depth, stream))
    file = _with_floors(file)
    for _ in range(2):  # Before anything slow is tried, and again once all rooms have a place.
        floors = floors_of(file)
        Problems(it for floor in floors for it in _crowding(file, floor)).raise_any()
        file = _with_places(file, plan, stream)
    file = _with_stairs(_with_passages(file, plan, stream.at("passages")))
    return _with_doors(file, plan, stream.at("doors"))
