"""A black windmill."""

from generator.drawing.shapes import box, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.fittings import flock
from generator.drawing.vignettes.nature import rubble
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import beam
from generator.drawing.vignettes.surfaces import opening, planks, tiles


def _torn_sail(e: Easel, long: float, clothed: float) -> None:
    rag = points("0,0 1.5,0 1.5,.75 1.15,.62 1,.95 .6,.7 .35,1 0,.9")
    cloth = [e.at(p.real, 0, 1 + p.imag * (clothed - 1)) for p in rag]
    e.shape(cloth, 0.6)
    for i in range(2, int(long / 0.7) + 1):
        wide = 1.5 if i * 0.7 < clothed - 0.8 else e.about(1.15, 0.45)
        e.line([e.at(-0.2, 0, i * 0.7), e.at(wide, 0, i * 0.7)], 0.4)
    e.line([e.at(0.9, 0, clothed * 0.85), e.at(0.9, 0, long * 0.95)], 0.45)
    e.line([e.at(), e.at(z=long + 0.3)], min(2, 0.7 + e.unit * 0.12))


def tattered_post_mill(e: Easel) -> None:
    """Pale rags of sail against tarred boards. One sail has snapped, and hangs."""
    for x, y in ((0, 2.6), (-2.6, 0), (2.6, 0), (0, 0), (0, -2.6)):
        beam(e, (x, y, 0), (0, 0, 2.6), 0.45)
    with e.placed(z=2.4, turn=90):
        walls = house(e, (4.4, 3.8, 5), planks, tiles, is_home=False)
        for skin in filter(None, walls):
            e.black(skin.on(box(0, 0, skin.width, 4.7)))
            for i in range(1, 8 if e.shows(0.6, 1.5) else 0):
                seam = [i * 0.6j + skin.width * u for u in (e.any(0, 0.2), e.any(0.5, 1))]
                e.pen.line(skin.on(seam), 0.45 if skin is walls[2] else 0.25, color="paper")
        opening(e, walls[0], 2.6, 2.6, 1.1, 1.3, 0)
    ladder(e, (5, 0.6, 0), (1.9, 0.6, 2.8), 0.8)
    with e.placed(0, -2.9, 7.3, turn=e.yaw - 22):
        for lean, long, clothed in ((-52, 6, 4.2), (38, 6, 5.2), (218, 5.6, 4.4), (128, 3, 3.2)):
            with e.placed(lean=lean):
                _torn_sail(e, long, clothed)
        with e.placed(2.6, 0, -1.6, lean=172):
            _torn_sail(e, 3.2, 2.8)
        e.black(e.flat(ring(0, 0.42, 8)))
    rubble(e, -2.4, -2.4, 1.4, 3)
    flock(e, e.at(z=9.6), 8, 10)
