"""From a file, which may be empty, to the whole dungeon: a short list of passes."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.basics.errors import Problems
from generator.basics.words import Line, slug
from generator.campaign.run import Run
from generator.chance.streams import Stream
from generator.drawing.floor_plan.chart import Ground
from generator.world.dungeon import ties
from generator.world.dungeon.charting import Survey
from generator.world.dungeon.deck import Deck, Share
from generator.world.dungeon.file import DungeonFile, KeyedRoom
from generator.world.dungeon.insides import Placed
from generator.world.dungeon.keying import Keyer
from generator.world.dungeon.kinds import DungeonKind
from generator.world.dungeon.mapping import floors_of, levels_of, mapped, ways_on
from generator.world.dungeon.plan.exits import Exit, exits
from generator.world.dungeon.plan.parts import Level
from generator.world.filling import with_rolls
from generator.world.settings import Shape

_GROUNDS: dict[str, Ground] = {"mine": "mine", "cave": "cave", "keep": "masonry"}
_CONTENTS = ("name", "look", "search", "features", "special", "trap", "treasure")


@dataclass(frozen=True)
class Order:
    """What is asked for, where the file does not say."""

    rooms: int = 10
    levels: int = 1
    dice: Shape = "curved"
    wants_own_plan: bool = False  # a ruin's, if it has one
    besides: Sequence[DungeonFile] = ()  # other dungeons, with which it should share nothing
    share: Share | None = None
    occupy: Callable[[DungeonFile], DungeonFile] = lambda file: file  # once it is mapped
    own_rooms: Callable[[DungeonFile], Placed] = lambda file: Placed({}, {})


@dataclass(frozen=True)
class Dungeon:
    file: DungeonFile  # with nothing left out
    kind: DungeonKind
    order: Order

    @cached_property
    def levels(self) -> list[Level]:
        return levels_of(self.file)

    @cached_property
    def exits(self) -> dict[int, list[Exit]]:
        return exits(self.levels)

    def keyer(self, file: DungeonFile, deck: Deck, run: Run, tries: Mapping[int, int]) -> Keyer:
        """`file` has this dungeon's plan, and leaves out what is to be rolled."""
        own = self.order.own_rooms(file)
        deck.first = own.inside.lists if own.inside else {}
        return Keyer(file, self.exits, self.kind, deck, self.order.dice, run, own, tries)

    def survey(self, floor: int, title: str, *, shows_secrets: bool) -> Survey:
        file, rooms = self.file, self.file.on(floor)
        ways = enumerate(ways_on(file, floor))
        return Survey(
            title=title,
            ground=file.walls or _GROUNDS.get(self.kind.plan_for(file.kind), "rock"),
            level=self.levels[floor - 1],
            is_upright=file.upright,
            up=self.levels[floor - 2].down if floor > 1 else (),
            names={number: room.name for number, room in rooms.items() if shows_secrets},
            features={number: _drawn(room, shows_secrets) for number, room in rooms.items()},
            looks={
                n: f"{it.look} {it.special.look if it.special else ''}" for n, it in rooms.items()
            },
            labels={n: label_of(way.detail) for n, way in ways if way.joins[0] == "outside"},
            stepped=[n for n, way in enumerate(ways_on(file, floor)) if _is_stepped(way.detail)],
            columns=file.columns if floor == 1 else (),
            water=file.water if floor == 1 else (),
        )


def _is_stepped(detail: str) -> bool:
    return any(word.startswith(("stair", "step")) for word in slug(detail).split("-"))


def label_of(detail: str) -> str:
    """Only what is set apart as a label is lettered, where players may read it."""
    line = Line.of(detail)
    return line.name if line.detail and len(line.name) <= 30 else ""


def _drawn(room: KeyedRoom, shows_secrets: bool) -> list[str]:
    """What anyone sees comes first, so that both editions put it in the same place."""
    things = [*room.features, room.special.feature if room.special else ""]
    if shows_secrets:
        is_in_view = room.treasure and room.treasure.container and not room.treasure.hidden
        things += ["chest" if is_in_view else "", room.trap.feature if room.trap else ""]
        things += ["trap"] * bool(room.trap and not room.trap.feature)
    return [thing for thing in things if thing]


def _keyed(dungeon: Dungeon, keyer: Keyer, has_ties: bool = True) -> Dungeon:
    given = keyer.file
    keyer.tell_story()
    keyer.furnish()
    for floor in floors_of(given):
        keyer.stock(floor)
    keyer.mark_ways()
    spared = {n for n, room in given.rooms.items() if room.says("look")}
    links, rows, turns = list(given.links), {}, {}
    for floor in floors_of(given):
        links += [] if has_ties else ties.tie_rooms(keyer, floor, spared)
        rows[floor] = ties.wanderers(keyer, floor)
        turns[floor] = ties.checks(keyer, floor, len(rows[floor]))
    return replace(dungeon, file=keyer.file.but(links=links, wanderers=rows, checks=turns))


def whole(file: DungeonFile, order: Order, run: Run) -> Dungeon:
    """The file has its seed."""
    stream = Stream(file.seed, "dungeon")
    if not file.kind:
        taken = [slug(other.kind) for other in order.besides]
        unfit = ("cave", "mine") if file.walls in ("rock", "masonry") else ()
        kinds = sorted(name for name in run.names("dungeon-kinds") if name not in unfit)
        file = file.but(kind=min(stream.at("kind").draw(kinds, len(kinds)), key=taken.count))
    kind = run.get(DungeonKind, file.kind)
    said: DungeonFile = with_rolls(file.without("seed"), run, stream.at("said"))
    plan = kind.plan_for(file.kind)
    file = mapped(said.but(seed=file.seed), plan, order.rooms, order.levels, stream.at("plan"))
    Problems(ties.loose_ends(file)).raise_any()
    dungeon = Dungeon(order.occupy(file), kind, order)
    deck = Deck(stream, [dungeon.file, *order.besides], order.share)
    return _keyed(dungeon, dungeon.keyer(dungeon.file, deck, run, {}), file.says("links"))


def rerolled(dungeon: Dungeon, numbers: Sequence[int], run: Run) -> Dungeon:
    """From the finished dungeon, so that its plan and its other rooms cannot change."""
    tries, seen = Counter[int](), [dungeon.file, *dungeon.order.besides]
    for number in sorted(numbers):
        tries[number] += 1
        file, room = dungeon.file, dungeon.file.rooms[number]
        bare = room.without(*_CONTENTS, "" if room.monster and room.monster.stays else "monster")
        deck = Deck(Stream(file.seed, "dungeon"), [*seen, file], dungeon.order.share)
        emptied, turn = file.with_rooms({number: bare}), {number: tries[number]}
        dungeon = _keyed(dungeon, dungeon.keyer(emptied, deck, run, turn))
        seen.append(file.but(rooms={number: room}))
    return dungeon


def without_the_slain(dungeon: Dungeon, is_slain: Callable[[str], bool], run: Run) -> Dungeon:
    """Their rooms stand empty, and they wander no more."""
    rooms = dungeon.file.rooms.items()
    gone = {n: it.but(monster=None) for n, it in rooms if it.monster and is_slain(it.monster.name)}
    links = (
        it
        for it in dungeon.file.links
        if it.kind != "quarrel" or not {it.room, it.about} & set(gone)
    )
    file = dungeon.file.with_rooms(gone).but(links=list(links))
    deck = Deck(Stream(file.seed, "dungeon"), [file], dungeon.order.share)
    return _keyed(dungeon, dungeon.keyer(file, deck, run, {}))
