format: 1
title: Temperate
all-year:
  weak:
    peaceful:
      - Clear and calm: landmarks show for miles
      - High thin cloud: no glare, no shadows
      - Early mist: break camp unseen
    harsh:
      - Brief shower: old tracks blur, new show
      - Following breeze: game scents you; no hunt
      - Spitting rain: dust is laid, steps soft
  normal:
    peaceful:
      - Overcast: no sun or stars to go by
      - Fog in the hollows: low paths lost on 2 in 6
      - Dead calm: a shout carries a mile
      - Gray murk: no faces past 10 feet
      - Dank and dripping: fires smoke and are seen
    harsh:
      - Steady rain: tracks wash out
      - Gusty: missiles −1
      - Drizzle: fires take an hour
      - Stiff headwind: lose an hour’s march
      - Rain after dark: no rest without cover
  heavy:
    peaceful:
      - Thick fog: no missiles, half speed
      - Cloud on the ground: lost on 4 in 6
      - Darkness at noon: torches needed all day
    harsh:
      - Cloudburst: fords shut, no fires
      - Gale: no missiles, tents or sail
      - Day-long deluge: half speed, carts stick
  special:
    - Three suns: all cast three shadows, the undead none
    - Red rain: stains for a week; villagers bar their doors
    - Falling star: a race for 300 gp of iron, ((2d4)) miles off
    - Ball lightning: follows the most metal; 3d6 if touched
    - Armies in the clouds: they act out the next war’s first battle
    - Wind from a feast: hirelings test morale or walk off upwind
seasons:
  spring:
    forage: 0
    weak:
      peaceful:
        - Mild and bright: hirelings’ morale +1
        - Heavy dew: prowlers leave a trail
      harsh:
        - Rainbow showers: foraging +2 in 6
        - Blossom wind: hounds lose the scent
    normal:
      peaceful:
        - Soft ground: carts at half speed
        - Snowmelt: each ford takes an hour
        - Blackthorn frost: no grazing before noon
        - Drifting pollen: hiders sneeze on 1 in 6
      harsh:
        - Sudden soakings: wet bowstrings, −2 to hit
        - Blustery: loose papers take flight
        - Small hail: mounts shy on 2 in 6
        - Lambing snow: predators’ morale +2
    heavy:
      peaceful:
        - Rivers in flood: bridges out on 3 in 6
        - Bottomless mud: half speed, no wheels
      harsh:
        - Late blizzard: shelter, or d6 cold
        - Hill-loosening rain: a slide costs half a day
  summer:
    forage: 0
    weak:
      peaceful:
        - Haymaking weather: an extra hour’s march
        - Warm, starry night: travel on without torches
      harsh:
        - Cooling shower: forced march costs nothing
        - Grumbling thunder: covers one loud noise
    normal:
      peaceful:
        - Hot and dusty: riders show at three miles
        - Sultry: half speed in armor
        - Heat shimmer: long shots −2
        - Fly weather: fresh meat spoils by dusk
      harsh:
        - Afternoon storm: lose two hours
        - Parching wind: fires spread on 2 in 6
        - Warm, drumming rain: listening fails
        - Dust devils: pack beasts bolt on 1 in 6
    heavy:
      peaceful:
        - Heat wave: d4 damage a march in mail
        - Drought: no water to be found
      harsh:
        - Great thunderstorm: struck on 1 in 6, for 3d6
        - Hail like eggs: shields up, or d6 damage
  autumn:
    forage: -2
    weak:
      peaceful:
        - Crisp and blue: hunting yields double
        - Second summer: sleep well without a fire
      harsh:
        - Windfall breeze: d4 rations lie under trees
        - Fine rain: wet leaves, sneak +1 in 6
    normal:
      peaceful:
        - Fog till noon: start late or stray a mile
        - Dry leaves down: sneak −2 in 6
        - First frost: snakes and insects torpid
        - Smoky haze: campfires pass unnoticed
      harsh:
        - Leaf-stripping wind: paths and pits are covered
        - Cold rain: hirelings’ morale −1
        - Racing squalls: torches die on 2 in 6
        - Rain and early dark: camp two hours sooner
    heavy:
      peaceful:
        - Fog like wet wool: unroped, stray on 3 in 6
        - Sickly chill: save or no healing d4 days
      harsh:
        - Tree-felling storm: roads blocked, half speed
        - Flooding rain: low roads are waist-deep
  winter:
    forage: -4
    weak:
      peaceful:
        - Bright and cold: breath betrays the hidden
        - Mild spell: water runs, no fire needed
      harsh:
        - Dusting of snow: every track is plain
        - Sharp little wind: watchers stay awake
    normal:
      peaceful:
        - Hard frost: no digging; ponds walkable
        - Lying snow: three-quarter speed
        - Slush: no rest till boots are dry
        - Rime fog: climbing fails on 2 in 6
      harsh:
        - Sleet: no rest without a fire
        - Steady snowfall: tracks fill in an hour
        - North wind: numb hands, missiles −2
        - Stinging ice pellets: hoods up, no listening
    heavy:
      peaceful:
        - Killing cold: d6 damage without furs
        - Waist-deep snow: quarter speed, no carts
      harsh:
        - Blizzard: dig in, or d6 cold an hour
        - Freezing rain: no riding, no running
