format: 1
title: Polar
all-year:
  weak:
    peaceful:
      - Dry air: wet gear dries in an hour
      - Still cold: voices carry a mile
      - Halo in the sky: see tomorrow’s weather
    harsh:
      - Nipping breeze: beasts upwind smell nobody
      - Stray flakes: fresh tracks stand out
      - Wind at the back: an extra mile by dusk
  normal:
    peaceful:
      - Cold fog: sight 60 yards
      - Flat white light: pits unseen on 2 in 6
      - Creeping chill: no hot meal, no healing
      - Looming mirage: far things seem near
      - Hanging breath: groups are seen a mile off
    harsh:
      - Knife wind: missiles −1
      - Scouring gusts: tracks gone in an hour
      - Ice pellets: listening fails
      - Wind off the ice cap: fires eat double fuel
      - Gusts from the north: torches out on 2 in 6
  heavy:
    peaceful:
      - Cloud on the ground: lost on 4 in 6
      - Cold off the glacier: d4 an hour if wet
      - Freezing murk: sight 10 yards, half speed
    harsh:
      - Storm from the pole: no travel; shelter or 2d6
      - Screaming gale: no missiles, tents or talk
      - Driving sleet: half speed, no climbing
  special:
    - Whispering sky: the dead answer one question each
    - False horizon: lose a day unless led by the blindfolded
    - Frozen speech: no words or spells until thawed at a fire
    - Ancient warm wind: all frozen things wake, rations included
    - Red snow: every meat eater for miles comes to look
    - City in the sky: shows the nearest ruin, and who is in it
seasons:
  spring:
    forage: -4
    weak:
      peaceful:
        - Dripping noon: water without a fire
        - Firm morning crust: sleds gain 3 miles
      harsh:
        - Damp flurries: fires light on 3 in 6
        - Fitful thaw wind: old tracks reappear
    normal:
      peaceful:
        - Rotten snow: three-quarter speed
        - Thaw mist: surprise on 3 in 6
        - Snow glare: mask eyes or −2 to hit
        - Groaning ice: lakes break on 1 in 6
      harsh:
        - Wet snow: dry off or heal nothing
        - Late spring storm: herds block the low ground
        - Sleet on the crust: runners save or fall
        - Raw east wind: slack bows, −1 to hit
    heavy:
      peaceful:
        - River breakup: no crossing today
        - Bottomless slush: half speed, sleds useless
      harsh:
        - Rain on deep snow: slopes slide on 2 in 6
        - Winter’s last word: half speed, lose a beast
  summer:
    forage: -2
    title: midnight sun
    weak:
      peaceful:
        - Gold midnight: march 4 hours more
        - Mild and clear: see a day’s march ahead
      harsh:
        - Brisk and dry: no biting flies today
        - Passing sprinkle: prints show in the mud
    normal:
      peaceful:
        - Mosquito calm: no sleep without smoke
        - Soft ground: carts at half speed
        - Bog mist: lost on 2 in 6
        - Sleepless light: watch nods off on 2 in 6
      harsh:
        - Cold drizzle: moss won’t burn
        - Midsummer sleet: the unhooded hit at −1
        - Grit off the moraine: sight 100 yards
        - Slanting rain: unwrapped food spoils
    heavy:
      peaceful:
        - Great thaw: half speed, graves open
        - Blackfly haze: animals bolt on 3 in 6
      harsh:
        - Meltwater cloudburst: at fords, save or 2d6
        - Dry lightning: peat fires; detour a day
  autumn:
    forage: -4
    weak:
      peaceful:
        - First rime: berries feed one person
        - Geese going over: south is plain to all
      harsh:
        - Rattling wind: sneaking +1 in 6
        - Dusting of snow: tracking +1 in 6
    normal:
      peaceful:
        - Skin ice: bears only the unarmored
        - Smoking lakes: shores are hidden
        - Long dusk: 2 hours less to march
        - Frozen ruts: mounts lamed on 1 in 6
      harsh:
        - Freezing drizzle: swords won’t draw, 1 in 6
        - First drifts: cairns and holes hidden
        - Equinox wind: tents fall on 2 in 6
        - Soft hail: animals balk for an hour
    heavy:
      peaceful:
        - Sudden freeze: boats stuck; wet feet, d4
        - Dead gray fog: no landmarks, no stars
      harsh:
        - Sleet gale: no fires; d4 if unroofed
        - First deep snow: a yard of it, half speed
  winter:
    forage: none
    title: long night
    weak:
      peaceful:
        - Green aurora: light enough to march by
        - Moon on snow: sight 200 yards
      harsh:
        - Hissing spindrift: footfalls can’t be heard
        - Scouring breeze: sleds gain a mile
    normal:
      peaceful:
        - Noon twilight: 3 hours of light
        - Biting stillness: touching metal costs 1 hp
        - Diamond dust: the invisible show up
        - Squeaking snow: no one can sneak
      harsh:
        - Ground drift: no tracks, lost on 2 in 6
        - Black wind: torches won’t stay lit
        - Wind-carved ridges: sleds tip on 2 in 6
        - Needle snow: face it and hit at −2
    heavy:
      peaceful:
        - Iron cold: blades snap on a natural 1
        - Killing calm: d6 an hour without furs
      harsh:
        - Blizzard: no travel; eat double
        - Whiteout: unroped, stray on 3 in 6
