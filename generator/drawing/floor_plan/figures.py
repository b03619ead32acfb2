"""Doors and furniture from above, for squares of 16 points. Each has its back to the north."""

SQUARE = 16


def _rect(kind: str, x: float, y: float, down: float = 0) -> str:
    return f"{kind} {-x},{down - y} {x},{down - y} {x},{down + y} {-x},{down + y}"


DOORS = {
    "jambs": "black -8,-2.4 -5.4,-2.4 -5.4,2.4 -8,2.4; black 8,-2.4 5.4,-2.4 5.4,2.4 8,2.4",
    "door": f"{_rect('white', 5.4, 1.8)}; jambs 0,0 1,0",
    "double": "door 0,0 1,0; thick 0,-1.8 0,1.8",
    "stuck": "door 0,0 1,0; thick -2.6,-3.4 2.6,3.4; thick 2.6,-3.4 -2.6,3.4",
    "locked": "door 0,0 1,0; spot 0,0 3.1,0",
    "steel": f"{_rect('black', 5.4, 1.3)}; jambs 0,0 1,0",
    "spot": "black -.8,0 -.57,-.57 0,-.8 .57,-.57 .8,0 .57,.57 0,.8 -.57,.57",
    "bars": "spot -3.2,0 1.1,0; spot 0,0 1.1,0; spot 3.2,0 1.1,0; jambs 0,0 1,0",
    "narrow": "black -8,-4 -2.6,-.6 -2.6,.6 -8,4; black 8,-4 2.6,-.6 2.6,.6 8,4",
    "secret": _rect("black", 8, 1.2),
}

FURNITURE = {
    "spot": DOORS["spot"],
    "hoop": "round -1,0 -.71,-.71 0,-1 .71,-.71 1,0 .71,.71 0,1 -.71,.71",
    "disk": "round -5,0 -3.54,-3.54 0,-5 3.54,-3.54 5,0 3.54,3.54 0,5 -3.54,3.54",
    "pillars": "spot .7,.7 4.8,0; disk 0,0 .68,0",
    "statue": "disk 0,0 1.1,0;"
    "black 0,-4 .9,-1.2 3.8,-1.2 1.5,.5 2.3,3.3 0,1.6 -2.3,3.3 -1.5,.5 -3.8,-1.2 -.9,-1.2",
    "altar": f"{_rect('white', 10, 4.4)}; thin -4,-2.4 4,-2.4 4,2.4 -4,2.4 -4,-2.4;"
    "spot -7,0 1.2,0; spot 7,0 1.2,0; line 0,-1.4 0,1.4; line -1.4,0 1.4,0",
    "pit": f"{_rect('white', 6, 6)}; line -6,-6 6,6; line 6,-6 -6,6; {_rect('black', 2.7, 2.7)}",
    "trap": "black 0,-5.6 5.8,4.6 -5.8,4.6; white -1.1,-2.4 1.1,-2.4 .7,1.5 -.7,1.5;"
    "white -.9,2.1 .9,2.1 .9,3.9 -.9,3.9",
    "coffins": "white -2.2,-7 2.2,-7 3.8,-3 2.3,7 -2.3,7 -3.8,-3; line 0,-4.4 0,2.6;"
    "line -1.8,-2.4 1.8,-2.4",
    "tomb": f"{_rect('black', 7, 12, 0.8)}; {_rect('white', 7, 12)}; coffins 0,0 1.4,0",
    "bone": "line -3,0 3,0; dots -3.2,-.6 -3.2,.6 3.2,-.6 3.2,.6",
    "bones": "thick -4,4 3.6,1.6; thick -3.4,1.4 3.6,4.4; spot -4.2,4 1.2,0; spot 3.9,1.5 1.2,0;"
    "round -2.7,-2 -1.8,-4.2 0,-4.7 1.8,-4.2 2.7,-2 1.4,.8 -1.4,.8;"
    "spot -1,-1.9 .8,0; spot 1,-1.9 .8,0",
    "table": f"disk -5,-6.2 .4,0; disk 5,6.4 .4,0; disk -4,6.6 .4,0; {_rect('white', 11, 4.4)};"
    "thin -11,-1.5 2,-1.5; thin -5,1.6 11,1.6; spot 6,-1 1.2,0",
    "beds": f"{_rect('white', 4, 7.4)}; shaded -4,-1.4 4,-2.6 4,7.4 -4,7.4;"
    f"{_rect('white', 2.6, 1.2, -5)}",
    "shelves": f"{_rect('white', 8, 2.6)}; thick -6,-2 -6,1; thick -4.2,-2 -4.2,.4;"
    "line -2.6,-2 -1.6,1; thick 1.6,-2 1.6,1; thick 3.4,-2 3.4,.6; spot 6,-.4 1.2,0",
    "barrels": "disk 0,0 .84,0; disk 0,0 .56,0; thin -1,-2.5 -1,2.5; thin 1,-2.5 1,2.5",
    "crates": f"{_rect('white', 4, 4)}; line -4,-4 4,4; line 4,-4 -4,4",
    "chest": f"{_rect('white', 5.4, 3.6)}; line -3,-3.6 -3,3.6; line 3,-3.6 3,3.6;spot 0,3.4 1.4,0",
    "forge": "white -9,-7 9,-7 9,2 4,7 -4,7 -9,2;"
    "black -4.6,-4.6 4.6,-4.6 4.6,1 2,3.4 -2,3.4 -4.6,1;"
    "thin -9,2 -4.6,1; thin 9,2 4.6,1; thin -4,7 -2,3.4; thin 4,7 2,3.4",
    "flame": "white 0,-4 1,-1.4 2.2,-2.2 2.6,1 1.2,2.8 -1.2,2.8 -2.6,1 -1.8,-1.6 -1,-.8",
    "hearth": "black -9,-4.4 9,-4.4 9,3.4 6,3.4 6,-2 -6,-2 -6,3.4 -9,3.4; flame 0,1.6 .9,0;"
    "dots -4,2 4,1 -3,5 3.4,4.6",
    "throne": f"{_rect('white', 7.4, 7)};"
    "black -5,-5 5,-5 5,4 3.2,4 3.2,-2.6 -3.2,-2.6 -3.2,4 -5,4;"
    "thin -3.2,3 3.2,3",
    "pews": f"{_rect('white', 8, 2)}; thin -8,.8 8,.8",
    "cart": "thick -5,-5 -2,-5; thick 2,-5 5,-5; thick -5,5 -2,5; thick 2,5 5,5;"
    f"{_rect('white', 7, 4.2)}; {_rect('shaded', 5.4, 2.7)}",
    "stalagmites": "white -4,3 -2.4,-2 -1.4,.4 .2,-5.4 1.8,.6 2.8,-1 4,3 0,3.8;"
    "black .2,-5.4 1.8,.6 1.4,3.4 .6,3.6",
    "mushrooms": "white -.9,0 .9,0 1.2,4 -1.2,4; round -4,.2 -2.6,-2.8 0,-3.8 2.6,-2.8 4,.2 0,.6;"
    "dots -1.6,-1.2 .4,-2.2 1.9,-.8",
    "crystals": "white -4.6,-1.8 -2.4,-1.6 0,3.6 -2,3.6 -4.4,.4;"
    "white 4.6,-2.4 4.2,.4 2,3.6 0,3.6 2.4,-1.8;"
    "white 0,-5.6 1.8,-3 1.2,3.8 -1.2,3.8 -1.8,-3; thin 0,-5.6 .2,3.8",
    "cage": f"{_rect('white', 6.4, 6.4)}; line -3.2,-6.4 -3.2,6.4; line 0,-6.4 0,6.4;"
    "line 3.2,-6.4 3.2,6.4; thin -6.4,0 6.4,0; spot -6.4,-6.4 1.4,0; spot 6.4,-6.4 1.4,0;"
    "spot -6.4,6.4 1.4,0; spot 6.4,6.4 1.4,0",
    "cauldron": "thick -8,0 8,0; spot 0,0 7.6,0; disk 0,0 .9,0; disk -1.2,-1 .26,0;"
    "disk 1.6,1.2 .2,0",
    "brazier": "thick 0,0 0,-6.4; thick 0,0 5.6,3.4; thick 0,0 -5.6,3.4; spot 0,0 5.8,0;"
    "flame 0,.3 .95,0",
    "rack": f"{_rect('white', 8, 1.5)}; line -5,-3 -5,4; line -1.7,-3 -1.7,4; line 1.7,-3 1.7,4;"
    "line 5,-3 5,4; spot -5,4 1,0; spot -1.7,4 1,0; spot 1.7,4 1,0; spot 5,4 1,0",
    "dais": "white -9,-13 9,-13 13,-9 13,9 9,13 -9,13 -13,9 -13,-9;"
    "white -7.4,-10.4 7.4,-10.4 10.4,-7.4 10.4,7.4 7.4,10.4 -7.4,10.4 -10.4,7.4 -10.4,-7.4;"
    "white -5.8,-7.8 5.8,-7.8 7.8,-5.8 7.8,5.8 5.8,7.8 -5.8,7.8 -7.8,5.8 -7.8,-5.8",
    "boat": "white -12,-3 -6,-4.6 2,-4.8 8,-3.4 14,0 8,3.4 2,4.8 -6,4.6 -12,3;"
    "white -6,-4.4 -4,-4.6 -4,4.6 -6,4.4; white 2,-4.6 4,-4.3 4,4.3 2,4.6; line -9,-7 1,1",
    "down": f"{_rect('white', 7.4, 7.4)}; thick -6,-5 6,-5; thick -4.8,-2.2 4.8,-2.2;"
    "thick -3.5,.5 3.5,.5; thick -2.2,3 2.2,3; thick -.9,5.4 .9,5.4",
    "up": f"{_rect('white', 7.4, 7.4)}; thin -7.4,-4.4 7.4,-4.4; thin -7.4,-1.4 7.4,-1.4;"
    "thin -7.4,1.6 7.4,1.6; thin -7.4,4.6 7.4,4.6;"
    "black 0,-5.4 3.4,1 .9,.2 .9,5 -.9,5 -.9,.2 -3.4,1",
}

# What the legend calls each, where that is not just its name.
CAPTIONS = {
    "double": "Double door",
    "stuck": "Stuck door",
    "locked": "Locked door",
    "steel": "Steel door",
    "secret": "Secret door",
    "narrow": "Squeeze",
    "down": "Stairs down",
    "up": "Stairs up",
    "pillars": "Pillar",
    "coffins": "Coffin",
    "beds": "Bed",
    "barrels": "Barrel",
    "crates": "Crate",
    "pews": "Bench",
    "entered": "Entered",
}
