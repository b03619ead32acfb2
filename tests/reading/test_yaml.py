import pytest


def rows(almanac, write, lines):
    write("t.yaml", "tables:\n  t:\n    rows:\n" + "".join(f"      {line}\n" for line in lines))
    return [row["text"] for row in almanac.sheet("table t.yaml")["tables"][0]["rows"]]


@pytest.mark.parametrize(
    "text",
    [
        *["No", "off", "1:30", "010", "1.10", "null", "~", "2024-01-01", "<b>Bold</b> & {{ 7*7 }}"],
        *["Rats: 2d6", 'Sign: "Keep out"', "Room #3", "Key: to room #3", "#1 fan", "C# minor"],
    ],
)
def test_a_row_stays_as_typed(almanac, write, text):
    assert rows(almanac, write, [f"- {text}", "- plain"]) == [text, "plain"]


def test_comments_and_empty_rows_are_left_out(almanac, write):
    assert rows(almanac, write, ["- Rats  # or mice", "-", "# - Bats", "- Cats"]) == [
        "Rats",
        "Cats",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "- !Danger ahead",
        "- [1,000 gp]",
        "- &c and so on",
        "- *Very* bad",
        "- The #blessed",
        "- Rats: 2d6: hungry",
        '- "Hello," he says',
        "- {text: salt, pepper}",
        "- [[A link]]",
        "- {{name}}",
    ],
)
def test_text_that_yaml_would_lose_gets_its_line_and_the_cure(almanac, write, line):
    write("t.yaml", f"tables:\n  t:\n    rows:\n      - fine\n      {line}\n")
    message = almanac.refuses("table t.yaml")
    assert message.startswith("t.yaml:5:")
    assert "quotes" in message


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("      - a\n        - b\n", "Line up their dashes"),
        ("      1: a\n      1: b\n", "twice"),
        ("      - a\n\t- b\n", "tab"),
        ("      - a\n\xa0\xa0    - b\n", "non-breaking"),
        ("      1: a\n      2:\xa0b\n", "non-breaking"),
        ("      - a\n```\n", "backticks"),
        ("      - a\n      - b\x07\n", "control character"),
    ],
)
def test_slips_of_layout_are_named(almanac, write, lines, cause):
    write("t.yaml", f"tables:\n  t:\n    rows:\n{lines}".encode())
    message = almanac.refuses("table t.yaml")
    assert message.startswith("t.yaml:5")
    assert cause in message


def test_anchors_and_merges_work(almanac, write):
    write(
        "r.yaml",
        """
        sections:
          - &deep {sheet: chests, level: 4, cards: 3S}
          - {<<: *deep, id: deeper, level: 5}
        """,
    )
    sections = almanac.json("build r.yaml")["sections"]
    assert [section["chests"][0]["coins"]["gold"] for section in sections] == [1200, 1500]


def test_a_windows_file_with_other_letter_case_gives_the_same_result(almanac, write):
    write("a.yaml", "seed: x\nfrom-day: 3\nsections:\n  - sheet: travel\n    monsters: dates\n")
    text = (
        "\ufeffSeed: x\r\nFrom_Day: 3\r\n\r\nSECTIONS:\r\n- Sheet: Travel\r\n  Monsters: Dates\r\n"
    )
    write("b.yaml", text.encode())
    assert almanac.json("build a.yaml") == almanac.json("build b.yaml")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_are_named_and_can_be_imported(almanac, write, encoding):
    write("t.txt", "1. Évêque\n2. Loup\n".encode(encoding))
    assert "--encoding" in almanac.refuses("import t.txt -o t.yaml")
    almanac.ok(f"import t.txt -o t.yaml --encoding {encoding}")
    assert almanac.sheet("table t.yaml")["tables"][0]["rows"][0]["text"] == "Évêque"


def test_a_later_format_is_refused(almanac, write):
    write("r.yaml", "format: 2\nsections: [travel]\n")
    assert "Update Almanac" in almanac.refuses("build r.yaml")


def test_an_item_of_a_list_keeps_its_comma_and_its_number(almanac, write):
    write("r.yaml", "sections:\n- sheet: map-key\n  features:\n  - Smith, John\n  - Camp #2\n")
    features = almanac.sheet("build r.yaml")["features"]
    assert [feature["real"] for feature in features] == ["Smith, John", "Camp #2"]
