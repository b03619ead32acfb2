"""A finished drawing, and the three ways to write it: SVG file, inline SVG and PDF operators."""

import marshal
from dataclasses import dataclass, field
from functools import cache
from html import escape
from typing import Any, NamedTuple

from generator.drawing.lettering import FACES, one_line, width_of
from generator.drawing.shapes import Box, Line

INK, PAPER = "ink", "paper"
GRAIN = 20  # Paths are written in whole twentieths of a point, which is quick and short.


class Style(NamedTuple):
    fill: str = ""  # INK, PAPER or nothing
    stroke: str = INK
    width: float = 0.5
    dashes: tuple[float, ...] = ()
    curved: bool = False  # whether lines are Bézier curves, as `shapes.through` gives them
    is_brush: bool = False  # Its outlines all turn one way, so many can fill as one.


CLIP, UNCLIP = Style("clip"), Style("unclip")


class Mark(NamedTuple):
    """Lines painted at once. They fill by the nonzero rule: one that runs backward is a hole."""

    style: Style
    lines: list[Line]


class Text(NamedTuple):
    text: str
    at: complex  # on the baseline
    face: str
    size: float
    align: float = 0.5  # how much of the text is left of `at`: 0, 0.5 or 1
    color: str = INK

    @property
    def box(self) -> Box:
        width = width_of(self.text, self.face, self.size)
        left, y = self.at.real - width * self.align, self.at.imag
        drop = 0.04 if self.text.isdigit() else 0.24
        return Box(left, y - self.size * 0.74, left + width, y + self.size * drop)


class Link(NamedTuple):
    box: Box
    target: str  # the id that it leads to
    name: str
    id: str = ""  # its own, for a link back


@cache
def _svg_pattern(count: int, curved: bool) -> str:
    return "M%d %d" + ("C" if curved else " ") + " ".join(["%d %d"] * (count - 1))


@cache
def _pdf_pattern(count: int, curved: bool) -> str:
    step, steps = ("%d %d %d %d %d %d c ", count // 3) if curved else ("%d %d l ", count - 1)
    return "%d %d m " + step * steps


def _numbers(lines: list[Line]) -> tuple[float, ...]:
    scaled = [p * GRAIN for line in lines for p in line]
    flat = [0.0] * (2 * len(scaled))
    flat[::2], flat[1::2] = [p.real for p in scaled], [p.imag for p in scaled]
    return tuple(flat)


@cache
def _svg_style(style: Style, ink: str, paper: str) -> str:
    """What differs from the group's own style, which is a paper shape with an ink outline."""
    fill = {"": ' fill="none"', INK: f' fill="{ink}"', PAPER: ""}[style.fill]
    stroke = {"": ' stroke="none"', INK: "", PAPER: f' style="stroke:{paper}"'}[style.stroke]
    width = f' stroke-width="{style.width * GRAIN:.3g}"' if style.stroke else ""
    dashes = " ".join(f"{dash * GRAIN:.0f}" for dash in style.dashes)
    return fill + stroke + width + (f' stroke-dasharray="{dashes}"' if dashes else "")


@cache
def _pdf_style(style: Style, ink: str) -> tuple[str, str, str, str, str]:
    """The operators that set its fill, stroke, width and dashes; and the one that paints."""
    dashes = " ".join(f"{dash * GRAIN:.0f}" for dash in style.dashes)
    return (
        {"": "", INK: f"{ink} rg ", PAPER: "1 g "}[style.fill],
        {"": "", INK: f"{ink} RG ", PAPER: "1 G "}[style.stroke],
        f"{style.width * GRAIN:.1f} w " if style.stroke else "",
        f"[{dashes}] 0 d " if style.stroke else "",
        "S\n" if not style.fill else "B\n" if style.stroke else "f\n",
    )


def _safe(text: str) -> str:
    return escape(one_line(text))


@dataclass
class Picture:
    """Marks are painted in order, each hiding what is under it. Texts lie over them all."""

    width: float
    height: float
    title: str = ""  # for those who cannot see it
    marks: list[Mark] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)

    def __getstate__(self) -> dict[str, Any]:
        """For another process. Marshal packs points twenty times as fast as pickle."""
        styles, lines = [it.style for it in self.marks], [it.lines for it in self.marks]
        return vars(self) | {"marks": (styles, marshal.dumps(lines, 2))}

    def __setstate__(self, state: dict[str, Any]) -> None:
        styles, lines = state["marks"]
        vars(self).update(state, marks=list(map(Mark, styles, marshal.loads(lines))))

    def svg_file(self) -> str:
        size = f'width="{self.width:g}pt" height="{self.height:g}pt"'
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" {self._view} {size}>\n'
            f"<title>{_safe(self.title)}</title>\n"
            f'<rect width="100%" height="100%" fill="#fff"/>\n'
            f"{self._svg('#000', '#fff', 'clip')}\n</svg>\n"
        )

    def inline_svg(self, name: str = "picture") -> str:
        """For an HTML page, in its colors. `name` keeps two pictures' ids apart."""
        links = "".join(
            f'<a href="#{_safe(target)}" aria-label="{_safe(label)}"><title>{_safe(label)}</title>'
            + (f'<rect id="{_safe(own)}" ' if own else "<rect ")
            + f'x="{box.left:.1f}" y="{box.top:.1f}" width="{box.width:.1f}" '
            f'height="{box.height:.1f}" fill="transparent"/></a>'
            for box, target, label, own in self.links
        )
        return (
            f'<svg class="inked" {self._view} role="{"group" if links else "img"}" '
            f'aria-label="{_safe(self.title)}" width="{self.width:g}pt" '
            f'style="display:block;margin:0 auto;max-width:100%">'
            f"{self._svg('currentColor', 'var(--paper, #fff)', name)}{links}</svg>"
        )

    @property
    def _view(self) -> str:
        return f'viewBox="0 0 {self.width:g} {self.height:g}"'

    def _svg(self, ink: str, paper: str, name: str) -> str:
        out = [
            f'<g transform="scale({1 / GRAIN})" style="fill:{paper}" stroke="{ink}" '
            'stroke-linecap="round" stroke-linejoin="round">'
        ]
        for style, lines in self.marks:
            pattern = "".join([_svg_pattern(len(line), style.curved) for line in lines])
            path = pattern % _numbers(lines)
            if style == CLIP:
                clip = f"{name}-{len(out)}"
                out.append(f'<clipPath id="{clip}"><path d="{path}"/></clipPath>')
                out.append(f'<g clip-path="url(#{clip})">')
            elif style == UNCLIP:
                out.append("</g>")
            else:
                out.append(f'<path{_svg_style(style, ink, paper)} d="{path}"/>')
        out.append("</g>")
        for key, face in FACES.items():
            if texts := [text for text in self.texts if text.face == key]:
                out.append(
                    f'<g font-family="\'{face.family}\', {face.fallbacks}" fill="{ink}" '
                    f'font-weight="{face.weight}" font-style="{face.style}" text-anchor="middle">'
                )
                out += [self._svg_text(text, paper) for text in texts]
                out.append("</g>")
        return "\n".join(out)

    @staticmethod
    def _svg_text(text: Text, paper: str) -> str:
        """Its length is stated, so that a stand-in font keeps to the ground cleared for it."""
        box = text.box
        fit = f' textLength="{box.width:.1f}" lengthAdjust="spacingAndGlyphs"'
        color = f' style="fill:{paper}"' if text.color == PAPER else ""
        return (
            f'<text x="{box.middle.real:.1f}" y="{text.at.imag:.1f}" font-size="{text.size:g}"'
            f"{fit}{color}>{_safe(text.text)}</text>"
        )

    def pdf_operators(self, ink: str = "0 0 0") -> bytes:
        """The marks alone, for a space in points with y downward. `ink` is red, green and blue."""
        out, state = [f"q {1 / GRAIN} 0 0 {1 / GRAIN} 0 0 cm 1 J 1 j\n"], [""] * 4
        for style, lines in self.marks:
            if style == UNCLIP:
                out.append("Q\n")
                state = [""] * 4
                continue
            if style == CLIP:
                out.append("q ")
                paint = "W n\n"
            else:
                *settings, paint = _pdf_style(style, ink)
                for i, setting in enumerate(settings):
                    if setting and setting != state[i]:
                        out.append(setting)
                        state[i] = setting
            out += [_pdf_pattern(len(line), style.curved) for line in lines]
            out.append(paint)
        numbers = _numbers([line for _, lines in self.marks for line in lines])
        return ("".join(out) % numbers + "Q").encode()
