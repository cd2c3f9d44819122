"""The built-in themes, and the player's own beside them. Nothing is read until it is asked for."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

from game.content.files.errors import DataError, cannot_read, unknown
from game.content.files.fields import slug
from game.content.language import tr
from game.content.paths import data_root, player_home
from game.content.themes.theme import Theme
from game.content.themes.theme_file import BUILT_IN, load_theme
from game.engine.errors import UserError


class Themes:
    """Each theme is read once; make a new one of these to see later edits."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or player_home()
        self._own_folder = self.home / "sprites"
        self._built_in: dict[str, Theme] = {}
        self._notes: list[str] = []

    def ids(self) -> list[str]:
        """The built-in ones, then those of the player's that can be used."""
        return [*BUILT_IN, *self._own]

    def all(self) -> list[Theme]:
        return [self.theme(theme_id) for theme_id in self.ids()]

    def theme(self, name: str) -> Theme:
        """By id or name, in any letter case."""
        wanted = slug(name)
        if wanted in BUILT_IN:
            if wanted not in self._built_in:
                base = None if wanted == BUILT_IN[0] else lambda _: self.theme(BUILT_IN[0])
                self._built_in[wanted] = load_theme(data_root() / "sprites" / wanted, base)
            return self._built_in[wanted]
        if found := self._attempts.get(wanted):
            if isinstance(found, DataError):
                raise found
            return found
        for theme in self._own.values():
            if slug(theme.name) == wanted:
                return theme
        raise UserError(unknown("theme", name, self.ids()))

    @property
    def problems(self) -> list[str]:
        """What is wrong in the player's theme.toml files. Pictures are read only when they are drawn."""
        found = [
            problem
            for each in self._attempts.values()
            for problem in (each.problems if isinstance(each, Theme) else [str(each)])
        ]
        return self._notes + found

    @property
    def _own(self) -> dict[str, Theme]:
        return {name: each for name, each in self._attempts.items() if isinstance(each, Theme)}

    @cached_property
    def _attempts(self) -> dict[str, Theme | DataError]:
        attempts: dict[str, Theme | DataError] = {}
        for folder in self._folders():
            theme_id = slug(folder.name)
            while not theme_id or theme_id in BUILT_IN or theme_id in attempts:
                theme_id = slug(f"{theme_id}-custom")
            try:
                theme = load_theme(folder, self.theme)
            except DataError as error:
                attempts[theme_id] = error
            else:
                name = tr("{name} (custom)", name=theme.name) if slug(theme.name) in BUILT_IN else theme.name
                attempts[theme_id] = replace(theme, id=theme_id, name=name)
        return attempts

    def _folders(self) -> list[Path]:
        try:
            if self._own_folder.resolve() == (data_root() / "sprites").resolve():
                return []
            return sorted(
                each for each in self._own_folder.iterdir() if each.name[0] != "." and each.is_dir()
            )
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            self._notes.append(str(cannot_read(self._own_folder, error)))
            return []
