"""What is said of each site, and where. A rumor is kept with the hex that it is about."""

from collections import Counter

from generator.chance.streams import Stream
from generator.world.realm.file import Rumor, Spot
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import ANYWHERE, Hearsay, SiteEntry
from generator.world.realm.rules import RealmRules
from generator.world.realm.sites import Keying
from generator.world.slots import letters

_TOLD_FIRST = ("ruin", "landmark", "settlement")


def _nearest(at: Hex, places: list[Hex], crowding: Counter[Hex]) -> Hex | None:
    others = (it for it in places if it != at)
    return min(others, key=lambda it: at.distance(it) + crowding[it], default=None)


def _homes(hexes: dict[Hex, Spot], sites: list[Hex], rules: RealmRules) -> dict[Hex, list[Rumor]]:
    """Every site is talked of while there is room, and every ruin even when there is none."""
    towns = [at for at in sites if hexes[at].site == "settlement"]
    rumors = {at: list(hexes[at].rumors or ()) for at in sites}
    heard = Counter(rumor.heard_in for told in rumors.values() for rumor in told)

    def tell(about: Hex, at: Hex) -> None:
        rumors[about].append(Rumor.of(heard_in=at))
        heard[at] += 1

    untold = [at for at in sites if hexes[at].rumors is None]
    untold.sort(key=lambda at: _TOLD_FIRST.index(str(hexes[at].site)))
    for at in untold:
        home = _nearest(at, [it for it in towns if heard[it] < rules.most_rumors], heard)
        if not home and hexes[at].site == "ruin":
            landmarks = [it for it in sites if hexes[it].site == "landmark"]
            home = _nearest(at, landmarks or list(hexes), heard) or at
        if home:
            tell(at, home)
    for town in (it for it in towns if heard[it] < rules.most_rumors):
        unseen = [at for at in untold if hexes[at].lair and len(rumors[at]) == 1]
        if lair := _nearest(
            town, [at for at in unseen if rumors[at][0].heard_in != town], Counter()
        ):
            tell(lair, town)
    for town in towns:
        for _ in range(rules.fewest_rumors - heard[town]):
            known = {at: 99 * sum(it.heard_in == town for it in rumors[at]) for at in sites}
            crowding = Counter({at: known[at] + len(rumors[at]) for at in sites})
            if about := _nearest(town, sites, crowding):
                tell(about, town)
    return rumors


def _is_sighted(spot: Spot, own: SiteEntry, stream: Stream) -> bool:
    """An abridged book prints the uniques that are sighted, and has no room for one in a ruin."""
    if not own.gossip:
        return bool(spot.lair)
    return bool(spot.lair) and spot.site != "ruin" and stream.at("sighted").die(2) == 2


def _worded(rumor: Rumor, before: list[Rumor], spot: Spot, own: SiteEntry, keying: Keying) -> Rumor:
    """Its own rumor comes first, then a sighting or its other lines, then talk of its prize."""
    number = len(before)
    lore, stream = keying.lore, keying.stream.at("rumor", number)
    rank = keying.rank + number * 11
    if number == 1 and _is_sighted(spot, own, stream):
        says = lore.line_of("sightings", lore.anywhere.sightings, rank, stream)
        who = "the [who]" if spot.lair and spot.lair.name in lore.anywhere.with_the else "[who]"
        return rumor.model_copy(update={"says": says.replace("[who]", who)})
    talk: Hearsay | None = own if own.rumor and not number else None
    talk = talk or lore.pick("hearsay", {ANYWHERE: lore.anywhere.hearsay}, rank) or own
    can_lie = talk.lie and not (number == 1 and spot.lair)
    is_false = can_lie and lore.run.rules(RealmRules).false_rumor.happens(stream)
    lines = [(talk.lie, talk.truth) if is_false else (talk.rumor, "")]
    if number and own.gossip:
        told = [letters(it.says) for it in before]
        ours = [(own.lie, own.truth)] if is_false else [(own.gossip, ""), (own.rumor, "")]
        lines[:0] = [it for it in ours if it[0] and letters(it[0]) not in told]
    says, but = lines[0]
    return rumor.model_copy(update={"says": lore.fill(says, stream), "but": lore.fill(but, stream)})


def spread_rumors(
    hexes: dict[Hex, Spot], keyings: dict[Hex, Keying], own: dict[Hex, SiteEntry], rules: RealmRules
) -> None:
    for at, rumors in _homes(hexes, list(keyings), rules).items():
        worded: list[Rumor] = []
        for it in rumors:
            worded.append(it if it.says else _worded(it, worded, hexes[at], own[at], keyings[at]))
        hexes[at] = hexes[at].but(rumors=worded)
