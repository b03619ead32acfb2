"""Who in a realm is gone for good, and what is left of its hauntings."""

import re
from collections.abc import Iterator

from generator.basics.words import slug
from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.world.creature import Creature, dressed, muster
from generator.world.realm.file import Haunt, Spot
from generator.world.realm.realm import Realm
from generator.world.settings import Shape
from generator.world.slain import Fallen, find_slain
from generator.world.slots import letters
from generator.world.undead import Case, Haunting, UndeadRules, cases_of, creature_of, facts_of

KINDS_IN_A_BOOK = 4
_WITH_STREETS = ("town", "village", "harbor", "mill", "farm")
_NO_HOUSES = re.compile(
    r"\b(tents|booths|huts|boats|hulls|wagons|piles|stilts|turf|sod|palms|oasis|dunes?)\b", re.I
)


def victim(haunt: Haunt) -> str:
    """The name by which a haunting is laid to rest."""
    return haunt.who.partition(",")[0] or haunt.creature


def case_of(haunt: Haunt, run: Run) -> Case | None:
    """Found by its crime, which is all that a realm's file keeps of it."""
    cases = cases_of(haunt.creature, run)
    story = letters(haunt.who)
    return next((it for it in cases if story.endswith(letters(f"for {it.crime}"))), None)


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


def _unsighted(realm: Realm) -> Iterator[str]:
    """One of ours is a stranger to the site where it lairs, so a dealt rumor is not enough."""
    written = (it for at in realm.sites() for it in realm.as_written(at).rumors or ())
    by_the_gm = slug(" ".join([realm.file.trouble, *(it.says for it in written)]))
    by_anyone = by_the_gm + slug(" ".join(it.says for it in realm.rumors))
    for at, spot in realm.hexes.items():
        name = spot.lair.name if spot.lair and not realm.as_written(at).lair else ""
        if slug(name) not in (by_the_gm if is_bundled(name) else by_anyone):
            yield name


def has_streets(spot: Spot) -> bool:
    """A case has lanes, stairs and neighbors in it."""
    return spot.drawing in _WITH_STREETS and not _NO_HOUSES.search(spot.look)


def _outlying(realm: Realm, run: Run) -> Iterator[str]:
    """The victims of the settlements beyond those that have a few kinds of undead between them.

    One with a case stands for all the others of its kind.
    """
    kinds: set[str] = set()
    told: set[str] = set()
    for at in sorted(realm.sites("settlement"), key=realm.home.distance):
        dead = realm.hexes[at].hauntings or []
        more = kinds | {it.creature for it in dead}
        is_written = bool(realm.as_written(at).hauntings)
        suits = has_streets(realm.hexes[at]) or not any(case_of(it, run) for it in dead)
        if is_kept := at == realm.home or is_written or (suits and len(more) <= KINDS_IN_A_BOOK):
            kinds = more
        for it in dead:
            if not is_kept or (it.creature in told and not is_written):
                yield victim(it)
            elif case_of(it, run):
                told.add(it.creature)


def left_out(realm: Realm, run: Run) -> set[str]:
    """Of an abridged book, since every realm has much the same. Never what the GM's file names."""
    return set(map(slug, [*_unsighted(realm), *_outlying(realm, run)]))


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
