"""The shape of a content file, and of the names by which one file refers to another."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, ClassVar, Protocol, TypeVar

from pydantic import Field

from generator.basics.errors import Problem, place_of, quoted, suggest
from generator.basics.words import slug
from generator.reading.fields import File, Name, Source

R = TypeVar("R", bound="Rules")
C = TypeVar("C", bound="Content")


class Lookup(Protocol):
    """What a file may ask of its campaign, to check the names in it."""

    def rules(self, model: type[R]) -> R: ...
    def missing(self, folder: str, name: object) -> list[Problem]: ...


class Content(File):
    """One file in one of the content folders."""

    names_others: ClassVar[bool] = True  # If not, no file of the GM's can break one of ours.
    folder: ClassVar[str]
    extends: Name | None = Field(
        None, description="Start from the file of this name. Mappings merge; lists replace."
    )
    add: dict[str, Any] | None = Field(
        None, description="Rows to put on the end of that file's lists, under each list's key."
    )

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        """Every name in this file that stands for nothing."""
        yield from ()


class Rules(Content):
    """A game's numbers and lists. Each kind has a file of its own."""

    folder = "rules"
    file: ClassVar[str]


def unless_among(name: str, known: Iterable[str], what: str) -> Iterator[Problem]:
    choices = list(known)
    if slug(name) not in map(slug, choices):
        yield Problem(f"{quoted(name)} is no {what}. {suggest(name, choices)}", place_of(name))


def is_bundled(text: object) -> bool:
    """Whether this was written in one of our own files."""
    place = place_of(text)
    return bool(place and isinstance(place.source, Path) and Source(place.source).is_bundled)
