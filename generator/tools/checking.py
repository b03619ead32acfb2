"""Every problem in a campaign, at once."""

import re
import unicodedata
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from generator.basics.errors import AlmanacError, Place, Problem, Problems, quoted, suggest
from generator.basics.words import plural, slug
from generator.campaign.content import is_bundled
from generator.campaign.finding import FOLDERS, YAML
from generator.campaign.record import RECIPE, RECORD, read_record
from generator.campaign.run import Run
from generator.campaign.store import Campaign
from generator.chance.streams import Stream
from generator.output.document import document_of
from generator.press.styles import safe_theme
from generator.press.weasy import no_font_for, unprintable
from generator.reading.fields import ROLL
from generator.reading.files import read_text
from generator.reading.models import validate
from generator.reading.pictures import SUFFIXES
from generator.reading.tree import lookup, scalar, walk
from generator.reading.yaml import read_yaml
from generator.recipes.building import build_recipe
from generator.recipes.rolling import roll
from generator.rules.settings import PartySetting
from generator.sheets.catalog import SHEETS
from generator.tables.secrets import telltale_truth
from generator.tables.table import Table
from generator.tools.kinds import model_for, rules_files
from generator.tools.loops import endless, runaway
from generator.world.dungeon.insides import Ruins
from generator.world.dungeon.kinds import DungeonKind
from generator.world.dungeon.visits import Visits
from generator.world.journey.calendar import Calendar
from generator.world.journey.climate import Climate
from generator.world.journey.seasons import unknown_seasons
from generator.world.quarrels import Quarrels
from generator.world.realm.land import drowned_roads
from generator.world.realm.opening import open_realm
from generator.world.rooms import RoomRules
from generator.world.slain import whole_cast
from generator.world.slots import letters
from generator.world.undead import UndeadRules

# Read from the bare file too, so that they are reported beside its other problems.
_REFERENCES = {
    "regions": {"climate": "climates", "monsters": "tables"},
    "zones": {"climate": "climates", "encounters": "tables"},
}


def _is_seen(sign: str) -> bool:
    return unicodedata.category(sign) not in ("Cc", "Cf", "Mn", "Zs", "Zl", "Zp")


def _loose_files(campaign: Campaign) -> list[Path]:
    files = sorted(campaign.folder.glob("[!.]*"))
    return [path for path in files if path.suffix.lower() in YAML and path.is_file()]


def loose_recipes(campaign: Campaign) -> list[Path]:
    recipes = []
    for path in _loose_files(campaign):
        with suppress(AlmanacError):
            if lookup(read_yaml(campaign.locate(scalar(path.name, path))), "sections"):
                recipes.append(path)
    return recipes


class Check:
    def __init__(self, folder: Path) -> None:
        self.campaign = Campaign(folder)
        self.reader = Run(self.campaign)
        self.problems = Problems()
        self.files: dict[Path, None] = {}
        self._tables: list[Table] = []

    @property
    def warnings(self) -> list[Problem]:
        return [warning for warning in self.reader.warnings if warning not in self.problems]

    def run(self, *, quickly: bool = False) -> None:
        """A quick check leaves out the search for letters that no font has."""
        campaign = self.campaign
        layer = 0 if campaign.content else 1  # In Almanac's own folder, check its own content.
        self._strays()
        for folder in FOLDERS:
            with self.problems.gathering():
                campaign.files(folder)
                for path in campaign.layers(folder)[layer]:
                    self._check(folder, path)
        for path in _loose_files(campaign):
            self._loose(path)
        if campaign.content and any(path.parent.name.lower() == "rules" for path in self.files):
            self._house_rules()
        for path in campaign.layers("creatures")[0]:
            self._is_met(path)
        self.problems += endless(self._tables, self.reader.roller)
        if not quickly:
            self.reader.warn_of(runaway(self._tables, self.reader.roller))
            self._letters()

    def _strays(self) -> None:
        content = self.campaign.content
        for path in sorted(content.glob("*")) if content else ():
            kind = FOLDERS.get(path.name.lower())
            if path.name.startswith(".") or not path.resolve().is_relative_to(self.campaign.folder):
                continue
            if kind is None and (path.is_dir() or path.suffix.lower() in YAML):
                advice = suggest(path.stem, FOLDERS)
                self.reader.warn(
                    f"This is not read: content goes in a kind's folder. {advice}", path
                )
            for file in path.glob("*.*") if kind and kind[1] == YAML else ():
                if file.suffix.lower() not in YAML and not file.name.startswith("."):
                    self.reader.warn("This is not read. End its name in .yaml.", file)
            for file in path.glob("[!.~]*.*") if kind and path.name.lower() == "tables" else ():
                if file.is_file() and file.suffix.lower() not in (*FOLDERS["tables"][1], *SUFFIXES):
                    self.reader.warn("This is not read. Import it, or end its name in .txt.", file)

    def _loose(self, path: Path) -> None:
        """A YAML file beside the content folder: a recipe, a party, tables, or none of ours."""
        with self.problems.gathering():
            tree = read_yaml(self.campaign.locate(scalar(path.name, path)))
            if path.name == RECORD and path.with_name(RECIPE).exists():
                self.files[path] = None
                read_record(path)  # The recipe's own check reads it against the campaign.
                return
            marks = {
                "sections": "recipes",
                "characters": "parties",
                "hexes": "realms",
                "tables": "tables",
                "passages": "dungeons",
                "rooms": "dungeons",
                "seed": "recipes",
            }
            if folder := next(
                (f for key, f in marks.items() if lookup(tree, key) is not None), None
            ):
                self._check(folder, path)
            else:
                self.reader.warn(
                    "This is not read: it has no sections, characters or tables.", path
                )

    def _check(self, folder: str, path: Path) -> None:
        self.files[path] = None
        name = scalar(str(path), path)
        with self.problems.gathering():
            if folder == "tables":
                self._table_file(path)
            elif folder == "recipes":
                self._recipe(path)
            elif folder == "decks":  # Its sheet knows what ((rank)) is.
                self._try_sheet("deck", source=name, show="lookup")
            elif folder == "pages":
                self._try_sheet("page", source=name)
            elif folder == "dungeons":
                self._try_sheet("dungeon", source=name)
            elif folder == "realms":
                self._realm(name)
            elif folder == "themes":
                safe_theme(scalar(read_text(path), path), self.campaign.locate)
            else:
                self._content(folder, path, name)

    def _try_sheet(self, name: str, **options: str) -> None:
        sheet, run = SHEETS[name], Run(self.campaign, Stream("check"), name)
        with self.problems.gathering():
            sheet.roll(validate(sheet.options, options), run)
        self.reader.warn_of(list(run.warnings))

    def _realm(self, name: str) -> None:
        """A road through water still prints, but it is a mistake."""
        run = Run(self.campaign, Stream("check"))
        realm = open_realm(name, None, run)
        self.problems += drowned_roads(realm.file, realm.ground)
        self.reader.warn_of(list(run.warnings))

    def _house_rules(self) -> None:
        """One rules file can break another's names, or any sheet."""
        for model in rules_files().values():
            with self.problems.gathering():
                self.problems += self.campaign.rules(model).unknown_names(self.campaign)
        for name, sheet in SHEETS.items():
            if not any(field.is_required() for field in sheet.options.model_fields.values()):
                self._try_sheet(name)

    def _rolls_in(self, tree: object) -> None:
        for text in (text for text in walk(tree) if isinstance(text, str) and "((" in text):
            for found in ROLL.finditer(text):
                with self.problems.gathering():
                    if found[1] is not None:
                        self.reader.roller.read(found[1], text)
            if "((" in ROLL.sub("", text):
                self.reader.warn("This (( is never closed, so it prints as it is. Add )).", text)

    def _table_file(self, path: Path) -> None:
        index = self.campaign.tables
        for name, tree in index.written(path).items():
            self._rolls_in(tree)
            with self.problems.gathering():
                self._tables.append(table := self.reader.use_table(index.build(path, name)))
                self.reader.warn_of([] if table.secret else [*table.doubts, *telltale_truth(table)])
                index.find(name)
        if not index.written(path):
            self.reader.warn("There is no random table in this file.", path)
        self.reader.warn_of(index.notes(path))

    def _recipe(self, path: Path) -> None:
        recipe = build_recipe(str(path), self.campaign.folder, {})
        editions = {section.placing.for_ for section in recipe.sections}
        for edition in ["gm"] * (editions != {"players"}) + ["players"] * ("players" in editions):
            with self.problems.gathering():
                rolled = roll(build_recipe(str(path), recipe.campaign, {"for": edition}))
                document_of(rolled)
                self.reader.warn_of(list(rolled.run.warnings))
                texts = (p for p in recipe.campaign.opened if p.suffix.lower() in (".md", *YAML))
                self.files |= dict.fromkeys(texts)

    def _content(self, folder: str, path: Path, name: str) -> None:
        model, tree = model_for(folder, path), read_yaml(path)
        self._rolls_in(tree)
        for key, kind in _REFERENCES.get(folder, {}).items():
            self.problems += self.campaign.missing(kind, lookup(tree, key) or None)
        content = self.campaign.get(model, name)
        self.problems += content.unknown_names(self.campaign)
        if isinstance(content, Calendar):
            self.reader.warn_of(unknown_seasons(content, [], self.campaign))
        elif isinstance(content, Climate):
            self.reader.warn_of(unknown_seasons(None, [content], self.campaign))
        elif isinstance(content, Ruins | Visits | Quarrels):
            self._is_in_a_realm(content)
        for sheet in SHEETS.values() if folder == "parties" else ():
            if issubclass(sheet.options, PartySetting):
                self._try_sheet(sheet.name, party=name)

    @cached_property
    def _letters_of_realms(self) -> str:
        told = ""
        for folder in ("realms", "sites", "regions"):
            for path in (path for layer in self.campaign.layers(folder) for path in layer):
                with suppress(AlmanacError):
                    told += re.sub(r"[\W\d_]+", "", read_text(path).casefold())
        return told

    def _is_in_a_realm(self, content: Ruins | Visits | Quarrels) -> None:
        """A trouble goes by three words only, since the next may be a place's printed name."""
        advice = "Give a ruin in your realm's file that name"
        if isinstance(content, Quarrels):
            asked = {it.realm: it.realm for it in content.quarrels}
            advice = "Give your realm's file that title"
        elif isinstance(content, Visits):
            asked = {it.name: it.name for it in content.visits}
        else:
            asked = {it.name: it.name for it in content.ruins}
            asked |= {it.opens: " ".join(it.opens.split()[:3]) for it in content.every_trouble}
            advice += ", or its trouble those words"
        for said, words in asked.items():
            if not is_bundled(said) and letters(words) not in self._letters_of_realms:
                self.reader.warn(f"No realm here has {quoted(said)}. {advice}.", said)

    def _is_met(self, path: Path) -> None:
        with suppress(AlmanacError):  # A broken region is reported in its own right.
            names = [undead.name for undead in self.campaign.rules(UndeadRules).creatures]
            cast = [*whole_cast(self.campaign), *self.campaign.rules(RoomRules).monsters]
            for kind in self.campaign.names("dungeon-kinds"):
                cast += self.campaign.get(DungeonKind, kind).monsters
            name = slug(path.stem)
            rows = (slug(row.text) for table in self._tables for row in table.rows)
            is_in_a_table = any(name in row or slug(plural(name)) in row for row in rows)
            if (
                not is_in_a_table
                and name not in map(slug, names)
                and not any(c.is_called(name) for c in cast)
            ):
                advice = suggest(name, [creature.name for creature in cast])
                self.reader.warn(f"No region or zone names this creature. {advice}", path)

    def _letters(self) -> None:
        lines: list[tuple[Place, set[str]]] = []
        for path in self.files:
            with suppress(AlmanacError):
                for number, line in enumerate(read_text(path).split("\n"), 1):
                    if not line.isascii():
                        lines.append((Place(path, number), set(filter(_is_seen, line))))
        missing = unprintable({sign for _, signs in lines for sign in signs})
        for place, signs in lines:
            if signs & missing:
                self.reader.warn(no_font_for(sorted(signs & missing)), place)
