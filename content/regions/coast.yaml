format: 1
title: The Coast
about: Black cliffs, long sands, and a road that is under water twice a day. The villages pray for wrecks and sometimes help, and the sea gives back everything it takes, a little altered.
climate: maritime
drawing: coast
distance: 3d6x10
monsters:
  hearts:
    group:
      name: pickpocket crab
      times: 2
      mind: beast
      distance: 2d6x5
      stats: AC 5 [14], HD ½, pinch d2, Mv 60, Ml 6
      special: On a hit, makes off with something small.
      doing:
        - sidling away with a wedding ring, finger included
        - unpicking the knot on the only boat
        - waving a silver spoon from a rock
        - undressing a sailor who is not quite dead
        - dragging a ring of keys toward the surf
        - heading inland fast, well ahead of the tide
        - climbing out of an unattended cook pot
        - lining a burrow with ((3d6)) foreign gold coins
        - snipping a sea chart into strips
        - rattling about under a bishop’s miter
    jack:
      name: cooper crab
      mind: beast
      looks: a washed-up cask
      stats: AC 4 [15], HD 3, 2 claws d6, Mv 60, Ml 8
      special: Its shell is a cask. AC 9 [10] when out of it.
      doing:
        - lying a little nearer each time you look
        - measuring a fisherman’s hut for its next shell
        - weaving about, drunk on the dregs in its cask
        - wedged in the cliff stair, legs tucked in
    queen:
      name: causeway conger
      mind: beast
      distance: d6x5
      stats: AC 6 [13], HD 6, bite 2d6, Mv 30 swim 150, Ml 8
      special: A huge eel. Grips prey until the tide is in.
      doing:
        - lying in the one gully that must be waded
        - bristling with hooks, one of them gold
        - stranded in a pool, with a chest-shaped bulge
        - swallowing a mooring rope, boat to follow
    king:
      name: skerry crab
      mind: beast
      stats: AC 1 [18], HD 11, 2 claws 2d8, Mv 60, Ml 9
      special: The wreck on its back holds ((2d6x100)) gp.
      doing:
        - passing for an island that no chart shows
        - wading out to sea with a shepherd aboard
        - opening a fishing smack like a mussel
        - snipping at an anchor chain, ship attached
  diamonds:
    group:
      name: selkie
      times: 0.5
      mind: person
      stats: AC 7 [12], HD 2, bite d6, Mv 90 swim 180, Ml 7
      special: Seal or human. Must obey whoever has its pelt.
      doing:
        - dancing in human shape, far from a shed sealskin
        - hunting a furrier who stole a sister’s sealskin
        - trying on boots, on the wrong feet
        - offering to dive for anything, for cheese
        - cutting a village’s nets with great care
        - bringing fish to a child left ashore
        - weeping outside a house where a sealskin is kept
        - tangled in a net and pretending to be a seal
        - selling directions to a wreck, in fathoms
        - teaching a nervous bridegroom to hold his breath
    jack:
      name: stray cargo
      mind: none
      looks: a washed-up cask
      special: A heavy cask of brandy, worth ((2d6x20)) gp.
      doing:
        - rolling in the shallows, about to float off
        - chalked with a finder’s name, and no one in sight
        - knocking from within, where a bottle is loose
        - branded with the name of a ship not yet launched
    queen:
      name: ebb hag
      mind: person
      stats: AC 5 [14], HD 6, 2 nails d6, Mv 90 swim 120, Ml 9
      special: Can call the tide in or out, once a day.
      doing:
        - knitting a jersey just like one of yours
        - selling winds in knotted string, 50 gp a knot
        - hauling the sea back by its hem to find a comb
        - keeping a shrunken ship and crew in a rock pool
    king:
      name: Moon’s Tidewaiter
      unique: true
      mind: person
      stats: AC 2 [17], HD 9, silver rod 2d6, Mv 120, Ml 10
      special: The moon’s officer. The sea follows him about.
      wants: One stolen acre of seabed, now a churchyard.
      doing:
        - chalking a high-water mark far up the cliff
        - pacing off the distance to an inland village
        - bringing the tide in an hour late, and furious
        - listing what the sea will take next year
  spades:
    group:
      name: wrecker
      times: 1.5
      mind: person
      stats: AC 8 [11], HD 1, gaff d6, Mv 120, Ml 7
      special: Lures ships onto rocks, and kills survivors.
      doing:
        - tying a lantern to a donkey, to mislead ships
        - moving the posts that mark the safe sands
        - dressed in salvaged ball silk and sea boots
        - hunting a cabin boy who saw too much
        - praying sincerely for a fat ship and no moon
        - prying at a crate that growls
        - selling ((2d6)) bolts of damp silk, 10 gp the lot
        - looking for someone to read a ship’s papers
        - burying a son who was aboard last night’s wreck
        - hauling a harpsichord up the cliff
    jack:
      name: false pilot
      mind: person
      stats: AC 7 [12], HD 3, knife d4, Mv 120, Ml 6
      special: Runs ships aground, then jumps in a cork vest.
      doing:
        - offering to guide you over the sands for 1 sp
        - wading ashore, sole survivor for the ninth time
        - inking a reef out of a chart
        - hiding from a captain who could swim
    queen:
      name: lantern wraith
      mind: person
      when: night
      stats: AC 4 [15], HD 5, cold hand d8, Mv 0 fly 120, Ml 10
      special: Save or walk toward its light. Silver hurts it.
      doing:
        - standing on air, ten feet past the cliff edge
        - shining like the window of your own home
        - guttering, and begging for a little oil
        - leading a line of sleepwalkers down to the water
    king:
      name: Parson of Gannet Head
      unique: true
      mind: person
      stats: AC 4 [15], HD 7, mace d6+2, Mv 120, Ml 9
      special: Wrecks ships. Can put out all lights in a mile.
      wants: One lighthouse keeper away for one night.
      doing:
        - reading the burial service for a ship still afloat
        - taking his tenth of a cargo, with scales
        - preaching on charity, one eye to a spyglass
        - collecting for a lifeboat, as he has for years
  clubs:
    group:
      name: drowned homecomer
      times: 1
      mind: person
      stats: AC 8 [11], HD 2, wet grip d6, Mv 60, Ml 11
      special: Rests for good once welcomed in by name.
      doing:
        - asking the way to a village that fell in the sea
        - carrying presents for children now old
        - trying one key in every door
        - walking out of the surf, roped to something big
        - trying to light a pipe
        - pointing at a wrecker’s cottage, day after day
        - wearing a face the sea has put on wrong
        - chiseling a name off a memorial
        - offering ((2d6)) gold earrings for a dry grave
        - greeting one of the party as a shipmate
    jack:
      name: pickled captain
      mind: person
      looks: a washed-up cask
      stats: AC 7 [12], HD 4, sword d8, Mv 60, Ml 10
      special: Dead, and shipped in a rum cask. Burns for 2d6.
      doing:
        - giving orders through the bunghole of his cask
        - offering 200 gp to be rolled to his widow
        - groaning as a beachcomber taps his cask for rum
        - singing a love song to the rum, and slurring
    queen:
      name: figurehead
      mind: person
      stats: AC 3 [16], HD 6, ram 2d6, Mv 60 swim 120, Ml 11
      special: A ship’s oak woman. Knows the way to her wreck.
      doing:
        - crawling up the beach on her elbows
        - calling the roll of her crew, and waiting
        - seeking a new ship, or failing that a cart
        - cradling a live baby, quite dry
    king:
      name: Returned Prince
      unique: true
      mind: person
      stats: AC 3 [16], HD 8, coral sword d10, Mv 120, Ml 10
      special: Drowned. Save when hit, or choke for a round.
      wants: Witnesses to swear he is the boy who sank.
      doing:
        - practicing blinking, to pass for a living man
        - riding a drowned horse inland, to be crowned
        - pushing a small eel back under his eyelid
        - knighting beachcombers and paying in pearls
  jokers:
    - name: revenue rider
      number: 2d4
      mind: person
      stats: AC 5 [14], HD 1, saber d8, Mv 180, Ml 7
      special: Hunts smugglers. Tips earn a third of the haul.
      doing:
        - stabbing a heap of seaweed for smuggled kegs
        - cut off on a rock, with the tide rising
        - looking firmly inland, bribed by smugglers
        - assessing the duty on a dead whale
    - name: castaway
      number: d6
      mind: person
      stats: AC 9 [10], HD 1, oar d4, Mv 90, Ml 6
      special: Owns a wreck’s cargo, so is hunted by looters.
      doing:
        - claiming this land for an empress nobody knows
        - offering half a cargo for an escort to a judge
        - looking well fed, and vague about lost shipmates
        - begging to be hidden from the local people
ruins:
  - False lighthouse: its ledger lists each ship sunk, and who paid
  - Tide mill: grinds backward on the ebb, turning flour to grain
  - Half a church: a silver coffin juts from the cliff, and rocks
  - Beached carrack: the hold is dry for ((2d4)) turns more
  - Pilchard cellar: one barrel in ten has lace under the fish
  - Causeway fort: the road to it drowns an hour after you cross
  - Plague station: ((3d6)) sacks of mail, never opened
  - Whaling yard: a harpoon line runs out to sea, and twitches
  - Smugglers’ inn: every bed tips into a chute to the cove
  - Undersea tin mine: oysters grow from the roof, and each one is a plug
  - Blowhole shrine: throw a thing in and get back one that you lost
  - Execution dock: one gibbet cage has a chart scratched inside
  - Prison hulk: a tunnel was begun, and somehow goes on for miles
  - Dune-buried manor: the way in is a chimney, and the table is laid
  - Sea-stack hermitage: the rope bridge was cut from the far side
  - Foghorn tower: blow it, and something offshore answers
  - Ropewalk: a quarter mile of rope, tied to a trapdoor
  - Lifeboat house: the boat is sound, and wet from recent use
  - Widows’ lookout: its spyglass shows any ship that you name
  - Drowned street: bare at low water, with the doorsteps scrubbed
  - Customs house: the strongroom hangs over the cliff by one beam
  - Shell grotto: each conch repeats a secret told at sea
settlements:
  - Godsend: a village with no boats, no fields and very good furniture
  - Lower Brink: a cliff village that loses a house a month; the treasury is next
  - Castle Twice: a tidal keep whose besiegers must pack up and leave every six hours
  - Kipperton: a smokehouse town offering 300 gp to learn where the herring went
  - Saint Elmo’s Stair: a priory that pays 5 gp a body, and has begun getting warm ones
  - Allhome: a fishing village whose lost fleet came back with one man too many
  - Ambergate: a camp of ((4d10)) claimants around a dead whale, which is swelling
  - Goodriddance: a port run by women who would pay to keep a certain ship from returning
  - Gullhaven: an egg-gatherers’ hamlet that needs strangers to hold the rope, after a feud
  - Fort Vigilant: a revenue post where everyone is bribed but the new commander
  - Dry Harbor: a silted port hiring diggers, and not saying what the last ones found
  - Sealby: a village where each husband keeps a locked chest; one key is missing
  - Tarpot: a shipyard village whose new hull refuses to be launched
  - Overdue: an insurers’ town that pays 100 gp for proof that a ship really sank
  - Bladderwrack: a kelp-burners’ camp whose smoke shows the next wreck; bids are open
  - Two Lights: a harbor town with rival beacons, each swearing the other is the false one
  - Cocklesands: a rakers’ camp whose only guide over the bay is seven years old, and sulking
  - Sea’s Portion: a diked village that owes the sea one life a year, and loves visitors
  - Castle Flotsam: a hall built of wrecks, whose timbers pull seaward on every ebb
  - Bracing Sands: a bathing town hushing up the loss of ((2d4)) invalids and a duke
  - Little Abroad: a village of castaways who hold that they are still aboard, under ship’s law
  - Oranges: a hamlet renamed for its last wreck, desperate to hire carts this week
occupants:
  monsters:
    - name: barnacled man
      plural: barnacled men
      number: d6
      mind: mindless
      stats: AC 3 [16], HD 2, rasp d6, Mv 30, Ml 12
      special: Shuts tight at low tide.
      doing:
        - stuck fast overhead, feathery tongue out
    - name: ghost net
      number: d3
      mind: mindless
      stats: AC 8 [11], HD 4, tangle d4, Mv 60, Ml 12
      special: Only blades hurt. Drags its catch seaward.
      doing:
        - hanging from wall to wall, full of bones
    - name: hoarse siren
      number: d3
      mind: person
      stats: AC 7 [12], HD 3, talons d8, Mv 60 fly 150, Ml 7
      special: Save at +4 or follow her. Would kill for honey.
      doing:
        - gargling, and trying the high note again
    - name: burglar octopus
      number: d2
      mind: beast
      stats: AC 7 [12], HD 4, 3 knives d4, Mv 60, Ml 7
      special: Fits through any gap wider than a coin.
      doing:
        - working at a strongbox from the inside
    - name: skinless water horse
      mind: beast
      stats: AC 6 [13], HD 6, bite 2d6, Mv 180, Ml 9
      special: Fresh water scalds it for d8.
      doing:
        - steaming quietly under a borrowed saddle
    - name: bilge goblin
      number: 2d6
      mind: person
      stats: AC 7 [12], HD 1−1, auger d4, Mv 90, Ml 6
      special: Must stop and undo any knot.
      doing:
        - boring holes, puzzled that nothing sinks
  bandits:
    - name: brandy runner
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, cudgel d6, Mv 120, Ml 7
      special: Pays 10 gp a night for a strong back.
      doing:
        - painting a pony to look like a ghost
    - name: press-ganger
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1+1, cosh d4, Mv 120, Ml 8
      special: Needs three more hands, and sails tomorrow.
      doing:
        - setting out free ale, a coin in every mug
    - name: mutineer
      number: 2d6
      mind: person
      stats: AC 8 [11], HD 1, cutlass d6, Mv 120, Ml 6
      special: Worth 25 gp each to the captain, who lived.
      doing:
        - trying to get out of being captain
    - name: stranded raider
      number: d8
      mind: person
      stats: AC 5 [14], HD 2, axe d8, Mv 90, Ml 9
      special: Would swap a silver altar for any boat.
      doing:
        - building a very bad raft from the furniture
    - name: corpse comber
      number: d6
      mind: person
      stats: AC 8 [11], HD 1, shears d4, Mv 120, Ml 6
      special: Carries ((2d6)) rings that someone will know.
      doing:
        - writing ransom notes for people already drowned
    - name: oyster pirate
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, shucking knife d4, Mv 120, Ml 7
      special: Opens plate armor as if it were leather.
      doing:
        - eating the evidence
  food-animals:
    - name: seaweed sheep
      plural: seaweed sheep
      number: 2d4
      mind: beast
      stats: AC 8 [11], HD 1, butt d3, Mv 120, Ml 5
      special: 10 days’ food each. Leaves before a high tide.
      doing:
        - grazing on a wet hammock
    - name: fulmar
      number: 2d6
      mind: beast
      stats: AC 8 [11], hp 1, spit, Mv 10 fly 240, Ml 8
      special: A day’s food each. Its spit reeks for a week.
      doing:
        - sitting on a nest, taking aim
    - name: ship’s pig
      number: d4
      mind: beast
      stats: AC 8 [11], HD 2, bite d4, Mv 120, Ml 7
      special: 25 days’ food each. Comes to a whistle.
      doing:
        - rooting up somebody’s buried biscuit
    - name: great auk
      number: 2d4
      mind: beast
      stats: AC 9 [10], HD ½, beak d2, Mv 30 swim 180, Ml 10
      special: 3 days’ food each. There may be no others.
      doing:
        - standing trustingly around one egg
    - name: yard-long lobster
      number: d4
      mind: beast
      stats: AC 4 [15], HD 1, claw d6, Mv 30, Ml 9
      special: 4 days’ food each; spoils a day after killing.
      doing:
        - backed into a flooded hole, claws out
    - name: barnacle goose
      plural: barnacle geese
      number: 2d4
      mind: beast
      stats: AC 8 [11], HD ½, peck 1, Mv 60 fly 240, Ml 7
      special: 2 days’ food each. Monks count it as fish.
      doing:
        - ripening on a driftwood beam, about to drop
  valuable-animals:
    - name: sea otter
      number: d6
      mind: beast
      stats: AC 6 [13], HD 1, bite d4, Mv 60 swim 180, Ml 6
      special: Pelt 60 gp. The selkies will hear of it.
      doing:
        - cracking clams on a gold snuffbox
    - name: purple whelk
      number: 2d6
      mind: mindless
      stats: AC 3 [16], hp 1, no attack, Mv 5, Ml 12
      special: Dye 25 gp each. Royal, and it stains thieves.
      doing:
        - drawing violet lines up the wall
    - name: pirate’s parrot
      mind: beast
      stats: AC 7 [12], hp 1, beak 1, Mv 10 fly 180, Ml 6
      special: 250 gp to any of three men, all armed.
      doing:
        - squawking the paces to a chest, out of order
    - name: walrus
      number: d3
      mind: beast
      stats: AC 6 [13], HD 5, tusks 2d6, Mv 30 swim 150, Ml 9
      special: Tusks 150 gp a pair. Falls on whoever kills it.
      doing:
        - lying on a sea chest’s lid, and disinclined to move
    - name: eider duck
      number: 2d6
      mind: beast
      stats: AC 8 [11], hp 1, peck 1, Mv 30 fly 240, Ml 5
      special: Down 15 gp a nest. One shout fouls the lot.
      doing:
        - sitting tight, one eye open
    - name: lucky ship’s cat
      mind: beast
      stats: AC 6 [13], HD ½, claws d2, Mv 150, Ml 6
      special: 200 gp in any port. Has outlived six ships.
      doing:
        - refusing to go near one of the party
