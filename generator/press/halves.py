"""Cutting about half out of a document's HTML, where pages start anyway, for a second core."""

import re
from itertools import combinations

from generator.basics import paths
from generator.press.document import Document

RESUMED = "almanac-resumed"  # the id of what follows the half that was cut out
_LEAST = 3_000  # letters of HTML; any less is not worth the handing over
_RUN = 1_200  # A page's own work is as much as so many letters'.
_CUT = re.compile(r'<div class="run [^"]*">\s*(?=<section )|<div class="apart"></div>')
_OPENING = re.compile(r'(<div class="run [^"]*">)|(<section [^>]*>)|<h1[^>]*>([^<]*)')
_HARMLESS = re.compile(r"(?s)/\*.*?\*/|@font-face\s*\{[^{}]*\}|--[\w-]+\s*:[^;{}]*;?")


def _can_be_cut(theme: str) -> bool:
    """Ours can, and one that only sets variables. Any other rule might see where the cut is."""
    if theme in (path.read_text("utf-8") for path in paths.THEMES.glob("*.css")):
        return True
    return not re.sub(r":root\s*\{\s*\}", "", _HARMLESS.sub("", theme)).strip()


def _is_clean(cut: re.Match[str]) -> bool:
    """Whether nothing is open there but a section."""
    if "apart" not in cut[0]:
        return True
    inside = cut.string[cut.string.rindex("<section ", 0, cut.start()) : cut.start()]
    return all(inside.count(f"<{tag}") == inside.count(f"</{tag}>") for tag in ("div", "table"))


def _onward(cut: re.Match[str], end: int) -> str:
    """From there, with the tags that were open and the title that was running."""
    html = cut.string
    if "apart" not in cut[0]:
        return html[cut.start() : end]
    found = zip(*_OPENING.findall(html, 0, cut.start()), strict=True)
    run, section, title = (next(filter(None, reversed(each)), "") for each in found)
    section = section.replace('id="part-', 'id="part-0')  # the same number, but not the same id
    return f'{run}{section}<div class="carried" title="{title}"></div>{html[cut.end() : end]}'


def halves(html: str, document: Document) -> tuple[str, str]:
    """What is left, and what was cut out, as whole documents. The second may be empty."""
    body = html.index("<body>") + len("<body>")
    cuts = [*filter(_is_clean, _CUT.finditer(html))] if _can_be_cut(document.theme) else []
    cuts = [cut for cut in cuts if html[body : cut.start()].strip()]
    work = [cut.start() - body + _RUN * n for n, cut in enumerate(cuts, 1)]
    work.append(len(html) - body + _RUN * (len(cuts) + 1))

    def lighter(ends: tuple[int, int]) -> int:
        taken = work[ends[1]] - work[ends[0]]
        return min(taken, work[-1] - taken)

    ends = max(combinations(range(len(work)), 2), key=lighter, default=None)
    if not ends or lighter(ends) < _LEAST:
        return html, ""
    start, *stop = [cuts[n] for n in ends if n < len(cuts)]
    left = html[: start.start()] + "</section></div>" * ("apart" in start[0])
    if stop:
        left += _onward(stop[0], len(html)).replace(">", f' id="{RESUMED}">', 1)
    return left, html[:body] + _onward(start, stop[0].start() if stop else len(html))
