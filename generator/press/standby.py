"""Two processes that load WeasyPrint while this one rolls, and then print a half each."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from generator.basics.errors import MachineError
from generator.basics.workers import Tell, Worker, has_a_spare_core

if TYPE_CHECKING:  # They are to start before anything slow is imported.
    from generator.press.html import Typeset

_next: Worker | None = None  # the first, as the program sees it; the second, as the first does


def _dismiss() -> None:
    global _next
    if _next:
        _next.close()
    _next = None


@contextmanager
def _hired(shift: Callable[[], AbstractContextManager[object]]) -> Iterator[None]:
    global _next
    with suppress(OSError):  # Without it, this process does the work.
        _next = Worker(shift) if has_a_spare_core() else None
    try:
        yield
    finally:
        _dismiss()


@contextmanager
def _first_shift() -> Iterator[None]:
    from generator.press import weasy

    if not weasy.is_ready():
        yield
        return
    import_module("generator.press.pdf")
    with _hired(weasy.warmed_up), weasy.warmed_up():  # in this order: fonts start a thread
        yield


def standing_by() -> AbstractContextManager[None]:
    """Only for a program that is all ours, and that has started no thread."""
    return _hired(_first_shift)


def _is_ready(tell: Tell) -> bool:
    from generator.press import weasy

    return weasy.is_ready()


def is_ready() -> bool:
    """Whether WeasyPrint loads."""
    if _next:
        with suppress(MachineError):
            _next.ask(_is_ready)
            return bool(_next.answer())
        _dismiss()  # Whatever stopped it can be reported if it happens again here.
    return _is_ready(print)


def _printed(tell: Tell, typeset: "Typeset") -> tuple[bytes, list[str]]:
    from generator.press import pdf

    warnings: list[str] = []
    return pdf.print_pdf(typeset, tell, warnings.append, _next), warnings


def print_pdf(typeset: "Typeset", progress: Tell, warn: Tell) -> bytes:
    if _next:
        _next.ask(_printed, typeset)
    pdf, warnings = _next.answer(progress) if _next else _printed(progress, typeset)
    for warning in warnings:
        warn(warning)
    return bytes(pdf)
