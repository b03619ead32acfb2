format: 1
title: Monsoon
all-year:
  weak:
    peaceful:
      - Warm and hazy: smoke can’t be seen
      - Dripping dawn: leaves fill a waterskin
      - High thin cloud: march through the noon
    harsh:
      - Sun shower: fresh tracks stand out
      - Rustling breeze: sneak +1 in 6
      - Far thunder: surprise beasts on 3 in 6
  normal:
    peaceful:
      - Sticky air: −1 to hit in mail or plate
      - River mist: see 50 yards till ten
      - Mosquito calm: net or smoke, or no sleep
      - White sun: rest two hours at noon
      - Mildew air: a day’s bread spoils
    harsh:
      - Afternoon rain: lose 2 hours or no rest
      - Gusts in the bamboo: surprised on 3 in 6
      - Night thunder: mounts stray on 1 in 6
      - Sharp shower: missiles −1
      - Hot crosswind: torches blow out
  heavy:
    peaceful:
      - Smothering damp: half speed or d4 damage
      - Fever mist: camp low, save or no healing
      - Cloud to the ground: lost on 3 in 6
    harsh:
      - Violent thunderstorm: half speed, no fires
      - Tree-felling squall: under trees, save or 2d6
      - Flood from upriver: no fords until tomorrow
  special:
    - Red rain: stains all it touches for a month
    - Rain of frogs: free supper; snakes come from miles around
    - Wall of rain: stands still all day, dry on one side
    - Moon rainbow: the dead may be spoken with until dawn
    - River runs backward: it brings back one thing lost downstream
    - Firefly storm: night is bright as day, and no one can hide
seasons:
  spring:
    forage: -2
    weak:
      peaceful:
        - Cool before sunrise: early risers gain 3 miles
        - Blossom-heavy air: nothing can scent you
      harsh:
        - Mango shower: windfalls, a day’s food
        - Leaf-stripping wind: see twice as far in woods
    normal:
      peaceful:
        - Building heat: drink half as much again
        - Stubble smoke: see 100 yards
        - Shrunken rivers: ford anywhere, no boats
        - Clouds that pass by: reactions −1
      harsh:
        - Dust before rain: −1 to hit facing the wind
        - Dry thunder: grass fire on 1 in 6
        - Scorching westerly: veil up or take 1 damage
        - Evening squall: tents fall on 2 in 6
    heavy:
      peaceful:
        - Cisterns run dry: water costs 1 gp a skin
        - Heat like a wall: d6 an hour in armor
      harsh:
        - Fist-sized hail: find a roof or take 2d4
        - Wall of red dust: no travel after noon
  summer:
    title: monsoon
    alone: true
    forage: -2
    weak:
      peaceful:
        - Warm fine rain: skins fill as you walk
        - Steaming lull: an hour to dry bowstrings
        - Low gray ceiling: fliers stay on the ground
        - Frog-loud drizzle: no one hears you coming
        - Silver drizzle: fish on the road, for free
      harsh:
        - Pattering rain: tracks last an hour
        - Wet southwester: sail upriver at full speed
        - Fat slow drops: a turn to find shelter
        - Shaken treetops: fruit falls, a day’s food
        - Grumbling showers: guards stay indoors
    normal:
      peaceful:
        - Straight, steady rain: no fire without a roof
        - Leech drizzle: salt legs or take 1 damage
        - Hill fog: see 30 yards
        - Hothouse damp: pack straps snap on 1 in 6
        - Brimming paddies: single file on the dikes
        - Green mold weather: d4 rations spoil
        - Flying ant dusk: lamps are smothered
        - Creeping water: snakes in camp on 2 in 6
        - All-night drip: wet sleepers don’t heal
      harsh:
        - Driving rain: missiles −2
        - Drumming downpour: shout or go unheard
        - Rain and red mud: carts at half speed
        - Rolling thunderstorms: mounts bolt on 1 in 6
        - Gusting sheets: see 40 yards, no torches
        - Gully washer: fords take two hours
        - Rebounding rain: packs soak, ink runs
        - Midnight torrent: move camp or lose an item
        - Lashing squalls: boats sink on 1 in 6
    heavy:
      peaceful:
        - Inland sea: go by boat or not at all
        - Rain-dark noon: lanterns, lost on 3 in 6
        - Scalding steam: quarter speed in armor
        - Foul flood: boil water or take d4
        - Bottomless mud: half speed, no carts
      harsh:
        - The sky bursts: no travel, no missiles
        - Mudslide rain: on slopes, save or 3d6
        - Bridge-breaker: next crossing is gone
        - Chain lightning: in the open, 4d6 on 1 in 6
        - River breaks its banks: climb in a turn, or take 2d6
    ranks:
      A:
        - Rain with breaks: one dry hour in three
        - Rain, sunny breaks: gear dries if spread fast
        - Rain, short breaks: time to cook one hot meal
        - Rain, breaks at dusk: a dry camp, stars to steer
  autumn:
    forage: 0
    weak:
      peaceful:
        - Rinsed blue sky: peaks show, never lost
        - Drying roads: prints set hard for days
      harsh:
        - Parting shower: lays your dust
        - Turning wind: ships sail, passage cheap
    normal:
      peaceful:
        - Second summer: drink double water
        - Falling floods: old maps wrong on 2 in 6
        - Paddy mist: hides all below the waist
        - Rank green stillness: tall grass, see 10 yards
      harsh:
        - Returning rains: fords are chest-deep
        - Harvest squall: farms pay 1 gp for hands
        - Northeast gusts: long shots −2
        - Lightning at dusk: no hiding in the open
    heavy:
      peaceful:
        - Ague heat: save or −2 to hit for 3 days
        - Copper calm: guides refuse to set out
      harsh:
        - Cyclone: 2d6 unless behind stone
        - Drowning surge: low ground 6 feet under
  winter:
    forage: -2
    weak:
      peaceful:
        - Cool and golden: best marching, +3 miles
        - Soaking dew: dawn trails are plain
      harsh:
        - Kite wind: signals seen for 5 miles
        - Light winter rain: footsteps are silent
    normal:
      peaceful:
        - Morning fog: start two hours late
        - Chill night: fires draw beasts on 2 in 6
        - Hanging cook smoke: villages show a day off
        - Frost in the hollows: snakes too slow to bite
      harsh:
        - Wind off the peaks: no blanket, no healing
        - Cold drizzle: kindling takes a turn
        - Road dust: seen coming a mile off
        - Pea hail: listening fails
    heavy:
      peaceful:
        - All-day river fog: no ferries, lost on 3 in 6
        - Cold wave: a fire or d4 by dawn
      harsh:
        - Mountain storm: passes shut for two days
        - Flattening hail: d4 an hour in the open
