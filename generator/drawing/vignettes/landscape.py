"""The country round a subject: its ground, trees and foreground, with a ragged edge."""

import math
from dataclasses import dataclass
from itertools import pairwise

from generator.drawing.shapes import Box, Line, divide, points, smooth
from generator.drawing.vignettes.distance import distance, sky
from generator.drawing.vignettes.easel import Easel
from generator.drawing.vignettes.nature import ripples, stone
from generator.drawing.vignettes.plants import bush, pine, reeds, tree, tuft

_GREEN = ("", "plains", "forest", "hills")
_TREELESS = "without a tree|treeless|nothing grows|bare (moor|earth|rock)|salt plain|of stumps"


@dataclass
class Landscape:
    e: Easel
    subject: Box
    horizon: float
    fullness: float  # from 0 beside an entry to 1 on a page

    def __post_init__(self) -> None:
        self.width, self.height = self.e.pen.picture.width, self.e.pen.picture.height
        self.phase = self.e.any(0, 6)

    def span(self, y: float) -> tuple[float, float]:
        """The ragged left and right ends of the picture at this height."""
        down = min(1, abs(2 * y / self.height - 1))
        half = (1 - down**4) ** 0.3 * self.width / 2
        wave = math.sin(y / self.height * 17 + self.phase) * 0.025
        left, right = (half * (self.e.any(0.89, 0.97) + side * wave) for side in (1, -1))
        return self.width / 2 - left, self.width / 2 + right

    def behind(self, has_road: bool = False) -> None:
        e = self.e
        ends = [(self.span(y), y * 1j) for y in range(1, int(self.height), 3)]
        edge = [x[0] + y for x, y in ends] + [x[1] + y for x, y in ends[::-1]]
        with e.pen.within(edge), e.faint(0.8):
            if self.fullness > 0.15:
                sky(e, self.horizon, self.span, self.fullness)
            distance(e, self.horizon, self.fullness)
        self._ground()
        if has_road:
            self._road()
        self._trees()

    def _ground(self) -> None:
        """In drifts, each along a fold of the land, with bare paper between."""
        e, deep = self.e, self.height - 6 - self.horizon
        if e.ground in ("coast", "water"):
            self._sea()
        count = 0 if e.ground == "water" else 3 + int(self.width * deep / 1750)
        for i in range(count):
            near = ((i + 0.5) / count) ** 1.4
            y = self.horizon + deep * near
            left, right = self.span(y)
            size = (1.6 + near * 3.6) * (0.65 + self.fullness * 0.8)
            half = min(size * e.any(4, 8), (right - left) / 3)
            x = left + half + (right - left - 2 * half) * ((i * 0.618 + self.phase) % 1)
            if e.ground != "coast" or y > self._shore(x - half) + 3:
                self._drift(complex(x, y), half, size)

    def _drift(self, at: complex, half: float, size: float) -> None:
        e = self.e
        fold = smooth(
            [at - half, at + half * complex(e.any(-0.5, 0.2), -0.16), at + half * 0.4, at + half]
        )
        if e.ground == "swamp":
            ripples(e, at, half * 2, size * 1.1, 0.9)
            reeds(e, e.pen.dice.choice(fold), size * 2.2)
            tuft(e, e.pen.dice.choice(fold), size)
            return
        if e.ground not in _GREEN:
            e.swell(e.pen.roughen(fold, 0.4 * (e.ground == "mountains"), 1), 0.1, 0.6, 0.35, 0.1)
        if e.ground in _GREEN:
            turf = [p + e.pen.shake(0.5) for p in divide(fold[3:-3], 1.5) if e.any(0, 1) < 0.75]
            e.lines(
                [[p, p + size * e.any(0.15, 0.55) * complex(e.any(0, 0.6), -1)] for p in turf], 0.33
            )
            for p in e.pen.dice.sample(fold, 1 + int(self.fullness)):
                tuft(e, p + size * 0.7j, size * e.any(0.8, 1.3), 3 + int(size / 2))
        elif e.ground in ("desert", "coast"):
            grains = (
                p + complex(e.any(-2, 2), e.any(0, 1) ** 2 * size * 1.3) for p in divide(fold, 1.1)
            )
            e.lines([[p, p + 0.15] for p in grains], 0.5)
        else:
            e.lines(
                [[p, p + size * e.any(0.2, 0.9) * (0.5j - 1)] for p in divide(fold[6:], 2)], 0.3
            )
        if e.any(0, 1) < (0.55 if e.ground in ("mountains", "tundra") else 0.2):
            self.boulder(e.pen.dice.choice(fold) + size * 0.3j, size * e.any(0.7, 1.5))

    def _shore(self, x: float) -> float:
        """The sea comes round on the left."""
        back = self.horizon + (self.subject.bottom - self.horizon) * 0.45
        bay = max(0, 1 - x / max(self.subject.left + self.width * 0.12, 1))
        return (
            back
            + (self.height - back) * math.pow(bay, 1.6) * 0.8
            + math.sin(x / self.width * 45 + self.phase) * self.height * (0.003 + bay * 0.02)
        )

    def _sea(self) -> None:
        e, y = self.e, self.horizon + 1.2
        while y < self.height - 3:
            x, end = self.span(y)
            near = (y - self.horizon) / (self.height - self.horizon)
            while x < end - 4:
                long = min(end - x, e.any(4, 18))
                if e.ground == "water" or y < self._shore(x + long) - 1.5:
                    a, crest = complex(x, y + e.any(-1, 1) * near), 2j * near
                    wave = [a, a + long * 0.3, a + long * 0.5 - crest, a + long * 0.7, a + long]
                    e.swell(wave if near > 0.15 else wave[::2], 0.15, 0.4 + near * 0.7, 0.15)
                x += long + e.any(0.5, 2 + near * 22)
            y += 1.4 + near * 4
        if e.ground == "coast":
            xs = range(int(self.width * 0.09), int(self.width * 0.94), 2)
            e.swell([complex(x, self._shore(x)) for x in xs], 0.2, 1, 0.6, 0.7, 0.1)
            sand = (complex(x, self._shore(x) + e.any(1, 3) ** 2 * 0.7) for x in xs)
            e.lines([[p, p + 0.2] for p in sand if p.imag < self.height - 1], 0.5)

    def _trees(self) -> None:
        e, subject = self.e, self.subject
        if e.ground in ("coast", "water", "") or e.is_alone or e.says(_TREELESS):
            return
        count = round(self.fullness * 2 + 0.6) + 2 * (e.ground == "forest")
        for i in range(count):
            near = (i + 1) / (count + 1)
            y = self.horizon + (subject.bottom - self.horizon) * near * 0.8
            tall = min(y - 3, self.width * 0.3, subject.height * 0.8) * (0.45 + near * 0.55)
            tall *= 1.2 if e.ground == "forest" else e.any(0.5, 0.85)
            x = tall * 0.56 + e.any(0.02, 0.1) * self.width
            x = x if (i + int(self.phase)) % 2 else self.width - x
            if self.fullness > 0.1 or not subject.left + 4 < x < subject.right - 4:
                ripples(e, complex(x + tall * 0.15, y), tall * 0.7, tall * 0.05, 0.9)
                tree(e, complex(x, y), tall)

    def boulder(self, foot: complex, size: float) -> None:
        e = self.e
        ripples(e, foot + size * 0.5, size * 1.8, size * 0.15, 1)
        stone(e, [foot + (p + e.pen.shake(0.1)) * size for p in _BOULDER])

    def _road(self) -> None:
        """From the reader's feet to the subject. It is a stream, if the subject is water."""
        e, start = self.e, complex(self.subject.middle.real, self.subject.bottom - 2)
        deep, swing = self.height - 5 - start.imag, self.width * (0.09 if self.phase > 3 else -0.09)

        def rut(side: float) -> Line:
            return [
                start + side * self.width * (0.02 + 0.1 * t**2)
                + complex(math.sin(t * 5.5) * swing * (0.4 + t), deep * t**1.5)
                for t in (i / 30 for i in range(31))
            ]  # fmt: skip

        e.shape(rut(-1) + rut(1)[::-1], 0)
        if e.is_wet:
            for a, b in zip(rut(-1), rut(1), strict=True):
                ripples(e, (a + b) / 2, abs(b - a), abs(b - a) / 14, 0.75)
        for side, width in ((-1, 1.1), (1, 0.8), (-0.35, 0.45), (0.4, 0.45)):
            line = rut(side)
            for a, b in pairwise(range(0, 31, 3)):
                if e.any(0, 1) < width + 0.1 and (abs(side) == 1 or not e.is_wet):
                    e.swell(e.pen.wobble(line[a : b + 1], 0.5), 0.2, width * (0.6 + a / 30), 0.2)
                if abs(side) == 1 and e.ground in _GREEN:
                    tuft(e, line[a] + side * 2, self.width * (0.008 + a / 1400), 5)
        e.lines([[p, p + e.any(1, self.width / 30)] for p in divide(rut(-1), 1.8)], 0.3)

    def foreground(self, size: float) -> None:
        """Dark things close by, more on one side than the other, which push the rest back."""
        e, sides = self.e, (0.2, 0.82) if self.phase < 3 else (0.8, 0.18)
        for share, big in zip(sides, (size, size * 0.55), strict=True):
            at = complex(self.width * share, self.height * e.any(0.91, 0.93) - big * 0.1)
            if e.ground == "water" or (e.ground == "coast" and at.imag < self._shore(at.real)):
                continue
            ripples(e, at, big * 3, big * 0.3, 1.2)
            if e.ground in _GREEN and big == size:
                bush(e, at - big * 0.2, big * 0.95)
                self.boulder(at + big * (0.7 + 0.2j), big * 0.5)
            elif e.ground != "swamp":
                if e.ground == "mountains" and big == size:
                    pine(e, at + (share - 0.5) * big * 1.6, big * 2.8)
                self.boulder(at, big * e.any(0.9, 1.2))
                self.boulder(at + big * complex(e.any(-1, 1), 0.2), big * 0.45)
            for _ in range(5 if e.ground in (*_GREEN, "swamp") else 2):
                root = at + complex(e.any(-1.1, 1.1), e.any(0.05, 0.3)) * big
                if e.ground == "swamp":
                    inward = math.copysign(big * 0.6, 0.5 - share)  # or they lean out of the frame
                    reeds(e, root + inward, big * e.any(0.9, 1.6))
                else:
                    tuft(e, root, big * e.any(0.3, 0.65), 7)


_BOULDER: Line = points("-.7,0 -.6,-.45 -.2,-.8 .25,-.7 .6,-.35 .7,0")
