"""Barrows and tombs that are known by what stands or runs around them."""

from generator.drawing.shapes import Line, arc, points, ring, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.nature import mound, rock
from generator.drawing.vignettes.plants import foliage, oak, tuft
from generator.drawing.vignettes.solids import block, hoop, limb, slab, turned
from generator.drawing.vignettes.surfaces import Skin, crack, opening, stones, worn


def _trilithon(e: Easel, wide: float, tall: float, post: float) -> list[Skin | None]:
    """Two posts and a capstone, with the dark between. Gives the fronts of the posts."""
    e.black([e.at(x * wide / 2, 0, z * tall) for x, z in ((-1, 0), (1, 0), (1, 1), (-1, 1))])
    half = wide / 2 + post
    fronts = [
        block(e, (side * (half - post / 2), 0, 0), (post, 1, tall), taper=0.9)[0]
        for side in (-1, 1)
    ]
    cap = points("-1.1,0 1.1,0 1.14,.6 .6,1.05 -.5,1.15 -1.08,.75")
    with e.placed(0, -0.7, tall):
        slab(e, [complex(p.real * half, p.imag * post * 0.9) for p in cap], 1.5, worn)
    return fronts


def _aspen(e: Easel, foot: complex, tall: float) -> None:
    top = foot + complex(e.build.uniform(-0.4, 0.4), tall)
    e.claim(e.flat([top + 0.6j, top - 2, top + 2]))
    limb(e, e.flat([foot, top - 2j]), 0.62, 0.36)
    if e.is_sketch:
        return
    for i in range(1, 7):
        scar = foot + (top - foot) * (i + e.any(-0.3, 0.3)) / 13
        e.swell(e.flat([scar - 0.28, scar + 0.05j, scar + 0.14]), 0.9, 1, 0.2)
    for p, wide in ((-0.8j, 1.7), (-0.5 - 2.2j, 2.3), (0.6 - 3j, 2.3), (-0.3 - 4.3j, 2.9)):
        foliage(e, e.flat([top + p])[0], wide * e.unit, 2.3 * e.unit, 0.75)


def aspen_barrow(e: Easel) -> None:
    """Shut by a slab, among slim white trunks."""
    e.is_alone = True
    for x, tall in ((-5.6, 11), (5, 11.4), (-2, 12), (1.7, 10.6)):
        _aspen(e, x + 1j, tall)
    mound(e, (0, 0, 0), 16, 5)
    with e.beside(-0.6, -2, turn=e.yaw - 16):
        _trilithon(e, 2.4, 3, 0.9)
        with e.placed(-0.25, -0.7):
            door = slab(e, points("-1,0 .9,0 .95,2.4 .5,2.8 -.9,2.75"), 0.25, worn)
            crack(e, door, 0.2 + 2.7j, -0.3 + 0.8j)
    for foot, tall in ((-9.4 + 0j, 10), (9.4 + 0j, 10.4), (-6.8 - 1.2j, 10), (6.6 - 1.3j, 9.6)):
        _aspen(e, foot, tall)
    for _ in range(0 if e.is_sketch else 40):
        leaf = e.flat([complex(e.any(-10, 10), e.any(-1.9, -0.7))])[0]
        e.swell([leaf, leaf + 0.8, leaf + 1.6 + e.pen.shake(0.6)], 0.1, 1, 0.1)


def rutted_barrow(e: Easel) -> None:
    """Steep, with two wheel tracks that sweep up to its door."""
    e.horizon, s = 0.62, Side(e)
    mound(e, e.spot(3), 14, 8.4)
    with e.beside(2.2, -1, turn=e.yaw - 14):
        _trilithon(e, 2.3, 3, 0.8)
    for track in ("1.2,-.3 .4,-1.3 -4.4,-1.7 -9.6,-3.7", "3,-.4 2.8,-1.9 -1.6,-2.7 -4.4,-4.6"):
        rut = spaced(smooth(points(track), 3), 18)
        e.claim(s.on(rut))
        e.swell(e.pen.wobble(s.on(rut), 0.4, 2), *(e.unit * it for it in (0.14, 0.3, 0.4, 0.04)))
        e.line(s.on([p + (0.1 - 0.2j) * (1 + i / 11) for i, p in enumerate(rut)]), 0.4)
        for i in range(5, 18, 3):
            rock(e, e.spot(rut[i].real - 0.5, 0, rut[i].imag + 0.2), 0.3 + i / 40, 0.2 + i / 80)
    for right, tall in ((-1.6, 2.2), (6, 2.4), (8, 1.3)):
        rock(e, e.spot(right, -2), 1.1, tall)


def tusked_barrow(e: Easel) -> None:
    """Under oaks, with gashes in its great doorposts."""
    e.is_alone = True
    e.claim(e.flat([-12, 12.4j, 12]))
    for x, tall in () if e.is_sketch else ((-7, 10), (7.4, 9.6), (0.6, 10)):
        oak(e, e.flat([complex(x, 2.6 - abs(x) * 0.14)])[0], tall * e.unit, 1)
    mound(e, (0, 0, 0), 25, 4.2)
    with e.beside(-2, -3, turn=e.yaw - 14):
        posts = _trilithon(e, 2.3, 4, 1.8)
    for post, slant in zip(posts, (0.75, -0.75), strict=True):
        if not post:
            continue
        for v in (0.9, 1.8, 2.7):
            gash = [complex(0.9 + t * 0.72, v + t * slant * 0.6 + t * t * 0.2) for t in (-1, 0, 1)]
            e.swell(post.on(smooth(gash, 1)), 0.2, e.unit * 0.34, 0.1)
    for right, wide in ((2.6, 1.8), (4.6, 1.3), (-6.4, 1.6)):
        rock(e, e.spot(right, -3), wide, wide * 0.8)


def _oval(wide: float, deep: float, start: float, end: float, steps: int = 24) -> Line:
    return [complex(p.real * wide, p.imag * deep) for p in arc(0, 1, start, end, steps)]


def ridden_barrow(e: Easel) -> None:
    """Long, within a sunken track that is full of hoofprints."""
    e.horizon, s = 0.85, Side(e)
    outer = [p - 0.4j for p in _oval(12.6, 4, 0, 360, 40)]
    inner = [p + 0.35j for p in _oval(9.4, 2, 0, 360, 40)]
    e.shape(s.on(outer), 0)
    for bank in (outer[:22], inner[20:]):
        lip = e.pen.wobble(s.on(bank), 0.5, 3)
        e.shade([lip + s.on([p - 0.7j for p in bank[::-1]])], SHADE, 80, 1)
        e.swell(lip, 0.3, 1, 0.3)
    for i in range(21, 39, 3):
        e.swell(e.pen.wobble(s.on(outer[i : i + 3]), 0.5, 3), 0.1, 0.9, 0.1)
    for i, p in enumerate(spaced(_oval(11, 3.3, 168, 372), 17)):
        size = 0.3 - p.imag * 0.07
        shoe = [p + (i % 2 * 0.6 - 0.5) * 1j + q * size for q in _oval(1.2, 0.7, -135, 135, 8)]
        e.shape(s.on(shoe), 0)
        e.swell(s.on(shoe), 0.7, e.unit * size * 0.6, 0.7)
    mound(e, (0, 0, 0), 18.4, 4.6)
    with e.beside(-2.6, -2, turn=e.yaw - 20):
        _trilithon(e, 1.5, 2, 0.7)
    for p in outer[22:39:2]:
        tuft(e, s.on([p])[0], e.unit * 0.6)


def _bricks(e: Easel, skin: Skin) -> None:
    stones(e, skin)
    e.lines([hoop(skin, skin.height * i / 6) for i in range(1, 6)], 0.3)


def guttered_tombs(e: Easel) -> None:
    """Three brick hives, each in a round stone channel."""
    e.horizon = 0.5
    for right, away, size in ((-6.6, 5, 0.8), (7, 6, 0.78), (0, -5, 1)):
        with e.beside(right, away, size=size):
            turned(e, "4.7,0 4.7,.5", texture=stones, mouth=0.88)
            e.shape(ring(e.at(z=0.5), 3.2 * e.unit, 18, e.sin)[:-1], 0.4)
            hive = smooth(points("2.8,0 3.1,2.4 2.3,5 .6,6.1"), 2)
            skin = turned(e, hive, (0, 0, 0.5), _bricks)
            turned(e, ".6,0 .8,.3 .3,.5 0,1.1", (0, 0, 6.5))
            opening(e, skin, 4, 0, 1.3, 2.2)
            with e.beside(-0.9, -4.2, turn=e.yaw - 10):
                top = block(e, (0, 0, 0), (1.7, 2.6, 0.65))[-1]
                if top:
                    e.shade([top.on(points("1.2,0 1.7,0 1.7,2.6 1.2,2.6"))], DIM)
