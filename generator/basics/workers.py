"""A second process that runs functions on request, so that a second core is put to use."""

import gc
import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from select import select
from typing import Any, BinaryIO, NoReturn

from generator.basics.errors import MachineError

Tell = Callable[[str], None]


def has_a_spare_core() -> bool:
    """Windows cannot fork, and macOS's own libraries do not survive it."""
    return sys.platform == "linux" and len(os.sched_getaffinity(0)) > 1


def _send(pipe: BinaryIO, *message: object) -> None:
    pipe.write(pickle.dumps(message, pickle.HIGHEST_PROTOCOL))
    pipe.flush()


def _do_a_job(jobs: BinaryIO, answers: BinaryIO) -> None:
    if not select([jobs], [], [], 1)[0]:
        gc.collect()
    function, arguments = pickle.load(jobs)
    try:
        outcome = "done", function(lambda it: _send(answers, "news", it), *arguments)
    except Exception as error:
        outcome = "failed", error
    _send(answers, *outcome)


def _on_a_stop(handler: Callable[..., None]) -> None:
    for stop in (signal.SIGTERM, signal.SIGALRM):
        signal.signal(stop, handler)


def _stop_again(lost: "sys.UnraisableHookArgs") -> None:
    """A signal may land in a finalizer, where Python prints the exit and carries on."""
    if lost.exc_type is SystemExit:
        signal.setitimer(signal.ITIMER_REAL, 0.02)
    else:
        sys.__unraisablehook__(lost)


def _serve(
    life: Callable[[], AbstractContextManager[object]], jobs: BinaryIO, answers: BinaryIO
) -> NoReturn:
    try:
        sys.unraisablehook = _stop_again
        _on_a_stop(lambda *_: sys.exit())  # so that it tidies up
        for its_parents in (signal.SIGINT, signal.SIGHUP):  # It ends when its parent does.
            signal.signal(its_parents, signal.SIG_IGN)
        gc.disable()  # A job makes millions of objects and next to no garbage, until it is done.
        with life():
            try:
                while True:
                    _do_a_job(jobs, answers)
            finally:  # If its pipe closed first, the signal must not cut the tidying short.
                _on_a_stop(lambda *_: None)
    finally:
        os._exit(0)  # All that is left of the program is its parent's to run.


class Worker:
    """A fork of this process, which must have no threads yet. It does one job at a time.

    It runs inside the context that `life` makes. A job is a function that takes first a way to
    tell of its progress. It, and all that it takes and gives, must be fit to pickle.
    """

    def __init__(self, life: Callable[[], AbstractContextManager[object]]) -> None:
        (its_jobs, jobs), (answers, its_answers) = os.pipe(), os.pipe()
        self._id, self._is_busy = os.fork(), False
        for end in (its_jobs, its_answers) if self._id else (jobs, answers):
            os.close(end)
        if not self._id:
            _serve(life, os.fdopen(its_jobs, "rb"), os.fdopen(its_answers, "wb"))
        self._jobs, self._answers = os.fdopen(jobs, "wb"), os.fdopen(answers, "rb")

    def ask(self, function: Callable[..., object], *arguments: object) -> None:
        if self._is_busy:
            with suppress(Exception):
                self.answer()
        self._is_busy = True
        with suppress(BrokenPipeError):  # `answer` says so.
            _send(self._jobs, function, arguments)

    def answer(self, tell: Tell = lambda news: None) -> Any:
        try:
            while (message := pickle.load(self._answers))[0] == "news":
                tell(message[1])
        except (EOFError, pickle.UnpicklingError):
            raise MachineError("Part of Almanac was stopped. Is memory short?") from None
        self._is_busy = False
        if message[0] == "failed":
            raise message[1]
        return message[1]

    def close(self) -> None:
        os.kill(self._id, signal.SIGTERM)
        for pipe in (self._jobs, self._answers):
            with suppress(BrokenPipeError):
                pipe.close()
        os.waitpid(self._id, 0)
