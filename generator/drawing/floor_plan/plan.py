"""A level's map: rock, walls, floor, furniture, doors and numbers, from the back to the front."""

import math
from itertools import product

from generator.drawing.floor_plan import legend, rock, walls
from generator.drawing.floor_plan.chart import Chamber, Chart, Corridor, line_of, point
from generator.drawing.floor_plan.fixtures import LONG, draw_feature, flood, rails
from generator.drawing.floor_plan.furniture import furnish
from generator.drawing.lettering import width_of
from generator.drawing.pen import Pen
from generator.drawing.picture import INK, Picture, Style
from generator.drawing.shapes import Box, Line, distance, divide, normals

LARGEST = 20  # points to a square
SMALLEST, ENLARGED = 6, 7.5  # points to a square, before and after a level is cut into parts
_LEGIBLE = 10  # points to a square, below which a sketch needs the room more than its legend does
OVERLAP = 4  # squares that two parts share
_BUILT = ("masonry", "stone", "timber")
TABLETOP = 15  # points to a square, which is 20 pixels


def _extent(chart: Chart) -> Box:
    """In whole squares."""
    lines = [room["walls"] for room in chart["rooms"]] + [p["line"] for p in chart["passages"]]
    frame = Box.holding([point(place) for line in lines for place in line] or [0j])
    low, high = (math.floor(n + 0.01) for n in frame[:2]), (math.ceil(n - 0.01) for n in frame[2:])
    return Box(*low, *high).grown(chart["ground"] in _BUILT)


def floor_plan(chart: Chart, width: float, height: float, is_open: bool = False) -> Picture:
    """As large as fits the space. An open map takes all of it, for players to draw the rest."""
    places, foot = legend.lay_out([chart], width)
    extent = _extent(chart)
    margin = rock.band(min(width / max(1, extent.width), LARGEST))
    fit = min(
        (width - 2 * margin) / max(1, extent.width),
        (height - foot - 2 * margin) / max(1, extent.height),
    )
    square = max(0.4, math.floor(min(fit, 12 if is_open else LARGEST) * 5) / 5)
    body = height - foot if is_open else extent.height * square + 2 * margin
    pen = Pen(width, body + foot, chart["title"], f"Map of {chart['title']}")
    origin = complex(width, body) / 2 - extent.middle * square
    if is_open:
        left, top = origin.real % square, origin.imag % square
        rows = [top + n * square for n in range(int((body - top - 3) / square) + 1)]
        dots = Style("", INK, 0.6, (0, square))
        pen.paint(dots, *([complex(left, y), complex(width - 1, y)] for y in rows))
    _draw(pen, chart, origin, square, Box(0, 0, width, body))
    below = Box(0, body, width, body + foot)
    legend.legend(pen, places, below, square, chart.get("is_upright", False))
    return pen.picture


def sketch(chart: Chart, width: float, height: float) -> Picture:
    """A few rooms over a short legend. Where room is short, the key alone names the furniture."""
    rim = {"masonry": 1.25, "stone": 1.0, "timber": 0.65}.get(chart["ground"], 0.95)  # squares
    extent = Box.holding([point(at) for it in chart["rooms"] for at in it["walls"]]).grown(rim)
    ways_in = [line_of(it["line"])[:2] for it in chart["passages"] if it["ends"][0] == "open"]
    arrows = [(start, (end - start) / abs(end - start)) for start, end in ways_in]
    extent = Box.holding([*extent.outline(), *(start - way * 0.3 for start, way in arrows)])
    has_room = height - 2 * legend.BRIEF_ROW >= extent.height * _LEGIBLE
    rows = legend.brief_rows(chart, width, 2 if width >= legend.ROOMY and has_room else 1)
    foot = len(rows) * legend.BRIEF_ROW + 3
    fit = min(width / extent.width, (height - foot) / extent.height, LARGEST)
    square = max(0.4, math.floor(fit * 5) / 5)
    body = extent.height * square
    pen = Pen(width, body + foot, chart["title"], f"Map of {chart['title']}")
    origin = complex(width, body) / 2 - extent.middle * square
    with pen.within(Box(0, 0, width, body).outline()):
        _draw(pen, chart, origin, square, Box(0, 0, width, body))
    for start, way in arrows:
        legend.arrow(pen, origin + start * square, way, square * 0.28)
    legend.brief(pen, chart, rows, Box(0, body + 3, width, pen.picture.height), square)
    return pen.picture


def floor_plans(
    chart: Chart, width: float, height: float, page: float, is_open: bool
) -> list[Picture]:
    """The whole level; and then, if its doors are too small to read, its parts, a `page` tall."""
    extent, whole = _extent(chart).grown(2), floor_plan(chart, width, height, is_open)
    if min(width / extent.width, height / extent.height) >= SMALLEST or width < legend.ROOMY:
        return [whole]
    body = page - 16
    across = math.ceil((extent.width - OVERLAP) / (width / ENLARGED - OVERLAP))
    down = math.ceil((extent.height - OVERLAP) / (body / ENLARGED - OVERLAP))
    wide = (extent.width - OVERLAP) / across + OVERLAP
    tall = (extent.height - OVERLAP) / down + OVERLAP
    square, parts = math.floor(min(width / wide, body / tall) * 5) / 5, []
    for row, column in product(range(down), range(across)):
        x = extent.left * square + (extent.width * square - width) * column / max(1, across - 1)
        y = extent.top * square + (extent.height * square - body) * row / max(1, down - 1)
        name = f"{chart['title']}: part {column + 1} of {across} across, {row + 1} of {down} down"
        pen, area = Pen(width, page, chart["title"], name), Box(0, 16, width, page)
        with pen.within(area.outline()):
            _draw(pen, chart, complex(-x, 16 - y), square, area)
        picture = pen.picture
        picture.texts = [text for text in picture.texts if area.holds(text.box)]
        picture.links = [link for link in picture.links if area.holds(link.box)]
        pen.line(area.grown(-0.3).outline(), 0.5)
        pen.write(name, 7j, "italic", 9, align=0)
        parts.append(picture)
    return [whole, *parts]


def tabletop_map(charts: list[Chart], title: str) -> Picture:
    """Every level, one below another, on a grid that starts at the picture's corner."""
    extents = [_extent(chart).grown(4) for chart in charts]
    width = max(26, *(extent.width for extent in extents)) * TABLETOP
    places, foot = legend.lay_out(charts, width - 2 * TABLETOP)
    body = sum(extent.height for extent in extents) * TABLETOP
    height = body + math.ceil(foot / TABLETOP + 1) * TABLETOP
    pen, top = Pen(width, height, title, f"Map of {title}"), 0.0
    for chart, extent in zip(charts, extents, strict=True):
        area = Box(0, top, width, top + extent.height * TABLETOP)
        pen.write(chart["title"], complex(TABLETOP, top + TABLETOP), "bold", 12, align=0)
        origin = top * 1j - complex(extent.left, extent.top) * TABLETOP
        _draw(pen, chart, origin, TABLETOP, area._replace(top=top + 24))
        top = area.bottom
    below = Box(TABLETOP, body, width - TABLETOP, height)
    legend.legend(pen, places, below, TABLETOP, any(it.get("is_upright") for it in charts))
    return pen.picture


def _draw(pen: Pen, chart: Chart, origin: complex, square: float, area: Box) -> None:
    if not chart["rooms"]:
        return

    def on_page(line: Line) -> Line:
        return [origin + p * square for p in line]

    ground = chart["ground"]
    outlines = [on_page(line_of(room["walls"])) for room in chart["rooms"]]
    rooms = [walls.room_walls(pen, outline, ground) for outline in outlines]
    tunnels = [
        walls.tunnel(pen, passage, on_page(line_of(passage["line"])), ground, square)
        for passage in chart["passages"]
    ]
    pairs = list(zip(chart["passages"], tunnels, strict=True))
    sides = [each.sides for each in tunnels]
    floors = walls.Cover([*outlines, *sides], max(2.5, square / 5))
    solid = [walls.swell(each, square * 1.1) for each in outlines if ground in _BUILT]
    built = walls.Cover([*solid, *sides], floors.grain) if solid else floors
    clear = [
        Box.around(each.middle[0] * 2 - each.middle[1], square, square)
        for passage, each in pairs
        if passage["ends"][0] == "open"
    ]
    for passage, each in pairs:
        if passage["label"]:
            clear.append(_label(pen, passage["label"], each.middle[0], built, clear, area, square))
    _surround(pen, chart, outlines, tunnels, floors, clear, square)
    walls.build(pen, rooms, tunnels, square)
    walls.flagstones(pen, rooms, tunnels, floors, origin, square)
    with pen.within(*rooms, *sides):
        flood(pen, line_of(chart["water"]), origin, square)
    for passage, each in pairs:
        _fit_out(pen, passage, each.middle, ground == "mine", square)
    for room, outline in zip(chart["rooms"], outlines, strict=True):
        furnish_room(pen, room, outline, origin, square)
    for door in chart["doors"]:
        legend.door(
            pen, door["kind"], origin + point(door["at"]) * square, point(door["way"]), square
        )


def _surround(
    pen: Pen,
    chart: Chart,
    outlines: list[Line],
    tunnels: list[walls.Tunnel],
    floors: walls.Cover,
    clear: list[Box],
    square: float,
) -> None:
    """Rock round what is dug, and then walls round what is built."""
    ground = chart["ground"]
    is_built = ground in _BUILT
    rooms = zip(outlines, chart["rooms"], strict=True)
    dug = [outline for outline, room in rooms if not is_built or room.get("is_dug")]
    bored = [
        it.sides
        for it in tunnels
        if not is_built
        or any(distance(it.middle[end], edge) < square for edge in dug for end in (0, -1))
    ]
    if dug:
        rock.hatch_rock(pen, [*dug, *bored], floors, clear, square)
    inner = (
        it.sides
        for it, way in zip(tunnels, chart["passages"], strict=True)
        if "open" not in way["ends"]
    )
    built = [it for it in (*outlines, *inner) if it not in dug and it not in bored]
    if built and ground == "timber":
        rock.planking(pen, built, square)
    elif built:
        rock.curtain_wall(pen, built, clear, square, ground == "masonry")


def _fit_out(pen: Pen, passage: Corridor, middle: Line, is_propped: bool, square: float) -> None:
    if passage["steps"]:
        legend.steps(pen, middle[:: passage["steps"]], square)
    if passage["rails"]:
        rails(pen, middle, square * 0.42)
    props = divide([middle[0], *middle[3:-2:3], middle[-1]], square * 3) if is_propped else []
    for at, normal in list(zip(props, normals(props), strict=True))[1:-1]:
        for side in (-1, 1):
            pen.dot(at + normal * side * square * 0.42, square * 0.22)


def furnish_room(pen: Pen, room: Chamber, outline: Line, origin: complex, square: float) -> None:
    pen.turn_to(room["number"])
    for name, place, radius, turn in sorted(furnish(room), key=lambda it: it.name == "number"):
        at = origin + place * square
        if name == "number":
            disk = legend.number(pen, str(room["number"]), at, square, room["entered"])
            if room["target"]:
                pen.link(disk.grown(square), room["target"], f"{room['number']} {room['name']}")
        elif name == "trap":
            draw_feature(pen, name, at, max(4.4, min(6.4, radius * square)))
        elif name in LONG:
            with pen.within(walls.swell(outline, -walls.wall_width(square) / 2)):
                LONG[name](pen, [at - turn * square, at + turn * square], radius * square)
        else:
            draw_feature(pen, name, at, radius * square, turn)


def _label(
    pen: Pen, text: str, at: complex, built: walls.Cover, taken: list[Box], area: Box, square: float
) -> Box:
    """Beside a way in, off the floors and on the page; in two lines, if that is nearer."""
    size, words = max(7, min(9.5, square * 0.65)), text.split()
    breaks = [[" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words))]
    wraps = [[text], *sorted(breaks, key=lambda lines: max(map(len, lines)))[:1]]

    def tries(stride: float) -> list[tuple[float, Box, list[str]]]:
        found = []
        for lines in wraps:
            wide = max(width_of(line, "italic", size) for line in lines) + 4
            tall = size * 1.1 * len(lines) + 2
            for step in (complex(x, y) * stride for x in range(-14, 15) for y in range(-10, 11)):
                spot = Box.around(at + step, wide, tall)
                across, down = abs(step.real) - wide / 2, abs(step.imag) - tall / 2
                gap = math.hypot(max(0, across), max(0, down))
                if area.holds(spot) and not any(map(spot.meets, taken)):
                    found.append((gap + abs(step) / 4 + 3 * len(lines), spot, lines))
        return sorted(found)

    # A way in at the page's edge, on a long wall, has no clear ground close by.
    clear = (it for stride in (5, 12) for it in tries(stride) if not built.under(it[1].grown(2.5)))
    _, spot, lines = next(clear, None) or [*tries(5), (0, Box.around(at, 1, 1), [])][0]
    for n, line in enumerate(lines):
        pen.write(line, spot.middle + (n - (len(lines) - 1) / 2) * size * 1.1j, "italic", size)
    return spot
