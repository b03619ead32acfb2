"""The option that the players' sheets share."""

from pydantic import Field

from generator.reading.fields import Name
from generator.reading.models import Model


class PartySetting(Model):
    party: Name | None = Field(None, description="A party file, or sample.")
