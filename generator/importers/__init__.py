"""Tables as people keep them: notes, spreadsheets, pasted text and Foundry exports."""

import re
from pathlib import Path

from generator import limits
from generator.errors import AlmanacError
from generator.importers.found import Haul
from generator.reading.files import read_text

SUFFIXES = (".md", ".markdown", ".csv", ".tsv", ".txt", ".json")


def find_tables(path: Path, encoding: str = "utf-8") -> Haul:
    from generator.importers import delimited, foundry, markdown, pasted

    suffix = path.suffix.lower()
    if suffix not in SUFFIXES:
        raise AlmanacError(
            "Almanac reads tables from .yaml, .md, .csv, .tsv, .txt and Foundry .json files. "
            "Save a spreadsheet as CSV UTF-8, or paste the table into a .txt file.",
            path,
        )
    text, haul = read_text(path, encoding), Haul(path)
    if suffix != ".json":
        lines = sum(bool(line.strip(" \t,;|")) for line in text.split("\n"))
        what = f"lines in one file of tables (a table may have {limits.TABLE_ROWS:,} rows)"
        limits.hold(lines, limits.TEXT_LINES, what, path)
    if suffix not in (".md", ".markdown"):
        text = re.sub(r"^```\w*$", "", text, flags=re.M)  # copied out of a chat or a web page
    if suffix in (".md", ".markdown"):
        markdown.read(text, haul)
    elif suffix == ".json":
        foundry.read(text, haul)
    elif suffix != ".txt" or delimited.is_tabbed(text):
        delimited.read(text, haul)
    else:
        pasted.read(list(enumerate(text.split("\n"), 1)), haul)
    haul.name_tables()
    return haul
