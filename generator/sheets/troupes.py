"""Troupes for resolution dice, ready to play or blank."""

from typing import Annotated

from pydantic import Field

from generator.basics.errors import Problems
from generator.basics.words import capital, listed, prose
from generator.campaign.run import Run
from generator.chance.dealer import Hand
from generator.chance.streams import Stream
from generator.rules.resolution import ResolutionRules
from generator.sheets.common.drawings import Drawing
from generator.sheets.common.numbered import Numbered, Worded, after, roll_list
from generator.sheets.common.result import Result
from generator.sheets.common.wording import TICK, Cell, Part, aid, lead, paragraph, said
from generator.world.heraldry import HeraldryRules, blazon, roll_arms
from generator.world.troupe import PEOPLE, Member, Troupe, roll_troupe


class Options(Numbered):
    count: Annotated[int, Field(ge=1, le=200)] = Field(4, description="How many troupes.")
    blank: bool = Field(False, description="Empty sheets, for players to roll their own.")


def _member(it: Member, rules: ResolutionRules) -> Cell:
    throws = ", ".join(f"{throw.title} d{throw.sides}" for throw in rules.class_throws(it.rule))
    work = prose(f"Class work: {listed(it.rule.work)}", throws and f"Rolls to {throws}")
    skill = (lead("Proficient in", "plain"), said(it.proficiency, "bold"))
    return (
        paragraph(said(f"{it.name}, {it.calling}", "bold"), Part(it.misfortune, "italic"))
        + paragraph(*skill, said(f"Carries {it.keepsake}"))
        + aid(Part(work), Part(it.rule.perks), style="stats")
    )


def _words(it: Troupe, rules: ResolutionRules) -> Worded:
    cells = {"name": paragraph(Part(it.name), style="bare")}
    cells |= {f"member-{n}": _member(member, rules) for n, member in enumerate(it.members)}
    cells |= {"henchmen": [], "acquaintances": [], "kit": paragraph(said(it.gear))}
    for name, quirk in it.henchmen:
        who = (lead(f"{name},"), lead(f"{it.kind.one}:", "plain"))
        cells["henchmen"] += paragraph(TICK, *who, Part(quirk, "italic"))
    skills = said(f"Proficient in {listed(it.kind.proficient)}")
    cells["henchmen"] += aid(skills, Part(it.kind.note), style="stats")
    for name, favor in it.acquaintances:
        cells["acquaintances"] += paragraph(TICK, lead(f"{name},"), Part(favor))
    stores = [
        (lead(f"{capital(name.replace('-', ' '))}:", "plain"), Part(str(n), "bold"), *[TICK] * n)
        for name, n in it.quantities.items()
        if name not in PEOPLE
    ]
    cells["kit"] += paragraph(*(part for store in stores for part in store), style="ticks")
    counts = {name.replace("-", "_"): n for name, n in it.quantities.items()}
    return Worded(cells, {"name": it.name, "quantities": counts}, {"members": len(it.members)})


def _arms(name: str, run: Run) -> Drawing:
    """They follow from its name, which is on the page, and so tell players nothing of the seed."""
    arms = roll_arms(run.rules(HeraldryRules), Stream(name), "")
    return Drawing("arms", "", [f"Arms of {name}"], caption=blazon(arms), arms=arms)


def _troupes(options: Options, run: Run) -> Result:
    """Only the GM's notes and the seed are secret."""
    rules = run.rules(ResolutionRules)
    if options.blank:
        options.check_reach([], options.reroll, run)
    else:
        Problems(rules.unknown_in_classes()).raise_any()

    def troupe(hand: Hand) -> Worded:
        it = roll_troupe(hand, run)
        cells, facts, marks = _words(it, rules)
        return Worded(cells, facts, marks | {"arms": _arms(it.name, run)})

    entries = [] if options.blank else roll_list(options, options.count, troupe, run)
    return Result(
        template="troupes",
        reader="players" if options.blank or run.for_players else "gm",
        title="Troupes",
        subtitle="Roll your own" if options.blank else "Surplus people, ready to play",
        data={
            "entries": entries,
            "blanks": options.count * options.blank,
            "dice": rules.troupe,
            "class_steps": rules.class_steps,
            "bonus": rules.bonus(1),
        },
        public={"troupes": [entry.as_json() for entry in entries]},
        size=len(entries),
        onward=after(entries),
    )


roll = roll_for_players = _troupes
