import re
from collections import Counter

import pytest

from tests.deck import CARDS, RANKS

GROUPS = {
    "H": ("leech", [3, 5, 8, 10, 13, 15, 18, 20, 23, 25]),
    "D": ("hairy spider", range(1, 11)),
    "S": ("slugman", [2, 3, 5, 6, 8, 9, 11, 12, 14, 15]),
    "C": ("yellow musk zombie", range(1, 11)),
}
FACES = {
    "H": ["giant leech", "rot grub infested corpse", "will-o-wisp"],
    "D": ["giant spider", "big anaconda", "hydra"],
    "S": ["giant slug", "slugwitch", "Exiled Slugprince"],
    "C": ["inactive floater corpse", "yellow musk creeper", "Jeweler Zombie"],
}


@pytest.fixture
def every_card(almanac):
    """Fifty-four days, on which each card takes each role once."""
    hands = [[CARDS[(n + role) % 54] for role in range(3)] for n in range(54)]
    days = almanac.sheet(f"travel --cards '{' '.join(' '.join(hand) for hand in hands)}'")["days"]
    assert [day["cards"] for day in days] == hands
    return lambda role: {day["cards"][role]: day for day in days}


def test_every_card_as_weather(every_card):
    bands = {card: day["weather"]["band"] for card, day in every_card(0).items()}
    by_rank = dict(zip(RANKS, ["weak"] * 3 + ["normal"] * 7 + ["heavy"] * 3, strict=True))
    assert bands == {card: by_rank.get(card[:-1], "special") for card in CARDS}
    assert Counter(bands.values()) == {"weak": 12, "normal": 28, "heavy": 12, "special": 2}


def test_every_card_as_a_site(every_card):
    holds = {"C": "monsters", "S": "bandits", "H": "food animals", "D": "valuable animals"}
    for card, day in every_card(1).items():
        if card[:-1] in ("3", "6", "9"):
            assert day["site"] == {"kind": "ruin", "holds": holds[card[-1]]}
            assert re.search(r"Ruin\. .+: .+ AC -?\d+ \[\d+\]", day["text"])
        else:
            kind = "settlement" if card[:-1] in ("4", "8") else "none"
            assert day["site"] == {"kind": kind, "holds": None}
    kinds = Counter(day["site"]["kind"] for day in every_card(1).values())
    assert kinds == {"ruin": 12, "settlement": 8, "none": 34}


def test_every_card_as_a_monster(every_card):
    met = {card: day["monster"] for card, day in every_card(2).items()}
    for suit, (name, counts) in GROUPS.items():
        for rank, count in zip(RANKS[:10], counts, strict=True):
            assert met[rank + suit] == {"name": name, "count": count, "unique": False}
        assert [met[rank + suit]["name"] for rank in "JQK"] == FACES[suit]
    assert [card for card in CARDS if met[card]["unique"]] == ["KS", "KC"]
    assert (met["JOKER1"]["name"], met["JOKER2"]["name"]) == ("peat-cutting villager", "adventurer")


def hit_points(day):
    return [int(n) for n in day["text"].rpartition("hp ")[2].rstrip(".").split()]


def test_nine_of_spades_is_fourteen_slugmen_ready_to_run(almanac):
    (day,) = almanac.sheet("travel --cards '5h 7c 9♠'")["days"]
    assert re.search(r"14 slugmen .+ · \w+ · \d+ yd · .*surprise.+AC 7 \[12\]", day["text"])
    assert len(hit_points(day)) == 14
    assert set(hit_points(day)) <= set(range(1, 9))


def test_linear_hit_points_are_one_die_times_the_hit_dice(almanac):
    curved, linear = (
        hit_points(almanac.sheet(f"travel --cards '5H 7C 10C' --dice {shape}")["days"][0])
        for shape in ("curved", "linear")
    )
    assert any(points % 2 for points in curved)
    assert not any(points % 2 for points in linear)


def test_red_weather_is_peaceful_and_black_harsh_in_the_season_of_the_date(almanac, write):
    write("content/regions/isle.yaml", "extends: swamp\nclimate: odd\n")
    write(
        "content/climates/odd.yaml",
        """
        seasons:
          spring: {normal: {peaceful: [Spring fog], harsh: [Spring rain]}}
          summer: {normal: {peaceful: [Summer haze]}}
        """,
    )
    cards = "--cards '5H 7C 2D 5S 7C 2D 5D 7C 2D' --start '27 Blossom'"
    days = almanac.sheet(f"travel --region isle {cards}")["days"]
    assert [day["text"].split(". ")[1] for day in days] == [
        "Spring fog",
        "Spring rain",
        "Summer haze",
    ]


def test_a_climate_overrides_a_rank(almanac, write):
    write("content/regions/delta.yaml", "extends: swamp\nclimate: monsoon\n")
    for region, rank, words in (("desert", "K", "flash flood"), ("delta", "A", "breaks")):
        cards = " ".join(f"{rank}{suit} 7C 2D" for suit in "HDSC")
        days = almanac.sheet(f"travel --region {region} --start '1 Highsun' --cards '{cards}'")[
            "days"
        ]
        assert [words in day["text"].lower() for day in days] == [True] * 4


def test_a_day_is_the_same_whatever_is_printed_around_it(almanac):
    long = almanac.sheet("travel --days 40")["days"]
    assert almanac.sheet("travel --from-day 29 --days 3")["days"] == long[28:31]
    assert all(len(set(day["cards"])) == 3 for day in long)
    assert almanac.sheet("travel --days 40 --seed other")["days"] != long


def test_a_reroll_or_a_note_changes_only_its_day(almanac):
    plain, once, twice, noted = (
        almanac.sheet(f"travel {more}")["days"]
        for more in ("", "--reroll-day 5", "--reroll-day 5 --reroll-day 5", "--note '5: Map!'")
    )
    for other in (once, twice, noted):
        assert [day["day"] for day, was in zip(other, plain, strict=True) if day != was] == [5]
    assert plain[4]["cards"] != once[4]["cards"] != twice[4]["cards"]
    assert noted[4]["text"] == plain[4]["text"] + " Map!"


def test_editing_flavor_changes_no_card_or_die(almanac, write):
    before = almanac.sheet("travel")["days"]
    write("content/regions/swamp.yaml", "add:\n  ruins: ['Shed: ((2d6)) spades']\n")
    after = almanac.sheet("travel")["days"]
    assert [(d["cards"], d["text"][-30:]) for d in after] == [
        (d["cards"], d["text"][-30:]) for d in before
    ]


def test_a_slain_unique_is_no_encounter(almanac):
    days = almanac.sheet("travel --cards '2H 5C KS 2H 5C KC' --slain SLUGPRINCE")["days"]
    assert [day["monster"] and day["monster"]["name"] for day in days] == [None, "Jeweler Zombie"]
    almanac.sheet("travel --region hills --slain 'Exiled Slugprince'")
    assert not almanac.sheet("travel --cards '2H 5C KS' --slain prince")["days"][0]["monster"]
    assert "not unique" in almanac.refuses("travel --slain hydra")
    assert "Exiled Slugprince" in almanac.refuses("travel --slain slugprinse")


def test_a_route_sets_the_length_and_a_zone_has_no_site_or_monster_card(almanac):
    days = almanac.sheet("travel --route swamp:2,town:9,hills:1 --from-day 2")["days"]
    assert [day["day"] for day in days] == list(range(2, 13))
    assert [bool(day["monster"]) for day in days] == [True, *[False] * 9, True]
    assert {day["site"]["kind"] for day in days[1:10]} == {"none"}
    run_on = almanac.sheet("travel --route town:1,hills:1 --days 5")["days"]
    assert run_on == almanac.sheet("travel --route town:1,hills:4")["days"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--cards '5H 6C'", "--cards: Each day takes three cards"),
        ("--cards '5H 5H 6C'", "same card twice"),
        ("--cards '5H 6C 11S'", '--cards: "11S" is not a card'),
        ("--region swmp", '--region: There is no region called "swmp". Did you mean "swamp"?'),
        ("--route swamp", "swamp:4,town:5"),
        ("--route swamp:4,twon:2", '"town"'),
        ("--days 0", "at least 1"),
        ("--days many", "whole number"),
        ("--paper a3", "a4"),
        ("--note hello", "5: the bridge is out"),
    ],
)
def test_a_bad_option_gets_its_place_and_a_cure(almanac, words, cause):
    assert cause in almanac.refuses(f"travel {words}")


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_the_lookup_is_one_page_of_the_same_rules(almanac, paper):
    pdf = almanac.pdf(f"travel --show lookup --paper {paper}")
    assert len(pdf) == 1
    assert " ".join(map(str, GROUPS["H"][1])) in pdf.text
    assert all(name in pdf for names in FACES.values() for name in names)


def test_a_fortnight_too_long_for_a_page_breaks_between_weeks(almanac):
    pdf = almanac.pdf(f"travel --cards '{'5H 9S 10C ' * 14}'")
    assert (pdf.page_of("Sun 7 Thaw"), pdf.page_of("Moon 8 Thaw"), len(pdf)) == (1, 2, 2)


def test_a_week_too_long_for_a_small_page_shares_the_next_with_the_days_after_it(almanac):
    pdf = almanac.pdf("travel --paper half-letter --seed k3")
    assert len(pdf) == 2
    assert "Sun 7 Thaw" in pdf.pages[1].text
