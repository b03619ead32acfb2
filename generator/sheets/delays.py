"""The players' sheet for Delays, a card for each character, and the GM's fight tracker."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, NamedTuple

from pydantic import Field

from generator.basics.errors import Problems
from generator.campaign.run import Run
from generator.reading.fields import Keyword, Level
from generator.rules.delays import Action, DelayRules, Slowed
from generator.rules.party import Character, CharacterRules, characters_in
from generator.rules.settings import PartySetting
from generator.sheets.common.result import Json, Result, SheetOptions

LINES_ON_A_CARD = 11
SPELL_LEVELS = 9
TRACKED_FOES, WAITS = 8, 12


class Options(SheetOptions, PartySetting):
    armor_slows: Annotated[Slowed, Keyword] | None = Field(
        None, description="Whether armor slows all actions (the usual) or only weapons."
    )
    cleric_delay: Level | None = Field(
        None, description="A cleric's Delay for each spell level: 2 (the usual) or 3."
    )
    tracker: bool | None = Field(
        None, description="Add the GM's fight tracker. With a party, it is added unless you say."
    )


class Rung(NamedTuple):
    delay: int
    weapons: list[str]
    actions: list[str]
    armored: list[int]
    per_round: Fraction


class Step(NamedTuple):
    action: str
    now: int
    roll: int
    delay: int
    at: int


class Move(NamedTuple):
    name: str
    delay: int
    moving: int
    in_water: list[int]


@dataclass(frozen=True)
class Card:
    name: str
    standing: str
    roll_modifier: int
    moves: list[Move]
    waits: list[tuple[int, int]]


def _switched(rules: DelayRules, options: Options) -> DelayRules:
    magic = dict(rules.magic)
    if options.cleric_delay and "cleric" in magic:
        magic["cleric"] = magic["cleric"].model_copy(update={"per_level": options.cleric_delay})
    slows = options.armor_slows or rules.armor_slows
    return rules.model_copy(update={"magic": magic, "armor_slows": slows})


def _burdens(rules: DelayRules) -> dict[str, int]:
    return {bulk: burden for bulk, burden in rules.armor.items() if burden}


def _ladder(rules: DelayRules) -> list[Rung]:
    weapons = {name: timed.delay for name, timed in rules.weapons.items()}
    actions = {"move": rules.move, "use a wand": rules.wand}
    actions |= {name: timed.delay for name, timed in rules.actions.items()}

    def rung(base: int) -> Rung:
        action = Action("", base, is_weapon=True)
        arms, others = (
            [name.replace("-", " ") for name, delay in named.items() if delay == base]
            for named in (weapons, actions)
        )
        armored = [rules.delay(action, burden) for burden in _burdens(rules).values()]
        return Rung(
            rules.delay(action), arms, others, armored, rules.per_round(rules.delay(action))
        )

    return [rung(base) for base in sorted({*weapons.values(), *actions.values()})]


def _example(rules: DelayRules) -> list[Step]:
    weapon = "dagger" if "dagger" in rules.weapons else next(iter(rules.weapons))
    steps, now = [], 0
    for name, base, face in ((weapon, rules.weapons[weapon].delay, 4), ("move", rules.move, 3)):
        roll = rules.wait(max(rules.die.low, min(face, rules.die.high)))
        delay = rules.delay(Action(name, base))
        steps.append(Step(name.replace("-", " "), now, roll, delay, now + roll + delay))
        now = steps[-1].at
    return steps


def _party(people: list[Character], rules: DelayRules, common: CharacterRules) -> list[Card]:
    cards, problems = [], Problems()
    for person in people:
        burden = 0
        with problems.gathering():
            burden = rules.burden(common.worn(person))
        with problems.gathering():
            move, *others = rules.actions_of(person, common)
            moves = [
                Move(
                    action.name,
                    rules.delay(action, burden),
                    rules.delay(action, burden, moving=move),
                    [rules.delay(action, burden, water=depth) for depth in rules.water.values()],
                )
                for action in (*others, move)
            ]
            faces = range(rules.die.low, rules.die.high + 1)[:12]
            waits = [(face, rules.wait(face, person.roll_modifier)) for face in faces]
            cards.append(Card(person.name, person.standing, person.roll_modifier, moves, waits))
    problems.raise_any()
    return cards


def _cut_to_fit(party: list[Card]) -> list[Card]:
    """A long spell list runs on to a second card."""
    return [
        replace(card, moves=card.moves[start : start + LINES_ON_A_CARD])
        for card in party
        for start in range(0, len(card.moves), LINES_ON_A_CARD)
    ]


def _actions(card: Card) -> Json:
    actions = [{"name": move.name, "delay": move.delay} for move in card.moves]
    return {"name": card.name, "actions": actions}


def roll_for_players(options: Options, run: Run) -> Result:
    rules = _switched(run.rules(DelayRules), options)
    burdens = _burdens(rules)
    ladder, example = _ladder(rules), _example(rules)
    party = _party(characters_in(options.party, run), rules, run.rules(CharacterRules))
    return Result(
        template="delays",
        reader="players",
        title="Delays",
        subtitle="Who acts when",
        data={
            "rules": rules,
            "ladder": ladder,
            "burdens": burdens,
            "spells": {
                name: [
                    rules.delay(Action(name, n * magic.per_level))
                    for n in range(1, SPELL_LEVELS + 1)
                ]
                for name, magic in rules.magic.items()
            },
            "example": example,
            "example_ends": rules.round_and_segment(example[-1].at),
            "leads": [(lead, rules.goes_first(lead)) for lead in range(7)],
            "track": [
                range(n * rules.segments + 1, (n + 1) * rules.segments + 1) for n in range(3)
            ],
            "cards": _cut_to_fit(party),
        },
        public={"characters": [_actions(card) for card in party]},
    )


def _tracker(options: Options, run: Run) -> Result:
    rules = _switched(run.rules(DelayRules), options)
    streams = [run.stream.at("waits", foe) for foe in range(TRACKED_FOES)]
    return Result(
        template="tracker",
        reader="gm",
        title="Fight Tracker",
        subtitle="For Delays",
        data={
            "rules": rules,
            "names": [person.name for person in characters_in(options.party, run)],
            "waits": [[rules.wait(rules.die.roll(own)) for _ in range(WAITS)] for own in streams],
            "ladder": _ladder(rules),
        },
    )


def roll(options: Options, run: Run) -> Result:
    is_tracked = bool(options.party) if options.tracker is None else options.tracker
    handout = roll_for_players(options, run)
    return replace(handout, then=_tracker(options, run) if is_tracked else None)
