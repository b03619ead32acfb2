"""Towers that are known by what goes on around them."""

import cmath
import math

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes.buildings import broken, drum, house, shell
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rubble, smoke
from generator.drawing.vignettes.plants import ivy, tuft
from generator.drawing.vignettes.solids import beam, block, hoop, limb, turned
from generator.drawing.vignettes.surfaces import crack, opening, seams, stones, tiles
from generator.drawing.vignettes.terrain import perch


def _whirl(e: Easel, foot: complex, tall: float, sway: float) -> None:
    ups = [i / 12 for i in range(13)]
    spine = [foot + complex(math.sin(t * 4.6) * sway, t * tall) for t in ups]
    halves = [0.12 + t**1.6 * tall * 0.25 for t in ups]
    left, right = ([p + w * i for p, w in zip(spine, halves, strict=True)] for i in (-1, 1))
    e.shape(e.flat(left + right[::-1]), 0)
    e.shade([e.flat(right + [(a + b) / 2 for a, b in zip(spine, right, strict=True)][::-1])], SHADE)
    for i, (p, half) in enumerate(zip(spine, halves, strict=True)):
        turn = arc(0, half * e.about(1.2, 0.25), 150, 560 if i == 12 else 385, 14)
        tilt = e.build.uniform(-0.05, 0.3)
        coil = [p + complex(q.real, q.imag * 0.3 + q.real * tilt) for q in turn]
        e.swell(e.flat(coil), 0.15, 0.6, 1.2, 0.2)
    for _ in range(0 if e.is_sketch else 24):
        e.pen.dot(e.flat([foot + complex(e.any(-1.6, 1.6), e.any(0, 1) ** 2 * 1.6)])[0], 0.6)


def dust_devil_tower(e: Easel) -> None:
    """Round and kinked, with whirlwinds at its foot."""
    _whirl(e, -6.4 + 0.4j, 7.4, 0.7)
    _whirl(e, 8.4 + 0.8j, 5.4, -0.6)
    opening(e, turned(e, "2.1,0 1.7,5.2", texture=stones), 2.8, 0, 1.1, 2)
    for i in range(4):
        turned(e, "1.7,0 1.75,.55", e.spot(-0.45 * (i + 1), 0, 5.2 + i * 0.55), stones)
    with e.beside(-1.9, 0, 7.4):
        opening(e, turned(e, "1.7,0 1.6,3.4", texture=stones), 2.2, 1.1, 0.55, 1.3)
        turned(e, "2.1,0 1,1.2 0,3", (0, 0, 3.4), tiles)
    _whirl(e, 4.4 - 1.2j, 6, 0.6)


def _toadstool(e: Easel, foot: complex, size: float, is_dark: bool) -> None:
    s = Side(e, foot, cmath.rect(size, e.build.uniform(-0.2, 0.2)))
    e.shape(s.on("-.2,0 .22,0 .13,.8 -.13,.8"), 0.5)
    cap = "-.8,.6 0,.55 .8,.6 .55,1.2 0,1.4 -.55,1.2"
    s.mass(cap, 0.22)
    if is_dark and not e.is_sketch:
        s.black(cap)
        for spot in points("-.36,.85 .02,1.12 .32,.8"):
            e.pen.shape(s.on(ring(spot, 0.12, 6)), 0)


def toadstool_tower(e: Easel) -> None:
    """Sagging and shelved with fungus, in rings of toadstools."""
    e.is_alone, e.horizon, s = True, 0.55, Side(e)
    stools = [
        (complex(p.real * wide, p.imag * deep - 0.4), is_dark)
        for wide, deep, count, is_dark in ((5.2, 1.1, 10, False), (9, 2.8, 15, True))
        for p in arc(0, 1, 10, 370, count)[1:]
    ]
    stools.sort(key=lambda it: -it[0].imag)
    for foot, is_dark in (it for it in stools if it[0].imag > -0.4):
        _toadstool(e, foot, e.about(0.9), is_dark)
    with e.placed(turn=e.yaw - 24, lean=-13, z=-0.2):
        front, side, *_ = block(e, (0, 0, 0), (3.8, 3.6, 8.6), stones, 0.86)
        opening(e, front, 1.9, 0.2, 1.2, 2.2)
        for skin in (front, side):
            opening(e, skin, 1.8, 6, 0.6, 1.4)
        crack(e, front, 0.9 + 8.6j, 1.3 + 3j)
        with e.placed(z=8.5, lean=-10):
            block(e, (0, 0, 0), (4.2, 4, 1.1), tiles, 0.55)
            with e.placed(z=1, lean=-16):
                block(e, (0, 0, 0), (2.3, 2.2, 2.4), tiles, 0.03)
    for shelf in points("-2.9,3.4 -3.2,4.4 1.5,4.6 1.2,5.6"):
        s.moved(shelf).mass("-1.1,0 0,-.25 1.1,0 .6,.5 -.6,.5", 0.25)
    for foot, is_dark in (it for it in stools if it[0].imag <= -0.4):
        _toadstool(e, foot, e.about(1 - foot.imag * 0.14), is_dark)


def scorching_tower(e: Easel) -> None:
    """Its lens is tipped to the sand, and has burned a long scrawl there."""
    e.horizon, e.is_alone, s = 0.55, True, Side(e)
    skin = turned(e, "2.3,0 1.6,6 2.1,6.5 2.1,7", texture=stones)
    opening(e, skin, 3, 0, 1.1, 2)
    opening(e, skin, 3.2, 3.8, 0.5, 1.2)
    beam(e, e.spot(1.2, 1, 7), e.spot(0, 1, 10), 0.35)
    e.shape(s.on("-1,7.9 11.6,-.4 2,12"), 0)
    for p in divide([-1 + 7.9j, 2 + 12j], 1.1):
        e.swell(s.on([p, (p + 11.6 - 0.4j) / 2, 11.6 - 0.4j]), 0.15, 0.35, 0.5)
    lens = s.moved(0.3 + 10j, cmath.rect(1, -0.66))
    glass = [complex(p.real * 0.62, p.imag) for p in ring(0, 2.8, 20)[:-1]]
    lens.black([p - 0.45 for p in glass], 0)
    lens.mass(glass, 0, 0)
    lens.mass([p * 0.84 for p in glass], 0.8, 0)
    beam(e, e.spot(-1.3, -1, 7), e.spot(-1.1, -1, 10.4), 0.35)
    scrawl = "11.6,-.4 14,-1.6 6,-.6 10,-3 3,-1.2 5,-3.4 -2,-1.4 -1,-3.2 -8,-2.2 -7,-1"
    e.claim(burn := s.on(f"{scrawl} -3.6,-1 -7,.4", 3))
    if not e.is_sketch:
        for i in range(0, len(burn) - 8, 8):
            e.swell(e.pen.wobble(burn[i : i + 9], 0.45, 1.6), 0.3, e.unit * e.any(0.15, 0.4), 0.3)
        soot = (p + e.pen.shake(e.unit * 0.35) for p in divide(burn, 1.2))
        e.lines([[p, p + e.any(0.3, 1.6)] for p in soot])
    smoke(e, s.on("11.7,-.3")[0], 5, 0.7)


def leaf_pierced_tower(e: Easel) -> None:
    """Slender, with spots of light on the shadowed ground about it."""
    s = Side(e)
    shade = s.loop("-8,-.4 -5,1 4,1.1 8.4,-.2 5,-1.9 -4,-2", 2)
    e.claim(shade)
    e.shade([shade], SHADE, 0, 4)
    e.shade([shade], SHADE, 25, 5)
    for spot in points("-5.8,-.2 -3.4,-1.1 0,-1.4 3.4,-1 5.8,-.1 -3.3,.4 3.4,.4"):
        e.shape(s.on(ring(spot, 0.9, 10, 0.45)), 0)
    skin = turned(e, "2.3,0 1.8,1.6 1.6,11 2,11.6")
    leaf = points("0,-.6 .3,-.2 .27,.2 0,.65 -.27,.2 -.3,-.2")
    for row in range(7):
        for u in (0.36, 0.58) if row % 2 else (0.25, 0.47, 0.69):
            twist = cmath.rect(1, e.build.uniform(-0.5, 0.5))
            middle = skin.at(complex(u * skin.width, 3 + row * 1.22))
            e.black([middle + p * twist * e.unit for p in leaf])
    opening(e, skin, 3.2, 0, 1.1, 2, 1.5)
    turned(e, smooth(points("1.6,0 2.5,1.1 .4,2.3 0,3.8")), (0, 0, 11.6), tiles)


def glaring_peel(e: Easel) -> None:
    """A tower house whose only windows face the stump of another."""
    with e.beside(-7, -1, turn=e.yaw - 22):
        tops = [broken(e, 4, *it) for it in ((3.8, 3, 1.6), (1.6, 1, 2), (5, 2.4), (3.8, 5))]
        shell(e, tops)
    rubble(e, *e.spot(-3.6, -4)[:2], 1.8, 6)
    with e.beside(4, 0, turn=e.yaw + 32):
        end = block(e, (0, 0, 0), (5, 5.4, 9), stones)[3]
        opening(e, end, 2.7, 0, 1.1, 1.9)
        for v in (2.9, 4.9, 6.9):
            for u in (1.1, 2.7, 4.3):
                opening(e, end, u, v, 0.8, 1.4)
        block(e, (0, 0, 8.8), (5.5, 5.9, 0.7), stones)
        with e.placed(z=9.5):
            opening(e, house(e, (4.4, 4.4, 0.7), stones, is_home=False)[2], 2.2, 0.7, 0.8, 1.1, 0)
            block(e, (1.7, 0, 3.1), (0.8, 0.9, 1.7), stones)


def half_lighthouse(e: Easel) -> None:
    """Broken off short, under a beam that comes from nothing."""
    e.is_stormy, s = True, Side(e)
    perch(e, 4.6, 1.6)
    near, far = broken(e, 7, 5.6, 5, 3.6, 4.2), broken(e, 7, 5.8, 6.6, 5.6, 4.4)
    skin = drum(e, 2, near, far, (0, 0, 1.6), 1.35)
    e.shade([hoop(skin, 2.3) + hoop(skin, 3.3)[::-1]], SHADE, -30)
    opening(e, skin, 3.5, 0, 1.1, 1.9)
    rubble(e, *e.spot(5.4, -2)[:2], 1.6, 5)
    lamp = 11j
    e.claim(s.on([lamp - 10.6, lamp + 10.6, lamp + 1.4j]))
    for far_end in (-15 - 0.8j, 15 + 0.4j):
        low, high = lamp + far_end - 2.2j, lamp + far_end + 2.2j
        if not e.is_sketch:
            e.shape(s.on([lamp, low, high]), 0)
        for tip in (low, high):
            e.swell(s.on([lamp, lamp + (tip - lamp) * 0.4, lamp + (tip - lamp) * 0.8]), 1, 0.5, 0.1)
    for i, p in enumerate(arc(0, 1, 0, 340, 17)):
        e.swell(s.on([lamp + p * it for it in (0.4, 0.8, 1.2 + i % 2 * 0.7)]), 0.2, 0.8, 0.1)
    e.shape(s.on(ring(lamp, 0.5, 8)), 0)


def squat_observatory(e: Easel) -> None:
    """Nearly all dome, and deep in weeds."""
    s = Side(e)
    e.claim(s.on("-9.6,0 10,10"))
    with e.beside(6, 1, turn=e.yaw - 20):
        opening(e, house(e, (4.4, 3, 2.2), stones, is_home=False)[0], 2.8, 0.8, 0.7, 0.8, 0)
    wall = turned(e, "4.8,0 4.5,2.8 4.9,3 4.9,3.4", texture=stones)
    opening(e, wall, 6.4, 0, 1.4, 2.2)
    dome = turned(e, arc(0, 4.4, 0, 89, 8), (0, 0, 3.4), seams)
    ups = (0.4, 1.4, 2.4, 3.2, 3.9, 4.3)
    e.black(dome.on([complex(3.4, v) for v in ups] + [complex(5.4, v) for v in ups[::-1]]))
    limb(e, s.on("-1.9,4.8 -4.6,6.8"), 0.9, 1)
    limb(e, s.on("-4.2,6.5 -6.2,8"), 1.3, 1.4)
    ivy(e, e.at(*e.spot(-4, -2)), e.at(*e.spot(-3.8, -2, 3.2)), 1.4)
    for right in (-7.4, -5.4, 2.4, 5.4, 8):
        rubble(e, *e.spot(right, -5)[:2], 0.4, 1, 1.2)
        tuft(e, e.at(*e.spot(right + 0.7, -6)), e.unit * 1.7, 6)
