"""One section's use of a campaign, with the warnings and credits that follow from it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, cast

from generator.basics import limits
from generator.basics.errors import AlmanacError, Problem, place_of
from generator.basics.words import slug
from generator.campaign.content import C, Content, R
from generator.campaign.past import Past
from generator.campaign.store import Campaign
from generator.chance.streams import Stream
from generator.reading.fields import Source
from generator.reading.files import names_a_file
from generator.reading.pictures import read_picture
from generator.tables.rolls import Budget, Roller
from generator.tables.secrets import for_players, telltale_truth
from generator.tables.table import Table


@dataclass
class Run:
    """Whatever is read through a run is credited. To look without printing, ask its campaign."""

    campaign: Campaign
    stream: Stream = field(default_factory=lambda: Stream(""))
    section: str = ""  # its id, with which its entries' ids start
    for_players: bool = False
    is_handout: bool = False  # the GM asked for this very section for the players
    past: Past | None = None
    # The options of each section of this sheet, by its id, whichever edition it is for.
    fellows: dict[str, Any] = field(default_factory=dict)
    # These two are shared by a document's runs.
    budget: Budget = field(default_factory=Budget)
    shared: dict[object, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.warnings: dict[Problem, None] = {}
        self.sources: dict[Source, None] = {}
        self.roller = Roller(self.campaign.tables, self.use_table, self.budget)
        self._got: dict[tuple[type, str, object], Content] = {}
        self._tables: dict[int, Table] = {}

    def aside(self) -> "Run":
        """For rolling the GM's facts, of which a players' page then takes what it may."""
        return replace(self, for_players=False)

    def warn(self, message: str, at: object = None) -> None:
        self.warnings[Problem(message, place_of(at))] = None

    def warn_of(self, problems: list[Problem]) -> None:
        self.warnings |= dict.fromkeys(problems)

    def credit(self, *sources: Source) -> None:
        self.sources |= dict.fromkeys(sources)

    def doubt(self, doubts: list[Problem]) -> None:
        """A secret with no sure end is a warning to the GM, and bars the players' edition."""
        if self.for_players and doubts:
            raise AlmanacError(doubts[:20])
        self.warn_of(doubts[:20])

    def get(self, model: type[C], name: str) -> C:
        key = (model, name, place_of(name))
        if key not in self._got:
            content, sources = self.campaign.load(model, name)
            self._got[key] = content
            self.credit(*sources)
            may_have_lost_a_name = model.names_others and self.campaign.layers(model.folder)[0]
            if not sources[0].is_bundled or may_have_lost_a_name:
                self.warn_of(list(content.unknown_names(self.campaign)))
        return cast(C, self._got[key])

    def rules(self, model: type[R]) -> R:
        return self.get(model, model.file)

    def names(self, folder: str) -> list[str]:
        return self.campaign.names(folder)

    def picture(self, path: Path, at: object = None) -> str:
        picture = read_picture(path)
        self.budget.picture_bytes += len(picture) * 3 // 4
        limit = limits.DOCUMENT_PICTURE_BYTES
        limits.hold(self.budget.picture_bytes, limit, "bytes of pictures", at)
        return picture

    def deal_through(self, entries: int) -> None:
        """Entries before the first that is printed cost time too."""
        self.budget.earlier_entries += max(0, entries)
        limits.hold_earlier(self.budget.earlier_entries)

    def use_table(self, table: Table) -> Table:
        """The table as this edition may print it or roll on it."""
        if id(table) not in self._tables:
            self.credit(*table.sources)
            self.warn_of(table.warnings())
            if self.for_players:
                self.doubt(list(table.doubts))
                self.warn_of(telltale_truth(table))
            self._tables[id(table)] = for_players(table) if self.for_players else table
        return self._tables[id(table)]

    def is_a_table(self, source: str) -> bool:
        """Its own name, or that of its file."""
        return bool(self.campaign.tables.find(source)) or slug(source) in self.names("tables")

    def find_tables(self, source: str) -> list[Table]:
        """A table by its name, or all those in a file. Pass each to `use_table` to print it."""
        index = self.campaign.tables
        if not names_a_file(source):
            if table := index.find(source, source):
                return [table]
            if not self.is_a_table(source):
                raise AlmanacError(self.campaign.missing("tables", source))
        path = self.campaign.find("tables", source)
        tables = index.tables_in(path)
        if not tables:
            cause = Problem("There is no random table in this file.", place_of(path))
            raise AlmanacError([*index.notes(path), cause])
        self.warn_of(index.notes(path))
        return tables
