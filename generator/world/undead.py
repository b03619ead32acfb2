"""Execution undead: the manner of death decides what walks."""

from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import Field

from generator.basics.errors import Problem
from generator.basics.words import slug
from generator.campaign.content import Lookup, Rules, unless_among
from generator.campaign.run import Run
from generator.chance.dealer import Hand
from generator.reading.fields import Level, Lines, Name, Named, SomeLines, Text
from generator.reading.models import Model
from generator.tables.rolls import unrolled
from generator.world.creature import Band, Creature, dressed, muster
from generator.world.settings import Shape
from generator.world.slots import Slotted, slots_not_among

REMEDY, TIMER = "Be rid of it", "Timer"


class Undead(Model):
    name: Text
    execution: Text
    addition: bool = Field(False, description="Not one of the original twelve.")
    fate: Text = Field("executed", description="As in: Ada Reed, beheaded for poaching.")
    looks: Text = ""
    does: Text = ""
    remedy: Text = ""
    timer: Text = ""
    stats: Text = ""
    where: SomeLines = Field(description="What it haunts, in a town.")
    where_village: Lines = Field([], description="In a realm's village or castle; else `where`.")
    where_wild: Lines = Field([], description="In a realm's open country; else `where`.")
    signs: Lines = []
    provoked: Lines = []
    rumors: Lines = Field([], description="For the players' edition.")


class Case(Model):
    """One victim's story. In its lines, [town] is where [victim] was put to death."""

    trade: Text = Field(description="As in: a farrier.")
    crime: Text
    where: Text = Field("", description="In a settlement. These four go before its kind's lists.")
    where_wild: Text = ""
    sign: Text = ""
    rumor: Text = ""
    truth: Slotted = Field(description="What really happened.")
    plea: Slotted = Field(description="Who among the living cares, and what they pay.")
    rest: Slotted = Field(description="How it is laid to rest, in place of its kind's `remedy`.")


class _Cases(Model):
    cases: Named[list[Case]] = Field({}, description="For a realm's hauntings, by creature.")

    def unknown_slots(self) -> Iterator[Problem]:
        for it in (case for cases in self.cases.values() for case in cases):
            yield from slots_not_among(("town", "victim"), (it.truth, it.plea, it.rest))


class Casebook(_Cases, Rules):
    """A file apart, since it is long and only a realm reads it."""

    file = "cases"

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        return self.unknown_slots()


class UndeadRules(_Cases, Rules):
    file = "undead"
    cruelty: Named[Level] = Field(description="How many hauntings each kind of ruler leaves.")
    usual_ruler: Name
    creatures: list[Undead] = Field(min_length=1)
    casebook: bool = Field(False, description="Use rules/cases.yaml where `cases` has none.")

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        yield from unless_among(self.usual_ruler, self.cruelty, "kind of ruler")
        yield from self.unknown_slots()

    def faces(self, with_additions: bool) -> list[list[Undead]]:
        """The d12 is of creatures. The d20 is of executions, and one may raise two kinds."""
        if not with_additions:
            originals = [undead for undead in self.creatures if not undead.addition]
            return [[undead] for undead in originals or self.creatures]
        by_execution: dict[str, list[Undead]] = {}
        for undead in self.creatures:
            by_execution.setdefault(slug(undead.execution), []).append(undead)
        return list(by_execution.values())


def cases_of(creature: str, run: Run) -> list[Case]:
    rules = run.rules(UndeadRules)
    is_apart = rules.casebook and slug(creature) not in rules.cases
    return (run.rules(Casebook) if is_apart else rules).cases.get(slug(creature), [])


@dataclass(frozen=True)
class Haunting:
    undead: Undead
    band: Band
    story: str
    looks: str
    facts: dict[str, str]


def facts_of(undead: Undead, where: str, sign: str, provoked: str) -> dict[str, str]:
    facts = {
        "Where": where,
        "First sign": sign,
        "Provoked by": provoked,
        "Does": undead.does,
        REMEDY: undead.remedy,
        TIMER: undead.timer,
    }
    return {label: fact for label, fact in facts.items() if fact}


def creature_of(undead: Undead, run: Run) -> Creature:
    return dressed(Creature.model_construct(name=undead.name, stats=undead.stats), run)


def described(undead: Undead, run: Run) -> Haunting:
    """For a bestiary, with nothing rolled."""
    sign, provoked = ("".join(lines[:1]) for lines in (undead.signs, undead.provoked))
    facts = facts_of(undead, undead.where[0], sign, provoked)
    band = Band(undead.name, 1, undead.name, stats=unrolled(creature_of(undead, run).stats))
    bare = {label: unrolled(fact) for label, fact in facts.items()}
    return Haunting(undead, band, undead.execution, unrolled(undead.looks), bare)


def _dealt(undead: Undead, key: str, hand: Hand) -> str:
    lines: list[str] = getattr(undead, key)
    return hand.deal(f"{slug(undead.name)}/{key}", lines or [""])


def haunt(undead: Undead, shape: Shape, hand: Hand, run: Run) -> Haunting:
    facts = facts_of(undead, *(_dealt(undead, k, hand) for k in ("where", "signs", "provoked")))
    who, crime = run.roller.deal_from(hand, "condemned"), run.roller.deal_from(hand, "crimes")
    return Haunting(
        undead=undead,
        band=muster(creature_of(undead, run), None, slug(undead.name), hand, shape, run),
        story=f"{who}, {undead.fate} for {crime}",
        looks=run.roller.fill(undead.looks, hand.stream.at("looks")),
        facts={name: run.roller.fill(text, hand.stream.at(name)) for name, text in facts.items()},
    )


def rumor_of(undead: Undead, hand: Hand, run: Run) -> str:
    return run.roller.fill(_dealt(undead, "rumors", hand), hand.stream.at("rumor"))
