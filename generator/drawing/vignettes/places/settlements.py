"""Each kind of settlement."""

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes import buildings
from generator.drawing.vignettes.buildings import (
    cottage,
    crenels,
    fence,
    flag,
    house,
    keep,
    steeple,
    wall,
    walling,
)
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.fittings import antlers, tent
from generator.drawing.vignettes.looks import number_in
from generator.drawing.vignettes.nature import crag, fire, pond, ripples, rock, rubble, smoke
from generator.drawing.vignettes.plants import bush, reeds, tree
from generator.drawing.vignettes.props import barrel, boat, cage, ladder
from generator.drawing.vignettes.skyline import (
    backdrop,
    belfry,
    is_walled,
    outskirts,
    skyline,
    street,
    town_wall,
)
from generator.drawing.vignettes.solids import beam, block, face, hoop, pole, rope, slab, turned
from generator.drawing.vignettes.surfaces import (
    arched,
    boards,
    opening,
    planks,
    stones,
    thatch,
    tiles,
    timbering,
    turf,
    worn,
)
from generator.drawing.vignettes.terrain import dune, waterside


def sails(e: Easel, lengths: tuple[float, ...], is_torn: bool = False) -> None:
    start = e.build.uniform(-65, -30)
    for i, long in enumerate(lengths):
        with e.placed(lean=start + i * 90):
            if long > 2.5:
                if not is_torn:
                    e.shape(
                        [e.at(x, 0, z) for x, z in ((0, 1), (1.3, 1), (1.3, long), (0, long))], 0.5
                    )
                for z in range(2, int(long * 2) + 1):
                    e.line(
                        [e.at(0, 0, z / 2), e.at(e.about(1, 0.5) if is_torn else 1.3, 0, z / 2)],
                        0.45,
                    )
                e.line([e.at(0.7, 0, 1), e.at(0.7, 0, long * (0.7 if is_torn else 1))], 0.45)
            e.line([e.at(), e.at(z=long + 0.2)], min(2.2, 0.6 + e.unit * 0.12))
    e.black(e.flat(arc(0, 0.35, 0, 315, 7)))


def _gatehouse(e: Easel, y: float, half: float, tall: float) -> None:
    buildings.tower(e, (-half, y, 0), 1.35, tall + e.about(2), e.maybe(0.7))
    skin = wall(e, (1 - half, y - 0.5, 0), crenels(2 * half - 2, tall))
    opening(e, skin, half - 1.2, 0, 2, 2.8, 1.2)
    buildings.tower(e, (half, y, 0), 1.35, tall + e.about(2), e.maybe(0.7))


def town(e: Easel) -> None:
    with e.placed(z=backdrop(e)):
        skyline(e)
        street(e, (-6.6, 6.6, -2.2, 2.2), 5, 1.4)
        street(e, (e.build.choice((-4.4, 4)),), -1, 0.6)
        town_wall(e)
    outskirts(e)


def harbor(e: Easel) -> None:
    if e.says("in the mud"):
        e.ground = "coast" if e.ground == "water" else e.ground
    else:
        waterside(e, 1, -4, 12)
    quay = 4.4 if e.says("towering") else 1.3
    with e.beside(-2.6, 3, turn=e.yaw - 14):
        block(e, (0, 1, 0), (17, 7, quay), stones)
        for x in (-7, -3.5, 0, 3.5, 7):
            if quay > 2 and x % 7:
                ladder(e, (x, -3, 0), (x, -2.6, quay + 0.4), 0.9)
            else:
                pole(e, (x, -2.7, -0.2), (x, -2.7, quay + 0.7), 0.35)
    with e.beside(-2.6, 4, quay):
        if e.says("steep|climbing"):
            street(e, (-5.6, -1.8), 4, 3.4, 4.4)
        elif e.says("hall|sheds"):
            with e.beside(0, 4, turn=e.yaw - 14):
                house(
                    e, (13, 4, 6.6 if e.says("hall") else 4.6), stones if e.says("hall") else boards
                )
        else:
            belfry(e, e.build.choice((-4, 0, 4)), 4, 7.4)
        street(e, (-6, 6, -2, 2), 0, tall=2.4 if e.says("hall|sheds") else 3.6)
        if is_walled(e) and e.says("walled"):
            with e.beside(-8.4, -2.4, turn=e.yaw - 14):
                opening(e, wall(e, (0, 0, 0), crenels(16.6, 2.8)), 8, 0, 1.6, 2)
    if e.says("steeples"):
        for right, away in ((11.6, 5), (8.6, -2), (3, -7)):
            with e.beside(right, away, lean=e.build.uniform(-8, 8)):
                steeple(e, (0, 0, 0), 1.6, 2.4)
        return
    if e.says("crowded|warships|masts") or e.maybe(0.3):
        boat(e, e.spot(10.6, 5), 0.9, True)
        boat(e, e.spot(-7, -5), 0.8, True)
    boat(e, e.spot(8.6, -3), 1.1, True)
    if e.says("breakwater"):
        for right in range(-10, 6, 2):
            rock(e, e.spot(right, -9 - right / 5), 3, e.about(1.2))
    else:
        boat(e, e.spot(0, -6), 0.55)


def village(e: Easel) -> None:
    tree(e, e.at(-7, 4), e.about(7) * e.unit)
    if e.maybe(0.7) or e.says("steeple"):
        steeple(e, (e.build.choice((-3.4, 4.6)), 8.4, 0), 1.9, e.about(6.4))
    for x, y in ((0.6, 7), (6.4, 3.5), (-5, -0.5), (2.4, -2.5)):
        cottage(e, x + e.build.uniform(-0.9, 0.9), y, tall=e.build.choice((2.4, 2.4, 3.8)))
    if e.says("cage"):
        cage(e, (-1, -7, 0), 1.6, 4)
    else:
        fence(e, -6 - 4.5j, -1 - 5.4j)
    bush(e, e.at(6.4, -2.5), 1.3 * e.unit)


def huts(e: Easel) -> None:
    if e.says("quarry"):
        crag(e, "-10,0 -9,7 -4,7.2 -4,8.8 2,9 2.2,7 6,6.8 6.2,4.6 9,4.4 10,0", e.spot(0, 12), 0.9)
    elif not e.says("ponds"):
        tree(e, e.at(-7, 4), e.about(6) * e.unit)
    for x, y in ((-1.6, 7), (5.4, 4.5), (-4.6, -0.5), (2.4, -2.5)):
        with e.placed(x + e.build.uniform(-0.7, 0.7), y):
            roof = turf if e.says("turf") else thatch
            house(e, (e.about(4.2), 3.2, 2.1), walling(e) or boards, roof, 0.8)
    for right, away in ((-6, -8), (3, -11)) if e.says("ponds") else ():
        e.shape(e.flat(ring(0, 4.2, 12, 0.14), *e.spot(right, away)), 0.5)
    if e.says("stack of grain"):
        turned(e, "1.6,0 1.9,1.3 1.4,2.8 0,4.2", e.spot(-3.4, -8), thatch)
    elif not e.says("ponds|quarry"):
        fence(e, -6 - 4.5j, -1 - 5.4j)
    bush(e, e.at(6.8, -2.5), 1.3 * e.unit)


def stilts(e: Easel) -> None:
    up = 3.4 * e.says("tall|[a-z]+-foot")
    if is_wet := e.ground in ("", "swamp", "coast", "water"):
        waterside(e, 0.5, 0, 8.6)
    for x, y, size in ((3.6, 4.6, 0.8), (-2.4, -0.6, 1)):
        with e.placed(x, y, size=size):
            for u, v in ((-2.6, 1.8), (2.6, 1.8), (2.6, 0), (-2.6, -2), (0, -2), (2.6, -2)):
                pole(e, (e.about(u, 0.1), v, 0), (u, v, 3 + up), 0.3)
            pole(e, (-2.6, -2, 0.6), (0, -2, 2.7), 0.16)
            block(e, (0, 0, 2.8 + up), (6.2, 4.8, 0.25), planks)
            with e.placed(0, 0.3, 3.05 + up):
                house(e, (4.4, 3.2, 2.4), boards, thatch, 0.8)
    if not e.says("drawn up|greased"):
        ladder(e, (-2.2, -4.4, 0), (-2.2, -3, 3.4 + up), 0.9)
    if is_wet:
        boat(e, (4.6, -2.6, 0), 0.6)
        reeds(e, e.at(-7, -2.5), 0 if e.is_sketch else 2.4 * e.unit)


def mill(e: Easel) -> None:
    cottage(e, 5, 2.4)
    tall = 12 if e.says("tall") else 7
    skin = turned(e, [2.6, complex(1.7, tall)], texture=worn if e.says("white") else stones)
    opening(e, skin, 3.8, 0, 1.1, 2)
    opening(e, skin, 4.8, 3.6, 0.7, 0.9, 0)
    e.black(hoop(skin, tall) + hoop(skin, tall - 0.4)[::-1])
    turned(e, "2.1,0 1.8,1 1,1.9 0,2.5", (0, 0, tall), e.build.choice((tiles, thatch)))
    with e.placed(0, -2.3, tall + 0.5):
        sails(e, (5.4,) * 4)
    fence(e, -7 - 1j, -3 - 2j)
    barrel(e, (2.8, -2.6, 0))


def camp(e: Easel) -> None:
    tree(e, e.at(-5.5, 4), 6 * e.unit)
    for x, y, size in ((4.4, 4.5, 0.8), (-0.6, 2.6, 1.1)):
        with e.placed(x, y, size=size):
            skin = turned(e, "2.4,0 2.1,2.2")
            e.black(skin.on(points("2,0 3,2.1 3.9,0")))
            top = turned(e, "2.35,0 1,1 0,2.6", (0, 0, 2.2))
            for i in range(0, 10, 2):
                u, wide = top.width * i / 10, top.width / 10
                e.shade([top.on([u, u + wide, u + wide + 1j, u + 2.6j, u + 1j])], SHADE, 80, 0)
                e.line(skin.on([u, u + 2.2j]), 0.35)
            flag(e, (0, 0, 4.7), 1.3)
    with e.placed(-4, -3, turn=e.yaw - 105 if e.says("same way") else e.about(-12, 0.5)):
        face(e, [(-2, -1.7, 0), (2, -1.7, 0), (2, 0, 2.7), (0, 0, 2.45), (-2, 0, 2.7)], boards)
        door = face(e, [(2, -1.7, 0), (2, 1.7, 0), (2, 0, 2.7)])
        e.black(door.on(points(".9,0 2.5,0 1.7,2.4")) if door else [e.at()])
        for x in (-2, 2):
            rope(e, [e.at(x, 0, 3.1), e.at(x, 0, 2.7), e.at(x * 1.9, -0.4)], 0.05)
    smoke(e, e.at(4, -2.6, 1.4), 3.4, 0.5)
    fire(e, (4, -2.6, 0.1), 1.3, 1.5)
    rubble(e, 4, -3.1, 0.9, 5, 0.5)
    barrel(e, (7, 1, 0))


def abbey(e: Easel) -> None:
    steeple(e, (-5.4, 0.4, 0), 3, e.about(6.6 if e.says("low|squat") else 10))
    with e.placed(0.6, 0.4):
        front, end, _ = house(e, (9, 4.4, 5.2), walling(e) or stones, tiles, is_home=False)
    opening(e, end, 2.2, 2.6, 1.7, 3.8, 1.6)
    for i in range(4):
        opening(e, front, 1.1 + i * 2.25, 1.8, 0.8, 2.4, 1.6)
    for i in range(1, 5):
        with e.placed(-3.8 + i * 2.22, -2.8, turn=90):
            slab(e, points("0,0 1,0 1,4.2 .4,3.2 .4,2 0,1.5"), 0.45)
    with e.placed(-3.6, -3.6, turn=90):
        opening(e, house(e, (3.4, 2.8, 2.8), stones, is_home=False)[2], 1.4, 0, 1.3, 2.4, 1.4)
    tree(e, e.at(7.6, 2), 4.4 * e.unit)


def inn(e: Easel) -> None:
    with e.placed(-5, 0.6):
        house(e, (4, 3.4, 2.3), boards, thatch)
    tall = 6.4 if e.says("tall|three-story") else 2.8 if e.says("long inn") else 4.4
    walls = e.build.choice((timbering, timbering, stones))
    with e.placed(0.4):
        house(e, (7, 4.4, tall), walls, tiles if tall > 3 else thatch)
    if e.says("lamp"):
        lamp = block(e, (0.4, 0, tall + 3), (1.1, 1.1, 1.5))[0]
        opening(e, lamp, 0.55, 0.2, 0.7, 1.1, 0)
        block(e, (0.4, 0, tall + 4.5), (1.6, 1.6, 0.9), taper=0.02)
        for p in (*arc(0, 1, -14, 14, 2), *arc(0, 1, 166, 194, 2)):
            e.line(e.flat([p * 1.5, p * 3.4], 0.4, 0, tall + 3.8), 0.35)
    with e.placed(e.build.choice((-1.2, 1.6)), -2.6, turn=90):
        if e.says("door on every floor"):
            porch = house(e, (1.8, 2.8, tall - 0.1), None, tiles, is_home=False)[2]
            for v in (0, 2.3, 4.6):
                opening(e, porch, 1.4, v, 1.1, 1.7)
        else:
            house(e, (1.8, 2.8, tall - 0.1), walls, tiles)
    if e.says("walled"):
        opening(
            e, wall(e, (-7, -5.6, 0), points("12,1.6 8,1.6 8,3 5,3 5,1.6 0,1.6")), 6.5, 0, 1.8, 2.4
        )
    beam(e, (7, -1.6, 0), (7, -1.6, 4.8), 0.26)
    beam(e, (6.7, -1.6, 4.4), (9.2, -1.6, 4.4), 0.2)
    with e.placed(8.2, -1.6, 2.7):
        sign = slab(e, arched(0, 0, 1.5, 1.35, 0), 0.08)
        e.black(sign.on(arc(0.68j, 0.45, 60, 300) + arc(0.25 + 0.68j, 0.38, 270, 90)))
        for u in (-0.5, 0.5):
            e.line(sign.on([u + 1.35j, u + 1.7j]))
    if e.says("ferry|ferries"):
        for right in (-4.6, 4)[: e.count("ferries", 1)]:
            boat(e, e.spot(right, -12), 0.8, is_black=right > 0 and e.says("one black"))
            ripples(e, e.at(*e.spot(right, -13)), 8 * e.unit, e.unit)
        return
    barrel(e, (3, -3, 0))
    barrel(e, (4.1, -2.7, 0))


def farm(e: Easel) -> None:
    side, roof = e.build.choice((-1, 1)), thatch if e.says("thatched") or e.maybe() else tiles
    if e.says("ponds|island"):
        pond(e, *e.spot(0, -5)[:2], 8, 0.16)
    tree(e, e.at(*e.spot(-6 * side, 6)), 7 * e.unit)
    with e.beside(3.6 * side, 4, turn=90):
        barn = house(e, (6, e.about(5, 0.2), 3.2), boards, roof, is_home=False)[2]
        opening(e, barn, 2.4, 0, 2.2, 2.7, 0)
    with e.beside(-3.4 * side, 0):
        house(e, (e.about(6), 3.6, 2.5), e.build.choice((stones, timbering, worn)), thatch, 0.8)
    if e.says("dunes"):
        dune(e, -6, -4, 13, 2.6)
        dune(e, 5, -3, 12, 1.8)
        return
    for right, away, size in ((8.6, 0, 1), (6.4, -3, 0.8))[: e.build.randint(1, 2)]:
        with e.beside(right * side, away, size=size):
            turned(e, "1.3,0 1.5,1 1.1,2.1 0,3.2", texture=thatch)
    fence(e, -5 - 5j, 0.5 - 5j)
    fence(e, 2.5 - 5j, 7 - 4.4j)


def _moats(e: Easel, count: int) -> None:
    e.is_wet = e.is_alone = True
    for level in range(count - 1, -1, -1):
        outer, inner = (e.flat(ring(0, r + level * 3.2, 28, 0.3)) for r in (10.6, 9))
        e.shape(outer, 0.5)
        e.shade([outer, inner], DARK, 0)
        e.shape(inner, 0.5)


def castle(e: Easel) -> None:
    if (moats := min(4, e.count("moats", 1))) > 1:
        _moats(e, moats)
    elif e.says("moats?|ditch"):
        pond(e, 0, -2, 11, 0.26)
    rise = 0.62 if e.says("squat|stout") else 1
    buildings.tower(e, (e.build.choice((-3.6, 1.6)), 5.4, 0), 1.1, e.about(12, 0.2) * rise)
    if e.maybe(0.65):
        keep(e, (-0.6, 2.6, 0), e.about(4.8), tall := e.about(9.5) * rise)
        flag(e, (0, 2.6, tall + 1.2), 2.8)
    else:
        buildings.tower(e, (-0.8, 2, 0), 2.4, e.about(9) * rise, e.maybe())
    buildings.tower(e, (5.6, 5, 0), 1.35, 6.6, e.maybe())
    wall(e, (5.8, -3, 0), crenels(7, 4.8), 90)
    _gatehouse(e, -3.4, 5.6, 4.8)
    for x in (-3.2, 0, 3.2) if e.says("antlers|horns|horned") else ():
        antlers(e, (x, -4, 4.4))
    for x in (-3, 0, 3) if e.says("fires") else ():
        fire(e, (x, -4, 4.6), 1.4, 2.4)
    if e.says("camps?|tents"):
        tent(e, e.spot(-8.6, -6))
        tent(e, e.spot(8.4, -7))
    elif moats == 1 and not e.says("flawless"):
        rubble(e, -6.4, -5.2, 1.4, 3, 1.4)


def tower(e: Easel) -> None:
    if e.maybe():
        with e.placed(-3.8, 0.4):
            house(e, (4.4, 3.2, 2.5), stones, thatch)
    if e.maybe():
        opening(e, buildings.tower(e, (0, 0, 0), 2.1, e.about(9.5), False), 3, 0, 1.2, 2.1)
    else:
        opening(e, keep(e, (0, 0, 0), 3.9, 9.5), 1.9, 0, 1.2, 2.1)
        flag(e, (0, 0, 10.6), 2.6)
    faced = number_in(e.look, "all but #")
    for i in range(12 * e.says("shields")):
        place = i * 5 % 12  # which scatters those that face outward
        p = complex(place % 3 * 1.3 - 1.3, 2.9 + place // 3 * 1.5)
        shield = e.flat([p + it for it in points("0,.6 -.5,.6 -.42,-.15 0,-.65 .42,-.15 .5,.6")])
        e.shape(shield, 0.6)
        if i < (faced or 12):
            e.black(shield[:4])
    if e.says("camps?|tents"):
        for right, away in ((5.6, 0), (-6, -3)):
            tent(e, e.spot(right, away), 0.8)
        return
    fence(e, 2.6 - 2j, 6.6 - 0.5j)
    rubble(e, -3, -3.4, 1.5, 3, 0.7)


SETTLEMENTS = {
    subject.__name__: subject
    for subject in (
        town,
        harbor,
        village,
        huts,
        stilts,
        mill,
        camp,
        abbey,
        inn,
        farm,
        castle,
        tower,
    )
}
