"""What can be drawn, and the picture of one."""

from functools import cache
from importlib import import_module
from inspect import isfunction
from pkgutil import iter_modules
from typing import NotRequired, TypedDict

from generator.drawing.hex_map.chart import GROUNDS
from generator.drawing.pen import Pen
from generator.drawing.picture import Picture
from generator.drawing.vignettes import places, sites, staging
from generator.drawing.vignettes.cells import INDOORS
from generator.drawing.vignettes.chests import CHESTS
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.executions import OUTDOORS
from generator.drawing.vignettes.places import works
from generator.drawing.vignettes.places.landmarks import LANDMARKS
from generator.drawing.vignettes.places.ruins import RUINS
from generator.drawing.vignettes.places.settlements import SETTLEMENTS
from generator.drawing.vignettes.spectacles import SPECTACLES
from generator.drawing.vignettes.weather import WEATHER


@cache
def _every_place() -> dict[str, staging.Subject]:
    """Each public function in `places/`, but for the three modules that list their own.

    They are slow to import, and most sheets need none.
    """
    names = {it.name for it in iter_modules(places.__path__)}
    names -= {"landmarks", "ruins", "settlements"}
    return (
        LANDMARKS
        | SETTLEMENTS
        | RUINS
        | {
            name.replace("_", "-"): it
            for module in (import_module(f"{places.__name__}.{name}") for name in sorted(names))
            for name, it in vars(module).items()
            if isfunction(it) and it.__module__ == module.__name__ and not name.startswith("_")
        }
    )


# The map's own drawings, and those that only an entry's words call for, which are found by name.
_SITES: dict[str, dict[str, staging.Subject | str]] = {
    kind: {**{name: name for name in sites.called_for(kind)}, **own}
    for kind, own in (("ruin", RUINS), ("settlement", SETTLEMENTS), ("landmark", LANDMARKS))
}
_COVERS = {f"{kind}/{name}": it for kind, its in _SITES.items() for name, it in its.items()}
# A statue is a figure, which code draws badly. Its cover shows the way there.
_COVERS |= dict.fromkeys(("ruin/statue", "landmark/statue"), works.signpost)
_SUBJECTS: dict[str, dict[str, staging.Subject | str]] = {
    "cover": _COVERS,
    **_SITES,
    "execution": {**OUTDOORS, **SPECTACLES, **INDOORS},
    "chest": {**CHESTS},
    "weather": {**WEATHER},
}
NAMES = {kind: tuple(subjects) for kind, subjects in _SUBJECTS.items()}


class Subject(TypedDict):
    kind: str  # a key of NAMES, or `vista` for a ground with nothing on it
    name: str  # one of that kind's
    ground: str  # one of the hex map's GROUNDS, or ""
    hand: int  # seeds its build and its wobble
    look: NotRequired[str]  # a site's words, for its numbers and details; or a vista's wayside


def vignette(subject: Subject, width: float, height: float) -> Picture | None:
    """None if there is no such drawing."""
    kind, name = subject["kind"], subject["name"]
    if kind == "vista":
        pen = Pen(width, height, (subject["hand"], kind, name), f"Drawing: {name}")
        if (look := subject.get("look")) and (wayside := _every_place().get(look)):
            staging.outdoors(Easel(pen, name), wayside)
        else:
            staging.vista(Easel(pen, name))
        return pen.picture
    if not (draw := _SUBJECTS.get(kind, {}).get(name)):
        return None
    draw = _every_place()[draw] if isinstance(draw, str) else draw
    ground = subject["ground"] if subject["ground"] in GROUNDS else ""
    title = f"Drawing: {name.split('/')[-1].replace('-', ' ')}"
    pen = Pen(width, height, (subject["hand"], kind, name), title)
    if kind == "weather":
        staging.mark(pen, draw)
    elif kind == "chest" or draw in INDOORS.values():
        staging.still_life(pen, draw)
    else:
        look = subject.get("look", "")
        e = Easel(pen, "water" if sites.is_at_sea(look) else ground, look=look)
        e.is_ruin = "ruin" in (kind, name.split("/")[0]) and not e.says("whole and|intact|smoke in")
        (staging.cover if kind == "cover" else staging.outdoors)(e, draw)
    return pen.picture
