"""A ruin's own short tables, for the feet of the pages of its key."""

from collections.abc import Iterator

from generator.basics.words import capital, plural, prose
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.sheets.common.creatures import with_xp
from generator.sheets.common.result import Json
from generator.world.chest import ChestRules
from generator.world.dungeon.file import DungeonFile
from generator.world.dungeon.insides import Inside, Placed

_DICE = (2, 3, 4, 6, 8, 10, 12)


def _unused(inside: Inside, file: DungeonFile, run: Run) -> Iterator[str]:
    """The traps and oddities that the stocking die left over."""
    placed = {it.trap.name for it in file.rooms.values() if it.trap}
    placed |= {it.special.look for it in file.rooms.values() if it.special}
    damage = f"{run.rules(ChestRules).trap_damage.repeated(file.level)} damage"
    for trap in (it for it in inside.traps if it.name not in placed):
        yield prose(trap.sign, trap.effect.replace("[damage]", damage))
    yield from (prose(it.look, it.search) for it in inside.specials if it.look not in placed)


def _newcomers(own: Placed, file: DungeonFile, run: Run) -> Iterator[str]:
    """Those who might have held the ruin, had its card been another."""
    here = {it.monster.name for it in file.rooms.values() if it.monster}
    for who in (it for _, them in own.kin or () for it in them if it.name not in here):
        is_lone = str(who.number or 1) == "1"
        name = capital(who.name) if is_lone else f"{who.number} {who.plural or plural(who.name)}"
        band = with_xp(f"{name} ({who.stats})", run) if who.stats else name
        yield prose(band, who.special, own.side_of(who) or (who.wants and f"Wants: {who.wants}"))


def asides(own: Placed, file: DungeonFile, run: Run) -> list[Json]:
    if not (inside := own.inside):
        return []
    tables = (
        ("Between Rooms", "when they stop to listen or look.", inside.signs),
        ("Small Finds", "when they search a body or a passage. Each is found once.", inside.finds),
        (
            "Something New",
            "in one cleared room, each time that they come back.",
            [*_unused(inside, file, run)][:4],
        ),
        (
            "Newcomers",
            "in one cleared room, if the party is away for three days.",
            [*_newcomers(own, file, run)][:4],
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
