# What a region uses for any of these keys that it leaves out. Written to fit any terrain.
format: 1
climate: temperate
distance: 4d6x10
ruins:
  - Stump of a tower: the stair goes on up, invisible, for three floors
  - Roofless temple: the idol’s hand is out, and closes on cheap offerings
  - Burned inn: the cellar is intact, and bolted from the inside
  - Unfinished tomb: the traps are all in, with the builders’ labels still on
  - Dry ferry landing: ring the bell and a boat comes, over the ground
  - Plague village: every door is chalked with a cross but the richest
  - Cold beacon: by its light, every hidden path for miles shows
  - Fallen colossus: hollow, with something rattling in the head
  - Abandoned mine: one cart still comes up full, each midnight
  - Stone circle: one stone is new, warm, and wearing a belt
  - Hermit’s cell: the wall answers one question, then asks a worse one
  - Siege tower: miles from any wall, with the pay chest on top
  - Dry bathhouse: ((4d6x10)) gp of lost rings lie in a child-wide drain
  - Wizard’s chimney: all that is left; things burned in it arrive somewhere
  - Bridge over nothing: anyone who passes beneath comes out half drowned
  - Broken observatory: the 400 gp lens is aimed down, at a patch of dirt
  - Old courthouse: every murder weapon for miles is here, tagged
  - Royal menagerie: the largest cage is shut, swept and seemingly empty
  - Opened barrow: its gold has been brought back, with a note of apology
  - Buried theater: anything whispered on stage is heard a mile off
  - Slighted keep: the sappers’ tunnel stops a yard short of the vault
  - Walled garden: the fruit heals d6, and rots if carried out the gate
settlements:
  - The Four Winds: an inn with one room free to anyone who will report what is in it
  - Castle Orrin: a keep whose lord is a week dead; the servants pay 100 gp for a double
  - Goodwell: a village that has hired a dragonslayer and now urgently needs a dragon
  - Fort Straw: a stockade held by six women and forty dummies; raiders have begun to count
  - Saint Edda’s: a silent abbey where a novice keeps slipping guests the same blank note
  - Lucky Strike: a miners’ camp with ((2d6x100)) gp in gold dust and nothing to eat but the mule
  - Nether Cobb: a hamlet that makes the next stranger its reeve; the tax is due tomorrow
  - Harm’s Way: a village on wheels, paying 2 gp a day for haulers, and not saying why
  - The Long Wait: a siege camp in its ninth year; both sides will pay to stop a peace envoy
  - Merrow Cross: a market town where a stall is selling the party’s gear, older and bloodied
  - Tansy: a village with a wedding at dusk, no groom, and a suit in the fighter’s size
  - Quill Tower: a wizard’s hold; the apprentice sells off the stock and won’t go upstairs
  - Kettle Camp: a tinkers’ halt that mends anything overnight, and keeps a copy
  - Second Chance: a convict colony whose guards and prisoners swapped last week
  - Old Barley: a village with a full granary, no children, and a piper in the stocks
  - Vigil: a border castle that pays 20 gp for news of a war that ended long ago
  - Pilgrim’s Ease: a hospice with two left hands of its saint; 50 gp to lose one quietly
  - Drover’s End: a stock camp selling mules at half price; they all walk home at night
  - Amity: a walled town that holds all weapons at the gate; the store was just robbed
  - Crake Hall: a manor lost at cards; its lady pays 200 gp for a look at the winner’s deck
  - Crywolf: a village that rings its alarm to draw in customers, and today means it
  - Morrow: a hamlet with a fresh grave dug for each of the party, less one
occupants:
  monsters:
    - name: ogre
      number: d2
      mind: person
      stats: AC 6 [13], HD 4+1, roof beam d10, Mv 90, Ml 9
      special: Will stop anything to hear a new recipe.
      doing:
        - fattening a tax assessor in a basket
    - name: goblin squatter
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1−1, pry bar d6, Mv 90, Ml 6
      special: Has rigged one ceiling to drop for 2d6.
      doing:
        - charging admission, and more for the way out
    - name: skeleton mason
      number: 2d4
      mind: mindless
      stats: AC 7 [12], HD 1, mallet d6, Mv 60, Ml 12
      special: Walls up anything that keeps still for a turn.
      doing:
        - rebuilding the place, with no doors
    - name: gargoyle
      number: d3
      mind: person
      stats: AC 4 [15], HD 4, 2 claws d6, Mv 60 fly 120, Ml 10
      special: Blades do half. Can’t leave sight of the ruin.
      doing:
        - posing on a plinth with the wrong name on it
    - name: grave hound
      number: d4+1
      mind: beast
      stats: AC 7 [12], HD 2, bite d8, Mv 150, Ml 8
      special: Hunts only those who carry a dead man’s goods.
      doing:
        - burying an arm that still wears a bracelet
    - name: loose shadow
      number: d4
      mind: mindless
      stats: AC 7 [12], HD 2, chill d6, Mv 120, Ml 12
      special: Hurt only by fire. Helpless in total darkness.
      doing:
        - pointing at a loose stone, and beckoning
  bandits:
    - name: unpaid pikeman
      plural: unpaid pikemen
      number: 2d6
      mind: person
      stats: AC 6 [13], HD 1, pike d6, Mv 90, Ml 8
      special: Changes sides for 12 gp in back pay.
      doing:
        - raffling off the captain’s boots, captain and all
    - name: false pilgrim
      number: 2d4
      mind: person
      stats: AC 7 [12], HD 1, loaded staff d6, Mv 120, Ml 7
      special: Strikes when all heads are bowed for grace.
      doing:
        - painting on sores from a pattern book
    - name: horse thief
      plural: horse thieves
      number: d4+1
      mind: person
      stats: AC 8 [11], HD 1, short bow d6, Mv 120, Ml 6
      special: One whistle makes any mount throw its rider.
      doing:
        - nailing horseshoes on backward
    - name: weary kidnapper
      number: d4+2
      mind: person
      stats: AC 7 [12], HD 1+1, cudgel d6, Mv 120, Ml 6
      special: The ransom was 500 gp. It is now 15.
      doing:
        - taking orders from a nine-year-old hostage
    - name: robber knight
      number: d3
      mind: person
      stats: AC 3 [16], HD 3, sword d8, Mv 60, Ml 9
      special: Can’t refuse single combat before witnesses.
      doing:
        - painting out the arms on a stolen shield
    - name: tomb robber
      number: d6+1
      mind: person
      stats: AC 8 [11], HD 1, pick d6, Mv 120, Ml 7
      special: Offers a half share to whoever goes in first.
      doing:
        - hauling up a rope that has been bitten through
  food-animals:
    - name: feral goat
      number: 2d4
      mind: beast
      stats: AC 7 [12], HD 1, butt d4, Mv 150, Ml 6
      special: 10 days’ food each, or milk for one daily.
      doing:
        - eating the second half of a map
    - name: wild pig
      number: d6
      mind: beast
      stats: AC 7 [12], HD 2, tusk d8, Mv 150, Ml 9
      special: 25 days’ food each. Has been at the graves.
      doing:
        - rooting up old coins and ignoring them
    - name: rock dove
      number: 2d6
      mind: beast
      stats: AC 8 [11], hp 1, no attack, Mv 10 fly 240, Ml 4
      special: 1 day’s food each. Flies to the nearest town.
      doing:
        - roosting low enough to take with a cloak
    - name: fat hare
      number: 2d4
      mind: beast
      stats: AC 6 [13], hp 1, kick 1, Mv 180, Ml 3
      special: 2 days’ food each. Bolts by a hidden way in.
      doing:
        - sitting up among someone else’s snares
    - name: stray ox
      plural: stray oxen
      number: d2
      mind: beast
      stats: AC 8 [11], HD 3, horn d6, Mv 90, Ml 6
      special: 80 days’ food each. Has a hanging judge’s brand.
      doing:
        - dragging the front half of a cart
    - name: guinea hen
      number: d6
      mind: beast
      stats: AC 8 [11], HD ½, peck d2, Mv 120 fly 120, Ml 5
      special: 2 days’ food each. Shrieks at anything hidden.
      doing:
        - scolding one particular flagstone
  valuable-animals:
    - name: white falcon
      number: d2
      mind: beast
      stats: AC 6 [13], HD ½, talons d3, Mv 10 fly 360, Ml 7
      special: 200 gp alive. Every lord on the way claims it.
      doing:
        - plucking the plume off an occupied helmet
    - name: black fox
      number: d4
      mind: beast
      stats: AC 6 [13], HD ½, bite d3, Mv 180, Ml 5
      special: Pelt 50 gp. Its mate follows and steals nightly.
      doing:
        - trotting off with a lady’s glove
    - name: masterless warhorse
      number: d2
      mind: beast
      stats: AC 7 [12], HD 3, 2 hooves d6, Mv 150, Ml 9
      special: Worth 200 gp. Charges at the sound of any horn.
      doing:
        - standing guard over a dead knight’s good armor
    - name: civet
      number: d4+1
      mind: beast
      stats: AC 7 [12], HD ½, bite d3, Mv 150, Ml 6
      special: Musk 30 gp each. Dogs trail whoever carries it.
      doing:
        - asleep in a heap of stolen stockings
    - name: gilt beetle
      number: 2d6
      mind: mindless
      stats: AC 4 [15], hp 1, nip 1, Mv 30 fly 60, Ml 12
      special: 25 gp alive. Eats 1 gp of gold a day, or dies.
      doing:
        - licking the last halo off a painted saint
    - name: talking starling
      number: d4
      mind: beast
      stats: AC 7 [12], hp 1, peck 1, Mv 10 fly 240, Ml 5
      special: 60 gp alive. Tells its buyer all that it heard.
      doing:
        - repeating “not that lever, you fool”
