import re
from collections import Counter

import pytest


@pytest.fixture
def meet(almanac, write):
    """The text of so many meetings with one creature, in a place where things are 300 yards off."""

    def meet(creature="", rules="", times=30):
        write("content/zones/heath.yaml", f"distance: 300\nencounters: [{{name: elk, {creature}}}]")
        write("content/rules/meetings.yaml", f"extends: meetings\n{rules}")
        words = f"encounters --route heath:{times + 1} --rolls {'1,' * (times + 1)}"
        return [met["text"].lower() for met in almanac.sheet(words)["encounters"][:times]]

    return meet


def yards(texts):
    return {int(re.search(r"(\d+) yd", text)[1]) for text in texts}


def test_each_side_is_surprised_on_two_in_six(meet):
    said = "no surprise|party surprised|party has surprise|both surprised"
    counts = Counter(re.search(said, text)[0] for text in meet(times=360))
    ninths = {"no surprise": 4, "party surprised": 2, "party has surprise": 2, "both surprised": 1}
    assert counts == pytest.approx({it: 40 * n for it, n in ninths.items()}, abs=22)


def test_surprise_on_either_side_brings_a_meeting_within_forty_yards(meet):
    texts = meet(times=60)
    assert yards(text for text in texts if "no surprise" in text) == {300}
    assert yards(text for text in texts if "no surprise" not in text) == {10, 20, 30, 40}


def test_surprise_never_moves_a_creature_farther_off(meet):
    assert yards(meet("distance: 25", "surprise: 6 in 6")) == {10, 20, 25}


def test_a_thing_has_no_surprise_and_no_mood(meet, write):
    write("content/tables/moods.yaml", "tables: {reaction-person: {rows: [sulky]}}")
    assert all("sulky" in text for text in meet(times=3))
    texts = meet("mind: none", "surprise: 6 in 6", times=3)
    assert yards(texts) == {300}
    assert not re.search("sulky|surprise", " ".join(texts))


@pytest.mark.parametrize(
    ("when", "times"),
    [("day", "morning noon afternoon"), ("night", "dusk evening midnight")],
)
def test_a_creature_keeps_its_hours(meet, when, times):
    hours = r"\b(dawn|morning|noon|afternoon|dusk|evening|midnight)\b"
    assert set(re.findall(hours, " ".join(meet(f"when: {when}")))) == set(times.split())


def test_at_least_one_is_met_with_at_least_one_hit_point(meet):
    for text in meet("number: d2-2, stats: HD 1d2-2", times=6):
        assert re.search(r"\b1 elk\b.*\bhp 1\b(?! \d)", text)


def test_a_creature_with_no_number_is_named_and_not_counted(meet):
    assert not re.search(r"\d elk", meet(times=1)[0])
    assert "3 elks" in meet("number: 3", times=1)[0]


def test_encounters_are_keyed_from_one_in_each_zone(almanac):
    page = almanac.html("encounters --route wild:4,town:4 --rolls 2,2,6,2,6")
    assert re.findall(r'id="encounters:([A-Z]\d+)"', page) == ["W1", "W2", "T1"]


def test_nothing_is_met_nearer_than_no_yards(meet):
    assert " 0 yd" in meet("distance: d2-5", times=1)[0]


@pytest.mark.parametrize("line", ["watching the party", "demanding a toll", "offering tea"])
def test_a_surprised_creature_is_not_busy_with_the_party(meet, line):
    texts = meet(f"doing: [{line}, grazing]")
    surprised = [it for it in texts if "party has surprise" in it or "both surprised" in it]
    assert surprised and all("grazing" in it for it in surprised)
    assert any(line in it for it in texts)
