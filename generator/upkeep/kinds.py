"""The model that each kind of content file is read with."""

from pathlib import Path

from generator.errors import AlmanacError, quoted, suggest
from generator.words import slug
from generator.world import (
    chest,
    curves,
    deck,
    delays,
    initiative,
    item_loss,
    places,
    resolution,
    target20,
    thief,
    trade,
    undead,
)
from generator.world.calendar import Calendar
from generator.world.climate import Climate
from generator.world.creature import CreatureFile, MeetingRules
from generator.world.library import Content, Rules
from generator.world.party import CharacterRules, Party
from generator.world.region import Region, Wilderness
from generator.world.zone import Zone

KINDS: tuple[type[Content], ...] = (Region, Climate, Zone, CreatureFile, Calendar, Party)
RULES: tuple[type[Rules], ...] = (
    CharacterRules,
    MeetingRules,
    Wilderness,
    chest.ChestRules,
    deck.TravelRules,
    delays.DelayRules,
    curves.CurveRules,
    initiative.InitiativeRules,
    item_loss.ItemLossRules,
    target20.Target20Rules,
    thief.ThiefRules,
    places.MapKeyRules,
    places.RoomRules,
    resolution.ResolutionRules,
    trade.LedgerRules,
    trade.MarketRules,
    undead.UndeadRules,
)


def model_for(folder: str, path: Path) -> type[Content]:
    if folder != "rules":
        return next(model for model in KINDS if model.folder == folder)
    rules = {model.file: model for model in RULES}
    if slug(path.stem) not in rules:
        advice = suggest(path.stem, rules)
        raise AlmanacError(f"No sheet reads rules called {quoted(path.stem)}. {advice}", path)
    return rules[slug(path.stem)]
