"""Whatever is rolled is on the page, inside its margins, in our fonts."""

import re
from pathlib import Path

import pypdf
import pytest

from tests.catalog import command, sections
from tests.pages import PAPERS, letters

ROLLED = {
    "travel --days 9 --route swamp:6,town:1,hills:2": "days",
    "encounters --forage herbs": "encounters",
    "undead --count 4": "hauntings",
    "chests": "chests",
    "chests --show cards --count 4": "chests",
    "rooms --count 6": "rooms",
    "map-key": "features",
    "market --count 8": "goods",
    "troupes --count 2": "troupes",
}
CHEAT_SHEETS = ["delays", "resolution", "initiative", "target20", "thief", "item-loss", "odds"]
OTHERS = [
    "undead --show table --die d20",
    "troupes --blank",
    "resolution --parts all --party sample",
    "delays --party sample",
    "odds 3d6 20d20",
    "table swamp-finds --count 3",
    "page difficulty",
]
NAMED = {words.split()[0] for words in [*ROLLED, *CHEAT_SHEETS]}
OTHERS += [command(it) for it in sections() if it["sheet"] not in NAMED]
OTHERS = [it for it in OTHERS if not re.match("(realm|dungeon) .*--show (map|key)", it)]  # in all
LABELS = {"settlement", "trap"}


def assert_sound(pdf, paper):
    for page in pdf.pages:
        assert page.size == PAPERS[paper]
        assert page.strays() == ""
        assert all(font.startswith("Almanac") for font in page.fonts())
        assert page.ink() <= (0.14 if page.has_map() else 0.08)
        assert not page.text.startswith("Notes")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("words", ROLLED)
def test_every_rolled_entry_is_whole_on_one_page(almanac, words, paper):
    pdf = almanac.pdf(f"{words} --paper {paper} --seed test")
    assert_sound(pdf, paper)
    pages = [letters(page.text) for page in pdf.pages]
    entries = almanac.sheet(words)[ROLLED[words]]
    assert entries
    for entry in entries:
        text = entry["text"].partition(". ")[2] if "encounters" in words else entry["text"]
        runs = re.split(r"(?<=[.:]) | at (?=\d)", text)
        parts = [letters(run) for run in runs if letters(run) not in LABELS]
        assert any(all(part in page for part in parts) for page in pages), entry


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sheet", CHEAT_SHEETS)
def test_a_cheat_sheet_is_one_side_or_two_small_ones(almanac, sheet, paper):
    pdf = almanac.pdf(f"{sheet} --paper {paper} --seed newt-77")
    assert_sound(pdf, paper)
    assert len(pdf) <= (1 if paper in ("letter", "a4") or sheet == "resolution" else 2)
    assert "EXAMPLE" in pdf.text
    assert "newt-77" not in pdf.text


@pytest.mark.parametrize(
    ("words", "paper"),
    [
        (words, paper)
        for words in OTHERS
        for paper in ("a4", "half-letter")
        if paper == "a4" or not words.startswith("guide")  # The gazetteer's tests have that size.
    ],
)
def test_the_other_pages_are_sound(almanac, words, paper):
    assert_sound(almanac.pdf(f"{words} --paper {paper} --seed test"), paper)


@pytest.mark.parametrize("words", ["travel --days 2", "chests --show cards --count 2", "undead"])
def test_a_very_long_note_or_word_wraps_and_loses_nothing(almanac, words):
    note = " ".join(f"w{n}x" for n in range(900)) + " " + "Q" * 400
    pdf = almanac.pdf(f"{words} --paper a5 --seed a --note '1: {note}'")
    assert all(page.strays() == "" for page in pdf.pages)
    printed = pdf.text.partition("To print this again")[0]
    assert len(set(re.findall(r"w\d+x", printed))) == 900
    assert printed.count("Q") >= 400


def test_a_pdf_has_a_title_language_bookmarks_and_the_same_bytes_each_time(almanac):
    almanac.pdf("build prep --seed a")
    first, reader = Path("out.pdf").read_bytes(), pypdf.PdfReader("out.pdf")
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("A Month’s Prep", "en")
    titles = [mark.title for mark in reader.outline]
    assert titles == ["Travel Log", "Encounter Dates", "Hauntings", "Treasure Chests"]
    assert "almanac build prep --seed a" in almanac.pdf("build prep --seed a").pages[0].text
    assert Path("out.pdf").read_bytes() == first


def test_latin_greek_and_cyrillic_print_in_our_fonts(almanac, write):
    words = "Žluťoučký Ωμέγα Болото"
    write("p.md", f"# {words}\n\n*{words}* **{words}**\n\n| {words} |\n|-|\n| {words} |\n")
    pdf = almanac.pdf("page p.md")
    assert_sound(pdf, "letter")
    assert pdf.text.count("Болото") == 4


def test_a_character_that_no_font_has_is_warned_of(almanac, write):
    write("p.md", "A rune: \U00013460\U0010fffd")
    assert "U+10FFFD" in almanac.ok("page p.md -o out.pdf").err


def test_one_css_file_changes_the_look(almanac, write):
    write("red.css", ":root { --ink: #f00; --heading-color: #f00 }")
    picture = almanac.pdf("thief --theme red.css").pages[0].page.render().to_pil().convert("RGB")
    assert sum(n for n, (r, g, _) in picture.getcolors(10**6) if r > 240 and g < 60) > 3000


def test_ruled_notes_never_make_a_page_of_their_own(almanac, write):
    heights = [n / 3 for n in (*range(1500, 1560), *range(1950, 2060, 4))]
    write("p.md", "# Title")
    write("t.css", "".join(f"#part-{n} {{ padding-top: {h}pt }}" for n, h in enumerate(heights, 1)))
    sections = "".join(f"- {{sheet: page, source: p.md, id: s{n}}}\n" for n in range(len(heights)))
    write("r.yaml", f"theme: t.css\nsections:\n{sections}")
    pdf = almanac.pdf("build r.yaml")
    assert len(pdf) == len(heights)
    assert ("Notes" in pdf.pages[0].text, "Notes" in pdf.pages[-1].text) == (True, False)
