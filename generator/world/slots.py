"""Text with [slots] for a realm's own names."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Annotated

from pydantic import AfterValidator

from generator.basics.errors import Problem
from generator.campaign.content import unless_among
from generator.reading.fields import Lines, Text
from generator.reading.tree import piece_of

SLOT = re.compile(r"\[([a-z ]+)\]")


def _lowered(text: str) -> str:
    """[Town] is [town]."""
    return piece_of(text, re.sub(r"\[[A-Za-z ]+\]", lambda slot: slot[0].lower(), text))


Slotted = Annotated[Text, AfterValidator(_lowered)]
SlottedLines = Annotated[Lines, AfterValidator(lambda lines: list(map(_lowered, lines)))]


def letters(text: str) -> str:
    """The same with or without a leading "the", a place in brackets, and its dice rolled."""
    return re.sub(r"^the\b|\(\(.*?\)\)|\[.*?\]|[\W\d_]", "", text.casefold())


def slots_not_among(known: Collection[str], lines: Iterable[str]) -> Iterator[Problem]:
    for line in lines:
        for slot in SLOT.findall(line):
            yield from unless_among(piece_of(line, slot), known, "slot")
