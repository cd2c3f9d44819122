"""`check`: validates one file as the game would, and changes nothing."""

from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from game.cardsets.shelf import BITMAPS
from game.cli.output import complain
from game.content.catalog import Catalog
from game.content.decks.deck import Deck
from game.content.decks.deck_file import load_deck
from game.content.files.errors import DataError, cannot_read, printable, quoted, unknown
from game.content.files.fields import field_name
from game.content.files.limits import MAX_DOCUMENT_BYTES
from game.content.files.reading import read_bytes
from game.content.floors.floor_file import is_floor, load_floor
from game.content.themes.library import Themes
from game.content.themes.theme import FONT_ROLES, PANELS, Theme
from game.content.themes.theme_file import load_theme
from game.content.themes.theme_images import whole_faces
from game.engine.errors import UserError
from game.player.saves.save_format import replay, summarise
from game.player.settings import game_ids, read_settings
from game.player.storage.encoding import Json, decode

_TRIAL_SIZE = (96, 64)
_TILED_JSON = (".tmj", ".tsj", ".tj")


def check(args: Namespace) -> None:
    path = Path(args.path)
    try:
        description = _check(path)
    except OSError as error:
        raise cannot_read(path, error) from None
    print(f"{printable(path)}: OK, {description}")


def _check(path: Path) -> str:
    name = path.name.lower().removesuffix(".bak")
    if not path.exists():
        raise DataError(path, "", "there is no such file")
    if path.is_dir() or name == "theme.toml":
        return _theme(path if path.is_dir() else path.parent)
    if name.endswith(".tmx"):
        return _floor(path) if is_floor(path) else _level(path)
    if name.endswith(".toml"):
        return _deck(path)
    if name.endswith(".tsx"):
        raise DataError(path, "", "is a Tiled tileset; check the map (.tmx) that uses it")
    if name.endswith((".json", *_TILED_JSON)):
        fields = decode(read_bytes(path, MAX_DOCUMENT_BYTES), path)
        _refuse_tiled_export(fields, path)
        return _settings(fields, path) if name.endswith("settings.json") else _save(fields, path)
    raise DataError(path, "", "is not a level (.tmx), a deck (.toml), a theme's folder or a save (.json)")


def _refuse_tiled_export(fields: Json, path: Path) -> None:
    if {"layers", "tilewidth"} <= fields.keys():
        raise DataError(path, "", "is a Tiled map in JSON; in Tiled, use Save As and choose .tmx")
    if "tiledversion" in fields or fields.get("type") in ("tileset", "template"):
        raise DataError(path, "", "is a Tiled tileset or template in JSON; the game reads maps saved as .tmx")


def _level(path: Path) -> str:
    level = Catalog().level(path)
    rules = level.rules
    _warn_of_unusual_letters(path, level.name, level.id)
    size = f"{rules.card_count} cards of the {level.deck.name} deck on {rules.columns} columns"
    return f"the level {level.name} ({level.id}): {rules.family} family, {size}"


def _floor(path: Path) -> str:
    floor = load_floor(path)
    return f"the Descent floor {floor.name} ({floor.id}): depth {floor.depth}, {len(floor.rooms)} rooms"


def _deck(path: Path) -> str:
    deck = load_deck(path)
    _warn_of_unusual_letters(path, deck.name, deck.id)
    return f"the deck {deck.name} ({deck.id}): {len(deck.cards)} cards in {len(deck.suits)} suits"


def _warn_of_unusual_letters(path: Path, name: str, item_id: str) -> None:
    if name.isascii():
        return
    from game.ui.art.fonts import can_show

    if not can_show(name, system_fonts=False):
        complain(
            f"{path}: the game's fonts lack letters of {quoted(name)}; "
            f"where the system's do too, '{item_id}' is shown"
        )


def _theme(folder: Path) -> str:
    folder, decks = folder.resolve(), {deck.id: deck for deck in Catalog().decks()}
    # Folders such as _generic serve many decks.
    parts = [each for each in sorted(folder.iterdir()) if each.name[0] not in "._"]
    with_art = [each for each in parts if whole_faces(each) or (each / "art.toml").exists()]
    is_theme = (
        with_art
        or (folder / "theme.toml").exists()
        or {"sounds", "maze"} & {each.name for each in parts if each.is_dir()}
    )
    unread = [each for each in parts if each.name in decks and each not in with_art]
    if stray := next(filter(_holds_pictures, unread if is_theme else [*unread, folder]), None):
        cause = "no picture in it is named as a theme's faces are (a1.png, back.svg); try 'labyrinth import'"
        raise DataError(stray, "", cause)
    if not is_theme:
        raise DataError(folder, "", "is not a theme: it has no theme.toml, no sounds and no deck's folder")
    theme = load_theme(folder, Themes().theme)
    problems = [
        str(DataError(each, "", unknown("deck", each.name, decks)))
        for each in with_art
        if each.name not in decks
    ]
    own_decks = [decks[each.name] for each in with_art if each.name in decks]
    notices = _trial_drawing(theme, own_decks, list(decks.values()))
    # A notice about a deck's whole folder only says which faces it leaves out, and a theme may.
    gaps = [each for each in notices if each.startswith(tuple(f"{printable(art)}: " for art in with_art))]
    _refuse(problems + [each for each in notices if each not in gaps])
    for gap in gaps:
        complain(gap)
    return f"the theme {theme.name} ({theme.id})"


def _holds_pictures(folder: Path) -> bool:
    return any(path.suffix.lower() in (*BITMAPS, ".svg", ".svgz") for path in folder.glob("*"))


def _trial_drawing(theme: Theme, own_decks: list[Deck], decks: list[Deck]) -> list[str]:
    """A picture or font is read only when it is needed, so everything is drawn once, small."""
    from game.ui.art.theme_art import ThemeArt
    from game.ui.screens.common.maze_sprites import Sprites

    art = ThemeArt(theme)
    for role in FONT_ROLES:
        art.text(theme.name, role, 16, "text")
    for kind in PANELS:
        art.panel(_TRIAL_SIZE, kind, 1)
    art.logo(16)
    art.particle("accent", 16)
    for deck in (None, *decks):
        art.backdrop(deck, _TRIAL_SIZE)
    for deck in own_decks + decks[:1]:
        faces = art.faces(deck, _TRIAL_SIZE[0])
        faces.back()
        for card in deck.cards:
            faces.face(card, keep=False)
    return art.take_notices() + Sprites(theme).problems()


def _save(fields: Json, path: Path) -> str:
    summary = summarise(fields, path)
    try:
        level = Catalog().level(summary.level)
    except UserError as error:
        raise DataError(path, "game", str(error)) from None
    game = replay(fields, path, level).game
    return f"a save of {level.name}: deal {game.deal}, {game.played} moves played"


def _settings(fields: Json, path: Path) -> str:
    from game.ui.input.bindings import binding_problems

    problems: list[str] = []
    settings = read_settings(fields, path, lambda error: problems.append(str(error)))
    _refuse(problems + binding_problems(settings))
    # These are no faults: a later release may know the key, and a level may come back.
    catalog, known = Catalog(), list(asdict(settings))
    for key in fields:
        if field_name(key) not in known:
            complain(str(DataError(path, "", unknown("setting", key, known))))
    for name, game_id in game_ids(settings, catalog).items():
        if game_id is None:
            complain(str(DataError(path, "", unknown("game", name, catalog.level_ids()))))
    return "settings"


def _refuse(problems: list[str]) -> None:
    if problems:
        raise UserError("\n".join(problems))
