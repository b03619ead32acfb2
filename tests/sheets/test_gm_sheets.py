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
