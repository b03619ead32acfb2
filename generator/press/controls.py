"""In a browser, what a pencil does on paper: boxes to tick, and blanks to type in.

A template needs only to give each entry's element its id. Every control is keyed by the entry that
it lies in, or failing that by its section, and is named after the words beside it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from html import unescape
from typing import Any

from markupsafe import escape

from generator.basics.plain import dicts_in
from generator.press.document import Part

# This reads only our own templates' output, in which every tag is closed and all text is escaped.
_TOKEN = re.compile(r"<(/?)(\w+)([^>]*)>|_{6,}")
_ATTRIBUTE = re.compile(r'([\w-]+)="([^"]*)"')
_NOT_WORDS = re.compile(r"<[^>]*>|☐|_{6,}")
_EMPTY = ("br", "col", "hr", "img")
_HEADINGS = ("h2", "h3")
_LINES = (*_HEADINGS, "p", "li", "td", "tr", "div")
_NAME_LENGTH = 60
# On paper a GM marks a room's number, a turn or hit points directly. A screen needs a control.
_ON_SCREEN = '<span class="on-screen beside">{}</span>'

Entry = dict[str, Any]


@dataclass
class _Element:
    tag: str  # or "blank", for a run of underscores
    attributes: dict[str, str]
    start: int
    inside: int  # where its content starts
    end: int  # and where that ends
    parent: "_Element | None"

    def has(self, name: str) -> bool:
        return name in self.attributes.get("class", "").split()

    def outward(self) -> "Iterator[_Element]":
        yield self
        if self.parent:
            yield from self.parent.outward()


def _elements(html: str) -> list[_Element]:
    found, inner = [], None
    for token in _TOKEN.finditer(html):
        closes, tag, rest = token.groups("")
        if closes and inner:
            inner.end, inner = token.start(), inner.parent
            continue
        attributes = {name: unescape(value) for name, value in _ATTRIBUTE.findall(rest)}
        found.append(_Element(tag or "blank", attributes, *token.span(), token.end(), inner))
        if tag and tag not in _EMPTY and not rest.endswith("/"):
            inner = found[-1]
    return found


def _entries(data: object) -> Iterator[tuple[str, Entry]]:
    return ((it["id"], it) for it in dicts_in(data, ["cells"]) if isinstance(it.get("id"), str))


def _is_crossed_off(table: _Element) -> bool:
    return table.has("turns") or table.has("waits")


def _words(html: str) -> str:
    return " ".join(unescape(_NOT_WORDS.sub(" ", html)).split())


def _digest(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:6]


def _day_of(entry: Entry) -> int | None:
    """A calendar's square, or whatever is rolled for a day."""
    day: int | None = entry.get("number") if "date" in entry else entry.get("facts", {}).get("day")
    return day


def _for_the_record(entry: Entry, section: str) -> dict[str, object]:
    """What `almanac played` is to be told when this entry is ticked."""
    if day := _day_of(entry):
        return {"key": f"day:{day}", "day": day, "hex": entry.get("facts", entry).get("hex")}
    numbered, _, number = entry["id"].rpartition(":")
    is_list = numbered == section or numbered.isdecimal()  # or a ruin's rooms, under its hex
    return {"list": numbered, "number": number} if is_list and number.isdecimal() else {}


def _tag(name: str, kind: str, label: str, **data: object) -> str:
    start = f'<{name} class="{kind}" aria-label="{escape(label)}" autocomplete="off"'
    start += ' type="checkbox"' * kind.startswith("tick")
    start += "".join(f' data-{key}="{escape(value)}"' for key, value in data.items() if value)
    return f"{start}>" if name == "input" else f'{start} rows="1"></{name}>'


class Controls:
    """Fits one part of a document with them."""

    def __init__(self, part: Part, html: str, *, is_seeded: bool) -> None:
        self._part, self._html, self._is_seeded = part, html, is_seeded
        self._entries = dict(_entries(part.data))
        self.has_record = False  # whether a box is one that `almanac played` should hear of
        self._words_of = cache(lambda start, end: _words(html[start:end]))
        self._seen: Counter[tuple[str, ...]] = Counter()

    def fitted(self) -> str:
        pieces, done = [], 0
        for start, end, new in sorted(filter(None, map(self._change, _elements(self._html)))):
            pieces += [self._html[done:start], new]
            done = end
        return "".join(pieces) + self._html[done:]

    def _change(self, it: _Element) -> tuple[int, int, str] | None:
        if it.has("tick") and self._html.startswith("☐", it.inside):
            return it.start, it.end + len("</i>"), self._box(it)
        if it.has("room-number"):
            return it.start, it.start, _ON_SCREEN.format(self._box(it))
        if it.tag == "td" and not it.has("label") and any(map(_is_crossed_off, it.outward())):
            return it.end, it.end, _ON_SCREEN.format(self._box(it))
        if it.has("hp") and "______" not in self._html[it.end : it.end + 20]:
            after = it.end + len("</b>")
            return after, after, _ON_SCREEN.format(" " + self._field(it, "input", "short-blank"))
        if it.tag == "blank":
            return it.start, it.end, self._field(it, "input", "short-blank")
        if it.has("write-in") or (it.tag == "p" and it.has("blank")):
            return it.end, it.end, self._field(it, "textarea", "long-blank")
        if it.tag == "hr" and not any(up.has("notes") or up.has("prose") for up in it.outward()):
            return it.start, it.end, self._field(it, "input", "ruled-blank")
        if it.attributes.get("id") in self._entries:
            return it.inside - 1, it.inside, " data-entry>"
        return None

    def _box(self, box: _Element) -> str:
        if name := box.attributes.get("data-slain"):
            self.has_record = True
            return _tag("input", "tick", f"{name} is gone", key=f"slain:{name}", slain=name)
        around, entry = self._entry_around(box)
        opens_it = around and not _words(self._html[around.inside : box.start])
        heads_it = around and any(up.tag in _HEADINGS for up in box.outward())
        if (opens_it or heads_it) and self._count("own", entry["id"]) == 1:
            day, line = _day_of(entry), self._line(box)
            name = f"{self._part.title}: {f'day {day}' if day else line}"
            name += f", {line}" if day and str(day) not in line.split()[:1] else ""
            data = {"key": self._key(entry)} | _for_the_record(entry, self._part.section)
            self.has_record |= len(data) > 1
            return _tag("input", "tick own", name, **data)
        return _tag("input", "tick", self._name(box, "box"), key=self._key_within(box, "box"))

    def _field(self, blank: _Element, tag: str, kind: str) -> str:
        return _tag(tag, kind, self._name(blank, "blank"), key=self._key_within(blank, "blank"))

    def _entry_around(self, it: _Element) -> tuple[_Element | None, Entry]:
        for up in it.outward():
            if entry := self._entries.get(up.attributes.get("id", "")):
                return up, entry
        return None, {}

    def _key(self, entry: Entry) -> str:
        if not entry:
            return self._part.key
        if self._is_seeded or "cells" not in entry:
            return str(entry["id"])
        # Players' files cannot be told apart by their seed, so an entry's own words stand in.
        return f"{entry['id']}~{_digest(str(entry['cells']))}"

    def _key_within(self, it: _Element, noun: str) -> str:
        """By its line's words, so that a tick stays with a rumor when the one above it goes."""
        key = f"{self._key(self._entry_around(it)[1])}/{_digest(self._line(it))}/{noun}"
        return f"{key}{self._count(key)}"

    def _count(self, *what: str) -> int:
        self._seen[what] += 1
        return self._seen[what]

    def _line(self, it: _Element) -> str:
        """The name that the template gives it, or else the nearest words."""
        for up in it.outward():
            if name := up.attributes.get("data-name"):
                return name
            if up.tag in _LINES and (words := self._words_of(up.inside, up.end)):
                is_long = len(words) > _NAME_LENGTH
                return words[:_NAME_LENGTH].rpartition(" ")[0] if is_long else words
        return ""

    def _name(self, it: _Element, noun: str) -> str:
        number = self._entry_around(it)[1].get("number") or ""
        name = f"{self._part.title} {number}".strip() + f": {self._line(it) or noun}"
        count = self._count("name", name)
        return name if count == 1 else f"{name}, {noun} {count}"
