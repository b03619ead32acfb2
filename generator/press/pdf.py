"""HTML to PDF with WeasyPrint, on one core or on two."""

import gc
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from generator.basics.workers import Tell, Worker
from generator.press.finishing import Leaf, finished
from generator.press.halves import RESUMED, halves
from generator.press.html import Typeset
from generator.press.links import with_few_anchors
from generator.press.pictures import ready_made
from generator.press.styles import layout_styles, own_styles
from generator.press.weasy import default_styles, listening, loaded, no_font_for, our_fonts, parsed

_LONG_TEXT = re.compile(r"(?<=>)[^<>]{1000,}")
_PIECE = re.compile(r"(?:&#?\w+;|.){1,12}")
# The numbers are filled in after layout, which then needs no second pass. Each repeat of a
# leader is a box.
_UNNUMBERED = '.contents a::after { content: " " leader(". . . ") "00" }'


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Layout makes millions of objects that all stay alive; scanning them is wasted time."""
    thresholds = gc.get_threshold()
    gc.set_threshold(200_000, 20, 100)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def _breakable(html: str) -> str:
    """For each line of an endless word, WeasyPrint would measure all the rest of it."""

    def in_pieces(word: re.Match[str]) -> str:
        return _PIECE.sub("\\g<0>\u200b", word[0]) if len(word[0]) > 1_000 else word[0]

    return _LONG_TEXT.sub(lambda text: re.sub(r"[^ \n]+", in_pieces, text[0]), html)


def _laid_out(html: str, typeset: Typeset) -> Any:
    from generator.press.growing import filled_out
    from generator.press.palette import Palette

    document, (weasyprint, fetcher) = typeset.document, loaded()
    fonts, palette = our_fonts(), Palette(document.theme)
    css = palette.styles + _UNNUMBERED + own_styles(document)
    own = weasyprint.CSS(string=css, font_config=fonts, url_fetcher=fetcher)
    page = weasyprint.HTML(string=_breakable(palette.painted(html)), url_fetcher=fetcher)
    page._ua_stylesheets = lambda forms=False: [default_styles()]
    styles = [parsed(layout_styles(document)), own]
    laid_out = page.render(fonts, stylesheets=styles, cache=ready_made(typeset.drawn, weasyprint))
    laid_out.pages = [Leaf.of(filled_out(it, typeset, weasyprint)) for it in laid_out.pages]
    return laid_out


def _rejoined(left: list[Leaf], cut_out: list[Leaf]) -> list[Leaf]:
    at = next((n for n, leaf in enumerate(left) if RESUMED in leaf.anchors), len(left))
    return [*left[:at], *cut_out, *left[at:]]


_held: list[Any] = []  # in a worker, the second half between its two jobs


def _lay_out_half(tell: Tell, html: str, typeset: Typeset) -> list[Leaf]:
    with listening(lambda step: None) as heard:
        _held[:] = _laid_out(html, typeset), typeset, heard
    return [leaf.stand_in() for leaf in _held[0].pages]


def _paint_half(tell: Tell, first_half: list[Leaf]) -> tuple[Any, list[str], list[str]]:
    from generator.press.grafting import Cutting

    (laid_out, typeset, earlier), cuttings = _held, []

    def cut(laid_out: Any, pdf: Any) -> None:
        cuttings.append(Cutting(pdf))
        pdf.write = lambda *unused: None

    with listening(lambda step: None) as heard:
        leaves = finished(_rejoined(first_half, laid_out.pages), typeset, loaded()[0])
        laid_out.pages = [replace(it, links=[], bookmarks=[]) for it in leaves if it.page]
        laid_out.write_pdf(finisher=cut)
    return cuttings[0], earlier.complaints + heard.complaints, list(heard.missing)


def print_pdf(typeset: Typeset, progress: Tell, warn: Tell, second: Worker | None = None) -> bytes:
    """A `second` worker lays out and paints the second half, onto pages that are left blank."""

    def finish(laid_out: Any, pdf: Any) -> None:
        if names := {key: f"/{name}" for key, name in typeset.viewer_preferences.items()}:
            pdf.catalog["ViewerPreferences"] = type(pdf.catalog)(names)
        if second:
            cutting, complaints, missing = second.answer()
            cutting.graft(pdf, [n for n, leaf in enumerate(laid_out.pages) if not leaf.page])
            heard.complaints += [it for it in complaints if it not in heard.complaints]
            heard.missing |= dict.fromkeys(missing)

    with _collector_paused(), listening(progress) as heard:
        html = with_few_anchors(typeset.for_pdf())
        html, rest = halves(html, typeset.document) if second else (html, "")
        if second := second if rest else None:
            second.ask(_lay_out_half, rest, typeset)
        laid_out = _laid_out(html, typeset)
        if second:
            first_half = [leaf.stand_in() for leaf in laid_out.pages]
            laid_out.pages = _rejoined(laid_out.pages, second.answer())
            second.ask(_paint_half, first_half)
        laid_out.pages = finished(laid_out.pages, typeset, loaded()[0])
        pdf = bytes(laid_out.write_pdf(finisher=finish))
    for complaint in heard.complaints:
        warn(f"While setting the page: {complaint}")
    if heard.missing:
        warn(no_font_for(heard.missing))
    return pdf
