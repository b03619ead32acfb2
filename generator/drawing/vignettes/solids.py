"""Things with a lit side and a shaded one: blocks, walls, turned shapes, timbers and ropes."""

import math
from collections.abc import Sequence
from itertools import pairwise

from generator.drawing.shapes import (
    Box,
    Line,
    arc,
    area,
    box,
    divide,
    normals,
    points,
    ring,
    smooth,
)
from generator.drawing.vignettes.easel import DARK, DIM, LIT, SHADE, Easel, Spot
from generator.drawing.vignettes.surfaces import Skin, Texture, planks, surround, worn


def _cross(a: Spot, b: Spot) -> Spot:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


def _step(a: Spot, b: Spot, by: float = 1) -> Spot:
    return a[0] + b[0] * by, a[1] + b[1] * by, a[2] + b[2] * by


def _sized(a: Spot, length: float = 1) -> Spot:
    return _step((0, 0, 0), a, length / (math.hypot(*a) or 1))


def face(
    e: Easel, corners: list[Spot], texture: Texture | None = None, least: int = LIT
) -> Skin | None:
    """A flat face, if it can be seen. Its corners run counterclockwise from the bottom left."""
    first = corners[0]
    along, side = _step(corners[1], first, -1), _step(corners[-1], first, -1)
    normal = _cross(along, side)
    if (tone := e.tone(normal)) is None:
        return None
    outline, up = [e.at(*corner) for corner in corners], _sized(_cross(normal, along))
    u, v = e.at(*_step(first, _sized(along))) - outline[0], e.at(*_step(first, up)) - outline[0]
    height = max(sum(a * b for a, b in zip(_step(c, first, -1), up, strict=True)) for c in corners)
    skin = Skin(lambda p: outline[0] + u * p.real + v * p.imag, math.hypot(*along), height)
    e.cast(corners)
    e.shape(outline)
    finish(e, skin, [outline], texture, max(tone, least))
    return skin


def finish(e: Easel, skin: Skin, shapes: list[Line], texture: Texture | None, tone: int) -> None:
    if texture and e.shows(min(skin.width, skin.height), 2.5):
        with e.pen.within(*shapes):
            texture(e, skin)
    e.shade(shapes, tone)


def prism(
    e: Easel, low: list[Spot], high: list[Spot], texture: Texture | None = None
) -> list[Skin | None]:
    """Its sides, then its top. Both rings run counterclockwise, seen from above."""
    sides = zip(pairwise([*low, low[0]]), pairwise([*high, high[0]]), strict=True)
    skins = [face(e, [a, b, d, c], texture) for (a, b), (c, d) in sides]
    face(e, low[::-1])
    return [*skins, face(e, high, texture if texture in (planks, worn) else None)]


def block(
    e: Easel, at: Spot, size: Spot, texture: Texture | None = None, taper: float = 1
) -> list[Skin | None]:
    """By the middle of its foot. The first skin is its front, and the second its right side."""
    (x, y, z), (w, d, h) = at, size
    plan = [(-w / 2, -d / 2), (w / 2, -d / 2), (w / 2, d / 2), (-w / 2, d / 2)]
    high = [(x + i * taper, y + j * taper, z + h) for i, j in plan]
    return prism(e, [(x + i, y + j, z) for i, j in plan], high, texture)


def slab(
    e: Easel, outline: Line, thick: float, texture: Texture | None = None,
    holes: Sequence[Line] = (), least: int = LIT,
) -> Skin:  # fmt: skip
    """An upright shape that is `thick` from front to back, such as a wall with its windows."""
    outline = outline if area(outline) > 0 else outline[::-1]
    rings = [*(hole[::-1] for hole in holes), outline]
    for edge in rings:
        sides = pairwise([*edge, edge[0]])
        for a, b in sorted(sides, key=lambda side: sum(side).real + sum(side).imag * 0.3):
            if (tone := e.tone(((b - a).imag, 0, (a - b).real))) is not None:
                ends = ((a, 0), (b, 0), (b, thick), (a, thick))
                quad = [e.at(p.real, y, p.imag) for p, y in ends]
                e.shape(quad, 0.55)
                is_overhang = b.real > a.real + 0.01
                e.shade([quad], DARK if is_overhang else tone, fray=0)
    extent, foot = Box.holding(outline), e.at()
    u, v = e.at(1) - foot, e.at(z=1) - foot
    skin = Skin(lambda p: foot + u * p.real + v * p.imag, extent.width, extent.height)
    shapes = [skin.on(edge) for edge in rings]
    for y in (0, thick):
        e.cast([(p.real, y, p.imag) for p in outline])
    if e.is_sketch:
        e.shape(shapes[-1])
        return skin
    e.pen.clear(*shapes)
    corner = complex(extent.left, extent.top)
    whole = skin._replace(at=lambda p: skin.at(p + corner))
    finish(e, whole, shapes, texture, max(least, e.tone((0, -1, 0)) or LIT))
    for hole in holes if texture else ():
        surround(e, skin, hole)
    for shape in shapes:
        e.line([*shape, shape[0]], 0.75)
    return skin


def round_skin(e: Easel, profile: Line, at: Spot) -> Skin:
    """The near half of an upright turned shape. Its profile is radius and height, going up."""
    foot, unit, wide = e.at(*at), e.unit, math.pi * max(p.real for p in profile)
    base, steps = profile[0].imag, list(pairwise(profile))

    def place(p: complex) -> complex:
        z, angle = p.imag + base, min(1, max(0, p.real / wide)) * math.pi
        a, b = next((step for step in steps if step[1].imag >= z), steps[-1])
        r = a.real + (b - a).real * (z - a.imag) / ((b - a).imag or 1)
        return foot + complex(-r * math.cos(angle), r * math.sin(angle) * e.sin - z * e.cos) * unit

    return Skin(place, wide, profile[-1].imag - base)


def hoop(skin: Skin, v: float) -> Line:
    return [skin.at(complex(skin.width * i / 12, v)) for i in range(13)]


def round_shade(e: Easel, skin: Skin, levels: list[float]) -> None:
    """Strokes down its right side, which crowd as it turns from the light."""
    if e.is_sketch:
        return
    radius, strokes = skin.width / math.pi * e.unit, []
    x = radius * 0.18
    while x < radius:
        u = math.acos(-x / radius) / math.pi * skin.width
        line = divide([skin.at(complex(u, v)) for v in levels], 5)
        kept = 0.35 + 1.3 * x / radius
        strokes += [[a, b + e.pen.shake(0.2)] for a, b in pairwise(line) if e.any(0, 1) < kept]
        x += 1.9 - 1.05 * x / radius
    for i in range(int(skin.height * e.unit / 1.9) if radius > 7 else 0):
        us = (e.any(0.66, 0.76), 0.82, 0.95)
        strokes.append([skin.at(complex(u * skin.width, i * 1.9 / e.unit)) for u in us])
    e.lines(strokes)


def turned(
    e: Easel, profile: str | Line, at: Spot = (0, 0, 0), texture: Texture | None = None,
    mouth: float = 0,
) -> Skin:  # fmt: skip
    """A tower, cone or pot. `mouth` is the share of its top that is open."""
    profile = points(profile) if isinstance(profile, str) else profile
    skin, top = round_skin(e, profile, at), profile[-1]
    levels = [p.imag - profile[0].imag for p in profile]
    outline = hoop(skin, 0) + [skin.at(complex(skin.width, v)) for v in levels[1:]]
    outline += [skin.at(v * 1j) for v in levels[:0:-1]]
    e.cast_flat(profile, *at)
    e.shape(outline, 0.75)
    finish(e, skin, [outline], texture, LIT)
    round_shade(e, skin, levels)
    if top.real:
        middle = e.at(*at) - top.imag * e.cos * e.unit * 1j
        e.shape(ring(middle, top.real * e.unit, 18, e.sin)[:-1], 0.6)
        if mouth:
            e.black(ring(middle, top.real * e.unit * mouth, 18, e.sin * 0.92)[:-1])
    return skin


def beam(e: Easel, a: Spot, b: Spot, width: float, deep: float = 0) -> None:
    """A squared timber."""
    way = _step(b, a, -1)
    u = _sized(_cross(way, (0, 0, 1)) if way[0] or way[1] else (1, 0, 0), (deep or width) / 2)
    v = _sized(_cross(way, u), width / 2)
    if not e.is_sketch and width * e.unit < 1.3:
        e.line([e.at(*a), e.at(*b)], max(0.45, width * e.unit * 0.85))
        return
    turns = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    low, high = ([_step(_step(end, u, i), v, j) for i, j in turns] for end in (a, b))
    for i in range(4):
        face(e, [high[i - 1], low[i - 1], low[i], high[i]], planks if e.shows(width, 4) else None)
    face(e, low[::-1])
    face(e, high)


def limb(e: Easel, line: Line, *widths: float) -> None:
    """Something long and round on the paper, such as a log or a rib. Its widths are in units."""
    if not e.is_sketch and max(widths) * e.unit < 1.5:
        e.pen.brush(line, *(max(0.3, width * e.unit) for width in widths))
        return
    line = divide(line, 4)
    left, right, pace = [], [], (len(widths) - 1.0001) / (len(line) - 1)
    for index, normal in enumerate(normals(line)):
        i = int(along := index * pace)
        side = normal * (widths[i] + (widths[i + 1] - widths[i]) * (along - i)) * e.unit / 2
        left.append(line[index] - side)
        right.append(line[index] + side)
    if (lean := sum(right) - sum(left)).real + lean.imag < 0:
        left, right = right, left
    e.shape(left + right[::-1], 0.6)
    edge = [b + (a - b) * 0.42 for a, b in zip(left, right, strict=True)]
    e.shade([edge + right[::-1]], SHADE, 25, 0.3)
    e.swell(right, 0.6, 1.1, 0.4)


def pole(e: Easel, a: Spot, b: Spot, width: float, tip: float = 0.8) -> None:
    e.cast([a, b, _step(b, (0, width * 2, 0)), _step(a, (0, width * 2, 0))])
    limb(e, [e.at(*a), e.at(*b)], width, width * tip)


def slack(a: complex, b: complex, sag: float) -> Line:
    return smooth([a, (a + b) / 2 + abs(b - a) * sag * 1j, b], 3)


def rope(e: Easel, line: Line, width: float = 0.16) -> None:
    wide = width * e.unit
    if wide < 1.4 or e.is_sketch:
        e.line(line, max(0.55, wide * 0.7))
        return
    line = divide(line, wide * 0.9)
    e.pen.line(line, wide + 0.5)
    e.pen.line(line, wide - 0.5, color="paper")
    lays = zip(line, normals(line), strict=True)
    e.lines([[p - n * wide * (0.4 + 0.3j), p + n * wide * (0.4 + 0.3j)] for p, n in lays], 0.4)


def chain(e: Easel, line: Line, link: float = 0.4) -> None:
    long = max(2.0, link * e.unit)
    joints = line[:1]
    for p in line if e.is_sketch else divide(line, long / 5):
        if abs(p - joints[-1]) >= long * 0.9:
            joints.append(p)
    for i, (a, b) in enumerate(pairwise(joints)):
        oval = [(a + b) / 2 + (b - a) * p for p in ring(0, 0.68, 8, 0.52)]
        e.line([a, b] if i % 2 else oval, min(1.2, long * (0.28 if i % 2 else 0.2)))


def wheel(e: Easel, radius: float, spokes: int = 8, thick: float = 0.3) -> None:
    """Upright and facing the front, about its hub."""
    for tip in arc(0, radius * 0.88, 10, 370, spokes)[1:]:
        beam(e, (0, thick / 2, 0), (tip.real, thick / 2, tip.imag), radius * 0.075)
    slab(e, arc(0, radius, 0, 342, 19), thick, holes=[arc(0, radius * 0.8, 0, 342, 19)])
    hub = slab(e, arc(0, radius * 0.2, 0, 320, 8), thick)
    e.black(hub.on(arc(0, radius * 0.08, 0, 300, 5)))


def strap(e: Easel, skin: Skin | None, a: complex, b: complex, width: float = 0.45) -> None:
    """An iron band, with rivets."""
    if not skin or e.is_sketch:
        return
    line, side = divide([a, b], 0.7), (b - a) / abs(b - a) * 0.5j * width
    band = skin.on([p + side for p in line] + [p - side for p in line[::-1]])
    if e.shows(width, 6):
        e.shape(band)
        e.shade([band], DARK, fray=0)
    else:
        e.black(band)
    for p, q in pairwise(line if e.shows(width, 2) else []):
        rivet = skin.at((p + q) / 2)
        e.pen.line([rivet, rivet + 0.06], round(width * e.unit * 0.36, 1), color="paper")


def panel(
    e: Easel,
    skin: Skin | None,
    u: float,
    v: float,
    width: float,
    height: float,
    is_plain: bool = False,
) -> None:
    """Sunk, so that its top and left edges are in shadow."""
    if skin and not e.is_sketch:
        corners = skin.on(box(u, v, width, height))
        e.line(corners, 0.4)
        e.line(corners[2:], 1.0)
        inset = min(width, height) * 0.16
        if e.shows(inset, 2) and not is_plain:
            inner = skin.on(box(u + inset, v + inset, width - 2 * inset, height - 2 * inset))
            e.line(inner, 0.35)
            e.shade([inner], DIM, 90, 3)
