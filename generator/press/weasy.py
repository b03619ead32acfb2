"""WeasyPrint, which is imported only here and only when needed: its fonts, styles and log."""

import atexit
import ctypes.util
import io
import logging
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from copy import copy
from functools import cache, lru_cache
from typing import Any

from generator.basics import paths
from generator.basics.workers import Tell
from generator.press.fonts import FACES, linked_faces

_MARKER = re.compile("marker|note-call")  # pseudo-elements
_SAMPLE = '<p style="font: 9pt Almanac Narrow; width: 1em">A <b>b</b></p>'


class _NoPangoError(Exception):
    pass


@contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries Windows names first, and on Linux each miss runs a compiler to look.

    Its Linux names load directly, so the search only costs time: a sixth of a short job.
    """
    search = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = search


def _without_stranding(split: Callable[..., Any]) -> Callable[..., Any]:
    """Words that fit a line but for their last space are given a line for the first word alone."""

    def mended(text: str, style: Any, context: Any, room: Any, *rest: Any, **named: Any) -> Any:
        found = split(text, style, context, room, *rest, **named)
        if room and text.endswith(" ") and found[2] == len(text.partition(" ")[0].encode()) + 1:
            layout, length, resumed, *size = split(text[:-1], style, context, room, *rest, **named)
            if resumed is None and length > found[1] and size[0] <= room:
                return layout, length, length + 1, *size
        return found

    return mended


@cache
def loaded() -> tuple[Any, Any]:
    """WeasyPrint, and a fetcher that reads our fonts and the document's own data alone."""
    try:
        with redirect_stdout(io.StringIO()), _no_library_search():  # Without Pango: a banner.
            import weasyprint
    except (OSError, ImportError):
        raise _NoPangoError from None
    inline = weasyprint.layout.inline
    inline.split_first_line = _without_stranding(inline.split_first_line)
    fonts = {(path := paths.FONTS / f"{name}.ttf").as_uri(): path for name in FACES}

    class Fetcher(weasyprint.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url in fonts:
                return weasyprint.urls.URLFetcherResponse(url, fonts[url].read_bytes())
            return super().fetch(url, headers)

    return weasyprint, Fetcher(allowed_protocols=("data",))


def is_ready() -> bool:
    with suppress(_NoPangoError):
        return bool(loaded())
    return False


def _forget_fonts() -> None:
    """Remove the folder that WeasyPrint copied them to."""
    loaded()[0].text.fonts.FontConfiguration.__del__(_font_setup())


@cache
def _font_setup() -> Any:
    # Its finalizer fails while Python shuts down, so run that sooner.
    atexit.register(_forget_fonts)
    usual = loaded()[0].text.fonts.FontConfiguration
    return type("Fonts", (usual,), {"__del__": lambda self: None})()


@cache
def our_fonts() -> Any:
    weasyprint, fetcher = loaded()
    weasyprint.CSS(string=linked_faces(), font_config=_font_setup(), url_fetcher=fetcher)
    return _font_setup()


@cache
def default_styles() -> Any:
    """WeasyPrint's own styles, without the six markers that they work out for every element."""
    styles = copy(loaded()[0].html.UA_STYLESHEET)
    matcher = styles.matcher = copy(styles.matcher)
    of_items = [it for it in matcher.other_selectors if it[3] == "marker"]
    by_tag = matcher.lower_local_name_selectors
    matcher.lower_local_name_selectors = by_tag | {"li": by_tag.get("li", []) + of_items}
    matcher.other_selectors = [
        it for it in matcher.other_selectors if not _MARKER.search(it[3] or "")
    ]
    return styles


@lru_cache(maxsize=8)
def parsed(css: str) -> Any:
    """Parsed once, for the sake of --watch."""
    weasyprint, fetcher = loaded()
    return weasyprint.CSS(string=css, url_fetcher=fetcher)


class Listener(logging.Handler):
    def __init__(self, progress: Tell) -> None:
        super().__init__()
        self.progress = progress
        self.missing: dict[str, None] = {}
        self.complaints: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if record.levelno < logging.WARNING:
            if page := re.search(r"Page (\d+)", message):
                self.progress(f"Laying out page {page[1]}")
            elif "Step 6" in message:
                self.progress("Writing the PDF")
        elif ".notdef" in message:
            self.missing |= {chr(int(code, 16)): None for code in re.findall(r"U\+(\w+)", message)}
        else:
            self.complaints.append(message[:200])


@contextmanager
def listening(progress: Tell) -> Iterator[Listener]:
    """WeasyPrint tells of bad CSS and missing glyphs only through a silent logger."""
    listener, logger = Listener(progress), logging.getLogger("weasyprint")
    steps = logging.getLogger("weasyprint.progress")
    level = steps.level
    steps.setLevel(logging.INFO)
    logger.addHandler(listener)
    try:
        yield listener
    finally:
        logger.removeHandler(listener)
        steps.setLevel(level)


def no_font_for(signs: Iterable[str]) -> str:
    shown = ", ".join(f"{sign} (U+{ord(sign):04X})" for sign in list(signs)[:12])
    return f"No font here has {shown}: each prints as a box. Reword it, or install a font."


@contextmanager
def warmed_up() -> Iterator[None]:
    """For a worker with time to spare: much of WeasyPrint is loaded only when first used."""
    try:
        with listening(lambda step: None):
            loaded()[0].HTML(string=_SAMPLE).write_pdf(font_config=our_fonts())
        yield
    finally:
        _forget_fonts()


def unprintable(signs: set[str]) -> set[str]:
    """Those of these characters that neither our fonts nor this computer's have."""
    from html import escape

    from fontTools.ttLib import TTFont

    for name in ("Alegreya-Regular", "FiraSansCondensed-Regular", "NotoSansSymbols2-Regular"):
        if signs:
            with TTFont(paths.FONTS / f"{name}.ttf", lazy=True) as font:
                signs = signs - set(map(chr, font.getBestCmap()))
    if not signs:
        return signs
    with suppress(_NoPangoError), listening(lambda step: None) as heard:
        loaded()[0].HTML(string=escape(" ".join(signs))).write_pdf(font_config=our_fonts())
        return set(heard.missing)
    return signs
