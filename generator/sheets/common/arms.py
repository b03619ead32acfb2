"""A settlement's coat of arms, and its blazon."""

from generator.sheets.common.drawings import Drawing
from generator.sheets.common.places import Gazetteer
from generator.world.heraldry import blazon
from generator.world.realm.hexes import Hex
from generator.world.realm.telling import arms_at


def arms_of(at: Hex, book: Gazetteer) -> Drawing:
    """Its caption is the blazon."""
    spot, arms = book.realm.hexes[at], arms_at(at, book.realm, book.run)
    names = [f"Arms of {spot.name}", f"Arms of {at}"]
    return Drawing("arms", "", names, caption=blazon(arms), arms=arms)
