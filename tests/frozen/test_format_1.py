"""A campaign of format 1 and its seed. Every later release passes this, unedited.

The expected cards and dice are worked out here from SHA-256, apart from the code under test.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.deck import CARDS

RECIPE = Path(__file__).parent / "campaign" / "recipe.yaml"


def draws(*key):
    """A function that gives the stream's next number below a limit."""
    counter = iter(range(1, 1000))
    prefix = json.dumps(["heron-42", *key])
    return lambda limit: int(sha256(f"{prefix}{next(counter)}".encode()).hexdigest(), 16) % limit


def dice(count, sides, *key):
    below = draws(*key)
    return [below(sides) + 1 for _ in range(count)]


def cards(count, *key):
    deck, below = list(CARDS), draws(*key)
    return [deck.pop(below(len(deck))) for _ in range(count)]


@pytest.fixture
def sections(almanac):
    return {section["id"]: section for section in almanac.json(f"build {RECIPE}")["sections"]}


def test_the_days_keep_their_cards_and_hit_points(sections):
    days = sections["travel"]["days"]
    assert [day["cards"] for day in days] == [
        cards(3, "journey", "days", n, int(n == 3), "cards") for n in range(1, 15)
    ]
    groups = [day for day in days if "hp " in day["text"] and day["day"] > 3]
    assert groups
    for day in groups:
        suit = {"H": "hearts", "D": "diamonds", "S": "spades", "C": "clubs"}[day["cards"][2][-1]]
        key = ("journey", "days", day["day"], 0, "band", f"marsh/{suit}", "hp")
        points = dice(day["monster"]["count"], 8, *key)
        assert day["text"].endswith(f"hp {' '.join(map(str, points))}.")
    assert "The ferry is late" in days[1]["text"]


def test_the_encounters_keep_their_dates(sections):
    dates = []
    for zone, sides, today, last in (("wild", 6, 0, 6), ("port", 4, 7, 10), ("wild", 6, 11, 14)):
        while (today := today + dice(1, sides, "journey", "clocks", zone, today)[0]) <= last:
            dates.append((today, zone))
    assert [(e["day"], e["zone"]) for e in sections["encounters"]["encounters"]] == dates


def test_the_chests_keep_their_cards_and_damage(sections):
    chests = sections["crypt"]["chests"]
    keys = [("section", "crypt", n, int(n == 2)) for n in range(1, 9)]
    assert [chest["card"] for chest in chests] == [cards(1, *key, "card")[0] for key in keys]
    traps = [(chest["trap"], key) for chest, key in zip(chests, keys, strict=True) if chest["trap"]]
    assert traps
    assert all(trap["damage"] == sum(dice(3, 6, *key, "damage")) for trap, key in traps)


def test_the_other_sheets_keep_their_dice(sections, almanac):
    table = almanac.sheet("undead --show table")["creatures"]
    assert [haunting["creature"] for haunting in sections["undead"]["hauntings"]] == [
        table[dice(1, 12, "section", "undead", n, 0, "die")[0] - 1]["creature"] for n in range(1, 5)
    ]
    streams = [draws("section", "flotsam", "flotsam", n, 0) for n in range(1, 6)]
    rolled = [f"{below(20) + 1} corks" if below(6) < 3 else "An oar" for below in streams]
    assert sections["flotsam"]["tables"][0]["rolled"] == rolled
    toll = sum(dice(3, 6, "section", "intro-md", "((3d6))", 1))
    assert f"The toll is {toll} sp." in sections["intro.md"]["text"]
    assert sections["delays"]["characters"][0]["actions"][0] == {"name": "longsword +1", "delay": 6}


def test_it_checks_clean_and_prints(almanac):
    assert almanac.ok(f"check {RECIPE.parent}").err == ""
    assert "The Marsh" in almanac.pdf(f"build {RECIPE}")
