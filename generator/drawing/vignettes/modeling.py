"""Rounded things that are drawn by their outline, such as bones, cloth and carvings."""

from itertools import pairwise
from typing import NamedTuple

from generator.drawing.shapes import Box, Line, divide, points, ring, smooth
from generator.drawing.vignettes.easel import DARK, SHADE, Easel
from generator.drawing.vignettes.nature import stone
from generator.drawing.vignettes.solids import limb

_SHANK = points(
    "0,0 -.02,.9 .1,1 .2,.45 .55,.36 .82,.45 .92,1 1.03,.8 .99,0 1.03,-.85 .9,-.95 .8,-.42 "
    ".5,-.4 .2,-.5 .08,-1.05 -.02,-.7"
)
_VERTEBRA = points("-.46,-.5 -.5,.4 -.2,.45 -.1,1.15 .4,1.15 .25,.5 .5,.4 .46,-.5 0,-.36")


def spaced(line: Line, count: int) -> Line:
    """So many points along a line, evenly, from end to end."""
    fine = divide(line, sum(abs(b - a) for a, b in pairwise(line)) / count / 8)
    runs = [0.0]
    for a, b in pairwise(fine):
        runs.append(runs[-1] + abs(b - a))
    goals = (runs[-1] * i / (count - 1) - 1e-6 for i in range(count))
    return [next(p for p, run in zip(fine, runs, strict=True) if run >= goal) for goal in goals]


def rounded(e: Easel, outline: Line, depth: float) -> None:
    """A shape on the paper, which turns from the light within `depth` points of its edge."""
    e.shape(outline, 0.65)
    if e.is_sketch or depth < 0.6:
        return
    extent = Box.holding(outline)
    with e.pen.within(outline):
        e.shade([outline, [p - depth * (1 + 0.6j) for p in outline]], SHADE, 55, 0.8)
        if depth > 3:
            e.shade([outline, [p - depth * (0.45 + 0.3j) for p in outline]], SHADE, -20)
        e.line([p - min(0.6, depth / 4) * (1 + 0.7j) for p in (*outline, outline[0])], 0.7)
        for _ in range(int(extent.width * extent.height / 260)):
            at = complex(e.any(extent.left, extent.right), e.any(extent.top, extent.bottom))
            e.lines([[p, p + 0.3] for p in (at + e.pen.shake(2.5) for _ in range(4))])


class Side(NamedTuple):
    """A thing seen side on. Its own units are scaled and turned `by`, and put `at`."""

    e: Easel
    at: complex = 0
    by: complex = 1
    flip: int = 1

    def moved(self, at: complex, by: complex = 1) -> "Side":
        return self._replace(at=self.at + at * self.by, by=self.by * by)

    def on(self, line: str | Line, rounds: int = 0) -> Line:
        line = smooth(points(line) if isinstance(line, str) else line, rounds)
        placed = (self.at + p * self.by for p in line)
        return self.e.flat([complex(p.real * self.flip, p.imag) for p in placed])

    def loop(self, line: str | Line, rounds: int = 1) -> Line:
        line = points(line) if isinstance(line, str) else line
        return self.on([*line, line[0]], rounds)[:-1]

    @property
    def unit(self) -> float:
        return abs(self.by) * self.e.unit

    def mass(self, outline: str | Line, depth: float = 0.5, rounds: int = 1) -> Line:
        rounded(self.e, edge := self.loop(outline, rounds), depth * self.unit)
        return edge

    def rock(self, outline: str | Line, ridge: float = 0.62) -> None:
        stone(self.e, self.on(outline)[:: self.flip], ridge)

    def black(self, outline: str | Line, rounds: int = 1) -> None:
        self.e.black(self.loop(outline, rounds))

    def gloom(self, outline: str | Line) -> None:
        """The shade inside something, against which its near parts show."""
        self.e.shape(edge := self.loop(outline), 0)
        self.e.shade([edge], DARK, fray=1.5)

    def hole(self, at: complex, radius: float, squash: float = 1) -> None:
        self.black(ring(at, radius, 7, squash)[:-1], 0)

    def stroke(self, line: str | Line, width: float = 0.1) -> None:
        self.e.swell(self.on(line, 1), 0.15, max(0.45, width * self.unit), 0.15)

    def limb(self, line: str | Line, *widths: float) -> None:
        limb(self.e, self.on(line, 2), *(width * abs(self.by) for width in widths))

    def rib(self, line: str | Line, *widths: float) -> None:
        """It stays white however thin it is, and so shows against the dark."""
        if self.e.is_sketch or max(widths) * self.unit > 2.6:
            self.limb(line, *widths)
            return
        path, wide = self.on(line, 2), [width * self.unit for width in widths]
        self.e.pen.brush([p + 0.12 for p in path], *(it + 0.6 for it in wide))
        self.e.pen.brush(path, *(max(0.3, it - 0.2) for it in wide), color="paper")

    def leg(self, joints: str, width: float, is_far: bool = False) -> None:
        """Long bones, end to end."""
        for a, b in pairwise(points(joints)):
            across = (b - a) / abs(b - a) * width * 1j
            edge = self.mass([a + (b - a) * p.real + across * p.imag for p in _SHANK], width * 0.45)
            self.e.shade([edge], SHADE * is_far, -30)
            width *= 0.85

    def spine(self, line: str | Line, count: int, *sizes: float) -> None:
        joints = spaced(smooth(points(line) if isinstance(line, str) else line), count + 1)
        for i, (a, b) in enumerate(pairwise(joints)):
            j, share = divmod(i / count * (len(sizes) - 1), 1)
            size = sizes[int(j)] + (sizes[int(j) + 1] - sizes[int(j)]) * share
            up = (b - a) / abs(b - a) * self.e.about(size) * 1j
            knuckle = [(a + b) / 2 + (b - a) * p.real + up * p.imag for p in _VERTEBRA]
            self.mass(knuckle, size * 0.25, int(self.e.shows(size, 5)))

    def chest(self, back: str, belly: str, count: int, width: float, bow: float = 0.7) -> None:
        """Ribs from one line down to another, with the dark between them."""
        tops, ends = (spaced(smooth(points(it)), count) for it in (back, belly))
        self.black(tops + [b + (a - b) * 0.14 for a, b in zip(tops, ends, strict=True)][::-1])
        for a, b in list(zip(tops, ends, strict=True))[::-1]:
            bends = [a + (b - a) * 0.25 + bow, a + (b - a) * 0.7 + bow]
            self.rib([a, *bends, b + self.e.build.uniform(-0.3, 0.3) * 1j], width, width, width / 2)
