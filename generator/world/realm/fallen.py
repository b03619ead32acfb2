"""Who in a realm is gone for good, and what is left of its hauntings."""

from generator.basics.words import slug
from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.world.creature import Creature, dressed, muster
from generator.world.realm.file import Haunt
from generator.world.realm.realm import Realm
from generator.world.realm.terrain import WATER
from generator.world.region import Region
from generator.world.settings import Shape
from generator.world.slain import Fallen, cast_of, find_slain
from generator.world.undead import Haunting, UndeadRules, creature_of, facts_of


def victim(haunt: Haunt) -> str:
    """The name by which a haunting is laid to rest."""
    return haunt.who.partition(",")[0] or haunt.creature


def named_in(realm: Realm, run: Run) -> list[Creature]:
    """All that there is only one of."""
    spots = realm.hexes.values()
    held = [dressed(it, run) for spot in spots for it in (spot.lair, spot.occupants) if it]
    lairs = {slug(spot.lair.name) for spot in spots if spot.lair}
    ghosts = [Creature.of(name=victim(it), unique=True) for _, it in realm.hauntings]
    return [
        it.model_copy(update={"unique": True}) for it in held if it.unique or slug(it.name) in lairs
    ] + ghosts


def fallen_in(realm: Realm, slain: list[str], run: Run) -> Fallen:
    return find_slain(slain, named_in(realm, run), run)


def unsighted(realm: Realm, run: Run) -> set[str]:
    """The slugs of our regions' uniques that have a lair, but that no rumor names."""
    regions = (run.get(Region, name) for name in realm.titles if name != WATER)
    ours = {slug(it.name) for it in cast_of(regions, run) if is_bundled(it.name)}
    lairs = {slug(spot.lair.name) for spot in realm.hexes.values() if spot.lair}
    told = slug(" ".join([realm.file.trouble, *(it.says for it in realm.rumors)]))
    return {name for name in lairs & ours if name not in told}


def haunting_of(haunt: Haunt, realm: Realm, shape: Shape, run: Run) -> Haunting:
    creatures = run.rules(UndeadRules).creatures
    undead = next(it for it in creatures if slug(it.name) == slug(haunt.creature))
    hand = realm.hand(haunt.hex, "haunting", slug(victim(haunt)))
    rules = facts_of(undead, "", "", "")
    rolled = {name: run.roller.fill(text, hand.stream.at(name)) for name, text in rules.items()}
    return Haunting(
        undead=undead,
        band=muster(creature_of(undead, run), None, "", hand, shape, run),
        story=haunt.who,
        looks=run.roller.fill(undead.looks, hand.stream.at("looks")),
        facts=facts_of(undead, haunt.where, haunt.sign, haunt.provoked) | rolled,
    )
