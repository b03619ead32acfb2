"""The wording of a dungeon's rooms, ways in and wanderers."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from generator.basics.words import Line, capital, counted, listed, sentence
from generator.campaign.run import Run
from generator.sheets.common.creatures import band_heading, band_stats, with_xp
from generator.sheets.common.foes import with_foes_apart
from generator.sheets.common.result import Json
from generator.sheets.common.wording import (
    TICK,
    Cell,
    Entry,
    Part,
    lead,
    named,
    paragraph,
    said,
    text_of,
)
from generator.world.creature import Band
from generator.world.dungeon.file import Monster, Treasure, Wanderer, Way
from generator.world.dungeon.kinds import DungeonRules
from generator.world.dungeon.mapping import ways_on
from generator.world.dungeon.plan.exits import OUTSIDE, Exit
from generator.world.dungeon.whole import Dungeon, label_of
from generator.world.experience import experience

DOORS = {"open": "open", "door": "door", "bars": "bars", "narrow": "squeeze", "stairs": "stairs"}
# For each style of paragraph, the letters in a line and its height, as dungeon.css sets them.
_SETTING = {"": (69, 10), "story": (67, 10.6), "stats": (74, 9.4), "exits": (77, 9.4)}
_COLUMN, _TIGHT_COLUMN = 660, 745  # points
_FOUGHT_OVER = re.compile(r"This side wants (.+?),? (?:which|who) (?:is|are) kept in \[room\]")
TIES = {"lever": "Control", "clue": "Clue", "quarrel": "Quarrel", "prize": "The prize"}


def door_name(kind: str) -> str:
    return DOORS.get(kind, f"{kind} door")


def _door(kind: str, key: int | None) -> str:
    return door_name(kind) + (f" (key in {key})" if key else "")


def _band(it: Monster, count: int, doing: str) -> Band:
    is_named = not it.number or (it.unique and count == 1)
    label = capital(it.name) if is_named else counted(count, it.name, it.plural)
    said = {key: getattr(it, key) for key in ("unique", "looks", "wants", "stats", "special")}
    return Band(it.name, count, label, doing=doing, hit_points=tuple(it.hp), **said)


def _sign(text: str) -> tuple[Part, ...]:
    """In italics, which are told at once."""
    return (lead("Sign:", "plain"), said(text, "italic")) if text else ()


def _treasure(it: Treasure) -> Cell:
    things = [capital(text) for text in (*it.valuables, *it.finds)]
    where = lead(f"{it.container}:" if things or it.magic else it.container, "italic")
    hidden = (lead("Hidden"), lead(f"{it.hidden}:", "plain")) if it.hidden else ()
    magic = (part for line in it.magic for part in named(Line.of(line)))
    lock = (lead("Locked:"), said(it.lock)) if it.lock else ()
    harm, _, sign = it.trap.partition(" Sign: ")
    trap = (lead("Trapped:"), said(harm), *_sign(sign)) if it.trap else ()
    return paragraph(
        TICK,
        *hidden,
        bool(it.container) and where,
        said(" ".join(map(sentence, things))),
        *magic,
    ) + paragraph(*lock, *trap, style="guarded")


@dataclass(frozen=True)
class Key:
    dungeon: Dungeon
    name: str  # with which its entries' ids start
    run: Run

    def id(self, number: int) -> str:
        return f"{self.name}:{number}"

    def _to(self, number: int, after: str = "") -> Part:
        return lead(f"{number}{after}", link=self.id(number))

    def _pointing(self, text: str, number: int | None, name: str = "") -> list[Part]:
        """With [room] as a link, by its name if the players are to hear it."""
        before, mark, after = sentence(text).partition("[room]")
        if not (mark and number):
            return [Part(before)]
        room = f"room {number} ({name})" if name else f"room {number}"
        start, _, opening = before.rpartition(" ")
        attached, _, rest = after.replace("[room]", name or room).partition(" ")
        link = lead(f"{opening}{room}{attached}", link=self.id(number))
        return [lead(start, "plain"), link, Part(rest)]

    def xp(self, it: Monster) -> int | None:
        return experience(it.stats, self.run, it.abilities)

    def _monster(self, it: Monster) -> Cell:
        band = replace(_band(it, it.count, "".join(it.doing)), xp=self.xp(it))
        heading = paragraph(*band_heading(band), said(it.mood and f"Reaction: {it.mood}"))
        return heading + paragraph(*band_stats(band), style="stats")

    def _ties(self, number: int) -> Iterator[Cell]:
        file = self.dungeon.file
        for way in file.passages:
            if way.key == number:
                ends = [str(end) for end in way.joins if end != "passage"]
                door = f"the door {'between' if len(ends) > 1 else 'to'} {listed(ends)}"
                yield paragraph(
                    TICK,
                    lead("Key"),
                    lead(f"to {door}:" if ends else "to a door:", "plain"),
                    said(way.detail or "it lies here"),
                )
        for tie in file.links:
            if tie.room == number:
                name = file.rooms[tie.about].name if tie.kind == "clue" and tie.about else ""
                told = _FOUGHT_OVER.sub(
                    r"Those here want \1, kept by their rivals in [room]", tie.text
                )
                words = self._pointing(told, tie.about, name)
                if tie.kind == "prize" and not self.dungeon.order.wants_own_plan:
                    words.append(said("It is not in the gp total"))
                yield paragraph(tie.kind == "prize" and TICK, lead(f"{TIES[tie.kind]}:"), *words)
            elif tie.about == number and tie.kind in ("lever", "quarrel"):
                text = {
                    "lever": "The control in [room] acts here",
                    "quarrel": "The monsters here have a quarrel with those in [room]",
                }
                if tie.kind == "quarrel" and (thing := _FOUGHT_OVER.match(tie.text)):
                    text["quarrel"] = f"Kept here, and wanted by those in [room]: {thing[1]}"
                yield paragraph(*self._pointing(text[tie.kind], tie.room))

    def _place(self, it: Exit, ways: list[Way], after: str) -> Part:
        if it.to != OUTSIDE:
            return self._to(it.to, after)
        label = "" if it.passage is None else label_of(ways[it.passage].detail)
        return lead((f"outside ({label})" if label else "outside") + after, "plain")

    def _climb(self, wall: str) -> str:
        """On an upright plan, north and south are up and down."""
        return {"N": "up", "S": "down"}.get(wall[0], "") * self.dungeon.file.upright

    def _secrets(self, number: int, ways: list[Way]) -> Iterator[Cell]:
        """Those in the room's own walls, and those along its passages."""
        met = ((at, it) for it in self.dungeon.exits[number] for at in (it.doorway, it.passage))
        places = {(at, it.way, at == it.doorway): ways[at] for at, it in met if at is not None}
        for (_, wall, is_here), way in places.items():
            if way.door == "secret" and way.detail and way.joins[0] != "outside":
                where = self._climb(wall) or (wall if is_here else f"{wall} passage")
                yield paragraph(lead(f"Secret door, {where}:"), said(way.detail))

    def _exits(self, number: int) -> Cell:
        ways = ways_on(self.dungeon.file, self.dungeon.file.rooms[number].floor)
        exits, parts = self.dungeon.exits[number], []
        for (wall, doorway), together in groupby(exits, lambda it: (it.way, it.doorway)):
            way, same = None if doorway is None else ways[doorway], list(together)
            how = f"{wall} {_door(way.door, way.key)}" if way else f"stairs {wall}"
            if way and (height := self._climb(wall)):
                how = f"{height} by {_door(way.door, way.key)}" if way.door != "open" else height
            near = (way.door, way.key) if way else ("stairs", None)
            # One doorway to several places: none of them lies beyond another.
            forks = bool(way) and len(same) > 1
            how += ", forks" * forks
            for door, group in groupby(same, lambda it: (it.kind, it.key)):
                farther = f"{' by' if forks else ', then'} {_door(*door)}" if door != near else ""
                parts.append(lead(f"{how}{farther} to", "plain"))
                how = "or"
                for it in group:
                    after = "." if it is exits[-1] else ";" if it is same[-1] else ","
                    parts.append(self._place(it, ways, after))
        signs = [line for cell in self._secrets(number, ways) for line in cell]
        return signs + paragraph(bool(parts) and lead("Exits:", "plain"), *parts, style="exits")

    def _closer(self, search: str) -> Cell:
        """On a ruin's own plan these words are the room's whole business, and not a search's."""
        if self.dungeon.order.wants_own_plan:
            return with_foes_apart(sentence(search))
        return paragraph(bool(search) and lead("Look closer:"), said(search))

    def room(self, number: int) -> dict[str, Cell]:
        """What is noticed first, then what is found by looking, then the exits."""
        it = self.dungeon.file.rooms[number]
        special, trap = it.special, it.trap
        found = self._closer(with_xp(it.search, self.run))
        if special:
            found += paragraph(said(special.look), style="story") + self._closer(special.search)
        if trap:
            sign = _sign(trap.sign)
            found += paragraph(said(f"Trap: {trap.name}", "bold"), *sign, said(trap.effect))
        return {
            "name": paragraph(Part(it.name), style="bare"),
            "monster": self._monster(it.monster) if it.monster else [],
            "look": paragraph(said(it.look), style="story"),
            "found": found + (_treasure(it.treasure) if it.treasure else []),
            "ties": [line for cell in self._ties(number) for line in cell],
            "exits": self._exits(number),
        }

    def facts(self, number: int) -> Json:
        it = self.dungeon.file.rooms[number]
        who = it.monster
        return {
            "number": number,
            "level": self.dungeon.file.depth_of(it.floor),
            "name": it.name,
            "monster": who and {"name": who.name, "count": who.count, "xp": self.xp(who)},
            "gp": it.treasure.gp if it.treasure else 0,
            "exits": [
                {"to": w.to, "kind": w.kind, "key": w.key} for w in self.dungeon.exits[number]
            ],
        }

    def ways_in(self, floor: int) -> Cell:
        cell: Cell = []
        for way in ways_on(self.dungeon.file, floor):
            if way.joins[0] == "outside" and way.detail:
                line, end = Line.of(way.detail), way.joins[1]
                room = [lead("at", "plain"), self._to(end, ":")] if isinstance(end, int) else []
                start = [lead(line.name + "," * bool(room)), *room] if line.detail else room[1:]
                cell += paragraph(*start, said(line.detail or line.name))
        return cell

    def wanderer(self, it: Wanderer) -> Cell:
        who = self.dungeon.file.rooms[it.from_].monster if it.from_ else None
        if not who or not it.from_:
            return paragraph(*named(Line.of(with_xp(it.text, self.run))))
        band = _band(who, min(it.number, who.count), it.text)
        heading = (part for part in band_heading(band) if part.style != "tick")
        home = (lead(f"From {it.from_}.", "plain", self.id(it.from_)),)
        return paragraph(*heading, *home) + paragraph(said(who.stats), style="stats")

    def door_rules(self, floor: int) -> Cell:
        hung = {way.door for way in ways_on(self.dungeon.file, floor)}
        rules = self.run.rules(DungeonRules)
        lines = (
            f"{'' if door == 'bars' else 'a '}{door_name(door)} {rule}"
            for door, rule in rules.doors.items()
            if door in hung
        )
        return paragraph(
            Part(" ".join(capital(sentence(line)) for line in (*lines, rules.reminder) if line)),
            style="bare",
        )


def _height(entry: Entry) -> float:
    """About how many points it takes, in a column of a Letter page."""
    lines = [it for name, cell in entry.cells.items() if name != "name" for it in cell]
    sizes = ((len(text_of([it])), *_SETTING.get(it.style, _SETTING[""])) for it in lines)
    wrapped = sum(math.ceil((letters + 2) / across) * leading for letters, across, leading in sizes)
    return 20 + wrapped + math.ceil(len(entry.note) / 64) * 11


def halves(entries: list[Entry]) -> Json | None:
    """How many go in the first of two columns; None if they are too long for one page.

    WeasyPrint would balance them itself, in four times as long.
    """
    heights = [_height(entry) for entry in entries]
    taller = [max(sum(heights[:n]), sum(heights[n:])) for n in range(1, len(entries) + 1)]
    if min(taller) > _TIGHT_COLUMN:
        return None
    return {"first": taller.index(min(taller)) + 1, "is_tight": min(taller) > _COLUMN}
