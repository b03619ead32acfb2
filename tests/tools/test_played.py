"""Week after week: `played`, then `build`."""

import io
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

RECIPE = """
    seed: heron
    realm: land
    party: party.yaml
    sections:
      - {sheet: realm, show: map}
      - travel
      - settlement
      - dungeon
      - {sheet: chests, count: 6}
      - {sheet: table, source: omens, count: 3}
    """
SITES = {
    "0101": "site: settlement, kind: town, name: Ague, cruelty: merciful",
    "0301": "site: ruin, name: The Pit",
    "0602": "site: landmark, name: Eel Stone, lair: {name: Mother Eel, unique: yes, wants: Eels.}",
    "0901": "site: settlement, kind: village, name: Far End",
}


@pytest.fixture
def campaign(almanac, write):
    hexes = (f"0{column}0{row}" for column in range(1, 10) for row in (1, 2))
    lines = [f"  {at}: {{region: plains, {SITES.get(at, 'site: none')}}}\n" for at in hexes]
    write("content/realms/land.yaml", f"rivers: []\nroads: []\nhexes:\n{''.join(lines)}")
    write("content/tables/omens.yaml", f"tables: {{omens: {[f'omen {n}' for n in range(7)]}}}")
    write("party.yaml", "characters: [{name: Nan, class: thief, xp: 1000, player: Jo, hp: 4}]")
    write("recipe.yaml", RECIPE)
    return lambda more="": {it["id"]: it for it in almanac.json(f"build {more}")["sections"]}


def nights():
    return yaml.load(Path("played.yaml").read_text("utf-8"), yaml.BaseLoader)["nights"]


def test_ten_nights_lose_no_day_and_change_nothing_that_the_party_saw(almanac, campaign, write):
    days, chests, omens, rooms = [], {}, [], []

    def play(count, flags=""):
        week = campaign()
        log = week["travel"]["days"]
        assert [day["day"] for day in log] == list(range(len(days) + 1, len(days) + 15))
        for chest in week["chests"]["chests"]:
            assert chests.setdefault(chest["number"], chest) == chest
        rooms.extend([week["0301"]["rooms"]] if "0301" in week else [])
        almanac.ok(f"played --days {count} {flags}")
        days.extend(log[:count])
        return week

    omens += play(2, "--used chests:1-2,4 --used omens:1-3")["omens"]["tables"][0]["rolled"]
    week = play(1, "--route 0301 --used 0301:1-3 --used omens:4-6 --xp 150")
    assert [it["number"] for it in week["chests"]["chests"]] == [3, 5, 6, 7, 8, 9]
    omens += week["omens"]["tables"][0]["rolled"]
    assert Path("content/dungeons/land-0301.yaml").exists()
    write("content/dungeon-kinds/keep.yaml", "add: {hiding: [under the mat]}")

    week = play(2, "--route '0501, 0602' --heading 'Far End'")  # a change of plan
    assert len(set(omens + week["omens"]["tables"][0]["rolled"][:1])) == 7
    assert "Mother Eel" in str(campaign()["realm"])
    assert [day["hex"] for day in play(1, "--slain eel")["travel"]["days"][:2]] == ["0901", "0901"]
    assert "Mother Eel" not in str(campaign()["realm"])

    almanac.ok("played --days 30 --note Oops")
    assert "Oops" in almanac.ok("played --undo").out
    play(3, "--note 'A rest' --xp 50")
    text = Path("played.yaml").read_text().replace("A rest", "A long rest  # they insisted")
    write("played.yaml", f"# Our game\n{text}  - {{days: 1, route: 0601}}  # by hand\n")
    days.append(None)
    play(1, "--route 0301")
    week = play(0, "--used 0301:4-5")  # back in a half-cleared ruin
    assert "settlement-0901" in week and "settlement-0101" in week
    play(2, "--route 0101 --used chests:3")
    play(4)

    assert len(nights()) == 10
    assert all(
        f"# {it}" in Path("played.yaml").read_text() for it in ("Our game", "by hand", "they")
    )
    assert len(rooms) > 5 and all(it == rooms[0] for it in rooms)
    assert almanac.sheet("recap")["day"] == len(days) == 17
    reprint = campaign("--from-day 1 --days 17")
    assert "Mother Eel" in str(reprint["realm"])
    for seen, again in zip(days, reprint["travel"]["days"], strict=True):
        assert not seen or seen["cards"] == again["cards"]
    assert [reprint["travel"]["days"][n] for n in (0, 1, 5)] == [days[n] for n in (0, 1, 5)]
    players = campaign("--for players")
    assert [room["number"] for room in players["0301"]["rooms"]] == [1, 2, 3, 4, 5]
    assert "Eel Stone" in str(players["realm"])
    assert almanac.sheet("roster")["characters"][0]["xp"] == 1000 + 150 + 50


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        ("--days 2 --route 0101,1501", "off the map"),
        ("--days 1 --route 0101:3", "3 days long"),
        ("--route plians:3", '"plains"'),
        ("--heading 'the pitt'", '"The Pit"'),
        ("--slain 'Mother Eal'", '"Mother Eel"'),
        ("--used chets:1", '"chests"'),
        ("--used chests:7", "runs to 6"),
        ("--used 0301:11", "runs to 10"),
        ("--used 0401:1", "0301"),
        ("--used 1-4", "chests:1-4"),
        ("--days x", "whole number"),
        ("--undo", "no night"),
    ],
)
def test_a_wrong_answer_gets_advice_and_writes_nothing(almanac, campaign, flags, advice):
    assert advice in almanac.refuses(f"played {flags}")


def test_it_asks_with_the_plan_as_the_default_and_asks_again(almanac, campaign, monkeypatch):
    planned = [day["hex"] for day in campaign()["travel"]["days"][:3]]
    answers = [
        "3",
        "",
        "",
        "Mother Eal",
        "Mother Eel",
        "1, 3",
        "",
        "2-4",
        "1,200",
        "Won: at a cost",
    ]
    monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(answers) + "\n"))
    outcome = almanac.ok("played")
    assert planned == ["0101", "0301", "0301"]
    assert 'Did you mean "Mother Eel"' in outcome.err
    assert nights() == [
        {"days": "3", "route": "0101, 0301:2", "slain": ["Mother Eel"], "xp": "1200"}
        | {"used": {"chests": "1, 3", "0301": "2-4"}, "note": "Won: at a cost"}
    ]
    page = almanac.html("build").partition("After the Game")[2]
    assert all(it in page for it in re.findall(r"(?:How|Where|Who|Treasure)[^?]*\?", outcome.out))
    assert "After the Game" not in almanac.html("build --for players")


@pytest.mark.parametrize(
    "text",
    [
        "nights:\n- days: 2\n  used: {chests: 1-2, 4}\nformat: 1\n",
        "Nights:\r\n    -\r\n      Days: 2  # two\r\n      Used: 'chests: 1 to 2 and 4'\r\n# end",
        "nights:\n  - route: 0101-0201\n    used:\n      Chests: [1, 2, 4]\n",
    ],
)
def test_a_record_is_read_and_added_to_however_it_is_laid_out(almanac, campaign, write, text):
    write("played.yaml", text.encode())
    almanac.ok("played --days 1")
    week = campaign()
    assert week["travel"]["days"][0]["day"] == 4
    assert [it["number"] for it in week["chests"]["chests"]][:2] == [3, 5]
    almanac.ok("played --undo")
    assert Path("played.yaml").read_bytes().strip() == text.encode().strip()


def test_writers_at_the_same_moment_lose_no_night(write):
    write("recipe.yaml", "seed: a\nsections: [thief]")
    command = [sys.executable, "-c", "from generator.cli import main; main()", "played", "--note"]
    writers = [subprocess.Popen([*command, f"n{n}"], stdout=subprocess.DEVNULL) for n in range(4)]
    assert [writer.wait() for writer in writers] == [0] * 4
    assert sorted(night["note"] for night in nights()) == ["n0", "n1", "n2", "n3"]


def test_a_campaign_under_way_starts_its_record_where_it_had_got_to(almanac, write):
    plan = "seed: a\nroute: swamp:16,town:2,hills:20\nfrom-day: 15\nfirst: 13\n"
    write("recipe.yaml", plan + "sections: [travel, chests]")
    write("other.yaml", plan + "sections: [travel, chests]")
    before = almanac.json("build recipe.yaml")["sections"]
    almanac.ok("played --days 3 --used chests:13-14")
    travel, chests = almanac.json("build")["sections"]
    assert travel["days"] == before[0]["days"][3:17]
    assert chests["chests"][:10] == before[1]["chests"][2:]
    assert almanac.json("build other.yaml")["sections"] == before
    assert almanac.sheet("build --seed a --from-day 2")["days"][0]["day"] == 2


def test_a_haunting_laid_to_rest_is_gone(almanac, campaign):
    first, second = campaign()["settlement-0101"]["hauntings"]
    almanac.ok(f"played --days 1 --slain '{first['text'].split('. ')[1].partition(',')[0]}'")
    assert campaign()["settlement-0101"]["hauntings"] == [second]


def test_the_recap_has_the_story_and_only_the_gms_has_the_loose_ends(almanac, campaign):
    almanac.ok("played --route '0101, 0201:2' --note 'Freed the ferryman' --heading 0602")
    almanac.ok("played --route 0101 --note 'Came home'")
    gm, players = (almanac.json(f"recap --for {it}")["sections"][0] for it in ("gm", "players"))
    for recap in (gm, players):
        assert (
            "Freed the ferryman. 1 Thaw: Ague (0101). 2–3 Thaw: The plains (0201)" in recap["text"]
        )
    assert all(it in gm["text"] and it not in players["text"] for it in ("Mother Eel", "Eel Stone"))
    assert "ferryman" not in almanac.json("recap --show last")["sections"][0]["text"]


@pytest.mark.parametrize(("level", "needs"), [(1, 1200), (4, 9600), (8, 2 * 76800), (9, 3 * 76800)])
def test_the_next_level_doubles_and_then_goes_on_evenly(almanac, write, level, needs):
    write("p.yaml", f"characters: [{{name: A, class: thief, level: {level}}}]")
    assert almanac.sheet("roster --party p.yaml")["characters"][0]["next_level"] == needs


def test_build_takes_only_days_and_notes(almanac, campaign):
    week = campaign("--only travel --only chests --days 3 --note '2: Rain' --note 'chests:4: Wet'")
    assert list(week) == ["travel", "chests"]
    assert [day["text"].endswith("Rain.") for day in week["travel"]["days"]] == [False, True, False]
    assert week["chests"]["chests"][3]["text"].endswith("Wet.")
    assert '"chests"' in almanac.refuses("build --only chets")
    assert "almanac build --only chests" in almanac.ok("chests -o c.html").out
    assert "recipe.yaml" not in almanac.ok("chests --seed x -o c.html").out


def test_a_new_campaign_has_all_that_it_mentions(almanac):
    almanac.ok("init .")
    assert almanac.ok("check").err == ""
    sections = {it["sheet"]: it for it in almanac.json("build")["sections"]}
    town = re.search(r"ends at (.*?),", sections["page"]["text"])[1]
    assert town in [it["site"]["name"] for it in sections["realm"]["hexes"] if it["site"]]
    assert "Mother Eel" in str(sections["realm"])


def test_a_campaign_of_regions_is_steered_by_heading(almanac, write):
    write("recipe.yaml", "seed: a\nroute: swamp:9,town:9\nsections: [travel]")

    def places(flags=""):
        return almanac.html(f"build --days 2 {flags}")

    almanac.ok("played --days 3 --route swamp --route town")
    assert nights() == [{"days": "3", "route": "swamp:1, town:2"}]
    assert "left the recipe's route" in almanac.ok("build --json").err
    assert "The Desert" in places("--region desert")
    almanac.ok("played --days 1 --heading hills")
    assert "The Hills" in places()
    assert almanac.ok("build --json").err == ""


def test_a_week_with_a_night_of_no_days_is_reprinted_as_it_began(almanac, campaign):
    almanac.ok("played --days 2")
    before = campaign()
    assert "No day has passed" in almanac.ok("played --slain eel --used chests:1-2").err
    assert "Mother Eel" not in str(campaign("--from-day 3")["realm"])
    assert "already" in almanac.refuses("played --days 1 --slain eel")
    almanac.ok("played --days 1")
    again = campaign("--from-day 3")
    assert (again["chests"], again["realm"]) == (before["chests"], before["realm"])


def test_a_ruin_entered_by_hand_is_saved_too_and_outlasts_an_undo(almanac, campaign, write):
    write("played.yaml", "nights:\n- {route: 0301, used: {0301: 1}}")
    assert "land-0301.yaml" in almanac.ok("played --days 1").out
    almanac.ok("played --undo")
    assert "land-0301.yaml stays" in almanac.ok("played --undo").out


def test_a_walk_too_long_is_warned_of_and_shows_players_nothing_between(almanac, campaign):
    assert "would take" in almanac.ok("played --route 0101,0901").err
    assert "The Pit" not in str(campaign("--for players"))


def test_a_record_takes_plain_words_and_outlives_what_it_names(almanac, campaign, write):
    write("played.yaml", "- {days: 1, used: chests 1-4, slain: none}\n- {used: None, slain: Gil}")
    assert campaign()["chests"]["chests"][0]["number"] == 5
    assert 'played.yaml:2:23: No unique is called "Gil"' in almanac.ok("build --json").err


def test_the_recap_drops_a_heading_once_it_is_reached(almanac, campaign):
    almanac.ok("played --route 0101 --heading 0301")
    almanac.ok("played --days 1")
    assert almanac.sheet("recap")["text"].count("Bound for") == 1


@pytest.mark.parametrize("realm", ["", "realm: land"])
def test_a_rerolled_room_stays_as_printed_once_the_dungeon_is_entered(
    almanac, campaign, write, realm
):
    write("recipe.yaml", f"seed: a\n{realm}\nsections: [{{sheet: dungeon, reroll: 8}}]")
    ((id, before),) = campaign().items()
    for rooms in ("1-3", "8"):
        almanac.ok(f"played --days 1 --used {id}:{rooms}")
        assert campaign()[id]["rooms"] == before["rooms"]


def test_a_unique_of_the_gms_own_dungeon_can_be_slain(almanac, write):
    write("pit.yaml", "rooms: {1: {monster: {name: Old Gnash, unique: yes, stats: HD 2}}}")
    write("recipe.yaml", "seed: a\nsections: [{sheet: dungeon, source: pit.yaml}]")
    assert "Old Gnash" in str(almanac.json("build"))
    almanac.ok("played --days 1 --slain gnash")
    assert "Old Gnash" not in str(almanac.json("build"))


@pytest.mark.parametrize("source", ["0301", "The Pit", "trouble"])
def test_a_ruin_entered_by_its_section_s_id_is_kept_as_it_was(almanac, campaign, write, source):
    section = f"{{sheet: dungeon, id: below, source: '{source}', reroll: [2]}}"
    write("recipe.yaml", f"seed: heron\nrealm: land\nsections: [travel, {section}]")
    rooms = campaign()["below"]["rooms"]
    almanac.ok("played --days 1 --used below:1-2")
    assert Path("content/dungeons/land-0301.yaml").exists()
    assert campaign()["below"]["rooms"] == rooms


def test_a_site_s_secret_says_when_its_unique_is_gone(almanac, write):
    hermit = "occupants: {name: Old Zeno, unique: yes}, closer: He sees through lies."
    write("r.yaml", f"hexes:\n  0101: {{region: hills, site: landmark, name: Pine, {hermit}}}")
    assert "gone for good" not in almanac.html("realm r.yaml --seed s")
    assert "Old Zeno is now gone for good." in almanac.html("realm r.yaml --seed s --slain zeno")
