import os
import subprocess
import sys
import time
from contextlib import closing, contextmanager, nullcontext

import pytest

from generator.basics.errors import MachineError
from generator.basics.workers import Worker

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="Only there do we fork."),
    pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning"),
]


def divided(tell, number, by):
    tell("dividing")
    return number / by


def dying(tell):
    os._exit(1)


def test_a_worker_tells_answers_fails_and_goes_on():
    with closing(Worker(nullcontext)) as worker:
        worker.ask(divided, 1, 0)
        with pytest.raises(ZeroDivisionError):
            worker.answer()
        worker.ask(divided, 9, 1)  # This answer is never asked for.
        worker.ask(divided, 6, 3)
        news = []
        assert (worker.answer(news.append), news) == (2, ["dividing"])
        worker.ask(dying)
        with pytest.raises(MachineError):
            worker.answer()


def test_a_worker_that_has_long_been_idle_still_tidies_up(tmp_path):
    @contextmanager
    def life():
        try:
            yield
        finally:
            (tmp_path / "tidied").touch()

    with closing(Worker(life)):
        time.sleep(2)
    assert (tmp_path / "tidied").exists()


STOPPED_IN_A_FINALIZER = """
import signal, time
from contextlib import nullcontext
from generator.basics.errors import MachineError
from generator.basics.workers import Worker

class Litter:
    def __del__(self):
        signal.raise_signal(signal.SIGTERM)

def job(tell):
    Litter()
    time.sleep(5)
    return "It went on."

worker = Worker(nullcontext)
worker.ask(job)
try:
    print(worker.answer())
except MachineError:
    print("It stopped.")
worker.close()
"""


def test_a_worker_stops_quietly_even_if_told_to_in_a_finalizer():
    command = [sys.executable, "-c", STOPPED_IN_A_FINALIZER]
    outcome = subprocess.run(command, capture_output=True, text=True, check=True)
    assert (outcome.stdout, outcome.stderr) == ("It stopped.\n", "")
