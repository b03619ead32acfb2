"""A new PDF out of the pages of another."""

from collections.abc import Mapping
from io import BytesIO

from pypdf import PageObject, PdfWriter
from pypdf.generic import (
    ContentStream,
    DictionaryObject,
    NameObject,
    StreamObject,
    TextStringObject,
)

from generator.press.document import Document

Placing = tuple[float, float, float]  # a scale, which is negative to turn it over; then x and y


def _form(page: PageObject, writer: PdfWriter) -> object:
    """The page as a form XObject, its drawing reused unparsed: far faster than merging pages."""
    drawing = page["/Contents"].get_object()
    assert isinstance(drawing, StreamObject)
    drawing[NameObject("/Subtype")] = NameObject("/Form")
    drawing[NameObject("/BBox")] = page.mediabox
    drawing[NameObject("/Resources")] = page.raw_get("/Resources")
    return drawing.clone(writer).indirect_reference


def add_page(
    writer: PdfWriter,
    size: tuple[float, float],
    pages: list[tuple[PageObject, Placing]],
    over: str = "",
) -> None:
    """`over` is PDF operators, drawn last."""
    new, forms, steps = writer.add_blank_page(*size), DictionaryObject(), []
    for number, (page, (scale, x, y)) in enumerate(pages):
        forms[NameObject(f"/P{number}")] = _form(page, writer)
        steps.append(f"q {scale:.7f} 0 0 {scale:.7f} {x:.3f} {y:.3f} cm /P{number} Do Q")
    contents = ContentStream(None, None)
    contents.set_data(" ".join([*steps, over]).encode())
    new[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
    new.replace_contents(contents)


def written(writer: PdfWriter, document: Document, preferences: Mapping[str, str]) -> bytes:
    writer.add_metadata({"/Title": document.name, "/Creator": "Almanac"})
    writer.root_object[NameObject("/Lang")] = TextStringObject(document.language)
    if preferences:
        names = {NameObject(f"/{k}"): NameObject(f"/{v}") for k, v in preferences.items()}
        writer.create_viewer_preferences().update(names)
    writer.pdf_header = "%PDF-1.7"  # the first with /Duplex
    output = BytesIO()
    writer.write(output)
    return output.getvalue()
