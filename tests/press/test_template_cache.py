import tempfile

from jinja2 import DictLoader, Environment

from generator.press.template_cache import compiled_templates


def printed(template, settings):
    cache = compiled_templates(settings)
    return Environment(loader=DictLoader({"t": template}), bytecode_cache=cache).get_template("t")


def test_a_changed_or_damaged_template_is_compiled_again(write, here, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(here))
    settings = write("settings.py", "")
    assert printed("{{ 1 + 1 }}", settings).render() == "2"
    assert printed("{{ 1 + 2 }}", settings).render() == "3"
    (kept,) = here.glob("*/almanac-*")
    kept.write_bytes(kept.read_bytes()[:20])
    assert printed("{{ 1 + 2 }}", settings).render() == "3"


def test_with_nowhere_to_keep_them_templates_still_print(write, here, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(write("a-file", "")))
    assert printed("{{ 1 + 1 }}", write("settings.py", "")).render() == "2"
