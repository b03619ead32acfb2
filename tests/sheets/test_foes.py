"""Figures that stand in brackets in running text."""

import pytest

from generator.sheets.common.foes import with_foes_apart, with_small_figures
from generator.sheets.common.wording import paragraph, said, text_of

FIGURES = "(AC 7 [12], HD 2, hp 9, club d6; 20 XP)"


@pytest.mark.parametrize(
    ("words", "name", "points"),
    [
        ("Tappet", "Tappet", "hp 9."),
        ("At noon Jinny Cogbill", "Jinny Cogbill", "hp 9."),
        ("It wakes the Queen of Eels", "The Queen of Eels", "hp 9."),
        ("It is Mabon’s shadow", "Mabon’s shadow", "hp 9."),
        ("The abbess", "The abbess", "hp 9."),
        ("He has six rat halberdiers", "Six rat halberdiers", "hp 9. each"),
        ("Run, and her two sheep", "Her two sheep", "hp 9. each"),
        ("The miners", "The miners", "hp 9. each"),
    ],
)
def test_a_foes_figures_follow_the_words_under_its_name(words, name, points):
    told, block = with_foes_apart(f"{words} {FIGURES}, asleep.")
    assert text_of([told]) == f"{words}, asleep."
    assert text_of([block]) == f"{name}. AC 7 [12], HD 2, club d6. 20\xa0XP. {points}"


@pytest.mark.parametrize("words", ["He", "The devils turn it", "The logs are lizards"])
def test_figures_with_no_sure_name_stay_where_they_are(words):
    assert text_of(with_foes_apart(text := f"{words} {FIGURES}. Run.")) == text


def test_a_thing_with_no_hit_dice_gets_no_block():
    assert text_of(with_foes_apart(text := "The drum (AC 7 [12]) splits.")) == text


def test_small_figures_leave_the_words_as_they_were():
    text = f"Tappet {FIGURES} has two imps {FIGURES}."
    (line,) = cell = with_small_figures(paragraph(said(text)))
    assert text_of(cell) == text
    assert [it.style for it in line.parts] == ["plain", "figures"] * 2
