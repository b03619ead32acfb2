"""Reading a site's look: whether it speaks of a thing, and how many it says there are."""

import re

_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen"
_NUMBERS = {word: number for number, word in enumerate(_UNITS.split(), 1)} | {
    **{"lone": 1, "single": 1, "twin": 2, "pair of": 2, "dozen": 12, "twenty": 20, "thirty": 30},
    **{"forty": 40, "fifty": 50, "sixty": 60, "hundred": 100, "thousand": 1000},
}
# A number, which is not a measure, and up to three words that describe the things.
_MEASURE = r"(?:feet|foot|miles?|yards?|dozen|hundred|thousand)\b"
_COUNT = rf"({'|'.join(_NUMBERS)}|\d{{1,4}}) (?!{_MEASURE})(?:[a-z-]+,? ){{0,3}}?"


def plain(look: str) -> str:
    return " ".join(look.casefold().split())


def says(look: str, words: str) -> bool:
    """Whether a plain look has one of these whole words or phrases, which "|" parts."""
    return bool(re.search(rf"\b(?:{words})\b", look))


def number_in(look: str, phrase: str) -> int:
    """Four, for "a four-decked ship" and the phrase "#-decked". It is 0 if the look has none."""
    words = phrase.replace("#", f"({'|'.join(_NUMBERS)})")
    found = re.search(rf"\b{words}\b", look)
    return _NUMBERS[found[1]] if found else 0


def counted(look: str, things: str) -> int:
    """Twelve, for "twelve gray stones". Any hundreds are 100, and it is 0 if the look has none."""
    found = re.search(rf"(?<![\w-]){_COUNT}(?:{things})\b", look)
    return (_NUMBERS.get(found[1]) or int(found[1])) if found else 0
