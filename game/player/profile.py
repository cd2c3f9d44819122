"""Everything that is kept for the player, behind one object."""

from copy import deepcopy
from dataclasses import asdict
from pathlib import Path

from game.content.errors import DataError
from game.content.paths import player_home
from game.player.saves import Saves
from game.player.settings import read_settings
from game.player.statistics import Statistics
from game.player.storage.document import Document
from game.player.storage.folder import Folder


class Profile:
    """Making one reads only the settings. Trouble with files never raises: see `take_notices`."""

    def __init__(self, home: Path | None = None) -> None:
        self.home = home or player_home()
        self._folder = Folder(self.home)
        self._documents: dict[str, Document] = {}
        self.saves = Saves(self._folder)
        self.statistics = Statistics(self._folder)

        document = self.document("settings")
        self._bad_settings: set[str] = set()
        self.settings = read_settings(document.read(deepcopy) or {}, document.path, self._note_bad_setting)
        self._saved_settings = asdict(self.settings)

    def save_settings(self) -> None:
        """Writes only what has changed, so unknown keys and another copy's changes both survive."""
        now = asdict(self.settings)
        changed = self._bad_settings | {name for name in now if now[name] != self._saved_settings[name]}
        if changed:
            self.document("settings").update({name: now[name] for name in sorted(changed)})
        self._saved_settings, self._bad_settings = now, set()

    def document(self, name: str) -> Document:
        """Any other JSON file, such as "deals/santali", kept as safely as a save."""
        if name not in self._documents:
            self._documents[name] = Document(self._folder, self.home / f"{name}.json")
        return self._documents[name]

    def take_notices(self) -> list[str]:
        """What the player has not yet been told. Cheap enough to ask every frame."""
        return self._folder.take_notices()

    def flush(self) -> None:
        """Wait until everything has been written, or has failed."""
        self._folder.flush()

    def close(self) -> None:
        self.save_settings()
        self._folder.close()

    def _note_bad_setting(self, error: DataError) -> None:
        self._bad_settings.add(error.field)
        self._folder.tell(f"{error}; the default is in use")
