"""The lines of a guide and of its trouble, with the realm's own facts and pages in their slots."""

from collections.abc import Iterable

from generator.basics.words import Line, capital
from generator.campaign.content import is_bundled
from generator.sheets.common.creatures import with_xp
from generator.sheets.common.foes import with_small_figures
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.wording import TICK, Cell, Part, lead, page_of, paragraph, said
from generator.world.dungeon.insides import trouble_of
from generator.world.realm.hexes import Hex
from generator.world.realm.telling import Facts, GuideRules, facts_of
from generator.world.slots import SLOT


class Teller:
    def __init__(self, book: Gazetteer, facts: Facts | None = None) -> None:
        self.book, self.rules = book, book.run.rules(GuideRules)
        self.facts = facts or facts_of(book.realm, book.fallen)
        self.trouble = trouble_of(book.realm, book.run)
        self._named: set[str] = set()

    def lines(self, key: str, count: int = 1) -> list[str]:
        """A line with few slots is a last resort, for a realm with few facts."""
        stream = self.book.realm.stream.at("guide", key)
        fit = [it for it in getattr(self.rules, key) if {*SLOT.findall(it)} <= self.facts.keys()]
        rich = [it for it in fit if len(SLOT.findall(it)) > 3]
        fit = rich if key == "lands" and rich else fit
        drawn = stream.draw(fit, min(count, len(fit)))
        return [self.book.run.roller.fill(it, stream.at(n)) for n, it in enumerate(drawn)]

    def _of_the_trouble(self, key: str, lines: Iterable[str]) -> list[str]:
        fit = [it for it in lines if it and {*SLOT.findall(it)} <= self.facts.keys()]
        stream = self.book.realm.stream.at("guide", key)
        return [self.book.run.roller.fill(it, stream.at(n)) for n, it in enumerate(fit)]

    def own_or_dealt(self, own: str, key: str, count: int = 1) -> list[str]:
        """This trouble's own, unless it has none or the GM has written the guide's."""
        is_ours = all(map(is_bundled, getattr(self.rules, key)))
        return self.own(own) * is_ours or self.lines(key, count)

    def own(self, key: str) -> list[str]:
        """The trouble's line or lines, if the realm's is one that has any."""
        lines = getattr(self.trouble, key) if self.trouble else []
        return self._of_the_trouble(key, [lines] if isinstance(lines, str) else lines)

    def reach(self, at: Hex) -> Cell:
        """What the trouble has brought to this place, if it is the village or the landmark."""
        lines = (
            it
            for key in ("village", "landmark")
            if self.facts.get(key) == at
            for it in self.own(key)
        )
        line = next(lines, None)
        return paragraph(*self._scene(line), style="reach") if line else []

    def abroad(self) -> list[Cell]:
        """Its scenes on the road, each of which names its places afresh."""
        return [paragraph(*Teller(self.book)._scene(it)) for it in self.own("abroad")]

    def _scene(self, told: str) -> list[Part]:
        line = Line.of(told)
        name = [said(self.in_words(line.name), "italic")] * bool(line.detail)
        label = lead("The trouble.", link="trouble"), page_of("trouble")
        return [*label, *name, *self.told(line.detail or line.name)[0].parts]

    def talk(self) -> list[Cell]:
        """The trouble's rumors, set as the realm's are."""
        cells = []
        for n, it in enumerate(self.trouble.rumors if self.trouble else ()):
            says, *but = map(
                self.in_words, self._of_the_trouble(f"rumor {n}", (it.says, it.but)) or [""]
            )
            verdict = [lead("False:"), said(but[0])] if but else [said("True")]
            about = lead("Of the trouble.", link="trouble"), page_of("trouble")
            cells += [paragraph(TICK, Part(f"“{says}”", "italic"), *about, *verdict)] * bool(says)
        return cells

    def _pieces(self, line: str, *, runs_on: bool = False) -> list[str | Hex]:
        pieces: list[str | Hex] = [""]
        for n, part in enumerate(SLOT.split(line)):
            piece = self.facts.get(part, f"[{part}]") if n % 2 else part
            if isinstance(piece, str) and isinstance(last := pieces[-1], str):
                pieces[-1] = last + piece
            else:
                pieces.append(piece)
        return pieces if runs_on else [capital(str(pieces[0])), *pieces[1:]]

    def paged(self, cell: Cell) -> Cell:
        """A place is bold, with its page, the first time: for the dungeon, that of its map."""
        realm = self.book.realm
        own = {str(realm.troubled): f"map-{realm.troubled}:1"}

        def marked(part: Part) -> list[Part]:
            if not part.link:
                return [part]
            if part.link in self._named:
                return [part._replace(style="plain")]
            self._named.add(part.link)
            return [part, page_of(own.get(part.link, part.link))]

        return [it._replace(parts=[new for old in it.parts for new in marked(old)]) for it in cell]

    def told(self, line: str, label: str = "", *, runs_on: bool = False) -> Cell:
        words = self.book.naming(self._pieces(with_xp(line, self.book.run), runs_on=runs_on))
        return with_small_figures(self.paged(paragraph(lead(label), *words)))

    def labeled(self, line: str) -> Cell:
        it = Line.of(line)
        return self.told(it.detail or it.name, it.detail and f"{it.name}.")

    def in_words(self, line: str) -> str:
        pieces = self._pieces(line)
        return "".join(it if isinstance(it, str) else self.book.realm.called(it) for it in pieces)

    def plainly(self, key: str, own: str) -> str:
        return "".join(map(self.in_words, self.own_or_dealt(own, key)))
