"""Great stones that are known by their shape, or by the ground that they stand on."""

from generator.drawing.shapes import Line, arc, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, DIM, SHADE, Easel
from generator.drawing.vignettes.modeling import Side
from generator.drawing.vignettes.nature import mound, ripples, rock, rubble
from generator.drawing.vignettes.plants import ivy, tuft
from generator.drawing.vignettes.props import stake
from generator.drawing.vignettes.solids import beam, prism, slab
from generator.drawing.vignettes.surfaces import worn


def _black_boulder(s: Side) -> None:
    e = s.e
    form = points("-.52,-.1 -.6,.34 -.36,.8 .1,.92 .48,.64 .62,.04 .2,-.18")
    form = [complex(e.about(p.real, 0.2), e.about(p.imag, 0.22)) for p in form]
    e.shape(s.loop([(p - 0.4j) * 1.1 + 0.4j for p in form], 0), 0)
    edge = e.pen.roughen(s.loop(form, 0), 0.06, 1)
    e.shape(edge, 0.8)
    e.shade([edge], DARK, fray=0)
    s.black([form[0], -0.2 + 0.25j, -0.12 + 0.62j, *form[3:]], 0)
    if e.shows(abs(s.by), 12):
        e.pen.brush(s.on(".08,.78 .24,.5 .12,.3 .2,.1"), 0.1, 0.6, 0.1, color="paper")


def black_boulders(e: Easel) -> None:
    """Along a ridge, with the sun coming up behind them."""
    e.is_stormy, s = True, Side(e)
    e.shape(e.flat(ring(4.2 + 7j, 2.7, 24)[:-1]), 0.7)
    s.rock("-13,0 -10.6,2.2 -6,3.9 -2,4.9 3,4.7 7,3.7 10.4,2.2 13,0", 0.7)
    for spur in ("-7,3.2 -6,1.8 -7.6,0 -4,.4 -4.6,2", "-1.6,4.4 -.6,2.4 -2,-.2 2,.2 .8,2.6"):
        e.line(s.on(spur)[:3], 0.6)
        e.shade([s.on(spur)], SHADE, -50, 2)
    feet = points("-10.4,1.9 10.4,1.8 -8.2,2.7 8.2,2.7 -5.6,3.5 5.7,3.5 3,4.1 .2,4.3 -2.7,4")
    for foot, size in zip(feet, (1.7, 1.6, 2.2, 2.1, 2.6, 2.4, 2, 2.5, 3.2), strict=True):
        _black_boulder(s.moved(foot, size))
    rubble(e, 0, -1, 8, 6, 0.7)


def _hooded(s: Side) -> None:
    e = s.e
    e.cast_flat([p * s.by for p in (1.3, 6j)], *e.spot(s.at.real * s.flip, s.at.imag / e.sin)[:2])
    s.rock("-2.1,0 -1.8,3.6 -1.1,4.7 -1.2,5.7 -.5,7.2 .9,6.3 1.3,5.2 1,4.5 1.7,3.5 2,0", 0.7)
    s.black("-.4,5.2 .1,6.3 .8,5.8 .9,5 .3,4.3", 0)
    for fold in (".3,4.3 0,2.4 .2,.2", "-1.1,4.6 -.5,4.1 .3,4.2", "-.9,3.4 -1.2,1.8 -1.1,.3"):
        s.stroke(fold, 0.12)


def hooded_stones(e: Easel) -> None:
    """In two lines, which climb to the snout of a glacier."""
    s = Side(e)
    ice = "-9,4.6 -7.6,8.6 -5.6,8.8 -5,10.4 -2,10 -1,11.2 2,10.8 3,11.6 6,10.4 6.6,9 8.6,8.8 10,4.6"
    e.shape(s.on(ice), 0.8)
    for top in points("-5.6,8.8 -3.6,10.1 -2,10 2,10.8 4.2,11 6.6,9 8.2,8.8"):
        cleft = e.pen.roughen(s.on([top, top - 0.3 - e.about(2.8, 0.3) * 1j]), 0.1, 1)
        e.swell(cleft, 1.5, 0.8, 0.1)
        e.shade([[*cleft, cleft[0] + e.unit * 1.1]], SHADE, 88)
    moraine = s.on("-12,1.6 -8,5.2 -3,6 0,7.2 2,7.2 5,6 9,5.2 12.6,1.6", 1)
    e.shape(moraine, 0)
    e.line(e.pen.roughen(moraine, 0.08, 2), 0.6)
    e.shade([s.on("2,7.2 5,6 9,5.2 12.6,1.6 7,2.4")], DIM, -30, 3)
    for i in range(5, -1, -1):
        size = 0.68**i
        for flip in (1, -1):
            foot = complex(-8.6 * size - 0.2 + flip * (1 - size), 7.4 * (1 - size))
            _hooded(Side(e, foot, size * e.about(1.05, 0.06), flip))
    for at in points("-2,.6 1.6,1.4 -.4,2.6 3.4,.2 1.2,3.8"):
        s.moved(at, e.about(0.7 - at.imag / 10)).rock("-.6,0 -.4,.5 .3,.6 .7,0")


def guttered_slab(e: Easel) -> None:
    """Tilted on its boulders, so that the gutter runs to a spout."""
    e.horizon = 0.6
    for x, y, tall in ((-4, 2.4, 3.8), (4, 2.4, 3.8), (-4, -2.6, 2.7), (4, -2.6, 2.7)):
        rock(e, (x, y, 0), 3.4, tall)
    plan = points("-6,-2.8 -5,-3.6 0,-3.8 5.2,-3.5 6.1,-2.6 6,2.8 5,3.6 -5,3.7 -6.1,2.6")
    with e.placed(z=2.7, tip=-6):
        low, high = ([(p.real, p.imag, z) for p in plan] for z in (0, 1.2))
        for skin in prism(e, low, high, worn)[:-1]:
            if skin:
                e.shade([skin.on([0, skin.width, skin.width + 0.7j, 0.4j])], SHADE, 75, 2)

        def on_top(line: Line) -> Line:
            return [e.at(p.real, p.imag, 1.2) for p in line]

        gutter = e.pen.wobble(on_top(smooth([p * 0.8 for p in (*plan, plan[0])], 1)), 0.5, 4)
        e.swell(gutter, *(e.unit * it for it in (0.12, 0.22, 0.1, 0.26, 0.12)))
        spout = [*on_top(points("1,-3 1,-3.75")), e.at(1, -3.75, 0)]
        e.swell(spout, e.unit * 0.35, e.unit * 0.45, e.unit * 0.2)
        e.shade([on_top(ring(0.6 - 0.6j, 2, 9, 0.6))], DIM, 0, 4)
        lip = e.at(1, -3.75, 0)
        for p in points("-5.6,-3 -4.6,-3.6 -3.6,-3.7 5.8,1 5.8,-.2 -4.6,3.6 -3.4,3.7"):
            moss = e.at(p.real * 0.95, p.imag * 0.95, 1.15)
            ivy(e, moss + 0.5j * e.unit, moss + complex(1.1, -0.2) * e.unit, 1)
    for drop in (0.4, 1.1):
        e.swell([lip + drop * e.unit * 1j, lip + (drop + 0.4) * e.unit * 1j], 0.2, e.unit * 0.2)
    e.black(ring(lip + 2 * e.unit * 1j, 0.9 * e.unit, 9, 0.22))


def skittle_gully(e: Easel) -> None:
    """Nine stones, at the foot of a chute that something has worn smooth."""
    s = Side(e)
    s.rock("-7,3.4 -4,7.6 -1,9 2,12.6 4.6,13.6 6,12.8 8,13.8 10.4,10 11.4,6 13,2.6", 0.8)
    left = s.on("5.2,13.1 5.4,10 2,6.6 -4.4,3", 3)
    right = s.on("6.8,13.1 8,9.6 6.4,5.4 3,2.2", 3)
    e.shape([*left, *right[::-1]], 0)
    inner = [a + (b - a) * 0.34 for a, b in zip(left, right, strict=True)]
    e.shade([left + inner[::-1]], SHADE, -20, 1)
    for share, width in ((0, 1.6), (0.5, 0.4), (0.7, 0.4), (1, 1.1)):
        run = [a + (b - a) * share for a, b in zip(left, right, strict=True)]
        e.swell(run, width * 0.6, width, 0.1)
    pins = sorted(arc(0, 1, 20, 340, 8), key=lambda p: -p.imag)
    for p, lean in zip(pins, (-0.1, 0.2, -0.3, 0.1, -0.2, 0.3, -0.25, 0.35, -0.05), strict=True):
        foot = e.spot(p.real * 6.4 - 3.4, p.imag * 7)
        rock(e, foot, 1.5 - p.imag * 0.2, e.about(4 - p.imag * 0.6), lean)
    rubble(e, *e.spot(-3, -7)[:2], 4, 5, 0.55)


def hilltop_pen(e: Easel) -> None:
    """Of flagstones and stakes by turns, with a barred gate."""
    e.horizon = 0.25
    mound(e, e.spot(0, 0, -3.6), 21, 4.6)
    for turn, is_far in ((180, True), (270, True), (90, False), (0, False)):
        with e.placed(turn=turn):
            xs = [i * 1.2 - 4.8 for i in range(9)]
            for x in sorted(xs, key=lambda x: -e.seen(x, -4.8, 0)[1]):
                if turn == 0 and abs(x) < 1.3:
                    continue
                if round(x / 1.2) % 2:
                    stake(e, complex(x, -4.8), e.about(3.7), e.build.uniform(-0.3, 0.3), is_far)
                    continue
                with e.placed(x, -4.8, lean=e.build.uniform(-5, 5)):
                    flag = points("-.85,0 .85,0 .8,2.1 .2,2.6 -.75,2.3")
                    flag = [complex(p.real, e.about(p.imag)) for p in flag]
                    slab(e, flag, 0.45, worn, least=SHADE * is_far)
    for z in (0.5, 1.2, 1.9):
        beam(e, (-1.8, -5, z), (1.8, -5, z), 0.28)
    beam(e, (-1.6, -5.2, 0.4), (1.6, -5.2, 2), 0.28)
    for side in (-1, 1):
        e.swell(e.flat(smooth(points("0,0 -2,-1 .4,-2 -2,-2.4")), side * 0.9, -5.4), 0.2, 0.7, 0.2)


def stooped_stones(e: Easel) -> None:
    """Twelve, bent over the ditch that they seem to be digging."""
    e.horizon, s = 0.6, Side(e)
    near, far = s.on("-5,-1.6 3,1.6 11.6,5.2", 2), s.on("-8.6,-.7 1,2 11.2,5.4", 2)
    e.shape(far + near[::-1], 0)
    e.swell(far, 2.2, 1.2, 0.4)
    e.swell(near, 0.4, 0.9, 0.3)
    if not e.is_sketch:
        with e.pen.within(far + near[::-1]):
            ripples(e, e.flat([5.4j])[0], 40 * e.unit, 9 * e.unit, 1.3)
    for i in range(11, -1, -1):
        size = 0.84**i
        one = s.moved(complex(-11.4 + 25.6 * (1 - size), 6.4 * (1 - size)), size)
        back = points("-1.7,0 -1.8,2.8 -1,5 .8,6.4 2.3,6.3 3.5,5 2.1,4.4 1.3,3 1.5,0")
        one.limb("1.8,4.4 2.7,1", 0.35, 0.3)
        one.rock("2.3,-.3 2.1,1.2 3.2,1.4 3.4,-.1")
        one.rock([complex(p.real, e.about(p.imag, 0.04)) for p in back], 0.55)
        for p in divide(one.on("-1.2,-.1 1.4,-.1"), e.unit):
            tuft(e, p, size * e.unit * 0.7)
