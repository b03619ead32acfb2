"""Travel in a realm: the day has the dice, and the hex has the site."""

import pytest

from tests.frozen.by_hand import Draws

REALM = """
    seed: land
    size: 9x2
    rivers: [0102-0202]
    roads: [0301-0401-0501-0601-0701]
    hexes:
    """
GROUND = ["swamp"] * 2 + ["plains"] * 5 + ["water", "desert"]


@pytest.fixture
def travel(almanac, write):
    sites = {
        "0201": "site: ruin, holds: bandits, name: Pit",
        "0701": "site: settlement, kind: town",
    }
    hexes = [
        f"  {at}: {{region: {ground}, {sites.get(at, 'site: none')}}}"
        for column, ground in enumerate(GROUND, 1)
        for at in (f"0{column}01", f"0{column}02")
    ]
    write("r.yaml", REALM.replace("\n    ", "\n") + "\n".join(hexes))
    write("content/climates/still.yaml", "all-year: {special: [Still]}")
    write("content/regions/swamp.yaml", "extends: swamp\nclimate: still")
    return lambda route, more="": almanac.sheet(
        f"travel --realm r.yaml --seed heron-42 --route '{route}' {more}"
    )["days"]


def test_a_site_is_its_hexs_on_every_visit_and_a_camp_reads_as_one(travel):
    days = travel("0101, 0201:2, 0101, 201", "--monsters dates")
    assert [day["hex"] for day in days] == ["0101", "0201", "0201", "0101", "0201"]
    assert [day["site"]["kind"] for day in days] == ["none", "ruin", "ruin", "none", "ruin"]
    assert days[1]["site"] == days[4]["site"] == {"kind": "ruin", "holds": "bandits", "name": "Pit"}
    assert "6 miles" in days[1]["text"] and "A day in camp" in days[2]["text"]
    assert not any("No encounter" in days[n]["text"] for n in (1, 2, 4))


def test_the_cards_weather_and_dates_are_those_of_the_same_ground_without_a_realm(travel, almanac):
    def view(days):
        return [(day["cards"], day["text"].split(". ")[1], day["monster"]) for day in days]

    for more in ("", "--monsters dates"):
        by_region = almanac.sheet(f"travel --route swamp:9,plains:5 --seed heron-42 {more}")["days"]
        assert view(travel("0101:4, 0201:5, 0301:5", more)) == view(by_region)


def test_the_lost_die_is_read_on_the_ground_and_never_on_a_road_or_river(travel):
    dice = [Draws("journey", "lost", day).roll(6) for day in range(2, 41)]
    assert [day["lost"] for day in travel("0101, 0201, " * 20)[1:]] == [it <= 3 for it in dice]
    for route in ("0301, 0501, " * 20, "0102, 0202, " * 20, "0101:40"):
        assert not any(day["lost"] for day in travel(route))


def test_weather_that_names_a_chance_overrules_the_ground(travel, write):
    kinds = "{peaceful: ['Fog: lost on 5 in 6'], harsh: ['Fog: lost on 5 in 6']}"
    bands = f"weak: {kinds}, normal: {kinds}, heavy: {kinds}, special: ['Fog: lost on 5 in 6']"
    write("content/climates/still.yaml", f"all-year: {{{bands}}}")
    dice = [Draws("journey", "lost", day).roll(6) for day in range(2, 41)]
    assert [day["lost"] for day in travel("0101, 0201, " * 20)[1:]] == [it <= 5 for it in dice]


@pytest.mark.parametrize(
    ("route", "movement", "warning"),
    [
        ("0301, 0701", 120, ""),  # 24 miles by road, which allows 36
        ("0301, 0701", 80, ""),  # 80 ÷ 5 × 1½ is just 24
        ("0301, 0701", 75, "would take 2 days"),
        ("0301, 0101", 120, ""),  # 12 miles of swamp is just a day
        ("0401, 0101", 120, "would take 2 days"),
        ("0701, 0901", 120, "crosses water"),
    ],
)
def test_a_walk_too_long_or_wet_is_warned_of_and_made(
    travel, almanac, write, route, movement, warning
):
    write("p.yaml", f"characters: [{{name: A, movement: 150}}, {{name: B, movement: {movement}}}]")
    err = almanac.ok(f"travel --realm r.yaml --party p.yaml --route '{route}' --json").err
    assert warning in err and bool(err) == bool(warning)
    assert travel(route)[1]["hex"] == route[-4:]


def test_a_town_runs_on_its_own_clock_and_other_ground_gets_a_line(travel, almanac):
    dates = almanac.sheet("encounters --realm r.yaml --route 0701:28")["encounters"]
    assert {it["zone"] for it in dates} == {"town"}
    assert "In plains:" in almanac.html("travel --realm r.yaml --route 0201 --seed test")
    assert "--realm" in almanac.refuses("travel --route 0101")
    assert "off the map" in almanac.refuses("travel --realm r.yaml --route 1001")


def test_the_sandboxs_sections_are_all_in_one_realm(almanac, write):
    write("r.yaml", "sections: [{sheet: realm, size: 5x4, regions: desert}, settlement, travel]")
    for recipe in ("sandbox", "r.yaml"):
        outcome = almanac.ok(f"build {recipe} --seed a --json")
        it = {each["sheet"]: each for each in almanac.json(f"build {recipe} --seed a")["sections"]}
        sites = {spot["hex"]: spot["site"] or {} for spot in it["realm"]["hexes"]}
        assert sites[it["settlement"]["hex"]]["name"] == it["settlement"]["name"]
        assert it["travel"]["days"][0]["hex"] == it["settlement"]["hex"]
        assert all(
            day["site"]["name"] == sites[day["hex"]].get("name") for day in it["travel"]["days"]
        )
        assert outcome.err == ""


def test_a_fortnight_too_long_for_a_page_takes_a_week_to_each(almanac):
    first, second = almanac.pdf("travel --realm new --days 14 --seed a").pages
    assert ("Sun 7 Thaw" in first.text, "Moon 8 Thaw" in first.text) == (True, False)
    assert "Moon 8 Thaw" in second.text
