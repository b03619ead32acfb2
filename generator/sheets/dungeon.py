"""A dungeon that can be run at once: each level's map, wanderers, turns and key."""

from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, PlainValidator, WithJsonSchema

from generator.basics import limits
from generator.basics.words import capital, counted, prose, slug
from generator.campaign.record import read_numbers
from generator.campaign.run import Run
from generator.reading.fields import Keyword, as_name
from generator.sheets.common.drawings import Drawing, chest_drawing, drawing_of, on_a_cover
from generator.sheets.common.dungeon_asides import asides
from generator.sheets.common.dungeon_key import Key, halves
from generator.sheets.common.numbered import Rerolled
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Entry, text_of
from generator.world.dungeon.charting import gm_chart
from generator.world.dungeon.choosing import DungeonSetting, choose_dungeon
from generator.world.dungeon.file import DungeonFile
from generator.world.dungeon.kinds import DungeonRules
from generator.world.dungeon.known import known_exits, players_chart
from generator.world.dungeon.mapping import floors_of
from generator.world.dungeon.saving import dungeon_text
from generator.world.dungeon.whole import Dungeon, rerolled, without_the_slain
from generator.world.realm.fallen import left_out, named_in
from generator.world.realm.hexes import read_hex
from generator.world.realm.opening import open_realm
from generator.world.realm.setting import AbridgedSetting
from generator.world.slain import find_slain

_OUTSIDES = {"crypt": "tomb", "wizard": "tower"}
_OUTSIDES |= {kind: kind for kind in ("mine", "temple", "keep", "cave")}


def _room_numbers(typed: object) -> list[int]:
    parts = typed if isinstance(typed, list | tuple) else [typed]
    return sorted({number for part in parts for number in read_numbers(as_name(part))})


class Options(AbridgedSetting, DungeonSetting, Rerolled):
    argument = "source"
    show: Annotated[Literal["all", "map", "key"], Keyword] = Field(
        "all", description="The map and its key, or just one."
    )
    known: Annotated[
        list[int],
        PlainValidator(_room_numbers),
        WithJsonSchema({"type": ["string", "integer", "array"]}),
    ] = Field([], description="The rooms that have been entered, for the players' map: 1-4,7.")


class _Today(NamedTuple):
    dungeon: Dungeon
    name: str
    known: set[int]
    kept: DungeonFile  # with its slain still in it, since a night can be taken back


def _today(options: Options, run: Run) -> _Today:
    """With the GM's rerolls and notes, and what has been played."""
    dungeon, name, is_saved, own = choose_dungeon(options, run)
    rooms = dungeon.file.rooms
    entered = run.past.used(name) | run.past.used(run.section) if run.past else set()
    for key in ("known", "reroll", "note"):
        if stray := next((str(n) for n in getattr(options, key) if n not in rooms), None):
            run.warn(f"There is no room {stray} in this dungeon.", options.place_of(key))
    limits.hold(len(options.reroll), limits.DUNGEON_REROLLS, "rerolls", options.place_of("reroll"))
    # A dungeon is saved when it is entered, and its recipe's rerolls and notes are saved in it.
    again = [n for n in options.reroll if n in rooms and not (is_saved and entered)]
    dungeon = rerolled(dungeon, again, own)
    noted = {
        number: room.but(note=prose(room.note, note))
        for number, room in dungeon.file.rooms.items()
        if (note := options.note.get(number, "")) not in room.note
    }
    kept = dungeon.file.with_rooms(noted)
    dungeon = replace(dungeon, file=kept)
    if options.slain or run.past or options.abridged:
        named = [it.monster for it in kept.rooms.values() if it.monster and it.monster.unique]
        realm = options.realm and open_realm(options.realm, options.shaping, run)
        fallen = find_slain(options.slain, [*named, *(named_in(realm, own) if realm else ())], own)
        if realm and options.abridged:
            fallen = fallen.and_also(left_out(realm, run))
        dungeon = without_the_slain(dungeon, fallen.has, own)
    run.credit(*own.sources)
    run.warn_of([] if run.for_players else list(own.warnings))
    return _Today(dungeon, name, {*options.known, *entered} & set(rooms), kept)


def _turns(dungeon: Dungeon, floor: int, run: Run) -> Json:
    rules, comes = run.rules(DungeonRules), dungeon.file.checks[floor]
    torch = "a torch burns out at the line" if rules.torch == rules.rest_every else ""
    torch = torch or f"a torch lasts {counted(rules.torch, 'turn')}"
    checks = f"{rules.wandering} every {counted(rules.check_every, 'turn')}"
    return {
        "rule": f"Rest in the turn before each heavy line; {torch}.",
        "after": f"Past the last box, check for wanderers yourself: {checks}.",
        "chance": checks,
        "boxes": [
            {"turn": turn, "comes": comes.get(turn), "is_rest": turn % rules.rest_every == 0}
            for turn in range(1, rules.turns + 1)
        ],
    }


def _level(key: Key, floor: int, entries: list[Entry], known: set[int], show: str) -> Result:
    dungeon, file = key.dungeon, key.dungeon.file
    level = f"level {file.depth_of(floor)}"
    survey = dungeon.survey(floor, f"{file.title}, {level}", shows_secrets=True)
    wanderers = [key.wanderer(it) for it in file.wanderers[floor]]
    subtitle = ", ".join(filter(None, (file.where, dungeon.kind.title or file.kind, level)))
    met = (entry.facts["monster"] for entry in entries)
    return Result(
        template="dungeon",
        reader="gm",
        title=file.title,
        subtitle=subtitle,
        data={
            "heading_letters": len(file.title) * 1.3 + len(subtitle) * 0.6,
            "show": show,
            "story": file.story if floor == 1 else "",
            "chart": gm_chart(survey, {it.number: it.id for it in entries}, known),
            "ways_in": key.ways_in(floor),
            "wanderers": wanderers,
            "met": key.run.rules(DungeonRules).met,
            "wanderer_lines": 1
            + sum(len(text_of([it])) // 68 + 1 for row in wanderers for it in row),
            "turns": _turns(dungeon, floor, key.run),
            "halves": halves(entries),
            "doors": key.door_rules(floor),
            "entries": [] if show == "map" else entries,
            "map": f"map-{entries[0].id}",
            "rooms": counted(len(entries), "room"),
            "has_totals": not dungeon.order.wants_own_plan,  # whose chief foes are in its words
            "gp": sum(entry.facts["gp"] for entry in entries),
            "xp": sum((it["xp"] or 0) * it["count"] for it in met if it),
        },
    )


def _in_turn(pages: list[Result], public: Json, size: int, saves: str = "") -> Result:
    """Only the first page has a template for the SVG file, so it also holds the deeper charts."""
    following = None
    for page in reversed(pages[1:]):
        following = replace(page, template=f"{page.template}-deeper", then=following)
    more = [page.data["chart"] for page in pages[1:]]
    data = pages[0].data | {"deeper": more}
    return replace(pages[0], data=data, then=following, public=public, size=size, saves=saves)


def _outside(dungeon: Dungeon, name: str, options: Options, run: Run) -> Drawing | None:
    """As the realm draws it, or else as its kind looks from the way in."""
    file, at = dungeon.file, read_hex(name)
    if options.realm and at:
        realm = open_realm(options.realm, options.shaping, run)
        drawings = Gazetteer(realm, run).drawings({at} & realm.hexes.keys())
        return next((replace(it, link="") for it in drawings), None)
    if outside := _OUTSIDES.get(slug(file.kind)):
        drawing = drawing_of("ruin", outside, file.title, ground="hills")
        return replace(drawing, caption=file.title)
    return None


def _chests(file: DungeonFile, floor: int, key: Key) -> list[Drawing]:
    """A ruin's own containers have details that the drawings were not made to show."""
    usual = {row.text for row in key.run.roller.table("containers").rows}
    held = ((n, it.container) for n in file.on(floor) if (it := file.rooms[n].treasure))
    drawn = ((n, text, chest_drawing(text, key.id(n))) for n, text in held if text in usual)
    return [replace(it, caption=f"{text}, in room {n}") for n, text, it in drawn if it.name][::-1]


def roll(options: Options, run: Run) -> Result:
    dungeon, name, known, kept = _today(options, run)
    key, file = Key(dungeon, name, run), dungeon.file
    entries = {
        n: Entry(key.id(n), n, key.room(n), key.facts(n), {"is_entered": n in known}, room.note)
        for n, room in file.rooms.items()
    }
    pages = [
        _level(key, floor, [entries[number] for number in file.on(floor)], known, options.show)
        for floor in floors_of(file)
    ]
    public = {"title": file.title, "kind": slug(file.kind), "story": file.story}
    levels = [
        {"level": file.depth_of(floor), "gp": page.data["gp"], "xp": page.data["xp"]}
        | {"wanderers": [{"text": text_of(key.wanderer(it))} for it in file.wanderers[floor]]}
        for floor, page in enumerate(pages, 1)
    ]
    rooms = [entry.as_json() for entry in entries.values()]
    drawing = _outside(dungeon, name, options, run)
    about = f"{counted(len(entries), 'room')}, for characters of level {file.level}"
    cover = {"subtitle": capital(about), "drawing": drawing and on_a_cover(drawing)}
    tables = asides(dungeon.order.own_rooms(file), file, run)
    if options.abridged and options.realm:  # The book has drawn it already.
        realm = open_realm(options.realm, options.shaping, run)
        drawing = next(iter(Gazetteer(realm, run).vistas("dungeon", "gear")), drawing)
    for floor, page in zip(floors_of(file), list(pages), strict=True):
        found = [*_chests(file, floor, key), *filter(None, [drawing])]
        data = page.data | {"asides": tables if floor == 1 else []}
        pages[floor - 1] = replace(page, data=data, drawings=found, cover=cover)
    return _in_turn(
        pages, public | {"levels": levels, "rooms": rooms}, len(rooms), dungeon_text(kept)
    )


def roll_for_players(options: Options, run: Run) -> Result:
    """Each page is made from the known rooms alone."""
    dungeon, _, known, _ = _today(options, run)
    file, ways = dungeon.file, known_exits(dungeon.levels, known)
    if not known and run.is_handout:
        run.warn("The players know no room, so their map is blank. Add some, as in --known 1-4.")
    pages, title = [], file.title if known else "Our Map"
    for floor in sorted({file.rooms[number].floor for number in known}) or [1]:
        survey = dungeon.survey(floor, title, shows_secrets=False)
        data = {"chart": players_chart(survey, known)}
        subtitle = "As far as we know" + f", {counted(floor - 1, 'level')} down" * (floor > 1)
        pages.append(
            Result(
                template="dungeon-map",
                reader="players",
                title=title,
                subtitle=subtitle,
                data=data,
            )
        )
    rooms = [
        {"number": n, "exits": [{"to": it.to, "kind": it.kind} for it in ways[n]]}
        for n in sorted(known)
    ]
    return _in_turn(pages, {"title": title, "rooms": rooms}, len(rooms))
