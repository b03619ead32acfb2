"""Arches that stand by themselves, each by what is seen through it."""

from generator.drawing.shapes import Line, arc, points
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, rubble
from generator.drawing.vignettes.plants import ivy, oak, tuft
from generator.drawing.vignettes.solids import block, slab
from generator.drawing.vignettes.surfaces import Skin, arched, stones, surround


def _view(e: Easel, gap: Line) -> Line:
    """Clears the country out of an opening."""
    e.shape(view := [e.at(p.real, 0, p.imag) for p in gap], 0)
    return view


def _frame(e: Easel, gap: Line, top: Line) -> Skin:
    """Its top runs from right to left."""
    outline = [top[-1].real, gap[0], *gap[:1:-1], gap[1], top[0].real, *top]
    surround(e, skin := slab(e, outline, 0.8, stones), gap)
    return skin


def rain_arch(e: Easel) -> None:
    """It is raining in there."""
    gap = arched(0, 0, 6, 8.4)
    with e.placed(turn=e.yaw - 16):
        view = _view(e, gap)
        if not e.is_sketch:
            with e.pen.within(view):
                drops = [e.at(e.any(-3, 4), 0, e.any(1, 8)) for _ in range(int(e.unit * 17))]
                e.lines([[p, p + e.any(0.5, 1.1) * e.unit * (1j - 0.35)] for p in drops], 0.4)
                for x, z in ((0, 8), (-2, 6.8), (1.4, 6.8)):
                    e.shape(cloud := billow(e, e.at(x, 0, z), 4 * e.unit, 1.7 * e.unit, e.unit))
                    e.shade([cloud], DARK, 10)
        _frame(e, gap, arc(5.4j, 4.4, 0, 180, 12))
    rubble(e, 5.4, 1, 1.4, 4)


def forest_arch(e: Easel) -> None:
    """Through it are the feet of far greater trees."""
    s, gap = Side(e), arched(0, 0, 6.4, 9, 1.3)
    with e.placed(turn=e.yaw - 16):
        view = _view(e, gap)
        if not e.is_sketch:
            with e.pen.within(view):
                e.shade([s.on("-4,1.4 -4,11 4,11 4,1.4")], DARK, 88)
                for x, up, wide in ((0.3, 1.4, 0.6), (2.3, 0.9, 1.1), (-1.3, 0.3, 1.8)):
                    s.limb([complex(x, up), x + 5j, x + 0.2 + 11j], wide * 1.6, *[wide] * 6)
                    for side in (-0.25, 0.05):
                        s.stroke([x + side * wide + z * 1j for z in (up + 0.4, 5, 10)], 0.06)
        skin = _frame(e, gap, points("4.5,6.6 3.2,9 0,11.4 -3.2,9 -4.5,6.6"))
    ivy(e, skin.at(-4), skin.at(-3.6 + 7j), 1.1)
    e.is_alone = True
    for x in () if e.is_sketch else (-7, 7.6):
        oak(e, s.on([x + 0.6j])[0], 4.6 * e.unit)
    e.claim(s.on([-9.6, 10.2]))


def field_gate(e: Easel) -> None:
    """A whole gateway, with a cornice and no wall."""
    with e.placed(turn=6):
        skin = _frame(e, arched(0, 0, 4, 5.8), [3.6 + 7.4j, -3.6 + 7.4j])
        for x in (-2.8, 2.8):
            e.shade([skin.on([x + p for p in points("-.8,3.5 .8,3.5 .8,3.8 -.8,3.8")])], SHADE)
        block(e, (0, 0.4, 7.4), (8, 1.5, 0.45))
        with e.placed(z=7.85):
            slab(e, [-3.8, 3.8, 1.7j], 0.9, stones)
    for _ in range(22):
        foot = complex(e.build.uniform(-6.4, 6.4), e.build.uniform(-1.2, -0.4))
        e.claim(e.flat([foot]))
        tuft(e, e.flat([foot])[0], e.unit * 1.4, 5)
