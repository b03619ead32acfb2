"""The wording of a settlement's page."""

from generator.basics.words import Line, capital, listed, slug
from generator.campaign.run import Run
from generator.sheets.common.arms import arms_of
from generator.sheets.common.hauntings import haunting_words, kind_of_undead
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import (
    TICK,
    Entry,
    Part,
    implied,
    lead,
    named,
    paragraph,
    said,
    text_of,
)
from generator.world.realm.fallen import haunting_of, victim
from generator.world.realm.file import Person
from generator.world.realm.hexes import Hex
from generator.world.undead import Haunting


def person_entry(number: int, it: Person, wants: str, run: Run) -> Entry:
    name = Part(it.name + "," * bool(it.trade), "bold", ends=not it.trade)
    words = paragraph(name, said(it.trade), said(capital(it.manner), "italic"))
    words += paragraph(said(wants and f"Wants {wants}"))
    return Entry(f"{run.section}:person-{number}", number, {"words": words}, {"name": it.name})


def visible_of(book: Gazetteer, at: Hex) -> Json:
    """What a visitor learns in an hour."""
    spot = book.realm.hexes[at]
    hirelings = [
        paragraph(
            TICK, lead(f"{it.name}," if it.name else ""), said(it.trade), Part(it.note, "italic")
        )
        for it in spot.hirelings or ()
    ]
    return {
        "look": spot.look,
        "drawing": book.drawing(at),
        "arms": arms_of(at, book),
        "inn": paragraph(*named(Line.of(spot.inn))),
        "goods": [
            (paragraph(said(capital(it.name), "bold"), Part(it.use, "italic")), it.gp)
            for it in spot.goods or ()
        ],
        "hirelings": list(zip(hirelings, (it.gp for it in spot.hirelings or ()), strict=True)),
    }


def subtitle_of(book: Gazetteer, at: Hex) -> str:
    land = book.realm.titles[book.realm.hexes[at].region].removeprefix("The ").lower()
    return f"{book.kind(at)}, hex {at}" if book.has_numbers else f"{book.kind(at)} in the {land}"


def page_for(at: Hex, book: Gazetteer) -> Result:
    realm, spot, run = book.realm, book.realm.hexes[at], book.run
    walking = [it for it in spot.hauntings or () if not book.fallen.has(victim(it))]
    hauntings = [(it.hex, haunting_of(it, realm, book.shape, run)) for it in walking]
    kinds: dict[str, list[tuple[Hex, Haunting]]] = {}
    for pair in hauntings:
        kinds.setdefault(slug(pair[1].undead.name), []).append(pair)
    favorites = listed(list(dict.fromkeys(it.undead.execution for _, it in hauntings)))
    people = [person_entry(n, it, it.wants, run) for n, it in enumerate(spot.people or (), 1)]
    rumors = [(told, book.rumor(told)) for told in book.rumors_at(at)]
    is_true = [
        paragraph(implied("Of"), said(realm.hexes[told.about].story, "small"))
        * (not book.has_numbers)
        for told, _ in rumors
    ]

    def where(there: Hex) -> str:
        if there == at:
            return "In town" if spot.kind == "town" else f"In the {spot.kind}"
        return f"Hex {there}" if book.has_numbers else capital(realm.way(at, there))

    def number(it: Hex) -> str | None:
        return str(it) if book.has_numbers else None

    favors = "Harder days here saw" if book.is_mild(at) else "Favors"
    ruler = (said(spot.ruler, "bold"), said(capital(spot.cruelty)), Part(spot.reign, "italic"))
    return Result(
        template="settlement",
        reader="gm",
        title=spot.name,
        subtitle=subtitle_of(book, at),
        data=visible_of(book, at)
        | {
            "clock": "town" if spot.kind == "town" else "wild",
            "ruler": paragraph(*ruler, said(favorites and f"{favors} {favorites}")),
            "story": paragraph(said(spot.story), said(spot.prize and f"Kept here: {spot.prize}"))
            + book.closer(at)
            + book.want(at)
            + book.dwellers(at),
            "note": spot.note,
            "people": people,
            "rumors": [words + more for (_, words), more in zip(rumors, is_true, strict=True)],
            "undead": [kind_of_undead(them, where) for them in kinds.values()],
        },
        public={
            "hex": number(at),
            "name": spot.name,
            "cruelty": spot.cruelty,
            "people": [it.as_json() for it in people],
            "hauntings": [
                {"creature": it.undead.name, "execution": it.undead.execution, "hex": number(there)}
                | {"text": text_of(*haunting_words(it).values())}
                for there, it in hauntings
            ],
            "rumors": [
                {
                    "at": number(at),
                    "about": number(it.about),
                    "true": not it.but,
                    "text": text_of(words),
                }
                for it, words in rumors
            ],
        },
        size=1,
        drawings=book.drawings([at]),
    )
