"""What each kind of dungeon holds, and the rules for stocking any of them."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import AfterValidator, Field

from generator.basics.errors import AlmanacError, Problem, quoted, suggest
from generator.basics.words import plural, singular, slug
from generator.campaign.content import Content, Lookup, Rules
from generator.drawing.floor_plan.furniture import FEATURES
from generator.reading.fields import InSix, Keyword, Lines, Name, SomeLines, Text, several
from generator.reading.models import Model
from generator.world.dungeon.plan.digging import Plan
from generator.world.dungeon.plan.parts import Door, Role
from generator.world.stocking import Dweller

Stock = Literal["empty", "monster", "special", "trap"]
SIZES: tuple[Role, ...] = ("cell", "chamber", "hall")
Abilities = Annotated[int, Field(ge=0, le=20, description="Special ones, for experience.")]


def _drawable(typed: str) -> str:
    for name in (slug(typed), singular(slug(typed)), plural(slug(typed))):
        if name in (*FEATURES, "none"):
            return "" if name == "none" else name
    raise AlmanacError(f"The map cannot draw {quoted(typed)}. {suggest(typed, FEATURES)}", typed)


Feature = Annotated[Name, AfterValidator(_drawable)]
Features = Annotated[
    list[Feature],
    Field(max_length=12),
    several("[,;]"),
    AfterValidator(lambda names: [name for name in names if name]),
]


class Story(Model):
    name: Text
    story: Text = Field(description="What it was built as, and what happened.")


class Furnished(Model):
    name: Text
    role: Annotated[Role, Keyword] = "chamber"
    features: Features = Field([], description="What the map draws.")
    look: Text = Field(description="What is noticed first.")
    search: Text = Field("", description="What is found by looking.")

    @property
    def has_a_cast(self) -> bool:
        """Someone in its own words has a stat line."""
        return "(AC " in self.search


def misfit(role: Role, room: Furnished) -> int:
    """How ill it suits a place on the plan: 0 is well."""
    if role in SIZES and room.role in SIZES:
        return abs(SIZES.index(role) - SIZES.index(room.role))
    return 0 if role == room.role else 3 if room.role in SIZES else 4


class Special(Model):
    look: Text
    search: Text = ""
    feature: Feature = ""

    @classmethod
    def spelled_out(cls, short: object) -> object:
        return {"look": short} if isinstance(short, str) else short


class RoomTrap(Model):
    name: Text
    sign: Text = Field("", description="What a careful player can notice.")
    effect: Text = Field("", description="[damage] stands for a die for each level.")
    feature: Feature = ""

    @classmethod
    def spelled_out(cls, short: object) -> object:
        return {"name": short} if isinstance(short, str) else short


class Denizen(Dweller):
    abilities: Abilities | None = None


class DungeonKind(Content):
    folder = "dungeon-kinds"
    title: Text = ""
    plan: Annotated[Plan, Keyword] | None = Field(
        None, description="How it is laid out, if not as this file's name says."
    )
    stories: list[Story] = Field(min_length=1)
    entrances: SomeLines = Field(description="Each is Label: how it is found or passed.")
    rooms: list[Furnished] = Field(min_length=1)
    specials: list[Special] = Field(min_length=1)
    traps: list[RoomTrap] = Field(min_length=1)
    monsters: list[Denizen] = Field(min_length=1)
    omens: SomeLines = Field(description="Wandering events. Each is Name: effect.")
    keys: SomeLines
    levers: Lines = Field([], description="[room] stands for the room that it acts on.")
    clues: Lines = Field([], description="[room] stands for one with hidden treasure.")
    quarrels: Lines = Field([], description="[room] stands for the rivals' room.")
    secrets: SomeLines = Field(description="How a secret door is noticed and opened.")
    hiding: SomeLines = Field(description="Where unguarded treasure lies.")
    objects: SomeLines

    def plan_for(self, name: str) -> Plan:
        plans: tuple[Plan, ...] = get_args(Plan)
        return self.plan or next((plan for plan in plans if plan == slug(name)), "crypt")


class Odds(Model):
    faces: int = Field(ge=0, le=100, description="Of the stocking die.")
    treasure: InSix


class DungeonRules(Rules):
    file = "dungeon"
    stocking: dict[Annotated[Stock, Keyword], Odds]
    gem: InSix = Field(description="That some of a treasure's worth is a gem.")
    object: InSix = Field(description="That some of it is an object.")
    wandering: InSix
    check_every: int = Field(ge=1, le=100, description="Turns.")
    rest_every: int = Field(ge=1, le=100, description="Turns.")
    torch: int = Field(ge=1, le=100, description="The turns that one burns.")
    turns: int = Field(ge=1, le=144, description="On the tracker.")
    doors: dict[Annotated[Door, Keyword], Text] = Field(description="How each kind is passed.")
    wants: dict[Annotated[Name, Keyword], Lines] = Field(
        {}, description="By mind, for a creature with no want of its own."
    )
    doing: Lines = Field([], description="For a creature with no such list of its own.")
    prowling: Lines = Field([], description="The same, for one that is no person.")
    errands: Lines = Field([], description="The same, when it wanders.")
    met: Text = Field("", description="Printed under every wandering table.")
    reminder: Text = Field("", description="Printed above every key.")

    @property
    def die(self) -> list[Stock]:
        faces = [stock for stock, odds in self.stocking.items() for _ in range(odds.faces)]
        return faces or ["empty"]

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for table in ("dungeon-gems", "dungeon-magic"):
            yield from campaign.missing("tables", table)
