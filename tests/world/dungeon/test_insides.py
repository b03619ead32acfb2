"""A ruin's own rooms, and the rooms and endings of a realm's trouble."""

import re
from pathlib import Path

import pytest

REALM = """
seed: s
trouble: It has rained on [0101] for 40 days. The plug is at [0102]. Hurry.
hexes:
  0101: {region: hills, site: settlement, name: Sop}
  0102: {region: hills, site: ruin, name: The Cask, kind: keep, prize: the spigot}
  0103: {region: hills, site: ruin, name: The Keg, kind: keep}
"""
RUINS = """
ruins:
  - name: the cask
    entrances: ["The bunghole: crawl in", "The leak: swim"]
    rooms:
      - {name: Lees, role: cell, look: Sludge.}
      - {name: Tap Room, role: heart, features: [barrels], look: Barrels., search: The spigot.}
      - {name: Bung, role: entrance, look: Cork.}
troubles:
  - opens: It has rained on [town] for ((4d10)) days
    rooms:
      - {name: Wet Prints, look: Prints.}
      - {name: Plughole, role: hall, look: A plug., search: "An imp (AC 7 [12], HD 2)."}
    wanderers: ["Drips: they follow."]
    people: ["Ma Sop: At the pump in [town]."]
    town: The gutters sing.
    title: The Long Wet
    blurb: It never stops in [town].
    lead: "Dry socks: Ask at [landmark]."
    landmark: "Dry socks: A hermit has a pair for [ruin]."
    village: "The raft: Ten people have drifted here."
    rumors: [It will clear up, {says: It is beer, but: It is water}]
    soon: "[town] floats."
    endings: ["Pull it: [ruin] drains."]
"""


@pytest.fixture
def rooms(almanac, write):
    write("r.yaml", REALM)
    write("content/ruins/hills.yaml", RUINS)

    def rooms(words="0102"):
        found = almanac.sheet(f"dungeon {words} --realm r.yaml")["rooms"]
        return {it["name"]: it for it in found}

    return rooms


def test_a_ruin_has_its_own_rooms_with_the_prize_in_its_heart(rooms, almanac):
    found = rooms()
    assert {"Lees", "Tap Room", "Bung", "Wet Prints", "Plughole"} <= found.keys()
    assert len(found) == 10
    assert "The prize: the spigot." in found["Tap Room"]["text"]
    assert "The bunghole" in found["Bung"]["text"]
    assert [name for name, it in found.items() if "trouble" in it["text"]] == ["Plughole"]
    assert not rooms("0103").keys() & {"Lees", "Tap Room", "Bung", "Wet Prints", "Plughole"}


def test_a_small_dungeon_keeps_the_entrance_the_heart_and_the_cause(rooms):
    assert rooms("0102 --rooms 3").keys() == {"Bung", "Tap Room", "Plughole"}
    assert "put here what it calls for" in rooms("0102 --rooms 2")["Tap Room"]["text"]


def test_a_reroll_keeps_what_the_story_needs(rooms):
    assert rooms("0102 --reroll 1,2,3,4,5,6,7,8,9,10").keys() >= {
        "Lees",
        "Tap Room",
        "Bung",
        "Plughole",
    }


def test_own_rooms_move_no_monster_or_coin(rooms, here):
    def stock():
        return [(it["number"], it["monster"], it["gp"]) for it in rooms().values()]

    with_them = stock()
    (here / "content/ruins/hills.yaml").unlink()
    assert "Tap Room" not in rooms()
    assert stock() == with_them


def test_the_opening_says_how_this_trouble_goes_on_and_ends(rooms, almanac):
    page = re.sub("<[^>]*>", "", almanac.html("guide --realm r.yaml"))
    assert "Sop floats." in page
    assert "Pull it. The Cask drains." in page


def test_the_opening_has_a_place_in_bold_only_the_first_time(rooms, almanac):
    page = almanac.html("guide --realm r.yaml")
    assert page.count("<b>Sop") == 1
    assert page.index("<b>Sop") < page.index("If Nobody Acts") < page.rindex("Sop")


def test_the_chief_town_shows_the_trouble_and_talks_of_it(rooms, almanac):
    def page(part):
        return " ".join(
            re.sub("<[^>]*>", "", almanac.html(f"guide --show {part} --realm r.yaml")).split()
        )

    assert "Ma Sop. At the pump in Sop." in page("opening")
    town = page("town")
    assert "The gutters sing." in town
    assert "“It will clear up” Of the trouble. True." in town
    assert "“It is beer” Of the trouble. False: It is water." in town


def test_the_chief_town_names_those_of_the_trouble_who_live_there(rooms, write, almanac):
    write("content/ruins/hills.yaml", RUINS.replace("people: [", 'people: ["Imp: At [ruin].", '))
    town = almanac.html("guide --show town --realm r.yaml")
    assert "part of the trouble: Ma Sop." in re.sub("<[^>]*>", "", town)


def test_the_trouble_wanders_its_own_ruin_alone(rooms, almanac):
    tables = [almanac.sheet(f"dungeon {at} --realm r.yaml")["levels"][0] for at in ("0102", "0103")]
    assert ["they follow" in it["wanderers"][5]["text"].lower() for it in tables] == [True, False]


def test_a_foe_in_a_rooms_own_words_is_worth_experience(rooms):
    assert "(AC 7 [12], HD 2; 20 XP)" in rooms()["Plughole"]["text"]


def test_the_players_see_no_room_that_they_have_not_entered(rooms, almanac):
    page = almanac.html("dungeon 0102 --realm r.yaml --for players --known 1")
    assert "Plughole" not in page and "spigot" not in page and "trouble" not in page


def test_no_monster_upstages_the_trouble(rooms, write):
    for seed in range(12):  # Left to chance, four or more of these would have one.
        write("r.yaml", REALM.replace("seed: s", f"seed: s{seed}"))
        assert rooms()["Plughole"]["monster"] is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("the cask", "Cask"),
        ("[town] for ((4d10)) days", "Sop for 40 days"),
        ("role: cell", "role: heart"),
    ],
)
def test_a_file_of_any_name_is_found_however_it_names_things(rooms, write, here, old, new):
    (here / "content/ruins/hills.yaml").unlink()
    write("content/ruins/Mine.yaml", RUINS.replace(old, new))
    assert rooms().keys() >= {"Lees", "Tap Room", "Bung", "Plughole"}


def test_a_place_is_named_in_any_letter_case_and_in_a_room(rooms, write, almanac):
    write(
        "content/ruins/hills.yaml",
        RUINS.replace("A plug.", "'[Town]’s plug.'").replace("[town] f", "[TOWN] f"),
    )
    assert "Sop’s plug." in rooms()["Plughole"]["text"]
    assert "Sop floats." in re.sub("<[^>]*>", "", almanac.html("guide --realm r.yaml"))


def test_check_warns_of_what_no_realm_has(write, almanac):
    write("content/realms/r.yaml", REALM)
    write("content/ruins/mine.yaml", RUINS)
    assert almanac.ok("check").err == ""
    write(
        "content/ruins/mine.yaml", RUINS.replace("the cask", "Caks").replace("has rained", "poured")
    )
    said = almanac.ok("check").err
    assert "Caks" in said and "It poured" in said


def test_a_gms_map_alone_still_tells_the_trouble(rooms, almanac):
    assert "It has rained" in almanac.html("realm r.yaml --show map")
    assert "It has rained" not in almanac.html("realm r.yaml --show map --for players")


def test_a_trouble_notes_what_it_changes_in_a_room(rooms, write):
    write(
        "content/ruins/hills.yaml", f"{RUINS}    notes: {{tap room: 'Opened, it drains [town].'}}"
    )
    assert rooms()["Tap Room"]["text"].endswith("trouble lasts: Opened, it drains Sop.")
    assert "trouble" not in rooms()["Plughole"]["text"]


def test_a_wanderer_names_the_town(rooms, write, almanac):
    write("content/ruins/hills.yaml", RUINS.replace("they follow.", "they come from [Town]."))
    assert "they come from Sop." in almanac.html("dungeon 0102 --realm r.yaml")


def test_what_is_fought_over_is_in_the_room_that_keeps_it(almanac, write):
    text = "This side wants a cup, which is kept in [room]."
    tie = f"{{kind: quarrel, room: 1, about: 2, text: '{text}'}}"
    write("d.yaml", f"rooms: {{1: Hall, 2: Den}}\nlinks: [{tie}]")
    assert (
        "wanted by those in room 1: a cup." in almanac.sheet("dungeon d.yaml")["rooms"][1]["text"]
    )


def test_a_trouble_names_the_book_and_reaches_a_village_and_a_landmark(rooms, write, almanac):
    near = "  0104: {region: hills, site: settlement, name: Damp, kind: village}\n"
    far = "  0109: {region: hills, site: settlement, name: Dry, kind: village}\n"
    sight = "  0201: {region: hills, site: landmark, name: Old Peg}\n"
    others = [f"  0{x}0{y}: {{site: none}}\n" for x in (1, 2) for y in range(1, 10)]
    told = REALM + near + far + sight
    write("r.yaml", "chief: 0101" + told + "".join(it for it in others if it[2:7] not in told))
    key = almanac.sheet("guide --show wilds --realm r.yaml")["hexes"]
    assert [it["hex"] for it in key if "Ten people have drifted" in it["text"]] == ["0104"]
    assert [it["hex"] for it in key if "has a pair for The Cask" in it["text"]] == ["0201"]
    book = re.sub("<[^>]*>", "", almanac.html("build gazetteer --realm r.yaml"))
    for words in ("The Long Wet", "It never stops in Sop.", "Ask at Old Peg", "Ten people have"):
        assert book.count(words) == 1, words
    players = almanac.ok("build gazetteer --realm r.yaml --for players -o p.html")
    assert not re.search(
        "Long Wet|never stops|hermit has", Path("p.html").read_text("utf-8") + players.out
    )


OWN = """
ruins:
  - name: the cask
    entrances: ["The bunghole: crawl in"]
    rooms:
      - {name: Bung, role: entrance, look: Cork.}
      - {name: Lees, role: cell, look: Sludge.}
      - {name: Tap Room, role: heart, look: Barrels.}
    monsters: [{name: vinegar fly, stats: "AC 9 [10], HD 1"}]
    traps: [{name: Slick, sign: Wet., effect: "Fall for [damage]."}]
    trouble:
      opens: It has rained on
      secret: The plug is a cork.
      wanderers: ["Drips: they follow.", "Drops: they lead."]
      rooms: [{name: Plughole, look: A plug.}]
      notes: {Plughole: Pull it.}
      plan:
        passages: [west-1, 1-2 door, 1-3 locked, 3-4]
        key: 2
        held: 3
        rooms:
          - {name: Bung, at: "0,0", size: 3x3, trap: slick}
          - {name: Lees, at: "0,4", size: 3x3, monster: 4 vinegar flies, treasure: 90 gp}
          - {name: Plughole, at: "4,0", size: 3x3}
          - {name: Tap Room, at: "8,0", size: 3x3}
"""


def test_on_its_own_plan_a_foe_in_a_rooms_words_gets_a_block(rooms, write):
    search = 'search: "The cellarer (AC 9 [10], HD 1, hp 3) snores."'
    write("content/ruins/hills.yaml", OWN.replace("look: A plug.", f"look: A plug., {search}"))
    write("r.yaml", REALM)
    told = "A plug. The cellarer snores. The cellarer. AC 9 [10], HD 1. 10\xa0XP. hp 3."
    assert told in rooms("0102 --own-plan")["Plughole"]["text"]
    assert "Look closer: The cellarer (AC 9 [10]" in rooms("0102")["Plughole"]["text"]


def test_its_own_plan_has_what_was_written_and_nothing_more(rooms, write):
    write("content/ruins/hills.yaml", OWN)
    write("r.yaml", REALM.replace("the spigot}", "the spigot, lair: none, occupants: cooper}"))
    found = rooms("0102 --own-plan")
    assert {name: (it["monster"] or {}).get("name") for name, it in found.items()} == {
        "Bung": None, "Lees": "vinegar fly", "Plughole": "cooper", "Tap Room": None,
    }  # fmt: skip
    assert [it["gp"] for it in found.values()] == [0, 90, 0, 0]
    assert {"to": 3, "kind": "locked", "key": 2} in found["Bung"]["exits"]
    assert "Fall for d6 damage" in found["Bung"]["text"] and "bunghole" in found["Bung"]["text"]
    assert "Wants" not in found["Lees"]["text"] and "Pull it" in found["Plughole"]["text"]
    assert "The prize: the spigot" in found["Tap Room"]["text"]
    assert [len(rooms(it)) for it in ("0102", "0102 --own-plan --rooms 5")] == [10, 5]


@pytest.mark.parametrize("plan", ["--own-plan", ""])
def test_a_trouble_tells_the_side_of_only_those_who_hold_its_ruin(rooms, write, plan):
    sides = "\n      sides: {Coopers: 'They hate [town].', toper: They sing.}\n      plan:"
    write("content/ruins/hills.yaml", OWN.replace("\n      plan:", sides))
    write("r.yaml", REALM.replace("spigot}", "spigot, occupants: {name: cooper, number: 9}}"))
    texts = [it["text"] for it in rooms(f"0102 {plan}").values()]
    (told,) = (it for it in texts if "While the trouble lasts: They hate Sop." in it)
    assert "cooper" in told
    assert any("Pull it." in it for it in texts) and not any("They sing" in it for it in texts)


def test_on_its_own_plan_only_a_monster_with_no_want_rolls_a_reaction(rooms, write):
    write("content/ruins/hills.yaml", OWN)
    assert "Reaction" in rooms("0102 --own-plan")["Lees"]["text"]
    write("content/ruins/hills.yaml", OWN.replace("vinegar fly,", "vinegar fly, wants: Wine.,"))
    assert "Reaction" not in rooms("0102 --own-plan")["Lees"]["text"]


KIN = """
ruins:
  - name: The Cask
    occupants:
      bandits: [{name: toper, stats: HD 1}]
      monsters: [{name: lees ooze, number: 1, stats: Slow, wants: Sugar.}]
      food-animals: [{name: bung mouse, plural: bung mice, number: d6, stats: Quick, wants: Cork.}]
"""


def test_the_occupants_who_do_not_hold_a_ruin_are_its_newcomers(rooms, write, almanac):
    sides = "\n      sides: {bung mouse: They help.}\n      plan:"
    write("content/ruins/hills.yaml", OWN.replace("\n      plan:", sides))
    write("content/sites/hills.yaml", KIN)
    write("r.yaml", REALM.replace("spigot}", "spigot, holds: bandits}"))
    section = "{sheet: dungeon, source: trouble, own-plan: yes}"
    write("apart.css", ".room { break-after: page }")  # so that there is room
    recipe = "paper: half-letter\nruled-notes: no\ntheme: apart.css\nrealm: r.yaml\n"
    write("b.yaml", f"{recipe}sections: [{section}]")
    table = " ".join(almanac.pdf("build b.yaml").text.partition("Newcomers")[2].split())
    assert table.startswith("d2")
    assert "1 Lees ooze (Slow). Wants: Sugar. 2 d6 bung mice (Quick). They help." in table


def test_its_own_plan_may_name_another_way_out_and_its_cast(rooms, write):
    more = r"passages: [\2, south-2]\n\1cast: cooper\n\1exits: ['The spile: a hole']"
    write("content/ruins/hills.yaml", re.sub(r"( +)passages: \[(.*)\]", rf"\1{more}", OWN))
    write("r.yaml", REALM.replace("the spigot}", "the spigot, lair: none, occupants: cooper}"))
    found = rooms("0102 --own-plan")
    assert "S open to outside (The spile)" in found["Lees"]["text"]
    assert found["Plughole"]["monster"] is None


def test_a_dungeon_on_its_own_plan_is_saved_as_it_was_printed(rooms, write, almanac):
    write("content/ruins/hills.yaml", OWN)
    printed = rooms("0102 --own-plan")
    almanac.ok("dungeon 0102 --realm r.yaml --own-plan -o content/dungeons/r-0102.yaml")
    write("content/ruins/hills.yaml", OWN.replace("4 vinegar flies", "none"))
    assert rooms("0102 --own-plan") == printed
    assert [it["exits"] for it in rooms().values()] == [it["exits"] for it in printed.values()]
    saved = Path("content/dungeons/r-0102.yaml").read_text("utf-8")
    comes = [(int(turn), int(row)) for turn, row in re.findall(r"(\d+)=(\d)", saved)]
    assert [(turn - 1) // 8 for turn, _ in comes] == [0, 1, 2, 3, 4, 5]
    assert {row for _, row in comes} == {1, 2, 3, 4, 5, 6}
    assert {row for _, row in comes[:2]} == {5, 6}  # the trouble's two, which end the table


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("trap: slick", "trap: slik", '"slick"'),
        ("key: 2", "key: 9", "no room 9"),
        ("{name: Lees, at", "{name: Lies, at", "no room of"),
        ("trap: slick", "special: A", "No special"),
    ],
)
def test_a_plan_that_names_what_its_ruin_lacks_is_refused(rooms, write, almanac, old, new, cause):
    write("content/ruins/hills.yaml", OWN.replace(old, new))
    assert cause in almanac("check").err
    assert cause in almanac.refuses("dungeon 0102 --realm r.yaml --own-plan -o d.html")


def test_a_night_in_the_gazetteers_dungeon_saves_the_one_that_was_printed(write, almanac):
    write("content/ruins/hills.yaml", OWN)
    write("content/realms/r.yaml", REALM)
    write("recipe.yaml", "extends: gazetteer\nrealm: r\nseed: s")

    def printed():
        dungeon = next(it for it in almanac.json("build")["sections"] if it["id"] == "dungeon")
        return [(it["name"], it["exits"], it["gp"]) for it in dungeon["rooms"]]

    before = printed()
    almanac.ok("played --days 1 --route 0102 --used 0102:1-2")
    assert Path("content/dungeons/r-0102.yaml").exists()
    assert len(before) == 4 and printed() == before


def test_on_an_upright_plan_south_is_down_and_stays_so_when_saved(rooms, write, almanac):
    write("content/ruins/hills.yaml", OWN)
    assert "S door to 2" in rooms("0102 --own-plan")["Bung"]["text"]
    write("content/ruins/hills.yaml", OWN.replace("key: 2", "key: 2\n        upright: yes"))
    almanac.ok("dungeon 0102 --realm r.yaml --own-plan -o content/dungeons/r-0102.yaml")
    assert "E locked door (key in 2) to 3; down by door to 2" in rooms()["Bung"]["text"]
    assert "up by door to 1" in rooms()["Lees"]["text"]
    assert "Not to scale" in almanac.html("dungeon 0102 --realm r.yaml")


def test_a_trouble_is_met_in_its_ruin_s_region_and_in_the_town_s(write, almanac):
    scenes = '    abroad: ["Drips: They run from [ruin].", "Rafts: They leave [town].", A third]'
    write("content/ruins/mine.yaml", RUINS + scenes)
    write("r.yaml", REALM.replace("hills, site: settlement", "forest, site: settlement"))
    rows = almanac.sheet("guide --show encounters --realm r.yaml")["encounters"]
    assert len(rows) == 2 * 6
    assert [tuple(it.values()) for it in rows if it["text"].startswith("The trouble.")] == [
        ("The Hills", "The trouble. Drips. They run from The Cask."),
        ("The Forest", "The trouble. Rafts. They leave Sop."),
    ]


def test_our_scene_for_a_quiet_ruin_gives_way_to_its_trouble_s_but_the_gm_s_stays(write, almanac):
    def leading_there(troubled, own=""):
        realm = REALM.replace("The Cask, kind: keep, prize: the spigot", f"Queen’s Howe{own}")
        write("r.yaml", realm.replace("[0102]", f"[{troubled}]"))
        rows = almanac.sheet("guide --show encounters --realm r.yaml")["encounters"]
        return sum("Queen’s Howe" in it["text"] for it in rows)

    write("content/ruins/mine.yaml", RUINS + "    abroad: [It drips.]")
    assert (leading_there("0103"), leading_there("0102")) == (1, 0)
    assert leading_there("0102", ", abroad: 'A lamb has strayed from [site].'") == 1
