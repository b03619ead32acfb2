"""Statues too big to see whole, by the part of each that is a thing."""

from generator.drawing.shapes import points, ring, smooth
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import fire, rubble
from generator.drawing.vignettes.props import ladder
from generator.drawing.vignettes.solids import block, rope, slab, strap, wheel
from generator.drawing.vignettes.surfaces import opening, planks


def boulder_giant(e: Easel) -> None:
    s = Side(e)
    e.cast_flat([5, 9j], 0, 0)
    for at, wide, tall in (
        *((-2.7, 3.2, 2.2), (2.7, 3.2, 2.3), (-2.5 + 1.9j, 2.5, 2), (2.4 + 2j, 2.6, 1.9)),
        *((-2.1 + 3.6j, 2.5, 1.8), (2.1 + 3.6j, 2.4, 1.8), (5j, 6.6, 1.7), (0.1 + 6.4j, 4.6, 1.9)),
        *((-7 + 9j, 1.9, 1.5), (7 + 9.1j, 1.9, 1.5)),
        *((-5.3 + 8.5j, 2.8, 1.3), (5.3 + 8.6j, 2.8, 1.3)),
        *((-3 + 8.2j, 2.9, 1.6), (3 + 8.2j, 2.9, 1.6), (7.9j, 4.6, 2.2), (9.9j, 2.4, 2.5)),
    ):  # fmt: skip
        form = points("-.42,0 -.53,.45 -.38,.92 .05,1.03 .42,.88 .53,.4 .42,0")
        s.rock(
            [at + complex(e.about(p.real) * wide, e.about(p.imag, 0.08) * tall) for p in form], 0.72
        )
    if e.says("hearth|fire"):
        fire(e, (0, 0, 0), 2.2, 3)
    rubble(e, *e.spot(0, -1.6)[:2], 1.4, 5, 0.7)


def timber_horse(e: Easel) -> None:
    """Carpenter's work, on a wheeled stage."""
    with e.placed(turn=e.yaw - 16):
        block(e, (0, 0, 0.7), (11, 4, 0.6), planks)
        for y in (0.6, -1.3):
            for leg in (
                "-4,0 -3.1,0 -3.3,2 -2.2,4.4 -4.3,4.4 -4.1,2",
                "2.2,0 3.1,0 3.2,4.4 1.6,4.4",
            ):
                with e.placed(0, y, 1.3):
                    slab(e, points(leg), 0.7, planks)
        for x in (-0.2, 0.1, 0.4):
            rope(e, smooth([e.at(-4.3, 0, 8), e.at(-5.6 + x, 0, 7.6), e.at(-5.7 + x, 0, 4.2)]), 0.2)
        with e.placed(0, -1.3, 5.2):
            body = points(
                "-4.2,0 3,0 3.8,1.6 4,4.4 4.7,4.3 6.2,3.2 7.1,4.1 4.9,6.6 4.7,7.7 4,6.8 2.8,6.2 "
                "1,3.3 -3.7,3.3 -4.6,2.2"
            )
            side = slab(e, body, 2, planks)
            for p in points("1,3.3 1.45,4 1.9,4.7 2.35,5.4 2.8,6.1 3.4,6.5"):
                e.black(side.on([p, p - 0.8 + 0.5j, p - 0.5 + 0.9j, p + 0.35 + 0.5j]))
            for u in (-2.7, 1):
                strap(e, side, u, u + 3.3j, 0.25)
            e.black(side.on(ring(4.8 + 5.6j, 0.24, 6)))
            opening(e, side, -0.8, 0, 1.1, 1.7, 0)
        ladder(e, (-1.9, -4, 0), (-1.3, -1.4, 5.3), 0.9)
        for x in (-4, 4):
            with e.placed(x, -2.4, 1.1):
                wheel(e, 1.1, 6)
