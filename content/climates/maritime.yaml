format: 1
title: Maritime
all-year:
  weak:
    peaceful:
      - Bright and washed: sails seen at 12 miles
      - Glassy calm: voices carry a mile
      - Pearly overcast: fish bite, +1 day’s food
    harsh:
      - Fresh breeze: boats gain 6 miles
      - Passing shower: fresh tracks stand out
      - Blown spray: unoiled blades, −1 to hit
  normal:
    peaceful:
      - Sea mist: see 60 yards till noon
      - Cloud on the cliffs: high paths lost on 2 in 6
      - Clinging damp: fires light on 2 in 6
      - Long oily swell: landings upset on 1 in 6
      - Fog bank offshore: ships come in unseen
    harsh:
      - Slanting rain: missiles −1
      - Onshore wind: tide comes an hour early
      - Squalls: open flames blow out
      - Pounding surf: no hearing on the shore
      - Soaking drizzle: bows are −1 to hit
  heavy:
    peaceful:
      - Blind fog: see 10 feet, half speed
      - Fog on a flood tide: 6 hours lost, 3 in 6
      - Days of flat calm: no sail moves, fares ×3
    harsh:
      - Full gale: no boats, no missiles
      - Storm surge: shore road under water
      - Sideways downpour: half speed, no fires
  special:
    - The long ebb: the sea goes out ten miles, until dusk
    - Burning sea: all that is wet glows; no hiding by night
    - Rain of herring: a week’s food, and every gull for miles
    - Green flash: ask one question of someone drowned
    - Corpse candles: flames crown whoever is in most danger
    - Island in the offing: on no chart, and gone by tomorrow’s tide
seasons:
  spring:
    forage: 0
    weak:
      peaceful:
        - Soft morning: cliff eggs, a day’s food
        - Scent of gorse: hounds lose the trail
      harsh:
        - Sun and sprinkles: cloaks dry by evening
        - Whitecaps: swimmers go unseen
    normal:
      peaceful:
        - Cold creeping fog: surprise on 3 in 6
        - Big quiet tides: wrecks bare for an hour
        - Late rime: dawn climbs −1 in 6
        - Milky haze: beacons can’t be seen
      harsh:
        - Lambing sleet: any farm takes you in
        - Raw easterly: no fire, no healing
        - Hail showers: mounts shy on 1 in 6
        - Streaming cliffs: rockfall on 1 in 6, d6
    heavy:
      peaceful:
        - Equinox tide: causeways shut all day
        - Thaw fog: lost on 3 in 6
      harsh:
        - Equinox gale: tents and boats are lost
        - Landslip rain: go inland, lose half a day
  summer:
    forage: 0
    weak:
      peaceful:
        - Blue and warm: swim without a chill
        - Long twilight: two more hours’ march
      harsh:
        - Afternoon sea breeze: keeps the midges off
        - Warm spatter: drowns out footsteps
    normal:
      peaceful:
        - Midge calm: no sleep without smoke
        - Dazzling water: −1 to hit facing seaward
        - Weed-rotting heat: fresh food spoils by dusk
        - Looming air: far things seem near
      harsh:
        - Thunder offshore: no ferry will put out
        - Blowing sand: beach tracks vanish
        - Wind against tide: seasick crews −2 to hit
        - Warm steady rain: on slopes, save or fall
    heavy:
      peaceful:
        - Red tide heat: seafood does d6
        - Wall of white fog: ships strike, see 5 yards
      harsh:
        - Waterspouts: boats wrecked on 2 in 6
        - Cliff-top lightning: go low, or 3d6 on 1 in 6
  autumn:
    forage: -2
    weak:
      peaceful:
        - Still and golden: driftwood dry for burning
        - Big low moon: march by night unlit
      harsh:
        - Flying foam: hides what is on the beach
        - Wind full of geese: an arrow gets a dinner
    normal:
      peaceful:
        - Dusk fog: stop or stray a mile
        - Ring around the moon: storm due, fares double
        - Heavy dew: uncovered scrolls run
        - Moonless murk: lights lure 3 in 6 astray
      harsh:
        - Backing wind: boats at half speed
        - Rain in bands: lose an hour sheltering
        - Sneaker waves: swept off rocks on 1 in 6
        - Tearing gusts: unroped climbers save or d6
    heavy:
      peaceful:
        - Eye of the storm: calm hour, then d6 outside
        - Drowning fog: on shore, save or d6
      harsh:
        - Wrecking storm: no travel, loot at dawn
        - Great rollers: on the beach, save or 2d6
  winter:
    forage: -4
    weak:
      peaceful:
        - Pale sun: wet gear dries by noon
        - Frosted sands: firm going, +3 miles
      harsh:
        - Wet flurries: tracks last an hour
        - Keen wind: beasts can’t be surprised
    normal:
      peaceful:
        - Sea smoke: boats hidden, masts not
        - Short gray day: lose two hours’ march
        - Slush ice: wading does 1 damage
        - Iced seaweed: fall on a hit roll of 1
      harsh:
        - Sleet off the sea: numb hands, missiles −2
        - Freezing spray: ropes and locks seize
        - Bitter rain: dry off or no healing
        - Snow squalls: see 30 yards at best
    heavy:
      peaceful:
        - Harbor ice: breaks on 2 in 6, for d6
        - Freezing fog: lost on 3 in 6, d4 cold
      harsh:
        - Roof-lifting storm: d6 an hour out of doors
        - Shore blizzard: on cliffs, save or fall, 2d6
