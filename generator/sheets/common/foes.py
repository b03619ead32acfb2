"""A foe whose figures stand in brackets in running text, and how they are set."""

import re
from collections.abc import Iterator
from itertools import takewhile

from generator.basics.words import capital
from generator.sheets.common.creatures import WOUNDS_TO_COUNT
from generator.sheets.common.wording import Cell, Paragraph, Part, blank, lead, paragraph, said

_FIGURES = re.compile(r" \((AC [^()]{1,220})\)([.,;:]?)")
_BARE = re.compile(r"AC |[\d,]+\xa0XP")
_HIT_POINTS = re.compile(r", hp (\d+)(?=[,;]|$)")
_NUMBER = re.compile(
    r"\d*d?\d+|(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w{3,5}teen"
    r"|(twen|thir|for|fif|six|seven|eigh|nine)ty(-\w+)?|dozen|hundred|thousand|both)",
    re.IGNORECASE,
)
_OPENER = re.compile(
    rf"{_NUMBER.pattern}|the|an?|th[eo]se|this|that|his|her|its|their|each", re.IGNORECASE
)
_NO_NAME = re.compile(
    "s?he|it|they|him|them|t?here|is|are|has|have|and|or|but|if|then|when|so|at|in|on|by|to|with"
    "|from|as|only",
    re.IGNORECASE,
)
_ROLLED = re.compile(r"d\d")
_MANY = re.compile(r"\b([a-z]\S*[^su\W]s|\S*men|dead|folk|children)$")
_LONGEST = 5  # words in a name


def _name_ending(text: str) -> str:
    """The noun phrase that it ends with, or nothing if that is unsure."""
    backward = text.split(" ")[: -_LONGEST - 1 : -1]
    words = [*takewhile(lambda it: re.fullmatch(r"[\w’'-]+", it), backward)]
    words = [*takewhile(lambda it: not _NO_NAME.fullmatch(it), words)]
    if words and words[0][0].isupper():
        proper = [*takewhile(lambda it: it[0].isupper() or it in ("of", "the"), words)]
        while proper[-1] == "of" or proper[-2:] == ["the", "of"]:
            proper.pop()
        return " ".join(reversed(proper))
    for n, word in enumerate(words):
        if _OPENER.fullmatch(word):
            more = takewhile(_OPENER.fullmatch, words[n:])
            return " ".join(reversed([*words[:n], *more])) if n else ""
        if n and word[0].isupper() and (word.endswith("’s") or n == len(words) - 1):
            return " ".join(reversed(words[: n + 1]))
    return words[0] if len(words) == 1 and words[0][0].isupper() else ""


def _pieces(text: str) -> Iterator[tuple[str, str, str, str]]:
    """The words before each foe, its name, its figures, and the mark that follows them."""
    start = 0
    for found in _FIGURES.finditer(text):
        before, start = text[start : found.start()], found.end()
        name = _name_ending(before)
        yield before.removesuffix(name).strip(), name, found[1], found[2]
    yield text[start:].strip(), "", "", ""


def _in_line(part: Part) -> Iterator[Part]:
    if part.style != "plain" or part.link or not _FIGURES.search(part.text):
        yield part
        return
    for before, name, figures, mark in _pieces(part.text):
        if figures:
            yield lead(f"{before} {name}".strip(), "plain")
            yield lead(f"({figures}){mark}", "figures")
        elif before:
            yield part._replace(text=before)


def _set_apart(it: Paragraph) -> Paragraph:
    if it.style != "stats" or it.is_aid:
        return it._replace(parts=[new for old in it.parts for new in _in_line(old)])
    parts = [old._replace(style="figures") if _BARE.match(old.text) else old for old in it.parts]
    return Paragraph(parts, "stats powers")


def with_small_figures(cell: Cell) -> Cell:
    """For a page with no line to spare: a sentence, or a foe's powers, can be read past them."""
    return list(map(_set_apart, cell))


def _block(name: str, figures: str) -> Cell:
    points = _HIT_POINTS.search(figures)
    is_many = bool(_MANY.search(name) or any(map(_NUMBER.fullmatch, name.split()[:-1])))
    is_many &= not name.lower().startswith("one ")
    rest = _HIT_POINTS.sub("", figures).replace("; ", ". ").replace(" XP", "\xa0XP")
    return paragraph(
        said(name if _ROLLED.match(name) else capital(name), "bold"),
        said(rest, "figures"),
        points and Part(f"hp {points[1]}", "hp"),
        bool(points and is_many) and lead("each", "figures"),
        bool(points and not is_many and int(points[1]) > WOUNDS_TO_COUNT) and blank(),
        style="foe",
    )


def with_foes_apart(text: str) -> Cell:
    """Each foe's figures follow the words, as any other monster's are set."""
    words: list[Part] = []
    blocks: Cell = []
    for before, name, figures, mark in _pieces(text):
        if name and "HD" in figures:  # A mere thing may have an armor class.
            words += [lead(before, "plain"), lead(name + mark)]
            blocks += _block(name, figures)
        else:
            words.append(lead(f"{before} {name}".strip(), "plain"))
            words.append(lead(figures and f"({figures}){mark}", "figures"))
    return paragraph(*words, style="told") + blocks
