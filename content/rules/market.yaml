format: 1
stock: d4
stalls:
  - The Dropped Cart: Nan Skerry sells what fell off wagons; half price if you can say whose wagon
  - Gant and Late Gant: one brother is stuffed; address your offer to him and the other softens
  - The Quiet Counter: a nun under a vow of silence, who takes a syllable off for any buyer who only points
  - Mother Vetch’s Tray: she is seeking a match for her enormous son; the unmarried get a third off, and a visit
  - Everything Must Go: Pell has been fleeing the city for nine years; prices halve whenever a watchman walks by
  - The Low Shelf: run by three children in one coat; go along with it and they throw in something small
  - Dead Men’s Effects: the hangman’s wife keeps it; cheapest the night before a hanging, if you can wait a day
  - The Second Opinion: Doctor Ulm cannot resist a rare symptom, and trades goods for a good look at a wound
  - Under the Grating: only the keeper’s long arms are ever seen; describe today’s sky well and pay half
  - House of Orsolo: a ruined duke, who will take any offer at all from someone who bows correctly
  - Double or Nothing: Lucky Imre dices for every sale; his dice are loaded, but he never checks yours
  - The Stammering Clerk: Tobit charges for each syllable he says; write your order down and he is grateful
goods:
  - name: dead man’s boot
    class: peasant
    syllables: 3
    use: Leaves tracks that no dog will follow.
  - name: jar of wasps
    class: peasant
    syllables: 3
    use: Throw it to clear a small room, or a large meeting.
  - name: goose grease
    class: peasant
    syllables: 2
    use: Gets one person through any gap that the head will pass.
  - name: turnip lantern
    class: peasant
    syllables: 4
    use: From across a field it passes for a sentry’s face.
  - name: secondhand scabs
    class: peasant
    syllables: 4
    use: Wear them and no guard will search you.
  - name: gallows splinter
    class: peasant
    syllables: 4
    use: Itches when an officer of the law is near.
  - name: pickled crow
    class: peasant
    syllables: 3
    use: A day’s food that nobody will steal.
  - name: bitter old gander
    class: peasant
    syllables: 5
    use: Tether it by your bed and you cannot be surprised.
  - name: nettle undershirt
    class: peasant
    syllables: 5
    use: Keeps the wearer awake through any watch, sermon or spell.
  - name: eelskin garter
    class: peasant
    syllables: 4
    use: Swimming is one size easier while it stays wet.
  - name: graveyard mud
    class: peasant
    syllables: 3
    use: Smeared on the face, it makes the dead take you for a neighbor.
  - name: borrowed baby tooth
    class: peasant
    syllables: 5
    use: Put it under a pillow and something will break in to collect.
  - name: rat on a string
    class: peasant
    syllables: 4
    use: Tests air, food and floors. Good for about one of each.
  - name: scarecrow’s coat
    class: peasant
    syllables: 3
    use: Stand still in it and you are overlooked, except by birds.
  - name: human fat candle
    class: lower
    syllables: 5
    use: Gives a light that only its holder can see.
  - name: hangman’s practice rope
    class: lower
    syllables: 5
    use: Thirty feet long, it unties itself at a cough.
  - name: burglar’s felt slippers
    class: lower
    syllables: 5
    use: Sneaking is one size easier until they get wet.
  - name: bottled sneeze
    class: lower
    syllables: 3
    use: Goes off wherever it breaks, in a stranger’s voice.
  - name: hollow crutch
    class: lower
    syllables: 3
    use: Hides a sword, a map or a quart of gin.
  - name: ditch witch’s chalk
    class: lower
    syllables: 4
    use: Its marks turn red once someone else has passed them.
  - name: leper’s wooden clapper
    class: lower
    syllables: 6
    use: Opens a lane through any crowd.
  - name: blackened fishhook ladder
    class: lower
    syllables: 6
    use: Catches on thatch, cloth or hide, and folds into a hat.
  - name: sewer pilot’s almanac
    class: lower
    syllables: 7
    use: Tells which drain leads under which house, and when to duck.
  - name: drunkard’s tin liver
    class: lower
    syllables: 5
    use: Strap it on to win one drinking bout or survive one poison.
  - name: pre-dug hole
    class: lower
    syllables: 3
    use: Six feet deep, at a quiet address, with no questions asked.
  - name: smoked bat jerky
    class: lower
    syllables: 4
    use: Chew it to sense walls in the dark for as long as you scream.
  - name: counterfeit wound
    class: lower
    syllables: 4
    use: Bleeds when squeezed, so a foe may leave you for dead.
  - name: widow’s second bonnet
    class: middle
    syllables: 6
    use: Admits you to any funeral, and to the reading of the will.
  - name: bailiff’s door hammer
    class: middle
    syllables: 5
    use: Forcing a door is one size easier if you knock first.
  - name: sworn parrot
    class: middle
    syllables: 3
    use: Repeats one conversation exactly, and is accepted in court.
  - name: vanishing ink
    class: middle
    syllables: 4
    use: Lasts three days, which is long enough for most contracts.
  - name: surgeon’s silver maggots
    class: middle
    syllables: 6
    use: Healing one wound is a size easier. Count them out again.
  - name: folding confession booth
    class: middle
    syllables: 6
    use: Set it up anywhere and somebody will tell you something.
  - name: left-handed compass
    class: middle
    syllables: 5
    use: Points to wherever you were last safe.
  - name: clockwork cricket
    class: middle
    syllables: 4
    use: Chirps until something moves nearby, then stops.
  - name: inspector’s hat
    class: middle
    syllables: 4
    use: Gets you into any kitchen, and usually a bribe to leave.
  - name: midwife’s copper ear trumpet
    class: middle
    syllables: 7
    use: Counts the heartbeats on the far side of a door.
  - name: unfinished key
    class: middle
    syllables: 4
    use: Left in a lock overnight, it grows to fit. Works once.
  - name: powdered alibi
    class: middle
    syllables: 5
    use: Stir it into a drink, and the drinker recalls your being there.
  - name: bee in amber
    class: middle
    syllables: 4
    use: Hums within a few paces of working magic.
  - name: weighmaster’s lead thumb
    class: merchant
    syllables: 5
    use: Adds a tenth to anything that you sell by weight.
  - name: shipwreck in a bottle
    class: merchant
    syllables: 6
    use: Uncork it for a roomful of seawater, all at once.
  - name: bankrupt’s mirror
    class: merchant
    syllables: 4
    use: Shows what a person is carrying in coin, less what is owed.
  - name: salamander wool mittens
    class: merchant
    syllables: 7
    use: Carry live coals in them, or reach into a furnace.
  - name: letter of discredit
    class: merchant
    syllables: 6
    use: Name a person on it and no shop will serve them for a week.
  - name: homing ducat
    class: merchant
    syllables: 4
    use: Rolls back to you the night after it is spent, and can be followed.
  - name: spyglass with a bend
    class: merchant
    syllables: 5
    use: Sees around one corner or over one wall.
  - name: embalmed accountant’s hand
    class: merchant
    syllables: 6
    use: Laid on a ledger, it points to the lie.
  - name: peppercorn grenade
    class: merchant
    syllables: 5
    use: Blinds a room for a minute and ruins every hound’s nose.
  - name: portable harbor fog
    class: merchant
    syllables: 6
    use: One cask hides a boat, or a street, for an hour.
  - name: double-bottomed coffin
    class: merchant
    syllables: 6
    use: Takes one corpse and one passenger through any gate.
  - name: gold-sniffing ferret
    class: merchant
    syllables: 5
    use: Finds the nearest hoard, starting with your own purse.
  - name: map of the next flood
    class: merchant
    syllables: 5
    use: Shows which streets to sell, and which vaults will be moved.
  - name: unicorn horn toothpick
    class: aristocrat
    syllables: 6
    use: Turns black in poisoned food, or in the hand of the poisoner.
  - name: spare ancestor
    class: aristocrat
    syllables: 4
    use: Comes with portrait and papers. Good for one claim to a title.
  - name: swanskin fencing glove
    class: aristocrat
    syllables: 5
    use: No one of rank can refuse a challenge made with it.
  - name: distilled contempt
    class: aristocrat
    syllables: 4
    use: A dab on each wrist makes intimidation one size easier.
  - name: basilisk eye monocle
    class: aristocrat
    syllables: 7
    use: Holds one person still for as long as you do not blink.
  - name: blank pardon
    class: aristocrat
    syllables: 3
    use: Covers one crime, if it can be described in the small space left.
  - name: mermaid hair bowstring
    class: aristocrat
    syllables: 5
    use: Shoots as well underwater as above it, and sighs.
  - name: emperor’s last breath
    class: aristocrat
    syllables: 5
    use: Uncork it and one short order is obeyed. He gasped a good deal.
  - name: invisible wedding gown
    class: aristocrat
    syllables: 7
    use: The wearer is visible, but nobody of breeding will admit it.
  - name: candied phoenix heart
    class: aristocrat
    syllables: 5
    use: Resisting death is two sizes easier, once. Your clothes burn.
  - name: velvet whipping doll
    class: aristocrat
    syllables: 5
    use: Takes one wound in your place, then complains of it forever.
  - name: pocket hedge maze
    class: aristocrat
    syllables: 4
    use: Drop it behind you to cost pursuers an hour.
  - name: invitation to the moon
    class: aristocrat
    syllables: 7
    use: Admits two. The carriage calls wherever you are, even in prison.
