"""`check`: validates one file as the game would, and changes nothing."""

from argparse import Namespace
from pathlib import Path

from game.content.catalog import Catalog
from game.content.deck_file import load_deck
from game.content.errors import DataError
from game.content.limits import MAX_DOCUMENT_BYTES
from game.content.reading import read_bytes
from game.content.theme_file import load_theme
from game.content.themes import Themes
from game.engine.errors import UserError
from game.player.save_format import replay, summarise
from game.player.settings import read_settings
from game.player.storage.encoding import Json, decode


def check(args: Namespace) -> None:
    path = Path(args.path)
    try:
        description = _check(path)
    except OSError as error:
        raise DataError(path, "", f"cannot be read ({error.strerror})") from None
    print(f"{path}: OK, {description}")


def _check(path: Path) -> str:
    name = path.name.lower().removesuffix(".bak")
    if not path.exists():
        raise DataError(path, "", "there is no such file")
    if path.is_dir() or name == "theme.toml":
        return _theme(path if path.is_dir() else path.parent)
    if name.endswith(".tmx"):
        return _level(path)
    if name.endswith(".toml"):
        return _deck(path)
    if name.endswith(".json"):
        fields = decode(read_bytes(path, MAX_DOCUMENT_BYTES), path)
        return _settings(fields, path) if name.endswith("settings.json") else _save(fields, path)
    raise DataError(path, "", "is not a level (.tmx), a deck (.toml), a theme's folder or a save (.json)")


def _level(path: Path) -> str:
    level = Catalog().level(path)
    rules = level.rules
    size = f"{rules.card_count} cards of the {level.deck.name} deck on {rules.columns} columns"
    return f"the level {level.name} ({level.id}): {rules.family} family, {size}"


def _deck(path: Path) -> str:
    deck = load_deck(path)
    return f"the deck {deck.name} ({deck.id}): {len(deck.cards)} cards in {len(deck.suits)} suits"


def _theme(folder: Path) -> str:
    theme = load_theme(folder.resolve(), Themes().theme)
    _refuse(list(theme.problems))
    return f"the theme {theme.name} ({theme.id})"


def _save(fields: Json, path: Path) -> str:
    summary = summarise(fields, path)
    try:
        level = Catalog().level(summary.level)
    except UserError as error:
        raise DataError(path, "game", str(error)) from None
    game = replay(fields, path, level).game
    return f"a save of {level.name}: deal {game.deal}, {game.played} moves played"


def _settings(fields: Json, path: Path) -> str:
    problems: list[str] = []
    read_settings(fields, path, lambda error: problems.append(str(error)))
    _refuse(problems)
    return "settings"


def _refuse(problems: list[str]) -> None:
    if problems:
        raise UserError("\n".join(problems))
