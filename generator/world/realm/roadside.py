"""The lines that a guide deals for its roads. They follow from its seed, and not from its map."""

from typing import TypeVar

from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.world.realm.lore import ANYWHERE, Sites
from generator.world.realm.telling import GuideRules
from generator.world.realm.terrain import WATER
from generator.world.region import Region

T = TypeVar("T")
ROWS = 6  # of a table
QUARTERS = 4


def quarter(stream: Stream) -> int:
    return stream.at("guide", "quarter").below(QUARTERS)


def own_quarter(lines: list[T], stream: Stream) -> list[T]:
    """Every fourth, so that four books can share no row. A list too short is used whole."""
    if len(lines) < QUARTERS * ROWS:
        return lines
    return lines[quarter(stream) :: QUARTERS]


def _making_way(lines: list[str], region: str, run: Run) -> list[str]:
    """Ours are left out where the region's monsters are the GM's."""
    if region == WATER:
        return lines
    monsters = run.get(Region, region).monsters
    names = [monsters] if isinstance(monsters, str) else [it.name for it in monsters.cast]
    return lines if all(map(is_bundled, names)) else [it for it in lines if not is_bundled(it)]


def scenes(region: str, count: int, stream: Stream, run: Run) -> list[tuple[str, Stream]]:
    """The top of one shuffle, each with the stream for its rolls."""
    if region == WATER:
        own, lines = stream.at("guide", "afloat"), run.get(Sites, ANYWHERE).afloat
    else:
        lines = run.get(Sites, region).afoot if region in run.names("sites") else []
        own = stream.at("guide", "afoot", region)
        lines = own_quarter(_making_way(lines, region, run), stream)
    return [(it, own.at(n)) for n, it in enumerate(own.draw(lines, min(count, len(lines))))]


def about(region: str, stream: Stream, run: Run) -> tuple[str, Stream]:
    """The region's own line if that is the GM's."""
    own, usual = stream.at("guide", "about", region), run.get(Region, region).about
    lines = run.get(Sites, region).abouts if region in run.names("sites") else []
    if not lines or (is_bundled(lines[0]) and not is_bundled(usual)):
        return usual, own
    return own.pick(lines), own


def _some(lines: list[str], purpose: str, stream: Stream) -> list[str]:
    """In the order in which they were written."""
    own = own_quarter(lines, stream)
    drawn = stream.at("guide", "roaming", purpose).draw(range(len(own)), min(ROWS, len(own)))
    return [own[n] for n in sorted(drawn)]


def roaming(region: str, stream: Stream, run: Run) -> list[str]:
    lines = run.rules(GuideRules).roaming.get(region, [])
    return _some(_making_way(lines, region, run), region, stream)


def doings(stream: Stream, run: Run) -> list[str]:
    return _some(run.rules(GuideRules).doing, "doing", stream)
