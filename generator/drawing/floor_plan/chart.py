"""What a floor plan is drawn from. Places are [x, y], in squares, with y to the south."""

from typing import Literal, NotRequired, TypedDict

from generator.drawing.shapes import Line

Point = list[float]
Ground = Literal["rock", "mine", "cave", "masonry", "stone", "timber"]


class Stair(TypedDict):
    at: Point
    way: Literal["up", "down"]


class Chamber(TypedDict):
    number: int
    name: str
    target: str  # the id of its entry in a key, or nothing
    walls: list[Point]  # closed, and clockwise
    facing: Point  # a step toward its far end
    doorways: list[Point]  # to be kept clear of furniture
    features: list[str]  # placed in this order, so a later one never moves an earlier one
    numbers: dict[str, Literal["one", "many"] | int]  # of a feature, where that is known
    stairs: list[Stair]
    columns: list[Point]
    entered: bool
    is_dug: NotRequired[bool]  # out of the ground, whatever the rest is built of


class Corridor(TypedDict):
    line: list[Point]  # down its middle
    ends: list[Literal["room", "joined", "open"]]  # at a room's wall, on a passage, or running on
    steps: int  # 1 if they go down along its line, -1 if up, or 0
    rails: bool
    label: str  # lettered at its first end


class Doorway(TypedDict):
    kind: str
    at: Point
    way: Point  # a step through it


class Chart(TypedDict):
    title: str
    ground: Ground
    rooms: list[Chamber]
    passages: list[Corridor]
    doors: list[Doorway]
    water: list[Point]  # the northwest corner of each flooded square
    is_upright: NotRequired[bool]  # Each room is seen from above, and set over the one below it.


def point(place: Point) -> complex:
    return complex(place[0], place[1])


def line_of(places: list[Point]) -> Line:
    return [point(place) for place in places]
