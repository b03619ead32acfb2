"""Copying a bundled file into a campaign."""

from pathlib import Path

from generator.basics.errors import AlmanacError, quoted, suggest
from generator.basics.words import listed, slug
from generator.campaign.finding import FOLDERS
from generator.campaign.store import Campaign
from generator.tools.schemas import SCHEMAS
from generator.tools.trial import save_if_sound

_NAMED_IN_FULL = ("sites", "ruins", "visits", "quarrels", "dungeon-kinds", "decks")


def _bundled(name: str, campaign: Campaign) -> tuple[str, Path]:
    files = {
        f"{folder}/{path.stem}": path for folder in FOLDERS for path in campaign.layers(folder)[1]
    }
    folder, _, stem = name.replace("\\", "/").removeprefix("content/").rpartition("/")
    stem = slug(Path(stem).stem)
    fits = [k for k in files if k.partition("/")[2] == stem and k.startswith(slug(folder)[:4])]
    # A bare "swamp" is the region, though its sites go by the same name.
    fits = [k for k in fits if k.partition("/")[0] not in _NAMED_IN_FULL] or fits
    tables = campaign.layers("tables")[1]
    fits = fits or [f"tables/{p.stem}" for p in tables if stem in campaign.tables.written(p)]
    if len(fits) > 1:
        raise AlmanacError(f"{quoted(name)} could be {listed(fits, 'or')}. Say which.")
    if not fits:
        raise AlmanacError(f"Nothing bundled is called {quoted(name)}. {suggest(name, files)}")
    return fits[0].partition("/")[0], files[fits[0]]


def copy_in(name: str, campaign: Campaign) -> Path:
    folder, source = _bundled(name, campaign)
    target = campaign.own_folder(folder) / source.name
    schema = f"{SCHEMAS}/{f'rules-{source.stem}' if folder == 'rules' else folder}.json"
    hint = f"# yaml-language-server: $schema=../../{schema}\n" * (campaign.folder / schema).exists()
    save_if_sound(target, hint.encode() + source.read_bytes())
    return target
