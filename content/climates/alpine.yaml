format: 1
title: Alpine
all-year:
  weak:
    peaceful:
      - Thin clear air: see two days ahead
      - Cloud on the summits: landmarks are hidden
      - Dead calm: voices carry a mile
    harsh:
      - Valley updraft: smell camps below
      - Stray flakes: fresh tracks stand out
      - Plucking breeze: loose papers fly off
  normal:
    peaceful:
      - Cloud on the path: miss a turning on 2 in 6
      - Sea of cloud: the valleys are hidden
      - Clear, bitter night: no rest without a fire
      - Headache air: rest 1 turn in 4
      - Slick rock: climbs −1 in 6
    harsh:
      - Crosswind: missiles −1
      - Snow pellets: listening fails
      - Wind through the gap: torches blow out
      - Downdrafts: fires take an hour
      - Gusts from above: on ledges, save or d6
  heavy:
    peaceful:
      - Blind cloud: lost on 3 in 6
      - Glazed rock: rope up, or save or fall, d6
      - Starved air: half speed, no running
    harsh:
      - Summit gale: no missiles, no ridges
      - Ridge lightning: drop metal, or save or 3d6
      - Stones on the wind: d4 an hour in the open
  special:
    - Loose shadows: they walk off, scout ahead and mime a report
    - Last year’s words thaw: overhear all who camped here
    - Snow falling upward: falls do no harm; tie down the mule
    - Blue fire on the axes: metal weapons count as magic today
    - Solid cloud: it bears walkers across gorges until dusk
    - A peak turns in bed: one pass shuts and a new one opens
seasons:
  spring:
    forage: -2
    weak:
      peaceful:
        - Dripping eaves of ice: water everywhere
        - Crocus sun: mounts graze for free
      harsh:
        - Sun and flurries: old tracks fill in
        - Waterfall spray: bowstrings need covers
    normal:
      peaceful:
        - Rotten snow: half speed in armor
        - Noon melt: fords shut after midday
        - Thaw fog: rope up or fall on 1 in 6
        - Morning crust: half speed after noon
      harsh:
        - Lambing snow: wolves follow the party
        - Warm falling wind: tempers fray, morale −1
        - Slush showers: no rest till boots dry
        - Icicles coming down: d4 under cliffs, 1 in 6
    heavy:
      peaceful:
        - Avalanche warmth: shouts bring a slide, 2d6
        - Great melt: all fords are impassable
      harsh:
        - Rain on deep snow: a slide costs half a day
        - Winter’s last word: half speed, trail buried
  summer:
    forage: 0
    weak:
      peaceful:
        - Meadow warmth: a night’s rest heals +1 hp
        - Long alpenglow: an extra hour’s march
      harsh:
        - Passing sprinkle: lays the dust, hides scent
        - Thunder a valley off: covers small noises
    normal:
      peaceful:
        - Burning high sun: bare heads take 1 damage
        - Horsefly heat: mounts bolt on 1 in 6
        - Glacier milk: streams unfit to drink
        - Building thunderheads: be off the tops by noon
      harsh:
        - Afternoon storm: lose 2 hours’ march
        - Pea hail: animals must be led
        - Rain on slabs: climbs −2 in 6
        - Grit off the moraine: see 100 yards
    heavy:
      peaceful:
        - Softening glacier: crevasse on 2 in 6
        - Cliff-loosening heat: rockfall, save or 2d6
      harsh:
        - Gorge cloudburst: climb, or save or 2d6
        - Midsummer blizzard: d6 damage without furs
  autumn:
    forage: -2
    weak:
      peaceful:
        - Larch-gold stillness: forage +1 in 6
        - First frost: mud is firm till noon
      harsh:
        - Needle-shaking wind: sneaking +1 in 6
        - Dusting of snow: track +2 in 6
    normal:
      peaceful:
        - Fog in the valleys: lost on 2 in 6 going down
        - Black ice in the shade: runners save or fall
        - Early dusk: lose an hour’s march
        - Skin of ice on tarns: looks safe, bears a cat
      harsh:
        - Sleet on the pass: ropes are unusable
        - Three-day drizzle: a day’s bread molds
        - Wind off the glacier: no rest without a wall
        - Wet first snow: carts at half speed
    heavy:
      peaceful:
        - Freezing fog: half speed, locks jam
        - Sudden iron frost: waterskins burst
      harsh:
        - Pass-closing snow: cross today or go around
        - Pine-felling wind: no tents; d6 under trees
  winter:
    forage: none
    weak:
      peaceful:
        - Sun above the fog: warmer the higher you go
        - Firm snow: sleds at double speed
      harsh:
        - Spindrift: tracks gone in an hour
        - Powder showers: falls do 1 less a die
    normal:
      peaceful:
        - Snow glare: veil eyes or −2 to hit
        - Waist-deep powder: snowshoes or half speed
        - Frozen waterfalls: gorges can be climbed
        - Sunless valley: burn double firewood
      harsh:
        - Steady snowfall: three-quarter speed
        - Flaying wind: −1 to hit if gloveless
        - Growing cornices: edges give way on 2 in 6
        - Drifting snow: dig an hour for any door
    heavy:
      peaceful:
        - Cold that splits rock: 2d6 a night without fire
        - Loaded slopes: fights bring a slide, 2d6
      harsh:
        - Whiteout: dig in, or lost on 5 in 6
        - Roof-high snowstorm: no travel for d3 days
