"""The wording of a day in a realm: the walk, the lost die, the hex's site and other ground."""

from generator.basics.words import listed, mixed, span
from generator.campaign.run import Run
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json
from generator.sheets.common.wording import Cell, Part, aid, lead, paragraph, said
from generator.world.journey.days import Day, Journey
from generator.world.journey.wayfinding import Bearings, bearings
from generator.world.realm.hexes import Hex
from generator.world.realm.walking import Country, Walk
from generator.world.settings import Shape

_AGAIN = "again"  # the style of a site that an earlier day has told of


def _walked(walk: Walk | None, is_indoors: bool) -> str:
    if not walk:
        return "The party starts here."
    if not walk.miles:
        return "A day in town." if is_indoors else "A day in camp."
    by = " by water" * walk.is_wet or (walk.guide and f" by {walk.guide}")
    through = f", through {listed([str(at) for at in walk.way[1:-1]])}" * (
        1 < len(walk.way) - 1 < 7
    )
    return f"{walk.miles} miles{by}{through}." + " More than a day’s walk." * walk.is_too_long


def _dice(it: Bearings, is_indoors: bool) -> list[Part]:
    die = f"Lost die {it.die}, {it.veer}"
    lost = [Part(die, "small")]
    if it.is_lost:
        lost = [
            Part(f"Lost: veer {it.veer}.", "bold"),
            Part(f"Die {it.die}, on {it.chance}", "small"),
        ]
    food = f"Forage feeds {it.fed}" if it.fed else "No forage"
    return [said(part.text, part.style) for part in (*lost, Part(food * (not is_indoors), "small"))]


class HexDays:
    """Words the days of one log in order, so that a site is told in full only once."""

    def __init__(self, journey: Journey, country: Country, shape: Shape, run: Run) -> None:
        self.journey, self.country, self.run = journey, country, run
        self.book = Gazetteer(country.realm, run, shape, journey.fallen)
        self._told: dict[Hex, int] = {}

    @property
    def procedure(self) -> str:
        alike: dict[str, list[str]] = {}
        for ground in sorted({*self.country.realm.ground.values()} - {"water"}):
            lost = self.country.rules.on(ground).lost
            miles, faces = int(self.country.miles_on(ground)), int(lost.exactly * 6)
            going = f"{miles}, lost on {span(1, faces)}" if faces else str(miles)
            alike.setdefault(going, []).append(ground)
        paces = "; ".join(
            f"{listed(it, 'or')} {going}" for going, it in sorted(alike.items())[::-1]
        )
        road = mixed(self.country.rules.on("road").pace)
        lead_in = "Dice belong to the day, sites to the hex. Off the plan, miles a day are"
        return f"{lead_in}: {paces}; a road × {road}."

    def _site(self, day: Day, at: Hex) -> Cell:
        spot = self.country.realm.hexes[at]
        first = self._told.setdefault(at, day.number)
        if spot.site == "none":
            return paragraph(Part(spot.note, "bold")) if first == day.number else []
        name = (said(spot.name, "bold")._replace(link=str(at)), said(self.book.kind(at)))
        if first != day.number:
            earlier = lead(f"As on day {first}.", "plain", f"{self.run.section}:{first}")
            return paragraph(name[0], earlier, style=_AGAIN)
        words = paragraph(
            *name, Part(spot.look, "italic"), Part(spot.story), Part(spot.note, "bold")
        )
        return words + self.book.dwellers(at, day.number)

    def cells(self, day: Day, at: Hex) -> tuple[dict[str, Cell], Json]:
        """Its words, and its fields in the JSON."""
        walk, is_indoors = day.stop.walk, day.stop.region is None
        spot, dice = (
            self.country.realm.hexes[at],
            bearings(day.number, walk, day.weather, self.country, self.run),
        )
        for fault in walk.faults(day.number) if walk else ():
            self.run.warn(fault)
        where = (
            lead(str(at), link=str(at)),
            said(self.country.realm.titles[spot.region].removeprefix("The ")),
        )
        way = paragraph(
            *where, Part(_walked(walk, is_indoors)), *_dice(dice, is_indoors), style="way"
        )
        site = {"kind": spot.site, "holds": spot.holds, "name": spot.name or None}
        facts = {"hex": str(at), "lost": dice.is_lost, "site": site}
        return {"arrival": way, "site": self._site(day, at)}, facts

    def elsewhere(self, day: Day, at: Hex) -> Cell:
        """The day's monster card, read on the other ground within a day's walk."""
        realm, parts = self.country.realm, list[Part]()
        start = day.stop.walk.way[0] if day.stop.walk else at
        near = dict.fromkeys(realm.hexes[it].region for it in self.country.within(start, 1))
        for name in (name for name in near if name not in (realm.hexes[at].region, "water")):
            band = self.journey.met_in(name, day).band
            if not self.journey.is_gone(band, day.number):
                title = realm.titles[name].removeprefix("The ").lower()
                parts += (lead(f"In {title}:", "plain"), said(band.label, "bold"), said(band.stats))
        return aid(*parts, style="stats")

    @staticmethod
    def in_brief(cells: dict[str, Cell], day: Day) -> dict[str, Cell]:
        """On the page, the weather, the way, a site told before and a quiet day run together."""
        arrival, site, met = cells["arrival"], cells["site"], cells["monster"]
        (name, detail), style = day.weather, cells["weather"][0].parts[0].style
        parts = [lead(f"{name}:", style), said(detail, "small")] if detail else [said(name, style)]
        if day.stop.hex:
            parts, arrival = parts + arrival[0].parts, []
        if site and site[0].style == _AGAIN:
            parts, site = parts + site[0].parts, []
        if met[0].style == "quiet" and day.stop.hex:
            parts, met = parts + [it._replace(style="small") for it in met[0].parts], []
        arrival = arrival + paragraph(*parts, style="way")
        return {"arrival": arrival, "site": site, "monster": met, "hints": cells["hints"]}
