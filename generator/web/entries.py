"""The entries of a preview that a GM can point at, to roll again or to write on."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.basics.plain import dicts_in
from generator.basics.words import slug
from generator.recipes.recipe import Section, keys_of
from generator.recipes.rolling import Rolled
from generator.web.printables import Values
from generator.world.realm.hexes import read_hex

_LABEL_LENGTH = 44


class Target(NamedTuple):
    id: str  # of its element
    section: str
    number: str  # or hex, as its section's options name it
    label: str
    note: str
    reroll: str  # the option that rolls it again, if one does


def _entries(data: object) -> Iterator[dict[str, Any]]:
    found = dicts_in(data, ("cells", "chart"))
    return (it for it in found if isinstance(it.get("id"), str) and "note" in it)


def _opening_words(entry: dict[str, Any]) -> str:
    parts = [p for cell in entry.get("cells", {}).values() for it in cell for p in it["parts"]]
    texts = [it["text"] for it in parts if it["style"] == "bold"] + [it["text"] for it in parts]
    wordy = (it for it in [*texts, entry.get("text", "")] if any(map(str.isalpha, it)))
    words = next(wordy, "").rstrip(":.,")
    return words if len(words) <= _LABEL_LENGTH else words[: _LABEL_LENGTH - 1] + "…"


def _target(entry: dict[str, Any], section: Section) -> Target | None:
    keys, facts = keys_of(type(section.options)), entry.get("facts", {})
    if "reroll-day" in keys:
        number, reroll = facts.get("day"), "reroll-day"
    else:
        number = entry["id"] if read_hex(entry["id"]) else entry.get("number")
        reroll = "reroll" * ("reroll" in keys)
    if not number or "note" not in keys:
        return None
    label = f"{'Day ' * (reroll == 'reroll-day')}{number}: {_opening_words(entry)}".rstrip(": ")
    return Target(entry["id"], section.id, str(number), label, entry["note"], reroll)


def targets_in(rolled: Rolled) -> dict[str, list[Target]]:
    """By their sheet's title. The players' edition has no notes, so it has none."""
    found: dict[str, list[Target]] = {}
    for section, result in rolled.results if rolled.seed else ():
        entries = (entry for page in result.pages for entry in _entries(page.data))
        if targets := {it.id: it for entry in entries if (it := _target(entry, section))}:
            found.setdefault(result.title, []).extend(targets.values())
    return found


def rerolled(values: Values, target: Target) -> Values:
    numbers = filter(None, [values.get(target.reroll), target.number])
    return values | {target.reroll: ",".join(numbers)}


def noted(values: Values, target: Target, text: str, *, is_recipe: bool) -> Values:
    """In place of any note that the form has on it."""
    name = f"{target.section}:" * is_recipe + target.number
    lines = values.get("note", "").splitlines()
    kept = [it for it in lines if slug(":".join(it.split(":")[: 1 + is_recipe])) != slug(name)]
    return values | {"note": "\n".join([*kept, *[f"{name}: {text}"] * bool(text)])}
