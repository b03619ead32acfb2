"""A fresh seed for a gazetteer, whose places are not those of the books printed before it."""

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


def _earlier_seeds(name: str, shelf: Path) -> list[str]:
    files = sorted(shelf.glob(f"{name}-*.html"), key=lambda it: it.stat().st_mtime, reverse=True)
    seeds = (it.stem.removeprefix(f"{name}-") for it in files)
    return [it for it in seeds if re.fullmatch(r"[a-z]+-\d+", it)][:BOOKS]


def unlike_earlier_books(recipe: Recipe, shelf: Path) -> Recipe:
    """Only the seed is chosen, so the book is still that seed's wherever it is printed."""
    guide = next((it.options for it in recipe.sections if it.sheet == "guide"), None)
    if recipe.settings.seed or not isinstance(guide, RealmSetting):
        return recipe
    if not (earlier := _earlier_seeds(recipe.name, shelf)):
        return recipe
    from generator.world.realm.fallen import left_out, victim
    from generator.world.realm.opening import open_realm
    from generator.world.realm.realm import Realm

    def realm_of(seed: str) -> Realm:
        return open_realm(guide.realm or NEW, guide.shaping, Run(recipe.campaign, Stream(seed)))

    def told_in(realm: Realm) -> tuple[set[str], ...]:
        """Its sites; its dungeon's kind of plan; and its undead, with their victims."""
        unprinted = left_out(realm)
        dead = [it for _, it in realm.hauntings if slug(victim(it)) not in unprinted]
        names = {name for it in dead for name in (it.creature, victim(it))}
        plans = {realm.hexes[at].kind for at in filter(None, [realm.troubled])}
        return set(map(realm.called, realm.sites())), plans, names

    if (first := realm_of(recipe.seed)).written.seed != recipe.seed:
        return recipe  # The realm has a seed of its own.
    printed = {name for seed in earlier for names in told_in(realm_of(seed)) for name in names}

    def repeats(realm: Realm) -> list[int]:
        return [len(names & printed) for names in told_in(realm)]

    best = repeats(first), recipe.seed
    for _ in range(HEXES_TRIED // len(first.frame.hexes)):
        if best[0] <= [0, 0, 1]:  # With so few kinds of undead, one repeat is good going.
            break
        best = min(best, (repeats(realm_of(seed := fresh_seed())), seed))
    return replace(recipe, seed=best[1])
