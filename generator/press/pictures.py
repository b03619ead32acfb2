"""Drawings on the page. A template leaves a place for each, which the PDF or the browser fills."""

import re
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

from markupsafe import Markup

if TYPE_CHECKING:  # Most sheets have no drawing, and should not wait for that code to load.
    from generator.drawing.floor_plan.chart import Chart as Plan
    from generator.drawing.hex_map.chart import Chart
    from generator.drawing.picture import Picture, Text
    from generator.drawing.vignettes.arms import Arms
    from generator.drawing.vignettes.subjects import Subject

_GATHERED: ContextVar[list["Picture"]] = ContextVar("pictures")
_PLACE = re.compile(r'<img class="inked" src="inked:(\d+)"[^>]*>')
PIXEL = 0.75  # points


@contextmanager
def gathering() -> Iterator[list["Picture"]]:
    """The pictures that templates ink meanwhile."""
    token = _GATHERED.set([])
    try:
        yield _GATHERED.get()
    finally:
        _GATHERED.reset(token)


def inked(picture: "Picture") -> Markup:
    gathered = _GATHERED.get()
    gathered.append(picture)
    style = "display:block;margin:0 auto"
    return Markup(f'<img class="inked" src="inked:{len(gathered) - 1}" style="{style}">')


def hex_map(chart: "Chart", width: float, height: float) -> list["Picture"]:
    from generator.drawing.hex_map import pages

    return pages.hex_map(chart, width, height)


def hex_spread(chart: "Chart", width: float, height: float) -> list["Picture"]:
    from generator.drawing.hex_map import spread

    return spread.hex_spread(chart, width, height)


def hex_detail(chart: "Chart", width: float, height: float) -> "Picture":
    from generator.drawing.hex_map import pages

    return pages.hex_detail(chart, width, height)


def whole_hex_map(chart: "Chart") -> "Picture":
    from generator.drawing.hex_map import pages

    return pages.whole_hex_map(chart)


def floor_plans(
    chart: "Plan", width: float, height: float, page: float, is_open: bool = False
) -> list["Picture"]:
    from generator.drawing.floor_plan import plan

    return plan.floor_plans(chart, width, height, page, is_open)


def room_plan(chart: Any, room: int, width: float, height: float) -> "Picture":
    from generator.drawing.floor_plan import detail

    return detail.room_plan(chart, room, width, height)


def sketch(chart: "Plan", width: float, height: float) -> "Picture":
    from generator.drawing.floor_plan import plan

    return plan.sketch(chart, width, height)


def tabletop_map(charts: list["Plan"]) -> str:
    from generator.drawing.floor_plan import plan

    return plan.tabletop_map(charts, charts[0]["title"]).svg_file()


def vignette(subject: "Subject", width: float, height: float) -> "Picture | None":
    from generator.drawing.vignettes import subjects

    return subjects.vignette(subject, width, height)


def coat_of_arms(blazoned: "Arms", height: float) -> "Picture":
    from generator.drawing.vignettes import arms

    return arms.coat_of_arms(blazoned, height)


FILTERS: dict[str, Any] = {"inked": inked, "hex_map": hex_map, "whole_hex_map": whole_hex_map}
FILTERS |= {"floor_plans": floor_plans, "tabletop_map": tabletop_map}
FILTERS |= {"vignette": vignette, "coat_of_arms": coat_of_arms, "hex_spread": hex_spread}


def inlined(html: str, pictures: list["Picture"]) -> str:
    return _PLACE.sub(lambda place: pictures[int(place[1])].inline_svg(f"ink{place[1]}"), html)


def ready_made(pictures: list["Picture"], weasyprint: Any) -> dict[str, object]:
    """An image cache for WeasyPrint, which then has no SVG to read."""
    return {f"inked:{i}": Image(picture, weasyprint) for i, picture in enumerate(pictures)}


@dataclass
class Image:
    """Stands where WeasyPrint's SVGImage would, and writes straight into the PDF."""

    picture: "Picture"
    weasyprint: Any

    def get_intrinsic_size(self, resolution: float, font_size: float) -> tuple[float, float, float]:
        width, height = self.picture.width, self.picture.height
        return width / PIXEL, height / PIXEL, width / height

    def draw(self, stream: Any, width: float, height: float, style: Any) -> None:
        picture = self.picture
        ink = " ".join(f"{part or 0:.3f}" for part in style["color"].to("srgb").coordinates)
        stream.transform(a=width / picture.width, d=height / picture.height)
        # A form of its own, because the page's stream is packed at zlib's slowest level.
        form = stream.add_group(0, 0, picture.width, picture.height)
        del form.extra["Group"]  # Nothing is transparent, and some printers rasterize a group.
        form.compress, form.extra["Filter"] = False, "/FlateDecode"
        form.stream = [zlib.compress(picture.pdf_operators(ink), 1)]
        stream.draw_x_object(form.id)
        for text in picture.texts:
            stream.stream.append("1 g" if text.color == "paper" else f"{ink} rg")
            self._letter(stream, text, style)

    def _letter(self, stream: Any, text: "Text", around: Any) -> None:
        """As WeasyPrint's SVG code sets text, but a line at a time and not a letter."""
        from generator.drawing.lettering import FACES

        engine, face = self.weasyprint, FACES[text.face]
        style = _Style(
            engine.css.properties.INITIAL_VALUES,
            font_family=[face.family, "Almanac Book", "Almanac Narrow", "Almanac Signs"],
            font_weight=face.weight,
            font_style=face.style,
            font_size=text.size,
            font_variant_numeric=("lining-nums",),
        )
        style.font_config = around.font_config
        layout, _, _, width, _, baseline = engine.text.line_break.split_first_line(
            text.text, style, None, None, 0
        )
        layout.reactivate(style)
        line = SimpleNamespace(pango_layout=layout, style=style, text=text.text, baseline=baseline)
        x, y = text.at.real - width * text.align, text.at.imag
        stream.begin_text()
        place = engine.matrix.Matrix(d=-1, e=x, f=y)
        emojis = engine.draw.text.draw_first_line(stream, line, "none", "none", place)
        stream.end_text()
        engine.draw.text.draw_emojis(stream, style, x, y, emojis)


class _Style(dict[str, Any]):
    font_config: Any
