"""Mine shafts that shine, or draw things toward them."""

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import pond
from generator.drawing.vignettes.solids import turned
from generator.drawing.vignettes.surfaces import stones


def daylit_shaft(e: Easel) -> None:
    """A white beam stands between dark heaps, with the windlass black against it."""
    s, e.is_stormy = Side(e), True
    for at, size in ((-4 + 1.4j, 1.3), (4.4 + 1.4j, 1.45), (-8.4 - 0.6j, 0.9), (8.8 - 0.8j, 0.8)):
        spoil = e.pen.roughen(
            s.moved(at, size).on("-4.4,0 -2,3.4 -.4,5.4 .6,5.2 2.4,3 4.6,0 0,-.5"), 0.08, 2
        )
        e.shape(spoil, 0.9)
        e.shade([spoil], SHADE, 55, 0)
        e.shade([s.moved(at, size).on(".2,5.2 2.4,3 4.6,0 .6,-.4 1,2.4")], SHADE, -25, 1)
        for p in points("-3,0 -1.4,-.4 -1,1.6 2.6,-.4"):
            s.moved(at + p * size, 0.45).rock("-1,0 -.7,1 .2,1.3 1,0")
    turned(e, "3,0 3,1.2", e.spot(0, -2), stones)
    e.shape(s.on("-2.4,.7 0,.2 2.4,.7 6.6,13 0,14 -6.6,13"), 0)
    for i in range(-5, 6):
        foot, way = complex(i * 0.48, 0.7), complex(i * 0.84, 12.6)
        start = 0 if abs(i) == 5 else 0.5 + i % 2 * 0.14
        e.swell(s.on([foot + way * t for t in (start, 0.8, e.any(0.9, 1))]), 0.9, 0.7, 0.1)
    for x in (-2.5, 2.5):
        e.line(s.on([x + 0.5j, x * 0.8 + 5j]), max(1.2, e.unit * 0.4))
    e.line(s.on("-2.6,4.4 3,4.4 3,3.5 3.8,3.5"), max(0.8, e.unit * 0.22))
    s.black("-1.3,4 1.3,4 1.3,4.8 -1.3,4.8", 0)
    e.line(s.on("0,4 0,3 -.6,2.3 .6,2.3 0,3"), 0.6)
    s.black("-.65,2.3 .65,2.3 .45,1.3 -.45,1.3", 0)


def reed_drawing_shaft(e: Easel) -> None:
    """Tall bulrushes bow to a black headframe from both sides."""
    s, e.is_alone, e.horizon = Side(e), True, 0.25
    for x, away, radius in ((-7.4, 0, 4.4), (7.4, 0, 4.4)):
        pond(e, *e.spot(x, away)[:2], radius, 0.26)
    turned(e, "2.3,0 2.3,.8", texture=stones, mouth=0.82)
    e.shape(s.on(ring(10.6j, 1.9, 20)), max(1.2, e.unit * 0.3))
    e.lines([s.on([10.6j, p]) for p in arc(10.6j, 1.9, 10, 325, 7)], 0.7)
    e.line(s.on("0,10 0,.8"), 0.5)
    for timber in ("-1.8,.8 -.3,10.4", "1.8,.8 .3,10.4", "-2.2,4.4 1.7,7.4", "2.2,4.4 -1.7,7.4"):
        e.line(s.on(timber), max(0.6, e.unit * 0.2))
    for timber in (
        "-3,-.4 -.7,10",
        "3,-.4 .7,10",
        "-2.5,4.2 2.5,4.2",
        "-1.8,7.5 1.8,7.5",
        "-1.3,10 1.3,10",
    ):
        a, b = points(timber)
        out = (b - a) / abs(b - a) * 0.27j
        e.shape(edge := s.on([a - out, b - out, b + out, a + out]), 0.3)
        e.black(edge)
    for side in (s, Side(e, flip=-1)):
        for x, z, tall in (
            (11, 0, 8.6),
            (9.8, -0.6, 6.8),
            (8.6, 0, 5),
            (7.6, -1, 4),
            (5.6, -1.4, 2.4),
        ):
            reed = side.moved(complex(x, z), e.about(tall, 0.08))
            reed.stroke("0,0 -.03,.4 -.2,.75 -.62,1.02", 0.14 / tall)
            head = reed.on("-.32,.83 -.53,.96")
            e.line(head, max(1.3, e.unit * (0.34 + tall * 0.04)))
            for leaf in ("0,0 -.1,.3 -.5,.5", ".03,0 .06,.4 -.12,.85"):
                reed.stroke(leaf, 0.2 / tall)
