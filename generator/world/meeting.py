"""Meeting a creature: when, how far off, in what mood, and who is surprised."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, TypeVar

from pydantic import GetPydanticSchema
from pydantic_core import core_schema

from generator.basics.errors import quoted
from generator.basics.words import singular, slug
from generator.campaign.run import Run
from generator.chance.dealer import Hand
from generator.chance.dice import Dice
from generator.chance.streams import Stream
from generator.reading.fields import as_name
from generator.world.creature import Band, Creature, MeetingRules, dressed, muster
from generator.world.settings import Shape

T = TypeVar("T")
_AWARE = re.compile(
    r"\b(the party|a party member|you|your)\b|^(ask|offer|begg|demand|greet|hail|invit|warn)ing\b",
    re.I,
)
_SURPRISE = {
    (False, False): "no surprise",
    (True, False): "party surprised",
    (False, True): "party has surprise",
    (True, True): "both surprised",
}


def _or_table(source: Any, handler: Any) -> Any:
    inner = handler(source.__args__[0])
    return core_schema.no_info_wrap_validator_function(
        lambda value, check: as_name(value) if isinstance(value, str) else check(value),
        inner,
        json_schema_input_schema=core_schema.union_schema([inner, core_schema.str_schema()]),
    )


# A union would report a mistake once for each of its sides.
OrTable = Annotated[T | str, GetPydanticSchema(_or_table)]


def reaction_of(creature: Creature, stream: Stream, run: Run) -> str:
    if creature.mind == "none":
        return ""
    return run.roller.roll(f"reaction-{creature.mind}", stream.at("reaction"))


@dataclass(frozen=True)
class Meeting:
    band: Band
    time: str
    reaction: str
    distance: int
    surprise: str


@dataclass(frozen=True)
class Meetings:
    """Rolls the meetings of one place."""

    run: Run
    shape: Shape
    distance: Dice

    def meet(self, creature: Creature, count: int | None, role: str, hand: Hand) -> Meeting:
        creature = dressed(creature, self.run)
        rules, roller = self.run.rules(MeetingRules), self.run.roller
        stream = hand.stream.at("meeting")
        is_thing = creature.mind == "none"
        distance = (creature.distance or self.distance).roll(stream.at("distance"))
        party, foes = (rules.surprise.happens(stream.at("surprise", side)) for side in (0, 1))
        if (party or foes) and not is_thing:
            distance = min(distance, rules.surprise_distance.roll(stream.at("close")))
        band = muster(creature, count, role, hand, self.shape, self.run)
        if foes and not is_thing and _AWARE.search(band.doing):
            band = replace(band, doing=self._unawares(creature, role, hand))
        return Meeting(
            band=band,
            time=roller.roll(f"time-{creature.when}", stream.at("time")),
            reaction=reaction_of(creature, stream, self.run),
            distance=max(0, distance),
            surprise="" if is_thing else _SURPRISE[party, foes],
        )

    def _unawares(self, creature: Creature, role: str, hand: Hand) -> str:
        """A surprised creature is not busy with the party. The line comes from the deck's foot."""
        order = hand.dealer.order(f"{role}/doing", len(creature.doing))
        lines = [creature.doing[n] for n in reversed(order) if not _AWARE.search(creature.doing[n])]
        return self.run.roller.fill(lines[0], hand.stream.at("unawares")) if lines else ""

    def meet_one_of(self, who: list[Creature] | str, role: str, hand: Hand) -> Meeting:
        """From a list of creatures, or from any table by its name."""
        if not isinstance(who, str):
            creature = hand.deal(role, who)
            return self.meet(creature, None, f"{role}/{slug(creature.name)}", hand)
        table = self.run.roller.table(who)
        text, *others = self.run.roller.deal_cells(hand, table)
        stats = ", ".join(
            cell if slug(column) == "stats" else f"{column} {cell}"
            for column, cell in zip(table.columns[1:], others, strict=True)
            if cell
        )
        leading = re.match(r"[1-9]\d{0,3}(?= )", text)
        # The row is already filled in; a second pass must leave it alone.
        name, stats = (part.replace("((", "\\((") for part in (text, stats))
        creature = Creature.model_construct(
            name=name[leading.end() + 1 if leading else 0 :], stats=stats
        )
        met = self.meet(creature, int(leading[0]) if leading else None, role, hand)
        if not met.band.stats and table.name not in self.run.shared.setdefault("statless", set()):
            self.run.shared["statless"].add(table.name)
            file = f"content/creatures/{slug(singular(creature.name))[:30]}.yaml"
            advice = f"Give the table a Stats column, or write a stats: line in {file}."
            self.run.warn(f"{quoted(text)} has no stats. {advice}", table)
        return replace(met, band=replace(met.band, name=text, label=text)) if leading else met
