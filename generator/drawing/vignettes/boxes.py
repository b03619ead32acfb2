"""Containers that are joined or built."""

from itertools import pairwise

from generator.drawing.shapes import arc, points, ring
from generator.drawing.vignettes.buildings import house
from generator.drawing.vignettes.easel import DIM, SHADE, Easel, Spot
from generator.drawing.vignettes.solids import (
    block,
    face,
    limb,
    panel,
    pole,
    prism,
    slab,
    strap,
    turned,
    wheel,
)
from generator.drawing.vignettes.surfaces import (
    Skin,
    Texture,
    arched,
    boards,
    crack,
    opening,
    planks,
    tiles,
    worn,
    writing,
)


def _handle(e: Easel, skin: Skin | None, at: complex, size: float = 0.6) -> None:
    if skin:
        e.line(skin.on(ring(at - size * 1j, size, 12)), min(2, 0.6 + e.unit * 0.08))
        e.black(skin.on(ring(at, size * 0.45, 6)))


def _feet(e: Easel, width: float, depth: float, height: float) -> None:
    for x, y in ((1, 1), (-1, -1), (1, -1)):
        turned(
            e,
            [0.3, complex(0.5, height / 2), complex(0.35, height)],
            (x * width / 2, y * depth / 2, 0),
        )


def _barrel_vault(
    e: Easel, at: Spot, length: float, section: list[complex], bands: tuple[float, ...]
) -> Skin:
    """Staves along x, round a section that runs from back to front. Gives its right end."""
    x, y, z = at
    for a, b in pairwise(section):
        corners = [
            (x + u * length / 2, y + p.real, z + p.imag)
            for u, p in ((-1, b), (1, b), (1, a), (-1, a))
        ]
        if skin := face(e, corners, planks):
            for share in bands:
                strap(e, skin, length * share, complex(length * share, skin.height))
    with e.placed(x + length / 2, y, z, turn=90):
        return slab(e, section, 0.01, boards)


def trunk(e: Easel) -> None:
    banded(e, planks, e.build.choice(((0.04, 0.3, 0.7, 0.96), (0.17, 0.83))))


def banded(e: Easel, texture: Texture | None, bands: tuple[float, ...] = (0.1, 0.9)) -> Skin | None:
    """A trunk with a domed lid. Gives its front."""
    long, tall = e.about(8, 0.06), e.about(3.3, 0.08)
    front, side, *_ = block(e, (0, 0, 0), (long, 4.4, tall), texture)
    for share in bands:
        strap(e, front, long * share, complex(long * share, tall))
    strap(e, side, 0.25j, 4.4 + 0.25j)
    _handle(e, side, complex(2.2, tall - 0.9))
    rise = e.about(0.75)
    dome = [complex(p.real, p.imag * rise) for p in arc(0, 2.3, 0, 180, 6)]
    _barrel_vault(e, (0, 0, tall + 0.1), long, dome, bands)
    e.line(
        [e.at(-long / 2, -2.3, tall), e.at(long / 2, -2.3, tall), e.at(long / 2, 2.3, tall)], 1.2
    )
    return front


def chest(e: Easel) -> None:
    if front := paneled(e):
        for i in range(3):
            middle = complex(0.2 + (i + 0.5) * (front.width - 0.4) / 3, 1.55)
            e.black(
                front.on([middle + p * (0.6, 0.22)[n % 2] for n, p in enumerate(ring(0, 1, 8))])
            )


def paneled(e: Easel) -> Skin | None:
    """A chest on feet. Gives its front, which has three empty panels."""
    long = e.about(8.4)
    _feet(e, long - 0.9, 3.2, 0.8)
    block(e, (0, 0, 0.7), (long + 0.4, 4.4, 0.4))
    front, side, *_ = block(e, (0, 0, 1.1), (long, 4, 3.2))
    for i in range(3):
        panel(e, front, 0.4 + i * (long - 0.4) / 3, 0.4, (long - 0.4) / 3 - 0.4, 2.3, is_plain=True)
    panel(e, side, 0.5, 0.4, 3, 2.3)
    block(e, (0, 0, 4.3), (long + 0.6, 4.6, 0.45), planks)
    return front


def strongbox(e: Easel) -> None:
    ironbound(e)


def ironbound(e: Easel) -> float:
    """Gives its length."""
    long = e.about(6.6)
    for z, tall in ((0, 3.4), (3.5, 1)):
        front, side, _, _, top = block(e, (0, 0, z), (long, 4.6, tall), planks)
        for share in (0.04, 0.5, 0.96):
            strap(e, front, long * share, complex(long * share, tall), 0.5)
            strap(e, top if z else None, long * share, long * share + 4.6j, 0.5)
        strap(e, side, 4.35, complex(4.35, tall), 0.5)
        if not z:
            strap(e, front, 0.2j, long + 0.2j, 0.4)
            _handle(e, side, 2.3 + 2.4j, 0.7)
    return long


def pay_chest(e: Easel) -> None:
    with e.placed(z=1.3, lean=5):
        pole(e, (-3, 0, 0), (-6.6, -0.6, -1.4), 0.35)
        strongbox(e)
    with e.placed(-2, -2.9, 1.6):
        wheel(e, 1.6)
    with e.placed(2.6, -3.8, 1, tip=48):
        wheel(e, 1.6, 5)


def casket(e: Easel) -> None:
    _feet(e, 5.6, 3.4, 0.8)
    block(e, (0, 0, 0.7), (7, 4.8, 0.35))
    for skin in block(e, (0, 0, 1.05), (6.4, 4.2, 2.3))[:2]:
        for i in range(int(skin.width / 1.25) if skin else 0):
            if skin:
                bay = skin.on(
                    arched(0.75 + i * 1.25 + (skin.width < 5) * 0.1, 0.35, 0.85, 1.6, 1.4)
                )
                e.shape(bay, 0.5)
                e.shade([bay], SHADE, fray=0)
    block(e, (0, 0, 3.35), (7, 4.8, 0.35))
    lid = block(e, (0, 0, 3.7), (6.6, 4.4, 1.3), taper=0.6)[0]
    for u in (2, 3.3, 4.6) if lid else ():
        if lid:
            e.black(lid.on(ring(u + 0.75j, 0.42, 4)))
    limb(e, [e.at(p.real, 0, 5 + p.imag) for p in arc(0, 1, 0, 180)], 0.2, 0.32, 0.2)


def coffin(e: Easel) -> None:
    plan = points("-5,-1 2,-2 4.6,-1.2 4.6,1.2 2,2 -5,1")

    def level(z: float, size: float) -> list[Spot]:
        return [(p.real * (0.6 + size * 0.4), p.imag * size, z) for p in plan]

    side = prism(e, level(0, 0.88), level(2.1, 1), worn)[0]
    for u in (1.6, 5):
        _handle(e, side, u + 1.5j, 0.45)
    prism(e, level(2.1, 1.08), level(2.4, 1.08))
    prism(e, level(2.4, 1.04), level(3, 0.72), worn)
    plate = face(e, [(0.2, -0.7, 3), (3, -0.7, 3), (3, 0.7, 3), (0.2, 0.7, 3)])
    writing(e, plate, [0.3 + 0.3j, 2.7 + 1.4j])


def crate(e: Easel) -> None:
    w, d, h = e.about(6.4), 4.8, e.about(4.8)
    for skin in block(e, (0, 0, 0), (w, d, h), planks)[:2]:
        if skin:
            u = skin.width
            brace = [0.1 + 0.7j, 0.7 + 0.1j, complex(u - 0.1, h - 0.7), complex(u - 0.7, h - 0.1)]
            frame = [arched(x, 0, 0.7, h, 0) for x in (0.35, u - 0.35)]
            for batten in (brace, *(arched(u / 2, v, u, 0.7, 0) for v in (0, h - 0.7)), *frame):
                e.shape(skin.on(batten), 0.6)
                e.shade([skin.on(batten)], DIM * (u == d))
                e.swell(skin.on(batten[:3]), 1.2, 1.0)
            for x in (0.35, u - 0.35):
                for v in (0.35, h - 0.35):
                    e.black(skin.on(ring(complex(x, v), 0.1, 5)))


def cabinet(e: Easel) -> None:
    front = cupboard(e)
    for u in (0.35, 2.75):
        panel(e, front, u, 0.4, 2.1, 1.5)
        panel(e, front, u, 2.3, 2.1, 3.3)


def cupboard(e: Easel) -> Skin | None:
    """Gives its front, which has no doors yet."""
    _feet(e, 4.4, 2.4, 1)
    block(e, (0, 0, 0.9), (5.6, 3.4, 0.4))
    front, side, *_ = block(e, (0, 0, 1.3), (5.2, 3, 6))
    panel(e, side, 0.4, 0.4, 2.2, 5.2)
    block(e, (0, 0, 7.3), (5.3, 3.1, 0.6), taper=1.18)
    return front


def pew(e: Easel) -> None:
    end = points("0,0 3.2,0 3.2,6.2 2.7,6.8 2.2,6.2 2,4.4 .5,4 0,3.4")
    with e.placed(-4, -1.6, turn=90):
        slab(e, end, 0.35)
    with e.placed(-4, 1.2, 2.4):
        back = slab(e, arched(4, 0, 8, 3.4, 0), 0.25)
        for i in range(4):
            panel(e, back, 0.3 + i * 1.9, 0.6, 1.6, 2.4)
    block(e, (0, 0, 0), (8, 2.6, 2.2), boards)
    block(e, (0, -0.2, 2.2), (8, 2.9, 0.3), planks)
    with e.placed(4.3, -1.6, turn=90):
        slab(e, end, 0.35, boards)


def stove(e: Easel) -> None:
    _feet(e, 3.8, 2.8, 1.1)
    front, side, *_ = block(e, (0, 0, 1), (4.8, 3.8, 3.8), worn)
    panel(e, side, 0.5, 0.5, 2.8, 2.8)
    if front:
        e.shape(front.on(arched(2.4, 0.5, 3, 2.9)), 1.1)
    for u in (1.7, 2.4, 3.1):
        opening(e, front, u, 1, 0.3, 1.4, 0)
    block(e, (0, 0, 4.8), (5.4, 4.4, 0.35))
    pipe = turned(e, ".75,0 .75,3", (0.6, 0.6, 5.15), mouth=0.8)
    strap(e, pipe, 1.6j, pipe.width + 1.6j, 0.3)


def altar(e: Easel) -> None:
    block(e, (0, 0, 0), (8.6, 5.4, 0.6))
    front, side, *_ = block(e, (0, 0, 0.6), (7.2, 4, 3.4), worn)
    panel(e, side, 0.5, 0.5, 3, 2.2)
    writing(e, front, [1.3 + 0.7j, 6.2 + 2.9j], 0.6)
    crack(e, front, 0.4 + 3.3j, 1.2 + 0.3j)
    crack(e, block(e, (0, 0, 4), (8.4, 5.2, 0.8), worn)[-1], 6, 4.6 + 3j)


def reliquary(e: Easel) -> None:
    _feet(e, 6.6, 3, 0.7)
    block(e, (0, 0, 0.6), (7.8, 4.2, 0.4))
    with e.placed(z=1):
        front, end, _ = house(e, (7, 3.2, 3.2), None, tiles, is_home=False)
        for i in range(5):
            opening(e, front, 0.9 + i * 1.3, 0.4, 0.6, 1.7, 1.6)
        opening(e, end, 1.6, 0.4, 1.3, 3, 1.6)
        for x, y in ((3.6, 1.7), (-3.6, -1.7), (3.6, -1.7)):
            block(e, (x, y, 0), (0.6, 0.6, 4))
            block(e, (x, y, 4), (0.8, 0.8, 2), taper=0.02)


def log(e: Easel) -> None:
    with e.placed(turn=-8):
        limb(e, [e.at(-1, 0, 3), e.at(-2, 0, 5.2)], 1.2, 0.8)
        section = [p * e.about(1, 0.05) for p in arc(0, 2, 10, 340, 11)]
        end = _barrel_vault(e, (0, 0, 2), 9, section, (0.2, 0.8))
        for radius in (0.5, 1, 1.5):
            e.line(end.on(ring(0, radius, 12)), 0.5)
