format: 1
title: Woodland
all-year:
  weak:
    peaceful:
      - Broken light: hiding +1 in 6
      - Still air: sounds carry twice as far
      - Damp moss: footsteps are silent
    harsh:
      - Rustling breeze: listening −1 in 6
      - Rain in the treetops: dry under the firs
      - Passing shower: fresh tracks stand out
  normal:
    peaceful:
      - Mist among the trunks: missiles −2 at long range
      - Flat gray sky: no sun to steer by
      - Dripping boughs: fires light on 3 in 6
      - Hanging woodsmoke: smell camps a mile off
      - Early gloom: an hour less of travel
    harsh:
      - Steady rain: tracks gone in an hour
      - Creaking wind: listening −2 in 6
      - Swirling gusts: no tracking by scent
      - Soaking drizzle: wet strings, bows −1
      - Muddy squalls: carts at half speed
  heavy:
    peaceful:
      - Blind fog: no bows; lost on 4 in 6
      - Black overcast: torches needed at noon
      - Dead hush: noise draws a monster, 3 in 6
    harsh:
      - Timber-felling gale: save or d8 from a bough
      - Day-long downpour: half speed, no fires
      - Streams in spate: fords shut till tomorrow
  special:
    - Leaves whisper names: each hears who last spoke ill of them
    - The dead king’s hunt: stay off the paths, or save or ride along
    - Honeydew rain: scrape up a day’s food each; bears by dusk
    - Wandering trees: maps are wrong; the party ends d6 miles off
    - A year in a day: bud, fruit, fall, snow; wounds heal fully
    - Green noon: cut wood sprouts; bows and poles take root
seasons:
  spring:
    forage: 0
    weak:
      peaceful:
        - Dawn chorus: early start, an extra mile
        - Sap rising: birches give drink
      harsh:
        - Blossom wind: petals hide tracks
        - Sun shower: forage +1 in 6
    normal:
      peaceful:
        - Pollen haze: sneezes spoil sneaking
        - Late frost: d4 for sleeping fireless
        - Garlic-scented warmth: hounds lose the trail
        - Thaw mist: no landmarks till noon
      harsh:
        - Cold cloudburst: d4 open rations spoil
        - Pea hail: mounts check morale
        - Nest-tossing wind: climbing −1 in 6
        - Blackthorn sleet: missiles −1
    heavy:
      peaceful:
        - Bottomless thaw: no carts; half speed
        - Meltwater fog: lost on 3 in 6, wet feet
      harsh:
        - Flooding rain: low paths waist-deep
        - Snow on new leaf: limbs down, half speed
  summer:
    forage: 0
    weak:
      peaceful:
        - Cool shade: march an hour longer
        - Firefly dusk: no torch needed to camp
      harsh:
        - Far-off thunder: dogs won’t track
        - Warm sprinkle: waterskins refill
    normal:
      peaceful:
        - Muggy heat: half speed in plate
        - Midge weather: no sleep without smoke
        - Dry twigs: moving silently −2 in 6
        - Steaming ground: fresh meat spoils by dusk
      harsh:
        - Afternoon thunder: two hours lost
        - Hot wind: fires spread on 2 in 6
        - Leaf-shredding hail: 1 damage if bareheaded
        - Drumming rain: speech carries 10 ft
    heavy:
      peaceful:
        - Tinder drought: fires spread on 5 in 6
        - Smoke of a far fire: half speed; no game left
      harsh:
        - Oak-splitting storm: struck on 1 in 6, for 3d6
        - Whirlwind: felled trees, half speed
  autumn:
    forage: -2
    weak:
      peaceful:
        - Golden calm: nuts, a meal for everyone
        - Dew on the cobwebs: unused paths are plain
      harsh:
        - Acorn-pelting wind: sentries hear false alarms
        - Mushroom rain: free supper; d4 on 1 in 6
    normal:
      peaceful:
        - Crisp leaf litter: pursuers are heard far off
        - Hollows full of fog: pits and banks unseen
        - First frost: no grazing till noon
        - Clear, starry night: can travel after dark
      harsh:
        - Leaf storm: no path; lost on 2 in 6
        - Slick wet leaves: runners save or fall
        - Raw east wind: no rest without a fire
        - Rotting rain: a day’s bread molds
    heavy:
      peaceful:
        - Fog like wet wool: sight 10 feet
        - Spore cloud: mask, or save or sleep 1 hour
      harsh:
        - Uprooting storm: no travel; graves open
        - Rain and falling dark: half a day’s march at most
  winter:
    forage: -4
    weak:
      peaceful:
        - Bare bright woods: sight doubled
        - Rime on every twig: passersby leave a trail
      harsh:
        - Dusting of snow: tracking +2 in 6
        - Rattling twigs: whispers go unheard
    normal:
      peaceful:
        - Iron frost: too hard to dig
        - Quiet snowfall: sound carries half as far
        - Crusted snow: wolves outrun horses
        - Freezing mist: locks take a turn to thaw
      harsh:
        - Wet snow: firewood takes two hours
        - Thin sleet: numb hands, missiles −1
        - Snow off the boughs: campfire out on 3 in 6
        - Knifing wind: 1 damage without a cloak
    heavy:
      peaceful:
        - Tree-cracking cold: d6 a night without fire
        - Waist-deep snow: quarter speed
      harsh:
        - Ice storm: falling glaze, d6 an hour
        - Blizzard: shelter, or d4 an hour
