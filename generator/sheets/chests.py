"""Treasure chests, one card each, as a list or as cards to cut out."""

from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from generator.campaign.run import Run
from generator.chance.cards import DECK, Card
from generator.chance.dealer import Hand
from generator.reading.fields import Cards, Keyword, Level
from generator.sheets.common.drawings import Drawing, chest_drawing
from generator.sheets.common.numbered import Count, Numbered, Worded, after, numbers_of, roll_list
from generator.sheets.common.result import Result
from generator.sheets.common.treasure import guard_words, loot_words
from generator.sheets.common.wording import Entry, Part, lead, paragraph
from generator.world.chest import Chest, Loot, Sharing, loot_in, open_chest
from generator.world.settings import DiceSetting

DOZEN = 12
_CARD_TEXT = 152  # points across


class Options(Numbered, DiceSetting):
    level: Level = Field(1, description="The dungeon level, which multiplies coins and traps.")
    count: Count | None = Field(None, description="How many chests: 12, or one for each card.")
    cards: Cards = Field([], description='Cards drawn by hand, one a chest: "3S 10H".')
    metals: Annotated[Sharing, Keyword] = Field(
        "split", description="Where two metals match, split the value or give it in each."
    )
    show: Annotated[Literal["list", "cards"], Keyword] = Field(
        "list", description="A list, or cards to cut out."
    )


def _loot(loot: Loot) -> Worded:
    container = paragraph(Part(loot.container), style="bare")
    facts = {"coins": loot.coins, "equipment": loot.equipment}
    return Worded({"container": container, "loot": loot_words(loot)}, facts, {"in": loot.container})


def _chest(chest: Chest) -> Worded:
    cells, facts, marks = _loot(chest.loot)
    trap = chest.trap and {"dice": str(chest.trap.dice), "damage": chest.trap.damage}
    return Worded(
        cells | {"guards": guard_words(chest)},
        {"card": str(chest.card), "locked": bool(chest.lock), "trap": trap} | facts,
        marks | {"card": chest.card},
    )


def _entries(options: Options, word: Callable[[Card, Hand], Worded], run: Run) -> list[Entry]:
    drawn = dict(enumerate(options.cards, options.first))
    count = options.how_many(options.count, len(drawn), "cards", "chest") or DOZEN

    def chest(hand: Hand) -> Worded:
        return word(drawn.get(hand.number) or hand.draw("card", DECK)[0], hand)

    return [_drawn(it) for it in roll_list(options, count, chest, run)]


def _drawn(it: Entry) -> Entry:
    """Where we have no drawing of the container, we show the coins in it."""
    drawing = chest_drawing(it.marks["in"], it.id)
    if not drawing.name and any(it.facts["coins"].values()):
        drawing = replace(drawing, name="coins")
    return replace(it, marks=it.marks | {"drawing": drawing})


def _on_a_card(it: Entry) -> Entry:
    """With the points of height that its words take, as templates/styles sets them."""
    from generator.sheets.common.fitting import lines_in

    words = (
        it.cells.get("guards", []) + it.cells["loot"] + paragraph(it.note and lead(f"☞ {it.note}"))
    )
    height = 11.5 * lines_in(words, _CARD_TEXT, 9.6) + 2 * len(words)
    height += 12.5 * lines_in(it.cells["container"], _CARD_TEXT, 11.2, "italic")
    return replace(it, marks=it.marks | {"height": height})


def _drawings(entries: list[Entry]) -> list[Drawing]:
    drawn = ((it.number, it.marks["drawing"]) for it in reversed(entries))
    return [replace(it, caption=f"Chest {number}") for number, it in drawn if it.name][:1]


def roll(options: Options, run: Run) -> Result:
    def chest(card: Card, hand: Hand) -> Worded:
        return _chest(open_chest(card, options.level, options.metals, options.dice, hand, run))

    entries, as_cards = _entries(options, chest, run), options.show == "cards"
    return Result(
        template="chests",
        reader="gm",
        title="Treasure Chests",
        subtitle=f"Level {options.level}, {numbers_of(entries, 'chest')}",
        data={
            "entries": [*map(_on_a_card, entries)] if as_cards else entries,
            "as_cards": as_cards,
        },
        public={"chests": [entry.as_json() for entry in entries]},
        size=len(entries),
        onward=after(entries),
        drawings=_drawings(entries),
    )


def roll_for_players(options: Options, run: Run) -> Result:
    """Cards are for the GM to hand over one by one. In a packet, the chests are still shut."""

    def loot(card: Card, hand: Hand) -> Worded:
        return _loot(loot_in(card, options.level, options.metals, hand, run))

    entries = _entries(options, loot, run) if run.is_handout else []
    return Result(
        template="loot" if entries else "loot-log",
        reader="players",
        title="Loot",
        subtitle="" if entries else "What we found, and who has it",
        data={"entries": [*map(_on_a_card, entries)]},
        public={"chests": [entry.as_json() for entry in entries]},
        size=len(entries),
    )
