format: 1
tables:
  containers:
    title: Containers
    rows:
      - Sea chest crusted with barnacles
      - Painted wedding chest, faces scraped off
      - Army pay chest on broken wheels
      - Lead coffin, too short for its label
      - Iron stove, its flue stuffed with rags
      - Oak pew with a hinged seat
      - Traveling wardrobe, lying on its back
      - Bronze toad with a lid in its back
      - Giant’s snuffbox
      - Wine tun with a hatch in one end
      - Puppeteer’s trunk, strings hanging out
      - Reliquary shaped like a cathedral
      - Grain bin patched with shields
      - Hollow log bound in copper
      - Giant clam fitted with brass hinges
      - Crate marked THIS WAY UP on every side
      - Camphorwood trunk with six owners’ names
      - Stone altar with a hinged top
      - Diving bell with a door riveted on
      - Harpsichord case, one leg a pile of books
      - Tax collector’s coffer, much dented
      - Stuffed bear with a door in its belly
      - Cage lined with sheet tin
      - Black lacquer cabinet inlaid with cranes
      - Toy box carved with grinning ducks
      - Cauldron with a hinged iron lid
      - Sedan chair with steel shutters
      - Turtle shell as big as a bath, lidded
      - Bronze urn with a hinged cap
      - Strongbox laid as a table for two
  locks:
    title: Locks
    rows:
      - Rusted padlock: oil it first, or the pick snaps
      - Letter dials: five rings, worn bright at MERCY
      - Three keyholes: all must turn at once
      - Dwarven lever lock: its key turns the wrong way
      - Sailor’s knot: tied in wire, an hour to undo
      - Chiming pins: each rings loudly when picked
      - Coin slot: takes only the old king’s pennies
      - Sliding tiles: a heron, with one piece missing
      - Poured lead: a torch melts it in two turns
      - Snapped key: fine tweezers will turn the stub
      - Brass mouth: opens wide for a spoonful of honey
      - Clockwork bolt: draws back briefly at midnight
      - Iron fist: lets go if beaten at arm wrestling
      - Splendid steel lock: the hinge pins slide out
      - Magnet catch: a lodestone slides it aside
      - Inside bolt: a thin saw could reach it
      - Glass lock: worth 50 gp if picked unbroken
      - Wasps in the keyhole: smoke them out first
      - Signet socket: warm wax, pressed in and cooled, turns it
      - Whistle lock: the tune is scratched on the back
  traps:
    title: Traps
    rows:
      - Poison needle: a green stain under the catch
      - Spring blade: a fingertip lies on the floor
      - Crossbow in the wall: the wall opposite is chipped
      - Falling block: a taut wire runs up into the shadows
      - Acid spray: the floor in front is pitted
      - Fire jet: there is a smell of lamp oil
      - Spiked pit: all the old footprints go around
      - Choking gas: every seam is sealed with wax
      - Snapping hinge: the lid’s springs are far too strong
      - Bottled lightning: arm hair rises as a hand comes near
      - Resident adder: air holes, and a shed skin
      - Powder charge: black grains in the cracks
      - Swinging log: one arc of floor is swept clean
      - Quicklime puff: white dust, and a bellows’ wheeze
      - Dart volley: the carved faces all have open mouths
      - Frost rune: dead flies, furred with ice
      - Neck wire: a thin gleam above where one would kneel
      - Scalding steam: the lid is warm, and something gurgles
      - Floor spears: a neat ring of plugged holes
      - Buried jaws: fresh straw, just where you’d stand
      - Ground glass blast: the dust nearby glitters
      - Killing shriek: cracked bottles, a dead bat
      - Scorpion drawer: a tap is answered by dry scratching
      - Tipping floor: the chest is bolted down, and the ground around it rocks
      - Caustic varnish: the lid looks wet, and no dust settles there
      - Withering curse: a ring of dead beetles lies a yard away
  gear:
    title: Adventuring Gear
    rows:
      - Silk rope, 50 ft, that fits in a pocket and smells of jasmine
      - Ten-foot pole in five brass-jointed pieces, 15 gp
      - Shuttered lantern with a red pane that spares night sight
      - Twelve iron spikes and a mallet muffled in felt
      - Lockpicks set in a hair comb, 40 gp to the right buyer
      - Spyglass that shows everything upside down, 150 gp
      - Seven days of ship’s biscuit, hard enough to wedge a door
      - Grappling hook shaped like a hand, with a wedding ring (10 gp)
      - Three flasks of holy water, labeled as gin
      - Oilskin sack that holds ten minutes of air, tasting of herring
      - Steel mirror on a folding arm, a little melted
      - Six candles banded by the hour, each with a pin to drop and wake you
      - Crowbar engraved “For forty years’ faithful service”
      - Rope ladder, 30 ft, with the fourth rung missing
      - Surgeon’s roll with saw, needles and a well-bitten strap, 35 gp
      - Boots with the soles on backward, for misleading trackers
      - Bag of 200 clay marbles, and one of agate worth 20 gp
      - Two-person tent, painted to pass for a boulder
      - Ear trumpet that adds 1 in 6 to listening at doors
      - Phrase book of Goblin, mostly ways to surrender
      - Pot of glue that sets in a round and lets go in vinegar
      - Leper’s cloak and clapper, good for clearing a street
      - Clockwork mouse that runs 60 ft, heavy enough to spring a snare
      - Four flasks of oil in a baby’s quilted carrier
  armor:
    title: Armor
    rows:
      - Chain mail with every link stamped with a prayer, 90 gp
      - Plate armor made for someone very stout; a halfling could hide in it
      - Leather jerkin with eleven inside pockets
      - Shield made from a tavern sign, still good for one free drink there
      - Helmet with a candle bracket and a beard of old wax
      - Blackened chain mail, threaded with rags so that it doesn’t clink
      - Gilded parade breastplate, 300 gp, protects as leather
      - Eelskin armor, as leather, that never takes on water
      - Shield with a shuttered hole to hang a lantern behind
      - Plate armor with one neat hole over the heart, punched from inside
      - Studded coat for a war dog, with the name Duchess on the collar
      - Great helm with a boar’s snout that makes any voice a bellow
      - Bishop’s robe lined with mail, 120 gp
      - Cork-lined leather armor, in which it is hard to dive or drown
      - Mirror-bright shield, 60 gp, that needs a daily polish
      - Left gauntlet that locks shut on whatever it holds
      - Town watch breastplate and tabard, number 14
      - Bronze plate of antique cut, green all over, 200 gp to a scholar
      - Wicker shield that catches arrows unbroken, and burns well
      - Scale coat of old horseshoes, as chain mail, said to be lucky
      - Plate armor that drops off in one round at the pull of a cord
      - Spiked steel collar, much scratched by fangs
      - Beetle-shell armor, as chain at half the weight; birds take notice
      - Shield +1 painted with a face that winces before each blow
  weapons:
    title: Weapons
    rows:
      - Longsword with nine notches, and a tenth begun
      - Silver dagger ground down from a cake knife, 35 gp
      - Boar spear with a crossbar that stops whatever it has stuck
      - Mace with a hollow head that sprinkles a flask of holy water
      - Headsman’s two-handed sword, blunt at the tip; crowds part for it
      - Crossbow that folds into a fiddle case, 80 gp
      - Twenty arrows that whistle, and can be heard for a mile
      - Hand axe with a pipe bowl in the back of its head
      - Walking stick with a short sword inside that rattles a little
      - Sling braided from red hair, with twelve shot that say “Catch”
      - War hammer with a ducal seal for a face, 100 gp to a forger
      - Matched dueling swords, 120 gp, one of them an inch longer
      - Longbow of black yew that takes Strength 13 to string
      - Halberd flying the pennant of a regiment that ran away
      - Glass dagger that never rusts, and breaks on a roll of 1
      - Harpoon on 40 ft of line, bitten through at the end
      - Quarterstaff marked in feet and inches, for sounding water
      - Flail whose ball is a small, angry bronze head, 45 gp
      - Three throwing knives, and a fourth with a collapsing blade
      - Battle axe of cold iron, wrapped in an apology to an elf
      - Jeweled court sword, 250 gp, too fine to do more than d4
      - Six silver-tipped bolts, each with the same name on it
      - Club made from an ogre’s thighbone; ogres know whose
      - Short sword +1 that hums off key while it is drawn
  chest-specials:
    title: Joker Chests
    rows:
      - A stone staircase, leading down. It is still there if you move the chest.
      - A sleeping page in the livery of a fallen kingdom, who will serve whoever wakes him.
      - A model of this room, with tiny figures of you. It shows every door, even hidden ones.
      - The deed to a tavern in the nearest town, and a long list of what its cellar needs fed.
      - An egg as big as a loaf, warm, and tapping back when you tap.
      - A smaller party of adventurers, six inches high, who ask if you have seen any treasure.
      - A heart in a jar, beating. Squeeze it, and somewhere on this level something screams.
      - A skull that will answer three questions about this place, if carried out to see the sky.
      - One hour of summer daylight, which pours out whenever the lid is raised.
      - A folded shadow. Worn over your own, it will go and look around one corner a day.
      - A goose, alive and furious, that hisses at anything invisible.
      - A door knocker. Hold it to any wall and knock, and there is a door. It works three times.
      - Love letters between two rulers who are at war. Either would give a manor for them.
      - A receipt for the treasure, dated yesterday, with the thief’s name and address.
