"""Text, lists and mappings that remember where they were written."""

from collections.abc import Iterable, Iterator
from os import PathLike, fspath
from typing import Any

from generator.basics.errors import Place, place_of
from generator.basics.words import slug


class Scalar(str):
    __slots__ = ("cut", "place")  # A realm reads some fifty thousand of these.
    place: Place | None
    cut: str  # what YAML took for a comment, but may be the rest of the text

    def __init__(self, _text: object = "") -> None:
        self.place, self.cut = None, ""


class Trusted(Scalar):
    """Typed by whoever runs Almanac, so it may name a file outside the campaign.

    Any other text is a stranger's, and so is whatever a method of `str` makes of this.
    """


class Items(list[Any]):
    place: Place | None = None


class Block(dict[str, Any]):
    place: Place | None = None
    source = ""  # as typed, when this is one `key: value` on a line


def scalar(text: str, at: object) -> Scalar:
    made = Scalar(text)
    made.place = place_of(at)
    return made


def piece_of(whole: object, text: str, at: object = None) -> Scalar:
    """Part of a value, trusted only if the whole was."""
    made = Trusted(text) if isinstance(whole, Trusted) else Scalar(text)
    made.place = place_of(whole) or place_of(at)
    return made


def trusted(value: Any, at: object = None) -> Any:
    """For the command line and the Python interface alone."""
    if isinstance(value, list | tuple):
        return items((trusted(each, at) for each in value), at)
    if isinstance(value, dict):
        return {trusted(key, at): trusted(each, at) for key, each in value.items()}
    if not isinstance(value, str | PathLike):
        return value
    made = Trusted(fspath(value).encode(errors="replace").decode())
    made.place = place_of(at)
    return made


def items(values: Iterable[Any], at: object) -> Items:
    made = Items(values)
    made.place = place_of(at)
    return made


def block(pairs: dict[str, Any], at: object) -> Block:
    made = Block(pairs)
    made.place = place_of(at)
    return made


def lookup(tree: object, key: str) -> Any:
    """A key's value, however the key is spelled."""
    pairs = tree.items() if isinstance(tree, dict) else ()
    return next((value for name, value in pairs if slug(name) == key), None)


def without(tree: dict[str, Any], *keys: str) -> Block:
    return block({key: value for key, value in tree.items() if slug(key) not in keys}, tree)


def walk(tree: object) -> Iterator[object]:
    yield tree
    if isinstance(tree, dict | list):
        for branch in tree.values() if isinstance(tree, dict) else tree:
            yield from walk(branch)
