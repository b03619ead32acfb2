"""Filling in whatever a mapped dungeon's file leaves out: place first, and then the stock."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import get_args

from generator.basics.errors import quoted
from generator.basics.words import slug
from generator.campaign.run import Run
from generator.chance.cards import DECK
from generator.chance.dice import Dice
from generator.chance.streams import Stream
from generator.world.chest import ChestRules
from generator.world.creature import Creature, dressed
from generator.world.dungeon.deck import Deck, DeckHand
from generator.world.dungeon.file import DungeonFile, KeyedRoom, Monster, Treasure, Way
from generator.world.dungeon.insides import Placed
from generator.world.dungeon.kinds import (
    SIZES,
    Denizen,
    DungeonKind,
    DungeonRules,
    Furnished,
    RoomTrap,
    Special,
    misfit,
)
from generator.world.dungeon.mapping import hearts_of, room_of
from generator.world.dungeon.plan.digging import role_by_size
from generator.world.dungeon.plan.exits import OUTSIDE, Exit
from generator.world.dungeon.plan.parts import Role
from generator.world.dungeon.treasure import cards_with_coin, roll_treasure
from generator.world.filling import with_rolls
from generator.world.region import Holding
from generator.world.settings import Shape
from generator.world.stocking import dwellers, move_in

_PLAIN_NAMES = {"entrance": "Entry", "heart": "Great Hall", "cell": "Side Room"}


def _echo(room: KeyedRoom, thing: RoomTrap | Special) -> int:
    """With two statues in a room, nobody could tell which the key means."""
    return 3 * (thing.feature in room.features)


def first_stock(file: DungeonFile, run: Run) -> dict[int, str]:
    """What each room is in for, before any reroll: the same die that `Keyer` will read."""
    die, stream = run.rules(DungeonRules).die, Stream(file.seed, "dungeon")
    return {
        number: "monster"
        if room.monster and room.monster.stays
        else stream.at("room", number, 0, "stock").pick(die)
        for number, room in file.rooms.items()
    }


@dataclass
class Keyer:
    file: DungeonFile
    exits: Mapping[int, list[Exit]]
    kind: DungeonKind
    deck: Deck
    shape: Shape
    run: Run
    own: Placed  # what a ruin's story calls for
    tries: Mapping[int, int] = field(default_factory=dict)  # how often each room was rerolled

    def hand(self, number: int, purpose: str) -> DeckHand:
        return self.deck.hand("room", number, self.tries.get(number, 0), purpose)

    def put(self, number: int, room: KeyedRoom) -> None:
        self.file = self.file.but(rooms=self.file.rooms | {number: room})

    def level_of(self, number: int) -> int:
        return self.file.depth_of(self.file.rooms[number].floor)

    @cached_property
    def hearts(self) -> dict[int, int]:
        return hearts_of(self.file)

    def _kin(self, *holdings: Holding) -> list[Denizen]:
        kin = self.own.kin
        return [Denizen.of(**dict(it)) for key in holdings if kin for it in kin.held_by(key)]

    @cached_property
    def denizens(self) -> list[Denizen]:
        """All that a name alone may mean."""
        own = self.own.inside.monsters if self.own.inside else []
        every = [*own, *self._kin(*get_args(Holding)), *self.kind.monsters]
        return sorted(every, key=lambda it: not it.stats)

    def role(self, number: int) -> Role:
        if number in self.hearts.values():
            return "heart"
        entered = (n for n, ways in self.exits.items() if any(it.to == OUTSIDE for it in ways))
        if number == next(entered, None):
            return "entrance"
        return role_by_size(room_of(number, self.file.rooms[number]))

    def has_tie(self, number: int, kind: str) -> bool:
        ties = (tie for tie in self.file.links if tie.kind == kind)
        return any(
            tie.about == number or (kind == "quarrel" and tie.room == number) for tie in ties
        )

    def tell_story(self) -> None:
        file, stories = self.file, self.kind.stories
        if file.says("title") and file.says("story"):
            return
        story = next(
            (it for it in stories if file.title == it.name or file.story == it.story), None
        )
        story = story or self.deck.deal("stories", stories, self.deck.stream.at("story"))
        text = self.run.roller.fill(story.story, self.deck.stream.at("story", "rolls"))
        self.file = file.filled(title=story.name, story=text)

    def furnish(self) -> None:
        """Grand rooms and the entrance are dealt first, since few lines suit them."""
        bare = [n for n, it in self.file.rooms.items() if not it.model_fields_set >= _PLACE]
        for number in sorted(bare, key=lambda n: self.role(n) in SIZES):
            room, role, stream = (
                self.file.rooms[number],
                self.role(number),
                self.hand(number, "place").stream,
            )
            known = [*self.own.rooms.values(), *self.kind.rooms]
            like = (it for it in known if room.look == it.look or room.name == it.name)
            dealt = next(like, None)
            if room.says("look") and not (dealt and dealt.look[:20] == room.look[:20]):
                # Any other name might belie the GM's words.
                name = "Rotunda" if room.shape == "round" else _PLAIN_NAMES.get(role, role.title())
                self.put(number, room.filled(name=name, search="", features=[]))
                continue
            dealt = dealt or self._own_room(number)
            dealt = dealt or self.deck.deal("rooms", self.kind.rooms, stream, partial(misfit, role))
            said = {
                key: with_rolls(getattr(dealt, key), self.run, stream.at(key)) for key in _PLACE
            }
            said["features"] = [*dealt.features, *["pillars"] * self._needs_pillars(room, dealt)]
            self.put(number, room.filled(**said))

    def _own_room(self, number: int) -> Furnished | None:
        """Unless the GM has named this room otherwise, or moved ours."""
        own, names = self.own.rooms.get(number), {it.name for it in self.file.rooms.values()}
        return own if own and not self.file.rooms[number].name and own.name not in names else None

    def _needs_pillars(self, room: KeyedRoom, dealt: Furnished) -> bool:
        """To hold up a built roof of more than sixty feet."""
        is_built = room.shape not in ("cave", "ragged", "niches")
        return (
            is_built
            and min(room.size or [0]) > 6
            and "pillars" not in dealt.features
            and self.kind.plan_for(self.file.kind) in ("temple", "keep")
        )

    def muster(self, given: Monster, number: int) -> Monster:
        """With its number, hit points and mood. A name alone is looked up."""
        hand, run = self.hand(number, "monster"), self.run
        known = next((it for it in self.denizens if it.is_called(slug(given.name))), None)
        like = dressed(known or Denizen(name=given.name), run)
        borrowed = (
            ("doing", "wants", "number") if given.stats else (*Creature.model_fields, "abilities")
        )
        who = given.filled(**{key: getattr(like, key) for key in borrowed})
        rules = run.rules(DungeonRules)
        if not who.wants and not given.says("wants"):
            who = who.but(wants=run.roller.deal(hand, "wants", rules.wants.get(who.mind, [])))
        who = who.but(doing=who.doing or (who.mind != "person" and rules.prowling) or rules.doing)
        if not who.stats:
            advice = "Add a line like stats: AC 7 [12], HD 1, spear d6, Mv 120, Ml 7"
            run.warn(f"{quoted(who.name)} has no stats. {advice}", given)
        is_done = (
            given.says("mood") and len(given.doing) <= 1 and not (who.number and who.number.pools)
        )
        if is_done and who.doing == given.doing and len(who.hp) == who.count:
            return who
        band, mood = move_in(who, self.shape, hand, run)
        rolled = {key: getattr(band, key) for key in ("name", "wants", "stats", "special", "looks")}
        return who.filled(mood=mood).but(
            **rolled,
            number=who.number and Dice(plus=band.count),
            doing=[band.doing] if band.doing else [],
            hp=[*who.hp, *band.hit_points[len(who.hp) :]][: band.count],
        )

    def _monster(self, number: int) -> Monster:
        """A ruin's own come first, on the level that they are written for."""
        level, hand = self.level_of(number), self.hand(number, "who")
        must_talk = self.has_tie(number, "quarrel")
        own = self.own.inside.monsters if self.own.inside else []
        for them in (own, self._kin("monsters", "bandits")):
            fit = [
                it for it in them if it.level == level and (it.mind == "person" or not must_talk)
            ]
            if who := self.deck.unused(fit, hand.stream):
                return Monster(name=who.name)
        near = dwellers(self.kind.monsters, level)
        talkers = [it for it in near if it.mind == "person"]
        choices = talkers if talkers and must_talk else near
        return Monster(name=hand.deal(f"monsters {level} {len(choices)}", choices).name)

    def _stock(self, number: int, is_lair: bool) -> tuple[KeyedRoom, str]:
        """The stocking die, for a room whose file is silent. The GM's word is never added to."""
        room, hand = self.file.rooms[number], self.hand(number, "stock")
        stock: str = hand.stream.pick(self.run.rules(DungeonRules).die)
        stock = "monster" if is_lair or self.has_tie(number, "quarrel") else stock
        given = next((key for key in _STOCK if getattr(room, key)), None)
        if given or (stock != "empty" and room.says(stock)):
            stock = given or "empty"
        elif stock == "monster":
            is_peopled = self.own.is_peopled(number) and not self.has_tie(number, "quarrel")
            room = room.but(monster=None if is_peopled else self._monster(number))
        elif stock != "empty":
            things: Sequence[RoomTrap | Special] = (
                self.kind.traps if stock == "trap" else self.kind.specials
            )
            dealt = self.deck.deal(f"{stock}s", things, hand.stream.at(stock), partial(_echo, room))
            room = room.but(**{stock: with_rolls(dealt, self.run, hand.stream.at("rolls"))})
        room = room.filled(**dict.fromkeys(_STOCK))
        if room.monster:
            room = room.but(monster=self.muster(room.monster, number))
        if room.trap and "[damage]" in room.trap.effect:
            dice = self.run.rules(ChestRules).trap_damage.repeated(self.level_of(number))
            effect = room.trap.effect.replace("[damage]", f"{dice.shaped(self.shape)} damage")
            room = room.but(trap=room.trap.model_copy(update={"effect": effect}))
        return room, stock

    def _treasure(self, number: int, room: KeyedRoom, is_owed: bool) -> Treasure:
        is_guarded = bool(room.monster or room.trap) and not self.has_tie(number, "clue")
        cards, hand = cards_with_coin(self.run) if is_owed else DECK, self.hand(number, "treasure")
        level = self.level_of(number)
        found = roll_treasure(level, is_guarded, self.kind, cards, self.shape, hand, self.run)
        is_bulky = any(" cp)" in it for it in found.valuables)  # A ruin's own may be a mere pail.
        own = (
            self.own.inside.containers
            if self.own.inside and found.container and not is_bulky
            else []
        )
        if container := self.deck.unused(own, hand.stream):
            return found.but(container=with_rolls(container, self.run, hand.stream.at("container")))
        return found

    def stock(self, floor: int) -> None:
        """Dead ends pay, clues are true, and no level is without a monster, coin or magic."""
        before, odds = self.file.on(floor), self.run.rules(DungeonRules).stocking
        for number in sorted(before, key=lambda n: n == self.hearts[floor]):
            is_deserted = number == self.hearts[floor] and not any(
                room.monster for room in self.file.on(floor).values()
            )
            room, stock = self._stock(number, is_lair=is_deserted)
            if not room.says("treasure"):
                is_dead_end = len({way.to for way in self.exits[number]}) == 1
                is_owed = is_dead_end or self.has_tie(number, "clue")
                chance = odds[stock].treasure if stock in odds else None
                has_some = is_owed or (chance and chance.happens(self.hand(number, "luck").stream))
                room = room.but(
                    treasure=self._treasure(number, room, is_owed) if has_some else None
                )
            self.put(number, room)
        if unsaid := [number for number, room in before.items() if not room.says("treasure")]:
            self._hoard(floor, unsaid)

    def _hoard(self, floor: int, unsaid: list[int]) -> None:
        rooms = self.file.on(floor)
        number = max(unsaid, key=lambda n: (bool(rooms[n].treasure), n == self.hearts[floor], n))
        room, found = rooms[number], [it.treasure for it in rooms.values() if it.treasure]
        has_magic = any(it.magic for it in found)
        if not any(it.gp for it in found) or not (has_magic or room.treasure):
            room = room.but(treasure=self._treasure(number, room, is_owed=True))
        if room.treasure and not has_magic:
            magic = self.run.roller.deal_from(self.hand(number, "magic"), "dungeon-magic")
            room = room.but(treasure=room.treasure.but(magic=[magic]))
        self.put(number, room)

    def _detail(self, way: Way, own: str) -> Way:
        lists = {"locked": "keys", "secret": "secrets"}
        name = "entrances" if way.joins[0] == "outside" else lists.get(way.door)
        if way.says("detail") or not name or (name == "keys" and not way.key):
            return way
        if way.joins == ("passage", "passage") and name == "secrets":
            return way  # No room's entry would print its sign.
        hand = self.deck.hand("passage", *way.joins)
        detail = self.run.roller.deal(hand, name, [own] if own else getattr(self.kind, name))
        if name == "entrances" and way.door == "secret":
            sign = self.run.roller.deal(hand, "secrets", self.kind.secrets)
            detail = f"{detail}. It ends at a secret door. {sign}"
        return way.but(detail=detail)

    def mark_ways(self) -> None:
        ways = enumerate(self.file.passages)
        marked = [self._detail(way, self.own.entrances.get(n, "")) for n, way in ways]
        self.file = self.file.but(passages=marked)


_PLACE = {"name", "look", "search", "features"}
_STOCK = ("monster", "trap", "special")
