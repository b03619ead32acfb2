import re
from pathlib import Path

import pytest

from generator.world.zone import Zone


def dates(almanac, words):
    return [
        (e["day"], e["zone"], e["gap"]) for e in almanac.sheet(f"encounters {words}")["encounters"]
    ]


def test_the_worked_route(almanac):
    found = dates(almanac, "--route wild:4,town:3,wild:3,town:8 --rolls 4,6,4,4,4,2,6")
    assert found == [(4, "wild", 4), (15, "town", 4), (17, "town", 2)]


def test_one_region_to_the_next_keeps_the_wild_clock(almanac):
    assert dates(almanac, "--route swamp:2,hills:3 --rolls 4,6") == [(4, "wild", 4)]


@pytest.mark.parametrize("method", ["delay", "daily"])
def test_with_no_route_the_clocks_run_side_by_side_and_gaps_add_up(almanac, method):
    found = dates(almanac, f"--zones wild,town,road --weeks 12 --method {method}")
    assert [day for day, _, _ in found] == sorted(day for day, _, _ in found)
    for zone in ("wild", "town", "road"):
        days, gaps = zip(*((day, gap) for day, name, gap in found if name == zone), strict=True)
        assert list(days) == [sum(gaps[: n + 1]) for n in range(len(gaps))]


def test_a_reroll_changes_what_is_met_and_never_the_dates(almanac):
    plain, rerolled = (
        almanac.sheet(f"encounters --route town:20 --rolls 3 {more}")["encounters"]
        for more in ("", "--reroll-day 3")
    )
    assert (plain[0]["day"], plain[1:]) == (rerolled[0]["day"], rerolled[1:])
    assert plain[0]["name"] != rerolled[0]["name"]


@pytest.mark.parametrize("journey", ["--region forest", "--route swamp:9,town:9,road:4,hills:6"])
@pytest.mark.parametrize("method", ["delay", "daily"])
def test_travel_and_encounters_agree(almanac, journey, method):
    settings = f"{journey} --method {method} --reroll-day 3,4,12"
    days = almanac.sheet(f"travel --monsters dates --days 28 {settings}")["days"]
    listed = almanac.sheet(f"encounters {settings}")["encounters"]
    met = {e["day"]: e for e in listed if e["zone"] == "wild" or "route" in journey}
    assert len(met) > 1
    assert [day["day"] for day in days if day["monster"]] == list(met)
    for number, encounter in met.items():
        assert days[number - 1]["text"].endswith(encounter["text"].partition(". ")[2])


def test_the_second_week(almanac):
    """Four days into the swamp, the Slugprince killed, five days in town, and out again."""
    later = "--route swamp:4,town:5,swamp:7 --from-day 10"

    def met(words):
        days = almanac.sheet(f"travel --monsters dates {words}")["days"]
        return {day["day"]: day["monster"]["name"] for day in days if day["monster"]}

    seeds = (f"--seed heron-{n}" for n in range(500))
    seed = next(
        s
        for s in seeds
        if "Exiled Slugprince" in (m := met(f"{later} {s}")).values() and len(m) > 1
    )
    for words in ("travel --route swamp:4", "chests"):
        almanac.ok(f"{words} {seed}")
    last_week = {path: path.read_bytes() for path in Path("build").iterdir()}

    now = f"{later} --slain slugprince {seed}"
    assert [day["day"] for day in almanac.sheet(f"travel {now}")["days"]] == list(range(10, 17))
    listed = {e["day"]: e["name"] for e in almanac.sheet(f"encounters {now}")["encounters"]}
    assert listed == met(now)
    assert listed == {d: name for d, name in met(f"{later} {seed}").items() if "prince" not in name}
    both = almanac.sheet(f"chests --count 24 {seed}")["chests"]
    assert almanac.sheet(f"chests --first 13 {seed}")["chests"] == both[12:]
    assert len({chest["text"].split(". ")[0] for chest in both}) == 24

    assert "--from-day 17" in almanac.ok(f"travel {now}").out
    assert "--first 25" in almanac.ok(f"chests --first 13 {seed}").out
    assert len(list(Path("build").iterdir())) == 8
    assert {path: path.read_bytes() for path in last_week} == last_week


def test_the_page_prints_the_true_rate_and_foraging(almanac):
    page = almanac.html("encounters --forage herbs --route forest:20,town:8")
    assert "one every 3.5 days, 1.71 times the rate of a daily 1 in 6" in page
    assert (len(re.findall(r"herbs \d+", page)), page.count("no forage")) == (20, 8)
    dry = almanac.html("encounters --forage herbs --region desert --start '1 Highsun'")
    assert dry.count("no forage") == 28
    plain = almanac.html("encounters --forage plain --weeks 100")
    assert plain.count("food found") == pytest.approx(700 / 6, abs=35)


def test_the_town_has_its_eight_troubles(bundled):
    names = " ".join(creature.name for creature in bundled.get(Zone, "town").encounters)
    troubles = "lender|ex-husband|resentful lover|tax collector|pickpocket|mugger|soldier|brawl"
    assert len(set(re.findall(troubles, names))) == 8


def test_four_weeks_fit_one_page_or_two_when_busy(almanac):
    assert len(almanac.pdf(f"encounters --seed a --rolls {'4,' * 16}")) == 1
    assert len(almanac.pdf(f"encounters --seed a --rolls {'2,' * 30}")) == 2
