format: 1
title: Arid
all-year:
  weak:
    peaceful:
      - Dry and clear: see smoke at 20 miles
      - High white haze: no glint gives you away
      - Dead calm: tracks last for days
    harsh:
      - Skittering sand: covers soft footsteps
      - Parching breeze: meat dries in a day
      - Far dust devils: easily taken for riders
  normal:
    peaceful:
      - Wavering air: long shots −2
      - Salt glare: −1 to hit facing the sun
      - False lakes: lost on 1 in 6
      - Sharp cold after dark: no blanket, no healing
      - Hanging dust: your trail shows for miles
    harsh:
      - Gritty wind: missiles −1
      - Shifting dunes: tracks gone in an hour
      - Salt wind: lose a skin of water
      - Whirlwinds: hats and maps fly off
      - Booming sands: surprised on 3 in 6
  heavy:
    peaceful:
      - Bone-dry air: double water or d6 damage
      - Towering mirage: lost on 4 in 6
      - White blindness: veil eyes or −4 to hit
    harsh:
      - Sandstorm: shelter or d4 an hour
      - Gale of glass dust: d6 to the unarmored
      - Black duster: see 10 feet, half speed
  special:
    - Ghost tide: all can swim in the air until dusk
    - Second sun: no shade, and the invisible cast shadows
    - True mirage: shows tomorrow’s site and who is there
    - Blue fire: metal glows, and its first hit does +d6
    - Talking wind: repeats what your enemies said yesterday
    - The dunes part: a paved road lies bare; double speed
seasons:
  spring:
    forage: -2
    weak:
      peaceful:
        - Dew at dawn: cloths catch a pint each
        - Desert in bloom: mounts feed for free
      harsh:
        - Ten drops of rain: locals react at +1
        - Seed wind: sneezes spoil ambushes
    normal:
      peaceful:
        - Warm and green: game found on 3 in 6
        - Yellow pollen haze: see 200 yards
        - First heat: a snake in bed on 1 in 6
        - Damp salt crust: carts bog on 2 in 6
      harsh:
        - Brief shower: rock pools fill one skin
        - Muddy rain: all colors look alike
        - Veering gusts: tents fall on 2 in 6
        - Locust wind: open food is eaten
    heavy:
      peaceful:
        - Sheet of meltwater: wade the flats, half speed
        - Early scorcher: d4 to march by day
      harsh:
        - Cloudburst: gullies shut, skins full
        - Fifty-day wind: half speed, reactions −2
  summer:
    title: dry season
    forage: none
    weak:
      peaceful:
        - Cool first light: early risers gain 3 miles
        - One small cloud: hirelings’ morale +1
      harsh:
        - Hot puffs: scent carries a mile
        - Rasping breeze: scours off rust
    normal:
      peaceful:
        - Baking sun: drink half as much again
        - Scorching ground: dogs must be carried
        - Breathless night: no sleep on 2 in 6
        - Brass sky: −1 to hit if in metal
      harsh:
        - Oven wind: natural 1s snap bows
        - Dry lightning: mounts bolt on 1 in 6
        - Stinging sand: no talk on the march
        - Noon dust wall: lose two hours
    heavy:
      peaceful:
        - Killing noon: d6 an hour out of shade
        - Anvil heat: d6 an hour in armor
      harsh:
        - Poison wind: lie flat or save vs. death
        - Marching whirlwinds: save or be thrown, 2d6
    # Storms in distant hills send these down under a clear sky.
    ranks:
      K: &floods
        - Roaring flash flood: climb in 3 rounds or 3d6
        - Night flash flood: low camps lose d4 packs
        - Muddy flash flood: road cut for a day
        - Distant flash flood: an hour to fill every skin
  autumn:
    title: dry season
    forage: none
    weak:
      peaceful:
        - Amber light: landmarks show a day off
        - Starry and mild: never lost by night
      harsh:
        - Thornballs rolling: free fuel for the fire
        - Steady trade wind: a sail doubles cart speed
    normal:
      peaceful:
        - Stale heat: wells dry on 2 in 6
        - Cracked ground: runners trip on 1 in 6
        - Red haze: no stars to steer by
        - Crackling air: sparks light spilled oil
      harsh:
        - Alkali dust: spells fail on 1 in 6
        - Evening blow: fires need a pit
        - Nagging wind: reactions −1
        - Low drift: hides pits and snakes
    heavy:
      peaceful:
        - Deep drought: wells dry, water costs ×5
        - Dry fog: see 20 yards, no bearings
      harsh:
        - Scrub fire wind: run crosswind or 2d6
        - Dunes on the march: road buried, half speed
    ranks:
      K: *floods
  winter:
    forage: -4
    weak:
      peaceful:
        - Cool sunshine: half the usual water
        - Rime on the stones: scrape up a pint by dawn
      harsh:
        - Dusting of snow: every track shows
        - Nipping breeze: no flies, snakes asleep
    normal:
      peaceful:
        - Night frost: waterskins frozen till ten
        - Cold fog: see 60 yards, cloaks drip
        - Flat gray sky: no shadows to steer by
        - Splitting rocks: false alarms all night
      harsh:
        - Thin cold rain: clay slick, no charging
        - North wind: double fuel for fires
        - Rattling sleet: listening fails
        - Frozen grit: missiles −2 upwind
    heavy:
      peaceful:
        - Black frost: a fire or d6 by dawn
        - Salt fog: lost on 3 in 6, iron rusts
      harsh:
        - Dune blizzard: no travel, melt for water
        - Hail on the flats: shields up or d6
