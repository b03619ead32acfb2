import html
import re
from fractions import Fraction

import pytest
from PIL import Image


def test_stocking_is_a_second_pass_that_changes_no_room(almanac):
    stocked, empty = (almanac.sheet(f"rooms --count 60 {s}")["rooms"] for s in ("", "--no-stock"))
    assert len({room["name"] for room in empty}) == 60
    assert all(a["text"].startswith(b["text"]) for a, b in zip(stocked, empty, strict=True))
    assert 10 < sum(a != b for a, b in zip(stocked, empty, strict=True)) < 45


def test_a_map_key_follows_the_gms_features_and_shows_the_map(almanac, write):
    Image.new("RGB", (40, 30)).save("park.png")
    write(
        "content/rules/map-key.yaml", "extends: map-key\nfeatures: {campground: {entries: [Camp]}}"
    )
    write("park.txt", "Bear Lake Campground\nGift shop\nUpper campground\n")
    words = "map-key --map park.png --features park.txt"
    first, second, third = (spot["text"] for spot in almanac.sheet(words)["features"])
    assert first == "Bear Lake Campground. Camp."
    assert second.startswith("Gift shop. ")
    assert third != "Upper campground. Camp."
    assert "data:image/png" in almanac.html(words)
    assert len(almanac.sheet("map-key")["features"]) == 12


def test_goods_are_priced_by_class_and_syllable(almanac):
    rates = {"peasant": Fraction(1, 250), "lower": Fraction(1, 4), "middle": Fraction(1, 2)}
    goods = {good["name"]: good for good in almanac.sheet("market --count 66")["goods"]}
    assert len(goods) >= 60
    assert "1¼ ducats" in goods["Human fat candle"]["text"]
    for good in goods.values():
        assert Fraction(good["ducats"]) == rates.get(good["class"], 1) * good["syllables"]


def test_a_troupe_rolls_just_one_quantity(almanac):
    troupes = almanac.sheet("troupes --count 40")["troupes"]
    for troupe in troupes:
        counts = sorted(troupe["quantities"].values())
        assert counts[:4] == [1, 1, 1, 1] and counts[4] > 1
        assert troupe["text"].count("Proficient in") == troupe["quantities"]["characters"]
    assert len({max(t["quantities"], key=t["quantities"].get) for t in troupes}) == 5


@pytest.mark.parametrize(
    ("tier", "percent", "ruin"),
    [(0, Fraction(3, 2), Fraction(1, 200)), (1, 5, Fraction(1, 36)), (2, 13, Fraction(1, 12))],
)
def test_the_expected_return_agrees_with_working_back_from_december(almanac, tier, percent, ruin):
    value = Fraction(0)
    for _ in range(12):
        value = ruin * -2000 + (1 - ruin) * (percent * 20 - 5 + value)
    found = almanac.sheet("ledger --stake 2000")["tiers"][tier]
    assert Fraction(found["expected"]) == value
    assert [month["gain"] for month in found["months"]] == [
        -2000 if month["percent"] is None else month["percent"] * 20 - 5
        for month in found["months"]
    ]


def test_two_keys_in_a_recipe_share_no_room_and_the_first_is_as_it_would_be_alone(almanac, write):
    write("r.yaml", "sections: [{sheet: rooms, count: 25}, {sheet: rooms, id: two, count: 25}]")
    first, second = (it["rooms"] for it in almanac.json("build r.yaml --seed test")["sections"])
    assert len({room["name"] for room in first + second}) == 50
    assert first == almanac.sheet("rooms --count 25")["rooms"]


def test_a_surprised_creature_is_not_busy_with_the_party(almanac, write):
    doing = "[hailing the party, asleep]"
    write("content/zones/z.yaml", f"gap: 1\nencounters: [{{name: ogre, doing: {doing}}}]")
    texts = [it["text"] for it in almanac.sheet("encounters --zones z --weeks 9")["encounters"]]
    unaware = [it for it in texts if "party has surprise" in it or "both surprised" in it]
    assert len(unaware) > 10 and all("asleep" in it for it in unaware)
    assert any("hailing" in it for it in texts)


def test_a_creature_from_a_table_gets_xp_or_advice_on_stats(almanac, write):
    write("content/zones/z.yaml", "gap: 1\nencounters: beasts")
    write("content/tables/t.yaml", "tables: {beasts: [2 wolves]}")
    warnings = almanac.ok("encounters --zones z --json").err.splitlines()
    assert len(warnings) == 1 and "content/creatures/wolf.yaml" in warnings[0]
    write("content/creatures/wolf.yaml", "stats: AC 7, HD 2+2*")
    assert almanac.ok("encounters --zones z --json").err == ""
    assert f"{25 + 10}\xa0XP" in almanac.sheet("encounters --zones z")["encounters"][0]["text"]


def test_a_realm_ends_with_views_of_its_own_sites_for_the_gm_alone(almanac):
    names = {it["site"]["name"] for it in almanac.sheet("realm --seed a")["hexes"] if it["site"]}
    captions = re.findall(r'<p class="caption">(.*?)</p>', almanac.html("realm --seed a"))
    assert len({*map(html.unescape, captions)} & names) == 4
    assert 'class="caption"' not in almanac.html("realm --seed a --for players")
