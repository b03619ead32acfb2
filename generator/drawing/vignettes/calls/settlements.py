"""The vignettes of settlements."""

from generator.drawing.vignettes.calls import ANY

_WALLED = r"^(?!.*\b(unwalled|no walls?)\b).*\b(walled|walls?|gates?|gatehouses?|ramparts?)"
_STOCKADED = "stockaded?|palisaded?"


def _with(setting: str, thing: str) -> str:
    """Both, in either order: a drawing of a thing on a wall is wrong for a town with no wall."""
    return rf"^(?=.*\b(?:{thing})\b).*?\b(?:{setting})"


CALLS: dict[str, dict[str, str]] = {
    "abbey": {"cliff-house": "cliff", "rafts": "rafts", "longhouse": "turf"},
    "camp": {
        "yurts": "felt|yurts",
        "hide-tents": "hide",
        "long-tents": "goat-hair",
        "camp": "tents",
        "round-huts": "cone",
        "huts": "huts|sheds",
    },
    "castle": {
        "bowered-castle": r"under [\w ]*trees",
        "scorpion-fort": "tower curved|curved tower",
        "long-castle": "one room wide|dike",
        "stockade": "log|timber|wooden",
        "crag-castle": "stack|ridge|crag",
        "motte": "mound",
        "hedged-keep": "hedge",
        "caravanserai": "square",
    },
    "farm": {"hay-ledges": "ledges", "oasis": "palms?", "orchard": "orchards?", "pens": "pens"},
    "harbor": {
        "hulks": "hulks|old warships",
        "whale-mole": "breakwater.*spouts",
        "lamp-quay": "lamps|lanterns",
        "awning-quay": "awnings",
    },
    "inn": {"longhouse": "turf", "caravanserai": "caravanserai"},
    "mill": {"mill": "wind(mill)?|sails", "watermill": "(water)?mill|wheel"},
    "stilts": {"cliff-house": "gorge"},
    "tower": {
        "watchtower": "basket|beacon",
        "lens-tower": "mirror",
        "slim-tower": "thin|slim|lean|mud|hawks",
    },
    "town": {
        "prow-town": "prow",
        "lance-town": "(stockade|palisade) of [\\w ]*(lances|pikes|spears)",
        "kennel-town": _with(_STOCKADED, "kennels"),
        "wagon-town": _with(_STOCKADED, "wagons?"),
        "stockaded-town": f"{_STOCKADED}|plank",
        "cliff-town": "(into|up) a cliff|chalk cliff",
        "boat-houses": "hulls",
        "twin-town": "two of everything",
        "tree-town": "beneath one",
        "dike-town": "below the water",
        "booths": "stone booths",
        "turf-houses": "mounds|^turf",
        "barrow-town": "among barrows",
        "wind-towers": "wind towers",
        "granaries": "granaries",
        "stock-town": "pens",
        "pile-town": r"on [\w ]*(posts|piles|stilts)",
        "foundries": "foundries|forges",
        "hill-town": "terraces",
        "warehouses": "warehouses",
        "headstone-town": "(built|walls?) of (old )?(head|grave|tomb)stones",
        "mask-town": _with(_WALLED, "plaster faces|masks hang"),
        "mooring-town": "mooring rings",
        "cloth-town": _with(_WALLED, r"hung [\w ]*cloth"),
        "washing-town": _with(_WALLED, "hung with (washing|laundry)"),
        "jar-town": _with(_WALLED, "jars?"),
        "hive-town": _with(_WALLED, "(bee)?hives"),
        "horn-town": _with(_WALLED, "horns? on every tower"),
        "bull-town": _with(_WALLED, "horn-crowned|crowned with horns"),
        "cresset-town": _with(_WALLED, "cressets|(flames|fires) in iron cages"),
        "fog-town": _with(_WALLED, r"(fog|mist) \w+ out"),
        "stream-town": _with(_WALLED, r"stream [\w ]*under the gate"),
        "barge-town": _with(_WALLED, "barges"),
        "stork-town": _with(_WALLED, "nests? on every (gable|roof)"),
        "flag-town": _with(_WALLED, r"flags? [\w ]*every (gable|roof)"),
        "two-flag-town": _with(_WALLED, "flag on each gate"),
        "bridged-town": _with(_WALLED, "bridges from roof to roof"),
        "great-gate": _with(_WALLED, r"gates?\b[\w ,]* feet high"),
        "basket-town": _with("crag", "baskets"),
        "rib-oaks": _with(_WALLED, "(oaks|trees) chained"),
        "wheat-town": _with(_WALLED, "wheat|barley"),
        "buried-walls": _with(_WALLED, "(older|buried) (battlements|walls)"),
        "town": _WALLED,
        "glove-town": _with("pole", "glove"),
        "sunken-town": "roofs of (sunken|drowned)",
        "shield-halls": _with("halls", "shields?"),
        "arcade-town": "arcades",
        "floating-town": "floating islands",
        "graveyard-town": "graveyard|cemetery",
        "market": ANY,
    },
    "village": {
        "boat-houses": "made of boats",
        "round-huts": "round (sod )?(houses|huts)",
        "turf-houses": "dug into|sod|turf",
        "stilts": "no doors",
        "huts": "huts|hovels",
    },
}
