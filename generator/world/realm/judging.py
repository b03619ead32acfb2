"""What a seed's realm would be like as a book, beside those that are on the shelf."""

from dataclasses import dataclass, field

from generator.basics.words import slug
from generator.campaign.run import Run
from generator.campaign.store import Campaign
from generator.chance.streams import Stream
from generator.drawing.vignettes.sites import drawing_for
from generator.world.realm import roadside
from generator.world.realm.fallen import left_out, victim
from generator.world.realm.hexes import patches
from generator.world.realm.opening import open_realm
from generator.world.realm.realm import Realm
from generator.world.realm.setting import NEW, RealmSetting
from generator.world.realm.telling import GuideRules, arms_at, grounds, largest_region, sights
from generator.world.realm.terrain import WATER

NEAR, MOST_REMOTE = 2, 0.05  # hexes from a site; and the share of dry land that may be farther
FEWEST = 20  # sites; or else the smallest realms, which share the least, would always win
_FOREIGN = ("desert", "tundra")  # A scrap of either brings camels or sleds to a mild land.
FAR = 5  # hexes from the chief town to the trouble, whose people come and go between them


def has_surf_on_a_lake(realm: Realm) -> bool:
    """Whether a site of the coast, with its tides and ships, stands on what looks like a lake."""
    waters = patches(at for at, ground in realm.ground.items() if ground == WATER)
    shores = ({it for at in patch for it in at.neighbors} for patch in waters)
    lakesides = (at for shore in shores if shore <= realm.ground.keys() for at in shore)
    return any(realm.ground[at] == "coast" and at in realm.sites() for at in lakesides)


def _is_patchy(realm: Realm) -> bool:
    dry, keyed = [at for at, it in realm.ground.items() if it != WATER], realm.sites()
    return sum(all(at.distance(it) > NEAR for it in keyed) for at in dry) > len(dry) * MOST_REMOTE


def _has_a_foreign_scrap(realm: Realm) -> bool:
    """The opening names three regions."""
    return any(name in _FOREIGN for name, _ in grounds(realm)[3:])


def _watered_in_a_desert(realm: Realm) -> int:
    """Such sites are written for thirst."""
    wet = {at for river in realm.file.rivers or () for at in river}
    return sum(realm.ground[at] == "desert" and at in wet for at in realm.sites())


def _out_of_place(realm: Realm) -> int:
    """The title, the quarrel and the weather are of the largest region, and so should these be."""
    largest = largest_region(realm)
    chief = (realm.home, realm.troubled or realm.home, *sights(realm)[:1])
    return sum(realm.hexes[at].region not in largest for at in chief)


def _is_a_wet_desert(realm: Realm) -> bool:
    """Its quarrels are mostly over water."""
    wet = {at for river in realm.file.rivers or () for at in river}
    wet |= {at for at, it in realm.ground.items() if it == WATER}
    is_desert = largest_region(realm) == ["desert"]
    return is_desert and not wet.isdisjoint((realm.home, *realm.home.neighbors))


def _names_on(realm: Realm) -> set[str]:
    return {realm.file.title, *(realm.file.labels or {}).values()}


def _pictures(realm: Realm) -> list[str]:
    """The first is the cover's."""
    spots = (realm.hexes[at] for at in sights(realm))
    return [f"{it.site}/{drawing_for(str(it.site), it.drawing, it.look)}" for it in spots]


@dataclass
class Judge:
    campaign: Campaign
    setting: RealmSetting
    # What the shelved books have.
    sites: set[str] = field(default_factory=set)
    dead: set[str] = field(default_factory=set)
    crimes: set[str] = field(default_factory=set)
    charges: set[str] = field(default_factory=set)
    pictures: set[str] = field(default_factory=set)
    names: set[str] = field(default_factory=set)
    regions: set[str] = field(default_factory=set)
    quarters: set[int] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        self._run = Run(self.campaign)

    def realm(self, seed: str) -> Realm:
        run = Run(self.campaign, Stream(seed))
        return open_realm(self.setting.realm or NEW, self.setting.shaping, run)

    def _dead_in(self, realm: Realm) -> tuple[set[str], set[str]]:
        """The kinds and the victims; and the crimes, each of which may stand for a whole case."""
        unprinted = left_out(realm, self._run)
        dead = [it for _, it in realm.hauntings if slug(victim(it)) not in unprinted]
        names = {name for it in dead for name in (it.creature, victim(it))}
        return names, {it.who.partition(" for ")[2] for it in dead} - {""}

    def _charge(self, realm: Realm) -> str:
        """On the chief town's arms, which fill the back cover."""
        return arms_at(realm.home, realm, self._run)["charge"]

    def _lines(self, stream: Stream, regions: set[str]) -> set[str]:
        afloat = roadside.scenes(WATER, roadside.ROWS, stream, self._run)
        abouts = (roadside.about(it, stream, self._run) for it in regions)
        return {*(line for line, _ in afloat), *(line for line, _ in abouts)}

    def shelve(self, seed: str) -> None:
        realm = self.realm(seed)
        regions = {name for name, _ in grounds(realm)}
        self.sites |= {slug(realm.called(at)) for at in realm.sites()}
        kinds, crimes = self._dead_in(realm)
        self.dead |= kinds
        self.crimes |= crimes
        self.charges.add(self._charge(realm))
        self.pictures |= {*_pictures(realm)}
        self.names |= _names_on(realm)
        self.regions |= regions
        self.quarters.add(roadside.quarter(realm.stream))
        self.lines |= self._lines(realm.stream, regions)

    def roads_told(self, seed: str) -> tuple[bool, int]:
        """How much of its road tables is on the shelf. This needs no realm."""
        stream = Stream(seed, "realm")
        if not self.quarters or roadside.quarter(stream) in self.quarters:
            return bool(self.quarters), 0
        return False, len(self._lines(stream, self.regions) & self.lines)

    def faults(self, seed: str) -> int:
        """Each is weighed by how much a reader would mind it."""
        realm = self.realm(seed)
        sites = {slug(realm.called(at)) for at in realm.sites()}
        rules = self._run.rules(GuideRules)
        alike = [set(map(slug, it)) for it in rules.alike]
        spoilers = rules.spoilers.get(slug(realm.called(realm.troubled or realm.home)), [])
        unheard = {*realm.sites()} - {realm.home, *(it.about for it in realm.rumors)}
        kinds, crimes = self._dead_in(realm)
        pictures = _pictures(realm)
        return (
            20 * (len(sites & self.sites) + len(crimes & self.crimes))
            + 20 * (realm.file.title in self.names)  # which brings its quarrel
            + 12 * (len(realm.sites("settlement")) < 2)  # one for each faction
            + 12 * any(slug(it) in sites for it in spoilers)
            + 6 * (slug(realm.called(realm.home)) in map(slug, rules.odd_towns))
            + 6 * any(len(it & sites) > 1 for it in alike)
            + 6 * (has_surf_on_a_lake(realm) + _is_patchy(realm) + bool(unheard))
            + 9 * len(kinds & self.dead)
            + 6 * len({*pictures[:1]} & self.pictures)
            + 4 * (len(pictures) - len({*pictures}))
            + 3 * (_has_a_foreign_scrap(realm) + _out_of_place(realm) + _is_a_wet_desert(realm))
            + 3 * (realm.home.distance(realm.troubled or realm.home) > FAR)
            + 2 * sum(bool(it & sites and it & self.sites) for it in alike)
            + 2 * (self._charge(realm) in self.charges)
            + 2 * (len(_names_on(realm) & self.names) + _watered_in_a_desert(realm))
            + len({*pictures} & self.pictures)
            + max(0, min(FEWEST, len(realm.hexes) // 5) - len(sites))
        )
