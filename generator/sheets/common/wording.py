"""An entry is worded once, as parts that a template styles and `text` joins."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from generator.basics.words import Line, prose, sentence
from generator.sheets.common.result import Json

Style = Literal[
    "plain", "bold", "italic", "small", "figures", "scene", "hp", "implied", "tick", "blank", "page"
]


class Part(NamedTuple):
    text: str
    style: Style = "plain"
    ends: bool = True  # a sentence, which `text` gives a full stop if the page has none
    link: str = ""  # the id of the entry that it refers to


class Paragraph(NamedTuple):
    parts: list[Part]
    style: str = ""  # a class of the style sheets, or `bare` for words with no paragraph
    is_aid: bool = False  # help on the page, and no part of the entry's `text`


_MARKS = ("tick", "blank", "page")  # on the page, and no part of an entry's `text`
TICK = Part("", "tick")  # With a text, it is the box of the unique that has that name.
Cell = list[Paragraph]


def said(text: str, style: Style = "plain") -> Part:
    """A whole sentence, on the page too."""
    return Part(sentence(text), style)


def lead(text: str, style: Style = "bold", link: str = "") -> Part:
    """Words that run on into the next part."""
    return Part(text, style, ends=False, link=link)


def implied(text: str, *, ends: bool = False) -> Part:
    """What the page says by a column's heading or an entry's place, and `text` must spell out."""
    return Part(text, "implied", ends)


def blank(label: str = "") -> Part:
    return Part(label, "blank")


def page_of(id: str, words: str = "") -> Part:
    """Printed only on paper, and only if the document has that entry."""
    return Part(words, "page", ends=False, link=id)


def named(line: Line, label: str = "") -> list[Part]:
    if not line.detail:
        return [Part(label + line.name, "bold")]
    return [lead(f"{label}{line.name}:"), said(line.detail)]


def paragraph(*parts: Part | Literal[False, ""] | None, style: str = "") -> Cell:
    """Of whichever parts there are. With none, there is no paragraph."""
    kept = [part for part in parts if part and (part.text or part.style in _MARKS)]
    return [Paragraph(kept, style)] if kept else []


def aid(*parts: Part | Literal[False, ""] | None, style: str = "") -> Cell:
    return [it._replace(is_aid=True) for it in paragraph(*parts, style=style)]


def _words(paragraphs: Iterable[Paragraph]) -> Iterator[str]:
    for part in (part for it in paragraphs if not it.is_aid for part in it.parts):
        if part.style not in _MARKS:
            is_joined = part.style == "implied" and part.text.startswith((":", ","))
            yield ("" if is_joined else " ") + (sentence(part.text) if part.ends else part.text)


def text_of(*cells: Cell) -> str:
    return "".join(_words(it for cell in cells for it in cell)).removeprefix(" ")


@dataclass(frozen=True)
class Entry:
    id: str  # such as chests:4, for links, ticks and the record of play
    number: int
    cells: dict[str, Cell]  # its words, in reading order; the template places each by name
    facts: Json = field(default_factory=dict)  # its fields in the public JSON
    marks: Json = field(default_factory=dict)  # what the page shows that is not words
    note: str = ""

    def as_json(self) -> Json:
        return {**self.facts, "text": prose(text_of(*self.cells.values()), self.note)}
