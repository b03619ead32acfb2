"""Which hexes have a site, and what each is."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple, cast

from generator.basics.words import slug
from generator.campaign.content import is_bundled
from generator.chance.cards import DECK, SUITS
from generator.chance.dice import Dice
from generator.chance.streams import Stream
from generator.drawing.hex_map.chart import DRAWINGS
from generator.world.creature import Creature, dressed
from generator.world.realm.file import Spot
from generator.world.realm.hexes import Frame, Hex
from generator.world.realm.lore import ANYWHERE, SETTLEMENT_KINDS, Lore, SiteEntry
from generator.world.realm.rules import MapWords, RealmRules
from generator.world.realm.terrain import WATER
from generator.world.region import Holding, Region, Wilderness
from generator.world.slain import whole_cast
from generator.world.travel_cards import TravelRules

_PLAIN_DRAWINGS = {"ruin": "keep", "town": "town", "castle": "castle"}
_MARKERS = ("cairn", "stones", "obelisk", "tree", "spire")  # for a landmark known only by name


class Drawn(NamedTuple):
    """What a hex's site card says, and how many earlier cards said the same."""

    site: str
    holds: Holding | None
    rank: int
    holds_rank: int


def draw_cards(
    frame: Frame, rules: TravelRules, realm: RealmRules, stream: Stream
) -> dict[Hex, Drawn]:
    """For every hex, wet or dry, so that no edit to the terrain moves a card."""
    drawn, seen = {}, Counter[object]()
    for at in frame.hexes:
        own = stream.at(*at, "card")
        card = own.pick(DECK) if realm.site_card.happens(own) else None
        site = "none" if not card else "landmark" if card.is_face else rules.site(card)
        holds = rules.holds(card) if card and site == "ruin" else None
        drawn[at] = Drawn(site, holds, seen[site], seen[holds])
        seen.update([site, holds])
    return drawn


@dataclass(frozen=True)
class Keying:
    """One hex while it is keyed."""

    at: Hex
    stream: Stream
    rank: int  # where it starts in each list
    drawn: Drawn | None  # unless the GM chose the site, or rolled it again
    lore: Lore

    def line(self, region: str, key: str) -> str:
        return self.lore.line(region, key, self.rank, self.stream)

    def fill(self, text: str, purpose: str) -> str:
        return self.lore.fill(text, self.stream.at(purpose))


def _varied(entry: SiteEntry, keying: Keying) -> SiteEntry:
    """When the lists are used up, a place comes again under another name, with another story."""
    names = [f"{it} {entry.name.removeprefix('The ')}" for it in keying.lore.anywhere.prefixes]
    name = keying.lore.fresh("prefixes", {ANYWHERE: names}, keying.rank)
    kept = {key: getattr(entry, key) for key in ("kind", "dungeon", "drawing", "look")}
    return SiteEntry.of(name=name or f"{entry.name} {keying.at}", **kept)


def entry_for(spot: Spot, keying: Keying, *, is_chief: bool) -> SiteEntry:
    """A site that the GM named takes only a description that cannot contradict the name."""
    lore, key = keying.lore, f"{spot.site}s"
    lists, said = lore.lists(spot.region, key), {spot.name, spot.look} - {""}
    if spot.site == "settlement" and (is_chief or said):
        towns = lore.lists(spot.region, "chief_towns")
        with_towns = {home: [*its, *towns.get(home, ())] for home, its in lists.items()}
    else:
        with_towns = lists
    known = (it for its in with_towns.values() for it in its if said & {it.name, it.look})
    if same := next(known, None):
        return cast(SiteEntry, same).as_saved_in(spot)
    drawing = spot.drawing or lore.run.rules(MapWords).drawing_in(spot.name, str(spot.site))
    if spot.look or spot.story or (spot.name and not drawing and spot.site != "settlement"):
        unused = None if spot.name else lore.pick(key, lists, keying.rank)
        return SiteEntry.of(name=unused.name if unused else "", drawing=drawing)
    fitting = {
        f"{home}/{drawing}/{spot.kind}": [
            it
            for it in entries
            if drawing in ("", it.drawing) and spot.kind in ("", it.kind, it.dungeon)
        ]
        for home, entries in (with_towns if is_chief else lists).items()
    }
    if fresh := lore.fresh(key, fitting, keying.rank):
        return cast(SiteEntry, fresh)
    if spot.name or drawing or spot.kind or not (stale := lore.pick(key, lists, keying.rank)):
        unused = None if spot.name else lore.pick(key, lists, keying.rank)
        name = _varied(unused, keying).name if unused else str(spot.site).title()
        return SiteEntry.of(name=name, drawing=drawing)
    return _varied(stale, keying)


def _told_in_full(spot: Spot, entry: SiteEntry, prize: str, keying: Keying) -> Spot:
    """A site that was saved without any of these never gains them."""
    keys = ("abroad", "closer", "sought") if spot.prize == prize else ("abroad",)
    spot = spot.filled(**{key: keying.fill(getattr(entry, key), key) for key in keys})
    if entry.who and not spot.is_deserted:
        return spot.filled(occupants=counted_in(entry.who, keying))
    return spot


def described(spot: Spot, entry: SiteEntry, keying: Keying) -> Spot:
    lore, site = keying.lore, str(spot.site)
    kinds = {"ruin": lore.run.names("dungeon-kinds"), "settlement": SETTLEMENT_KINDS}.get(site, ())
    usual = keying.stream.at("kind").pick(kinds) if site == "ruin" else "village" * bool(kinds)
    kind = next((it for it in (spot.kind, entry.dungeon, entry.kind) if it in kinds), usual)
    named = lore.run.rules(MapWords).drawing_in(spot.name or entry.name, site)
    plain = _PLAIN_DRAWINGS.get(site) or _PLAIN_DRAWINGS.get(kind, "village")
    plain = keying.stream.at("drawing").pick(_MARKERS) if site == "landmark" else plain
    drawing = next(it for it in (spot.drawing, entry.drawing, named, plain) if it in DRAWINGS[site])
    texts = {
        key: keying.fill(getattr(entry, key), key) for key in ("name", "look", "story", "prize")
    }
    is_saved_in_full = spot.story == texts["story"] and (spot.closer or spot.sought or spot.abroad)
    is_new = not spot.story or is_saved_in_full
    spot = spot.but(kind=kind, drawing=drawing).filled(**texts)
    if is_new:
        spot = _told_in_full(spot, entry, texts["prize"], keying)
    if not spot.story:
        twists = lore.anywhere.twists.get(site, [])
        spot = spot.but(story=lore.line_of(f"{site} twists", twists, keying.rank, keying.stream))
    return spot if spot.prize else spot.but(prize=keying.line(spot.region, "prizes"))


def counted_in(creature: Creature, keying: Keying) -> Creature:
    """With its number and what it is doing settled, so that they are the same on every visit."""
    run, stream = keying.lore.run, keying.stream.at("who", slug(creature.name))
    if creature.model_fields_set <= {"name", "number"}:
        known = (it for it in whole_cast(run.campaign) if it.is_called(slug(creature.name)))
        like = next(known, creature)
        creature = like.model_copy(update={"number": creature.number or like.number})
    creature = dressed(creature, run)
    number = creature.number and Dice(plus=max(1, creature.number.roll(stream.at("number"))))
    doing = [stream.at("doing").pick(creature.doing)] if creature.doing else []
    return creature.model_copy(update={"number": number, "doing": doing})


def occupied(spot: Spot, entry: SiteEntry, keying: Keying) -> Spot:
    """The ruin's own occupants, unless they are ours and its region's are the GM's."""
    run = keying.lore.run
    rules = run.rules(TravelRules)
    suit = keying.stream.at("holds").pick(list(SUITS.values()))
    holds = spot.holds or (keying.drawn and keying.drawn.holds) or getattr(rules.ruin_holds, suit)
    who = spot.occupants
    if who is None and not spot.is_deserted:
        own = run.get(Region, spot.region).occupants if spot.region != WATER else None
        lists = {spot.region: own.held_by(holds) if own else []}
        lists[ANYWHERE] = run.rules(Wilderness).occupants.held_by(holds)
        rank = keying.drawn.holds_rank if keying.drawn else keying.rank
        its_own = entry.occupants.held_by(holds) if entry.occupants else []
        usual = lists[spot.region] or lists[ANYWHERE]
        if its_own and (not is_bundled(its_own[0]) or all(map(is_bundled, usual))):
            lists = {entry.name: its_own}
        who = keying.lore.pick(holds, dict(lists), rank)
    return spot.but(holds=holds, occupants=who and counted_in(who, keying))


def give_lairs(hexes: dict[Hex, Spot], new: dict[Hex, Keying]) -> None:
    """To each unique that has none, among the new ruins and landmarks of its region."""
    housed = {slug(spot.lair.name) for spot in hexes.values() if spot.lair}
    for at in sorted(new, key=lambda at: new[at].stream.at("lair").below(10**9)):
        spot, run = hexes[at], new[at].lore.run
        if spot.site == "settlement" or spot.lair or spot.region == WATER:
            continue
        monsters = run.get(Region, spot.region).monsters
        cast_ = [] if isinstance(monsters, str) else [dressed(it, run) for it in monsters.cast]
        if who := next((it for it in cast_ if it.unique and slug(it.name) not in housed), None):
            housed.add(slug(who.name))
            hexes[at] = spot.but(lair=counted_in(who, new[at]))
