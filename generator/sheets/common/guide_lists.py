"""What a guide gathers from all over its realm: people and rumors."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.basics.words import Line, capital
from generator.sheets.common.arms import arms_of
from generator.sheets.common.drawings import Drawing
from generator.sheets.common.places import Gazetteer, with_pages
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, lead, named, paragraph, said, text_of
from generator.world.realm.hexes import Hex

DIE = 6


def guide_page(name: str, title: str, data: Json, drawings: Sequence[Drawing] = ()) -> Result:
    template = f"guide-{name}"
    return Result(template=template, reader="gm", title=title, data=data, drawings=list(drawings))


def lesser_places(book: Gazetteer) -> list[Hex]:
    return [at for at in book.realm.sites("settlement") if at != book.realm.file.chief]


def is_told_in_its_entry(at: Hex, book: Gazetteer) -> bool:
    """Of what is heard at a landmark, which after the last village could have a page to itself."""
    shown = {it.show for it in book.run.fellows.values()}
    return {"wilds", "villages"} <= shown and book.realm.hexes[at].site == "landmark"


def folk(at: Hex, book: Gazetteer) -> Iterator[Cell]:
    for it in book.realm.hexes[at].people or ():
        who = (lead(it.name + "," * bool(it.trade)), said(it.trade))
        wants = said(it.wants and f"Wants {it.wants}")
        yield paragraph(*who, said(capital(it.manner), "italic"), wants)


def rumors(book: Gazetteer) -> Result:
    """The chief town's are on its own pages."""
    realm, inns = book.realm, list[Json]()
    for at in dict.fromkeys([*lesser_places(book), *(told.at for told in realm.rumors)]):
        if at != realm.file.chief:
            spot, told = realm.hexes[at], [book.rumor(it) for it in book.rumors_at(at)]
            inns.append(
                {
                    "hex": str(at),
                    "name": spot.name or "From travelers",
                    "inn": paragraph(*named(Line.of(spot.inn))),
                    "arms": arms_of(at, book) if spot.site == "settlement" else None,
                    "told": [with_pages(it) for it in told],
                }
            )
    page = guide_page("rumors", "Inns and Rumors", {"inns": inns}, book.vistas("inns"))
    texts = [{"at": it["hex"], "text": text_of(told)} for it in inns for told in it["told"]]
    return replace(page, public={"rumors": texts}, size=len(texts))
