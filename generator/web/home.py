"""The first page: where the campaign stands, or the offer to start one. Also Undo."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from generator.basics.errors import Problem
from generator.recipes.building import build_recipe
from generator.recipes.rolling import roll
from generator.tools.changing import StaleError, stamp_of
from generator.tools.packet_editing import give_title, remove_section
from generator.tools.starting import start_campaign
from generator.web.desk import desk, expect_unchanged
from generator.web.fields import one_line
from generator.web.hexes import clickable_map
from generator.web.problems import Faults

pages = Blueprint("home", __name__)
_PAGES = ("/sheet", "/recipe/", "/packet", "/map", "/tables", "/party", "/night", "/play")


@pages.get("/")
def home() -> str:
    if not desk().is_started:
        return render_template("web/start.html")
    standing, faults = desk().standing, Faults()
    titles: dict[str, list[str]] = {}
    warnings: list[Problem] = []
    with faults.catching():  # A sheet that cannot be rolled can still be taken out.
        rolled = roll(build_recipe(None, standing.campaign, {}))
        warnings = list(rolled.run.warnings)
        for section, result in rolled.results:
            written = next(
                it for it in standing.recipe.sections if it.placing.place == section.placing.place
            )
            titles.setdefault(written.id, []).append(result.title)
    return render_template(
        "web/home.html",
        standing=standing,
        titles=titles,
        chart=clickable_map(standing),
        faults=faults,
        warnings=warnings,
        stamp=stamp_of(standing.recipe_file),
    )


@pages.post("/start")
def start() -> ResponseReturnValue:
    if not desk().is_started:
        start_campaign(desk().folder)
        if title := one_line(request.form.get("title", ""))[:200]:
            give_title(desk().campaign, title)
        desk().news = [Problem("Your campaign is ready, with a realm and two sample characters.")]
    return redirect("/", 303)


@pages.post("/remove-section")
def take_out() -> ResponseReturnValue:
    standing = desk().standing
    expect_unchanged(standing.recipe_file)
    return desk().done(remove_section(standing, one_line(request.form.get("id", ""))), "/")


@pages.post("/undo")
def undo() -> ResponseReturnValue:
    change = desk().last_change
    if not change or request.form.get("change") != str(desk().changes):
        raise StaleError("That is no longer the last change, so nothing was undone.")
    change.undo()
    desk().last_change, desk().news = None, [Problem(f"Undone: {change.what}")]
    back = one_line(request.form.get("back", ""))
    if back.startswith("/tables"):  # The table that it showed may be gone.
        back = "/tables"
    return redirect(back if back.startswith(_PAGES) else "/", 303)
