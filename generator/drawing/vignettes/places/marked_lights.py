"""Towers that are known by a black beam, a bell, a moon of a lamp or burnt legs."""

from generator.drawing.shapes import arc, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.plants import oak, pine, tuft
from generator.drawing.vignettes.solids import beam, block, hoop, turned
from generator.drawing.vignettes.surfaces import boards, opening, stones, tiles


def night_beam_tower(e: Easel) -> None:
    """Stars and a moon show in its black beam."""
    e.is_stormy, s = True, Side(e)
    e.black(s.on("-7,10.9 9,13.4 9,7.2 -7,10.1"))
    e.claim(s.on("13,14.6"))
    for i in range(15):
        far = complex(9, 7.4 + i * 0.415)
        way = far + 9 - 10.5j
        tip = far + way * e.any(0.08, 0.22)
        e.swell(s.on([far - way * 0.02, tip]), e.unit * 0.44, 0.1)
    if not e.is_sketch:
        e.pen.clear(s.on(arc(5.6 + 10.8j, 1.4, 70, 290) + arc(6.4 + 10.8j, 1.35, 255, 105)))
        for star in s.on(
            "-2.6,10.7 -.4,9.6 .6,11.4 2.2,9 2.8,12 2.4,10.5 5,8.6 8,8.3 8,12.4 8.2,10"
        ):
            for ray in (0.36, 0.36j):
                e.pen.brush(
                    [star - ray * e.unit, star, star + ray * e.unit], 0, 1, 0, color="paper"
                )
    s.rock("-12,-1 -10.6,.9 -7,1.2 -4.4,.8 -2.4,-1")
    with e.beside(-7.4):
        skin = turned(e, "2.3,.6 1.5,9", texture=stones)
        e.shade([hoop(skin, 0) + hoop(skin, skin.height)[::-1]], DARK, 80, 0)
        opening(e, skin, 2.8, 0, 1.1, 2)
        turned(e, "1.5,9 2.2,9.6 2.2,9.9")
        lamp = turned(e, "1.3,9.9 1.3,12")
        e.black(hoop(lamp, 0) + hoop(lamp, 2.1)[::-1])
        for u in () if e.is_sketch else (1, 1.9, 2.8):
            e.pen.line(lamp.on([u, u + 2j]), 0.5, color="paper")
        turned(e, "1.9,12 .7,13 0,14.2", texture=tiles)


def belled_light(e: Easel) -> None:
    """Up to its windows in grass, with a great bell over its lantern."""
    e.is_alone, e.is_stormy, s = True, True, Side(e)

    def grass(y: float, half: float) -> None:
        e.claim(s.on([complex(-half, y), complex(half, y)]))
        roots = divide([complex(-half, y), complex(half, y)], 1.5)
        e.shape(s.on([roots[0], roots[-1], roots[-1] + 1.2j, roots[0] + 1.2j]), 0)
        for p in s.on(roots):
            tuft(e, p + e.pen.shake(e.unit * 0.4), e.unit * e.any(2.2, 3.4), 5)

    grass(2, 11)
    skin = turned(e, "2.9,0 2.4,7", texture=stones)
    e.lines([hoop(skin, v / 2) for v in range(14)], 0.3)
    opening(e, skin, 3.6, 4.2, 0.8, 1.6)
    turned(e, "2.4,7 3,7.4 3,7.7")
    lamp = turned(e, "2.1,7.7 2.1,9.6")
    for u in (1.4, 2.7, 4, 5.3):
        opening(e, lamp, u, 0.25, 0.95, 1.4, 0)
    turned(e, "2.9,9.6 2.9,10")
    for x in (-2.4, 2.4):
        s.limb([complex(x, 9.6), complex(x, 14.2)], 0.5, 0.45)
    s.hole(0.3 + 10.3j, 0.36)
    bell = turned(e, smooth(points("1.9,10.9 1.15,11.7 1.1,13.5 0,14"), 2))
    e.line(hoop(bell, 0.4), 0.7)
    s.mass("-3.2,13.6 3.2,13.6 3.2,14.1 0,15.2 -3.2,14.1", 0.3, 0)
    grass(0.4, 12)
    grass(-1.4, 10)


def moon_lamp_tower(e: Easel) -> None:
    """Courses of shaggy turves, under a globe that is wider than they are."""
    e.is_stormy, e.is_alone, s = True, True, Side(e)
    middle = 10.6j
    for i, way in enumerate(arc(0, 1, -40, 220, 26)):
        ray = s.on([middle + way * 4.5, middle + way * (6.4 - i % 2)])
        e.claim(s.on([middle + way * 4.8]))
        e.swell(ray, 0.9, 0.1)
    e.shape(s.on(ring(middle, 4, 36)[:-1]), 0.9)
    e.shade([s.on(arc(middle, 4, -140, 40) + arc(middle - 0.9 + 0.9j, 4.2, 22, -122))], DIM, 40)
    e.cast_flat(points("-3.6,0 0,9 3.6,0"), 0, 0)
    for row in range(7):
        half, count = 3.9 - row * 0.24, 3 + row % 2
        wide = 2 * half / count
        for i in range(count):
            x = -half + (i + 0.5) * wide
            sod = s.moved(complex(x, row + x * x * 0.035), complex(1, x * 0.04))
            corners = [complex(p.real * wide, p.imag) for p in points("-.54,0 .54,0 .52,1 -.52,1")]
            edge = sod.mass(divide([*corners, corners[0]], 0.7)[:-1], 0.25)
            e.shade([edge], SHADE if x > 1 else DIM, 10)
            for p in sod.on([wide * 0.5 + 0.9j, -wide * 0.45 + 0.9j]):
                tuft(e, p, e.unit * 0.65, 3)
    s.black("-1.5,0 -1.4,2.5 0,2.5 .1,0", 0)
    s.mass("-2,2.4 .6,2.4 .6,3 -2,3", 0.15, 0)
    for side in (-1, 1):
        e.line(s._replace(flip=side).on("1.6,6.9 3.1,7.4 3.9,9.2", 2), 1.5)


def charred_lookout(e: Easel) -> None:
    """Its legs are black, and its cabin is clear of the trees."""
    e.is_alone, e.horizon, s = True, 0.25, Side(e)
    e.claim(s.on("-11,0 11,0"))
    for i, foot in enumerate([] if e.is_sketch else s.on("-10,1.6 10.4,1.6 -6.8,1 7,1")):
        (oak if i % 3 else pine)(e, foot, e.unit * 5.4)
    feet = sorted(points("-1,-1 1,-1 1,1 -1,1"), key=lambda p: -e.seen(p.real, p.imag, 0)[1])
    for p in feet:

        def at(corner: complex, z: float) -> complex:
            out = corner * (2.9 - z * 0.15)
            return e.at(out.real, out.imag, z)

        for low, high in ((1.4, 5.4), (5.4, 9)):
            e.line([at(p, low), at(p * 1j, high)], 0.9)
            e.line([at(p, high), at(p * 1j, high)], 0.9)
        beam(e, (p.real * 2, p.imag * 2, 6), (p.real * 1.5, p.imag * 1.5, 9.4), 0.55)
        e.claim([at(p, 0)])
        burnt = e.pen.wobble([at(p, 0), at(p, 7.4)], 0.6, 2.5)
        e.swell(burnt, *(e.unit * it for it in (1, 0.6, 0.95, 0.65, 0.8, 0.1)))
        for q in [] if e.is_sketch else burnt[1:-4:2]:
            e.pen.line([q - e.unit * 0.25, q + 0.4j], 0.4, color="paper")
        e.shade([ring(at(p, 0), e.unit * 1.5, 9, 0.28)], DARK, 0, 2)
    for skin in block(e, (0, 0, 9.2), (4, 4, 3), boards)[:2]:
        opening(e, skin, 2, 1.4, 3.2, 1.2, 0)
    block(e, (0, 0, 12.2), (5, 5, 2), tiles, 0.03)
