"""The command prints on two cores. What one core prints is the measure of it."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import ImageChops
from pypdf import PdfReader

from generator.press.halves import halves
from tests.pages import Pdf

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is one process.")

MAIN = "import os; os.sched_getaffinity = lambda _: {0, 1}; from generator.cli import main; main()"
ZINE = """
title: Two Halves
fold: booklet
cover: true
contents: true
ruled-notes: false
sections:
  - {sheet: chests, count: 2}
  - {sheet: travel, days: 21, monsters: dates}
  - {sheet: page, source: p.md}
  - {sheet: undead, count: 2}
"""


def start(words, here, before=""):
    (temporary := here / "tmp").mkdir(exist_ok=True)
    return subprocess.Popen(
        [sys.executable, "-c", before + MAIN, *words.split()],
        env=os.environ | {"TMPDIR": str(temporary)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def ended(process, here):
    """Its code and its errors, once it has left no process and no copy of the fonts."""
    _, errors = process.communicate(timeout=120)
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
    assert not list(here.glob("tmp/weasyprint*"))
    return process.returncode, errors


def ways_round(path):
    """Each link's place and the page that it leads to; and each bookmark's page."""
    reader = PdfReader(path)
    page_of = reader.get_destination_page_number
    targets = {name: page_of(it) for name, it in reader.named_destinations.items()}
    links = [
        (number, [round(side) for side in it["/Rect"]], targets[it["/Dest"]])
        for number, page in enumerate(reader.pages)
        for it in (each.get_object() for each in page.annotations or ())
    ]
    return links, [(it.title, page_of(it)) for it in reader.outline if not isinstance(it, list)]


def subsets(path):
    fonts = (page["/Resources"]["/Font"].values() for page in PdfReader(path).pages)
    return {it.idnum: str(it.get_object()["/BaseFont"]) for some in fonts for it in some}


@pytest.mark.parametrize("words", ["build r.yaml", "travel --days 42"])
def test_two_cores_print_the_pages_that_one_does(almanac, write, here, words):
    write("r.yaml", ZINE)
    write("p.md", "# Lore\n\nA page of it.")
    one = almanac.ok(f"{words} --seed 20261226").out.splitlines()[0]
    Path(one).rename("one.pdf")
    assert ended(start(f"{words} --seed 20261226", here), here) == (0, "")
    for ours, theirs in zip(Pdf(one).pages, Pdf("one.pdf").pages, strict=True):
        assert ours.text == theirs.text
        pictures = (it.page.render(grayscale=True).to_pil() for it in (ours, theirs))
        assert ImageChops.difference(*pictures).convert("L").getextrema()[1] < 140
    assert ways_round(one) == ways_round("one.pdf")
    names = list(subsets(one).values())
    assert len(set(names)) == len(names) > len(subsets("one.pdf"))
    assert all(re.match(r"/[A-Z]{6}\+", name) for name in names)


def test_a_letter_that_no_font_has_is_reported_from_either_half(write, here):
    for number, sign in enumerate("\U000f0000\U000f0001"):
        write(f"{number}.md", f"# Lore\n\n{sign} " + "Words go on. " * 400)
    write("r.yaml", "sections: [{sheet: page, source: 0.md}, {sheet: page, source: 1.md}]")
    code, errors = ended(start("build r.yaml", here), here)
    assert code == 0 and "U+F0000" in errors and "U+F0001" in errors


def test_a_refusal_comes_back_from_the_workers_in_words(write, here):
    write("r.yaml", "fold: pocket\nsections: [{sheet: chests, count: 40}, {sheet: thief}]")
    code, errors = ended(start("build r.yaml", here), here)
    assert code == 2 and "a pocket zine has 8" in errors


def test_bad_input_leaves_nothing_running(here):
    code, errors = ended(start("travel --region nowhere", here), here)
    assert code == 2 and "nowhere" in errors


def test_ctrl_c_stops_all_three_and_writes_nothing(here):
    process = start("travel --days 700", here)
    while len(list(here.glob("tmp/weasyprint*"))) < 2 and process.poll() is None:
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGINT)
    code, errors = ended(process, here)
    assert code and "Traceback" not in errors and not list(here.glob("build/*"))


def test_with_no_process_to_be_had_it_prints_alone(here):
    trouble = "import os; os.fork = lambda: os.close(-1); "
    assert ended(start("thief -o t.pdf", here, trouble), here) == (0, "")
    assert "Thie" in Pdf("t.pdf")


@pytest.mark.parametrize(
    ("theme", "is_cut"),
    [
        ("/* Mine. */ :root { --ink: #123; --accent: red }", True),
        ("section { border: 2pt solid }", False),
        (":root { background: tan }", False),
    ],
)
def test_a_theme_with_rules_of_its_own_is_laid_out_whole(theme, is_cut):
    run = '<div class="run gm"><section id="part-1">' + "words " * 900 + "</section></div>"
    _, second = halves(f"<body>{run * 2}", SimpleNamespace(theme=theme))
    assert second == f"<body>{run}" * is_cut
