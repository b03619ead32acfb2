"""From results to the document that the press sets."""

from dataclasses import replace
from hashlib import sha256

from generator.basics import paths
from generator.basics.errors import AlmanacError, quoted
from generator.basics.words import slug
from generator.output.commands import reprint_command
from generator.output.credits import asked_for, authorship, origins
from generator.output.pictures import OwnPictures, scenery
from generator.press.document import Document, Part, Stock
from generator.press.styles import safe_theme
from generator.reading.files import names_a_file, read_text
from generator.reading.tree import scalar
from generator.recipes.rolling import Rolled
from generator.sheets.common.result import Result

_PLACES = ("region", "realm", "source", "hex", "size", "regions", "kind", "level", "year")


def _cover(rolled: Rolled) -> str | None:
    cover = rolled.recipe.settings.cover
    if names_a_file(cover):
        return rolled.run.picture(rolled.recipe.campaign.locate(cover), cover)
    if slug(cover) not in ("yes", "true", "on", "no", "false", "off", "none"):
        raise AlmanacError(f"A cover is yes, no or a picture's file, not {quoted(cover)}.", cover)
    return "" if slug(cover) in ("yes", "true", "on") else None


def _part(page: Result, own: OwnPictures) -> Part:
    words, drawings = (page.title, page.subtitle), own.placed(page.drawings)
    return Part(page.template, own.placed(page.data), *words, True, page.reader, "", drawings)


def _parts(rolled: Rolled, own: OwnPictures) -> list[Part]:
    parts = []
    for section, result in rolled.results:
        for page in result.pages:
            reader = "gm" if section.placing.for_ == "gm" else page.reader
            reader = "players" if rolled.run.for_players else reader
            new_page = section.placing.new_page or page is not result
            part = replace(_part(page, own), new_page=new_page, reader=reader)
            parts.append(replace(part, section=section.id, hex=page.public.get("hex") or ""))
    if box := rolled.closing:
        is_apart = parts[-1].reader != "gm"  # It must not turn a handout into the GM's page.
        part = Part(box.template, box.data, box.title, box.subtitle, is_apart, box.reader)
        day = max(getattr(section.options, "from_day", 1) for section, _ in rolled.results)
        parts.append(replace(part, section=f"from-day-{day}"))  # Each week's answers are its own.
    return parts


def _identity(rolled: Rolled) -> str:
    """The same for a reprint on other paper, with notes or rerolls, or carried on a week."""
    recipe, folder = rolled.recipe, rolled.recipe.campaign.folder
    is_own_recipe = recipe.path and not recipe.path.is_relative_to(paths.CONTENT)
    is_campaign = is_own_recipe or any((folder / it).exists() for it in ("recipe.yaml", "content"))
    marks = [recipe.name, recipe.settings.title, str(folder.resolve()) if is_campaign else ""]
    if rolled.seed:  # Players may know neither the seed nor the place.
        marks += [rolled.seed.casefold(), *(str(recipe.flags.get(it, "")) for it in _PLACES)]
    return sha256(repr(marks).encode()).hexdigest()[:16]


def document_of(rolled: Rolled) -> Document:
    settings, campaign = rolled.recipe.settings, rolled.recipe.campaign
    cover, theme = _cover(rolled), campaign.find("themes", settings.theme)
    has_back_cover = cover is not None if settings.back_cover is None else settings.back_cover
    sources = rolled.run.sources
    credits = asked_for(settings.credits, sources) + origins(sources) * has_back_cover
    results, own = [result for _, result in rolled.results], OwnPictures(rolled)
    given = next((it.cover for it in results if it.cover and cover is not None), {})
    land = scenery(rolled) if cover == "" or not settings.ruled_notes else []
    is_padded = settings.fold == "booklet" and not settings.ruled_notes
    document = Document(
        title=settings.title or given.get("title", ""),
        subtitle=settings.subtitle or given.get("subtitle", "") * (not settings.title),
        language=settings.language,
        stock=Stock(settings.paper, settings.fold),
        theme=safe_theme(scalar(read_text(theme), theme), campaign.locate),
        parts=_parts(rolled, own),
        cover=cover,
        has_back_cover=has_back_cover,
        has_contents=settings.contents,
        credits=credits + authorship(sources) * bool(credits or has_back_cover),
        reprint=reprint_command(rolled) if rolled.seed else "",
        edition=settings.for_,
        identity=_identity(rolled),
        has_ruled_notes=settings.ruled_notes,
        has_gm_footers=settings.gm_footers,
        cover_inset=own.placed(given.get("inset")),
        cover_foot=given.get("foot", ""),
        cover_drawing=own.placed(given.get("drawing") or next(iter(land), None)),
        scenery=own.placed(land[1:]),
        back=next((_part(it.back, own) for it in results if it.back), None),
        spares=[_part(page, own) for it in results for page in it.spares if is_padded],
    )
    own.warn_of_unused()
    return document
