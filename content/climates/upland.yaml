format: 1
title: Upland
all-year:
  weak:
    peaceful:
      - Clear hilltops: see a day’s march ahead
      - Cloud shadows: hiding +1 in 6
      - Echoing calm: a shout carries two miles
    harsh:
      - Following wind: an extra mile today
      - Spits of rain: ink runs on open maps
      - Fresh breeze: candles won’t stay lit
  normal:
    peaceful:
      - Cloud on the ridge: lost on 2 in 6 up high
      - Valley fog: farms and fires are hidden
      - Drifting mist: fleeing always works
      - Hard bright light: metal is seen miles off
      - Clammy chill: damp beds, lose an hour
    harsh:
      - Crosswind: missiles −2 at long range
      - Sideways rain: can’t watch to windward
      - Headwind: three-quarter speed
      - Greasy drizzle: climbing −1 in 6
      - Marching showers: tracks last an hour
  heavy:
    peaceful:
      - Hill fog: lost on 4 in 6
      - Cloud to the ankles: unroped, stray on 3 in 6
      - Bad air in the hollows: camp high or take d6
    harsh:
      - Flattening gale: crawl on ridges; no bows
      - Streams in flood: to cross, save or d6
      - Scree-loosing rain: a slide on 2 in 6, for 2d6
  special:
    - Giant in the mist: your shadow points to the nearest treasure
    - Barrow lights: every mound stands open until dawn
    - Rust dew: it reddens the ground of every old murder
    - Grass turns to glass: see what is buried, ten feet down
    - Rain of wool: gather 2d6 gp each; it bleats if burned
    - The hills breathe out: shafts roar; hidden ways in are plain
seasons:
  spring:
    forage: -2
    weak:
      peaceful:
        - Skylark morning: hirelings’ morale +1
        - Soft green day: mounts need no fodder
      harsh:
        - Rainbow showers: water in every hollow
        - Drying wind: wet gear dry by noon
    normal:
      peaceful:
        - Heather-burning haze: campfires pass unnoticed
        - Rotten old snow: gullies give way on 1 in 6
        - Seeping thaw: carts bog on 2 in 6
        - Ground frost: tracks only after noon
      harsh:
        - Lambing snow: farms pay 1 gp for help
        - Stinging hail: mounts must be led
        - Blustery squalls: hats and papers fly
        - Sleet on the tops: low road, two hours more
    heavy:
      peaceful:
        - Sudden melt: fords and mines flooded
        - Warm still snowfields: shouts bring a slide, 2d6
      harsh:
        - Ewe-killer storm: shelter, or d4 an hour
        - Bog burst: road gone; half a day lost
  summer:
    forage: 0
    weak:
      peaceful:
        - Long twilight: two more hours of travel
        - Bilberry sun: pick a free meal
      harsh:
        - Cooling gusts: no midges; sleep well
        - Brief warm rain: scent trails fade
    normal:
      peaceful:
        - Shadeless heat: double water
        - Parched turf: buried walls show through
        - Midge calm: spells spoiled on 1 in 6
        - Heat shimmer: can’t count distant foes
      harsh:
        - Rolling thunder: animals bolt on 2 in 6
        - Dust off the slag: eyes sting, missiles −1
        - Sudden drench: torches and tinder wet
        - Shearing-day chill: 1 damage without a cloak
    heavy:
      peaceful:
        - Springs run dry: no water but in mines
        - Peat fire smoke: detour, or d4 an hour
      harsh:
        - Ridge lightning: hits armor on 1 in 6, 3d6
        - Egg-sized hail: shields up, or d6
  autumn:
    forage: -2
    weak:
      peaceful:
        - Low gold sun: old paths stand out
        - Sea of cloud: peaks to steer by
      harsh:
        - Goose wind: an archer bags a meal
        - Thistledown gusts: the invisible show up
    normal:
      peaceful:
        - Tall red bracken: dropped things are lost
        - Mizzle: no landmarks to steer by
        - Frost in the dips: d4 for camping low
        - Early dusk: an hour less of travel
      harsh:
        - Wet westerly: fires need a wall
        - Moaning wind: hirelings’ morale −1
        - First sleet: runners save or fall
        - Sodden gusts: cloaks weigh double
    heavy:
      peaceful:
        - Moor murk: walk in a circle on 3 in 6
        - Freezing cloud: rock glazed; no climbing
      harsh:
        - Roof-lifting storm: tents are lost
        - Early blizzard: passes shut for d4 days
  winter:
    forage: -6
    weak:
      peaceful:
        - Blue frost: bogs bear a horse
        - Starlit snow: can travel by night
      harsh:
        - Spindrift: tracks fill in a turn
        - Flurries: bare spots betray shafts
    normal:
      peaceful:
        - Snow glare: veil eyes or −1 to hit
        - Frozen tarns: +3 miles; 1 in 6 fall in, d6
        - Knee-deep snow: half speed off the road
        - Ice on the track: riders save or fall
      harsh:
        - Flaying north wind: 1 damage without furs
        - Driven snow: missiles −2, no landmarks
        - Ice pellets: all talk must be shouted
        - Slush and rain: no healing till dry
    heavy:
      peaceful:
        - Killing cold: d6 a night without fire
        - Drifts over the walls: quarter speed, no roads
      harsh:
        - Whiteout: dig in, or lost and 2d6
        - Avalanche wind: on slopes, 2d6 on 2 in 6
