"""One map across two facing pages."""

from generator.drawing.hex_map import legend
from generator.drawing.hex_map.chart import Chart
from generator.drawing.hex_map.inking import ink
from generator.drawing.hex_map.land import Land
from generator.drawing.hex_map.pages import GREATEST_RADIUS
from generator.drawing.hex_map.plate import BORDER, Plate
from generator.drawing.picture import CLIP, UNCLIP, Mark, Picture
from generator.drawing.shapes import Box

_LEAST_RADIUS = 18.0
_SHORT = 400  # points; on such a page the legend is wider than the map, to take fewer rows
_CREASE = 11.0  # on each side of the fold, for the staples and a trimmed edge
_SPILL = 3.0  # how far a thick line reaches past its points


def _part(whole: Picture, left: float, right: float) -> Picture:
    """Whatever lies between these, moved to the left edge."""
    part, low, high = (
        Picture(right - left, whole.height, whole.title),
        left - _SPILL,
        right + _SPILL,
    )
    for style, lines in whole.marks:
        is_clip = style in (CLIP, UNCLIP)
        kept = [
            [p - left for p in line] if left else line
            for line in lines
            if is_clip or ((xs := [p.real for p in line]) and min(xs) < high and max(xs) > low)
        ]
        part.marks += [Mark(style, kept)] * bool(kept or is_clip)
    shown = (it for it in whole.texts if it.box.left < right and it.box.right > left)
    part.texts = [it._replace(at=it.at - left) for it in shown]
    return part


def hex_spread(chart: Chart, width: float, height: float) -> list[Picture]:
    """The whole, and its halves, each within this space; or nothing, if it does not suit a spread.

    The fold runs between two columns of hexes, so that it crosses no site and no number.
    """
    land = Land(chart)
    window = land.window
    on_left = window.columns // 2
    radius = min((width - BORDER) / (1.5 * (window.columns - on_left) + 0.25), GREATEST_RADIUS)
    wide = 2 * (width - 0.75 * radius * (window.columns % 2)) if height < _SHORT else 0
    entries = legend.entries(land, window)

    def folded(radius: float) -> Plate:
        plate = Plate(land, window, radius, wide, "Hex map")
        fold = plate.center((window.left + on_left, window.top)).real - 0.75 * radius
        plate.fold = Box(fold - _CREASE, 0, fold + _CREASE, height)
        return plate

    def excess(radius: float, has_compass: bool) -> float:
        trial = folded(radius)
        legend.draw_parted_legend(trial, entries, has_compass, "")
        return trial.pen.picture.height - height

    # Only inking tells whether the compass finds room on the map, or must join the legend.
    for has_compass in (False, True):
        while radius >= _LEAST_RADIUS and (over := excess(radius, has_compass)) > 0.1:
            radius -= over / window.size.imag
        if radius < _LEAST_RADIUS or on_left * radius < 100:
            break
        whole = ink(plate := folded(radius))
        if plate.fold and whole.height <= height + 4:
            fold = plate.fold.middle.real
            return [whole, _part(whole, 0, fold), _part(whole, fold, whole.width)]
    return []
