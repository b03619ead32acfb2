"""A ruin in short: a few rooms on a plan of their own, for one page of a gazetteer."""

from collections.abc import Iterator, Sequence

from pydantic import Field

from generator.basics.errors import Problem
from generator.campaign.content import Content, Lookup, is_bundled
from generator.campaign.run import Run
from generator.drawing.floor_plan.chart import Chart
from generator.reading.fields import Name, Text
from generator.world.dungeon.charting import Survey, gm_chart
from generator.world.dungeon.insides import bare, files_of, inside_of
from generator.world.dungeon.kinds import Features
from generator.world.dungeon.ruins import stand_in_name
from generator.world.dungeon.sketches import MOST_ROOMS, Sketch, SketchedRoom
from generator.world.realm.file import Spot
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import entry_of
from generator.world.realm.realm import Realm
from generator.world.slots import letters


class Stop(SketchedRoom):
    features: Features = Field([], description="What the map draws.")
    look: Text = Field(description="What is noticed first.")
    search: Text = Field("", description="What is found by looking.")


class Visit(Sketch):
    name: Name = Field(description="The ruin's, as the realm has it.")
    closer: Text = Field("", description="In place of the site's, whose details are in its rooms.")
    way_in: Text = Field("", description="How it is entered, and what the plan shows.")
    nook: int | None = Field(
        None, ge=0, description="The room where a quarrel may hide a thing; 0 if nobody could have."
    )
    rooms: list[Stop] = Field(min_length=1, max_length=MOST_ROOMS)

    @property
    def sketched(self) -> Sequence[SketchedRoom]:
        return self.rooms

    def chart(self) -> Chart:
        rooms = dict(enumerate(self.rooms, 1))
        survey = Survey(
            title=self.name,
            ground=self.walls,
            level=self.level(),
            is_upright=self.upright,
            names={number: it.name for number, it in rooms.items()},
            features={number: it.features for number, it in rooms.items()},
            looks={number: it.look for number, it in rooms.items()},
        )
        chart = gm_chart(survey, {}, ())
        # So small, rails would be taken for steps.
        return chart | {"passages": [it | {"rails": False} for it in chart["passages"]]}


class Visits(Content):
    """Named for a region, or `anywhere`."""

    folder, names_others = "visits", False
    visits: list[Visit] = []

    def unknown_names(self, campaign: Lookup) -> Iterator[Problem]:
        for it in self.visits:
            yield from it.faults()
            if (it.nook or 0) > len(it.rooms):
                yield Problem(f"There is no room {it.nook} here.", it.place_of("nook"))


def is_as_written(spot: Spot, run: Run) -> bool:
    """Whether a ruin has the story, the prize and the secret for which its rooms were written."""
    entry, keys = entry_of(spot, run), ("prize", "closer")
    return is_bundled(entry) and all(
        letters(getattr(spot, it)) == letters(getattr(entry, it)) for it in keys
    )


def closer_of(visit: Visit, spot: Spot, run: Run) -> str:
    """The visit's stands in for a site's, but never for what a GM wrote in the realm."""
    entry = entry_of(spot, run)
    is_dealt = letters(spot.closer) == letters(entry.closer if entry else "")
    return visit.closer * is_dealt or spot.closer


def visit_to(realm: Realm, at: Hex, run: Run) -> Visit | None:
    """Ours is true only of the ruin as we wrote it, so it gives way to any of the GM's changes."""
    spot = realm.hexes[at]
    known = (it for file in files_of(Visits, [spot.region], run) for it in file.visits)
    visit = next((it for it in known if bare(it.name) == bare(spot.name)), None)
    if not visit or not is_bundled(visit.name):
        return visit
    has_own_rooms = run.campaign.layers("ruins")[0] and not is_bundled(inside_of(realm, at, run))
    is_dug = stand_in_name(realm, at) in run.names("dungeons")
    return None if has_own_rooms or is_dug or not is_as_written(spot, run) else visit
