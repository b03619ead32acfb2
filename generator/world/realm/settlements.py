"""Who rules a settlement, who lives there, and what their ruler's justice has raised."""

from collections import Counter
from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import Any

from generator.basics.words import half_up, slug
from generator.campaign.content import is_bundled
from generator.world.filling import with_rolls
from generator.world.realm.file import Haunt, Hireling, Person, Spot, Want
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import ANYWHERE, SiteEntry
from generator.world.realm.rules import RealmRules
from generator.world.realm.sites import Keying
from generator.world.realm.terrain import WATER
from generator.world.region import Region
from generator.world.slain import cast_of
from generator.world.undead import Case, Undead, UndeadRules, cases_of

PEOPLE = 3
_HAUNTINGS_OF_A_KIND = 4  # Each undead has so many places and signs.
_TRIES = range(50)  # at a name that is free


@lru_cache(maxsize=4096)
def _words(name: str) -> frozenset[str]:
    return frozenset(slug(name.partition(",")[0]).split("-")) - {"", "the", "of"}


def _first_unlike(names: Iterable[str], taken: set[str]) -> str:
    """Titles and trades aside: Baron Aymer Holt is Sir Aymer Holt, a knight."""
    others = [words for it in taken if (words := _words(it))]

    def is_free(name: frozenset[str]) -> bool:
        return not any(len(name & it) >= min(2, len(name), len(it)) for it in others)

    return next((it for it in names if is_free(_words(it))), "")


def _living(spots: list[Spot], keying: Keying) -> set[str]:
    """A unique with no lair here can still be met in its region."""
    regions = (keying.lore.run.get(Region, it) for it in {it.region for it in spots} - {WATER})
    cast = cast_of(regions, keying.lore.run) + [it.occupants for it in spots if it.occupants]
    names = {it.name for it in cast if it.unique} | {it.lair.name for it in spots if it.lair}
    for spot in spots:
        names |= {spot.ruler, *(it.name for it in spot.people or ())}
        names |= {it.name for it in spot.hirelings or ()}
    return names


def _name(keying: Keying, slot: int, dead: set[str]) -> str:
    rank, stream = keying.rank * 5 + slot, keying.stream.at("name", slot)
    tables = ("given-names", "bynames")
    names = (" ".join(keying.lore.row(it, rank + n, stream) for it in tables) for n in _TRIES)
    return _first_unlike(names, dead)


def _person(said: Person, slot: int, region: str, dead: set[str], keying: Keying) -> Person:
    lore, rank, stream = keying.lore, keying.rank * PEOPLE + slot, keying.stream.at("person", slot)
    if not said.wants and (who := lore.pick("people", lore.lists(region, "people"), rank)):
        said = said.model_copy(
            update={"trade": said.trade or who.trade, "wants": lore.fill(who.wants, stream)}
        )
    manner = said.manner or lore.line(region, "manners", rank, stream)
    name = said.name or _name(keying, slot, dead)
    return said.model_copy(update={"name": name, "manner": manner})


def _its_own(entry: SiteEntry, key: str, region: str, keying: Keying) -> list[Any]:
    own = [] if keying.lore.outranks(region, key, entry) else getattr(entry, key)
    return list(with_rolls(own, keying.lore.run, keying.stream.at("own", key)))


def _on_offer(entry: SiteEntry, key: str, region: str, count: int, keying: Keying) -> list[Any]:
    """Its own goods or hirelings, and then its region's."""
    own, lists = _its_own(entry, key, region, keying), keying.lore.lists(region, key)
    picks = (keying.lore.pick(key, lists, keying.rank * count + n) for n in range(len(own), count))
    return [*own, *filter(None, picks)]


def _hirelings(offered: list[Hireling], dead: set[str], keying: Keying) -> list[Hireling]:
    unlike = enumerate({it.trade: it for it in offered}.values(), PEOPLE)
    return [it.model_copy(update={"name": it.name or _name(keying, n, dead)}) for n, it in unlike]


def _places(undead: Undead, there: Spot) -> list[str]:
    if there.site != "settlement":
        return undead.where_wild or undead.where
    return undead.where if there.kind == "town" else undead.where_village or undead.where


def _case(undead: Undead, dealt: Iterable[str], keying: Keying) -> Case | None:
    """Ours make way for victims and crimes from the GM's own tables."""
    cases = cases_of(undead.name, keying.lore.run)
    if not all(map(is_bundled, dealt)):
        cases = [it for it in cases if not is_bundled(it.crime)]
    crime = keying.lore.pick(
        f"{slug(undead.name)}/cases", {"": [it.crime for it in cases]}, keying.rank
    )
    return next((it for it in cases if it.crime == crime), None)


def _haunt(
    undead: Undead,
    at: Hex,
    there: Spot,
    number: int,
    living: set[str],
    keying: Keying,
    *,
    is_first: bool,
) -> Haunt:
    """A settlement's first of each kind has a case."""
    lore, stream = keying.lore, keying.stream.at("haunting", number)
    rank = keying.rank * _HAUNTINGS_OF_A_KIND + number
    who = _first_unlike((lore.row("condemned", rank + n, stream) for n in _TRIES), living)
    crime = lore.row("crimes", rank, stream)
    if case := _case(undead, (who, crime), keying) if who and is_first else None:
        who, crime = f"{who.partition(',')[0]}, {case.trade}", case.crime
    lists = {"where": _places(undead, there), "sign": undead.signs, "provoked": undead.provoked}
    lines = {
        key: lore.line_of(f"{slug(undead.name)}/{key}", things, rank, stream)
        for key, things in (lists | {"rumor": undead.rumors}).items()
    }
    if case:
        where = case.where if there.site == "settlement" else case.where_wild
        own = {"where": where, "sign": case.sign, "rumor": case.rumor}
        lines |= {key: lore.fill(it, stream.at(key)) for key, it in own.items() if it}
    story = f"{who or 'A stranger'}, {undead.fate} for {crime}"
    return Haunt.of(creature=undead.name, hex=at, who=story, **lines)


def _hauntings(
    spot: Spot, is_chief: bool, hexes: dict[Hex, Spot], keying: Keying
) -> Iterator[Haunt]:
    """A ruler has a few favorite executions. Every other victim walks in a hex nearby."""
    lore, stream = keying.lore, keying.stream.at("hauntings")
    rules = lore.run.rules(UndeadRules)
    share = Fraction(1) if is_chief else lore.run.rules(RealmRules).lesser_hauntings
    count = max(1, half_up(rules.cruelty[spot.cruelty] * share))
    kinds = ceil(count / _HAUNTINGS_OF_A_KIND)
    by_name = {face[0].execution: face for face in rules.faces(with_additions=True)}
    favorites = [
        by_name[lore.pick("executions", {ANYWHERE: list(by_name)}, keying.rank * 3 + n) or ""]
        for n in range(kinds)
    ]
    land = [at for at in keying.at.neighbors if at in hexes and hexes[at].region != WATER]
    living = _living([spot, *hexes.values()], keying)
    raised: set[str] = set()
    for number in range(count):
        at = stream.pick(land) if number % 2 and land else keying.at
        undead = stream.pick(favorites[number % kinds])
        is_first = undead.name not in raised
        yield _haunt(undead, at, hexes[at], number, living, keying, is_first=is_first)
        raised.add(undead.name)


def _reign(spot: Spot, keying: Keying) -> str:
    """A line dealt for another cruelty is left over from before the GM changed it."""
    reigns = keying.lore.anywhere.reigns
    fitting = reigns.get(spot.cruelty, [])
    is_stale = spot.reign not in fitting and any(spot.reign in it for it in reigns.values())
    if spot.reign and not is_stale:
        return spot.reign
    return keying.lore.line_of(spot.cruelty, fitting, keying.rank, keying.stream)


def _want(hexes: dict[Hex, Spot], region: str, keying: Keying) -> Want | None:
    """The prize of a ruin or landmark if one is in reach; else of anywhere that is."""
    lore = keying.lore
    reach = lore.run.rules(RealmRules).wants_within
    near = [at for at in _around(keying.at, reach) if at in hexes]
    rivals = Counter(spot.wants.from_ for spot in hexes.values() if spot.wants)
    for sites in (("ruin", "landmark"), ("settlement",), ("none",)):
        if found := [at for at in near if hexes[at].site in sites]:
            at = max(
                found, key=lambda it: (-rivals[it], keying.stream.at("wants", *it).below(10**9))
            )
            what = "" if hexes[at].prize else keying.line(region, "prizes")
            if not hexes[at].sought or lore.outranks(region, "wants", hexes[at].sought):
                return Want.of(from_=at, why=keying.line(region, "wants"), what=what)
            return Want.of(from_=at, why=keying.line(region, "rivalries") if rivals[at] else "")
    return None


def _around(at: Hex, reach: int) -> list[Hex]:
    box = range(-reach, reach + 1)
    square = (Hex(at.column + across, at.row + down) for across in box for down in box)
    return [it for it in square if 0 < at.distance(it) <= reach]


def peopled(hexes: dict[Hex, Spot], is_chief: bool, entry: SiteEntry, keying: Keying) -> Spot:
    spot, lore, stream = hexes[keying.at], keying.lore, keying.stream
    rules, region = lore.run.rules(RealmRules), spot.region
    cruelties = list(lore.run.rules(UndeadRules).cruelty)
    middling = sum(stream.at("cruelty", die).below(len(cruelties)) for die in (1, 2))
    spot = spot.filled(
        cruelty=cruelties[(middling + stream.at("cruelty").below(2)) // 2 % len(cruelties)]
    )
    dead = {it.who for there in hexes.values() for it in there.hauntings or ()}
    spares = (lore.line(region, "rulers", keying.rank + n, stream) for n in _TRIES)
    rulers = chain(filter(None, [entry.ruler]), spares)
    spot = spot.but(ruler=spot.ruler or _first_unlike(rulers, dead))
    spot = spot.but(reign=_reign(spot, keying))
    inn = "" if lore.outranks(region, "inns", entry) else keying.fill(entry.inn, "inn")
    spot = spot.but(inn=spot.inn or inn or keying.line(region, "inns"))
    own = _its_own(entry, "people", region, keying)
    folk = own + [Person.of()] * (PEOPLE - len(own)) if spot.people is None else spot.people
    spot = spot.but(people=[_person(it, n, region, dead, keying) for n, it in enumerate(folk)])
    is_town = spot.kind == "town"
    if spot.goods is None:
        goods = _on_offer(entry, "goods", region, rules.goods + 2 * is_town, keying)
        spot = spot.but(goods=list({good.name: good for good in goods}.values()))
    if spot.hirelings is None:
        offered = _on_offer(entry, "hirelings", region, rules.hirelings, keying)
        spot = spot.but(hirelings=_hirelings(offered, dead, keying))
    if spot.hauntings is None:
        spot = spot.but(hauntings=list(_hauntings(spot, is_chief, hexes, keying)))
    want = spot.wants
    if not want or want.from_ not in hexes or not (want.what or hexes[want.from_].prize):
        spot = spot.but(wants=_want(hexes, region, keying))
    return spot
