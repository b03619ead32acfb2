import io

import pytest
from PIL import Image

BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


def huge_picture():
    data = io.BytesIO()
    Image.new("1", (9000, 9000)).save(data, "PNG")
    return data.getvalue()


def many(section, count):
    return "sections:\n" + "".join(f"- {{id: s{n}, {section}}}\n" for n in range(count))


CASES = {
    "days": ("travel --days 1501", {}, "1,500"),
    "weeks": ("encounters --weeks 1000", {}, "1,500"),
    "route": ("travel --route swamp:999999999", {}, "1,500"),
    "day number": ("travel --from-day 4999", {}, "5,000"),
    "entry number": ("chests --first 5001", {}, "5,000"),
    "document": ("build r.yaml", {"r.yaml": many("sheet: chests, count: 1500", 4)}, "5,000"),
    "earlier entries": (
        "build r.yaml",
        {"r.yaml": many("sheet: chests, first: 4900", 5)},
        "20,000",
    ),
    "earlier rolls": (
        "table t.yaml --first 4999 --count 1",
        {"t.yaml": "tables:\n" + "".join(f"  t{n}: [a, ((d6))]\n" for n in range(5))},
        "20,000",
    ),
    "sections": ("build r.yaml", {"r.yaml": many("sheet: thief", 201)}, "200"),
    "dice": ("roll 999999999d6", {}, "1,000"),
    "odds": ("odds 1000d1000", {}, "1,500,000"),
    "kept odds": ("odds 100d100kh50", {}, "1,500,000"),
    "file": ("page p.md", {"p.md": "x" * 2_000_001}, "2,000,000"),
    "brackets": ("page p.md", {"p.md": "[" * 200_000}, "25"),
    "text rows": ("table t.txt", {"t.txt": "a\n" * 20_001}, "20,000"),
    "lines": ("table t.csv", {"t.csv": "1,a\n" * 100_000}, "25,000"),
    "yaml rows": ("table t.yaml", {"t.yaml": "tables:\n t:\n" + " - a\n" * 20_001}, "20,000"),
    "overlaps": (
        "table t.csv",
        {"t.csv": "".join(f"{n}-9999,a\n" for n in range(1, 99))},
        "200,000",
    ),
    "nesting": ("build r.yaml", {"r.yaml": "[" * 100_000}, "40"),
    "aliases": ("build r.yaml", {"r.yaml": BOMB}, "150,000"),
    "loop": ("table t.yaml --count 1", {"t.yaml": "tables: {a: [((a))]}"}, "50"),
    "expansion": (
        "table t.yaml --count 1",
        {"t.yaml": "tables: {a: [((99 x b))], b: [((99 x c))], c: [x]}"},
        "2,000",
    ),
    "nights": (
        "build",
        {"recipe.yaml": "sections: [thief]", "played.yaml": "nights:\n" + "- days: 0\n" * 2001},
        "2,000",
    ),
    "days played": (
        "build",
        {"recipe.yaml": "sections: [thief]", "played.yaml": "nights:\n" + "- days: 999\n" * 6},
        "5,000",
    ),
    "hexes": ("realm --size 60x51", {}, "3,000"),
    "text mapper": (
        "realm m.txt",
        {"m.txt": "".join(f"{c:02}{r:02} hill\n" for c in range(1, 61) for r in range(1, 61))},
        "3,000",
    ),
    "deck": ("deck business --first 5000", {}, "5,000"),
    "picture": ("page p.md", {"p.md": "![](a.png)", "a.png": huge_picture}, "40,000,000"),
}


@pytest.mark.parametrize("case", CASES)
def test_past_a_limit_is_refused_by_name(almanac, write, case):
    words, files, limit = CASES[case]
    for name, text in files.items():
        write(name, text() if callable(text) else text)
    assert f"the limit is {limit}." in almanac.refuses(words)


def test_the_limits_themselves_are_allowed(almanac, write):
    write("t.txt", "".join(f"row {n}\n" for n in range(20_000)))
    (table,) = almanac.sheet("table t.txt --count 1500")["tables"]
    assert (len(table["rows"]), len(table["rolled"])) == (20_000, 1500)


def test_plain_tables_start_at_their_first_number(almanac, write):
    write("t.yaml", "tables:\n" + "".join(f"  t{n}: [a, b, c, d, e, f]\n" for n in range(30)))
    late = almanac.sheet("table t.yaml --first 4999 --count 2")["tables"]
    sooner = almanac.sheet("table t.yaml --first 4990 --count 11")["tables"]
    assert [it["rolled"] for it in late] == [it["rolled"][-2:] for it in sooner]


@pytest.mark.parametrize("repeats", ["yes", "no"])
def test_sections_that_share_a_journey_roll_what_each_would_alone(almanac, write, repeats):
    rows = ", ".join(f"mood {n}" for n in range(9))
    table = f"{{repeats: {repeats}, rows: [{rows}]}}"
    write("content/tables/t.yaml", f"tables: {{reaction-beast: {table}, reaction-person: {table}}}")
    sections = [
        "travel, from-day: 30",
        "travel, from-day: 8, monsters: dates",
        "travel, from-day: 50, dice: linear",
        "travel, from-day: 50, start: 3 Thaw",
        "travel, from-day: 50, reroll-day: 51",
        "travel, from-day: 50, route: 'swamp:52, town:20'",
        "encounters, from-day: 43, weeks: 2",
        "encounters, from-day: 15, weeks: 2",
        "encounters, from-day: 15, weeks: 9, rolls: '1, 1'",
    ]
    lines = [f"- {{id: s{n}, sheet: {it}}}\n" for n, it in enumerate(sections)]

    def rolled(lines):
        write("r.yaml", "seed: a\nregion: swamp\nsections:\n" + "".join(lines))
        return almanac.json("build r.yaml")["sections"]

    together = rolled(lines)
    assert "mood" in str(together)
    assert together == [rolled([line])[0] for line in lines]


def test_one_journey_is_counted_once(almanac, write, monkeypatch):
    monkeypatch.setattr("generator.basics.limits.EARLIER_ENTRIES", 100)
    write("r.yaml", many("sheet: travel, from-day: 90, days: 1", 3))
    assert len(almanac.json("build r.yaml")["sections"]) == 3
