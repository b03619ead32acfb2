"""A Markdown note as Obsidian writes it, parsed once for pages, secrets and tables alike."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from generator.basics import limits
from generator.basics.errors import Place, Problem
from generator.basics.words import slug
from generator.reading.comments import CODE, visible_lines
from generator.reading.fields import ROLL
from generator.reading.secrets import is_secret, is_secret_heading, loose_mark

_WIKILINK = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\]")
# `[gm]` and `![gm]` count too: a slip here must not print a secret.
_CALLOUT = re.compile(r"(?:\[! ?|!?\[(?=[GgDd][Mm]\]))([^\[\]\n]+)\][-+]?[ \t]*([^\n]*)\n?")
_DICE_CODE = re.compile(r"`dice[-+]?(?:-mod)?:[^`\n]+`", re.I)
_HIGHLIGHT = re.compile(rf"{CODE}|==(?=[^\s=])(?P<words>[^=\n]+)==", re.S | re.M)
# A roll, and the star of 3*10, sit out the parse in a slot, so that neither is read as markup.
_AS_TYPED = re.compile(rf"{ROLL.pattern}|(?<=\d)\*(?=\w)|(?<=\w)\*(?=\d)")
_SLOT = re.compile("\ufdd0([0-9]+)\ufdd1")
_HOW_TO_MARK = "Leave an empty line above it, and start each of its lines with >, as in > [!gm]."


class Piece(NamedTuple):
    """Of a line, as it was typed: before its quotes were curled, and with its escapes apart."""

    kind: str  # its token's type
    text: str


@dataclass(frozen=True)
class Note:
    path: Path
    lines: list[str]  # without front matter and comments; a token's `map` counts these
    numbers: list[int]  # of each line, in the file
    tokens: list[Token]  # with no raw HTML; shared, so copy one before changing it
    warnings: list[Problem]
    doubts: list[Problem]  # marks whose secret has no sure end, which bar a players' edition
    typed: dict[int, list[list[Piece]]]  # by a token's id

    def pieces(self, inline: Token) -> list[Piece]:
        return self.typed[id(inline)][0]

    def cells_beyond(self, row: Token) -> list[list[Piece]]:
        """Those that Markdown drops, because the row is wider than its heading."""
        return self.typed.get(id(row), [])

    def place(self, line: int, words: str = "") -> Place:
        """Of this line, or of the first from there on that has these words."""
        later = (n for n in range(line, len(self.lines)) if words in self.lines[n])
        return Place(self.path, self.numbers[next(later, line)])

    def secret_lines(self) -> set[int]:
        """Those of the GM's passages."""
        return {n for token in self.tokens if is_gm(token) for n in range(*token.map or (0, 0))}


def is_gm(token: Token) -> bool:
    return token.meta.get("callout") == "gm"


def public_tokens(tokens: list[Token]) -> Iterator[Token]:
    """Those that stand outside every one of the GM's passages."""
    secret_level = None
    for token in tokens:
        if secret_level is None and is_gm(token):
            secret_level = token.level
        elif secret_level is None:
            yield token
        elif token.level == secret_level:
            secret_level = None


def every_token(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from token.children or ()


def plain_text(tokens: list[Token]) -> str:
    def words(token: Token) -> str:
        parts = (" " if t.type.endswith("break") else t.content for t in token.children or [token])
        return "".join(parts)

    return "\n".join(filter(None, map(words, tokens)))


def _wikilink(state: StateInline, silent: bool) -> bool:
    found = _WIKILINK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent and found[1]:
        image = state.push("image", "img", 0)
        image.attrSet("src", found[2].strip())
        image.meta["size"] = found[3] or ""
    elif not silent:
        address = re.sub(r"(?<=[^#])#?\^[\w-]+$", "", found[2])
        state.pending += found[3] or " ".join(re.sub("[#^]", " ", address).split())
    state.pos = found.end()
    return True


def _mark_callouts(tokens: list[Token]) -> None:
    """`> [!gm] Title` names the kind of its blockquote."""
    for quote, paragraph, inline in zip(tokens, tokens[1:], tokens[2:], strict=False):
        found = _CALLOUT.match(inline.content)
        if quote.type == "blockquote_open" and paragraph.type == "paragraph_open" and found:
            quote.meta["callout"] = "gm" if is_secret(found[1]) else slug(found[1])
            title = f"**{found[2].strip()}**\n" if found[2].strip() else ""
            inline.content = title + inline.content[found.end() :]
    for item, inline in zip(tokens, tokens[2:], strict=False):
        if item.type == "list_item_open" and re.match(r"\[[ xX]\] ", inline.content):
            item.meta["ticked"] = inline.content[1] != " "
            inline.content = inline.content[4:]
    for inline in tokens:
        if inline.type == "inline":
            inline.content = re.sub(r"(?:^|\s)\^[\w-]+$", "", inline.content)


def _mark_columns(tokens: list[Token]) -> None:
    """Each cell under a heading such as `Truth [gm]` is a passage of the GM's."""
    hidden: set[int] = set()
    column = 0
    for cell, inline in pairwise(tokens):
        hidden = set() if cell.type == "table_open" else hidden
        column = 0 if cell.type == "tr_open" else column + (cell.type in ("th_open", "td_open"))
        if cell.type == "th_open" and is_secret_heading(inline.content):
            hidden.add(column)
        if cell.type in ("th_open", "td_open") and column in hidden:
            cell.meta["callout"] = "gm"


def _hold_brackets(state: StateCore) -> None:
    """From each [ that is still open, the parser would search all the rest for a link's end."""
    for token in state.tokens:
        if token.content.count("[") > limits.OPEN_BRACKETS and token.type == "inline":
            steps = (1 if sign == "[" else -1 for sign in re.findall(r"[][]", token.content))
            most = max(accumulate(steps, lambda open, step: max(0, open + step)))
            at = state.env["place"]((token.map or [0])[0])
            limits.hold(most, limits.OPEN_BRACKETS, "brackets open at once", at)


def _pieces(tokens: list[Token]) -> list[Piece]:
    embeds = (str(it.attrs["src"]) if "size" in it.meta else None for it in tokens)
    return [
        Piece("embed", name) if name else Piece(token.type, token.content)
        for token, name in zip(tokens, embeds, strict=True)
    ]


def _unescape_bars(state: StateCore) -> None:
    """Code knows no escapes, so those that `_as_commonmark` gave a roll are taken back."""
    for token in every_token(state.tokens):
        if token.type == "code_inline" and _DICE_CODE.match(f"`{token.content}`"):
            token.content = token.content.replace("\\|", "|")


def _keep_typed(state: StateCore) -> None:
    """A table's rows are wanted whole, and as they were typed."""
    lines, width = state.src.split("\n"), 0
    for token in state.tokens:
        width = 0 if token.type == "table_open" else width + (token.type == "th_open")
        if token.type == "inline":
            state.env["typed"][id(token)] = [_pieces(token.children or [])]
        elif token.type == "tr_open" and token.map and width:
            cells = escapedSplit(lines[token.map[0]].strip("> \t").removeprefix("|"))[width:]
            if "".join(cells).strip():
                parsed = (state.md.inline.parse(it.strip(), state.md, {}, []) for it in cells)
                state.env["typed"][id(token)] = list(map(_pieces, parsed))


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True, "maxNesting": 100})
    # As a link's definition, `[Door]: locked` would vanish.
    parser.enable(["table", "strikethrough", "smartquotes"]).disable(["code", "reference"])
    parser.inline.ruler.before("link", "wikilink", _wikilink)
    parser.core.ruler.after("block", "callouts", lambda state: _mark_callouts(state.tokens))
    parser.core.ruler.after("block", "columns", lambda state: _mark_columns(state.tokens))
    parser.core.ruler.before("inline", "brackets", _hold_brackets)
    parser.core.ruler.after("inline", "bars", _unescape_bars)
    parser.core.ruler.after("bars", "typed", _keep_typed)
    return parser


def _as_commonmark(text: str) -> str:
    """Keep the bar of a link or a roll from ending a cell, and set highlights in bold."""
    for whole in (_WIKILINK, _DICE_CODE):
        text = whole.sub(lambda found: re.sub(r"\\?\|", r"\\|", found[0]), text)
    return _HIGHLIGHT.sub(lambda it: f"**{it['words']}**" if it["words"] else it[0], text)


def _tokens(
    text: str, typed: dict[int, list[list[Piece]]], place: Callable[[int], Place]
) -> list[Token]:
    kept: list[str] = []

    def slot(found: re.Match[str]) -> str:
        kept.append(found[0])
        return f"\ufdd0{len(kept) - 1}\ufdd1"

    def restored(words: str) -> str:
        return _SLOT.sub(lambda found: kept[int(found[1])], words)

    slotted = _as_commonmark(_AS_TYPED.sub(slot, text.replace("\ufdd0", "")))
    tokens = _parser().parse(slotted, {"typed": typed, "place": place})
    for token in every_token(tokens) if kept else ():
        token.content = restored(token.content)
        for pieces in typed.get(id(token), ()):
            pieces[:] = [Piece(kind, restored(words)) for kind, words in pieces]
    return tokens


def _doubts(note: Note) -> Iterator[Problem | None]:
    """A passage is sure when it has something in it, and an empty line ends it."""
    secret = note.secret_lines()
    for start, stop in (token.map for token in note.tokens if is_gm(token) and token.map):
        inside = _CALLOUT.sub(r"\2", "\n".join(note.lines[start:stop]), count=1)
        after = "".join(note.lines[stop : stop + 1])
        said = inside.strip("> \t\n-*+")
        if stop not in secret and (after.strip("> \t") or not said or said.endswith(":")):
            advice = "Start each of its lines with >, and leave an empty line after it."
            yield Problem(f"It is not clear where this passage ends. {advice}", note.place(start))
    lines = list(note.lines)
    for cell, inline in pairwise(note.tokens):  # A mark in a secret column is in its place.
        if is_gm(cell) and inline.type == "inline" and inline.map:
            lines[inline.map[0]] = lines[inline.map[0]].replace(inline.content, "", 1)
    for number, line in enumerate(lines):
        if number not in secret:
            yield loose_mark(line, _HOW_TO_MARK, note.place(number))


def read_note(text: str, path: Path) -> Note:
    lines, numbers, warnings, doubts = visible_lines(text, path)
    typed: dict[int, list[list[Piece]]] = {}
    tokens = _tokens("\n".join(lines), typed, lambda line: Place(path, numbers[line]))
    note = Note(path, lines, numbers, tokens, warnings, doubts, typed)
    doubts += filter(None, _doubts(note))
    return note
