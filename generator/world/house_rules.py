"""The short table rules: initiative, Target 20, the lucky thief, item loss and curves."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from generator.chance.dice import Dice
from generator.chance.odds import Odds, at_least, odds_of
from generator.reading.fields import Digits, InSix, Level, Lines, Roll, Small, Text
from generator.world.library import Rules
from generator.world.party import Character, CharacterRules

Sides = Annotated[int, Field(ge=2, le=100)]


class InitiativeRules(Rules):
    file = "initiative"
    die: Sides
    segments: Sides
    speeds: dict[str, Small] = Field(min_length=1)
    side_damage: Roll
    side_move: Small
    side_heavy_moves: list[Small] = Field(min_length=1)

    def acts_on(self, roll: int, speed: int) -> tuple[int, int]:
        """How many rounds on, and on which segment."""
        return divmod(roll + speed, self.segments)

    def chance_of(self, lead: int) -> tuple[Fraction, Fraction]:
        """To act first, and to tie, against someone slower by this much."""
        die = Dice.of(1, self.die).pools[0]
        gaps = odds_of(Dice((die, die._replace(times=-1)), lead))
        return gaps.chance(lambda gap: gap > 0), gaps.chance(lambda gap: gap == 0)


class Target20Rules(Rules):
    file = "target20"
    die: Sides
    target: Level
    best_ac: Annotated[int, Field(ge=-10, le=8)]
    highest_bonus: Annotated[int, Field(ge=1, le=30)]

    def needs(self, bonus: int, ac: int) -> int:
        return self.target - bonus - ac

    def chance(self, needs: int) -> Fraction:
        return odds_of(Dice.of(1, self.die)).chance(lambda roll: roll >= needs)


def attack_bonus(character: Character, rules: CharacterRules) -> int:
    if character.attack_bonus is not None:
        return character.attack_bonus
    calling = rules.class_of(character)
    return int(character.level * calling[1].attack) if calling else 0


class ThiefRules(Rules):
    file = "thief"
    success: InSix
    tries_per_level: Annotated[int, Field(ge=1, le=5)]
    turn: Text
    levels: Annotated[int, Field(ge=1, le=36)]
    jobs: Lines = Field(description="Each line is Job: task + task.")

    def tries(self, level: int) -> int:
        return level * self.tries_per_level

    def chance(self, level: int, tasks: int) -> Fraction:
        return at_least(tasks, self.tries(level), self.success.exactly)


class ItemLossRules(Rules):
    file = "item-loss"
    roll: Roll
    mild_roll: Roll
    big_ticket_gp: Annotated[int, Field(ge=0), Digits]


def items_lost(roll: Dice) -> Odds:
    return odds_of(roll).through(lambda total: max(0, total))


class CurveRules(Rules):
    file = "curves"
    fireball: Roll
    saves: dict[Annotated[int, Field(ge=1, le=20)], InSix] = Field(
        min_length=1, description="By hit dice."
    )
    grid_dice: Annotated[int, Field(ge=2, le=12)]
    grid_faces: Annotated[int, Field(ge=2, le=20)]


def survivors(damage: Dice, hit_points: Dice, save: Fraction) -> Fraction:
    """The share left above 0 hit points, when a save halves the damage, rounding down."""
    hits, health = odds_of(damage), odds_of(hit_points)

    def lives(taken: int) -> Fraction:
        return health.chance(lambda points: points > taken)

    outcomes = (n * (save * lives(d // 2) + (1 - save) * lives(d)) for d, n in hits.ways.items())
    return sum(outcomes, Fraction(0)) / hits.total
