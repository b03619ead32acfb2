"""A guide's first pages, its cover and its back cover, told from the realm's own facts."""

from generator.basics.words import counted, listed, prose, sentence, slug
from generator.campaign.content import is_bundled
from generator.sheets.common.arms import arms_of
from generator.sheets.common.charts import whereabouts
from generator.sheets.common.drawings import on_a_cover
from generator.sheets.common.guide_quarrel import quarrel, quarrel_rumors
from generator.sheets.common.guide_teller import Teller
from generator.sheets.common.places import Gazetteer
from generator.sheets.common.result import Json, Result
from generator.sheets.common.wording import Cell, Part, lead, page_of, paragraph, said
from generator.world.realm.fallen import victim
from generator.world.realm.lore import Sites, files_for
from generator.world.realm.telling import largest_region, sights
from generator.world.realm.terrain import WATER
from generator.world.realm.walking import Country, in_halves

HOOKS, POWERS = 3, 6
_SORT = "A hex crawl for old-school levels 1 to 3"
_FARTHER = "Farther out: A party that passes through [village] may meet the trouble there first."
_PLAINLY = "This is [realm]: [miles] miles of [land], with [places]."
_STAGES = {"soon": "In three days", "later": "In a week", "last": "On the eve"}


def _powers(book: Gazetteer) -> list[Cell]:
    """The uniques that lair nearest to the trouble, and what each is after."""
    realm, powers = book.realm, []
    for at in sorted(realm.sites(), key=(realm.troubled or realm.home).distance):
        if (who := realm.hexes[at].lair) and not book.fallen.has(who.name):
            band = realm.band(at, who, book.shape, book.run)
            home = (lead("at", "plain"), lead(f"{realm.called(at)}.", "plain", str(at)))
            wants = said(band.wants and f"Wants: {band.wants}", "italic")
            powers.append(paragraph(lead(f"{band.label},"), *home, page_of(str(at)), wants))
    return powers[:POWERS]


def _the_way_there(book: Gazetteer) -> str:
    realm = book.realm
    if not realm.troubled or not realm.file.chief:
        return ""
    days = Country(realm, None, book.run).days_on_foot(realm.home, realm.troubled)
    halves = in_halves(days) if days else ""
    short = {"": "", "½": "half a day on foot, or less", "1": "a day on foot"}
    on_foot = short.get(halves, f"{halves} days on foot")
    is_wet = any(realm.ground.get(at) == WATER for at in realm.home.line_to(realm.troubled))
    if is_wet or not days:
        on_foot = "by hired boat" + f", or {on_foot}" * bool(days)
    return f"[ruin] is [way] of [town]: {on_foot}."


def _teaser(book: Gazetteer) -> list[Part]:
    if not book.quarrel:
        return []
    it = book.quarrel.quarrel
    return [Part(sentence(it.teaser or f"See {it.title}"), link="quarrel"), page_of("quarrel")]


def _land(teller: Teller) -> list[Cell]:
    """Plainly, if the trouble is told in full: a dealt line would be taken for part of it."""
    realm, run, rules = teller.book.realm, teller.book.run, teller.rules
    if not teller.own("secret") or not all(map(is_bundled, (*rules.lands, *rules.rulers))):
        dealt = map(teller.told, (*teller.lines("lands"), *teller.lines("rulers")))
        return [*dealt, *filter(None, [paragraph(*_teaser(teller.book))])]
    files = (it for name in largest_region(realm) for it in files_for(name, "sites", run))
    namings = (run.get(Sites, it).namings.get(slug(realm.file.title)) for it in files)
    (named,) = teller.told(prose(_PLAINLY, next(filter(None, namings), "")))
    return [paragraph(*named.parts, *_teaser(teller.book))]


def _back(teller: Teller) -> Result:
    realm, facts = teller.book.realm, teller.facts
    dead = [it for _, it in realm.hauntings if not teller.book.fallen.has(victim(it))]
    counts = {"keyed place": len(teller.book.places), "haunting": len(dead)}
    counts["rumor"] = len([*teller.book.rumors(), *teller.talk(), *quarrel_rumors(teller.book)])
    inside = listed([counted(count, thing) for thing, count in counts.items() if count])
    data: Json = {
        "blurb": teller.plainly("blurbs", "blurb"),
        "inside": f"{_SORT}, {facts['miles']} miles across" + f", with {inside}" * bool(inside),
        "arms": realm.file.chief and arms_of(realm.file.chief, teller.book),
    }
    return Result(template="guide-back", reader="gm", title="", data=data)


def opening(book: Gazetteer, spares: list[Result]) -> Result:
    teller, realm = Teller(book), book.realm
    drawings = book.drawings(sights(realm))
    at = realm.troubled or realm.home
    scene = next(iter(book.drawings([at])), None)
    inset = scene if teller.own("title") and scene not in drawings[:1] else None
    trouble = teller.paged(paragraph(*book.trouble()))
    hooks = teller.own("hook")
    hooks += teller.own_or_dealt("lead", "hooks", HOOKS)[: 1 if hooks else HOOKS]
    hooks += [_FARTHER] * bool(teller.own("village") and "village" in teller.facts)
    return Result(
        template="guide-opening",
        reader="gm",
        title="What Is Wrong Here",
        data={
            "trouble": trouble,
            "secret": [teller.told(it, "The truth of it.") for it in teller.own("secret")],
            "drawing": scene or book.drawing(at),
            "whereabouts": None if scene else whereabouts(at, realm),
            "way": teller.in_words(_the_way_there(book)),
            "land": _land(teller),
            "hooks": list(map(teller.labeled, hooks)),
            "people": list(map(teller.labeled, teller.own("people"))),
            "omens": [
                (when, teller.told(it))
                for key, when in _STAGES.items()
                for it in teller.own_or_dealt(key, key)
            ],
            "endings": list(map(teller.labeled, teller.own("endings"))),
            "powers": [] if teller.own("people") else _powers(book),
        },
        drawings=book.vistas("opening", "ways"),
        cover={
            "title": realm.file.title,
            "subtitle": teller.plainly("mottoes", "title"),
            "drawing": on_a_cover(drawings[0]) if drawings else None,
            "inset": inset,
            "foot": _SORT,
        },
        then=quarrel(book),
        back=_back(teller),
        spares=spares,
    )
