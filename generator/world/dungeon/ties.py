"""What joins rooms besides passages: levers, clues and quarrels; and those who wander between."""

from collections.abc import Iterator
from itertools import permutations

from generator.basics.errors import Problem
from generator.basics.words import prose, slug
from generator.chance.dealer import Hand
from generator.world.creature import muster
from generator.world.dungeon.file import DungeonFile, Tie, Wanderer
from generator.world.dungeon.keying import Keyer
from generator.world.dungeon.kinds import Denizen, DungeonRules
from generator.world.dungeon.plan.doors import BARRED

ROOMS_TO_A_TIE = 5
WANDERERS, MOST_MONSTERS = 6, 4  # The other rows are events.


def _pairs(keyer: Keyer, floor: int) -> dict[str, list[tuple[int, int]]]:
    """For each kind of tie, the rooms that it could be in and about."""
    rooms = keyer.file.on(floor)
    talkers = {
        n: it.monster
        for n, it in rooms.items()
        if it.monster and it.monster.mind == "person" and not it.monster.unique
    }
    hidden = [n for n, it in rooms.items() if it.treasure and it.treasure.hidden]
    lairs = [n for n, it in rooms.items() if it.monster] or list(rooms)
    return {
        "quarrel": [
            (a, b) for a, b in permutations(talkers, 2) if talkers[a].name != talkers[b].name
        ],
        "clue": [(a, b) for a in rooms for b in hidden if a != b],
        "lever": [(a, b) for a in rooms for b in lairs if a != b],
    }


def tie_rooms(keyer: Keyer, floor: int, spared: set[int]) -> list[Tie]:
    """Each goes in a room with little else, and never in one that is `spared`."""
    rooms, pairs = keyer.file.on(floor), _pairs(keyer, floor)
    wanted, ties, busy = max(1, len(rooms) // ROOMS_TO_A_TIE), list[Tie](), set(spared)
    busy_with_keys = {way.key for way in keyer.file.passages}

    def load(pair: tuple[int, int]) -> int:
        room = rooms[pair[0]]
        held = (room.monster, room.trap, room.special, room.treasure, pair[0] in busy_with_keys)
        return sum(map(bool, held))

    for turn, kind in enumerate(list(pairs) * wanted):
        hand, lines = keyer.deck.hand("tie", floor, turn), getattr(keyer.kind, f"{kind}s")
        taken = {(tie.kind, tie.about) for tie in ties} | {(t.kind, t.room) for t in ties}
        free = [(a, b) for a, b in pairs[kind] if a not in busy and (kind, b) not in taken]
        if free and lines and len(ties) < wanted:
            room, about = min(hand.stream.draw(free, min(len(free), 6)), key=load)
            text = keyer.run.roller.deal(hand, f"{kind}s", lines)
            ties.append(Tie.of(kind=kind, room=room, about=about, text=text))
            busy.add(room)
    return ties


def _unhoused(keyer: Keyer, floor: int) -> list[Denizen]:
    """The ruin's own monsters that the stocking die gave no room."""
    housed = {it.monster.name for it in keyer.file.rooms.values() if it.monster}
    own, level = keyer.own.inside.monsters if keyer.own.inside else [], keyer.file.depth_of(floor)
    return [it for it in own if it.level == level and it.name not in housed]


def _passing(who: Denizen, hand: Hand, keyer: Keyer) -> str:
    count = hand.stream.at("number").die(2) if who.number else None
    band = muster(who, count, "", hand, keyer.shape, keyer.run)
    points = " and ".join(map(str, band.hit_points))
    stats = f"({band.stats}, hp {points})" if points else band.stats
    return f"{band.label}: {prose(f'{band.doing} {stats}'.strip(), band.special)}"


def wanderers(keyer: Keyer, floor: int) -> list[Wanderer]:
    """A d6 table. A row that stands is kept, unless its room has no monster now."""
    rooms = {n: it.monster for n, it in keyer.file.on(floor).items() if it.monster}
    homes = keyer.deck.stream.at("wanderers", floor).draw(list(rooms), len(rooms))
    homes = [n for n in homes if any(it.kind not in BARRED for it in keyer.exits[n])] or homes
    homes.sort(key=lambda n: (rooms[n].unique, not rooms[n].stays))
    strays = _unhoused(keyer, floor)
    if keyer.own.kin:  # A band in three rooms would otherwise take three rows.
        homes = list({rooms[n].name: n for n in reversed(homes)}.values())[::-1]
    homes = (homes + homes * (len(homes) + len(strays) < MOST_MONSTERS))[:MOST_MONSTERS]
    homes = homes[: max(MOST_MONSTERS - len(strays), len(set(homes)))]

    errands, own = keyer.run.rules(DungeonRules).errands, keyer.own.wanderers[:WANDERERS]

    def roll(row: int, home: int | None) -> Wanderer:
        hand = keyer.deck.hand("wanderer", floor, row, keyer.tries.get(home or 0, 0))
        if home not in rooms and row >= WANDERERS - len(own):
            return Wanderer().but(text=keyer.run.roller.fill(own[row - WANDERERS], hand.stream))
        if home not in rooms and (who := keyer.deck.unused(strays, hand.stream)):
            return Wanderer().but(text=_passing(who, hand, keyer))
        if home not in rooms:
            return Wanderer().but(text=keyer.run.roller.deal(hand, "omens", keyer.kind.omens))
        band = rooms[home]
        like = (it.doing for it in keyer.denizens if it.is_called(slug(band.name)))
        doing = keyer.run.roller.deal(hand, f"{slug(band.name)}/doing", next(like, errands))
        number = hand.stream.at("number").die((band.count + 1) // 2)
        return Wanderer().but(from_=home, number=number, text=doing)

    if floor not in keyer.file.wanderers:
        return [roll(row, homes[row] if row < len(homes) else None) for row in range(WANDERERS)]
    every = keyer.file.rooms

    def stands(it: Wanderer) -> bool:
        return not it.from_ or (bool(every[it.from_].monster) and it.from_ not in keyer.tries)

    given = keyer.file.wanderers[floor]
    return [it if stands(it) else roll(row, it.from_) for row, it in enumerate(given)]


def checks(keyer: Keyer, floor: int, rows: int) -> dict[int, int]:
    """The turns on which a wanderer comes, and which. A row that is gone passes its turn on."""
    if floor in keyer.file.checks:
        return {
            turn: (row - 1) % rows + 1 for turn, row in keyer.file.checks[floor].items() if rows
        }
    rules, stream = keyer.run.rules(DungeonRules), keyer.deck.stream.at("checks", floor)
    turns = range(rules.check_every, rules.turns + 1, rules.check_every) if rows else ()
    return {
        n: stream.at(n, "who").die(rows) for n in turns if rules.wandering.happens(stream.at(n))
    }


def loose_ends(file: DungeonFile) -> Iterator[Problem]:
    """References to rooms that are not there."""
    named = [(tie, key, getattr(tie, key)) for tie in file.links for key in ("room", "about")]
    strays = [(row, "from", row.from_) for rows in file.wanderers.values() for row in rows]
    for it, key, number in (*named, *strays):
        if number and number not in file.rooms:
            yield Problem(f"There is no room {number}. Change or delete this.", it.place_of(key))
    for tie in file.links:
        if "[room]" in tie.text and not tie.about:
            yield Problem("Say which room [room] is, with a line like about: 7", tie.place)
