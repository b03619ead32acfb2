"""A dungeon as its file has it. The same model holds it once the rest has been rolled."""

import re
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import AfterValidator, BeforeValidator, Field

from generator.basics import limits
from generator.basics.errors import AlmanacError, place_of, quoted
from generator.basics.words import hyphens, slug
from generator.campaign.content import Content
from generator.drawing.floor_plan.chart import Ground
from generator.reading.fields import (
    Keyword,
    Level,
    Lines,
    Name,
    Seed,
    Text,
    TextOrNumber,
    parsed,
    several,
)
from generator.reading.models import Model
from generator.reading.tree import block
from generator.world.creature import Creature
from generator.world.dungeon.kinds import Abilities, Features, RoomTrap, Special
from generator.world.dungeon.plan.parts import Door, Facing, Outline, Square
from generator.world.filling import OrEmpty, OrNone

End = int | Literal["outside", "passage"]
_PAIR = r"(-?[0-9]{1,4}) ?, ?(-?[0-9]{1,4})"
_GP = r"(?<![\d.,])([0-9]{1,3}(?:,[0-9]{3}){1,2}|[0-9]{1,9}) ?gp\b"


def _squares(typed: str) -> tuple[Square, ...]:
    text = hyphens(typed).strip()
    if not re.fullmatch(rf"(?:{_PAIR}(?:[\s;]+|$))+", text):
        advice = "Write a column, a comma and a row, such as 4,11, with a space before the next."
        raise AlmanacError(f"{quoted(typed)} is not a place on the grid. {advice}")
    return tuple((int(x), int(y)) for x, y in re.findall(_PAIR, text))


def _square(typed: str) -> Square:
    if len(squares := _squares(typed)) > 1:
        raise AlmanacError(f"{quoted(typed)} is more than one square. Give one, such as 4,11.")
    return squares[0]


def _size(typed: str) -> tuple[int, int]:
    found = re.fullmatch(
        r"([1-9][0-9]{0,3}) ?(?:[x×*]|by) ?([1-9][0-9]{0,3})", typed.lower().strip()
    )
    if not found:
        raise AlmanacError(f"{quoted(typed)} is not a size. Give it in ten-foot squares, like 5x3.")
    return int(found[1]), int(found[2])


def _ends(typed: str) -> tuple[End, End]:
    end = "([0-9]{1,4}|outside|passage)"
    if not (found := re.fullmatch(f"{end}-(?:to-|and-)?{end}", slug(typed))):
        raise AlmanacError(f"{quoted(typed)} is not two rooms. Write 3-7, or outside-1.")
    ends: list[Any] = [(int(it) or "outside") if it.isdecimal() else it for it in found.groups()]
    return ends[0], ends[1]


class Valuable(NamedTuple):
    text: str
    gp: int


def _valuable(text: str) -> Valuable:
    """Its worth starts the line, or else is the last in it."""
    sums = re.findall(f"^{_GP}", text, re.I) or re.findall(_GP, text, re.I)
    if not sums:
        advice = 'Give it in gp, as in "a ruby, 50 gp", or move the line to finds.'
        raise AlmanacError(f"{quoted(text)} has no worth. {advice}", text)
    return Valuable(text, int(sums[-1].replace(",", "")))


def _checks(typed: str) -> dict[int, int]:
    pair = r"([0-9]{1,3}) ?[=:] ?([0-9]{1,2})"
    if slug(typed) != "none" and not re.fullmatch(rf"(?:{pair}(?:[\s,;]+|$))+", typed.strip()):
        raise AlmanacError(f"{quoted(typed)} is not turns and their wanderers. Write 8=3 18=1.")
    return {int(turn): int(row) for turn, row in re.findall(pair, typed)}


Words = Annotated[Text, AfterValidator(lambda text: "" if slug(text) == "none" else text)]
At = Annotated[Square, parsed(_square), TextOrNumber]
Size = Annotated[tuple[int, int], parsed(_size), TextOrNumber]
Squares = Annotated[tuple[Square, ...], parsed(_squares), TextOrNumber]
Joins = Annotated[tuple[End, End], parsed(_ends), TextOrNumber]
Number = Annotated[int, Field(ge=1, le=limits.DUNGEON_LEVELS * limits.MAPPED_ROOMS)]
Floor = Annotated[int, Field(ge=1, le=limits.DUNGEON_LEVELS)]


class Said(Model):
    def says(self, key: str) -> bool:
        return key in self.model_fields_set

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)

    def filled(self, **rolled: object) -> Self:
        """With these values wherever the file gave none."""
        return self.but(**{key: it for key, it in rolled.items() if not self.says(key)})

    def without(self, *keys: str) -> Self:
        kept = {key: getattr(self, key) for key in self.model_fields_set - set(keys)}
        made = self.of(**kept)
        made._typed = self._typed
        return made


class Monster(Said, Creature):
    wants: Words = ""
    mood: Words = Field("", description="Its reaction to the party.")
    abilities: Abilities | None = None
    hp: Annotated[list[Annotated[int, Field(ge=0, le=9999)]], several(r"[\s,;]+")] = []
    stays: bool = Field(False, description="Keep it when its room is rolled again.")

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        """`4 goblins`, or a bare name."""
        if isinstance(short, str) and (found := re.fullmatch(r"(\d+|\d*d\d+\S*) +(\D.*)", short)):
            return block({"number": found[1], "name": found[2]}, short)
        return super().spelled_out(short)

    @property
    def count(self) -> int:
        return self.number.plus if self.number else 1


class Treasure(Said):
    container: Text = ""
    hidden: Text = Field("", description="Where it lies, if it is not in plain view.")
    lock: Text = ""
    trap: Text = ""
    valuables: Annotated[
        list[Annotated[Text, AfterValidator(lambda text: _valuable(text).text)]], several()
    ] = Field([], description="Each with its worth in gp.")
    finds: Lines = Field([], description="What is not counted in gp.")
    magic: Lines = Field([], description="Each is Name: what it does.")

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        if isinstance(short, str):
            return {"valuables" if re.search(_GP, short, re.I) else "finds": short}
        return short

    @property
    def gp(self) -> int:
        return sum(_valuable(text).gp for text in self.valuables)


class KeyedRoom(Said):
    name: Text = ""
    look: Words = Field("", description="What is noticed first.")
    search: Words = Field("", description="What is found by looking.")
    features: Features = Field([], description="What the map draws.")
    monster: Annotated[Monster | None, OrNone] = None
    special: Annotated[Special | None, OrNone] = None
    trap: Annotated[RoomTrap | None, OrNone] = None
    treasure: Annotated[Treasure | None, OrNone] = None
    note: Text = ""
    heart: bool = Field(False, description="The grand room of its level.")
    floor: Floor = Field(1, description="1 for the dungeon's top level, 2 for the next.")
    at: At | None = Field(None, description="Its northwest square: column,row.")
    size: Size | None = None
    shape: Annotated[Outline, Keyword] = "plain"
    facing: Annotated[Facing, Keyword] = "north"

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        return ({"name": short} if short else {}) if isinstance(short, str) else short


class Way(Said):
    """A passage."""

    joins: Joins = Field(description="Two of: a room's number, outside, passage.")
    door: Annotated[Door, Keyword] = Field("open", description="At its second end.")
    key: Annotated[Number | None, OrNone] = Field(None, description="The room that has it.")
    detail: Words = Field("", description="The key; a secret door's sign; a way in's Label: text.")
    floor: Floor = Field(1, description="Needed only if it joins no room.")
    path: Squares | None = Field(None, description="The squares where it starts, turns and ends.")

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        return {"joins": short} if isinstance(short, str) else short


class Flight(Said):
    joins: Joins = Field(description="A room, and one on the next level.")
    at: At | None = None


class Tie(Said):
    """Something in one room that is about another."""

    kind: Annotated[Literal["lever", "clue", "quarrel", "prize"], Keyword] = "lever"
    room: Number
    about: Number | None = None
    text: Text = Field(description="[room] stands for the room that it is about.")


class Wanderer(Said):
    from_: Number | None = Field(None, description="The room whose monsters these are.")
    number: int = Field(1, ge=1, le=limits.CREATURES_MET)
    text: Text = Field("", description="What they are doing; or an event, as Name: effect.")

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        is_text = isinstance(short, str) or (
            isinstance(short, dict)
            and len(short) == 1
            and slug(next(iter(short))) not in ("from", "number", "text")
        )
        return {"text": short} if is_text else short


def _numbered(typed: object) -> object:
    """A list is numbered from 1, and 3 and 03 are one room."""
    if isinstance(typed, list):
        return block({str(n): room for n, room in enumerate(typed, 1)}, typed)
    seen: dict[str, str] = {}
    for key in typed if isinstance(typed, dict) else ():
        if seen.setdefault(str(key).lstrip("0"), key) is not key:
            raise AlmanacError(f"Room {key} is here twice. Remove one.", place_of(key))
    return typed


class DungeonFile(Said, Content):
    folder = "dungeons"
    title: Text = ""
    story: Words = ""
    where: Text = Field("", description="A few words for the subtitle.")
    kind: Name = Field("", description="One of the dungeon kinds.")
    seed: Seed = Field("", description="Rolls whatever is left out.")
    level: Level = Field(1, description="The depth of its top level.")
    walls: Annotated[Ground, Keyword] | None = Field(None, description="How the map inks them.")
    upright: bool = Field(False, description="Its rooms are drawn one above another.")
    rooms: Annotated[dict[Number, KeyedRoom], BeforeValidator(_numbered)] = {}
    passages: Annotated[list[Way], Field(max_length=limits.PASSAGES), several(), OrEmpty] = []
    stairs: Annotated[list[Flight], Field(max_length=limits.MAPPED_ROOMS), several()] = []
    columns: Squares = Field((), description="Corners of squares, on the top level.")
    water: Squares = Field((), description="Squares, on the top level.")
    links: Annotated[list[Tie], several(), OrEmpty] = []
    wanderers: dict[Floor, Annotated[list[Wanderer], Field(max_length=20), several(), OrEmpty]] = {}
    checks: dict[Floor, Annotated[dict[int, int], parsed(_checks), TextOrNumber]] = Field(
        {}, description="For each floor, turn=wanderer wherever a check comes up."
    )

    def on(self, floor: int) -> dict[int, KeyedRoom]:
        return {number: room for number, room in self.rooms.items() if room.floor == floor}

    def depth_of(self, floor: int) -> int:
        return self.level + floor - 1

    def floor_of(self, way: Way) -> int:
        return next((self.rooms[end].floor for end in way.joins if end in self.rooms), way.floor)

    def with_rooms(self, rooms: dict[int, KeyedRoom]) -> "DungeonFile":
        return self.but(rooms=dict(sorted((self.rooms | rooms).items())))
