import re
from fractions import Fraction
from itertools import product

from generator.rules.initiative import InitiativeRules
from generator.rules.item_loss import ItemLossRules, items_lost
from generator.rules.target20 import Target20Rules


def cells(page, label):
    row = page.partition(label)[2].partition("</tr>")[0]
    return re.findall(r"<td>([^<]*)</td>", row)


def test_a_level_eight_fighter_needs_eight_against_ac_four(bundled):
    rules = bundled.rules(Target20Rules)
    assert (rules.needs(8, 4), rules.chance(8)) == (8, Fraction(65, 100))


def test_each_characters_line_and_the_gms_list(almanac, write):
    write(
        "party.yaml",
        """
        characters:
          - {name: Fi, class: fighter, level: 8, armor: plate +1 and shield}
          - {name: Cl, class: priest, level: 8, ac: 4}
          - {name: Wi, class: wizard, level: 7}
        """,
    )
    players, gm = almanac.html("target20 --party party.yaml").split("<h1>The Party’s Armor")
    against_nine = [cells(players, line)[0] for line in ("+8</b> Fi", "+5</b> Cl", "+3</b> Wi")]
    assert against_nine == ["3", "6", "8"]
    assert re.findall(r"<b>AC (\d)</b> \[(\d+)\]", gm) == [("1", "18"), ("4", "15"), ("9", "10")]
    assert cells(gm, "AC <b>5</b> [14]")[:3] == ["14", "13", "12"]  # 20, less 5, less Hit Dice
    write("party.yaml", "characters: [{name: A, ac: 16}]")
    assert "descending" in almanac.refuses("target20 --party party.yaml")


def test_the_thiefs_chances_agree_with_brute_force(almanac):
    levels = almanac.sheet("thief")["levels"]
    assert levels[3] == {"level": 4, "chances": ["65/81", "11/27", "1/9"]}
    for level in range(1, 6):
        wins = [sum(die <= 2 for die in dice) for dice in product(range(1, 7), repeat=level)]
        chances = [Fraction(sum(n >= tasks for n in wins), len(wins)) for tasks in (1, 2, 3)]
        assert levels[level - 1]["chances"] == list(map(str, chances))


def test_a_thief_is_never_shown_a_rounded_hundred(almanac, write):
    write("content/rules/thief.yaml", "extends: thief\nlevels: 20\n")
    words = re.sub("<[^>]+>", " ", almanac.html("thief"))
    assert "&gt;99%" in words
    assert "100%" not in words


def test_item_loss(bundled):
    rules = bundled.rules(ItemLossRules)
    assert items_lost(rules.roll).ways == {0: 3, 1: 1, 2: 1, 3: 1}
    assert items_lost(rules.mild_roll).ways == {0: 4, 1: 1, 2: 1}


def test_speed_factors_carry_into_later_rounds(bundled):
    rules = bundled.rules(InitiativeRules)
    assert [rules.acts_on(*pair) for pair in ((6, 3), (6, 4), (3, 20))] == [(0, 9), (1, 0), (2, 3)]
    assert rules.chance_of(1) == (Fraction(21, 36), Fraction(5, 36))


def test_the_fireball_table(almanac):
    survivors = re.findall(r"<td>(\d+\.\d\d)</td>", almanac.html("odds"))
    assert survivors[0::2] == ["1.37", "12.85", "36.82", "61.64", "83.98"]
    assert survivors[1::2] == ["9.17", "26.67", "43.75", "57.29", "65.00"]


def test_the_odds_of_any_dice(almanac):
    five, hundred = almanac.sheet("odds 5d12 100d100")["rolls"]
    assert five == {"dice": "5d12", "min": 5, "max": 60, "mean": "65/2", "range95": [18, 47]}
    assert (hundred["mean"], sum(hundred["range95"])) == ("5050", 10_100)
