"""A guide's steps for a day on the road, in the order that they are run."""

from generator.basics.words import mixed
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json
from generator.sheets.common.wording import Cell, lead, page_of, paragraph, said
from generator.world.creature import MeetingRules
from generator.world.realm.realm import MILES
from generator.world.realm.telling import GuideRules
from generator.world.realm.terrain import WATER
from generator.world.realm.walking import Country
from generator.world.zone import WILD, Zone


def day_steps(
    regions: list[Json], has_wanderers: bool, country: Country, book: Gazetteer
) -> list[Cell]:
    run, land = book.run, {*book.realm.ground.values()}
    is_boating = WATER in land and all(it["region"] != WATER for it in regions)
    pace = f"A hex is {MILES} miles. A road multiplies the pace by"
    meeting = (
        f"One comes on the first day in each region, and then on {run.get(Zone, WILD).daily} a "
        f"day. Each side is surprised on {run.rules(MeetingRules).surprise}."
    )
    spent = (
        "Cross off each scene. If it is spent, or the place that it names is over four hexes "
        "away, roll a wandering monster."
    )
    thirst = "Everyone drinks a skin of water a day" + ", or two in desert" * ("desert" in land)
    steps = {
        "Weather.": [said("Roll it at dawn"), page_of("seasons")] * book.has_part("weather"),
        "Pace.": [
            said(f"{pace} {mixed(country.rules.on('road').pace)}"),
            said("The map omits tracks, streams and small spots, which are in their entry’s hex"),
            said(run.rules(GuideRules).boats * is_boating),
        ],
        "Getting lost.": [
            said("Roll d6, unless they follow a road, river or shore"),
            said("The lost go one hexside left or right of their course"),
        ],
        "Meetings.": [said(meeting), *[said(spent), page_of("wandering")] * has_wanderers],
        "Camp.": [
            said(f"{thirst}; a day without does d4"),
            said("In the open, a wandering monster comes on 1 in 6" * has_wanderers),
        ],
    }
    return [paragraph(lead(label), *parts) for label, parts in steps.items() if parts]
