"""The settlements and ruins that the party can reach, as sections of this week's packet."""

from dataclasses import replace
from pathlib import Path
from typing import cast

from generator.basics.words import slug
from generator.campaign.past import Past
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.reading.models import validate
from generator.recipes.recipe import Recipe, Section
from generator.sheets.catalog import SHEETS
from generator.sheets.common.result import Result
from generator.world.dungeon.choosing import DungeonSetting, hex_named
from generator.world.journey.planning import Itinerary
from generator.world.realm.hexes import Hex, read_hex
from generator.world.realm.opening import open_realm
from generator.world.realm.walking import Country

DAYS, MOST = 2, 3  # of walking; and of each kind of site
WEEK = 7  # days, which is as many as a night's play usually takes
_SITES = {"settlement": ("settlement", "hex"), "dungeon": ("ruin", "source")}


def _is_open(section: Section) -> bool:
    """It names no site of its own, so it stands for whichever are near."""
    said = dict(section.options)
    return section.sheet in _SITES and bool(said["realm"]) and not said[_SITES[section.sheet][1]]


def _sites_near(
    site: str, itinerary: Itinerary, country: Country, past: Past, for_gm: bool
) -> list[Hex]:
    """Those on the way first. Players get only where they have been."""
    realm, planned = country.realm, [*itinerary.sleeps, *itinerary.ahead(WEEK)]
    here = next(filter(None, map(read_hex, reversed(past.sleeps))), realm.home)
    week = planned[past.today - 1 :][:WEEK]
    soon, later = (filter(None, map(read_hex, it)) for it in (week[: DAYS + 1], week))
    aimed = filter(None, [read_hex(night.heading) for night in past.before[-1:]])
    close = country.within(here, 1)
    near = [
        at
        for at in dict.fromkeys([here, *soon, *aimed, *close, *later, *country.within(here, DAYS)])
        if realm.hexes[at].site == site
    ]
    been = {here, *(at for path in country.track(past.sleeps) for at in path)}
    return [at for at in near[:MOST] if for_gm or at in been]


def _at(section: Section, at: Hex) -> Section:
    options = section.options.model_copy(update={_SITES[section.sheet][1]: str(at)})
    id = str(at) if section.sheet == "dungeon" else f"{section.id}-{at}"
    return replace(section, id=id, options=options)


def _kept_file(name: str, recipe: Recipe) -> Path:
    return recipe.campaign.own_folder("dungeons") / f"{name}.yaml"


def _as_entered(section: Section, past: Past, recipe: Recipe) -> Section:
    said = dict(section.options)
    entered = past.used(section.id) | past.used(str(read_hex(said["source"] or "")))
    changes: dict[str, object] = {"known": sorted({*said["known"], *entered})}
    if entered and not said["source"] and _kept_file(slug(section.id), recipe).exists():
        changes |= {"source": slug(section.id), "reroll": []}  # Those are in the file.
    return replace(section, options=section.options.model_copy(update=changes))


def within_reach(
    sections: list[Section], itinerary: Itinerary, past: Past, recipe: Recipe
) -> list[Section]:
    found, for_gm = [], recipe.settings.for_ == "gm"
    for section in sections:
        if itinerary.country and _is_open(section):
            sites = _sites_near(
                _SITES[section.sheet][0], itinerary, itinerary.country, past, for_gm
            )
            own = [_at(section, at) for at in sites]
            found += [it for it in own if for_gm or it.sheet != "dungeon" or past.used(it.id)]
        else:
            found.append(section)
    found = list({slug(it.id): it for it in found}.values())
    return [_as_entered(it, past, recipe) if it.sheet == "dungeon" else it for it in found]


def _ruin_of(section: Section, recipe: Recipe) -> Hex | None:
    """The hex that a dungeon section's source stands for."""
    said = cast(DungeonSetting, section.options)
    if section.sheet != "dungeon" or not (said.source and said.realm):
        return None
    run = Run(recipe.campaign, Stream(recipe.seed), shared=recipe.shared)
    return hex_named(said.source, open_realm(said.realm, said.shaping, run), run)


def dungeon_at(at: Hex, realm: str, recipe: Recipe) -> Result:
    """As the recipe's own dungeon section would print it."""
    sheet = SHEETS["dungeon"]
    run = Run(
        recipe.campaign, Stream(recipe.seed, "section", sheet.name), str(at), shared=recipe.shared
    )
    dungeons = [it for it in recipe.sections if it.sheet == sheet.name]
    like = [*(it for it in dungeons if _ruin_of(it, recipe) == at), *filter(_is_open, dungeons)]
    options = like[0].options if like else validate(sheet.options, {"realm": realm})
    options = options.model_copy(update={"source": str(at)})
    result = sheet.roll(options, run)
    assert result
    return result


def entered_dungeons(
    used: set[str],
    ruins: list[Hex],
    results: list[tuple[Section, Result]],
    realm: str | None,
    recipe: Recipe,
) -> dict[Path, str]:
    """The files that keep those as they are, where there is none yet."""
    files = {}
    for section, result in results:
        if (
            section.sheet == "dungeon"
            and slug(section.id) in used
            and not dict(section.options)["source"]
        ):
            files[_kept_file(slug(section.id), recipe)] = result.saves
    by_section = {_ruin_of(it, recipe) for it, _ in results if slug(it.id) in used}
    for at in (it for it in ruins if slug(str(it)) in used or it in by_section):
        path = _kept_file(f"{slug(recipe.campaign.find('realms', str(realm)).stem)}-{at}", recipe)
        if not path.exists():
            files[path] = dungeon_at(at, str(realm), recipe).saves
    return {path: text for path, text in files.items() if not path.exists()}
