"""Towns that climb: up cliffs, over a hilltop, or into spires."""

from generator.drawing.shapes import arc, box, points, smooth
from generator.drawing.vignettes.buildings import house, townhouse
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.fittings import stair
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, smoke, stone
from generator.drawing.vignettes.props import creel
from generator.drawing.vignettes.solids import block, slab, turned
from generator.drawing.vignettes.surfaces import arched, opening, stones, tiles, worn
from generator.drawing.vignettes.terrain import waterside


def _ledge(e: Easel, a: complex, b: complex, thick: float) -> None:
    e.shade([e.flat([a, b, b - thick * 2.4j, a - thick * 2.4j])], SHADE, 80, 1)
    e.shape(e.flat([a, b, b - thick * 1j, a - thick * 1j]), 0.5)
    e.line(e.flat([a - thick * 1j, b - thick * 1j]), 1)


def chalk_galleries(e: Easel) -> None:
    """Nine streets cut in a sea cliff, with baskets hung from its brow."""
    waterside(e, 0, 0, 15)
    chalk = "-15,0 -13.6,6 -12,8 -11,14 -7,15 -2,16.8 7,16.6 7.4,13 6.2,9 7,4 8.4,0"
    stone(e, e.flat(points(chalk)), 0.9)
    for row in range(8, -1, -1):
        z, left = 1.4 + row * 1.55, -11 + row * 0.4 + e.build.uniform(-1, 2)
        right, dip = e.build.uniform(2.4, 5.4), e.build.uniform(-0.25, 0.25)
        _ledge(e, complex(left, z - dip), complex(right, z + dip), 0.2)
        x = left + e.build.uniform(0.6, 2)
        while x < right - 0.6:
            if e.maybe(0.4):
                with e.beside(x, 0, z / e.cos - 0.2, turn=e.yaw + 66, size=0.46):
                    opening(e, house(e, (2, 3.4, 2.2), None, is_home=False)[2], 1.7, 0, 1.3, 2, 0)
            else:
                e.black(e.flat(arched(x, z, e.about(0.8, 0.25), 1)))
            x += e.about(2.7, 0.3)
    stone(e, e.flat(points("-17,-.4 -15.4,4 -13.4,5.6 -12,3 -10.6,-.4")), 0.55)
    for x, top, low in ((12.6, 17.6, 9), (9.8, 9.4, 3.2)):
        jib = Side(e)
        jib.limb([complex(5.6, top - 1.2), complex(x + 0.3, top)], 0.55, 0.4)
        jib.limb([complex(6.6, top - 3.4), complex(x - 2, top - 0.5)], 0.35, 0.35)
        e.line(jib.on([complex(x, top), complex(x, low + 3)]), 0.7)
        creel(e, e.spot(x, 0, low), 0.9)
        e.line(jib.on([complex(x, low) + p for p in (-1.3 + 1.7j, 3.1j, 1.3 + 1.7j)]), 0.6)


def hairpin_town(e: Easel) -> None:
    """One street folds to and fro up a crag, with houses at the bends."""
    stone(e, e.flat(points("-13,0 -10,5 -7.6,11 -4,16.4 1,17.4 5,14 8,8 11,4 13,0")), 0.8)
    bends = points("-10.6,.6 9.6,3 -8.6,6 6.6,9 -5.8,11.8 4,14.4 -2,16.6")
    for i in range(len(bends) - 1, 0, -1):
        low, high = bends[i - 1], bends[i]
        for share in (0.7, 0.92) if i < 5 else (0.9,):
            at = low + (high - low) * share
            with e.beside(at.real, 0, at.imag / e.cos, turn=e.yaw - 24, size=0.62):
                house(e, (4, 3, e.about(2.8)), None, tiles)
        _ledge(e, low, high, 0.6)
    for x in (-7.6, -4.2, 4.4, 7.8):
        with e.beside(x, -3, size=0.66):
            townhouse(e, 0, 0, tall=2.4)


def anvil_town(e: Easel) -> None:
    """Tall doors at the foot of a flat-topped cliff, and low square ones above."""
    for x in (-4, 4.6):
        smoke(e, e.flat([x + 14.6j])[0], 5, 0.8)
    edge = "-12,0 -9,3 -7.6,7.4 -9,10.6 -14.6,13.8 -6,14.8 11,14.8 11,11.6 8.4,9 9,4 12,0"
    stone(e, e.flat(points(edge)), 0.86)
    e.shade(
        [e.flat(points("-13,13 -8.8,10.6 -8,9.2 8,9.2 10.6,12.6 2,13.2 -5,12.6"))], SHADE, 80, 2
    )
    for x in (-6.4, -3.2, 0, 3.2, 6.4):
        with e.beside(x, 0, 9.6, turn=e.yaw - 18, size=0.62 if x else 0.8):
            jambs = slab(e, points("-2.1,0 2.1,0 1.7,2.6 -1.7,2.6"), 0.6)
            e.black(jambs.on(points("-1.2,0 1.2,0 1.2,1.3 .7,1.9 -.7,1.9 -1.2,1.3")))
            block(e, (0, 0, 2.6), (4.4, 0.8, 0.7), worn)
    _ledge(e, -8.6 + 9.2j, 8 + 9.2j, 0.6)
    stair(e, e.at(), e.flat([9.2j])[0], 2.4, 1.4, 14)
    for x, tall in ((-6.8, 4), (-3.2, 5), (6.8, 4), (3.2, 5)):
        with e.beside(x, -1, turn=e.yaw + 72):
            gable = house(e, (1.6, 3, tall), stones, tiles, 0.6, False)[2]
        opening(e, gable, 1.5, 0, 1.1, 3)
        opening(e, gable, 1.5, tall - 0.5, 0.6, 0.8, 0)


def _plaid(e: Easel, right: float, tall: float, side: int, checks: int) -> None:
    def cloth(u: float, v: float) -> complex:
        ripple = (0, 0.35, -0.1, -0.45, -0.2)[round(u * 4)]
        return complex(right + side * u * 5, tall - v * 3.4 + ripple)

    for column in range(4):
        for row in range(3):
            corners = ((0, 0), (1, 0), (1, 1), (0, 1))
            check = e.flat([cloth((column + i) / 4, (row + j) / 3) for i, j in corners])
            e.shape(check, 0.4)
            if (threads := (column + checks) % 2 + (row + checks // 2) % 2) == 2:
                e.black(check)
            else:
                e.shade([check], SHADE * threads, 45, 0)
    e.line(e.flat([right + 3j, complex(right, tall + 0.7)]), 1.2)


def plaid_town(e: Easel) -> None:
    """Odd gables on a hilltop, under the plaids of the clans."""
    mound(e, (0, 0, -2.6), 34, 7)
    for checks, (right, tall, side) in enumerate(((-7.6, 13, -1), (-2, 17.4, 1), (7, 13.6, 1))):
        _plaid(e, right, tall, side, checks)
    for right, up, tall in ((-1.8, 3.6, 5.4), (2.2, 3.6, 3.8), (-5.8, 2.4, 3.4), (6, 2, 4.4)):
        townhouse(e, right, 0, up, tall)
    for right in (-6.6, -1.4, 3.6):
        townhouse(e, right, -4, 1.4, 2.2)


def _mended_spire(e: Easel, right: float, tall: float, patch: float) -> None:
    with e.beside(right):
        profile = smooth([2.2, 1.1 + 2j, complex(0.8, tall - 3), complex(1.4, tall)])
        shaft = turned(e, profile)
        opening(e, shaft, 3, 0, 0.6, 3.4, 2.4)
        opening(e, shaft, 3, tall - 2.6, 1, 1.9, 2)
        turned(e, smooth(points("1.8,0 .5,1.2 0,4.6")), (0, 0, tall), tiles)
        for row, wide in enumerate((2, 3, 3, 2)):
            for i in range(wide):
                x = (i - wide / 2) * 0.95 + e.build.uniform(-0.2, 0.2)
                e.shape(brick := e.flat(box(x, patch + row * 0.62, 0.95, 0.62)), 0.7)
                e.shade([brick], DARK if (row + i) % 2 else DIM, fray=0)


def mended_spires(e: Easel) -> None:
    """Slender towers joined by flying arches, and made good with lumps of brick."""
    e.is_alone = True
    for middle, half, z in ((-4, 3.4, 7), (4.4, 3.8, 9)):
        span = [complex(middle + p.real * half, z + p.imag * 2.4) for p in arc(0, 1, 0, 180, 10)]
        deck = smooth([span[-1] + 2.4j, complex(middle, z + 3.8), span[0] + 2.4j])
        Side(e).mass(span + deck, 0.3, 0)
    with e.beside(4.4):
        block(e, (0, 0, 0), (1.7, 1.5, 11.4), stones, 0.8)
    for right, tall, patch in ((-8, 11, 4.6), (0, 16, 7), (8.8, 13, 5.4)):
        _mended_spire(e, right, tall, patch)
    for right, away in ((-12, -1), (-4, -2), (12.4, -2)):
        with e.beside(right, away, size=0.8):
            townhouse(e, 0, 0, tall=2.8)
