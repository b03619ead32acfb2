format: 1
title: The Forest
about: The king has been dead for ninety years and nobody has the authority to repeal anything. It is still a hand for a hare and a rope for a deer, and the deer know it.
climate: woodland
drawing: forest
distance: 2d6x10
monsters:
  hearts:
    group:
      name: king’s deer
      plural: king’s deer
      times: 1.5
      mind: beast
      stats: AC 7 [12], HD 1, kick d4, Mv 210, Ml 9
      special: 12 days’ food each. Killing one means hanging.
      doing:
        - blocking the road, where none dare shoo a deer
        - eating a cottager’s last beans while she curtsies
        - trailing a snare with the maker’s name on it
        - being fattened in secret by a nervous innkeeper
        - collared in silver worth ((2d6x5)) gp
        - stamping at something behind the party
        - following a child with a leaking salt bag
        - licking the feet of a man in the stocks
        - stuck in a mire, with a forester due any minute
        - browsing the branches off a hidden wagon
    jack:
      name: fallen stag
      mind: none
      looks: antlers in the bracken
      distance: d6x10
      special: Antlers worth 40 gp. Finders hang as poachers.
      doing:
        - still warm, with a bishop’s crest on the arrow
        - gutted and stitched up around ((2d6x10)) gp
        - picked clean, a key wired to one tine
        - lying on a live and very quiet poacher
    queen:
      name: pardoned boar
      mind: beast
      stats: AC 6 [13], HD 5, tusks 2d6, Mv 150, Ml 11
      special: Wears a royal collar; no wearer can be arrested.
      doing:
        - waiting under a tree with a magistrate in it
        - rooting up a paupers’ graveyard
        - wrecking a peddler’s stall, with impunity
        - carrying a silver spear stuck in one shoulder
    king:
      name: White Hart
      unique: true
      mind: person
      looks: antlers in the bracken
      stats: AC 4 [15], HD 8, antlers 2d8, Mv 240, Ml 10
      special: Kill this stag to be king, trapped in the woods.
      wants: To be hunted properly, with horns, and lose.
      doing:
        - wearing a king’s crown, grown into one antler
        - leaving very clear tracks on purpose
        - telling a dying knight where he went wrong
        - trying to scrape off a royal stirrup, boot and all
  diamonds:
    group:
      name: masterless hound
      times: 1
      mind: beast
      stats: AC 7 [12], HD 1+1, bite d6, Mv 150, Ml 7
      special: Follows any hunting horn for d6 turns.
      doing:
        - baying at a hollow log that says “go away”
        - dragging a leash with a gouty baron on the end
        - sniffing a shirt that the party threw out
        - guarding a saddlebag beside a dead horse
        - digging up someone’s cache of bacon
        - limping, with toes cut off to prevent poaching
        - running flat out with a stolen warrant
        - sitting up and begging before empty air
        - pointing, rigid, at a patch of turned earth
        - swimming after a fugitive in a washtub
    jack:
      name: mews hag
      mind: person
      when: day
      stats: AC 6 [13], HD 3, 2 talons d6, Mv 60 fly 180, Ml 8
      special: Half hawk. Hood her and she goes to sleep.
      doing:
        - hanging from a high branch by her ankle straps
        - plucking a messenger and reading his letters
        - circling to show someone where the party is
        - stooping on a lady’s fur hat, lady and all
    queen:
      name: trophy spider
      mind: beast
      looks: antlers in the bracken
      distance: d4x10
      stats: AC 4 [15], HD 5, 2 tines d8, Mv 120, Ml 8
      special: Its legs pass for antlers. Helpless on its back.
      doing:
        - lying belly down, knees in the air
        - mounting hunters’ heads in a row, hats and all
        - paying out a trip line along the verge
        - crouched over a cocoon that is still praying
    king:
      name: Master of Hounds
      unique: true
      mind: person
      stats: AC 3 [16], HD 7, lance d10 + whip d4, Mv 180, Ml 11
      special: Anyone he whips saves or is a hound for a day.
      wants: The king found, so that he can go home.
      doing:
        - tracking a long-dead king from one rotted glove
        - spurring a horse that wore down to bone years ago
        - giving a peddler a head start before the hunt
        - leading a gold-saddled horse for his lost king
  spades:
    group:
      name: forester
      times: 1
      mind: person
      stats: AC 7 [12], HD 1, bow d6 or staff d4, Mv 120, Ml 8
      special: Fines archers 5 gp, unless shown any document.
      doing:
        - measuring the party’s footprints
        - arresting a widow for harboring royal bees
        - burying venison bones in a hurry
        - nailing a summons to a fallen tree
        - selling permits to step on twigs, 1 gp a day
        - holding an inquest on a rabbit, short of jurors
        - seizing a farm as royal forest, over one sapling
        - lost, and arresting people for directions
        - carrying ((2d6x10)) gp of fines in a noisy box
        - looking for a stranger to play hangman
    jack:
      name: informer crow
      mind: person
      when: day
      distance: d4x5
      stats: AC 6 [13], HD ½, beak 1, Mv 10 fly 240, Ml 5
      special: Tells the law all it hears, unless given cheese.
      doing:
        - rehearsing last night’s campfire talk
        - egging on a hungry man to shoot a deer
        - offering an outlaw’s address to all comers
        - stuck fast in birdlime, naming names
    queen:
      name: ogre bailiff
      mind: person
      stats: AC 5 [14], HD 5, gatepost d10, Mv 90, Ml 9
      special: Must stop to hear any appeal, however long.
      doing:
        - carrying off a cottage, tenant still inside
        - seizing a debtor’s goods, starting with the teeth
        - sorting a sack of confiscated thumbs
        - auctioning a seized warhorse to no bidders
    king:
      name: Justice Holloway
      unique: true
      mind: person
      stats: AC 4 [15], HD 8, rod d8 + sentence, Mv 60, Ml 12
      special: Those he sentences save or take root, d6 days.
      wants: Any royal signature on his resignation.
      doing:
        - judging a skeleton whose case has just come up
        - hearing pleas through a wig full of wasps
        - holding a judge’s seal over a blank pardon
        - calling a party member’s grandfather to trial
  clubs:
    group:
      name: coppice man
      plural: coppice men
      times: 1
      mind: mindless
      stats: AC 6 [13], HD 2, switch d6, Mv 60, Ml 12
      special: Made of sticks. Hates axes; ignores the unarmed.
      doing:
        - weaving the path shut
        - planting acorns in a woodcutter
        - pulling a cart apart to bury the planks
        - smoldering, and heading for a hay barn
        - standing bent over a stream, footbridge high
        - sprouting through the good mail of a lost patrol
        - pruning a statue down to the waist
        - replanting a gibbet, which has begun to bud
        - wandering off with the trail marks
        - marching on the sound of a distant saw
    jack:
      name: mantrap
      mind: mindless
      looks: antlers in the bracken
      distance: d4x5
      stats: AC 3 [16], HD 3, jaws 2d4 and holds, Mv 30, Ml 12
      special: Live iron jaws. Sprung with a pole, worth 60 gp.
      doing:
        - creeping onto the path, an inch at a time
        - gaping around a purse of ((3d6)) gp
        - clamped on the boot of the man who set it
        - slowly resetting itself, with a click
    queen:
      name: gallows dryad
      mind: person
      stats: AC 5 [14], HD 6, 2 nooses d6, Mv 60, Ml 9
      special: Her nooses reach 30 ft. Spares all who confess.
      doing:
        - dangling three hanged poachers, one still kicking
        - knotting a noose, and guessing neck sizes aloud
        - trading dead men’s last words for new rope
        - seeking the kin of an innocent man that she hanged
    king:
      name: Admiralty Oak
      unique: true
      mind: person
      stats: AC 2 [17], HD 10, 2 boughs 2d6, Mv 30, Ml 10
      special: A walking tree, worth 3,000 gp as ship’s timber.
      wants: Directions to the sea, and a crew.
      doing:
        - hoisting a village’s stolen bedsheets as sails
        - aground in a very small stream
        - press-ganging a family of nut gatherers
        - practicing for a gale, with a hermit still aloft
  jokers:
    - name: charcoal burner
      number: 2d4
      mind: person
      stats: AC 9 [10], HD 1, rake d4, Mv 120, Ml 6
      special: Guides anyone who will tend the kiln one night.
      doing:
        - tending a mound that smells of roast venison
        - five nights awake, and seeing true omens
        - blacking a runaway bride’s face with soot
        - swearing that forty oaks blew down, in stacks
    - name: pretender
      mind: person
      stats: AC 5 [14], HD 3, sword d8, Mv 90, Ml 7
      special: Claims to be king. Foresters obey him on 2 in 6.
      doing:
        - touching up his royal birthmark
        - memorizing the names of his royal ancestors
        - hunting for a sword to pull from a stone
        - fleeing the deer, who keep kneeling to him
ruins:
  - King’s lodge: supper is laid fresh each dusk, for one
  - Deer leap: a ramp into a walled park with no ramp out
  - Royal kennels: the last stall is twenty feet high, and still barred
  - Fallen mews: a whistle here brings down a glove, gripping a ruby
  - Forest courthouse: whoever takes the bench may pass one real sentence
  - Queen’s viewing stand: its spyglass shows the same spot tomorrow
  - Cleared village: every door is sealed; on one the wax is still warm
  - Ice house: a coronation feast keeps below, and so does the cook
  - Hunters’ chapel: a weapon left overnight never misses a beast again
  - Yew maze: the short way out is through the nymph’s plinth
  - Outlaws’ oak: ((2d6x10)) gp is lodged forty feet up a rotten ladder
  - Illegal glassworks: the leaf litter hides shards and a 200 gp goblet
  - Antler hall: pull out the one gilt rack and the roof comes down
  - Warrener’s tower: each burrow below comes up in a different larder
  - Mistress’s bower: a silk thread runs from the bed into a tunnel
  - Confiscation barn: a century of seized longbows, one of them humming
  - Saw pit: the half-cut trunk has an iron chest grown into it
  - Hall of rolls: scrape out a name and the law forgets the crime
  - Horn tower: one blast calls every hound within ten miles
  - Sham hermitage: the clockwork hermit has one true answer left
  - Prince’s playhouse: a castle at quarter scale, with a working dungeon
  - Empty royal tomb: the effigy’s face is coming to resemble a visitor
settlements:
  - Hookorcrook: a village allowed only fallen wood, hiring heavy people to climb trees
  - Long Mutton: a hamlet with no sheep, famous for its mutton; an inspector comes tonight
  - Castle Regard: its constable will surrender to anyone with a convincing royal letter
  - Thumbless: a village of convicted archers, paying 2 gp a day for help with knots
  - Pannage: a swineherds’ camp that drove out 200 pigs and has counted 201 back in
  - Saint Osyth’s Leap: an abbey with forty days’ sanctuary; a rich thief is on day thirty-nine
  - Aloft: a treetop village, as the law forbids building on the ground; rope is 5 gp
  - Purlieu: a market one yard outside the law, buying antlers with no questions asked
  - King’s Rest: an inn bound to keep every bed free for the court; the stable is 1 gp
  - Nether Assart: a secret farming hamlet, debating whether visitors can be let go
  - Fawn’s Cross: a village ordered to lodge a doe in the best house; she has just died
  - Merry Camp: outlaws in tents who gave it all to the poor and want help getting it back
  - Tanbark: a tanners’ village whose reek throws off any pursuit; a dip costs 3 sp
  - Castle Quarry: its lady frees a prisoner each dawn to hunt, and is out of prisoners
  - Waxholt: a beekeepers’ hamlet where the hives have begun building in letters
  - Widow’s Acre: a farm that is hers while the hearth stays lit; she is down to the chairs
  - Bowyer’s End: a village selling “curved walking sticks” at 30 gp, string sold next door
  - Eyre Camp: a tent town of litigants, where a place near the front sells for 300 gp
  - Nine Points: a squatters’ camp hiring all hands, as any roof raised by dawn is legal
  - Dowager’s Keep: a castle where the king’s bride, aged 108, pays for any news of him
  - Close Season: a village forbidden to dig, offering 50 gp to get Grandfather buried
  - Beaters’ Green: a village that drives the woods daily for no hunt; today it flushed a troll
occupants:
  monsters:
    - name: woodwose
      number: d4
      mind: person
      stats: AC 7 [12], HD 3, sapling d8, Mv 120, Ml 8
      special: Shaved, it remembers being a knight.
      doing:
        - trying to recall how a fork is used
    - name: stuffed bear
      number: d2
      mind: mindless
      stats: AC 7 [12], HD 4, 2 paws d6, Mv 60, Ml 12
      special: Burns well. Padded with old title deeds.
      doing:
        - holding out a tray for visiting cards
    - name: poacher’s hand
      number: 2d6
      mind: mindless
      stats: AC 6 [13], HD ½, throttle d4, Mv 60, Ml 12
      special: Can’t refuse a handshake.
      doing:
        - setting wire snares at neck height
    - name: hollow courtier
      number: d6
      mind: person
      stats: AC 7 [12], HD 2, bodkin d4 + chill 1, Mv 90, Ml 9
      special: Bow to it and it loses a round bowing back.
      doing:
        - spreading a picnic of moss on gold plate
    - name: dog-sized tick
      number: 2d4
      mind: mindless
      stats: AC 5 [14], HD 1, drain d4 a round, Mv 30, Ml 12
      special: Drops on whoever is warmest.
      doing:
        - clinging high on the wall, legs spread
    - name: toadstool page
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1−1, puff (save or doze), Mv 60, Ml 6
      doing:
        - making up a soft, damp bed for each guest
  bandits:
    - name: deer stealer
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1, longbow d6, Mv 120, Ml 7
      special: Wears boots soled with hoofprints.
      doing:
        - packing venison into a child’s coffin
    - name: false forester
      number: d6
      mind: person
      stats: AC 7 [12], HD 1, cudgel d6, Mv 120, Ml 6
      special: Can read, which gives the game away.
      doing:
        - making up new offenses, with a price list
    - name: younger son
      number: d4
      mind: person
      stats: AC 4 [15], HD 2, sword d8, Mv 90, Ml 6
      special: Mother will pay 200 gp to have him back.
      doing:
        - playing outlaw, with a real hostage
    - name: timber thief
      plural: timber thieves
      number: 2d4
      mind: person
      stats: AC 8 [11], HD 1+1, axe d8, Mv 120, Ml 7
      doing:
        - muffling a saw with a side of bacon
    - name: half-hanged felon
      number: d6
      mind: person
      stats: AC 8 [11], HD 2, knife d4, Mv 120, Ml 10
      special: Legally dead, so can’t be charged.
      doing:
        - hoarsely offering to take the blame, for 20 gp
    - name: runaway nun
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, crossbow d6, Mv 120, Ml 9
      doing:
        - melting down a reliquary, saint set aside
  food-animals:
    - name: royal coney
      number: 2d6
      mind: beast
      stats: AC 7 [12], hp 1, no attack, Mv 180, Ml 3
      special: 1 day’s food each. Ears tattooed with a crown.
      doing:
        - bolting down a hole lined with stair carpet
    - name: acorn hog
      number: d6
      mind: beast
      stats: AC 8 [11], HD 2, bite d4, Mv 120, Ml 7
      special: 15 days’ food each. The squeal carries a mile.
      doing:
        - shoving at a slab with something good under it
    - name: pheasant
      number: 2d4
      mind: beast
      stats: AC 8 [11], hp 1, no attack, Mv 60 fly 120, Ml 4
      special: 1 day’s food each. Bred to fly toward archers.
      doing:
        - lining up at the sound of footsteps
    - name: fat dormouse
      plural: fat dormice
      number: 2d6
      mind: beast
      stats: AC 9 [10], hp 1, no attack, Mv 30, Ml 3
      special: 1 day’s food each. The eater sleeps 12 hours.
      doing:
        - snoring in a row of old boots
    - name: unlisted goat
      number: d4
      mind: beast
      stats: AC 7 [12], HD 1, butt d4, Mv 150, Ml 7
      special: 6 days’ food each, and perfectly legal.
      doing:
        - trailing a tether and a blank bill of sale
    - name: wood pigeon
      number: 2d6
      mind: beast
      stats: AC 7 [12], hp 1, no attack, Mv 10 fly 240, Ml 3
      special: Two make a day’s food.
      doing:
        - too full of someone’s hidden grain to fly
  valuable-animals:
    - name: royal swan
      number: d2
      mind: beast
      stats: AC 7 [12], HD 1, wing d4, Mv 60 fly 180, Ml 10
      special: 150 gp alive. Breaks an arm on a natural 20.
      doing:
        - holding a puddle as if it were a moat
    - name: pine marten
      number: d6
      mind: beast
      stats: AC 6 [13], HD ½, bite d2, Mv 150, Ml 6
      special: Pelt 25 gp. Chews out of any bag by morning.
      doing:
        - dragging a garter into a crack in the wall
    - name: truffle sow
      number: d2
      mind: beast
      stats: AC 8 [11], HD 2, bite d4, Mv 90, Ml 7
      special: Finds 10 gp a day. Finds corpses just as gladly.
      doing:
        - wearing a muzzle tagged with a cook’s address
    - name: menagerie peacock
      number: d6
      mind: beast
      stats: AC 8 [11], HD ½, spur d2, Mv 90, Ml 6
      special: 40 gp alive. Screams “murder” all night.
      doing:
        - displaying to a bust with sapphire eyes
    - name: unicorn foal
      number: d2
      mind: beast
      stats: AC 5 [14], HD 2, nub d4, Mv 210, Ml 5
      special: 800 gp alive. The mother is an hour away.
      doing:
        - teething on a breastplate with a hole in it
    - name: emperor moth
      number: 2d4
      mind: beast
      stats: AC 7 [12], hp 1, no attack, Mv 10 fly 90, Ml 3
      special: 30 gp to a dyer. Ruined by a touch or a torch.
      doing:
        - spread flat on a wall, passing for heraldry
