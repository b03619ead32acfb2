"""The bundled content is whole, and enough."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from generator import roll
from generator.basics import paths
from generator.reading.tree import lookup, walk
from generator.reading.yaml import read_yaml
from generator.recipes.loading import sheet_recipe
from generator.world.dungeon.insides import Ruins
from generator.world.dungeon.visits import Visits
from generator.world.journey.climate import Climate
from generator.world.quarrels import Quarrels
from generator.world.realm.lore import Sites
from generator.world.region import Region
from generator.world.rooms import RoomRules
from generator.world.slots import SLOT, letters
from generator.world.zone import Zone

REGIONS = ["swamp", "forest", "hills", "mountains", "plains", "desert", "coast", "tundra"]


def test_check_is_clean_on_the_bundled_content(almanac):
    outcome = almanac.ok(f"check {paths.CONTENT.parent}")
    assert outcome.err == ""
    assert int(re.search(r"\d+", outcome.out)[0]) > 50


@pytest.mark.parametrize("name", REGIONS)
def test_a_region_is_complete(bundled, name):
    region = bundled.get(Region, name)
    assert len({creature.name for creature in region.monsters.cast}) == 4 + 12 + 2
    assert min(len(region.ruins), len(region.settlements)) >= 20
    assert all(len(occupants) >= 4 for _, occupants in region.occupants)
    uniques = [creature for creature in region.monsters.cast if creature.unique]
    assert uniques and all(creature.wants for creature in uniques)
    assert max(Counter(c.looks for c in region.monsters.cast if c.looks).values()) >= 3
    seasons = bundled.get(Climate, region.climate).seasons
    assert set(seasons) == {"spring", "summer", "autumn", "winter"}


def test_the_lists_are_long_enough(bundled):
    assert all(len(bundled.get(Zone, name).encounters) >= 30 for name in ("wild", "town"))
    for name in ("traps", "containers", "gear", "armor", "weapons"):
        assert len(bundled.tables.find(name).rows) >= 20
    assert len(bundled.tables.find("chest-specials").rows) >= 12
    assert len(bundled.rules(RoomRules).features) >= 60


def test_every_stat_line_gives_both_kinds_of_armor_class():
    trees = (read_yaml(path) for path in paths.CONTENT.rglob("*.yaml"))
    lines = [stats for tree in trees for part in walk(tree) if (stats := lookup(part, "stats"))]
    assert len(lines) > 400
    for line in lines:
        found = re.match(r"AC (−?\d) \[(\d+)\], (HD|hp) ", line)
        assert found and int(found[1].replace("−", "-")) + int(found[2]) == 19, line


def flavor(day):
    """The weather's name, the site's, and what each creature is doing."""
    parts = [
        part for cell in ("site", "monster") for it in day["cells"][cell] for part in it["parts"]
    ]
    named = [
        part["text"] for part in parts if part["style"] == "italic" or part["text"][-1:] == ":"
    ]
    return [day["cells"]["weather"][0]["parts"][0]["text"], *named]


@pytest.mark.parametrize("region", REGIONS)
def test_a_fortnight_has_no_flavor_twice_for_19_seeds_in_20(bundled, region):
    good = 0
    for seed in range(20):
        rolled = roll(sheet_recipe("travel", bundled, {"region": region, "seed": seed}))
        lines = [line for day in rolled.results[0][1].data["days"] for line in flavor(day)]
        assert len(lines) >= 28
        good += len(set(lines)) == len(lines)
    assert good >= 19


@pytest.mark.parametrize(("region", "paper"), [(r, "letter") for r in REGIONS] + [("swamp", "a4")])
def test_a_fortnight_fits_a_page(almanac, region, paper):
    """docs/scripts/fit.py measures this over a hundred seeds."""
    assert len(almanac.pdf(f"travel --region {region} --paper {paper} --seed {region}")) == 1


def test_every_ruin_and_trouble_has_its_own_rooms(bundled):
    for name in bundled.names("sites"):
        sites, insides = bundled.get(Sites, name), bundled.get(Ruins, name)
        assert [it.name for it in insides.ruins] == [it.name for it in sites.ruins]
        for it in insides.ruins:
            roles = sorted(room.role for room in it.rooms)
            assert roles == ["cell", *["chamber"] * 4, "entrance", "hall", "heart"], it.name
            assert len(it.entrances) == 2 and it.map.startswith("The map shows")
            assert all([it.monsters, it.containers, *it.lists.values()]), it.name
        own = [it.trouble for it in sites.ruins]
        for told, it in zip(sites.troubles + own, insides.every_trouble, strict=True):
            assert "[ruin]" in told and "[town]" in told, it.opens
            assert told.startswith(it.opens)
            assert (len(it.rooms), len(it.endings)) == (2, 3), it.opens


def test_every_realm_has_a_quarrel_that_crosses_its_map(bundled):
    for name in bundled.names("sites"):
        quarrels = bundled.get(Quarrels, name).quarrels
        assert sorted(it.realm for it in quarrels) == sorted(bundled.get(Sites, name).realms)
        for it in quarrels:
            assert it.teaser and it.rumor and it.truth and it.spot and it.spot.drawing, it.title
            seats = (SLOT.findall(faction.leader)[0] for faction in it.factions)
            assert sorted(seats) == ["seat", "town"], it.title
            assert all(SLOT.search(step) for step in it.steps), it.title
            assert {*map(len, (it.steps, it.weeks, it.endings))} == {3}, it.title
            at_own = [step for step in it.steps if it.places.keys() & SLOT.findall(step)]
            assert it.places and len(it.signs) >= 3 - len(at_own), it.title


def test_every_ruin_has_a_page_and_a_trouble_that_reaches_the_map(bundled):
    for name in bundled.names("sites"):
        sites, visits = bundled.get(Sites, name), bundled.get(Visits, name).visits
        assert [it.name for it in visits] == [it.name for it in sites.ruins]
        assert all(it.way_in and it.closer and len(it.rooms) in (5, 6) for it in visits)
        assert all(it.nook is not None for it in visits)
        assert len(sites.namings) == len(sites.realms)
        for it, entry in zip(bundled.get(Ruins, name).ruins, sites.ruins, strict=True):
            told = it.trouble
            assert {*told.sides} <= {them[0].name for _, them in entry.occupants}, it.name
            assert told.title and told.blurb and told.village and told.landmark, it.name
            planned, written = told.plan.rooms, (*it.rooms, *told.rooms)
            assert sorted(room.name for room in planned) == sorted(room.name for room in written)
            assert told.secret and not planned[told.plan.held - 1].monster, it.name
            assert len(told.abroad) == 2, it.name
            assert "[landmark]" in told.lead and len(it.signs) == len(it.finds) == 6, it.name


def every_site(bundled):
    files = (bundled.get(Sites, name) for name in bundled.names("sites"))
    keys = ("ruins", "landmarks", "settlements", "chief_towns")
    return [(key, it) for file in files for key in keys for it in getattr(file, key)]


def test_every_site_is_written_whole(bundled):
    for key, it in every_site(bundled):
        assert it.closer and it.sought and it.gossip and it.abroad.count("[site]") == 1, it.name
        if key == "ruins":
            assert all(len(them) == 1 for _, them in it.occupants), it.name
        elif key == "landmarks":
            assert it.who.stats and len(it.who.doing) == 1, it.name
        else:
            counts = len(it.people), len(it.goods), len(it.hirelings)
            assert bool(it.amid) == (it.kind == "town"), it.name
            assert (
                it.ruling and it.inn and counts == ((3, 5, 2) if it.kind == "town" else (3, 3, 2))
            ), it.name


def test_nobody_in_a_site_shares_a_name(bundled):
    """Any two sites can be in one realm, with any victim."""
    names = [row.text.partition(",")[0] for row in bundled.tables.find("condemned").rows]
    for _, it in every_site(bundled):
        names += [it.ruler, it.inn.partition(":")[0], *(who.name for who in it.people)]
        names += [it.who.name] if it.who and it.who.unique else []
    ends = Counter(" ".join(name.removeprefix("The ").split()[-2:]) for name in names if name)
    assert [name for name, times in ends.items() if times > 1] == []


def test_a_stat_line_in_running_text_gives_both_kinds_of_armor_class():
    text = " ".join(path.read_text("utf-8") for path in paths.CONTENT.rglob("*.yaml"))
    pairs = re.findall(r"\(AC (−?\d+)(?: \[(\d+)\])?[,)]", text)
    assert len(pairs) > 300
    assert [it for it in pairs if int(it[0].replace("−", "-")) + int(it[1] or 0) != 19] == []


def test_no_trouble_opens_as_another_does(bundled):
    files = (bundled.get(Ruins, name) for name in bundled.names("ruins"))
    opens = sorted(letters(it.opens) for file in files for it in file.every_trouble)
    assert [b for a, b in pairwise(opens) if b.startswith(a)] == []
