"""A pen that draws things in the round: x runs along their front, y away from it and z up.

A subject is drawn twice. The sketch makes no mark, and finds its size and its shadow.
"""

import cmath
import math
import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from generator.drawing.pen import Pen
from generator.drawing.picture import INK, Style
from generator.drawing.shapes import Line, arc, row_crossings
from generator.drawing.vignettes import looks

Spot = tuple[float, float, float]
LIT, DIM, SHADE, DARK = range(4)
_SUN = (-0.72, -0.33, 0.61)  # up on the left, a little behind the reader
_SHADOW = (0.55, -0.2)  # how far right and back a unit of height throws it
_GAPS = {DIM: 2.4, SHADE: 1.5, DARK: 1.35}


class Easel:
    def __init__(self, pen: Pen, ground: str = "", rise: float = 15, look: str = "") -> None:
        self.pen, self.ground, self.look = pen, ground, looks.plain(look)
        self.is_ruin = False  # Its roofs have holes, and its hearths are cold.
        self.is_alone = False  # No other tree may be taken for it.
        self.build = random.Random(f"{pen.seed} build")  # the same in the sketch and in ink
        self.any = pen.dice.uniform  # for what the sketch need not know
        self.origin, self.scale, self.weight = 0j, 1.0, 1.0
        self.horizon = 0.36  # how far up the subject it runs: high, for what lies on the ground
        self.is_sketch = False
        self.is_wet = False  # The subject brings its own water.
        self.is_stormy = False  # The subject brings its own cloud or sun, so the sky has none.
        self.reach: Line = []
        self.outlines: list[Line] = []
        self.shadows: list[Line] = []
        self.sin, self.cos = math.sin(math.radians(rise)), math.cos(math.radians(rise))
        self.yaw = self.build.uniform(20, 39)  # degrees by which its right end is turned to us
        yaw = cmath.rect(1, math.radians(self.yaw))
        self._axes: list[Spot] = [(yaw.real, -yaw.imag, 0), (yaw.imag, yaw.real, 0), (0, 0, 1)]
        self._foot: Spot = (0, 0, 0)

    def sketch(self, subject: Callable[["Easel"], None]) -> None:
        state, self.is_sketch = self.build.getstate(), True
        subject(self)
        self.build.setstate(state)
        self.is_sketch = False

    def about(self, value: float, share: float = 0.12) -> float:
        return value * self.build.uniform(1 - share, 1 + share)

    def maybe(self, chance: float = 0.5) -> bool:
        return self.build.random() < chance

    def says(self, words: str) -> bool:
        return looks.says(self.look, words)

    def count(self, things: str, usual: int) -> int:
        return looks.counted(self.look, things) or usual

    def spot(self, right: float, away: float = 0, up: float = 0) -> Spot:
        """The place that lies so, as the reader has it."""
        (a, b, _), (c, d, _), _ = self._axes
        size = math.hypot(a, b)
        return (right * a + away * b) / size, (right * c + away * d) / size, up

    def beside(
        self, right: float, away: float = 0, up: float = 0, **how: float
    ) -> AbstractContextManager[None]:
        return self.placed(*self.spot(right, away, up), **how)

    def way(self, x: float, y: float, z: float) -> Spot:
        """A direction as the reader has it: rightward, away and up."""
        (a, b, c), (d, e, f), (g, h, i) = self._axes
        return a * x + d * y + g * z, b * x + e * y + h * z, c * x + f * y + i * z

    def seen(self, x: float, y: float, z: float) -> Spot:
        (right, away, up), foot = self.way(x, y, z), self._foot
        return right + foot[0], away + foot[1], up + foot[2]

    def at(self, x: float = 0, y: float = 0, z: float = 0) -> complex:
        right, away, up = self.seen(x, y, z)
        return self.origin + complex(right, -up * self.cos - away * self.sin) * self.scale

    @property
    def unit(self) -> float:
        """Points to a unit of length."""
        return self.scale * math.hypot(*self._axes[2])

    def flat(self, line: Line, x: float = 0, y: float = 0, z: float = 0) -> Line:
        """A shape that faces the reader, standing here. Its own y is upward."""
        foot, unit = self.at(x, y, z), self.unit
        return [foot + p.conjugate() * unit for p in line]

    def shows(self, length: float, points: float) -> bool:
        """Whether a detail of this length is worth drawing."""
        return not self.is_sketch and length * self.unit >= points

    def tone(self, normal: Spot) -> int | None:
        """Of a face that looks this way, or None if it looks away from the reader."""
        right, away, up = self.way(*normal)
        if up * self.sin - away * self.cos <= 1e-6:
            return None
        light = (right * _SUN[0] + away * _SUN[1] + up * _SUN[2]) / math.hypot(right, away, up)
        return LIT if light > 0.25 else DIM if light > -0.05 else SHADE

    @contextmanager
    def placed(
        self, x: float = 0, y: float = 0, z: float = 0, turn: float = 0, lean: float = 0,
        tip: float = 0, size: float = 1,
    ) -> Iterator[None]:  # fmt: skip
        """Move, then turn its right end away, lean it to the right and tip it back, in degrees."""
        kept = self._axes, self._foot
        self._foot = self.seen(x, y, z)
        for degrees, i, j in ((turn, 0, 1), (lean, 2, 0), (tip, 2, 1)):
            if degrees:
                c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
                a, b, self._axes = self._axes[i], self._axes[j], list(self._axes)
                self._axes[i] = (a[0] * c + b[0] * s, a[1] * c + b[1] * s, a[2] * c + b[2] * s)
                self._axes[j] = (b[0] * c - a[0] * s, b[1] * c - a[1] * s, b[2] * c - a[2] * s)
        self._axes = [(a * size, b * size, c * size) for a, b, c in self._axes]
        yield
        self._axes, self._foot = kept

    @contextmanager
    def faint(self, weight: float) -> Iterator[None]:
        """A finer nib, for what is far away."""
        kept, self.weight = self.weight, self.weight * weight
        yield
        self.weight = kept

    def cast(self, spots: list[Spot]) -> None:
        if self.is_sketch:
            seen = [self.seen(*spot) for spot in spots]
            self.shadows.append(
                [complex(x + z * _SHADOW[0], -(y + z * _SHADOW[1]) * self.sin) for x, y, z in seen]
            )

    def cast_flat(self, shape: Line, x: float, y: float, z: float = 0) -> None:
        """The shadow of something rounded that is drawn `flat`."""
        if self.is_sketch:
            self.cast([(x, y, z)])
            foot, unit = self.shadows.pop()[0], self.unit
            wide, tall = max(abs(p.real) for p in shape), max(p.imag for p in shape)
            deep = min(wide * self.sin, 0.45 + self.sin)
            oval = [complex(p.real * (wide * 0.8 + tall * 0.18), p.imag * deep) for p in _ROUND]
            self.shadows.append([foot + (p + wide * 0.2 + tall * 0.18) * unit for p in oval])

    def shape(self, outline: Line, width: float = 0.7) -> None:
        """Hides what is behind it."""
        if self.is_sketch:
            self.reach += outline
            self.outlines += [outline] * bool(width)
        else:
            closed = self.pen.wobble([*outline, outline[0]], 0.26, 6)
            self.pen.shape(closed, round(width * self.weight, 2))

    def black(self, outline: Line) -> None:
        if self.is_sketch:
            self.reach += outline
        else:
            self.pen.shape(self.pen.wobble([*outline, outline[0]], 0.2, 5), 0, INK)

    def claim(self, line: Line) -> None:
        """Room for something that the sketch does not draw."""
        if self.is_sketch:
            self.reach += line

    def line(self, line: Line, width: float = 0.5) -> None:
        if self.is_sketch:
            self.reach += line
        else:
            self.pen.line(self.pen.wobble(line, 0.22, 6), round(width * self.weight, 2))

    def lines(self, lines: list[Line], width: float = 0.35) -> None:
        if not self.is_sketch:
            self.pen.paint(Style("", INK, round(width * self.weight, 2)), *lines)

    def swell(self, line: Line, *widths: float) -> None:
        if not self.is_sketch:
            self.pen.brush(line, *(width * self.weight for width in widths))

    def shade(self, shapes: list[Line], tone: int, angle: float = 62, fray: float = 0.5) -> None:
        """Hatch in strokes no longer than a hand would make. A shape within another is a hole."""
        if self.is_sketch or not tone:
            return
        turn, gap, roll = cmath.rect(1, math.radians(-angle)), _GAPS[tone], self.pen.dice.random
        strokes = []
        level = [[p / turn for p in shape] for shape in shapes]
        for row, xs in row_crossings(level, gap).items():
            xs.sort()
            for left, right in zip(xs[::2], xs[1::2], strict=True):
                x, end, y = left + roll() * fray, right - roll() * fray, row * gap - 0.25
                while x < end:
                    stop = min(end, x + 7 + roll() * 16)
                    a, b = complex(x, y + roll() * 0.5), complex(stop, y + roll() * 0.5)
                    strokes.append([a * turn, b * turn])
                    x = stop + roll() * 1.3
        self.lines(strokes, 0.38 if tone == DARK else 0.32)
        if tone == DARK:
            self.shade(shapes, DIM, angle - 70, fray)


_ROUND = arc(0, 1, 0, 324, 9)
