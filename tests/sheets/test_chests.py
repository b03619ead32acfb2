import re
from itertools import pairwise

import pytest

from tests.deck import CARDS

NOTHING = {"silver_copper": 0, "gold": 0, "platinum": 0, "mixed": 0}
ON_LEVEL_ONE = {
    "A": {"mixed": 100},
    "2": {"silver_copper": 200},
    "3": {"gold": 300},
    "4": {"silver_copper": 400},
    "5": {"platinum": 500},
    "6": {"silver_copper": 300, "gold": 300},
    "7": {"mixed": 700},
    "8": {"silver_copper": 800},
    "9": {"gold": 900},
    "10": {"silver_copper": 500, "platinum": 500},
}


def chest(almanac, words):
    return almanac.sheet(f"chests {words}")["chests"][0]


def test_every_card_as_a_chest(almanac):
    chests = almanac.sheet(f"chests --cards '{' '.join(CARDS)}'")["chests"]
    for card, found in zip(CARDS, chests, strict=True):
        assert found["card"] == card
        assert found["locked"] == card.endswith(("S", "C"))
        assert bool(found["trap"]) == card.endswith(("S", "D"))
        assert found["coins"] == NOTHING | ON_LEVEL_ONE.get(card[:-1], {})
        assert found["equipment"] == {"J": "gear", "Q": "armor", "K": "weapons"}.get(card[:-1])


def test_three_of_spades_on_level_four_is_trapped_gold(almanac):
    found = chest(almanac, "--cards 3S --level 4")
    assert (found["locked"], found["trap"]["dice"]) == (True, "4d6")
    assert 4 <= found["trap"]["damage"] <= 24
    assert found["coins"] == NOTHING | {"gold": 1200}


def test_ten_of_hearts_on_level_ten_is_open_safe_and_split(almanac):
    found = chest(almanac, "--cards 10H --level 10")
    assert (found["locked"], found["trap"]) == (False, None)
    assert found["coins"] == NOTHING | {"silver_copper": 5000, "platinum": 5000}
    assert "45,000 sp, 50,000 cp" in found["text"]
    each = chest(almanac, "--cards 10H --level 10 --metals each")
    assert each["coins"] == NOTHING | {"silver_copper": 10_000, "platinum": 10_000}


def test_linear_trap_damage(almanac):
    chests = almanac.sheet(f"chests --cards '{'3S ' * 40}' --level 5 --dice linear")["chests"]
    assert {found["trap"]["damage"] for found in chests} == {5, 10, 15, 20, 25, 30}


def test_rerolls_are_independent_of_one_another(almanac):
    plain, five, both = (
        almanac.sheet(f"chests {more}")["chests"]
        for more in ("", "--reroll 5", "--reroll 2 --reroll 5")
    )
    assert [n for n in range(12) if plain[n] != five[n]] == [4]
    assert [n for n in range(12) if five[n] != both[n]] == [1]


def test_a_note_or_reroll_past_the_end_is_warned_of(almanac):
    warnings = almanac.ok("chests --json --reroll 13 --note '14: x'").err
    assert "no entry 13" in warnings
    assert "no entry 14" in warnings


def test_cut_out_cards_are_poker_size(almanac):
    pdf = almanac.pdf("chests --show cards --count 6 --seed a")
    signs = list(pdf.pages[0].glyphs())
    corners = [box for sign, box, size, _ in signs if sign == "C" and 13 < size < 18]
    assert round(corners[1][0] - corners[0][0]) == 2.5 * 72
    assert round(corners[0][1] - corners[3][1]) == 3.5 * 72


@pytest.mark.parametrize(("paper", "count"), [("letter", 8), ("a4", 9)])
def test_cards_fill_their_page(almanac, paper, count):
    pdf = almanac.pdf(f"chests --show cards --count {count} --paper {paper} --seed a")
    assert len(pdf) == 1
    assert f"Chest {count}" in pdf
    assert pdf.pages[0].strays() == ""


def test_every_container_but_the_bear_is_drawn(almanac):
    page = almanac.html(f"chests --cards '{'3S ' * 30}' --seed a")
    drawn = re.findall(r"Drawing: ([a-z ]+)", page)
    assert "Stuffed bear" in page
    assert (len(drawn), drawn.count("coins")) == (30, 1)


def test_no_card_outgrows_its_cuts_whatever_is_on_it(almanac):
    pdf = almanac.pdf(
        f"chests --show cards --cards '{'10S KS 6D ' * 6}' --level 9 --paper a4 --seed a"
    )
    assert len(pdf) == 2
    for page in pdf.pages:
        feet = {
            round(box[1]) for sign, box, size, _ in page.glyphs() if sign == "C" and 13 < size < 18
        }
        assert [b - a for a, b in pairwise(sorted(feet))] == [3.5 * 72] * 2
