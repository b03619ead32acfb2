"""An engine turns a typeset document into the bytes of a PDF. This chooses one."""

import sys
from collections.abc import Callable
from functools import partial

from generator.basics.workers import Tell
from generator.press import standby
from generator.press.html import Typeset

Engine = Callable[[Typeset, Tell, Tell], bytes]  # It tells of its progress, and of warnings.

_BROWSER = "install Chrome, Edge, Chromium or Brave, or set ALMANAC_BROWSER to where yours is."
_PANGO = {
    "darwin": "brew install pango\nIf it is still not found: "
    "export DYLD_FALLBACK_LIBRARY_PATH=/opt/homebrew/lib",
    "win32": "pacman -S mingw-w64-ucrt-x86_64-pango (in MSYS2, from msys2.org)",
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
    "(On Fedora: sudo dnf install pango)",
}


class NoEngineError(Exception):
    """Its text says what to install."""


def choose_engine(name: str) -> Engine:
    """`name` is auto, weasyprint or browser. Only the computer's owner says where a browser is."""
    if name != "browser" and standby.is_ready():
        return standby.print_pdf
    if name != "weasyprint":
        from generator.press import browser, browser_engine

        if program := browser.find_browser():
            return partial(browser_engine.print_pdf, program)
    pango = f"install Pango: {_PANGO.get(sys.platform, _PANGO['linux'])}"
    cures = {"auto": f"{_BROWSER}\nOr {pango}", "weasyprint": pango, "browser": _BROWSER}
    raise NoEngineError(f"For a PDF, {cures[name]}")
