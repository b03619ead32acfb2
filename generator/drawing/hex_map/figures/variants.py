"""Figures for the sites that their kind's usual one would belie: a wagon among the wrecks."""

from generator.drawing.hex_map.figures.oddities import ODDITIES

VARIANTS = ODDITIES | {
    "market": "steeple 0,-3 1; townhouse|cottage -7,-3 .95; townhouse|cottage 8,-3 -.95;"
    "townhouse -12.6,.6 .95; townhouse 13,.6 -.95; cottage|townhouse -3.4,1.2 .9;"
    "cottage 5.4,1.2 .85; line -18,.8 18,.8",
    "stockade": "townhouse|cottage -7,-4 1; townhouse 1,-5 1.1; cottage 9,-4.4 -1;"
    "stakes -10,.6 1; stakes 10,.6 1; stakes 0,1 1; black -1.8,1 -1.8,-3.4 1.8,-3.4 1.8,1;"
    "flag? -14,-6 1.2",
    "stakes": "white -5,0 -5,-5 -3.8,-6.6 -2.5,-5 -1.2,-6.6 0,-5 1.2,-6.6 2.5,-5 3.8,-6.6 5,-5 5,0;"
    "thin -2.5,-5 -2.5,0; thin 0,-5 0,0; thin 2.5,-5 2.5,0",
    "turf-houses": "burrow 1,-5.6 1; burrow -9,.6 1.1; burrow 9,1 1.1; smoke 3,-14 .9",
    "burrow": "thick 2,-5 2,-8; white -8,0 -5,-4 -2,-6 2,-6 5,-4 8,0; shaded 2,-6 5,-4 8,0 4.4,0;"
    "door -1,0 .65",
    "huts": "thatched 0,-5.6 1; thatched -9,.6 1.05; thatched 8.6,1 1.1; ground 0,0 1;"
    "smoke? 2,-14 1",
    "watermill": "cottage -3,0 2; round 8,-11 12.2,-9.2 14,-5 12.2,-.8 8,1 3.8,-.8 2,-5 3.8,-9.2;"
    "line 8,-11 8,1; line 2,-5 14,-5; line 3.8,-9.2 12.2,-.8; line 12.2,-9.2 3.8,-.8;"
    "line -16,.3 2,.3; ripples 10,1.2 1.1",
    "wagon": "line -11,-5 -18,0; white -11,-4 -11.6,-13 11.6,-11.6 11,-3;"
    "black -12.6,-13 -10,-16.4 10,-15 12.6,-11.6; door -5,-7 .7; door 0,-6.6 .7; door 5,-6.4 .7;"
    "cartwheel -6.6,-3.4 1; cartwheel 6.6,-2.8 1; ground 0,0 1; crow? 12,-19 .9",
    "cartwheel": "round 0,-4 2.8,-2.8 4,0 2.8,2.8 0,4 -2.8,2.8 -4,0 -2.8,-2.8; thin 0,-4 0,4;"
    "thin -3.4,-2 3.4,2; thin -3.4,2 3.4,-2",
    "flame": "black -8,0 -4,-1.6 4,-1.6 8,0 0,1;"
    "round -3.6,-1 -6,-6 -4.4,-11 -3,-9 -1.6,-15 1,-22 2.4,-15 4,-12.6 5,-14 6,-7 3.6,-1;"
    "black -1.8,-1 -2.4,-5 0,-10.6 2.4,-5 1.8,-1; rock -11,.4 .9; rock 11,.6 .8; ground 0,0 1",
    "fissure": "round -1,-2 -3.4,-6 -2.4,-9 -4.6,-13 -1,-16.4 2,-19.6 6,-19 9.6,-19.4 10.6,-15.4 "
    "7,-12.4 4.6,-9 2.6,-6.6 1.6,-2; curve 0,-11 1.6,-13.6 4.4,-14;"
    "black -13,-.6 -6,-1.6 -3,-3.4 3,-2.4 7,-3 13,-1 6,0 2,1 -4,-.2; rock -12,-3 .8; rock 12,1 .8",
    "trough": "white -11,0 -11,-6 -8,-9 12,-9 12,-3 9,0; black -9,-6.6 -7.4,-8.2 10,-8.2 8.4,-6.6;"
    "line -11,-6 9,-6 9,0; shaded 9,-6 12,-9 12,-3 9,0; bricks -2,-2 1; ground 0,0 1; weed -14,0 1",
    "causeway": "ripples -9,1 1; ripples 9,1 1; white -18,-2 -17,-6 0,-7.6 17,-6 18,-2 0,-3.4;"
    "thin -12,-6.4 -12.6,-2.4; thin -6,-7 -6.4,-3; thin 0,-7.6 0,-3.4; thin 6,-7 6.4,-3;"
    "thin 12,-6.4 12.6,-2.4; thick -15,-2 -15,.4; thick -3,-3 -3,.4; thick 3,-3 3,.4;"
    "thick 15,-2 15,.4; weed -12,-7 1.4; weed 11,-7 1.6",
    "mausoleum": "round -7,-9 -6,-14.6 0,-18.6 6,-14.6 7,-9; thick 0,-18.6 0,-21.6;"
    "white -9,0 -9,-10 9,-10 9,0; shaded 5.4,-10 9,-10 9,0 5.4,0; line -10,-10 10,-10;"
    "door -.6,0 1.2; crack -6,-7 1; ground 0,0 1; weed|bush -13,0 1; rubble? 13,0 1",
    "hillock": "round -17,0 -12,-7 -5,-12.4 3,-12.6 11,-7.6 17,0 0,.6;"
    "shaded 6,-11 11,-7.6 17,0 10,0; door -1,.4 1.4; weed -7,-11 1.2; weed 8,-9.6 1; ground 0,0 1",
    "wheel-mast": "thick 0,0 0,-16; round -8,-17 -4,-19.4 4,-19.4 8,-17 4,-14.8 -4,-14.8;"
    "thin -8,-17 8,-17; thin -4,-19.4 4,-14.8; thin 4,-19.4 -4,-14.8; line -7,-16 -7,-11.6;"
    "line 7,-16 7,-12; rock -4,.4 .8; rock 4,.6 .7; ground 0,0 .8; crow? 13,-20 .9",
    "pit": "rock -6,-7 1.3; rock 3,-8 1.7; white -14,-3 -9,-7 0,-8 9,-7 14,-3.6 9,0 0,1 -9,.4;"
    "black -12,-2 -7,-4.6 1,-5.4 9,-4.4 12,-2.4 9,0 0,1 -9,.4; thin -6,-7 -6,-4; thin 0,-8 0,-5;"
    "thin 6,-7 6,-4; rock 14,.6 1; weed -16,0 1.3; crow? 6,-16 1",
    "headframe": "shaded 4,0 11,-7 17,0; black -8,0 -7,-2 1,-2 2,0; thick -8,0 -4.6,-15;"
    "thick 2,0 -1.4,-15; line -7,-4 0,-10 -6,-10 1,-4; cartwheel -3,-17 1; line -3,-13 -3,-2;"
    "ground 0,0 1; rubble -13,0 1",
    "stone-row": "menhir 14,-4 .7; menhir 9.4,-3 .9; menhir 3.6,-1.8 1.15; menhir -3.4,-.6 1.45;"
    "menhir -12,1 1.8; line -18,1.4 17,-4; crow? 6,-18 1",
    "boulders": "rock -5,-5 1.7; rock 6,-5 2; rock -11,0 2; rock 0,1 2.8; rock 12,.4 1.7;"
    "ground 0,0 1",
    "dolmen": "black -6,0 -6,-9 6,-9 6,0; menhir -7,0 1.25; menhir 7,0 1.25;"
    "white -12,-9 -11,-12.6 -2,-14 10,-13.4 12.6,-9.6; ground 0,0 1; weed 13,0 1.2",
    "snag": "black -4,0 -1.6,-3 -1.6,-9 -7,-14 -.6,-11 .6,-18 1.6,-11 8,-15 2,-8.6 2,-3 4.6,0;"
    "line -7,-14 -11,-15; line -5,-12.6 -6,-19; line .6,-18 -2,-22; line .8,-16 4,-21;"
    "line 8,-15 12,-15.6; line 6,-13.6 8.6,-19.6; ground 0,0 .8; crow? -12,-20 .9",
    "pine": "fir 0,-2 2.3; rock 0,.4 1.6; ground 0,0 .7; crow? 9,-17 1",
    "grove": "bush -4,-3 2; bush 5,-3 2.1; bush -10,0 1.9; bush 10.6,0 1.9; bush 0,1 2.1;"
    "ground 0,0 1",
    "rope-bridge": "white -18,0 -17,-10 -9,-10.6 -10,-5 -7.6,0;"
    "shaded 7.6,0 10,-5 9,-10.6 17,-10 18,0;"
    "curve -10,-16 0,-11.6 10,-16; thick -9,-10.4 -5,-8 0,-7.2 5,-8 9,-10.4;"
    "thick -10,-10.6 -10,-17;"
    "thick 10,-10.6 10,-17; thin -5,-8 -5,-13; thin 0,-7.2 0,-11.6; thin 5,-8 5,-13",
    "drowned-steeple": "steeple 0,0 1.1; ripples -6,.4 1.3; ripples 7,.6 1.3; thin -7,2 8,2;"
    "crow? 10,-15 1",
    "ramparts": "white -18,0 -15,-3.6 15,-3.6 18,0; white -13,-3.6 -10,-7 10,-7 13,-3.6;"
    "shaded 10,-3.6 15,-3.6 18,0 12,0; shaded 7,-7 10,-7 13,-3.6 8.6,-3.6; thatched 0,-7 1.1",
    "plinth": "white -10,0 -10,-3 10,-3 10,0; shaded 6,0 6,-3 10,-3 10,0; ground 0,0 1",
    "stone-horse": "plinth 0,0 1; curve -6.6,-13 -8.8,-12 -9,-7;"
    "white -7,-3 -7,-12 -5.6,-13.6 2,-13.4 4.4,-18.6 5.6,-20.4 6.2,-18.8 9.8,-15.6 8.8,-14.4 "
    "6.6,-15.6 6,-11 5.6,-3 4,-3 3.6,-8.6 -3.6,-8.6 -5.2,-6.6 -5.4,-3; thick 2,-13.6 4.4,-18.6",
    "stone-ram": "plinth 0,0 1;"
    "white -6.6,-3 -7.4,-11 -5.6,-13.6 2,-13.6 4,-16 7,-16 10.4,-12.4 9.4,-11 6.4,-11.4 5.4,-8 "
    "5,-3 3.2,-3 2.8,-7 -4.2,-7 -4.8,-3; thick 7,-15.6 5.4,-17.8 2.8,-17 2.2,-14 4,-12.6 5.2,-14;"
    "dots -4.6,-11 -2,-9.4 -.6,-11.4 2,-9.6",
    "sphinx": "white -13,0 -13,-5 -10,-8 0,-7.4 2,-9 8,-9 8,-3 15,-2.6 15.6,0;"
    "shaded .6,-7.4 2,-15 4.4,-17 7.6,-16.4 7,-6.4;"
    "white 5.4,-14.6 8.8,-14.6 9.2,-11 8,-9.4 5.6,-10;"
    "curve -10,-5 -6.6,-4.4 -6,-1.6; thin -6,-1.6 -2,-1.4; ground 0,0 1",
}

# For a site with no vignette but its drawing's own: each figure, and the words that call for it.
BY_WORDS = {
    "gate": {"stone-horse": "stone horses?"},
    "keep": {"ramparts": "earth ramparts"},
    "statue": {
        "sphinx": "sphinx|lion",
        "stone-ram": "ram|goat",
        "stone-horse": "horse|mule",
        "colossus": "colossal|door|doorway|feet tall|whole peak",
    },
    "stones": {"stone-row": "row|file|lines?"},
    "tree": {"palm": "palms?", "pine": "pine"},
    "wreck": {"wagon": "wagon"},
}

# Each figure here, and the other vignettes that it is most like.
_STANDS_FOR = {
    "beacon": "charred-lookout path-beacon tarred-beacon",
    "boulders": "black-boulders dancing-floor furrowed-boulders struck-summit",
    "causeway": "bluebell-arches charred-bridge humped-corduroy log-bridge rippling-meadow "
    "sprouting-ax-bridge",
    "chimney": "lime-kiln turf-forge",
    "cliff-houses": "anvil-town chalk-galleries cliff-house cliff-town fountain-cliff "
    "gorge-huts hairpin-town",
    "colossus": "boulder-giant bronze-wader clay-mother enthroned-peak ivy-bound-colossus "
    "kneeling-king",
    "dolmen": "footprint-cave guttered-slab heather-bed-cave",
    "fishbone": "chalk-bones pike",
    "fissure": "cliff-blowhole dust-devil smoking-rift stump-hollow vent",
    "flame": "crag-flame flame-pillar moor-fire seasons-fire",
    "gateposts": "antlered-posts",
    "grove": "beech-clump birch-dance chained-oaks grappling-oaks oak-arch oaks root-island "
    "snakeskin-roots stump-oaks",
    "headframe": "blighted-shaft crusted-shafts daylit-shaft engine-house great-screw "
    "pitch-shaft prison-mine reed-drawing-shaft shaft sword-heap",
    "hillock": "badged-barrow blowing-door dairy-hillock dancing-ring fir-hill foxglove-door "
    "hatted-stakes jug-hillock lodge long-barrow mud-cave oared-barrow ridden-barrow "
    "sooty-lintel stall-hillock tusked-barrow",
    "hives": "guttered-tombs high-hives oozing-hives",
    "huts": "boat-houses booths churn-huts hull-stacks ice-quarry peat-stacks rick-among-hovels "
    "salt-sheds sled-village split-block tar-camp tethered-huts",
    "ice-hole": "abandoned-rod",
    "jaw-arch": "dragon-gape",
    "longhouse": "bread-longhouse ember-cloister mammoth-hall pass-inn reeking-inn roped-house "
    "trunk-fed-inn",
    "market": "arcade-town barrow-town belled-foundries canopied-town clothesline-towers "
    "dueling-ring eel-town floating-town foundries fuming-town glove-town "
    "glowing-towers graveyard-town great-windlass-town grove-town hill-town "
    "market-shaft mended-spires nest-towers night-market patched-towers penned-town "
    "pile-town plaid-town ram-vane-market ringed-town rook-town sail-wagon-street "
    "shield-halls spire-town steam-town stock-town sunken-town town-on-oak-posts "
    "tree-town turned-shield-halls twin-town wagon-house-ring warehouses wind-towers "
    "wool-lofts",
    "mausoleum": "black-tomb cliff-dome dome low-dome sandal-dome state-tomb struck-tomb "
    "toy-tomb vineyard-vault wolf-flanked-dome",
    "nest": "gilded-nest ledge-nest sapling-nest",
    "palm": "rock-palm",
    "pine": "bearded-pine bowed-pine clawed-pine gift-larch hairy-pine",
    "pit": "burrow-heaps burrowed-pit diked-pit flint-pits fresh-crater sewn-ice-funnel "
    "spoil-heaps stone-lids sunken-oak swallow-hole tusk-pits",
    "ramparts": "earthwork-fort glass-ramparts turf-star-fort",
    "rope-bridge": "grazed-bridge",
    "round-huts": "anchored-sod-houses stump-village verse-door-huts",
    "ship": "cliffbound-warship furrow-galley sky-anchored-ship washday-ship",
    "slab-bridge": "bone-gully narrow-slab slab-over-luggage",
    "snag": "comb-hung-pine dead-pine key-tree knife-oak-and-clothes leashed-thorn nailed-elm "
    "oyster-boughs riven-tree scree-pine",
    "stockade": "barn-town blown-stockade false-fronts furnace-town hoofbeaten-ring kennel-town "
    "lance-town millstone-fort nest-fort pelt-town salvage-stockade "
    "shot-weathercocks stockaded-town stump-field-town wagon-town wheeled-church "
    "wicket-stockade wormy-fort",
    "stone-horse": "horse-ramp timber-horse",
    "stone-ram": "bronze-ram",
    "stone-row": "avenue fir-avenue grass-avenue hand-stone hitching-posts hooded-stones "
    "roped-stones rutted-stones stooped-stones trodden-avenue",
    "toppled-tree": "snakeskin-den",
    "treetop-ship": "leaf-foam-ship rotten-hulk",
    "tripod": "rutted-yoke",
    "trough": "arrowhead-trough crutch-trough simmering-trough watershed-trough",
    "turf-houses": "pine-bank plank-walks saucer-steps smoking-hillside steaming-gutters",
    "twin-cairns": "brink-cairns smitten-cairn",
    "wagon": "bramble-wagon kerchief-wagon manor-coach rolling-fort sunk-coach",
    "walking-house": "feather-legged-house",
    "warren": "beech-bank coral-ridge glittering-mound honeycombed-knolls jet-cliff shell-crag "
    "slate-ledges",
    "watermill": "bucket-wheel chair-mill dye-mill flume-mill sawmill shunned-millpond "
    "sieve-mill stamp-battery torrent-mill treadmill tweed-mill",
    "wheel-mast": "prayer-wheel-mast straw-wheel",
    "willow": "boot-willow rag-willow",
}
ALIKE = {name: figure for figure, names in _STANDS_FOR.items() for name in names.split()}
