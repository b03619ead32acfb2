format: 1
stocking:
  empty: {faces: 2, treasure: 1 in 6}
  monster: {faces: 2, treasure: 3 in 6}
  special: {faces: 1, treasure: 0 in 6}
  trap: {faces: 1, treasure: 2 in 6}
gem: 1 in 2
object: 1 in 2
wandering: 1 in 6
check-every: 2
rest-every: 6
torch: 6
turns: 48
doors:
  stuck: is forced on 2 in 6, loudly
  locked: needs its key, a thief, or a turn with an ax
  bars: lift on 2 in 6, or with three people
  narrow: takes a round each, with no pack
  steel: cannot be forced; a thief can pick it
  secret: shows its sign to whoever studies that wall for a turn
met: Met 2d6×10 feet off. Use their room’s hp and any reaction; none come once it is cleared.
reminder: What is hidden is found by looking there, or on 2 in 6 for a turn’s search. A chest’s lock yields to its trick, a thief or an ax; its trap hits the opener unless disarmed. Saves are vs. spells for magic, else vs. death or poison.
wants:
  person:
    - A gift, and news of the road.
    - To keep this place a secret.
    - A small favor, with no questions asked.
    - To know who sent the party, and why.
  beast:
    - Food; a thrown ration buys a round.
    - To be left in peace; any chase will be short.
    - Water, and to be left alone.
  mindless:
    - To keep everything just as it is.
    - To follow the brightest light.
doing:
  - keeping watch
  - resting, but not asleep
  - listening to something far off
  - going back and forth, deep in thought
  - rehearsing a speech, and disliking the ending
  - brooding over an old insult
  - humming the same few notes
  - counting something, and starting over
  - studying a fresh footprint
  - waiting for a visitor who is very late
  - muttering a list of names
  - dozing, and arguing with a dream
  - trying out threats in different voices
  - watching a beetle cross the floor
  - staring at a crack that was not there yesterday
  - laughing at something that happened years ago
  - trying to remember a name
  - sulking, and hoping to be asked why
  - telling a long story to a spider
  - going over a plan, step by step
  - mourning quietly, and ashamed to be caught
  - pretending not to have noticed the party
  - calling out for someone, and getting no answer
  - puzzling over a scrap of map on the floor
  - looking everywhere for something small
  - practicing a dignified pose
  - reciting the terms of an old promise
  - keeping very still, after hearing a noise
  - cursing the day, softly and thoroughly
  - judging a race between two snails
  - just leaving, and annoyed at the delay
  - working out a riddle aloud
prowling:
  - circling the same patch of floor
  - lying still, and easy to mistake for dead
  - creeping along the wall
  - nudging an old boot about
  - turning slowly toward the party’s light
  - shrinking from the light
  - stalking a beetle
  - looming over a well-cracked bone
  - scraping against the wall
  - going back and forth along a worn track
  - stirring, as if just woken
  - stopping short at every sound
  - following a trail of dark drops
  - battering a dented helmet
  - settling into a heap of rags
  - trailing a length of frayed rope
  - shaking off a coat of dust
  - edging closer whenever nobody looks
  - guarding a torn backpack
  - swaying slowly from side to side
errands:
  - passing through
  - looking for something
  - heading home
  - coming to see who is here
  - following the party’s tracks
  - hurrying away from something
  - lost, and in a temper
  - dragging home something to eat
  - stopping every few steps to listen
  - limping from a fight
  - making the usual rounds
  - backing away from the dark behind
  - on the way to drink
  - dripping wet
  - nosing at a dropped glove
  - half asleep
