"""The player's options. Each is judged alone, so one bad value never costs the rest."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from game.content.catalog import Catalog
from game.content.files.errors import DataError, printable, quoted
from game.content.files.fields import Fields, field_name, slug
from game.content.language import tr
from game.content.themes.theme import INDEX_CHOICES, MATCHING
from game.player.storage.encoding import Json

DIFFICULTIES = ("any", "easy", "medium", "hard")
_RANGES = {"volume": (0, 1), "music_volume": (0, 1), "animation_speed": (0.1, 10), "text_scale": (0.5, 3)}
_CHOICES = {"difficulty": DIFFICULTIES, "card_index": INDEX_CHOICES}
_LARGEST_WINDOW = 16384


@dataclass
class Settings:
    """Each field is a key of `settings.json`."""

    theme: str = "heritage"
    fullscreen: bool = False
    window_size: tuple[int, int] = (0, 0)
    """Zeros let the game choose."""
    volume: float = 0.7
    muted: bool = False
    animation_speed: float = 1.0
    reduced_motion: bool = False
    text_scale: float = 1.0
    autodrop: bool = True
    mark_playable: bool = True
    thread: bool = False
    winnable_deals: bool = True
    difficulty: str = "any"
    rumble: bool = True
    key_bindings: dict[str, list[str]] = field(default_factory=dict)
    pad_bindings: dict[str, list[str]] = field(default_factory=dict)
    favourites: list[str] = field(default_factory=list)
    recent: list[str] = field(default_factory=list)
    seen: list[str] = field(default_factory=list)
    """The one-time notices and tutorials already shown."""
    face_up: bool = False
    """Whether every new deal shows its talon, and not only the hard ones."""
    music_volume: float = 0.6
    one_click: bool = False
    show_score: bool = True
    show_clock: bool = True
    left_handed: bool = False
    language: str = "system"
    cards: dict[str, str] = field(default_factory=dict)
    """The imported set that each deck wears, by their ids."""
    card_back: str = MATCHING
    table: str = MATCHING
    card_index: str = INDEX_CHOICES[0]


def read_settings(values: Json, path: Path, on_bad_value: Callable[[DataError], None]) -> Settings:
    settings = Settings()
    # The exact spelling wins, since it is the one that the game writes.
    values = {field_name(key): value for key, value in values.items()} | values
    for name, default in asdict(settings).items():
        if name in values:
            try:
                setattr(settings, name, _read(Fields(path, {name: values[name]}), name, default))
            except DataError as error:
                on_bad_value(error)
    return settings


def _read(fields: Fields, name: str, default: object) -> object:
    """A setting is read as the kind of value that its default is."""
    match default:
        case bool():
            return fields.flag(name)
        case int() | float():
            number = fields.number(name, *_RANGES.get(name, (0, 10**9)))
            return type(default)(number)
        case str():
            return fields.choice(name, _CHOICES[name]) if name in _CHOICES else fields.text(name, longest=255)
        case tuple():
            sides = [Fields(fields.path, {name: side}) for side in fields.items(name, 2)]
            if len(sides) == 2:
                return tuple(side.whole(name, 0, _LARGEST_WINDOW) for side in sides)
        case list():
            if (words := _words(fields.value(name))) is not None:
                return words
        case dict() if name == "cards":
            if (
                isinstance(table := fields.value(name), dict)
                and _words([*table, *table.values()]) is not None
            ):
                return table
        case dict():
            if isinstance(table := fields.value(name), dict):
                read = {key: _words(each) for key, each in table.items()}
                if None not in read.values() and _words(list(read)) is not None:
                    return read
    raise fields.error(name, tr("cannot be {value}", value=quoted(fields.value(name))))


def _words(value: object) -> list[str] | None:
    """One word stands for a list of one. None if any is not text that a font can take."""
    words = [value] if isinstance(value, str) else value
    if isinstance(words, list) and all(isinstance(each, str) and printable(each) == each for each in words):
        return words
    return None


def game_ids(settings: Settings, catalog: Catalog) -> dict[str, str | None]:
    """The id of each favourite or recent game, however it is written. None where there is no such game."""
    # The game itself adds maps that were played by their paths to `recent`, and the catalog lacks those.
    typed = [name for name in settings.recent if name != slug(name)]
    return {name: catalog.level_id(name) for name in (*settings.favourites, *typed)}
