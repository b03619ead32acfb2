"""A fresh seed for a gazetteer, whose places fill its map and are not those of earlier books."""

import re
from dataclasses import replace
from pathlib import Path

from generator.basics.words import slug
from generator.campaign.run import Run
from generator.chance.streams import Stream, fresh_seed
from generator.recipes.recipe import Recipe
from generator.world.realm.setting import NEW, RealmSetting

BOOKS = 3  # the latest, since few seeds are clear of more
HEXES_TRIED = 6480  # in all; a few seconds' rolling
MOST_TRIES = 60
NEAR, MOST_REMOTE = 2, 0.05  # hexes from a site; and the share of dry land that may be farther


def _earlier_seeds(name: str, shelf: Path) -> list[str]:
    files = sorted(shelf.glob(f"{name}-*.html"), key=lambda it: it.stat().st_mtime, reverse=True)
    seeds = (it.stem.removeprefix(f"{name}-") for it in files)
    return [it for it in seeds if re.fullmatch(r"[a-z]+-\d+", it)][:BOOKS]


def unlike_earlier_books(recipe: Recipe, shelf: Path) -> Recipe:
    """Only the seed is chosen, so the book is still that seed's wherever it is printed."""
    guide = next((it.options for it in recipe.sections if it.sheet == "guide"), None)
    if recipe.settings.seed or not isinstance(guide, RealmSetting):
        return recipe
    from generator.world.realm.fallen import left_out, victim
    from generator.world.realm.opening import open_realm
    from generator.world.realm.realm import Realm
    from generator.world.realm.terrain import WATER

    def told_by(seed: str) -> tuple[Realm, tuple[set[str], ...]]:
        """Its sites; and its undead, with their victims."""
        run = Run(recipe.campaign, Stream(seed))
        realm = open_realm(guide.realm or NEW, guide.shaping, run)
        unprinted = left_out(realm, run)
        dead = [it for _, it in realm.hauntings if slug(victim(it)) not in unprinted]
        names = {name for it in dead for name in (it.creature, victim(it))}
        return realm, (set(map(realm.called, realm.sites())), names)

    if (first := told_by(recipe.seed)[0]).written.seed != recipe.seed:
        return recipe  # The realm has a seed of its own.
    earlier = _earlier_seeds(recipe.name, shelf)
    printed = {name for seed in earlier for names in told_by(seed)[1] for name in names}

    def faults(seed: str) -> list[int]:
        realm, told = told_by(seed)
        sites, dead = (len(names & printed) for names in told)
        dry, keyed = [at for at, it in realm.ground.items() if it != WATER], realm.sites()
        remote = sum(all(at.distance(it) > NEAR for it in keyed) for at in dry)
        return [sites, remote > len(dry) * MOST_REMOTE, dead]

    best = faults(recipe.seed), recipe.seed
    for _ in range(min(HEXES_TRIED // len(first.frame.hexes), MOST_TRIES)):
        if not any(best[0]):
            break
        best = min(best, (faults(seed := fresh_seed()), seed))
    return replace(recipe, seed=best[1])
