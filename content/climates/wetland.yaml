format: 1
title: Wetland
all-year:
  weak:
    peaceful:
      - Thin haze: smoke can’t be seen
      - Glassy calm: fish show; spear a meal
      - Watery sun: bowstrings and boots dry
    harsh:
      - Spits of rain: fresh tracks stand out
      - Breeze in the reeds: sneak +1 in 6
      - Passing shower: fills one waterskin each
  normal:
    peaceful:
      - Mist till noon: start late or stray a mile
      - Knee-deep fog: dropped things are lost
      - Clinging damp: fires take an hour
      - Low gray sky: lost on 2 in 6
      - Dead air: voices carry a mile
    harsh:
      - Steady rain: tracks wash out
      - Squalls: missiles −1
      - Soaking drizzle: unwrapped maps run
      - Wind off the meres: boats at half speed
      - Slanting rain: on planks, save or fall in
  heavy:
    peaceful:
      - Blinding fog: no bows; lost on 4 in 6
      - Marsh gas: open flames burst for 2d6
      - Silent flood: go by boat or not at all
    harsh:
      - Downpour: half speed, no fires
      - Reed-flattening gale: no boats, no missiles
      - Storm surge: climb, or lose d6 rations
  special:
    - Rain of frogs: free food, and nobody sleeps for the noise
    - Corpse candles: a flame stands over every sunken body
    - The great ebb: water drains for d6 hours, then runs back
    - Yesterday’s fog: the party is seen ahead, and overheard
    - Wrong reflections: pools show the land as it was, roads and all
    - Rising rain: it falls upward; sunken things surface
seasons:
  spring:
    forage: 0
    weak:
      peaceful:
        - Soft morning: foraging +2 in 6
        - Willow fluff adrift: free tinder, webs show
      harsh:
        - Sun and showers: wet by noon, dry by dusk
        - Fresh west wind: boats gain 6 miles
    normal:
      peaceful:
        - Warm and frog-loud: listening fails
        - Brimming pools: fords are chest-deep
        - Pollen haze: sneezes foil hiding 1 in 6
        - Late frost: no rest without a fire
      harsh:
        - Thaw rain: half cart speed
        - Pea hail: beasts shy on 2 in 6
        - Veering gusts: no tracking by scent
        - Cold cloudbursts: torches die on 2 in 6
    heavy:
      peaceful:
        - Meltwater spate: fords shut, paths move
        - Quaking thaw: quarter speed in armor
      harsh:
        - Driving sleet: shelter, or d4 damage
        - Dike-breaking rain: low camps lose d4 packs
  summer:
    forage: 0
    weak:
      peaceful:
        - Dragonfly weather: no midges, good sleep
        - Long clear evening: an extra hour’s march
      harsh:
        - Warm sprinkle: washes off scent
        - Far thunder: beasts’ morale −1
    normal:
      peaceful:
        - Muggy: a day’s food spoils
        - Midge clouds: spells fail on 1 in 6
        - Low water: boats must be dragged
        - Glare on the meres: missiles −2 into the sun
      harsh:
        - Noon thunderstorm: lose two hours
        - Hot, rank wind: no tracking by scent
        - Rain like bathwater: −1 to hit in unoiled mail
        - Night lightning: flashes reveal the camp
    heavy:
      peaceful:
        - Fever heat: save or −2 to hit, d4 days
        - Peat-fire smoke: masks on, half speed
      harsh:
        - Walking lightning: tallest takes 3d6 on 1 in 6
        - Waterspouts: boats wreck on 2 in 6
  autumn:
    forage: -2
    weak:
      peaceful:
        - Gossamer morning: broken threads show trails
        - Still and golden: smoke shows at ten miles
      harsh:
        - Goose wind: fowling yields d4 rations
        - Mizzle: tracks last for days
    normal:
      peaceful:
        - Evening fog: camp an hour early
        - Leaves on the water: pools look like ground
        - Mushroom damp: unsealed bread is ruined
        - First rime: reeds crunch, sneak −2 in 6
      harsh:
        - Raw east wind: hirelings’ morale −1
        - All-day rain: creeks rise a foot by dusk
        - Rattling sedge wind: listening fails
        - Bursts of cold rain: wet bows shoot at −2
    heavy:
      peaceful:
        - Brown fog: unroped, stray on 3 in 6
        - King tide: no fresh water, no paths
      harsh:
        - Equinox storm: tents go, no rest outside
        - Week’s rain in a day: quarter speed, fords shut
  winter:
    forage: -4
    weak:
      peaceful:
        - Skin of ice: cracks show what swam by
        - Pale sun: bare reeds, double sight
      harsh:
        - Flurries: tracks are easy to follow
        - Nipping breeze: slow vermin, −1 to hit you
    normal:
      peaceful:
        - Frozen mud: full speed off the path
        - Thin ice: bears no one in armor
        - Hoar fog: ropes and locks freeze
        - Smoking water: boats hide on 4 in 6
      harsh:
        - Wet snow: three-quarter speed
        - Sleet showers: no dry fuel to be found
        - Knife wind: −2 to hit if gloveless
        - Rain on ice: runners save or fall
    heavy:
      peaceful:
        - Iron frost: a wetting costs d6 an hour
        - Freezing fog: lost on 3 in 6, no rowing
      harsh:
        - Fen blizzard: no travel; fire or d6 cold
        - Ice storm: d6 an hour under trees
