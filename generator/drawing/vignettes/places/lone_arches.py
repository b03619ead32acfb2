"""Arches that stand by themselves, each by what is seen through it."""

from generator.drawing.shapes import Line, arc, points
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import billow, rubble
from generator.drawing.vignettes.plants import foliage, oak, tuft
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


def _great_trunk(s: Side) -> None:
    """From its roots to its first boughs."""
    e = s.e
    for bough in ("0,5 1.6,6.2 2.2,8 4,9", "0,6.4 -1.6,7.4 -2.6,9.6"):
        s.limb(bough, 0.9, 0.55, 0.3)
    outline = (
        "-2.4,-.1 -1.2,.6 -.8,2 -.95,4 -.6,6 -.8,13 .6,13 .8,6 .65,4 .9,1.8 1.4,.6 2.7,0 "
        "1.2,-.1 1.2,-.7 .2,0 -.4,-.1 -1.2,-.7 -1.1,0"
    )
    trunk = s.mass(outline, 0.6, 0)
    with e.pen.within(trunk):
        for _ in range(int(s.unit * 7)):
            at = complex(e.any(-0.9, 0.9), e.any(0, 11))
            s.stroke([at, at + e.any(-0.2, 0.2) + 0.4j, at + e.any(0.6, 1.1) * 1j], 0.11)
    s.hole(-0.2 + 3.4j, 0.25, 1.6)


def forest_arch(e: Easel) -> None:
    """Through it are the feet of far greater trees."""
    s, gap = Side(e), arched(0, 0, 9, 10)
    with e.placed(turn=e.yaw - 10):
        view = _view(e, gap)
        if not e.is_sketch:
            with e.pen.within(view):
                e.line(e.pen.roughen(s.on("-5,2 5,2.2"), 0.05, 2), 0.4)
                _great_trunk(Side(e, -2.7 + 1.7j, 0.6, -1))
                _great_trunk(s.moved(-1.5 + 0.6j, 1.05))
                for p in points("-3.4,9.4 3.6,8.2 1.2,9.8"):
                    foliage(e, s.on([p])[0], 3.6 * e.unit, 2 * e.unit)
                for p in points("1,1.6 3.8,.4 2,0"):
                    tuft(e, s.on([p])[0], e.unit)
        _frame(e, gap, arc(5.5j, 5.9, 0, 180, 12))
    e.is_alone = True
    for x in () if e.is_sketch else (-8.4, 8.8):
        oak(e, s.on([x + 0.6j])[0], 4.4 * e.unit)
    e.claim(s.on([-10.8, 11.2]))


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
