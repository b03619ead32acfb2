"""Two factions, and the places on the map that their quarrel leads to."""

import re

import pytest

SITES = {
    "0101": "site: settlement, kind: town, name: Sop",
    "0201": "site: ruin, name: The Keg, story: It fizzes.",
    "0301": "site: ruin, name: Near Cask, story: It leaks.",
    "0401": "site: landmark, name: Spigot",
    "0501": "site: settlement, kind: village, name: Dregs",
    "0701": "site: ruin, name: Far Cask, story: It drips.",
    "1601": "site: ruin, name: Lost Cask, story: It is dry.",
}
QUARREL = """
quarrels:
  - realm: the wet hundred
    title: The Last Barrel
    teaser: Somebody has found the cellar.
    rumor: They say that Ann Hoop has a corkscrew.
    names: [Cy Sip]
    told: One barrel is left, and [Town] is thirsty.
    truth: It lies at [spot].
    factions:
      - {name: The Coopers, charge: Tun, leader: "Ann Hoop: keeps shop in [town].", wants: Staves.}
      - name: The Abstainers
        leader: "Bo Dry: preaches in [seat]."
        met: Two deacons (AC 9 [10], HD 2) are emptying a jug.
    steps:
      - "The bung: It is hidden in [room] of [ruin]."
      - "The taster: Cy Sip sleeps near [landmark]."
    signs: {the Bung: Something smells of cork}
    spot: {name: Cellar Door, drawing: Cave, look: A hole., closer: It has turned to vinegar.}
    weeks: [Prices rise., Somebody digs.]
    endings: ["Drunk: The Coopers pay 5 gp."]
"""
VISIT = """
visits:
  - name: Far Cask
    passages: [west-1, 1-2, 2-3]
    rooms:
      - {name: Bung, at: "0,0", size: 3x3, look: Cork.}
      - {name: Tap Room, at: "4,0", size: 3x3, look: Barrels.}
      - {name: Lees, at: "8,0", size: 3x3, look: Sludge.}
"""
PARTS = ("opening", "town", "wilds", "map", "villages", "index")


def words(html):
    return " ".join(re.sub("<[^>]*>", " ", html).split())


@pytest.fixture
def book(almanac, write):
    """A strip of plains, at four hexes a day, so that 0901 is the last within two days of Sop."""

    def book(quarrel=QUARREL, sites=SITES, parts=PARTS, flags="", nook=""):
        hexes = (f"{column:02}01" for column in range(1, 17))
        lines = [f"  {at}: {{region: plains, {sites.get(at, 'site: none')}}}\n" for at in hexes]
        head = "title: The Wet Hundred\nchief: 0101\ntrouble: Woe is at [0201].\n"
        write(
            "content/realms/r.yaml",
            f"{head}rivers: []\nroads: []\nlabels: {{}}\nhexes:\n{''.join(lines)}",
        )
        write("content/quarrels/mine.yaml", quarrel)
        write("content/visits/mine.yaml", VISIT + (nook and f"    nook: {nook}\n"))
        sections = [f"  - {{sheet: guide, id: {it}, show: {it}}}\n" for it in parts]
        sections += ["  - {sheet: realm, for: players}\n"]
        write("book.yaml", f"seed: s\nrealm: r\nsections:\n{''.join(sections)}")
        return almanac.html(f"build book.yaml {flags}")

    return book


def test_its_places_are_as_far_apart_as_two_days_from_town_allow(book):
    text = words(book())
    assert "One barrel is left, and Sop is thirsty." in text
    assert "Bo Dry preaches in Dregs." in text
    assert "hidden in room 2 of Far Cask. (0701, 36 miles east)" in text
    assert "Cy Sip sleeps near Spigot. (0401," in text
    assert "It lies at hex 0901." in text
    assert "0901 Cellar Door 48 miles east of Sop" in text
    assert "Day 7 Prices rise. Day 14 Somebody digs." in text
    assert "HD 2; 20 XP" in text.partition("Two deacons")[2][:40]
    assert re.search("The Coopers .*? Arms: [^.]* tuns? ", text)


def test_the_rest_of_the_book_points_at_it(book):
    html = book()
    for id in ("quarrel", "faction-1", "faction-2", "step-1", "step-2", "0901"):
        assert f'id="{id}"' in html
        assert f'href="#{id}"' in html
    text = words(html)
    assert "Somebody has found the cellar." in text
    assert "Barrels. Something smells of cork. See The Last Barrel. 3 Lees" in text
    assert "See The Last Barrel." in text.partition("Spigot Landmark")[2]
    assert text.count("Also here: Ann Hoop, of The Coopers.") == 1
    assert text.count("Also here: Bo Dry, of The Abstainers.") == 1
    assert "has a corkscrew.” The Last Barrel. True." in text
    assert "Hoop, Ann" in text
    assert '<a href="#step-2"><span>Sip, Cy' in html
    assert re.search(r"Far Cask 0901 Cellar Door 1601 Lost Cask", text)  # beside the map


def test_a_ruin_s_page_says_where_a_thing_could_be_hidden_if_anywhere(book):
    assert "Sludge. Something smells of cork." in words(book(nook="3"))
    assert "hidden in an inner room of Near Cask." in words(book(nook="0"))


def test_the_troubled_ruin_is_never_one_of_its_places(book):
    sites = {at: it for at, it in SITES.items() if "Cask" not in it or at == "1601"}
    assert "hidden in an inner room of Lost Cask." in words(book(sites=sites))


@pytest.mark.parametrize(
    "change",
    [
        {"sites": {at: it for at, it in SITES.items() if at != "0501"}},
        {"quarrel": QUARREL.replace("the wet hundred", "The Dry Hundred")},
        {"parts": PARTS[1:]},
        {"flags": "--for players"},
    ],
    ids=["no seat", "another realm", "no opening", "players"],
)
def test_no_trace_of_it_is_printed_without_the_whole(book, change):
    assert not re.search("Last Barrel|Cellar Door|Ann Hoop|found the cellar", book(**change))


def test_the_gm_is_told_once_why_their_own_is_left_out(almanac, book):
    book(sites={at: it for at, it in SITES.items() if at != "0401"})
    assert almanac.ok("build book.yaml -o b.html").err.count("no place free for [landmark]") == 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[landmark]", "[other landmrak]", 'no slot. Did you mean "other landmark"'),
        ("charge: Tun", "charge: Tunn", 'no charge. Did you mean "tun"'),
        ("{the Bung:", "{the bungg:", "no step here"),
        ("drawing: Cave", "drawing: cellar", "no drawing of a place"),
        ("the wet hundred", "the wett hundred", "No realm here has"),
    ],
)
def test_check_names_a_mistake_in_one(almanac, write, old, new, cause):
    write("content/realms/r.yaml", "title: The Wet Hundred\nsize: 4x4")
    write("content/quarrels/mine.yaml", QUARREL.replace(old, new))
    assert cause in almanac("check").err


def test_check_finds_none_in_a_sound_one(almanac, write):
    write("content/realms/r.yaml", "title: The Wet Hundred\nsize: 4x4")
    write("content/quarrels/mine.yaml", with_places())
    assert almanac.ok("check").err == ""


PLACES = """\
    places:
      Old Vat: {name: Vat Camp, drawing: Camp, lies: Near}
      press: {name: The Press, drawing: mill, closer: A mule goes round.}
"""


def with_places(places=PLACES):
    told = QUARREL.replace("sleeps near [landmark]", "sleeps at [old vat]")
    return told.replace("is thirsty", "eyes [Press]") + places


def test_its_own_places_are_on_the_map_and_keyed_by_a_step_or_by_a_line(book):
    unhaunted = {at: it + ", hauntings: []" * ("settlement" in it) for at, it in SITES.items()}
    html = book(with_places(), unhaunted)
    text = words(html)
    # 0401 is Spigot, 0601 is the first empty hex, and 0801 is the last that is left within reach.
    assert "Cy Sip sleeps at Vat Camp. (0601, 30 miles east)" in text
    assert "eyes The Press." in text
    assert "The Press. A mule goes round. (0801, 42 miles east)" in text
    assert "0601 Vat Camp 0701 Far Cask 0801 The Press" in text  # beside the map
    assert re.search('id="step-2"><div id="0601"', html)
    assert html.count('id="0601"') == html.count('id="0801"') == 1
    assert not re.search("Vat Camp|The Press", book(with_places(), flags="--for players"))


def test_a_place_can_lie_beside_the_one_before_it(book):
    sites = {at: it + ", hauntings: []" * ("settlement" in it) for at, it in SITES.items()}
    sites["0801"] = "site: landmark, name: In the Way"
    text = words(book(with_places(PLACES.replace("Near", "beside")), sites))
    assert "0901 Cellar Door 1001 Vat Camp" in text


def test_a_place_on_the_edge_is_on_the_edge(almanac, write):
    hexes = (f"{column:02}{row:02}" for column in range(1, 6) for row in range(1, 6))
    lines = (f"  {at}: {{region: plains, site: none}}\n" for at in hexes if at != "0303")
    town = "  0303: {region: plains, site: settlement}\n"
    write("r.yaml", f"title: Here\nrivers: []\nroads: []\nhexes:\n{town}{''.join(lines)}")
    write("book.yaml", "seed: s\nrealm: r.yaml\nsections: [{sheet: guide, show: opening}]")

    def miles(lies):
        place = f"{{name: Camp, lies: {lies}, closer: Tents.}}"
        write(
            "content/quarrels/q.yaml",
            f"quarrels: [{{realm: Here, title: Q, places: {{a: {place}}}}}]",
        )
        return re.search(r"Tents\. \(\d+, (\d+) miles", words(almanac.html("build book.yaml")))[1]

    assert (miles("near"), miles("edge")) == ("6", "12")


@pytest.mark.parametrize("slot", ["Town", "other ruin", "vat 2"])
def test_check_refuses_a_place_whose_slot_could_not_be_written(almanac, write, slot):
    write("content/quarrels/mine.yaml", with_places(PLACES + f"      {slot}: {{name: Lees}}\n"))
    assert "cannot stand for this place" in almanac("check").err
