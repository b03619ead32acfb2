import math
import re
from collections import Counter

TWELVE = {
    "Headless": "beheading",
    "Hungry Head": "beheading",
    "Brokeneck": "hanging",
    "Whimpering Haunt": "starvation",
    "Dripping Soul": "drowning",
    "Charred Man": "burning",
    "Bloated One": "boiling",
    "Crow Caller": "carrion birds",
    "Vengeful Rattler": "stoning",
    "Heavy Heart": "crushing",
    "White Sleeper": "exsanguination",
    "Gibbering Wailer": "disembowelment",
}
NINE = (
    "electrocution, impalement, poisoning, drawing and quartering, flaying, breaking wheel, "
    "rack, sawing, burrowing insects"
)
TIMERS = {
    "Headless": (2, 12),
    "Hungry Head": (2, 12),
    "Dripping Soul": (2, 12),
    "Crow Caller": (1, 6),
    "White Sleeper": (1, 6),
}


def test_the_d12_is_the_original_twelve_ready_to_run(almanac):
    hauntings = almanac.sheet("undead --count 200")["hauntings"]
    assert {h["creature"]: h["execution"] for h in hauntings} == TWELVE
    for haunting in hauntings:
        parts = r" for .+Where: .+First sign: .+Provoked by: .+Be rid of it: .+AC .+hp \d+"
        assert re.search(parts, haunting["text"])
        timer = re.search(r"Timer: \D+(\d+) (days?)\b", haunting["text"])
        assert bool(timer) == (haunting["creature"] in TIMERS)
        if timer:
            low, high = TIMERS[haunting["creature"]]
            assert low <= int(timer[1]) <= high
            assert (timer[1] == "1") == (timer[2] == "day")


def test_executions_make_a_d20(almanac):
    hauntings = almanac.sheet("undead --count 400 --die d20")["hauntings"]
    assert {h["execution"] for h in hauntings} == {*TWELVE.values(), *NINE.split(", ")}
    table = almanac.sheet("undead --show table --die d20")["creatures"]
    assert [entry["number"] for entry in table] == [1, *range(1, 21)]
    assert almanac.html("undead --show bestiary --die d20").count("†") == 9 + 1


def test_a_crueler_ruler_leaves_more(almanac):
    rulers = ["merciful", "stern", "harsh", "Cruel", "monstrous"]
    counts = [len(almanac.sheet(f"undead --cruelty {ruler}")["hauntings"]) for ruler in rulers]
    assert counts == sorted(set(counts))
    assert '"cruel"' in almanac.refuses("undead --cruelty crule")


def test_those_of_one_kind_share_their_rules_and_keep_their_own_signs(almanac):
    hauntings = almanac.sheet("undead --count 14 --seed a")["hauntings"]
    page = almanac.html("undead --count 14 --seed a --paper a5")
    assert page.count("Be rid of it:") == len({it["creature"] for it in hauntings}) < 14
    assert page.count("First sign:") == page.count("Provoked by:") == 14
    assert page.count('class="hp"') == 14


def test_no_more_than_six_are_under_one_rule(almanac):
    kinds = Counter(
        it["creature"] for it in almanac.sheet("undead --count 90 --seed a")["hauntings"]
    )
    told = almanac.html("undead --count 90 --seed a").count("Be rid of it:")
    assert told == sum(math.ceil(count / 6) for count in kinds.values()) > len(kinds)
