format: 1
title: The Desert
about: The sea left six hundred years ago, and not all of its fish have noticed. Ships lie on plains of salt and glass, and every drop that remains belongs to someone who has the papers.
climate: arid
drawing: desert
distance: 4d6x10
monsters:
  hearts:
    group:
      name: dust herring
      plural: dust herring
      times: 2.5
      mind: beast
      stats: AC 7 [12], hp 1, nip 1, Mv 0 fly 120, Ml 6
      special: A flying fish. Raids waterskins; dies if wet.
      doing:
        - swimming along at knee height
        - nibbling the eyes of a live, hobbled mule
        - nosing at a damp patch worth digging
        - darting in and out of a dead man’s armor
        - fleeing a long shadow that nothing casts
        - caught in a net flown from somebody’s kite
        - spawning in a dropped bag of ((3d6x10)) sp
        - migrating straight toward the nearest well
        - shoaling around a sweating, swatting courier
        - circling a baited hook let down from the sky
    jack:
      name: sand ray
      mind: beast
      distance: d4x5
      stats: AC 7 [12], HD 3, barb d8, Mv 180, Ml 7
      special: Swims in sand. Tows a sled for a belly scratch.
      doing:
        - buried to the eyes in the best campsite
        - gliding by with an empty saddle on
        - dragging a harpoon, a rope and a sunburned boy
        - lying flat on top of someone’s luggage
    queen:
      name: mirage angler
      mind: beast
      looks: a pool of water
      stats: AC 6 [13], HD 6, gulp 2d6, Mv 30, Ml 9
      special: A buried fish. Its lure, the pool, reflects no one.
      doing:
        - waiting where many tracks go in and none out
        - adding a palm to its mirage, upside down
        - coughing up camel bells and a silver ewer
        - edging closer to a crawling pilgrim
    king:
      name: Last Whale
      unique: true
      mind: person
      stats: AC 5 [14], HD 14, flukes 3d8, Mv 90, Ml 9
      special: Swims in sand. Spouts ((3d6)) skins of water.
      wants: To be led to the sea, however far.
      doing:
        - singing, then stopping to listen for an answer
        - breaching, with half a caravanserai on her back
        - stranded on bare rock, ten yards from sand
        - nudging a wrecked hull to make it wake up
  diamonds:
    group:
      name: glass scorpion
      times: 1
      mind: beast
      distance: 2d6x5
      stats: AC 5 [14], HD 1, sting d4 + venom, Mv 90, Ml 8
      special: Stung, save or a limb turns to glass for a day.
      doing:
        - transparent but for the mouse in its gut
        - molting shards across the only pass
        - chiming softly inside a dropped bedroll
        - stinging a goat that is nearly all glass
        - guarding eggs like marbles, worth ((2d6x10)) gp
        - climbing out of a crate marked GOBLETS
        - clinging to a merchant who dares not move
        - snipping the last guy rope of a rich tent
        - caged with a candle, as a prince’s lamp
        - skittering over a map scratched in the rock
    jack:
      name: glass crust
      mind: none
      looks: a pool of water
      special: Breaks under armor, for a 20-foot fall and 2d6.
      doing:
        - roofing a sunken street, shop signs and all
        - with a full waterskin lying at the very center
        - ticking as a crack feels its way toward you
        - with someone knocking on the underside
    queen:
      name: fulgurite stalker
      mind: mindless
      stats: AC 3 [16], HD 5, arc 2d6, Mv 120, Ml 12
      special: Living glass. Shocks the tallest metal. Maces do double.
      doing:
        - pulling its glass legs out of a scorched dune
        - walking on nine thin legs, lightning inside
        - following the steel tip of a soldier’s pike
        - humming over a heap of ((2d4)) welded swords
    king:
      name: Vitrified Bride
      unique: true
      mind: person
      stats: AC 2 [17], HD 8, burning ray 3d6, Mv 90, Ml 10
      special: A woman of glass. Her ray fails in the dark.
      wants: A glassblower to mend the crack at her heart.
      doing:
        - walking very carefully, on rugs she lays herself
        - melting sand into a statue of her lost groom
        - sifting the sand for her ring finger
        - setting glass guests at a long glass table
  spades:
    group:
      name: well bailiff
      times: 1
      mind: person
      stats: AC 7 [12], HD 1, iron ladle d6, Mv 120, Ml 7
      special: Fines you 5 gp per waterskin with no tax stamp.
      doing:
        - padlocking a cactus
        - weighing a traveler before and after a drink
        - offering 200 gp for the name of a rainmaker
        - shoveling sand into an unlicensed spring
        - dying of thirst beside a jug held as evidence
        - fining a mourner by the tear
        - serving a summons on a mirage
        - auctioning next year’s dew
        - taking a bath behind a screen, illegally
        - digging in a panic for the official stamp
    jack:
      name: seep
      mind: none
      looks: a pool of water
      special: Real, sweet and unclaimed. Fills every skin.
      doing:
        - ringed with bones, laid there to scare rivals
        - with a blank claim stake lying beside it
        - welling up around a cork as big as a barrel
        - cooling ((2d4)) bottles of somebody’s wine
    queen:
      name: repossessor
      mind: person
      stats: AC 5 [14], HD 6, wring 2d6, Mv 90, Ml 11
      special: A clay giant. Takes your water unless shown a receipt.
      doing:
        - wringing out a debtor over a funnel
        - sloshing home with a whole village’s well inside
        - asking after everyone who drank at the last well
        - leaking from a crack it cannot reach
    king:
      name: Dowager Upstream
      unique: true
      mind: person
      stats: AC 6 [13], HD 7, cane d6 + parch, Mv 60, Ml 9
      special: At her word, save or all your water is sand.
      wants: The deed to the sea, before it comes back.
      doing:
        - riding in a bathtub that walks on brass legs
        - watering one rose in front of a thirsty crowd
        - disinheriting a nephew buried to the neck
        - tasting from jars, naming each well and year
  clubs:
    group:
      name: salted sailor
      times: 1.5
      mind: person
      stats: AC 7 [12], HD 1+1, boathook d6, Mv 60, Ml 10
      special: A salt-dried corpse. A skin of water melts it for 2d6.
      doing:
        - rowing a longboat across the sand, by inches
        - shouting “Man overboard!” and pointing at you
        - bailing sand out of a hole
        - hauling an anchor by a chain with one gold link
        - trying to spit, for the first time in centuries
        - being licked by a camel, and minding it
        - sounding the dunes for a sunken pay chest
        - looking for a port, with a letter to deliver
        - plotting mutiny, and short of a ringleader
        - clinging to a mast, screaming about sharks
    jack:
      name: ship’s cook
      mind: person
      stats: AC 7 [12], HD 3, cleaver d8, Mv 90, Ml 8
      special: Undead. His stew spares you thirst for 3 days.
      doing:
        - grating his own elbow into the pot
        - offering a pearl for one fresh onion
        - chasing a dried cat that has the galley key
        - packing a live surveyor in salt
    queen:
      name: last wave
      mind: mindless
      looks: a pool of water
      stats: AC 8 [11], HD 7, breaker 2d8, Mv 150, Ml 12
      special: A living wave, left when the sea here dried up.
      doing:
        - drawing back, and back, baring wet shells
        - rolling a drowned camel over and over
        - lapping at a sand castle it has built
        - rocking a sealed bottle with a chart inside
    king:
      name: Admiral Aground
      unique: true
      mind: person
      stats: AC 3 [16], HD 9, anchor 2d8, Mv 60, Ml 11
      special: Undead. Those he hits must save or swim in air.
      wants: An enemy of rank to surrender to.
      doing:
        - standing on a flagship dragged by blind oxen
        - blockading the only road
        - signaling to a fleet of distant rocks
        - burying a sea chest with full honors
  jokers:
    - name: ice runner
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, ice pick d6, Mv 150, Ml 8
      special: Smuggles an ice block worth 600 gp, less 100 a day.
      doing:
        - offering half the profit for a fresh camel
        - cutting the price of the ice with every drip
        - arguing over a face showing in the melting ice
        - brushing out a wet trail, a mile ahead of the law
    - name: ark builder
      number: 2d6
      mind: person
      stats: AC 9 [10], HD 1, mallet d4, Mv 120, Ml 9
      special: Will pay 10 gp for any plank.
      doing:
        - selling berths on a ship built for a coming flood
        - practicing swimming, face down on benches
        - seeking a mate for the ark’s one cobra
        - staring at a live, wet starfish
ruins:
  - Dry lighthouse: light it, and every wreck in sight crawls this way
  - Galley on a pinnacle: the cargo shifts, and so does the whole ship
  - Whale-rib chapel: prayers said here are heard ten miles off
  - Locked cistern: three keyholes, and a sound of dripping
  - Fused barracks: the payroll shows through a foot of glass
  - Pier to nowhere: a line cast off the end comes back with a fish
  - Coral palace: wet a wall and it grows a foot a minute
  - Fallen aqueduct: one wedge holds back a town’s stolen water
  - Salt mine: the props are salt too, so spill nothing
  - Buried glassworks: ((2d4)) stoppered flasks each hold a last breath
  - Great anchor: its chain runs up into the sky, and is taut
  - Diving bell: anyone inside sees the sea as it was, wrecks and all
  - Wind tower: unblock the vent and it blows its cellars clear
  - Water court: win a case here, on any matter, and the tap runs
  - Barn-sized clam: a splintering mast holds it open over the pearl
  - Sand-choked baths: the hot tap still runs, at 1 gp in the slot
  - Mirror farm: turn the last mirror and a door melts in the cliff
  - Pearl divers’ hostel: hold your breath here and you float to the roof
  - Bronze plug: forty feet across, with a ring on top and a warning
  - Ship tomb: a queen in ((2d6x100)) gp of pearls, under loose ballast
  - Stepwell: eleven flights down, but twelve coming up
  - Hourglass house: the upper room is draining into the treasury
settlements:
  - Port Patience: a harbor town that keeps its boats tarred and hires lookouts for the sea
  - Second Sip: a village downstream of First Sip, quietly collecting picks and ladders
  - First Sip: a walled oasis that pays 50 gp for proof of who put the goat in the spring
  - Castle Spigot: a fort built around one tap, which stopped yesterday; nobody may leave
  - Keel: a village under an upturned ship, whose owner’s heir has come to right it
  - Cullet: a glassblowers’ camp that buys lightning strikes, 20 gp for directions
  - Shade: a market under one rock, where stalls move hourly and fights follow
  - Nine Buckets: a hamlet with water for nine and a tenth about to be born
  - Lick: a salt camp whose miners have cut out a mermaid, and hear her breathing
  - Saint Dromedary: a monastery whose abbot, a camel, has been stolen or has resigned
  - Old Island: a mesa town reached by basket; up is free, down is 30 gp
  - Fort Meridian: a garrison ordered to hold the shoreline, and paying for a guess at it
  - Deeper: a well-diggers’ camp that struck a tiled roof at 900 feet, and wants rope
  - Mothsail: a sand-yacht camp that stakes whole families on races, and just lost its own
  - Almost: a village often taken for a mirage; its innkeeper is gone by morning
  - The Clear Keep: a glass castle whose lord was murdered in it; nobody saw a thing
  - Widow’s Share: a date-palm village where wells go by marriage; ((2d4)) offers by supper
  - Dripnet: a hamlet of fog-catchers whose neighbors have put up a taller net
  - Clepsydra: a court town where trials last one jar of water, and you bring the jar
  - Burrow Gate: an underground village paying 40 gp to learn what is blocking its air shaft
  - Walking Dune: a tent town that follows its dune, now leaving a temple bare behind it
  - Melon Tower: a castle with one ripe melon, forty guards and a buyer at 300 gp
occupants:
  monsters:
    - name: thirst ghost
      number: d4
      mind: person
      stats: AC 6 [13], HD 3, kiss d6, Mv 90, Ml 10
      special: Only silver hurts. A drink buys one answer.
      doing:
        - holding out a cup
    - name: ant lion
      number: d2
      mind: beast
      stats: AC 4 [15], HD 4, jaws 2d4, Mv 60, Ml 8
      special: Save at the pit’s edge or slide in.
      doing:
        - flicking bones out of a funnel of sand
    - name: walking urchin
      number: d6
      mind: mindless
      stats: AC 4 [15], HD 2, spines d6, Mv 30, Ml 12
      special: Short weapons cost the wielder 1 hp a hit.
      doing:
        - trundling about, stuck with hats and papers
    - name: bottle imp
      number: d4
      mind: person
      stats: AC 5 [14], HD 2, shard d6, Mv 90 fly 120, Ml 6
      special: Serves whoever corks it, badly.
      doing:
        - boasting of fitting into any jar you can name
    - name: dried kraken arm
      number: d4
      mind: mindless
      stats: AC 6 [13], HD 3, squeeze d8, Mv 30, Ml 12
      special: Doubles its hit points if it gets wet.
      doing:
        - lying coiled like old rope
    - name: mimic hyena
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD 2, bite d6, Mv 150, Ml 7
      special: Sounds human. Can’t help laughing at the end.
      doing:
        - calling out “It’s all right, it’s empty”
  bandits:
    - name: water rustler
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, sling d4, Mv 120, Ml 7
      special: Has a hose, and a map of weak cisterns.
      doing:
        - filing the brands off stolen barrels
    - name: sand corsair
      number: 2d6
      mind: person
      stats: AC 7 [12], HD 1, cutlass d6, Mv 120, Ml 8
      special: The gang’s wheeled sloop, hidden a mile off, is worth 400 gp.
      doing:
        - cutting up a hostage’s silks to patch a sail
    - name: false dowser
      number: d4
      mind: person
      stats: AC 8 [11], HD 2, sword stick d6, Mv 120, Ml 6
      special: Leads clients in circles, then inherits.
      doing:
        - burying a wet sponge to find later
    - name: evicted farmer
      number: 2d6
      mind: person
      stats: AC 9 [10], HD 1−1, hoe d6, Mv 120, Ml 6
      special: Knows where the bailiffs hide the water.
      doing:
        - rehearsing a first robbery, with apologies
    - name: mirror sniper
      number: d6
      mind: person
      stats: AC 7 [12], HD 2, bow d6, Mv 120, Ml 7
      special: Dazzles with sun or lamp; foes are −2 to hit.
      doing:
        - signaling your numbers to someone far off
    - name: legion straggler
      number: d8
      mind: person
      stats: AC 5 [14], HD 1+1, spear d6, Mv 90, Ml 9
      special: Obeys anyone who knows the way home.
      doing:
        - requisitioning boots in a dead king’s name
  food-animals:
    - name: barrel toad
      number: 2d4
      mind: beast
      stats: AC 9 [10], hp 1, no attack, Mv 30, Ml 5
      special: A day’s food each, and a pint if squeezed.
      doing:
        - sloshing gently in a corner
    - name: salt goat
      number: d8
      mind: beast
      stats: AC 7 [12], HD 1, butt d4, Mv 150, Ml 6
      special: 8 days’ food each, already cured.
      doing:
        - eating the last legible page of something
    - name: ostrich
      number: d4
      mind: beast
      stats: AC 7 [12], HD 3, kick d8, Mv 210, Ml 7
      special: 20 days’ food each; an egg feeds three.
      doing:
        - trying to hatch a helmet
    - name: sleeping lungfish
      plural: sleeping lungfish
      number: 2d6
      mind: beast
      stats: AC 8 [11], HD ½, bite 1, Mv 10, Ml 5
      special: 2 days’ food each; keeps until wetted.
      doing:
        - snoring inside a lump of dried mud
    - name: honeypot ant
      number: 2d4
      mind: beast
      stats: AC 6 [13], HD ½, nip d2, Mv 30, Ml 8
      special: 3 days’ food each. Spills draw the soldiers.
      doing:
        - hanging overhead like amber lamps
    - name: dune tortoise
      number: d3
      mind: beast
      stats: AC 2 [17], HD 2, bite d4, Mv 20, Ml 9
      special: 15 days’ food each, and it follows you.
      doing:
        - carrying a plea for help, painted years ago
  valuable-animals:
    - name: dowsing fox
      number: d3
      mind: beast
      stats: AC 6 [13], HD ½, bite d2, Mv 180, Ml 5
      special: 200 gp alive; owning one is a hanging crime.
      doing:
        - listening hard to one spot on the ground
    - name: lens beetle
      number: d6
      mind: beast
      stats: AC 4 [15], HD 1, scorch d4, Mv 60, Ml 7
      special: Shell 60 gp, if no blow has scratched it.
      doing:
        - burning neat holes in a dropped cloak
    - name: white racing camel
      number: d2
      mind: beast
      stats: AC 7 [12], HD 2, bite d4, Mv 210, Ml 7
      special: 400 gp each, and known on sight as a prince’s.
      doing:
        - chewing through a tasseled halter
    - name: dry oyster
      number: 2d6
      mind: mindless
      stats: AC 3 [16], HD ½, snap d4, Mv 0, Ml 12
      special: Pearl 30 gp. Opens only for a day’s water.
      doing:
        - gaping just enough to show a gleam
    - name: frost asp
      number: d4
      mind: beast
      stats: AC 6 [13], HD 1, bite d4 + numbing, Mv 90, Ml 7
      special: 80 gp alive to chill wine. Picks jar lids.
      doing:
        - leaving a thin trail of rime
    - name: runaway falcon
      number: d2
      mind: beast
      stats: AC 6 [13], HD ½, talons d3, Mv 10 fly 360, Ml 7
      special: 150 gp reward. Comes only to live bait.
      doing:
        - tearing at a pigeon with a message on one leg
