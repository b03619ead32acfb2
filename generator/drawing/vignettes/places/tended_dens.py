"""Caves and hillocks at which something has been set out."""

from generator.drawing.shapes import divide, ring
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound
from generator.drawing.vignettes.plants import foliage


def _sprig(s: Side) -> None:
    """Of heather: a stalk with a spike of pale bells."""
    s.rib("0,0 .1,1 0,2", 0.12, 0.1)
    for i, p in enumerate(divide([0.9j, 2.3j], 0.28)):
        s.e.shape(s.on(ring(p + (i % 2 - 0.5) * (0.4 - i * 0.05), 0.21, 6)[:-1]), 0.4)


def heather_bed_cave(e: Easel) -> None:
    """Soot licks up over the capstone, and a flowering bed lies in the dark under it."""
    s = Side(e)
    mound(e, (0, 0, 0), 25, 8)
    s.black("-6,0 -6,5.6 6,5.6 6,0", 0)
    s.rock("-8.4,-.3 -8.2,3 -7.4,5.6 -5.2,5.6 -5.5,2.6 -5,-.3")
    s.rock("5,-.3 5.4,3 5.1,5.6 7.4,5.6 8.2,2.6 8.4,-.3")
    s.rock("-9.4,5.2 -9,7.4 -5,8.8 3,9 8,7.8 9.4,5.2", 0.85)
    e.shade([s.on("-6,5 -5,7 -3.6,6.6 -2,8.4 0,7.6 1.6,8.6 3,7 4.6,7.4 6,5")], DARK, 85, 3)
    for p in divide([-4.8 + 4.6j, 4.8 + 4.6j], 0.5):
        tip = p + complex(e.any(-0.2, 0.4), e.any(1.6, 3.2) - abs(p.real) * 0.2)
        e.swell(s.on([p, (p + tip) / 2, tip]), e.unit * 0.7, e.unit * 0.45, 0.1)
    for p in divide([-3.9 + 0.9j, 3.9 + 0.9j], 0.8):
        _sprig(s.moved(p, complex(e.about(1.1, 0.2), -p.real * 0.06)))
    e.shade([s.on(ring(-0.7j, 5.6, 12, 0.14))], SHADE, 0)
    for p in s.on("-3.4,.5 3.4,.5 -1.2,.4 1.2,.4"):
        foliage(e, p, e.unit * 3.2, e.unit * 1.9, 0.3)
    for at, by in ((-3 - 1.4j, 0.3 + 1.1j), (2.4 - 1.5j, 0.35 - 1.1j)):
        _sprig(s.moved(at, by))
