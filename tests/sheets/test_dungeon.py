"""The dungeon sheet, read as a GM or a script would: through its JSON, pages and files."""

import json
import re
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import networkx as nx
import pytest

from generator.campaign.run import Run
from generator.world.dungeon.charting import gm_chart
from generator.world.dungeon.file import DungeonFile
from generator.world.dungeon.kinds import DungeonKind
from generator.world.dungeon.known import known_exits
from generator.world.dungeon.mapping import ways_on
from generator.world.dungeon.whole import Order, whole

KINDS = ["crypt", "mine", "temple", "keep", "cave", "wizard"]


@pytest.fixture(scope="module")
def many(bundled):
    files = (DungeonFile.of(seed=f"many-{n}", kind=KINDS[n % 6]) for n in range(60))
    return [whole(file, Order(), Run(bundled)) for file in files]


def svg_words(path):
    return [it.text for it in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}text")]


def test_rooms_are_stocked_by_a_d6(many):
    rooms = [room for it in many for room in it.file.rooms.values()]
    share = {
        k: sum(bool(getattr(r, k)) for r in rooms) / 600 for k in ("monster", "special", "trap")
    }
    assert share == pytest.approx({"monster": 2 / 6, "special": 1 / 6, "trap": 1 / 6}, abs=0.05)
    assert all(room.trap.sign and "[" not in room.trap.effect for room in rooms if room.trap)
    for who in (room.monster for room in rooms if room.monster):
        assert len(who.hp) == who.count and who.doing and who.wants


def test_dead_ends_pay_and_each_level_has_coin_and_magic(many):
    for dungeon in many:
        rooms = dungeon.file.rooms
        ends = [n for n, ways in dungeon.exits.items() if len({it.to for it in ways}) == 1]
        assert all(rooms[n].treasure.gp for n in ends)
        found = [room.treasure for room in rooms.values() if room.treasure]
        assert sum(len(it.magic) for it in found) == 1
        # A card's value times 100, however much of it is a gem or an object.
        assert {it.gp for it in found} <= set(range(0, 1001, 100)) and any(it.gp for it in found)


def test_clues_and_quarrels_are_true(many):
    kinds = Counter()
    for file in (it.file for it in many):
        assert len(file.links) == 2
        for tie in file.links:
            kinds[tie.kind] += 1
            here, there = file.rooms[tie.room], file.rooms[tie.about]
            assert tie.kind != "clue" or there.treasure.hidden
            assert tie.kind != "quarrel" or here.monster.mind == there.monster.mind == "person"
    assert set(kinds) == {"clue", "quarrel", "lever"}


def test_wanderers_live_there_and_come_on_one_in_six_of_every_other_turn(many):
    for file in (it.file for it in many):
        rows = file.wanderers[1]
        assert len(rows) == 6 and rows[0].from_
        assert all(it.number <= file.rooms[it.from_].monster.count for it in rows if it.from_)
    turns = [turn for it in many for turn in it.file.checks[1]]
    assert all(turn % 2 == 0 for turn in turns)
    assert len(turns) / (60 * 24) == pytest.approx(1 / 6, abs=0.03)


@pytest.mark.parametrize("kind", KINDS)
def test_what_the_map_draws_is_in_the_first_lines(bundled, kind):
    for room in bundled.get(DungeonKind, kind).rooms:
        assert all(it.removesuffix("ves").rstrip("s") in room.look.lower() for it in room.features)


def test_the_json_is_one_graph_with_its_totals(almanac):
    sheet = almanac.sheet("dungeon --kind crypt --levels 2 --level 3 --rooms 8")
    rooms = sheet["rooms"]
    assert [(it["number"], it["level"]) for it in rooms] == [(n + 1, 3 + n // 8) for n in range(16)]
    graph = nx.DiGraph((it["number"], way["to"]) for it in rooms for way in it["exits"])
    assert nx.is_strongly_connected(graph.subgraph(range(1, 17)))
    assert len({it["name"] for it in rooms}) == 16
    assert all(it["gp"] % 300 == 0 for it in rooms[:8])
    xp = sum(who["count"] * who["xp"] for it in rooms[:8] if (who := it["monster"]))
    totals = f"{sum(it['gp'] for it in rooms[:8]):,} gp and {xp:,} XP"
    assert totals in almanac.html("dungeon --kind crypt --levels 2 --level 3 --rooms 8 --seed test")


def three_crypts(write, first="both"):
    sections = "".join(
        f"  - {{sheet: dungeon, id: {id}, kind: crypt, known: 1-10, for: {reader}}}\n"
        for id, reader in (("a", first), ("b", "both"), ("c", "both"))
    )
    write("three.yaml", f"seed: three\nsections:\n{sections}")


def test_three_dungeons_of_a_kind_share_no_room_or_chest(almanac, write, bundled):
    three_crypts(write)
    sections = almanac.json("build three.yaml")["sections"]
    rooms = [room for it in sections for room in it["rooms"]]
    assert len({it["name"] for it in rooms}) == 30 and len({it["title"] for it in sections}) == 3
    text = " ".join(it["text"] for it in rooms)
    assert {text.count(row.text) for row in bundled.tables.find("containers").rows} == {0, 1}


def test_a_section_for_the_gm_alone_does_not_change_the_players_maps(almanac, write):
    three_crypts(write, first="gm")
    titles = [it["title"] for it in almanac.json("build three.yaml")["sections"]]
    seen = [it["title"] for it in almanac.json("build three.yaml --for players")["sections"]]
    assert seen == titles[1:]


def test_a_reroll_changes_one_room_and_no_exit(almanac):
    first, second, third = (
        almanac.sheet("dungeon" + " --reroll 4" * times)["rooms"] for times in range(3)
    )
    assert len({rooms[3]["name"] for rooms in (first, second, third)}) == 3
    assert first[3]["exits"] == second[3]["exits"]
    assert first[:3] + first[4:] == second[:3] + second[4:] == third[:3] + third[4:]


def test_a_note_is_printed_and_a_stray_number_is_named(almanac):
    assert almanac.sheet('dungeon --note "2: Col hides"')["rooms"][1]["text"].endswith("Col hides.")
    assert "no room 11" in almanac.ok("dungeon --reroll 11 --json").err
    assert "not a number or a range" in almanac.refuses("dungeon --known 4-1")


def test_the_players_have_only_the_known_rooms_and_no_secret(almanac):
    gm = almanac.sheet("dungeon --kind crypt")["rooms"]
    for known in ("1-4", "1-10"):
        words = f"dungeon --kind crypt --seed test --for players --known {known}"
        numbers = list(range(1, int(known[2:]) + 1))
        seen = almanac.sheet(words)["rooms"]
        assert [it["number"] for it in seen] == numbers
        ways = [way for it in seen for way in it["exits"]]
        assert {it["to"] for it in ways} <= {0, *numbers}
        assert {it["kind"] for it in ways}.isdisjoint({"secret", "locked", "stuck"})
        almanac.ok(f"{words} -o map.svg")
        lettered = svg_words("map.svg")
        assert {int(it) for it in lettered if it.isdigit()} - {0, 10, 20, 30} <= set(numbers)
        assert not {"S", "Secret door", "Locked door", "Chest"} & set(lettered)
        assert not any(it["name"] in almanac.html(words) for it in gm[:4])


def test_the_players_map_is_the_same_wherever_the_rest_lies(almanac, write):
    """So its frame, its placing and its furniture can give nothing away."""
    start = """
        title: Two
        kind: crypt
        rooms:
          1: {{at: "{x},9", size: 5x5, look: Shelves., features: shelves, special: none, {trap}}}
          2: {{at: "{x},1", size: 5x3}}
    """
    write(
        "a.yaml", start.format(x=2, trap="trap: none") + "    passages: [{joins: 1-2, door: open}]"
    )
    more = """      3: {at: "1,9", size: 9x7}
        passages: [{joins: 1-2, door: open}, {joins: 3-1, door: secret}]
    """
    write("b.yaml", start.format(x=22, trap="trap: {name: Drop, feature: pit}") + more)
    pages = [almanac.html(f"dungeon {n}.yaml --seed {n} --for players --known 1") for n in "ab"]
    assert len({re.search("<svg.*</svg>", it, re.S)[0] for it in pages}) == 1


def test_the_gms_map_marks_every_room_and_what_was_entered(almanac):
    almanac.ok("dungeon --seed x --levels 2 --known 2 -o map.svg")
    assert {*map(str, range(1, 21)), "S", "Stairs down", "Entered"} <= set(svg_words("map.svg"))
    assert almanac.html("dungeon --seed x --known 2-3").count("<small>entered</small>") == 2


@pytest.mark.parametrize(("paper", "kind"), [("letter", "mine"), ("a4", "keep")])
def test_ten_rooms_are_a_spread(almanac, paper, kind):
    pdf = almanac.pdf(f"dungeon --seed spread --kind {kind} --paper {paper}")
    assert len(pdf) == 2 and pdf.pages[0].has_map() and pdf.page_of("Wanderers") == 1
    assert not any(page.strays() for page in pdf.pages) and pdf.pages[0].ink() < 0.14


def test_too_much_is_refused(almanac, write):
    assert "limit is 40" in almanac.refuses("dungeon --rooms 41")
    assert "limit is 10" in almanac.refuses("dungeon --levels 11")
    sections = [{"sheet": "dungeon", "id": n, "rooms": 40, "levels": 10} for n in "abc"]
    write("deep.yaml", json.dumps({"sections": sections}))
    assert "limit is 1,000" in almanac.refuses("build deep.yaml")


RUIN = """
    seed: marsh
    size: 4x3
    hexes:
      0101: {region: swamp, site: settlement}
      0201:
        region: swamp
        site: ruin
        name: Mute Hall
        kind: crypt
        story: The bell is cracked.
        prize: the clapper
        occupants: {name: wrecker, number: 12, stats: "AC 7, HD 1"}
        lair: {name: Old Gape, unique: yes, stats: "AC 3, HD 6"}
      0403: {region: swamp, site: ruin, kind: crypt}
"""


def test_a_ruin_has_what_the_realms_key_says(almanac, write):
    write("content/realms/march.yaml", RUIN)
    sheet = almanac.sheet("dungeon 0201 --realm march")
    assert sheet["title"] == "Mute Hall" and "The bell is cracked" in sheet["story"]
    counts = Counter()
    for who in filter(None, (it["monster"] for it in sheet["rooms"])):
        counts[who["name"]] += who["count"]
    assert (counts["wrecker"], counts["Old Gape"]) == (12, 1)
    (lair,) = [it for it in sheet["rooms"] if "Old Gape" in it["text"]]
    assert "the clapper" in lair["text"] and lair["monster"]["xp"] == 275
    again = almanac.sheet(f"dungeon 0201 --realm march --reroll {lair['number']}")["rooms"]
    assert "Old Gape" in again[lair["number"] - 1]["text"]
    assert "Old Gape" not in almanac.html("dungeon 0201 --realm march --slain Gape").split("Key")[1]


def test_a_ruin_is_always_the_same_and_unlike_the_next(almanac, write):
    write("content/realms/march.yaml", RUIN)
    asked = ("0201 --seed a", "201 --seed b", "'mute hall'", "", "0403")
    *same, other = (almanac.sheet(f"dungeon {it} --realm march")["rooms"] for it in asked)
    assert all(rooms == same[0] for rooms in same)
    assert not {it["name"] for it in same[0]} & {it["name"] for it in other}
    assert "no ruin at 0101" in almanac.refuses("dungeon 0101 --realm march")
    assert "--realm" in almanac.refuses("dungeon 0201")


def test_a_saved_ruin_stands_in_for_it(almanac, write):
    write("content/realms/march.yaml", RUIN)
    before = almanac.sheet("dungeon 0201 --realm march")
    almanac.ok("dungeon 0201 --realm march -o content/dungeons/march-0201.yaml")
    assert almanac.sheet("dungeon 0201 --realm march") == before
    path = Path("content/dungeons/march-0201.yaml")
    path.write_text(path.read_text("utf-8").replace(before["rooms"][0]["name"], "Mine"), "utf-8")
    assert almanac.sheet("dungeon 0201 --realm march")["rooms"][0]["name"] == "Mine"


def test_players_get_a_drift_as_far_as_the_spur_that_they_took(bundled):
    """A mine's first few rooms join up, though the drifts between them run on."""
    for seed in "abcdef":
        dungeon = whole(DungeonFile.of(seed=seed, kind="mine"), Order(), Run(bundled))
        ways = known_exits(dungeon.levels, {1, 2, 3})
        graph = nx.Graph((n, it.to) for n in ways for it in ways[n] if it.to)
        assert set(graph) == {1, 2, 3} and nx.is_connected(graph)


FORK = """
    title: Fork
    kind: crypt
    rooms:
      1: {at: "0,0", size: 3x3, treasure: {container: Box, trap: "Dart, 2 damage. Sign: a hole"}}
      2: {at: "12,0", size: 3x3, name: Pantry}
      3: {at: "6,7", size: 3x3}
    passages:
      - {joins: 1-2, door: open, path: "1,1 13,1"}
      - {joins: passage-3, door: secret, path: "7,1 7,8", detail: A draft; push.}
    links: [{kind: clue, room: 3, about: 2, text: "A crow says “[room]” twice."}]
"""


def test_a_side_passage_is_a_fork_and_its_secret_door_has_a_sign_on_both_sides(almanac, write):
    write("fork.yaml", FORK)
    first, second, third = (it["text"] for it in almanac.sheet("dungeon fork.yaml")["rooms"])
    assert "E open, forks to 2, or by secret door to 3" in first
    assert "Secret door, E passage: A draft; push." in first
    assert "Secret door, W passage: A draft; push." in second
    assert third.count("Secret door") == 1 and "Secret door, N: A draft; push." in third


def test_a_clue_names_its_room_and_a_chests_sign_is_told_at_once(almanac, write):
    write("fork.yaml", FORK)
    page = almanac.html("dungeon fork.yaml --seed test")
    assert "“room 2 (Pantry)”" in page and re.search(r"<(i|em)>a hole\.<", page)


def test_the_ruin_that_troubles_the_realm_says_so_in_one_room(almanac, write):
    ruins = "".join(f"  010{n}: {{region: hills, site: ruin, name: Pit {n}}}\n" for n in (1, 2))
    write("r.yaml", f"trouble: It rains. The plug is at [0102]. Hurry.\nhexes:\n{ruins}")
    texts = [str(almanac.sheet(f"dungeon 010{n} --realm r.yaml")["rooms"]) for n in (1, 2)]
    assert [it.count("The plug is at Pit 2.") for it in texts] == [0, 1]
    assert "plug" not in almanac.html("dungeon 0102 --realm r.yaml --for players --known 1-10")


def test_every_trap_is_on_the_gms_map_and_none_on_the_players(many):
    trapped = [(it, n, room.trap) for it in many for n, room in it.file.rooms.items() if room.trap]
    assert any(not trap.feature for *_, trap in trapped)
    for it, number, trap in trapped:
        assert (trap.feature or "trap") in it.survey(1, "", shows_secrets=True).features[number]
        assert "trap" not in it.survey(1, "", shows_secrets=False).features[number]


def test_an_entrance_has_steps_only_if_its_words_do(many):
    seen = set()
    for it in many:
        drawn = gm_chart(it.survey(1, "", shows_secrets=True), {}, ())["passages"]
        for way, passage in zip(ways_on(it.file, 1), drawn, strict=True):
            if way.joins[0] == "outside" and way.door == "open":
                seen.add(is_said := bool(re.search(r"(?i)\b(stair|step)", way.detail)))
                assert bool(passage["steps"]) == is_said
    assert seen == {True, False}
