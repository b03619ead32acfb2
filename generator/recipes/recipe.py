"""A recipe: which sheets to print, in what order, with what settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, WithJsonSchema

from generator.basics import limits
from generator.basics.errors import Problem
from generator.campaign.past import Past
from generator.campaign.store import Campaign
from generator.reading.fields import File, Keyword, Name, Names, Seed, Source, Text, several
from generator.reading.models import Model, key_of
from generator.rules.settings import PartySetting
from generator.sheets.catalog import SHEETS
from generator.sheets.common.result import SheetOptions
from generator.world.journey.settings import CalendarSetting, JourneySettings
from generator.world.realm.setting import RealmSetting
from generator.world.settings import DiceSetting, FirstSetting

Paper = Literal["letter", "a4", "a5", "half-letter"]
SHARED = (JourneySettings, RealmSetting, CalendarSetting, DiceSetting, PartySetting, FirstSetting)


class Printing(Model):
    seed: Seed | None = Field(None, description="Any text. The same seed gives the same sheet.")
    paper: Annotated[Paper, Keyword] = Field(
        "letter", description="What is in the printer; ALMANAC_PAPER sets your usual."
    )
    theme: Name = Field("default", description="The look: default, zine, or a CSS file.")
    for_: Annotated[Literal["gm", "players"], Keyword] = Field(
        "gm", description="Whose edition. The players' has no secrets."
    )
    engine: Annotated[Literal["auto", "weasyprint", "browser"], Keyword] = Field(
        "auto", description="What makes the PDF; auto uses a browser if Pango is missing."
    )


class RecipeSettings(JourneySettings, DiceSetting, FirstSetting, Printing):
    """What `build` also takes as flags."""

    title: Text = Field("", description="The document's title.")
    subtitle: Text = Field("", description="A line under the title on the cover.")
    fold: Annotated[Literal["none", "booklet", "pocket"], Keyword] = Field(
        "none", description="A stapled booklet, or an eight-panel zine from one sheet."
    )
    flip: Annotated[Literal["short", "long", "manual"], Keyword] = Field(
        "short", description="The edge that your printer turns a sheet on; manual if it cannot."
    )


class Steering(Model):
    only: Names = Field([], description="Print just the section with this id.")
    note: Annotated[list[Name], several()] = Field(
        [], description='Your own line: "5: text" for a day, or "chests:4: text".'
    )


class BuildFlags(Steering, RecipeSettings):
    pass


class RecipeFile(RecipeSettings, File):
    cover: Annotated[Name, WithJsonSchema({"type": ["boolean", "string"]})] = Field(
        "no", description="yes for a cover with our drawing, or the file of your own picture."
    )
    back_cover: bool | None = Field(None, description="With the credits; usual with a cover.")
    contents: bool = Field(False, description="Print a list of contents with page numbers.")
    ruled_notes: bool = Field(True, description="Rule spare room for notes; no for drawings.")
    gm_footers: bool = Field(True, description='Say "GM only" or "For players" on each page.')
    pictures: dict[Name, Name] = Field(
        {}, description="Your own picture's file, by the name of the drawing that it replaces."
    )
    credits: Text = Field("", description="Your own line for the credits.")
    language: Name = Field("en", description="The code of the text's language, such as fr.")
    sections: list[Any] = Field(min_length=1, max_length=limits.SECTIONS)


class Placing(Model):
    """The keys that every section has, whatever its sheet."""

    sheet: Name = Field(description="Which sheet to print.")
    id: Name | None = Field(None, description="Its own name, which keeps its rolls apart.")
    title: Text | None = Field(None, description="A heading in place of the sheet's own.")
    for_: Annotated[Literal["gm", "players", "both"], Keyword] = Field(
        "both", description="Which editions have this section."
    )
    new_page: bool = Field(True, description="Start a page, or flow on from the section before.")


@dataclass(frozen=True)
class Section:
    id: str
    sheet: str
    key: str  # of its stream
    placing: Placing
    options: SheetOptions
    pinned: frozenset[str]  # its own `first` or `from-day`, which carrying on leaves alone
    is_handout: bool = False


@dataclass(frozen=True)
class Recipe:
    name: str
    seed: str
    settings: RecipeFile
    sections: list[Section]
    campaign: Campaign
    path: Path | None
    command: tuple[str, ...]  # with `flags`, what was typed to get this
    flags: Mapping[str, object]
    sources: tuple[Source, ...] = ()
    past: Past | None = None
    warnings: tuple[Problem, ...] = ()
    shared: dict[object, Any] = field(default_factory=dict)  # realms opened in reading it

    @property
    def public_options(self) -> list[str]:
        """Those that the players could tell from their own pages."""
        sheet = None if self.path else SHEETS[self.sections[0].sheet]
        return keys_of(sheet.options) if sheet and sheet.readers == "all" else ["party", "source"]


def keys_of(*models: type[Model]) -> list[str]:
    return [key_of(name) for model in models for name in model.model_fields]
