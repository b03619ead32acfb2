"""A settlement's hauntings, names and reign agree with the realm around them."""

from pathlib import Path

import pytest
import yaml

from generator.basics.paths import CONTENT

GHOST = """
    extends: undead
    creatures:
      - {{name: Ghost, execution: hanging, where: [an arcade], {}}}
"""
# The town's neighbors are a village, a castle, a ruin and three bare hexes.
REALM = """
    size: 3x3
    chief: "0202"
    hexes:
      "0202": {region: hills, kind: town, cruelty: monstrous}
      "0201": {region: hills, kind: village}
      "0203": {region: hills, kind: castle}
      "0102": {region: hills, site: ruin}
      "0101": {region: hills, site: none}
      "0103": {region: hills, site: none}
      "0301": {region: hills, site: none}
      "0302": {region: hills, site: none}
      "0303": {region: hills, site: none}
"""


def saved(almanac, realm, seed="a"):
    almanac.ok(f"realm {realm} --seed {seed} -o {seed}.yaml")
    hexes = yaml.load(Path(f"{seed}.yaml").read_text("utf-8"), yaml.BaseLoader)["hexes"]
    return {at: spot for at, spot in hexes.items() if "ruler" in spot}


def hauntings(towns):
    return [it for spot in towns.values() for it in spot["hauntings"]]


def victims(towns):
    return {it["who"].partition(",")[0] for it in hauntings(towns)}


def bundled_file(name):
    return yaml.safe_load((CONTENT / name).read_text("utf-8"))


def test_a_haunting_is_somewhere_that_its_hex_has(almanac, write):
    lists = "where-village: [a midden], where-wild: [a cairn]"
    write("content/rules/undead.yaml", GHOST.format(lists))
    write("r.yaml", REALM)
    found = [it for seed in "ab" for it in hauntings(saved(almanac, "r.yaml", seed))]
    settled = {"0202": "an arcade", "0201": "a midden", "0203": "a midden"}
    assert [it["where"] for it in found] == [settled.get(it["hex"], "a cairn") for it in found]
    assert {it["hex"] for it in found} > {*settled, "0102"}
    assert all("an arcade" in it["text"].lower() for it in almanac.sheet("undead")["hauntings"])


def test_an_undead_with_one_list_of_places_uses_it_everywhere(almanac, write):
    write("content/rules/undead.yaml", GHOST.format(""))
    write("r.yaml", REALM)
    assert {it["where"] for it in hauntings(saved(almanac, "r.yaml"))} == {"an arcade"}


def test_each_of_our_undead_has_four_places_in_every_setting():
    for undead in bundled_file("rules/undead.yaml")["creatures"]:
        for key in ("where", "where-village", "where-wild"):
            assert len(set(undead[key])) >= 4, (undead["name"], key)


@pytest.mark.parametrize(
    "living",
    [
        "ruler: Baron Aymer Holt",
        "people: [{name: aymer holt}]",
        "hirelings: [{name: Aymer Holt, trade: porter, gp: 1}]",
        "lair: {name: Aymer Holt the Wolf}",
    ],
)
def test_no_victim_is_dealt_a_living_name(almanac, write, living):
    rows = '["Sir Aymer Holt, a knight", "Ada Holt, a midwife"]'
    write("content/tables/t.yaml", f"tables: {{condemned: {{rows: {rows}}}}}")
    write("r.yaml", REALM.replace("kind: castle", f"kind: castle, {living}"))
    assert victims(saved(almanac, "r.yaml")) == {"Ada Holt"}


def test_no_victim_is_a_unique_of_the_region(almanac, write):
    write("content/tables/t.yaml", "tables: {condemned: {rows: [Aunt Catfish, Ada Holt]}}")
    cast = "monsters: {hearts: {king: {name: Aunt Catfish, unique: true}}}"
    write("content/regions/delta.yaml", f"climate: monsoon\n{cast}")
    write("r.yaml", REALM.replace("hills", "delta").replace("site: ruin", "site: none"))
    assert victims(saved(almanac, "r.yaml")) == {"Ada Holt"}


def test_nobody_living_is_dealt_a_victims_name(almanac, write):
    names = "tables: {given-names: {rows: [Ada, Wat]}, bynames: {rows: [Reed]}}"
    write("content/tables/t.yaml", names)
    write("content/sites/anywhere.yaml", "extends: anywhere\nrulers: [Queen Ada Reed, King Log]")
    dead = 'hauntings: [{creature: Headless, hex: "0203", who: "Ada Reed, a midwife"}]'
    realm = REALM.replace("kind: castle", f"kind: castle, {dead}")
    write("r.yaml", realm.replace("kind:", "story: Quiet., kind:"))
    towns = saved(almanac, "r.yaml").values()
    assert {it["name"] for spot in towns for it in spot["people"] + spot["hirelings"]} == {
        "Wat Reed"
    }
    assert {spot["ruler"] for spot in towns} == {"King Log"}


def test_a_reign_follows_a_change_of_cruelty_unless_it_is_the_gms_own(almanac, write):
    reigns = bundled_file("sites/anywhere.yaml")["reigns"]
    realm = REALM.replace("monstrous", f'monstrous, reign: "{reigns["merciful"][0]}"')
    realm = realm.replace("village", f'village, cruelty: stern, reign: "{reigns["stern"][0]}"')
    write("r.yaml", realm.replace("castle", "castle, reign: All is well."))
    towns = saved(almanac, "r.yaml")
    assert towns["0202"]["reign"] in reigns["monstrous"]
    assert (towns["0201"]["reign"], towns["0203"]["reign"]) == (reigns["stern"][0], "All is well.")
