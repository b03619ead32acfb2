format: 1
title: Town
mark: T
gap: d6
daily: 1 in 6
distance: 2d10
forage: false
encounters:
  - name: lender
    mind: person
    stats: AC 9 [10], HD 1, cane d4, Mv 90, Ml 7
    special: A whistle brings two HD 2 nephews.
    doing:
      - presenting a dead hireling’s note for ((2d6x10)) gp, the party as surety
      - chalking prices on the party’s gear while it is still being worn
      - offering to lose an old debt if a certain duke is made to pay his
  - name: ex-husband
    mind: person
    stats: AC 8 [11], HD 2, sword d8, Mv 120, Ml 8
    special: Knows one embarrassing thing, and it’s true.
    doing:
      - claiming half of all treasure found since the wedding
      - wanting to know which of the party she left him for
      - bringing back the children, as it is somebody else’s turn
  - name: resentful lover
    mind: person
    stats: AC 9 [10], HD 1, thrown crockery d4, Mv 120, Ml 10
    special: A public apology works, once.
    doing:
      - reading a party member’s letters aloud, doing the voice
      - newly engaged to the captain of the watch, and pointing
      - wearing the party’s spare key on a ribbon, and taking bids
  - name: tax collector
    mind: person
    when: day
    stats: AC 9 [10], HD 1, brass scales d4, Mv 90, Ml 9
    special: Any paper with a big seal stalls him a week.
    doing:
      - classing dungeon loot as mining, at one coin in ten
      - measuring weapons for the new duty of 1 gp a foot
      - bringing a refund of ((3d6)) gp, payable on a full list of assets
  - name: pickpocket
    number: d2
    mind: person
    distance: d2
    stats: AC 8 [11], HD 1, razor d4, Mv 150, Ml 5
    special: Gets a purse unnoticed on 4 in 6.
    doing:
      - warning of thieves, and watching where everyone’s hand goes
      - slipping a stolen ruby into a party pocket, to collect later
      - brushing bird droppings off a shoulder, full of apologies
  - name: mugger
    number: d3
    mind: person
    when: night
    distance: d6
    stats: AC 8 [11], HD 1+1, cosh d6, Mv 120, Ml 6
    special: From behind, save or be out cold for a turn.
    doing:
      - asking for boots, and particular about the size
      - working from a shopping list that names the party’s best item
      - blocking the alley in a coat that a friend had on this morning
  - name: bullying soldier
    number: d6+2
    mind: person
    stats: AC 5 [14], HD 1, halberd d10, Mv 90, Ml 8
    special: Draw blood and the barracks turns out.
    doing:
      - requiring the smallest of the party to salute a goat
      - requisitioning the party’s beds, supper and best cloak
      - playing catch with an old man’s crutch, and throwing it this way
  - name: brawler
    number: 2d6
    mind: person
    stats: AC 9 [10], HD 1, fist or stool d3, Mv 120, Ml 7
    special: Bruises only, until someone draws steel.
    doing:
      - spilling out of a wedding, and demanding “Bride or groom?”
      - coming to blows over which of the party will die first
      - too busy to watch the stakes, which are ((4d6)) gp in a hat
  - name: watchman
    plural: watchmen
    number: d4+1
    mind: person
    stats: AC 6 [13], HD 1, staff d6, Mv 90, Ml 7
    special: Forgets a face for 5 gp.
    doing:
      - holding a bad drawing up beside one face after another
      - deputizing the party to go into a cellar first
      - one arrest short of the quota, and asking for a volunteer
  - name: duelist
    mind: person
    stats: AC 6 [13], HD 4, rapier d8, Mv 120, Ml 9
    special: Stops at first blood, if it is the other’s.
    doing:
      - delivering a slap paid for by someone who prefers not to be named
      - needing a second, who by local custom fights too
      - offering 100 gp to be beaten in public, so as to retire
  - name: hireling’s mother
    mind: person
    stats: AC 9 [10], HD 1, ladle d3, Mv 90, Ml 12
    special: Every landlady in town takes her side.
    doing:
      - asking why her boy hasn’t written since he took up torchbearing
      - bringing her next youngest, to be returned in better condition
      - demanding ((2d6x10)) gp in back wages, and something to bury
  - name: press-ganger
    number: 2d4
    mind: person
    stats: AC 8 [11], HD 1+1, belaying pin d4, Mv 120, Ml 7
    special: Passes over anyone with a convincing cough.
    doing:
      - measuring passersby against a hammock
      - asking casually whether anyone here can swim
      - rolling along a barrel that calls to the party by name
  - name: guild inspector
    number: d2
    mind: person
    when: day
    stats: AC 9 [10], HD 1, rod of office d4, Mv 120, Ml 8
    special: Can close every shop in town to the party.
    doing:
      - asking to see a license for that spellbook
      - ruling that ten-foot poles are carpentry, and impounding them
      - demanding dues of 15 gp a head for the Gravediggers’ Company
  - name: impostor
    number: d4
    mind: person
    stats: AC 7 [12], HD 1, gilded sword d4, Mv 120, Ml 5
    special: Has run up ((2d6x10)) gp in the party’s name.
    doing:
      - dressed as the party, only better, and signing things
      - accusing the party of being impostors
      - begging for help, having been paid in advance to kill something
  - name: ballad singer
    mind: person
    stats: AC 9 [10], HD 1, lute d3, Mv 120, Ml 6
    special: By tomorrow the whole town knows the chorus.
    doing:
      - wanting 20 gp to leave out the verse about the running away
      - singing a catchy account of where the party keeps its money
      - trying out a song of the party’s death, ordered for next week
  - name: street preacher
    mind: person
    when: day
    stats: AC 9 [10], HD 2, placard d4, Mv 120, Ml 11
    special: Can raise a mob of 3d6 in a turn.
    doing:
      - blaming the price of bread on the party, with a diagram
      - hailing the least pious of the party as the one foretold
      - following along and listing sins, accurately, up to yesterday
  - name: urchin
    number: 2d4
    mind: person
    stats: AC 9 [10], HD ½, cobble d3, Mv 150, Ml 5
    special: Will tail anyone all day for a hot pie.
    doing:
      - charging 1 sp to say who paid to have the party followed
      - playing at adventurers with a real wand
      - crying “Papa!” at the party, as a robbed baker runs up
  - name: process server
    mind: person
    stats: AC 9 [10], HD 1, scroll case d3, Mv 150, Ml 6
    special: Skip court and the fine is 100 gp.
    doing:
      - serving a suit for wrongful death from a goblin’s widow
      - disguised as a pie seller, with a summons in the pie
      - calling the party as witnesses against a very dangerous man
  - name: young noble
    number: d4
    mind: person
    stats: AC 7 [12], HD 1, jeweled sword d6, Mv 120, Ml 6
    special: Father pays 500 gp ransom, then takes revenge.
    doing:
      - insisting on coming along next time, with a hamper
      - needing a wizard’s hat to win a scavenger hunt
      - racing a sedan chair down the street, straight at the party
  - name: heir
    mind: person
    stats: AC 9 [10], HD 1, sword cane d6, Mv 120, Ml 8
    special: Has a lawyer, who is working for a share.
    doing:
      - recognizing a party weapon as the one Grandfather was buried with
      - offering the deed to a house, free, if it is signed for before dark
      - named after a party member in a rich will, and looking thoughtful
  - name: quack
    mind: person
    when: day
    stats: AC 9 [10], HD 1, lancet d3, Mv 120, Ml 5
    special: One bottle in six really heals d6.
    doing:
      - telling a crowd that the party owes its life to his tonic
      - diagnosing tomb lung in a voice that carries to the innkeeper
      - pressing a crate on the party to mind, as a green-faced mob nears
  - name: plague warden
    number: d3
    mind: person
    stats: AC 8 [11], HD 1, catchpole d4, Mv 90, Ml 9
    special: A clean bill of health costs 10 gp.
    doing:
      - painting a cross on the party’s lodgings, with the gear inside
      - collecting for the bonfire all cloth that has been underground
      - asking who shook hands with the man at the gate
  - name: stray dog
    number: 2d4
    mind: beast
    stats: AC 8 [11], HD ½, bite d4, Mv 150, Ml 6
    special: Feed one and it stays for good.
    doing:
      - laying a hand at the party’s feet, signet ring and all
      - growling at only the party’s holiest member, as neighbors take note
      - making off with the bag that has the map in it
  - name: runaway bull
    mind: beast
    when: day
    stats: AC 7 [12], HD 4, horns 2d4, Mv 150, Ml 9
    special: The butcher pays 25 gp for it unharmed.
    doing:
      - coming down a street exactly one bull wide
      - wearing the temple’s garlands, a priest still holding the rope
      - following the party into a glassblower’s, where breakages are paid for
  - name: sorcerer’s apprentice
    mind: person
    stats: AC 9 [10], HD 1, stray spark d6, Mv 120, Ml 5
    special: Knows the first half of three spells.
    doing:
      - asking the party to hold a jar and on no account to warm it
      - carrying a toad that was his master, who is due at court by supper
      - snipping a lock of someone’s hair for homework
  - name: hired killer
    mind: person
    distance: d6
    stats: AC 7 [12], HD 4, stiletto d4, Mv 120, Ml 8
    special: Triple damage by surprise. Can be outbid.
    doing:
      - checking the spelling of a party member’s name
      - serving the party’s soup with very clean hands
      - asking, as a courtesy, for a day’s warning before anyone leaves town
  - name: matchmaker
    mind: person
    when: day
    stats: AC 9 [10], HD 1, hatpin d2, Mv 90, Ml 10
    special: Knows what everyone in town is worth.
    doing:
      - explaining that last night’s toast was a betrothal
      - offering a rich widow, six times bereaved, who likes mushrooms
      - checking a party member’s teeth for a client who only comes out late
  - name: informer
    mind: person
    stats: AC 9 [10], HD 1, penknife d3, Mv 120, Ml 4
    special: Reports nightly, and is paid by the page.
    doing:
      - asking what the party really thinks of the duke
      - begging for something to report, or he will have to make it up
      - selling the party its own file for 30 gp, one page missing
  - name: undertaker
    number: d2
    mind: person
    stats: AC 9 [10], HD 1, spade d6, Mv 90, Ml 8
    special: Knows who was buried with what.
    doing:
      - delivering a coffin, paid for, with a party member’s name on it
      - returning a dead comrade who will not stay down
      - hiring pallbearers at 10 gp a head, armed, no questions
  - name: innkeeper
    mind: person
    stats: AC 9 [10], HD 2, bung mallet d6, Mv 90, Ml 8
    special: Holds the baggage until satisfied.
    doing:
      - bringing a bill for the party’s extra companion, the pale one
      - wanting a word about what has hatched in the room
      - charging sightseers 1 sp to try on the party’s spare armor
  - name: wererat
    number: d4
    mind: person
    when: night
    stats: AC 7 [12], HD 3, bite d4 or knife d4, Mv 120, Ml 7
    special: Only silver or magic wounds it.
    doing:
      - calling about a cousin killed in a cellar last spring
      - offering double the price for all the party’s silver weapons
      - leaving by the drain with the party’s room key
  - name: tomb’s owner
    mind: person
    when: night
    stats: AC 5 [14], HD 4, cold grip d8, Mv 60, Ml 12
    special: Can smell his own coins at a mile.
    doing:
      - going from door to door, taking back every coin the party spent
      - waiting at the inn with an inventory, shedding earth on the rug
      - asking to be robbed again, as nobody else visits
