format: 1
die: d6
segments: 10
least: 1
move: 2
wand: 3
# The dagger and the longsword set the scale; the rest are Almanac's.
weapons:
  fist: {delay: 1, also: [unarmed, punch, kick]}
  dagger: {delay: 2, also: [knife, dirk]}
  dart: 2
  shortsword: 3
  club: {delay: 3, also: [cudgel, torch]}
  rapier: 3
  hand axe: {delay: 4, also: [hatchet, throwing axe]}
  javelin: 4
  staff: {delay: 4, also: [quarterstaff]}
  sling: 4
  shortbow: {delay: 4, also: [bow]}
  scimitar: {delay: 4, also: [saber, cutlass]}
  longsword: {delay: 5, also: [sword, broadsword]}
  mace: 5
  spear: {delay: 5, also: [trident]}
  war hammer: {delay: 5, also: [hammer]}
  longbow: 5
  flail: 6
  battle axe: {delay: 6, also: [axe]}
  morning star: 6
  lance: 7
  crossbow: {delay: 7, also: [light crossbow]}
  polearm: {delay: 8, also: [halberd, glaive, pike]}
  greatsword: {delay: 8, also: [two-handed sword]}
  greataxe: {delay: 8, also: [maul]}
  heavy crossbow: {delay: 10, also: [arbalest]}
actions:
  draw a weapon: 1
  stand up: 2
  open a door: 2
  drink a potion: 3
  throw oil: 3
  turn undead: 4
  read a scroll: 6
  light a torch: 8
  dig in a pack: 10
magic:
  magic-user:
    per-level: 1
    spells:
      1: [armor, charm person, comprehend languages, detect magic, floating disc, hold portal, light, magic missile, protection from evil, read languages, read magic, shield, sleep, ventriloquism]
      2: [continual light, detect evil, detect invisible, ESP, invisibility, knock, levitate, locate object, mirror image, phantasmal force, web, wizard lock]
      3: [clairvoyance, dispel magic, fireball, fire ball, fly, haste, hold person, infravision, lightning bolt, slow, water breathing]
      4: [charm monster, confusion, dimension door, polymorph other, polymorph self, remove curse, wall of fire, wall of ice, wizard eye]
      5: [animate dead, cloudkill, conjure elemental, feeblemind, hold monster, magic jar, passwall, telekinesis, teleport, wall of stone]
      6: [control weather, death spell, disintegrate, geas, invisible stalker, move earth, stone to flesh]
  cleric:
    per-level: 2
    spells:
      1: [cure light wounds, detect evil, detect magic, light, protection from evil, purify food and water, remove fear, resist cold]
      2: [bless, find traps, hold person, know alignment, resist fire, silence, snake charm, speak with animals]
      3: [continual light, cure disease, locate object, remove curse, striking]
      4: [create water, cure serious wounds, neutralize poison, speak with plants, sticks to snakes]
      5: [commune, create food, dispel evil, insect plague, quest, raise dead]
casting-times: {}  # such as sleep: 2, for a game that lists them
per-plus: -1
haste: -1
items:
  boots of speed: {action: move, change: -1}
armor: {light: 0, semi-bulky: 2, bulky: 4}
armor-slows: all
water: {hip-deep: 4, underwater: 6}
