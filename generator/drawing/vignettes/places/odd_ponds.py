"""Small waters, each known by its shore."""

import cmath

from generator.drawing.shapes import Line, arc, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import pond, ripples
from generator.drawing.vignettes.plants import dead_tree, palm, reeds, tuft
from generator.drawing.vignettes.terrain import dune


def _shore(e: Easel, radius: float, squash: float, rough: float) -> Line:
    edge = [p * e.about(1, rough) for p in ring(0, radius, 18, squash)[:-1]]
    return e.flat(smooth([*edge, edge[0]]))


def _feather(s: Side) -> None:
    s.mass("0,0 .8,.5 2.2,.7 3.6,.3 2.6,-.2 1,-.3", 0.1)
    s.black("2.4,.62 3.6,.3 2.6,-.15 2.8,.25", 0)
    s.stroke("-.8,-.2 1.4,.2 3,.28", 0.1)
    s.e.lines([s.on([u + 0.15j, u + 0.4 - 0.2j]) for u in (0.7, 1.1, 1.5, 1.9)])


def trampled_pond(e: Easel) -> None:
    """Ringed with three-toed prints and dropped feathers."""
    s, e.is_alone, e.horizon = Side(e), True, 0.85
    e.shape(mud := _shore(e, 10.4, 0.4, 0.06), 0)
    for i in range(0, len(mud), 3):
        tuft(e, mud[i] + e.pen.shake(1), e.unit * e.any(0.4, 0.8))
    pond(e, 0, 0, 5.6, 0.33)
    for radius, count in ((7.2, 15), (9.1, 18)):
        for way in arc(0, 1, radius * 9, radius * 9 + 360, count)[1:]:
            heel = complex(way.real, way.imag * 0.38) * e.about(radius, 0.04)
            for spread in (-0.7, 0, 0.7):
                toe = way * cmath.rect(0.95 - way.imag * 0.2, spread + 1.3)
                e.swell(s.on([heel, heel + complex(toe.real, toe.imag * 0.62)]), 1.1, 0.5)
    e.claim(s.on([5.6j]))
    for at in () if e.is_sketch else points("-4.6,.8 -3.6,1.4 4.4,1"):
        reeds(e, s.on([at])[0], 3.4 * e.unit)
    _feather(s.moved(-7.6 - 3.4j, 1.1 + 0.2j))
    _feather(s.moved(6 - 3.2j, 0.6 + 0.7j))


def sand_rimmed_pool(e: Easel) -> None:
    """A white ring in black mire, and so clear that its pebbles show."""
    s, e.is_wet, e.is_alone, e.horizon = Side(e), True, True, 0.6
    e.shape(_shore(e, 9.6, 0.33, 0.1), 0)
    for row in range(15):
        z = 3.1 - row * 0.45
        half = 10 * (1 - (z / 3.5) ** 2) ** 0.5 * e.about(1, 0.13)
        for left, right in ((-half, -half * 0.2), (-half * 0.5, half * 0.5), (half * 0.2, half)):
            streak = s.on(divide([complex(left, z), complex(right, z)], 0.8))
            e.swell(e.pen.wobble(streak, 0.6), 0.1, e.unit * 0.4, e.unit * 0.3, 0.1)
    e.shape(_shore(e, 6.5, 0.35, 0.07), 0.5)
    e.shape(water := s.on(ring(0, 4.7, 30, 0.33)), 0.5)
    e.swell(water[:16], 0.3, 1.8, 0.3)
    with e.pen.within(water):
        ripples(e, s.on([1.5j])[0], 10 * e.unit, 3 * e.unit, 0.6)
    for at in points("-2.2,-.6 -1.6,-.9 1.2,-.9 1.8,-.7"):
        s.mass(ring(at, e.about(0.32, 0.3), 6, 0.55)[:-1], 0.1)
    sand = s.on([p * e.about(1, 0.08) for p in ring(0, 5.6, 110, 0.35)])
    e.lines([[p, p + 0.15] for p in sand], 0.5)
    e.claim(s.on([8j]))
    if not e.is_sketch:
        dead_tree(e, s.on([-6.6 + 2j])[0], 7 * e.unit)
        for at in points("5.6,2.4 7.6,1.4 8.8,-.6 -8.6,-.8"):
            reeds(e, s.on([at])[0], 2.6 * e.unit)


def hilltop_eye(e: Easel) -> None:
    """A round pond on a crown of turf, with a pupil of deep water and rushes for lashes."""
    s, e.is_alone, e.horizon = Side(e), True, 0.4
    crest = s.on("-12,0 -9,1.8 -6.6,6 -3,7.8 3,7.8 6.6,6 9,1.8 12,0", 2)
    e.shape(crest, 0)
    e.swell(crest, 0.2, 1, 1.2, 1.4, 0.3)
    e.shade([s.on("6.6,5.6 9,1.8 11.6,0 4,-.4 4.6,2 5.6,3.6", 1)], SHADE, -55, 2)
    e.shade([s.on("4,-.4 4.6,2.4 1.6,1.8 0,-.5")], DIM, -70, 3)
    e.shape(s.on(ring(5j, 5.3, 30, 0.42)), 0.4)
    e.shape(water := s.on(ring(5j, 4.7, 30, 0.4)), 0.7)
    with e.pen.within(water):
        e.shade([s.on(ring(5.1j, 2.9, 20, 0.52))], SHADE, 0, 2)
        ripples(e, s.on([6.8j])[0], 10 * e.unit, 3.6 * e.unit, 0.55)
    s.black(ring(5.1j, 1.4, 12, 0.52)[:-1])
    e.swell(water[:16], 0.4, 2.2, 0.4)
    e.claim(s.on([9j]))
    for p in water[2:15]:
        tuft(e, p, e.unit * e.any(1, 1.6), 5)
    for at in points("-8,1.6 -6.4,2.8 -5.4,.8 -3.6,1.8 -2,.6 -.6,1.8 -9.4,.4"):
        tuft(e, s.on([at])[0], e.unit * 0.6)


def pocket_sea(e: Easel) -> None:
    """A pond among dunes, with an ocean's waves and a ship to match."""
    s, e.is_wet, e.is_alone, e.horizon = Side(e), True, True, 0.6
    dune(e, -4, 9, 13, 3)
    dune(e, 4.6, 7.6, 11, 2)
    pond(e, 0, 0, 7.6, 0.3)
    for at in points("-2,1.1 3.4,1 -4.8,.5 -2.6,-.1 4.6,-.1 -4.6,-.9 2.6,-1 -1.6,-1.4 .8,-1.8"):
        wave = s.moved(at, e.about(0.9, 0.2))
        e.shape(wave.on("-1.5,-.15 -1.2,.5 1.2,.5 1.5,-.15"), 0)
        for trough in ("-1.7,.1 -1.2,0 -.9,.42", "-.9,.42 -.45,-.2 0,.5", "0,.5 .45,-.2 .9,.42"):
            wave.stroke(trough, 0.15)
        wave.stroke(".9,.42 1.2,0 1.7,.1", 0.15)
    e.claim(s.on([7.4j]))
    if not e.is_sketch:
        palm(e, s.on([7.6 + 0.6j])[0], 7 * e.unit)
    ship = s.moved(0.8, 0.9 + 0.1j)
    ship.stroke("0,0 0,1.6 0,3.1", 0.12)
    ship.mass(".1,2.8 1,1.8 1.4,.6 .1,.6", 0.1, 0)
    ship.mass("-.1,2.4 -.1,.6 -1.1,.6", 0, 0)
    ship.black("-1.4,.5 1.5,.45 1,-.15 -.9,-.15", 0)
    s.rock("-8.8,-1.4 -8.4,0 -7.2,.4 -6.2,-.5 -6,-1.5")
