"""The manual's commands work as written, and what it says of the code is current."""

import re
import runpy
from pathlib import Path

import pytest

from generator.basics import limits
from tests.pages import Pdf

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"(?:[Ss]ave this as `([^`]+)`:\n\n)?```(\w+)\n(.*?)```", re.S)
# A campaign's packet is fifteen pages, and other tests print it.
SHORT_CUTS = dict.fromkeys(["build", "build --for players"], " -o packet.html")
SHORT_CUTS["build gazetteer"] = " --seed a -o book.html"  # Likewise, and others choose its seed.


def follow(page, almanac, write, monkeypatch):
    """Save each file that the page says to save, and run each command."""
    steps = BLOCK.findall(page.read_text("utf-8"))
    for name, language, text in steps:
        if name:
            write(Path.cwd() / name, text)
        elif language == "python":
            exec(text, {})
        elif language in ("sh", "console"):
            for line in re.sub(" +#.*|uv run (?=almanac)", "", text).splitlines():
                program, _, words = line.partition(" ")
                if program == "cd":
                    monkeypatch.chdir(words)
                elif line != "uv run pytest":
                    assert program == "almanac"
                    assert almanac.ok(words + SHORT_CUTS.get(words, "")).err == ""


@pytest.mark.parametrize(
    "page", [p for p in PAGES if "```" in p.read_text("utf-8")], ids=lambda page: page.stem
)
def test_a_pages_commands_run(page, almanac, write, monkeypatch):
    follow(page, almanac, write, monkeypatch)
    if page.stem == "first-campaign":
        booklet = Pdf("build/booklet-curlew-12-booklet.pdf")
        assert "peat wight" in booklet
        assert "Smoke from a farm that burned last year" in booklet


def test_the_sheets_page_is_current():
    script = runpy.run_path(ROOT / "docs/scripts/regenerate.py")
    assert (ROOT / "docs/sheets.md").read_text("utf-8") == script["sheets_page"]()


def test_every_link_and_picture_is_there():
    found = [
        (page.parent / target).exists()
        for page in PAGES
        for target in re.findall(
            r'(?:\w\]\(|`\]\(|src=")(?!https:)([^)#"]+)', page.read_text("utf-8")
        )
    ]
    assert len(found) > 30
    assert all(found)


def test_every_limit_is_stated():
    table = (ROOT / "docs/limits.md").read_text("utf-8").partition("## Speed")[0]
    stated = iter(re.findall(r"\d[\d,]*\d", table))
    values = [f"{value:,}" for name, value in vars(limits).items() if name.isupper()]
    assert len(values) > 20
    assert [value for value in values if value not in stated] == []  # in the same order
