"""Two processes that load WeasyPrint while this one rolls, and then print a half each."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING

from generator.basics.errors import MachineError
from generator.basics.workers import Tell, Worker, has_a_spare_core

if TYPE_CHECKING:  # They are to start before anything slow is imported.
    from generator.press.html import Typeset

_worker: Worker | None = None  # the first, as the program sees it; the second, as the first does


def _dismiss() -> None:
    global _worker
    if _worker:
        _worker.close()
    _worker = None


@contextmanager
def _with_worker(life: Callable[[], AbstractContextManager[object]]) -> Iterator[None]:
    global _worker
    with suppress(OSError):  # Without it, this process does the work.
        _worker = Worker(life) if has_a_spare_core() else None
    try:
        yield
    finally:
        _dismiss()


@contextmanager
def _first_workers_life() -> Iterator[None]:
    from generator.press import weasy

    if not weasy.is_ready():
        yield
        return
    import_module("generator.press.pdf")
    with _with_worker(weasy.warmed_up), weasy.warmed_up():  # in this order: fonts start a thread
        yield


def standing_by() -> AbstractContextManager[None]:
    """Only for a program that is all ours, and that has started no thread."""
    return _with_worker(_first_workers_life)


def _is_ready(tell: Tell) -> bool:
    from generator.press import weasy

    return weasy.is_ready()


def is_ready() -> bool:
    """Whether WeasyPrint loads."""
    if _worker:
        with suppress(MachineError):
            _worker.ask(_is_ready)
            return bool(_worker.answer())
        _dismiss()  # Whatever stopped it can be reported if it happens again here.
    return _is_ready(print)


def _printed(tell: Tell, typeset: "Typeset") -> tuple[bytes, list[str]]:
    from generator.press import pdf

    warnings: list[str] = []
    with suppress(MachineError):
        return pdf.print_pdf(typeset, tell, warnings.append, _worker), warnings
    _dismiss()  # The second worker has died.
    return pdf.print_pdf(typeset, tell, warnings.append), warnings


def print_pdf(typeset: "Typeset", progress: Tell, warn: Tell) -> bytes:
    if _worker:
        _worker.ask(_printed, typeset)
    pdf, warnings = _worker.answer(progress) if _worker else _printed(progress, typeset)
    for warning in warnings:
        warn(warning)
    return bytes(pdf)
