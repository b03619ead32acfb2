"""The wording of creatures, and of meetings with them."""

import re

from generator.basics.words import capital
from generator.campaign.run import Run
from generator.sheets.common.wording import Cell, Part, blank, lead, paragraph, said
from generator.world.creature import Band
from generator.world.experience import experience
from generator.world.meeting import Meeting

WOUNDS_TO_COUNT = 4  # A lone creature with more hit points than this gets a blank for them.
_IN_BRACKETS = re.compile(r"\((AC [^()]{1,200})\)")


def with_xp(text: str, run: Run) -> str:
    """Added to each stat line that stands in brackets in running text."""

    def added(stats: re.Match[str]) -> str:
        xp = None if "XP" in stats[1] else experience(stats[1], run)
        return f"({stats[1]}; {xp:,} XP)" if xp else stats[0]

    return _IN_BRACKETS.sub(added, text)


def band_heading(band: Band) -> list[Part]:
    ticks = [Part(band.name, "tick")] * band.unique
    if not band.doing:
        return [*ticks, Part(band.label, "bold")]
    is_described = band.unique and band.doing.startswith(("a ", "an ", "the "))
    return [*ticks, lead(band.label + "," * is_described), said(band.doing, "italic")]


def band_stats(band: Band) -> list[Part]:
    """Past the hit points that are listed, the GM uses them over again."""
    points = " ".join(map(str, band.hit_points)) + " …" * (len(band.hit_points) < band.count)
    is_lone = band.count == 1 and sum(band.hit_points) > WOUNDS_TO_COUNT
    parts = [
        said(band.looks and f"Looks like {band.looks}"),
        said(band.wants and f"Wants: {band.wants}"),
        said(band.stats),
        said(band.special) if band.xp else Part(band.special),
        said(f"{band.xp:,} XP".replace(" ", "\xa0") if band.xp else ""),
        Part(f"hp {points}" if band.hit_points else "", "hp"),
    ]
    return [part for part in parts if part.text] + [blank()] * is_lone


def band_words(band: Band, scene: Part | None = None) -> Cell:
    return paragraph(*band_heading(band), scene) + paragraph(*band_stats(band), style="stats")


def meeting_words(meeting: Meeting) -> Cell:
    scene = (capital(meeting.time), meeting.reaction, f"{meeting.distance} yd", meeting.surprise)
    return band_words(meeting.band, Part(" · ".join(filter(None, scene)), "scene"))
