"""A realm as the plain geometry that its map is drawn from."""

from collections.abc import Collection, Iterable
from itertools import groupby

from generator.drawing.hex_map.chart import DRAWINGS, Chart, ChartHex, ChartSite
from generator.drawing.hex_map.figures import figure_for
from generator.drawing.vignettes.sites import drawing_for
from generator.world.realm.hexes import Hex
from generator.world.realm.realm import Realm


def _paths(paths: Iterable[list[Hex]]) -> list[list[list[int]]]:
    return [[list(at) for at in path] for path in paths]


def stretches(paths: list[list[Hex]], seen: Collection[Hex]) -> list[list[Hex]]:
    """The parts of these paths that lie in seen hexes."""
    runs = (
        list(run) for path in paths for is_seen, run in groupby(path, seen.__contains__) if is_seen
    )
    return [run for run in runs if len(run) > 1]


def chart_of(
    realm: Realm,
    *,
    seen: Collection[Hex],
    sites: Collection[Hex],
    rivers: list[list[Hex]],
    keyed: Collection[Hex],
    track: list[list[Hex]],
) -> Chart:
    """It has the ground of the `seen` hexes and the `sites` that are named, and no others."""
    visited = {at for path in track for at in path}

    def site(at: Hex) -> ChartSite:
        spot, is_chief = realm.hexes[at], at == realm.file.chief
        vignette = drawing_for(str(spot.site), spot.drawing, spot.look)
        return ChartSite(
            kind=str(spot.site),
            drawing=figure_for(spot.drawing, vignette, spot.look),
            name=spot.name,
            is_chief=is_chief,
            is_keyed=at in keyed,
        )

    def drawn(at: Hex) -> ChartHex:
        return ChartHex(
            column=at.column,
            row=at.row,
            number=str(at),
            ground=realm.ground[at] if at in seen else "",
            site=site(at) if at in sites else None,
            anchor=str(at) if at in keyed else "",
            visited=at in visited,
        )

    labels = realm.file.labels or {}
    return Chart(
        hand=realm.stream.at("hand").below(10**6),
        left=realm.frame.corner.column,
        top=realm.frame.corner.row,
        columns=realm.frame.columns,
        rows=realm.frame.rows,
        hexes=[drawn(at) for at in realm.hexes],
        rivers=_paths(rivers),
        roads=_paths(realm.file.roads or ()),
        track=_paths(track),
        labels=[
            {"column": at.column, "row": at.row, "text": labels[at]} for at in labels if at in seen
        ],
    )


def with_site(chart: Chart, at: Hex, kind: str, drawing: str, name: str) -> Chart:
    site = ChartSite(
        kind=kind, drawing=drawing or DRAWINGS[kind][0], name=name, is_chief=False, is_keyed=True
    )
    return chart | {
        "hexes": [
            it | {"site": site, "anchor": str(at)} if it["number"] == str(at) else it
            for it in chart["hexes"]
        ]
    }


def around(at: Hex, chart: Chart, columns: int, rows: int) -> Chart:
    """The same map in a smaller frame, with this hex as near its middle as the edges allow."""
    columns, rows = min(columns, chart["columns"]), min(rows, chart["rows"])
    left = min(at.column - columns // 2, chart["left"] + chart["columns"] - columns)
    top = min(at.row - rows // 2, chart["top"] + chart["rows"] - rows)
    left, top = max(left, chart["left"]), max(top, chart["top"])
    hexes = [it | {"anchor": ""} for it in chart["hexes"]]
    return chart | {
        "left": left,
        "top": top,
        "columns": columns,
        "rows": rows,
        "hexes": hexes,
        "labels": [],
    }


def whereabouts(at: Hex, realm: Realm) -> dict[str, Chart]:
    """The hexes round a place that we have no drawing of."""
    rivers, sites = realm.file.rivers or [], {*realm.sites()}
    chart = chart_of(realm, seen=realm.hexes, sites=sites, rivers=rivers, keyed=[at], track=[])
    return {"chart": around(at, chart, 7, 3)}
