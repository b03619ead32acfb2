"""The pages that print: the picker, a form beside its preview, and the files."""

import json
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, abort, redirect, render_template, request, send_file
from flask.typing import ResponseReturnValue

from generator.basics import paths
from generator.basics.errors import AlmanacError
from generator.basics.words import slug
from generator.campaign.record import RECIPE
from generator.output.naming import file_stem
from generator.output.publishing import publish_with
from generator.recipes.rolling import Rolled
from generator.sheets.catalog import SHEETS
from generator.tools import packet_editing
from generator.tools.changing import stamp_of
from generator.web.desk import desk, expect_unchanged
from generator.web.entries import Target, noted, rerolled, targets_in
from generator.web.fields import one_line
from generator.web.preview import preview_of
from generator.web.printables import Printable, Values, recipe_names
from generator.web.problems import Faults

pages = Blueprint("printing", __name__)
THUMBNAILS = paths.TEMPLATES / "web" / "static" / "thumbnails"
_ONE = "/<any(sheet, recipe):kind>/<name>"
_PACKET = {"kind": "packet", "name": ""}


@pages.get("/sheets")
def picker() -> str:
    desk().campaign.refresh()
    sheets = [Printable("sheet", name) for name in SHEETS]
    for_players = [it for it in sheets if it.about[1].startswith("Players")]
    shelves = {
        "For Your Side of the Screen": [it for it in sheets if it not in for_players],
        "Whole Packets and Zines": [Printable("recipe", name) for name in recipe_names()],
        "For the Players": for_players,
    }
    pictured = {path.stem for path in THUMBNAILS.glob("*.webp")}
    return render_template("web/picker.html", shelves=shelves, pictured=pictured)


def _values(it: Printable) -> Values:
    return {key: text for key in it.fields if (text := request.values.get(key, "")).strip()}


def _targets(it: Printable, rolled: Rolled) -> dict[str, list[Target]]:
    """A recipe's flags can roll only a day again. The packet's own sections take anything."""
    written = [section.id for section in desk().standing.recipe.sections] if not it.name else []

    def fitted(target: Target) -> Target:
        is_fixed = it.kind == "recipe" and target.reroll == "reroll"
        return target._replace(reroll="") if is_fixed else target

    found = {
        title: [fitted(each) for each in targets if it.name or each.section in written]
        for title, targets in targets_in(rolled).items()
    }
    return {title: targets for title, targets in found.items() if targets}


def _act(it: Printable, values: Values, rolled: Rolled) -> ResponseReturnValue | None:
    """What a button asks for. Only a POST may change a file."""
    action, entry = request.values.get("do"), request.values.get("entry", "")
    text, is_post = one_line(request.values.get("entry-note", "")), request.method == "POST"
    if is_post and action in ("add", "replace") and it.kind == "sheet":
        standing = desk().standing
        expect_unchanged(standing.recipe_file)
        whole = it.roll(values | {"for": "gm"})
        change = packet_editing.add_section(standing, whole, replaces=action == "replace")
        return desk().done(change, it.address(values))
    targets = (each for targets in _targets(it, rolled).values() for each in targets)
    target = next((each for each in targets if each.id == entry), None)
    if not target or not (action == "note" or (action == "reroll" and target.reroll)):
        return None
    if it.kind != "packet":
        is_recipe = it.kind == "recipe"
        with_note = noted(values, target, text, is_recipe=is_recipe)
        values = with_note if action == "note" else rerolled(values, target)
        return redirect(it.address(values | {"entry": entry}), 303)
    if not is_post:
        return None
    expect_unchanged((standing := desk().standing).recipe_file)
    if action == "note":
        change = packet_editing.note_entry(standing, target.section, target.number, text)
    else:
        change = packet_editing.reroll_entry(standing, target.section, target.reroll, target.number)
    return desk().done(change, it.address(values | {"entry": entry}))


def _in_the_packet(rolled: Rolled) -> bool:
    with suppress(AlmanacError):  # A sheet needs no campaign.
        return packet_editing.is_in_packet(desk().standing, rolled)
    return False


@pages.route("/packet", defaults=_PACKET, methods=["GET", "POST"])
@pages.route(_ONE, methods=["GET", "POST"])
def workbench(kind: str, name: str) -> ResponseReturnValue:
    it = Printable.at(kind, name)
    values, faults, shown = _values(it), Faults(it.fields), {}
    if request.values.get("do") == "afresh":
        kept = {key: text for key, text in values.items() if not key.startswith("reroll")}
        return redirect(it.address(kept | {"seed": it.new_seed(kept)}), 303)
    if name and "seed" not in values:  # The address must give the same page again.
        start = it.starting_values()
        start = {"seed": start["seed"]} if "seed" in request.values else start
        return redirect(it.address(start | values), 303)
    with faults.catching():
        rolled = it.roll(values)
        with faults.catching():
            if answer := _act(it, values, rolled):
                return answer
        shown = {
            "preview": preview_of(rolled),
            "targets": _targets(it, rolled),
            "warnings": list(rolled.run.warnings),
            "is_in_packet": kind == "sheet" and _in_the_packet(rolled),
        }
    stamp = stamp_of(desk().folder / RECIPE)
    page = render_template(
        "web/workbench.html", it=it, values=values, faults=faults, stamp=stamp, shown=shown
    )
    return page, faults.status


def made(rolled: Rolled, suffix: str) -> tuple[bytes, list[str]]:
    """A file's bytes, and how to fold it. Nothing is left behind."""
    with TemporaryDirectory(prefix="almanac-") as folder:
        path = Path(folder, f"almanac.{suffix}")
        try:
            told = publish_with(rolled, path, lambda step: setattr(desk(), "step", step))
        finally:
            desk().step = ""
        return path.read_bytes(), told.instructions


@pages.get("/packet/<suffix>", defaults=_PACKET)
@pages.get(f"{_ONE}/<suffix>")
def download(kind: str, name: str, suffix: str) -> ResponseReturnValue:
    it = Printable.at(kind, name)
    if suffix not in ("pdf", "html"):
        abort(404)
    rolled = it.roll(_values(it))
    data, instructions = made(rolled, suffix)
    stem = file_stem(rolled)
    if kind == "packet":
        stem = (slug(rolled.recipe.settings.title)[:40] or "packet") + stem.removeprefix("recipe")
    answer = send_file(BytesIO(data), as_attachment=True, download_name=f"{stem}.{suffix}")
    answer.headers["Almanac-File"] = json.dumps({"name": f"{stem}.{suffix}", "told": instructions})
    return answer
