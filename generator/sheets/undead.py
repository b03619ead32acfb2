"""Hauntings for a realm, the die table that picks them, and the bestiary."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from generator.basics.errors import Problems
from generator.basics.words import slug
from generator.campaign.content import unless_among
from generator.campaign.run import Run
from generator.chance.dealer import Hand
from generator.reading.fields import Keyword, Name
from generator.sheets.common.drawings import execution_drawing
from generator.sheets.common.hauntings import haunting_words
from generator.sheets.common.numbered import Count, Numbered, Worded, after, roll_list
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, Entry, Part, lead, paragraph, said
from generator.world.realm.setting import RealmSetting
from generator.world.settings import DiceSetting
from generator.world.undead import Haunting, Undead, UndeadRules, described, haunt, rumor_of

_RULES = ("Does:", "Be rid of it:", "Timer:")
_WOUNDS = ("hp", "blank")
_UNDER_ONE_RULE = 6  # entries


class Options(Numbered, RealmSetting, DiceSetting):
    count: Count | None = Field(None, description="How many hauntings, whatever the cruelty.")
    cruelty: Name | None = Field(
        None, description="The ruler: merciful, stern, harsh (the usual), cruel or monstrous."
    )
    die: Annotated[Literal["d12", "d20"], Keyword] = Field(
        "d12", description="The original twelve undead, or all twenty executions."
    )
    show: Annotated[Literal["hauntings", "table", "bestiary"], Keyword] = Field(
        "hauntings", description="Rolled hauntings, the die table, or every creature in full."
    )


def _cruelty(options: Options, rules: UndeadRules) -> str:
    cruelty = options.cruelty or rules.usual_ruler
    Problems(unless_among(cruelty, rules.cruelty, "kind of ruler")).raise_any()
    return slug(cruelty)


def _count(options: Options, rules: UndeadRules) -> int:
    by_ruler = rules.cruelty[_cruelty(options, rules)]
    return options.count or by_ruler


def _raised(options: Options, rules: UndeadRules, hand: Hand) -> Undead:
    faces = rules.faces(with_additions=options.die == "d20")
    return hand.stream.at("kind").pick(hand.draw("die", faces)[0])


def _words(it: Haunting) -> Worded:
    facts = {"creature": it.undead.name, "execution": it.undead.execution}
    marks: Json = {"is_addition": it.undead.addition, "does": it.facts.get("Does", "")}
    marks["drawing"] = execution_drawing(it.undead.execution, it.undead.name)
    return Worded(haunting_words(it), facts, marks | {"story": it.story, "stats": it.band.stats})


def _drawings(entries: list[Entry]) -> list[object]:
    return [it.marks["drawing"] for it in entries if it.marks["drawing"]][:-4:-1]


def _parts(cell: Cell) -> list[Part]:
    return [part for line in cell for part in line.parts]


def _likeness(it: Entry) -> tuple[tuple[Part, ...], tuple[Part, ...]]:
    """Its looks and its stat line, either of which a GM's own kind may roll anew each time."""
    looks = (part for part in _parts(it.cells["story"]) if part.style == "italic")
    stats = (part for part in _parts(it.cells["stats"]) if part.style not in _WOUNDS)
    return tuple(looks), tuple(stats)


def _its_own(it: Entry, rules: Cell) -> Entry:
    story = (part for part in _parts(it.cells["story"]) if part.style != "italic")
    wounds = (part for part in _parts(it.cells["stats"]) if part.style in _WOUNDS)
    facts = _parts([line for line in it.cells["facts"] if line not in rules])
    cells = {"story": paragraph(*story, *wounds, style="bare"), "facts": paragraph(*facts)}
    return replace(it, cells=cells)


def _shared(entries: list[Entry]) -> Json:
    """What those of one kind have in common is told once, and each keeps the rest."""
    first = entries[0].cells
    rules = [
        line
        for line in first["facts"]
        if line.parts[0].text in _RULES and all(line in it.cells["facts"] for it in entries)
    ]
    looks, stats = _likeness(entries[0])
    return {
        "name": first["name"],
        "looks": paragraph(*looks, style="story"),
        "rules": rules + paragraph(*stats, style="stats"),
        "entries": [_its_own(it, rules) for it in entries],
    }


def _by_kind(entries: list[Entry]) -> list[Json]:
    """A kind that is too many for one page starts again further on."""
    kinds, latest = list[list[Entry]](), dict[object, list[Entry]]()
    for it in entries:
        kind = it.facts["creature"], _likeness(it)
        if kind not in latest or len(latest[kind]) == _UNDER_ONE_RULE:
            latest[kind] = []
            kinds.append(latest[kind])
        latest[kind].append(it)
    return [_shared(them) if them[1:] else {"entries": them} for them in kinds]


def _bestiary(options: Options, rules: UndeadRules, run: Run) -> Result:
    faces = rules.faces(with_additions=options.die == "d20")
    entries = [
        _words(described(undead, run)).entry(f"{run.section}:{slug(undead.name)}", number)
        for number, face in enumerate(faces, 1)
        for undead in face
    ]
    return Result(
        template="bestiary",
        reader="gm",
        title="Execution Undead",
        subtitle=f"Roll d{len(faces)}" if options.show == "table" else "A bestiary",
        data={"entries": entries, "is_table": options.show == "table"},
        drawings=_drawings(entries),
        public={"creatures": [entry.as_json() for entry in entries]},
    )


def _is_the_realms(options: Options) -> bool:
    """A count or a ruler asks for hauntings of the sheet's own."""
    return bool(options.realm and not options.count and not options.cruelty)


def _of_the_realm(options: Options, run: Run) -> list[Entry]:
    """Numbered before the slain are taken out, so that each keeps its number."""
    from generator.sheets.common.places import Gazetteer
    from generator.world.realm.fallen import haunting_of, victim

    book = Gazetteer.of(str(options.realm), options, options.dice, run)
    used, entries = run.past.used(run.section) if run.past else set(), []
    if options.reroll:
        run.warn("These hauntings are the realm's. To change them, reroll their settlement's hex.")
    for number, (town, it) in enumerate(book.realm.hauntings, 1):
        if book.fallen.has(victim(it)) or number in used or number < options.first:
            continue
        id, note = f"{run.section}:{number}", options.note.get(number, "")
        if run.for_players:
            rumor = Worded({"rumor": paragraph(Part(it.rumor), style="bare")})
            entries += [rumor.entry(id, number)] * bool(it.rumor)
            continue
        cells, facts, marks = _words(haunting_of(it, book.realm, options.dice, run))
        where = (
            f"In {book.realm.called(town)}" if it.hex == town else f"Near {book.realm.called(town)}"
        )
        cells["facts"] = (
            paragraph(lead(f"Hex {it.hex}.", link=str(it.hex)), said(where)) + cells["facts"]
        )
        entries.append(Worded(cells, facts | {"hex": str(it.hex)}, marks).entry(id, number, note))
    return entries


def roll(options: Options, run: Run) -> Result:
    rules = run.rules(UndeadRules)
    cruelty = _cruelty(options, rules)
    if options.show != "hauntings":
        return _bestiary(options, rules, run)

    def haunting(hand: Hand) -> Worded:
        return _words(haunt(_raised(options, rules, hand), options.dice, hand, run))

    subtitle = f"Under a {cruelty} ruler" if options.cruelty or not options.count else ""
    if _is_the_realms(options):
        entries, subtitle = _of_the_realm(options, run), "Of the whole realm"
    else:
        entries = roll_list(options, _count(options, rules), haunting, run)
    return Result(
        template="undead",
        reader="gm",
        title="Hauntings",
        subtitle=subtitle or "The executed, still walking",
        data={"kinds": _by_kind(entries)},
        public={"hauntings": [entry.as_json() for entry in entries]},
        size=len(entries),
        drawings=_drawings(entries),
        onward={} if _is_the_realms(options) else after(entries),
    )


def roll_for_players(options: Options, run: Run) -> Result | None:
    if options.show != "hauntings":
        return None
    rules = run.rules(UndeadRules)

    def rumor(hand: Hand) -> Worded:
        heard = rumor_of(_raised(options, rules, hand), hand, run)
        return Worded({"rumor": paragraph(Part(heard), style="bare")})

    if _is_the_realms(options):
        entries = _of_the_realm(options, run)
    else:
        rolled = roll_list(options, _count(options, rules), rumor, run)
        entries = [entry for entry in rolled if entry.cells["rumor"]]
    return Result(
        template="rumors",
        reader="players",
        title="Rumors",
        subtitle="What people are saying",
        data={"entries": entries},
        public={"hauntings": [entry.as_json() for entry in entries]},
        size=len(entries),
    )
