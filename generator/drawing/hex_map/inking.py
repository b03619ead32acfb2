"""One map, pass by pass, from the water up to the lettering."""

from generator.drawing.hex_map import legend, rivers, roads, shores, sites, terrain
from generator.drawing.hex_map.grid import TALL, around
from generator.drawing.hex_map.names import Lettering
from generator.drawing.hex_map.plate import Plate
from generator.drawing.picture import INK, PAPER, Mark, Picture, Style
from generator.drawing.shapes import Box, Line


def draw_frame(plate: Plate) -> None:
    pen = plate.pen
    pen.turn_to("frame")
    pen.line(pen.wobble(plate.edge.grown(-0.9).outline(), 0.14, 9), 1.3)
    pen.line(pen.wobble(plate.frame.outline(), 0.12, 9), 0.5)


def _draw_grid(plate: Plate) -> None:
    """Over the terrain, and in a lane of paper through a forest, so the eye can follow it."""
    land, frontier = plate.land, []
    sides: list[Line] = []
    lanes: list[Line] = []
    listed = [at for at in plate.window.hexes(margin=1) if at in land.hexes]
    drawn = set(listed)
    for at in listed:
        corners = plate.grid.outline(at)
        for side, beyond in enumerate(around(at)):
            if side < 3 or beyond not in drawn:
                is_wooded = "forest" in (land.ground(at), land.ground(beyond))
                (lanes if is_wooded else sides).append(corners[side : side + 2])
            if land.ground(at) and beyond in land.hexes and not land.ground(beyond):
                frontier.append(corners[side : side + 2])
    plate.pen.paint(Style("", PAPER, 1.5), *lanes)
    plate.pen.paint(Style("", INK, 0.26), *sides)
    plate.pen.paint(Style("", INK, 0.36), *lanes)
    plate.pen.paint(Style("", INK, 0.85), *frontier)  # or known plains would pass for a blank


def _draw_waters_and_ways(plate: Plate) -> None:
    coast = shores.find_shores(plate)
    reaches = rivers.find_rivers(plate, coast)
    shores.draw_ripples(plate, coast, 4 if plate.zoom > 0.8 else 3)
    shores.draw_beaches_and_cliffs(plate, coast)
    shores.draw_shoreline(plate, coast)
    rivers.draw_rivers(plate, reaches)
    roads.draw_roads(plate, roads.find_ways(plate, "road"), reaches)
    roads.draw_track(plate, roads.find_ways(plate, "track"))


def _place_sites(plate: Plate, lettering: Lettering) -> list[Mark]:
    """Every figure, and then the names: the chief town's first, landmarks' last."""
    figures, placed = [], []
    for at in plate.own_hexes():
        if site := plate.land.site(at):
            marks, box = sites.place_site(plate, at, site)
            figures += sites.haloed(marks)
            for tier in sites.tiers(marks, box):
                lettering.reserve(tier)
            placed.append((at, site, box))
    order = {"settlement": 0, "ruin": 1}
    placed.sort(key=lambda one: (not one[1]["is_chief"], order.get(one[1]["kind"], 2)))
    for at, site, box in placed:
        lettering.name_site(at, site, box)
    return figures


def _link(plate: Plate) -> None:
    for at in plate.own_hexes():
        hex_ = plate.land.hexes[at]
        if anchor := hex_["anchor"]:
            name = f"{hex_['number']} {hex_['site']['name']}" if hex_["site"] else hex_["number"]
            area = Box.around(plate.center(at), 1.5 * plate.radius, TALL * plate.radius)
            plate.pen.link(area, anchor, name, f"map-{anchor}")


def ink(plate: Plate, caption: str = "", *, has_legend: bool = True) -> Picture:
    pen = plate.pen
    with pen.within(plate.frame.outline()):
        _draw_waters_and_ways(plate)
        lettering = Lettering(plate)
        figures = _place_sites(plate, lettering)
        for label in plate.land.chart["labels"]:
            lettering.name_land(label)
        rose = sites.place_compass(plate, lettering)
        figures += sites.draw_sea_life(plate, lettering)
        lettering.claim_numbers()
        terrain.draw_terrain(plate)
        _draw_grid(plate)
        pen.picture.marks += figures
        lettering.draw()
        if rose:
            pen.compass(*rose)
    draw_frame(plate)
    if has_legend:
        draw = legend.draw_parted_legend if plate.fold else legend.draw_legend
        draw(plate, legend.entries(plate.land, plate.window), not rose, caption)
    _link(plate)
    return pen.picture
