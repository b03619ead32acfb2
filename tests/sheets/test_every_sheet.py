"""What holds for every sheet in the catalog."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest
import yaml

from generator import load_recipe, publish, roll
from generator.basics import paths
from generator.reading.tree import walk
from generator.sheets.catalog import SHEETS
from generator.world.dungeon.sketches import Sketch
from tests.catalog import sections
from tests.pages import Pdf

MARKER = re.compile(r"zq([a-z0-9]+)qz", re.I)
# The lists and keys whose words players may read. Whatever is not named here is a secret.
PUBLIC = re.compile(
    r"(delays|resolution|initiative|thief|characters|calendars|parties)\w*|undeadrumors"
    r"|market(use|name)|chests(title|name)|(containers|gear|armor|weapons|chestspecials)rows"
    r"|(troupenames|proficiencies|misfortunes|keepsakes|acquaintances|henchmanquirks)rows"
    r"|(troupegear|givennames|bynames)rows|swampfinds\w*"
    r"|sites(realms|areas|waters|lakes|name|look|inns?|rulers?|manners?|trade|use|note)"
    r"|sites(merciful|stern|harsh|cruel|monstrous|rumor|gossip|lie|sightings)|regionstitle"
    r"|storiesname"  # a dungeon's title
    r"|sitesprizes?|unique"  # as rumors name them
)
# Values that are read as rules, and would not survive a marker.
RULES = {"class", "resolution", "henchmen", "hearts", "diamonds", "also", "spells", "weapons"}
RULES |= {"armor", "items", "tasks", "ruin", "daily", "drawing"}


def as_line(item):
    """YAML reads `- Name: detail` as a mapping."""
    is_line = isinstance(item, dict) and len(item) == 1 and next(iter(item))[0].isupper()
    return ": ".join(*item.items()) if is_line else item


def planted(tree, kind, key=""):
    """Every piece of text gets a marker that says which list and key it is from."""
    if isinstance(tree, dict):
        is_creature = "doing" in tree or "execution" in tree
        if is_creature and "name" in tree:
            tree = tree | {
                "name": f"{tree['name']} zq{'unique' if 'unique' in tree else 'creature'}qz"
            }
        return {
            k: planted(v, k if key == "tables" or k == "stories" else kind, k)
            for k, v in tree.items()
        }
    if isinstance(tree, list):
        return [planted(as_line(each), kind, key) for each in tree]
    is_text = re.search(r"[a-z]{3}.* .*[a-z]{3}", tree) and not MARKER.search(tree)
    if (
        not is_text
        or key in (*RULES, "passages")
        or key.isdigit()
        or (kind, key) == ("parties", "name")
    ):
        return tree
    marker = f"zq{re.sub('[^a-z0-9]', '', kind + key)}qz"
    if (kind, key) == ("market", "stalls"):  # The stall's name is public, and its keeper is not.
        return tree.replace(": ", f": {marker} ", 1)
    return f"{tree} {marker}"


def note_for(sheet):
    field = SHEETS[sheet].options.model_fields.get("note")
    return {"note": [f"{(field.examples or [1])[0]}: zqnoteqz"]} if field else {}


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marked")
    for path in paths.CONTENT.glob("*/*.yaml"):
        kind = path.stem if path.parent.name == "rules" else path.parent.name
        if kind != "recipes":
            tree = planted(yaml.load(path.read_text("utf-8"), yaml.CBaseLoader), kind)
            copy = folder / "content" / path.relative_to(paths.CONTENT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(yaml.dump(tree, Dumper=yaml.CDumper, sort_keys=False), "utf-8")
    noted = [it | {"for": "both"} | note_for(it["sheet"]) for it in sections()]
    recipe = {"seed": "zqseedqz", "cover": True, "contents": True, "sections": noted}
    (folder / "all.yaml").write_text(yaml.dump(recipe))
    return folder / "all.yaml"


def markers(text):
    return {name.lower() for name in MARKER.findall(re.sub(r"base64,[\w+/=]+", "", text))}


def test_no_marker_in_a_secret_field_reaches_the_players(marked, here, monkeypatch):
    monkeypatch.setattr(Sketch, "faults", lambda _: ())  # Our plans are checked elsewhere.
    gm = markers(Path(*publish(roll(load_recipe(marked)), "gm.html")).read_text("utf-8"))
    assert {"note", "seed", "creature", "trapsrows", "undeadremedy", "marketstalls"} <= gm

    rolled = roll(load_recipe(marked, for_="players"))
    pdf, html = publish(rolled)
    printed = {it["sheet"] for it in rolled.as_json()["sections"]}
    assert printed == {name for name, sheet in SHEETS.items() if sheet.readers != "gm"}
    places = {
        "names": f"{pdf} {html}",
        "html": html.read_text("utf-8"),
        "pdf": Pdf(pdf).text,
        "metadata": f"{pypdf.PdfReader(pdf).metadata} {pypdf.PdfReader(pdf).outline}",
        "json": json.dumps(rolled.as_json()),
        "results": json.dumps([result.data for _, result in rolled.results]),
    }
    for place, text in places.items():
        assert {name for name in markers(text) if not PUBLIC.fullmatch(name)} == set(), place
    assert "undeadrumors" in markers(places["pdf"]) & markers(places["html"])


@pytest.mark.parametrize("edition", ["gm", "players"])
def test_a_result_prints_the_same_after_a_trip_through_json(here, write, edition):
    write("all.yaml", yaml.dump({"seed": "trip", "sections": sections()}))
    rolled = roll(load_recipe("all.yaml", for_=edition))

    def carried(result):
        data = json.loads(json.dumps(result.data))
        assert data == result.data
        return replace(result, data=data, then=result.then and carried(result.then))

    copy = replace(rolled, results=[(section, carried(it)) for section, it in rolled.results])
    (first,), (second,) = publish(rolled, "a.html"), publish(copy, "b.html")
    assert first.read_bytes() == second.read_bytes()


def test_every_entry_has_an_id_of_its_own_that_the_page_carries(almanac, write):
    write("all.yaml", yaml.dump({"seed": "ids", "sections": sections()}))
    data = [result.data for _, result in roll(load_recipe("all.yaml")).results]
    entries = {
        it["id"] for it in walk(data) if isinstance(it, dict) and "cells" in it and "id" in it
    }
    ids = re.findall(r' id="([^"]+)"', almanac.html("build all.yaml"))
    assert {"chests-list:4", "travel-log:14"} <= entries <= set(ids)
    assert len(ids) == len(set(ids))
