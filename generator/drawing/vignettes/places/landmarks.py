"""Each kind of landmark."""

from generator.drawing.shapes import arc, box, points, ring, smooth
from generator.drawing.vignettes.buildings import flag, house, steps
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import antlers, bell, heap, hung
from generator.drawing.vignettes.nature import (
    crag,
    fire,
    plume,
    pond,
    ripples,
    rock,
    rubble,
    stone,
)
from generator.drawing.vignettes.places import ruins, wonders
from generator.drawing.vignettes.plants import ivy, tuft
from generator.drawing.vignettes.plants import tree as native_tree
from generator.drawing.vignettes.props import cage, crow
from generator.drawing.vignettes.solids import (
    beam,
    block,
    chain,
    hoop,
    pole,
    rope,
    slab,
    strap,
    turned,
)
from generator.drawing.vignettes.surfaces import (
    arched,
    boards,
    crack,
    opening,
    seams,
    surround,
    thatch,
    tiles,
    worn,
    writing,
)
from generator.drawing.vignettes.surfaces import stones as masonry
from generator.drawing.vignettes.terrain import waterside


def stones(e: Easel) -> None:
    places = [p * e.about(1, 0.06) for p in arc(0, 6, 20, 340, 8)]
    lintel = e.maybe(0.7)
    for p in sorted([*places, 0j], key=lambda p: -e.seen(p.real, p.imag, 0)[1]):
        near = -e.seen(p.real, p.imag, 0)[1]
        if p:
            tall = e.about(3.2 + near * 0.06, 0.25) * (0.45 if near > 4 else 1)
            rock(e, (p.real, p.imag, 0), e.about(1.5), tall, e.build.uniform(-0.14, 0.14))
        elif lintel:
            for x in (-1.5, 1.5):
                rock(e, (x, x * 0.55, 0), 1.7, 5.6)
            crag(e, "-2.9,0 -2.8,1 -1,1.3 2.4,1.2 2.9,0", (0, 0, 5), 0.85)
        else:
            rock(e, (0, 0, 0), 2.2, 7, 0.05)


def cairn(e: Easel) -> None:
    heap(e, half := e.about(3.8, 0.25), 8)
    if e.says("antlers"):
        antlers(e, (0, 0, 7.4), 1.2)
    elif e.says("mirror|bell"):
        e.line(e.flat([7.4j, 10.6j, 1.4 * e.says("bell") + 10.6j]), 1)
        if e.says("bell"):
            bell(e, e.flat([1.2 + 10.5j])[0], 1.2)
        else:
            e.shape(e.flat(ring(11j, 0.9, 12)[:-1]), 1)
    else:
        rock(e, (0, 0, 7.4), 0.9, 1.5, 0.1)
    for p in arc(0, 1, 15, 165, 6) if e.says("swords") else ():
        hilt = complex(p.real * half * 0.9, p.imag * 7.4) + p
        e.line(e.flat([hilt + p * it for it in (-1.6, 0.8, 0.2, 0.2 + 0.5j, 0.2 - 0.5j)]), 0.7)
    for right in (-6, 5.4, 7.6) if e.says("cairns") else ():
        with e.beside(right, -1, size=0.6):
            heap(e, 1.8, e.about(3.6, 0.3))
    if e.says("sign"):
        e.line(e.flat([-6, -6 + 3j]), 1.2)
        e.shape(e.flat(box(-7.2, 2, 2.4, 1.3)))
    rubble(e, 4.4, 0, 1.6, 5, 1.1)


def lighthouse(e: Easel) -> None:
    crag(e, "-6.4,0 -5.4,1.8 -2,2.4 3,2.3 5,1.6 6.2,0", ridge=0.7)
    with e.placed(-3, 0, 1.7, size=0.75):
        house(e, (4, 3, 2.4), masonry)
    skin = turned(e, "1.9,0 1.5,3 1.25,8 1.8,8.5 1.8,8.8", (0.6, 0, 1.8), masonry)
    opening(e, skin, 2.6, 0, 1, 1.8)
    for v in (3.4, 6):
        opening(e, skin, 2.4, v, 0.5, 1)
    lamp = turned(e, "1.05,0 1.05,1.9", (0.6, 0, 10.6))
    e.black(hoop(lamp, 0.2) + hoop(lamp, 1.9)[::-1])
    fire(e, (0.6, -0.4, 10.8), 1.5, 1.6)
    turned(e, "1.5,0 .6,.8 0,1.8", (0.6, 0, 12.5), tiles)
    for degrees in (-12, -4, 4, 12, 168, 176, 184, 192):
        ends = (arc(0, r, degrees, degrees, 1)[0] for r in (2, e.about(5.4)))
        e.line(e.flat(list(ends), 0.6, 0, 11.6), 0.4)
    rubble(e, 3, -2.6, 3, 4, 1.5)


def gibbet(e: Easel) -> None:
    if e.ground == "water":
        waterside(e, 0, 0, 5)
        rubble(e, -2, 0.4, 2, 5, 2.4)
    if e.says("cage on a reef"):
        pole(e, (-2.4, 0, 0), (-2.2, 0, 10), 0.5)
        cage(e, (1, -0.6, 0.3), 1.4, 4.2)
        return
    beam(e, (-3.6, 0, 0), (-2, 0, 2.4), 0.35)
    beam(e, (-2, 0, 0), (-2, 0, 10), 0.62)
    beam(e, (-1.8, 0, 7.2), (0.4, 0, 9.3), 0.36)
    beam(e, (-2.9, 0, 9.5), (3.2, 0, 9.5), 0.55)
    beam(e, (-2, -1.8, 0), (-2, -0.2, 2.4), 0.35)
    if e.says("double"):
        beam(e, (-7, 0, 9.5), (-2.9, 0, 9.5), 0.55)
    for x in (2.3, -6.2) if e.says("double") else (2.3,):
        chain(e, [e.at(x, 0, 9.2), e.at(x, 0, 7.4)])
        if e.says("door"):
            door = block(e, (x, 0, 2.8), (2.4, 0.2, 4.6), boards)[0]
            for v in (0.9, 3.6):
                strap(e, door, v * 1j, 1.8 + v * 1j, 0.3)
        elif e.says("waterskin|sack"):
            turned(e, smooth(points(".2,0 1.7,.6 1.4,2.6 .2,3.4 .5,4"), 1), (x, 0, 3.6), seams)
        else:
            cage(e, (x, 0, 3.3), 1.1, 4.2)
            if e.says("cushion"):
                e.shape(
                    e.flat(points("-.8,0 0,-.2 .8,0 .6,.4 .8,.8 0,.7 -.8,.8 -.6,.4"), x, 0, 3.5)
                )
    crow(e, (e.build.uniform(-0.5, 2), 0, 9.8))
    rubble(e, -1.6, -1.4, 2, 6)


def obelisk(e: Easel) -> None:
    z, tall = -1.4, e.about(9)
    lids = min(12, e.count("lids", 0))
    for i in range(lids):
        right = 20 * (i + 0.5) / lids - 10
        turned(e, ".62,0 .62,.25", e.spot(right, right * right / 14 - 11))
    if not e.says("driven|sinks"):
        z = steps(e, (0, 0, 0), 5.6, 5.6, e.build.randint(1, 3))
        block(e, (0, 0, z), (2.9, 2.9, 1.4), masonry)
    with e.placed(z=z + 1.4, lean=e.build.uniform(-3, 3)):
        front = block(e, (0, 0, 0), (2.1, 2.1, tall), worn, 0.62)[0]
        if front and e.says("black|iron"):
            e.shade([front.on([0, 2.1, complex(1.7, tall), complex(0.4, tall)])], DARK)
        block(e, (0, 0, tall), (1.3, 1.3, 1.3), taper=0.02)
        if front and e.says("claw"):
            claws = (complex(u, v) for u in (0.6, 0.9, 1.2) for v in (1, 3, 5, 6.6))
            e.lines([front.on([p, p + 0.3 + 1.2j]) for p in claws], 0.7)
        else:
            writing(e, front, [0.6 + 0.8j, complex(1.65, tall - 0.6)], 0.5)
        if e.says("crows"):
            crow(e, (0, 0, tall + 1.2), 1.3)
        if front and e.says("hole"):
            e.shape(front.on(ring(1.05 + 2.2j, 0.55, 9)), 0.7)
        else:
            crack(e, front, 0.1 + 3j, 1.2 + 2j)
    ivy(e, e.at(-1.3, -1.5, max(0, z)), e.at(-1, -1, 4.4), 0.7)
    rubble(e, 4.4, 0, 1.4, 3)
    rubble(e, -4, -2.4, 1, 2)


def well(e: Easel) -> None:
    """Under a sweep, with a stone for its counterweight."""
    pole(e, (-3.6, 0.6, 0), (-3.4, 0.6, 5.8), 0.7)
    pole(e, (-7, 0, 2.6), (1.6, 0, 9.4), 0.5, 0.45)
    pole(e, (-3.5, 0.2, 4.4), (-3.1, -0.4, 6.2), 0.4)
    rock(e, (-6.6, 0, 2.1), 1.5, 1.3)
    rope(e, [e.at(-6.9, 0, 3.4), e.at(-6.4, 0, 2.1)])
    turned(e, "2.5,0 2.3,2.2", (1.4, 0, 0), masonry)
    rim = turned(e, "2.55,0 2.55,.45", (1.4, 0, 2.2), mouth=0.76)
    e.lines([rim.on([u, u + 0.45j]) for u in (1.4, 2.7, 3.8, 5.2, 6.4)], 0.5)
    rope(e, [e.at(1.4, 0, 9.2), e.at(1.4, 0, 5.4)], 0.1)
    e.line(e.flat(arc(4.8j, 0.62, 0, 180), 1.4), 0.7)
    pail = turned(e, ".48,0 .64,1.1", (1.4, 0, 3.75), mouth=0.8)
    e.line(hoop(pail, 0.35), 0.8)
    if e.count("buckets", 1) > 1:
        e.line(e.flat(arc(1.1j, 0.62, 0, 180), 7.4, 0.6), 0.7)
        e.line(hoop(turned(e, ".48,0 .64,1.1", (7.4, 0.6, 0), mouth=0.8), 0.35), 0.8)
    if e.says("mugs|hung"):
        hung(e, [e.at(-5.4, 0, 3.7), e.at(0.8, 0, 8.6)], 0.8, 0.35)
    else:
        ivy(e, e.at(-0.4, -1.6), e.at(-0.2, -1.6, 2.2), 0.8)
    rubble(e, 4.4, -0.6, 1.2, 4)
    tuft(e, e.at(-3.6, 0.2), e.unit * 1.2, 6)


def shrine(e: Easel) -> None:
    if e.says("overhang"):
        stone(e, e.flat(points("-8,0 -7.6,7 -5,11 2,11.4 4.6,9.6 1,8.6 -3,7.4 -3.4,0")), 0.6)
    elif e.says("column of"):
        plume(e, e.at(z=6), 6, 5)
    elif e.says("flag"):
        flag(e, (-3.6, 0, 0), 10)
    elif e.maybe(0.6) and not e.says("boulder"):
        native_tree(e, e.at(e.build.choice((-4, 2.6)), 3), 7.6 * e.unit)
    if e.says("boulder"):
        crag(e, "-3.6,0 -4.2,1.8 -3,3.4 0,3.8 3,3.4 4,1.6 3.4,0", (0, 0, -2.8))
        z = 0.0
    else:
        z = steps(e, (0, 0, 0), 5.4, 5, e.build.randint(1, 3))
    roof, pitch = (thatch, 1.1) if e.says("thatched") else (tiles, 0.62)
    with e.placed(z=z, turn=90):
        front = house(e, (2.6, 3.1, 4), masonry, roof, pitch, is_home=False)[2]
    opening(e, front, 1.55, 1.2, 1.7, 2.8, 1.4)
    block(e, (0, -1.5, z + 0.95), (2.3, 0.6, 0.25))
    for x, tall in ((-0.35, 0.9), (0.3, 0.55)):
        e.shape(e.flat([-0.13, 0.13, 0.13 + tall * 1j, tall * 1j - 0.13], x, -1.4, z + 1.2), 0)
        e.shape(e.flat(points("0,.1 -.15,.3 0,.7 .15,.3"), x, -1.4, z + 1.2 + tall), 0)
    beam(e, (0, -1.5, z + 5.4), (0, -1.5, z + 6.2), 0.25)
    with e.placed(0, -1.6, z + 6.6):
        slab(e, arc(0, 0.55, 0, 330, 11), 0.15, holes=[arc(0, 0.28, 0, 315, 7)])
    for p in points("-1.6,4.4 .9,5.5 1.7,4.9 2.4,4.4") if e.says("toadstools") else ():
        e.shape(e.flat(box(p.real - 0.12, p.imag, 0.24, 0.8), z=z), 0.5)
        e.black(e.flat(arc(p + 0.7j, 0.55, 0, 180, 6), z=z))
    if e.says("hung"):
        hung(e, e.flat([-3.2, -2.2], z=z + 3.9), 1, 0.45)
        hung(e, e.flat([1.6, 2.8], z=z + 3.9), 1, 0.45)
    for x in (3.2, 4.4, 5.6)[: 3 if e.says("jars") else 0 if e.says("boulder") else 1]:
        turned(e, ".25,0 .5,.45 .25,.85 .35,1", (x, -2, 0), mouth=0.7)


def bridge(e: Easel) -> None:
    pond(e, 0, -0.5, 7.4, 0.26)
    back = smooth(points("8,0 8,2.6 4,4.9 0,6 -4,4.9 -8,2.6 -8,0"), 1)
    with e.placed(0, 1.1):
        slab(e, [*back[2:-2], *(p - 1j for p in back[-3:1:-1])], 0.3, least=SHADE)
    with e.placed(0, -0.6):
        skin = slab(e, [*arc(0, 3.8, 180, 0, 12), *back], 1.2, masonry)
    surround(e, skin, arched(0, -0.01, 7.6, 3.82))
    e.line(skin.on([p - 0.6j for p in back[2:-2]]), 1.1)
    for x in (-5.4, 5.4):
        ripples(e, e.at(x, -1.2), 3.6 * e.unit, 1.1 * e.unit, 1.6)
    ivy(e, skin.at(-6.4 + 3j), skin.at(-6.6), 1.1)
    rock(e, (8.4, -1.2, 0), 2.6, 2.4)
    rock(e, (-7.4, -1.4, 0), 2.4, 2)


LANDMARKS = {
    subject.__name__: subject
    for subject in (
        *(stones, cairn, lighthouse, gibbet, obelisk, well, bridge, shrine),
        *(wonders.tree, wonders.spire, wonders.pool, wonders.falls, wonders.bones, wonders.arch),
        *(wonders.vent, ruins.cave, ruins.wreck),
    )
}
