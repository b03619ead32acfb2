"""Where one of the dead lies, or waits, for the foot of a page."""

from generator.drawing.shapes import box, points, ring
from generator.drawing.vignettes.easel import DARK, SHADE, Easel, Spot
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import rock, rubble
from generator.drawing.vignettes.plants import ivy
from generator.drawing.vignettes.solids import beam, block, panel, pole, prism, wheel
from generator.drawing.vignettes.surfaces import crack, planks, worn, writing

_COFFIN = points("-4.6,-.85 2,-1.7 4.4,-1 4.4,1 2,1.7 -4.6,.85")


def table_tomb(e: Easel) -> None:
    """Its lid has been shoved aside, from without or from within."""
    e.horizon, e.is_alone = 0.5, True
    # Tipped toward the reader, who could not otherwise see in.
    with e.beside(0, turn=e.yaw, tip=-9), e.placed(turn=-e.about(24)):
        block(e, (0, 0, 0), (9.6, 5.2, 0.55), worn)
        front, side, *_, top = block(e, (0, 0, 0.55), (8.4, 4, 3.1))
        for u in (0.3, 6.7):
            panel(e, front, u, 0.4, 1.4, 2.2)
        panel(e, front, 2, 0.4, 4.4, 2.2, is_plain=True)
        writing(e, front, [2.4 + 0.8j, 6.2 + 2.4j], 0.48)
        panel(e, side, 0.5, 0.4, 3, 2.2)
        if top:
            e.shape(inside := top.on(box(0.45, 0.45, 7.5, 3.1)))
            e.shade([inside], DARK, fray=0)
            e.black(top.on(points("3,.45 7.95,.45 7.95,2.5 3,2.5")))
        with e.placed(-2.3, 0.1, 3.65, turn=-e.about(13, 0.2)):
            *_, lid = block(e, (0, 0, 0), (9, 4.5, 0.6), worn)
            if lid:
                for cut in ("1.4,2.25 7.6,2.25", "2.9,.9 2.9,3.6"):
                    e.line(lid.on(points(cut)), 1.2)
            crack(e, lid, 6.4, 5.8 + 1.8j)
        if front:
            ivy(e, front.at(0.1 - 0.4j), front.at(0.2 + 2.2j), 0.7)
    rubble(e, *e.spot(6.4, -4)[:2], 1.2, 4, 0.7)


def _coffin(e: Easel) -> None:
    def level(z: float, size: float) -> list[Spot]:
        return [(p.real * (0.7 + size * 0.3), p.imag * size, z) for p in _COFFIN]

    prism(e, level(0, 0.9), level(1.6, 1), planks)
    prism(e, level(1.6, 1.08), level(1.9, 1.08))
    for cut in ("-1.2,0 3.2,0", "2,-.9 2,.9"):
        e.line([e.at(p.real, p.imag, 1.9) for p in points(cut)], 1)


def bier(e: Easel) -> None:
    """Left where its bearers stopped."""
    e.horizon, e.is_alone = 0.5, True
    with e.beside(0, turn=e.yaw, tip=-8), e.placed(turn=-e.about(20)):
        for y in (1.9, -2.2):
            if y < 0:
                block(e, (0, 0, 2.9), (10, 3.6, 0.35), planks)
                for side in (1.6, -1.6):
                    pole(e, (5, side, 3.05), (7.4, side, 3.5), 0.26)
                pole(e, (7.2, 1.8, 3.45), (7.2, -1.8, 3.45), 0.24)
                with e.placed(z=3.25):
                    _coffin(e)
            for x in (-3.1, 3.1):
                if y > 0:
                    pole(e, (x, 2, 1.6), (x, -2, 1.6), 0.22)
                for foot in (-1.2, 1.2):
                    beam(e, (x, y * 0.8, 1.6), (x + foot, y * 0.8, 2.9), 0.18)
                with e.placed(x, y, 1.6):
                    wheel(e, 1.6, 8, 0.2)


def _helmet(s: Side) -> None:
    """A spangenhelm, hanging by its strap."""
    s.e.line(s.on("0,0 0,-.5"), 0.8)
    s.black("-1,-2 -1,-2.65 0,-2.55 1,-2.65 1,-2", 0)
    for side in (-1, 1):
        s.mass([complex(p.real * side, p.imag) for p in _CHEEK], 0.2 * (side > 0), 0)
    s.mass("0,-.3 -.7,-.7 -1.1,-1.4 -1.15,-2 0,-2.15 1.15,-2 1.1,-1.4 .7,-.7", 0.45, 0)
    s.stroke("0,-.3 -.15,-1.1 -.15,-1.8")
    brow = "-1.2,-1.7 0,-1.85 1.2,-1.7 1.2,-2.05 .16,-2.2 .14,-3 -.18,-3 -.2,-2.2 -1.2,-2.05"
    s.mass(brow, 0, 0)
    for x in (-0.85, -0.42, 0.42, 0.85):
        s.hole(x - 1.93j, 0.06)


_COURSES = ((2, 1, -2.4, 0), (1.3, 0.5, -3.8, 2.6), (0.7, -0.4, -5, 4.6), (0, -1.4, -5.8, 6.2))
_CHEEK = points("1.15,-2 1.15,-2.9 .7,-3.4 .65,-2.6 .85,-2")


def sword_grave(e: Easel) -> None:
    """The best that the rest of the party could do."""
    s = Side(e)
    sword = s.moved(-1.6 + 2j, complex(1, e.about(0.05, 0.6)))
    sword.mass("-.26,0 -.38,5.2 .38,5.2 .26,0", 0, 0)
    e.shade([sword.on("0,0 0,5.2 .38,5.2 .26,0")], SHADE, fray=0)
    e.line(sword.on("0,0 0,5"), 0.4)
    sword.mass("-.18,5.4 -.16,6.9 .16,6.9 .18,5.4", 0, 0)
    e.lines([sword.on([z * 1j - 0.17, z * 1j + 0.17 + 0.12j]) for z in (5.7, 6, 6.3, 6.6)], 0.8)
    sword.mass(ring(7.15j, 0.36, 10)[:-1], 0.2, 0)
    sword.mass("-1.7,5 -1.7,5.45 0,5.55 1.7,5.45 1.7,5 1.2,5.17 -1.2,5.17", 0.12, 0)
    _helmet(sword.moved(1.5 + 5.3j, 0.95 + 0.14j))
    for z, away, left, right in _COURSES:
        count = round((right - left) / 1.45)
        for i in range(count + 1):
            x = right + (left - right) * i / count + e.build.uniform(-0.2, 0.2)
            at = e.spot(x, away + e.about(0.3, 1), z * (1 - max(0, x) / 14))
            rock(e, at, e.about(1.8, 0.2), e.about(1.15, 0.2))
    rubble(e, *e.spot(7.4, -3)[:2], 1.2, 3, 0.7)
