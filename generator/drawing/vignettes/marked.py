"""Plain containers that their words tell apart: by what is on them, or hangs out of them."""

import cmath

from generator.drawing.shapes import Line, box, points, ring, smooth
from generator.drawing.vignettes import boxes, vessels
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.nature import fire
from generator.drawing.vignettes.solids import block, face, panel, turned
from generator.drawing.vignettes.surfaces import Skin

_STENCIL = {
    **{"T": "0,4 2,4 1,4 1,0", "H": "0,4 0,0 0,2 2,2 2,4 2,0", "I": "1,0 1,4"},
    **{"S": "2,3.6 1,4 0,3 2,1 1,0 0,.4", "W": "-.3,4 .4,0 1,3 1.6,0 2.3,4"},
    **{"A": "0,0 1,4 2,0 1.7,1.3 .3,1.3", "Y": "0,4 1,2 1,0 1,2 2,4"},
    **{"U": "0,4 0,.6 1,0 2,.6 2,4", "P": "0,0 0,4 1.4,4 2,3 1.4,1.8 0,1.8"},
}
_ARROW = points("-.16,-1 .16,-1 .16,.2 .5,.2 0,1 -.5,.2 -.16,.2")
_BARNACLE = (
    points("-1,.3 -.4,.6 .4,.6 1,.3 .45,-.9 .2,-.6 -.2,-.6 -.45,-.9"),
    points("-.45,-.9 0,-.55 .45,-.9 0,-1.05"),
)
_DUCK = points(
    "-.9,.3 -.6,-.4 0,-.6 .5,-.4 .6,0 .4,.3 .95,.3 .6,.48 1,.65 .55,.7 .3,.9 0,.7 .1,.1 -.4,0"
)
_CRANE = points(
    "-.7,1.2 -.2,1.9 .3,2.1 .2,3 .4,3.4 1,3.1 .45,3.1 .55,2 .3,1.5 .1,1.4 .1,0 .05,1.4 -.2,1.4"
)


def _stencil(e: Easel, skin: Skin, words: str, middle: complex, size: complex) -> None:
    """An arrow and its words. A complex size also turns them."""
    e.black(skin.on([middle + (p * 5.6 - 7) * size for p in _ARROW]))
    rows = words.split()
    for row, word in enumerate(rows):
        corner = complex(-2, len(rows) * 2.7 - 4.7 - row * 5.4)
        letters = (
            [corner + i * 3.2 + p for p in points(_STENCIL[it])] for i, it in enumerate(word)
        )
        strokes = [skin.on([middle + p * size for p in letter]) for letter in letters]
        e.lines(strokes, min(1, 0.25 + abs(size) * e.unit * 0.25))


def marked_crate(e: Easel) -> None:
    """No two of its arrows agree."""
    front, side, _, _, top = block(e, (0, 0, 0), (6.6, 5, 5.2))
    for skin, size in ((front, 0.24), (side, -0.19), (top, 0.19j)):
        if skin:
            panel(e, skin, 0.45, 0.45, skin.width - 0.9, skin.height - 0.9, is_plain=True)
            seams = (skin.height * share for share in (0.375, 0.625))
            e.lines([skin.on([0.45 + v * 1j, skin.width - 0.45 + v * 1j]) for v in seams], 0.25)
            _stencil(e, skin, "THIS WAY UP", complex(skin.width, skin.height) / 2, size)
            for x in (0.22, skin.width - 0.22):
                for v in (0.22, skin.height - 0.22):
                    e.black(skin.on(ring(complex(x, v), 0.1, 5)))


def barnacled_trunk(e: Easel) -> None:
    """In two crusts, which creep up from its corners."""
    if not (front := boxes.banded(e, None)):
        return
    for root, count in ((0.4, 13), (front.width - 1, 7)):
        for i in range(count, 0, -1):
            way = cmath.rect(0.8 * i**0.5, i * 0.97 % (1.5 if root < 1 else 2.2) + (root > 1) * 0.9)
            size = e.about(0.62 - i * 0.025, 0.2) * e.unit * complex(1, e.build.uniform(-0.4, 0.4))
            cone, mouth = ([front.at(root + way - 0.4j) + p * size for p in it] for it in _BARNACLE)
            e.shape(cone, 0.5)
            e.black(mouth)
            e.lines([[cone[2], cone[5]], [cone[1], cone[6]]], 0.3)


def puppet_trunk(e: Easel) -> None:
    """One string still has its crossbar."""
    if front := boxes.banded(e, None):
        for u, end in ((0.25, -1.6 - 1.3j), (0.42, 0.9j), (0.5, 0.8 - 1.2j), (0.62, 0.3 + 0.3j)):
            top, tip = complex(u * front.width, front.height), u * front.width + end
            e.line(
                front.on(
                    smooth([top, top - 0.4 - 1j, tip.real * 0.3 + top.real * 0.7 + 1.2j, tip], 2)
                ),
                0.5,
            )
        for bar in (1.1 + 0.15j, 0.5 - 0.6j):
            e.line(front.on([front.width / 2 + 0.8 - 1.2j + bar * side for side in (-1, 1)]), 1.5)


def labeled_trunk(e: Easel) -> None:
    front = boxes.banded(e, None, (0.04, 0.96))
    for i in range(6):
        corner = complex(0.8 + i % 3 * 2.1, 0.35 + i // 3 * 1.3 + e.build.uniform(-0.1, 0.1))
        if front:
            e.shape(front.on(box(corner.real, corner.imag, 1.8, 0.95)), 0.45)
            scrawl = [
                corner + complex(0.2 + n * 0.14, 0.3 + n % 2 * e.about(0.3, 0.7)) for n in range(11)
            ]
            e.lines([front.on(scrawl)], 0.4)


def laid_strongbox(e: Easel) -> None:
    long = boxes.ironbound(e) + 0.2
    for corners in (
        [
            (-long / 2, -2.4, 4.6),
            (long / 2, -2.4, 4.6),
            (long / 2, 2.4, 4.6),
            (-long / 2, 2.4, 4.6),
        ],
        [(0, -2.4, 2.2), (long / 2, -2.4, 4.6), (-long / 2, -2.4, 4.6)],
    ):
        face(e, corners)
    turned(e, ".5,0 .15,.3 .15,1.9", (0, 0.6, 4.6))
    fire(e, (0, 0.6, 6.6), 0.5, 0.9)
    for x in (-1.9, 1.9):
        turned(e, ".3,0 .08,.1 .08,.5 .35,.8 .35,1.2", (x, 1.4, 4.6), mouth=0.7)
        for radius in (1, 0.6):
            e.shape(ring(e.at(x, -0.9, 4.6), radius * e.unit, 12, e.sin), 0.45)


def _carved(e: Easel, device: Line) -> list[Line]:
    if not (front := boxes.paneled(e)):
        return []
    middles = (complex(0.2 + (i + 0.5) * (front.width - 0.4) / 3, 1.5) for i in range(3))
    return [front.on([middle + p for p in device]) for middle in middles]


def toy_box(e: Easel) -> None:
    for duck in _carved(e, _DUCK):
        e.shape(duck, 0.55)


def wedding_chest(e: Easel) -> None:
    for portrait in _carved(e, ring(0, 0.65, 10, 1.3)):
        e.shape(portrait, 0.55)
        middle = sum(portrait[:-1]) / 10
        scrapes = (middle + complex(x, x * 0.3) * e.unit for x in (-0.36, -0.12, 0.1, 0.34))
        way = (0.3 - 0.45j) * e.unit
        e.lines([[p - way * e.any(0.5, 1.3), p + way * e.any(0.5, 1.6)] for p in scrapes], 0.4)


def crane_cabinet(e: Easel) -> None:
    front = boxes.cupboard(e)
    if not front:
        return
    for u, way in ((0.35, 1), (2.75, -1)):
        panel(e, front, u, 0.4, 2.1, 5.2, is_plain=True)
        bird = [complex(u + 1.05 + (p.real - 0.15) * way, 0.8 + p.imag * 1.25) for p in _CRANE]
        e.shape(front.on(bird), 0.5)


def stuffed_stove(e: Easel) -> None:
    boxes.stove(e)
    rags = "-.8,-.1 -1,.6 -.3,.6 .1,1 1,.6 1.2,-.6 1.2,-2 .7,-1.5 .4,-2 .4,-.2 -.4,-.5 -.8,-.1"
    e.shape(e.flat(smooth(points(rags), 1), 0.6, 0.6, 8.15), 0.55)
    e.lines([e.flat(points(it), 0.6, 0.6, 8.15) for it in ("-.3,.4 0,-.2", ".5,.5 .8,-.8")])


def hatched_cask(e: Easel) -> None:
    vessels.cask(e)
    with e.placed(3.4, 0, 3.4, turn=90):
        e.shape([e.at(p.real, 0, p.imag) for p in box(-1.1, -1.2, 2.2, 2.4)], 1)
        for z in (-0.7, 0.7):
            e.line([e.at(-1.5, 0, z), e.at(0, 0, z)], 1.3)
