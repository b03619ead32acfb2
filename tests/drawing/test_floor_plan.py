from itertools import combinations

import pytest

from generator.drawing.floor_plan.detail import room_plan
from generator.drawing.floor_plan.furniture import FEATURES, furnish
from generator.drawing.floor_plan.plan import floor_plans, tabletop_map


def room(number, x, y, width, height, features=()):
    corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]]
    return {
        "number": number, "name": "", "target": "", "walls": corners, "facing": [0, -1],
        "doorways": [[x, y + height / 2]], "features": list(features), "numbers": {},
        "stairs": [], "columns": [], "entered": False,
    }  # fmt: skip


def chart(*rooms):
    plain = {"title": "Test", "ground": "rock", "passages": [], "doors": [], "water": []}
    return plain | {"rooms": list(rooms)}


def words(picture):
    return {text.text for text in picture.texts}


def test_planks_run_from_each_doorway_and_meet():
    hall = room(1, 0, 0, 6, 6, ["planks"]) | {"doorways": [[0, 3], [3, 0]]}
    walks = [it for it in furnish(hall) if it.name == "planks"]
    assert [it.at - it.turn for it in walks] == pytest.approx([3j, 3])
    assert [it.at + it.turn for it in walks] == pytest.approx([2 + 2j] * 2)


@pytest.mark.parametrize("side", [3, 7])
def test_each_feature_has_a_place_of_its_own_in_the_room(side):
    for feature, other in zip(FEATURES, FEATURES[5:] + FEATURES[:5], strict=True):
        placed = furnish(room(1, 0, 0, side, side, [feature, other]))
        assert {it.name for it in placed} == {feature, other, "number"}
        assert all(0 < it.at.real < side and 0 < it.at.imag < side for it in placed)
        standing = [it for it in placed if it.name not in ("stream", "chasm", "rails", "planks")]
        for a, b in combinations(standing, 2):
            assert a.name == b.name or abs(a.at - b.at) > 0.75 * (a.radius + b.radius)


def test_the_legend_has_just_what_is_on_the_map():
    (picture,) = floor_plans(chart(room(1, 0, 0, 5, 5, ["pool", "beds"])), 500, 500, 700, False)
    assert {it for it in words(picture) if not it.isdigit()} == {"Pool", "Bed", "N", "feet"}
    (picture,) = floor_plans(chart(room(1, 0, 0, 30, 30, FEATURES)), 500, 600, 700, False)
    assert len({it for it in words(picture) if it.istitle()} - {"N"}) == len(FEATURES)


def test_a_trap_is_marked_beside_its_rooms_number_and_named_even_on_a_small_map():
    number, trap = furnish(room(1, 0, 0, 8, 8, ["trap"]))
    assert 1.2 <= abs(trap.at - number.at) < 1.8
    (picture,) = floor_plans(chart(room(1, 0, 0, 5, 5, ["beds", "trap"])), 160, 240, 240, False)
    assert "Trap" in words(picture) and "Bed" not in words(picture)


def test_a_rooms_own_plan_has_its_doors_and_no_other_room():
    level = chart(room(1, 0, 0, 4, 4), room(2, 10, 0, 4, 4), room(3, 20, 0, 4, 4))
    level["passages"] = [
        {"line": [[x, 2], [x + 6, 2]], "ends": ["room", "room"], "steps": 0, "rails": False}
        | {"label": ""}
        for x in (4, 14)
    ]
    level["doors"] = [{"kind": "secret", "at": [19.9, 2], "way": [1, 0]}]
    assert [words(room_plan(level, n, 80, 70)) for n in (1, 2, 3)] == [{"1"}, {"2"}, {"3", "S"}]


def test_a_large_level_is_also_printed_in_parts():
    rooms = [room(n + 1, n % 3 * 40, n // 3 * 70, 5, 5) for n in range(6)]
    whole, *parts = floor_plans(chart(*rooms), 360, 450, 520, False)
    assert words(whole) >= set("123456") and len(parts) == 4
    assert set().union(*map(words, parts)) >= set("123456")


def test_a_tabletop_map_is_whole_squares_of_twenty_pixels():
    picture = tabletop_map([chart(room(1, 3, 2, 5, 5))], "Test")
    assert picture.width % 15 == picture.height % 15 == 0


@pytest.mark.parametrize("name", ["pews", "pillars"])
def test_one_of_what_usually_stands_in_rows_is_drawn_once(name):
    def drawn(numbers):
        hall = room(1, 0, 0, 7, 5, [name]) | {"numbers": numbers}
        return sum(it.name == name for it in furnish(hall))

    assert drawn({name: "one"}) == 1 < drawn({})
