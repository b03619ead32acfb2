"""The commands that print: one for each sheet, and `build`."""

from collections.abc import Callable
from inspect import Parameter, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.basics.errors import AlmanacError
from generator.cli.delivery import Delivery, deliver
from generator.cli.flags import flags_of, parameter, typed
from generator.reading.tree import trusted
from generator.recipes.building import build_recipe, one_sheet
from generator.recipes.recipe import BuildFlags, Printing
from generator.recipes.shelf import unlike_earlier_books
from generator.sheets.catalog import SHEETS

Command = Callable[..., None]


def _delivery(values: dict[str, Any]) -> Delivery:
    delivery = Delivery(**{name: values.pop(name) for name in signature(Delivery).parameters})
    if delivery.as_json and (delivery.output or delivery.opens):
        raise AlmanacError("--json writes no file, so it cannot go with -o or --open.")
    return delivery


def _with_flags(command: Command, parameters: list[Parameter]) -> Command:
    own = [p for p in signature(command).parameters.values() if p.kind is not p.VAR_KEYWORD]
    whole = [*own, *parameters, *signature(Delivery).parameters.values()]
    command.__signature__ = signature(command).replace(parameters=whole)  # type: ignore[attr-defined]
    command.__annotations__ = {p.name: p.annotation for p in whole}
    return command


def sheet_command(name: str) -> Command:
    model = SHEETS[name].options

    def command(**values: Any) -> None:
        delivery = _delivery(values)
        deliver(one_sheet(name, delivery.content, typed(values, model.argument)), delivery)

    flags = flags_of(model) + flags_of(Printing)
    return _with_flags(
        command, [parameter(f, is_argument=f.field == model.argument) for f in flags]
    )


def _build(
    recipe: Annotated[
        str | None,
        typer.Argument(
            metavar="[RECIPE]",
            help="A file, or a bundled name such as sandbox. With none, recipe.yaml.",
        ),
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Build again at every change.")] = False,
    **values: Any,
) -> None:
    delivery = _delivery(values)
    if watch:
        from generator.cli.watching import keep_building

        keep_building(trusted(recipe), typed(values), delivery)
    else:
        read = build_recipe(trusted(recipe), delivery.content, typed(values))
        deliver(unlike_earlier_books(read, Path("build")), delivery)


build_command = _with_flags(_build, [parameter(flag) for flag in flags_of(BuildFlags)])
