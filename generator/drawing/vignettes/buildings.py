"""Houses, towers and walls, whole and broken."""

import math
from collections.abc import Sequence

from generator.drawing.shapes import Line, arc, divide, points, smooth
from generator.drawing.vignettes.easel import DARK, DIM, LIT, Easel, Spot
from generator.drawing.vignettes.nature import smoke
from generator.drawing.vignettes.solids import (
    beam,
    block,
    face,
    finish,
    hoop,
    panel,
    round_shade,
    round_skin,
    slab,
    turned,
)
from generator.drawing.vignettes.surfaces import (
    Skin,
    Texture,
    boards,
    opening,
    seams,
    stones,
    thatch,
    tiles,
    timbering,
    turf,
    worn,
)


def house(
    e: Easel, size: Spot, walls: Texture | None = timbering, roof: Texture = tiles,
    pitch: float = 0.7, is_home: bool = True,
) -> list[Skin | None]:  # fmt: skip
    """About the middle of its floor, with its ridge along x. A home has windows and a chimney."""
    if e.ground == "desert" and is_home and not e.says("gables|(steep|glazed) roofs"):
        return _adobe(e, size)
    w, d, h = size[0] / 2, size[1] / 2, size[2]
    top, out = h + 2 * d * e.about(pitch), 0.35
    eave, end, sag = h - out * (top - h) / d, w + out, e.about(0.14, 0.9)

    def slope(s: int) -> list[Spot]:
        low: list[Spot] = [(-end * s, -(d + out) * s, eave), (end * s, -(d + out) * s, eave)]
        return [*low, (end * s, 0, top), (0, 0, top - sag), (-end * s, 0, top)]

    for side in (1, -1):
        e.black([e.at(x, y, z - 0.22) for x, y, z in slope(side)])
    skins = [
        face(e, [(-w, -d, 0), (w, -d, 0), (w, -d, h), (-w, -d, h)], walls),
        face(e, [(w, -d, 0), (w, d, 0), (w, d, h), (w, 0, top), (w, -d, h)], walls),
        face(e, [(-w, d, 0), (-w, -d, 0), (-w, -d, h), (-w, 0, top), (-w, d, h)], walls),
    ]
    for i, skin in enumerate(skins):
        if skin and is_home:
            _windows(e, skin, h, has_door=i != 1)
    if front := skins[0]:
        e.black(front.on([complex(u, eave - v) for u, v in ((0, 0), (2 * w, 0), (2 * w, 0.4))]))
    for side in (-1, 1):
        if (tiled := face(e, slope(side), roof)) and e.is_ruin and tiled.width > 3.6:
            _hole(e, tiled)
    gable = end if skins[1] else -end
    verge = [e.at(gable, y, z) for y, z in ((-d - out, eave), (0, top), (d + out, eave))]
    e.line(verge, min(1.3, 0.5 + e.unit * 0.06))
    has_hearth = is_home and walls is not boards and not e.says("(not one|no|few) chimneys?")
    if has_hearth and e.maybe(0.75):
        x = w * e.build.choice((-0.6, 0.55))
        block(e, (x, 0, top - 0.45), (0.7, 0.6, 1.3), stones)
        if e.maybe() and not e.is_ruin:
            smoke(e, e.at(x, 0, top + 1), 3.2, 0.5)
    return skins


def _hole(e: Easel, roof: Skin) -> None:
    """Where it has fallen in, and the rafters show."""
    corner = complex(roof.width * e.build.uniform(0.15, 0.5), roof.height * 0.25)
    wide, tall = min(3, roof.width * 0.4), roof.height * 0.55
    gap = points("0,.2 .3,.25 .35,0 .8,.1 .75,.4 1,.5 .9,1 .5,.85 .2,1 .15,.6")
    e.black(roof.on([corner + complex(p.real * wide, p.imag * tall) for p in gap]))
    for u in () if e.is_sketch else (0.35, 0.65):
        rafter = [corner + u * wide, corner + complex(u * wide, tall)]
        e.pen.line(roof.on(rafter), max(0.45, e.unit * 0.13), color="paper")


def _adobe(e: Easel, size: Spot) -> list[Skin | None]:
    """Where no rain falls, a roof is flat or domed."""
    w, d, h = size[0], size[1], size[2] + 0.7
    front, side, _, end, roof = block(e, (0, 0, 0), (w, d, h), worn, 0.96)
    for skin in filter(None, (front, side, end)):
        _windows(e, skin, h - 0.7, has_door=skin is not side)
        for u in range(1, int(skin.width / 0.7)):
            opening(e, skin, u * 0.7, h - 0.55, 0.18, 0.18, 0)
    panel(e, roof, 0.3, 0.3, w * 0.96 - 0.6, d * 0.96 - 0.6)
    if e.maybe(0.4):
        turned(e, arc(0, min(w, d) * 0.4, 0, 89.9, 6), (0, 0, h))
    return [front, side, end]


def _windows(e: Easel, skin: Skin, height: float, has_door: bool) -> None:
    bays = max(1, round(skin.width / 1.9))
    for bay in range(bays):
        u = skin.width * (bay + 0.5) / bays
        if has_door and bay == bays // 2:
            opening(e, skin, u, 0, 0.85, 1.7, 0)
        else:
            opening(e, skin, u, 0.85, 0.65, 0.75, 0)
        for story in range(1, int((height + 0.4) / 2)):
            opening(e, skin, u, story * 2 + 0.55, 0.65, 0.8, 0)
    if skin.height > height + 1:
        opening(e, skin, skin.width / 2, height + 0.2, 0.55, 0.7, 0)


def cottage(e: Easel, x: float, y: float, z: float = 0, tall: float = 2.4) -> None:
    """Of any build, facing either way."""
    with e.placed(x, y, z, turn=e.build.choice((0, 0, 90)) + e.build.uniform(-8, 8)):
        walls = walling(e) or e.build.choice((timbering, stones, timbering))
        roof = thatch if (tall < 3 and e.maybe(0.7)) or e.says("thatched") else tiles
        house(e, (e.about(4.6), e.about(3.2), e.about(tall)), walls, roof)


def townhouse(e: Easel, right: float, away: float, up: float = 0, tall: float = 4.2) -> None:
    with e.beside(right, away, up, turn=e.build.choice((0, 90, 90)) + e.build.uniform(-6, 10)):
        walls = walling(e) or e.build.choice((timbering, stones, timbering, worn))
        roof = thatch if e.says("thatch|thatched") else turf if e.says("turf") else tiles
        pitch = 1 if e.says(r"steep( \w+)? roofs") else 0.72
        house(e, (e.about(3.6), e.about(3.2), tall), walls, roof, pitch)
        if e.says("domed roofs") and e.ground != "desert":
            turned(e, arc(0, 1.7, 0, 89, 5), (0, 0, tall + 1.3), seams)


def _blackened(e: Easel, skin: Skin) -> None:
    stones(e, skin)
    top = skin.height * 1j
    e.shade([skin.on([0, skin.width / 2, skin.width, skin.width + top, top])], DARK)


def stonework(e: Easel) -> Texture:
    """What the look says that its towers and ramparts are built of."""
    if e.says("black (castle|fortress|walls)"):
        return _blackened
    return worn if e.says("mud walls") else stones


def walling(e: Easel) -> Texture | None:
    """What the look says that its houses are built of."""
    built = {
        "black huts": _blackened,
        "whitewashed|white|mud": worn,
        "timbered": timbering,
        "plank|tarred|timber|log": boards,
    }
    built |= {"stone (?!walls|towers)\\w+|brick|slate|gray": stones}
    return next((it for words, it in built.items() if e.says(words)), None)


def broken(e: Easel, width: float, *heights: float) -> Line:
    """The top of a fallen wall from right to left, in steps of a stone."""
    top: Line = []
    guide = [complex(width * i / (len(heights) - 1), h) for i, h in enumerate(heights)]
    for p in divide(guide, 0.95):
        u = min(width, p.real + e.build.uniform(0, 0.12)) if top else 0
        v = max(0.3, p.imag + e.build.uniform(-0.3, 0.3))
        top += [complex(u, top[-1].imag + 0.05), complex(u, v)] if top else [v * 1j]
    return [complex(width, top[-2].imag), *top[-3::-1]]


def crenels(width: float, height: float, step: float = 0.8) -> Line:
    """Battlements from right to left."""
    count = max(1, round(width / step / 2)) * 2 + 1
    ends = ((i + j, i % 2) for i in range(count) for j in (0, 1))
    return [complex(width * (1 - i / count), height - low * step * 0.85) for i, low in ends]


def wall(
    e: Easel, at: Spot, top: Line, turn: float = 0, holes: Sequence[Line] = (), least: int = LIT
) -> Skin:
    """From its left foot. A hole that reaches the ground is a doorway."""
    with e.placed(*at, turn=turn):
        return slab(e, [0, top[0].real, *top], 0.6, stonework(e), holes, least)


def shell(
    e: Easel, tops: list[Line], holes: Sequence[Sequence[Line]] = ((), ()), z: float = 0
) -> tuple[Skin, Skin]:
    """Four walls with no roof: front, right, back and left. Gives the first two."""
    w, d = tops[0][0].real / 2, tops[1][0].real / 2
    wall(e, (-w, d - 0.3, z), tops[2], least=DIM + 1)
    wall(e, (0.6 - w, 0.3 - d, z), tops[3], 90, least=DARK)
    right = wall(e, (w, 0.3 - d, z), tops[1], 90, holes[1])
    return wall(e, (-w, -d - 0.3, z), tops[0], 0, holes[0]), right


def drum(e: Easel, radius: float, near: Line, far: Line, at: Spot, batter: float = 1.1) -> Skin:
    """A round tower that is open to the sky.  Its tops run from right to left."""
    tall = max(p.imag for p in near + far)
    profile = [complex(radius * batter), complex(radius, tall)]
    skin = round_skin(e, profile, at)

    def behind(p: complex) -> complex:
        front, level = skin.at(p), skin.at(p.imag * 1j).imag
        return complex(front.real, 2 * level - front.imag)

    near, far = (
        [complex(p.real * skin.width / top[0].real, p.imag) for p in top] for top in (near, far)
    )
    inside = [*(behind(p) for p in far), skin.at(0), skin.at(skin.width)]
    e.cast_flat(profile, *at)
    e.shape(inside)
    finish(e, Skin(behind, skin.width, tall), [inside], stones, DARK)
    outline = hoop(skin, 0) + skin.on(near)
    lip = min(0.3, radius * 0.12) * e.unit
    e.shape([p - lip * 1j for p in skin.on(near)] + skin.on(near)[::-1], 0.5)
    e.shape(outline, 0.8)
    finish(e, skin, [outline], stonework(e), LIT)
    if not e.is_sketch:
        with e.pen.within(outline):
            round_shade(e, skin, [0, tall])
    return skin


def tower(e: Easel, at: Spot, radius: float, height: float, is_roofed: bool = True) -> Skin:
    (x, y, z), wide = at, radius * 1.2
    skin = turned(e, [complex(radius * 1.12), complex(radius, height)], at, stonework(e))
    for level in range(1, int(height / 2.6)):
        opening(e, skin, skin.width * e.any(0.3, 0.5), level * 2.6 + 0.4, 0.42, 1.15)
    e.black(hoop(skin, height) + hoop(skin, height - 0.4)[::-1])
    if is_roofed:
        tall = radius * e.about(2.5)
        cone = [complex(wide * 1.08), complex(radius * 0.72, tall * 0.3), tall * 1j]
        dome = smooth(
            [complex(radius), wide * 1.2 + tall * 0.35j, radius * 0.2 + tall * 0.7j, tall * 1j]
        )
        is_dry = e.ground == "desert"
        turned(e, dome if is_dry else cone, (x, y, z + height), None if is_dry else tiles)
        if e.maybe():
            flag(e, (x, y, z + height + tall))
    else:
        top = crenels(wide * math.pi, 1.5, 0.7)
        drum(e, wide, top, top, (x, y, z + height), 1)
    return skin


def keep(e: Easel, at: Spot, width: float, height: float) -> Skin | None:
    """A square tower with battlements."""
    front, side, *_ = block(e, at, (width, width, height), stonework(e))
    for skin in (front, side):
        for level in range(1, int(height / 2.5)):
            for u in (0.3, 0.7) if width > 4 else (0.5,):
                opening(e, skin, width * u, level * 2.5 + 0.7, 0.45, 1.2)
        for i in range(6):
            opening(e, skin, width * (i + 0.5) / 6, height - 0.6, width / 9, 0.6, 0)
    with e.placed(*at):
        tops = [crenels(width + 0.6, 1.5), crenels(width, 1.5)]
        shell(e, tops * 2, z=height)
    return front


def steeple(e: Easel, at: Spot, width: float, height: float) -> None:
    x, y, z = at
    for skin in block(e, at, (width, width, height), stones)[:2]:
        for u in (0.32, 0.68):
            opening(e, skin, width * u, height - 2, width * 0.18, 1.4, 1.4)
    if e.ground == "desert":
        turned(e, [*arc(0, width * 0.48, 0, 75, 5), width * 0.9j], (x, y, z + height))
    else:
        spire = (width + 0.5, width + 0.5, width * e.about(1.8, 0.35))
        block(e, (x, y, z + height), spire, tiles, 0.02)


def flag(e: Easel, at: Spot, height: float = 1.9) -> None:
    e.line(e.flat([-0.1j, height * 1j], *at), 0.6)
    cloth = points("0,0 .6,.12 1.2,-.12 2.2,-.1 1.3,-.5 .6,-.45 0,-.65")
    e.black(e.flat([p + height * 1j for p in cloth], *at))


def fence(e: Easel, a: complex, b: complex) -> None:
    posts = divide([a, b], 1.4)
    for z in (0.45, 0.9):
        e.line([e.at(p.real, p.imag, e.about(z)) for p in posts], min(1.1, 0.3 + e.unit * 0.05))
    for p in posts:
        beam(e, (p.real, p.imag, 0), (p.real + e.about(0.1, 2), p.imag, e.about(1.2)), 0.17)


def steps(e: Easel, at: Spot, width: float, depth: float, count: int, rise: float = 0.35) -> float:
    """A stepped base. Gives the height of its top."""
    for i in range(count):
        block(e, (at[0], at[1], at[2] + i * rise), (width - i * 0.9, depth - i * 0.9, rise), worn)
    return at[2] + count * rise


def column(e: Easel, at: Spot, height: float, is_whole: bool = True) -> None:
    x, y, z = at
    block(e, at, (1.25, 1.25, 0.3))
    skin = turned(e, [0.5 + 0.3j, complex(0.42, height)], at)
    if e.shows(1, 5):
        e.lines([skin.on([u, u + skin.height * 1j]) for u in (0.4, 0.62, 0.84)], 0.3)
    if is_whole:
        turned(e, ".42,0 .68,.3", (x, y, z + height - 0.3))
        block(e, (x, y, z + height), (1.35, 1.35, 0.25))
    else:
        e.shape(e.flat(points("-.42,-.1 -.4,.5 -.1,.3 .1,.35 .42,0 0,-.2"), x, y, z + height), 0.6)
