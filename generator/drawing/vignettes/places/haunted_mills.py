"""Broken windmills that beasts and birds keep coming to."""

import cmath
import math

from generator.drawing.shapes import points, ring, smooth
from generator.drawing.vignettes.buildings import broken, drum
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side, spaced
from generator.drawing.vignettes.plants import tuft
from generator.drawing.vignettes.surfaces import opening


def _sails(s: Side, hub: complex, lengths: tuple[float, ...]) -> None:
    """Each lattice ends raggedly, short of its stock."""
    e = s.e
    for i, long in enumerate(lengths):
        arm = s.moved(hub, cmath.rect(1, 0.6 + i * math.pi / 2))
        if long > 2.5:
            torn = [long - 0.4 + 0j, long - 1 + 0.6j, long - 0.5 + 0.9j, long - 1.6 + 1.6j]
            e.shape(arm.on([1, *torn, 1 + 1.5j]), 0.6)
            bars = [[u, u + 1.75j] for u in spaced([1, long - 1.7], int(long))]
            e.lines([arm.on(it) for it in (*bars, [1 + 0.75j, long - 0.2 + 0.75j])], 0.5)
        arm.rib([0, long], 0.42, 0.3)
    s.mass(ring(hub, 0.5, 8)[:-1], 0.2)


def tracked_windmill(e: Easel) -> None:
    """Prints, two long and two round, lead up the down from every side."""
    s, e.horizon, e.is_alone = Side(e), 0.25, True
    down = s.on("-12,-3.6 -9,-1.2 -4,.9 4,.9 9,-1.2 12,-3.6", 2)
    e.shape([*down, *s.on("8,-4.6 -8,-4.6")], 0)
    e.swell(down, 0.2, 1.1, 1.5, 0.4)
    e.shade([s.on("2.6,.8 5.4,.3 9,-1.3 12,-3.6 8,-1.8 4,-.3")], SHADE, -50, 1)
    skin = drum(e, 2, broken(e, 6.4, 6.6, 7, 5.2), broken(e, 6.4, 7, 7.4, 6), (0, 0, 0), 1.35)
    opening(e, skin, skin.width * 0.45, 0, 1.3, 2.1)
    _sails(s, -1.2 + 6.6j, (5.6, 5, 5.4, 2.2))
    for p in points("-7.6,-.8 -5,.3 -3.4,.2 3.2,0"):
        tuft(e, s.on([p])[0], e.unit * 0.8)
    for trail in (
        *("-10,-3.2 -6.6,-1.4 -2.4,-.8", "-6,-4.6 -3,-3.4 -1,-1.1"),
        *("2,-5 1.4,-3 0,-1.1", "9.4,-4 5.6,-2.6 2,-1"),
    ):
        steps = spaced(smooth(points(trail)), 5)
        for a, b, size in zip(steps, steps[1:], (0.85, 0.72, 0.6, 0.48), strict=False):
            track = s.moved(a + (b - a) * 0.4, (b - a) / abs(b - a) * size)
            for side in (-1, 1):
                track.hole(0.35 + side * 0.45j, 0.5, 0.38)
            track.hole(-0.4 + 0.08j, 0.19)
            track.hole(-0.85 - 0.08j, 0.19)
