"""A sound file of a played campaign, with a few of its values changed, moved or lost."""

import json
import tempfile
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from shutil import copytree

import yaml
from hypothesis import strategies as st

from generator import AlmanacError, load_recipe, roll
from generator.output.document import document_of
from generator.press.html import set_in_type
from tests.world.dungeon.test_insides import RUINS
from tests.world.dungeon.test_one_page import MAP
from tests.world.dungeon.test_visits import VISITS
from tests.world.test_quarrels import QUARREL

FOLDER = Path(__file__).parent / "frozen" / "played"
ODD = ["", "none", "0", "-1", "1", "2", "99", "9999999999", "0101", "9999", "0304", "1-1", "1x1"]
ODD += ["0,0", "90,90", "-3,2", "yes", "water", "ruin", "settlement", "((", "((d0))", "[room]", "²"]
VALUES = st.sampled_from([*ODD, None, [], {}, ["1"], {"1": "1"}, 0, -1, 3, 1.5, 10**9, True])
EDITS = st.lists(
    st.tuples(
        st.sampled_from(["set", "drop", "copy", "rename"]), *[st.integers(0, 9999)] * 2, VALUES
    ),
    min_size=1,
    max_size=3,
)
MAP_WORDS = [
    "\n0101 ",
    "\n0102 ",
    "\n0201 ",
    "\n0000 ",
    "\n-0101 ",
    "\n9999 ",
    "\n0101-0102 ",
    "-0303 ",
]
MAP_WORDS += [
    "forest ",
    "water ",
    "town ",
    "ruins ",
    "river ",
    "road ",
    '"A" ',
    '"',
    "12 ",
    "#",
    "²",
]


def slots(tree):
    for key in list(tree) if isinstance(tree, dict) else range(len(tree)):
        yield tree, key
        if isinstance(tree[key], dict | list):
            yield from slots(tree[key])


def edited(tree, edits):
    tree = deepcopy(tree)
    for how, here, there, value in edits:
        places = list(slots(tree)) or [({"": ""}, "")]
        parent, key = places[here * 7919 % len(places)]
        # A value from under the same key elsewhere is the likeliest to be taken as sound.
        alike = [it for it in places if it[1] == key] if there % 2 else places
        other, its_key = alike[there % len(alike)]
        if how == "drop":
            del parent[key]
        elif how == "rename" and isinstance(parent, dict):
            parent[str(value)] = parent.pop(key)
        else:
            parent[key] = deepcopy(other[its_key] if how == "copy" else value)
    return json.dumps(tree, ensure_ascii=False)


def build(name, text, sections=None):
    with tempfile.TemporaryDirectory() as folder:
        copytree(FOLDER, folder, dirs_exist_ok=True)
        Path(folder, name).parent.mkdir(exist_ok=True)
        Path(folder, name).write_text(text, "utf-8")
        recipe = Path(folder, "other.yaml" if sections else "recipe.yaml")
        if sections:
            recipe.write_text(f"seed: a\nsections: {sections}")
        for edition in ("gm", "players"):
            with suppress(AlmanacError):
                assert set_in_type(
                    document_of(roll(load_recipe(recipe, for_=edition)))
                ).for_browser()


def changing(name, sections=None, tree=None):
    tree = tree or yaml.load((FOLDER / name).read_text("utf-8"), yaml.BaseLoader)
    return (lambda text: build(name, text, sections)), EDITS.map(lambda it: edited(tree, it))


def _insides():
    """For the frozen realm's trouble, and two of its ruins."""
    realm = yaml.load((FOLDER / "content/realms/march.yaml").read_text("utf-8"), yaml.BaseLoader)
    tree = yaml.load(RUINS, yaml.BaseLoader)
    tree["troubles"][0]["opens"] = realm["trouble"][:30]
    names = [it["name"] for it in realm["hexes"].values() if "ruin" in str(it) and "name" in it]
    return tree | {"ruins": [tree["ruins"][0] | {"name": name} for name in names[:2]]}


def _visits():
    tree = yaml.load(VISITS, yaml.BaseLoader)
    return {"visits": [tree["visits"][0] | {"name": it["name"]} for it in _insides()["ruins"]]}


def _quarrels():
    realm = yaml.load((FOLDER / "content/realms/march.yaml").read_text("utf-8"), yaml.BaseLoader)
    tree = yaml.load(QUARREL, yaml.BaseLoader)
    return {"quarrels": [tree["quarrels"][0] | {"realm": realm["title"]}]}


PLACES = {
    "realm": changing(
        "content/realms/march.yaml", "[{sheet: realm, source: march}, settlement, travel]"
    ),
    "dungeon": changing(
        "content/dungeons/march-0304.yaml", "[{sheet: dungeon, source: march-0304, known: 1-3}]"
    ),
    "one-page": changing("d.json", "[{sheet: dungeon, source: d.json, known: 1}]", MAP),
    "deck": changing(
        "content/decks/siege.yaml",
        "[{sheet: deck, source: siege}, {sheet: deck, source: siege, id: b, show: lookup}]",
    ),
    "ruins": changing(
        "content/ruins/mine.yaml",
        "[{sheet: guide, realm: march}, {sheet: guide, realm: march, show: town, id: town},"
        " {sheet: dungeon, realm: march, source: trouble}]",
        _insides(),
    ),
    "visits": changing(
        "content/visits/mine.yaml", "[{sheet: guide, realm: march, show: wilds}]", _visits()
    ),
    "quarrels": changing(
        "content/quarrels/mine.yaml",
        "[{sheet: guide, realm: march}, {sheet: guide, realm: march, show: map, id: map}]",
        _quarrels(),
    ),
    "record": changing("played.yaml"),
    "text-mapper": (
        lambda text: build("m.txt", text, "[{sheet: realm, source: m.txt}, travel]"),
        st.lists(st.sampled_from(MAP_WORDS), max_size=14).map(
            lambda it: "0202 hill " + "".join(it)
        ),
    ),
}
