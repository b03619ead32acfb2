"""The dungeon under a realm's ruin, true to all that the realm's key and rumors say of it."""

import re
from dataclasses import replace
from typing import TypeVar

from generator.basics.words import listed, prose, slug
from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.chance.dice import Dice
from generator.reading.tree import piece_of
from generator.world.creature import Creature, dressed
from generator.world.dungeon.deck import Share
from generator.world.dungeon.file import DungeonFile, Monster, Tie
from generator.world.dungeon.insides import (
    Inside,
    OwnPlan,
    Placed,
    Trouble,
    inside_of,
    kin_of,
    placed,
    trouble_of,
)
from generator.world.dungeon.keying import first_stock
from generator.world.dungeon.kinds import DungeonKind, DungeonRules, Furnished
from generator.world.dungeon.mapping import hearts_of
from generator.world.dungeon.opening import read_dungeon
from generator.world.dungeon.own_plans import each_in_turn, led_by_its_want, on_own_plan, placed_on
from generator.world.dungeon.whole import Dungeon, Order, whole
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import is_outdoors
from generator.world.realm.realm import Realm
from generator.world.settings import Shape

T = TypeVar("T")
TO_A_ROOM, MOST_ROOMS = 5, 3  # A larger band is split between rooms.


def stand_in_name(realm: Realm, at: Hex) -> str:
    """A file of this name in content/dungeons/ is that ruin from then on."""
    return slug(f"{realm.name}-{at}")


def _bands(
    who: Creature, parts: int, realm: Realm, at: Hex, shape: Shape, run: Run
) -> list[Monster]:
    """With the number and the hit points that the realm's key gives."""
    band, like = realm.band(at, who, shape, run), dressed(who, run)
    parts = max(1, min(parts, -(-band.count // TO_A_ROOM)))
    said = {key: getattr(band, key) for key in ("name", "wants", "stats", "special", "looks")}
    said |= {"plural": like.plural, "unique": like.unique, "mind": like.mind, "stays": True}
    said = {key: it for key, it in said.items() if it or key != "wants"}
    is_of_the_wild = realm.has_our_doing(at, who, run)
    cuts = [band.count * n // parts for n in range(parts + 1)]
    return [
        Monster.of(
            **said,
            number=like.number and Dice(plus=cuts[n + 1] - cuts[n]),
            hp=list(band.hit_points[cuts[n] : cuts[n + 1]]),
            doing=[band.doing] if band.doing and not n and not is_of_the_wild else [],
        )
        for n in range(parts)
    ]


def _trouble_at(at: Hex, realm: Realm) -> str:
    """What is wrong in the realm, as far as the sentence that names this ruin."""
    sentences = re.split(r"(?<=[.!?]) ", realm.trouble_in_words) if at in realm.trouble else []
    last = next((n for n, it in enumerate(sentences, 1) if realm.called(at) in it), 0)
    return " ".join(sentences[max(0, last - 2) : last])


def _named(text: str, names: dict[str, str]) -> str:
    said = re.sub(r"(?i)\[(town|ruin)\]", lambda slot: names[slot[1].lower()], text)
    return piece_of(text, said)


def _naming(room: Furnished, names: dict[str, str]) -> Furnished:
    return room.model_copy(
        update={key: _named(getattr(room, key), names) for key in ("look", "search")}
    )


def _unless_outranked(own: T | None, kind: str, run: Run) -> T | None:
    """A GM who has copied in the ruin's kind keeps its rooms: ours make way for theirs."""
    is_ours = any(is_bundled(it.name) for it in run.get(DungeonKind, kind).rooms)
    return own if is_ours or not is_bundled(own) else None


Drawn = tuple[OwnPlan, Inside, Trouble]


def _drawn(realm: Realm, at: Hex, run: Run) -> Drawn | None:
    """The ruin's own plan, while the realm's trouble is that ruin's own."""
    inside = _unless_outranked(inside_of(realm, at, run), realm.hexes[at].kind, run)
    trouble = inside.trouble if inside and at == realm.troubled else None
    if inside and trouble and trouble.plan and trouble is trouble_of(realm, run):
        return trouble.plan, inside, trouble
    return None


def _own_rooms(file: DungeonFile, realm: Realm, at: Hex, run: Run, drawn: Drawn | None) -> Placed:
    inside = _unless_outranked(inside_of(realm, at, run), file.kind, run)
    trouble = trouble_of(realm, run) if at == realm.troubled else None
    trouble = _unless_outranked(trouble, file.kind, run)
    own = placed_on(*drawn) if drawn else placed(file, inside, trouble, first_stock(file, run))
    kin = kin_of(realm, at, run) if inside and inside.monsters else None
    names = {"town": realm.called(realm.home), "ruin": realm.called(at)}
    return own._replace(
        rooms={number: _naming(it, names) for number, it in own.rooms.items()},
        notes={number: _named(it, names) for number, it in own.notes.items()},
        wanderers=[_named(it, names) for it in own.wanderers],
        sides={who: _named(it, names) for who, it in trouble.sides.items()} if trouble else {},
        kin=kin,
    )


def _notes(file: DungeonFile, own: Placed, who: Creature | None) -> dict[int, str]:
    """A card chooses the ruin's occupants, so their part is told only of those who are there."""
    notes = dict(own.notes)
    if who and notes and (side := own.side_of(who)):
        held = (n for n, it in file.rooms.items() if it.monster and it.monster.name == who.name)
        if number := next(held, None):
            notes[number] = prose(side, notes.get(number, ""))
    return {number: f"While the trouble lasts: {it}" for number, it in notes.items()}


def _with_trouble(file: DungeonFile, own: Placed, realm: Realm, at: Hex) -> DungeonFile:
    if not (cause := _trouble_at(at, realm)):
        return file
    if own.cause:
        notes = _notes(file, own, realm.hexes[at].occupants)
        notes = notes or {own.cause: "The realm’s trouble can be ended here."}
        return file.with_rooms({n: file.rooms[n].but(note=it) for n, it in notes.items()})
    heart = max(hearts_of(file).items())[1]
    note = f"The realm’s trouble leads to this room, so put here what it calls for. {cause}"
    return file.with_rooms({heart: file.rooms[heart].but(note=note)})


def _occupied(
    file: DungeonFile, realm: Realm, at: Hex, shape: Shape, run: Run, drawn: Drawn | None
) -> DungeonFile:
    spot, hearts = realm.hexes[at], hearts_of(file)
    heart = hearts[max(hearts)]
    others = [number for number in file.rooms if number != heart]
    others = realm.stream.at(*at, "dungeon").draw(others, len(others))
    free = [heart] * (not spot.lair) + sorted(others, key=lambda n: n == min(file.rooms))
    # A ruin that was saved with no `closer` keeps its occupants where they have always been.
    if spot.closer and others and _own_rooms(file, realm, at, run, drawn).is_peopled(heart):
        free = [number for number in free if number != heart]
    if drawn and not (spot.lair and drawn[0].held == heart):
        free = [drawn[0].held or 1]
    bands: dict[int, Monster] = {}
    if spot.lair and not is_outdoors(spot.lair, run):
        bands[heart] = _bands(spot.lair, 1, realm, at, shape, run)[0].but(unique=True)
    if spot.occupants and not (drawn and drawn[0].has_placed(spot.occupants.name)):
        split = _bands(spot.occupants, min(MOST_ROOMS, len(free)), realm, at, shape, run)
        split = [led_by_its_want(it.filled(wants="")) for it in split] if drawn else split
        bands |= dict(zip(free, split, strict=False))
    file = file.with_rooms({n: file.rooms[n].but(monster=it) for n, it in bands.items()})
    towns = [f"{realm.called(it)} ({it})" for it in realm.wanted_from.get(at, ())]
    wanted = f"It is wanted in {listed(towns)}" if towns else ""
    own = _own_rooms(file, realm, at, run, drawn)
    where = "" if heart in own.rooms else ", in plain view"  # Its own room says where.
    prize = Tie.of(kind="prize", room=heart, text=prose(spot.prize + where, wanted))
    return _with_trouble(file, own, realm, at).but(links=[prize] * bool(spot.prize))


def ruin(realm: Realm, at: Hex, order: Order, run: Run, level: int = 1) -> Dungeon:
    spot, name = realm.hexes[at], stand_in_name(realm, at)
    before = realm.sites("ruin")[: realm.sites("ruin").index(at)]
    of_its_kind = sum(realm.hexes[it].kind == spot.kind for it in before)
    is_usual = (order.rooms, order.levels, level) == (Order.rooms, 1, 1)
    is_dug = name in run.names("dungeons")
    drawn = _drawn(realm, at, run) if order.wants_own_plan and is_usual and not is_dug else None
    order = replace(
        order,
        besides=(),
        share=Share(realm.stream.at("dungeons"), of_its_kind, len(before)),
        own_rooms=lambda mapped: _own_rooms(mapped, realm, at, run, drawn),
    )
    inside = _unless_outranked(inside_of(realm, at, run), spot.kind, run)
    story = prose(spot.look, spot.story).replace("((", "\\((")
    file = DungeonFile.of(
        title=spot.name,
        story=prose(story, drawn[0].map if drawn else inside.map if inside else ""),
        where=f"Hex {at}",
        kind=spot.kind,
        seed=f"{realm.file.seed} {at}",
        level=level,
    )
    if not is_dug:
        if drawn:
            checks = {1: each_in_turn(file.seed, drawn[2], run.rules(DungeonRules))}
            file = on_own_plan(file, *drawn).but(links=[], checks=checks)
        occupy = lambda mapped: _occupied(mapped, realm, at, order.dice, run, drawn)  # noqa: E731
        return whole(file, replace(order, occupy=occupy), run)
    own = read_dungeon(name, run)
    return whole(
        own.filled(**{key: getattr(file, key) for key in file.model_fields_set}), order, run
    )
