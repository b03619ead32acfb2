"""The marks that the map and its legend share, and the legend itself."""

from generator.drawing.floor_plan.chart import Chart
from generator.drawing.floor_plan.figures import CAPTIONS, DOORS, SQUARE
from generator.drawing.floor_plan.fixtures import draw_feature, flood
from generator.drawing.lettering import SMALLEST, width_of
from generator.drawing.pen import Pen
from generator.drawing.picture import INK, PAPER
from generator.drawing.shapes import Box, Line, divide, normals, ring

ROW, SIZE = 15, 7
SCALE = 84  # points, at most, for the scale and its words
BRIEF_ROW, _BRIEF_SCALE = 14, 74
_UNSCALED = "Not to scale"
ROOMY = 330  # points of width; on less, the key alone names the furniture


def door(pen: Pen, kind: str, at: complex, way: complex, square: float) -> None:
    pen.figure(DOORS, kind, at, way * 1j * square / SQUARE)
    if kind == "secret":
        size = max(SMALLEST, min(11, square * 0.7))
        pen.clear(ring(at, size * 0.43, 10))
        pen.write("S", at, "tag", size)


def number(pen: Pen, text: str, at: complex, square: float, is_entered: bool) -> Box:
    size = max(SMALLEST, min(10, square * 0.68))
    radius = max(size * 0.72, width_of(text, "tag", size) / 2 + 1.2)
    pen.shape(ring(at, radius, 8), 0.9, INK if is_entered else PAPER, curved=True)
    if text:
        pen.write(text, at, "tag", size, color=PAPER if is_entered else INK)
    return Box.around(at, radius * 2, radius * 2)


def steps(pen: Pen, flight: Line, width: float) -> None:
    """Treads that shorten as they go down."""
    treads = divide(flight, max(2.4, width / 4.6))
    for i, (p, normal) in enumerate(zip(treads, normals(treads), strict=True)):
        half = normal * width / 2 * (0.95 - 0.55 * i / len(treads))
        pen.line([p - half, p + half], 0.7)


def arrow(pen: Pen, at: complex, way: complex, size: float) -> None:
    pen.shape([at + p * way * size for p in (1, -0.8 + 0.8j, -0.35, -0.8 - 0.8j, 1)], 0.4, INK)


def _caption(name: str) -> str:
    return CAPTIONS.get(name, name.capitalize())


def _marks(charts: list[Chart], has_furniture: bool) -> list[str]:
    rooms = [room for chart in charts for room in chart["rooms"]]
    passages = [passage for chart in charts for passage in chart["passages"]]
    hung = {each["kind"] for chart in charts for each in chart["doors"]}
    features = {feature for room in rooms for feature in room["features"]}
    features |= {"rails" for passage in passages if passage["rails"]}
    features |= {"pillars" for room in rooms if room["columns"]}
    features |= {"water" for chart in charts if chart["water"]}
    names = [kind for kind in DOORS if kind in hung]
    names += ["steps"] * any(passage["steps"] for passage in passages)
    names += sorted({stair["way"] for room in rooms for stair in room["stairs"]})
    names += ["entered"] * any(room["entered"] for room in rooms)
    return names + sorted(features if has_furniture else features & {"pit", "trap"})


def lay_out(charts: list[Chart], width: float) -> tuple[dict[str, complex], float]:
    """Where each mark that is on these maps goes in the legend, and the legend's height."""
    places, at = {}, complex(0, ROW / 2)
    for name in _marks(charts, width >= ROOMY):
        needs = 19 + width_of(_caption(name), "narrow", SIZE)
        beside = SCALE + 36 * (width >= ROOMY) if at.imag < 4 * ROW - 17 * (width >= ROOMY) else 0
        if at.real + needs > width - beside:
            at = complex(0, at.imag + ROW)
        places[name] = at + 8
        at += needs + 7
    return places, max(at.imag + ROW / 2, 40 if width >= ROOMY else 52)


def _explain(pen: Pen, name: str, at: complex) -> None:
    if name in DOORS:
        door(pen, name, at, 1j, 15)
    elif name == "steps":
        steps(pen, [at - 6, at + 6], 12)
    elif name == "water":
        flood(pen, [0j], at - 6 - 6j, 12)
    elif name == "entered":
        number(pen, "", at, 0, is_entered=True)
    else:
        draw_feature(pen, name, at, 4.2 if name in ("pillars", "barrels") else 6.4)
    pen.write(_caption(name), at + 10.5, "narrow", SIZE, align=0)


def _pointer(pen: Pen, at: complex, word: str) -> None:
    pen.line([at + 5j, at - 4j], 0.7)
    arrow(pen, at - 3j, -1j, 3)
    pen.write(word, at + 5, "tag", SIZE, align=0)


def _brief_width(name: str) -> float:
    return 23 + width_of(_caption(name), "narrow", SIZE)


def brief_rows(chart: Chart, width: float, most: int) -> list[list[str]]:
    """The last row ends in the scale. What does not fit is left out, the most familiar first."""
    names = _marks([chart], most > 1)
    while True:
        rows, room = [list[str]()], width - _BRIEF_SCALE
        for name in reversed(names):
            if _brief_width(name) > room:
                rows, room = [[], *rows], width
            rows[0].insert(0, name)
            room -= _brief_width(name)
        if len(rows) <= most:
            return rows
        names = names[1:]


def brief(pen: Pen, chart: Chart, rows: list[list[str]], area: Box, square: float) -> None:
    is_upright = chart.get("is_upright")
    for n, names in enumerate(rows):
        scale = 0 if names is not rows[-1] else 72 if is_upright else square + 58
        left = area.middle.real - (sum(map(_brief_width, names)) + scale) / 2
        at = complex(left, area.top + (n + 0.5) * BRIEF_ROW)
        for name in names:
            _explain(pen, name, at + 8)
            at += _brief_width(name)
        if scale and is_upright:
            pen.write(_UNSCALED, at + 4, "narrow", SIZE, align=0)
            _pointer(pen, at + scale - 17, "Up")
        elif scale:
            pen.line([at + 2 - 2j, at + 2 + 1j, at + 2 + square + 1j, at + 2 + square - 2j], 0.8)
            pen.write("10 feet", at + square + 5, "narrow", SIZE, align=0)
            _pointer(pen, at + scale - 14, "N")


def legend(
    pen: Pen, places: dict[str, complex], area: Box, square: float, is_upright: bool = False
) -> None:
    for name, place in places.items():
        _explain(pen, name, place + complex(area.left, area.top))
    if is_upright:
        _pointer(pen, complex(area.right - 34, area.top + 14), "Up")
        pen.write(_UNSCALED, complex(area.right - 28, area.top + 30), "narrow", SIZE)
        return
    is_roomy = area.width >= ROOMY
    pen.compass(
        complex(area.right - (15 if is_roomy else 36), area.top + 22), 13 if is_roomy else 11
    )
    stride = 1 if square >= 11 else 2 if square >= 5.5 else 4  # squares to a mark
    marks = [str(n * stride * 10) for n in range(int((SCALE - 26) / square / stride) + 1)]
    right = area.right - (54 if is_roomy else 17)
    y = area.top + (25 if is_roomy else 47)
    pen.scale(complex(right - (len(marks) - 1) * stride * square, y), stride * square, marks)
    pen.write("feet", complex(right + 3.5, y + 1.5), "narrow", SIZE, align=0)
