"""A realm as its file has it. The same model holds it once the rest has been rolled."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from generator.basics.errors import Problem, Problems, place_of
from generator.campaign.content import Content
from generator.reading.fields import Digits, Keyword, Name, Names, Seed, Text, several
from generator.reading.models import Model
from generator.reading.tree import block, items
from generator.world.creature import Creature
from generator.world.filling import OrEmpty, OrNone
from generator.world.realm.hexes import HexName, HexPath, Size, parse_hex, read_hex
from generator.world.region import TypedHolding
from generator.world.slots import Slotted

SiteKind = Literal["ruin", "settlement", "landmark"]
Gp = Annotated[int, Field(ge=0, le=1_000_000), Digits]


class Rumor(Model):
    heard_in: HexName
    says: Text = Field(
        "", description="[prize] and [who] stand for the prize and the lair's owner."
    )
    but: Text = Field("", description="What is really so, if the rumor is false.")


class Want(Model):
    from_: HexName = Field(description="A hex within three, whose prize is wanted.")
    why: Text = Field("", description="If not why that hex says its prize is sought.")
    what: Text = Field("", description="If not that hex's prize.")


class Person(Model):
    name: Text = ""
    trade: Text = ""
    manner: Text = ""
    wants: Text = ""


class Good(Model):
    name: Text
    gp: Gp
    use: Text = ""


class Hireling(Model):
    name: Text = ""
    trade: Text
    gp: Gp = Field(description="For a day.")
    note: Text = ""


class Haunt(Model):
    creature: Text = Field(description="One of the undead.")
    hex: HexName
    who: Text = Field("", description="Who died, and for what.")
    where: Text = ""
    sign: Text = ""
    provoked: Text = ""
    rumor: Text = ""


class Spot(Model):
    """One hex."""

    region: Name = Field("", description="A region, or water; none leaves the hex off the map.")
    site: Annotated[Literal["ruin", "settlement", "landmark", "none"], Keyword] | None = None
    name: Text = ""
    kind: Annotated[Name, Keyword] = Field(
        "", description="A settlement's town, village or castle; the kind of a ruin's dungeon."
    )
    drawing: Annotated[Name, Keyword] = Field("", description="How the map shows it.")
    look: Text = Field("", description="What is seen first. Players may read this.")
    story: Text = Field("", description="What is going on.")
    prize: Text = Field("", description="Something here that others may want.")
    closer: Text = Field("", description="What looking closer finds, and how the prize is had.")
    sought: Text = Field("", description="Why a settlement wants the prize, and what that pays.")
    abroad: Slotted = Field("", description="Label: what from this [site] is met on the road.")
    note: Text = ""
    holds: TypedHolding | None = None
    occupants: Annotated[Creature | None, OrNone] = None
    lair: Annotated[Creature | None, OrNone] = Field(None, description="A unique that lives here.")
    ruler: Text = ""
    cruelty: Annotated[Name, Keyword] = ""
    reign: Text = Field("", description="What a visitor sees of the ruler's justice.")
    wants: Want | None = None
    inn: Text = ""
    people: Annotated[list[Person], OrEmpty] | None = None
    goods: Annotated[list[Good], OrEmpty] | None = None
    hirelings: Annotated[list[Hireling], OrEmpty] | None = None
    hauntings: Annotated[list[Haunt], OrEmpty] | None = None
    rumors: Annotated[list[Rumor], OrEmpty] | None = Field(
        None, description="Those about this hex."
    )

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        return {"region": short} if isinstance(short, str) else short

    @property
    def is_deserted(self) -> bool:
        """Its file says `occupants: none`."""
        return self.occupants is None and "occupants" in self.model_fields_set

    def but(self, **changes: object) -> "Spot":
        return self.model_copy(update=changes)

    def filled(self, **rolled: object) -> "Spot":
        """With these values wherever the file gave none."""
        return self.but(
            **{key: it for key, it in rolled.items() if getattr(self, key) in ("", None)}
        )


def _each_hex_once(typed: object) -> object:
    """`405` and `04.05` are one hex. A list of `- 0405: hills` is read too."""
    if isinstance(typed, list) and all(isinstance(item, dict) for item in typed):
        pairs = [pair for item in typed for pair in item.items()]
    elif isinstance(typed, dict):
        pairs = list(typed.items())
    else:
        return typed
    problems, seen = Problems(), dict[object, str]()
    for key, _ in pairs:
        with problems.gathering():
            if seen.setdefault(at := parse_hex(key), key) is not key:
                problems.append(Problem(f"{at} is here twice. Remove one.", place_of(key)))
    problems.raise_any()
    return block(dict(pairs), typed)


def _one_path(typed: object) -> object:
    """`[0404, 0405]` is one road, and not two that go nowhere."""
    is_one = isinstance(typed, list) and all(isinstance(it, str) and read_hex(it) for it in typed)
    return items([typed], typed) if typed and is_one else typed


Paths = Annotated[list[HexPath], BeforeValidator(_one_path), several(), OrEmpty]


class RealmFile(Content):
    folder = "realms"
    title: Text = ""
    seed: Seed | None = Field(None, description="Rolls whatever is left out.")
    size: Size | None = Field(None, description="Columns by rows, such as 12x9.")
    corner: HexName | None = Field(None, description="The top left hex, if it is not 0101.")
    regions: Names = Field([], description="Those that a hex left out may be.")
    chief: HexName | None = Field(None, description="The chief town's hex.")
    trouble: Text = Field("", description="What is wrong here. [0405] prints that site's name.")
    hexes: Annotated[dict[HexName, Spot], BeforeValidator(_each_hex_once)] = {}
    rivers: Paths | None = Field(None, description="Each from its spring, as in 0304-0404-0505.")
    roads: Paths | None = None
    labels: Annotated[dict[HexName, Text], BeforeValidator(_each_hex_once)] | None = Field(
        None, description="The names of woods, seas and the like."
    )
