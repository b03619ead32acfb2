"""A document as the press takes it: its parts, and the paper that they go on."""

from dataclasses import dataclass, field
from typing import Any

PAPERS = {
    "letter": (612.0, 792.0),
    "a4": (595.276, 841.89),
    "a5": (419.528, 595.276),
    "half-letter": (396.0, 612.0),
}
PANELS = 8
# A glyph costs the PDF nothing; a browser gets a box that can be ticked.
TICK = '<i class="tick">☐</i>'
Drawing = dict[str, Any]  # as sheets/common/drawings.py describes one


class TooManyPanelsError(Exception):
    def __str__(self) -> str:
        return f"This needs {self.args[0]} panels, and a pocket zine has {PANELS}."


@dataclass(frozen=True)
class Stock:
    """The paper in the printer, and the page that folding leaves of it. Sizes are in points."""

    paper: str
    fold: str = "none"

    @property
    def sheet(self) -> tuple[float, float]:
        short, long = PAPERS[self.paper]
        return (short, long) if self.fold == "none" else (long, short)

    @property
    def page(self) -> tuple[float, float]:
        across, down = {"none": (1, 1), "booklet": (2, 1), "pocket": (4, 2)}[self.fold]
        return self.sheet[0] / across, self.sheet[1] / down

    @property
    def size(self) -> str:
        return "large" if self.page[0] > 500 else "small" if self.page[0] > 380 else "tiny"

    @property
    def text_width(self) -> float:
        """Inside the margins that the style sheets set."""
        if self.fold == "booklet":
            return self.page[0] - 52
        return self.page[0] - {"large": 60, "small": 52, "tiny": 30}[self.size]

    @property
    def text_height(self) -> float:
        return self.page[1] - {"large": 68, "small": 66, "tiny": 42}[self.size]

    @property
    def columns(self) -> int:
        return 2 if self.size == "large" else 1

    @property
    def ruled_lines(self) -> int:
        return int(self.page[1] / 20)

    @property
    def spares(self) -> int:
        """The most pages of padding that the fold can need."""
        return {"none": 0, "booklet": 3, "pocket": PANELS - 1}[self.fold]

    def padding(self, pages: int) -> int:
        """How many pages of padding must follow so many, for the fold to come out even."""
        if self.fold == "pocket" and pages > PANELS:
            raise TooManyPanelsError(pages)
        return -pages % (self.spares + 1)

    @property
    def cards_across(self) -> int:
        return {"large": 3, "small": 2, "tiny": 1}[self.size]


@dataclass(frozen=True)
class Part:
    template: str
    data: object
    title: str
    subtitle: str
    new_page: bool
    reader: str  # gm, players or anyone, for the footer
    section: str = ""  # its id in the recipe, if it is one of those
    drawings: list[Drawing] = field(default_factory=list)  # for the room under it
    hex: str = ""  # if it is all about one, which links to that hex may then lead to

    @property
    def key(self) -> str:
        """One section may print several settlements or dungeons."""
        return f"{self.section}/{self.title}"


Run = list[tuple[int, Part]]


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    language: str
    stock: Stock
    theme: str
    parts: list[Part]
    cover: str | None  # a picture, or empty for our ornament
    has_back_cover: bool
    has_contents: bool
    credits: list[str]
    reprint: str
    edition: str = "gm"  # or players
    identity: str = ""  # under which a browser keeps its ticks and notes
    has_ruled_notes: bool = True  # If not, spare room gets a drawing.
    has_gm_footers: bool = True
    cover_drawing: Drawing | None = None  # in place of our ornament
    cover_inset: Drawing | None = None  # of what the subtitle speaks of
    scenery: list[Drawing] = field(default_factory=list)  # for under a part that has no drawings
    cover_foot: str = ""  # what sort of book it is
    back: Part | None = None  # what the back cover says above the credits
    spares: list[Part] = field(default_factory=list)  # of a page each, if the fold needs them

    @property
    def name(self) -> str:
        first = self.parts[0]
        return self.title or ": ".join(filter(None, (first.title, first.subtitle)))

    def runs(self, spread: int = 0) -> list[Run]:
        """Numbered parts, grouped so that each group starts a page.

        The part numbered `spread` will move to the middle, so the others flow past it.
        """
        runs: list[Run] = []
        for number, part in enumerate(self.parts, 1):
            if number == spread:
                continue
            if part.new_page or not runs:
                runs.append([])
            runs[-1].append((number, part))
        if spread:  # Not last, where it would lend its title to the spare pages.
            runs.insert(max(1, len(runs) - 1), [(spread, self.parts[spread - 1])])
        return runs

    def reader_of(self, run: Run) -> str:
        """As the footer names them."""
        readers = {part.reader for _, part in run}
        reader = next(reader for reader in ("gm", "anyone", "players") if reader in readers)
        return reader if self.has_gm_footers else "anyone"

    @property
    def reprint_at(self) -> str:
        """A zine says how to reprint it once; a command too long for a footer goes at the end."""
        if not self.reprint or all(part.reader != "gm" for part in self.parts):
            return "nowhere"
        if self.stock.fold != "none" or not self.has_gm_footers:
            return "end"
        return "footer" if len(self.reprint) < self.stock.page[0] / 2 - 40 else "end"
