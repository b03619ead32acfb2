from collections import Counter
from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.chance.cards import DECK, parse_card
from generator.chance.dealer import Dealer
from generator.chance.streams import Stream


def test_a_draw_is_the_sha256_of_its_key_and_a_counter():
    stream = Stream("Heron-42", "journey").at(7)
    for draw in (1, 2, 3):
        digest = sha256(f'["heron-42", "journey", 7]{draw}'.encode()).hexdigest()
        assert stream.die(20) == int(digest, 16) % 20 + 1


def test_a_d6_is_fair():
    stream = Stream("fair")
    counts = Counter(stream.die(6) for _ in range(12_000))
    assert sum((counts[face] - 2000) ** 2 / 2000 for face in range(1, 7)) < 20.5  # p = 0.001


@given(st.text(), st.integers(0, 5))
def test_one_stream_is_not_moved_by_draws_from_another(seed, draws):
    busy = Stream(seed)
    for _ in range(draws):
        busy.die(6)
    assert busy.at("x").below(10**90) == Stream(seed).at("x").below(10**90)


@given(st.text(), st.integers(1, 12), st.integers(0, 12))
def test_no_line_is_dealt_again_until_the_list_is_used_up(seed, size, start):
    dealer = Dealer(Stream(seed))
    dealt = [dealer.entry(n, 0, lambda hand: hand.deal("list", range(size))) for n in range(1, 25)]
    assert sorted(dealt[start : start + size]) == list(range(size))


@given(st.text(), st.integers(1, 10))
def test_a_reroll_takes_an_unused_line_and_moves_no_other(seed, rerolled):
    def deal(rerolls):
        dealer = Dealer(Stream(seed))
        return [
            dealer.entry(n, rerolls * (n == rerolled), lambda hand: hand.deal("list", range(30)))
            for n in range(1, 11)
        ]

    plain, once, twice = deal(0), deal(1), deal(2)
    assert [n for n in range(10) if plain[n] != once[n]] == [rerolled - 1]
    assert len({*plain, *once, *twice}) == 12


@pytest.mark.parametrize("typed", ["9S", "9s", "S9", "9♠", "♠9", "9♠\ufe0f"])
def test_cards_as_people_type_them(typed):
    assert parse_card(typed) == ("9", "spades")


def test_the_deck_has_54_cards_that_read_back():
    assert len(set(DECK)) == 54
    assert [parse_card(str(card)) for card in DECK] == list(DECK)
