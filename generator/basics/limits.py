"""How much Almanac takes on. docs/limits.md explains each to the GM."""

from generator.basics.errors import AlmanacError

SECTION_ENTRIES = 1_500
DOCUMENT_ENTRIES = 5_000
SECTIONS = 200
LAST_NUMBER = 5_000  # of a day or an entry: flavor is dealt from number 1 onward
NIGHTS = 2_000  # in a record of play
EARLIER_ENTRIES = 20_000  # those that a document deals through, to reach the ones it prints
CREATURES_MET = 10_000
SEED_CHARACTERS = 200

HEXES = 3_000
HEXES_ACROSS = 99  # A hex's number has two figures for each.

DUNGEON_ROOMS = 40  # dug on one level
MAPPED_ROOMS = 100  # on one level of a file
DUNGEON_LEVELS = 10
DUNGEON_SQUARES = 100  # across a level, so that its numbers can be read on its first map
DUNGEON_REROLLS = 100
PASSAGES = 1_500
DOCUMENT_ROOMS = 1_000

FILE_BYTES = 2_000_000
YAML_NODES = 150_000
YAML_ALIASES = 1_000
YAML_DEPTH = 40
OPEN_BRACKETS = 25  # in one paragraph of a note
EXTENDS_DEPTH = 20

TABLE_ROWS = 20_000
TABLE_COLUMNS = 100
TEXT_LINES = 25_000  # not counting empty ones
TABLE_NUMBERS = 200_000  # counted once for each row that covers them

DICE = 1_000
SIDES = 100_000
ODDS_STEPS = 1_500_000

ROLL_DEPTH = 50
ENTRY_ROLLS = 2_000
DOCUMENT_ROLLS = 50_000
DOCUMENT_CHARACTERS = 4_000_000

PICTURE_BYTES = 20_000_000
PICTURE_PIXELS = 40_000_000
DOCUMENT_PICTURE_BYTES = 60_000_000

BROWSER_SECONDS = 180  # to print a document once


def too_many(what: str, limit: int) -> str:
    return f"Too many {what}: the limit is {limit:,}."


def hold(amount: int, limit: int, what: str, at: object = None) -> None:
    if amount > limit:
        raise AlmanacError(too_many(what, limit), at)


def hold_earlier(entries: int, at: object = None) -> None:
    what = "earlier days and entries to roll before this document's own (print fewer sections)"
    hold(entries, EARLIER_ENTRIES, what, at)
