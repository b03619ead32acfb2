format: 1
ruins:
  - name: The Stump Light
    entrances:
      - "The keeper’s door: papered with tax demands, each sterner than the one beneath"
      - "The unseen window: a rope hangs from its sill, and a back stair leads down to the vaults"
    rooms:
      - name: Assessor’s Wait
        role: entrance
        features: [table]
        look: A skeleton in a good coat sits at a table, among bricked-up windows. Both its legs are splinted.
        search: "The skeleton’s notebook counts stairs: “Nine. Eighteen. Mind twenty-sev”. The chalk dust in his pocket outlines any invisible thing that it is thrown over. There is enough for three throws."
      - name: The Lantern
        role: heart
        features: [machine]
        look: A clockwork machine turns a shaft that ends in air. Far up the open tower, gulls sit in a ring on nothing, around a sweeping beam.
        search: "An invisible stair climbs to the lamp. Every ninth step is gone: a climber who is not counting saves or falls 60 feet (6d6). The invisible lamp lens unclips in a turn, and shows hidden things to whoever looks through it. Without the lens the beam dies, and a ship is wrecked tonight unless another light is hung."
      - name: Window Store
        role: hall
        features: [rack]
        look: Sixty windows stand in a rack, each still showing the view that it had when it was taken out.
        search: The smallest window shows tomorrow’s weather. Any other, propped against a wall and opened, leads out onto the tower’s roof. Each works once, then becomes plain glass.
      - name: Varnish Shop
        role: chamber
        features: [cauldron]
        look: Brush handles stand in a cauldron that seems to have no bottom. Holes in the floor look exactly like drips.
        search: The varnish left in the cauldron will make one shield, door or person’s head invisible for good. Varnished eyes are blind until scrubbed with lamp oil.
      - name: Keeper’s Supper
        role: chamber
        features: [hearth]
        look: Before the hearth, a pair of slippers rests on air at the height of a footstool. Dust outlines two knees.
        search: The keeper’s invisible body sits here. He varnished himself and fell ill, and the doctor could not find him. His coat hides whatever is put in its pockets, which now hold 40 gp.
      - name: Oil Cellar
        role: chamber
        features: [barrels]
        look: Barrels of whale oil line the wall. One has a bung, a puddle and a smell, but no barrel.
        search: "The barrels hold twenty flasks of oil. Oil from the invisible barrel burns with an invisible flame: it does full damage, and victims take a round to realize that they are alight."
      - name: Gull Hospital
        role: cell
        features: [nest]
        look: Gulls with bandaged heads glare from a nest of old stockings. All have flown into the same thing.
        search: A gull that is fed a ration waddles ahead of the party for a day. It stops and screams at any missing step or hidden pit.
      - name: Wreck Book Room
        role: chamber
        features: [shelves]
        look: Logbooks fill the shelves. Beside them hang a child’s shoe, a ship’s nameboard and a black ribbon.
        search: The logs show one dark night in forty years, and a ship lost with sixty aboard. The keeper built his clockwork the next month. His spare storm lamp is here; hung at the top of the stair, it can replace the lens.
    map: The map shows the keeper’s vaults, in the rock under the tower. One room is the open foot of its shaft.
    monsters:
      - name: bricklayer’s ghost
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, trowel d4, Mv 90, Ml 8
        special: Walls up a doorway in one turn.
        abilities: 0
        wants: To be sure that no window is left.
        doing: [mixing mortar from dust, holding a brick up to a crack, squinting at a gleam of light]
      - name: varnish slick
        number: d2
        mind: mindless
        stats: AC 8 [11], HD 2, smother d6, Mv 30, Ml 12
        special: Save when hit or be blind until scrubbed with lamp oil.
        abilities: 1
        doing: [creeping along like a moving hole, erasing a dead rat from the tail up, dripping out of a gap overhead]
      - name: half-seen rat
        number: 2d4
        mind: beast
        stats: AC 6 [13], HD ½, bite d3, Mv 120, Ml 5
        special: Only the back half shows. Surprises on 3 in 6.
        abilities: 0
        wants: Whale oil.
        doing: [scurrying past as two legs and a tail, nibbling a candle with no visible teeth, sneezing in the chalk dust]
    traps:
      - {name: Unseen harpoon, sign: A drop of dried blood hangs in the air at chest height., effect: "Walk straight ahead: save or meet a varnished harpoon, for [damage]."}
      - {name: Ninth flagstone, sign: Every ninth flagstone is free of dust., effect: "Tread on a clean stone: it is painted silk. Save or fall ten feet, for [damage]."}
      - {name: Stray beam, sign: A scorched line runs around the walls at eye level., effect: "Stand upright for a minute: a mirror throws the beam past. Save or be blind for a turn."}
    specials:
      - {look: A paintbrush stands in midair with its bristles missing., search: "It has one stroke of varnish left, enough to hide a dagger or a key. The handle is wet too: save, or lose sight of that hand for good."}
      - {look: A pair of smoked goggles hangs from a nail., search: "The wearer sees invisible things within arm’s reach, and nothing else. After a turn of wear, save or the effect lasts a day."}
    containers: [Brass locker for lamp wicks, Sea chest with an invisible lid, Tax collector’s iron strongbox, Oak case for signal rockets]
    hiding: [behind the one loose brick in a blocked window, "in plain view, under a varnished cloth", inside a drum of spare wick]
    objects: [a silver lamp reflector, a crystal prism as long as a hand, a gold medal for forty years’ service]
    keys: ["an invisible key, whose string hangs taut from a nail", "a brass winding key, in a pot of polish"]
    secrets: [A draft blows from a bricked-up window; push the sill., Finger marks hang an inch from the wall; turn the unseen knob beneath them.]
    clues: ["The keeper’s list of things that the assessor must not find ends with his savings, hidden in [room]."]
    levers: ["A brass crank turns mirrors in the roof. Winding it fills [room] with blinding light for a turn."]
    quarrels: ["This side wants the keeper’s dog whistle, which is kept in [room]. Fetching it earns 40 gp and a warning of every trap."]
    signs:
      - Something ticks far overhead, slow and steady as a heart.
      - A reek of varnish, and a neat round hole where a drip has dried.
      - A square of bricks in the wall still has its curtains.
      - Small teeth are gnawing nearby. Half a rat runs past.
      - A gull limps around the corner, trailing a strip of bandage.
      - The floor is slick with whale oil, though nothing is seen to leak.
    finds:
      - A stub of chalk. Crushed and thrown, it outlines one unseen thing.
      - A brass oil can with a swan’s neck, empty but worth 12 gp.
      - A dried sprat, enough to win a guide in the Gull Hospital.
      - A dagger with an invisible blade. An assassin would pay 60 gp.
      - The assessor’s silver rule for measuring windows, worth 25 gp.
      - The keeper’s green eyeshade. No glare can dazzle the wearer.
    trouble:
      opens: Forty sons vanished on the morning of the
      title: Forty Sons Missing
      blurb: On the morning of the muster, forty beds in [town] were empty. The captain swears that he will take the fathers instead. The mothers say nothing, and stare toward [ruin], where a light turns in empty air.
      village: "A father in hiding: Denzil Roskear has fled here from [town], sooner than march in his son’s place. Two pikemen come for him tomorrow, and pay 20 gp for word of him. Kept hidden, he tells that his wife led their son to [ruin] with a paintbrush."
      lead: "The glass cleaner: A chandler in [town] says that only one living woman has climbed to the lamp at [ruin]. She has gone begging, and was last seen at [landmark]."
      landmark: "The knotted cord: Blind Sidwell, who once cleaned the lamp at [ruin], begs nearby. For a warm cloak she gives a cord, knotted for each missing step. Whoever holds it climbs the Lantern’s stair safely. She adds that the keeper’s savings lie unseen on the mantel, in the Keeper’s Supper."
      hook: "A hand on the sleeve: Something invisible clutches one of the party, whispers “The others are at [ruin],” and dies. A woman named Oonagh Penwarden comes feeling along the road, calling for her son."
      people:
        - "Oonagh Penwarden: A dairywoman in [town]. The varnish was her idea, and her own son died walking home for help. She wants the other thirty-nine saved, and kept from the army."
        - "Captain Ruan Hallivick: Camped outside [town] with sixty pikes. He must bring back forty recruits, or proof that the sons are dead. He has a horror of plague."
        - "Jacca Tremlow: The oldest of the forty, at [ruin], and the last one standing. He brings water to those whom he can still find, and thinks that everyone has forgotten them."
      town: Mothers leave their doors ajar, and sift flour on the step. Soldiers thrust pikes into empty corners. Any fit stranger is seized for the army on 1 in 6 each day.
      rumors:
        - says: Those boys’ mothers came home from [ruin] with no fingertips. They’ve worn gloves ever since.
        - says: Hot water and lye will fetch that varnish off, and they’ll be as good as new.
          but: They are invisible for good. Only lamp oil lets the skin breathe.
      rooms:
        - name: Forty Shirts
          role: chamber
          features: [rack]
          look: Shirts hang on a rack, each with a mother’s stitched initials. Oily handprints cover the wall beside them.
          search: A note by Jacca says that a rub of spilled oil from the Oil Cellar broke his fever, but that he is too weak to broach a barrel. One flask treats two boys. Most have crawled off to hide, and only the lens from the Lantern will show them all.
        - name: The Sickroom
          role: hall
          features: [beds]
          look: Straw beds lie in rows, a few dented by nobody. There is coughing from the corners. A cudgel rises into the air.
          search: Jacca Tremlow (AC 5 [14], HD 2, hp 8, cudgel d6, Mv 60, Ml 9) is invisible, and strikes at strangers until he hears Oonagh’s name. The other boys are too weak to speak. With the lens, all are found in three turns; by touch, only twelve. Oiled, they can travel in a day, at the party’s pace, and stay invisible.
      notes:
        The Sickroom: "Oil the boys, here and wherever they have crawled. Meanwhile four pikemen (AC 6 [13], HD 1, hp 4, pike d6, Mv 90, Ml 8) follow the coughing here. If one gets away, no tale of plague will be believed. Leading the boys to Captain Hallivick ends it, as “Muster them.”"
        Keeper’s Supper: "Once the boys are oiled, carrying this body to Captain Hallivick and calling it plague ends it, as “Bury them.” The tale needs a Charisma roll, or he sends his pikes to search the tower. Showing him Oonagh’s dead son instead needs no roll, if she can bear to see the body burned."
        Oil Cellar: "These twenty flasks are just enough to save all thirty-nine boys. Any lamp oil serves as well."
        The Lantern: "Only this lens shows all the hidden boys. Flour, chalk, goggles or touch will find twelve, and the rest die."
      sides:
        varnish thief: "The varnish thieves have heard the coughing, and would sell the boys to Hallivick."
      wanderers:
        - "A boy in delirium: An unseen body blunders into the party, burning hot. Unless held, he runs off and falls down a stair."
        - "The captain’s beaters: Four pikemen (AC 6 [13], HD 1, pike d6, Mv 90, Ml 8) fling soot ahead of them, and stab whatever it outlines."
      abroad:
        - "The flour trap: Four pikemen (AC 6 [13], HD 1, pike d6, Mv 90, Ml 8) have floured the track to [ruin], and lie watching for bare footprints. They pay 10 gp for news of the missing sons. A false trail keeps them from the tower for a day."
        - "The pie: A gloved woman is carrying a pie to her son, hidden at [ruin], with a soldier strolling behind her. If the soldier is drawn off, she hands over the pie and a bag of flour, and whispers, “Say that Oonagh sent you, or you’ll be cudgeled.”"
      soon: Hallivick chalks forty doors in [town]. The men who live behind them begin teaching their wives their trades.
      later: Nine more boys are dead at [ruin]. Gulls gather there, pecking at the air just above the floor.
      last: Forty gray-haired men are roped together in the street. Oonagh offers to be hanged in their place, and is refused.
      endings:
        - "Muster them: Find and oil the boys in the Sickroom, and lead them to Hallivick. He pays 600 gp for a company of invisible scouts, and takes no fathers. Half the boys will come home from the war. Oonagh hates the party."
        - "Bury them: Find and oil the boys in the Sickroom, then let Hallivick feel the corpse from the Keeper’s Supper, and call it plague. He strikes off all forty and flees. The mothers give 300 gp, but their sons must pass for dead all their lives."
        - "Too late: The fathers march, and [town] has nobody to bring in its harvest. For years, visitors to [ruin] trip over things that they cannot see."
      secret: "[ruin] is a lighthouse whose keeper varnished its top half invisible, and then himself. He died of it, and his unseen corpse still sits at supper. Lamp oil from the cellar cures the sickness. The boys have crawled into hiding, and only the lighthouse’s lens will show them all. Bribed or killed, Hallivick is replaced in a week."
      plan:
        walls: stone
        map: The tower is square outside and round within. Its floors are drawn side by side from the ground up. The rough rooms are vaults beneath it, with a ladder behind the secret door.
        passages: [north-1, west-2 stairs, 1-2 stairs, 2-3 door, 2-4 door, 3-5, 4-5 door, 5-6 door, 7-1 stairs, 8-7 stairs, 8-9 door, 10-8 stairs, 7-3 secret]
        held: 2
        rooms:
          - {name: Assessor’s Wait, at: "0,0", size: 7x7, shape: round, treasure: {container: "Tax collector’s iron strongbox, under the table", lock: The key is in the skeleton’s splint., valuables: [350 gp in window tax]}}
          - {name: Window Store, at: "0,10", size: 8x5, shape: ragged}
          - {name: Oil Cellar, at: "10,10", size: 5x5, shape: ragged, monster: 2d4 half-seen rat}
          - {name: Varnish Shop, at: "2,17", size: 5x4, shape: ragged, monster: d2 varnish slick, special: A paintbrush}
          - {name: Forty Shirts, at: "10,16", size: 5x5, shape: ragged}
          - {name: The Sickroom, at: "17,14", size: 11x8, shape: ragged}
          - {name: Keeper’s Supper, at: "10,1", size: 5x5, shape: round, treasure: {hidden: "on the mantel, under a varnished cloth", valuables: ["a gold medal for forty years’ service, 200 gp", 180 gp in savings]}}
          - {name: Wreck Book Room, at: "16,1", size: 5x5, shape: round, trap: Unseen harpoon, treasure: {container: Oak case for signal rockets, valuables: ["a silver lamp reflector, 250 gp"], magic: ["Keeper’s wick: Its flame is seen only by whoever holds the lamp. It burns for twelve hours in all."]}}
          - {name: Gull Hospital, at: "17,7", size: 3x3, treasure: {hidden: in the toe of a stocking, valuables: ["a crystal prism, 120 gp"]}}
          - {name: The Lantern, at: "23,1", size: 5x5, shape: round, trap: Stray beam}
  - name: Saint Limpet’s
    entrances:
      - "The lifted rim: at low water the whole chapel stands four feet clear"
      - "The weathercock: it unscrews from outside, uncovering a tight flue"
    rooms:
      - name: The Lip
        role: entrance
        features: [bones]
        look: The wall’s edge hangs overhead, wet and muscular. A row of leg bones lies beneath it, all pointing inward.
        search: "The rim clamps down at high tide, d4 hours after the party comes, for four hours: anyone under it saves or takes 3d6. Shut, flue and all, the chapel holds six hours’ air for six people; a lit torch counts as one. After that, everyone takes d6 a turn."
      - name: The Holdfast
        role: heart
        features: [altar]
        look: Gold plate gleams on an altar that grows out of the floor. The floor is warm, gray and faintly rippling.
        search: The saint’s mother-of-pearl chalice (400 gp) stands among the plate (200 gp). Touch any piece and the chapel clamps shut; it opens at the ebb, d6 hours after everything is put back. Butter rubbed into the floor makes it open for one round. So does a sincere vow never to move house.
      - name: Low-Breath Nave
        role: hall
        features: [pews]
        look: The pews are built for lying down. A board lists the hymns, all of them marked “to be thought.”
        search: The pews halve the air used by anyone lying in them. “Eight of us” is scratched on one. Lower down, in the same hand, is “Six. Forgive me.”
      - name: Bladder Vestry
        role: chamber
        features: [rack]
        look: Seal bladders hang from a rack, plump and tied with ribbon, each labeled with the name of a donor.
        search: Nine of the bladders still hold an hour’s air for one person. Whoever breathes from the bishop’s bladder speaks with authority, and smells of onions, all day.
      - name: The Rasp
        role: chamber
        features: [pool]
        look: A ribbon of iron-colored teeth slides out of a rock pool, scours a yard of floor, and slides back.
        search: The ribbon is the chapel’s tongue. It takes anything left on the floor, and does 2d4 to sleepers. A shed length of it, lying in the pool, saws through an iron bar in a turn.
      - name: Saint’s Scar
        role: chamber
        features: [statue]
        look: A statue shows a woman hugging a rock, while six bailiffs and an ox fail to shift her.
        search: The statue lends its grip to whoever hugs it for a turn. Until the next tide, that person cannot be pushed, lifted or swept away, and walks at half speed.
      - name: Doorkeeper’s Niche
        role: cell
        features: []
        look: A lead starfish hangs in a niche behind a curtain, turned to the wall like something indecent.
        search: The starfish terrifies the chapel. The first time that it is shown to a wall, everyone inside saves or falls over, and the rim lifts a foot for two rounds.
      - name: Breathing Garden
        role: chamber
        features: [pool, brazier]
        look: Emerald weed fills a pool, sending up strings of bubbles. A brazier of glowing sea jellies hangs over it.
        search: The weed makes air enough for two people while the jellies shine. They are fading, and revive if fed a ration. Wading in the pool kills the weed, and stings for d4.
    map: The map shows the nave and side chapels, hollowed in the reef beneath the great shell.
    monsters:
      - name: smothered pilgrim
        number: d4
        mind: person
        stats: AC 8 [11], HD 2, blue hands d6, Mv 60, Ml 11
        special: "On a hit, steals a breath: save or lose the next round."
        abilities: 1
        wants: One lungful of open air.
        doing: [clawing at the foot of the wall, pinching out a dead candle, heaving for breath without a sound]
      - name: clinging anchorite
        number: d4
        mind: person
        stats: AC 4 [15], HD 1, stone d4, Mv 10, Ml 10
        special: Wears a shell hood. Cannot be moved against her will.
        abilities: 0
        wants: Visitors to talk less and breathe slower.
        doing: [taking one breath a minute, inching along the wall in prayer, scraping weed up for supper]
      - name: shell worm
        number: d6
        mind: beast
        stats: AC 7 [12], HD 1, bite d4, Mv 90, Ml 6
        special: Lives under the rim. Hides one round before the chapel shuts.
        abilities: 0
        wants: Scraps of whoever suffocates.
        doing: [rippling along a groove in the floor, dragging away a finger bone, peering out of a pilgrim’s sandal]
    traps:
      - {name: Dead air, sign: Dead sandhoppers ring a dip in the floor., effect: "Stoop in the dip: save or faint, taking [damage] each turn until dragged out."}
      - {name: Sucking floor, sign: An empty boot stands upright on a glistening patch., effect: "Step on the patch: save or stick fast for a turn. Tearing loose does [damage]."}
      - {name: Feeler fringe, sign: A fringe of gray cords twitches overhead., effect: "Raise a flame near them: they lash for [damage], and put it out."}
    specials:
      - {look: A shell stoup holds a spoonful of gray slime., search: "Smeared on the hands, it lets a person climb any wall for an hour. Save, or whatever is held next stays stuck for a day."}
      - {look: A sandglass is marked with a pair of lungs., search: "Whoever turns it need not breathe for an hour. When it runs out, that person saves or faints for a turn."}
    containers: [Alms box crusted with barnacles, Airtight locker for vestments, Giant clam with a brass hasp, Pilgrim’s tarred sea chest]
    hiding: [under a limpet as big as a hat, beneath a fold of the living floor, in a hollow cork kneeler]
    objects: [a rosary of gray pearls, a silver candle snuffer worn thin, a gold pilgrim’s badge shaped like a cone]
    keys: ["a key half sunk in new pearl, on the wall", "a verger’s key, tied to a cork"]
    secrets: [One patch of wall flinches from a torch; tickle it., An oval scar is worn into the wall; lean there for a full minute.]
    clues: ["A suffocating thief scratched his will on a shell. It leaves his sister what he hid in [room]."]
    levers: ["A white tendon is stretched along the wall. Plucking it seals every door of [room] for a turn."]
    quarrels: ["This side wants the verger’s pewter butter dish, which is kept in [room]. Fetching it earns 30 gp and a pound of butter."]
    signs:
      - The wall is warm, and draws back a little from your hand.
      - A long, wet rasping comes through the floor, stroke after stroke.
      - A breath of sweet air drifts by, and a faint green glow with it.
      - Fingernails have scored the wall, all down near the floor.
      - A silver trail crosses the ceiling, as wide as a kneeling man.
      - A burst bladder lies underfoot, with a ribbon around its neck.
    finds:
      - A crock of butter, enough to open the chapel once, at the Holdfast.
      - A tied seal bladder, holding three turns’ air for one person.
      - A rosary of tiny pearly shells on silk, worth 30 gp.
      - An iron-colored tooth from the Rasp. It serves as a chisel.
      - A pilgrim’s silver badge, pressed quite flat, worth 8 gp.
      - A jar of live sea jellies, as bright as a candle until dawn.
    trouble:
      opens: Little shell chapels are growing over the roofs
      title: Home, Sealed Home
      blurb: A little shell chapel sits on every roof in [town], and twice a day the doors will not open. Inside, the candles sink and the children grow drowsy. Each time it lasts longer. Out on its reef, [ruin] keeps the same hours.
      village: "The stowaway: A cooper has escaped here from [town] with a thimble-sized shell hidden on his cart. Tonight it climbs onto his sleeping daughter’s face. Whoever sits up with her can flick it off in time. The cooper gives 30 gp and a pound of butter."
      lead: "The nun’s son: A carrier in [town] says that the nun who gave out the shells has a grown son. He is working near [landmark], and she would listen to him."
      landmark: "Three lines home: Wilkin Ormsgill, Sister Thrift’s youngest, is cutting hurdles nearby. He is ashamed that he never learned to write. Taught for an evening, he manages three lines, “Dear Mam. Am well. Home soon.” Handed these in the Mantle at [ruin], Thrift stops soothing the chapel at once, and sends her novices away."
      hook: "Shut in: The party’s lodging seals itself at midnight, and the candles dim. It opens an hour later. A neighbor points to a great shell on the roof, and says to ask at [ruin]."
      people:
        - "Sister Thrift Ormsgill: The nun, at [ruin]. Her seven children all moved away, and none wrote. She believes that she is keeping families together, and has never thought about the air."
        - "Pawly Slaterby: A roofer in [town], who has broken nine chisels on the shells. He holds the householders’ fund of 600 gp, and has seen one shell flinch from a star-shaped cake."
        - "Ysella Varcoe: A girl of [town], engaged to a man who lives far off. Her house has not opened since she packed. She breathes and is fed through a pipe that was caught under the shell’s rim."
      town: Every roof wears a gray cone with a tiny steeple. Doors are wedged with anvils, which are slowly flattening. Anyone indoors is shut in for d6 turns, twice a day.
      rumors:
        - says: Those shells all shut at the same moment as [ruin]. Something there is calling the time.
        - says: Light a good big fire indoors, and the shell lets go of the house.
          but: It grips harder, and the fire uses up the air.
      rooms:
        - name: The Brood Shelf
          role: chamber
          features: [shelves]
          look: Hundreds of thimble-sized chapels creep along wet shelves. Seven letters lie among them, sealed and never sent.
          search: The letters are Thrift’s, begging her children to visit. Her notes say that the young fear nothing while she soothes their mother, the chapel. Otherwise they would flee the starfish in the Doorkeeper’s Niche. They never shut on anyone who has vowed on the saint’s chalice to stay.
        - name: The Mantle
          role: hall
          features: [dais]
          look: A nun kneels on a dais of gray flesh, stroking it and crooning. Four hooded novices cling to the walls around her.
          search: Sister Thrift (AC 7 [12], HD 3, hp 13, staff d6, Mv 60, Ml 10) has four shell-backed novices (AC 4 [15], HD 1, hp 4, stone d4, Mv 30, Ml 9). None of the five needs air. Thrift stops soothing if she is both shown the words scratched in the Low-Breath Nave and promised that her letters, from the Brood Shelf, will be delivered. Then she can coax the chapel to give up its chalice.
      notes:
        Doorkeeper’s Niche: "Carrying this starfish through [town] ends it, as “Show the starfish.” The young shells ignore it until Sister Thrift is stopped, in the Mantle. Any other starfish only makes them flinch. Taking this one down shuts the chapel for d4+4 hours. Showing it to a wall lifts the rim once, and whoever squeezes out then saves or takes 3d6."
        The Holdfast: "Having every household in [town] swear on this chalice ends it, as “Take the vow.” Touching it brings Sister Thrift and her novices, who fight to keep it. Won over, she can coax the chapel into letting the chalice go, but only to someone who swears first, and so must make [town] home for life."
        The Mantle: "Stopping Thrift’s soothing lets the starfish scare the young shells, for “Show the starfish.” Won over, she also frees the chalice, for “Take the vow.” Killing her stops the soothing, but the chapel shuts for twelve hours."
      sides:
        plate robber: "The plate robbers are strangers to Thrift, and want the chalice for themselves."
        drill whelk: "The whelks would need a year to kill the chapel, which is too long to save [town]."
      wanderers:
        - "A gift on a tray: A shell-backed novice (AC 4 [15], HD 1, stone d4, Mv 30, Ml 9) presses a small shell on each visitor. Overnight it seals that person’s pack."
        - "The chapel tightens: Ears pop, and every flame shrinks to a blue bead. Anyone who fights in the next turn saves or faints for a turn."
      abroad:
        - "House blessings: Two shell-backed novices (AC 4 [15], HD 1, stone d4, Mv 30, Ml 9) from [ruin] are hoisting a shell onto a fisherman’s roof, while his family sleeps inside. They stone meddlers. Tipped on their backs, they cannot rise."
        - "The bellows: A smith is wheeling his bellows to [town], to pump air under the shell on his mother’s house, and has lost a wheel. Whoever carries them in for him gets two tight bladders, each holding an hour’s air for one person."
      soon: The houses stay shut for three hours at a time. People who try to sleep outdoors wake with small shells on their faces.
      later: A family of eleven is found dead in one room. Half of [town] puts out its hearths, and eats raw food.
      last: The shells have met across the streets. Pawly Slaterby goes from wall to wall, tapping, and writing down who answers.
      endings:
        - "Show the starfish: Stop Sister Thrift in the Mantle, then carry the lead starfish from the Doorkeeper’s Niche through [town]. The shells bolt for the sea, taking most of the roofs along. Slaterby pays the 600 gp."
        - "Take the vow: Bring the chalice from the Holdfast, and have each household swear on it never to move. The shells stay, open and proof against fire and siege. Slaterby pays 400 gp and Thrift gives the chalice. Ysella can never leave to marry."
        - "Too late: Where [town] stood is a field of silent gray cones. Each has a bell, and all of them ring at high tide."
      secret: "[ruin] is a chapel on a reef, and a living limpet. It shuts at high tide, or if its altar plate is touched. Its young dread starfish, but fear nothing while the nun soothes their mother. They never shut on anyone who vows on the saint’s chalice to stay. Townsfolk who sleep outdoors or elsewhere wake under new shells."
      plan:
        walls: stone
        map: All the rooms lie under one great shell, and the weathercock’s flue slants down from its peak to the Bladder Vestry.
        passages: [south-1, east-4 narrow, 1-2, 1-3 double, 3-4 door, 4-5 door, 3-6, 6-7, 7-8 door, 3-9 double, 5-9 door, 8-10 narrow, 9-10 secret]
        held: 4
        rooms:
          - {name: The Lip, at: "7,19", size: 11x3, monster: d6 shell worm}
          - {name: Doorkeeper’s Niche, at: "4,19", size: 2x2, treasure: {container: Alms box crusted with barnacles, valuables: [220 gp in pilgrims’ offerings]}}
          - {name: Low-Breath Nave, at: "8,14", size: 9x4, facing: east, monster: d4 smothered pilgrim, trap: Dead air}
          - {name: Bladder Vestry, at: "18,14", size: 5x4, treasure: {container: Airtight locker for vestments, valuables: ["a cope sewn with seed pearls, 300 gp"], magic: ["Limpet button: Pressed to any surface, it holds a person’s weight until tapped three times."]}}
          - {name: Breathing Garden, at: "18,6", size: 6x6, shape: round, special: A sandglass}
          - {name: The Rasp, at: "2,13", size: 5x5, shape: round, trap: Sucking floor}
          - {name: Saint’s Scar, at: "0,7", size: 6x5, shape: apse, facing: west, treasure: {hidden: "under a limpet as big as a hat, on the stone ox", valuables: ["a rosary of gray pearls, 250 gp", "a gold pilgrim’s badge, 130 gp"]}}
          - {name: The Brood Shelf, at: "2,2", size: 5x4}
          - {name: The Holdfast, at: "9,6", size: 7x7, shape: round}
          - {name: The Mantle, at: "8,0", size: 9x5, shape: apse, facing: north}
  - name: The Royal Anne
    entrances:
      - "The anchor cable: ninety feet of wet hemp, climbing to a hawsehole"
      - "The stove-in side: smugglers’ tunnels in the cliff break through into her hull"
    rooms:
      - name: Cable Tier
        role: entrance
        features: [bell]
        look: Wet cable lies in coils as high as a man. The ship’s bell hangs a little off true, and clinks whenever anyone moves.
        search: The bell rings one round before the ship drops a deck’s height. Anyone who grabs a rope in that round is unhurt, and the rest take d6.
      - name: Admiral’s Cabin
        role: heart
        features: [table, chest]
        look: The dead admiral sits lashed to his table, a conch at his jaw. An iron pay chest has slid against the windows.
        search: The conch is the admiral’s speaking shell, which carries a voice five miles. Anyone may cut him loose and take it, for he cannot fight. The chest holds 6,000 sp. For each 1,000 coins removed the ship shifts, and on 1 in 6 drops a deck. Leaving an equal weight in their place keeps her still.
      - name: Engine Deck
        role: hall
        features: [machine]
        look: A two-ton bolt-throwing machine strains downhill against one frayed lashing. Its wheels have worn a track across the deck.
        search: "The machine rolls across the room if its lashing is cut or the ship drops: everyone here saves or takes 3d6. It then crashes out through the hull, and the ship shifts three times."
      - name: Ballast Hold
        role: chamber
        features: [rubble]
        look: Pigs of iron lie among rubble that has burst in from the cliff. Daylight shows between the planks underfoot.
        search: Three of the iron pigs are loose, and each weighs as much as 1,000 coins. A pig wedged between the hull and the cliff cancels the ship’s next drop.
      - name: Carpenter’s Walk
        role: chamber
        features: [shelves]
        look: Shelves of wedges run from toothpick to tombstone. A plumb line hangs before a wall covered in worried sums.
        search: "The sums are the carpenter’s, who stayed six years to keep the ship up. His answer is right. She has not dropped yet, but on her fourth drop she falls to the beach, doing 10d6 to everyone aboard."
      - name: The Wave’s Mark
        role: chamber
        features: [pool]
        look: A pool of deep-sea water fills the low corner. Small lights swim in it, a long way from home.
        search: The pool is a stranded piece of the great wave. If carried to the sea in a bucket and freed, it will lift the party’s boat over one reef, in thanks.
      - name: Purser’s Hutch
        role: cell
        features: []
        look: A muster book hangs from a nail, with four hundred names and no signatures.
        search: The muster book gives each sailor’s home port. A family that is brought its man’s back pay (15 sp) will hide the party, lend a boat or lie in court.
      - name: Midshipmen’s Berth
        role: chamber
        features: [beds]
        look: Six short beds hang level while everything else leans. A dead boy lies in one. A rope of knotted blankets goes out through a port.
        search: The rope ends forty feet above the rocks. Five boys climbed down it. The sixth still holds a farewell letter. His mother, Ann Tregear, a laundress in the nearest port, would pay 60 gp for it. Anyone in a bed is unhurt when the ship drops a deck.
    map: The map shows her main deck and four round fighting turrets. The crew walled her round with ballast stone, to brace her against the cliffs.
    monsters:
      - name: marooned topman
        plural: marooned topmen
        number: d4
        mind: person
        stats: AC 7 [12], HD 1, belaying pin d4, Mv 120, Ml 7
        special: Ancient and nimble. Never touches the floor.
        abilities: 0
        wants: Everyone to keep to the uphill side.
        doing: [swinging along the beams, sucking a raw gull’s egg, shifting one brick to trim the ship]
      - name: great shipworm
        number: d3
        mind: beast
        stats: AC 7 [12], HD 2, rasp d8, Mv 30, Ml 9
        special: When it misses, the target saves or drops waist deep through eaten planks.
        abilities: 1
        wants: The last sound timber.
        doing: [pouring sawdust from a fresh hole, sliding between two planks, grinding at an oak rib]
      - name: biscuit weevil
        number: 2d4
        mind: beast
        stats: AC 5 [14], HD ½, snout d3, Mv 90, Ml 6
        special: Cat-sized. A hit ruins one ration.
        abilities: 0
        wants: Bread of any age.
        doing: [drilling into a biscuit, sliding down the slope of the deck, playing dead with legs folded]
    traps:
      - {name: Rotten planks, sign: Wind whistles up through a patch of gray planks., effect: "Cross the patch: save or fall through to a ledge, for [damage]."}
      - {name: Loose shot, sign: Stone balls are heaped uphill behind one bent nail., effect: "Tread heavily: the heap lets go. Save or take [damage]."}
      - {name: Strained stay, sign: A rope across the way is so tight that it sweats tar., effect: "Touch it: it parts and whips for [damage], and the whole ship groans."}
    specials:
      - {look: A boatswain’s silver call hangs from a beam., search: "Piped, it brings unseen hands to haul one rope with ten men’s strength. On 2 in 6 they haul the piper aloft instead, and let go (d6)."}
      - {look: A rum measure stands brimming on the slant., search: "The tot gives perfect balance until the drinker leaves the ship. On level ground, that person then saves or staggers (−1) for a day."}
    containers: [Lieutenant’s brassbound sea chest, Arms locker with a broad arrow, Surgeon’s chest lashed to a ringbolt, Tin-lined bread bin]
    hiding: [sewn into a rolled hammock, in the hollow of a coiled hawser, behind a sprung plank]
    objects: [a pair of gold epaulets, a silver-mounted spyglass, an ivory miniature of the admiral’s wife]
    keys: ["a purser’s key, hanging well out of true", "an iron key, worked into a knotted lanyard"]
    secrets: [One seam in the planking has no tar; slide a knife along it., A ringbolt in the wall is rubbed bright; twist it.]
    clues: ["A mutineers’ round robin has a sketch on the back, showing their fund hidden in [room]."]
    levers: ["A mallet hangs beside a great wedge. Knocking the wedge out tips [room], and anyone standing on its floor saves or falls."]
    quarrels: ["This side wants the first lieutenant’s cocked hat, which is kept in [room]. Fetching it earns 40 gp and a safety line for each of the party."]
    signs:
      - The timbers groan, and a trickle of grit runs down from the cliff.
      - A bell clinks somewhere, each time that you shift your feet.
      - Wedges are driven into every seam, each with a penciled date.
      - A round hole runs through the oak, as wide as a head, and still wet.
      - Something heavy creaks against a rope on the deck above.
      - Cold brine runs along the planks, with one small light swimming in it.
    finds:
      - A brass plumb bob. It swings a round before the ship drops.
      - A midshipman’s dirk, with a ribbon on the hilt, worth 20 gp.
      - Ten feet of sound cable, enough to secure the Engine Deck’s machine.
      - A whale’s tooth, scratched with a woman’s face, worth 35 gp.
      - A lead sounding weight, as heavy as 200 coins, to swap for silver.
      - A stone bottle of navy rum, still sealed, worth 6 gp.
    trouble:
      opens: Dead marines are going through everybody’s small change
      title: Dead Men Want Their Silver
      blurb: Drowned marines stand on every corner of [town], turning out purses and flogging the owners. Now they are building a gallows. Their orders come from [ruin], a warship wedged high between two cliffs, with the fleet’s pay still aboard.
      village: "The sentry: A dead marine has bent the chain of sentries this way, for his widow lives here. He would leave his post to visit her, if someone took his place for a night. The stand-in can garble one order, and put off the hanging by a day."
      lead: "The boy who climbed down: A flogged tapster in [town] says that one midshipman from [ruin] is still alive. He is grown now, and peddles rope near [landmark]."
      landmark: "The last midshipman: Ned Carlyon, who escaped [ruin], peddles rope along the way here. Promised that his dead messmate will be carried out of the Midshipmen’s Berth, he gives the carpenter’s master wedge. Driven home in the Admiral’s Cabin, it cancels the ship’s next two drops."
      hook: "Bad change: A dead corporal tips out the party’s purses, and finds three navy coins. He brands everyone in the party with an anchor. They may plead at [ruin], or hang with the town."
      people:
        - "Admiral Sir Hyde Oakshott: Dead, and lashed in his cabin at [ruin]. He only whispers into his shell. He cannot rest until his crew are paid, and believes that thieves have left too little."
        - "Major Lucan Rendlesham: The dead officer of marines, at [ruin]. He obeys any order that comes from the admiral’s shell, and longs for a different one."
        - "Jenifry Pellybank: A baker in [town], flogged twice for her takings. She has collected 500 gp, all in gold, for whoever gets the marines recalled."
      town: Marines with weed in their pigtails stand at every corner, and a gallows is going up. Nobody will touch silver, so every price is rounded up to whole gold pieces.
      rumors:
        - says: There’s a dead sentry every five miles from here to [ruin], bawling orders on to the next.
        - says: Cart all our silver back aboard that ship, and he’ll call it square.
          but: Most of it is long gone. He wants only to pay his crew.
      rooms:
        - name: Purser’s Reckoning
          role: chamber
          features: [chest]
          look: Burst pay chests lie over a split in the deck. A dead purser counts the same nine coins, again and again.
          search: The purser says that these chests were for other ships. The crew are owed 15 sp each, but he forgets how many they are. The book in the Purser’s Hutch shows that the admiral’s own chest would pay them exactly.
        - name: Marines’ Flat
          role: hall
          features: [rack]
          look: Eight dead men in red coats draw pikes from a rack. An officer listens to a whisper in the air, and roars it landward.
          search: Major Rendlesham (AC 5 [14], HD 4, hp 18, sword d8, Mv 90, Ml 11) has eight marines (AC 6 [13], HD 2, hp 9, pike d6, Mv 90, Ml 11). They flog anyone who carries silver, for d6, and ignore all others. Rendlesham explains that he can stand down only on an order from the admiral’s shell, or when the crew are paid off.
      notes:
        Cable Tier: "The ship shifts for each 1,000 coins removed, and each shift is a drop on 1 in 6. Each iron pig wedged in the Ballast Hold cancels one drop. The fourth drop wrecks her, for 10d6 to all aboard."
        Admiral’s Cabin: "Handing out all 6,000 sp by the muster book ends it, as “Pay off the ship.” The admiral heeds no plea, but allows this once he is shown the book. Even so, the marines give one flogging (d6) for each 1,000 coins handled, and the party must take all six floggings among them. Whispering a recall into the shell also ends it, as “Give a false order.” Sentries on land and seabed relay it to [town]. Cutting the admiral loose to get the shell takes three rounds, and he whispers for Rendlesham’s marines, who attack at once. Destroying admiral, shell or ship leaves the hanging order in force."
        Purser’s Hutch: "Reading out these names, while the admiral’s silver is handed out, ends it, as “Pay off the ship.” Paying the families recalls no marines. The crew accept no other money. They come out of the timbers as they are named, which takes three hours."
        Marines’ Flat: "Destroying these nine does not stop the floggings in [town]. The marines there stand down only when paid, or ordered through the admiral’s shell."
      wanderers:
        - "A search party: Two marines (AC 6 [13], HD 2, pike d6, Mv 90, Ml 11) shake every pack. Whoever has silver gets a dozen lashes, for d6."
        - "The admiral’s whisper: A dry voice in every ear asks who is aboard. Anyone who answers with a rank is saluted for the next hour."
      abroad:
        - "The grating: Two dead marines from [ruin] (AC 6 [13], HD 2, pike d6, Mv 90, Ml 11) have tied a peddler to a gate, over one navy coin. A dozen lashes will kill him. Regulations allow a volunteer to take them instead (d6), and the peddler pays 20 gp."
        - "A bargain: A money changer fleeing [town] offers 300 sp for 10 gp, and will not say why. It is all navy coin. If pressed, he admits that the dead marines walk straight past anyone who carries no silver, even aboard [ruin]."
      soon: The marines close the roads from [town]. Leaving means being stripped and searched, which takes half a day.
      later: A beggar dies at the whipping post. People are slipping navy coins into their neighbors’ pockets.
      last: All [town] is drawn up in rows of ten. A dead drummer walks along them, counting.
      endings:
        - "Pay off the ship: Read aloud the muster book from the Purser’s Hutch, and hand out all 6,000 sp in the Admiral’s Cabin. The ship shifts six times, but iron pigs from the Ballast Hold can steady her. The dead lie down. The admiral gives his shell, and Jenifry her 500 gp."
        - "Give a false order: Cut the admiral loose in the Admiral’s Cabin, and whisper a recall into his shell. Jenifry pays, and the party keeps the silver too. The marines learn the truth in a month, and follow the coins."
        - "Too late: One in ten hangs in [town]. The marines find that the count is still short, and march on the next village."
      secret: "[ruin] is a warship that a great wave left wedged between cliffs. Her four hundred dead were never paid, though the admiral’s chest holds just enough. Moving the silver unbalances her, and a fourth drop wrecks her. The marines obey any voice that comes through his speaking shell, a conch. Giving back the town’s coins only proves its guilt."
      plan:
        walls: timber
        map: The four decks are drawn one above another, with the bows to the west, and the secret door is a hatch.
        upright: yes
        passages: [west-1, east-6, 1-2 door, 2-3 door, 1-4 stairs, 2-4 stairs, 4-5 locked, 4-6 stairs, 6-7, 8-2 stairs, 8-9 door, 9-10 double, 3-10 secret]
        key: 8
        held: 2
        rooms:
          - {name: Cable Tier, at: "0,6", size: 7x4, shape: apse, facing: west, trap: Strained stay}
          - {name: Engine Deck, at: "8,6", size: 11x4}
          - {name: Midshipmen’s Berth, at: "20,6", size: 5x4, treasure: {hidden: in a rolled hammock, valuables: ["a silver-mounted spyglass, 250 gp"], magic: ["Level hammock: Once slung, it never sways or falls, even if its hooks are taken away."]}}
          - {name: Carpenter’s Walk, at: "3,12", size: 15x3, shape: apse, facing: west, monster: d3 great shipworm}
          - {name: Purser’s Hutch, at: "19,12", size: 3x3, monster: 2d4 biscuit weevil, treasure: {container: Tin-lined bread bin, valuables: [300 gp that the purser skimmed]}}
          - {name: Ballast Hold, at: "12,17", size: 11x4, trap: Rotten planks, treasure: {hidden: behind a sprung plank, valuables: ["a smuggler’s bale of lace, 200 gp"]}}
          - {name: The Wave’s Mark, at: "5,17", size: 6x4, shape: apse, facing: west, special: A rum measure}
          - {name: Purser’s Reckoning, at: "4,0", size: 7x4, shape: apse, facing: west}
          - {name: Marines’ Flat, at: "12,0", size: 7x4, treasure: {container: Arms locker with a broad arrow, valuables: ["a pair of gold epaulets, 180 gp"]}}
          - {name: Admiral’s Cabin, at: "20,0", size: 6x4, facing: east}
  - name: Mermaids’ Jail
    entrances:
      - "The rusted grille: pull out three combs, and a bar comes with them"
      - "The feeding hole: a slick shaft from the clifftop, silvered with old fish scales"
    rooms:
      - name: Turnkey’s Ledge
        role: entrance
        features: [barrels]
        look: Barrels of candle ends stand open, pocked with fingermarks. Somewhere women are singing, a long time ago.
        search: The candle wax, stuffed in the ears, shuts out the song and all talk. Anyone who can hear saves every third turn, or weeps a pearl (10 gp) and loses d4 hp. Only a person’s first five pearls have any value.
      - name: Weeping Gallery
        role: heart
        features: [throne, pool]
        look: Neck irons ring a green pool. On a coral throne sits a helmeted skeleton, holding a sieve. The singing is loudest here.
        search: The jailer’s wax-lined helmet, on the skeleton, is proof against all songs. Unstrapping it takes three rounds. Each round, anyone here who can hear saves or weeps a pearl (10 gp for each of the first five) and loses d4 hp. Forcing all seven neck irons, a turn each, lets the song finish, and silences the cave for good.
      - name: The Tanks
        role: hall
        features: [cage, stream]
        look: A stream runs through cages half sunk in the floor. Each was set to give a view of the open sea.
        search: The smallest cage is scratched with a chart of a sunken city, thirty miles out, and a child’s name, Ilune. Any mermaid will trade a day’s service for a rubbing of it.
      - name: Sad Library
        role: chamber
        features: [shelves]
        look: "Tools hang from the shelves on loops of cord: a fish scaler, pliers, a lamp. Below them lies a bundle of letters."
        search: The letters, from the captives’ families, beg them to come home. The jailer read them aloud when sad books and the pliers no longer drew tears. Any sea creature that hears one read must check morale.
      - name: Grading Room
        role: chamber
        features: [table]
        look: Trays on a table are labeled Pain, Temper, Homesickness and Joy. The last is very small, and has one dent.
        search: The only pearl of joy, wept on the day that the lord died, has rolled into a crack in the table. It is worth 120 gp. Swallowed, it ends any fear or despair.
      - name: Prospectors’ Camp
        role: chamber
        features: [bones]
        look: Three sets of bones sit around a dead lantern, dry as biscuit, with their hats held out under their chins.
        search: The hats hold thirteen pearls at 10 gp. A diary, in weakening script, says “Just one more” for four pages.
      - name: Dry Cell
        role: cell
        features: []
        look: A stone bench stands well above the tide line. Nail marks lead from it toward the water, and stop short.
        search: A single scale lies on the bench. Whoever carries it can breathe water, but must save at each swim or let it go into the sea.
      - name: The Lord’s Box
        role: chamber
        features: [throne, bones]
        look: A velvet throne faces a small barred hole in the rock, through which the singing pours. Small bones lie drifted around it.
        search: The bones are the lord’s. He took the wax out once, to hear what he owned, and wept himself away. The cushion hides nine pearls (10 gp each), and a key that opens any neck iron in a round.
    map: The map shows the sea caverns behind the grille, as they are at low water.
    monsters:
      - name: wept-out husk
        number: d4
        mind: mindless
        stats: AC 8 [11], HD 2, dry kiss d6, Mv 60, Ml 12
        special: Drinks a victim’s moisture and heals as much as it harms.
        abilities: 1
        doing: [rustling along on papery feet, licking damp from the rock, rubbing at empty eye sockets]
      - name: deaf turnkey
        number: d3
        mind: person
        stats: AC 7 [12], HD 1, key ring d4, Mv 90, Ml 6
        special: Put out his own hearing for the job. His keys fit no neck iron.
        abilities: 0
        wants: To be forgiven by any mermaid.
        doing: [carrying fish to prisoners long dead, feeling the song with one palm, carving a comb as an apology]
      - name: pearl-eating crab
        number: d6
        mind: beast
        stats: AC 5 [14], HD ½, pinch d3, Mv 90, Ml 6
        special: Goes for the eyes of anyone weeping.
        abilities: 0
        wants: Pearls for lining a shell.
        doing: [rolling a pearl into a crack, tugging at a strand of green hair, waiting with both claws cupped]
    traps:
      - {name: Tail snare, sign: A chain loop lies under a film of wet sand., effect: "Step in it: save or be hoisted by the ankles, for [damage]."}
      - {name: Echo horn, sign: The rock is carved like an ear. Dried blood spots the floor below it., effect: "Pass in front: the song strikes even through wax. Save or weep blood, for [damage]."}
      - {name: Crawl barbs, sign: Old scales glint in a line across the floor., effect: "Cross the line: hooks set to stop a crawling prisoner spring up, for [damage]."}
    specials:
      - {look: A coral mirror lies face down in a puddle., search: "It shows the viewer’s home as it is now. The viewer saves, or weeps a pearl (10 gp) and loses d4 hp."}
      - {look: A whalebone comb is wound with living hair., search: "Whoever combs with it swims at Mv 180 for a day. Save, or the legs join together for the first hour."}
    containers: [Pearl coffer with a slot on top, Salt-eaten fish locker, Jailer’s chest bound in sharkskin, Iron trunk of confiscated things]
    hiding: [inside a great lump of earwax, under a drift of shed scales, in a crack stuffed with green hair]
    objects: [a gold tear-catching spoon, a mermaid’s coral coronet, a silver gag]
    keys: ["a key filed from a comb, almost finished", "a rusty key, hung just above a crawler’s reach"]
    secrets: [The song is louder at one crack; pull on its edge., A webbed handprint is worn into the rock; press it with a wet hand.]
    clues: ["Pictures scratched at floor level show a guard stealing from his lord, and hiding the loot in [room]."]
    levers: ["A wooden shutter covers a hole in the rock. Closing it silences the song in [room]."]
    quarrels: ["This side wants the youngest mermaid’s comb, which is kept in [room]. Fetching it earns five pearls (10 gp each) and wax for every ear."]
    signs:
      - Women’s voices rise through the rock, break off, and begin again.
      - Grit crunches underfoot. It is seed pearls, gray and worthless.
      - A strand of green hair, nine feet long, is caught on a bolt.
      - Something dry and light shuffles ahead, rustling like a wasps’ nest.
      - Keys jingle nearby. Whoever carries them takes no notice of shouts.
      - A groove is worn in the floor, where heavy tails were dragged.
    finds:
      - Two plugs of candle wax, which shut out the song for one person.
      - A mermaid’s comb of red coral, lacking three teeth, worth 40 gp.
      - A pry bar that forces a neck iron in the Weeping Gallery in a minute.
      - A slate and chalk, for talking to anyone whose ears are stopped.
      - A silver tear cup, shaped to fit a cheek, worth 25 gp.
      - A skin of sweet water. It restores d4 hp lost by weeping, once.
    trouble:
      opens: A tune with no ending has got into
      title: Six Bars and a Pearl
      blurb: Everyone in [town] is humming the same six bars, and weeping pearls. For a week they thought themselves rich. Now their skin is like paper, and they cannot stop. From behind the rusted grille of [ruin] comes the very same tune.
      village: "The gagged girl: A shepherd has led his daughter here from [town], gagged so that her humming will not spread. Nobody dares give her water. Whoever nurses her for a night catches the tune, and gets her father’s thanks and five pearls (10 gp each)."
      lead: "The mermaid’s kin: A fishwife in [town] says that a mermaid has had herself carried in a tub almost to [landmark]. She asks everyone for news of the prisoners at [ruin]."
      landmark: "The sister: An old mermaid waits within sight of here, in a tub on a cart. Promised the letters from the Sad Library at [ruin], she teaches a lullaby. Sung in the Weeping Gallery, it opens one neck iron a round, and nobody there need save against the song."
      hook: "Catching it: A carter passes the party, humming. By night they all have the tune, and wake with a tiny pearl in each eye. They lose 1 hp each dawn, but never their last, until the tune is ended. The carter blames [ruin]."
      people:
        - "Fiamma Merridew: The fiddler, a prisoner at [ruin]. She went back to compose an ending, and has tried ninety. She knows what she has done, and is too wretched to write anything but dirges."
        - "Factor Madron Mazzard: A pearl buyer, camped at [ruin] with wax in his ears. He wants the song to go on, here at least."
        - "Kensa Coombrigg: A deaf laundress, who nurses half of [town] alone. She has swept up pearls worth 600 gp in any other town, and would give them all for a night’s sleep."
      town: The whole street hums six bars, stops, and begins again. People wear saucers tied under their chins. Pearls fetch a tenth of the usual, and water costs as much as wine.
      rumors:
        - says: That tune breaks off just where those mermaids died. If I could once hear the end, I’d be rid of it.
        - says: Stop your ears with wax, and you’ll be cured in a day.
          but: Wax only keeps the tune out. It cannot remove it.
      rooms:
        - name: Ninety Endings
          role: chamber
          features: [table]
          look: Crossed-out music covers a table. A broken fiddle string has been knotted into a noose, and untied again.
          search: Fiamma’s notes say that any true ending would cure everyone. The mermaids would sing theirs if the seven irons in the Weeping Gallery were opened. She could make her own, if she could feel one minute of joy; she has heard of such a pearl in the Grading Room.
        - name: The Fiddler’s Rock
          role: hall
          features: [pool, crates]
          look: A withered woman fiddles beside a pool, ankle deep in pearls. Five men with stopped ears are scooping them into crates.
          search: Fiamma is chained by the foot, and Mazzard has the key. Her fiddling dulls the song enough to keep her alive. Mazzard (AC 7 [12], HD 3, hp 13, sword d8, Mv 120, Ml 7) and four guards (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) hear nothing, and are surprised on 4 in 6. The pearls, loose and crated, are worth 300 gp in all. Mazzard writes on a slate that he will free her for any cure that leaves the irons shut.
      notes:
        Weeping Gallery: "Opening all seven irons ends it, as “Let them finish.” The last verse is heard in [town], however far off, and the humming stops. When the first iron opens, fewer pearls fall, and Mazzard comes with his guards to fight."
        Grading Room: "This pearl lets Fiamma the fiddler compose a cure, for “Write a new ending.” Anyone else who swallows it wastes it."
        The Fiddler’s Rock: "Give Fiamma the pearl of joy to swallow, and take her to play in [town]. That ends it, as “Write a new ending.” She must compose the ending here, and needs one of the party to listen without wax, and save six times against the song. She must then be carried, but keeps the tune however long the journey."
        Ninety Endings: "Anyone else’s ending quiets one hummer for an hour. Gags, wax and killing Fiamma cure nobody."
      sides:
        tear farmer: "The tear farmers are in Mazzard’s pay, and fight to keep the neck irons shut."
        mermaid’s daughter: "The mermaids’ daughters will help the party against Mazzard."
      wanderers:
        - "On his rounds: A guard (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) is going to check the neck irons. One of his earplugs is working loose."
        - "A pilgrim from town: A papery old man has come to hear the end. He dies in three turns, unless given a whole skin of water."
      abroad:
        - "The milking cart: Two guards with waxed ears (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) are carting a tramp to [ruin], with a saucer tied under his chin. They hear nothing behind them. Freed, the tramp says their master bargains only in writing."
        - "The beekeeper: A woman on the road to [town] sells wax earplugs at 5 gp a pair, and they work. She has not noticed that her own small son has begun to hum. If someone makes her understand, she drops her tray, with six pairs on it, and runs for water."
      soon: Babies in [town] have begun to hum. Peddlers carry the tune to the nearest village.
      later: The weakest can no longer close their eyes. Mazzard’s clerks go from bed to bed with little brushes.
      last: The humming has sunk to a rustle. Kensa lays people in troughs and tubs, and they soak the water up.
      endings:
        - "Let them finish: Open all seven irons in the Weeping Gallery; the key in the Lord’s Box is quickest. The last verse is heard in [town], and everyone weeps water. Kensa gives her 600 gp. The cave is silent for good, and Mazzard hires a killer."
        - "Write a new ending: At the Fiddler’s Rock, give Fiamma the Grading Room’s pearl of joy to swallow, and take her home to play. Kensa pays, and Mazzard adds 400 gp. The dead mermaids go on singing in their irons, and he goes on farming them."
        - "Too late: A hundred husks are buried, and hum in their graves. The neighbors of [town] shoot anyone who comes from it with moving lips."
      secret: "[ruin] is a sea cave where a lord chained seven mermaids, and sold their tears, which were pearls. All are dead, but their song cannot finish while their neck irons stay shut. Wax keeps it out. Their one pearl of joy, swallowed, would let the fiddler compose an ending."
      plan:
        walls: cave
        map: The sea lies to the west, and the bars in the Lord’s Box cover a listening hole.
        passages: [west-1 bars, north-2, 1-2, 2-3 stairs, 1-4, 2-5 door, 5-6 door, 6-7 locked, 7-10 bars, 4-8, 8-9, 9-10, 5-10 secret]
        key: 4
        held: 2
        rooms:
          - {name: Turnkey’s Ledge, at: "0,16", size: 8x4, shape: cave, monster: d3 deaf turnkey}
          - {name: The Tanks, at: "0,6", size: 9x8, shape: cave, trap: Tail snare}
          - {name: Dry Cell, at: "7,1", size: 3x3, shape: ragged, special: A whalebone comb}
          - {name: Prospectors’ Camp, at: "10,16", size: 5x5, shape: cave, monster: d4 wept-out husk}
          - {name: Sad Library, at: "11,8", size: 4x4, treasure: {container: Iron trunk of confiscated things, valuables: ["a mermaid’s coral coronet, 350 gp"], magic: ["Hush shell: Held to the ear, it silences one sound of the holder’s choice, and lets all others through."]}}
          - {name: Grading Room, at: "12,1", size: 5x4, treasure: {hidden: in a crack stuffed with green hair, valuables: ["a gold tear-catching spoon, 150 gp"]}}
          - {name: The Lord’s Box, at: "20,0", size: 5x4, facing: south, trap: Echo horn, treasure: {container: Pearl coffer with a slot on top, valuables: [450 gp in graded pearls]}}
          - {name: Ninety Endings, at: "16,16", size: 4x4, shape: ragged}
          - {name: The Fiddler’s Rock, at: "21,15", size: 7x7, shape: cave}
          - {name: Weeping Gallery, at: "17,6", size: 11x6, shape: cave}
  - name: Jet Stairs
    entrances:
      - "The black ladders: a hundred tarred rungs down the cliff, with crape tied to each"
      - "The surf hole: swim in between two waves, or be thrown in for d6"
    rooms:
      - name: Mourners’ Counter
        role: entrance
        features: [table]
        look: A table holds a tray of blank black beads and a heap of handkerchiefs. Someone has left a wreath, and skipped away.
        search: Six of the beads are unused. A bead held for a turn takes away a grief or a magical fear. The holder also loses all love for whoever was mourned. Whoever breaks a used bead saves or sobs for a turn, and anyone sobbing is at −2 to all rolls.
      - name: The Queen’s Seam
        role: heart
        features: [statue, pit]
        look: A veiled statue of jet stands on a plank across a pit. The pit is full of beads, and quietly creaking.
        search: The queen’s mourning brooch is at the statue’s throat. The plank bears one unarmored person. Anyone heavier falls, for d6, and breaks hundreds of beads, and everyone here saves or sobs for a day. Whoever pins the brooch on misses a dead king terribly, and knows his palace by heart.
      - name: Century Gallery
        role: hall
        features: [pillars]
        look: Strings of beads hang between pillars like black rain, each with a paper tag. Many have dropped and rolled.
        search: The fallen beads break underfoot. Anyone who runs or fights here treads on one on 3 in 6, and saves or sobs for a turn, at −2 to all rolls. A bead shot from a sling does the same to its target.
      - name: Turning Shop
        role: chamber
        features: [machine]
        look: A treadle machine stands deep in brown dust. Its seat is worn smooth, and the wall beside it is kicked hollow.
        search: Four people can rope the machine up the cliff in an hour. It grinds a used bead open gently, and shows the memory inside. The bead now on the spindle shows a man being pushed off a quay, and the face of his wife, who pushed him. She is Loveday Crago, who sells whelks in the nearest town.
      - name: The Great Storm
        role: chamber
        features: [boat]
        look: A boat has been dragged in and filled with beads, all tagged with the same date.
        search: The beads hold a whole village’s grief for its drowned men. A note from Widow Trounce, in the nearest village, begs for her bead, tied with red wool, since she cannot remember his face. She offers her house.
      - name: Fossil Grove
        role: chamber
        features: [rubble]
        look: Black tree trunks lean out of the rubble, with the bark still on. Water runs down them like sweat.
        search: The trunks yield raw jet worth 90 gp, for three turns’ cutting. One loose piece, as big as a loaf, is already full of grief. Something mourned here before there were people, and it was very large.
      - name: Overseer’s Nook
        role: cell
        features: []
        look: A cheerful sampler hangs over a stool. Beneath it, a hammer lies beside one tiny bead.
        search: The bead’s tag says “Biscuit, a good dog.” Whoever breaks the bead sobs for a turn, with no save. A small ghost follows that person afterward, barking at ambushes.
      - name: The Unclaimed
        role: chamber
        features: [cart, rails]
        look: A cart stands at the end of the rails, heaped with beads that have lost their tags. It is warm.
        search: Whoever sorts the beads for a turn finds one that is their own, left here in childhood. Breaking it brings a turn of sobbing, the memory of a forgotten brother or sister, and +1 to saves against fear for good.
    map: The map shows the galleries that run into the cliff from the foot of the ladders.
    monsters:
      - name: carefree miner
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 12
        special: Has given up every grief. Feels no fear or pity.
        abilities: 0
        wants: Nothing much. Would trade anything to miss someone.
        doing: [humming through a broken jaw, wearing a dead friend’s boots, smiling at a crushed thumb]
      - name: keener
        number: d2
        mind: mindless
        stats: AC 5 [14], HD 2, shards d6, Mv 60, Ml 12
        special: A woman’s shape in beads. Whoever hits it saves or sobs (−2 to all rolls) for d4 rounds.
        abilities: 1
        doing: [clicking along with a bowed head, threading a fallen bead onto one finger, wringing two glittering hands]
      - name: tear moth
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, tongue d2, Mv 30 fly 120, Ml 5
        special: Settles on the face of anyone sobbing.
        abilities: 0
        wants: Fresh tears.
        doing: [sucking at a damp handkerchief, folding wings edged in black, eating holes in a veil]
    traps:
      - {name: Strung beads, sign: A black thread crosses the way at shin height., effect: "Break it: beads shower down and burst. Everyone saves or sobs loudly for a turn."}
      - {name: Rotten shale, sign: Black flakes patter from a sagging roof., effect: "Shout or sob beneath it: the shale falls, for [damage]; save for half."}
      - {name: Jet dust, sign: Brown dust hangs in the air and smells of tar., effect: "Bring a bare flame in: it flashes, for [damage]."}
    specials:
      - {look: A polished jet hand mirror hangs by a ribbon., search: "It shows someone whom the viewer has lost, who answers one question. Save, or be unable to put it down for three turns."}
      - {look: A black armband is tied around a pit prop., search: "Undead take its wearer for a mourner, and attack that person last. The wearer cannot sleep on the first night."}
    containers: [Undertaker’s black lacquer trunk, Bead case lined with lamb’s wool, Miner’s tin-bound tool chest, Child’s coffin that was never used]
    hiding: [under a heap of stiff handkerchiefs, inside a withered wreath, behind a fossil shell as wide as a plate]
    objects: [a gold locket of braided hair, a silver tear bottle, a necklace of wedding rings left behind]
    keys: ["a key of carved jet, on a crape ribbon", "a house key, tagged with a dead man’s name"]
    secrets: [One black boss on the wall is warm; hold it until it clicks., Water runs down the rock in two thin lines; wipe them dry.]
    clues: ["A widow’s cheerful note says that she has no more use for her husband’s keepsakes, and hid them in [room]."]
    levers: ["A cord runs up to a chute. Pulling it spills full beads into [room], where any living person saves or sobs for a turn."]
    quarrels: ["This side wants the bead that holds a mother’s grief for her daughter Mary, which is kept in [room]. Fetching it unbroken earns 50 gp and safe passage."]
    signs:
      - Someone is whistling a jig, far down in the dark.
      - A black bead rolls past your foot, trailing its paper tag.
      - Gray moths settle on your face, and walk toward your eyes.
      - The black wall has bark on it, and is wet to the touch.
      - A thin wail rises and falls, like a hired mourner practicing.
      - Brown dust lies on every ledge, and a treadle squeaks in the draft.
    finds:
      - A used bead. Slung at a foe, it forces a save or a turn of sobbing.
      - A pair of felt overshoes. The wearer never breaks a bead underfoot.
      - A wedding ring, tossed away with an apple core, worth 20 gp.
      - A coiled shell turned to jet, as big as a fist, worth 35 gp.
      - A fine saw, which cuts the jet in the Fossil Grove in one turn.
      - Six yards of black silk crape, hardly damp, worth 15 gp.
    trouble:
      opens: The new black monument has begun to crack
      title: A Sorrow Older Than People
      blurb: Since the black monument went up in [town], people have been sitting down in the street to weep, and cannot say for whom. Now a crack is climbing it. The stone came from [ruin], a hundred tarred rungs down the cliff.
      village: "The keepsake: A mason’s boy has wandered here with a chip of the monument in his fist, and cannot stop weeping. Whoever pries it loose sobs for a turn, and dreams of a huge beast, alive in the rock. His master, in [town], pays 40 gp. The chip will serve for “Give it back.”"
      lead: "The miner who quit: A rope seller in [town] says that one miner came away from [ruin] in tears, and knows the overman’s habits. She has gone to [landmark]."
      landmark: "The fish basket: Nessa Garth, who quit [ruin], sleeps rough near here. If someone hears out her grief all night, she gives her basket and the tune whistled at feeding time. With both, one person can reach the Long One, with jet hidden under the fish."
      hook: "The stranger’s tears: Passing the monument, one of the party falls down sobbing, and remembers a warm sea and a mate with a long neck. The dream returns nightly, and always ends at [ruin]."
      people:
        - "Eseld Storrow: The sculptor, in [town], binding her work with wet rope. She felt it shudder under her chisel, and said nothing. She offers her whole fee, 600 gp."
        - "Overman Bram Sleightholme: At [ruin]. He sold the trunk, and has since dug out the beast whose grief it holds. He wears twelve beads, pities nobody, and means to show her at fairs."
        - "The Long One: A living reptile, sixty feet long, half sunk in the rock at [ruin]. She shed her grief before there were people, and has been too contented to die."
      town: People sit down in the street and cry for something that they cannot name. Most are too heavy-hearted to flee. Anyone who passes the monument saves or sobs for a turn, at −2 to all rolls.
      rumors:
        - says: The miners who cut that block found an eye behind it, as big as a plate. It blinked.
        - says: Best smash the thing now with hammers, and get it over.
          but: That frees all the grief at once, and kills everyone near.
      rooms:
        - name: The Stump
          role: chamber
          features: [rubble]
          look: A sawn black stump, ten feet across, stands in rubble. Against it lies a long stone skeleton, curled around stone eggs.
          search: The skeleton is the Long One’s mate. A miner has chalked two warnings. One full piece of this tree is left in the Fossil Grove; if it touches her, she will call all her grief back. And only the machine in the Turning Shop can open jet safely. Its big grindstone lies here, and takes two to roll.
        - name: The Long One
          role: hall
          features: [cart]
          look: A gray neck comes out of the rock, ending in a small, mild face. Five whistling miners feed it fish from a cart.
          search: The Long One (AC 4 [15], HD 10, hp 45, bite 2d8, Mv 0, Ml 12) bites only if hurt. Sleightholme (AC 7 [12], HD 3, hp 14, pick d6, Mv 120, Ml 12) and four miners (AC 8 [11], HD 1, hp 4, pick d6, Mv 120, Ml 12) let nobody bring jet near her. Breaking Sleightholme’s string of beads leaves all five sobbing for a turn, at −2 to all rolls.
      notes:
        The Long One: "Touching her with the full piece from the Fossil Grove ends it, as “Give it back.” The monument empties, however far off, and she dies by morning. The jet must be held to her for three rounds, while the miners attack. Each round the holder saves or takes d4, as the grief passes through. She ducks any jet that is thrown. Killed first, she takes nothing back."
        Fossil Grove: "The full piece is from the same tree as the monument. Carry it to the Long One, for “Give it back.” A chip of the monument also serves, but cutting one brings the burst a day nearer."
        Turning Shop: "Hauling this machine to [town] and grinding the monument away ends it, as “Share it out.” So large a job needs the machine’s big grindstone, which was left at the Stump. The machine goes 12 miles a day, by cart or boat, and the grinding takes two days. Only the party have the heart for it, and each saves or sobs for a week. The noise of hoisting brings Sleightholme, who admits that the town would mourn for a year, and offers 500 gp for sparing his beast."
        Mourners’ Counter: "A blank bead touched to the monument only bursts."
      sides:
        bead slinger: "The bead slingers are thieves, and do not work for Sleightholme."
      wanderers:
        - "Fish carriers: Two miners (AC 8 [11], HD 1, pick d6, Mv 120, Ml 12) cheerfully offer to feed the party’s wounded to the beast."
        - "An old call: A long, hooting note comes through the rock, and waits for an answer. Every loose bead rolls toward it."
      abroad:
        - "Feeding time: Two smiling miners (AC 8 [11], HD 1, pick d6, Mv 120, Ml 12) are taking a widow’s whole catch for [ruin], and wonder why she shouts. Each wears a string of black beads. A miner whose string is broken sobs, and gives back the fish."
        - "The stopped wagon: A carter who drove past the monument in [town] sits weeping in the road, with his horse lying down beside him. Whoever stays an hour and gets them up may borrow horse and cart for a month. The cart will bear a ton."
      soon: A flake falls from the monument, and the woman who sweeps it up does not speak again.
      later: Cattle near [town] lie down and refuse to eat. Half the ovens there have gone cold.
      last: The crack is wide enough for a hand. Eseld sits with her back against it, holding the ropes.
      endings:
        - "Give it back: Touch the Long One with the grief-filled piece of jet from the Fossil Grove. The monument empties. She remembers, stretches toward her mate, and dies by morning. Eseld pays 600 gp, and a wonder is gone from the world."
        - "Share it out: Take the machine from the Turning Shop and its grindstone from the Stump to [town], and grind the monument away. Everyone there mourns for a year, and trade fails. Eseld pays 300 gp. The Long One lives, and Sleightholme pays 500 gp for that."
        - "Too late: The people of [town] are found sitting where they were, with wet faces. Nothing that has ever loved can go within a mile of the place."
      secret: "[ruin] is a cliff mine whose jet draws out grief and stores it. The beast, the Long One, still lives there, having forgotten her dead mate. One touch of grief-filled jet from the monument’s tree would call all her grief home. Only the miners’ bead machine can grind jet away safely. Townsfolk who are led away creep back to weep."
      plan:
        walls: mine
        map: The cliff face is to the west, and rooms 6 to 10 lie lower, just above the surf. The secret door hides a ladder.
        passages: [west-1, west-6, 1-2 door, 1-3, 3-4 door, 3-5 locked, 4-7 stairs, 6-7, 3-8 stairs, 8-9, 7-9, 9-10, 2-6 secret]
        key: 2
        held: 4
        rooms:
          - {name: Mourners’ Counter, at: "0,0", size: 5x4}
          - {name: Overseer’s Nook, at: "2,6", size: 3x3, treasure: {container: Miner’s tin-bound tool chest, valuables: [280 gp in mourners’ fees]}}
          - {name: Century Gallery, at: "7,0", size: 13x4, monster: d2 keener, trap: Strung beads}
          - {name: Turning Shop, at: "7,6", size: 5x4, trap: Jet dust}
          - {name: The Queen’s Seam, at: "22,0", size: 4x8, shape: coffin, treasure: {container: Undertaker’s black lacquer trunk, valuables: ["a necklace of wedding rings, 450 gp", "a silver tear bottle, 120 gp"], magic: ["Crape veil: The mindless dead take its wearer for a mourner, and do not strike first."]}}
          - {name: The Great Storm, at: "0,14", size: 6x6, shape: cave, monster: 2d4 tear moth}
          - {name: The Unclaimed, at: "8,16", size: 5x4, special: A black armband}
          - {name: Fossil Grove, at: "14,7", size: 6x6, shape: ragged, treasure: {hidden: behind a fossil shell as wide as a plate, valuables: ["a gold locket of braided hair, 150 gp"]}}
          - {name: The Stump, at: "15,15", size: 5x6, shape: ragged}
          - {name: The Long One, at: "21,10", size: 7x12, shape: cave}
  - name: Sandcastle
    entrances:
      - "The scallop gate: it opens for anyone who says what a fine gate it is"
      - "The moat channel: a crawl along a wet trench, dug by two small hands"
    rooms:
      - name: Bucket Porch
        role: entrance
        features: [pillars]
        look: Every pillar is the shape of an upturned bucket. Small bare footprints run everywhere, and a new one appears as you watch.
        search: "The footprints are the dead child’s, and she is listening. Any door in the castle opens for a new compliment. Kicking or digging brings a room’s ceiling down: everyone takes 2d6, and saves or is buried for a turn."
      - name: The Best Room
        role: heart
        features: [throne]
        look: A tin spade is patting a sand throne into shape, all by itself, about three feet from the floor.
        search: The small tin spade, held by the unseen dead child, digs a ten-foot cube of sand a turn. If it is snatched, one room’s ceiling falls each round (2d6), until it is given back or all have fallen. She will swap it for a better toy, or give it to whoever says, as her father did, “Time to come in now, Minnow.”
      - name: Horse Room
        role: hall
        features: [statue]
        look: Statues of horses fill the room, each with a different number of legs. They have seaweed manes and hopeful expressions.
        search: The first horse to be sincerely admired comes to life, and carries its admirer at Mv 240 until it gets wet.
      - name: Papa’s Study
        role: chamber
        features: [table]
        look: A sand man sits at a sand table, bent over a book. He has been modeled only from behind.
        search: The book is real, and holds a failed spell to raise the drowned. Every margin says, “Time to come in now, Minnow.”
      - name: Treasure Room
        role: chamber
        features: [chest]
        look: A driftwood chest, marked SECRIT in pebbles, overflows with sea glass, crab claws and corks.
        search: The sea glass hides a real emerald, worth 140 gp. The child will trade it for anything blue. If it is stolen, she pats the next doorway shut in the thief’s face.
      - name: Dungeon for Boys
        role: chamber
        features: [cage]
        look: A cage of razor shells holds one hermit crab, under a sentence of a hundred million years.
        search: The crab has seen every plan of the castle that the child has ever built. Freed, it walks straight to the nearest secret door.
      - name: The Hole
        role: cell
        features: [pit]
        look: A small pit has filled with seawater. A sun hat floats in it. Nothing here has been decorated.
        search: The pit is a copy of the hole where the child drowned. She never changes this room, or enters it. No ceiling falls on whoever wears the hat.
      - name: Mama’s Room
        role: chamber
        features: [beds]
        look: A bed of the finest dry sand has two hollows in it, one long and one short. Sea lavender lies on the pillow.
        search: The child cannot remember her mother’s face. If a woman lies here and tells a story, the short hollow fills with cold. The child then sleeps for six turns, and no ceiling falls, whatever is done.
    map: The map shows the castle as rebuilt since the last spring tide, with rooms in every shape the child knows.
    monsters:
      - name: seaweed dragon
        number: d2
        mind: beast
        stats: AC 7 [12], HD 2, shell teeth d6, Mv 90, Ml 9
        special: "Breathes sand once: all within 10 feet save or are blind for d4 rounds."
        abilities: 1
        wants: To be run away from.
        doing: [saying “Rar” in a child’s voice, sticking a pebble eye back in, guarding a hoard of corks]
      - name: kept playmate
        number: d4
        mind: person
        stats: AC 9 [10], HD ½, driftwood sword d3, Mv 120, Ml 5
        special: A living child. Knows which compliments have been used.
        abilities: 0
        wants: To go home before the spring tide.
        doing: [counting to a hundred with eyes shut, hauling a bucket with blistered hands, pretending to eat a mud pie]
      - name: sand courtier
        number: d6
        mind: mindless
        stats: AC 9 [10], HD 1, slap d4, Mv 60, Ml 12
        special: Crumbles at any hit. Whoever it slaps can only dance with it until then.
        abilities: 0
        doing: [curtsying and losing a little hem, waltzing with stiff arms, fanning a blank face with a scallop]
    traps:
      - {name: Towel pit, sign: A striped corner of cloth sticks out of the floor., effect: "Step on it: save or drop onto crab shells, for [damage]. Someone giggles."}
      - {name: Drying arch, sign: An arch overhead has gone pale and is trickling., effect: "Pass under without wetting it: it falls, for [damage]; save to jump clear."}
      - {name: Burying game, sign: A row of head-sized mounds wear seaweed wigs., effect: "Stand still near them: save or be buried to the neck. Gentle digging takes two turns."}
    specials:
      - {look: A mud pie is set out with a gull’s feather in it., search: "Eaten with praise, it heals d6. The eater must save to keep smiling, or is pelted with pebbles for d4."}
      - {look: A paper flag is stuck in the floor., search: "Whoever carries it is king, and one door opens on command. The child then wants her turn, and trips that person in the next fight."}
    containers: [Toy chest with a rope handle, Wicker picnic hamper, Washed-up trunk stuck with cockles, Wizard’s traveling case full of sand]
    hiding: [under an upturned bucket, beneath a big X of white pebbles, inside the fattest of a row of sand pies]
    objects: [a silver christening mug used as a mold, a doll with sapphire eyes, a gold hair clasp shaped like a minnow]
    keys: ["a key made from a razor shell, on a daisy chain", "a music box key, pressed into the wall as a decoration"]
    secrets: [A door is drawn on the wall with a finger; knock and wait., One cockle in a row is upside down; turn it over.]
    clues: ["A map drawn in the floor with a stick shows a smiling sun, and treasure buried in [room]."]
    levers: ["A slate dams a little channel. Lifting it floods [room] knee deep, and slumps its doors open."]
    quarrels: ["This side wants the child’s blue bucket, which is kept in [room]. Fetching it earns 40 gp in garnets and three unused compliments."]
    signs:
      - A small hand has patted this wall all over, up to waist height.
      - A child hums close by, and stops when you turn your head.
      - Hoofprints cross the floor, in sets of five and sets of seven.
      - A long drag mark, smelling of seaweed, ends in a heap of kelp.
      - Cockles are pressed into the wall, spelling NO BOYS.
      - Water laps in a room ahead. The footprints all go around it.
    finds:
      - A blue glass marble, which buys the emerald in the Treasure Room.
      - A tin bucket, dented but sound. It holds water or serves as a toy.
      - A child’s coral bracelet, with a silver fish on it, worth 25 gp.
      - A damp book of fairy tales, with one good story for Mama’s Room.
      - A lump of amber, used as a doorknob, worth 40 gp.
      - A paper flag. No ceiling falls in the room where it is first planted.
    trouble:
      opens: Stone walls are turning to damp sand overnight
      title: Before the Spring Tide
      blurb: Every morning another street of [town] has turned to sand, with turrets like upturned buckets and flags of weed. Small bare footprints lead away toward [ruin]. Sixty sick people lie under a crumbling roof, and the spring tide is coming.
      village: "The apprentice: Piran Lusk has run here from [ruin], where his master was seized for sneering. Sand pours from his sleeves, and he dares not sleep under stone. Given a tent, he tells that every door there opens for a compliment."
      lead: "The old nursemaid: A patient in [town] once knew the drowned child at [ruin]. He says that her nursemaid is living, and passes [landmark] daily with a toy."
      landmark: "The blue boat: Nanny Prothero passes here daily with a blue toy boat. She gives it to whoever tells her that she is not to blame for Minnow’s drowning. Sailed in the Best Room at [ruin], it distracts the child for six turns, while the knights at the Naughty Step stand idle."
      hook: "The summons: The party wakes to find their money turned to cockles. Small footprints lead toward [ruin]. Pebbles on the floor spell COME AND SAY MY CASSEL IS BEST AND YOU CAN HAVE IT BACK."
      people:
        - "Master Keverne Corbelstone: The builder, a prisoner at [ruin]. He has never praised bad work, and will not start now. He thinks that the child is a wizard’s trick."
        - "Minnow: The drowned child, aged six, unseen at [ruin]. She can tell when a builder is only being nice. She does not understand that people can be crushed."
        - "Gwenna Chegwin: Keeper of the sick house in [town], with sixty patients who cannot be moved. Its vaults are already sand. The householders have given her 500 gp for help."
      town: Houses have sprouted bucket-shaped turrets and seaweed flags. People go about with watering cans, speaking kindly to the walls. A slammed door brings down a ceiling on 2 in 6, for 2d6.
      rumors:
        - says: Our master builder went to [ruin] with a plumb line. He once made a bishop cry over a porch.
        - says: Just tell her that it’s lovely, and she’ll put everything back.
          but: That opens doors. To mend the town, the builder must say it and mean it.
      rooms:
        - name: The Rival Town
          role: chamber
          features: [table]
          look: A sand model of a town covers a table. Street by street, it is being given turrets.
          search: Minnow alone can change the real town through this model. The builder’s notebook lies here. It lists forty faults, then wonders how anyone raised such arches in sand, and suspects a wizard’s trick. It notes that a pat from the child’s spade turns a sand house back to stone, and that she never enters the Hole.
        - name: The Naughty Step
          role: hall
          features: [dais, statue]
          look: A bearded man is buried to the neck in a dais of sand, wearing a paper hat. Four statues of knights surround him.
          search: The man is Keverne, and any money that the child took is under his hat. The statues are four knights (AC 7 [12], HD 2, hp 9, razor shell d6, Mv 90, Ml 12), who attack anyone who digs; a bucket of water does one 2d6. They sleep when the child does, after a story in Mama’s Room. Shown the sun hat from the Hole, Keverne understands that she is real, and six years old.
      notes:
        The Best Room: "Her father’s words do not win the spade at once. Instead, Minnow spells in pebbles that only she can mend all the town, and that she may not come in without her hat, from the Hole. The four knights from the Naughty Step then burst through the secret door, and attack the caller. Given the hat and called again, she leaves the spade and goes home for good. That ends it, as “Call her in.” Snatching the spade or swapping for it does not stop her rebuilding [town]. She cannot be hurt or turned."
        The Naughty Step: "Showing Keverne the sun hat ends it, as “Honest praise.” His paper hat covers his eyes, and the knights attack whoever lifts it. Once he sees, he praises Minnow and means it, and she turns [town] back to stone. She must be awake and attending, and then so are the knights. They fight for the four rounds that Keverne takes to come to the point. Left here, he dies at the spring tide. Forced praise fails, and the party’s praise wins back only their money."
        The Hole: "Take this hat to Keverne on the Naughty Step, for “Honest praise.” Nothing else convinces him that Minnow is real. “Call her in” also needs the hat, in the Best Room."
      wanderers:
        - "A work gang: Three sand knights (AC 7 [12], HD 2, razor shell d6, Mv 90, Ml 12) march out with buckets. They attack anyone who mentions [town]."
        - "Which is best?: Two doorways appear, with a question mark between them. Whoever chooses without giving a reason is pelted, for d4."
      abroad:
        - "Wanted for playing: Two sand knights (AC 7 [12], HD 2, razor shell d6, Mv 90, Ml 12) are carrying a boy to [ruin] in a huge bucket. They stop and bow for a round at each new compliment. A rock pool is near, and a pail of water does a knight 2d6."
        - "The water cart: An old man is hauling water to [town], to keep his bedridden wife’s ceiling damp, and his mule has gone lame. Whoever pulls the cart in for him gets two lidded pails. He has seen one pailful melt a knight made of sand."
      soon: The granary of [town] is sand, and there is grit in every loaf. Rations cost double.
      later: A dry wind brings down a row of cottages. Everyone who can walk is carrying water to the walls.
      last: Every street is finished, and very pretty. Gwenna lies down among her patients, under ninety tons of sand.
      endings:
        - "Honest praise: On the Naughty Step, show Keverne the sun hat from the Hole. He tells Minnow truly that no child ever built so well, and she puts the stone back. Gwenna pays 500 gp. Minnow keeps him as her teacher, and goes on stealing children to play with."
        - "Call her in: Bring her hat to the Best Room, and say the words from Papa’s Study. She goes home for good. Her spade pats houses back to stone, but can save only half of [town]. Gwenna pays 300 gp, and Keverne goes free."
        - "Too late: At the top of the tide, [town] slumps into a smooth, wet beach. Next morning it is back, to a new plan, with nobody in it."
      secret: "[ruin] is a full-sized sandcastle, whose doors open for compliments. Minnow, a wizard’s daughter, drowned in a hole on the beach, and her sun hat floats in the castle’s copy of it. She builds with a magic tin spade. She will stop for honest praise, or for her hat and the words with which her father used to call her home."
      plan:
        walls: masonry
        map: This is the castle as it stands until the next spring tide, with the Hole outside its wall. Every wall is sand.
        passages: [south-1 double, west-3 narrow, 1-2 double, 1-3 door, 2-4 door, 4-5 door, 4-6, 2-7 door, 3-7 door, 7-8 door, 2-9 double, 9-10 door, 8-9 secret]
        held: 2
        rooms:
          - {name: Bucket Porch, at: "9,16", size: 7x5}
          - {name: Horse Room, at: "8,8", size: 9x6, special: A paper flag}
          - {name: Dungeon for Boys, at: "1,16", size: 5x5, shape: round, monster: d4 kept playmate, trap: Burying game}
          - {name: Papa’s Study, at: "19,8", size: 4x5, treasure: {container: Wizard’s traveling case full of sand, valuables: [400 gp in coin], magic: ["Tide glass: Turned over, it holds back water from a ten-foot circle for one turn, once a day."]}}
          - {name: Mama’s Room, at: "18,16", size: 5x5, shape: round, treasure: {hidden: under the pillow, valuables: ["a gold hair clasp shaped like a minnow, 200 gp"]}}
          - {name: The Hole, at: "25,9", size: 3x3, shape: cave}
          - {name: The Rival Town, at: "1,8", size: 5x5, trap: Drying arch}
          - {name: The Naughty Step, at: "0,0", size: 6x6, shape: round}
          - {name: The Best Room, at: "8,0", size: 9x6, shape: apse, facing: north, treasure: {container: Toy chest with a rope handle, valuables: ["a doll with sapphire eyes, 300 gp", "a silver christening mug, 90 gp"]}}
          - {name: Treasure Room, at: "18,1", size: 5x5, shape: round, monster: d2 seaweed dragon}
  - name: The Oar Barrow
    entrances:
      - "The empty oar port: one oar is drawn in; squeeze through beside its blade"
      - "The wake: a trench of torn turf behind the mound ends at loose stones"
    rooms:
      - name: Boarding Plank
        role: entrance
        features: [rack]
        look: Forty shields hang on a rack, with forty pairs of boots beneath. The floor gives a slow, regular lurch.
        search: The rack has room for more. Whoever leaves boots and shield here counts as crew, and is let alone. The dead rowers (AC 6 [13], HD 2, hp 9, fist d8, Mv 90, Ml 11) treat anyone else as cargo, to be tied up in the Voyage Stores. Working loose takes an hour.
      - name: The Stern
        role: heart
        features: [boat, throne]
        look: A dead king steers a boat through solid earth. Beside him stands an empty throne, cushioned, with a gutter around it.
        search: "The throne is for a sacrifice: straps seize whoever sits, and a knife falls three rounds later (3d6). The sea king’s steering oar, in his hands, holds any course in any wind. The king (AC 4 [15], HD 7, hp 32, oar 2d6, Mv 90, Ml 12) gives it to someone who has rowed for an hour and can tell him truly which way the sea lies."
      - name: Rowing Benches
        role: hall
        features: [pews]
        look: Forty dead men heave on pews of black oak, their oars thrust out through the walls. One shifts over to make room.
        search: An hour at an oar earns a 100 gp arm ring, once per person. Six rings are left. A rower must save on rising, or row in their sleep ever after, waking each day a yard nearer the sea. Such sleepers heal at half rate, until the king releases them.
      - name: The Prow
        role: chamber
        features: [statue, rubble]
        look: A dragon-headed statue has its snout buried in rubble. Every so often a pebble falls.
        search: The dragon is the figurehead, and plows the headland forward a yard a year. If asked, it admits that the ship is aimed inland, and the sea lies astern. It is afraid to tell the king.
      - name: Bailing Well
        role: chamber
        features: [well]
        look: A leather bucket rises from a well, throws out a load of earthworms and soil, and goes down again.
        search: The bucket bails out whatever its owner is sinking in, at a barrelful a round. If it is taken, the barrow fills with earth in three days.
      - name: Voyage Stores
        role: chamber
        features: [barrels]
        look: Barrels of ale and hard bread are chalked with a ration for each day. Only the first day is crossed off.
        search: The ale is still fresh, because the crew believe that this is the first morning of the voyage. A horn of it lets the drinker work all night without tiring.
      - name: Stroke Boy’s Perch
        role: cell
        features: []
        look: A very small skeleton beats time on a shield with a spoon. His wrist has worn nearly through.
        search: The skeleton gives his spoon to anyone who beats time for him for a turn. Mindless undead that hear the spoon beaten must save or sit down and row.
      - name: Those Who Waved
        role: chamber
        features: [coffins]
        look: Coffins stand upright in a row, lids off. The women in them each have one arm raised.
        search: They are the rowers’ wives, buried later and seeing them off still. Each holds a wool mitten. A rower who is brought his wife’s mitten stops, weeps, and will fight for the bringer for six turns.
    map: The map shows the burial passages inside the mound, which are built around the ship and move with her.
    monsters:
      - name: shield-biting champion
        number: d2
        mind: person
        stats: AC 6 [13], HD 2, axe d8, Mv 120, Ml 12
        special: Dead. Fights on for two rounds at 0 hp.
        abilities: 1
        wants: The battle that was promised on landing.
        doing: [gnawing the rim of a shield, braiding a beard full of roots, shaking an axe at an unseen shore]
      - name: strangled thrall
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, bailer d4, Mv 90, Ml 6
        special: Warns anyone kind against the cushioned seat.
        abilities: 0
        wants: To be put ashore.
        doing: [loosening a cord around the neck, swabbing the floor with dry moss, carrying ale on tiptoe]
      - name: ship’s hound
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, bite d6, Mv 150, Ml 12
        special: Bones in a bronze collar. Herds strays toward the oars.
        abilities: 0
        doing: [bracing against each lurch, sniffing for a wind underground, burying one spare rib]
    traps:
      - {name: Oar butt, sign: A polished arc is worn across the floor., effect: "Cross out of time with the stroke: an oar swings from the wall, for [damage]."}
      - {name: Passing boulder, sign: The wall bulges and squeals at one spot., effect: "Linger there: a boulder grinds through. Save or take [damage]."}
      - {name: Anchor line, sign: A coil of walrus rope is slowly paying out., effect: "Step in the coil: save or be dragged into the soil to the waist, for [damage]."}
    specials:
      - {look: A cloudy crystal hangs on a thong., search: "It shows where the sun is, through any rock. Each look lets in true daylight, and on 2 in 6 brings an angry dead man (AC 7 [12], HD 1, hp 5, fist d6, Mv 90, Ml 12)."}
      - {look: A game of whalebone pegs is half played., search: "Move a peg, and an unseen hand replies. An Intelligence roll wins a 30 gp amber bead. A loser forfeits a tooth and d3 hp."}
    containers: [Rower’s chest worn hollow on top, Oak casket with dragon hinges, Sealskin bag with a bronze lock, Plundered church coffer]
    hiding: [in the folds of a striped sail, behind a painted shield, under a ballast stone cut with runes]
    objects: [a gilded ship’s weather vane, a drinking horn rimmed with silver, a walrus ivory king]
    keys: ["a bronze key, on a dead housewife’s belt", "a whalebone key, serving as an oar peg"]
    secrets: [A carved ship on the wall faces backward; turn it., A leather loop hangs from the stones; pull it in time with the oars.]
    clues: ["A notched stick shows the shares of a raid, and that the helmsman hid one extra in [room]."]
    levers: ["A tiller juts from the wall. Putting it over brings earth pouring into [room], waist deep."]
    quarrels: ["This side wants the crew’s bronze ale dipper, which is kept in [room]. Fetching it earns a 50 gp armlet and a word with the rowers."]
    signs:
      - The floor lurches, and a little earth sifts down, every ten breaths.
      - A tiny, tireless tapping comes from somewhere ahead.
      - Roots hang from the roof, all swept back the same way.
      - A smell of fresh ale and new tar, as on the day of a launching.
      - A dog’s claws click on planks, with no sound of panting.
      - A heap of wet soil and earthworms lands at your feet.
    finds:
      - A pair of sealskin rowing gloves, still supple, worth 8 gp.
      - A walrus ivory chessman, biting his shield, worth 45 gp.
      - A lodestone on a thong, which always swings toward the sea.
      - A silver-rimmed horn, worth 30 gp, to fill in the Voyage Stores.
      - A bone with runes on it. The ship’s hound will chase it for a turn.
      - A thrall’s small knife. It cuts the Stern’s straps in one round.
    trouble:
      opens: Half the town is eleven feet from where
      title: Ramming Speed
      blurb: Ninety sleepers in [town] row all night with bleeding hands, and every morning their streets have moved. A trench is opening through the market. Out at [ruin], forty oars stick from a grassy mound, and dip to the same slow beat.
      village: "The creeping bed: A sleeper from [town] has been carted here, and rows her bed a yard each night. Her husband begs someone to take her stroke until dawn. That person loses d4 hp, and dreams of a drummer in one red mitten."
      lead: "The unpaid rower: A boatman in [town] says that one woman rowed at [ruin], and sleeps like a lamb. She knows the trick, and is digging peat near [landmark]."
      landmark: "The rowing song: Asta Winnow digs peat nearby. For 40 gp, or a day’s digging, she teaches a song that runs against the stroke. Whoever hums it at the Rowing Benches of [ruin] need not save against rowing in their sleep, and earns a ring that never turns to turf."
      hook: "The gap: The party goes to bed in one building, and wakes with a trench between their beds. Their neighbor is rowing, fast asleep, with bleeding hands. She mutters a count, and the name of [ruin]."
      people:
        - "Hrolf Ironthole: The dead mate, at [ruin]. He is ashamed of making a yard a year, and means to have the living tow the ship. He has not thought of his wife in centuries."
        - "Tabby Oxenham: A carter in [town], who speaks for the ninety. Like most of them, she has borrowed against her ring. She offers 200 gp for a cure that lets them keep the gold."
        - "Ifor Scarrow: A well digger in [town], who measures the trench each dawn. The people on its edge have given him 600 gp to stop the rowing."
      town: A raw trench runs through the middle of town, bridged with doors. All night the ground lurches to a slow beat. Nobody sleeps well enough there to heal.
      rumors:
        - says: They all grunt the same name on the backstroke, Hrolf. My husband’s terrified of him.
        - says: Tie the sleepers’ arms down, and the street will stay put.
          but: They row until their bones break.
      rooms:
        - name: The Tow Ropes
          role: chamber
          features: [rack]
          look: Ninety ropes of plaited hair run taut from a rack into the earth. Each is tagged with a name.
          search: Each rope leads under land and sea to a sleeper, who takes d6 if it is cut. Runes say that only the king can discharge a rower, and that he takes back the ring. The king grants that to anyone who rows an hour, then tells him what the dragon at the Prow knows.
        - name: The Mate’s Drum
          role: hall
          features: [dais]
          look: A huge dead man stands on a dais, beating a walrus hide, between two dead oarsmen. He wears one red mitten.
          search: Hrolf (AC 5 [14], HD 6, hp 27, drumstick 2d4, Mv 90, Ml 12) has two dead oarsmen (AC 6 [13], HD 2, hp 9, fist d8, Mv 90, Ml 11). They ignore barefoot visitors who leave the drum alone. A broken drum is mended in a day. His wife holds the other mitten, among Those Who Waved; given it, he never drums again.
      notes:
        The Stern: "Rowing an hour, then saying that the sea lies astern, ends it, as “Tell the king.” The king swings his oar once at whoever tells him, and only then looks behind. Every living rower is discharged, and all their rings turn to turf."
        The Mate’s Drum: "Giving Hrolf his wife’s red mitten ends it, as “Bring the mitten.” His two oarsmen then attack the giver, barefoot or not, and will take over the drum unless destroyed. After that the sleepers row out of time, and the streets stop moving. If Hrolf is destroyed, an oarsman drums, and only the king can end it."
        Those Who Waved: "One woman holds a red mitten. She is the wife of Hrolf the mate, who will drum no more if given it, for “Bring the mitten.” She lets go only when called by her name, Sunniva. Hrolf has forgotten it, but her raised arm points to the Stroke Boy’s Perch. If pulled away, the mitten unravels, and is whole in her hand again."
        Bailing Well: "Taking the bucket does not save [town]. Hrolf drums on under the earth, and the party has three days left to reach him or the king."
        The Tow Ropes: "Cut ropes regrow by dusk. Moving a sleeper, waking one or returning a ring does not stop the streets."
        Stroke Boy’s Perch: "This is Hrolf’s son. Whoever beats time for him also learns that his mother’s name is Sunniva, for “Bring the mitten.”"
      wanderers:
        - "The mate’s bully: A dead oarsman (AC 6 [13], HD 2, fist d8, Mv 90, Ml 11) drives anyone in boots toward the Rowing Benches."
        - "A sleeper’s shadow: The gray shape of a townsman stumbles by in a harness. He begs to be told what day it is."
      abroad:
        - "Loose cargo: Two dead oarsmen (AC 6 [13], HD 2, fist d8, Mv 90, Ml 11) are lugging a trussed surveyor to [ruin]. His barefoot servant trots behind, quite ignored. They hand the cargo over to anyone without boots or shield who offers to stow it."
        - "Pledges: A pawnbroker is slipping out of [town] with six gold arm rings, pawned by the sleeping rowers, and will take 60 gp apiece. Each is worth 100 gp. He does not mention his dream, in which a dead king frowned and all six turned to turf."
      soon: The trench is twenty feet wide. A house that stood across it falls in, with its cellar full of neighbors.
      later: The sleepers no longer wake by day. Two have died rowing, and have not stopped.
      last: The beat doubles. Chimneys topple all over [town], and a wave of turf curls up before its leading street.
      endings:
        - "Tell the king: Row an hour, then go to the Stern and tell the king that the sea lies behind him. He gives up his steering oar, and discharges every living rower. All their rings turn to turf. Ifor pays 600 gp, and ninety families are ruined."
        - "Bring the mitten: At the Mate’s Drum, give Hrolf the red mitten from Those Who Waved; the stroke boy knows how to get it. Hrolf weeps, and the streets stop. Ifor pays 600 gp, and Tabby adds 200. The ninety keep their gold, and row every night until they reach the sea."
        - "Too late: Half of [town] plows away across the fields, shedding houses. The rest falls into the hole that it leaves."
      secret: "[ruin] is a sea king’s buried ship, which his dead crew row through the earth. He does not know that he is steering inland, with the sea astern. Only he can discharge a rower. The mate’s dead wife is aboard, holding a red mitten that would make him stop drumming."
      plan:
        walls: rock
        map: The ship fills the mound, with her prow to the west, pointing inland. The oars run out from 2, beneath the side rooms.
        passages: [north-1 narrow, east-7 stuck, 1-2, 2-3, 2-4 door, 2-5 door, 5-6 door, 2-6 door, 6-7, 2-8 door, 8-9 door, 9-10 double, 6-9 secret]
        held: 5
        cast: [off-watch rower]
        rooms:
          - {name: Boarding Plank, at: "5,1", size: 5x4, shape: apse, facing: west, monster: d4 ship’s hound}
          - {name: Rowing Benches, at: "5,6", size: 12x5, facing: east, trap: Oar butt}
          - {name: Stroke Boy’s Perch, at: "11,3", size: 2x2}
          - {name: The Prow, at: "0,6", size: 4x5, shape: apse, facing: west, trap: Passing boulder, treasure: {hidden: under a ballast stone cut with runes, valuables: ["a gilded ship’s weather vane, 300 gp"]}}
          - {name: Voyage Stores, at: "5,12", size: 6x4, shape: apse, facing: west, treasure: {container: Rower’s chest worn hollow on top, valuables: ["a drinking horn rimmed with silver, 150 gp"], magic: ["Homing thole pin: Floated in water, it points to the place where its owner last slept under a roof."]}}
          - {name: Those Who Waved, at: "13,12", size: 8x4, monster: d6 strangled thrall}
          - {name: Bailing Well, at: "22,12", size: 4x4, shape: apse, facing: east, special: A cloudy crystal}
          - {name: The Tow Ropes, at: "14,1", size: 10x4, shape: apse, facing: east}
          - {name: The Mate’s Drum, at: "18,6", size: 4x5}
          - {name: The Stern, at: "23,6", size: 5x5, shape: apse, facing: east, treasure: {container: Plundered church coffer, lock: "The king wears the key, and gives it with his oar.", valuables: [450 gp in hacked gold, "a walrus ivory king, 120 gp"]}}
  - name: Chain Gate
    entrances:
      - "The dealers’ ramp: planks and a handcart track, red with iron filings"
      - "The hawse: go hand over hand along the chain, and in through its hole in the wall"
    rooms:
      - name: Scrap Weighing
        role: entrance
        features: [cart]
        look: A cart sags under one iron link, as long as a calf. Its spikes are all on one side.
        search: The link weighs 400 pounds and sells for 50 gp. Dealers will buy ten links at most. Stuck on one of its spikes is a serpent’s scale the size of a door.
      - name: Windlass Room
        role: heart
        features: [machine]
        look: The chain winds onto a machine as tall as a house. It tightens, slackens and tightens, at the pace of breathing.
        search: The windlass pawl, a bar that no force can bend, is all that holds the chain. It can be knocked out while the serpent is fed or asleep, which frees a sea serpent (AC 3 [16], HD 15, hp 68, bite 4d6, Mv 0 swim 180, Ml 10). Any stout iron bar put in its place holds for d6 days, then shears.
      - name: Inward Battery
        role: hall
        features: [rack]
        look: Harpoons like roof beams stand in a rack. All the arrow loops face the inlet, and none the sea.
        search: A harpoon takes two people to hurl, and does 3d6. A chart on the wall marks the serpent’s one soft spot, under the jaw, and lists those who died trying for it.
      - name: Filers’ Bench
        role: chamber
        features: [table]
        look: The chain passes over a table, bright where it has been filed halfway through. Four lunches are laid out, uneaten.
        search: The chain will part after six more hours of filing. The files cut any bar in a turn. Across the lunches lies the wet track of a forked tongue, a yard wide.
      - name: Link Smithy
        role: chamber
        features: [forge]
        look: A cold forge holds a new link, finished but for the closing. An order to cut costs is nailed above it.
        search: Charcoal and hammers lie ready. The new link can replace the one that the scrap dealers have filed, with a day’s hot work by three people. Any port on this coast would pay 500 gp for that, if shown the danger.
      - name: Lullaby Loft
        role: chamber
        features: [bell]
        look: A bell hangs mouth down in seawater, its clapper wrapped in sheepskin. A duty roster covers two hundred years.
        search: The bell, tolled softly for a turn, puts the serpent to sleep for six turns, and the chain goes slack. Rung hard, it wakes the serpent, whose tongue strikes all who cross the Filers’ Bench that day (save or take 2d6).
      - name: Sounding Closet
        role: cell
        features: []
        look: A hatch gives onto black water. Beside it, a growing creature’s length is marked along the wall, with dates.
        search: The first mark is at four inches, and says “Wriggles, the prince’s pet.” The serpent still knows its name, and hesitates for a round on hearing it.
      - name: Feeding Floor
        role: chamber
        features: [pit, barrels]
        look: A greased pit slopes down to black water. Barrels of salt mutton stand along its lip, most of them stove in.
        search: The serpent has gone unfed for nine years. A barrel rolled down the pit keeps it from pulling for a day, and three are left. Anyone who looks in empty-handed saves or is licked off the edge, taking 2d6.
    map: The map shows the fort that anchors the chain, beneath the landward tower. Its four round rooms are buttresses against the pull.
    monsters:
      - name: last chainwarden
        number: d4
        mind: person
        stats: AC 5 [14], HD 1, halberd d10, Mv 60, Ml 9
        special: Too old for forge work. Attacks anyone carrying a file.
        abilities: 0
        wants: Three strong backs to mend the chain.
        doing: [rubbing goose grease into rust, timing the serpent’s breath, limping along on an old patrol]
      - name: shed skin
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, squeeze d6, Mv 60, Ml 12
        special: A strip of the serpent’s slough. Wraps on a hit and squeezes each round.
        abilities: 1
        doing: [rippling along like a clear banner, tightening around an empty helmet, rearing up with a dry crackle]
      - name: filings swarm
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 1, scour d4, Mv 90, Ml 12
        special: Iron dust that remembers holding. Clings to mail and halves the wearer’s speed.
        abilities: 0
        doing: [bristling into the shape of a link, crawling over a dropped nail, streaming toward the chain]
    traps:
      - {name: Popping rivet, sign: A fist-sized rivet stands out from the wall and ticks., effect: "Pass before it as the serpent pulls (3 in 6): it shoots out, for [damage]."}
      - {name: Breathing drain, sign: Dust is drawn into a floor grate and puffed out again., effect: "Step on the grate: scalding breath does [damage]; save for half."}
      - {name: Working crack, sign: A crack in the floor opens and shuts by a hand’s breadth., effect: "Cross without watching it: save or a foot is caught, for [damage]."}
    specials:
      - {look: A fang as long as an arm is mounted on a plaque., search: "It serves as a short sword, and its first hit does an extra 2d6. Whoever pries it down saves or takes that venom instead."}
      - {look: A small silver feeding bowl has a crown on it., search: "It is worth 40 gp. If it is tapped, the serpent lunges for its dinner, and everyone in the fort saves or falls."}
    containers: [Chest forged from one spare link, Garrison’s rust-streaked pay box, Scrap dealer’s iron tool bin, Locker roofed with a serpent scale]
    hiding: [at the bottom of a tub of chain grease, under a drift of red rust, inside a hollow iron spike]
    objects: [a jeweled collar four inches around, a warden’s gold chain of office, a diamond-edged file]
    keys: ["a shackle key, as long as a forearm", "a key with a serpent’s head, stuck to a lodestone"]
    secrets: [A joint in the wall gapes at each pull of the chain; push then., A short chain hangs from the wall with its spikes filed off; haul on it.]
    clues: ["A scrap dealer’s chalk sums show that he cheated his partners, and hid the difference in [room]."]
    levers: ["A sluice wheel is set in the wall. Turning it lets the serpent’s tongue into [room], for d6 to all there."]
    quarrels: ["This side wants the wardens’ brass dinner gong, which is kept in [room]. Fetching it, silently, earns 50 gp and a good file."]
    signs:
      - Iron groans in the wall, falls quiet, and groans again.
      - Red filings creep along the floor, against the draft.
      - A warm, fishy wind blows up the passage, and is drawn back.
      - A sheet of clear, scaly skin hangs from the roof like a sail.
      - A drowned bell sounds once, so softly that you yawn.
      - Old mutton grease coats the steps, all the way down.
    finds:
      - A dealer’s file, good for cutting one iron bar in a turn.
      - A serpent’s milk tooth, as long as a dagger, worth 40 gp.
      - A baby’s silver bowl, engraved with a “W” and a crown, worth 30 gp.
      - A leg of salt mutton. It spares one person the Feeding Floor’s lick.
      - A warden’s badge, made of three bronze links, worth 10 gp.
      - A spare sheepskin, which muffles one bell or one suit of mail.
    trouble:
      opens: Every nail is creeping out of its beam
      title: Every Nail in Town
      blurb: In [town] the pots hang sideways, the keys all point one way, and the nails are creeping out of the beams. A horseshoe has already killed a man. All that iron strains toward [ruin], where a vast chain crosses the water.
      village: "The plowshare: A plowshare bought in [town] is tearing through the fields here, dragging a boy whose belt is caught in it. Stopping it takes 25 total Strength. His father pays 40 gp. Tied to a rope, the plowshare then leads straight to [ruin]."
      lead: "The chainsmith’s tools: A farrier in [town] says that the last smith of [ruin] took her tools when she left. She is mending pots somewhere near [landmark]."
      landmark: "The closing tongs: Old Hild Brannock mends pots by the path here. She lends her bronze tongs for 50 gp, or for a promise to salve the serpent’s sores. With them, the day’s work in the Link Smithy at [ruin] takes two people only three hours."
      hook: "Drawn iron: Any iron that the party got in [town] drags at its straps, always toward [ruin]. Then a horseshoe rips from a hoof, and kills a man beside them. The smith who made it, Gudrid Nayler, begs them to follow it."
      people:
        - "Gudrid Nayler: A smith in [town], who bought the links. She will come and work a forge, if guarded. Her guild has put up 600 gp."
        - "Warden Osmund Tarbuck: The fort’s old commander, at [ruin]. He wants the chain mended, and has nobody left who can lift a hammer."
        - "Lady Elestren Corvaine: The last of the prince’s line, at [ruin]. She has seen the sores under the chain, and wants her family’s pet set free."
        - "Wriggles: The sea serpent, penned at [ruin]. Unfed for nine years, it hauls on the chain. It wants its dinner, and the open sea."
      town: Pots hang sideways from their hooks, and every key points the same way. People sleep behind mattresses. Anyone outdoors is struck by a flying nail on 1 in 6 each day, for d4.
      rumors:
        - says: It all tugs and slackens, slow, like breathing. It’s keeping time with whatever is chained at [ruin].
        - says: Bury your iron six feet down, and it’ll lie quiet.
          but: It burrows, and comes up under the next street.
      rooms:
        - name: First Arrivals
          role: chamber
          features: [rubble]
          look: Nails, spoons and horseshoes have burst in through a heap of rubble, and are crawling all over the floor. Some are bloody.
          search: The iron has crawled here over land and seabed, and is trying to form a link. Crossing it in haste does d4. Tarbuck’s log lies here, and says that the iron will rest when the chain is whole, or when it has nothing to hold. He notes the new link in the Link Smithy, the mutton on the Feeding Floor, and the bell in the Lullaby Loft.
        - name: The Water Gate
          role: hall
          features: [pool]
          look: A serpent’s yellow eye fills a black pool. A young woman is bathing a sore on its lid, while an old man aims a crossbow at her.
          search: Elestren (AC 7 [12], HD 2, hp 9, sword d8, Mv 120, Ml 9) and Tarbuck (AC 5 [14], HD 3, hp 11, crossbow d6, Mv 60, Ml 10) each fight whoever helps the other, unless locked up. The serpent cannot get its jaws in here. Called by the name written in the Sounding Closet, it will leave without wrecking the fort.
      notes:
        Link Smithy: "A day’s work here, with the serpent fed, only readies the link. It must then be fitted at the Filers’ Bench, which takes three turns, while the bell in the Lullaby Loft has the serpent asleep. That ends it, as “Mend the chain.” The guild’s 600 gp is paid in place of a port’s 500. Elestren hears the hammers, and comes to plead, then to fight."
        Windlass Room: "Knocking out the pawl ends it, as “Let it go.” That takes five rounds, and the first blow brings Tarbuck. Unless it is first called “Wriggles,” the serpent wrecks the fort as it leaves, doing 4d6 to anyone still inside a turn later."
        Filers’ Bench: "The new link is fitted here, for “Mend the chain.” Filing through the chain instead ends it, as “Let it go.” Unless the serpent is fed, its tongue strikes one filer an hour, who saves or takes 2d6. The rasping brings Tarbuck, who shoots, and his chainwardens from the Inward Battery. The serpent wrecks the fort unless first called by its name."
        Feeding Floor: "One barrel keeps the chain still for the day’s work at the Link Smithy that “Mend the chain” needs."
        The Water Gate: "The serpent dives when hurt. Killing it also stills the iron. The guild pays, and Elestren swears revenge. Wriggles is a green eel as long as a street, with a horse’s head and a weedy mane."
      sides:
        scrap dealer: "These scrap dealers are a new gang, who think that the last one ran off. They fight to stop the chain being mended."
      wanderers:
        - "A flight of nails: It hums down the passage at chest height. Anyone who does not drop flat saves or takes d6."
        - "Iron from town: An anvil (AC 2 [17], HD 2, crush d6, Mv 30, Ml 12) grinds toward the chain, and attacks only those who carry files."
      abroad:
        - "The runaway gate: An iron gate (AC 2 [17], HD 2, crush d6, Mv 30, Ml 12) is walking corner over corner to [ruin], with a goat tied to it and a goatherd’s arm wedged in its bars. It strikes anyone who uses a blade or file. Grease would free him."
        - "Salt mutton: A butcher’s wagon has shed its nails outside [town], and lies in planks. He sells his one barrel of mutton for 15 gp. His father carted a barrel to [ruin] every day, and said that the chain never stirred after dinner."
      soon: The doors of [town] drop off their hinges. The hinges are met on the road, traveling.
      later: Roofs begin to fall. A woman with an iron pin in her hip is dragged two miles before anyone can catch her.
      last: Ten tons of iron stand quivering an inch out of the woodwork. The people lie in ditches, on the side away from [ruin].
      endings:
        - "Mend the chain: Feed the serpent, work a day at the Link Smithy, and fit the link at the Filers’ Bench while the beast sleeps. The iron lies still, and the guild pays 600 gp. The serpent’s sores never heal, and Elestren swears revenge."
        - "Let it go: Feed the serpent, call it by its name, Wriggles, and knock out the pawl in the Windlass Room. The iron drops. The guild pays, and Elestren adds a 400 gp necklace. The serpent takes a ship each month, and Tarbuck names the party in every port."
        - "Too late: The iron leaves in one second, and [town] falls down behind it. A red road, paved with nails and worse, runs straight to [ruin]."
      secret: "[ruin] is a fort whose chain pens a sea serpent, once a prince’s pet, named Wriggles. Scrap dealers were filing through a link, until the serpent ate them. The iron will rest if that link is replaced, or if the pawl that locks the windlass is knocked out. Fed, the serpent stops pulling. Drawing the town’s nails would take a month, and fell every house."
      plan:
        walls: masonry
        map: The two towers stand to the north, with the inlet between them, and the other rooms are in the dam that joins their feet. The chain hangs from 1 to the hawse, and runs through 6 to 8.
        passages: [west-1, north-6 narrow, 1-2 stairs, 2-3 door, 3-4 door, 3-5 door, 6-5 stairs, 5-7 door, 5-8 locked, 2-9 stairs, 3-9 stairs, 9-10 door, 8-10 secret]
        key: 9
        held: 3
        rooms:
          - {name: Scrap Weighing, at: "0,0", size: 7x7, shape: octagon, treasure: {container: Scrap dealer’s iron tool bin, valuables: ["a diamond-edged file, 200 gp", 150 gp in coin]}}
          - {name: Link Smithy, at: "1,9", size: 5x4, monster: d4 filings swarm}
          - {name: Feeding Floor, at: "7,9", size: 11x4, special: A small silver feeding bowl}
          - {name: Sounding Closet, at: "13,14", size: 2x2, treasure: {hidden: on a nail under the hatch, valuables: ["a jeweled collar four inches around, 350 gp"]}}
          - {name: Inward Battery, at: "19,8", size: 4x6, monster: d4 last chainwarden, trap: Working crack}
          - {name: Filers’ Bench, at: "18,0", size: 7x6, shape: octagon}
          - {name: Lullaby Loft, at: "24,9", size: 4x4, shape: round}
          - {name: Windlass Room, at: "19,15", size: 7x7, shape: octagon, trap: Popping rivet, treasure: {container: Garrison’s rust-streaked pay box, valuables: [500 gp in coin], magic: ["Faithful link: This iron ring closes on any chain or rope that it is touched to, and joins it to another until told to let go."]}}
          - {name: First Arrivals, at: "3,15", size: 7x5}
          - {name: The Water Gate, at: "11,17", size: 7x5, treasure: {hidden: on a ledge under the water, valuables: ["a warden’s gold chain of office, 200 gp"]}}
  - name: Captain’s Rest
    entrances:
      - "The gangplank: it runs up to the front door, under a sign, SHIPMATES WELCOME"
      - "The bilge hatch: a cellar flap, its sill worn by something heavy being dragged"
    rooms:
      - name: Visitors’ Pegs
        role: entrance
        features: [rack]
        look: Nineteen hats hang on a rack, swaying as the house rocks. A twentieth peg has been freshly dusted.
        search: Each hatband holds an invitation for a different day, saying “Bring your bit of the chart.” Anyone who is no sailor must save or be seasick, fighting at −1 while in the house.
      - name: The Twentieth
        role: heart
        features: [tomb, table]
        look: The captain sits dead at a table beside an open tomb, with a tankard raised to one eye.
        search: "The captain’s glass-bottomed tankard is scratched with a cross. Set on the nineteen scraps of chart from the graves, it marks his 5,000 gp, under the lone pine on an islet six days’ sail away. The gold is there, unguarded. The captain lets go of the tankard only when someone drinks from it to absent friends. The dregs are poison: the drinker saves or takes 3d6."
      - name: The Lower Deck
        role: hall
        features: [coffins]
        look: Seventeen coffins swing in hammocks, each lettered with a name and “Paid in full.”
        search: Each coffin holds a sailor with his throat cut, gripping a scrap of chart. He lets go if given any coin as his share. Otherwise he bites the thief for d4.
      - name: Snug
        role: chamber
        features: [hearth]
        look: Two armchairs face a hearth, one much worn and one with a hole through the back. The hearthstone has a ring.
        search: The hearthstone covers the bosun, with his scrap of chart and no gold. His whistle makes all undead within earshot stand to attention for a round.
      - name: Cook’s Last Berth
        role: chamber
        features: [barrels]
        look: Rum barrels roll an inch each way with the house. A wooden leg sticks out of one.
        search: The wooden leg is the cook’s. He is pickled in the barrel, with his scrap of chart tattooed on his scalp. Whoever drinks that rum can smell poison for a day.
      - name: Wave Room
        role: chamber
        features: [machine]
        look: An enormous pendulum swings through a machine of cams and ropes. A lever is set at “Light Airs.”
        search: The machine rocks the house, since the captain could not sleep on land. With the lever at “Gale,” everyone indoors saves each round or falls. At “Calm,” the nineteen dead (AC 8 [11], HD 1, hp 4, bite d4, Mv 60, Ml 12) wake, gather here and demand their shares. Unless paid or whistled to order, they attack in a turn.
      - name: Parrot’s Cabin
        role: cell
        features: [cage]
        look: A bald, ancient parrot hunches in a cage. It says, “Come in, old friend,” and then makes a thud.
        search: The parrot, given a biscuit, repeats the last words of all nineteen guests. The cabin boy’s are “Why is there a cross on the bottom of your mug, sir?”
      - name: Cabin Boy’s Corner
        role: chamber
        features: [table]
        look: A table is laid with a birthday cake, gone to stone, and a new pair of shoes.
        search: The captain meant to spare the last guest, his cabin boy, and a card by the cake leaves the boy everything. Across it is scrawled, “He saw the glass.” Whoever wears the shoes is never seasick, and the dead sailors will not bite that person.
    map: The map shows the cellars, which the captain dug out grave by grave. Both ways in lead down to them.
    monsters:
      - name: black spot
        number: d4
        mind: mindless
        stats: AC 5 [14], HD 1, stain d4, Mv 120, Ml 12
        special: A crawling blot. Save when hit, or all foes hit you at +2 until you wash in rum.
        abilities: 1
        doing: [sliding out of an old envelope, spreading slowly across the ceiling, lying still as spilled ink]
      - name: captain’s steward
        number: d2
        mind: person
        stats: AC 8 [11], HD 2, carving knife d6, Mv 90, Ml 8
        special: Does triple damage to anyone seated.
        abilities: 1
        wants: Guests to sit down and take off their armor.
        doing: [scrubbing at a very old stain, measuring out a new shroud, polishing a carving knife]
      - name: rum-soaked rat
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, bite d3, Mv 90, Ml 10
        special: Bursts into blue flame at a torch’s touch.
        abilities: 0
        wants: A drink.
        doing: [walking straight while the floor sways, snoring in a boot, dragging away a gold earring]
    traps:
      - {name: Welcome mat, sign: A mat says COME ABOARD. The wall facing it is full of holes., effect: "Step on it: a hidden crossbow shoots for [damage]; save to duck."}
      - {name: Swinging boom, sign: A spar overhead strains at a thin cord with each roll., effect: "Brush the cord: the boom sweeps across. Save or take [damage]."}
      - {name: The plank, sign: One long floorboard has no nails., effect: "Walk along it: it tips into a ready-dug grave. Save or take [damage]."}
    specials:
      - {look: A glass eye rolls to and fro with the house., search: "Its holder sees behind, and cannot be stabbed in the back. The holder also dreams of its owner’s murder, and heals nothing on the first night."}
      - {look: The ship’s articles are pinned up with a dirk., search: "Whoever signs is a shipmate, and may take one scrap of chart unharmed. The name also appears on a navy warrant, worth 100 gp."}
    containers: [Sea chest with initials burned off, Rum case with a false bottom, Guest’s trunk never unpacked, Iron chest with sand in the hinges]
    hiding: [inside a spare wooden leg, under a folded black flag, in a half-dug grave]
    objects: [a string of nineteen gold earrings, a silver hook with a ruby, a viceroy’s jeweled snuffbox]
    keys: ["a key tarred into a cut-off pigtail", "a skull-headed key, at the bottom of a rum bottle"]
    secrets: [Heel marks lead up to a blank wall; lift the lantern hook., A painted porthole shows a level sea; turn it to match the floor.]
    clues: ["A guest’s unsent letter says that he mistrusts the captain, and has hidden his valuables in [room]."]
    levers: ["A ship’s wheel is bolted to the wall. Spinning it heels [room] over, and everything loose there slides."]
    quarrels: ["This side wants the quartermaster’s loaded die, which is kept in [room]. Fetching it earns 40 gp and a warning about the tankard."]
    signs:
      - The passage tilts, and an empty bottle rolls by. Then it rolls back.
      - A cracked voice says, “Come in, old friend,” behind a door.
      - The air is so thick with rum that the torches burn blue.
      - Two heel marks run along the boards, toward the cellars.
      - Ropes creak in time, like many hammocks with weight in them.
      - A rat staggers out of the wall, and falls over, singing faintly.
    finds:
      - A twist of nineteen pennies, one for each of the dead crew.
      - A ship’s biscuit, which sets the bird talking in the Parrot’s Cabin.
      - A gold earring, with its hoop still closed, worth 20 gp.
      - Candied ginger. It cures one person’s seasickness for a day.
      - A vial of purge, giving +4 to the save against the tankard’s dregs.
      - Brass dividers in a sharkskin case, worth 35 gp.
    trouble:
      opens: Black spots have appeared on seventy respectable palms
      title: Seventy Black Spots
      blurb: The best people in [town] have taken to wearing gloves. Under each glove is a black spot, and it is spreading. Cousins no longer dine together. At [ruin], a dead pirate’s house rocks on dry land, and his treasure lies unfound.
      village: "The spotted child: A nurse has brought a mittened girl here, to hide her from her cousins. One cousin arrives tonight with a box of sweets. Stop him, and the nurse gives 30 gp and the family saying, “A penny would have paid Grandfather.”"
      lead: "The seasick guard: A glover in [town] says that a hired sword has run from [ruin], too seasick to stand. He is lying up near [landmark], and will talk."
      landmark: "The watchword: Nat Gribble, once Zennora’s bravo, lies groaning on firm ground near here. For 25 gp he gives his sash and the watchword, “Absent friends.” Her bravos at [ruin] take the party for their relief, and go outside to lie down, leaving her to fight alone."
      hook: "An unexpected ancestor: One of the party wakes with a black spot on one palm, and an invitation to [ruin] under the pillow. At breakfast, a stranger with the same spot tries to poison them."
      people:
        - "Zennora Uglow: The captain’s daughter, at [ruin]. He left her in an orphanage, and she means to have all 5,000 gp. She dares not touch the graves or the tankard while rivals live."
        - "Deacon Amos Thrupple: The bosun’s grandson, in [town], with five spotted children. He would gladly give up his share, and offers his house and 400 gp."
        - "Hedra Duffield: The cook’s granddaughter, a midwife in [town]. She has killed two cousins already. She pays 600 gp to be rid of Zennora with the shares still good."
      town: Everyone wears gloves, and nobody shakes hands. Families eat in separate rooms. Anyone who shows a spotted palm is attacked that night on 2 in 6.
      rumors:
        - says: My grandfather went to [ruin] for his share, and never got a penny. If he had, we’d none of us be heirs.
        - says: Cut off the hand, and you’re out of the reckoning.
          but: The spot appears on the other one.
      rooms:
        - name: The Family Tree
          role: chamber
          features: [table]
          look: A sail covered in names is spread on a table. Seventy are blotted with ink, and two of those are crossed out.
          search: A copy of the articles lies on the sail. A share paid, in any coin, ends all claims by that man’s heirs. The crew, if awake and called to order, may vote to lift a spot and put it on another. Killing Zennora lifts no spots.
        - name: The Reading of the Will
          role: hall
          features: [throne, barrels]
          look: A gray woman in a pirate’s coat sits on a throne of rum barrels. She is cutting circles out of black paper, guarded by three green-faced bravos.
          search: Zennora (AC 6 [13], HD 4, hp 17, cutlass d8, Mv 120, Ml 9) has three hired bravos (AC 7 [12], HD 1, hp 5, cutlass d6, Mv 120, Ml 7), all seasick and at −1. She visits the graves every sixth turn, and attacks anyone who is paying the dead. Shown the card in the Cabin Boy’s Corner, which leaves her nothing, she fights to burn it. If it is whole after three rounds she walks out, but the spots remain.
      notes:
        The Lower Deck: "A coin for each of these seventeen, the bosun and the cook ends it, as “Pay the crew.” Opening the coffins takes six turns, so Zennora will come. Each coin clears the spots from that man’s heirs. Hedra and four cousins (AC 9 [10], HD 1, hp 4, knife d4, Mv 120, Ml 6) later waylay the party for the chart."
        Snug: "The bosun needs a coin, for “Pay the crew.” His whistle brings the woken dead to order, for “Call a vote.”"
        Cook’s Last Berth: "The cook needs a coin too, for “Pay the crew.” Until he has one, his heirs keep their spots."
        Wave Room: "Setting Calm and blowing the bosun’s whistle ends it, as “Call a vote.” The dead attack nobody. They take five rounds to vote every spot onto Zennora, who dies. The stillness brings her at once, with her bravos, to silence the whistler."
      sides:
        shipmate’s heir: "These heirs have black spots too. They hate Zennora, but fight to stop the dead crew being paid."
        chest-burier: "The chest-buriers are not among the nineteen dead, and have no share or vote."
      wanderers:
        - "On his rounds: A bravo (AC 7 [12], HD 1, cutlass d6, Mv 120, Ml 7) is green with the rocking, and would desert for 20 gp."
        - "A loving cousin: A spotted grocer (AC 9 [10], HD 1, knife d4, Mv 120, Ml 6) asks to see everyone’s palms, and offers round a flask of poison (save or 2d6)."
      abroad:
        - "By hand: Two bravos from [ruin] (AC 7 [12], HD 1, cutlass d6, Mv 120, Ml 7) are holding an old netmaker’s head under a pump, to learn where his spotted niece hides. Their satchel holds a note, “I look in on the graves every hour. Do not be late. Z.”"
        - "The two sisters: Two heirs with spotted palms have left [town] in one cart, and neither dares to sleep or eat. Each begs the party to watch the other for a night. In the morning they give 20 gp, and ginger that cures seasickness for a day."
      soon: The spots reach the wrist. Three heirs die in one night, of a fall, a fire and a mushroom.
      later: The spots reach the shoulder. Thrupple boards his children into an attic, and sits on the stairs with an axe.
      last: The surviving heirs have barricaded their streets. Someone sets fire to the school.
      endings:
        - "Pay the crew: Give a coin to each of the nineteen dead, in the Lower Deck, the Snug and the Cook’s Last Berth. The spots fade. Thrupple pays, and the party holds the chart. Hedra and the other disinherited heirs hunt them for it."
        - "Call a vote: Set the Wave Room to Calm, and blow the bosun’s whistle from the Snug. The dead vote every spot onto Zennora, who dies. Hedra pays 600 gp, but Thrupple will not pay for a killing. The crew keep the chart, and walk into [town] to live with their families."
        - "Too late: Seventy are buried, and every street in [town] has its feud. Zennora buys a ship, and starts signing a crew."
      secret: "[ruin] is a pirate’s house, rocked by a machine. He murdered nineteen shipmates there, and is dead himself. Each corpse holds a scrap of the chart to his 5,000 gp, six days’ sail straight out from the nearest shore. Any coin pays a man’s share and frees his heirs. If the rocking stops, the dead wake, and can vote. Heirs cannot renounce a share, or outrun a spot."
      plan:
        walls: timber
        map: Rooms 1 to 3 are the ground floor, 7 to 9 are upstairs, and the rough rooms are cellars; the secret door hides a ladder.
        passages: [west-1 door, west-4 door, 1-2 door, 2-3 door, 1-4 stairs, 2-5 stairs, 4-5, 5-6 door, 7-1 stairs, 7-8 door, 7-9 double, 5-10 locked, 9-3 secret]
        key: 8
        held: 3
        rooms:
          - {name: Visitors’ Pegs, at: "2,7", size: 6x4, trap: Welcome mat}
          - {name: Snug, at: "9,7", size: 4x4, monster: d2 captain’s steward, treasure: {hidden: inside the worn armchair, valuables: ["a viceroy’s jeweled snuffbox, 250 gp"]}}
          - {name: Cabin Boy’s Corner, at: "14,7", size: 6x4, shape: apse, facing: east}
          - {name: Cook’s Last Berth, at: "1,13", size: 4x5, shape: ragged, monster: 2d4 rum-soaked rat}
          - {name: The Lower Deck, at: "6,13", size: 12x4, shape: ragged, trap: The plank}
          - {name: Wave Room, at: "8,18", size: 8x4, shape: ragged, special: A glass eye}
          - {name: The Family Tree, at: "5,0", size: 5x5}
          - {name: Parrot’s Cabin, at: "1,1", size: 3x3, treasure: {hidden: under a folded black flag, valuables: ["a silver hook with a ruby, 200 gp"]}}
          - {name: The Reading of the Will, at: "11,0", size: 9x5, shape: apse, facing: east}
          - {name: The Twentieth, at: "19,13", size: 5x7, shape: ragged, treasure: {container: Iron chest with sand in the hinges, trap: "Sprung cutlass, d6 damage. Sign: a slot under the hasp", valuables: [400 gp in coin, "a string of nineteen gold earrings, 190 gp"], magic: ["Dead man’s dram: Whoever drinks it seems a corpse for an hour, but hears everything."]}}
  - name: Wrack Mill
    entrances:
      - "The miller’s door: a stair runs down from it, weedy from the third step"
      - "The wheel: ride a sieve paddle down on the ebb, holding your breath"
    rooms:
      - name: Tide Board
        role: entrance
        features: [machine]
        look: A machine of floats and rods moves little tin fish across a painted plan. One fish is just going under.
        search: The tin fish show which room floods next. The rooms flood one at a time, in numbered order, for a turn each, over and over, starting a turn after the party enters. Anyone caught saves or takes d6. If the mill wheel is jammed, every room floods in six turns, for d6 a turn, until the wheel is freed.
      - name: The Hopper
        role: heart
        features: [machine, chest]
        look: Seawater pours through a shining cloth in a great machine. A yellow thread of dust trickles into a drawer-fronted chest.
        search: The cloth is the golden sieve cloth, which strains 5 gp from each tide, on any shore, and will last 100 more tides. Unlacing it takes a turn, and jams the mill wheel. The wheel drives the pump, so six turns later everything floods. The chest is rotten, and has kept only 140 gp of dust.
      - name: Settling Beds
        role: hall
        features: [pool]
        look: Pools step down one below another, each floored with finer silt. The crabs in the last are gilded.
        search: Twelve crabs, worth 8 gp each, take a round apiece to catch. They all climb the walls a minute before this room floods.
      - name: Pump Gallery
        role: chamber
        features: [well]
        look: A leather hose as thick as an ox gulps at a well. It has been patched with trousers.
        search: "The hose is labeled in chalk: WHEEL WORKS PUMP. While the mill wheel is stopped, four people on the hand cranks here can keep the water down."
      - name: Other Catches
        role: chamber
        features: [shelves]
        look: "Jars on the shelves hold what else the sea gave up: tin, ink, tears, and something labeled “Voices, drowned.”"
        search: The jar of voices, uncorked underwater, gives one person air for a turn. The air is drowned people’s last breaths, and comes with their last words.
      - name: Miller’s Mistake
        role: chamber
        features: [bones]
        look: Bones hang from a ceiling hook by the belt, a hand’s breadth below the high-water mark.
        search: The miller drowned here, weighed down by 110 gp of gold dust in his boots. When the room floods, a foot of air stays under the roof for anyone light enough to float.
      - name: Dry Cupboard
        role: cell
        features: [beds]
        look: A tarred door closes on a tiny bed, with a candle, a cork mattress and a book of puzzles.
        search: The cupboard, shut from within, stays dry through any flood and holds an hour’s air for three people, who then take d6 a turn. The latch sticks on 1 in 6.
      - name: Assay Room
        role: chamber
        features: [forge, mushrooms]
        look: A little forge stands on stilts, above the flood line. Mushrooms with yellow metal gills crowd beneath it.
        search: The mushrooms take up gold. Burned in the forge for three turns, they leave a button worth 70 gp. One eaten raw makes a person heavy enough to walk under a flood, and unable to swim for a day.
    map: The map shows the diggings under the mill. The rails once carried wet silt from room to room.
    monsters:
      - name: gilded mill hand
        number: d4
        mind: person
        stats: AC 4 [15], HD 2, rake d6, Mv 30, Ml 11
        special: "Drowned, and plated by the tides. Grabs on a hit: save or be held until the flood."
        abilities: 1
        wants: To be scraped clean and buried.
        doing: [raking silt with shining arms, picking gold leaf from one eyelid, creaking slowly through a day’s work]
      - name: sluice lamprey
        number: d6
        mind: beast
        stats: AC 8 [11], HD 1, sucker d4, Mv 30 swim 120, Ml 7
        special: Attacks at +2 in a flooded room.
        abilities: 0
        wants: Bare legs.
        doing: [hanging from the wall by the mouth, wriggling after the ebbing water, spitting out yellow grit]
      - name: millwright’s imp
        number: d3
        mind: person
        stats: AC 6 [13], HD ½, oil can d2, Mv 120, Ml 6
        special: Bound to keep the wheel turning. Can delay one flood by a turn.
        abilities: 0
        wants: One tide’s sleep.
        doing: [oiling a hinge with eyes shut, running with a mouthful of rivets, bailing with a thimble]
    traps:
      - {name: Sluice jet, sign: The wall opposite a small hatch is scoured white., effect: "Pass the hatch: a jet hurls you across, for [damage], and douses lights."}
      - {name: Golden silt, sign: A glittering patch of floor quivers at each footfall., effect: "Step on it: save or sink to the thighs. Getting out takes a turn."}
      - {name: Drive belt, sign: A wet belt hums overhead with a sleeve caught in it., effect: "Carry a pole or spear upright: save or be dragged up, for [damage]."}
    specials:
      - {look: A flask of quicksilver hangs on a wire., search: "Poured out, it rolls toward the nearest gold. Whoever scoops it up barehanded saves or trembles (−1 to hit) for a day."}
      - {look: A tin cup stands under a yellow drip., search: "A drink turns one tooth to gold (15 gp). Each further drink does the same, but save or the jaw locks for a day."}
    containers: [Watertight chest chained to a float, Miller’s meal ark with gilt seams, Assayer’s lead-lined case, Weed-hung locker for spare sieves]
    hiding: [in a bladder tied to the roof, under a foot of gray silt, inside a dead length of hose]
    objects: [a starfish plated with gold, a set of ivory assay scales, a sea boot turned to gold at the toe]
    keys: ["a key on a cork, stranded on a high ledge", "a sluice key, gilded up to the flood line"]
    secrets: [Water drains away under one slab of wall; lift it by the weed., A cog on the wall meshes with nothing; turn it.]
    clues: ["A mill hand’s slate counts ten years of pilfering, and shows the proceeds hidden in [room]."]
    levers: ["A sluice handle stands here. Pulling it floods [room] at once, for one turn."]
    quarrels: ["This side wants the miller’s cork jacket, which is kept in [room]. Fetching it earns 40 gp in dust and a warning before each flood."]
    signs:
      - Something gulps in the dark, like an ox at a trough.
      - The tide mark on the wall glitters, and is well over your head.
      - A small golden crab hurries past, and starts up the wall.
      - Faint voices gabble behind glass, all saying goodbye.
      - A man’s footprints cross the silt, sunk far too deep.
      - Round sucker marks, as wide as saucers, run along the floor.
    finds:
      - A cork vest. Its wearer floats, and need not save when a room floods.
      - A quill stoppered with wax, holding 18 gp of gold dust.
      - A goose-greased rag, which stops the Dry Cupboard’s latch sticking.
      - An assayer’s scales in a boxwood case, worth 30 gp.
      - A dead herring, gilded all over by the sluice, worth 12 gp.
      - A hand net, which takes three crabs a round in the Settling Beds.
    trouble:
      opens: All the writing is fading from every page
      title: While the Ink Lasts
      blurb: The shop signs of [town] are bare boards. Love letters, deeds and prayers grow paler with every tide, and the apothecary is guessing at his jars. A thread of black damp runs toward [ruin], the mill that sifts gold from the sea.
      village: "The last letter: A widower has hurried here from [town], but his wife’s one letter is still fading. Whoever learns it by heart gets 15 gp. He has noticed that the words dim tide by tide, and blames the mill at [ruin]."
      lead: "The runaways: A bond servant in [town] whispers that four strong runaways are hiding near [landmark]. They know the woman at [ruin], and would work for their freedom."
      landmark: "Four pairs of arms: Four runaway bondsmen hide within sight of here, in leg irons. Strike off the irons, and they follow the party to [ruin]. They work the cranks in the Pump Gallery for as long as needed, but quit if the bonds are to be restored."
      hook: "Blank pages: After one night in [town], the party’s maps are gray, and a spell book has lost a line. A thread of black damp leads from the page, across the floor, and away toward [ruin]."
      people:
        - "Delen Undermoor: The bondwoman, a papermaker, at [ruin]. Her mother’s debt has held her for thirty years. She cannot read, and has never seen writing do any good."
        - "Doctor Ferrand Quaile: An apothecary in [town], who can no longer tell his jars apart. He has poisoned one patient. He offers 300 gp for his books back."
        - "Endellion Grindlay: The holder of the bonds, in [town]. She offers 800 gp for every word restored, and has sent men after Delen."
      town: Shop signs are bare boards, and the names are going from the parish book. People stand reciting old letters, to get them by heart. Each night here, a scroll or written spell fades on 1 in 6.
      rumors:
        - says: That mill never caught only gold. The miller had a jar for everything, and one was full of ink.
        - says: Jam the wheel at [ruin], and the words will all come back.
          but: The mill floods, and not one word returns.
      rooms:
        - name: Paper Loft
          role: chamber
          features: [rack]
          look: Strips of old account books dry on a rack, above the flood line. A gold-flecked rag lies on a blotted page.
          search: The rag is a trimming of the golden sieve cloth. Ink that was spilled through it has formed words again, all except the sums of money. Ink poured down the well in the Pump Gallery would go home in a night, from any distance. Four people on the cranks there keep the mill dry.
        - name: The Ink Vat
          role: hall
          features: [cauldron, machine]
          look: A machine drips through a paper sieve into a lidded cauldron. Whole sentences swim in it, like eels. A woman stirs it, guarded by five ragged people with rakes.
          search: Delen (AC 8 [11], HD 2, hp 9, paddle d6, Mv 120, Ml 10) has five runaways (AC 9 [10], HD 1, hp 4, rake d6, Mv 120, Ml 8). All six sit out each flood in the rafters. If attacked, Delen takes two rounds to tip the ink into the sea. Tearing the sieve stops the fading only for a day, while she weaves another. Two people can carry the cauldron, and its lid keeps out floods. If someone reads her a love letter from the cauldron (“Come home, Nan. I have kept your side of the bed warm”), she will help with any plan that still ends the bonds.
      notes:
        Pump Gallery: "Pouring Delen’s ink down this well ends it, as “Restore it all.” Pouring it through the golden cloth ends it as “Strain it first.” Straining takes two turns, and three of Grindlay’s catchers (AC 7 [12], HD 1, hp 5, club d6, Mv 120, Ml 7) arrive to drag people from the cranks. If the cranks are short of hands for three rounds, this room floods (d6 a turn) until they are manned again. Burning restored bonds frees nobody, since the court’s copies return too."
        The Hopper: "This cloth strains debts out of the ink, for “Strain it first.” Man the pump before unlacing it; Delen’s runaways will, if she is won over. Jamming the wheel brings no words back."
        The Ink Vat: "This cauldron holds every word lost from [town]. Both “Restore it all” and “Strain it first” need it carried to the Pump Gallery. If the ink is spilled, the paper sieve regains half in d6 days."
        Paper Loft: "The rag is too small to strain the cauldron."
      sides:
        tide panner: "The tide panners care nothing for Delen or the ink, but fight whoever unlaces the golden cloth."
      wanderers:
        - "Grindlay’s catchers: Three men (AC 7 [12], HD 1, club d6, Mv 120, Ml 7) carry irons and a warrant, which has gone blank."
        - "An escaped sentence: It wriggles up a leg, and stays as a tattoo. It reads, “Burn this before your husband sees it.”"
      abroad:
        - "Rags for the sieve: Two runaways from [ruin] (AC 9 [10], HD 1, rake d6, Mv 120, Ml 8) have stopped a post rider, and are taking his bag to pulp. One keeps turning a letter over. If it is read to him, he weeps, and gives the whole bag back."
        - "The walking library: Six children are being marched out of [town], each reciting one page of a midwife’s book. One has forgotten hers. For coaxing it back (a Wisdom roll), the midwife gives a cork vest, proof against the floods at [ruin]."
      soon: Two families claim the same house in [town], and each shows a blank deed. Scrolls cannot be bought.
      later: Quaile guesses at a dose, and a second patient dies. Grindlay has her workers tattooed, and the tattoos fade.
      last: One word is left, in a dead child’s copybook. People line up to look at it.
      endings:
        - "Restore it all: Seize the cauldron in the Ink Vat, and pour it down the well in the Pump Gallery. Every word returns. Grindlay and Quaile both pay, and two hundred people go back into bondage."
        - "Strain it first: With four people at the pump cranks, unlace the golden cloth in the Hopper, and pour the ink through it, down the well in the Pump Gallery. All returns but debts, bonds and legacies. Quaile pays 300 gp, and the party keeps the cloth. Grindlay is ruined, and so are many widows."
        - "Too late: Ink will never again stay on a page in [town]. Its merchants leave, and Grindlay holds her workers with chains instead."
      secret: "[ruin] is a tide mill that strains gold from the sea through a golden cloth. Its rooms flood in turn. The lost words swim in Delen’s cauldron, and go home if poured down the mill’s well. Pouring them through the cloth would strain out every debt, but unlacing it stops the mill’s pump. The town’s papers fade even if copied or carried away."
      plan:
        walls: stone
        map: Rooms 1 to 3 are the mill’s undercroft, and the rest are diggings below it.
        passages: [north-1 stairs, east-3, 1-2 door, 2-3 door, 1-4 stairs, 3-5 stairs, 4-5, 5-6 door, 4-7, 8-7 stairs, 8-9 door, 5-10 stairs, 9-10 secret]
        held: 4
        rooms:
          - {name: Tide Board, at: "0,0", size: 5x4, monster: d3 millwright’s imp}
          - {name: Other Catches, at: "6,0", size: 5x4, special: A flask of quicksilver}
          - {name: Pump Gallery, at: "12,0", size: 12x3, trap: Drive belt}
          - {name: Settling Beds, at: "0,5", size: 12x4, shape: ragged, trap: Golden silt}
          - {name: Miller’s Mistake, at: "16,5", size: 6x5, shape: ragged, monster: d4 gilded mill hand}
          - {name: Dry Cupboard, at: "23,6", size: 2x2, treasure: {hidden: inside the cork mattress, valuables: [300 gp in the miller’s savings], magic: ["Miller’s cork: Whatever it is tied to floats, up to the weight of an armored man."]}}
          - {name: Assay Room, at: "0,11", size: 5x4, shape: ragged, treasure: {container: Assayer’s lead-lined case, valuables: ["a set of ivory assay scales, 200 gp", 250 gp in gold buttons]}}
          - {name: Paper Loft, at: "0,17", size: 5x4}
          - {name: The Ink Vat, at: "7,14", size: 8x7, shape: ragged}
          - {name: The Hopper, at: "16,13", size: 8x8, shape: round, treasure: {hidden: under a foot of gray silt, valuables: ["a starfish plated with gold, 180 gp"]}}
  - name: Neap Temple
    entrances:
      - "The colonnade: walk down the beach singing, and the sea lifts like a tent"
      - "The breathing hole: a marble chimney offshore, bare at low water, and very deep"
    rooms:
      - name: First Fathom
        role: entrance
        features: [pillars]
        look: The sea lies across the tops of green pillars like a ceiling. One line of a hymn is carved on each.
        search: "The hymn, or any song, keeps a room dry. One round after the singing stops, the sea falls: everyone takes 2d6, then d6 a round until someone saves and sings again. A singer lasts as many turns as half their Constitution, then needs an hour’s rest."
      - name: Ninth Hall
        role: heart
        features: [altar, statue]
        look: Nine fathoms of dark water tremble over a golden altar. A statue holds a red fork to its ear, lips parted.
        search: "The red fork is the precentor’s coral tuning fork. When struck, it holds up the sea for a turn. The statue will trade it for a song that it has never heard. Stripping the altar yields 140 gp and raises dust: each singer saves or sneezes, breaking the song."
      - name: Drowned Choir
        role: hall
        features: [pews, bones]
        look: Bones in surplices fill the pews, a shoal wheeling just above their skulls. Every head is turned toward one small boy.
        search: "The boy’s skeleton has a frog in its pocket: the choir laughed, and the sea fell. If sung a first line, the dead follow the singer into one more room and keep it dry for three turns."
      - name: Gargling Room
        role: chamber
        features: [fountain]
        look: A fountain runs with warm honey and water. Scarves hang around it, drifted with sand.
        search: The fountain restores a spent voice and cures hiccups, but nobody can drink while singing. A flask of it stays good for a week.
      - name: The High Note
        role: chamber
        features: [dais]
        look: Above a dais the watery ceiling rises into a dome, where a wrecked skiff hangs with its cargo.
        search: The dome rises with high notes and sinks with low ones. A deep note brings the skiff within reach (90 gp of pepper, sealed), and lowers the sea until it touches everyone’s hair.
      - name: Whale’s Stall
        role: chamber
        features: [throne]
        look: A throne as wide as a barn has been kept for a visiting soloist. Barnacles have rubbed off on its arms.
        search: The throne is a whale’s. If someone sings a slow song here, she answers from far off, keeping the whole temple dry for six turns. She expects the party to applaud by stamping.
      - name: Silent Penance
        role: cell
        features: []
        look: A gag hangs on a hook, above a drain. A notice gives the penalty for singing flat.
        search: "Tiny writing under the notice gives the gagged penitents’ discovery: humming holds up the sea as well as singing does, and can be kept up while fighting."
      - name: Cradle Chapel
        role: chamber
        features: [altar]
        look: Sunlight wavers down onto a low altar, heaped with rattles and small shoes. Seahorses hang overhead in rows.
        search: Mothers sang here for children lost at sea. A lullaby brings small faces to the water above, and the first time, they drop a coral rattle (80 gp). The singer saves or falls asleep at the end of the verse, until shaken.
    map: The map shows the halls from above, through clear water. The floor slopes down, and the sea is the only roof.
    monsters:
      - name: drowned cantor
        number: d3
        mind: person
        stats: AC 7 [12], HD 2, baton d6, Mv 90, Ml 10
        special: "Bellows a rival tune: the party’s singer saves each round or falters."
        abilities: 1
        wants: To hear the hymn sung properly.
        doing: [beating time with a rib, gargling up and down a scale, wincing at a distant flat note]
      - name: trailing jellyfish
        plural: trailing jellyfish
        number: d4
        mind: mindless
        stats: AC 9 [10], HD 1, sting d4, Mv 0 swim 30, Ml 12
        special: Hangs from the sea above. Save when stung or the tongue is numb for a turn.
        abilities: 1
        doing: [combing the floor with long threads, glowing rose and violet overhead, hauling a crab slowly upward]
      - name: choir frog
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, bite 1, Mv 60, Ml 5
        special: Croaks well enough to keep a room dry for one round.
        abilities: 0
        wants: A pocket to ride in.
        doing: [croaking the bass line, peering out of a skull, swelling up for a big note]
    traps:
      - {name: Rest stone, sign: One floor tile is carved with a finger on lips., effect: "Step on it: that person makes no sound at all for three rounds."}
      - {name: Hanging anchor, sign: An anchor’s shadow sways on the floor., effect: "Sing loudly beneath it: it drops out of the sea. Save or take [damage]."}
      - {name: Incense puff, sign: Gray ash fans out from a pierced tile., effect: "Tread in the ash: everyone near saves or coughs for two rounds, singers included."}
    specials:
      - {look: A pink conch rests on a marble bracket., search: "It repeats the last song sung into it, for one turn. On 2 in 6 it stops halfway to laugh."}
      - {look: A silver bell rope hangs down out of the sea., search: "A pull brings down a fish big enough for six meals. On 1 in 6 it is a small shark, which bites once for d8."}
    containers: [Green marble hymnal chest, Choirboy’s tuck box, Offertory coffer overgrown with coral, Long case for a bass horn]
    hiding: [inside a fallen organ pipe, under a tile marked with a clef, in a net floating in the sea overhead]
    objects: [a hymnal with gold leaves, a silver pitch pipe, a cantor’s collar of sea pearls]
    keys: ["a key shaped like a clef, on a choir ribbon", "a bronze key, bobbing overhead on a cork"]
    secrets: [Three notes are carved on the wall; sing them., A marble cherub on the wall has its mouth shut; press the chin.]
    clues: ["A chorister’s rude verse, scratched low on the wall, tells of the precentor’s treasure, hidden in [room]."]
    levers: ["A bronze organ stop juts from the wall. Drawing it sounds a chord that keeps [room] dry for six turns."]
    quarrels: ["This side wants the choir’s tin of honey lozenges, which is kept in [room]. Fetching it earns 40 gp and a singer for six turns."]
    signs:
      - The shadow of a great fish slides over the floor.
      - A frog croaks somewhere ahead, exactly on the note.
      - The air smells of warm honey, and your throat aches for it.
      - Stinging threads hang down from the water overhead, and drift on.
      - One vast, low note comes from far out at sea, and the sand shivers.
      - A baby’s shoe lies on the step, with a seahorse asleep inside.
    finds:
      - A tin of lozenges. Each of the three adds a turn to a singer’s voice.
      - A silver pitch pipe, furred with green, worth 25 gp.
      - A slate with a slow air on it, fit for the Whale’s Stall.
      - A linen mask. Its wearer does not sneeze in the Ninth Hall.
      - A chorister’s medal for good conduct, never worn, worth 10 gp.
      - A hymnal with pages of thin ivory, worth 55 gp.
    trouble:
      opens: Whenever the singing stops, people drown on dry
      title: Sing or Drown
      blurb: Nobody in [town] dares to stop singing. Whenever a song fails, seawater runs from the listeners’ mouths. They sing in shifts, and the voices are giving out. At [ruin], green columns march down under the waves, and gold lies nine halls deep.
      village: "The drovers’ chorus: Six drovers have stopped here, with fine voices and a dread of [town]. They will take a shift there for 10 gp each, or if anyone outsings their leader with a Charisma roll. Their help puts off the end by a day."
      lead: "The foreign song: A singer in [town] chalks on her slate that a castaway lives near [landmark]. His songs are like no others, and might be worth something at [ruin]."
      landmark: "The finch: A castaway shelters near here, with a finch that sings his country’s songs. He sells it for 40 gp. Its singing keeps any room at [ruin] dry, for twelve turns a day, and the statue in the Ninth Hall has never heard the like."
      hook: "Take the next verse: A hoarse woman staggers up to the party with a baby, and her song cracks. Seawater runs from both their mouths until someone else sings. She can only point to [town], and write the name of [ruin]."
      people:
        - "Precentor Clether Vesperine: Drowned, at [ruin]. His last service was broken off by a laugh, and he cannot dismiss anyone until the culprit owns up and the hymn is finished."
        - "Lowenna Treloy: A ballad seller in [town], who runs the shifts. She knows who has a day’s voice left, and who an hour’s. She holds a collection of 600 gp."
        - "Santo Bellyeter: The bell founder, in [town]. He says that a bell can be tuned to ring forever, given a true enough fork."
      town: Many sleep in three big barns, around a few swaying singers. The hoarse talk by slate. Honey costs twenty times the usual, and any stranger who can carry a tune is begged to stay.
      rumors:
        - says: The choir at [ruin] never got to the amen. One of the boys had something in his pocket.
        - says: Break the bell, and we’ll all be free.
          but: The harm was done by its first peal, and the bell may be the cure.
      rooms:
        - name: The Empty Belfry
          role: chamber
          features: [rubble]
          look: A bell frame lies in rubble, freshly sawn. Hundreds of new names are appearing on the wall, in wet letters.
          search: The names are those of the townsfolk. A rubric above them says that the congregation is bound until the amen, and that the amen closes the temple forever. It adds that the fork from the Ninth Hall, laid against temple bronze, counts as a voice and never tires.
        - name: The Unfinished Service
          role: hall
          features: [dais, pews]
          look: A skeleton in a green cope stands on a dais, baton raised, before empty pews. He asks, “Who was it?”
          search: The precentor (AC 5 [14], HD 6, hp 27, baton d8, Mv 90, Ml 12) strikes anyone who laughs or lies. If destroyed, he is back at the next tide. If the boy’s skeleton and its frog are brought from the Drowned Choir, he raises his baton to thrash the child, but forgives him if anyone pleads. Then he calls for the amen, which anyone may sing.
      notes:
        The Unfinished Service: "Bringing the boy’s skeleton, pleading for him and finishing the hymn ends it, as “Sing the amen.” In the last verse the dead frog croaks. Everyone saves or laughs, and the precentor strikes once at each who does. Three turns after the amen, the sea falls for good: anyone inside takes 2d6, and saves to swim clear or drowns."
        Drowned Choir: "This boy is the culprit whom the precentor wants. Carry him and his frog to the Unfinished Service, for “Sing the amen.”"
        Ninth Hall: "Winning this fork, and having Santo rivet it to the bell in [town], ends it, as “Tune the bell.” A stolen fork is mute until the statue has its song, which must be foreign, or else made up and sung by a player. The song brings the precentor, who warns that the townsfolk could never leave the bell, and fights for his fork."
        Gargling Room: "This water cures nobody in [town]. Carried to the singers there, it puts off the end by one day, once only. No live frog will pass for the one that the precentor wants."
        Silent Penance: "Teaching [town] to hum puts off the end by one day."
      sides:
        shanty looter: "The looters fight to stop the amen being sung, since it would drown the gold."
        descant snail: "Taken to [town], each snail’s humming keeps only one person from drowning."
      wanderers:
        - "Pockets, please: A drowned usher (AC 7 [12], HD 2, wand d6, Mv 90, Ml 10) turns out everyone’s pockets, looking for a frog."
        - "An echo from town: Hundreds of cracked voices come through the water, and keep this room dry for a turn. One of them stops."
      abroad:
        - "Late for service: A drowned usher (AC 7 [12], HD 2, wand d6, Mv 90, Ml 10) is steering a hoarse tinker down the beach to [ruin]. The tinker’s ballad will fail in ten rounds. If anyone sings a hymn, the usher stands with bowed head while it lasts."
        - "The honey wagon: A carter is taking honey to the singers in [town], and three neighbors have stopped him to buy it all and sell it dear. If they are sent off, he gives a pot. Its six spoonfuls each add a turn to a singer’s voice at [ruin]."
      soon: The children’s shift gives out. A shepherd who went off alone to sleep is found drowned in a hayfield.
      later: Only thirty voices are left in [town]. Two barns are fighting over a tenor.
      last: Lowenna is singing alone, with blood on her chin. The whole town lies packed around her feet.
      endings:
        - "Sing the amen: Bring the Drowned Choir’s boy to the precentor in the Unfinished Service, plead for him, and finish the hymn. All [town] is free, and Lowenna pays 600 gp. The party has three turns to get out. Then the sea falls on the temple and its gold, for good."
        - "Tune the bell: Win the fork in the Ninth Hall, and let Santo rivet it to the bell. Lowenna pays 600 gp, and the temple can still be looted. The bell hums forever, and nobody who heard its first peal can go a mile from it without singing."
        - "Too late: There is a minute of quiet in [town]. That night its people set out for [ruin], dripping, to fill the pews."
      secret: "[ruin] lies under the sea, and its halls stay dry only while somebody sings. A choirboy’s frog once made the choir laugh, and all drowned. The precentor, who led them, still waits to learn who did it. His coral tuning fork, kept by a statue, counts as a tireless voice. Neither leaving town nor melting the bell frees anyone."
      plan:
        walls: stone
        map: The beach is to the north, and each stair leads down through bare halls, deeper under the sea; the breathing hole drops into the Whale’s Stall.
        passages: [north-1 stairs, east-6 narrow, 1-2 door, 1-3 stairs, 3-4 door, 3-5, 5-6 stairs, 3-7 stairs, 6-7, 7-8 door, 8-10 stairs, 7-9 stairs, 9-10 secret]
        held: 6
        rooms:
          - {name: First Fathom, at: "8,0", size: 9x3, trap: Rest stone}
          - {name: Gargling Room, at: "2,0", size: 5x4, shape: octagon, monster: 2d4 choir frog}
          - {name: Drowned Choir, at: "7,5", size: 11x4, facing: south, treasure: {container: Choirboy’s tuck box, valuables: ["a silver pitch pipe, 120 gp"], magic: ["Echo lozenge: The last minute of the sucker’s speech or song repeats on that spot for a turn. There are three."]}}
          - {name: Silent Penance, at: "4,6", size: 2x2, treasure: {hidden: in the drain, valuables: ["a cantor’s collar of sea pearls, 300 gp"]}}
          - {name: Cradle Chapel, at: "19,4", size: 6x4, shape: apse, facing: east}
          - {name: Whale’s Stall, at: "17,10", size: 8x6, shape: apse, facing: south, special: A pink conch}
          - {name: The High Note, at: "10,10", size: 5x5, shape: round, monster: d3 drowned cantor, trap: Hanging anchor}
          - {name: The Empty Belfry, at: "2,9", size: 5x5, shape: octagon}
          - {name: Ninth Hall, at: "9,17", size: 7x5, shape: apse, facing: south, treasure: {container: Offertory coffer overgrown with coral, valuables: [450 gp in coin, "a hymnal with gold leaves, 250 gp"]}}
          - {name: The Unfinished Service, at: "0,16", size: 8x6, facing: south}
  - name: The Giant’s Pier
    entrances:
      - "The hollow column: a basalt lid, slid aside, and hand-sized chisel marks for rungs"
      - "The broken end: eighty feet above the rocks, with a cleft just beneath it"
    rooms:
      - name: Mason’s Pocket
        role: entrance
        features: [pillars]
        look: Six-sided pillars wall in a hollow of the pier. A thumbprint in the mortar is as wide as a shield.
        search: "The giant’s tally is cut overhead: 9,000 stones laid, 212 to go. Beneath it, his sweetheart has made one scratch for every year that she has waited since."
      - name: The Proposal
        role: heart
        features: [table]
        look: A slate the size of a door leans on a table of basalt, covered in crossings-out. A gold hoop lies against it.
        search: The slate is the giant’s love letter (“Nearly there. Will you have me?”), and takes two to carry. The hoop is a hollow gold earring, worth 140 gp. Moving either makes the pier ring, and his sweetheart, the giantess (AC 4 [15], HD 12, hp 54, fist 3d6, Mv 150, Ml 10), wades in within six turns, and listens at the wall. She cannot read, and believes that he jilted her. Reading the slate to her earns a day’s service.
      - name: The Bouquet
        role: hall
        features: [rubble]
        look: Thirty whole cherry trees lie on the rubble, tied with a ship’s sail. They have rooted, and lean toward a crack.
        search: The cherry trees are always in blossom. Any giant who is offered a sprig must save or sit down for a turn, asking who it is from.
      - name: Sweetmeats
        role: chamber
        features: [crates]
        look: Crates are set out in frilled rows. Each holds one entire cow, dipped in honey.
        search: Each cow has kept in its honey, and is a month’s rations. One has been bitten and put back. The giant’s tooth, left in it, makes a mace that does d8.
      - name: Scent Bottle
        role: chamber
        features: [barrels]
        look: A barrel with a cut-glass stopper fills the air with violets. Your eyes run.
        search: Four flasks of the giant’s scent are left, worth 30 gp each. Anyone splashed with it can be tracked for a week, and his sweetheart, smelling it, will think that he is back.
      - name: Where He Lies
        role: chamber
        features: [pool, bones]
        look: The bones of one vast hand reach up from a tide pool, holding a last stone clear of the water.
        search: The stone in the hand takes six people to lift, and an hour to carry up. If it is set on the end of the pier, the remaining 211 stones rise by themselves and bridge the sea for one day.
      - name: Practice Room
        role: cell
        features: [statue]
        look: A rough statue of a large woman stands here. The floor before it has two deep dents, from kneeling.
        search: An echo repeats the giant’s proposal to whoever kneels in the dents, “I have b-built you most of a bridge.” Recited to anyone, stammer and all, the speech gives +2 on one reaction roll.
      - name: The Cradle
        role: chamber
        features: [boat]
        look: A fishing boat has been set on rockers and lined with forty fleeces. It has never been slept in.
        search: The giant was looking ahead. A night in the cradle heals 2d6, and the sleeper wakes an inch taller. His sweetheart, if shown it, will harm nobody who is small enough to lie in it.
    map: The map shows the hollows inside the last and widest pier, where the giant kept his gifts out of the rain.
    monsters:
      - name: basalt chip
        number: d4
        mind: mindless
        stats: AC 3 [16], HD 2, topple d8, Mv 30, Ml 12
        special: A walking offcut. Whoever it hits saves or is pinned until a friend spends a round lifting it.
        abilities: 1
        doing: [stumping about in search of a gap, trying to stack on a stone, standing to attention on six sides]
      - name: hired poet
        number: d3
        mind: person
        stats: AC 9 [10], HD 1, penknife d3, Mv 90, Ml 5
        special: Shut in by the giant long ago. Knows the love letter by heart.
        abilities: 0
        wants: To hear that the letter was delivered.
        doing: [seeking a rhyme for “enormous”, tripping over a long white beard, living on a lump of old honey]
      - name: bouquet bee
        number: d6
        mind: beast
        stats: AC 7 [12], HD ½, sting d4, Mv 30 fly 150, Ml 9
        special: Goose-sized. Follows anyone who smells of flowers.
        abilities: 0
        wants: Blossom.
        doing: [droning along dusted with pink, sealing a crack with wax, dancing directions to nobody]
    traps:
      - {name: Giant’s mousetrap, sign: A whole cheese sits on a plank as big as a door., effect: "Step on the plank: a bar snaps over. Save or take [damage] and be pinned until two people lift it."}
      - {name: Unmortared column, sign: One six-sided floor stone stands a little proud., effect: "Stand on it: it sinks twenty feet. Save or go with it, for [damage]."}
      - {name: Trapped sigh, sign: A crack is stopped with a rag the size of a sheet., effect: "Disturb the rag: a gust hurls everyone down, for [damage], and puts out lights."}
    specials:
      - {look: A daisy petal as long as an oar blade lies here., search: "Name someone and toss it: it truly shows whether that person loves you. If not, save or be at −1 for a day."}
      - {look: One salt tear has hardened to the size of a melon., search: "A lick gives a giant’s strength for one lift. The taster then saves or pines for the giantess, and calls out to her."}
    containers: [Ring box as big as a trunk, Snuffbox that takes two to open, Whole ship’s locker tied with ribbon, Heart-shaped basalt casket]
    hiding: [in the finger of a vast glove, under a dropped thimble, rolled in a lock of hair like a hawser]
    objects: [a king’s crown resized as a ring, a silver shield made into a locket, a gold hatpin as long as a spear]
    keys: ["a locket key, as heavy as a mace", "a man-sized key, kept as a charm on a giant’s bootlace"]
    secrets: [One column has five sides; push it., A heart is chiseled high on the wall; strike its center.]
    clues: ["The giant’s list of presents, in letters a yard high, ends with a small surprise hidden in [room]."]
    levers: ["A chisel is stuck in the wall. Leaning on it raises the floor columns of [room] by five feet."]
    quarrels: ["This side wants the giant’s collar stud, as big as a stool, which is kept in [room]. Fetching it earns 50 gp and a jar of honey."]
    signs:
      - Cherry petals blow along the passage, whatever the season.
      - A smell of violets comes in waves, strong enough to taste.
      - A deep voice stammers in the stone, and never gets to the end.
      - A bee as big as a lamb has left its pollen along the roof.
      - Honey has run down the steps, with a cow’s hoof stuck in it.
      - Rhymes for “boulder” are chalked on the wall, and all struck out.
    finds:
      - A giant’s shirt stud, of polished horn. It serves as a shield.
      - A sprig of cherry from the Bouquet, which may make a giant sit down.
      - One of his hairs, sixty feet long and as strong as rope.
      - A poet’s purse, holding 14 gp and a list of tall women’s names.
      - A crumb of sugared almond, as big as a loaf. It is three rations.
      - A chip of garnet from a cuff link, worth 50 gp.
    trouble:
      opens: A wedding invitation has flattened a barn. The
      title: Thirty Giants in Clogs
      blurb: A wedding invitation has flattened a barn in [town]. The bride is a giantess, the town is to be her dancing floor, and the steps are already chalked across the streets. Her first suitor’s bridge, [ruin], still stops short above the sea.
      village: "The early guest: A giant has come here days early for the wedding, and lies across the road with a thorn tree in his heel. Drawing it takes 20 total Strength. He gives a silver button (60 gp), and confides that the bride cannot read."
      lead: "The man who saw: A net mender in [town] says that her grandfather saw what became of the first suitor. The matchmaker paid him to move out near [landmark]."
      landmark: "The witness: Old Jowan Bolitho, who as a child saw the first giant drown, camps near here. He will go to [ruin] if carried. When he tells his tale in the Matchmaker’s Camp, the six laborers throw down their shovels, and will carry anything for the party."
      hook: "Friends of the groom: A sixty-foot bridegroom picks up the party, and asks them to be guests on his side, as he has few friends. He lets slip where the dance will be, and that it was all arranged at [ruin]."
      people:
        - "Gunnvor Deepwader: The bride, on her island, ten miles off the end of [ruin]. She wades in if the gifts are moved. She believes that she was jilted, and wants to stamp on something."
        - "Grommund the Slow: The groom, who sits outside [town] and picks stones off the dancing floor. He loves her, knows nothing of the lie, and would rather dance on her own island."
        - "Madam Zelie Furbelow: The matchmaker, a human, at [ruin]. Her fee is a bucket of amber, due at the wedding. She is destroying the evidence that the first suitor drowned."
      town: Maypoles made of whole pines stand around the town, and a giant is chalking out dance steps. Each footprint covers a street. Houses inside a footprint sell for a hundredth of their worth.
      rumors:
        - says: That first giant never ran off with anybody. His hand’s still there at [ruin], and someone’s buying lime to bury it.
        - says: Hand over the woman he ran off with, and they’ll dance elsewhere.
          but: There was no such woman, though the town may pick one.
      rooms:
        - name: Wedding Plans
          role: chamber
          features: [table]
          look: A seating plan covers a table, with a hill for each guest. A lady’s notebook lies on it.
          search: Zelie’s notebook admits the lie. She dares not shift the letter in the Proposal, since that would bring Gunnvor. Gunnvor would spare the town and dance on her own island, but the groom’s old mother cannot wade the ten miles. Sailing there is useless without the letter. The stone in the room called Where He Lies would raise a bridge.
        - name: The Matchmaker’s Camp
          role: hall
          features: [barrels, cart]
          look: A small woman in lavender directs six workmen, who are loading barrels of quicklime onto a cart.
          search: Zelie (AC 8 [11], HD 3, hp 11, hatpin d4, Mv 120, Ml 7) has six laborers (AC 8 [11], HD 1, hp 5, shovel d6, Mv 120, Ml 6). They fight anyone who means to tell the bride. Zelie offers 700 gp for silence, payable at the wedding, and lends her men to lift the last stone. Her lime will destroy the bones, but not the stone, by the wedding eve. She does not care where the giants dance.
      notes:
        The Proposal: "Reading this letter to Gunnvor, the giantess, ends it, as “Read her the letter.” She calls off the wedding. The pier’s ringing first brings Zelie and her men, who offer 700 gp for silence, and fight if refused. Gunnvor comes in a rage, and pounds the pier. Each round a falling stone hits one of the party for d4, until the reader makes a Charisma roll or calls her “Little Wren.” Gunnvor is as tall as a mast, with gray braids and a sailcloth dress."
        Where He Lies: "If Grommund has been promised a bridge, setting this stone on the wedding morning ends it, as “Move the dance.” He can carry the party here from [town] in time. Set on any earlier day, the bridge is wasted. These bones also convince Gunnvor, but in her grief she wrecks the pier in three turns."
        The Cradle: "Shown the cradle, Gunnvor spares the party. Her thirty guests will still dance on [town]."
        Scent Bottle: "The scent does not stop the wedding. Gunnvor thinks that the man who jilted her is back, and comes to stamp on the wearer."
        Practice Room: "The poets can recite the letter, but Gunnvor will not believe them. She must see the slate, or the bones."
      sides:
        gift breaker: "The gift breakers do not work for Zelie. They fight to keep the slate in the Proposal from being moved, since that would bring the giantess."
      wanderers:
        - "Lime carriers: Two laborers (AC 8 [11], HD 1, shovel d6, Mv 120, Ml 6) have been told that the huge bones are a whale’s, and have noticed the thumb."
        - "Clog practice: Far out at sea, a wedding guest tries a few steps. Everyone saves or falls, and loose stones do d4 to the fallen."
      abroad:
        - "Tidying up: Three laborers from [ruin] (AC 8 [11], HD 1, shovel d6, Mv 120, Ml 6) are burying a boot as big as a boat, which the tide brought in. They offer 5 gp to anyone who never saw it. The boot is laced, with the bones of a foot inside."
        - "Something borrowed: A giant bridesmaid is crawling through the fields near [town], crushing hedges in search of a pearl. It is in a duck pond. Whoever returns it learns the bride’s old pet name, Little Wren, which calms her in any rage."
      soon: The band arrives, and tunes up. Every window in [town] breaks.
      later: A frightened crowd decides that a tall milkmaid was the other woman, and locks her up to be handed over.
      last: Thirty giants sit in a ring around [town], lacing their clogs. The roads out run between their feet.
      endings:
        - "Read her the letter: Move the slate in the Proposal, and read it to Gunnvor when she comes. She calls off the wedding, and serves the party for a day. The town gives 400 gp. She will mourn for life, and Grommund blames the party."
        - "Move the dance: Promise Grommund a bridge for his old mother, and set the stone from Where He Lies on the pier on the wedding morning. The guests cross to Gunnvor’s island. Zelie pays 700 gp. Gunnvor is fairly happy, and never learns that her first love was faithful."
        - "Too late: The dance lasts three days. Afterward [town] is a very smooth, hard, level place, about a mile across."
      secret: "[ruin] is an unfinished bridge. Gunnvor is the giantess. Her first love drowned while building it to her island, and was always faithful. His proposal lies inside, cut on a slate that she cannot read. His dead hand holds one last stone, which would complete the bridge for a day. Gunnvor believes no bare word, and killing the matchmaker stops nothing."
      plan:
        walls: stone
        map: The rooms are hollows in the basalt piers, seen in three tiers from the roadway down to the tide, with the shore to the west.
        upright: yes
        passages: [north-1 stairs, east-4 narrow, 1-2, 2-3, 3-4 door, 1-5 stairs, 2-6 stairs, 3-7 stairs, 7-8 double, 5-9 stairs, 9-10, 6-10 stairs, 6-7 secret]
        held: 3
        rooms:
          - {name: Mason’s Pocket, at: "0,1", size: 5x5, shape: hexagon, trap: Unmortared column}
          - {name: The Bouquet, at: "6,0", size: 9x7, shape: hexagon, monster: d6 bouquet bee, special: A daisy petal}
          - {name: Sweetmeats, at: "16,1", size: 6x5, shape: hexagon, trap: Giant’s mousetrap}
          - {name: Scent Bottle, at: "23,1", size: 5x5, shape: hexagon, treasure: {hidden: in the finger of a vast glove, valuables: ["a gold hatpin as long as a spear, 300 gp"]}}
          - {name: Wedding Plans, at: "0,9", size: 5x5, shape: hexagon}
          - {name: The Cradle, at: "7,9", size: 7x5, shape: hexagon, treasure: {hidden: under the fleeces, valuables: ["a silver shield made into a locket, 200 gp"], magic: ["Giant’s thimble: It is as big as a bucket, and nothing can pierce it. It serves as a helmet."]}}
          - {name: Practice Room, at: "17,9", size: 4x5, shape: hexagon, monster: d3 hired poet}
          - {name: The Proposal, at: "22,8", size: 6x7, shape: hexagon, treasure: {container: Ring box as big as a trunk, lock: Two people must press the catch together., valuables: ["a king’s crown resized as a ring, 600 gp"]}}
          - {name: The Matchmaker’s Camp, at: "0,16", size: 8x5, shape: ragged}
          - {name: Where He Lies, at: "9,16", size: 9x6, shape: cave}
  - name: Old Lookout
    entrances:
      - "The door in the hat: rungs climb his back; a stair winds down inside"
      - "The boot heel: a split seam, knee-deep at low tide, leads into the plinth"
    rooms:
      - name: Under the Hat
        role: entrance
        features: [shelves]
        look: The stair from the fisherman’s hat ends here. Shelves hold thank-offerings, each with a black ribbon.
        search: Each offering’s plaque names a treasure recovered and one person “who went along.” That person was always the youngest of the company.
      - name: The Belly
        role: heart
        features: [altar]
        look: Steps rise into a bronze stomach. Over the altar hangs a hook as long as a man, on a line without end.
        search: "The altar takes requests. Name any sunken thing, and the statue lands it by dawn, using the youngest of the asker’s companions as bait: that person saves or is gone. It lands at most 2,000 gp more of treasure, all told. The fisher god’s hook never misses a fish. Untying it takes a sailor one turn, and anyone else three. On 1 in 6 that person is pricked, and becomes the next bait."
      - name: The Creel
        role: hall
        features: [bell, boat]
        look: A boat, a church bell and a marble staircase lie heaped and dripping, each with a hole through its lip.
        search: "The statue landed these things, and those who asked for them could not bear to collect. Under the boat’s seat are 130 gp and a note: “It was not worth Tom.”"
      - name: Bait Box
        role: chamber
        features: [beds]
        look: Soft beds lie on damp moss, with dishes of cream beside them. The lid overhead has air holes.
        search: A night in these beds heals 2d6 and leaves the sleeper plump and glossy. The statue always picks such a person as bait, and allows no save.
      - name: Fly-Tying Room
        role: chamber
        features: [table]
        look: A half-made figure of feathers and tinsel lies clamped to a table. It has a wig, and a winning smile.
        search: The figure is a lure, begun by the last priest. Six turns’ work and a pint of blood finish it. On 5 in 6, the statue takes it as bait in place of a person.
      - name: The Reel
        role: chamber
        features: [machine]
        look: A drum of wet line fills most of a bronze machine. It ticks out a foot, and stops.
        search: The line still has bait on it. Four people winding for three turns bring up a girl who was cast sixty years ago. She has been awake throughout, and has seen every wreck on this coast.
      - name: The One That Went
        role: cell
        features: []
        look: Two bronze handprints are set in opposite walls, as far apart as they will go. Between them is written THIS BIG.
        search: The handprints measure the fish that got away. If anyone says “I believe you,” the whole statue sighs. It will throw that person back, once, if they are taken as bait.
      - name: Room of Lots
        role: chamber
        features: [pews, well]
        look: Pews face a dry well, which is full of short straws. A long-handled net leans beside it.
        search: Companies drew lots here, believing that the god would honor the result. The last straw is tied to a father’s note, “Take me instead.” Whoever carries it is picked as bait before anyone younger, and saves at +4.
    map: The map shows the temple cut in the reef beneath his boots. Steps lead up from one chapel to his belly.
    monsters:
      - name: thrown-back bait
        plural: thrown-back bait
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, nails d4, Mv 90 swim 120, Ml 8
        special: Young and white as a fish. Knows a wreck a mile out, holding 200 gp.
        abilities: 0
        wants: To find the friends who made the bargain.
        doing: [fingering a hole through one shoulder, flinching from a dangling thread, reciting the names of old companions]
      - name: bronze treble hook
        number: d3
        mind: mindless
        stats: AC 3 [16], HD 2, barb d6, Mv 60, Ml 12
        special: Sticks on a hit. Pulling it out does d6 more.
        abilities: 1
        doing: [walking on three curved points, honing a barb against the floor, dangling quite still overhead]
      - name: deep-sea bycatch
        plural: deep-sea bycatch
        number: d6
        mind: beast
        stats: AC 7 [12], HD 1, glass teeth d6, Mv 30, Ml 7
        special: A fish with legs and a lamp. Torchlight dazzles it.
        abilities: 0
        wants: The dark.
        doing: [dangling a small green light, limping along on stiff fins, swallowing something twice as large]
    traps:
      - {name: Baited purse, sign: A fat purse lies in the open. A hair-thin line rises from it., effect: "Lift it: save or be hooked and jerked to the roof, for [damage]. It holds lead."}
      - {name: Lobster door, sign: A wicker funnel narrows across the way with its points inward., effect: "Back out through it: the points do [damage]. Cutting it away takes a turn."}
      - {name: Sinker, sign: The floor has one round dent with a gray smear., effect: "Stand in the dent: a lead weight drops. Save or take [damage]."}
    specials:
      - {look: A red cork float bobs in the air., search: "Carried, it dips when a monster is within 60 feet. On 1 in 6 each time, it yanks its carrier flat."}
      - {look: A small bronze rod is set over a crack., search: "A turn’s fishing lands one small thing that the angler once lost. Something of equal worth vanishes from a companion’s pack."}
    containers: [Bronze tackle box, Dripping chest with a hook hole, Wicker creel with a priest’s lock, Salvaged trunk tied with black ribbon]
    hiding: [in a snarl of old fishing line, inside a stuffed pike, under a heap of lead sinkers]
    objects: [a gold spinner as long as a hand, a salvaged crown with weed in it, a silver gaff]
    keys: ["a key with a barb, on a length of line", "a green key, in the mouth of a dried fish"]
    secrets: [A bronze fish on the wall has a ring in its lip; pull it., A row of rivets rings hollow; press the one shaped like a worm.]
    clues: ["A survivor’s confession says that she could not spend what her brother bought, and hid it in [room]."]
    levers: ["A small reel is fixed to the wall. Winding it lifts a net from the floor of [room], with all who stand there."]
    quarrels: ["This side wants the last priest’s gray wig, which is kept in [room]. Fetching it earns 40 gp and a warning about the beds."]
    signs:
      - A ratchet ticks once in the bronze, and is still.
      - The air smells of damp moss and cream, and makes you sleepy.
      - A scrap of tinsel and a red feather blow along the floor.
      - A black ribbon lies in a puddle, with a short straw tied in it.
      - Three barbs have scored the wall, side by side, at neck height.
      - Something from very deep water has flopped this way, leaving a glow.
    finds:
      - A marlinspike. With it, anyone unties knots as fast as a sailor.
      - Kingfisher plumes, which halve the work in the Fly-Tying Room.
      - A bronze float, engraved with a boy’s name and age, worth 15 gp.
      - Thirty feet of the god’s line, as thin as hair. It bears a horse.
      - A gold coin from a sunken country, with a hole in it, worth 25 gp.
      - A priest’s gutting knife, with an amber handle, worth 40 gp.
    trouble:
      opens: The young have never looked so plump and
      title: The Children Are Shining
      blurb: The young of [town] have never looked so well. They gleam like apples, and the cats follow them. But at sunset a fine thread glints above each head, and every thread slants toward [ruin], the bronze fisherman who stands in the surf.
      village: "The moss cart: A carter has broken an axle here, lost on his way to [town] with twenty beds of moss. He will sell cheaply. Buying the load (30 gp) and burning it saves twenty children, and he tells that it came from [ruin]."
      lead: "The brother: A cream seller in [town] says that an old sailor lost his sister to [ruin], sixty years ago. He has studied it since, and camps near [landmark]."
      landmark: "The crank: Old Davy Lanner camps nearby, too frail to use the crank he forged. He gives it to whoever swears to bring his sister home. With it, one person can wind her up from the Reel at [ruin] in one turn. She knows his work, and trusts the bearer."
      hook: "The mark: The youngest of the party is lent a wonderful bed in [town], and wakes healed and shining. A hair-thin line now rises from that person’s collar, and slants away toward [ruin]. No blade can touch it."
      people:
        - "Dame Aliénor Averoigne: The exile, at [ruin]. Her island sank sixty years ago. She believes that her family are alive down there, behind shut doors."
        - "Cubert Angove: A schoolmaster in [town], who has noticed the lines. The parents laugh at him. They will pay 600 gp once they believe it."
        - "Old Yann Kerbrat: Aliénor’s servant, at [ruin]. He carried the moss, and cannot sleep. He will help anyone who promises not to hurt her."
      town: Children and apprentices shine like apples, and cats follow them about. At sunset, fine threads glint above their heads, all slanting one way. Free cream is ladled out at every corner.
      rumors:
        - says: My girl’s feet left the ground yesterday, just for a moment. It was like something testing a knot.
        - says: Burn the bed, and the child’s safe again.
          but: One night’s sleep in it ties the line.
      rooms:
        - name: Yann’s Corner
          role: chamber
          features: [cart]
          look: An old man sits against a cart of moss, reading two hundred names from a list, and starting again.
          search: Yann says that every line runs to the hook in the Belly, and falls if that is untied. His mistress would believe only someone who has seen the island lately. He has heard a voice on the line in the Reel. The lure in the Fly-Tying Room might be bait enough for one small thing.
        - name: The Homecoming
          role: hall
          features: [table]
          look: A table is laid for a large family. An old woman is airing small nightgowns, while five gray-haired guards look on.
          search: Dame Aliénor (AC 9 [10], HD 2, hp 6, cane d4, Mv 60, Ml 11) has five islanders (AC 6 [13], HD 2, hp 8, spear d6, Mv 90, Ml 9), who reach the Belly in five rounds if work on the hook sets the lines twitching. She waits for the anniversary of the sinking, when she believes that the island lies shallowest. No diver can reach it. The girl from the Reel can tell her that its doors are all open, and its people bones.
      notes:
        The Belly: "Taking down the hook ends it, as “Untie the hook.” Every line falls slack. Aliénor’s five islanders arrive five rounds into the work, and fight to stop it; a hit on whoever is untying it wastes that turn’s work. The girl in the Reel sinks, unless already wound up; at the first tug, her voice comes along the line, begging for time. Anyone who follows a line from [town] is led to the idol."
        The Reel: "This girl, Davy Lanner’s sister, is the only bait who has seen Dame Aliénor’s sunken island. Bring her to the Homecoming, for “Tell her what is there.” As she comes free, the bare line lashes once for new bait. The youngest present saves or is cast into the sea, and takes d4 a turn until wound back."
        The Homecoming: "Letting the girl from the Reel describe the island ends it, as “Tell her what is there.” Aliénor frees all two hundred. If she is killed or removed, an islander asks instead. With all six gone, whoever next asks at the altar uses the two hundred as bait."
        Fly-Tying Room: "The lure cannot stand in for two hundred. It can land the bones of Aliénor’s baby, after “Tell her what is there.”"
      sides:
        bait seller: "The bait sellers sold Aliénor her moss, and side with her islanders."
      wanderers:
        - "An islander’s round: A gray spearman (AC 6 [13], HD 2, spear d6, Mv 90, Ml 9) is on his way to check the hook. He asks the party’s ages, and apologizes."
        - "A practice cast: The whole statue leans back and whips forward. Everyone saves or is thrown against a wall, for d4."
      abroad:
        - "Fresh bedding: Two gray spearmen from [ruin] (AC 6 [13], HD 2, spear d6, Mv 90, Ml 9) are tucking a lost goose girl into a bed of moss, with their eyes down. She is nearly asleep. They fight to keep her, but yield to anyone who claims to be her kin."
        - "Testing the line: A plump, shining boy has been jerked off the road near [town] by a thread, and dropped on a high ledge. His grandfather, a sailor, is too lame to climb. He teaches the boy’s rescuer to untie any knot at a sailor’s speed."
      soon: Cubert is put in the stocks for frightening children. The children have begun to smell of bait.
      later: The young of [town] walk on tiptoe, and cannot help it. The parents believe Cubert now, and tie them to the furniture.
      last: Two hundred hang a yard above the street, turning slowly. Their parents hold on to their ankles.
      endings:
        - "Untie the hook: Take it down in the Belly; a sailor needs one turn, and anyone else three. Every line falls slack, and the parents pay 600 gp. Everyone taken as bait before now sinks beyond rescue. Aliénor walks into the sea."
        - "Tell her what is there: Wind up the girl in the Reel, and bring her to the Homecoming. Aliénor frees her company, and asks only for her baby’s bones, with the lure from the Fly-Tying Room as bait. The parents pay, and she adds 300 gp. The god keeps his hook, and others will come."
        - "Too late: At dawn a dead island stands off [ruin], streaming weed. There is nobody under twenty in [town]."
      secret: "[ruin] is a hollow idol who lands any sunken thing named at his altar, with living bait. The moss marks that bait, and every line runs to one hook in his belly. Aliénor’s family are all dead. A girl, cast long ago and alive on his reel, saw their bones. The lines pass through any roof, and reach any distance."
      plan:
        walls: stone
        map: The fisherman is seen from the front, with his head at the top, and the rough rooms are in the reef under his feet, and stay dry at any tide. His walls are bronze.
        upright: yes
        passages: [north-1 door, east-6 narrow, 1-2 stairs, 2-3 door, 2-4, 4-5 stairs, 5-6 stairs, 6-7, 7-8, 8-9 door, 10-7 stairs, 5-10 door, 2-10 secret]
        held: 5
        rooms:
          - {name: Under the Hat, at: "13,0", size: 5x3, shape: apse, facing: north, trap: Baited purse}
          - {name: Fly-Tying Room, at: "11,5", size: 9x3, monster: d3 bronze treble hook, treasure: {container: Bronze tackle box, valuables: ["a gold spinner as long as a hand, 250 gp"], magic: ["Priest’s float: Set on water, it dips once for each living person beneath, within a mile."]}}
          - {name: The Reel, at: "4,4", size: 5x5, shape: round}
          - {name: The One That Went, at: "21,6", size: 6x2, special: A red cork float}
          - {name: The Creel, at: "21,10", size: 7x5, treasure: {container: Dripping chest with a hook hole, valuables: ["a salvaged crown with weed in it, 550 gp"]}}
          - {name: Bait Box, at: "21,17", size: 6x5, shape: ragged, trap: Lobster door}
          - {name: Room of Lots, at: "13,17", size: 6x5, shape: ragged, monster: d4 thrown-back bait}
          - {name: Yann’s Corner, at: "8,17", size: 4x4, shape: ragged}
          - {name: The Homecoming, at: "0,16", size: 7x6, shape: ragged}
          - {name: The Belly, at: "13,9", size: 7x6, shape: round, treasure: {hidden: "behind the altar, in a snarl of old fishing line", valuables: ["a silver gaff, 150 gp"]}}
  - name: The Lazaret
    entrances:
      - "The yellow door: ring, and a hatch asks to see your tongue"
      - "The laundry drain: it runs out along the spit, and nothing grows beside it"
    rooms:
      - name: Vinegar Bath
        role: entrance
        features: [pool]
        look: A pool of vinegar lies across the way in. Tongs of increasing length hang beside it.
        search: The vinegar gives anyone who wades through it +4 to saves against disease for six turns. The bottled fevers can smell it, and will be rude.
      - name: The Dispensary
        role: heart
        features: [shelves, cage]
        look: Shelves of bottles turn their small faces toward you and tap. In a padded cage, one vial holds its breath.
        search: The caged vial is the bottled sneeze. If opened, jolted or dusted, it knocks down everyone within 30 feet. Each other bottle holds a disease, which offers to strike one named enemy if uncorked. It strikes that night, then spreads to d6 of that enemy’s neighbors. Each victim lies abed a month, then saves or dies.
      - name: Long Ward
        role: hall
        features: [beds]
        look: The beds are all neatly stripped. Over each hangs a glass funnel, and a chart ending “Cured.”
        search: A funnel draws almost any disease out of whoever lies under it for an hour, and into a bottle held at the spout. If there is no bottle, the disease enters the nearest healthy person.
      - name: Doctor’s Rooms
        role: chamber
        features: [table]
        look: A beaked mask lies on a table set for two. At the other place stands an open bottle, on cushions.
        search: The doctor’s diary tells how he grew fond of a bottled consumption named Lily, who only wanted to be held. The last pages are spotted with blood. His mask is proof against foul air.
      - name: Glassblowing Shop
        role: chamber
        features: [forge]
        look: Bottles cool beside a little forge. Some have been blown with room for a nose.
        search: Six of the bottles are sound, and have corks. A bottle opened at a sufferer’s lips draws out a poison or fever on 3 in 6, unless that fever has been bottled before.
      - name: Nursery
        role: chamber
        features: [crates]
        look: Tiny phials lie in crates of straw, spotted and gurgling. One has just learned to wave.
        search: The waving vial holds a cowpox, who wants a friend. Whoever uncorks her fights at −1 for three days, and is then immune to every other disease in this house.
      - name: Isolation
        role: cell
        features: [chest]
        look: A lead chest stands alone, chained shut. A calm, pleasant voice inside asks what year it is.
        search: The room’s door is only bolted. The chest holds the gray plague, which, if freed, will kill one person in three. It answers any question of medicine truly. Its price for each answer is one chain undone, and there are three chains, which only bolt cutters will part.
      - name: Visitors’ Glass
        role: chamber
        features: [pews]
        look: Two pews face each other through a thick pane. Handprints meet on both sides, some very small.
        search: The pane has soaked up years of longing to get well. Whoever sits with a palm against a friend’s, through the glass, may pass any disease or up to 6 points of wounds to that friend, if the friend agrees.
    map: The map shows the wards, each built apart in its own shape, with long halls between to keep the air from mixing.
    monsters:
      - name: emptied patient
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, crutch d4, Mv 90, Ml 7
        special: Cured of everything. Cannot sicken or age or taste.
        abilities: 0
        wants: An old illness back for company.
        doing: [trying hard to cough, feeling for a pulse, calling a fever by a pet name]
      - name: walking lockjaw
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, rusty nail d6, Mv 60, Ml 12
        special: A grin in a cracked carboy. Save when hit or be rigid for a turn.
        abilities: 1
        doing: [stalking along on legs of wire, grinning through green glass, grinding a mouthful of nails]
      - name: test rabbit
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, bite d2, Mv 150, Ml 5
        special: Save when bitten or break out in harmless blue spots.
        abilities: 0
        wants: To avoid anyone in gloves.
        doing: [sneezing out clouds of purple dust, gnawing a numbered collar, glowing faintly with fever]
    traps:
      - {name: Fumigator, sign: Yellow crust rings a row of holes in the ceiling., effect: "Pass beneath with a bare face: sulfur smoke does [damage]; save for half."}
      - {name: Rolling vial, sign: A tiny voice near the floor says “This way.”, effect: "Walk toward it: a vial breaks underfoot. Save or have a flux (−2) for a day."}
      - {name: Lime pit, sign: White footprints lead away from a stretched sheet., effect: "Step on the sheet: save or drop into quicklime, for [damage]."}
    specials:
      - {look: A jar of hiccups winks from a bracket., search: "It tells what is in the next room, if let out for a turn. Whoever holds the jar saves or catches it, and cannot sneak for a day."}
      - {look: A silver lancet lies in a clean bowl., search: "Bleeding with it costs d4 hp, and gives a new save against any poison or disease. The blood in the bowl opens its eyes."}
    containers: [Medicine chest that whispers, Patient’s trunk sealed with yellow wax, Instrument case smelling of vinegar, Lead-lined laundry hamper]
    hiding: [in a jar labeled LEPROSY, inside a roll of stained bandage, in the beak of a spare mask]
    objects: [a gold pomander, a crystal bottle with a sapphire stopper, a silver false nose]
    keys: ["a ward key, soaking in vinegar", "a glass key, held by tongs"]
    secrets: [The whitewash is worn at mouth height; say “Ah.”, A painted skeleton on the wall has one extra rib; press it.]
    clues: ["A fever chart notes that the patient raved all night about treasure hidden in [room]."]
    levers: ["A yellow cord hangs here. Pulling it bolts the doors of [room] from outside, for four turns."]
    quarrels: ["This side wants the matron’s silver corkscrew, which is kept in [room]. Fetching it earns 40 gp and a flask of strong vinegar."]
    signs:
      - Hundreds of tiny fingers are tapping on glass.
      - A sting of vinegar hangs in the air, over something sweeter.
      - A white rabbit with a numbered ear sits in the passage, and coughs.
      - Teeth grind in the dark, and stiff heels knock along the floor.
      - A pleasant voice is humming in the pipes, in no hurry at all.
      - A child’s handprint shows on a pane, and fades like breath.
    finds:
      - A padded case, in which the bottled sneeze can be carried safely.
      - A silver tongue depressor, engraved “With gratitude,” worth 15 gp.
      - A vinegar sponge, giving +4 to one save against disease.
      - A silver pomander, stuck with cloves gone black, worth 25 gp.
      - A set of lancets in a tortoiseshell case, worth 35 gp.
      - An empty bottle with a cork, to hold under a funnel in the Long Ward.
    trouble:
      opens: A fever that laughs is going from house
      title: The Laughing Fever
      blurb: Helpless laughter comes from behind the chalked doors of [town], and archers hold the roads. The only physician has gone to [ruin], the white hospital under the yellow flag, and has not come back. Something there is tapping on glass.
      village: "The giggle: A milkmaid has slipped the cordon at [town], and come here. She giggles from fright, and people mean to stone her. Sitting with her a day proves her well. She then tells that the dead cart’s driver has a cork from [ruin]."
      lead: "The orderly: A gravedigger in [town] says that an old orderly from [ruin] lives alone near [landmark]. He remembers how each fever was treated."
      landmark: "Nine drops: Pocked old Simeon Rudge lives alone, within hail of here. To anyone who shakes his hand, he tells that the dose for the laughing fever was nine drops. He never knew of what. Told this, the physician at [ruin] cuts one chain fewer."
      hook: "The cordon: Archers close the roads while the party is in [town]. Their sergeant lets out only those who swear to fetch the physician from [ruin]. He keeps their money as a pledge."
      people:
        - "Physician Rosenwyn Thorncastle: At [ruin]. She must learn the fever’s name, its cure and the dose. She knows what the gray plague once did, and has held out for six days."
        - "Hicca Pirrie: The tenant, who now drives the dead cart in [town]. He shows anyone the fever’s cork, stamped “Bed 12.”"
        - "Sergeant Kenver Curnow: Commands the cordon around [town]. He holds 600 gp of relief money, for whoever lets him take it down."
        - "The gray plague: Chained in a chest at [ruin]. It never lies, and wants only to be let out."
      town: Helpless laughter comes from behind chalked doors. Sixty are sick, and the rest cross the street from anyone who smiles. Each day here, save or catch it, and be at −2 until cured.
      rumors:
        - says: The man on the dead cart knows where this came from. He’s always fingering a cork.
        - says: Drink vinegar, and the fever can’t touch you.
          but: Only the bath at [ruin] helps, and for an hour.
      rooms:
        - name: Case Notes
          role: chamber
          features: [shelves]
          look: Shelves hold a thousand case books, filed by bed number. Half have been pulled down and searched.
          search: The book for Bed 12 names the fever as the merry ague; without the number, finding it takes six turns. Whoever nurses a sufferer saves or catches it, and dies in a month. The book gives no cure. A note says that the cowpox in the Nursery guards the healthy against it, and will pass from arm to arm, but does nothing for the sick.
        - name: The Physician’s Vigil
          role: hall
          features: [beds]
          look: A boy lies giggling in a bed, too weak to lift his head. A woman sits by him, with bolt cutters across her knees.
          search: Rosenwyn (AC 8 [11], HD 3, hp 12, cutters d6, Mv 120, Ml 11) fights anyone who tries to drag her away. This fever has been bottled once, and now dodges every funnel and flask here. Given its name, she needs only two answers from the chest in Isolation, the cure (anyone’s tears) and the dose (nine drops). She gives up her cutters only when her son is cured or dead.
      notes:
        Isolation: "If Rosenwyn knows the fever’s name, she buys the cure and the dose here. The plague then remarks, truly, that her son has a weak heart, and that there is a cure. Each answer raises another question. Rosenwyn goes on cutting, a chain every three rounds, unless overpowered or talked down (each of the party may try one Charisma roll). Stopping her with a chain left ends it, as “Ask two questions.” The plague is paid first, answers no double question, and cannot be held by a new or mended chain. Burning or sinking the chest frees it."
        The Physician’s Vigil: "Telling Rosenwyn the name from Case Notes leads to “Ask two questions.” Taking her cutters by force is the first step of “Ask none.”"
        Nursery: "Carrying the cowpox to [town], once Rosenwyn’s cutters are taken, ends it, as “Ask none.” It keeps on any journey, and goes round the town in two days. Those who are already sick still die."
        Long Ward: "The laughing fever has been bottled once, and dodges these funnels. They cure neither Rosenwyn’s son nor anyone from [town], and nor does the lancet."
        Visitors’ Glass: "A volunteer can take the fever from Rosenwyn’s son, and dies in his place unless cured. Rosenwyn then yields her cutters."
      sides:
        uncorked ague: "These agues are strangers to the laughing fever, and cannot name it."
        broth hen: "The hens’ broth does nothing against the laughing fever."
      wanderers:
        - "A pleasant voice: The gray plague speaks along the pipes. It asks after each visitor’s old wounds, and offers to explain how to mend them."
        - "A wisp of the fever: A grinning mist (AC 7 [12], HD 2, tickle d4, Mv 0 fly 90, Ml 8) has come home to boast. It flees from an open bottle."
      abroad:
        - "Out for the air: A grinning wisp from [ruin] (AC 7 [12], HD 2, tickle d4, Mv 0 fly 90, Ml 8) is circling a shepherd, who cannot stop laughing, and is backing toward a cliff. If flattered, it leaves him, and boasts that it came from Bed 12."
        - "Over the line: Three archers of the cordon (AC 7 [12], HD 1, bow d6, Mv 120, Ml 8) aim at a father who is carrying broth into [town]. Whoever talks them down gets his vinegar sponge, which gives +4 to one save against disease."
      soon: A second street is chalked. The archers shoot a girl who was only laughing at a dog.
      later: The first ten die, grinning. Pirrie confesses in the market, and nobody has the strength to hang him.
      last: The laughter can be heard a mile from [town]. At [ruin], Rosenwyn oils the cutters.
      endings:
        - "Ask two questions: Give Rosenwyn the fever’s name from Case Notes, let her buy the cure and the dose in Isolation, and stop her asking more. All the sick recover, and Curnow pays 600 gp. The plague has one chain left, and somebody will always have one more question."
        - "Ask none: Take Rosenwyn’s cutters by force in the Physician’s Vigil, and carry the cowpox from the Nursery to [town]. The fever stops spreading, and Curnow pays 600 gp. All who are already sick die, and her son with them."
        - "Too late: The cure works, and [town] rings its bells. A calm, pleasant traveler in gray is seen on the road, asking the way to the largest city."
      secret: "[ruin] is a hospital whose dead doctor bottled diseases alive. The gray plague, chained in a chest, once killed a third of the world. Rosenwyn has bolt cutters. Finding the fever’s name in the case books would save one chain. A bottled cowpox guards the healthy, but cures nobody."
      plan:
        walls: timber
        map: The hospital is one story high, and the spit runs out to the east.
        passages: [west-1 door, south-6 narrow, 1-2 door, 1-3 double, 3-4 door, 3-5 locked, 3-6 door, 6-7 door, 7-8 door, 3-8 door, 8-9 door, 9-10 steel, 4-5 secret]
        key: 8
        held: 3
        rooms:
          - {name: Vinegar Bath, at: "0,8", size: 4x5, trap: Fumigator}
          - {name: Visitors’ Glass, at: "0,2", size: 5x5, monster: d6 emptied patient}
          - {name: Long Ward, at: "5,9", size: 17x3, special: A silver lancet}
          - {name: Doctor’s Rooms, at: "7,3", size: 5x5, treasure: {hidden: in the beak of a spare mask, valuables: ["a gold pomander, 200 gp", 250 gp in fees], magic: ["Doctor’s candle: Its flame leans toward any poison or disease within ten feet. It burns for six hours."]}}
          - {name: The Dispensary, at: "13,1", size: 7x7, shape: apse, facing: north, trap: Rolling vial, treasure: {container: Medicine chest that whispers, valuables: ["a crystal bottle with a sapphire stopper, 500 gp"]}}
          - {name: Glassblowing Shop, at: "5,13", size: 5x4, monster: d2 walking lockjaw}
          - {name: Nursery, at: "11,13", size: 4x4}
          - {name: Case Notes, at: "16,13", size: 6x4, treasure: {hidden: behind the books, valuables: ["a silver false nose, 80 gp"]}}
          - {name: The Physician’s Vigil, at: "23,11", size: 5x6}
          - {name: Isolation, at: "24,4", size: 3x3}
  - name: Guano Keep
    entrances:
      - "The diggers’ adit: a plank-lined hole in the white slope, marked WALK"
      - "The chimney pot: it stands ankle high among the nests, and still draws"
    rooms:
      - name: Slow Lobby
        role: entrance
        features: [cart]
        look: A cart of white muck stands beneath a chandelier’s lowest drops. The air makes your teeth itch.
        search: The fumes make anyone who runs in these tunnels save or faint for a turn. Six vinegar rags hang on the cart. Tied over the face, a rag gives +4 to that save for six turns.
      - name: Governor’s Levee
        role: heart
        features: [throne]
        look: A tunnel has been cut to a gilt throne. Its occupant is a smooth white cone, with curls on top.
        search: The cone is the governor, who refused to give way to birds. His whitened wig comes off with a turn’s gentle chiseling, and no bird will attack its wearer. A hard blow brings the roof down in four rounds (3d6). Walking clear takes five rounds, and runners must save or faint.
      - name: Buried Ballroom
        role: hall
        features: [pillars]
        look: Diggers have left pillars of droppings to hold up a painted heaven. A strip of parquet winds between them.
        search: A harp worth 130 gp sticks out of one pillar. Digging it free takes three turns, and on 2 in 6 the pillar falls on the diggers for 2d6.
      - name: State Bedroom
        role: chamber
        features: [beds]
        look: A four-poster bed has been mined out whole. Someone’s boots stick out from under the quilt.
        search: The boots belong to a digger who ran and fainted, and was tucked in by his mates. Each time he wakes, he panics, runs and faints again. He knows every tunnel.
      - name: Niter Pocket
        role: chamber
        features: [crystals]
        look: Yellow crystals fur a row of family portraits. Torches burn tall and violet here, and spit.
        search: The crystals fill three sacks. A sackful thrown on a fire does 3d6 to everyone within ten feet. A torch dropped here does 3d6 to everyone in the room.
      - name: The First Pair
        role: chamber
        features: [nest]
        look: A glass dome covers one small nest on a velvet stool. A card says that the birds must on no account be disturbed.
        search: The card was written by the governor’s daughter, aged six. The egg in the nest is still warm. Wherever it hatches, ten thousand birds will come to live within the year.
      - name: Air Shaft
        role: cell
        features: []
        look: A speaking tube pokes from the wall, whistling. The muck around it is polished by cheeks.
        search: The tube gives clean air. A minute at it wakes anyone who has fainted, and allows three rounds of safe running. Shouting up it sets off the birds, who can be heard for miles.
      - name: Last Dinner
        role: chamber
        features: [table]
        look: A long table has been dug clear. Twelve places are laid, each under its own rotted umbrella.
        search: The silver is worth 110 gp, and is black with fumes. A sealed dish cover holds the clean air of sixty years ago. Lifted, it wakes everyone here who has fainted, and allows one round of safe running.
    map: The map shows the diggers’ tunnels, railed for their carts, and the buried staterooms that they have hollowed out so far.
    monsters:
      - name: whitened footman
        plural: whitened footmen
        number: d4
        mind: person
        stats: AC 5 [14], HD 2, tray d6, Mv 30, Ml 10
        special: Dead inside a crust. A hit on it raises dust; save or choke for a round.
        abilities: 1
        wants: To announce visitors to the governor.
        doing: [cracking at the waist to bow, dusting the wall with a bald brush, carrying a tray of fossil cakes]
      - name: bird tick
        number: d6
        mind: beast
        stats: AC 6 [13], HD 1, bite d4, Mv 60, Ml 9
        special: Hat-sized. Drops from the roof and surprises on 3 in 6.
        abilities: 0
        wants: Blood that does not taste of fish.
        doing: [waving two front legs at warm air, rolling along too full to walk, squeezing out of a crack]
      - name: fume-drunk digger
        number: d6
        mind: person
        stats: AC 9 [10], HD 1, shovel d6, Mv 60, Ml 7
        special: Never faints. Sees visitors as large birds.
        abilities: 0
        wants: To be led out to fresh air.
        doing: [flapping both elbows thoughtfully, building a nest out of laths, digging in very slow motion]
    traps:
      - {name: Thin crust, sign: The floor is glossy and gives a little., effect: "Cross it: save or sink to the chest in wet muck, which burns for [damage]."}
      - {name: Gas blister, sign: A yellow bulge in the wall is hissing., effect: "Brush against it: it bursts. Everyone near saves or faints for a turn."}
      - {name: Buried chandelier, sign: Crystal drops tinkle in a cracked roof., effect: "Make a loud noise: it falls. Walk clear with a save or take [damage]."}
    specials:
      - {look: A silver bottle of smelling salts pokes from the muck., search: "It wakes the fainted at once, three times. Anyone awake who sniffs it saves or bolts at a run."}
      - {look: One orange pip has sprouted in the floor., search: "Watered, it grows and fruits in a turn; each of d6 oranges heals 1 hp. On 2 in 6 its roots bring down muck, for d6."}
    containers: [Plate chest chipped half free, Hatbox crusted like a wedding cake, Diggers’ crusted tool locker, Governor’s dispatch box]
    hiding: [inside a white lump shaped like a clock, beneath an old nest, behind a portrait with only the eyes showing]
    objects: [an umbrella with a gold handle, a jeweled vinegar box, a silver fowling horn never blown]
    keys: ["a gilt key, woven into a nest", "a butler’s key, in a lump that must be cracked"]
    secrets: [A doorknob sticks out of the white wall; chip around it and turn., A strip of wallpaper shows through the muck; peel it back.]
    clues: ["A lady’s diary records the muck reaching her window, and her valuables being hidden in [room]."]
    levers: ["A servants’ bell pull hangs here. Tugging it opens a flue, clearing the fumes from [room] for six turns."]
    quarrels: ["This side wants the governor’s last sound umbrella, which is kept in [room]. Fetching it earns 40 gp and a vinegar rag each."]
    signs:
      - The screaming of birds comes through forty feet of roof, like surf.
      - A gilt cherub’s foot sticks out of the white wall.
      - Your torch stretches up, turns violet, and spits.
      - A thin whistle sounds ahead, and with it comes one breath of clean air.
      - Harp strings hum faintly whenever anyone takes a step.
      - Running footprints end in the shape of a man, lying full length.
    finds:
      - A flask of vinegar, enough to wet six rags again.
      - A sculptor’s soft mallet. It frees the governor’s wig with no risk.
      - A footman’s silver shoe buckles, black with fumes, worth 20 gp.
      - Smelling salts, which wake one fainted person at once.
      - An ivory fan, with a dance card tied to it, worth 35 gp.
      - A jar of glowworms, as bright as a candle, and safe near niter.
    trouble:
      opens: Gannets are pacing out the rooftops, in pairs
      title: A Million Wings
      blurb: Gannets have come to [town] in pairs, and are pacing out the rooftops. More arrive each dawn. They come from [ruin], where a million birds scream above a furnished palace, buried to the chandeliers in forty feet of white.
      village: "The wet fuse: A carter is stranded here with a load of blasting fuse, since gannets have blinded his mule. He pays 40 gp to have it hauled to [ruin], and vouches for the haulers there. Losing it instead delays the blast two days."
      lead: "The egg collector: An umbrella seller in [town] says that a woman has walked through the flock at [ruin] without a scratch. She is sketching birds at [landmark]."
      landmark: "The wicker suit: Hester Ablett, an egg collector, is sketching nearby. She lends her wicker suit for 30 gp, or three days’ food. Its wearer can carry the First Pair’s egg out of [ruin] without the wig, taking 1 damage a turn instead of d6 a round."
      hook: "The deputation: Six gannets drop a fish at the party’s feet, then a length of fuse, then a scrap of map showing [ruin]. They repeat this daily, with worse aim, until the party goes."
      people:
        - "Miss Philippa Fulmerston: The governor’s daughter, now sixty-six, in [town]. She buried one home by being kind to birds, and would again. She has 400 gp, and owns a bare rock two days’ sail straight out from [ruin]."
        - "Engineer Crispin Mattock: At [ruin], laying the charge. He has never had a really big explosion, and has invited his mother."
        - "Joan Spadeley: Leader of the diggers, in [town]. Eighty families have shares in the blast. She pays 700 gp if it goes ahead and the birds go elsewhere."
      town: A bird stands on every chimney, with its mate measuring the next. Umbrellas cost ten times the usual. Any food carried in the open is gone in a round.
      rumors:
        - says: Old Miss Fulmerston says that it all began with one nest, and that there’s an egg in it yet. Where that goes, they go.
        - says: Shoot the scouts, and the rest will think better of it.
          but: Ten come to each funeral, and stay.
      rooms:
        - name: Company Office
          role: chamber
          features: [table]
          look: A plan of the fort is pinned to a table, with a large red star in the middle. A gannet is studying it.
          search: The plan shows that water ruins the charge, and that the company cannot afford another. A memo says that the only auger for its sealed barrels went missing with a digger, near the State Bedroom. A naturalist’s report says that the flock would follow the egg from the First Pair. It adds that the birds would tear its bearer apart (d6 a round), unless protected by the wig from the Governor’s Levee. Mattock has added, “Light fuse the instant that egg moves.”
        - name: The Charge
          role: hall
          features: [barrels]
          look: Forty barrels of yellow crystals are stacked to the roof, beside two of water. Seven men in felt slippers move very slowly among them.
          search: Mattock (AC 8 [11], HD 3, hp 12, mallet d6, Mv 60, Ml 8) and six diggers (AC 8 [11], HD 1, hp 4, wooden spade d4, Mv 60, Ml 7) fight anyone who touches the water or brings a flame, which would do 6d6 to all here. The barrels are sealed, and a blow would set them off. Boring and soaking them takes two turns, with the auger from the State Bedroom. If someone sets off the birds at the Air Shaft, the six diggers stroll out to look, and leave Mattock alone for three turns.
      notes:
        The Charge: "Two turns spent boring and wetting these barrels end it, as “Soak the charge.” The birds stay at the fort, and the company fails. Firing them before the egg leaves sends the flock to [town] that day. Without Mattock, Joan lights the fuse."
        The First Pair: "The whole flock follows this egg at once. Shipping it to Miss Fulmerston’s rock ends it, as “Move the colony.” Until it is aboard, a bearer without the wig takes d6 a round, however the egg is hidden. Joan’s boat always lies by the adit, and makes the two-day voyage with or without the party. The flock rises as the egg is lifted, and Mattock lights his fuse, whatever he has promised. It burns for eight rounds, then all inside take 6d6. The boat is ten rounds’ walk away. Running is twice as fast, but a runner saves or faints."
        Governor’s Levee: "This wig keeps the flock off whoever carries the egg from the First Pair, for “Move the colony.”"
        State Bedroom: "The company’s wooden auger is in this digger’s belt. Nothing else safely opens the barrels in the Charge, for “Soak the charge.”"
      wanderers:
        - "The fuse layer: A digger (AC 8 [11], HD 1, wooden spade d4, Mv 60, Ml 7) walks backward, unreeling cord. He screams at the sight of a torch, and faints."
        - "Saboteurs: d6 gannets (AC 7 [12], HD 1, beak d4, Mv 30 fly 180, Ml 9) are pulling up the fuse. They attack anyone who carries niter."
      abroad:
        - "The test shot: Three diggers from [ruin] (AC 8 [11], HD 1, wooden spade d4, Mv 60, Ml 7) have lit a trial keg under a ledge of nests, and not seen the boy gathering eggs there. The fuse has five rounds to burn. A flask of water ruins the open keg."
        - "The surveyors: Twelve gannets have settled on a wagon outside [town], and are measuring its driver, who dares not move. A thrown ration draws them off. The driver dug at [ruin], and gives four vinegar rags and a warning never to run there."
      soon: Ten thousand early arrivals settle on [town]. Conversation outdoors is by shouting.
      later: The first roof gives way. The rain barrels are white, and clean water costs as much as wine.
      last: Every bird at [ruin] is facing [town], with nesting material in its beak. Mattock’s mother has arrived.
      endings:
        - "Soak the charge: With the auger from the State Bedroom, bore and wet Mattock’s barrels in the Charge, and the scouts go home. Miss Fulmerston pays 400 gp, and no seabird ever troubles the party again. The company fails, and eighty families lose their savings."
        - "Move the colony: Wear the wig from the Governor’s Levee, and carry the egg from the First Pair to Joan’s boat outside, which sails for Miss Fulmerston’s rock. The flock follows. Joan pays 700 gp. The blast destroys the fort, with whatever and whoever is left in it."
        - "Too late: The sky over [town] goes white, and then the streets. In ten years, people will be mining it."
      secret: "[ruin] is a fort buried in droppings, where runners faint from the fumes. Water would ruin the company’s only charge, if its barrels were bored with a lost auger. The flock will also follow one egg, kept under glass there, to any new home. The birds tear the bearer apart, unless he wears the dead governor’s wig. The scouts have chosen, and moving Miss Fulmerston changes nothing."
      plan:
        walls: stone
        map: The staterooms lie forty feet under the droppings, and the rough rooms were made by diggers; the chimney drops into the State Bedroom.
        passages: [west-1, north-6 narrow, 1-2 door, 1-3, 3-4 double, 4-5 door, 4-6 door, 6-7, 2-8, 2-9 door, 8-10, 7-10 narrow, 9-10 secret]
        held: 3
        rooms:
          - {name: Slow Lobby, at: "0,16", size: 5x5}
          - {name: Company Office, at: "0,9", size: 5x4, shape: ragged, treasure: {container: Diggers’ crusted tool locker, lock: Mattock has the key., valuables: [250 gp in wages]}}
          - {name: Buried Ballroom, at: "7,15", size: 12x6, shape: apse, facing: east, trap: Buried chandelier}
          - {name: Last Dinner, at: "20,10", size: 3x10, monster: d4 whitened footman}
          - {name: The First Pair, at: "24,11", size: 4x4, shape: round, special: One orange pip}
          - {name: State Bedroom, at: "20,1", size: 6x5, treasure: {container: Hatbox crusted like a wedding cake, valuables: ["a jeweled vinegar box, 300 gp"], magic: ["Governor’s umbrella: Nothing that falls or drips from above touches whoever holds it open. A ton of rock breaks it."]}}
          - {name: Air Shaft, at: "16,2", size: 2x2}
          - {name: Niter Pocket, at: "0,1", size: 5x5, shape: cave, monster: d6 fume-drunk digger, trap: Gas blister}
          - {name: The Charge, at: "8,7", size: 7x7, shape: octagon}
          - {name: Governor’s Levee, at: "7,0", size: 7x5, shape: apse, facing: north, treasure: {container: Governor’s dispatch box, valuables: [300 gp in coin, "a silver fowling horn never blown, 150 gp"]}}
  - name: Sailors’ Tithe
    entrances:
      - "The tarred porch: duck low, since the ceiling is crowded with keels"
      - "The tide door: a crypt hatch on the beach, with wet footprints going in"
    rooms:
      - name: Launching Porch
        role: entrance
        features: [table]
        look: Little ships hang overhead, rolling in different weathers. On a table, one lies in splinters beside a child’s apology.
        search: Whatever is done to a model is done to its ship. A lens on the table shows the crews, who look up.
      - name: Fleet Chancel
        role: heart
        features: [altar]
        look: A gilded three-decker hangs high over the altar, sails drawing. Hundreds of lesser ships crowd the air around it.
        search: The three-decker is the model of the royal flagship, and hangs twenty feet up. Each try at climbing or roping it knocks down another model on 2 in 6, wrecking that ship. The real flagship has 600 aboard, and d20 of them drown whenever the model’s bearer falls.
      - name: Arrivals
        role: hall
        features: [pews]
        look: Six drowned sailors sit dripping along the pews, each holding a blank wooden tag. They look up hopefully.
        search: The sailors have lost their names to the sea. A sailor who is given any name lies down in peace. Given his right name, each of these six first tells where his ship lies, d6 miles offshore, with d4x100 gp of cargo.
      - name: Wreckers’ Laundry
        role: chamber
        features: [cauldron]
        look: A copper washtub, big as a cauldron, has a rock in the middle. Bellows and a shipping list lie handy.
        search: A model grain ship is circling the tub, and the real ship strikes a rock three turns after the party enters, unless the model is lifted out. The list names next week’s victims, the Marigold and the Two Sisters, and the insurer who chose them, Lemuel Sarsby.
      - name: Model Shop
        role: chamber
        features: [shelves]
        look: Hulls wait on shelves, beside tweezers, glue, and packets of splinters labeled with ships’ names.
        search: A splinter from a real ship, set into a model, binds the two together. One finished model is still unbound. Gluing a bound model mends the real hull, anywhere at sea.
      - name: Widows’ Knitting
        role: chamber
        features: [rack]
        look: Swatches of blue wool hang on a rack, no two patterns alike, each with a name stitched on.
        search: Each swatch is one family’s pattern. A turn spent matching them against a drowned sailor’s jersey gives his right name.
      - name: Ship in a Bottle
        role: cell
        features: []
        look: One model has been put in a bottle, for safety, by someone who loved the mate. Its sails hang dead.
        search: The real ship has been becalmed for thirty years, and nobody aboard has aged. If the cork is drawn, she makes port in a week, and her crew give the party free passage for life.
      - name: Home Waters
        role: chamber
        features: [pool]
        look: A still, candlelit pool has a toy harbor at one end, with every cottage painted.
        search: A model set in this pool brings its ship fair weather and safe landfall within a day. The pool holds one model at a time. Forty notes lie on its rim, each begging for a turn; one encloses 50 gp.
    map: The map shows the crypt, which runs far beyond the little chapel. The ships have spread to its ceilings too.
    monsters:
      - name: model storm
        number: d3
        mind: mindless
        stats: AC 5 [14], HD 2, spark d6, Mv 0 fly 120, Ml 12
        special: A pillow-sized cloud. Lightning leaps to a second target in metal armor.
        abilities: 1
        doing: [raining on one square foot, stalking a little brig, grumbling along under the ceiling]
      - name: watching mother
        number: d4
        mind: person
        stats: AC 9 [10], HD 1, shears d4, Mv 90, Ml 11
        special: Attacks anyone who raises a pole or throws anything.
        abilities: 0
        wants: A son’s ship hung somewhere safer.
        doing: [cupping both hands under a model, dusting a tiny deck with a feather, whispering good night to a hull]
      - name: deathwatch beetle
        number: 2d4
        mind: beast
        stats: AC 6 [13], HD ½, jaws d2, Mv 60, Ml 6
        special: Rat-sized. Real sailors know it as a sea monster.
        abilities: 0
        wants: Seasoned wood.
        doing: [ticking loudly in the dark, climbing a thread toward a schooner, spitting out a tiny harpoon]
    traps:
      - {name: Low convoy, sign: Fine threads glint at head height., effect: "Walk through upright: save or knock a model down. Its drowning crew’s screams bring a wandering monster."}
      - {name: Little warship, sign: Pin-sized bolts stick in the wall around one model., effect: "Bring a face or a light near it: its crew shoot at the giant, for [damage]."}
      - {name: Drowning place, sign: One flagstone is wet and smells of deep water., effect: "Stand on it: your lungs fill. Save or take [damage]."}
    specials:
      - {look: A small wooden sailor lies on the floor., search: "He is a real man overboard. Put into any model, he lives, and later sends 40 gp. Whoever holds him saves or chokes on seawater for d4."}
      - {look: A tiny cargo net dangles from a model., search: "It holds a crumb of cinnamon that grows to a 60 gp bale outdoors. The real crew flog a boy for the loss, and will know the thief’s face."}
    containers: [Tithe chest shaped like a hull, Model maker’s many-drawered case, Drowned man’s chest still dripping, Wrecker’s tarred strongbox]
    hiding: [in the hold of a dusty model, behind a memorial with no name, inside a pot of hardened tar]
    objects: [a votive anchor of solid silver, a model rigged with gold wire, a jeweler’s lens in an ivory ring]
    keys: ["a key hung as a model’s anchor", "a sexton’s key, in a ball of blue wool"]
    secrets: [A painted lighthouse on the wall has a real wick; light it., One memorial tablet has a keel scratched under it; slide it sideways.]
    clues: ["A wrecker’s note, folded into a paper boat, says that his cut is hidden in [room]."]
    levers: ["A cord is made fast to a cleat. Loosing it lowers every model in [room] gently to knee height."]
    quarrels: ["This side wants the sexton’s long feather duster, which is kept in [room]. Fetching it earns 40 gp and the bearings of one wreck."]
    signs:
      - A tiny bell strikes the hour overhead, and tiny feet run aloft.
      - Rain falls from one little ship, on a patch the size of a plate.
      - Wet footprints go from door to door, and pause at each.
      - A thread of blue wool runs along the floor, and around a corner.
      - Something ticks in the beams, and a pinch of sawdust falls.
      - Bellows wheeze, water slops, and there is a very small scream.
    finds:
      - A butterfly net. It catches a falling model, 5 in 6.
      - A pot of fish glue, enough to mend one model and its real ship.
      - A silver anchor, an inch long, given in thanks. It is worth 15 gp.
      - A knitting sampler, which halves the time in the Widows’ Knitting.
      - A wrecker’s purse, holding 22 gp and a tiny, broken mast.
      - A hooked pole, which lifts down the flagship without jostling others.
    trouble:
      opens: The streets have started to pitch and roll
      title: All Hands on Dry Land
      blurb: The streets of [town] have begun to pitch and roll. Lamps swing, the cattle are seasick, and there is a thumbprint forty feet wide on one roof. At [ruin], hundreds of little ships hang in the dark, each in its own weather.
      village: "The man overboard: A thatcher was plucked from a roof in [town] by tweezers as long as trees, and set down here. Believe him, and he gives 10 gp and describes a chained woman’s face, and the table where she works."
      lead: "The drowned sailor: A fishwife in [town] says that a drowned sailor has been seen at [landmark]. He is looking for the man who sank him, and has lost his way."
      landmark: "A name to give: A drowned sailor wanders near here, dripping. He follows anyone who reads him the name tattooed on his back, Jonas Creel, and promises to lead him to his murderer. At [ruin] he walks first into the Good Ship, where Sarsby faints and the wreckers run. He then stands guard, and none dares come back."
      hook: "The face in the sky: At noon a vast eye looks down on [town] through a lens. Two huge fingers set a scroll as long as a street before the party. It reads, “Help. Am prisoner at [ruin].”"
      people:
        - "Lemuel Sarsby: The insurer, at [ruin]. He has sunk thirty ships, and never seen a body. He is mortally afraid of the drowned, and keeps a door between himself and them."
        - "Minver Fidgeon: The model maker, chained at [ruin]. She thought that the model was a gift for the town. It is brought to her daily, and she fits the last chimneys as slowly as she can."
        - "Barnaby Tenniswood: A joiner in [town], who sold the splinters as keepsakes. The householders have trusted him with 600 gp to put it right."
      town: Lamps swing, soup slides, and the cattle are seasick. A thumbprint forty feet wide has appeared on one roof. Anyone who runs must save or fall.
      rumors:
        - says: A gentleman paid a penny for a sliver off every door here. He had the cuffs of a man who washes toy boats.
        - says: Find that model and burn it, and we’re free.
          but: Whatever is done to the model is done to the town.
      rooms:
        - name: Minver’s Bench
          role: chamber
          features: [table]
          look: A woman is chained to a table, gluing a chimney the size of a tooth. She has put it on upside down nine times.
          search: Minver can unbind the model in a day, with tweezers from the Model Shop, but each splinter drawn may pull a house down. Afloat in Home Waters, it would be safe from any water or weather. She says that the sailors in Arrivals will do one favor for their right names, which the Widows’ Knitting gives.
        - name: The Good Ship
          role: hall
          features: [barrels]
          look: A whole town, a yard long, hangs by a cord over the widest of several brimming barrels. Real smoke rises from its chimneys. A man with a knife sits by the cord, among four others with hooked poles.
          search: Sarsby (AC 8 [11], HD 2, hp 8, knife d4, Mv 120, Ml 6) sits by the cord, with four wreckers (AC 8 [11], HD 1, hp 5, hooked pole d6, Mv 120, Ml 7). If attacked he cuts it; someone within reach may save to catch the model. Each round under water drowns d20 people. Faced with a drowned sailor, his men run, and he faints with his knife on the cord. The cord parts a round later, and the model must still be caught.
      notes:
        Minver’s Bench: "Bringing Minver the town’s model, and guarding her for a day, ends it, as “Draw the splinters.” She needs tweezers from the Model Shop. Sarsby’s men, if still at large, attack at midnight."
        Home Waters: "Setting the model of [town] in this pool ends it, as “Float it.” The model must stay here forever, so no ship gets another turn."
        The Good Ship: "Both “Draw the splinters” and “Float it” need this model. Whatever is done to it on the way is done to [town]. Two can carry it safely at a walk, but a fall wrecks d6 houses. Merely kept dry, it still pitches, and a house falls daily. Only Minver can draw its splinters."
      sides:
        washtub wrecker: "These wreckers work for Sarsby."
        name-starved sailor: "These drowned sailors will face Sarsby only if given their right names, from the Widows’ Knitting."
      wanderers:
        - "Water carriers: Two wreckers (AC 8 [11], HD 1, hooked pole d6, Mv 120, Ml 7) bring buckets. One has a sister in [town], and has not been told what the model is."
        - "A speck on the floor: A tiny cow has fallen off the model. Put back, she lands safely in her field; her owner pays 20 gp."
      abroad:
        - "Taking a sliver: Two wreckers (AC 8 [11], HD 1, hooked pole d6, Mv 120, Ml 7) are paring a splinter from a beached fishing boat, to take to [ruin]. Her nine hands sail at dusk. The wreckers run from anyone who comes up dripping and hung with weed."
        - "The glue: A drop of glue as big as a haystack has fallen on the road to [town], and a butterfly collector is in it to the waist. It sets in an hour. Hot water frees her, and she gives her net, which catches any small falling thing on 5 in 6."
      soon: Sarsby tests the model for leaks. Every cellar in [town] fills with soapy water.
      later: A moth settles on the model. It blots out the sun over [town], and eats the thatch from a street.
      last: The sky smells of wet oak. Those who try to leave [town] come to an edge, and see water far below.
      endings:
        - "Draw the splinters: Get the model from the Good Ship to Minver’s Bench, and guard her for a day. One house in ten falls, but [town] is free. Tenniswood pays 600 gp, and the underwriters’ agent in [town] adds 200 gp if Sarsby is handed over."
        - "Float it: Set the model from the Good Ship in Home Waters. The town has fair weather forever, and Tenniswood pays 600 gp and a house. The pool can never be used for a ship again, and somebody must always guard it."
        - "Too late: On a clear, dry day, [town] goes down with all hands. Its people arrive at [ruin], asking for their names."
      secret: "[ruin] is a chapel of model ships. Whatever befalls a model befalls the thing whose splinters it holds, so Sarsby can sink [town] in his barrel. Minver could draw the splinters out. Or the model could lie forever in Home Waters, a holy pool that keeps one vessel safe. Townsfolk who flee share the model’s fate wherever they are."
      plan:
        walls: timber
        map: The rough rooms are the crypt, which lies under the chapel and opens on the beach; the secret door hides a ladder.
        passages: [west-1 door, west-7 door, 1-2 double, 2-3, 2-4, 2-5, 2-6 door, 2-7 stairs, 7-8 door, 6-8 stairs, 8-9 door, 9-10 locked, 5-10 secret]
        key: 6
        held: 6
        rooms:
          - {name: Launching Porch, at: "0,6", size: 4x3, special: A tiny cargo net}
          - {name: Widows’ Knitting, at: "5,5", size: 12x5, monster: d4 watching mother, trap: Low convoy}
          - {name: Ship in a Bottle, at: "6,2", size: 2x2, treasure: {hidden: behind a memorial with no name, valuables: ["a votive anchor of solid silver, 250 gp"]}}
          - {name: Home Waters, at: "11,0", size: 5x4, shape: apse, facing: north}
          - {name: Fleet Chancel, at: "18,4", size: 8x7, shape: apse, facing: east, trap: Little warship, treasure: {container: Tithe chest shaped like a hull, valuables: [400 gp in tithes]}}
          - {name: Model Shop, at: "11,11", size: 5x3, treasure: {container: Model maker’s many-drawered case, valuables: ["a jeweler’s lens in an ivory ring, 120 gp"], magic: ["Thumb skiff: Set on water, this model grows into a boat for four, until it next touches land. It works three times."]}}
          - {name: Arrivals, at: "0,15", size: 9x6, shape: ragged}
          - {name: Wreckers’ Laundry, at: "10,16", size: 5x5, shape: ragged, monster: d3 model storm}
          - {name: Minver’s Bench, at: "16,16", size: 4x4, shape: ragged}
          - {name: The Good Ship, at: "21,15", size: 7x6, shape: ragged, treasure: {container: Wrecker’s tarred strongbox, lock: Sarsby has the key., valuables: [350 gp in premiums]}}
  - name: The Gullet
    entrances:
      - "The throat: row in at slack water, and start counting"
      - "The spit hole: a crack above the tide, bristling with planks it has coughed up"
    rooms:
      - name: Cork and Feathers
        role: entrance
        features: [barrels]
        look: Empty barrels, hats and oars are wedged across the roof. Everything drips. Far inside, something gurgles and settles.
        search: The gurgle is the whirlpool. Slack water comes every six hours, and lasts six turns. Then the whirlpool runs for five hours, and does 4d6, once, to everyone in the cave. There is air under the roof. Anyone sealed in a barrel takes only d6, and is spat out.
      - name: The Crop
        role: heart
        features: [pit, chest]
        look: The floor spirals down to a pit scoured bright with gold. An iron chest is jammed in the very bottom.
        search: The chest is the ship’s strongbox, never opened, and holds 900 gp. It takes two turns to lever out, and two people to carry. It has been plugging the drain, so once it is moved the whirlpool comes back a turn early. Loose coin can be scraped up at 40 gp a turn, to 200 gp in all.
      - name: Timber Reach
        role: hall
        features: [statue]
        look: Masts lie combed all one way. Figureheads stand among them, a crowd of statues with their noses worn off.
        search: The masts take a turn to cross. Anyone who hurries over in a round saves or sprains an ankle, and goes at half speed for a day. One figurehead, a queen, will name her ship’s betrayer if she is carried outside. He is Jory Maddern, a pilot in the nearest port.
      - name: Crew’s Quarters
        role: chamber
        features: [bones]
        look: Bones have been graded along the floor, from ear bones up to thighs. The skulls have a bay to themselves.
        search: A sealed jar lies among the skulls, since it weighs the same. Inside is a bishop’s pardon for any one sin, with the name left blank.
      - name: Iron Bend
        role: chamber
        features: [rubble]
        look: Anchors, stoves and swords have rusted into a reef of red rubble. One hilt is still bright.
        search: The bright hilt belongs to a silvered sword, which takes two turns to chip free. Anyone lashed to an anchor here takes half damage from the whirlpool.
      - name: The Sorter’s Doubt
        role: chamber
        features: [pool]
        look: A cradle goes round and round in a pool, never landing on any heap. It is dry inside.
        search: The cradle has no weight that the cave can sort. It floats unharmed through any water, along with any passenger up to the size of a halfling.
      - name: Last Gasp
        role: cell
        features: []
        look: A ledge under the roof has a blanket, a heap of limpet shells and 412 scratches.
        search: The ledge stays just above the whirlpool, and has room for two. After the last scratch is written, “Going to try for the gold on the way out.”
      - name: Glass Beach
        role: chamber
        features: [crystals]
        look: Every bottle and lantern that ever sank lies here, worn to green crystals. A few are still corked.
        search: Two bottles hold castaways’ messages, and each takes a turn to find. The first, forty years old, says goodbye. The second is dated last month, and offers 300 gp for rescue from an islet ten miles straight out to sea. Kneeling here without gloves costs 1 hp a turn.
    map: The map shows the caverns at slack water. At any other time they are full to within a yard of the roof.
    monsters:
      - name: wreck tangle
        number: d2
        mind: mindless
        stats: AC 6 [13], HD 2, nailed plank d8, Mv 60, Ml 12
        special: Spinning rope and timber. Save when hit or be wound in for d4 rounds.
        abilities: 1
        doing: [whirling slowly to a stop, rolling along with a boot sticking out, gathering up a loose rope]
      - name: giddy drowned man
        plural: giddy drowned men
        number: d6
        mind: person
        stats: AC 8 [11], HD 1, grip d4, Mv 60, Ml 9
        special: Has gone round for years. Can only turn left.
        abilities: 0
        wants: To be buried somewhere still.
        doing: [staggering in a tight spiral, hugging the floor with both arms, hunting for a leg sorted elsewhere]
      - name: hagfish
        plural: hagfish
        number: 2d4
        mind: beast
        stats: AC 8 [11], HD ½, rasp d3, Mv 30, Ml 6
        special: Slimes the floor when hurt. Runners save or fall.
        abilities: 0
        wants: The newest arrivals.
        doing: [squirming into a knot, pouring out of a sea boot, oozing slime by the bucket]
    traps:
      - {name: Wedged cargo, sign: A ship’s stove is jammed overhead by one oar., effect: "Knock the oar: the stove falls. Save or take [damage]."}
      - {name: Swallow hole, sign: Sand lies in a neat spiral on the floor., effect: "Step on the center: save or be sucked in to the hips. Getting free takes a turn."}
      - {name: Nail drift, sign: A bank of brown weed has an oddly even bristle., effect: "Wade through it: it is all ships’ nails, and does [damage]."}
    specials:
      - {look: A ship’s sandglass is wedged in a crack., search: "It shows exactly how much slack water is left. Turning it over adds a turn, or on 2 in 6 takes one away."}
      - {look: A cook’s kettle is still warm and corked., search: "The tea inside heals d4. It came off a ship that sank this hour; the drinker saves or hears her crew until dawn, and cannot listen at doors."}
    containers: [Sea chest rounded like a pebble, Captain’s locker wound in rigging, Copper-bound spice box, Bride’s trunk with a foreign label]
    hiding: [in a pothole under a spinning stone, inside a knot of sailcloth, among ballast of just the same weight]
    objects: [a gold cup polished paper thin, a silver astrolabe, a ball of necklaces too tangled to part]
    keys: ["the one bright key in a drift of rusty ones", "a cabin key, still in a piece of its door"]
    secrets: [Scour marks run straight into a blank wall; push low down., A hatch cover is jammed flat against the rock; pry its left edge.]
    clues: ["A diver’s slate says that she had no time to carry her find, and wedged it out of sight in [room]."]
    levers: ["A rudder is jammed in a cleft. Swinging it empties a trapped pool through [room], knocking down anyone who stands there."]
    quarrels: ["This side wants a diver’s six-turn sandglass, which is kept in [room]. Fetching it earns 40 gp and a sound barrel."]
    signs:
      - The walls are polished in a spiral, and still streaming.
      - A long gurgle comes from below, and your ears pop.
      - Spoons lie along a ledge, in perfect order of size.
      - A wooden woman’s face looks out of a crack, worn almost smooth.
      - Ropes of clear slime hang from the rocks, and something knots in them.
      - Broken glass chimes far off, as the water drains through it.
    finds:
      - A sandglass that runs for exactly the six turns of slack water.
      - An iron crow, which frees the strongbox in the Crop in one turn.
      - A captain’s gold teeth, scoured bright, worth 30 gp.
      - Sailcloth gloves, which make it safe to search at Glass Beach.
      - A brass sextant with its mirrors gone, worth 25 gp.
      - A sealed tin of pitch, enough to make one barrel watertight.
    trouble:
      opens: A dimple has appeared in the marketplace, slowly
      title: The Heaviest Go First
      blurb: A dimple has appeared in the marketplace of [town], and it is slowly turning. The coins went first. Now the anvils are on the move, and stout people go roped. It gurgles in time with [ruin], the cave that swallows every wreck.
      village: "The sliding millstones: A miller has hauled his stones here from [town], and they keep sliding back. Staking them down takes half a day, and earns 25 gp. He has timed their tugging, and can tell the party the hours of slack water at [ruin]."
      lead: "The cooper’s boy: A carter in [town] says that one man has been swallowed by [ruin], and lived. He makes barrels now, and is cutting staves near [landmark]."
      landmark: "The quilted barrel: Col Tunnick, who once survived [ruin], cuts staves nearby. For 40 gp he sells a padded barrel with a chain. Two people can ride out the whirlpool in it, unhurt. It also rolls the Crop’s strongbox to the Second Throat in a turn."
      hook: "Gold first: The party’s purses tear loose, roll across the street, and go down a hole. A sailor who is watching says that whatever is swallowed like that comes out at [ruin], sorted."
      people:
        - "Berlewen Greyling: The widow, at [ruin]. She has buried ninety strangers, and still hopes to catch her husband. She does not know about the town."
        - "Godric Pennycook: A weigher in [town], who has worked out the order in which everyone will go. He is fourth. He has raised 600 gp, and nailed it down."
        - "Skerrit Scaddan: A salvager at [ruin], who keeps the cargoes that Berlewen nets. He has found the new throat, and waits beside it for the town’s goods."
      town: Anvils and millstones lie in a spiral around a hole, with the lightest things outermost. Stout people go roped. Anyone in metal armor saves each hour, or slides ten feet toward the hole.
      rumors:
        - says: That cave’s gone hungry for months, and hardly spits a plank. And now our hole gurgles at every turn of the tide.
        - says: Tip enough rubble down the hole, and it’ll fill.
          but: Each load widens it. It can be plugged only from the cave.
      rooms:
        - name: The Widow’s Net
          role: chamber
          features: [web, machine]
          look: A web of anchor cable spans the rock, bulging with wreckage. A woman beside a winding machine is washing a dead man’s face.
          search: Berlewen (AC 8 [11], HD 2, hp 9, gaff d6, Mv 120, Ml 11) rides out each whirlpool unhurt, in a padded cask on a chain. She defends her net, which takes eight turns to cut. She says that her husband had a silver tooth. Its weight has sorted his skull into Iron Bend. Given the skull, she drops the net herself in a round.
        - name: The Second Throat
          role: hall
          features: [pit, barrels]
          look: A raw, square-edged pit sucks at the air, and coughs up a doorknob. Five men sit by open barrels, holding sacks.
          search: Scaddan (AC 7 [12], HD 3, hp 14, pry bar d6, Mv 120, Ml 8) and four divers (AC 9 [10], HD 1, hp 4, pry bar d6, Mv 150, Ml 6) have 200 gp of the town’s coin, and any that the party lost. They shut themselves in the barrels, which are padded and chained down, one turn before the whirlpool, and take no harm. The pit is just the size of the strongbox in the Crop, and spits out any lighter plug.
      notes:
        The Widow’s Net: "Cutting the net, or getting Berlewen to drop it, ends it, as “Feed it.” The hole in [town] closes. Eight turns of cutting need two slack waters. After two turns, her screams bring Scaddan and his four divers, who fight to save the net. Told of the danger, she still will not drop it until her husband is found."
        The Second Throat: "Dropping the unopened strongbox from the Crop into this pit ends it, as “Plug it.” The 900 gp are lost. Scaddan and his divers fight to keep the pit open. Any other plug, or the box refilled with stones, is spat out at the next whirlpool. Anyone who goes down the hole in [town] is swept here, and takes 4d6."
        The Crop: "Moving the strongbox does not save [town] by itself. It must go unopened into the Second Throat, for “Plug it.” Carrying it there takes two turns, so the job may need two slack waters; the box stays wherever it is left."
        Crew’s Quarters: "No skull here has a silver tooth, for anything with metal in it is sorted deeper."
        Iron Bend: "A turn’s search finds a skull with a silver tooth. Scaddan and his divers are watching from the Second Throat, and fight for the skull, to save the net. Given the skull, Berlewen knows her husband and drops her net, for “Feed it.”"
      sides:
        slack-water diver: "These divers work for Scaddan."
      wanderers:
        - "A delivery: A flatiron, a clock weight and a surprised pig shoot past, in that order. Save or take d4."
        - "Scaddan’s lookout: A diver (AC 9 [10], HD 1, pry bar d6, Mv 150, Ml 6) tells strangers that slack water has two turns more to run than it has."
      abroad:
        - "Pickings: Two divers from [ruin] (AC 9 [10], HD 1, pry bar d6, Mv 150, Ml 6) are levering the gold teeth from a row of fresh graves. If caught, they buy their freedom with the news that the cave sorts a skull deeper if it has metal in it."
        - "The banker: An iron chest is sliding down the road to [town] at a walking pace, with its owner sitting on it, and a cottage lies in its path. Turning it takes 30 total Strength. The owner gives 20 gp and a crowbar, to halve any levering at [ruin]."
      soon: The hole is ten feet wide, and takes a loaded wagon. Much of the loose coin in [town] has gone, and half of its trade is by barter.
      later: The nearest houses have begun to circle. Their owners have a new view each hour.
      last: The whole of [town] turns like a millstone, groaning. People are throwing away their boots to be lighter.
      endings:
        - "Feed it: Bring down the Widow’s Net. The cave gulps a season’s wrecks, and the hole in [town] closes. Pennycook pays 600 gp. The drowned will never come home for burial again."
        - "Plug it: Carry the strongbox from the Crop, unopened, and drop it in the Second Throat. Its 900 gp are lost, but Pennycook pays 600. The net stays, and Berlewen gives the party a tenth of its salvage, 50 gp a month for a year."
        - "Too late: A round lake lies where [town] stood. Its people and goods arrive at [ruin] over several days, in order of weight."
      secret: "[ruin] is a whirlpool cave that swallows wrecks and sorts them by weight. It is safe for six turns in every six hours. The new throat closes if the net comes down, or if it is plugged with a full strongbox from the Crop, the cave’s deepest pit."
      plan:
        walls: cave
        map: The cave winds downward and inward, with the lightest wreckage first and the gold at its center.
        passages: [west-1, north-2 narrow, 1-2, 3-2 stairs, 2-4, 4-5, 5-6, 6-7, 5-7, 7-8, 8-9, 8-10 stairs, 4-10 secret]
        held: 7
        rooms:
          - {name: Cork and Feathers, at: "0,0", size: 7x5, shape: cave, special: A ship’s sandglass}
          - {name: Timber Reach, at: "9,0", size: 12x4, shape: cave, monster: d2 wreck tangle, trap: Wedged cargo}
          - {name: Last Gasp, at: "23,1", size: 3x3, shape: ragged, treasure: {hidden: under the blanket, valuables: ["a gold cup polished paper thin, 150 gp"], magic: ["Castaway’s limpet shell: Held over the mouth, it gives one turn of air, once a day."]}}
          - {name: The Widow’s Net, at: "19,6", size: 8x5, shape: cave}
          - {name: Glass Beach, at: "19,12", size: 7x4, shape: cave, treasure: {hidden: in a pothole under a spinning stone, valuables: ["a ball of necklaces too tangled to part, 200 gp"]}}
          - {name: The Sorter’s Doubt, at: "19,18", size: 5x4, shape: cave, monster: 2d4 hagfish}
          - {name: Crew’s Quarters, at: "10,16", size: 7x5, shape: cave}
          - {name: Iron Bend, at: "2,16", size: 7x5, shape: cave, monster: d6 giddy drowned man, treasure: {container: Captain’s locker wound in rigging, valuables: ["a silver astrolabe, 200 gp"]}}
          - {name: The Second Throat, at: "1,7", size: 7x6, shape: cave}
          - {name: The Crop, at: "9,5", size: 8x7, shape: cave, trap: Swallow hole}
  - name: Windseller’s
    entrances:
      - "The shop door: behind a bead curtain of knots, every one whispering"
      - "The lee window: the tower leans so far that one can crawl in, and slide to the cellars"
    rooms:
      - name: Shop Counter
        role: entrance
        features: [table, web]
        look: A web of humming rope bars the way past a table. A card says, “All breakages will be felt.”
        search: Ropes like these bar every stair. Wriggling through takes a turn, or half that if greased with the tallow under the table. Cutting a rope looses a gale, which does 2d6 to everyone near.
      - name: The Witch’s Knot
        role: heart
        features: [web, throne]
        look: Every rope runs to one great web. A dead woman sits on a wicker throne within it, her hair streaming.
        search: "The cord with three knots (breeze, gale, hurricane) ties the witch’s braid. Reaching her takes three Dexterity rolls, and each failure snaps a rope for 2d6. The cord’s bow holds her last breath: when untied, it whispers that the knots are labeled backward. Loosed alone, the hurricane does 6d6 to all within 100 feet."
      - name: Ropewalk
        role: hall
        features: [machine]
        look: A twisting machine stands at the end of a half-laid cable. Something is caught in it by the tail, and howling.
        search: The howler is a young north wind. Freed, it follows the party for a week, slamming doors and blowing away gas. Cranked into the cable, it makes a knot worth 100 gp.
      - name: Fair Winds
        role: chamber
        features: [rack]
        look: Silk bows flutter on a rack, smelling of cloves, hay and rain. Each is ticketed with a port.
        search: The bows have gone stale, all but one. Untied at sea, that bow blows a ship to the realm’s chief port. Skippers will pay 100 gp for it.
      - name: Returns
        role: chamber
        features: [crates]
        look: Crates of frayed ends are tagged with complaints. A weathercock has been driven into the wall, up to its tail.
        search: "A widow’s complaint encloses a three-knot cord with one knot undone: “He only wanted the breeze.” She has worked out, rightly, that the witch labeled her knots backward."
      - name: The Doldrum
        role: chamber
        features: [circle]
        look: Inside a circle of slack gray rope, a moth hangs motionless. No sound comes from there.
        search: The gray rope holds a calm. Laid in a circle anywhere, it stops wind, arrows and speech from crossing. Anyone inside must save, once a turn, to find the will to leave.
      - name: Practice Strings
        role: cell
        features: [beds]
        look: Clumsy granny knots hang over an apprentice’s bed, each with a very small draft in it.
        search: The twelve knots each hold one puff of air. A knot, untied, snuffs a candle, lifts a hat or turns a page up to thirty feet away.
      - name: Catching Floor
        role: chamber
        features: [well]
        look: A dry well breathes in and out. Silk nooses hang over it, and one heavy glove is nailed to its rim.
        search: Wild winds come up the well. Someone wearing the glove can noose one with a Dexterity roll, making a knot worth 100 gp. A failure throws that person against the roof for d6. After three tries, the winds stay away.
    map: The map shows the storerooms under the tower, each shaped to hold its own kind of wind. Short stairs join them.
    monsters:
      - name: knot servant
        number: d4
        mind: mindless
        stats: AC 7 [12], HD 2, noose d6, Mv 90, Ml 12
        special: Rope with a wind inside. Killed with a blade, it bursts for d6 to all near.
        abilities: 1
        doing: [retying a loose left arm, sweeping with a frayed foot, swelling and sagging as if breathing]
      - name: windblown customer
        number: d4
        mind: person
        stats: AC 8 [11], HD 1, cane d4, Mv 60 fly 30, Ml 6
        special: Swallowed a wind and weighs nothing.
        abilities: 0
        wants: Ballast and a tow home.
        doing: [bumping along the ceiling, hauling hand over hand toward the floor, whistling helplessly through both ears]
      - name: hemp mouse
        plural: hemp mice
        number: 2d4
        mind: beast
        stats: AC 7 [12], HD ½, bite 1, Mv 120, Ml 5
        special: If frightened, gnaws through a rope in three rounds.
        abilities: 0
        wants: Nesting fiber.
        doing: [nibbling a tight strand, sailing past on a scrap of silk, clinging to the floor with flattened fur]
    traps:
      - {name: Slipknot, sign: A loose end of red cord lies across the floor., effect: "Tread on it: the knot runs, and a gust slams everyone into the wall, for [damage]."}
      - {name: Winter in a string, sign: One low rope is furred with frost., effect: "Touch it: a blizzard leaks out, for [damage], and freezes waterskins."}
      - {name: Breath catcher, sign: A small open noose hangs at mouth height., effect: "Speak near it: save or it ties up your breath. You are mute until someone picks the knot, in a turn."}
    specials:
      - {look: A tin weathercock spins on a nail., search: "Asked the way to any room, it points truly. On 2 in 6 it then crows, and brings a wandering monster."}
      - {look: A baby’s bootlace is tied in a tiny bow., search: "It holds a first breath, which restores 1 hp to someone dead less than a turn. Carried in a pocket, it works loose on 1 in 6 each day."}
    containers: [Chest roped down to four ringbolts, Cash box tied with nine knots, Wicker trunk that whistles, Skipper’s locker left as payment]
    hiding: [in the core of a ball of twine, held against the ceiling by a draft, inside a limp wind sock]
    objects: [a gold marlinspike, a wind harp with silver strings, a fan of albatross feathers set with opals]
    keys: ["a key spinning in a tiny whirlwind", "a key in the heart of a monkey’s fist knot"]
    secrets: [One rope runs into the wall and does not hum; pull it., A carved face on the wall puffs its cheeks; blow in its mouth.]
    clues: ["The apprentice’s knot sampler spells out, to any sailor, that the witch’s treasure is hidden in [room]."]
    levers: ["A rope is belayed to a pin. Casting it off sends a gale through [room], putting out every flame."]
    quarrels: ["This side wants the witch’s bone splicing pin, which is kept in [room]. Fetching it earns 40 gp and a pot of tallow."]
    signs:
      - Every rope hums a different note, and the chord sets your teeth on edge.
      - A warm draft goes by, smelling of cloves and foreign rain.
      - Something young howls overhead, and frost forms on the ropes.
      - For three paces there is no sound at all, not even your own feet.
      - A mouse is gnawing a rope, and its fur is blown flat.
      - A hat bowls along the passage, with someone’s cry far behind it.
    finds:
      - A lump of tallow, which halves the time to pass one web of ropes.
      - A knotted bootlace. Untied, it clears one room of smoke or gas.
      - A gilt weathercock’s tail, bent double, worth 20 gp.
      - Lead-soled shoes. The wearer is never thrown on the Catching Floor.
      - A whalebone fid, carved with four puffing faces, worth 30 gp.
      - A stout flour sack, which will hold one loose gust.
    trouble:
      opens: Eleven people have hung in the air for
      title: Eleven in the Air
      blurb: For thirty years a whirlwind has stood still over [town], with a cart and eleven people inside it. Children have grown up in its shadow. Last week the cart’s wheel began to turn, and all the ropes at [ruin] are humming.
      village: "The little wind: A brown wisp of wind has strayed here, crying “Mama” in a girl’s voice. A sack catches it. Keren Windlow, in [town], gives 20 gp for it. Loosed at [ruin] instead, it leads to the Great Knot."
      lead: "The witch’s maid: A mattress maker in [town] says that the witch had a maid, who passed through the ropes daily to braid her hair. She now keeps geese near [landmark]."
      landmark: "The maid’s dance: Merryn Sool, once the witch’s maid at [ruin], drives her geese past here. For a day’s herding she teaches the steps that she took through the web. Whoever learns them reaches the cord in the Witch’s Knot with no Dexterity rolls, and snaps no rope."
      hook: "The falling shoe: A child’s shoe drops at the party’s feet, after thirty years in the sky. An old woman picks it up, and looks at the girl overhead. She asks them to find out what is happening at [ruin]."
      people:
        - "Keren Windlow: An old woman in [town]. Her daughter is still seven, and sixty feet up. She has stuffed mattresses for thirty years, and can offer only her cottage and 200 gp."
        - "Burgess Aldous Tregenza: Speaks for the householders, in [town]. He offers 700 gp to have the wind stopped forever, with the eleven still in it."
        - "Kitto Reefknot: The witch’s apprentice, now forty, at [ruin]. He never got beyond granny knots. He has been holding the rope together by hand."
      town: A cart, half a roof and eleven people hang over the streets, in a still brown funnel. No ladder or rope can enter it. Lately the cart’s wheel has begun to turn.
      rumors:
        - says: The witch always said that the only thing to kill a wind is a bigger one. She wore hers in her hair.
        - says: Any sailor could tie that knot again.
          but: Only the witch could retie it without letting the wind out.
      rooms:
        - name: The Order Book
          role: chamber
          features: [table]
          look: A ledger is roped to a table, its pages thrashing. One page is marked with a lock of a child’s hair.
          search: The witch lists two lasting cures for the whirlwind. The gray rope from the Doldrum, laid around the knot, would still it forever. Or a hurricane, loosed in the same room as the knot is cut, would kill both winds, and the tower. She kept putting off the choice.
        - name: The Great Knot
          role: hall
          features: [web]
          look: A knot as big as a bull bucks in a web of cables. A haggard man hangs on to it, with his feet off the floor. Two whirls of dust circle him.
          search: Kitto (AC 9 [10], HD 1, hp 4, fist d2, Mv 120, Ml 6) begs for the gray rope from the Doldrum. It is a yard too short to ring the knot, he says, until it is stretched in the Ropewalk. Two leaking gusts (AC 5 [14], HD 2, hp 9, buffet d6, Mv 0 fly 180, Ml 10) attack anyone else who comes near; a sack thrown over one holds it. Kitto warns that the labels on the witch’s cord cannot be trusted, and says to look in Returns.
      notes:
        The Great Knot: "Laying the stretched gray rope around the knot ends it, as “Still it.” Cutting the knot, with one blow, while loosing the hurricane here ends it as “Kill it.” If Kitto lets go, the knot parts a day sooner. New rope frays in an hour, and the knot bursts if moved."
        The Doldrum: "Stretch this rope in the Ropewalk, and carry it to the Great Knot, for “Still it.” Or shelter in its circle from the blast (4d6) of “Kill it.” No wind can be loosed inside the circle, so whoever unties the hurricane must stand outside, and save to leap back in."
        The Witch’s Knot: "The knot marked “breeze” is the hurricane that “Kill it” needs. Untied anywhere but at the Great Knot, it is wasted."
        Ropewalk: "Three turns at this machine make the Doldrum’s rope long enough for “Still it.” The knot servants attack whoever cranks."
        Fair Winds: "No wind here can kill the whirlwind."
      sides:
        becalmed pirate: "The pirates are after the witch’s cord, and will fight for it."
      wanderers:
        - "A leak: A gust (AC 5 [14], HD 2, buffet d6, Mv 0 fly 180, Ml 10) carries thatch from [town], and one second of a child’s scream."
        - "A fiber snaps: A crack runs through the tower, and every rope hums higher. All flames go out."
      abroad:
        - "A piece of the storm: A gust from [ruin] (AC 5 [14], HD 2, buffet d6, Mv 0 fly 180, Ml 10) has a miller’s wife by the skirts, and is lifting her a yard each round. Flour sacks lie all about. One thrown over the gust holds it, and lets her down."
        - "Goose down: Farmers are looting an overturned wagon of mattresses, meant to catch the eleven people who hang over [town]. The carter gives a mattress to whoever gets the load back. Worn as padding, it halves the harm of one gale at [ruin]."
      soon: One strand parts. The funnel moves a yard, and takes the front off a house.
      later: A second strand parts. The eleven have begun to scream, on one very low, slow note.
      last: Slates are lifting all over [town]. Keren drags her mattresses out under the funnel, and stands among them.
      endings:
        - "Still it: Stretch the Doldrum’s rope, and lay it around the Great Knot. The town is safe, and Tregenza pays 700 gp. The eleven will hang there when everyone who knew them is dead."
        - "Kill it: Carry the cord from the Witch’s Knot to the Great Knot. Untie the cord’s “breeze” as the Great Knot is cut. The tower blows away; all inside take 4d6, unless ringed by the Doldrum’s rope. The eleven drop onto Keren’s mattresses, and she gives her cottage and 200 gp. Tregenza, whose house a falling cart destroys, pays nothing."
        - "Too late: The whirlwind finishes crossing [town], which takes four minutes. The eleven come down in the next realm, and hundreds with them."
      secret: "[ruin] is a leaning tower where the witch sold winds tied in rope. The whirlwind is in the Great Knot there. Her gray rope holds a calm, and once stretched in the Ropewalk would still it forever. A hurricane would kill it, and one is in the cord on her corpse, falsely labeled “breeze.” Emptying the town saves neither its houses nor the eleven, whom nothing can pull down."
      plan:
        walls: timber
        map: The round rooms are the tower’s floors, which rise as it leans eastward, and the rough rooms are its cellars; the secret door hides a ladder. Rooms 6 and 8 share a floor.
        passages: [west-1 door, east-5 narrow, 2-1 stairs, 1-3 stairs, 3-4 door, 4-5 door, 6-5 stairs, 2-7 door, 8-2 stairs, 6-8 door, 9-8 stairs, 10-9 stairs, 6-10 secret]
        held: 2
        rooms:
          - {name: Shop Counter, at: "0,8", size: 6x6, shape: round, treasure: {container: Cash box tied with nine knots, trap: "The wrong knot looses a gust, d6 damage. Sign: eight of the knots hum", valuables: [350 gp in coin]}}
          - {name: Fair Winds, at: "8,9", size: 5x5, shape: round, special: A tin weathercock}
          - {name: Returns, at: "1,17", size: 5x5, shape: ragged, monster: d4 windblown customer, treasure: {container: Skipper’s locker left as payment, valuables: ["a gold marlinspike, 200 gp"]}}
          - {name: Ropewalk, at: "7,18", size: 13x3, shape: ragged, monster: d4 knot servant, trap: Slipknot}
          - {name: Catching Floor, at: "22,17", size: 5x5, shape: ragged, trap: Winter in a string}
          - {name: The Doldrum, at: "22,9", size: 5x5, shape: round}
          - {name: Practice Strings, at: "9,4", size: 3x3, treasure: {hidden: in the core of a ball of twine, valuables: [60 gp in Kitto’s savings], magic: ["Updraft garter: Untied while falling, it sets its wearer down softly. It works again once it has been retied on a windy day."]}}
          - {name: The Order Book, at: "15,9", size: 5x5, shape: round}
          - {name: The Great Knot, at: "14,0", size: 7x6, shape: round}
          - {name: The Witch’s Knot, at: "22,1", size: 5x5, shape: round, treasure: {hidden: under the wicker throne, valuables: ["a fan of albatross feathers set with opals, 450 gp"]}}
troubles:
  - opens: Each year the lord of
    hook: "The chaplain’s boat: Chaplain Zenobia Polglaze rows up to the party’s window with the reward in writing. She asks them to question the goldsmith’s apprentice first, and to keep the lord’s name out of it."
    people:
      - "Chaplain Zenobia Polglaze: At the seamen’s chapel in [town]. She performed the wedding, and holds the 1,000 gp. She knows that the sea will want a confession as well as the ring."
      - "Wilkin Sorrel: The goldsmith’s apprentice, minding the flooded shop in [town]. He wants his master back unhurt. He knows the way to [ruin], and that the lord ordered the brass."
      - "Ennis Maddock: The goldsmith, hiding at [ruin]. He tried the real ring on, and it stuck. He wants to be safe, but nobody has ever loved him before, and he is wavering."
    town: Seawater stands in the low streets, and at night it tries the doors. Errands take twice as long without a boat. Waves knock down anyone who wears brass near the water.
    rumors:
      - says: The goldsmith left by night with one hand in a sock. His boy Wilkin knows where he went.
      - says: Maddock the goldsmith swapped that ring to cheat our poor lord, and he’s melted it down.
        but: The lord ordered the swap, and Maddock is wearing the ring.
    rooms:
      - name: Goldsmith’s Bench
        role: chamber
        features: [table]
        look: Brass filings glitter on a folding table. A thread of seawater crosses the floor, uphill, feeling its way.
        search: A letter on the table, under the lord’s seal, tells Maddock to use brass and split the profit. The thread of water leads to Maddock, and the sea hears whatever is said near it.
      - name: The Other Man
        role: hall
        features: [pool, dais]
        look: A thin man stands on a dais in a rising pool, one fist held high. The water is stroking his ankles.
        search: The man is Ennis Maddock, with the ring stuck on his finger. The sea thinks that he has proposed, and sends a wave (AC 5 [14], HD 6, hp 27, slap 2d6, Mv 120, Ml 10) against anyone who touches him. The ring comes off with grease or a knife, or if he honestly tells the sea no.
    wanderers:
      - "A feeler of tide: An ankle-deep wave searches everyone’s fingers. It drags off any ring whose wearer fails a save vs. paralysis."
      - "The lord’s men: Three killers (AC 6 [13], HD 2, sword d8, Mv 120, Ml 8), posing as rescuers, mean to silence the goldsmith and burn a letter."
    soon: The lower half of [town] is under water. Boats tie up at the market cross, and every cellar’s rats are upstairs.
    later: The town’s wells turn salt, and water costs 1 gp a skin. The roads nearby are flooded, so travel takes twice as long.
    last: The sea flings three hundred years of wedding gifts back at the town. Anyone outdoors saves each turn or takes d6.
    endings:
      - "Renew the vows: Bring the ring to Chaplain Polglaze, for 1,000 gp. The sea withdraws once the lord has waded out chin deep and confessed. He will not forgive the witnesses."
      - "A better match: Persuade Maddock to marry the sea. The tides turn gentle, and he rules [town] by right of marriage. The old lord stops the reward, and hires assassins."
      - "Too late: The sea moves in. The streets of [town] are canals, its people live in attics, and no boat of theirs with brass aboard ever comes home."
  - opens: A fleet that sank forty years ago
    hook: "A matter of haulage: Alderman Gideon Sayle sends for the party after dark. He offers 900 gp to move an old lamp from [ruin] to an empty beach and light it there, asking no questions."
    people:
      - "Alderman Gideon Sayle: At the finest house in [town], with the shutters closed. He speaks for the seven aldermen, who were the wreckers. He wants the lamp moved, and their written oath burned."
      - "Merrin Foundling: A laundress in [town], washed ashore that night at four years old. She saw the swimmers clubbed, and can point out the killers. She wants her father’s ship brought in."
      - "Bosun Hask: Merrin’s drowned father, who leads the fleet’s scouts at [ruin]. He wants a true harbor and the wreckers’ names. He believes that his daughter died."
    town: Every window that faces the sea is boarded up. Wet footprints stop at the aldermen’s doors each morning. Showing a light outdoors after dark costs a 10 gp fine.
    rumors:
      - says: Merrin at the laundry came ashore the night the fleet sank. She crosses the street from any alderman.
      - says: Throw a sack over that old lamp, and the dead will lose their way.
        but: It shines through any covering, and must be relit elsewhere.
    rooms:
      - name: Wreckers’ Share
        role: chamber
        features: [crates]
        look: Crates of rotted finery are chalked with seven names. Seven clubs lean against them, and a child’s shoe lies on top.
        search: The top crate holds the wreckers’ oath to leave no survivors, thumbed in blood by all seven aldermen. Sayle would pay 500 gp for it. Bosun Hask would give up the lamp for it.
      - name: The False Light
        role: hall
        features: [cart, boat]
        look: A huge lamp burns on a cart, shining through wet sacking. Four men with broken skulls sit beside it in a ship’s boat.
        search: The lamp draws the fleet to wherever it was last lit, which is still the town. Snuffing it and relighting it elsewhere changes the fleet’s course. Bosun Hask and three drowned scouts (AC 7 [12], HD 2, hp 9, boathook d6, Mv 60, Ml 12) attack anyone who touches it, unless promised a true harbor or given the wreckers’ names.
    wanderers:
      - "Drowned leadsmen: Two more scouts (AC 7 [12], HD 2, boathook d6, Mv 60, Ml 12) follow any lantern, calling the depth, and attack if it goes out."
      - "Sayle’s servants: Four (AC 8 [11], HD 1, club d4, Mv 120, Ml 6) are searching for a paper with seven thumbprints. They offer 50 gp for it."
    soon: Topmasts stand off the point, in line, coming on at a walk. No fisher of [town] will put out, and food prices double.
    later: An alderman is found drowned in a dry bed. Sayle hires guards, and has both Merrin and the party followed.
    last: Weedy decks rise out of the bay. Nine hundred dead are forming up in the shallows, and calling for a pilot.
    endings:
      - "Light it elsewhere: Haul the lamp to an empty shore and relight it, for Sayle’s 900 gp. The fleet is wrecked there again every night, and that hex is deadly after dark."
      - "Bring them in: Relight the lamp at the town’s true landing, and let Merrin name the guilty. The dead come ashore, take the aldermen, and rest. Nobody pays, but the cargo is worth 1,500 gp."
      - "Too late: The fleet sails up the streets and anchors. The dead hold [town] from dusk to dawn, and put out the eyes of anyone showing a light."
  - opens: Raiders have beached thirty ships
    hook: "The portrait: King Ottar’s men stop the party on the road and march them to his tent. He shows them his daughter’s picture, offers 800 gp, and suggests that they start with the groom."
    people:
      - "King Ottar Saltbeard: Camped on the beach outside [town], with his champion. He wants his daughter safe, and cannot admit to a bad match. By his law, a duel can cancel a betrothal."
      - "Florian Trescott: The groom, at his family’s warehouse in [town]. He needs the dowry for his debts, and plans to be a widower. He knows that somebody is sending ship’s timber to [ruin]."
      - "Sigrun: The king’s daughter, at [ruin]. She has read a letter that Trescott meant for a poisoner. She wants a ship of her own, and a champion to fight for her freedom."
    town: Raiders stroll through the market, paying for everything and chalking marks on the best houses. Every carpenter has gone off on some secret job, so timber and repairs cost triple.
    rumors:
      - says: Six shipwrights walked out of here with their tools, hired by a tall girl paying in foreign silver.
      - says: Young Trescott is sick with love for that bride. He’s at the apothecary’s every day.
        but: He goes there to buy poison for her.
    rooms:
      - name: The Trousseau
        role: chamber
        features: [chest]
        look: A bridal chest is in use as a workbench. The veil has been cut up to strain pitch.
        search: The chest holds shipwrights’ bills, and Trescott’s letter ordering poison for his bride, delivered to her by mistake. Sigrun is too proud to show it to her father, who would believe it at once.
      - name: Sigrun’s Shipyard
        role: hall
        features: [boat]
        look: A half-planked boat fills the room with the smell of shavings. A tall girl with an adze says, “No.”
        search: Sigrun (AC 6 [13], HD 4, hp 21, adze d8, Mv 120, Ml 10) is building a ship, to be carried out in pieces. Her six carpenters (AC 8 [11], HD 1, hp 4, mallet d6, Mv 120, Ml 9) will fight for her. The dowry is spent, and she needs 300 gp more. She will face her father if someone first swears to be her champion.
    wanderers:
      - "Timber party: Two of Sigrun’s carpenters (AC 8 [11], HD 1, mallet d6, Mv 120, Ml 9) have wedged a mast in the corner. Helping earns an introduction."
      - "Trescott’s poisoner: She (AC 8 [11], HD 3, needle d4 and poison, Mv 120, Ml 7) poses as a bridesmaid, and asks to be taken to Sigrun."
    soon: Raiders stop every traveler to compare them with Sigrun’s portrait. Tall women are detained, apologized to, and kept.
    later: Trescott produces a veiled impostor. She lasts until supper, and King Ottar burns the fishing fleet.
    last: Thirty crews draw lots for villages. The roads to [town] are jammed with carts, and a bed there costs 5 gp.
    endings:
      - "Deliver the bride: Bring Sigrun in, willing or not, and collect 800 gp. The ships leave. Within a year she has buried Trescott, rules [town], and remembers who brought her."
      - "Stand for her: Beat Ottar’s champion (AC 5 [14], HD 6, hp 27, axe d8, Mv 120, Ml 10) in a duel to half hit points. Ottar proudly pays the 800 gp, and makes [town] refund the dowry. Sigrun offers the party berths."
      - "Too late: The shore villages burn, and the raiders winter in the ashes. Ottar takes a third of every cargo, and still asks each stranger if they have seen her."
  - opens: Something’s egg was netted
    hook: "Half a boat: Skipper Bryony Caddy shows the party what is left of her boat, and a bucket holding 700 gp. It is theirs if they find Doctor Fenwick’s cart tracks and bring back the egg."
    people:
      - "Skipper Bryony Caddy: At the fish market in [town]. She netted the egg, and has since lost two sons to its mother. She will row it out to deep water herself."
      - "Doctor Lucian Fenwick: The collector, at [ruin]. He knows that the hatchling will obey the first creature that it sees, and means to be that creature. He has not considered the mother."
      - "Dob Hurley: Fenwick’s porter, left at [ruin] with a broken arm. He wants his 5 gp of wages, and knows how to keep the egg quiet on a journey."
    town: Broken boats are stacked in the market, each scarred with rings as wide as cartwheels. At night a low call from the sea rattles the shutters. Rations cost double.
    rumors:
      - says: That Doctor Fenwick bought every brazier in town, and left with a haystack under a wet sail.
      - says: Wrap that egg up good and warm, and it’ll sleep all the way home.
        but: Warmth makes it cry, and hatch sooner.
    rooms:
      - name: Packing Room
        role: chamber
        features: [cart, barrels]
        look: A cart lined with wet kelp stands among barrels of seawater. A porter sits by it, with his arm in splints.
        search: The porter, Dob Hurley, talks for 5 gp. Cold brine keeps the egg quiet, while warmth or jolting makes it cry. The cart, kept wet, will carry the egg safely for three days.
      - name: The Prize Exhibit
        role: hall
        features: [brazier, pool]
        look: A leathery egg, as big as a haystack, steams in a pool ringed with braziers. An eye slides past inside.
        search: The egg is watched day and night by Doctor Fenwick (AC 9 [10], HD 2, hp 6, cane d4, Mv 120, Ml 6) and three harpooners (AC 7 [12], HD 2, hp 10, harpoon d8, Mv 120, Ml 8). It is soft, and squeezes through doors. Dousing the braziers delays the hatching by three days. Any attack that misses here hits the egg on 1 in 6, and the second such hit hatches it.
    wanderers:
      - "Fuel run: One of Fenwick’s harpooners (AC 7 [12], HD 2, harpoon d8, Mv 120, Ml 8) hauls charcoal for the egg. For 30 gp he deserts."
      - "The egg cries: A thin note shakes the walls, and something far out at sea answers. Everyone saves vs. paralysis or drops what they hold."
    soon: Half a boat is found on a rooftop in [town]. No captain there will carry passengers at any price.
    later: The limpets are gone, and rations cost triple. The mother lays an arm along the main street by night, feeling in at the cradles.
    last: A new island lies off [town], and is listening. Every dog in town has left, and the egg’s crying can be heard for a mile.
    endings:
      - "Row it out: Help Caddy tow the egg to deep water, for 700 gp. Someone must make a Dexterity roll to cut the rope, or the mother takes the boat too. Next year there are two monsters."
      - "Hatch it yourselves: Be what the hatchling sees first, and walk it to the sea. From then on the mother spares any boat that carries the party, but hunts the rest. Caddy pays 350 gp."
      - "Too late: The mother (AC 4 [15], HD 16, hp 72, 4 arms 2d6, Mv 30 swim 180, Ml 11) comes ashore through [town], and leaves a trench to [ruin] that fills with the tide. She and her young hunt along it, and cut the realm in two."
  - opens: Three hundred sailors are home from the war
    hook: "The signal: Hannah Rudd, the mate’s wife, lends the party a spyglass. The crew are signaling “Find the surgeon,” and promise 900 gp of their prize money. She saw the watch march toward [ruin]."
    people:
      - "Hannah Rudd: On the sea wall at [town], all day. Her husband is the mate. She can signal to the ship, and knows a cove where the crew could land unseen."
      - "Doctor Silas Crewe: The health officer, at the customs house in [town]. The shipowners paid him to paint spots on a corpse. He would confess if shown the log and promised his life."
      - "Surgeon Ida Marrack: Wounded and cornered at [ruin]. She has the ship’s log, which proves that nobody aboard has been ill. She needs an escort to the town council."
    town: Families line the shore, holding up children whom their fathers have never met. Tar barrels are being counted out behind them. The watch locks up any stranger who coughs, for d3 days.
    rumors:
      - says: I laid out that plague corpse for Doctor Crewe, and the spots came off on my cloth.
      - says: The surgeon’s rotten with plague. They saw her shaking and sweating as she ran.
        but: Her fever comes from a crossbow wound, and is not catching.
    rooms:
      - name: Surgeon’s Trail
        role: chamber
        features: [beds]
        look: A blue coat, stiff with salt and blood, is spread over a makeshift bed. A crossbow bolt and tweezers lie in a dish.
        search: "The bolt is the town watch’s, and Marrack dug it out of herself. Sewn into the coat is the crew’s prize account, for 12,000 gp. One clause is underlined: dead men’s shares go to the shipowners."
      - name: The Only Case
        role: hall
        features: [rubble, barrels]
        look: Men in plague masks are rolling barrels of pitch toward a barricade of rubble. Behind it, a woman is reciting names.
        search: Surgeon Marrack is behind the barricade with the log, calling the crew’s roll to stay awake. Her wound has given her a fever. The five watchmen (AC 7 [12], HD 1, hp 5, billhook d6, Mv 120, Ml 7) honestly think that it is plague. They light the pitch in three rounds, unless someone fights them or dares to touch her barehanded.
    wanderers:
      - "Masked search: Three more watchmen (AC 7 [12], HD 1, billhook d6, Mv 120, Ml 7) inspect everyone for spots, and try to lock up anyone who coughs."
      - "The owners’ agent: He (AC 7 [12], HD 3, crossbow d6, Mv 120, Ml 8) wears no plague mask, and offers 300 gp for the ship’s log."
    soon: The ship’s water is down to a cup a day. Hannah Rudd rows out with casks, is shot at, and asks for an escort.
    later: A sailor swims ashore and is killed in front of his mother. Crewe has her boarded into her house for touching the body.
    last: The fire ships are towed into place. The crew run out their catapults, and take aim at their own homes.
    endings:
      - "Lower the flag: Get Marrack and her log past the watch to the council. Crewe confesses, and the crew land and pay 900 gp. The shipowners are ruined, and so is half of [town]."
      - "Run them ashore: Ferry the crew to Hannah’s cove by night, and let the empty ship burn. Three hundred officially dead men owe the party their lives, and turn pirate."
      - "Too late: The ship burns, with [town] watching. The shipowners build mansions, and the widows learn why. A blackened hull now hunts every vessel that the owners send out."
  - opens: Half the mothers in
    hook: "Eleven silver pieces: Tegan Nance, aged nine, puts the children’s savings on the party’s table and asks them to come and look at her mother. Her father waits outside, with the husbands’ 800 gp."
    people:
      - "Tegan Nance: A child, at the bakery in [town]. She wants her mother cured, even if that means losing her. She has followed her father to [ruin], and can show the way."
      - "Hedley Nance: The baker, Tegan’s father, who speaks for the husbands. He wants the skins cleaned and locked up again. He knows the keeper’s password, “She’s happy here,” and is ashamed to say it."
      - "Old Zeb Keast: The keeper of the skins, at [ruin]. He has been married forty years, and is sure that his wife would leave. He does not know that she found her skin long ago."
    town: Women go about veiled and gloved, and the wind whistles through them. At dusk they all stop and face the sea. Half the shops are shut, so any purchase takes d6 hours.
    rumors:
      - says: The baker and his friends used to go off monthly with a can of oil. Ask his girl where.
      - says: Burn a seal wife’s skin, and she’s a whole woman for good. Old Keast says so.
        but: Whatever is done to the skin is done to the woman.
    rooms:
      - name: Husbands’ Club
        role: chamber
        features: [table]
        look: Pipes and a bottle stand on a table, by a roster for oiling something. The last two years are blank.
        search: The roster shows that each husband left the skins to the others. An unsent letter by Hedley Nance gives the keeper’s password, “She’s happy here,” and ends, “I should have asked her.”
      - name: The Skin Store
        role: hall
        features: [rack]
        look: Sixty sealskins hang on a rack, each labeled with a woman’s name. Gray mold furs them, and they are breathing.
        search: The skins can be cured only by washing in the sea, and damage to a skin wounds its owner. Unless he hears the password, Zeb Keast (AC 6 [13], HD 4, hp 18, gaff d8, Mv 90, Ml 11) threatens to burn them. He surrenders if shown the note inside his own wife’s skin, which says, “Found it. Staying.”
    wanderers:
      - "A crawling skin: One moldy sealskin has slipped its peg, and is humping toward the sea. Any damage done to it wounds a woman in town."
      - "Anxious husbands: d4+1 (AC 9 [10], HD 1, gaff d6, Mv 120, Ml 6) bring oil, two years late. They fight anyone carrying a skin out."
    soon: Daylight shows through Tegan’s mother’s hand. Children follow the party all over [town], asking for news.
    later: Seals crowd the water off [town], silent, and sink any boat with a husband in it. The eldest of the wives dies.
    last: The women lie in rows along the tide line. Their children have begun to spot with gray, and to bark.
    endings:
      - "Give them back: Hand each woman her skin, to wash in the sea. Forty leave, and twenty stay. Tegan pays the party 11 sp, and no seal will ever let them drown."
      - "Rinse and return: Wash the skins in the sea by night and lock them up again, for Hedley’s 800 gp. The wives recover. Tegan saw who did it, and will grow up."
      - "Too late: Sixty graves are dug. The seal folk drive the fish from [town] for a generation, and come by night to take their grandchildren home."
  - opens: A fog is spreading from
    hook: "The empty shawl: Elowen Hext carried her baby ten steps into the fog, and came out holding a shawl. She offers the parents’ 800 gp, and sends the party to Uncle Pender, who goes in daily."
    people:
      - "Elowen Hext: A young mother, at the gate of [town], turning carts back from the fog. She wants her baby again, and believes that the vanished will return if the fog lifts."
      - "Uncle Pender: At an alehouse in [town], when not visiting his drowned brother. He wants the fog to stay. Drunk, he admits that Thomasin Roe is making it, and why."
      - "Thomasin Roe: A net maker, at [ruin]. Her son Davy drowned in the great storm, after a breakfast at which she would not speak to him. She wants that morning never to end."
    town: Old people sit at the gate in their best clothes, watching a white line on the horizon. Families with children are leaving, so mules and carts cost triple.
    rumors:
      - says: Thomasin Roe bought every old almanac in town, and went off with her washing kettle and Davy’s scarf.
      - says: That fog gives you nineteen years back for nothing. I’m taking the whole family.
        but: Anyone under nineteen vanishes until it lifts.
    rooms:
      - name: The Same Morning
        role: chamber
        features: [table]
        look: Breakfast for two is laid on a table, in thick fog. A boy’s voice says that he mustn’t miss the tide.
        search: "The scene repeats every turn: Davy Roe says goodbye, and his mother does not answer. His scarf, on the chair, is real. Its wearer is untouched by the fog, at any age."
      - name: The Fog Kettle
        role: hall
        features: [cauldron]
        look: Fog pours from a cauldron, which a gray woman is feeding with calendars. A boy of fifteen is forever lacing his boots.
        search: Tipping Thomasin Roe’s cauldron ends the fog. Three of Davy’s drowned shipmates (AC 7 [12], HD 3, hp 13, knife d6, Mv 120, Ml 10), alive again and liking it, defend it. Visitors here are a level lower, and any under nineteen vanish until the fog lifts. Davy, if told the truth, asks only that his mother say goodbye.
    wanderers:
      - "A bank of fog: For one turn it is nineteen years ago. Everyone is a level lower, and anyone under nineteen vanishes until it passes."
      - "Davy’s skipper: Drowned, and alive again (AC 7 [12], HD 3, knife d6, Mv 120, Ml 10), he asks about the weather. Told the truth, he attacks."
    soon: The fog takes the farms nearest to [ruin]. Their dead are out haymaking, and a cradle is found rocking, empty.
    later: Uncle Pender leads a hundred mourners into the fog. Parents are driving carts the other way, and pay 50 gp for an escort.
    last: The fog stands at the gates of [town]. The children are on the highest roof, and some grandparents have unbarred the doors.
    endings:
      - "Tip the kettle: The fog lifts, the vanished children return, and Elowen pays 800 gp. Everyone who had their dead back loses them again, and knows whom to blame."
      - "Let her finish: Tell Davy the truth; when he asks, Thomasin says goodbye. The children return. She keeps one cupful simmering, where anyone may visit that morning for an hour. The uneasy parents pay 400 gp."
      - "Too late: It is nineteen years ago in [town], the same day over and over. There are no children to be seen, and the party’s money has not been minted."
  - opens: The pirates are electing a king
    hook: "The hat: Town clerk Septimus Wray sets a plumed hat before the party, with the promise of 1,000 gp. A candidate must first have stolen a boat. His own is tied up outside, unwatched."
    people:
      - "Septimus Wray: The clerk, at the council house in [town]. He has read the pirates’ articles: thirteen captains vote, seven votes win, and a tie is settled by battle at sea."
      - "Red Morwenna: The favorite, at [ruin], with six votes. She wants [town] burned, because it hanged her mother. She has never refused a duel."
      - "Gentleman Tolliver: Her rival, at [ruin], with three votes. He wants [town] plundered neatly, and would back anyone who promised to make him treasurer and could name a richer target."
    town: Pirates’ election bills are pasted on every wall, each promising worse than the last. Householders are burying their silver by night. Jewelry sells for half its worth, and weapons cost double.
    rumors:
      - says: Four of those captains haven’t made up their minds, and their clerk knows the price of each.
      - says: Knife Red Morwenna in her sleep, and the rest will scatter like gulls.
        but: Bloodshed outside a duel unites all thirteen against the killer.
    rooms:
      - name: The Hustings
        role: chamber
        features: [barrels]
        look: Barrels of free rum bear the candidates’ portraits. A clerk with two hooks is struggling with the electoral roll.
        search: The clerk will enroll anyone who has stolen a boat, of any size. If helped with the pen, he points out the four undecided captains, whose votes cost 100 gp each.
      - name: Captains’ Moot
        role: hall
        features: [dais, cauldron]
        look: Thirteen captains bawl at a dais. Votes are cast by throwing a knife into a cauldron, or near it.
        search: The captains (AC 6 [13], HD 4, hp 18, cutlass d8, Mv 120, Ml 9) stand six for Red Morwenna (AC 5 [14], HD 6, hp 29, cutlass d8, Mv 120, Ml 10), three for Gentleman Tolliver (AC 6 [13], HD 5, hp 22, rapier d8, Mv 120, Ml 8), and four undecided. Naming a richer target, winning a duel or telling a splendid lie each moves d3 votes to any candidate, once. Bloodshed outside a duel unites all thirteen against the party.
    wanderers:
      - "Canvassers: d6 of Morwenna’s crew (AC 7 [12], HD 1, cutlass d6, Mv 120, Ml 8) ask whom you support. Her friends get rum; others, a thrashing."
      - "An undecided captain: She (AC 6 [13], HD 4, cutlass d8, Mv 120, Ml 9) is drunk and lost. Whoever leads her to the moot has her vote."
    soon: Morwenna’s canvassers land and burn a farm, as a sample. Every inn in [town] is full of large strangers measuring the doors.
    later: Tolliver, losing ground, promises to leave no survivors. His ships blockade [town], and all goods from outside cost double.
    last: Two dozen ships lie off [town], dressed with flags for the count. The councilors have put on their servants’ clothes.
    endings:
      - "Win: Take seven votes, and Wray pays the 1,000 gp. The new monarch must find the fleet a prize every season or be marooned, and is wanted in five kingdoms."
      - "Split the vote: Tie Morwenna and Tolliver at six, taking the odd vote yourselves. Their fleets fight it out at sea. Wray pays 500 gp. Wrecks and starving crews come ashore all year."
      - "Too late: Red Morwenna is crowned in the ashes of the customs house. Now [town] is a pirate port, where stolen goods sell openly and strangers are sold as slaves."
