"""From a realm's name or file to the whole realm, once for each document."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple, cast

from generator.basics.errors import Problems, blaming
from generator.basics.words import slug
from generator.campaign.finding import YAML
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.reading.fields import Source
from generator.world.filling import with_rolls
from generator.world.realm.file import RealmFile
from generator.world.realm.keying import Keyer, emptied
from generator.world.realm.land import drowned_roads, frame_of, mistakes
from generator.world.realm.realm import Realm
from generator.world.realm.setting import Shaping
from generator.world.realm.terrain import WATER
from generator.world.realm.text_mapper import read_text_mapper
from generator.world.region import Region, title_of


def _rerolled(file: RealmFile, shaping: Shaping, stream: Stream, run: Run) -> RealmFile:
    """From the finished realm, so that nothing else can move."""
    for times, at in (
        (shaping.reroll[: n + 1].count(at), at) for n, at in enumerate(shaping.reroll)
    ):
        with blaming(shaping.place_of("reroll")):
            spot = file.hexes[frame_of(file).holding(at)]
        if spot.region == "none" or (spot.region == WATER and spot.site == "none"):
            run.warn(f"There is nothing at {at} to roll again.", shaping.place_of("reroll"))
            continue
        bare = file.model_copy(update={"hexes": file.hexes | {at: emptied(spot, stream.at(*at))}})
        keyer = Keyer(bare, stream, run, Counter({at: times}))
        keyer.lore.use([spot.name, spot.inn, *filter(None, [spot.occupants])])
        if f"[{at}]" in file.trouble and keyer.lore.is_a_ruins_own(file.trouble, spot.region):
            keyer.file = bare.model_copy(update={"trouble": ""})
        file = keyer.whole()
    return file


def keyed(
    file: RealmFile,
    name: str,
    stream: Stream,
    run: Run,
    shaping: Shaping,
    *,
    is_drawn: bool = False,
) -> Realm:
    """A map that `is_drawn` elsewhere has all of its settlements, if it has any."""
    asked = {key: getattr(shaping, key) for key in ("size", "regions") if getattr(shaping, key)}
    for key in asked:
        if file.size and (key == "size" or len(file.hexes) == len(frame_of(file).hexes)):
            run.warn("The realm's file decides this, so it is not used.", shaping.place_of(key))
    file = file.model_copy(update=asked | ({"size": file.size} if file.size else {}))
    frame = frame_of(file)
    Problems(mistakes(file, frame, run)).raise_any()
    # A creature's rolls are made where it is met.
    said = with_rolls(file, run, stream.at("said"), spared=("occupants", "lair"))
    keyer = Keyer(said, stream, run, Counter())
    regions = {at: spot.region for at, spot in keyer.hexes.items()}
    run.warn_of(list(drowned_roads(file, regions)))
    is_settled = is_drawn and any(spot.site == "settlement" for spot in file.hexes.values())
    whole = _rerolled(keyer.whole(has_all_settlements=is_settled), shaping, stream, run)
    titles = {
        it: title_of(it, run.get(Region, it).title) for it in sorted({*regions.values()} - {WATER})
    }
    carded = {at for at, card in keyer.cards.items() if card.site != "none"}
    return Realm(whole, name, stream, frame, keyer.ground, titles | {WATER: "Water"}, carded, file)


class _Opened(NamedTuple):
    realm: Realm
    run: Run


def _open(path: Path, source: str, shaping: Shaping, run: Run) -> _Opened:
    is_ours = path.suffix.lower() in YAML
    run.credit(Source(path))
    file = run.get(RealmFile, source) if is_ours else read_text_mapper(path, run)
    file = file.model_copy(update={"seed": file.seed or run.stream.seed})
    stream = Stream(str(file.seed), "realm")
    return _Opened(keyed(file, slug(path.stem), stream, run, shaping, is_drawn=not is_ours), run)


def open_realm(source: str, shaping: Shaping | None, run: Run) -> Realm:
    """Players are shown little of it, so their credits name only the realm's own file."""
    path, shaping = run.campaign.find("realms", source), shaping or Shaping.of()
    key = ("realm", path, run.stream.seed, shaping.size, *shaping.regions, *shaping.reroll)
    if key not in run.shared:
        run.shared[key] = _open(path, source, shaping, run.aside())
    realm, own = cast(_Opened, run.shared[key])
    run.warn_of(list(own.warnings))
    shown = (it for it in own.sources if it.path == path or it.path.parent.name == "sites")
    run.credit(*(shown if run.for_players else own.sources))
    return realm
