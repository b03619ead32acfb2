"""The vignettes of landmarks."""

from generator.drawing.vignettes.calls import ANY, NONE

CALLS: dict[str, dict[str, str]] = {
    "arch": {
        "oak-arch": "oaks|trees",
        "tripod": "spears",
        "jaw-arch": "jaws",
        "pierced-peak": "through a peak",
        "slender-arch": "slender|thin",
        "lone-arch": "lone stone|masonry",
    },
    "bones": {
        "locked-stags": "antlers locked|locked antlers",
        "girdled-hill": "wound .*hill",
        "roc-cage": "bird.s rib cage",
        "pike": "fish.*jaws",
        "whale-house": "ribs.*sailcloth",
        "fishbone": "ribs.*awnings",
        NONE: "antlers|wound|winged|dragon|jaws|sailcloth|awnings",
        "tusker": "tusked|mammoth|elephant",
    },
    "bridge": {
        "rope-bridge": "silk|plaited|rope",
        "slab-bridge": "slab",
        "covered-bridge": "covered",
        "log-bridge": "log|wooden|timber",
        "causeway": "arches|causeway",
    },
    "cairn": {
        "saddle-cairn": "saddles",
        "sleeved-cairn": "sleeves?",
        "twin-cairns": "two cairns",
    },
    "cave": {
        NONE: "paintings",
        "hillock": "hillock|hummock",
        "dolmen": "capstone|lintel",
        "cliff-cave": "cliff|glacier",
    },
    "falls": {
        "frozen-leap": "frozen .*boat",
        NONE: "boat|plaited",
        "ribbon-falls": "sand|thousand-foot|frozen|thin|sea",
    },
    "gibbet": {
        NONE: "skeletons?|corpses?|body|bodies",
        "wheel-mast": "wheel",
        "ducking-cage": "dipping",
        "iron-gibbet": "iron (gibbet|arm)",
    },
    "lighthouse": {
        "pass-lamp": "figures",
        "beacon": "timber",
        "lamp-tower": "tower|stubby",
    },
    "obelisk": {
        "ram-pillar": "ships. rams",
        NONE: "admiral",
        "pillar": "pillar|column|spike",
    },
    "shrine": {"post-shrine": "piles|post"},
    "spire": {"drowned-steeple": "steeple", "pulpit": "pulpit"},
    "statue": {
        "salt-pillar": "white pillar|pillar of salt",
        "idol": "wooden idol",
        NONE: ANY,
    },
    "stones": {
        "dolmen": "slab|dolmen",
        "nest": "nest",
        "boulders": "boulders?",
        "avenue": "two lines|avenue|stone men",
        "stone-square": "square",
        "stone-row": "row|file|lines?|posts|pillars|camels",
        "stone-ring": "ring|circle",
    },
    "tree": {
        NONE: "beard",
        "grove": "birches|grove",
        "willow": "willow",
        "dead-pine": "dead (pine|fir)",
        "hawthorn": "hawthorn|bent",
        "snag": "dead",
        "pine": "pine|larch|fir",
        "oaks": "oaks|elms|beeches|yews|trees",
    },
    "vent": {"flame": "flame", "smoking-hill": "chimney|cone|mound"},
    "well": {
        "skull-well": "skulls",
        "trough": "trough",
        "ice-hole": "ice",
        "well": "sweep",
        "wellhead": "wellhead|domed|shaft",
    },
    "wreck": {
        "balloon": "silk|balloon",
        "wagon": "wagon|coach",
        "treetop-ship": "treetops",
        "ship": "sails set|sailing",
    },
}
