"""Temples that are open to the snow, to the noon sun or to a glow from below."""

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.solids import turned


def glowing_stair_ring(e: Easel) -> None:
    """Carved posts stand round a stairwell, and light fans up from it."""
    e.is_alone, e.is_stormy, e.horizon, s = True, True, 0.5, Side(e)
    post = ".6,0 .45,.6 .45,4 .7,4.2 .35,4.6 .75,5.3 .5,5.9 0,6.3"
    e.shape(s.on(ring(0, 7.4, 28, 0.46)[:-1]), 0.8)
    e.lines([s.on([p, p * 1.24]) for p in ring(0, 6, 22, 0.46)], 0.5)
    e.shape(s.on("-4,1 -8,9.6 -4,11.2 0,11.6 4,11.2 8,9.6 4,1"), 0)
    for p in points("-7.4,2 -4.6,3.2 4.6,3.2 7.4,2"):
        turned(e, post, e.spot(p.real, p.imag / e.sin))
    well = s.loop(ring(0, 6, 28, 0.46)[:-1], 0)
    e.black(well)
    if not e.is_sketch:
        with e.pen.within(well):
            for i in range(6):
                y, half = -2.8 + 5.4 * (1 - 0.76**i), 3.8 * 0.86**i
                top = y + 0.9 * 0.76**i
                tread = [complex(-half, y), complex(half, y)]
                e.pen.clear(s.on([*tread, complex(half * 0.9, top), complex(-half * 0.9, top)]))
    e.shape(s.on(arc(1.5j, 1.7, 0, 180)), 0)
    for i, way in enumerate(arc(0, 1, 56, 124, 14)):
        ray = [way * 5.6 - 2.4j, way * 9 - 2.4j, way * (13.8 - i % 2 * 2.6) - 2.4j]
        e.claim(s.on(ray))
        e.swell(s.on(ray), 0.3, 1.1 - i % 2 * 0.5, 0.1)
    for p in points("-9,-.4 9,-.4 -5.8,-2.9 5.8,-2.9"):
        turned(e, post, e.spot(p.real, p.imag / e.sin))
