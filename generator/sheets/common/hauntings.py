"""The wording of a haunting."""

from collections.abc import Callable
from dataclasses import replace

from generator.basics.words import capital
from generator.sheets.common.creatures import band_stats
from generator.sheets.common.drawings import execution_drawing
from generator.sheets.common.result import Json
from generator.sheets.common.wording import Cell, Part, lead, page_of, paragraph, said
from generator.world.realm.hexes import Hex
from generator.world.undead import Haunting


def _labeled(it: Haunting, labels: list[str]) -> list[Part]:
    return [part for label in labels for part in (lead(f"{label}:"), said(it.facts[label]))]


def haunting_words(it: Haunting) -> dict[str, Cell]:
    facts = (paragraph(lead(f"{label}:"), said(fact)) for label, fact in it.facts.items())
    return {
        "name": paragraph(Part(it.band.label), style="bare"),
        "story": paragraph(said(capital(it.story)), Part(it.looks, "italic"), style="story"),
        "facts": [line for fact in facts for line in fact],
        "stats": paragraph(*band_stats(it.band), style="stats"),
    }


def kind_of_undead(
    hauntings: list[tuple[Hex, Haunting]], place: Callable[[Hex], str], *, in_full: bool = False
) -> Json:
    """Its rule is said once, above all who died that way. In full, each has a sign of their own."""
    first = hauntings[0][1]
    own = ("Where", "First sign") if in_full else ("Where",)
    if not in_full and (usual := hauntings[-1][1].facts.get("First sign")):
        # The first one's sign may be true only of its own case.
        first = replace(first, facts=first.facts | {"First sign": usual})
    rule = _labeled(first, [label for label in first.facts if label not in own])
    victims: list[Cell] = []
    for there, it in hauntings:
        where = it.facts.get("Where", "")
        way = lead(place(there) + ":" * bool(where), "plain" if in_full else "bold")
        points = Part(f"hp {it.band.hit_points[0]}" if it.band.hit_points else "", "hp")
        name, comma, story = capital(it.story).partition(",")
        tick = Part(it.story.partition(",")[0] or it.undead.name, "tick")
        if in_full:
            sign = said(it.facts.get("First sign", ""), "italic")
            who = paragraph(tick, lead(name + comma), said(story.strip()), points)
            victims.append(
                who + paragraph(lead("Haunts."), way, page_of(str(there)), said(where), sign)
            )
        else:
            victims.append(paragraph(tick, said(capital(it.story)), way, said(where), points))
    stats = [part for part in band_stats(first.band) if part.style not in ("hp", "blank")]
    heading = (lead(first.band.label), said(f"({first.undead.execution})"))
    small = (it._replace(style="small") for it in stats)
    return {
        "name": first.undead.name,
        "rule": paragraph(*heading, Part(first.looks, "italic"), *rule, *small),
        "victims": victims if in_full else [it for cell in victims for it in cell],
        "drawing": execution_drawing(first.undead.execution, first.undead.name),
    }
