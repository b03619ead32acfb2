"""Two tables for a guide's spare pages: people who are in no entry, and what is sold on a road."""

from generator.basics.words import capital
from generator.sheets.common.guide_lists import guide_page
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Result
from generator.sheets.common.wording import Cell, lead, paragraph, said
from generator.world.realm.lore import ANYWHERE, Sites
from generator.world.realm.roadside import own_quarter

_PEOPLE, _GOODS = 10, 20


def _table(title: str, sort: str, when: str, rows: list[Cell], book: Gazetteer) -> Result | None:
    drawings = book.vistas(title, sort)
    data = {"when": when, "rows": rows, "drawing": next(iter(drawings), None)}
    return guide_page("table", title, data, drawings) if rows else None


def _filled(text: str, book: Gazetteer) -> str:
    return book.run.roller.fill(text, book.realm.stream.at("guide", "strangers", text))


def strangers(book: Gazetteer) -> Result | None:
    lore, stream = book.run.get(Sites, ANYWHERE), book.realm.stream.at("guide", "strangers")
    names = [it.text for it in book.run.roller.table("given-names").rows]
    people = own_quarter(lore.people, book.realm.stream)[:_PEOPLE]
    lists = (stream.draw(it, min(len(it), len(people))) for it in (names, lore.manners))
    rows = [
        paragraph(
            lead(_filled(it.name or name, book) + "," * bool(it.trade)),
            said(it.trade),
            said(capital(_filled(it.manner or manner, book)), "italic"),
            said(it.wants and f"Wants {_filled(it.wants, book)}"),
        )
        for it, name, manner in zip(people, *lists, strict=False)
    ]
    when = "when the party knocks at a door that this book does not name."
    return _table("Other Doors", "doors", when, rows, book)


def peddler(book: Gazetteer) -> Result | None:
    goods = own_quarter(book.run.get(Sites, ANYWHERE).goods, book.realm.stream)
    rows = [
        paragraph(
            lead(f"{capital(_filled(it.name, book))},"),
            said(f"{it.gp:,}\xa0gp"),
            said(_filled(it.use, book), "italic"),
        )
        for it in book.realm.stream.at("guide", "peddler").draw(goods, min(len(goods), _GOODS))
    ]
    when = "three times for a peddler’s stock. Any inn has a peddler on 2 in 6."
    return _table("A Peddler’s Pack", "packs", when, rows, book)
