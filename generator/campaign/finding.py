"""Which file a name or a path stands for: the GM's folder laid over ours."""

import os
from contextlib import suppress
from pathlib import Path

from generator.basics import limits, paths
from generator.basics.errors import AlmanacError, place_of, quoted, suggest
from generator.basics.words import slug
from generator.reading.files import names_a_file, read_bytes
from generator.reading.tree import Trusted, scalar
from generator.tables.importers import formats

YAML = (".yaml", ".yml")
# Each content folder, what one file in it is called, and the kinds of file that it holds.
FOLDERS: dict[str, tuple[str, tuple[str, ...]]] = {
    "regions": ("region", YAML),
    "climates": ("climate", YAML),
    "zones": ("zone", YAML),
    "creatures": ("creature", YAML),
    "calendars": ("calendar", YAML),
    "rules": ("rules file", YAML),
    "sites": ("list of sites", YAML),
    "ruins": ("list of ruins’ rooms", YAML),
    "visits": ("list of ruins in short", YAML),
    "quarrels": ("list of quarrels", YAML),
    "realms": ("realm", (*YAML, ".txt")),
    "dungeons": ("dungeon", (*YAML, ".json")),
    "dungeon-kinds": ("kind of dungeon", YAML),
    "decks": ("deck", YAML),
    "parties": ("party", YAML),
    "recipes": ("recipe", YAML),
    "tables": ("table", YAML + formats.SUFFIXES),
    "pages": ("page", (".md", ".markdown")),
    "themes": ("theme", (".css",)),
}


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def subfolder(parent: Path, name: str) -> Path:
    """Whatever its letter case."""
    found = (p for p in parent.iterdir() if p.name.lower() == name) if parent.is_dir() else ()
    return next(iter(found), parent / name)


def _contents(path: Path) -> bytes | None:
    with suppress(AlmanacError):
        return read_bytes(path, limits.FILE_BYTES)
    return None


class Folders:
    def __init__(self, folder: Path) -> None:
        if not folder.is_dir():
            raise AlmanacError("There is no such campaign folder. Start one with init.", folder)
        self.folder = _real(folder)
        content = subfolder(self.folder, "content")
        if not content.is_dir() and self.folder.name.lower() == "content":
            self.folder, content = self.folder.parent, self.folder
        self.content = None if content == paths.CONTENT else content
        self.forget()

    def forget(self) -> None:
        self.opened: dict[Path, bytes | None] = {}
        self._listings: dict[str, list[list[Path]]] = {}
        self._files: dict[str, dict[str, Path]] = {}

    def opening(self, path: Path) -> Path:
        """Notes what a file holds before it is read, so that a change to it is never missed."""
        if path not in self.opened and not path.is_relative_to(paths.CONTENT):
            self.opened[path] = _contents(path)
        return path

    def refresh(self) -> bool:
        """Forget everything if any file has changed, come or gone, and say whether one had."""
        listed, self._listings = self._listings, {}
        is_same = all(self.layers(folder) == layers for folder, layers in listed.items())
        is_stale = not is_same or any(_contents(path) != it for path, it in self.opened.items())
        if is_stale:
            self.forget()
        return is_stale

    def layers(self, folder: str) -> list[list[Path]]:
        """The campaign's files of one kind, then the bundled ones."""
        if folder not in self._listings:
            ours = paths.THEMES if folder == "themes" else paths.CONTENT / folder
            own = self._own_files(subfolder(self.content, folder)) if self.content else []
            self._listings[folder] = [
                [path for path in layer if path.suffix.lower() in FOLDERS[folder][1]]
                for layer in (own, sorted(ours.glob("*")))
            ]
        return self._listings[folder]

    def _own_files(self, folder: Path) -> list[Path]:
        self._keep_inside(folder, self.folder, folder)
        found = [
            path
            for path in sorted(folder.rglob("*"))
            if not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
        ]
        for path in found:
            self._keep_inside(path, self.folder, path)
        return [path for path in found if path.is_file()]

    def _keep_inside(self, path: Path, bound: Path, at: object) -> None:
        if not _real(path).is_relative_to(bound):
            what = quoted(at) if isinstance(at, str) else "This link"
            raise AlmanacError(f"{what} leads outside the campaign folder. Copy the file in.", at)

    def own_folder(self, folder: str) -> Path:
        """Where the GM's own files of one kind are, or would go."""
        return subfolder(subfolder(self.folder, "content"), folder)

    def files(self, folder: str) -> dict[str, Path]:
        """The file that each name stands for."""
        if folder not in self._files:
            own, ours = self.layers(folder)
            named: dict[str, Path] = {}
            for path in own:
                if (
                    other := named.setdefault(slug(path.stem), path)
                ) != path and folder != "tables":
                    raise AlmanacError(f"{other.name} has the same name. Rename one.", path)
            self._files[folder] = {slug(path.stem): path for path in ours} | named
        return self._files[folder]

    def names(self, folder: str) -> list[str]:
        return list(self.files(folder))

    def locate(self, value: str) -> Path:
        """A path is relative to the file that it is written in, and stays inside the campaign."""
        place = place_of(value)
        home = place.source.parent if place and isinstance(place.source, Path) else self.folder
        if "\0" in value or len(value) > 1000:
            raise AlmanacError(f"{quoted(value)} is not the name of a file.", value)
        if isinstance(value, Trusted):
            path = Path(os.path.expanduser(value)).absolute()  # noqa: PTH111
            if not os.path.exists(path) and os.path.exists(self.folder / value):  # noqa: PTH110
                path = self.folder / value
        else:
            path = home / value.replace("\\", "/")
            bounds = (b for b in (paths.CONTENT, self.folder) if _real(home).is_relative_to(b))
            self._keep_inside(path, next(bounds, _real(home)), value)
        if not os.path.isfile(path):  # noqa: PTH113
            beside = [
                p.name for p in path.parent.glob("*") if p.suffix.lower() == path.suffix.lower()
            ]
            raise AlmanacError(
                f"There is no file {quoted(value)}. {suggest(path.name, beside)}", value
            )
        return _real(path)

    def find(self, folder: str, value: str) -> Path:
        if names_a_file(value):
            return self.locate(value)
        if path := self.files(folder).get(slug(value)):
            return path
        advice = suggest(value, self.names(folder))
        raise AlmanacError(
            f"There is no {FOLDERS[folder][0]} called {quoted(value)}. {advice}", value
        )

    def attachment(self, name: str) -> Path:
        """Obsidian finds a picture by its bare name, wherever in the vault it is."""
        place = place_of(name)
        home = place.source.parent if place and isinstance(place.source, Path) else self.folder
        if "/" in name or os.path.lexists(home / name) or not home.is_relative_to(self.folder):
            return self.locate(name)
        same = [path for path in self.folder.rglob("*") if path.name.lower() == name.lower()]
        return self.locate(scalar(os.path.relpath(same[0], home), name) if len(same) == 1 else name)
