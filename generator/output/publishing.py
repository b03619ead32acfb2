"""From results to files."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from generator.basics.errors import AlmanacError, MachineError
from generator.basics.saving import refuse_to_overwrite, save
from generator.output.document import document_of
from generator.output.naming import chosen_file, document_key, usual_files
from generator.output.seal import sealed
from generator.press.document import Stock, TooManyPanelsError
from generator.press.html import Typeset, map_alone, set_in_type
from generator.press.styles import our_styles
from generator.recipes.rolling import Rolled

Progress = Callable[[str], None]
_RUN_ON = ".delve .whole { break-inside: auto }"  # A room may split, to keep to one sheet.


@dataclass(frozen=True)
class Publication:
    files: list[Path]
    instructions: list[str]


def _kept(rolled: Rolled, path: Path) -> Publication:
    """A realm or a dungeon, as a file for the GM to edit."""
    texts = [result.saves for _, result in rolled.results if result.saves]
    if len(texts) != 1:
        raise AlmanacError("A .yaml file keeps one realm or dungeon, in the GM's edition.", path)
    refuse_to_overwrite(path)
    save({path: texts[0].encode()})
    return Publication([path], [])


def _pdf(typeset: Typeset, rolled: Rolled, progress: Progress) -> bytes:
    from generator.press.engines import choose_engine

    document, engine = typeset.document, choose_engine(rolled.recipe.settings.engine)
    try:
        return engine(typeset, progress, rolled.run.warn)
    except TooManyPanelsError as error:
        for tighter in (_RUN_ON, our_styles("packed")):
            document = replace(document, theme=document.theme + tighter)
            with suppress(TooManyPanelsError):
                return engine(replace(typeset, document=document), progress, rolled.run.warn)
        for paper in ("a4", "letter") if document.stock.paper not in ("a4", "letter") else ():
            larger = replace(document, stock=Stock(paper, document.stock.fold))
            with suppress(TooManyPanelsError):
                engine(set_in_type(larger), progress, lambda warning: None)
                advice = f"This paper is too small for it: use --paper {paper} or --fold booklet."
                raise AlmanacError(f"{error} {advice}") from None
        raise AlmanacError(f"{error} Shorten it, or use --fold booklet.") from None


def publish_with(rolled: Rolled, output: Path | None, progress: Progress) -> Publication:
    key = document_key(rolled)
    files = chosen_file(rolled, output) if output else usual_files(rolled, key)
    if "yaml" in files:
        return _kept(rolled, files["yaml"])
    document, made = document_of(rolled), {}
    if "svg" in files:
        save({files["svg"]: sealed(map_alone(document, files["svg"]).encode(), key)})
        return Publication([files["svg"]], [])
    typeset = set_in_type(document)
    instructions: list[str] = []
    if files.keys() != {"html"}:
        from generator.press.engines import NoEngineError

        try:
            made["pdf"] = _pdf(typeset, rolled, progress)
        except NoEngineError as error:
            path = files.get("html") or next(iter(files.values())).with_suffix(".html")
            save({chosen_file(rolled, path)["html"]: sealed(typeset.for_browser().encode(), key)})
            raise MachineError(
                f"Wrote {path}: open it in a browser and print it.\n{error}"
            ) from None
    if "folded" in files:
        from generator.press.folding import fold

        made["folded"], instructions = fold(made["pdf"], document, rolled.recipe.settings.flip)
    if "html" in files:
        made["html"] = typeset.for_browser().encode()
    save({path: sealed(made[kind], key) for kind, path in files.items()})
    return Publication(list(files.values()), instructions)


def publish(rolled: Rolled, output: str | os.PathLike[str] | None = None) -> list[Path]:
    """Write one file, or with no output the usual files under build/."""
    return publish_with(rolled, Path(output) if output else None, lambda step: None).files
