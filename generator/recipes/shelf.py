"""A fresh seed for a gazetteer, whose places fill its map and are not those of earlier books."""

import re
from dataclasses import replace
from pathlib import Path

from generator.chance.streams import fresh_seed
from generator.recipes.recipe import Recipe
from generator.world.realm.setting import RealmSetting

BOOKS = 3  # the latest, since few seeds are clear of more
HEXES_TRIED = 12960  # in all; a few seconds' rolling
MOST_TRIES = 120
SIFTED = 40  # seeds for each that is tried, since roads are dealt far faster than realms


def _earlier_seeds(name: str, shelf: Path) -> list[str]:
    files = sorted(shelf.glob(f"{name}-*.html"), key=lambda it: it.stat().st_mtime, reverse=True)
    seeds = (it.stem.removeprefix(f"{name}-") for it in files)
    return [it for it in seeds if re.fullmatch(r"[a-z]+-\d+", it)][:BOOKS]


def unlike_earlier_books(recipe: Recipe, shelf: Path) -> Recipe:
    """Only the seed is chosen, so the book is still that seed's wherever it is printed."""
    guide = next((it.options for it in recipe.sections if it.sheet == "guide"), None)
    if recipe.settings.seed or not isinstance(guide, RealmSetting):
        return recipe
    from generator.world.realm.judging import Judge

    judge = Judge(recipe.campaign, guide)
    if (first := judge.realm(recipe.seed)).written.seed != recipe.seed:
        return recipe  # The realm has a seed of its own.
    earlier = _earlier_seeds(recipe.name, shelf)
    for seed in earlier:
        judge.shelve(seed)
    tries = min(HEXES_TRIED // len(first.frame.hexes), MOST_TRIES)
    seeds = [recipe.seed, *(fresh_seed() for _ in range(tries * (SIFTED if earlier else 1)))]
    faults: dict[str, int] = {}
    for seed in sorted(seeds, key=judge.roads_told)[: tries + 1]:
        faults[seed] = judge.faults(seed)
        if not faults[seed]:
            break
    return replace(recipe, seed=min(faults, key=faults.__getitem__))
