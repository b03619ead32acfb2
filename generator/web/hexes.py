"""The map: every hex can be read, changed, or put on the route."""

from dataclasses import replace
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from generator.basics.errors import Place
from generator.campaign.record import RECIPE
from generator.drawing.hex_map.grid import CORNERS
from generator.drawing.hex_map.pages import whole_hex_map
from generator.drawing.picture import Link
from generator.reading.tree import scalar
from generator.tools import hex_editing, packet_editing
from generator.tools.changing import Change, stamp_of
from generator.tools.standing import Standing
from generator.web.desk import desk, expect_unchanged
from generator.web.fields import Field, choices_of, one_line
from generator.web.printables import Printable
from generator.web.problems import Faults
from generator.world.realm.hexes import Hex, read_hex

pages = Blueprint("hexes", __name__)
_EDITED = ("name", "region", "note")


class HexButton(NamedTuple):
    name: str
    middle: complex
    points: str  # of its outline


class ClickableMap(NamedTuple):
    ink: Markup
    width: float
    height: float
    cells: dict[str, HexButton]


def _button(link: Link) -> HexButton:
    middle, radius = link.box.middle, link.box.width / 1.5
    corners = (middle + corner * radius for corner in CORNERS[:6])
    return HexButton(link.name, middle, " ".join(f"{it.real:.1f},{it.imag:.1f}" for it in corners))


def clickable_map(standing: Standing) -> ClickableMap | None:
    """The realm's own map, with a link on every hex and not just those in the key."""
    if not (key := standing.realm_key):
        return None

    def draw(_: object) -> ClickableMap:
        chart = key.data["chart"]
        hexes = [it | {"anchor": it["number"]} for it in chart["hexes"]]
        picture = whole_hex_map(chart | {"hexes": hexes})
        cells = {link.target: _button(link) for link in picture.links}
        ink = Markup(replace(picture, links=[]).inline_svg())
        return ClickableMap(ink, picture.width, picture.height, cells)

    return standing.campaign.kept(ClickableMap, standing.campaign.folder / RECIPE, draw)


def _act(standing: Standing, at: Hex | None) -> Change:
    action = request.form.get("do")
    if action == "keep":
        return hex_editing.keep_realm(standing)
    if action == "clear":
        return packet_editing.clear_route(standing)
    if not at:
        abort(404)
    if action == "route":
        return packet_editing.put_on_route(standing, at)
    if action == "reroll":
        return hex_editing.reroll_hex(standing, at)
    given = (key for key in _EDITED if key in request.form)
    typed = {key: scalar(one_line(request.form[key]), Place(key)) for key in given}
    return hex_editing.edit_hex(standing, at, typed)


def _page_of(standing: Standing, at: Hex) -> str:
    """A settlement's or a ruin's sheet, as the packet would have it."""
    assert standing.country
    site = standing.country.realm.hexes[at].site
    if site not in ("ruin", "settlement"):
        return ""
    sheet, key = ("dungeon", "source") if site == "ruin" else ("settlement", "hex")
    it = Printable("sheet", sheet)
    like = (s.options for s in standing.recipe.sections if s.sheet == sheet)
    options = next((each for each in like if not dict(each)[key]), None)
    shaped = options.model_fields_set & {"rooms", "level", "levels", "kind"} if options else ()
    values = it.starting_values() | {name: f"{getattr(options, name)}" for name in shaped}
    own = {key: str(at), "realm": f"{standing.journey.realm}", "seed": standing.recipe.seed}
    return it.address(values | own)


def _about(standing: Standing, at: Hex) -> dict[str, object]:
    assert standing.country and standing.realm_key
    spot, data = standing.country.realm.hexes[at], standing.realm_key.data
    terrains = choices_of(hex_editing.terrains(standing))
    fields = [Field("name", "Name")] * (spot.site != "none")
    fields += [Field("region", "Terrain", kind="choice", choices=terrains, is_required=True)]
    return {
        "spot": spot,
        "entry": next((it for it in data["entries"] if it["id"] == str(at)), None),
        "rumors": [told for it in data["rumors"] if it["hex"] == str(at) for told in it["told"]],
        "page": _page_of(standing, at),
        "fields": [*fields, Field("note", "Your note", "Only you see it.")],
        "values": {key: request.form.get(key, getattr(spot, key)) for key in _EDITED},
    }


@pages.route("/map", methods=["GET", "POST"])
def map_page() -> ResponseReturnValue:
    standing, faults = desk().standing, Faults(_EDITED)
    file, at = hex_editing.realm_file(standing), read_hex(request.args.get("hex", ""))
    at = at if standing.country and at in standing.country.realm.hexes else None
    files = [standing.recipe_file, standing.record_file, *filter(None, [file])]
    if request.method == "POST":
        with faults.catching():
            expect_unchanged(*files)
            return desk().done(_act(standing, at), f"/map?hex={at}" if at else "/map")
    page = render_template(
        "web/map.html",
        standing=standing,
        chart=clickable_map(standing),
        at=at and str(at),
        about=at and _about(standing, at),
        is_kept=bool(file),
        faults=faults,
        stamp=request.form.get("stamp") or stamp_of(*files),
    )
    return page, faults.status
