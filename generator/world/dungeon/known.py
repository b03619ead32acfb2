"""What the players have seen of a level. It is built up from the known rooms, and nothing else."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from generator.drawing.floor_plan.chart import Chart
from generator.world.dungeon.charting import Charter, End, Survey, doors_of
from generator.world.dungeon.plan.exits import OUTSIDE, Exit, Stop, exits, rooms_by_square, stops
from generator.world.dungeon.plan.parts import Door, Level, Passage
from generator.world.dungeon.plan.passages import squares_along

# Until it is tried, a door is a door.
SEEN_AS: dict[Door, Door] = {"stuck": "door", "locked": "door"}
GLIMPSE = 1.2  # squares of a passage that are seen from its mouth


def _pieces(level: Level) -> Iterator[tuple[int, Passage]]:
    """Each passage that is no secret, cut where another joins it, with its place in the level."""
    plain = {n: it for n, it in enumerate(level.passages) if it.door != "secret"}
    rooms = rooms_by_square(level)
    joints = {end for it in plain.values() for end in (it.path[0], it.path[-1])} - rooms.keys()
    for index, passage in plain.items():
        piece, is_outside = [passage.path[0]], passage.outside
        for square in squares_along(passage.path)[1:-1]:
            piece += [square] * (square in passage.path or square in joints)
            if square in joints:
                yield index, Passage(tuple(piece), outside=is_outside)
                piece, is_outside = [square], False
        door = SEEN_AS.get(passage.door, passage.door)
        yield index, Passage((*piece, passage.path[-1]), door, outside=is_outside)


def _walked(level: Level, known: Collection[int]) -> set[int]:
    """The passages between known rooms, or from one to the outside: all but the blind ends."""
    rooms = rooms_by_square(level)
    lines = {n: stops(it, rooms) for n, it in enumerate(level.passages)}
    for _ in level.passages:
        passing = Counter(stop for line in lines.values() for stop in line)
        joints = (stop for stop, count in passing.items() if count > 1 and isinstance(stop, tuple))
        onward: set[Stop] = {*joints, *known, OUTSIDE}
        kept = {n: line for n, line in lines.items() if {line[0], line[-1]} <= onward}
        if len(kept) == len(lines):
            break
        lines = kept
    # What is left may still be a ring of passages among unknown rooms.
    seen: set[Stop] = set(known)
    walked: set[int] = set()
    while more := {n for n in lines.keys() - walked if not seen.isdisjoint(lines[n])}:
        walked |= more
        seen.update(stop for n in more for stop in lines[n] if stop != OUTSIDE)
    return walked


def known_exits(levels: Sequence[Level], known: Collection[int]) -> dict[int, list[Exit]]:
    """The ways between known rooms that the players' map shows."""
    cut = [replace(it, passages=tuple(piece for _, piece in _pieces(it))) for it in levels]
    seen = [
        replace(it, passages=tuple(it.passages[n] for n in sorted(_walked(it, known))))
        for it in cut
    ]
    return {
        number: [it for it in ways if it.to in (OUTSIDE, *known)]
        for number, ways in exits(seen).items()
        if number in known
    }


def players_chart(survey: Survey, known: Collection[int]) -> Chart:
    """Measured from the known rooms' own corner, so that nothing tells how much is left."""
    pieces = list(_pieces(survey.level))
    level = replace(survey.level, passages=tuple(piece for _, piece in pieces))
    labels = {n: survey.labels.get(index, "") for n, (index, it) in enumerate(pieces) if it.outside}
    stepped = [n for n, (index, _) in enumerate(pieces) if index in survey.stepped]
    rooms = [room for room in level.rooms if room.number in known]
    corner = complex(min((r.x for r in rooms), default=0), min((r.y for r in rooms), default=0))
    draft, walked = (
        Charter(replace(survey, level=level, labels=labels, stepped=stepped), corner),
        _walked(level, known),
    )
    trodden = {
        end for n in walked for end in (level.passages[n].path[0], level.passages[n].path[-1])
    }
    passages, doors = [], []
    for index, way in enumerate(draft.ways):
        if index in walked:
            passages.append(draft.whole(way))
            doors += [draft.door(way, *door, way.passage.door) for door in doors_of(way)]
            continue
        for end in (0, -1):
            if way.rooms[end] in rooms or (not way.rooms[end] and way.passage.path[end] in trodden):
                mouth, step = way.line[end], way.heading(end)
                near = [at for _, at in doors_of(way) if abs(at - mouth) < GLIMPSE]
                reach = abs(near[0] - mouth) + 0.3 if near else GLIMPSE
                ends: list[End] = ["open", "room" if way.rooms[end] else "joined"]
                passages.append(draft.corridor(way, [mouth + step * reach, mouth], ends))
                doors += [draft.door(way, end, at, way.passage.door) for at in near]
    return draft.chart([draft.room(room, "", False) for room in rooms], passages, doors)
