"""What every sheet takes and gives."""

from dataclasses import dataclass, field, fields, is_dataclass
from fractions import Fraction
from typing import Any, ClassVar, Literal

from generator.chance.cards import Card
from generator.chance.dice import Dice
from generator.reading.models import Model

Json = dict[str, Any]


class SheetOptions(Model):
    """Each field is a flag, a recipe key, a line of the schema and a line of the manual."""

    argument: ClassVar[str | None] = None  # the field that is typed without a flag


def plain(value: object) -> Any:
    """As JSON holds it. Dice and fractions become their text; a record becomes its fields."""
    if value is None or isinstance(value, (str, int, float)):
        return value
    if type(value) is list:
        return [plain(each) for each in value]
    if isinstance(value, Dice | Fraction):
        return str(value)
    if isinstance(value, Card):
        return {"corner": value.corner, "pip": value.pip, "is_red": value.is_red}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return plain(value._asdict())
    if isinstance(value, list | tuple | range):
        return [plain(each) for each in value]
    if isinstance(value, dict | Model):
        return {str(key): plain(each) for key, each in dict(value).items()}
    if is_dataclass(value):
        return {it.name: plain(getattr(value, it.name)) for it in fields(value)}
    raise TypeError(f"A result cannot hold a {type(value).__name__}.")


@dataclass(frozen=True, kw_only=True)
class Result:
    """Plain data for one template: it prints the same after a trip through JSON."""

    template: str
    reader: Literal["gm", "players", "anyone"]  # as the footer says
    title: str
    subtitle: str = ""
    data: Json  # the template's `r`
    public: Json = field(default_factory=dict)  # the part of it that --json promises
    size: int = 0  # rolled entries, toward the document's limit
    onward: dict[str, int] = field(default_factory=dict)  # settings that print the next stretch
    saves: str = ""  # the YAML that -o FILE.yaml writes, for a place that a GM can keep
    then: "Result | None" = None  # a further page
    drawings: list[Any] = field(default_factory=list)  # for spare room under it, the best first
    cover: Json = field(default_factory=dict)  # a title, subtitle and drawing, if it gives any
    back: "Result | None" = None  # for a back cover
    spares: "list[Result]" = field(default_factory=list)  # of a page each, to even out a booklet

    def __post_init__(self) -> None:
        for name in ("data", "public", "drawings", "cover"):
            object.__setattr__(self, name, plain(getattr(self, name)))

    @property
    def last_number(self) -> int:
        """Of the entries that play can use up."""
        lists = (it for it in self.public.values() if isinstance(it, list) and self.size)
        numbers = (
            entry.get("number", 0) for it in lists for entry in it if isinstance(entry, dict)
        )
        return max([self.onward.get("first", 1) - 1, *numbers])

    @property
    def pages(self) -> "list[Result]":
        return [self, *(self.then.pages if self.then else ())]
