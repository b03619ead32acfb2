"""Forts of earth, of glass and under scree."""

from generator.drawing.shapes import arc
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.surfaces import boards, thatch


def _glass_ring(e: Easel, radius: float, z: float) -> None:
    """Its battlements have slumped to lumps, and its foot has run out in tongues."""
    side, count = Side(e), int(radius * 1.1) * 4
    round_top = [complex(p.real, z + 2 + p.imag * 0.17) for p in arc(0, radius, 180, 360, count)]
    top = [p + e.about(0.6, 0.7) * 1j * (i % 4 in (1, 2)) for i, p in enumerate(round_top)]
    foot = [complex(p.real * 1.1, p.imag - 2) for p in round_top]
    foot = [p - e.about(0.9, 0.9) * 1j * (i % 5 == 2) for i, p in enumerate(foot)]
    far = [complex(p.real, z + 2.2 + p.imag * 0.17) for p in arc(0, radius, 0, 180)]
    e.shade([side.mass([*far, *round_top], 0)], SHADE, 5)
    edge = side.mass([foot[0] - 1, *foot, foot[-1] + 1, *top[::-1]], 0.35)
    if e.is_sketch:
        return
    with e.pen.within(edge):
        for high, low in zip(top, foot, strict=True):
            wide = e.any(0.04, 0.2) + max(0, high.real / radius + 0.2) * e.any(0, 0.55)
            if e.any(0, 1) < 0.6:
                run = side.on([high - 0.3j, (high + low) / 2 - high.real * 0.03, low + 0.2j], 2)
                e.swell(run, 0.2, wide * e.unit * 0.6, wide * e.unit, 0.3)


def glass_ramparts(e: Easel) -> None:
    """Glossy walls that have slumped and run, and flash in the sun."""
    for radius, z in ((11, 0), (8, 2), (4.8, 4)):
        _glass_ring(e, radius, z)
    with e.placed(0, 0, 6, turn=e.yaw - 20):
        house(e, (5.4, 2.6, 2.1), boards, thatch)
    for at, size in ((-7.6 + 5.4j, 3), (7 + 6.6j, 2.3), (3.4 + 0.6j, 2)):
        reach = (1, 0.17, 0.5, 0.17)
        flash = [at + p * size * reach[i % 4] for i, p in enumerate(arc(0, 1, 0, 337.5, 15))]
        e.shape(e.flat(flash), 0.7)
