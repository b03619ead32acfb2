"""The options by which a sheet names its realm, and shapes a new one."""

from pydantic import Field, PrivateAttr

from generator.reading.fields import Name, Names
from generator.reading.models import Model
from generator.world.realm.hexes import HexNames, Size

NEW = "new"  # the bundled realm, whose file is empty


class Shaping(Model):
    size: Size | None = Field(None, description="Columns by rows: 12x9, unless a file says.")
    regions: Names = Field([], description="Make it of just these, and water: swamp,hills.")
    reroll: HexNames = Field([], description="Roll this hex again; give it twice for another try.")


class RealmSetting(Model):
    realm: Name | None = Field(
        None, description="A realm's name or file, or new for one made from the seed."
    )
    slain: Names = Field([], description="A unique creature that is gone for good.")
    _shaping: Shaping | None = PrivateAttr(None)

    @property
    def shaping(self) -> Shaping | None:
        return self._shaping

    def shape_like(self, shaping: Shaping) -> None:
        """So that every section of a recipe is in the land that its realm section prints."""
        self._shaping = shaping


class AbridgedSetting(Model):
    abridged: bool = Field(
        False,
        description="Leave out most uniques and hauntings that the realm's file does not name.",
    )
