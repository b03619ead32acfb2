"""A guide's wandering monsters, which can be met again after its scenes are spent."""

from generator.basics.words import Line, capital, span
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json
from generator.sheets.common.wording import Cell, paragraph, said, text_of
from generator.world.experience import experience
from generator.world.realm import roadside


def _row(line: Line, book: Gazetteer) -> Cell:
    figures, _, power = line.detail.partition(". ")
    if not figures.startswith("AC "):
        figures, power = "", line.detail
    xp = experience(figures, book.run) if figures and "XP" not in figures else None
    figures = figures.removesuffix(".") + (f"; {xp:,}\xa0XP" if xp else "")
    return paragraph(said(line.name, "bold"), said(figures, "figures"), said(power), style="bare")


def wandering(regions: list[Json], book: Gazetteer) -> Json:
    """For the regions that have a table of scenes."""
    stream, run = book.realm.stream, book.run

    def filled(lines: list[str], purpose: str) -> list[str]:
        own = stream.at("guide", "wandering", purpose)
        return [run.roller.fill(it, own.at(n)) for n, it in enumerate(lines)]

    tables = [
        {"title": it["title"], "rows": [_row(Line.of(line), book) for line in lines]}
        for it in regions
        if (lines := filled(roadside.roaming(it["region"], stream, run), it["region"]))
    ]
    if not tables:
        return {"tables": []}
    moods = run.roller.table("reaction-person")
    return {
        "tables": tables,
        "doing": list(map(capital, filled(roadside.doings(stream, run), "doing"))),
        "die": moods.die,
        "moods": [(span(it.low, it.high), it.text) for it in moods.rows if "((" not in it.text],
    }


def as_json(wanderers: Json) -> list[Json]:
    rows = ((it["title"], row) for it in wanderers["tables"] for row in it["rows"])
    return [{"region": title, "text": text_of(row)} for title, row in rows]
