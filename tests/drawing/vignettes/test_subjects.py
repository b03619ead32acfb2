"""Whatever the content names has a drawing, and it keeps to its room."""

from pathlib import Path

import pytest
import yaml

from generator.basics.words import slug
from generator.drawing.hex_map.chart import DRAWINGS, GROUNDS
from generator.drawing.picture import CLIP, PAPER, UNCLIP
from generator.drawing.shapes import Box
from generator.drawing.vignettes import buildings
from generator.drawing.vignettes.places import forts, hollows, oddities, stones, towers, trees
from generator.drawing.vignettes.sites import drawing_for
from generator.drawing.vignettes.spectacles import SPECTACLES
from generator.drawing.vignettes.subjects import NAMES, vignette
from generator.sheets.common.drawings import WAYSIDES
from generator.world.undead import UndeadRules


def draw(kind, name, ground="", hand=1, size=(70, 50), look=""):
    subject = {"kind": kind, "name": name, "ground": ground, "hand": hand, "look": look}
    return vignette(subject, *size)


def ink(picture):
    """Every point that is inked outside a clip."""
    depth, found = 0, []
    for style, lines in picture.marks:
        depth += (style == CLIP) - (style == UNCLIP)
        if not depth and "ink" in (style.fill, style.stroke) and style.stroke != PAPER:
            found += [p for line in lines for p in line]
    assert depth == 0
    return found


def test_every_site_on_the_map_has_a_cover_and_all_but_a_statue_a_vignette():
    for kind, names in DRAWINGS.items():
        assert set(names) - set(NAMES[kind]) == {"statue"} & set(names)
        assert {f"{kind}/{name}" for name in (*names, *NAMES[kind])} <= set(NAMES["cover"])


def test_every_bundled_execution_has_a_drawing(bundled):
    executions = {slug(undead.execution) for undead in bundled.rules(UndeadRules).creatures}
    assert executions == set(NAMES["execution"])


@pytest.mark.parametrize("size", [(110, 58), (80, 72), (260, 170)])
@pytest.mark.parametrize("name", SPECTACLES)
def test_an_execution_of_several_things_stays_in_its_room_in_any_hand(name, size):
    for hand in range(6):
        extent = Box.holding(ink(draw("execution", name, hand=hand, size=size)))
        assert Box(0, 0, *size).grown(1.5).holds(extent), hand


@pytest.mark.parametrize("kind", NAMES)
def test_each_drawing_fills_its_room_and_stays_in_it(kind):
    size = {"cover": (160, 150), "weather": (14, 14)}.get(kind, (70, 50))
    # A cover has the same subjects as the sites, so a few try its staging.
    for hand, name in enumerate(NAMES[kind][:: 5 if kind == "cover" else 1]):
        extent = Box.holding(ink(draw(kind, name, GROUNDS[hand % len(GROUNDS)], hand, size)))
        assert Box(0, 0, *size).grown(1.5).holds(extent), name
        assert extent.width > size[0] * 0.6 or extent.height > size[1] * 0.6, name


@pytest.mark.parametrize("look", [name for names in WAYSIDES.values() for name in names])
def test_each_wayside_is_more_than_the_bare_vista_and_stays_in_its_room(look):
    for hand, (ground, size) in enumerate((("plains", (130, 60)), ("desert", (260, 120)))):
        picture = draw("vista", ground, ground, hand, size, look)
        assert picture != draw("vista", ground, ground, hand, size)
        assert Box(0, 0, *size).grown(1.5).holds(Box.holding(ink(picture)))


@pytest.mark.parametrize(("kind", "name"), [("ruin", "statue"), ("beast", "tower"), ("chest", "")])
def test_an_unknown_name_has_no_drawing(kind, name):
    assert draw(kind, name) is None


def test_a_hand_always_draws_the_same_and_another_does_not():
    first = draw("ruin", "keep", "hills")
    assert first == draw("ruin", "keep", "hills")
    assert first != draw("ruin", "keep", "hills", hand=2)
    assert first != draw("ruin", "keep", "swamp")


def test_a_larger_drawing_has_more_strokes_and_not_fatter_ones():
    small, large = (draw("ruin", "chapel", "hills", size=s) for s in ((70, 50), (350, 250)))
    assert len(ink(large)) > 2.5 * len(ink(small))
    assert max(m.style.width for m in large.marks if m.style.stroke == "ink") < 2


def bundled_looks():
    lists = {"ruins": "ruin", "landmarks": "landmark"}
    lists |= dict.fromkeys(("settlements", "chief-towns"), "settlement")
    for path in sorted((Path(__file__).parents[3] / "content/sites").glob("*.yaml")):
        file = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
        for key, kind in lists.items():
            for it in file.get(key, ()):
                yield kind, it.get("drawing", "town"), it["look"], path.stem


def test_nearly_all_bundled_sites_are_drawn_and_their_details_stay_in_the_room():
    sites, drawn = list(bundled_looks()), 0
    for hand, (kind, drawing, look, ground) in enumerate(sites):
        if name := drawing_for(kind, drawing, look):
            extent = Box.holding(ink(draw(kind, name, ground, hand, look=look)))
            assert Box(0, 0, 70, 50).grown(1.5).holds(extent), look
            drawn += 1
    assert drawn >= len(sites) * 0.98 > 350


@pytest.mark.parametrize(
    ("name", "look", "count"),
    [
        ("stone-row", "Twelve gray stones in a line.", 12),
        ("stone-row", "Seven sea stacks in a row, and a gap for an eighth.", 7),
        ("stone-ring", "A ring of five stones.", 5),
        ("boulders", "Nine black boulders.", 9),
        ("oaks", "Two huge oaks.", 2),
    ],
)
def test_as_many_are_drawn_as_the_look_says(name, look, count, monkeypatch):
    inked = []

    def watched(part):
        return lambda e, *how: (inked.append(not e.is_sketch), part(e, *how))

    monkeypatch.setattr(stones, "rock", watched(stones.rock))
    monkeypatch.setattr(trees.plants, "oak", watched(trees.plants.oak))
    draw("landmark", name, look=look)
    assert sum(inked) == count


@pytest.mark.parametrize(
    ("module", "part", "site", "with_it", "without"),
    [
        (towers, "fire", "landmark/beacon", "A timber beacon.", "A beacon laid with brushwood."),
        (towers, "fire", "landmark/beacon", "A timber beacon.", "A timber lookout."),
        (buildings, "_hole", "ruin/oratory", "A church.", "A church, whole and silent."),
    ],
)
def test_what_a_look_rules_out_is_not_drawn(module, part, site, with_it, without, monkeypatch):
    drawn = []
    monkeypatch.setattr(module, part, lambda *how: drawn.append(how))
    draw(*site.split("/"), look=without)
    assert not drawn
    draw(*site.split("/"), look=with_it)
    assert drawn


@pytest.mark.parametrize(
    ("site", "look"),
    [
        ("landmark/tripod", "Three spears over a camp."),
        ("landmark/dolmen", "A capstone over a coffin."),
        ("landmark/falls", "A waterfall choked with logs."),
        ("landmark/wheel-mast", "A wheel crowded with ravens."),
        ("landmark/snag", "A dead oak, with five knives in it."),
        ("landmark/post-shrine", "A shrine above a chalk horse."),
        ("ruin/forked-tower", "A forked tower, bending toward the ground."),
        ("ruin/gatehouse", "A gatehouse stuck with spines."),
        ("ruin/ship", "A ship roofed over with her sails."),
        ("ruin/ship", "A five-decked ship."),
        ("ruin/watermill", "A mill of twelve stamps."),
        ("landmark/obelisk", "An obelisk over twelve lids."),
        ("settlement/castle", "A castle with three moats."),
        ("settlement/castle", "A black fortress."),
        ("settlement/town", "A town with four gates."),
        ("settlement/hide-tents", "Tents, every flap laced shut."),
        ("settlement/stockaded-town", "A town in a mile of stumps."),
    ],
)
def test_what_a_site_is_about_changes_its_drawing_and_stays_in_the_room(site, look):
    for hand in range(4):
        picture = draw(*site.split("/"), hand=hand, look=look)
        assert picture != draw(*site.split("/"), hand=hand)
        assert Box(0, 0, 70, 50).grown(1.5).holds(Box.holding(ink(picture)))


@pytest.mark.parametrize(
    ("module", "part", "site", "look", "count"),
    [
        (hollows, "mound", "ruin/barrows", "A great barrow, ringed by small ones.", 7),
        (oddities, "smoke", "landmark/smoking-hill", "A mound with a dozen holes.", 12),
        (forts, "_hedge", "settlement/hedged-keep", "A keep in three rings of hedge.", 6),  # halves
    ],
)
def test_a_part_is_inked_as_often_as_it_is_counted(module, part, site, look, count, monkeypatch):
    inked = []
    monkeypatch.setattr(module, part, lambda e, *how: inked.append(not e.is_sketch))
    draw(*site.split("/"), look=look)
    assert sum(inked) == count
