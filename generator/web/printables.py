"""What can be printed: a sheet, a recipe or the campaign's packet, each with its form."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import quote, urlencode

from flask import abort

from generator.basics.errors import AlmanacError
from generator.campaign.finding import FOLDERS
from generator.campaign.record import RECIPE
from generator.chance.streams import fresh_seed
from generator.reading.tree import lookup, scalar
from generator.reading.yaml import read_yaml
from generator.recipes.building import build_recipe, one_sheet
from generator.recipes.recipe import SHARED, BuildFlags, Printing, keys_of
from generator.recipes.rolling import Rolled, roll
from generator.recipes.shelf import unlike_earlier_books
from generator.sheets.catalog import SHEETS
from generator.tools.checking import loose_recipes
from generator.web.desk import desk
from generator.web.fields import Field, choices_of, fields_of, in_words, typed_in

Values = dict[str, str]
_FIRST = ("source", "hex", "region", "days", "weeks", "count", "size")
_USUAL = ("realm", "route", "party", "for", "paper")
_PRINTING = ("for", "paper", "fold", "theme")
_USUAL_IN = {"recipe": ("title", "region", "party", *_PRINTING), "packet": ("days", *_PRINTING)}
_SELDOM = ("cards", "known", "metals", "note", "reroll", "map", "features", "zones")
_FOLDERS = {"region": "regions", "realm": "realms", "party": "parties", "theme": "themes"}
_FOLDERS |= {"calendar": "calendars", "kind": "dungeon-kinds"}
_MADE_ANEW = ("realm", "dungeon")  # Their own page makes a new one; the map has the campaign's.


def recipe_names() -> list[str]:
    campaign = desk().campaign
    loose = [path.name for path in loose_recipes(campaign) if path.name != RECIPE]
    return [*loose, *campaign.names("recipes")]


def _campaigns_own() -> Values:
    """Nothing if there is no recipe, or it is broken: a sheet can do without."""
    with suppress(AlmanacError):
        standing = desk().standing
        said = {**dict(standing.recipe.settings), "realm": standing.journey.realm}
        written = {*standing.recipe.settings.model_fields_set, "realm"}
        keys = written & {"seed", "realm", "party", "theme", "paper", "calendar", "start", "region"}
        return {key: f"{said[key]}" for key in sorted(keys) if said[key]}
    return {}


@dataclass
class Printable:
    kind: str  # sheet, recipe or packet
    name: str = ""

    @classmethod
    def at(cls, kind: str, name: str) -> "Printable":
        desk().campaign.refresh()
        if kind != "packet" and name not in (SHEETS if kind == "sheet" else recipe_names()):
            abort(404)
        return cls(kind, name)

    @property
    def path(self) -> str:
        return f"/{self.kind}/{quote(self.name)}".rstrip("/")

    def address(self, values: Values, ending: str = "") -> str:
        query = urlencode({key: value for key, value in values.items() if value}, safe=":,")
        return f"{self.path}{ending}?{query}".removesuffix("?")

    @cached_property
    def about(self) -> tuple[str, str]:
        """Its title, and a line on what it is."""
        if self.kind == "sheet":
            return in_words(self.name), SHEETS[self.name].summary
        if self.kind == "packet":
            return "The Packet", "Your campaign’s coming days, carried on from the last game."
        with suppress(AlmanacError):
            tree = read_yaml(desk().campaign.find("recipes", self.name))
            sections = lookup(tree, "sections")
            sheets = [lookup(it, "sheet") or it for it in sections if isinstance(sections, list)]
            held = ", ".join(dict.fromkeys(str(it).replace("-", " ") for it in sheets))
            return in_words(self.name), f"{lookup(tree, 'title') or 'A recipe'}: {held}."
        return in_words(self.name), ""

    def _names_for(self, key: str) -> list[str] | None:
        campaign, folder = desk().campaign, _FOLDERS.get(key, f"{self.name}s" * (key == "source"))
        if folder not in FOLDERS:
            return None
        if folder == "tables":
            return campaign.tables.names()
        loose = sorted(it.name for it in campaign.folder.glob("[!.]*.md") if folder == "pages")
        return [*loose, *campaign.names(folder)]

    @cached_property
    def fields(self) -> dict[str, Field]:
        is_sheet = self.kind == "sheet"
        fields = fields_of(SHEETS[self.name].options if is_sheet else BuildFlags)
        fields |= fields_of(Printing)
        own = _campaigns_own()
        for key, field in fields.items():
            with suppress(AlmanacError):  # Then it stays a line to type in.
                if (names := self._names_for(key)) is not None:
                    field.kind = "choice"
                    field.choices = choices_of([*filter(None, [own.get(key)]), *names])
            field.usual *= is_sheet  # A recipe has its own.
        return fields

    @property
    def usual_keys(self) -> list[str]:
        if self.kind != "sheet":
            return list(_USUAL_IN[self.kind])
        own = [key for key in self.fields if key not in keys_of(Printing, *SHARED)]
        first = [key for key in _FIRST if key != "days" or "weeks" not in own]
        unwanted = (*_SELDOM, *["realm", "party"] * (self.name in _MADE_ANEW))
        keys = dict.fromkeys([*first, *own, *_USUAL])
        return [key for key in keys if key in self.fields and key not in unwanted]

    def new_seed(self, values: Values) -> str:
        """A gazetteer's is chosen as the command chooses it."""
        with suppress(AlmanacError):  # The page that follows tells of it.
            if self.kind == "recipe":
                flags = typed_in({k: v for k, v in values.items() if k != "seed"}, self.fields)
                recipe = build_recipe(scalar(self.name, None), desk().campaign, flags)
                if not recipe.settings.seed:
                    return unlike_earlier_books(recipe, desk().folder / "build").seed
        return fresh_seed()

    def starting_values(self) -> Values:
        """A sheet starts in the campaign's land, with its party, look and seed."""
        if self.kind == "packet":
            return {}
        own = _campaigns_own()
        if self.kind == "recipe":
            with suppress(AlmanacError):
                if seed := build_recipe(self.name, desk().campaign, {}).settings.seed:
                    return {"seed": seed}
            return {"seed": self.new_seed({})}
        if self.name in _MADE_ANEW:
            own = {key: it for key, it in own.items() if key not in ("realm", "seed")}
        needed = {k: next(iter(it.choices), "") for k, it in self.fields.items() if it.is_required}
        return needed | {"seed": fresh_seed()} | {k: v for k, v in own.items() if k in self.fields}

    def roll(self, values: Values) -> Rolled:
        campaign, flags = desk().campaign, typed_in(values, self.fields)
        if self.kind == "sheet":
            return roll(one_sheet(self.name, campaign, flags))
        source = scalar(self.name, None) if self.kind == "recipe" else None
        return roll(build_recipe(source, campaign, flags))
