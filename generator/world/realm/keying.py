"""Rolling all that a realm's file leaves out, in named passes."""

from collections import Counter

from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.world.filling import texts_in
from generator.world.realm.file import RealmFile, Rumor, Spot
from generator.world.realm.hexes import Hex, patches
from generator.world.realm.land import frame_of, regions_of
from generator.world.realm.lore import ANYWHERE, Lore, SiteEntry
from generator.world.realm.rules import RealmRules
from generator.world.realm.rumors import spread_rumors
from generator.world.realm.settlements import peopled
from generator.world.realm.sites import (
    Keying,
    counted_in,
    described,
    draw_cards,
    entry_for,
    give_lairs,
    occupied,
)
from generator.world.realm.terrain import WATER
from generator.world.realm.ways import roll_rivers, roll_roads
from generator.world.region import Region, ground_of
from generator.world.travel_cards import TravelRules

_HEXES_TO_A_LABEL = 22
_GOOD_GROUND = {"plains": 2, "coast": 2, "forest": 1, "hills": 1}


class Keyer:
    def __init__(self, file: RealmFile, stream: Stream, run: Run, rerolls: Counter[Hex]) -> None:
        self.file, self.stream, self.run, self.rerolls = file, stream, run, rerolls
        self.frame, self.rules = frame_of(file), run.rules(RealmRules)
        self.lore = Lore(run, stream.at("lore"))
        self.lore.use(texts_in(file.hexes))
        self.cards = draw_cards(self.frame, run.rules(TravelRules), self.rules, stream)
        regions, blank = regions_of(file, self.frame, run, stream), Spot.of()
        self.hexes = {at: file.hexes.get(at, blank).but(region=it) for at, it in regions.items()}
        grounds = {it: ground_of(it, run.get(Region, it)) for it in {*regions.values()} - {WATER}}
        self.ground = {at: grounds.get(name, WATER) for at, name in regions.items()}
        self.rivers = file.rivers
        if self.rivers is None:
            self.rivers = roll_rivers(self.ground, stream.at("rivers"))
        self.entries: dict[Hex, SiteEntry] = {}  # from which its sites were keyed
        self.banks = {at for river in self.rivers for at in river}

    def where(self, site: str) -> list[Hex]:
        return [at for at, spot in self.hexes.items() if spot.site == site]

    def placing(self, at: Hex) -> float:
        """A town wants good ground, a river or a harbor, and country all round it."""
        around = [self.ground[it] for it in at.neighbors if it in self.ground]
        middle = (self.frame.hexes[0].center + self.frame.hexes[-1].center) / 2
        worth = _GOOD_GROUND.get(self.ground[at], 0) + 2 * (at in self.banks) + (WATER in around)
        return round(worth + len(around) - abs(at.center - middle) / 2, 6)

    def place_sites(self, has_all_settlements: bool) -> None:
        for at, spot in self.hexes.items():
            site = "none" if spot.region == WATER else self.cards[at].site
            site = "none" if site == "settlement" and has_all_settlements else site
            site = spot.site or _site_implied(spot) or site
            bare = Spot.of(region=spot.region, note=spot.note)
            self.hexes[at] = (bare if site == "none" else spot).but(site=site)
        # A file that says where there is no site has been edited, and gets no surprises.
        is_edited = any(spot.site == "none" for spot in self.file.hexes.values())
        for site, best in (("settlement", max), ("ruin", min)):
            free = [at for at in self.where("none") if self.ground[at] != WATER]
            free = [at for at in free if not self.file.hexes.get(at, self.hexes[at]).note]
            if free and not self.where(site) and not is_edited:
                at = best(free, key=self.placing)
                self.hexes[at] = self.hexes[at].but(site=site)

    def choose_chief(self) -> Hex | None:
        towns = self.where("settlement")
        if self.file.chief in towns or not towns:
            return self.file.chief if towns else None
        said = [at for at in towns if self.hexes[at].kind == "town"]
        chief = max(said or towns, key=self.placing)
        self.hexes[chief] = self.hexes[chief].filled(kind="town")
        return chief

    def keyings(self) -> dict[Hex, Keying]:
        """Those with their own card go first, so that no other takes their lines."""
        found = {}
        for at, spot in self.hexes.items():
            if spot.site != "none":
                stream, card = self.stream.at(*at, "site", self.rerolls[at]), self.cards[at]
                is_drawn = card.site == spot.site and not self.rerolls[at]
                rank = card.rank if is_drawn else stream.at("rank").below(1000)
                found[at] = Keying(at, stream, rank, card if is_drawn else None, self.lore)
        return dict(sorted(found.items(), key=lambda item: item[1].drawn is None))

    def key_sites(self, chief: Hex | None) -> None:
        hexes, keyings, own = self.hexes, self.keyings(), self.entries
        new = {at: it for at, it in keyings.items() if not hexes[at].story and not self.rerolls[at]}
        new = {at: it for at, it in new.items() if "lair" not in hexes[at].model_fields_set}
        entries = {at: entry_for(hexes[at], it, is_chief=at == chief) for at, it in keyings.items()}
        for at, keying in keyings.items():
            spot = described(hexes[at], entry := entries[at], keying)
            # An entry's rumors, people and occupants are true only of its own story.
            fits = not entry.story or spot.story == keying.fill(entry.story, "story")
            own[at] = entry if fits else SiteEntry.of(name=entry.name, ruler=entry.ruler)
            spot = occupied(spot, own[at], keying) if spot.site == "ruin" else spot.but(holds=None)
            hexes[at] = spot.but(lair=spot.lair and counted_in(spot.lair, keying))
        give_lairs(hexes, new)
        for at in sorted(
            self.where("settlement"), key=lambda at: (at != chief, not keyings[at].drawn)
        ):
            hexes[at] = peopled(hexes, at == chief, own[at], keyings[at])
        spread_rumors(hexes, keyings, own, self.rules)

    def labels(self) -> dict[Hex, str]:
        names = dict.fromkeys(spot.region for spot in self.hexes.values())
        stretches = [
            patch
            for name in names
            for patch in patches(at for at, spot in self.hexes.items() if spot.region == name)
            if len(patch) >= (3 if name == WATER else 5) and name != "coast"
        ]
        labels = {}
        for patch in sorted(stretches, key=len, reverse=True)[
            : len(self.hexes) // _HEXES_TO_A_LABEL
        ]:
            clear = {at for at in patch if self.hexes[at].site == "none" and at not in self.banks}
            region = self.hexes[patch[0]].region
            is_sea = len(patch) > 6
            key = "areas" if region != WATER else "waters" if is_sea else "lakes"
            name = self.lore.fresh(key, self.lore.lists(region, key), 0)
            if clear and name:
                labels[max(sorted(clear), key=lambda at: len(clear & {*at.neighbors}))] = name
        return dict(sorted(labels.items()))

    def trouble(self, region: str, chief: Hex | None) -> str:
        ruins = self.where("ruin")
        if not chief or not ruins:
            return ""
        ruin = min(ruins, key=lambda at: (self.hexes[at].region != region, chief.distance(at)))
        own = self.entries[ruin].trouble
        if own and not self.lore.outranks(region, "troubles", self.entries[ruin]):
            text = self.lore.fill(own, self.stream.at("troubles"))
        else:
            text = self.general_trouble(region)
        return text.replace("[town]", f"[{chief}]").replace("[ruin]", f"[{ruin}]")

    def general_trouble(self, region: str) -> str:
        lists = self.lore.lists(region, "troubles")
        are_ours = all(is_bundled(line) for lines in lists.values() for line in lines)
        if are_ours and self.stream.at("troubles", "from").die(3) == 1:
            region = ANYWHERE
        return self.lore.line(region, "troubles", 0, self.stream)

    def whole(self, *, has_all_settlements: bool = False) -> RealmFile:
        file = self.file
        self.place_sites(has_all_settlements)
        chief = self.choose_chief()
        self.key_sites(chief)
        roads, towns = file.roads, [*filter(None, [chief]), *self.where("settlement")]
        if roads is None:
            shunned = {*self.where("ruin"), *self.where("landmark"), *self.banks}
            roads = roll_roads(self.ground, towns, shunned, self.stream.at("roads"))
        land = Counter(spot.region for spot in self.hexes.values() if spot.region != WATER)
        region = land.most_common(1)[0][0] if land else ANYWHERE
        absent = {at: Spot.of(region="none") for at in self.frame.hexes}
        rolled = {
            "title": file.title or self.lore.line(region, "realms", 0, self.stream),
            "size": self.frame,
            "corner": self.frame.corner,
            "chief": chief,
            "trouble": file.trouble or self.trouble(region, chief),
            "hexes": absent | self.hexes,
            "rivers": self.rivers,
            "roads": roads,
            "labels": self.labels() if file.labels is None else file.labels,
        }
        return file.model_copy(update=rolled)


def _site_implied(spot: Spot) -> str | None:
    if spot.ruler or spot.inn or spot.people or spot.kind in ("town", "village", "castle"):
        return "settlement"
    if spot.holds or spot.occupants or spot.kind:
        return "ruin"
    return "landmark" if spot.name or spot.look or spot.story or spot.lair else None


def emptied(spot: Spot, stream: Stream) -> Spot:
    """Ready to be rolled again. Its kind of site, its unique and where it is talked of stay."""
    site = stream.pick(("ruin", "landmark")) if spot.site == "none" else spot.site
    rumors = spot.rumors and [Rumor.of(heard_in=it.heard_in) for it in spot.rumors]
    kind = spot.kind if site == "settlement" else ""
    kept = {"region": spot.region, "note": spot.note, "lair": spot.lair}
    return Spot.of(site=site, kind=kind, rumors=rumors, **kept)
