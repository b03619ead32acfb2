"""The vignettes of settlements."""

from generator.drawing.vignettes.calls import ANY, NONE

_WALLED = r"^(?!.*\b(unwalled|no walls?)\b).*\b(walled|walls?|gates?|gatehouses?|ramparts?)"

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
        NONE: "curved",
        "long-castle": "one room wide|dike",
        "stockade": "log|timber|wooden",
        "crag-castle": "stack|ridge|crag",
        "motte": "mound",
        "hedged-keep": "hedge",
        "caravanserai": "square",
    },
    "farm": {NONE: "ledges", "oasis": "palms?", "orchard": "orchards?", "pens": "pens"},
    "inn": {"longhouse": "turf", "caravanserai": "caravanserai"},
    "mill": {"mill": "wind(mill)?|sails", "watermill": "(water)?mill|wheel"},
    "stilts": {"cliff-house": "gorge"},
    "tower": {
        "watchtower": "basket|beacon",
        "lens-tower": "mirror",
        "slim-tower": "thin|slim|lean|mud|hawks",
    },
    "town": {
        NONE: "prow",
        "stockaded-town": "stockaded?|palisaded?|plank",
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
        "town": _WALLED,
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
