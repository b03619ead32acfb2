format: 1
title: Steppe
all-year:
  weak:
    peaceful:
      - Enormous sky: riders seen at 5 miles
      - Mare’s-tail clouds: know tomorrow’s weather
      - Rare stillness: hoofbeats heard far off
    harsh:
      - Wind in the grass: sneaking +1 in 6
      - Following wind: an extra 3 miles today
      - Racing cloud shadows: far riders go unnoticed
  normal:
    peaceful:
      - Flat white overcast: lost on 2 in 6
      - Brown haze: no landmark past a mile
      - Looming horizon: things seem twice as near
      - Fog in the hollows: surprise on 3 in 6
      - Chill clear night: no blanket, no healing
    harsh:
      - Steady side wind: missiles −1
      - Headwind: lose 3 miles today
      - Blowing grit: see 100 yards
      - Veering gusts: campfires escape on 1 in 6
      - Line squall: an hour spent lying low
  heavy:
    peaceful:
      - Blind white fog: sight 20 yards, half speed
      - Sky and land one gray: lost on 4 in 6
      - Crushing stillness: mounts must be led
    harsh:
      - Black blow: no travel; open water spoils
      - Wagon-tipping wind: no tents, no missiles
      - Day-long gale: half speed, shouts unheard
  special:
    - Rain of old arrows: shields up or d6; gather 20 good ones
    - The war in the clouds: watch an hour to learn where a chest fell
    - Grass bows one way: it points at the nearest crown, worn or not
    - Wind of foals: horses go twice as far, then run wild
    - Cold fire: harmless, but it clings to liars till dawn
    - Shrunken horizon: each mile walked is three; no turning back
seasons:
  spring:
    forage: 0
    weak:
      peaceful:
        - Tulips to the skyline: graves show as red patches
        - Lark weather: rising birds betray hiders
      harsh:
        - Quick green shower: mounts graze for free
        - Skittish breeze: an hour to catch horses
    normal:
      peaceful:
        - Black mud: carts at half speed
        - Meltwater lakes: detour or wade 2 hours
        - Pollen haze: sneezes spoil hiding
        - Late ground frost: grazing is poor, use oats
      harsh:
        - Slanting rain: missiles −2
        - Foaling sleet: camps trade beds for help
        - First thunder: horses bolt on 2 in 6
        - Raw east wind: wet clothes do 1 damage
    heavy:
      peaceful:
        - Bottomless thaw: no wheels, half speed
        - Rivers a mile wide: lose a day or swim
      harsh:
        - Whirlwind: find a ditch or take 3d6
        - Herd-killing snow: half speed, meat is free
  summer:
    forage: -2
    weak:
      peaceful:
        - Heavy dew: a cloak wrings out a drink
        - Short warm night: can march by starlight
      harsh:
        - Dust devils: dust trails go unnoticed
        - Far sheet lightning: glimpses of night prowlers
    normal:
      peaceful:
        - Heat shimmer: long shots −2
        - False lakes: 3 hours to find water
        - Fly weather: no rest without smoke
        - Still, head-high grass: on foot, sight 10 ft
      harsh:
        - Oven wind: drink half again as much
        - Dry thunder: a fire starts on 2 in 6
        - Gully-washer: low camps take d6
        - Blowing spear grass: mounts lame on 1 in 6
    heavy:
      peaceful:
        - White heat: armor does d4 an hour
        - Tinder calm: fires spread on 5 in 6
      harsh:
        - Fire on the wind: outride it, or take 2d6
        - Hail and lightning: shields up or d6 a turn
  autumn:
    forage: -2
    weak:
      peaceful:
        - Gossamer morning: threads show who passed
        - Cranes going over: south is plain all day
      harsh:
        - Tumbleweed wind: fuel delivers itself
        - Rattling seed heads: listening fails
    normal:
      peaceful:
        - White frost: tracks plain till noon
        - Wells at their lowest: water needs 100 ft of rope
        - Low red sun: −1 to hit facing it
        - Burning-off smoke: dogs lose the scent
      harsh:
        - Long gray rain: dung fuel won’t light
        - Wind from the ice: camp is surprised on 4 in 6
        - Ash on the gale: open food is spoiled
        - Stinging first sleet: mounts refuse to face it
    heavy:
      peaceful:
        - Sea of fog: unroped, stray on 3 in 6
        - Overnight freeze: d6 damage without a tent
      harsh:
        - Blue wall of cold: shelter in 3 turns or 2d6
        - Week of rain in a day: gullies cost half a day
  winter:
    forage: none
    weak:
      peaceful:
        - Three suns: good omen, reactions +1
        - Frozen rivers: cross anywhere
      harsh:
        - Drifting powder: tracks gone in an hour
        - Wind-scoured ground: full speed on the rises
    normal:
      peaceful:
        - Ice fog: breath betrays hiders
        - Crusted snow: heard at 200 yards
        - White on white: lost on 3 in 6
        - Bow-cracking cold: natural 1s snap bows
      harsh:
        - Ground blizzard: on foot, sight 10 ft
        - Knife wind: d4 damage without furs
        - Drifts in the gullies: hidden pits on 1 in 6
        - Wolf snow: a horse strays by night
    heavy:
      peaceful:
        - Iron ice on the grass: unfed mounts at half speed
        - Cold that drops birds: a fire, or 2d6 by dawn
      harsh:
        - Howling blizzard: stop, or lost on 5 in 6
        - Freezing downpour: no riding; −1 to hit
