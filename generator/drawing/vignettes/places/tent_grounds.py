"""Camps that are known by where they are pitched, or by what stands among the tents."""

from generator.drawing.shapes import box, points, ring
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import tent
from generator.drawing.vignettes.nature import billow, rock
from generator.drawing.vignettes.plants import foliage, oak, pine
from generator.drawing.vignettes.solids import face, hoop, pole, slack, turned
from generator.drawing.vignettes.surfaces import opening, seams


def _ridge_tent(e: Easel, right: float, away: float, up: float, size: float, yaw: float) -> None:
    """Patched, with its door toward the reader's right."""
    with e.beside(right, away, up, turn=e.yaw - yaw, size=size):
        side = face(
            e, [(-2.2, -1.9, 0), (2.2, -1.9, 0), (2.2, 0, 3), (0, 0, 2.75), (-2.2, 0, 3)], seams
        )
        for u, v, tone in ((0.5, 0.5, DARK), (2.4, 1.6, SHADE)):
            if side:
                patch = side.on(box(e.about(u, 0.3), e.about(v, 0.25), 1.2, 1))
                e.shape(patch, 0.5)
                e.shade([patch], tone, 20, 0)
        if end := face(e, [(2.2, -1.9, 0), (2.2, 1.9, 0), (2.2, 0, 3)]):
            e.black(end.on(points("1,0 2.8,0 2.2,1.1 1.9,2.6 1.6,1.1")))
        for x in (-1, 1):
            e.line([e.at(2.2 * x, 0, 2.9), e.at(2.2 * x, 0, 3.6)], 1)
            e.line([e.at(2.2 * x, 0, 3.2), e.at(3.8 * x)], 0.35)


def garden_tents(e: Easel) -> None:
    """All facing one way, behind cabbages and bean poles."""
    e.horizon = 0.55
    for right, away, size in ((6.6, 10, 1), (0.6, 6, 1.2), (-6, 2, 1.45)):
        _ridge_tent(e, right, away, 0, size, 48)
    for right, away in ((6.4, -1), (8.8, -3)):
        for spread in (-0.9, 0.1, 0.9):
            pole(e, e.spot(right + spread, away), e.spot(right - spread / 5, away, 3.8), 0.14)
        for up, wide in ((2.3, 0.9), (1.5, 1.3), (0.6, 1.7)):
            foliage(e, e.at(*e.spot(right, away, up)), wide * e.unit, e.unit)
    for row in range(2):
        left, near = -4.6 - row * 2.4, -5 - row * 5.4
        drill = e.flat([0, 5 - 0.1j, 10.4], *e.spot(left - 0.6, near))
        e.claim(drill)
        e.swell(drill, 0.4, e.unit * 0.4, 0.4)
        for i in range(6):
            foliage(e, e.at(*e.spot(left + i * 1.8, near, 0.45)), 1.35 * e.unit, e.unit)


def threaded_camp(e: Easel) -> None:
    """Threads run from one stake to the trees on either side."""
    e.is_alone = True
    e.claim(e.flat([-12, 10.4j, 12]))
    for right, tall in () if e.is_sketch else ((-8.4, 11), (8.6, 10)):
        oak(e, e.at(*e.spot(right, 2)), tall * e.unit, 0.8)
    _ridge_tent(e, 3, 6, 0, 1.1, 55)
    _ridge_tent(e, -3.4, 4, 0, 1.25, 42)
    pole(e, e.spot(0.6, -6), e.spot(0.6, -6, 3), 0.5)
    knot = e.at(*e.spot(0.6, -6, 2.4))
    for end in points("-8.4,3.2 -12,1.2 -11,-1.6 8.6,3 12,1 11,-1.8"):
        thread = slack(knot, e.flat([end])[0], 0.07)
        if not e.is_sketch:
            e.pen.line(thread, 1.9 * e.weight, color="paper")
        e.line(thread, 0.95)


def spoil_camp(e: Easel) -> None:
    """Tents on the terraces of a tip, with pans at its foot."""
    e.is_alone = True
    edge = points("-12,0 -9.6,2.4 -4.6,2.6 -2.4,4.6 7.4,4.8 12,0 5,-.9 -4,-.9")
    e.cast_flat(edge, 0, 0)
    e.shape(e.pen.roughen(e.flat(edge), 0.07, 2), 0.8)
    e.shade([e.flat(points("5.6,4.6 7.4,4.8 12,0 5,-.9 6.6,2"))], SHADE, -48, 1.5)
    for _ in range(0 if e.is_sketch else int(e.unit * 20)):
        down, across = e.any(0, 1) ** 0.6, e.any(-1, 1)
        p = complex(2.5 * (1 - down) + across * (4 + down * 7), 4.2 - down * 4.6)
        e.line(e.flat(ring(p, e.any(0.05, 0.2), 5, 0.7)[: 4 + (down > 0.7) * 2]), 0.45)
    for right, up in ((-2.4, 0.4), (1, 2), (-8.6, -0.3), (2.6, -0.4), (7, -0.6), (-0.4, 0.7)):
        rock(e, e.spot(right, 0, up), 1.2, 0.8)
    tent(e, e.spot(5, 0, 4.7), 1.1)
    _ridge_tent(e, 0.4, 0, 4.6, 1.05, 48)
    tent(e, e.spot(-7, 0, 2.4), 1.15)
    for right, away in ((-5, -8), (3.4, -9)):
        e.line(e.flat([1.1 + 0.4j, 3 + 0.8j], *e.spot(right, away)), 1.5)
        turned(e, "1,0 1.3,.45", e.spot(right, away), mouth=0.85)


def laced_camp(e: Easel) -> None:
    """Shut tents under firs, and bare drying frames."""
    e.is_alone = True
    e.claim(e.flat([-11, 11j, 11]))
    for right, tall in () if e.is_sketch else ((-9, 9), (-5.8, 10.4), (1.4, 9.4)):
        pine(e, e.at(*e.spot(right, 7)), tall * e.unit)
    for right, away, size in ((-1.4, 4, 0.85), (-5.6, -2, 1)):
        with e.beside(right, away, size=size):
            for lean in (-0.7, 0.1, 0.7):
                e.line(e.flat([5.4j, lean + 7j]), 0.7)
            hide = turned(e, "3,0 1.8,3 .2,5.8", texture=seams)
            e.line(hide.on([3.9, 3.9 + 3.4j]), 1)
            for v in (0.3j, 1.2j, 2.1j):
                for side in (-0.5, 0.5):
                    e.line(hide.on([3.9 - side + v, 3.9 + side + v + 0.7j]), 0.7)
    for right, away, size in ((8.8, 3, 0.85), (3.8, -4, 1)):
        with e.beside(right, away, turn=e.yaw - 15, size=size):
            pole(e, (0, 2.4, 0), (0, 0, 4.5), 0.2)
            for x in (-1.9, 1.9):
                pole(e, (x * 1.1, 0, 0), (x, 0, 5.2), 0.36)
            for z in (1.2, 4.5):
                pole(e, (-2.6, 0, z), (2.6, 0, z), 0.32)
            for x in (-1.2, -0.3, 0.5, 1.3):
                e.line([e.at(x, 0, 4.4), e.at(x + 0.1, 0, e.about(3.5))], 0.4)


def storm_yurts(e: Easel) -> None:
    """Under one black bank of cloud."""
    e.is_stormy = e.is_alone = True
    e.horizon = 0.2
    e.claim(e.flat([-13 + 8j, 13.4j, 13 + 8j]))
    heaps = points("-3,11.2 3,10.8 -7.6,9.4 8,9.2 -2.6,8.6 3.2,8.4")
    for i, p in enumerate([] if e.is_sketch else heaps):
        edge = billow(e, e.flat([p])[0], 9.6 * e.unit, 3.8 * e.unit, 2.2 * e.unit)
        e.shape(edge, 0.9)
        with e.pen.within(edge):
            lowered = [q + e.unit * (0.3 + (1.4j if i < 2 else 0.7j)) for q in edge]
            e.shade([lowered], SHADE if i < 2 else DARK, 20)
    bolt = e.flat(points("1.4,6.8 .6,5.6 1.4,5.2 .4,3.9 1,3.6 .3,2"))
    e.swell(bolt, 1.8, 1.3, 0.3)
    for x in range(0 if e.is_sketch else 44):
        top = complex(x / 2 - 10.4, e.any(5.4, 7))
        if abs(top.real - 1.4) > 1.6:
            e.lines([e.flat([top, top - (0.3 + 1j) * e.any(1.4, 3.4)])], 0.35)
    for right, away, size in ((7.6, 4, 0.8), (-7.8, 3, 0.8), (-2.8, -3, 1), (4, -4, 0.9)):
        with e.beside(right, away, size=size):
            felt = turned(e, "2.6,0 2.5,1.7")
            e.lines([hoop(felt, v) for v in (0.6, 1.2)], 0.45)
            opening(e, felt, 3.2, 0, 1, 1.4, 0)
            turned(e, "2.7,0 1.8,.8 .4,1.3", (0, 0, 1.7), seams, 0.7)
