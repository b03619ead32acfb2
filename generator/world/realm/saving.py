"""A whole realm as a file that a GM can read and edit."""

from typing import Any

from generator.basics.words import prose
from generator.reading.fields import FORMAT
from generator.reading.models import Model, key_of
from generator.reading.writing import OneLine, as_yaml
from generator.world.creature import Creature
from generator.world.realm.file import Good, Hireling, Spot
from generator.world.realm.hexes import Hex
from generator.world.realm.realm import Realm
from generator.world.realm.terrain import WATER

_HEADER = """\
# What this file says stands, and whatever it leaves out is rolled from the seed.
# Change any line. To have one rolled again, delete it; for a bare hex, write site: none.
# A hex is its column, then its row. A rumor is kept under the hex that it is about.
"""


def _written(value: Any, is_raw: bool = False) -> Any:
    """A creature's text still has its rolls to make; any other has had them made."""
    if isinstance(value, Model):
        fields = Creature.model_fields if isinstance(value, Creature) else type(value).model_fields
        said = {key: getattr(value, key) for key in fields}
        pairs = {
            key_of(key): _written(it, is_raw or isinstance(value, Creature))
            for key, it in said.items()
            if it is not None and it != "" and it != fields[key].default
        }
        return OneLine(pairs) if isinstance(value, Good | Hireling) else pairs
    if isinstance(value, list):
        return [_written(each, is_raw) for each in value] or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if is_raw else str(value).replace("((", "\\((")


def _hex(spot: Spot, needs_saying: bool) -> Any:
    if spot.site in (None, "none") and not spot.note and not needs_saying:
        return str(spot.region)
    said = _written(spot) | ({"occupants": "none"} if spot.is_deserted else {})
    return OneLine(said) if spot.site == "none" else said


def realm_text(realm: Realm, notes: dict[Hex, str]) -> str:
    file = realm.file
    noted = {
        at: file.hexes[at].but(note=prose(file.hexes[at].note, it)) for at, it in notes.items()
    }
    dry = {at for at in realm.carded if realm.ground.get(at, WATER) != WATER}
    head = {"format": FORMAT, "title": file.title, "seed": file.seed, "size": realm.frame}
    head |= {"source": file.source, "license": file.license, "chief": file.chief}
    head |= {"corner": file.corner if file.corner != Hex(1, 1) else None, "trouble": file.trouble}
    tree = {key: _written(value) for key, value in head.items() if value}
    tree["seed"] = file.seed
    tree["hexes"] = {str(at): _hex(spot, at in dry) for at, spot in (file.hexes | noted).items()}
    for key, paths in (("rivers", file.rivers), ("roads", file.roads)):
        tree[key] = ["-".join(map(str, path)) for path in paths or ()]
    tree["labels"] = {str(at): _written(name) for at, name in (file.labels or {}).items()}
    return _HEADER + as_yaml(tree)
