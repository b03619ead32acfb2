"""The seed that a gazetteer gets when it is given none."""

from itertools import count

import pytest

from generator.basics.words import slug
from generator.campaign.store import Campaign
from generator.world.realm.hexes import read_hex
from generator.world.realm.judging import Judge
from generator.world.realm.lore import Sites
from generator.world.realm.setting import RealmSetting
from generator.world.realm.telling import GuideRules
from tests.site import Visitor

ROADS = "realm: new\nsections: [{sheet: guide, show: encounters}]"


@pytest.fixture
def offer(monkeypatch):
    def offer(first, others):
        monkeypatch.setattr("generator.recipes.loading.fresh_seed", lambda: first)
        monkeypatch.setattr("generator.recipes.shelf.fresh_seed", others)

    return offer


def places(almanac, seed, source=""):
    hexes = almanac.sheet(f"realm {source} --seed {seed}")["hexes"]
    return {it["site"]["name"] for it in hexes if it["site"]}


def test_it_shares_no_place_and_no_encounter_with_earlier_books(almanac, write, offer):
    def met(book):
        return {
            it["text"] for key in ("encounters", "wanderers") for it in book["sections"][0][key]
        }

    write("roads.yaml", ROADS.replace("new", "land.yaml"))
    write("land.yaml", "regions: [hills]\nsize: 5x5")
    earlier = ("owl-10", "owl-11", "owl-12")
    for seed in earlier:
        write(f"build/roads-{seed}.html", "")
    offer("owl-10", map("wren-{}".format, count()).__next__)
    new = almanac.json("build roads.yaml")
    for seed in earlier:
        old = almanac.json(f"build roads.yaml --seed {seed}")
        assert old["seed"] == seed
        assert not places(almanac, new["seed"], "land.yaml") & places(almanac, seed, "land.yaml")
        assert not met(new) & met(old)


def test_its_sites_are_spread_over_its_map_in_a_browser_too(almanac, write, here, offer):
    def remote(seed):
        hexes = almanac.sheet(f"realm --seed {seed}")["hexes"]
        sites = [read_hex(it["hex"]) for it in hexes if it["site"]]
        dry = [read_hex(it["hex"]) for it in hexes if it["region"] != "water"]
        return sum(min(map(at.distance, sites)) > 2 for at in dry) / len(dry)

    offer("lark-17", lambda: "moss-204")
    assert remote("lark-17") > 0.05 >= remote("moss-204")
    write("roads.yaml", ROADS)
    assert almanac.json("build roads.yaml")["seed"] == "moss-204"
    for query in ("", "?seed=a&do=afresh"):
        assert "seed=moss-204" in Visitor(here).ask(f"/recipe/roads.yaml{query}").request.url


def test_it_has_no_two_sites_that_are_alike(almanac, write, offer):
    write("roads.yaml", ROADS)
    offer("wren-0", map("wren-{}".format, count()).__next__)
    best = almanac.json("build roads.yaml")["seed"]
    twins = sorted(places(almanac, best))[:2]
    write("content/rules/guide.yaml", f"extends: guide\nadd: {{alike: [{twins}]}}")
    offer(best, map("wren-{}".format, count()).__next__)
    assert not {*twins} <= places(almanac, almanac.json("build roads.yaml")["seed"])


def test_every_site_that_is_said_to_be_alike_is_one_of_ours(bundled):
    files = [bundled.get(Sites, it) for it in bundled.names("sites")]
    lists = ((*it.ruins, *it.landmarks, *it.settlements, *it.chief_towns) for it in files)
    rules = bundled.rules(GuideRules)
    rows = (*rules.alike, *rules.spoilers.values(), rules.odd_towns)
    alike = {slug(name) for row in rows for name in row}
    assert rules.spoilers.keys() <= {slug(it.name) for file in files for it in file.ruins}
    assert alike and alike <= {slug(it.name) for its in lists for it in its}


def test_a_scrap_of_desert_and_a_bare_map_count_against_a_realm(write, here):
    def faults(last, site="none"):
        regions = [*["hills"] * 3, *["forest"] * 3, *["plains"] * 3, last]
        hexes = [f"  01{n:02}: {{region: {it}, site: none}}" for n, it in enumerate(regions, 1)]
        hexes[2] = hexes[2].replace("none", "settlement")
        hexes[1] = hexes[1].replace("none", site)
        write("r.yaml", "\n".join(["hexes:", *hexes]))
        return Judge(Campaign(here), RealmSetting(realm="r.yaml")).faults("a")

    assert faults("desert") - faults("swamp") == 3
    assert faults("swamp") - faults("swamp", "landmark") == 1  # Ten hexes should have two sites.


def test_a_spoiler_an_odd_town_and_a_river_in_a_desert_count_against_a_realm(write, here):
    def faults(spoilers="{}", rivers="[]"):
        write("content/rules/guide.yaml", f"extends: guide\nspoilers: {spoilers}")
        write(
            "r.yaml",
            f"trouble: A rope runs to [0102].\nrivers: {rivers}\nhexes:\n"
            "  0101: {region: hills, site: settlement, name: Sop}\n"
            "  0102: {region: hills, site: ruin, name: The Jar}\n"
            "  0103: {region: desert, site: landmark, name: Shears}",
        )
        return Judge(Campaign(here), RealmSetting(realm="r.yaml")).faults("a")

    assert faults("{The Jar: [Shears]}") - faults() == 12
    assert faults("{Shears: [The Jar]}") == faults()
    assert faults("{}\nodd-towns: [sop]") - faults() == 6
    assert faults(rivers="[0101-0102-0103]") - faults() == 2


def test_a_chief_place_outside_the_largest_region_counts_against_a_realm(write, here):
    def faults(*regions, rivers="[]"):
        sites = ("settlement, name: Sop", "ruin, name: Jar", "landmark, name: Peg", *["none"] * 4)
        lands = [*regions, *[regions[-1]] * (len(sites) - len(regions))]
        hexes = (
            f"  01{n:02}: {{region: {land}, site: {site}}}\n"
            for n, (land, site) in enumerate(zip(lands, sites, strict=True), 1)
        )
        write("r.yaml", f"trouble: Woe at [0102].\nrivers: {rivers}\nhexes:\n{''.join(hexes)}")
        return Judge(Campaign(here), RealmSetting(realm="r.yaml")).faults("a")

    assert faults("forest", "hills") - faults("hills") == 3
    assert faults("forest", "forest", "forest", "hills") - faults("hills") == 3 * 3
    # Once for the town, and again for each of the two sites on it.
    assert faults("desert", rivers="[0101-0102]") - faults("desert") == 3 + 2 * 2
