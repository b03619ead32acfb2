"""Each kind of container, shut. None shows a lock or a trap, since players may see it."""

import re

from generator.drawing.vignettes import boxes, marked, oddities, vessels

CHESTS = {
    subject.__name__.replace("_", "-"): subject
    for subject in (
        *(boxes.trunk, boxes.chest, boxes.strongbox, boxes.pay_chest, boxes.casket, boxes.coffin),
        *(boxes.crate, boxes.cabinet, boxes.pew, boxes.stove, boxes.altar, boxes.reliquary),
        *(boxes.log, vessels.cask, vessels.barrel, vessels.urn, vessels.cauldron),
        *(vessels.bell, vessels.basket, vessels.sack, oddities.wardrobe, oddities.cage),
        *(oddities.grain_bin, oddities.harpsichord, oddities.sedan_chair, oddities.clam),
        *(oddities.turtle_shell, oddities.toad, oddities.coins),
        *(marked.marked_crate, marked.barnacled_trunk, marked.puppet_trunk, marked.labeled_trunk),
        *(marked.laid_strongbox, marked.toy_box, marked.wedding_chest, marked.crane_cabinet),
        *(marked.stuffed_stove, marked.hatched_cask),
    )
}

# The first that fits is taken, so the particular stand before the general.
_WORDS = {
    "": "chest of drawers",
    "marked-crate": "crate marked this way up",
    "barnacled-trunk": r"(trunk|chest)\b.* barnacles",
    "puppet-trunk": r"trunk\b.* strings",
    "labeled-trunk": "trunk with six .*names",
    "laid-strongbox": "strongbox laid as a table",
    "toy-box": "(box|chest) carved .*ducks",
    "wedding-chest": "chest, faces scraped",
    "crane-cabinet": "cabinet inlaid with cranes",
    "stuffed-stove": r"stove\b.* rags",
    "hatched-cask": "(cask|tun) with a hatch",
    "wardrobe": "wardrobe, lying",
    "grain-bin": "grain bin patched with shields",
    "cage": "cage lined",
    "harpsichord": "harpsichord",
    "sedan-chair": "sedan chair",
    "clam": "clam",
    "turtle-shell": "(turtle|tortoise) shell",
    "toad": "toad with a lid",
    "pay-chest": "chest on (broken )?wheels",
    "trunk": "trunk|sea chest|footlocker",
    "strongbox": "strong ?box|coffer|lockbox|(iron|pay) chest",
    "casket": "casket|snuff ?box|jewel(ry)? box",
    "chest": "chest|toy box",
    "coffin": "coffin",
    "cask": "cask|tun|hogshead",
    "barrel": "barrel|keg",
    "urn": "urn|amphora|vase",
    "cauldron": "cauldron",
    "bell": "diving bell",
    "basket": "basket|hamper",
    "sack": "sack|bag",
    "crate": "crate",
    "cabinet": "cabinet|cupboard|wardrobe",
    "pew": "pew",
    "stove": "stove",
    "altar": "altar",
    "reliquary": "reliquary",
    "log": "log",
}
_ASIDE = re.compile(r"[,;:(]|\s(?:with|of|in|on|under|inside|behind|beside|like|as|from|for)\s|$")


def drawing_for(text: str) -> str:
    """The drawing of a container so described, or "". A "bear with a sack" is no sack."""
    text = " ".join(text.casefold().split())
    aside = next(_ASIDE.finditer(text)).start()
    for name, words in _WORDS.items():
        found = re.search(rf"\b(?:{words})\b", text)
        if found and found.start() < aside:
            return name
    return ""
