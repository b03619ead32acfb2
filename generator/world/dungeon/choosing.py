"""Which dungeon a section means: a ruin, a file or a new one, clear of the document's others."""

import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, cast

from pydantic import Field

from generator.basics import limits
from generator.basics.errors import AlmanacError, suggest
from generator.basics.words import slug
from generator.campaign.run import Run
from generator.reading.fields import Level, Name
from generator.reading.files import names_a_file
from generator.world.dungeon.file import DungeonFile
from generator.world.dungeon.mapping import floors_of
from generator.world.dungeon.opening import read_dungeon
from generator.world.dungeon.ruins import ruin, stand_in_name
from generator.world.dungeon.whole import Dungeon, Order, whole
from generator.world.realm.hexes import Hex, read_hex
from generator.world.realm.opening import open_realm
from generator.world.realm.realm import Realm
from generator.world.realm.setting import RealmSetting
from generator.world.settings import DiceSetting


class DungeonSetting(RealmSetting, DiceSetting):
    source: Name | None = Field(
        None, description="A dungeon's name or file, a One Page Dungeon JSON, or a ruin's hex."
    )
    rooms: int = Field(10, ge=1, le=limits.DUNGEON_ROOMS, description="How many on each level.")
    level: Level = Field(1, description="The depth of its top level, for monsters and treasure.")
    levels: int = Field(1, ge=1, le=limits.DUNGEON_LEVELS, description="How many levels.")
    kind: Name | None = Field(
        None, description="crypt, mine, temple, keep, cave, wizard, or one of your own."
    )
    own_plan: bool = Field(
        False, description="Give the troubled ruin the plan and stock that were written for it."
    )


class Chosen(NamedTuple):
    dungeon: Dungeon
    name: str  # its hex, or its section's id
    is_saved: bool  # a file stands in for this ruin
    run: Run  # with its warnings and credits


def hex_named(source: str, realm: Realm, run: Run) -> Hex | None:
    if slug(source) == "trouble" and "trouble" not in run.names("dungeons"):
        return realm.troubled
    is_file = names_a_file(source) and not read_hex(source)
    return None if is_file else read_hex(source) or realm.site_called(source)


def _ruin_at(id: str, options: DungeonSetting, realm: Realm, run: Run) -> Hex | None:
    """None if the source is no ruin. Each section with no source takes the next nearest."""
    ruins = realm.sites("ruin")
    if options.source and (ruins or slug(options.source) != "trouble"):
        if (at := hex_named(options.source, realm, run)) and at not in ruins:
            advice = suggest(options.source, [f"{it} ({realm.called(it)})" for it in ruins])
            raise AlmanacError(f"There is no ruin at {at}. {advice}", options.source)
        return at
    if not ruins:
        raise AlmanacError("This realm has no ruin.", options.realm)
    here = {key: it for key, it in run.fellows.items() if it.realm == options.realm} | {id: options}
    taken = {hex_named(it.source, realm, run) for it in here.values() if it.source}
    nearest = sorted(ruins, key=lambda at: (at in taken, realm.home.distance(at)))
    return nearest[[key for key, it in here.items() if not it.source].index(id) % len(nearest)]


def _of_its_own(id: str, options: DungeonSetting, order: Order, run: Run) -> Dungeon:
    source, file = options.source, DungeonFile.of()
    if source and read_hex(source) and slug(source) not in run.names("dungeons"):
        raise AlmanacError("Say which realm this ruin is in, with --realm.", source)
    if source:
        file = read_dungeon(source, run)
    own = Path(id).stem if id == source else id
    seed = run.stream.seed if own == "dungeon" else f"{run.stream.seed} {slug(own)}"
    kind = options.kind and re.sub(r"s?-house$", "", slug(options.kind))
    kind = kind if kind in run.names("dungeon-kinds") else options.kind
    return whole(file.filled(seed=seed, level=options.level, kind=kind or ""), order, run)


def _choose(id: str, options: DungeonSetting, run: Run) -> Chosen:
    order = Order(options.rooms, options.levels, options.dice, options.own_plan)
    realm = open_realm(options.realm, options.shaping, run) if options.realm else None
    own = run.aside()
    if realm and (at := _ruin_at(id, options, realm, run)):
        is_saved = stand_in_name(realm, at) in run.names("dungeons")
        return Chosen(ruin(realm, at, order, own, options.level), str(at), is_saved, own)
    # Ruins and files go first, because they cannot give way.
    fellows, besides = run.fellows | {id: options}, []
    turns = sorted(fellows, key=lambda it: (not fellows[it].realm, not fellows[it].source))
    for other in turns[: turns.index(id)]:
        with suppress(AlmanacError):  # Its own section says what is wrong with it.
            besides.append(_once(other, fellows[other], run.aside()).dungeon.file)
    dungeon = _of_its_own(id, options, replace(order, besides=besides), own)
    return Chosen(dungeon, id, False, own)


def _once(id: str, options: DungeonSetting, run: Run) -> Chosen:
    key = (
        "dungeon",
        id,
        options.source,
        options.realm,
        options.rooms,
        options.levels,
        options.own_plan,
    )
    if key not in run.shared:
        try:
            run.shared[key] = _choose(id, options, run)
        except AlmanacError as error:
            run.shared[key] = error
    if isinstance(run.shared[key], AlmanacError):
        raise run.shared[key]
    return cast(Chosen, run.shared[key])


def _unheeded(options: DungeonSetting, file: DungeonFile, run: Run) -> None:
    made = {"rooms": len(file.on(1)), "levels": len(floors_of(file)), "level": file.level}
    for key, value in (made | {"kind": slug(file.kind)}).items():
        asked = getattr(options, key)
        is_other = not slug(asked or "").startswith(str(value)) if key == "kind" else asked != value
        if key in options.model_fields_set and is_other:
            run.warn(
                f"The file or the realm decides this, so it is {value}.", options.place_of(key)
            )


def choose_dungeon(options: DungeonSetting, run: Run) -> Chosen:
    asked = sum(it.rooms * it.levels for it in run.fellows.values())
    limits.hold(asked, limits.DOCUMENT_ROOMS, "dungeon rooms in one document")
    if options.realm:
        open_realm(options.realm, options.shaping, run)  # for its warnings and credits
    chosen = _once(run.section, options, run)
    _unheeded(options, chosen.dungeon.file, run)
    return chosen
