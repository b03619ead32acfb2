format: 1
title: Wilderness
mark: W
gap: d6
daily: 1 in 6
distance: 4d6x10
forage: true
encounters:
  - name: wolf
    plural: wolves
    number: 2d4
    mind: beast
    stats: AC 7 [12], HD 2, bite d6, Mv 180, Ml 7
    special: Goes for whoever is carrying the least.
    doing:
      - keeping pace with the party, waiting for someone to limp
      - bringing meat to a wild child who wears a duke’s locket
      - tugging at a saddlebag that leaks ((3d6x10)) sp along the ground
  - name: bear
    mind: beast
    stats: AC 6 [13], HD 5, 2 paws d4 + bite d8, Mv 120, Ml 8
    special: Stops a round for any food thrown down.
    doing:
      - wearing a spangled collar, and dancing if anyone whistles
      - digging up somebody’s winter stores, ((2d6)) days of them still good
      - blundering about with its head stuck in a silver stewpot
  - name: boar
    number: d4
    mind: beast
    stats: AC 7 [12], HD 3, tusks 2d4, Mv 150, Ml 9
    special: Fights one more round after it is killed.
    doing:
      - rooting up a shallow grave with good boots in it
      - trailing a broken spear and a lord’s pennant, the hunt not far off
      - reeling drunk beside a smuggler’s burst cask, two more still sealed
  - name: bandit
    number: 2d6
    mind: person
    stats: AC 7 [12], HD 1, bow or hatchet d6, Mv 120, Ml 7
    special: Would take 1 gp a day to change sides.
    doing:
      - rehearsing an ambush, with a sack standing in for the victim
      - short of someone who can spell, to write the ransom note
      - burying a strongbox and pacing out the distance aloud
  - name: goblin
    number: 2d6
    mind: person
    stats: AC 7 [12], HD 1−1, sling or cleaver d4, Mv 90, Ml 6
    special: Can’t refuse a bet.
    doing:
      - carrying a stolen front door, locked, with knocking behind it
      - selling the party’s own lost oddments from a blanket
      - trying to return a stolen baby that has turned out to be worse
  - name: ogre
    mind: person
    stats: AC 6 [13], HD 4+2, gatepost d10, Mv 90, Ml 9
    special: Can’t count past four, and hides it.
    doing:
      - holding a cookbook upside down, in need of someone who can read
      - nursing a rotten tooth, with ((2d6x10)) gp for whoever pulls it
      - driving three roped friars to market, and open to offers
  - name: troll
    mind: person
    stats: AC 5 [14], HD 6, 2 claws d6 + bite d8, Mv 120, Ml 10
    special: Heals 2 a round, except burns.
    doing:
      - hunting for its left hand, which is crawling toward the party
      - dragging a small bridge about in search of somewhere to put it
      - growing back around a knight’s sword, the jeweled hilt sticking out
  - name: giant
    mind: person
    distance: 4d6x20
    stats: AC 4 [15], HD 9, club 2d8 or rock 2d6, Mv 120, Ml 9
    special: Short-sighted; loses anyone who stands still.
    doing:
      - calling for a lost kitten, whose paw prints are a foot across
      - shaking out a boot, and with it a live knight and ((3d6)) gp
      - carrying off the mill that he built, since the baron hasn’t paid
  - name: griffon
    number: d2
    mind: beast
    when: day
    stats: AC 5 [14], HD 6, beak 2d8, Mv 90 fly 360, Ml 8
    special: Takes a horse and leaves the rider.
    doing:
      - wheeling lower and lower over the party’s largest animal
      - dragging an empty saddle with a dispatch case buckled to it
      - tearing up a tent to line a nest, where an egg is worth 500 gp
  - name: wyvern
    mind: beast
    stats: AC 4 [15], HD 7, sting 2d6, Mv 60 fly 240, Ml 8
    special: Sting kills in d6 turns unless a save is made.
    doing:
      - too gorged to fly, a pack mule’s harness hanging from its jaws
      - scraping off its old skin, enough for ((2d3)) fine shields
      - courting a stolen weathercock, and jealous of it
  - name: young dragon
    mind: person
    stats: AC 3 [16], HD 6, bite 3d6, Mv 90 fly 240, Ml 8
    special: Breathes fire once a day for 4d6, save for half.
    doing:
      - lying on its first hoard, ((3d6x10)) gp and a spoon, wanting opinions
      - asking everyone the way to a town that would be easy to start with
      - hiding from its mother, who is an hour behind
  - name: trapper
    number: d3
    mind: person
    stats: AC 7 [12], HD 2, crossbow d6, Mv 120, Ml 8
    special: Knows every lair within a day’s walk.
    doing:
      - shouting at the party not to take another step
      - skinning a wolf that has a wedding ring on one toe
      - short of live bait, and offering 20 gp for an hour’s standing still
  - name: hermit
    mind: person
    stats: AC 9 [10], HD 3, staff d4, Mv 90, Ml 10
    special: Cures one disease, for a week’s silence.
    doing:
      - thirty years behind on the gossip, and trading secrets for it
      - fleeing ((2d6)) disciples, and begging the party to point the wrong way
      - holding down a stone lid by sitting on it, and badly needing a break
  - name: lost soldier
    number: 2d4
    mind: person
    stats: AC 5 [14], HD 1, spear d6, Mv 90, Ml 7
    special: Obeys any order given loudly enough.
    doing:
      - still guarding a supply dump for a war that ended nine years ago
      - carrying the regiment’s pay, and starving rather than touch it
      - looking for anything at all to conquer before going home
  - name: prospector
    number: d2
    mind: person
    stats: AC 8 [11], HD 1, pick d6, Mv 90, Ml 7
    special: Hides nuggets worth ((3d6x10)) gp in the lard.
    doing:
      - hastily stopping up a hole from which a voice is making offers
      - dragging a nugget too big to hide, under a very small blanket
      - selling a rich claim for 10 gp and a head start
  - name: herder
    number: d3
    mind: person
    when: day
    stats: AC 9 [10], HD 1, sling d4, Mv 120, Ml 7
    special: A whistle brings d6 cousins in an hour.
    doing:
      - offering a year’s cheese to be rid of the goat that talks
      - tracking a stolen ram, whose trail runs along with the party’s
      - staking out the monthly goat for something, and a goat short
  - name: witch
    plural: witches
    mind: person
    stats: AC 8 [11], HD 4, sickle d4, Mv 120, Ml 8
    special: Save against her curse, or all food is mud.
    doing:
      - leading a donkey that mouths the word “help”
      - asking if anyone has seen a cottage go by
      - paying a healing draft to anyone who will pull up a certain root
  - name: giant ant
    number: 2d4
    mind: mindless
    stats: AC 4 [15], HD 2, jaws d6, Mv 150, Ml 12
    special: Ignores anyone smeared with dead ant.
    doing:
      - carrying off a chapel piece by piece, the candlesticks just passing
      - hauling a sleeping man toward the nest, bed and all
      - dumping spoil from deep below, with ((3d6)) old gold coins in it
  - name: trapdoor spider
    mind: beast
    distance: d4x5
    stats: AC 6 [13], HD 3, bite d6, Mv 120, Ml 7
    special: Bite paralyzes for d4 hours; save.
    looks: a dropped purse
    doing:
      - holding its lid ajar beside a line of footprints that stops
      - resetting its bait, which has ((4d6)) gp in it
      - leaning on its lid from outside, while dinner hammers from within
  - name: viper
    number: d3
    mind: beast
    distance: d4
    stats: AC 7 [12], HD ½, bite 1, Mv 90, Ml 7
    special: Save or 2d6 poison. Worth 15 gp alive.
    doing:
      - coiled on the one good handhold
      - sliding out of a dead courier’s sleeve, just by the letter
      - asleep in the best firewood for miles
  - name: wild horse
    number: 2d6
    mind: beast
    stats: AC 7 [12], HD 2, hoof d6, Mv 240, Ml 5
    special: Worth 40 gp after a week of bruises.
    doing:
      - bolting straight at the party, ahead of something not yet in sight
      - refusing to drink from a perfectly clear spring
      - wearing the rags of a royal saddlecloth
  - name: stag
    mind: beast
    stats: AC 7 [12], HD 3, antlers 2d4, Mv 240, Ml 5
    special: Meat for one person for 30 days.
    doing:
      - locked antler to antler with a rival’s skull
      - carrying off a hammock on its antlers, hunter included
      - limping just out of bowshot, and waiting if the party falls behind
  - name: great cat
    mind: beast
    distance: 2d6x5
    stats: AC 6 [13], HD 4, 2 claws d4 + bite d8, Mv 150, Ml 7
    special: Never springs at a face, even a painted one.
    doing:
      - walking in the party’s footprints, behind the last in line
      - screaming from cover, exactly like a woman in trouble
      - searching for a cub that has climbed into the party’s baggage
  - name: harpy
    plural: harpies
    number: d4
    mind: person
    stats: AC 7 [12], HD 3, 2 talons d4, Mv 60 fly 150, Ml 7
    special: Hear the song and save, or walk toward it.
    doing:
      - practicing scales on the far side of a sheer drop
      - hoarse with a cold, and offering a dead man’s ring for honey
      - wearing a bridal veil, with the groom stored somewhere high
  - name: centaur
    number: d4
    mind: person
    stats: AC 6 [13], HD 4, bow d6 or 2 hooves d6, Mv 180, Ml 8
    special: Takes any mention of riding as a challenge.
    doing:
      - asking the party’s animals whether all is well at work
      - lamed by a stone, and too proud to mention it
      - wagering a horn bow on a race to the next landmark
  - name: ghoul
    number: d4
    mind: person
    when: night
    stats: AC 7 [12], HD 2, 2 claws d3 + bite d4, Mv 90, Ml 9
    special: Claws freeze the limbs for a turn; save.
    doing:
      - following the party, having heard that it leaves plenty behind
      - offering 30 gp now for a body later, no hurry
      - laying a cloth beside a wounded knight who isn’t ready yet
  - name: skeleton
    number: 2d4
    mind: mindless
    stats: AC 7 [12], HD 1, rusty tool d6, Mv 60, Ml 12
    special: Edges and points do half damage.
    doing:
      - carrying an empty litter, and kneeling for anyone well dressed
      - laying a paved road, dead straight, toward a city no map shows
      - chained to an oar, marching for the sea with the captain’s chest
  - name: adventurer
    number: d4+2
    mind: person
    stats: AC 4 [15], HD 2, sword d8, Mv 90, Ml 8
    special: One has a sleep spell, and itches to use it.
    doing:
      - following a copy of the party’s map, bought from the same man
      - limping home with ((2d6x100)) gp and no food at all
      - rehearsing what to tell the cleric’s mother
  - name: mapmaker
    mind: person
    when: day
    stats: AC 9 [10], HD 1, measuring rod d4, Mv 120, Ml 6
    special: Pays 10 gp for a true account of any ruin.
    doing:
      - insisting that the party is standing in a lake
      - looking for a town he made up, which has begun sending letters
      - offering to name a mountain after whoever carries him to it
  - name: raven
    number: 2d4
    mind: person
    when: day
    stats: AC 8 [11], hp 1, peck 1, Mv 10 fly 300, Ml 5
    special: Talks. Trades true news for fresh eyes.
    doing:
      - offering directions to a dead merchant who needs opening
      - repeating someone’s last words, which include where the key is
      - asking which way the party is going, so as to get there early
  - name: basilisk
    mind: beast
    distance: 2d6x5
    stats: AC 4 [15], HD 5, bite d8, Mv 60, Ml 9
    special: Meet its eye and save, or be stone till it dies.
    doing:
      - nosing through a litter of stone sparrows, worth 5 gp apiece
      - pawing at a leather hood, while its keeper stands by in granite
      - gnawing the ankle of a statue whose purse is still leather
  - name: walking boulder
    mind: mindless
    stats: AC 2 [17], HD 8, roll 3d6, Mv 30, Ml 12
    special: Never turns aside. Can be ridden.
    doing:
      - grinding along a furrow that points at the nearest village
      - carrying an old sword stuck in its top, and a claimant hanging on
      - rolling off a stairway that it has covered for a thousand years
