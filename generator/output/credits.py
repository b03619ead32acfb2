"""The credits: they name what was printed, and nothing else."""

from collections.abc import Collection

from generator.basics import paths
from generator.basics.words import listed, slug
from generator.reading.fields import Source

MODEL_WRITTEN = "Almanac’s bundled text is model-written, and has not been playtested."
_LONG_LINE = 50
_TARGET_20 = "Target 20 is Daniel R. Collins’s."
# What came from the hobby blogs, by the file that holds it.
_BLOGS = {
    **dict.fromkeys(("rules/travel", "rules/chests", "rules/delays"), "the house rules"),
    **dict.fromkeys(("rules/initiative", "rules/resolution", "rules/thief"), "the house rules"),
    **dict.fromkeys(("rules/item-loss", "rules/curves", "rules/ledger"), "the house rules"),
    **dict.fromkeys(("rules/map-key", "rules/rooms"), "the house rules"),
    **dict.fromkeys(("pages/difficulty", "pages/magic-user"), "the house rules"),
    **dict.fromkeys(("regions/swamp", "pages/swamp-powers"), "the swamp’s cast"),
    "rules/undead": "the undead of executions",
}


def _has_our_text(source: Source) -> bool:
    """A copy of a bundled file is still ours while a long line of it stands."""
    original = paths.CONTENT / source.path.parent.name / source.path.name
    if source.is_bundled or not original.is_file():
        return source.is_bundled
    ours = {line for line in original.read_bytes().splitlines() if len(line) > _LONG_LINE}
    return not ours.isdisjoint(source.path.read_bytes().splitlines())


def asked_for(own_line: str, sources: Collection[Source]) -> list[str]:
    """The GM's own line, then what each printed file gives as its source and license."""
    return list(dict.fromkeys(filter(None, [own_line, *(it.credit for it in sources)])))


def authorship(sources: Collection[Source]) -> list[str]:
    return [MODEL_WRITTEN] * any(map(_has_our_text, sources))


def origins(sources: Collection[Source]) -> list[str]:
    """A rule keeps its author when a GM changes its numbers; a GM's own swamp is theirs."""
    files = [
        name
        for it in sources
        if (name := f"{slug(it.path.parent.name)}/{slug(it.path.stem)}").startswith("rules/")
        or _has_our_text(it)
    ]
    ideas = [idea for idea in dict.fromkeys(_BLOGS.values()) if idea in map(_BLOGS.get, files)]
    blogs = "With thanks to old-school hobby blogs, by writers unknown to us, for the ideas"
    blogs += f" behind {listed(ideas)}. The wording is our own."
    return [blogs] * bool(ideas) + [_TARGET_20] * ("rules/target20" in files)
