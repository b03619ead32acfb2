"""The roll needed to hit, by attack bonus and armor class."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from generator.basics.errors import Problems
from generator.campaign.run import Run
from generator.rules.party import CharacterRules, characters_in, plus_of
from generator.rules.settings import PartySetting
from generator.rules.target20 import Target20Rules, attack_bonus
from generator.sheets.common.result import Result, SheetOptions


class Options(SheetOptions, PartySetting):
    pass


class Line(NamedTuple):
    name: str
    number: int  # an attack bonus, or on the GM's page an armor class
    needs: list[int]


class Example(NamedTuple):
    bonus: int
    ac: int
    needs: int
    chance: Fraction


def _levels(rules: Target20Rules) -> range:
    return range(1, rules.highest_bonus + 1)


def roll_for_players(options: Options, run: Run) -> Result:
    rules, common = run.rules(Target20Rules), run.rules(CharacterRules)
    acs, levels = range(common.unarmored_ac, rules.best_ac - 1, -1), _levels(rules)

    def line(name: str, bonus: int) -> Line:
        return Line(name, bonus, [rules.needs(bonus, ac) for ac in acs])

    party, problems = [], Problems()
    for person in characters_in(options.party, run):
        with problems.gathering():
            bonus = attack_bonus(person, common)
            party.append(line(person.name, bonus))
            for weapon in person.weapons:
                if plus := plus_of(weapon.name):
                    party.append(line(f"with {weapon.name}", bonus + plus))
        with problems.gathering():
            common.armor_class(person)
    problems.raise_any()
    rates: dict[Fraction, list[str]] = {}
    for name, calling in common.classes.items():
        rates.setdefault(calling.attack, []).append(name)
    return Result(
        template="target20",
        reader="players",
        title=f"Target {rules.target}",
        subtitle="Rolling to hit",
        data={
            "rules": rules,
            "ascending": [(ac, common.ac_total - ac) for ac in acs],
            "grid": [line("", bonus) for bonus in range(rules.highest_bonus + 1)],
            "party": party,
            "levels": levels,
            "bonuses": [(names, [int(n * rate) for n in levels]) for rate, names in rates.items()],
            "rates": [(names, rate) for rate, names in rates.items()],
            "chances": [(needs, rules.chance(needs)) for needs in range(1, min(rules.die, 20) + 1)],
            "example": Example(8, 4, rules.needs(8, 4), rules.chance(rules.needs(8, 4))),
        },
    )


def roll(options: Options, run: Run) -> Result:
    """The GM's edition goes on to what monsters need to hit the party."""
    handout = roll_for_players(options, run)
    rules, common = run.rules(Target20Rules), run.rules(CharacterRules)
    acs = [(who.name, common.armor_class(who)) for who in characters_in(options.party, run)]
    every_ac = [ac for ac, _ in handout.data["ascending"]]
    lines = [Line(name, ac, [rules.needs(hd, ac) for hd in _levels(rules)]) for name, ac in acs]
    others = [Line("", ac, [rules.needs(hd, ac) for hd in _levels(rules)]) for ac in every_ac]
    armor = Result(
        template="party-armor",
        reader="gm",
        title="The Party’s Armor",
        subtitle="For Target 20",
        data={
            "rules": rules,
            "hit_dice": _levels(rules),
            "lines": [(line, common.ac_total - line.number) for line in lines],
            "others": [(line, common.ac_total - line.number) for line in others],
        },
    )
    return replace(handout, then=armor if lines else None)
