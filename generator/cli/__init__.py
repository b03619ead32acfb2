"""The `almanac` command. Each subcommand is built only when it is run, to start quickly."""

import gc
import io
import os
import sys
from contextlib import ExitStack
from importlib import import_module
from itertools import pairwise
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from generator.basics.errors import AlmanacError, quoted, suggest
from generator.cli.messages import report
from generator.sheets.catalog import SHEETS

# Each tool's module and summary.
TOOLS = {
    "serve": ("serve", "Do all this in your browser: the map, every sheet, your tables and party."),
    "build": ("printing", "Print your campaign's next days, or a recipe such as sandbox or prep."),
    "played": ("played", "Record a game night, so that the next build carries on from it."),
    "roll": ("roll", "Roll dice, a table or a line of text, here on the terminal."),
    "init": ("tools", "Start a campaign folder of your own."),
    "copy": ("tools", "Copy a bundled file into your campaign, to edit."),
    "import": ("tools", "Turn a note, spreadsheet, list or Foundry export into YAML tables."),
    "check": ("tools", "Find every problem in a campaign."),
    "list": ("tools", "List the sheets, regions, tables and recipes on hand."),
}
_SHEETS = {name: sheet.summary for name, sheet in SHEETS.items()}
_SUMMARIES = {name: summary for name, (_, summary) in TOOLS.items()}
_PLAIN: dict[str, Any] = {
    "rich_markup_mode": None,
    "pretty_exceptions_enable": False,
    "context_settings": {"help_option_names": ["-h", "--help"], "max_content_width": 100},
}


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return [*TOOLS, *SHEETS]

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        name = cmd_name.lower()
        if name in SHEETS:
            function = import_module(f"{__name__}.printing").sheet_command(name)
        elif name in TOOLS:
            function = getattr(import_module(f"{__name__}.{TOOLS[name][0]}"), f"{name}_command")
        elif ctx.resilient_parsing or name.startswith("-"):
            return None
        else:
            advice = suggest(name, self.list_commands(ctx))
            raise AlmanacError(f"There is no command {quoted(cmd_name)}. {advice}")
        one = typer.Typer(add_completion=False, **_PLAIN)
        one.command(name, help=(_SHEETS | _SUMMARIES)[name])(function)
        return typer.main.get_command(one)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        for heading, summaries in (("Sheets", _SHEETS), ("Tools", _SUMMARIES)):
            with formatter.section(heading):
                formatter.write_dl(list(summaries.items()))


app = typer.Typer(cls=_Commands, name="almanac", **_PLAIN)


@app.callback(invoke_without_command=True)
def almanac(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and exit.")] = False,
) -> None:
    """Roll what lies ahead, and print it. A good start: almanac build prep"""
    if version:
        from importlib.metadata import version as installed

        typer.echo(f"Almanac {installed('gm-almanac')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())


def run(arguments: list[str] | None = None) -> int:
    try:
        app(arguments, prog_name="almanac")
    except SystemExit as done:
        return int(done.code or 0)
    except Exception as error:
        return report(error)
    return 0


def _may_print(arguments: list[str]) -> bool:
    """A guess, made before they are read. A wrong one costs only time."""
    words = [word.lower() for word in arguments]
    prints_nothing = ("--json", "--help", "-h", "browser")
    output = next((now for last, now in pairwise(words) if last in ("-o", "--output")), ".pdf")
    is_printing = bool(words) and words[0] in ("build", *SHEETS)
    return is_printing and output.endswith(".pdf") and not any(map(words.count, prints_nothing))


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives a file or a pipe its old code page, which lacks many letters.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    # Nearly all that a run makes lives to its end, so looking for garbage is wasted time.
    gc.set_threshold(200_000, 20, 100)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them is slow.
    with ExitStack() as stack:
        if _may_print(sys.argv[1:]):
            from generator.press.standby import standing_by

            stack.enter_context(standing_by())
        code = run()
    gc.freeze()
    sys.exit(code)
