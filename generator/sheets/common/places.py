"""The wording of a realm's sites and rumors, wherever they are printed."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from generator.basics.words import capital, prose, slug
from generator.campaign.content import is_bundled
from generator.campaign.run import Run
from generator.sheets.common.creatures import band_words, with_xp
from generator.sheets.common.drawings import WAYSIDES, Drawing, drawing_of, vista
from generator.sheets.common.result import Json
from generator.sheets.common.wording import TICK, Cell, Part, aid, lead, page_of, paragraph, said
from generator.world.creature import Band, Creature
from generator.world.quarrels import Place, Staged, staged, written_for
from generator.world.realm.fallen import fallen_in
from generator.world.realm.file import Spot, Want
from generator.world.realm.hexes import Hex
from generator.world.realm.lore import ANYWHERE, Sites, is_outdoors
from generator.world.realm.opening import open_realm
from generator.world.realm.realm import Realm, Told
from generator.world.realm.roadside import quarter
from generator.world.realm.setting import RealmSetting
from generator.world.realm.terrain import WATER
from generator.world.settings import Shape
from generator.world.slain import Fallen
from generator.world.slots import letters

NEAREST = re.compile("[Tt]he nearest (other )?settlement(’s)?")
_WAY = re.compile(r"\(\d+, [^()]*\)\.?")


def site_facts(spot: Spot) -> Json | None:
    if spot.site == "none":
        return None
    return {"kind": spot.site, "name": spot.name} | ({"holds": spot.holds} if spot.holds else {})


def with_pages(cell: Cell) -> Cell:
    """With the page of each place that it names in bold, and the way there in smaller type."""

    def paged(part: Part) -> list[Part]:
        if part.link and part.style == "bold":
            return [part, page_of(part.link)]
        return [part._replace(style="small") if _WAY.fullmatch(part.text) else part]

    return [it._replace(parts=[new for part in it.parts for new in paged(part)]) for it in cell]


@dataclass(frozen=True)
class Gazetteer:
    """A realm as one section tells it."""

    realm: Realm
    run: Run
    shape: Shape = "curved"
    fallen: Fallen = field(default_factory=Fallen)
    has_numbers: bool = True  # A place of its own is on no map.

    @classmethod
    def of(cls, source: str, options: RealmSetting, shape: Shape, run: Run) -> "Gazetteer":
        realm = open_realm(source, options.shaping, run)
        return cls(realm, run, shape, fallen_in(realm, options.slain, run))

    def kind(self, at: Hex) -> str:
        spot = self.realm.hexes[at]
        if spot.site == "settlement":
            return (
                "Chief town"
                if at == self.realm.file.chief and self.has_numbers
                else capital(spot.kind)
            )
        return capital(str(spot.site)) if spot.site != "none" else self.realm.titles[spot.region]

    def pointer(self, at: Hex, start: Hex | None = None) -> list[Part]:
        """A place's name, its hex, and the way to it."""
        name, way = self.realm.called(at), self.realm.way(start, at) if start else ""
        where = ", ".join(filter(None, [str(at) * self.has_numbers, way]))
        if not name:
            return [lead(f"hex {where}" if self.has_numbers else f"a spot {way}", link=str(at))]
        return [lead(name, link=str(at)), lead(f"({where})" if where else "", "plain")]

    def dwellers(self, at: Hex, day: int | None = None) -> Cell:
        return self.occupants(at, day) + self.lair(at, day)

    def _living(self, at: Hex, who: Creature | None, day: int | None) -> Band | None:
        band = who and self.realm.band(at, who, self.shape, self.run)
        return band if band and not self.fallen.has(band.name, day) else None

    def occupants(self, at: Hex, day: int | None = None) -> Cell:
        band = self._living(at, self.realm.hexes[at].occupants, day)
        return band_words(band) if band else []

    def lair(self, at: Hex, day: int | None = None) -> Cell:
        band = self._living(at, who := self.realm.hexes[at].lair, day)
        return self._in_its_lair(at, who, band) if who and band else []

    def _in_its_lair(self, at: Hex, who: Creature, band: Band) -> Cell:
        is_inside = self.realm.hexes[at].site == "ruin" and not is_outdoors(who, self.run)
        if is_inside and self.realm.has_our_doing(at, who, self.run):
            band = replace(band, doing="")
        what = self.run.get(Sites, ANYWHERE).uniques.get(slug(who.name), "")
        where = prose(what, "Lairs deep inside" if is_inside else "Lairs nearby")
        return band_words(band, Part(where, "small"))

    def is_mild(self, at: Hex) -> bool:
        """Such a ruler did not burn anyone for a trifle, so the dead are an earlier reign's."""
        return self.realm.hexes[at].cruelty == "merciful"

    @cached_property
    def _settlements(self) -> list[Hex]:
        return self.realm.sites("settlement")

    def nearest_to(self, at: Hex) -> Hex | None:
        return min((it for it in self._settlements if it != at), key=at.distance, default=None)

    @cached_property
    def hinterlands(self) -> dict[Hex | None, list[Hex]]:
        """The sites to which each settlement is the nearest."""
        lands: dict[Hex | None, list[Hex]] = {}
        for at in self.realm.sites():
            lands.setdefault(self.nearest_to(at), []).append(at)
        return lands

    def has_part(self, show: str) -> bool:
        return show in {getattr(it, "show", "") for it in self.run.fellows.values()}

    @cached_property
    def quarrel(self) -> Staged | None:
        """Only in a book that has its opening, which the quarrel follows."""
        if not self.has_part("opening"):
            return None
        written = written_for(self.realm, self.run)
        return staged(written, self.realm, self.run) if written else None

    @property
    def hidden_places(self) -> dict[Hex, Place]:
        """The quarrel's own, in hexes that the realm itself leaves empty."""
        return self.quarrel.places if self.quarrel else {}

    @property
    def places(self) -> dict[Hex, str]:
        """The names of all that the book keys, in the map's order."""
        names = {at: self.realm.called(at) for at in self.realm.sites()}
        names |= {at: it.name for at, it in self.hidden_places.items()}
        return {at: names[at] for at in self.realm.hexes if at in names}

    def located(self, cell: Cell, at: Hex) -> Cell:
        """A site's words cannot know which settlement is nearest to it, and the realm does."""
        if not (near := self.nearest_to(at)):
            return cell

        def named(found: re.Match[str]) -> str:
            return self.realm.called(near) + (found[2] or f" ({near})")

        def told(part: Part) -> Part:
            return part._replace(text=NEAREST.sub(named, part.text))

        return [it._replace(parts=list(map(told, it.parts))) for it in cell]

    def closer(self, at: Hex, instead: str = "") -> Cell:
        """Its words were written with the site's own unique alive."""
        spot = self.realm.hexes[at]
        found, who = with_xp(instead or spot.closer, self.run), spot.occupants
        told = paragraph(bool(found) and lead("Look closer:"), said(found))
        if told and who and self.fallen.has(who.name):
            return told + aid(said(f"{capital(who.name)} is now gone for good", "bold"))
        return told

    def told_want(self, at: Hex) -> Want | None:
        """A book drops our second bid for a prize, whose reason was written for no prize at all.

        The troubled ruin's key names every bidder, so those stay.
        """
        want, lines = self.realm.hexes[at].wants, self.run.get(Sites, ANYWHERE).rivalries
        if not want or self.realm.as_written(at).wants or want.from_ == self.realm.troubled:
            return want
        return None if letters(want.why) in map(letters, filter(is_bundled, lines)) else want

    def wanting(self, at: Hex) -> list[Hex]:
        return [it for it in self.realm.wanted_from.get(at, ()) if self.told_want(it)]

    def want(self, at: Hex, *, in_a_book: bool = False) -> Cell:
        """In a book, a person's wants stand beside it."""
        if not (want := self.told_want(at) if in_a_book else self.realm.hexes[at].wants):
            return []
        there, where = self.realm.hexes[want.from_], self.pointer(want.from_, at)
        what, why = want.what or there.prize, want.why or ("" if want.what else there.sought)
        label = f"The {self.realm.hexes[at].kind} wants" if in_a_book else "Wants"
        is_long = in_a_book and (" from " in what or ", " in what)
        prize = lead(f"{what}, which is at" if is_long else f"{what} from", "plain")
        return paragraph(lead(label), prize, *where, said(why))

    def rumor(self, told: Told) -> Cell:
        """For the GM, with where it points and whether it is so."""
        verdict = [lead("False:"), said(told.but)] if told.but else [said("True")]
        *place, last = (it for it in self.pointer(told.about, told.at) if it.text)
        quote = Part(f"“{told.says}”", "italic")
        return paragraph(
            TICK, quote, *place, said(last.text, last.style)._replace(link=last.link), *verdict
        )

    def heard(self, told: Told) -> Cell:
        """For the players, with only the way that the teller points."""
        way = capital(self.realm.way(told.at, told.about))
        return paragraph(TICK, Part(f"“{told.says}”", "italic"), said(way))

    def rumors_at(self, at: Hex) -> list[Told]:
        return [it for it in self.rumors() if it.at == at]

    def rumors(self) -> list[Told]:
        """Word of a unique outlives it by no more than a game night."""
        lairs = ((it, self.realm.hexes[it.about].lair) for it in self.realm.rumors)
        return [
            told
            for told, who in lairs
            if not (who and self.fallen.has(who.name) and slug(who.name) in slug(told.says))
        ]

    def drawing(self, at: Hex) -> Drawing | None:
        """Of what is seen from afar. If ours is unlike it, only the GM's own picture is printed."""
        from generator.drawing.vignettes.sites import drawing_for

        spot = self.realm.hexes[at]
        if spot.site == "none" or not spot.drawing:
            return None
        names, ground = (spot.name, str(at) * self.has_numbers), self.realm.ground[at]
        drawing = drawing_of(str(spot.site), spot.drawing, *names, ground=ground)
        name = drawing_for(str(spot.site), spot.drawing, spot.look)
        return replace(drawing, name=name, look=spot.look, caption=spot.name, link=names[1])

    def drawings(self, hexes: Iterable[Hex]) -> list[Drawing]:
        return [it for it in map(self.drawing, hexes) if it and it.name]

    def vistas(self, part: str, sort: str = "", rank: int = 1) -> list[Drawing]:
        """With a thing of that sort in it. A later `rank` has rarer land, and another thing."""
        wayside = WAYSIDES[sort][quarter(self.realm.stream) + 1 - rank] if sort else ""
        grounds = Counter(it for it in self.realm.ground.values() if it != WATER).most_common(rank)
        return [
            replace(vista(it, f"{self.realm.file.title}, {part}"), look=wayside)
            for it, _ in grounds[-1:]
        ]

    def trouble(self) -> list[Part]:
        return self.naming(self.realm.trouble)

    def naming(self, pieces: list[str | Hex]) -> list[Part]:
        """Words, with each hex among them as the name of its site."""
        words = list[Part]()
        for before, part in zip(["", *pieces], pieces, strict=False):
            if isinstance(part, Hex):
                name = self.realm.called(part) or self.places.get(part)
                words.append(lead(name or str(part), link=str(part)))
            elif isinstance(before, Hex) and part[:1] != " ":  # What follows a name stays on it.
                tail, _, rest = part.partition(" ")
                words[-1] = words[-1]._replace(text=words[-1].text + tail)
                words.append(lead(rest.strip(), "plain"))
            else:
                words.append(lead(part.strip(), "plain"))
        return words
