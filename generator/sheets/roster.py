"""The party at a glance."""

from generator.basics.errors import Problems
from generator.campaign.run import Run
from generator.rules.party import Character, CharacterRules, characters_in
from generator.rules.settings import PartySetting
from generator.sheets.common.result import Json, Result, SheetOptions

BLANK_ROWS = 6


class Options(SheetOptions, PartySetting):
    pass


def _facts(who: Character, earned: int, rules: CharacterRules) -> Json:
    xp = (rules.xp_for(who, who.level) or 0 if who.xp is None else who.xp) + earned
    return {
        "name": who.name,
        "player": who.player or None,
        "level": who.level,
        "hp": who.hp,
        "ac": rules.armor_class(who),
        "movement": who.movement,
        "xp": xp,
        "next_level": who.next_level or rules.xp_for(who, who.level + 1),
    }


def _row(who: Character, facts: Json, rules: CharacterRules) -> Json:
    goal = facts["next_level"]
    return facts | {
        "standing": who.standing,
        "ascending": rules.ac_total - facts["ac"],
        "to_go": goal and max(0, goal - facts["xp"]),
        "kit": [it.name for it in (*who.weapons, *who.items)],
        "spells": [it.name for it in who.spells],
    }


def roll(options: Options, run: Run) -> Result:
    rules, party = run.rules(CharacterRules), characters_in(options.party, run)
    earned = sum(night.xp for night in run.past.before) if run.past else 0
    facts, problems = [], Problems()
    for who in party:
        with problems.gathering():
            facts.append(_facts(who, earned, rules))
    problems.raise_any()
    slowest = min(
        (who for who in party if who.movement), key=lambda it: it.movement or 0, default=None
    )
    return Result(
        template="roster",
        reader="players",
        title="The Party",
        data={
            "rows": [_row(who, it, rules) for who, it in zip(party, facts, strict=True)],
            "blanks": 0 if party else BLANK_ROWS,
            "earned": earned,
            "slowest": slowest and {"name": slowest.name, "movement": slowest.movement},
        },
        public={"characters": facts},
    )
