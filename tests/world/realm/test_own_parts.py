"""A site's own people, creatures and reasons go before the lists of its region."""

import re
from pathlib import Path

import pytest
import yaml

from generator.world.realm.lore import Sites

REALM = """
seed: s
hexes:
  0101: {region: hills, site: settlement, name: Sop}
  0102: {region: hills, site: ruin, name: The Cask, holds: bandits}
  0103: {region: hills, site: landmark, name: The Tap}
  0104: {region: hills, site: none}
"""
SITES = """
ruins:
  - name: The Cask
    dungeon: keep
    story: It is full.
    prize: the spigot
    sought: to stop a leak. Pays 5 gp.
    occupants:
      monsters: [{name: lees ooze, number: 1, stats: "AC 8 [11], HD 1", doing: [seeping]}]
      bandits: [{name: toper, number: 12, stats: "AC 9 [10], HD 1", doing: [singing]}]
landmarks:
  - name: The Tap
    story: It drips.
    prize: the washer
    closer: An imp (AC 7 [12], HD 2) holds it open.
    sought: to stop a drip. Pays 5 gp.
    abroad: "A puddle: It is creeping back to [Site], slowly."
    who: {name: Granny Drip, unique: true, stats: "AC 7 [12], HD 3"}
settlements:
  - name: Sop
    kind: town
    story: It is wet.
    amid: Nobody notices.
    inn: "The Sponge: beds 1 sp"
    people: [{name: Ma Wring, trade: mangler, manner: damp, wants: a dry day}]
    goods: [{name: mop, gp: 1}]
    hirelings: [{trade: bailer, gp: 1}]
"""
INSIDE = """
ruins:
  - name: The Cask
    map: The map shows the staves.
    monsters: [{name: cork weevil, number: 2, stats: "AC 7 [12], HD 1"}]
    traps: [{name: Loose hoop}]
    specials: [A dipstick hums.]
    containers: [Small keg]
    hiding: [under the lees]
"""


@pytest.fixture
def key(almanac, write):
    write("r.yaml", REALM)
    write("content/sites/hills.yaml", SITES)
    return lambda words="r.yaml": {
        it["hex"]: it["text"] for it in almanac.sheet(f"realm {words}")["hexes"]
    }


def test_a_site_is_keyed_with_its_own_parts(key, almanac):
    found = key()
    assert "12 topers singing" in found["0102"] and "ooze" not in found["0102"]
    assert "Look closer: An imp (AC 7 [12], HD 2; 20 XP)" in found["0103"]
    assert "Granny Drip" in found["0103"]
    assert re.search("the spigot .* to stop a leak|the washer .* to stop a drip", found["0101"])
    town = almanac.html("settlement --realm r.yaml")
    assert all(it in town for it in ("The Sponge", "Ma Wring", "Mop", "bailer"))
    assert len(almanac.sheet("settlement --realm r.yaml")["people"]) == 3


def test_they_are_saved_and_come_only_with_the_story(key, almanac, write):
    before = key()
    almanac.ok("realm r.yaml -o saved.yaml")
    assert key("saved.yaml") == before
    write("r.yaml", REALM.replace("name: The Tap}", "name: The Tap, story: It drips.}"))
    assert "imp" not in key()["0103"] and "Granny Drip" not in key()["0103"]
    write("r.yaml", REALM.replace("name: The Tap}", "name: The Tap, prize: a cup}"))
    assert "imp" not in key()["0103"] and "Granny Drip" in key()["0103"]


def test_the_players_learn_none_of_them(key, almanac):
    pages = ("realm r.yaml --known 0101,0102,0103", "settlement --realm r.yaml")
    shown = " ".join(almanac.html(f"{it} --for players") for it in pages)
    assert "The Tap" in shown and "Ma Wring" in shown
    assert not [it for it in ("An imp", "Granny", "to stop a", "puddle", "dry day") if it in shown]


def test_a_want_follows_a_site_that_is_rolled_again(almanac, write):
    write("r.yaml", REALM.replace(", name: The Cask", "").replace("site: landmark", "site: none"))
    more = (
        "  - {name: The Vat, story: It is empty., prize: the ladle, sought: to stir.}\nlandmarks:"
    )
    write("content/sites/hills.yaml", SITES.replace("landmarks:", more))
    wants = [
        almanac.sheet(f"realm r.yaml {it}")["hexes"][0]["text"] for it in ("", "--reroll 0102")
    ]
    told = {("the spigot" in it, "stop a leak" in it, "to stir" in it) for it in wants}
    assert told == {(True, True, False), (False, False, True)}


@pytest.mark.parametrize("start", ["add:\n  inns:", "extends: hills\ninns:"])
def test_a_list_that_the_gm_adds_to_or_replaces_is_not_crowded_out(almanac, write, start):
    inns = "\n".join(f"    - Mine {letter * 3}" for letter in "abcdefghijklmnopqrstuvwxyz")
    write("content/sites/hills.yaml", f"{start}\n{inns}")
    almanac.ok("realm --regions hills --seed test -o saved.yaml")
    assert "inn: Mine" in Path("saved.yaml").read_text()


def test_a_region_that_the_gm_copied_keeps_its_occupants(almanac, write):
    def held():
        hexes = almanac.sheet("realm --regions hills")["hexes"]
        return [it["text"] for it in hexes if it["site"] and it["site"]["kind"] == "ruin"]

    lists = ("monsters", "bandits", "food-animals", "valuable-animals")
    own = "".join(f"  {it}: [{{name: Bandersnatch}}]\n" for it in lists)
    write("content/regions/hills.yaml", f"monsters: traps\noccupants:\n{own}")
    assert any("Bandersnatch" in it for it in held())


def test_a_word_that_named_a_regions_unique_still_does(almanac, write, bundled):
    who = (it.who for it in bundled.get(Sites, "hills").landmarks)
    name = next(it.name for it in who if it.unique)
    site = next(it.name for it in bundled.get(Sites, "hills").landmarks if it.who.name == name)
    word = name.split()[-1]
    lair = f"{{name: Great {word}, unique: true}}"
    write("r.yaml", REALM.replace("name: The Tap}", f'name: "{site}", lair: {lair}}}'))
    left = almanac.sheet(f'realm r.yaml --slain "{word}"')["hexes"][2]["text"]
    assert f"Great {word}" not in left and name in left


def test_a_hex_with_an_entrys_earlier_story_keeps_its_people(key, almanac, write):
    def ruin():
        return almanac.sheet("guide --realm r.yaml --show key")["hexes"][1]["text"]

    write("r.yaml", REALM.replace("holds: bandits", "holds: bandits, story: It is full."))
    write("content/sites/hills.yaml", reworded := SITES.replace("It is full.", "It brims."))
    assert "toper" not in ruin()
    write(
        "content/sites/hills.yaml", reworded.replace("brims.", "brims.\n    formerly: It is full.")
    )
    assert "It is full." in ruin() and "12 topers" in ruin()


def test_a_road_table_has_the_regions_own_lines_unless_its_monsters_are_the_gms(
    almanac, write, bundled
):
    def rows():
        found = almanac.sheet("guide --realm r.yaml --show encounters")["encounters"]
        return [it["text"] for it in found]

    write("r.yaml", REALM)
    labels = {it.partition(":")[0] for it in bundled.get(Sites, "hills").afoot}
    assert sum(it.partition(".")[0] in labels for it in rows()) >= 3  # The rest are from its sites.
    almanac.ok("copy regions/hills")
    assert not any(it.partition(".")[0] in labels for it in rows())
    write("content/sites/hills.yaml", "afoot: ['A goat: It stares.']")
    assert len(rows()) == 6 and "A goat. It stares." in rows()


def test_a_road_table_leads_to_the_regions_sites(key, almanac):
    rows = [
        it["text"] for it in almanac.sheet("guide --realm r.yaml --show encounters")["encounters"]
    ]
    assert len(rows) == 6
    assert rows[-1] == "A puddle. It is creeping back to The Tap, slowly."


def test_a_site_points_at_its_row_of_the_road_table_if_the_book_has_one(key, almanac, write):
    def book(*parts):
        sections = ", ".join(f"{{sheet: guide, id: {it}, show: {it}}}" for it in parts)
        write("book.yaml", f"realm: r.yaml\nsections: [{sections}]")
        return almanac.pdf("build book.yaml")

    whole = book("key", "encounters")
    (number,) = (n for n, it in enumerate(whole.pages, 1) if "creeping back" in it.text)
    assert re.findall(r"Met on the road, p\.\s*(\d+)", whole.text) == [str(number)]
    assert "Met on the road" not in book("key")


@pytest.mark.parametrize("shows", ["wilds villages", "villages"])
def test_what_is_heard_at_a_landmark_is_told_once_and_in_its_entry(key, almanac, write, shows):
    heard = "holds: bandits, rumors: [{heard-in: 0103, says: It is nearly dry}]"
    write("r.yaml", REALM.replace("holds: bandits", heard))
    sections = ", ".join(f"{{sheet: guide, id: {it}, show: {it}}}" for it in shows.split())
    write("book.yaml", f"realm: r.yaml\nsections: [{sections}]")
    page = almanac.html("build book.yaml")
    assert page.count("<i>“It is nearly dry") == page.count('id="inn-0103"') == 1
    assert ("Travelers here say" in page) == ("wilds" in shows)


def test_a_ruin_is_stocked_from_its_own_lists_first(key, almanac, write):
    def stock(words=""):
        return almanac.sheet(f"dungeon 0102 --realm r.yaml --rooms 30 {words}")

    before = stock()
    write("content/ruins/hills.yaml", INSIDE)
    after = stock()
    text = " ".join(it["text"] for it in after["rooms"])
    for own in (
        "cork weevils",
        "lees ooze",
        "Loose hoop",
        "dipstick",
        "Small keg",
        "under the lees",
    ):
        assert text.count(own) == 1, own
    assert after["story"].endswith("It is full. The map shows the staves.")
    dice = [[(bool(it["monster"]), it["gp"]) for it in one["rooms"]] for one in (before, after)]
    assert dice[0] == dice[1]
    assert "cork weevil" not in str(stock("--level 3"))


@pytest.mark.parametrize(("lair", "is_inside"), [("Granny Garrow", True), ("Old Tally", False)])
def test_a_giant_lairs_beside_a_ruin_and_not_in_it(key, almanac, write, lair, is_inside):
    write("r.yaml", REALM.replace("holds: bandits", f"holds: bandits, lair: {lair}"))
    assert ("Lairs deep inside" if is_inside else "Lairs nearby") in key()["0102"]
    assert (lair in str(almanac.sheet("dungeon 0102 --realm r.yaml"))) == is_inside


@pytest.mark.parametrize(
    ("written", "says", "is_printed"),
    [("", "It is dry", False), ("", "I saw [who]", True), ("lair: Granny Garrow,", "Dry", True)],
)
def test_an_abridged_book_has_a_unique_if_rumored_or_written(
    key, almanac, write, written, says, is_printed
):
    rumors = ", ".join([f'{{heard-in: 0101, says: "{says}"}}'] * 4)  # all that a town needs
    realm = REALM.replace("site: landmark, name: The Tap", "site: none")
    write("r.yaml", realm.replace("holds: bandits", f"{written} rumors: [{rumors}]"))
    write("content/regions/hills.yaml", "monsters: {jokers: [{name: Granny Garrow, unique: yes}]}")
    for sheet in ("guide --show key", "dungeon 0102"):
        assert "Garrow" in str(almanac.sheet(f"{sheet} --realm r.yaml"))
        assert ("Garrow" in str(almanac.sheet(f"{sheet} --realm r.yaml --abridged"))) == is_printed


def test_an_abridged_book_leaves_out_our_uniques_and_the_talk_of_them(almanac, here):
    almanac.ok("realm --seed test -o saved.yaml")
    hexes = yaml.safe_load((here / "saved.yaml").read_text("utf-8"))["hexes"].values()
    uniques = [it["lair"]["name"] for it in hexes if isinstance(it, dict) and "lair" in it]
    talk = str(almanac.sheet("guide --show rumors")) + str(almanac.sheet("guide --show town"))
    assert any(it in talk for it in uniques)
    book = str(almanac.json("build gazetteer --seed test"))
    assert not [it for it in uniques if it in book]


def test_an_abridged_book_has_the_nearest_hauntings_unless_they_are_saved(almanac):
    def kinds(words):
        return [it["text"] for it in almanac.sheet(f"guide --show hauntings {words}")["undead"]]

    almanac.ok("realm --seed test -o saved.yaml")
    every, few = kinds(""), kinds("--abridged")
    assert len(every) > 4 >= len(few)
    assert all(text.count("Haunts.") == 1 for text in few)
    assert all(any(text.partition("Haunts.")[2] in it for it in every) for text in few)
    chief = almanac.sheet("settlement --realm new")["hauntings"]
    assert all(any(text.startswith(it["creature"]) for text in few) for it in chief)
    assert kinds("--abridged --realm saved.yaml") == every


@pytest.mark.parametrize(
    ("place", "is_told"),
    [
        ("drawing: village, look: Slate roofs.", True),
        ("drawing: village, look: Forty tents.", False),
        ("drawing: castle, look: Slate roofs.", False),
    ],
)
def test_an_abridged_book_has_a_neighbors_case_only_if_it_has_streets(
    almanac, write, place, is_told
):
    write(
        "r.yaml",
        "chief: 0101\nhexes:\n  0101: {region: hills, site: settlement, hauntings: []}\n"
        f"  0102: {{region: hills, site: settlement, name: Sop, cruelty: stern, {place}}}",
    )
    assert almanac.sheet("guide --show hauntings --realm r.yaml")["undead"]
    few = almanac.sheet("guide --show hauntings --realm r.yaml --abridged")
    assert bool(few["undead"]) == is_told


def test_a_ruins_own_trouble_is_the_realms_and_goes_when_it_is_rolled_again(key, almanac, write):
    def opening(words=""):
        return almanac.html(f"realm r.yaml {words}")

    vat = "  - {name: The Vat, story: It is empty., trouble: 'Drought from [ruin].'}\nlandmarks:"
    sites = SITES.replace("It is full.", "It is full.\n    trouble: A flood from [Ruin].")
    write("content/sites/hills.yaml", sites.replace("landmarks:", vat))
    write("content/ruins/hills.yaml", f"{INSIDE}    trouble: {{opens: A flood, town: Wet feet.}}")
    assert "A flood from" in opening() and "It is wet. Nobody notices." in almanac.html(
        "guide --show town --realm r.yaml"
    )
    assert "Drought from" in opening("--reroll 0102") and "A flood" not in opening("--reroll 0102")
    write("r.yaml", f"trouble: A flood from [0102]. Mine too.{REALM}")
    assert "Mine too" in opening("--reroll 0102")


def test_a_ruins_traps_are_not_put_on_its_chests(key, almanac, write):
    traps = ", ".join(f"Hoop {letter}" for letter in "abcdefghijklmnopqrstuvwxyz")
    write("content/ruins/hills.yaml", INSIDE.replace("{name: Loose hoop}", traps))
    text = str(almanac.sheet("dungeon 0102 --realm r.yaml --rooms 30"))
    assert "Trap: Hoop" in text and "Trapped:" in text and "Trapped: Hoop" not in text


def test_a_ruins_monster_with_no_room_wanders_and_no_band_takes_two_rows(key, almanac, write):
    more = ", ".join(f'{{name: {it}, stats: "AC 7 [12], HD 1"}}' for it in ("ant", "bee"))
    write("content/ruins/hills.yaml", INSIDE.replace("monsters: [", f"monsters: [{more}, "))
    level = almanac.sheet("dungeon 0102 --realm r.yaml --rooms 3")["levels"][0]
    rows = [it["text"] for it in level["wanderers"]]
    names = ("toper", "ant", "bee", "cork weevil")
    assert [sum(bool(re.match(rf"(?i)(\d+ )?{name}", it)) for it in rows) for name in names] == [
        1
    ] * 4


def test_an_entry_needs_no_story_to_keep_its_parts(key, almanac, write):
    write("content/sites/hills.yaml", re.sub(r" +story: .*\n", "", SITES))
    assert "12 topers" in key()["0102"] and "Granny Drip" in key()["0103"]
    assert "The Sponge" in almanac.html("settlement --realm r.yaml")


def test_a_deleted_part_comes_back_and_none_stays_none(key, almanac, write):
    before = key()
    almanac.ok("realm r.yaml -o saved.yaml")
    write("cut.yaml", re.sub(r" +closer: .*\n", "", Path("saved.yaml").read_text()))
    assert key("cut.yaml") == before
    write("r.yaml", re.sub(r"(The Cask|The Tap)", r"\1, occupants: none", REALM))
    almanac.ok("realm r.yaml -o empty.yaml")
    for found in (key(), key("empty.yaml")):
        assert not re.search("toper|Granny Drip|None", found["0102"] + found["0103"])


def test_check_names_a_slot_that_a_site_cannot_fill(almanac, write):
    write("content/sites/hills.yaml", SITES.replace("[Site]", "[town]"))
    assert "is no slot" in almanac("check").err


def test_a_site_that_is_much_talked_of_uses_up_its_own_lines_first(almanac, write):
    lines = "It drips.\n    rumor: One.\n    gossip: Two."
    write("content/sites/hills.yaml", SITES.replace("It drips.", lines))
    write("content/rules/realm.yaml", "extends: realm\nfalse-rumor: 0 in 4")
    rumors = "rumors: [{heard-in: 0101}, {heard-in: 0101}, {heard-in: 0101}]"
    write("r.yaml", REALM.replace("The Tap", f"The Tap, story: It drips., {rumors}"))
    told = [it["text"] for it in almanac.sheet("realm r.yaml")["rumors"] if it["about"] == "0103"]
    assert ["One." in told[0], "Two." in told[1], "the washer" in told[2]] == [True] * 3


def test_a_room_with_its_own_cast_gets_no_other_monster(key, almanac, write):
    search = "A king (AC 5 [14], HD 3)."
    roles = ["heart"] + ["chamber"] * 8
    rooms = ", ".join(
        f'{{name: Court {"I" * n}, role: {it}, look: Court {"I" * n}., search: "{search}"}}'
        for n, it in enumerate(roles, 1)
    )
    write("content/sites/hills.yaml", SITES.replace("It is full.", "It is full.\n    closer: Hm."))
    write("content/ruins/hills.yaml", f"{INSIDE}    rooms: [{rooms}]")
    found = almanac.sheet("dungeon 0102 --realm r.yaml")["rooms"]
    courts = {it["name"]: it["monster"] for it in found if it["name"].startswith("Court")}
    assert len(courts) >= 7 and courts["Court I"] is None
    assert {it["name"] for it in courts.values() if it} <= {"toper"}  # who hold the ruin


def test_every_region_of_a_realm_has_a_road_table(almanac, write):
    names = ["swamp", "forest", "hills", "mountains", "plains", "desert", "coast", "tundra"]
    write("r.yaml", "hexes:\n" + "".join(f"  010{n}: {it}\n" for n, it in enumerate(names, 1)))
    rows = almanac.sheet("guide --show encounters --realm r.yaml")["encounters"]
    assert len({it["region"] for it in rows}) == 8


def test_spare_encounters_repeat_no_row_of_the_road_table(almanac, write):
    lines = ", ".join(f"'Goat {n}: It stares.'" for n in range(1, 15))
    write("content/sites/hills.yaml", f"afoot: [{lines}]")
    write("r.yaml", REALM.replace("name: ", "look: Bare., name: "))
    write("b.yaml", "extends: gazetteer\nrealm: r.yaml")
    goats = re.findall(r"Goat (\d+)\.", almanac.html("build b.yaml"))
    assert len(set(goats)) == len(goats) == 14  # a table of six, and two lots of four


def test_a_site_is_not_heard_of_where_its_rumor_is_left_out(almanac, write):
    talk = ", ".join(f"{{heard-in: 0101, says: Old Tom ate {n}.}}" for n in range(6))
    lump = f"site: landmark, lair: {{name: Old Tom, unique: yes}}, rumors: [{talk}]"
    town = "0101: {region: hills, site: settlement}"
    write("r.yaml", f"seed: s\nhexes:\n  {town}\n  0102: {{region: hills, {lump}}}")
    assert "Heard of in" in almanac.html("guide --show wilds --realm r.yaml")
    assert "Heard of in" not in almanac.html("guide --show wilds --realm r.yaml --slain 'Old Tom'")


def test_a_village_names_its_rival_for_a_prize(almanac, write):
    wants = "site: settlement, wants: {from: 0102, why: for luck}"
    realm = REALM.replace("site: settlement", wants).replace("site: none", f"{wants}, name: Damp")
    write("r.yaml", f"chief: 0101{realm}")
    page = re.sub("<[^>]*>", "", almanac.html("guide --show villages --realm r.yaml"))
    assert "It is also wanted by Sop." in page


def test_a_book_drops_a_dealt_second_bid_unless_the_prize_is_in_its_dungeon(almanac, write):
    hexes = {f"01{row:02}": "site: none" for row in range(1, 13)}
    hexes |= {"0101": "site: settlement", "0102": "site: ruin, name: Queen’s Howe"}
    hexes |= {"0103": "site: settlement", "0112": "site: ruin, name: Pit, story: It is deep."}
    rows = "".join(f"  {at}: {{region: hills, {it}}}\n" for at, it in hexes.items())

    def bids(troubled):
        write("r.yaml", f"seed: s\ntrouble: Woe is at [{troubled}].\nhexes:\n{rows}")
        pages = (almanac.html(f"guide --show {it} --realm r.yaml") for it in ("town", "villages"))
        return sum(bool(re.search("<b>The [a-z]+ wants", it)) for it in pages)

    assert (bids("0112"), bids("0102")) == (1, 2)


def test_a_site_is_still_its_entry_when_its_story_s_die_rolls_a_one(almanac, write):
    entry = 'name: Damp, story: "It floods in ((d1)) days.", ruler: Reeve Ott, ruling: Bails.'
    write("content/sites/hills.yaml", f"settlements: [{{{entry}}}]")
    write("r.yaml", "chief: 0101\nhexes:\n  0101: {region: hills, site: settlement, name: Damp}")
    page = almanac.html("guide --show town --realm r.yaml --seed s")
    assert "It floods in 1 day." in page
    assert "Bails." in page


def test_a_crowded_village_is_set_closer(almanac, write):
    def is_crowded(lines):
        village = f"site: settlement, kind: village, name: Dry, closer: {'Rain. ' * 14 * lines}"
        write("r.yaml", "chief: 0101" + REALM.replace("site: none", village))
        return "village crowded" in almanac.html("guide --show villages --realm r.yaml")

    assert (is_crowded(1), is_crowded(34)) == (False, True)
