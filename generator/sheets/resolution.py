"""The players' sheet for resolution dice, its further parts, and a card for each character."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from generator.basics.errors import Problems
from generator.basics.words import slug
from generator.campaign.run import Run
from generator.reading.fields import Keyword, several
from generator.rules.party import Character, CharacterRules, characters_in, unknown
from generator.rules.resolution import (
    Prices,
    ResolutionClass,
    ResolutionRules,
    Throw,
    Turn,
    troupe_mean,
)
from generator.rules.settings import PartySetting
from generator.sheets.common.result import Json, Result, SheetOptions

Part = Literal["classes", "henchmen", "troupe", "prices", "advancement", "all"]
BONUSES = range(4)
LEVELS = range(1, 11)
SYLLABLES = range(1, 7)


class Options(SheetOptions, PartySetting):
    parts: Annotated[list[Annotated[Part, Keyword]], several("[, ]")] = Field(
        [], description="Further parts: classes, henchmen, troupe, prices, advancement, or all."
    )
    turn: Annotated[Turn, Keyword] | None = Field(
        None, description="One rolled action a turn (the usual), or one for each size of die."
    )


class Die(NamedTuple):
    sides: int
    name: str
    target: int
    eased: int  # the die for one whose class's work this is
    tasks: list[str]
    chances: list[Fraction]


class Rank(NamedTuple):
    level: int
    bonus: int
    most: int
    costs: list[int]


@dataclass(frozen=True)
class Card:
    name: str
    standing: str
    proficiencies: list[str]
    calling: ResolutionClass | None
    bonus: int
    throws: list[tuple[Throw, Throw]]  # without a proficiency, and with one


def _calling(
    person: Character, rules: ResolutionRules, common: CharacterRules
) -> ResolutionClass | None:
    if person.class_ and (own := rules.classes.get(slug(person.class_.like or person.class_.name))):
        return own
    known = common.class_of(person)
    if known and slug(known[1].resolution) not in rules.classes:
        raise unknown("class", known[1].resolution, rules.classes, "like: fighter")
    return rules.classes[slug(known[1].resolution)] if known else None


def _card(person: Character, rules: ResolutionRules, common: CharacterRules) -> Card:
    calling, worn = _calling(person, rules, common), common.worn(person)
    is_heavy = worn.bulk == "bulky"
    is_hindered = is_heavy and not (calling and calling.at_ease_in_heavy_armor)
    hindrance = rules.armor.hindrance * is_hindered
    dice = {"defend": rules.defense(calling, worn.is_armor, is_heavy)}
    for name, task in rules.tasks.items():
        eased = rules.class_steps if calling and name in map(slug, calling.tasks) else 0
        dice[task.title] = rules.harder(task.die, -eased, 0 if task.attack else hindrance)
    for title, sides in calling.final.items() if calling else ():
        dice[title] = rules.harder(sides, hindrance)
    bonus = rules.bonus(person.level)
    throws = [(rules.throw(t, sides), rules.throw(t, sides, bonus)) for t, sides in dice.items()]
    return Card(person.name, person.standing, person.proficiencies, calling, bonus, throws)


def _die(sides: int, name: str, rules: ResolutionRules) -> Die:
    tasks = [t.title + "*" * t.or_worse for t in rules.tasks.values() if t.die == sides]
    tasks += ["defend against most foes"] * (sides == rules.defense_die)
    chances = [rules.chance(sides, bonus) for bonus in BONUSES]
    return Die(
        sides, name, rules.target(sides), rules.harder(sides, -rules.class_steps), tasks, chances
    )


def _rank(level: int, rules: ResolutionRules) -> Rank:
    most = rules.most_proficiencies(level)
    costs = [rules.training_cost(held, level) for held in range(1, most)]
    return Rank(level, rules.bonus(level), most, costs)


def _classes(rules: ResolutionRules) -> list[Json]:
    Problems(rules.unknown_in_classes()).raise_any()
    return [
        {"name": name, "calling": it, "perks": it.perks}
        | {"henchmen": rules.henchmen_of(it), "throws": rules.class_throws(it)}
        for name, it in rules.classes.items()
    ]


def _prices(prices: Prices) -> dict[str, list[str]]:
    return {it: [prices.say(prices.cost(it, n)) for n in SYLLABLES] for it in prices.ducats}


def roll(options: Options, run: Run) -> Result:
    rules = run.rules(ResolutionRules)
    cards, problems = [], Problems()
    for person in characters_in(options.party, run):
        with problems.gathering():
            cards.append(_card(person, rules, run.rules(CharacterRules)))
    problems.raise_any()
    parts = get_args(Part) if "all" in options.parts else options.parts
    dice = [_die(rung.sides, rung.name, rules) for rung in rules.ladder]
    ladder = [rung.sides for rung in rules.ladder]
    hours = dict.fromkeys(rules.harder(rules.healing_die, -hour) for hour in range(len(ladder)))
    middling = ladder[len(ladder) // 2]
    armors = {"No armor": (False, False), "Armor": (True, False), "Heavy armor": (True, True)}
    return Result(
        template="resolution",
        reader="players",
        title="Resolution Dice",
        data={
            "rules": rules,
            "turn": options.turn or rules.turn,
            "parts": parts,
            "classes": _classes(rules) if "classes" in parts else [],
            "prices": _prices(rules.prices),
            "first_bonus": rules.bonus(1),
            "dice": dice,
            "bonuses": [(n, (n - 1) * rules.levels_per_bonus + 1) for n in BONUSES],
            "healing": [rules.throw("", sides) for sides in hours],
            "defense": [
                rules.throw(name, rules.defense(None, *worn)) for name, worn in armors.items()
            ],
            "example": (
                rules.throw("", middling),
                rules.throw("", rules.harder(middling, -rules.class_steps), rules.bonus(1)),
            ),
            "troupe_means": {name: troupe_mean(sides) for name, sides in rules.troupe.items()},
            "ranks": [_rank(level, rules) for level in LEVELS],
            "cards": cards,
        },
        public={
            "dice": [{"sides": it.sides, "target": it.target, "chances": it.chances} for it in dice]
        },
    )
