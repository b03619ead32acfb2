"""The party file, and the classes and armor that every game's sheets share."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import Field

from generator.basics.errors import AlmanacError, quoted, suggest
from generator.basics.words import hyphens, slug
from generator.campaign.content import Content, Rules
from generator.campaign.run import Run
from generator.reading.fields import (
    Digits,
    Keyword,
    Known,
    Level,
    Name,
    Named,
    Ratio,
    Small,
    Text,
    several,
)
from generator.reading.models import Model
from generator.reading.tree import scalar

Bulk = Literal["light", "semi-bulky", "bulky"]
BULKS: tuple[Bulk, ...] = ("light", "semi-bulky", "bulky")
_PLUS = re.compile(r"(?:\+ ?|(?<![^\s(])-)([0-9]{1,2})\b")
_DAMAGE = re.compile(r"\b\d*d\d+(?:[+-]\d+)?")
_SHIELD = re.compile(r"\b(shield|buckler)\b", re.I)
_NO_MATTER = {"a", "an", "of", "silver", "silvered", "cursed", "armor", "armour"}


K = TypeVar("K", bound=Known)


def _bare(name: str) -> str:
    """`2 silver long swords +1 (heirloom)` is a longsword."""
    words = slug(re.sub(r"\([^()]*\)", "", _PLUS.sub("", _DAMAGE.sub("", hyphens(name))))).split(
        "-"
    )
    kept = (w for w in words if w not in _NO_MATTER and not re.fullmatch(r"x?\d+x?", w))
    return "".join(kept).removesuffix("s")


def recognize(typed: str, known: Mapping[str, K]) -> str | None:
    names = {_bare(other): key for key, entry in known.items() for other in entry.also}
    return (names | {_bare(key): key for key in known}).get(_bare(typed))


def unknown(kind: str, typed: str, known: Mapping[str, object], directly: str) -> AlmanacError:
    advice = suggest(typed, (name.replace("-", " ") for name in known))
    example = f"{{name: {typed[:40]}, {directly}}}"
    return AlmanacError(
        f"The {kind} {quoted(typed)} is not in the rules. {advice} Or give its numbers: {example}.",
        typed,
    )


def plus_of(name: str) -> int:
    found = _PLUS.search(_DAMAGE.sub("", hyphens(name)))
    return int(found[0].replace(" ", "")) if found else 0


class Thing(Model):
    name: Text

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        return {"name": short} if isinstance(short, str) else short


class Calling(Thing):
    like: Name | None = Field(None, description="A known class whose numbers it uses.")


class Armor(Thing):
    bulk: Annotated[Bulk, Keyword] | None = None
    ac: Small | None = Field(None, description="Descending AC, before any plus.")

    @classmethod
    def spelled_out(cls, short: Any) -> Any:
        if isinstance(short, list) and all(isinstance(part, str) for part in short):
            short = scalar(", ".join(short), short)
        return super().spelled_out(short)


class Weapon(Thing):
    delay: Small | None = Field(None, description="Its Delay, before any plus.")


class Spell(Thing):
    level: Level | None = None
    casting_time: Small | None = Field(None, description="In segments.")


class Item(Thing):
    delay: Small | None = Field(None, description="The Delay of using it.")
    action: Name | None = Field(None, description="The one action that it changes, such as move.")
    change: Small | None = Field(None, description="What it adds to that action's Delay.")


Experience = Annotated[int, Field(ge=0, le=10**9), Digits]
_COMMAS = r",(?![^()]*\))(?!\d{3})"


class Character(Model):
    name: Text
    class_: Calling | None = None
    level: Annotated[int, Field(ge=0, le=100)] = 1
    armor: Armor | None = Field(None, description="Such as plate +1, or mail and shield.")
    ac: Name | None = Field(None, description="Descending AC, if not that of the armor.")
    attack_bonus: Small | None = Field(None, description="If not that of the class and level.")
    roll_modifier: Small = Field(0, description="Added to the d6 in Delays; minus is quicker.")
    player: Text = ""
    hp: Annotated[int, Field(ge=0, le=10_000)] | None = Field(None, description="When unhurt.")
    xp: Experience | None = Field(None, description="Before the record of play, which adds to it.")
    next_level: Experience | None = Field(None, description="The XP needed, if not the class's.")
    movement: Annotated[int, Field(ge=1, le=1000)] | None = Field(
        None, description="Feet a turn, such as 120. The slowest sets the party's pace."
    )
    weapons: Annotated[list[Weapon], several(_COMMAS)] = Field([], max_length=100)
    spells: Annotated[list[Spell], several(_COMMAS)] = Field([], max_length=100)
    items: Annotated[list[Item], several(_COMMAS)] = Field([], max_length=100)
    proficiencies: Annotated[list[Text], several(_COMMAS)] = Field([], max_length=100)

    @property
    def standing(self) -> str:
        level = f"Level {self.level} {self.class_.name if self.class_ else ''}".strip()
        return f"{level}, in {self.armor.name}" if self.armor else level


class Party(Content):
    folder = "parties"
    title: Text = ""
    characters: list[Character] = Field(min_length=1, max_length=100)


def characters_in(party: str | None, run: Run) -> list[Character]:
    return run.get(Party, party).characters if party else []


class ClassRule(Known):
    attack: Ratio = Field(description="Attack bonus for each level.")
    magic: Name | None = Field(None, description="Whose spells it casts: magic-user or cleric.")
    resolution: Name = Field(description="Its class under resolution dice.")
    second_level: Experience | None = Field(None, description="The XP that it takes.")


class ArmorRule(Known):
    bulk: Annotated[Bulk, Keyword]
    ac: Small


@dataclass(frozen=True)
class Worn:
    bulk: Bulk
    is_armor: bool
    is_magic: bool
    ac: int | None


class CharacterRules(Rules):
    file = "characters"
    classes: Named[ClassRule]
    armor: Named[ArmorRule]
    unarmored_ac: Small
    ac_total: Small = Field(description="Descending and ascending AC add up to this.")
    shield: Small
    doubles_until: Level = Field(8, description="After this, each level takes as much as this one.")

    def class_of(self, character: Character) -> tuple[str, ClassRule] | None:
        if not character.class_:
            return None
        typed = character.class_.like or character.class_.name
        if name := recognize(typed, self.classes):
            return name, self.classes[name]
        raise unknown("class", typed, self.classes, "like: fighter")

    def xp_for(self, character: Character, level: int) -> int | None:
        calling = self.class_of(character)
        if level <= 1 or not calling or not (second := calling[1].second_level):
            return 0 if level == 1 else None
        doubled = second << max(0, min(level, self.doubles_until) - 2)
        return doubled * (1 + max(0, level - self.doubles_until))

    def worn(self, character: Character) -> Worn:
        armor = character.armor or Armor.model_construct(name="none")
        suits, shields = [], 0
        for part in filter(
            slug, re.split(r"[,&/]| and | with |\+ ?(?=[^\d ])", armor.name.lower())
        ):
            if _SHIELD.search(part):
                shields = self.shield + plus_of(part)
            elif _bare(part) not in ("helm", "helmet"):
                suits.append(part.strip())
        for item in character.items:
            if _bare(item.name).endswith(("shield", "buckler")) and " of " not in item.name:
                shields = self.shield + plus_of(item.name)
        suit = " ".join(suits) or "none"
        plain = re.sub(r"\b(magic(al)?|enchanted)\b", "", suit)
        rule = self.armor.get(recognize(plain, self.armor) or "")
        bulk = armor.bulk or (rule.bulk if rule else None)
        if bulk is None:
            raise unknown("armor", scalar(suit, armor.name), self.armor, "bulk: semi-bulky, ac: 5")
        ac = armor.ac if armor.ac is not None else rule.ac if rule else None
        return Worn(
            bulk=bulk,
            is_armor=ac is None or ac < self.unarmored_ac,
            is_magic=plain != suit or plus_of(suit) > 0,
            ac=None if ac is None else ac - plus_of(suit) - shields,
        )

    def armor_class(self, character: Character) -> int:
        if character.ac is None:
            if (ac := self.worn(character).ac) is None:
                raise AlmanacError(f"Give {character.name} an ac, as in ac: 5.", character.armor)
            return ac
        found = re.fullmatch(r"(-?[0-9]{1,2})(?: ?[\[(]\d+[\])])?", hyphens(character.ac))
        if not found or int(found[1]) > self.unarmored_ac + 1:
            raise AlmanacError(
                f"{quoted(character.ac)} is not a descending AC. "
                f"Take an ascending AC from {self.ac_total}.",
                character.ac,
            )
        return int(found[1])
