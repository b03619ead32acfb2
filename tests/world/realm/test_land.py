"""What is claimed of every realm, held over many seeds."""

import cmath
import math
import re
from collections import Counter
from itertools import pairwise

import networkx as nx
import pytest

from generator import roll
from generator.recipes.loading import sheet_recipe
from generator.world.region import Region
from tests.hexes import beside, center, steps, touch

HEIGHT = {"mountains": 4, "hills": 3, "swamp": 1, "coast": 1, "water": 0}
WINDS = ["east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"]


def realm_of(campaign, seed, **flags):
    rolled = roll(sheet_recipe("realm", campaign, {"seed": str(seed), **flags}))
    it = rolled.as_json()["sections"][0]
    it["ground"] = {spot["hex"]: spot["region"] for spot in it["hexes"]}
    it["sites"] = {spot["hex"]: spot | spot["site"] for spot in it["hexes"] if spot["site"]}
    return it | {"file": rolled.results[0][1].saves}


@pytest.fixture(scope="module")
def realms(bundled):
    return [realm_of(bundled, seed) for seed in range(40)]


def around(realm, number):
    return [realm["ground"][it] for it in beside(number) if it in realm["ground"]]


def of_kind(realm, kind):
    return [number for number, site in realm["sites"].items() if site["kind"] == kind]


def check_land(realm):
    ground = realm["ground"]
    land = [number for number, region in ground.items() if region != "water"]
    assert sum(ground[it] in around(realm, it) for it in land) >= 0.85 * len(land)
    for number, region in ground.items():
        near = around(realm, number)
        assert region != "coast" or "water" in near
        assert region != "desert" or "tundra" not in near
        assert region != "mountains" or "mountains" in near
        assert region != "swamp" or "mountains" not in near
    swamps = nx.Graph(
        (a, b) for a in ground for b in [a, *beside(a)] if {ground[a], ground.get(b)} == {"swamp"}
    )
    for swamp in nx.connected_components(swamps):
        assert any("water" in around(realm, it) for it in swamp)


def check_rivers(realm):
    ground, downstream = realm["ground"], {}
    for river in realm["rivers"]:
        heights = [HEIGHT.get(ground[it], 2) for it in river if it in ground]
        assert heights[0] >= 3
        assert heights == sorted(heights, reverse=True)
        assert all(ground.get(it, "water") != "water" for it in river[:-1])
        for here, there in pairwise(river):
            assert touch(here, there)
            assert downstream.setdefault(here, there) == there
    for number in downstream:
        for _ in ground:
            number = downstream.get(number, number)
        assert ground.get(number, "water") == "water"


def check_roads(realm):
    dry = [number for number, region in realm["ground"].items() if region != "water"]
    land = nx.Graph((a, b) for a in dry for b in [a, *beside(a)] if b in dry)
    towns = of_kind(realm, "settlement")
    roads = nx.Graph([(it, it) for it in towns])
    for road in realm["roads"]:
        assert all(land.has_edge(*step) for step in pairwise(road))
        nx.add_path(roads, road)
    assert all(nx.has_path(roads, a, b) == nx.has_path(land, a, b) for a in towns for b in towns)


def test_the_land_rivers_and_roads_make_sense(realms):
    for realm in realms:
        assert len(realm["hexes"]) == 12 * 9
        for check in (check_land, check_rivers, check_roads):
            check(realm)
    assert sum(bool(realm["rivers"]) for realm in realms) >= 38
    assert len({region for realm in realms for region in realm["ground"].values()}) == 8 + 1


def test_ranges_have_hills_at_their_feet_and_roads_take_easy_ground(realms):
    feet, under_roads, everywhere = Counter(), Counter(), Counter()
    for realm in realms:
        ground = realm["ground"]
        everywhere.update(it for it in ground.values() if it != "water")
        under_roads.update(ground[it] for road in realm["roads"] for it in road[1:-1])
        feet.update(r for n, r in ground.items() if "mountains" in around(realm, n))
    del feet["mountains"], feet["water"]
    assert feet["hills"] > 0.55 * feet.total()
    for hard in ("mountains", "swamp"):
        assert under_roads[hard] / under_roads.total() < everywhere[hard] / everywhere.total()


def test_half_the_land_draws_a_site_card(realms):
    """Of 54 cards, 12 are ruins, 8 settlements and 12 faces; each suit holds its own."""
    land = sum(region != "water" for realm in realms for region in realm["ground"].values())
    for kind, cards in (("ruin", 12), ("settlement", 8), ("landmark", 12)):
        found, expected = sum(len(of_kind(realm, kind)) for realm in realms), land * cards / 108
        assert abs(found - expected) < 3.5 * math.sqrt(expected)
    assert all(of_kind(realm, "ruin") and of_kind(realm, "settlement") for realm in realms)
    assert len({site.get("holds") for realm in realms for site in realm["sites"].values()}) == 4 + 1


def test_nothing_comes_twice(realms):
    keys = "name|look|story|prize|ruler|reign|inn|says|why|manner|who"
    for realm in realms:
        lines = re.findall(rf"^ {{4}}(?:    | {{2}}- )?(?:{keys}): (.*)", realm["file"], re.M)
        assert len(lines) > 100
        assert [line for line, times in Counter(lines).items() if times > 1] == []


def test_rumors_point_at_real_places_and_a_quarter_are_wrong(realms):
    for realm in realms:
        heard = Counter(rumor["at"] for rumor in realm["rumors"])
        assert all(4 <= heard[town] <= 6 for town in of_kind(realm, "settlement"))
        assert {rumor["about"] for rumor in realm["rumors"]} >= set(of_kind(realm, "ruin"))
        for rumor in realm["rumors"]:
            at, about = rumor["at"], rumor["about"]
            wind = WINDS[round(cmath.phase(center(about) - center(at)) * 4 / math.pi) % 8]
            way = f"{realm['sites'][about]['name']} ({about}, {6 * steps(at, about)} miles {wind})"
            assert way in rumor["text"]
            assert rumor["true"] == ("False: " not in rumor["text"])
            assert "[" not in rumor["text"]
    truths = [rumor["true"] for realm in realms for rumor in realm["rumors"]]
    assert 0.18 < 1 - sum(truths) / len(truths) < 0.3


def test_each_settlement_wants_a_prize_from_within_three_hexes(realms):
    for realm in realms:
        for town in of_kind(realm, "settlement"):
            found = re.search(r"Wants (.*?) from .*?(\d{4})", realm["sites"][town]["text"])
            assert 1 <= steps(town, found[2]) <= 3
            assert found[2] not in realm["sites"] or found[1] in realm["sites"][found[2]]["text"]


def test_uniques_have_lairs_as_far_as_those_go_round(realms, bundled):
    for realm in realms:
        for name in set(realm["ground"].values()) - {"water"}:
            uniques = [it.name for it in bundled.get(Region, name).monsters.cast if it.unique]
            sites = [it for it in realm["sites"].values() if it["region"] == name]
            lairs = [it["text"] for it in sites if it["kind"] != "settlement"]
            housed = [who for who in uniques for text in lairs if re.search(rf"{who}[ .]", text)]
            assert len(housed) == len(set(housed)) == min(len(uniques), len(lairs))


@pytest.mark.parametrize(
    "names", ["swamp,hills", "desert,tundra", "coast", "mountains", "forest,coast"]
)
def test_a_realm_is_made_of_the_regions_asked_for(bundled, names):
    for seed in range(3):
        realm = realm_of(bundled, seed, regions=names)
        assert set(realm["ground"].values()) - {"water"} == set(names.split(","))
        assert all(
            r != "desert" or "tundra" not in around(realm, n) for n, r in realm["ground"].items()
        )


@pytest.mark.parametrize("size", ["1x1", "2x1", "3x3", "1x9"])
def test_a_tiny_realm_is_still_keyed(bundled, size):
    for seed in range(4):
        assert realm_of(bundled, seed, size=size)["sites"]


def test_a_large_realm_varies_its_names(bundled):
    realm = realm_of(bundled, "wide", size="40x30")
    names = [site["name"] for site in realm["sites"].values()]
    assert len(names) == len(set(names)) > 200
    check_rivers(realm)
