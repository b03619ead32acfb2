"""A troubled ruin on the plan that was drawn for it, with its stock where that says."""

from dataclasses import replace

from generator.basics.errors import Problems
from generator.basics.words import slug
from generator.chance.streams import Stream
from generator.world.dungeon.file import DungeonFile, KeyedRoom, Monster
from generator.world.dungeon.insides import Inside, OwnPlan, Placed, Trouble
from generator.world.dungeon.kinds import DungeonRules, Furnished
from generator.world.dungeon.mapping import ways_of
from generator.world.dungeon.ties import WANDERERS


def _furnished(plan: OwnPlan, inside: Inside, trouble: Trouble) -> dict[int, Furnished]:
    Problems(inside.faults_in(plan, trouble)).raise_any()
    known = {slug(it.name): it for it in (*inside.rooms, *trouble.rooms)}
    return {number: known[slug(it.name)] for number, it in enumerate(plan.rooms, 1)}


def led_by_its_want(who: Monster) -> Monster:
    """A rolled reaction would be at odds with a want that was written for the place."""
    return who.filled(mood="") if who.wants else who


def _housed(who: Monster, inside: Inside) -> Monster:
    """By its proper name, with its own want or none, and never one from the general list."""
    like = next((it for it in inside.monsters if it.is_called(slug(who.name))), who)
    return led_by_its_want(who.but(name=like.name).filled(wants=like.wants))


def on_own_plan(file: DungeonFile, plan: OwnPlan, inside: Inside, trouble: Trouble) -> DungeonFile:
    """It leaves to the dice only how many monsters there are, and their hit points."""
    own, traps = _furnished(plan, inside, trouble), {slug(it.name): it for it in inside.traps}
    rooms = {
        number: KeyedRoom.of(
            **{key: getattr(it, key) for key in ("at", "size", "shape", "facing")},
            name=own[number].name,
            features=own[number].features,
            heart=own[number].role == "heart",
            monster=it.monster and _housed(it.monster, inside),
            trap=traps.get(slug(it.trap)),
            special=inside.special_for(it),
            treasure=it.treasure,
        )
        for number, it in enumerate(plan.rooms, 1)
    }
    level = plan.level()
    locked = (replace(it, key=plan.key) if it.door == "locked" else it for it in level.passages)
    ways = ways_of(replace(level, passages=tuple(locked)), 1)
    return file.but(rooms=rooms, passages=ways, walls=plan.walls, upright=plan.upright)


def each_in_turn(seed: str, trouble: Trouble, rules: DungeonRules) -> dict[int, int]:
    """One wanderer in each sixth of the track. The trouble's come before a brisk party has left."""
    stream, checks = (
        Stream(seed, "wanderers in turn"),
        range(rules.check_every, rules.turns + 1, rules.check_every),
    )
    spans = (
        checks[len(checks) * n // WANDERERS : len(checks) * (n + 1) // WANDERERS]
        for n in range(WANDERERS)
    )
    rows = stream.draw(range(1, WANDERERS + 1), WANDERERS)
    rows.sort(key=lambda row: row <= WANDERERS - len(trouble.wanderers))  # Its rows are the last.
    return {stream.at(row).pick(span): row for span, row in zip(spans, rows, strict=True) if span}


def placed_on(plan: OwnPlan, inside: Inside, trouble: Trouble) -> Placed:
    rooms, notes = _furnished(plan, inside, trouble), trouble.notes
    gates = [n for n, it in enumerate(plan.passages) if not isinstance(it.start, int)]
    number_of = {slug(it.name): number for number, it in rooms.items()}
    return Placed(
        rooms,
        entrances=dict(zip(gates, [*inside.entrances, *plan.exits], strict=False)),
        cause=number_of.get(slug(trouble.rooms[-1].name)) if trouble.rooms else None,
        wanderers=trouble.wanderers,
        inside=inside,
        notes={number_of[slug(name)]: it for name, it in notes.items() if slug(name) in number_of},
    )
