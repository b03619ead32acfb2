"""The settings of a journey, which every sheet that shows one shares."""

import re
from typing import Annotated, NamedTuple

from pydantic import Field, PlainValidator, WithJsonSchema

from generator.basics import limits
from generator.basics.errors import AlmanacError, place_of, quoted
from generator.reading.fields import Keyword, Name, as_name
from generator.reading.models import Model
from generator.reading.tree import piece_of
from generator.rules.settings import PartySetting
from generator.world.realm.hexes import read_hex
from generator.world.realm.setting import RealmSetting
from generator.world.settings import Method, Number, Numbers

FORTNIGHT, USUAL_REGION = 14, "swamp"


class Leg(NamedTuple):
    place: str
    days: int


def read_route(route: object, at: object = None, *, of_a_night: bool = False) -> list[Leg]:
    """In a night's record, any place with no number is one day there, as a hex always is."""
    at = place_of(route) or at
    if isinstance(route, list | tuple):
        return [leg for part in route for leg in read_route(part, at, of_a_night=of_a_night)]
    if isinstance(route, dict):
        pairs = (piece_of(name, f"{name}:{as_name(days)}") for name, days in route.items())
        return [leg for pair in pairs for leg in read_route(pair, at)]
    legs = []
    for part in re.split(r"[,;]|(?<=\d) (?!days?\b)", " ".join(as_name(route).split())):
        if all(map(read_hex, hexes := re.split(r"(?<=\d)[-–>]+", part.strip()))):
            legs += [Leg(piece_of(route, name, at), 1) for name in hexes]
            continue
        found = re.fullmatch(r"(.*?[^ :=])[ :=]+([0-9]{1,9})(?: days?)?", part.strip(), re.I)
        if of_a_night and part.strip() and not found:
            legs.append(Leg(piece_of(route, part.strip(), at), 1))
        elif part.strip() and not (found and int(found[2])):
            advice = "Give each place at least a day, as in swamp:4,town:5."
            raise AlmanacError(f"{quoted(part)} is not a leg of a route. {advice}", at)
        if found:
            legs.append(Leg(piece_of(route, found[1], at), int(found[2])))
    return legs


Route = Annotated[
    list[Leg],
    PlainValidator(lambda route: read_route(route)),
    WithJsonSchema({"type": ["string", "array", "object"]}),
]


class CalendarSetting(Model):
    start: Name | None = Field(None, description="The date of day 1, such as 3 Thaw.")
    calendar: Name = Field(
        "fantasy", description="The calendar's name: fantasy, ordinary or yours."
    )


class JourneySettings(RealmSetting, PartySetting, CalendarSetting):
    region: Name | None = Field(None, description="The wilderness that the party is in.")
    route: Route = Field(
        [],
        description="Where the party sleeps from day 1: swamp:4,town:5 or 0405,0507:3.",
    )
    from_day: Number = Field(1, description="The first day to print.")
    days: Annotated[int, Field(ge=1, le=limits.SECTION_ENTRIES)] | None = Field(
        None, description="How many days: the rest of the route, or 14 of travel."
    )
    method: Annotated[Method, Keyword] = Field(
        "delay", description="Roll the days to the next encounter, or check daily."
    )
    rolls: Numbers = Field([], description="Gaps rolled by hand, from day 1, as in 4,6,4.")
    reroll_day: Numbers = Field([], description="Roll this day again; the dates stay.")

    def length(self, asked: int | None, usual: int) -> int:
        """A route sets the length unless one is given."""
        left = sum(leg.days for leg in self.route) - self.from_day + 1
        days = asked or (left if left > 0 else usual)
        limits.hold(days, limits.SECTION_ENTRIES, "days in one section")
        limits.hold(self.from_day + days - 1, limits.LAST_NUMBER, "days in one journey")
        return days
