"""A recipe from its file and the flags, or from a sheet's own command."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.basics import limits, paths
from generator.basics.errors import (
    AlmanacError,
    Place,
    Problem,
    Problems,
    place_of,
    quoted,
    suggest,
)
from generator.basics.words import slug
from generator.campaign.extending import whole_file
from generator.campaign.store import Campaign
from generator.chance.streams import fresh_seed
from generator.reading.fields import as_name
from generator.reading.files import names_a_file
from generator.reading.models import validate
from generator.reading.tree import Block, block, lookup, piece_of, scalar
from generator.recipes.carrying import CARRIED, Settings
from generator.recipes.recipe import (
    SHARED,
    Placing,
    Printing,
    Recipe,
    RecipeFile,
    Section,
    keys_of,
)
from generator.sheets.catalog import SHEETS
from generator.world.journey.settings import JourneySettings
from generator.world.realm.setting import NEW, RealmSetting, Shaping

Flags = Mapping[str, object]


def _only(tree: Mapping[str, Any], keys: list[str], *, keep: bool = True) -> dict[str, Any]:
    return {k: v for k, v in tree.items() if (slug(k) in keys) == keep and v not in ("", None)}


def _over(lower: Mapping[str, Any], upper: Mapping[str, Any]) -> dict[str, Any]:
    beaten = {slug(key) for key in upper}
    return {key: value for key, value in lower.items() if slug(key) not in beaten} | dict(upper)


def _section(typed: Any, recipe: Settings, flags: Settings) -> Section:
    written = block({"sheet": typed}, typed) if isinstance(typed, str) else typed
    name = lookup(written, "sheet")
    if not name:
        raise AlmanacError("Each section names its sheet, as in - sheet: travel.", written)
    if (sheet := slug(as_name(name))) not in SHEETS:
        raise AlmanacError(
            f"There is no sheet called {quoted(name)}. {suggest(name, SHEETS)}", name
        )
    model, problems = SHEETS[sheet].options, Problems()
    shared = keys_of(*(setting for setting in SHARED if issubclass(model, setting)))
    known = keys_of(Placing, model)
    for key in written:
        if slug(key) not in known:
            with problems.gathering():
                is_wide = slug(key) in keys_of(Printing)
                advice = "Put it above sections." if is_wide else suggest(key, known)
                raise AlmanacError(f"{quoted(key)} is not a key of {sheet}. {advice}", key)
    id = str(lookup(written, "id") or lookup(written, "source") or sheet)
    own, forced = _only(written, keys_of(model)), _only(flags.of(id), shared)
    with problems.gathering():
        whole = _over(_over(_only(recipe.of(id), shared), own), forced)
        options = validate(model, block(whole, written))
    with problems.gathering():
        placing = validate(Placing, block(_only(written, keys_of(Placing)), written))
    problems.raise_any()
    source = getattr(options, "source", None)
    key = placing.id or (Path(source).name if source else sheet)
    pinned = frozenset(map(slug, own)).intersection(CARRIED).difference(forced)
    return Section(id, sheet, slug(key), placing, options, pinned)


def _read(tree: Block, typed: Flags) -> tuple[RecipeFile, list[Section]]:
    recipe, flags = Settings(tree), Settings(typed)
    usual = {"paper": scalar(os.environ.get("ALMANAC_PAPER", ""), Place("ALMANAC_PAPER"))}
    whole = recipe.common if lookup(tree, "paper") else _over(recipe.common, usual)
    sections: dict[str, Section] = {}
    problems = Problems()
    with problems.gathering():
        settings = validate(RecipeFile, block(_over(whole, flags.common), tree))
    written = lookup(tree, "sections")
    for each in written[: limits.SECTIONS] if isinstance(written, list) else ():
        with problems.gathering():
            section = _section(each, recipe, flags)
            if sections.setdefault(slug(section.id), section) is not section:
                advice = "Give one an id of its own, such as id: crypt."
                raise AlmanacError(f"Two sections are called {quoted(section.id)}. {advice}", each)
    problems.raise_any()
    for it in (recipe, flags):
        it.check(list(sections))
    return settings, _in_one_realm(list(sections.values()))


def _in_one_realm(sections: list[Section]) -> list[Section]:
    """With one realm section, the others are in the land that it prints."""
    maps = [it.options for it in sections if isinstance(it.options, Shaping)]
    if len(maps) != 1 or not isinstance(shown := maps[0], RealmSetting):
        return sections
    source = getattr(shown, "source", None) or shown.realm or NEW

    def moved(section: Section) -> Section:
        options = section.options
        if options is shown or not isinstance(options, RealmSetting):
            return section
        if options.realm not in (None, source):
            return section
        options = options.model_copy(update={"realm": source})
        options.shape_like(shown)
        return replace(section, options=options)

    return [moved(section) for section in sections]


def open_campaign(content: Path | Campaign | None) -> Campaign:
    """A front end that stays up passes the campaign that it keeps."""
    if not isinstance(content, Campaign):
        return Campaign(content or Path.cwd())
    content.refresh()
    return content


def _content_flag(content: Path | Campaign | None) -> tuple[str, ...]:
    return ("--content", str(content)) if isinstance(content, Path) else ()


def find_recipe(source: str, content: Path | Campaign | None) -> tuple[Path, Campaign]:
    """Its file, and its campaign: `content`, else the recipe's folder, else the current one."""
    campaign = open_campaign(content)
    if slug(source) not in campaign.names("recipes") and os.path.isfile(f"{source}.yaml"):  # noqa: PTH113
        source = piece_of(source, f"{source}.yaml")
    path = campaign.find("recipes", source)
    if content or not names_a_file(source) or path.is_relative_to(paths.CONTENT):
        return path, campaign
    is_filed = [parent.name.lower() for parent in path.parents][:2] == ["recipes", "content"]
    return path, Campaign(path.parents[2 if is_filed else 0])


def read_recipe(source: str, content: Path | Campaign | None, flags: Flags) -> Recipe:
    """A flag beats the recipe, which beats the environment."""
    path, campaign = find_recipe(source, content)
    tree, sources = whole_file(campaign, "recipes", path)
    if not isinstance(tree, Block):
        raise AlmanacError("A recipe is lines of key: value, with a list of sections.", path)
    settings, sections = _read(tree, flags)
    is_for_players = slug(str(lookup(tree, "for"))) == "players"
    return Recipe(
        name=slug(path.stem) or "almanac",
        seed=settings.seed or fresh_seed(),
        settings=settings,
        sections=[
            replace(it, is_handout=it.is_handout or is_for_players) for it in _asked(sections)
        ],
        campaign=campaign,
        path=path,
        command=("build", source, *_content_flag(content)),
        flags=flags,
        sources=sources,
        warnings=_idle_region(sections, flags),
    )


def _idle_region(sections: list[Section], flags: Flags) -> tuple[Problem, ...]:
    """`build gazetteer --region desert` looks as if it should choose the land."""
    region = flags.get("region")
    if not region or any(isinstance(it.options, JourneySettings) for it in sections):
        return ()
    how = f"To choose a realm's land, save the line regions: [{region}] as land.yaml"
    message = f"Nothing here travels, so it is not used. {how}, and add --realm land.yaml."
    return (Problem(message, place_of(region)),)


def _asked(sections: list[Section]) -> list[Section]:
    """A section is meant for the players if it says so, or if there is nothing else to print."""
    return [
        replace(it, is_handout=len(sections) == 1 or "for_" in it.placing.model_fields_set)
        for it in sections
    ]


def sheet_recipe(sheet: str, content: Path | Campaign | None, flags: Flags) -> Recipe:
    """A sheet's command is a recipe of one section."""
    wide = keys_of(Printing)
    section = block({"sheet": sheet, **_only(flags, wide, keep=False)}, None)
    settings, sections = _read(block({"sections": [section]}, None), _only(flags, wide))
    return Recipe(
        name=sheet,
        seed=settings.seed or fresh_seed(),
        settings=settings,
        sections=[replace(it, pinned=frozenset()) for it in _asked(sections)],
        campaign=open_campaign(content),
        path=None,
        command=(sheet, *_content_flag(content)),
        flags=flags,
    )
