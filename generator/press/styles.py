"""The style sheet for a document: the page, our layout and then the theme."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from generator.basics import limits, paths
from generator.basics.errors import AlmanacError, Place, Problems, place_of
from generator.press.document import Document
from generator.reading.files import read_bytes, refuse_url
from generator.reading.pictures import data_uri, read_picture
from generator.reading.tree import scalar

_FONT_SUFFIXES = (".ttf", ".otf", ".woff", ".woff2")
_STYLES = paths.TEMPLATES / "styles"
_ALSO = {"guide": ("realm", "settlement", "guide")}  # what a family of templates shares
_FOR_SIZE = {"large": [], "small": ["small"], "tiny": ["small", "narrow", "tiny"]}


def our_styles(name: str) -> str:
    return (_STYLES / f"{name}.css").read_text("utf-8")


def css_string(text: str) -> str:
    """A CSS string in which a GM's text can only be text."""
    return '"' + re.sub(r'[\\"<>&\x00-\x1f]', lambda c: f"\\{ord(c[0]):06x} ", text) + '"'


def layout_styles(document: Document) -> str:
    """What all pages share, each sheet's own file if it has one, then what a small page changes."""
    stock = document.stock
    sheets = sorted(
        {
            name
            for it in document.parts
            for name in (it.template, *_ALSO.get(it.template.partition("-")[0], ()))
        }
    )
    names = [f"common/{name}" for name in ("variables", "page", "type", "components", "drawings")]
    names += [name for name in sheets if (_STYLES / f"{name}.css").is_file()]
    names += [f"common/{name}" for name in _FOR_SIZE[stock.size]]
    names += [] if stock.fold == "none" else [f"common/{stock.fold}"]
    return (paths.THEMES / "default.css").read_text("utf-8") + "".join(map(our_styles, names))


def own_styles(document: Document) -> str:
    """What differs from one document to the next."""
    width, height = document.stock.page
    rules = [
        f"@page {{ size: {width:.3f}pt {height:.3f}pt }}",
        f":root {{ --page: {height:.0f}pt; --text-height: {document.stock.text_height:.0f}pt }}",
    ]
    if document.title and document.stock.size != "tiny":
        title = document.title if len(document.title) < 50 else document.title[:48] + "…"
        heads = (
            f"@top-left {{ content: {css_string(title)} }} @top-right {{ content: string(part) }}"
        )
        rules += [f"@page {name} {{ {heads} }}" for name in ("gm", "players", "anyone")]
    if not document.has_ruled_notes:
        rules.append(".notes { display: none !important }")
    if document.reprint_at == "footer":
        rules.append(f"@page gm {{ @bottom-left {{ content: {css_string(document.reprint)} }} }}")
    return "\n".join([*rules, document.theme])


def page_styles(document: Document) -> str:
    return layout_styles(document) + own_styles(document)


def _tokens(tokens: list[Any], depth: int, at: object) -> Iterator[Any]:
    limits.hold(depth, limits.YAML_DEPTH, "levels of nesting", at)
    for token in tokens:
        yield token
        yield from _tokens(
            getattr(token, "content", None) or getattr(token, "arguments", []), depth + 1, at
        )


def _embedded(name: str, locate: Callable[[str], Path]) -> str:
    if name.startswith(("data:", "#")):
        return name
    refuse_url(name)
    path = locate(scalar(unquote(name), name))
    if path.suffix.lower() in _FONT_SUFFIXES:
        return data_uri(f"font/{path.suffix[1:]}", read_bytes(path, limits.PICTURE_BYTES))
    return read_picture(path)


def safe_theme(css: str, locate: Callable[[str], Path]) -> str:
    """A theme with its pictures and fonts inside it, and no way to reach anything else."""
    place = place_of(css)
    if place is None or Path(place.source).parent == paths.THEMES:
        return css
    import tinycss2

    tree, problems, size = tinycss2.parse_component_value_list(css, True), Problems(), 0
    for token in _tokens(tree, 0, place):
        here = Place(place.source, token.source_line, token.source_column)
        with problems.gathering():
            if token.type == "error":
                raise AlmanacError(f"This CSS cannot be read: {token.message}.", here)
            if token.type == "at-keyword" and token.lower_value == "import":
                raise AlmanacError("A theme is one file. Paste in what this @import names.", here)
            if token.type == "function" and token.lower_name in ("url", "src"):
                token = next((t for t in token.arguments if t.type == "string"), None)
                if token:
                    token.representation = css_string(_embedded(scalar(token.value, here), locate))
            elif token.type == "url":
                token.representation = (
                    f"url({css_string(_embedded(scalar(token.value, here), locate))})"
                )
        size += len(getattr(token, "representation", ""))
        limits.hold(size, limits.DOCUMENT_PICTURE_BYTES, "bytes of pictures", here)
    problems.raise_any()
    return str(tinycss2.serialize(tree)).replace("</", "<\\/")
