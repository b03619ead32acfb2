"""The travel log, and the card table for a GM with a real deck."""

from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from pydantic import Field

from generator.basics.errors import AlmanacError
from generator.basics.words import listed
from generator.campaign.run import Run
from generator.chance.cards import Card
from generator.reading.fields import Cards, Keyword
from generator.sheets.common.creatures import band_stats, band_words, meeting_words
from generator.sheets.common.drawings import weather_drawing
from generator.sheets.common.journal import days_called, journal
from generator.sheets.common.numbered import Noted
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import (
    Cell,
    Entry,
    Part,
    aid,
    blank,
    implied,
    lead,
    named,
    paragraph,
    said,
)
from generator.world.journey.card_table import CardTable, Face, card_table
from generator.world.journey.days import Day, Journey, Site
from generator.world.journey.settings import FORTNIGHT, USUAL_REGION, JourneySettings
from generator.world.meeting import Meeting
from generator.world.settings import DiceSetting

if TYPE_CHECKING:
    from generator.sheets.common.hex_days import HexDays

UNIQUE = "Unique: tick it once slain, captured or driven off, and its card is then no encounter."


class Options(Noted, DiceSetting, JourneySettings):
    monsters: Annotated[Literal["every-day", "dates"], Keyword] = Field(
        "every-day", description="A monster every day, or only on the encounter dates."
    )
    cards: Cards = Field([], description='Cards drawn by hand, three a day: "5H 6C 9S".')
    show: Annotated[Literal["log", "lookup"], Keyword] = Field(
        "log", description="The rolled days, or the region's table for a real deck."
    )


def _drawn(options: Options) -> dict[int, list[Card]]:
    cards = options.cards
    if len(cards) % 3:
        raise AlmanacError(
            f"Each day takes three cards (weather, site, monster), and these are {len(cards)}.",
            options.place_of("cards"),
        )
    days = {options.from_day + n // 3: cards[n : n + 3] for n in range(0, len(cards), 3)}
    for number, hand in days.items():
        if len(set(hand)) < 3:
            message = f"Day {number} has the same card twice. A day's three come from one deck."
            raise AlmanacError(message, options.place_of("cards"))
    return days


def _length(options: Options) -> int:
    drawn = len(_drawn(options))
    return options.length(options.how_many(options.days, drawn, "cards", "day"), FORTNIGHT)


def _weather(day: Day) -> Cell:
    name, detail = day.weather
    heading = Part(name, "bold" if day.band in ("heavy", "special") else "plain", not detail)
    return paragraph(heading, detail and implied(":"), style="bare") + paragraph(
        Part(detail), style="stats"
    )


def _site(site: Site) -> Cell:
    if not site.line:
        return []
    kind = said("Ruin") if site.kind == "ruin" else implied("Settlement", ends=True)
    words = paragraph(kind, *named(site.line), blank("Hex"))
    return words + (band_words(site.occupants) if site.occupants else [])


def _quiet(is_gone: bool, is_held: bool, day: Day, options: Options) -> Cell:
    """A ruin's occupants are an encounter, whatever the monster card says."""
    nothing = "Nothing else comes by" if is_held else "No encounter"
    if is_gone:
        nothing += ": this card’s unique is gone"
    elif options.monsters != "dates":
        why = "No monster card in town" if day.stop.hex else "No site or monster card here"
        nothing = f"{why}. For trouble, see the encounter dates"
    return paragraph(said(nothing), style="quiet")


class _Log(NamedTuple):
    journey: Journey
    by_hex: "HexDays | None"


def _by_hex(journey: Journey, options: Options, run: Run) -> "HexDays | None":
    if not journey.country or not any(day.stop.hex for day in journey.days):
        return None
    from generator.sheets.common.hex_days import HexDays

    return HexDays(journey, journey.country, options.dice, run)


def _entry(
    day: Day, meeting: Meeting | None, arrives: bool, log: _Log, options: Options, run: Run
) -> Entry:
    is_gone = bool(meeting and log.journey.is_gone(meeting.band, day.number))
    band = meeting.band if meeting and not is_gone else None
    zone = not day.stop.region and not day.stop.hex and implied(day.stop.title, ends=True)
    cells = {
        "date": paragraph(Part(day.date.short), zone, style="bare")
        + aid(Part(", ".join(day.date.events), "bold")),
        "weather": _weather(day),
        "arrival": aid(arrives and lead(day.stop.title, "plain"), style="arrival"),
        "site": _site(day.site),
    }
    facts: Json = {
        "day": day.number,
        "cards": [str(card) for card in day.cards],
        "weather": {"band": day.band},
        "site": {"kind": day.site.kind, "holds": day.site.holds},
        "monster": band and {"name": band.name, "count": band.count, "unique": band.unique},
    }
    shown, hints = day.cards, aid(band.unique and said(UNIQUE) if band else None, style="stats")
    if log.by_hex and day.stop.hex:
        own_cells, own_facts = log.by_hex.cells(day, day.stop.hex)
        cells, facts, shown = cells | own_cells, facts | own_facts, day.cards[::2]
        if meeting and meeting is day.card_meeting:
            hints += log.by_hex.elsewhere(day, day.stop.hex)
    is_held = bool(day.site.occupants or (facts["site"]["holds"] and day.stop.hex))
    met = meeting_words(meeting) if meeting and band else _quiet(is_gone, is_held, day, options)
    marks = {"cards": shown if day.stop.region else day.cards[:1]}
    cells |= {"monster": met, "hints": hints}
    brief = log.by_hex.in_brief(cells, day) if log.by_hex else None
    sky = {"sky": weather_drawing(day.weather.name), "brief": brief}
    id, note = f"{run.section}:{day.number}", options.note.get(day.number, "")
    return Entry(id, day.number, cells, facts, marks | sky, note)


def _lookup(table: CardTable) -> Result:
    def face(it: Face) -> Json:
        return it._asdict() | {"stats": paragraph(*band_stats(it.band), style="bare")}

    suits = [[face(it) for it in suit] for suit in table.suits]
    return Result(
        template="lookup",
        reader="gm",
        title=table.title,
        subtitle=f"Card table, {table.season}",
        data={"table": table, "suits": suits, "jokers": [face(it) for it in table.jokers]},
    )


def roll(options: Options, run: Run) -> Result:
    last = options.from_day + _length(options) - 1
    journey = Journey(
        options,
        run,
        last_day=last,
        shape=options.dice,
        usual_place=USUAL_REGION,
        drawn=_drawn(options),
    )
    days = journey.days[options.from_day - 1 :]
    if options.show == "lookup":
        options.check_reach([], [], run)
        return _lookup(card_table(days, journey, run))
    options.check_reach((day.number for day in days), options.reroll_day, run)
    meetings = {day.number: day.card_meeting for day in days}
    if options.monsters == "dates":
        met = (e for e in journey.encounters() if e.when.zone == journey.zone_on(e.when.day))
        meetings = {encounter.when.day: encounter.meeting for encounter in met}
    places = list(dict.fromkeys(day.stop.title for day in days))
    log, entries = _Log(journey, _by_hex(journey, options, run)), []
    for before, day in zip([None, *days], days, strict=False):
        arrives = len(places) > 1 and (not before or before.stop.name != day.stop.name)
        entries.append(_entry(day, meetings.get(day.number), arrives, log, options, run))
    where = log.by_hex.country.realm.file.title if log.by_hex else listed(places)
    return Result(
        template="travel",
        reader="gm",
        title="Travel Log",
        subtitle=f"{where}, {days_called(options.from_day, last)}",
        data={
            "days": entries,
            "on_dates": options.monsters == "dates",
            "procedure": log.by_hex and log.by_hex.procedure,
        },
        public={"days": [entry.as_json() for entry in entries]},
        size=len(entries),
        onward={"from-day": last + 1},
    )


def roll_for_players(options: Options, run: Run) -> Result | None:
    if options.show == "lookup":
        return None
    return journal(options, _length(options), run, as_calendar=False)
