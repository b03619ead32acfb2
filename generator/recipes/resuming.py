"""A campaign's recipe, carried on from its record of play."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from generator.basics import limits
from generator.basics.errors import AlmanacError, Problems, blaming, quoted, suggest
from generator.basics.words import counted, listed, slug
from generator.campaign.past import Night, Past
from generator.campaign.record import WrittenNight
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.recipes.reach import within_reach
from generator.recipes.recipe import Recipe, Section
from generator.world.creature import Creature
from generator.world.dungeon.opening import read_dungeon
from generator.world.journey.planning import Itinerary, as_legs
from generator.world.journey.settings import FORTNIGHT, JourneySettings, read_route
from generator.world.realm.fallen import named_in, victim
from generator.world.realm.hexes import read_hex
from generator.world.realm.setting import RealmSetting
from generator.world.settings import FirstSetting
from generator.world.slain import full_name

_STEERS = {"route", "region", "from-day"}


def journey_of(recipe: Recipe) -> JourneySettings:
    """The settings of its first journey, or else the recipe's own, in its sections' realm."""
    options: list[object] = [section.options for section in recipe.sections]
    if found := next((it for it in options if isinstance(it, JourneySettings)), None):
        return found
    placed = next((it for it in options if isinstance(it, RealmSetting) and it.realm), None)
    settings = recipe.settings.model_copy(update={"realm": placed.realm} if placed else {})
    if placed and placed.shaping:
        settings.shape_like(placed.shaping)
    return settings


class Chronicle:
    """Reads a record's nights in turn, checking each against the campaign."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe, self.run = (
            recipe,
            Run(recipe.campaign, Stream(recipe.seed), shared=recipe.shared),
        )
        self.journey = journey_of(recipe)
        self.itinerary = Itinerary(self.journey, self.run)
        self.nights: list[Night] = []
        self.is_routed = bool(self.journey.route or self.itinerary.country)
        country = self.itinerary.country
        self._named: list[Creature] = named_in(country.realm, self.run) if country else []

    def sleeps_of(self, night: WrittenNight) -> list[str]:
        """A short route's last leg runs on. With no route, the party kept to the plan."""
        if not night.route:
            return self.itinerary.ahead(night.days or 0)
        with blaming(night.route):
            legs = read_route(night.route, of_a_night=True)
            routed = sum(leg.days for leg in legs)
            limits.hold(routed, limits.SECTION_ENTRIES, "days in one night's play")
        if night.days is not None and routed > night.days:
            message = f"This route is {counted(routed, 'day')} long, and {night.days} were played."
            raise AlmanacError(f"{message} Give one place for each day.", night.place_of("route"))
        sleeps = self.itinerary.nights_of(legs, routed)
        return sleeps + sleeps[-1:] * ((night.days or routed) - routed)

    def list_called(self, typed: str) -> str:
        """A section's id, or a ruin's hex."""
        ids = [slug(section.id) for section in self.recipe.sections]
        realm = self.itinerary.country and self.itinerary.country.realm
        ruins = {at: realm.called(at) for at in realm.sites("ruin")} if realm else {}
        at = read_hex(typed) or (realm and realm.site_called(typed))
        if slug(typed) in ids or at in ruins:
            return slug(typed) if slug(typed) in ids else slug(str(at))
        advice = suggest(typed, [*ids, *(f"{at} ({name})" for at, name in ruins.items())])
        raise AlmanacError(f"{quoted(typed)} is no section of the recipe, or ruin. {advice}", typed)

    def slain_called(self, typed: str) -> str:
        """A GM may call a haunting by its kind, if the realm has just one of those left."""
        hauntings = self.itinerary.country.realm.hauntings if self.itinerary.country else []
        kind = slug(typed).removeprefix("the-")
        fits = [it for _, it in hauntings if slug(it.creature) == kind]
        fits = [it for it in fits if victim(it) not in self.gone]
        if len(fits) > 1:
            choices = listed([f"{victim(it)} ({it.hex})" for it in fits], "or")
            raise AlmanacError(f"{quoted(typed)} could be {choices}. Give the name.", typed)
        with suppress(AlmanacError):
            return full_name(victim(fits[0]) if fits else typed, self._named, self.run)
        return full_name(typed, self._named + self._in_dungeons, self.run)

    @cached_property
    def _in_dungeons(self) -> list[Creature]:
        """The GM's own files are read only if a name is found nowhere else."""
        sources = [
            dict(it.options)["source"] for it in self.recipe.sections if it.sheet == "dungeon"
        ]
        found: list[Creature] = []
        for source in filter(None, [*sources, *self.run.names("dungeons")]):
            with suppress(AlmanacError):  # Its own section says what is wrong with it.
                rooms = read_dungeon(source, Run(self.run.campaign)).rooms.values()
                found += [room.monster for room in rooms if room.monster]
        return found

    @property
    def gone(self) -> set[str]:
        return {name for night in self.nights for name in night.slain}

    def read(self, night: WrittenNight) -> Night:
        """A list or a creature that has left the campaign is only cause for a warning."""
        used: dict[str, set[int]] = {}
        unknown = Problems()
        for name, numbers in night.used.items():
            with unknown.gathering():
                used.setdefault(self.list_called(name), set()).update(numbers)
        slain = []
        for name in night.slain:
            with unknown.gathering():
                slain.append(self.slain_called(name))
        self.run.warn_of(unknown)
        first_day, sleeps = len(self.itinerary.sleeps) + 1, self.sleeps_of(night)
        limits.hold(first_day + len(sleeps), limits.LAST_NUMBER, "days in one journey", night)
        self.itinerary.play(sleeps, night.heading)
        self.is_routed |= bool(night.route or night.heading)
        heading = self.itinerary.heading
        self.nights.append(Night(first_day, sleeps, heading, slain, used, night.xp, night.note))
        return self.nights[-1]

    def read_all(self, nights: list[WrittenNight]) -> "Chronicle":
        problems = Problems()
        for night in nights:
            with problems.gathering():
                self.read(night)
        problems.raise_any()
        return self


def _carried_on(section: Section, chronicle: Chronicle, today: int) -> Section:
    """The record beats the recipe, and a flag beats the record."""
    options, flags = section.options, chronicle.recipe.flags
    changes: dict[str, object] = {"first": 1} if isinstance(options, FirstSetting) else {}
    if isinstance(options, JourneySettings):
        weeks, cards = getattr(options, "weeks", None), getattr(options, "cards", None)
        days = options.days or (None if weeks or cards else FORTNIGHT)
        changes |= {"from_day": today, "days": days}
        if chronicle.is_routed:
            itinerary = chronicle.itinerary
            reach = today + (days or FORTNIGHT * (weeks or 1)) - len(itinerary.sleeps)
            ahead = itinerary.ahead(max(1, reach))
            if "region" in flags and options.region:
                ahead = [options.region] * len(ahead)
            changes["route"] = as_legs(itinerary.sleeps + ahead)
    kept = {key: value for key, value in changes.items() if key.replace("_", "-") not in flags}
    return replace(section, options=options.model_copy(update=kept))


def resumed(recipe: Recipe, nights: list[WrittenNight]) -> Recipe:
    chronicle = Chronicle(recipe).read_all(nights)
    today, sections = len(chronicle.itinerary.sleeps) + 1, recipe.sections
    if "from-day" in recipe.flags or not nights:
        today = chronicle.journey.from_day
    if nights:
        sections = [_carried_on(section, chronicle, today) for section in sections]
    is_planned = sum(leg.days for leg in chronicle.journey.route) >= today
    if is_planned and chronicle.itinerary.has_strayed and not _STEERS & recipe.flags.keys():
        message = "The party has left the recipe's route, so it stays where it last slept."
        advice = "To move it on, give this night a heading, or mend that route from day 1."
        chronicle.run.warn(f"{message} {advice}", nights[-1].place)
    past = Past(chronicle.nights, today)
    return replace(
        recipe,
        sections=within_reach(sections, chronicle.itinerary, past, recipe),
        past=past,
        warnings=(*recipe.warnings, *chronicle.run.warnings),
    )
