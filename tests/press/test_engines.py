"""With WeasyPrint hidden: a real browser, stand-ins that misbehave, and none at all."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pypdf
import pytest

from generator.basics import limits
from generator.press import browser, weasy
from tests.pages import Pdf

needs_chromium = pytest.mark.skipif(
    not shutil.which("chromium") and not os.environ.get("CI"), reason="needs chromium"
)
WITHOUT_PANGO = [
    sys.executable,
    "-c",
    "import cffi\n"
    "def refuse(*names): raise OSError('cannot load library')\n"
    "cffi.FFI.dlopen = refuse\n"
    "from generator.cli import main; main()",
]


@pytest.fixture(autouse=True)
def no_weasyprint(monkeypatch):
    monkeypatch.setattr(weasy, "is_ready", lambda: False)
    monkeypatch.delenv("ALMANAC_BROWSER", raising=False)


@pytest.fixture
def program(write):
    def program(name, script):
        path = write(name, f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)
        return path

    return program


@pytest.fixture
def stuck(program, here, monkeypatch):
    """A browser that starts a helper and never prints. It tells of the helper and its folder."""
    script = f'sleep 60 & echo "$! $PWD" > {here}/part; mv {here}/part {here}/told; wait'
    monkeypatch.setenv("ALMANAC_BROWSER", str(program("stuck", script)))
    return here / "told"


def soon(is_so):
    return any(is_so() or time.sleep(0.05) for _ in range(600))


def leaves_nothing(told):
    helper, folder = told.read_text().split()
    state = ["ps", "-o", "stat=", "-p", helper]
    has_ended = soon(lambda: subprocess.run(state, capture_output=True).stdout[:1] in b"Z")
    return has_ended and not Path(folder).exists()


@needs_chromium
def test_a_browser_prints_a_whole_booklet(almanac, write):
    write("long.md", "# Alpha\n\n## First finds\n\n" + "A line.\n\n" * 40)
    write("short.md", "# Beta\n\n<script>document.write('RAN' + 'IT')</script>")
    write(
        "r.yaml",
        """
        title: Le "Marais"
        language: fr
        theme: zine
        cover: yes
        contents: yes
        fold: booklet
        sections:
          - {sheet: page, source: long.md, for: gm}
          - {sheet: page, source: short.md, new-page: no}
          - {sheet: realm, size: 4x4, show: map, title: Gamma}
        """,
    )
    assert almanac.ok("build r.yaml --seed s").err == ""
    book, reader = Pdf("build/r-s.pdf"), pypdf.PdfReader("build/r-s.pdf")
    # Cover, contents, two pages of text, the map, two of padding and the credits.
    assert [page.size for page in book.pages] == [(396, 612)] * 8
    assert [page.strays() for page in book.pages] == [""] * 8
    assert re.search(r"Alpha 3 Beta 4 Gamma\D* 5", book.pages[1].text)
    assert [page.text for page in book.pages[5:7]] == ["✦ Notes"] * 2
    assert "Notes" in book.pages[3].text and "Notes" not in book.pages[2].text
    assert "GM only · 3" in book.pages[2].text and "4 · GM only" in book.pages[3].text
    assert [book.pages[n].text.count(it) for n, it in ((2, "Alpha"), (3, "Beta"))] == [2, 2]
    assert 'Le "Marais"' in book.pages[4].text and "0404" in book.pages[4].text
    assert "RANIT" not in book.text

    def marks(outline):
        page_of = reader.get_destination_page_number
        return [marks(it) if type(it) is list else (it.title, page_of(it) + 1) for it in outline]

    assert marks(reader.outline) == [
        *[('Le "Marais"', 1), ("Alpha", 3), [("First finds", 3)]],
        *[("Beta", 4), ("Gamma", 5), ("Credits", 8)],
    ]
    links = [link.get_object()["/Dest"][0] for link in reader.pages[1].annotations]
    assert links == [reader.pages[n].indirect_reference for n in (2, 3, 4)]
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ('Le "Marais"', "fr")
    assert b"almanac:" not in Path("build/r-s.pdf").read_bytes()
    assert len(Pdf("build/r-s-booklet.pdf")) == 4


@needs_chromium
def test_a_browser_counts_a_pocket_zines_panels(almanac, write):
    write("p.md", "# One panel")
    sections = "".join(f"  - {{sheet: page, source: p.md, id: p{n}}}\n" for n in range(9))
    write("r.yaml", f"fold: pocket\nsections:\n{sections}")
    assert "needs 9 panels" in almanac.refuses("build r.yaml")


def test_with_no_engine_the_html_is_still_written(here):
    nothing = os.environ | {"PATH": str(here)}
    command = [*WITHOUT_PANGO, "thief", "--seed", "a"]
    done = subprocess.run(command, capture_output=True, text=True, env=nothing)
    assert (done.returncode, done.stdout) == (1, "")
    assert "install Chrome" in done.stderr and "install Pango" in done.stderr
    assert [path.name for path in Path("build").iterdir()] == ["thief-a.html"]


def test_weasyprint_by_name_starts_no_browser(almanac, stuck):
    outcome = almanac("thief --engine WeasyPrint")
    assert (outcome.code, "install Pango" in outcome.err, stuck.exists()) == (1, True, False)


def test_a_stuck_browser_is_stopped_at_the_limit(almanac, stuck, monkeypatch):
    monkeypatch.setattr(limits, "BROWSER_SECONDS", 1)
    outcome = almanac("thief")
    assert (outcome.code, "within the limit" in outcome.err) == (1, True)
    assert leaves_nothing(stuck) and not Path("build").exists()


def test_ctrl_c_stops_the_browser(stuck):
    with subprocess.Popen([*WITHOUT_PANGO, "thief"]) as process:
        assert soon(stuck.exists)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130 and leaves_nothing(stuck)


def test_a_browser_that_fails_is_quoted(almanac, program, monkeypatch):
    monkeypatch.setenv("ALMANAC_BROWSER", f'"{program("my browser", "echo No libnss3 >&2")}"')
    outcome = almanac("thief")
    assert (outcome.code, outcome.err.endswith("browser made no PDF. No libnss3\n")) == (1, True)
    monkeypatch.setenv("ALMANAC_BROWSER", "/nowhere/chrome")
    assert "ALMANAC_BROWSER is /nowhere/chrome" in almanac("thief").err


def test_a_campaign_cannot_choose_a_program(almanac, program, write, here, monkeypatch):
    program("chromium", f"echo > {here}/ran")
    write("r.yaml", "engine: ./chromium\nsections: [thief]")
    assert "weasyprint" in almanac.refuses("build r.yaml")
    monkeypatch.setenv("PATH", os.pathsep.join(["", "."]))
    assert "install Chrome" in almanac("thief --engine browser").err
    assert not Path("ran").exists()


def test_the_usual_places(monkeypatch):
    monkeypatch.setenv("PROGRAMFILES(X86)", "/x86")
    assert Path("/x86/Microsoft/Edge/Application/msedge.exe") in browser.usual_places("win32")
    chrome = Path("/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
    assert chrome in browser.usual_places("darwin")
