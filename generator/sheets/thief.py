"""The lucky thief: one try for each level, every turn."""

from fractions import Fraction
from typing import NamedTuple

from generator.basics.words import Line
from generator.campaign.run import Run
from generator.rules.party import CharacterRules, characters_in
from generator.rules.settings import PartySetting
from generator.rules.thief import ThiefRules
from generator.sheets.common.result import Result, SheetOptions

TASKS = (1, 2, 3)


class Options(SheetOptions, PartySetting):
    pass


class Rank(NamedTuple):
    level: int
    tries: int
    chances: list[Fraction]


def roll(options: Options, run: Run) -> Result:
    rules, common = run.rules(ThiefRules), run.rules(CharacterRules)

    def rank(level: int) -> Rank:
        return Rank(level, rules.tries(level), [rules.chance(level, tasks) for tasks in TASKS])

    ranks = [rank(level) for level in range(1, rules.levels + 1)]
    callings = [(who, common.class_of(who)) for who in characters_in(options.party, run)]
    return Result(
        template="thief",
        reader="players",
        title="The Lucky Thief",
        data={
            "rules": rules,
            "ranks": ranks,
            "jobs": [Line.of(job) for job in rules.jobs],
            "example": rank(4),
            "thieves": [
                (who.name, rank(who.level)) for who, it in callings if it and it[0] == "thief"
            ],
        },
        public={"levels": [{"level": it.level, "chances": it.chances} for it in ranks]},
    )
