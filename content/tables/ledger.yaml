format: 1
tables:
  safe-ventures:
    title: Safe Ventures
    rows:
      - The Patient Loaf: a bakery run by Widow Garland, who hears all the news by five
      - Crake’s Ferry: the only crossing for miles; old Crake notes who leaves in a hurry
      - Snug and Sons: coffins, made by a joiner who sizes up everyone he meets
      - The Upper Mill: grinds for three villages under Hodge, who will not go in the loft
      - The White Sheet: a laundry; Mistress Oake keeps a list of the odder stains
      - Longwalk Ropery: supplies ships and hangmen; Dunna tests every coil herself
      - The Abbot’s Elbow: an alehouse kept by a former monk with a key to the abbey
      - Goodwife Hives: wax and honey from Bettris, who tells the bees your business
      - The Ten-Foot Shop: sells poles and sacks to delvers; Lame Perrin gives no credit
      - Gray Pans: a salt works under Foreman Ludd, who has not aged since he started
  risky-ventures:
    title: Risky Ventures
    rows:
      - The Second Chance: a coasting ship whose Captain Ferro has sunk only two others
      - Pepper Road Company: a spice caravan led by Zuleika, who is wanted at both ends
      - The Tin Crown: a playhouse; Master Vane will keep putting the duke in the plays
      - Three Brass Skulls: a pawnshop for tomb goods; Ottoline handles them with tongs
      - Wet Hope Mine: digs silver below the river, under a dwarf who sleeps in a boat
      - Harl’s Spears: forty mercenaries for hire, whose captain dislikes loud noises
      - Frostside Vines: a vineyard too far north, run by a disgraced weather witch
      - The Daily Outrage: a broadsheet printed by Nib Tully from a different cellar weekly
      - Longshanks Stud: breeds racehorses; the trainer, Moll, bets on other people’s
      - Stillwater Cordials: sells healing drafts that Doctor Quince tries on his nephew
  wild-ventures:
    title: Wild Ventures
    rows:
      - Griffin Post: flies letters over the mountains; One-Armed Sal does the feeding
      - The Gold Works: turns lead to gold, very nearly, under the eyebrowless Magister Orm
      - Basilisk Statuary: lifelike garden figures from Blind Eustace, who hires often
      - Deep Delve Tours: takes nobles through a dungeon that Jolly Wick says is empty
      - The Rightful King: a claim to the throne, pursued by a goatherd and his lawyer
      - Wyrmside Mutual: insures against dragons; Lady Sable claims to have an arrangement
      - Sunken Crown Salvage: is raising a drowned city, with Mad Isaude and nine barrels
      - The Night Shift: rents out skeleton labor; Brother Mort says the families agreed
      - Elfland Imports: buys beyond the hedge through Tam, who is a year late or early
      - Bottled Winds: sells gales to sailors, from a shed that Granny Skua keeps roped down
  good-months:
    title: Good Months
    rows:
      - A rival vanishes, leaving supper warm
      - A veiled customer pays triple for silence
      - The duke’s mistress is seen to approve
      - An old account is settled in elvish coin
      - The tax collector is eaten on the way here
      - A ballad gets the name right
      - The new hand works all night and never eats
      - A strongbox turns up that nobody claims
      - Pilgrims take the manager for a saint
      - The army orders plenty, for a secret date
      - A rival burns down, and people look at you
      - Goblins place a large, polite order
      - The manager’s dreams keep coming true
      - A fallen bridge sends all the traffic past
      - Thieves break in and leave more than they took
      - A wizard rents your darkest corner, in advance
      - The guild’s inspector falls in love
      - A stranger overpays, with a map in the change
      - Supplies come cheap, with the crests filed off
      - A royal wedding makes fools of the thrifty
      - The rats leave, all together, heading north
      - A dead customer keeps up a standing order
      - The books are wrong in your favor, again
      - A preacher denounces you, and gives the address
      - Someone is buying up your shares at any price
      - Bandits rob everyone but you
      - A foreign envoy orders a year’s worth
      - The cat brings in a ruby
      - A clerk finds a quicker way and wants a cut
      - A judge rules for you, and will want a favor
      - Delvers come home rich and unable to count
      - A bowl of milk left out gets the chores done
      - The embezzler repents, with interest
      - Word of a coming siege has everyone buying
      - A rival’s best worker defects, with a notebook
      - A young heir pays to learn the trade
      - The manager wins a warehouse key at cards
      - A hero claims to owe it all to you
      - Two gangs pick your place as neutral ground
      - Nothing goes wrong, which worries the manager
  bad-months:
    title: Bad Months
    rows:
      - Two large men remark how well it would all burn
      - The takings turn to leaves at sunrise
      - A rival opens opposite, with your old clerk
      - Something among the stores has to be fed
      - The baron pays with a signed portrait
      - The staff all have the same dream and stay home
      - A shipment is found, but not its escort
      - The manager is held for a modest ransom
      - A new tax falls on doors
      - A customer dies on the premises and won’t leave
      - The guild finds a rule from 200 years ago
      - A rude song about you is very catchy
      - Soldiers are billeted among the stock
      - The manager joins a cult that forbids counting
      - An ogre sits down on the only road
      - A witch was kept waiting
      - Half the coins bear a king not yet born
      - Someone is trading under your name, badly
      - The founder’s heir turns up with a deed
      - Rats take the account books, and only those
      - A tunnel is found, heading for the strongbox
      - The best worker is called home by the sea
      - A body is delivered, carriage unpaid
      - The watch shuts the street and won’t say why
      - A prophet names your door as the first to fall
      - The staff refuse to work after dark
      - Your best customer is hanged, owing plenty
      - The well tastes of blood, and people talk
      - A duel is fought through the stockroom
      - An inspector’s bribe goes to an impostor
      - The manager is never in at full moon
      - A supplier is now a frog
      - The sign is stolen and seen in a goblin camp
      - The new hand is a runaway with a royal chin
      - The roof is claimed by something nesting
      - Plague is rumored, by a rival’s cousin
      - A bishop declares a month of going without
      - Adventurers pay with a cursed idol
      - The manager bets the wages on a sure thing
      - One of your old enemies buys the lease
  ruins-of-trade:
    title: Ruins of Trade
    rows:
      - The manager sails at dawn with the cashbox and your horse
      - Burned out by a rival, who sends a basket of fruit
      - Seized by a sheriff on a warrant with wet ink
      - Lost at cards by the manager to a woman in a green mask
      - Sold to three buyers by someone who looks just like you
      - Carried off by a dragon, whose lair is known
      - A wizard folds it all into a hat and walks away
      - The banker fakes a funeral and is seen at the races
      - Stripped by mercenaries, now marching slowly east
      - The staff follow a piper into a hill, with the takings
      - A forged will gives it all to the notary’s nephew
      - Cursed by a hag, who will lift it if you can find her
      - Falls into a tunnel dug by dwarves who deny everything
      - Condemned for heresy by a priest with a new gold chain
      - Paid for a year’s work in fairy gold by a smiling lord
      - The clerk was a spy, and has fled to the border with it all
