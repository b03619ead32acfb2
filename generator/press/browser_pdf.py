"""A PDF as a browser leaves it: finding our marks in it, and making it ours."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any, NamedTuple
from urllib.parse import unquote

from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Link
from pypdf.generic import ArrayObject, Fit, FloatObject, NameObject, NullObject

from generator.press.html import Typeset
from generator.press.placing import add_page, written

# A browser rounds rules and baselines to whole pixels, which are three quarters of a point.
# So it prints this much larger, where a pixel is a tenth of one, and we shrink the pages.
ZOOM = 7.5
MARK = "almanac:"
# The fonts already spell these. Told twice, Chrome's viewer misplaces them on a shrunken page.
_LIGATURE = re.compile(rb"/Span<</ActualText \(f[il]\) >> BDC")


class Spot(NamedTuple):
    page: int  # from 0
    depth: float  # in points from the top


class Bookmark(NamedTuple):
    title: str
    spot: Spot
    is_minor: bool


class Printed:
    def __init__(self, pdf: bytes) -> None:
        self.reader = PdfReader(BytesIO(pdf))
        self.marks: dict[str, Spot] = {}
        self.floors: dict[int, float] = {}
        for page, link, (_, bottom, _, _) in self._links():
            if (address := link.get("/A", {}).get("/URI", "")) == f"{MARK}floor":
                self.floors[page] = max(bottom, self.floors.get(page, 0))
            elif address.startswith(MARK):
                self.marks[address.removeprefix(MARK)] = Spot(page, bottom)

    def __len__(self) -> int:
        return len(self.reader.pages)

    @property
    def version(self) -> int:
        """Chromium's, whichever browser it is in."""
        found = re.search(r"Skia/PDF m(\d+)", getattr(self.reader.metadata, "producer", "") or "")
        return int(found[1]) if found else 0

    def targets(self) -> dict[str, int]:
        """The page of each id that is linked to."""
        return {
            unquote(str(name).removeprefix("/")): self.reader.get_destination_page_number(it) or 0
            for name, it in self.reader.named_destinations.items()
        }

    def room_under(self, mark: str) -> float:
        page, depth = self.marks[mark]
        return self.floors.get(page, 0) - depth

    def _depth(self, page: int, y: float) -> float:
        return (float(self.reader.pages[page].mediabox.top) - y) / ZOOM

    def _links(self) -> Iterator[tuple[int, Any, tuple[float, float, float, float]]]:
        """Each with its page, and its left, bottom, right and top from the top left corner."""
        for number, page in enumerate(self.reader.pages):
            for link in (it.get_object() for it in page.annotations or ()):
                left, bottom, right, top = map(float, link["/Rect"])
                bottom, top = self._depth(number, bottom), self._depth(number, top)
                yield number, link, (left / ZOOM, bottom, right / ZOOM, top)

    def _copy_links(self, writer: PdfWriter, height: float, moved: dict[int, int]) -> None:
        targets = self.reader.named_destinations
        for was, old, (left, bottom, right, top) in self._links():
            if (page := moved.get(was)) is None:
                continue
            box = (left, height - bottom, right, height - top)
            if target := targets.get(old.get("/Dest")):
                there = self.reader.get_destination_page_number(target) or 0
                y = FloatObject(height - self._depth(there, float(target.top or 0)))
                there = moved.get(there, 0)
                where = [writer.pages[there].indirect_reference, NameObject("/XYZ")]
                link = writer.add_annotation(page, Link(rect=box, target_page_index=there))
                link[NameObject("/Dest")] = ArrayObject([*where, FloatObject(0), y, NullObject()])
            elif (address := old.get("/A", {}).get("/URI", "")).startswith(("http", "mailto:")):
                writer.add_annotation(page, Link(rect=box, url=address))

    def finished(self, typeset: Typeset, bookmarks: list[Bookmark], order: list[int]) -> bytes:
        """These pages at their true size, without our marks or the browser's name and date."""
        writer, (width, height) = PdfWriter(), typeset.document.stock.page
        moved = {was: now for now, was in enumerate(order)}
        for page in (self.reader.pages[was] for was in order):
            drawing: Any = page["/Contents"].get_object()
            drawing.set_data(_LIGATURE.sub(b"/Span BMC", drawing.get_data()))
            rise = height - float(page.mediabox.top) / ZOOM
            add_page(writer, (width, height), [(page, (1 / ZOOM, 0, rise))])
        self._copy_links(writer, height, moved)
        major = None
        for title, (was, depth), is_minor in bookmarks:
            if (number := moved.get(was)) is None:
                continue
            view, parent = Fit.xyz(0, height - depth + 24), major if is_minor else None
            item = writer.add_outline_item(title=title, page_number=number, parent=parent, fit=view)
            major = major if is_minor else item
        return written(writer, typeset.document, typeset.viewer_preferences)
