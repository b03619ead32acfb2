"""What a gazetteer deals for its roads."""

import re

from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.world.realm import roadside
from generator.world.realm.telling import GuideRules

REALM = """
seed: s
hexes:
  0101: {region: hills, site: settlement, name: Sop}
  0102: {region: hills, site: ruin}
"""


def test_books_of_different_quarters_share_no_scene_and_no_wanderer(bundled):
    run, dealt = Run(bundled), {}
    for stream in (Stream(str(n), "realm") for n in range(40)):
        scenes = [line for line, _ in roadside.scenes("hills", 10, stream, run)]
        rows = roadside.roaming("hills", stream, run)
        assert (len(scenes), len(rows)) == (36 // 4, 6)
        dealt.setdefault(roadside.quarter(stream), set()).update(scenes, rows)
    assert sum(map(len, dealt.values())) == len(set().union(*dealt.values())) == 36 + 24


def test_a_wanderer_has_its_xp_and_ours_make_way_for_the_gms_monsters(almanac, write):
    def wanderers():
        found = almanac.sheet("guide --realm r.yaml --show encounters")["wanderers"]
        return [it["text"] for it in found]

    write("r.yaml", REALM)
    assert len(wanderers()) == 6
    almanac.ok("copy regions/hills")
    assert wanderers() == []
    assert "andering" not in almanac.html("guide --realm r.yaml --show encounters")
    rows = "['2 goats: AC 9 [10], HD 2. They butt.', 'A fog: It is damp.', A stranger]"
    write("content/rules/guide.yaml", f"extends: guide\nroaming: {{Hills: {rows}}}")
    assert wanderers() == [
        "2 goats. AC 9 [10], HD 2; 20\xa0XP. They butt.",
        "A fog. It is damp.",
        "A stranger.",
    ]


def test_wanderers_of_a_misspelled_region_are_named(almanac, write):
    write("content/rules/guide.yaml", "extends: guide\nroaming: {hils: [A goat]}")
    assert re.search(r'guide.yaml:2.*"hils".*hills', almanac("check").err, re.S)


def test_every_bundled_region_has_four_tables_of_wanderers(bundled):
    rows = bundled.rules(GuideRules).roaming
    assert rows.keys() == {*bundled.names("regions"), "water"}
    assert {len(it) for it in rows.values()} == {4 * 6}


def test_a_day_s_steps_speak_only_of_the_land_that_the_realm_has(almanac, write):
    def told(region):
        write("r.yaml", REALM + f"  0103: {{region: {region}, site: none}}")
        html = almanac.html("guide --realm r.yaml --show encounters")
        return "two in desert" in html, html.count("A boat and two hands")

    assert [told(it) for it in ("hills", "desert", "water")] == [(False, 0), (True, 0), (False, 1)]


def test_the_chief_landmark_is_in_the_largest_region_though_another_is_nearer(almanac, write):
    near = "  0103: {region: forest, site: landmark, name: Near Peg}\n"
    write(
        "r.yaml",
        REALM + near + "  0104: {region: hills, site: landmark, name: Far Peg, drawing: well}",
    )
    write("book.yaml", "cover: yes\nrealm: r.yaml\nsections: [{sheet: guide, show: opening}]")
    assert re.search("(Near|Far) Peg", almanac.html("build book.yaml --seed s"))[1] == "Far"
