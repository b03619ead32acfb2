import gc
import json
import shlex
from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pytest
from hypothesis import settings

from generator.basics import paths
from generator.campaign import store
from generator.campaign.store import Campaign
from generator.cli import run
from generator.reading import yaml
from tests.pages import Pdf

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")
gc.set_threshold(200_000, 20, 100)  # as the command does


@pytest.fixture(scope="session", autouse=True)
def our_files_are_parsed_once():
    """Each command starts afresh, and would spend much of the suite's time on this."""
    parse, remembered = yaml.parse_yaml, cache(yaml.parse_yaml)
    read, texts = yaml.read_text, cache(yaml.read_text)

    def read_once(path, encoding):
        return (texts if paths.CONTENT in path.parents else read)(path, encoding)

    def parse_once(text, path):
        return (remembered if paths.CONTENT in Path(path).parents else parse)(text, path)

    validate, models = store.validate, {}

    def validate_once(model, tree, path):
        if paths.CONTENT not in Path(path).parents:
            return validate(model, tree, path)
        if (model, path) not in models:
            models[model, path] = validate(model, tree, path)
        return models[model, path]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(yaml, "parse_yaml", parse_once)
        patch.setattr(yaml, "read_text", read_once)
        patch.setattr(store, "validate", validate_once)
        yield


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


class Almanac:
    """The command line, run in this process and in an empty folder."""

    def __init__(self, capsys):
        self.capsys = capsys

    def __call__(self, words):
        code = run(shlex.split(words))
        return Outcome(code, *self.capsys.readouterr())

    def ok(self, words):
        outcome = self(words)
        assert outcome.code == 0, outcome.err
        return outcome

    def json(self, words):
        return json.loads(self.ok(f"{words} --json").out)

    def sheet(self, words):
        seed = "" if "--seed" in words else " --seed test"
        return self.json(words + seed)["sections"][0]

    def refuses(self, words):
        before = set(Path().rglob("*"))
        outcome = self(words)
        assert (outcome.code, outcome.out) == (2, ""), outcome
        assert set(Path().rglob("*")) == before
        return outcome.err

    def pdf(self, words):
        """Any warning fails, and so any complaint from WeasyPrint does."""
        assert self.ok(f"{words} -o out.pdf").err == ""
        return Pdf("out.pdf")

    def html(self, words):
        self.ok(f"{words} -o out.html")
        return Path("out.html").read_text("utf-8").partition("</style>")[2]


@pytest.fixture
def here(tmp_path, monkeypatch):
    folder = tmp_path / "campaign"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.delenv("ALMANAC_PAPER", raising=False)
    return folder


@pytest.fixture
def almanac(here, capsys):
    return Almanac(capsys)


@pytest.fixture
def write(here):
    def write(name, text):
        path = here / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return path

    return write


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    return Campaign(tmp_path_factory.mktemp("empty"))
