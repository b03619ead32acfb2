"""The kinds of value that content and options are made of."""

import re
from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WithJsonSchema

from generator.basics import limits, paths
from generator.basics.errors import AlmanacError, place_of, quoted
from generator.basics.words import hyphens, slug
from generator.chance.cards import RANKS, Card, parse_card
from generator.chance.dice import Dice, parse_dice
from generator.chance.streams import Stream
from generator.reading.models import Model
from generator.reading.tree import Block, block, items, piece_of, scalar
from generator.reading.yaml import QUOTE_IT

T = TypeVar("T")
FORMAT = 1
ROLL = re.compile(r"\\\(\(|\(\(([^()\n]*)\)\)")  # ((2d6)), or \(( for the parentheses themselves
# What an editor's YAML parser may make of a value that we read as text.
ANY_TEXT: dict[str, Any] = {
    "anyOf": [{"type": ["string", "number", "boolean"]}, {"type": "object", "maxProperties": 1}]
}


def as_name(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return str(value)
    shape = "a list" if isinstance(value, list) else "keys and values"
    raise AlmanacError(f"YAML reads this as {shape}. {QUOTE_IT}", value)


def as_text(value: object) -> str:
    """Words for the page. YAML reads `Rats: 2d6` as a mapping, so that is put back together."""
    if isinstance(value, Block) and value.source:
        ((key, rest),) = value.items()
        if isinstance(rest, str):
            typed = (
                re.fullmatch(
                    rf"({re.escape(key)}\s*:\s+(['\"]?){re.escape(rest)}\2)(\s+#.*|\s*)",
                    value.source,
                )
                if value.source.endswith(('"', "'"))
                else None
            )
            return scalar(typed[1] if typed else f"{key}: {as_text(rest)}".rstrip(), value)
    text = as_name(value)
    if cut := getattr(text, "cut", ""):
        raise AlmanacError(
            f"YAML would drop {quoted(cut)} as a comment. {QUOTE_IT} "
            "If it is a comment, put two spaces before the # and one after it.",
            text,
        )
    return text


def parsed(parse: Callable[[str], object]) -> PlainValidator:
    return PlainValidator(lambda value: parse(as_name(value)))


def _keyword(value: object) -> object:
    return scalar(slug(value), value) if isinstance(value, str) else value


def _whole(value: object) -> object:
    if isinstance(value, str):
        digits = re.sub(r"(?<=\d),(?=\d{3}\b)", "", hyphens(value).strip())
        return scalar(digits, value)
    return value


def _fraction(typed: str) -> Fraction:
    text = typed.strip()
    for sign, part in {"½": "1/2", "¼": "1/4", "¾": "3/4", "⅓": "1/3", "⅔": "2/3"}.items():
        text = text.replace(sign, f" {part}").strip()
    if re.fullmatch(
        r"(\d{1,6} +)?\d{1,6}/[1-9]\d{0,5}|\d{0,6}\.?\d{1,6}|\d{1,6},\d\d?", text, re.A
    ):
        return sum(map(Fraction, text.replace(",", ".").split()), Fraction(0))
    raise AlmanacError(f"{quoted(typed)} is not a number. Write one like 2, 1.5 or 2/3.")


class Chance(NamedTuple):
    """So many faces of a die: 2 in 6."""

    faces: int
    sides: int

    @property
    def exactly(self) -> Fraction:
        return Fraction(self.faces, self.sides)

    def happens(self, stream: Stream) -> bool:
        return stream.die(self.sides) <= self.faces

    def __str__(self) -> str:
        return f"{self.faces} in {self.sides}"


def _chance(typed: str) -> Chance:
    found = re.fullmatch(r"(\d{1,4})(?:[ -]*(?:in|/)[ -]*(\d{1,4})| *%)", typed.strip().lower())
    chance = Chance(int(found[1]), int(found[2] or 100)) if found else None
    if not chance or not chance.sides or chance.faces > chance.sides:
        raise AlmanacError(f"{quoted(typed)} is not a chance. Write one like 1 in 6 or 20%.")
    return chance


def _rank(typed: str) -> str:
    rank = typed.strip().upper()
    rank = {"1": "A", "ACE": "A", "JACK": "J", "QUEEN": "Q", "KING": "K"}.get(rank, rank)
    if rank not in RANKS:
        raise AlmanacError(f"{quoted(typed)} is not a rank. Write A, 2 to 10, J, Q or K.", typed)
    return rank


def _by_slug(value: object) -> object:
    if not isinstance(value, dict):
        return value
    named = block({}, value)
    for key, entry in value.items():
        if slug(key) in named:
            raise AlmanacError(f"{quoted(key)} is here twice. Remove one.", key)
        named[scalar(slug(key), key)] = entry
    return named


def several(separator: str | None = None, *, whole_items: bool = False) -> BeforeValidator:
    """A list, of which one item needs no dash. With a separator, items may share a line."""

    def split(value: object) -> list[object]:
        found, place = items([], value), place_of(value)
        if whole_items and isinstance(value, list) and place and place.line:
            return items(filter(None, value), value)  # `- Smith, John` is one item of a list.
        for item in value if isinstance(value, list | tuple) else [value]:
            if separator and isinstance(item, str) and re.search(separator, item):
                parts = (part.strip() for part in re.split(separator, item))
                found += [piece_of(item, part) for part in parts if part]
            elif item != "" or getattr(item, "cut", ""):
                found.append(item)
        return found

    return BeforeValidator(split)


def _seed(text: str) -> str:
    limits.hold(len(text), limits.SEED_CHARACTERS, "characters in a seed", text)
    if not text.strip() or not text.isprintable():
        raise AlmanacError("A seed is any plain text on one line, such as heron-42.", text)
    return text.strip()


def _known_format(version: int) -> int:
    if version != FORMAT:
        raise AlmanacError(
            f"This file is format {version}, and this Almanac reads format {FORMAT}. "
            "Update Almanac."
        )
    return version


TextOrNumber = WithJsonSchema({"type": ["string", "number"]})
Name = Annotated[str, PlainValidator(as_name), TextOrNumber]
Text = Annotated[str, PlainValidator(as_text), WithJsonSchema(ANY_TEXT)]
Seed = Annotated[Text, AfterValidator(_seed)]
Keyword = BeforeValidator(_keyword)
Digits = BeforeValidator(_whole)
Small = Annotated[int, Field(ge=-100, le=100), Digits]
Sides = Annotated[int, Field(ge=2, le=100)]
Level = Annotated[int, Field(ge=1, le=100)]
Ratio = Annotated[Fraction, parsed(_fraction), TextOrNumber]
Roll = Annotated[Dice, parsed(parse_dice), WithJsonSchema({"type": ["string", "integer"]})]
InSix = Annotated[Chance, parsed(_chance), WithJsonSchema({"type": "string"})]
Lines = Annotated[list[Text], several()]
SomeLines = Annotated[list[Text], Field(min_length=1), several()]
Names = Annotated[list[Name], several("[,;]", whole_items=True)]
Cards = Annotated[
    list[Annotated[Card, parsed(parse_card), WithJsonSchema({"type": "string"})]],
    several(r"[\s,;]+"),
]
Rank = Annotated[str, parsed(_rank), WithJsonSchema({"type": ["string", "integer"]})]
Ranks = Annotated[list[Rank], several("[, ]")]
Suit = Annotated[Literal["hearts", "diamonds", "spades", "clubs"], Keyword]
Named = Annotated[dict[Name, T], BeforeValidator(_by_slug)]


class Known(Model):
    also: Names = Field([], description="Other names for it.")


# Asked of every line that is dealt.
_is_under = lru_cache(maxsize=1024)(Path.is_relative_to)


class Source(NamedTuple):
    """A file that something printed came from, and the credit that it asks for."""

    path: Path
    credit: str = ""

    @classmethod
    def of(cls, path: Path, *parts: object) -> "Source":
        return cls(path, ", ".join(part for part in parts if part and isinstance(part, str)))

    @property
    def is_bundled(self) -> bool:
        return _is_under(self.path, paths.CONTENT)


class File(Model):
    """What any file may say about itself."""

    format: Annotated[int, AfterValidator(_known_format)] = Field(
        FORMAT, description="The version of the file format."
    )
    source: Text | None = Field(None, description="Where this came from, for the credits.")
    license: Text | None = Field(None, description="Its license, for the credits.")
