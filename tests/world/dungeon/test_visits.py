"""A ruin on one page of a gazetteer."""

import re

import pytest

from generator.drawing.floor_plan.furniture import furnish
from generator.reading.models import validate
from generator.world.dungeon.visits import Visit

REALM = """
seed: s
trouble: Something is wrong at [0103].
hexes:
  0101: {region: hills, site: settlement, name: Sop}
  0102: {region: hills, name: Cask, story: It leaks., occupants: {name: cooper, number: 3}}
  0103: {region: hills, site: ruin, name: The Keg, story: It fizzes.}
"""
VISITS = """
visits:
  - name: the cask
    walls: timber
    way-in: Crawl through the bunghole.
    passages: [west-1, 1-2 locked, 2-3 stairs]
    held: 2
    rooms:
      - {name: Bung, at: "0,0", size: 3x3, shape: round, look: Cork.}
      - {name: Tap Room, at: "4,0", size: 5x3, features: barrels, look: Barrels.}
      - {name: Lees, at: "11,0", size: 3x3, look: Sludge., search: "An imp (AC 7 [12], HD 2)."}
"""
OURS = "  0102: {region: hills, site: ruin, name: Queen’s Howe, lair: none%s}\n"


@pytest.fixture
def page(almanac, write):
    def page(realm=REALM, visits=VISITS):
        write("r.yaml", realm)
        write("content/visits/mine.yaml", visits)
        html = almanac.html("guide --show wilds --realm r.yaml --seed s").partition("<section")[2]
        return " ".join(re.sub("<[^>]*>", " ", html).split())

    return page


def test_a_visit_has_its_plan_its_rooms_in_order_and_its_occupants_in_one(page):
    text = page()
    told = ("It leaks", "Locked door", "Steps", "bunghole", "1 Bung", "2 Tap Room", "3 coopers")
    places = [text.index(it) for it in (*told, "3 Lees", "HD 2; 20 XP", "It fizzes")]
    assert places == sorted(places)


@pytest.mark.parametrize(
    "typed", ["West to 1; 1 – 2 Locked Door; 2 to 3 stairs", "west-1, 1-2 (locked), 02-03 STAIRS"]
)
def test_passages_are_read_however_they_are_typed(page, typed):
    assert page(visits=VISITS.replace("[west-1, 1-2 locked, 2-3 stairs]", typed)) == page()


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("1-2 locked", "1-2 loked", 5, '"locked"'),
        ("1-2 locked", "through the wall", 5, "1-2 door"),
        ("2-3 stairs", "2-4", 5, "from 1 to 3"),
        (", 2-3 stairs", "", 5, "Nothing leads to room 3"),
        ("west-1", "west-2", 5, "no clear way"),
        ("held: 2", "held: 4", 6, "no room 4"),
        ("4,0", "1,0", 9, "overlaps"),
        ("5x3", "5000x3000", 9, "at most 40 squares"),
    ],
)
def test_a_faulty_plan_is_named_by_check_and_by_a_build(almanac, write, old, new, line, cause):
    write("r.yaml", REALM)
    write("content/visits/mine.yaml", VISITS.replace(old, new))
    for outcome in (almanac("check"), almanac("guide --show wilds --realm r.yaml -o w.html")):
        assert outcome.code
        assert re.search(rf"mine.yaml:{line}:.*{cause}", outcome.out + outcome.err)


@pytest.mark.parametrize("edit", ["story: Rats.", "prize: a hat", "closer: Nothing."])
def test_ours_gives_way_to_the_gms_own_words(page, edit):
    realm = re.sub("  0102.*\n", OURS, REALM)
    assert "Way in:" in page(realm % "")
    assert "Way in:" not in page(realm % f", {edit}")


def test_ours_gives_way_to_the_gms_own_rooms(page, write):
    write("content/ruins/mine.yaml", "ruins: [{name: Queen’s Howe, rooms: [{name: A, look: B.}]}]")
    assert "Way in:" not in page(re.sub("  0102.*\n", OURS % "", REALM))


def test_the_troubled_ruin_is_left_to_its_dungeon_unless_the_gm_has_added_to_it(page):
    realm = re.sub("  0102.*\n", OURS, REALM).replace("[0103]", "[0102]")
    assert "Queen’s Howe Ruin" not in page(realm % "")
    assert "Mind the step" in page(realm % ", note: Mind the step.")
    assert "A second queen" in page(realm % ", closer: A second queen.")


def test_occupants_with_no_room_roam_unless_the_rooms_have_them_already(page):
    assert "Roaming" not in page()
    roaming = page(visits=VISITS.replace("held: 2", ""))
    assert roaming.index("3 Lees") < roaming.index("Roaming, 1 in 6 a turn: 3 coopers")
    assert "coopers" not in page(visits=VISITS.replace("held: 2", "cast: Cooper"))


def test_check_names_a_visit_that_no_ruin_is_called(almanac, write):
    write("content/realms/r.yaml", REALM)
    write("content/visits/mine.yaml", VISITS)
    assert "No realm" not in almanac.ok("check").err
    write("content/visits/mine.yaml", VISITS.replace("the cask", "the caskk"))
    assert 'No realm here has "the caskk"' in almanac.ok("check").err


def test_the_nearest_settlement_is_named_and_points_back(page, almanac):
    far = "  0109: {region: hills, site: settlement, name: Yon}\n"
    realm = REALM + far + "".join(f"  010{n}: {{site: none}}\n" for n in range(4, 9))
    assert "Sold at Sop (0101)." in page(
        realm, VISITS.replace("Cork.", "Sold at the nearest settlement.")
    )
    sop, yon = (
        " ".join(re.sub("<[^>]*>", " ", entry).split())
        for entry in almanac.html("guide --show key --realm r.yaml --seed s").split('id="0109"')
    )
    assert "Errands lead here from Cask." in sop and "lead here" not in yon


@pytest.mark.parametrize(
    ("name", "look", "count"),
    [
        ("Hall", "Nine lead coffins lie here.", 9),
        ("Eight Kings", "Coffins lie open.", 8),
        ("Two Men", "A coffin.", 1),
    ],
)
def test_a_plan_draws_as_many_as_its_words_say(name, look, count):
    room = {"name": name, "at": "0,0", "size": "12x4", "features": "coffins", "look": look}
    chart = validate(Visit, {"name": "a", "passages": "west-1", "rooms": [room]}).chart()
    assert [it.name for it in furnish(chart["rooms"][0])].count("coffins") == count


def test_a_visit_s_closer_stands_in_for_a_site_s_but_not_for_the_gm_s(page):
    visits = VISITS + "    closer: It is all one barrel.\n"
    assert "Look closer: It is all one barrel." in page(visits=visits)
    own = page(REALM.replace("It leaks.", "It leaks., closer: Mind the tap."), visits)
    assert "Mind the tap" in own and "one barrel" not in own
    ours = page(re.sub("  0102.*\n", OURS % "", REALM), visits.replace("the cask", "Queen’s Howe"))
    assert "Look closer: It is all one barrel." in ours


def test_a_plan_names_its_furniture_and_an_upright_one_has_no_scale(page):
    flat, upright = (
        page(visits=VISITS + it).partition("It leaks")[2].partition("Way in")[0]
        for it in ("", "    upright: yes\n")
    )
    assert {"Barrel", "feet", "N"} <= {*flat.split()} and "Up" not in flat
    assert "Not to scale" in upright and {"feet", "N", "Up"} & {*upright.split()} == {"Up"}
