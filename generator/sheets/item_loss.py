"""Losing gear without a saving throw for every item."""

from fractions import Fraction
from typing import NamedTuple

from generator.basics import limits
from generator.campaign.run import Run
from generator.chance.dice import Dice
from generator.rules.item_loss import ItemLossRules, items_lost
from generator.rules.party import Character, characters_in, plus_of
from generator.rules.settings import PartySetting
from generator.sheets.common.result import Result, SheetOptions

LINES = 7


class Options(SheetOptions, PartySetting):
    pass


class Loss(NamedTuple):
    lost: int
    chance: Fraction
    mild_chance: Fraction


def _big_ticket(person: Character) -> list[str]:
    gear = [*([person.armor] if person.armor else []), *person.weapons]
    names = [it.name for it in gear if plus_of(it.name) > 0] + [it.name for it in person.items]
    return names + [""] * max(1, LINES - len(names))


def roll(options: Options, run: Run) -> Result:
    rules = run.rules(ItemLossRules)
    full, mild = items_lost(rules.roll), items_lost(rules.mild_roll)
    counts = sorted({*full.ways, *mild.ways})
    limits.hold(len(counts), 100, "outcomes of an item-loss roll", rules)
    bare = Dice(rules.roll.pools)
    face = max(bare.low, bare.high - 1)
    lists = [(who.name, _big_ticket(who)) for who in characters_in(options.party, run)]
    return Result(
        template="item-loss",
        reader="players",
        title="Item Loss",
        subtitle="When fire, acid or a fall gets at your pack",
        data={
            "rules": rules,
            "losses": [Loss(n, full.chance(n.__eq__), mild.chance(n.__eq__)) for n in counts],
            "example": (face, max(0, face + rules.roll.plus)),
            "lists": lists or [("", [""] * LINES)] * 2,
        },
    )
