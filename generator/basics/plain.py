"""Looking through plain data, such as a result's."""

from collections.abc import Collection, Iterator
from typing import Any


def dicts_in(data: object, but: Collection[str] = ("chart",)) -> Iterator[dict[str, Any]]:
    """Every mapping in it, outermost first, `but` for those under these keys."""
    if isinstance(data, dict):
        yield data
        data = [value for key, value in data.items() if key not in but]
    for each in data if isinstance(data, list) else ():
        if isinstance(each, dict | list):
            yield from dicts_in(each, but)
