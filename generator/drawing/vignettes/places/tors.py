"""A stack of weathered granite."""

from generator.drawing.shapes import points
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, rubble


def rocking_tor(e: Easel) -> None:
    """Cakes of granite, with the broadest tilting on top."""
    s = Side(e)
    mound(e, (0, 0, 0), 17, 1.6)
    for at, half, tall, tilt in ((1j, 3.6, 2, 0), (2.7j, 2.6, 1.7, 0.04), (4.1j, 1.6, 1.3, 0)):
        _cake(s.moved(at, 1 + tilt * 1j), half, tall)
    _cake(s.moved(0.2 + 5.2j, 1 + 0.13j), 4, 2)
    _cake(s.moved(6.9j, 1 + 0.15j), 5.4, 2.4)
    rubble(e, 4, -1, 2.6, 5, 1.4)


def _cake(s: Side, half: float, tall: float) -> None:
    edge = points("-.7,0 -1,.3 -.95,.8 -.4,1 .5,1 .98,.75 1,.3 .7,0")
    s.rock([complex(p.real * half, p.imag * tall) for p in edge], 0.7)
    s.stroke([-half * 0.7, -0.15j, half * 0.75], 0.3)
