"""Which vignette agrees with a site's words. The map has one symbol for every sort of mill."""

from generator.drawing.vignettes.looks import plain, says

_ANY = ""  # as words: whatever the look says
_NONE = ""  # as a vignette: a thing so unlike any of ours that it is better left undrawn
_WALLED = r"^(?!.*\b(unwalled|no walls?)\b).*\b(walled|walls?|gates?|gatehouses?|ramparts?)"

# By the map's drawing: each vignette, and the words that call for it. The first that fits is
# taken, and with none it is the vignette that has the map's name.
_WORDS: dict[str, dict[str, str]] = {
    "ruin/bridge": {
        _NONE: "basalt",
        "covered-bridge": "covered|wooden|timber",
        "rope-bridge": "rope",
        "packhorse-bridge": "packhorse",
        "high-bridge": "gorge|mesas|graceful|chasm",
    },
    "ruin/cave": {
        _NONE: "dragon|like an ear|skulls|arrows",
        "jar": "jar",
        "toppled-tree": "toppled",
        "root-island": "alders|roots",
        "stone-lids": "lids",
        "lodge": "gnawed",
        "warren": "coral|riddled",
        "portal": "church door|portal",
        "cliff-cave": "grille|door|sea|ice",
        "pit": "sinkhole|funnel|crater|pit|burrows",
        "hillock": "green hill|mud",
    },
    "ruin/chapel": {
        "dome": "dome",
        "cone-chapel": "conical",
        "perched-chapel": "needle",
        "low-chapel": "sunk|sunken|turf",
        "stave-church": "stave|wooden",
        "chapel": "roofless|ruined|broken|fallen|burned",
        "mausoleum": "domed",
        "oratory": "chapel|church",
    },
    "ruin/gate": {
        _NONE: "horses",
        "chain-towers": "chain between",
        "portal": "in a cliff",
        "hillock": "in a bank",
        "gateposts": "gateposts",
        "gate": "ruined|broken|fallen",
        "gatehouse": "gatehouse|fortified|fortress|city gate",
    },
    "ruin/house": {
        _NONE: "stern|swollen",
        "walking-house": "legs",
        "longhouse": "longhouse|turf",
        "house": "roofless|ruined|broken|fallen|burned",
        "manor": "manor|mansion|hospital|chalet|college|balconies|chimneys?",
    },
    "ruin/keep": {
        "hanging-castle": "upside down",
        _NONE: "star",
        "ramparts": "ramparts?",
        "hedged-keep": "woven|thorns",
        "crag-castle": "crag",
        "hold": "windowless",
        "castle": "wet sand",
        "caravanserai": "sea fort",
        "stockade": "log|timber|wooden|stockade",
    },
    "ruin/mill": {"mill": "wind ?(mill|pump)", "watermill": "wheel|sawmill|stamps|water ?mill"},
    "ruin/mine": {
        _NONE: "nets",
        "warren": "ladders",
        "portal": "portal",
        "twin-mines": "two (timbered )?tunnels?",
        "mine": "tunnel|adit",
        "pit": "treadwheel|pits",
        "headframe": "headframe|wheel|chimney",
        "shaft": "shafts?",
    },
    "ruin/statue": {
        _NONE: _ANY,
    },
    "ruin/temple": {
        "column-ring": "ring of",
        "ziggurat": "platform|pyramid|ziggurat",
        "perched-chapel": "atop",
        "colonnade": "columns",
    },
    "ruin/tomb": {
        _NONE: "dogs",
        "cliff-cave": "ice",
        "hive-tombs": "hives",
        "barrows": "mounds|ringed by small",
        "long-barrow": "boat|long mound",
        "mausoleum": "marble|mausoleum|domed",
    },
    "ruin/tower": {
        "kinked-tower": "kink",
        "pillar-hut": "pillar",
        "trunk-tower": "trunk",
        "forked-tower": "forked",
        "hanging-tower": "point down",
        "walking-tower": "legs",
        "lens-tower": "lens",
        "observatory": "domed",
        "leaning-tower": "leaning",
        "lamp-tower": "lantern",
        "slim-tower": "slender|copper",
        "folly": "bandages|crooked|wizard",
    },
    "ruin/wreck": {
        _NONE: "screw|castle",
        "wedged-ship": "wedged",
        "wagon": "coach|wagon",
        "barge": "barge",
        "ship": "galley|masted",
    },
    "landmark/arch": {
        "oak-arch": "oaks|trees",
        "tripod": "spears",
        "jaw-arch": "jaws",
        "pierced-peak": "through a peak",
        "slender-arch": "slender|thin",
        "lone-arch": "lone stone|masonry",
    },
    "landmark/bones": {
        "locked-stags": "antlers locked|locked antlers",
        "girdled-hill": "wound .*hill",
        "roc-cage": "bird.s rib cage",
        "pike": "fish.*jaws",
        "whale-house": "ribs.*sailcloth",
        "fishbone": "ribs.*awnings",
        _NONE: "antlers|wound|winged|dragon|jaws|sailcloth|awnings",
        "tusker": "tusked|mammoth|elephant",
    },
    "landmark/bridge": {
        "rope-bridge": "silk|plaited|rope",
        "slab-bridge": "slab",
        "covered-bridge": "covered",
        "log-bridge": "log|wooden|timber",
        "causeway": "arches|causeway",
    },
    "landmark/cairn": {
        "saddle-cairn": "saddles",
        "sleeved-cairn": "sleeves?",
        "twin-cairns": "two cairns",
    },
    "landmark/cave": {
        _NONE: "paintings",
        "hillock": "hillock|hummock",
        "dolmen": "capstone|lintel",
        "cliff-cave": "cliff|glacier",
    },
    "landmark/falls": {
        "frozen-leap": "frozen .*boat",
        _NONE: "boat|plaited",
        "ribbon-falls": "sand|thousand-foot|frozen|thin|sea",
    },
    "landmark/gibbet": {
        _NONE: "skeletons?|corpses?|body|bodies",
        "wheel-mast": "wheel",
        "ducking-cage": "dipping",
        "iron-gibbet": "iron (gibbet|arm)",
    },
    "landmark/lighthouse": {
        "pass-lamp": "figures",
        "beacon": "timber",
        "lamp-tower": "tower|stubby",
    },
    "landmark/obelisk": {
        "ram-pillar": "ships. rams",
        _NONE: "admiral",
        "pillar": "pillar|column|spike",
    },
    "landmark/shrine": {"post-shrine": "piles|post"},
    "landmark/spire": {"drowned-steeple": "steeple", "pulpit": "pulpit"},
    "landmark/statue": {
        "salt-pillar": "white pillar|pillar of salt",
        "idol": "wooden idol",
        _NONE: _ANY,
    },
    "landmark/stones": {
        "dolmen": "slab|dolmen",
        "nest": "nest",
        "boulders": "boulders?",
        "avenue": "two lines|avenue|stone men",
        "stone-square": "square",
        "stone-row": "row|file|lines?|posts|pillars|camels",
        "stone-ring": "ring|circle",
    },
    "landmark/tree": {
        _NONE: "beard",
        "grove": "birches|grove",
        "willow": "willow",
        "dead-pine": "dead (pine|fir)",
        "hawthorn": "hawthorn|bent",
        "snag": "dead",
        "pine": "pine|larch|fir",
        "oaks": "oaks|elms|beeches|yews|trees",
    },
    "landmark/vent": {"flame": "flame", "smoking-hill": "chimney|cone|mound"},
    "landmark/well": {
        "skull-well": "skulls",
        "trough": "trough",
        "ice-hole": "ice",
        "well": "sweep",
        "wellhead": "wellhead|domed|shaft",
    },
    "landmark/wreck": {
        "balloon": "silk|balloon",
        "wagon": "wagon|coach",
        "treetop-ship": "treetops",
        "ship": "sails set|sailing",
    },
    "settlement/abbey": {"cliff-house": "cliff", "rafts": "rafts", "longhouse": "turf"},
    "settlement/camp": {
        "yurts": "felt|yurts",
        "hide-tents": "hide",
        "long-tents": "goat-hair",
        "camp": "tents",
        "round-huts": "cone",
        "huts": "huts|sheds",
    },
    "settlement/castle": {
        _NONE: "curved",
        "long-castle": "one room wide|dike",
        "stockade": "log|timber|wooden",
        "crag-castle": "stack|ridge|crag",
        "motte": "mound",
        "hedged-keep": "hedge",
        "caravanserai": "square",
    },
    "settlement/farm": {_NONE: "ledges", "oasis": "palms?", "orchard": "orchards?", "pens": "pens"},
    "settlement/inn": {"longhouse": "turf", "caravanserai": "caravanserai"},
    "settlement/mill": {"mill": "wind(mill)?|sails", "watermill": "(water)?mill|wheel"},
    "settlement/stilts": {"cliff-house": "gorge"},
    "settlement/tower": {
        "watchtower": "basket|beacon",
        "lens-tower": "mirror",
        "slim-tower": "thin|slim|lean|mud|hawks",
    },
    "settlement/town": {
        _NONE: "prow",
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
        "market": _ANY,
    },
    "settlement/village": {
        "boat-houses": "made of boats",
        "round-huts": "round (sod )?(houses|huts)",
        "turf-houses": "dug into|sod|turf",
        "stilts": "no doors",
        "huts": "huts|hovels",
    },
}


def drawing_for(kind: str, drawing: str, look: str) -> str:
    """The vignette, or "", of a ruin, landmark or settlement that has this drawing on the map."""
    look = plain(look)
    for name, words in _WORDS.get(f"{kind}/{drawing}", {}).items():
        if words == _ANY or says(look, words):
            return name
    return drawing


def called_for(kind: str) -> list[str]:
    """Every vignette that words can choose for this kind of site."""
    choices = (its for site, its in _WORDS.items() if site.startswith(f"{kind}/"))
    return [name for its in choices for name in its if name != _NONE]


def is_at_sea(look: str) -> bool:
    return says(plain(look), "offshore|on a (reef|stack|tidal rock)|sea fort")
