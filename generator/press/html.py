"""Setting a document in type: one body, dressed for the PDF or for a browser."""

import re
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from generator.basics import paths, words
from generator.basics.errors import AlmanacError
from generator.press import illustrations, pictures, screen
from generator.press.controls import Controls
from generator.press.document import TICK, Document, Drawing, Part, Run
from generator.press.fillers import fillers
from generator.press.fonts import embedded_faces
from generator.press.links import with_sound_links
from generator.press.makeup import SPREAD
from generator.press.template_cache import compiled_templates

_SPACE_BEFORE_STYLE = re.compile(
    r'(?<![ \n])[ \n]+((?:<a href="#[^"]*">)?<(?:i|b|small|em|strong|b class="hp")>)'
)
_SPACE_BEFORE_END = re.compile(r"(?<![ \n])[ \n]+(?=</?(?:p|td|tr|div|li|hr)\b)")
# No line ends inside "AC 5 [14]" or "250 gp".
_BEFORE_A_FIGURE = re.compile(r"([ >(](?:AC|HD|Mv|Ml)(?= \d)|\d(?= \[\d+\]| gp\b)) ")
_WORDS = (words.capital, words.counted, words.listed, words.sentence, words.signed, words.span)


def _markdown(tokens: list[Any]) -> Markup:
    from generator.press.markdown import markdown_html

    return markdown_html(tokens)


def _lines(cells: dict[str, Any], letters: int) -> int:
    """About how many an entry's words take, at so many letters to a line."""
    paragraphs = (paragraph["parts"] for cell in cells.values() for paragraph in cell)
    return sum(sum(len(it["text"]) + 1 for it in parts) // letters + 1 for parts in paragraphs)


class _Environment(Environment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Results are plain data, so a key is tried before an attribute."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)


@cache
def _environment() -> Environment:
    environment = _Environment(
        loader=FileSystemLoader(paths.TEMPLATES),
        bytecode_cache=compiled_templates(Path(__file__)),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {function.__name__: function for function in _WORDS}
    environment.filters |= {
        "markdown": _markdown,
        "minus": lambda value: str(value).replace("-", "−"),
        "spaced": lambda name: name.replace("-", " "),
        "unbroken": lambda text: text.replace(" ", "\xa0"),
        # A result holds an exact number as its text, such as "65/2".
        "brief": lambda exact: words.brief(Fraction(exact)),
        "decimal": lambda exact, *places: words.decimal(Fraction(exact), *places),
        "percent": lambda exact: words.percent(Fraction(exact)),
        "odds": lambda exact: "sure" if exact == "1" else words.percent(Fraction(exact)),
        "lines": _lines,
        "commas": "{:,}".format,
        "width": lambda share: f"{float(Fraction(share)):.1%}",
    }
    environment.filters |= pictures.FILTERS | {
        "drawn": illustrations.drawn,
        "growing": illustrations.growing,
    }
    environment.globals |= {"tick": Markup(TICK)}
    return environment


@dataclass(frozen=True)
class Typeset:
    document: Document
    parts: list[Markup]
    drawn: list[Any]  # the pictures that the parts leave places for
    growing: list[illustrations.Growing]
    cover: Markup
    inset: Markup
    back: Markup
    spares: list[Markup]
    fillers: list[Drawing]
    runs: list[Run]  # on paper

    @property
    def viewer_preferences(self) -> dict[str, str]:
        """Cards to cut out and maps with a scale must not be shrunk to fit."""
        has_map = any(picture.texts for picture in self.drawn)  # An ornament has no lettering.
        has_cards = any('<table class="cutouts' in part for part in self.parts)
        return {"PrintScaling": "None"} if has_map or has_cards else {}

    def _whole(self, bodies: list[Markup], **context: object) -> str:
        base = _environment().get_template("base.html")
        document = self.document
        return base.render(doc=document, page=document.stock, bodies=bodies, it=self, **context)

    def for_pdf(self) -> str:
        """WeasyPrint breaks a line after its first word when only a trailing space overflows.

        So no run of text ends in a space, which also saves a box for each lone one.
        """
        html = with_sound_links(self._whole(self.parts, in_pdf=True))
        html = _BEFORE_A_FIGURE.sub("\\1\xa0", html)
        return _SPACE_BEFORE_END.sub("", _SPACE_BEFORE_STYLE.sub(r"\1 ", html))

    def for_browser(self) -> str:
        document = self.document
        for_gm = document.edition == "gm"
        controls = [
            Controls(part, str(body), is_seeded=for_gm)
            for part, body in zip(document.parts, self.parts, strict=True)
        ]
        bodies = [screen.raised_links(it.fitted()) for it in controls]
        bodies = [screen.framed_maps(pictures.inlined(body, self.drawn)) for body in bodies]
        has_record = for_gm and any(it.has_record for it in controls)
        script, styles = screen.script(has_record=has_record), screen.styles(document)
        html = self._whole(
            list(map(Markup, bodies)),
            in_pdf=False,
            has_record=has_record,
            script=Markup(script),
            security_policy=Markup(screen.security_policy(script)),
            styles=Markup(styles),
        )
        head, _, rest = with_sound_links(pictures.inlined(html, self.drawn)).partition("<style>")
        return f"{head}<style>{embedded_faces(html)}{rest}"


def _set(part: Part, document: Document) -> Markup:
    """A sheet may have a shorter wording for the panels of a pocket zine."""
    names = [f"sheets/{part.template}.html"]
    if document.stock.fold == "pocket":
        names.insert(0, f"sheets/pocket/{part.template}.html")
    template = _environment().select_template(names)
    return Markup(template.render(r=part.data, page=document.stock))


def set_in_type(document: Document) -> Typeset:
    with pictures.gathering() as drawn, illustrations.gathering() as growing:
        stock, is_back = document.stock, document.back and document.has_back_cover
        drawing = None if document.cover != "" else document.cover_drawing
        is_thing = bool(drawing and drawing["kind"] != "cover")
        inset = document.cover_inset if drawing and stock.size != "tiny" else None
        height = stock.text_height * (0.4 if is_thing else 0.47 if inset else 0.51)
        parts = [_set(part, document) for part in document.parts]
        spreads = (n for n, body in enumerate(parts, 1) if f'id="{SPREAD[0]}"' in body)
        runs = document.runs(next(spreads, 0))
        return Typeset(
            document,
            parts,
            drawn,
            growing,
            cover=illustrations.drawn(drawing, stock.text_width * 0.78, height),
            inset=illustrations.drawn(inset, stock.text_width * 0.5, stock.text_height * 0.18),
            back=_set(document.back, document) if is_back and document.back else Markup(),
            spares=[_set(part, document) for part in document.spares],
            fillers=fillers(document, runs),
            runs=runs,
        )


def map_alone(document: Document, path: Path) -> str:
    """A sheet that has a map has a template for it as an SVG file."""
    names = _environment().list_templates(["svg"])
    maps = [part for part in document.parts if f"sheets/{part.template}.svg" in names]
    if len(maps) != 1:
        raise AlmanacError("An .svg file holds the map of one realm or dungeon.", path)
    return _environment().get_template(f"sheets/{maps[0].template}.svg").render(r=maps[0].data)
