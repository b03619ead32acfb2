"""Moving painted pages from one PDF that WeasyPrint is writing into another."""

import re
import zlib
from typing import Any

import pydyf

_REFERENCE = re.compile(rb"(\d+) 0 R")
_OF_A_PAGE = ("Contents", "Resources")


class Cutting:
    """All that a PDF's pages draw with, in a form that can be pickled."""

    def __init__(self, pdf: Any) -> None:
        self._objects: dict[int, Any] = {}
        pages = (pdf.objects[number] for number in pdf.pages["Kids"][::3])
        self.pages = [{key: self._cut(page[key], pdf) for key in _OF_A_PAGE} for page in pages]

    def _cut(self, value: Any, pdf: Any) -> Any:
        """A reference becomes a tuple of its number."""
        if isinstance(value, bytes) and (reference := _REFERENCE.fullmatch(value)):
            if (number := int(reference[1])) not in self._objects:
                self._objects[number] = None  # It may lead back to itself.
                self._objects[number] = self._cut(pdf.objects[number], pdf)
            return (number,)
        if isinstance(value, pydyf.Stream):
            extra, data = self._cut(value.extra, pdf), pydyf.Stream(value.stream).data
            data = data.partition(b"\nstream\n")[2].removesuffix(b"\nendstream")
            if value.compress:
                extra["Filter"], data = "/FlateDecode", zlib.compress(data)
            return pydyf.Stream([data], extra)
        if isinstance(value, dict):
            cut = {key: self._cut(it, pdf) for key, it in value.items()}
            return cut | {key: _retagged(cut[key]) for key in cut.keys() & {"BaseFont", "FontName"}}
        if isinstance(value, list):
            return [self._cut(it, pdf) for it in value]
        return value.data if isinstance(value, pydyf.Object) else value

    def graft(self, pdf: Any, indexes: list[int]) -> None:
        """Onto these pages, which were left blank for it."""
        first = len(pdf.objects)
        numbers = {was: now for now, was in enumerate(self._objects, first)}

        def joined(value: Any) -> Any:
            if isinstance(value, tuple):
                return f"{numbers[value[0]]} 0 R".encode()
            if isinstance(value, pydyf.Stream):
                return pydyf.Stream(value.stream, joined(value.extra))
            if isinstance(value, dict):
                return pydyf.Dictionary({key: joined(it) for key, it in value.items()})
            return pydyf.Array(map(joined, value)) if isinstance(value, list) else value

        for it in self._objects.values():
            pdf.add_object(joined(it))
        for index, page in zip(indexes, self.pages, strict=True):
            pdf.objects[pdf.pages["Kids"][3 * index]].update(joined(page))


def _retagged(name: bytes) -> bytes:
    """Two subsets of a font must differ in the six capitals that start their names."""
    return b"/" + (b"B" if name[1:2] == b"A" else b"A") + name[2:]
