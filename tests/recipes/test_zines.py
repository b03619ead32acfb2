"""The gazetteer and the delve, as printed."""

import base64
import re
from io import BytesIO
from itertools import takewhile
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from generator import load_recipe, publish, roll
from generator.press.document import Stock
from generator.press.makeup import page_numbers
from tests.pages import Pdf, letters

REALM = """\
title: The Sodden Hundred
seed: eel-7
size: 8x5
regions: [swamp, hills]
chief: 0303
trouble: The bell of [0303] has walked off to [0702].
hexes:
  0303: {region: hills, site: settlement, name: Ague, kind: town, cruelty: merciful}
  0102: {region: hills, site: settlement, name: Dropsy, kind: village}
  0505: {region: hills, site: settlement, name: Quinsy, kind: village}
  0702: {region: hills, site: ruin, name: Clapper Hall, drawing: keep, look: A keep.}
  0304: {region: swamp, site: landmark, name: Old Scratch, drawing: stones, look: A stone ring.}
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    """Its file in reading order, and its sites' names by hex."""
    folder = tmp_path_factory.mktemp("book")
    (folder / "hundred.yaml").write_text(REALM)
    rolled = roll(load_recipe("gazetteer", folder, realm=str(folder / "hundred.yaml"), seed="a"))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        files = [path.resolve() for path in publish(rolled)]
    assert not rolled.warnings
    key = next(it for it in rolled.as_json()["sections"] if it["id"] == "key")
    read = min((it for it in files if it.suffix == ".pdf"), key=lambda it: len(it.name))
    return read, {it["hex"]: it["site"]["name"] for it in key["hexes"]}


@pytest.fixture(scope="module")
def book(printed):
    return Pdf(printed[0]), printed[1]


def references(path):
    """Each page reference: its id, its printed number, its real page, and the words found there."""
    reader, texts = PdfReader(path), [it.page.get_textpage() for it in Pdf(path).pages]
    places = reader.named_destinations
    for page, text in zip(reader.pages, texts, strict=True):
        for link in (it.get_object() for it in page.get("/Annots", ())):
            left, one, right, other = map(float, link["/Rect"])
            words = text.get_text_bounded(left, (one + other) / 2 - 4, right, (one + other) / 2 + 4)
            if found := re.search(r"p\.\s*(\d+)", words):
                place = places[link["/Dest"]]
                there, top = reader.get_destination_page_number(place), float(place.top)
                under = texts[there].get_text_bounded(bottom=max(36, top - 330), top=top + 24)
                yield link["/Dest"], int(found[1]), there + 1, " ".join(under.split())


def heading_for(id, sites):
    kind, _, name = id.partition("-")
    if kind == "inn":
        return "rumorsoneforeach|theinn"
    if kind == "undead":
        return f"{letters(name)}raisedby"
    if kind == "road":
        return letters(sites[name])
    return {
        "chapter": "[a-z]{20}",
        "townsfolk": "wants",
        "principal": "[a-z]{20}",
        "trouble": "[a-z]{20}",
        "map": r"\d",
        "wandering": "wanderingmonsters",
        "seasons": "theturningyear",
    }.get(kind) or id + letters(sites[id])


def test_a_spread_moves_to_the_middle_and_spare_pages_make_up_the_fours():
    """Nine pages and a back cover need two of the three spares. The spread was set third."""
    page_of = {"spread-left": 2, "spread-right": 3, "spare-0": 9, "spare-1": 10, "spare-2": 11}
    numbers = page_numbers(13, page_of, Stock("letter", "booklet"))
    assert list(numbers) == [0, 1, 4, 5, 6, 2, 3, 7, 8, 9, 10, 12]
    assert list(numbers.values()) == list(range(1, 13))


def test_a_gazetteer_is_whole_sheets_with_nothing_blank_or_ruled(book):
    pdf, _ = book
    assert len(pdf) % 4 == 0
    assert pdf.page_of("The Sodden Hundred") == 1
    assert "The bell of Ague" in pdf
    assert min(page.ink() for page in pdf.pages) > 0.015
    assert not re.search(r"(?m)^Notes\s*$|GM only", pdf.text)


def test_the_maps_halves_meet_at_the_center_fold(book):
    pdf, _ = book
    left, right = pdf.pages[len(pdf) // 2 - 1 : len(pdf) // 2 + 1]
    assert [hex in left.text for hex in ("0101", "0405", "0501")] == [True, True, False]
    assert [hex in right.text for hex in ("0405", "0501", "0805")] == [False, True, True]
    west, east = (it.page.render(scale=3).to_pil().convert("L") for it in (left, right))
    west, east = west.crop((west.width - 1, 0, *west.size)), east.crop((0, 0, 1, east.height))

    def apart(slip):
        return ImageStat.Stat(ImageChops.difference(west, ImageChops.offset(east, 0, slip))).sum[0]

    assert apart(0) < 0.7 * min(apart(-3), apart(3))  # A slip of one point would show.


def test_a_long_list_of_sites_leaves_the_map_on_its_spread(almanac, write):
    hexes = [f"{x:02}{y:02}" for x in range(1, 13) for y in range(1, 10)]
    sites = "".join(
        f"  {it}: {{site: {'landmark' if n >= 86 else 'none'}}}\n" for n, it in enumerate(hexes)
    )
    write("r.yaml", f"seed: s\nregions: [plains]\nhexes:\n{sites}")
    write("b.yaml", "realm: r.yaml\nfold: booklet\nsections: [{sheet: guide, show: map}]")
    almanac.ok("build b.yaml --seed a --paper a4")
    pdf = Pdf(min(Path("build").glob("*.pdf"), key=lambda it: len(it.name)))
    (east,) = (it for it in pdf.pages if "A number on black" in it.text)
    assert east.has_map()


def test_every_page_bears_the_number_of_its_place(book):
    pdf, _ = book
    for number, page in enumerate(pdf.pages[1:-1], 2):
        foot = page.page.get_textpage().get_text_bounded(top=30)
        assert foot.strip() == str(number)


def test_references_name_the_page_that_the_entry_is_on(book):
    pdf, sites = book
    middle = len(pdf) // 2
    beside_the_map = " ".join(page.text for page in pdf.pages[middle - 1 : middle + 1])
    listed = dict(re.findall(r"(\d{4})\s+p\.\s*(\d+)", beside_the_map))
    assert listed.keys() == sites.keys()
    assert "What Is Going On" in pdf.pages[int(listed.pop("0303")) - 1].text  # the chief town
    for hex, number in listed.items():
        text = letters(pdf.pages[int(number) - 1].text)
        assert re.search(f"{hex}{letters(sites[hex])}(ruin|landmark|chief|town|vill|castle)", text)
    assert re.search(r"The bell of Ague\s*p\.\s*4", pdf.pages[1].text)
    mapped = re.search(r"Map and rooms,\s+p\.\s*(\d+)", pdf.text)
    assert int(mapped[1]) == max(n for n, it in enumerate(pdf.pages, 1) if "Hex 0702," in it.text)
    assert re.search(rf"The Map\D+{middle}\b", pdf.pages[1].text)
    assert not re.search(r"p\.\s*00", pdf.text)


def test_every_reference_leads_to_the_page_that_has_its_heading(printed):
    path, sites = printed
    found = list(references(path))
    assert {id.partition("-")[0] for id, *_ in found} >= {"undead", "chapter", "map", "0102"}
    for id, number, page, words in found:
        assert number == page, id
        assert re.search(heading_for(id, sites), letters(words)), id


def test_the_turns_are_on_the_page_of_the_dungeons_map(book):
    pdf, _ = book
    assert pdf.page_of("Ten minutes each") == int(re.search(r"rooms,\s+p\.\s*(\d+)", pdf.text)[1])


def test_a_table_that_runs_over_a_page_repeats_its_name(almanac, write):
    write("hundred.yaml", REALM)
    write("low.css", "@page { margin-bottom: 380pt }")
    command = "guide --show encounters --realm hundred.yaml --seed a --paper a5 --theme low.css"
    pages = almanac.pdf(command).pages
    pages = list(takewhile(lambda it: "Wandering Monsters" not in it.text, pages))
    assert len(pages) > 3
    assert all("who is met" in it.text for it in pages if "XP" in it.text)


@pytest.mark.parametrize("villages", ["", "site: settlement"])
def test_any_realm_has_three_pages_to_pad_with(tmp_path, villages):
    lines = (it for it in REALM.splitlines() if villages or "village" not in it)
    (tmp_path / "realm.yaml").write_text("\n".join(lines))
    rolled = roll(load_recipe("gazetteer", tmp_path, realm=str(tmp_path / "realm.yaml"), seed="a"))
    assert len({it.title for _, result in rolled.results for it in result.spares}) == 3


def test_a_delves_short_panel_gets_its_rooms_plan_and_a_spare_one_the_turns(almanac, write):
    write("apart.css", ".delve .room { break-after: page }")
    write("two.yaml", "extends: delve\ntheme: apart.css\nsections: [{sheet: dungeon, rooms: 3}]")
    almanac.ok("build two.yaml --seed a1")
    pdf = Pdf(min(Path("build").glob("*.pdf"), key=lambda it: len(it.name)))
    assert any(it.has_map() for it in pdf.pages if "Exits:" in it.text)
    assert pdf.page_of("Ten minutes each") == pdf.page_of("To print this again") + 1


def test_the_contents_lists_the_spare_pages_that_print_and_no_others(book):
    pdf, _ = book
    for title in ("Days on Foot", "Other Doors", "A Peddler’s Pack"):
        printed = [str(n) for n, it in enumerate(pdf.pages[2:], 3) if title in it.text]
        assert re.findall(rf"{title}[ .]*(\d*)", pdf.pages[1].text) == printed


def test_the_contents_is_in_the_order_of_the_pages(book):
    page = book[0].pages[1].page
    text, height = page.get_textpage(), page.get_height()
    rows = [text.get_text_bounded(340, y - 1, 396, y + 1) for y in range(int(height) - 40, 440, -1)]
    numbers = [int(n) for row in rows for n in re.findall(r"\. *(\d+)\s*$", row)]
    assert len({*numbers}) >= 8 and numbers == sorted(numbers)


def test_a_haunting_is_near_a_ruin_and_not_in_it(almanac, write):
    haunt = "{creature: Headless, hex: 0702, who: Ann, where: The abbey orchard}"
    write("hundred.yaml", REALM.replace("merciful}", f"merciful, hauntings: [{haunt}]}}"))
    undead = almanac.sheet("guide --show hauntings --realm hundred.yaml --seed a")["undead"]
    told = " ".join(it["text"] for it in undead)
    assert "A mile or two from Clapper Hall (0702): The abbey orchard" in told


@pytest.mark.parametrize("seed", ["a1", "c3"])
def test_a_delve_is_a_whole_dungeon_on_one_sheet(almanac, seed):
    rooms = almanac.sheet(f"build delve --seed {seed}")["rooms"]
    pdf = almanac.pdf(f"build delve --seed {seed}")
    assert len(pdf) == 1
    assert len(rooms) == 6
    assert all(room["name"] in pdf for room in rooms)


def red_square(path):
    saved = BytesIO()
    Image.new("RGB", (8, 8), "red").save(saved, "PNG")
    Path(path).write_bytes(saved.getvalue())
    return base64.b64encode(saved.getvalue()).decode()


def test_a_wordy_ruin_still_makes_a_delve_of_one_sheet(almanac, write):
    ruin = "{region: hills, site: ruin, name: The Hushings}"
    write("r.yaml", f"seed: s\nhexes: {{0101: {{region: hills, site: settlement}}, 0102: {ruin}}}")
    (sheet,) = almanac.pdf("build delve --realm r.yaml --seed a").pages
    assert sheet.text.count("Exits:") == 6 and "Wanderers" in sheet.text


def test_a_gms_picture_takes_a_drawings_place_only_where_that_is_printed(almanac, write):
    picture = red_square("hall.png")
    write("hundred.yaml", REALM)
    recipe = "extends: gazetteer\nrealm: hundred.yaml\n"
    write("ours.yaml", recipe)
    write("mine.yaml", recipe + "pictures: {clapper hall: hall.png, Claper: hall.png}\n")
    ours = almanac.html("build ours.yaml --seed a")
    outcome = almanac.ok("build mine.yaml --seed a -o mine.html")
    mine = Path("mine.html").read_text("utf-8")
    assert mine.count(picture) >= 2  # in the opening, and in the key
    assert mine.count(picture) == ours.count("Drawing: keep") - mine.count("Drawing: keep")
    assert "No drawing here is called" in outcome.err
    Path("out.html").unlink()
    players = almanac.html("build mine.yaml --seed a --for players")
    assert picture not in players
    assert "Drawing: stone ring" in ours.partition('class="motto"')[0]
    assert "Drawing: stone ring" not in players


def test_a_gms_picture_fills_spare_room_too(almanac, write):
    red_square("mine.png")
    write("one.yaml", "ruled-notes: no\npictures: {sack: mine.png}\nsections: [{sheet: odds}]")
    page = almanac.pdf("build one.yaml").pages[0].page.render(scale=0.5).to_pil().convert("RGB")
    assert dict(it[::-1] for it in page.getcolors(10**6)).get((255, 0, 0), 0) > 2000


def test_a_picture_outside_the_campaign_is_refused(almanac, write):
    red_square("../out.png")
    write("one.yaml", "cover: yes\npictures: {chest: ../out.png}\nsections: [{sheet: odds}]")
    assert "one.yaml" in almanac.refuses("build one.yaml -o out.html")


def test_a_rule_is_said_once_on_the_page_and_in_every_entrys_text(almanac):
    entries = almanac.sheet("undead --count 9 --seed a")["hauntings"]
    kinds = {it["creature"] for it in entries}
    assert len(kinds) < len(entries)
    assert all("Be rid of it:" in it["text"] for it in entries)
    assert almanac.html("undead --count 9 --seed a").count("Be rid of it:") == len(kinds)


def test_no_site_is_drawn_away_from_its_entry_and_no_page_is_too_dark(book):
    pdf, _ = book
    assert not re.search(r", page \d+", pdf.text)
    for number, page in enumerate(pdf.pages, 1):
        is_a_map = re.search(r"\bfeet\b.*\bN\b|\bN\b.*\bfeet\b|\b0[15]01\b", page.text)
        assert page.ink() <= (0.14 if is_a_map else 0.08), number


def test_a_settlement_is_all_on_one_page(book, printed):
    pdf, _ = book
    for name in ("0102 Dropsy", "0505 Quinsy"):
        text = pdf.pages[pdf.page_of(f"{name} Village") - 1].text
        assert all(it in text for it in ("ruler", "Arms:", "The Inn", "village wants", "Sale"))
        assert 3 <= len(re.findall(r"True\.|False:", text)) <= 6  # One may be of a unique.


def test_neighbors_in_the_key_do_not_share_a_drawing(almanac, write):
    twin = "  0305: {region: swamp, site: landmark, name: Twin, drawing: stones, look: A ring.}\n"
    write("hundred.yaml", REALM + twin)
    html = almanac.html("guide --show key --realm hundred.yaml --seed a")
    entries = {it[:4]: it for it in html.split('class="entry sight" id="')}
    assert ["Drawing: stone ring" in entries[hex] for hex in ("0304", "0305")] == [True, False]


def test_a_region_that_nothing_uses_gets_advice_that_works(almanac, write):
    assert almanac.ok("build prep --region desert --json").err == ""
    assert (
        "regions: [desert] as land.yaml" in almanac.ok("build gazetteer --region desert --json").err
    )
    write("land.yaml", "regions: [desert]")
    sections = almanac.json("build gazetteer --realm land.yaml --seed test")["sections"]
    assert {it["region"] for part in sections for it in part.get("hexes", ())} == {"desert"}


def test_days_on_foot_go_by_the_pace_of_the_ground_and_the_road(tmp_path):
    (tmp_path / "r.yaml").write_text(
        "seed: s\nchief: 0101\nrivers: []\nroads: [0101-0102-0103]\nhexes:\n"
        "  0101: {region: plains, site: settlement, name: Home}\n"
        "  0102: {region: mountains, site: none}\n"
        "  0103: {region: mountains, site: landmark, name: Pass}\n"
        "  0104: {region: mountains, site: ruin, name: Peak}\n"
        "  0105: water\n  0106: {region: plains, site: landmark, name: Isle}\n"
    )
    rolled = roll(load_recipe("gazetteer", tmp_path, realm=str(tmp_path / "r.yaml"), seed="a"))
    days = next(it for _, part in rolled.results for it in part.spares if "Days" in it.title)
    # Mountains are 12 miles a day, or 18 by road: 2/3 of a day, and then 1/2 more.
    from_home = {it["name"]: it["ways"][0] for it in days.data["rows"]}
    assert from_home == {"Home": "—", "Pass": "1", "Peak": "1½", "Isle": "By boat"}


def test_a_chief_town_lists_three_wares_and_deals_its_hirelings_no_name(almanac):
    sure = almanac.html("guide --show town --realm new").partition('class="wares"')[0]
    assert sure.count('class="hung ware"') == 3
    (hireling,) = re.findall(r"<b>([^<]*),</b> \d+.gp a day", sure)
    assert "," not in hireling  # as in Odo Spar, ladder boy


def test_the_gms_own_wares_and_justice_are_printed_however_full_the_page(almanac, write):
    goods = ", ".join(f"{{name: Thing {n}, gp: {n}}}" for n in range(1, 31))
    grindle = (
        f"region: mountains, name: Grindle, site: settlement, cruelty: merciful, goods: [{goods}]"
    )
    write("r.yaml", re.sub("0102: .*", f"0102: {{{grindle}}}", REALM))
    pdf = almanac.pdf("guide --show villages --realm r.yaml --seed a --paper half-letter")
    assert "Odo Spar, a merciful ruler" in pdf
    assert len(re.findall(r"Thing \d+,", pdf.text)) == 30
