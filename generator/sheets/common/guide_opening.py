"""A guide's first pages, its cover and its back cover, told from the realm's own facts."""

from collections.abc import Iterable

from generator.basics.words import Line, capital, counted, listed
from generator.campaign.content import is_bundled
from generator.sheets.common.arms import arms_of
from generator.sheets.common.drawings import on_a_cover
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, Part, lead, page_of, paragraph, said
from generator.world.dungeon.insides import trouble_of
from generator.world.realm.hexes import Hex
from generator.world.realm.telling import SLOT, GuideRules, facts_of, sights

HOOKS, POWERS = 3, 6
_STAGES = {"soon": "In three days", "later": "In a week", "last": "On the eve"}


class Teller:
    def __init__(self, book: Gazetteer) -> None:
        self.book, self.rules = book, book.run.rules(GuideRules)
        self.facts = facts_of(book.realm, book.fallen)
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

    def omen(self, key: str) -> list[str]:
        """This trouble's own, unless it has none or the GM has written the guide's."""
        is_ours = all(map(is_bundled, getattr(self.rules, key)))
        own = [getattr(self.trouble, key)] if self.trouble and is_ours else []
        return self._of_the_trouble(key, own) or self.lines(key)

    def endings(self) -> list[str]:
        return self._of_the_trouble("endings", self.trouble.endings if self.trouble else [])

    def _pieces(self, line: str) -> list[str | Hex]:
        pieces: list[str | Hex] = [""]
        for n, part in enumerate(SLOT.split(line)):
            piece = self.facts.get(part, f"[{part}]") if n % 2 else part
            if isinstance(piece, str) and isinstance(last := pieces[-1], str):
                pieces[-1] = last + piece
            else:
                pieces.append(piece)
        return [capital(str(pieces[0])), *pieces[1:]]

    def paged(self, cell: Cell) -> Cell:
        """A place gets its page the first time: for the dungeon, that of its map."""
        realm = self.book.realm
        own = {str(realm.troubled): f"map-{realm.troubled}:1"}

        def marked(part: Part) -> list[Part]:
            is_new = part.link and part.link not in self._named
            self._named.add(part.link)
            return [part, page_of(own.get(part.link, part.link))] if is_new else [part]

        return [it._replace(parts=[new for old in it.parts for new in marked(old)]) for it in cell]

    def told(self, line: str, label: str = "") -> Cell:
        words = self.book.naming(self._pieces(line))
        return self.paged(paragraph(lead(label), *words))

    def labeled(self, line: str) -> Cell:
        it = Line.of(line)
        return self.told(it.detail or it.name, it.detail and f"{it.name}.")

    def plainly(self, key: str) -> str:
        pieces = (piece for line in self.lines(key) for piece in self._pieces(line))
        return "".join(it if isinstance(it, str) else self.book.realm.called(it) for it in pieces)


def _powers(book: Gazetteer) -> list[Cell]:
    """The uniques that lair nearest to the trouble, and what each is after."""
    realm, powers = book.realm, []
    for at in sorted(realm.sites(), key=(realm.troubled or realm.home).distance):
        if (who := realm.hexes[at].lair) and not book.fallen.has(who.name):
            band = realm.band(at, who, book.shape, book.run)
            home = (lead("at", "plain"), lead(f"{realm.called(at)}.", "plain", str(at)))
            wants = said(band.wants and f"Wants: {band.wants}", "italic")
            powers.append(paragraph(lead(f"{band.label},"), *home, page_of(str(at)), wants))
    return powers[:POWERS]


def _back(teller: Teller) -> Result:
    realm, facts = teller.book.realm, teller.facts
    counts = {"keyed place": len(realm.sites()), "haunting": len(realm.hauntings)}
    counts["rumor"] = len(realm.rumors)
    inside = listed([counted(count, thing) for thing, count in counts.items() if count])
    data: Json = {
        "blurb": teller.plainly("blurbs"),
        "inside": f"A hex crawl for old-school games, {facts['miles']} miles across"
        + f", with {inside}" * bool(inside),
        "arms": realm.file.chief and arms_of(realm.file.chief, teller.book),
    }
    return Result(template="guide-back", reader="gm", title="", data=data)


def opening(book: Gazetteer, spares: list[Result]) -> Result:
    teller, realm = Teller(book), book.realm
    drawings = book.drawings(sights(realm))
    others = drawings[1:]
    scene, *_ = [*book.drawings(filter(None, [realm.troubled])), *others, None]
    shown = [it.name for it in (*drawings[:1], scene) if it]
    trouble = teller.paged(paragraph(*book.trouble()))
    return Result(
        template="guide-opening",
        reader="gm",
        title="What Is Wrong Here",
        data={
            "trouble": trouble,
            "drawing": scene,
            "land": [teller.told(it) for key in ("lands", "rulers") for it in teller.lines(key)],
            "hooks": list(map(teller.labeled, teller.lines("hooks", HOOKS))),
            "omens": [
                (when, teller.told(it)) for key, when in _STAGES.items() for it in teller.omen(key)
            ],
            "endings": list(map(teller.labeled, teller.endings())),
            "powers": _powers(book),
        },
        drawings=sorted(others, key=lambda it: it.name in shown),
        cover={
            "title": realm.file.title,
            "subtitle": teller.plainly("mottoes"),
            "drawing": on_a_cover(drawings[0]) if drawings else None,
        },
        back=_back(teller),
        spares=spares,
    )
