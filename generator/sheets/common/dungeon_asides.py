"""A ruin's own short tables, for the feet of the pages of its key."""

from collections.abc import Iterator

from generator.basics.words import prose
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.sheets.common.result import Json
from generator.world.chest import ChestRules
from generator.world.dungeon.file import DungeonFile
from generator.world.dungeon.insides import Inside

_DICE = (2, 3, 4, 6, 8, 10, 12)


def _unused(inside: Inside, file: DungeonFile, run: Run) -> Iterator[str]:
    """The traps and oddities that the stocking die left over."""
    placed = {it.trap.name for it in file.rooms.values() if it.trap}
    placed |= {it.special.look for it in file.rooms.values() if it.special}
    damage = f"{run.rules(ChestRules).trap_damage.repeated(file.level)} damage"
    for trap in (it for it in inside.traps if it.name not in placed):
        yield prose(trap.sign, trap.effect.replace("[damage]", damage))
    yield from (prose(it.look, it.search) for it in inside.specials if it.look not in placed)


def asides(inside: Inside, file: DungeonFile, run: Run) -> list[Json]:
    tables = (
        ("Between Rooms", "when they stop to listen or look.", inside.signs),
        ("Small Finds", "when they search a body or a passage. Each is found once.", inside.finds),
        (
            "Something New",
            "in one cleared room, each time that they come back.",
            [*_unused(inside, file, run)][:4],
        ),
    )
    stream = Stream(file.seed, "asides")
    return [
        {
            "title": title,
            "when": when,
            "rows": [run.roller.fill(it, stream.at(it)) for it in rows[:die]],
        }
        for title, when, rows in tables
        if (die := max((it for it in _DICE if it <= len(rows)), default=0))
    ]
