"""The sets and pictures that the player has imported. Nothing is read until it is asked for."""

import json
import shutil
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from pathlib import Path

from game.content.files.errors import DataError, quoted, unknown
from game.content.files.fields import Fields, slug, tidy
from game.content.files.limits import MAX_PROSE_LENGTH
from game.content.files.reading import read_text
from game.content.language import tr
from game.content.paths import player_home
from game.engine.errors import UserError

MANIFEST, LICENCE_FILE = "set.json", "LICENCE.txt"
BITMAPS = (".png", ".gif", ".jpg", ".jpeg", ".webp", ".bmp")
_LONGEST_ID = 48


@dataclass(frozen=True)
class CardSet:
    """A folder of bitmaps named `a1`, `d13`, `back1` and so on, and what is known about them."""

    folder: Path
    name: str
    deck: str
    aspect: float
    """Width over height."""
    corner: float
    """Like `strip`, in hundredths of the width."""
    strip: float = 0
    """How much of a covered card must show; 0 if the set does not say."""
    author: str = ""
    licence: str = ""
    digest: str = ""
    """Of the pictures, so that a set which is imported twice is kept once."""

    @property
    def id(self) -> str:
        return self.folder.name

    @cached_property
    def papers(self) -> str:
        """Its licence and credits, as they came."""
        try:
            return tidy(read_text(self.folder / LICENCE_FILE)[:MAX_PROSE_LENGTH])
        except DataError:
            return ""

    def pictures(self) -> dict[str, Path]:
        return {path.stem: path for path in _listed(self.folder) if path.suffix in BITMAPS}

    def faces(self) -> list[str]:
        return [name for name in self.pictures() if not name.startswith("back")]

    def backs(self) -> list[str]:
        """The set's usual one first."""
        return sorted(
            (name for name in self.pictures() if name.startswith("back")), key=lambda n: (len(n), n)
        )

    def save(self) -> None:
        facts = {key: value for key, value in asdict(self).items() if key != "folder"}
        (self.folder / MANIFEST).write_text(json.dumps(facts, indent=2), "utf-8")


def read_set(folder: Path) -> CardSet:
    path = folder / MANIFEST
    try:
        table = json.loads(read_text(path))
    except (ValueError, RecursionError):
        table = None
    if not isinstance(table, dict):
        raise DataError(path, "", tr("is damaged; import the set again"))
    fields = Fields(path, table)
    return CardSet(
        folder,
        fields.text("name"),
        fields.text("deck"),
        fields.number("aspect", 0.25, 4),
        fields.number("corner", 0, 50),
        fields.number("strip", 0, 70, 0),
        *(fields.text(key, "", MAX_PROSE_LENGTH) for key in ("author", "licence", "digest")),
    )


class Shelf:
    """Lists, keeps and removes what is in `cardsets/` and `pictures/` of the player's folder."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or player_home()
        self.folder, self.picture_folder = self.home / "cardsets", self.home / "pictures"
        self.problems: list[str] = []
        """Why `all` last left some out."""

    def ids(self) -> list[str]:
        return [path.name for path in _listed(self.folder) if path.is_dir()]

    def all(self) -> list[CardSet]:
        found, self.problems = [], []
        for set_id in self.ids():
            try:
                found.append(read_set(self.folder / set_id))
            except DataError as error:
                self.problems.append(str(error))
        return sorted(found, key=lambda each: (each.name.casefold(), each.id))

    def get(self, name: str) -> CardSet:
        """By id or name, in any letter case."""
        wanted = slug(name)
        if wanted and (self.folder / wanted[: 2 * _LONGEST_ID]).is_dir():
            return read_set(self.folder / wanted)
        for each in self.all():
            if wanted in (slug(each.name), slug(each.id)):
                return each
        if not self.ids():
            raise UserError(tr("unknown card set {word}; none has been imported", word=quoted(name)))
        raise UserError(unknown("card set", name, self.ids()))

    def keep(self, staged: CardSet) -> CardSet:
        """Moves a finished set onto the shelf in one step.

        It replaces an earlier copy of itself, which may be damaged, but never another set of the same name.
        """
        stem = slug(staged.name)[:_LONGEST_ID].strip("-") or "cards"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            number, folder = 1, self.folder / stem
            while folder.exists() and not _is_same(folder, staged):
                number += 1
                folder = self.folder / f"{stem}-{number}"
            if number > 1:
                staged = replace(staged, name=f"{staged.name[:70]} ({number})")
                staged.save()
            if folder.exists():
                folder.rename(staged.folder.with_name(f"{staged.id}.replaced"))
            staged.folder.rename(folder)
        except OSError as error:
            raise cannot_write(self.folder, error) from None
        return replace(staged, folder=folder)

    def remove(self, card_set: CardSet) -> None:
        try:
            shutil.rmtree(card_set.folder)
        except OSError as error:
            raise cannot_write(card_set.folder, error) from None

    def pictures(self) -> dict[str, Path]:
        """The player's own, for the table or the back, by file name."""
        return {path.name: path for path in _listed(self.picture_folder) if path.suffix.lower() in BITMAPS}

    def keep_picture(self, staged: Path) -> str:
        try:
            self.picture_folder.mkdir(parents=True, exist_ok=True)
            number, path = 1, self.picture_folder / staged.name
            while path.exists() and path.read_bytes() != staged.read_bytes():
                number += 1
                path = path.with_stem(f"{staged.stem}-{number}")
            staged.replace(path)
        except OSError as error:
            raise cannot_write(self.picture_folder, error) from None
        return path.name


def cannot_write(path: Path, error: OSError) -> DataError:
    return DataError(path, "", tr("cannot be written ({cause})", cause=error.strerror or error))


def _is_same(folder: Path, staged: CardSet) -> bool:
    try:
        return read_set(folder).digest == staged.digest
    except DataError:
        # With its manifest gone, it is known by what pictures it has left.
        kept, new = replace(staged, folder=folder).pictures(), staged.pictures()
        same = [
            name for name in kept.keys() & new.keys() if kept[name].read_bytes() == new[name].read_bytes()
        ]
        return folder.is_dir() and len(same) >= len(kept) / 2


def _listed(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if path.name[0] != ".")
    except OSError:
        return []
