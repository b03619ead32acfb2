"""Dealing so that nothing comes twice while a list lasts, across levels and across dungeons."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from generator.chance.dealer import Hand
from generator.chance.streams import Stream
from generator.tables.table import Row
from generator.world.filling import texts_in

T = TypeVar("T")
# How many lines of each list one dungeon usually takes, where that is more than two.
_APPETITE = {"rooms": 14, "containers": 3}


def _mark(thing: Any) -> str:
    """The words by which it is known again in a finished dungeon."""
    if isinstance(thing, Row):
        thing = thing.cells[0]
    elif not isinstance(thing, str):
        thing = f"{thing.name}\n" if hasattr(thing, "name") else thing.look
    return "\n" + str(thing).partition("((")[0].partition(": ")[0]


@dataclass(frozen=True)
class Share:
    """A ruin's part of each list. Ruins are rolled one at a time, so they cannot ask each other."""

    stream: Stream  # the realm's
    of_its_kind: int  # how many such ruins come before it
    of_all: int


class Deck:
    def __init__(self, stream: Stream, written: Sequence[object], share: Share | None) -> None:
        """Whatever is in `written` counts as dealt."""
        self.stream, self.share = stream, share
        self._written = "\n" + "\n".join(texts_in(list(written))) + "\n"
        self._uses = Counter[str]()
        self._counted: set[str] = set()
        self._own: dict[str, set[int]] = {}
        self.first: Mapping[str, Sequence[Any]] = {}  # by a list's name, what goes before it

    def _used(self, thing: object) -> int:
        if (mark := _mark(thing)) not in self._counted:
            self._counted.add(mark)
            self._uses[mark] += self._written.count(mark) if mark.strip() else 0
        return self._uses[mark]

    def _own_part(self, name: str, things: Sequence[Any]) -> set[int]:
        if self.share and name not in self._own:
            order = self.share.stream.at(name).draw(range(len(things)), len(things))
            order.sort(key=lambda n: getattr(things[n], "role", ""))
            parts = max(1, len(things) // _APPETITE.get(name, 2))
            turn = self.share.of_all if isinstance(things[0], Row) else self.share.of_its_kind
            self._own[name] = set(order[turn % parts :: parts])
        return self._own.get(name, set())

    def unused(self, things: Sequence[T], stream: Stream) -> T | None:
        if not (fresh := [it for it in things if not self._used(it)]):
            return None
        dealt = stream.at("unused").pick(fresh)
        self._uses[_mark(dealt)] += 1
        return dealt

    def deal(
        self,
        name: str,
        things: Sequence[T],
        stream: Stream,
        misfit: Callable[[T], int] | None = None,
    ) -> T:
        """The least used; of those, the best fit; of those, the first from a random cut."""
        is_table = isinstance(things[0], Row)  # such as the chests' traps
        if not is_table and (first := self.unused(self.first.get(name, ()), stream)):
            return cast(T, first)
        own, cut = self._own_part(name, things), stream.below(len(things))
        stride = stream.below(10**9) * 2 + 1

        def cost(n: int) -> tuple[int, ...]:
            unfit = misfit(things[n]) if misfit else 0
            return self._used(things[n]), unfit > 2, n not in own, unfit, (n + cut) * stride % 1009

        dealt = things[min(range(len(things)), key=cost)]
        self._uses[_mark(dealt)] += 1
        return dealt

    def hand(self, *key: str | int) -> "DeckHand":
        hand = DeckHand.alone(self.stream.at(*key))
        hand.deck = self
        return hand


class DeckHand(Hand):
    """For the code that chests and creatures share with other sheets."""

    deck: Deck

    def deal(self, name: str, things: Sequence[T]) -> T:
        held = self.held.setdefault(name, [])
        held.append(-1)
        return self.deck.deal(name, things, self.stream.at("deal", name, len(held)))
