"""Loads `theme.toml`. In a theme with a base, a bad field is noted and falls back, and the rest is kept."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import TypeVar, get_args

from game.content.files.errors import DataError, quoted, unknown
from game.content.files.fields import Fields, slug, tidy
from game.content.files.limits import MAX_PROSE_LENGTH, MAX_SUITS
from game.content.files.reading import read_toml
from game.content.language import msg, tr
from game.content.paths import data_root, player_home
from game.content.themes.theme import (
    COLOURS,
    EMBLEMS,
    FONT_ROLES,
    PANELS,
    Backdrop,
    CardStyle,
    Finish,
    Lettering,
    Origin,
    Picture,
    Theme,
)
from game.content.themes.theme_images import check_sound

BUILT_IN = ("heritage", "neon", "clear")
MIN_STRIP, MAX_STRIP = 10, 70
MAX_PATH_LENGTH = 240
MAX_VALUE_LENGTH = 2000
_SECTIONS = ("colours", "fonts", "pictures", "backdrops", "cards", "palettes")
_CARD_PICTURES = ("card-ground", "card-back", "card-emblem")

Value = TypeVar("Value")


def load_theme(folder: Path, built_in: Callable[[str], Theme] | None) -> Theme:
    """`built_in` finds the theme's base; it is None for the one theme that must be complete."""
    path = folder / "theme.toml"
    table = read_toml(Origin(folder, path, "").locate(path.name)) if os.path.lexists(path) else {}
    return _Reader(path, table, built_in).theme()


def colour_of(value: object, origin: Origin) -> str:
    """As "#rrggbb" or "#rrggbbaa"."""
    found = re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})", str(value).strip().lower()[:12])
    if not found or not isinstance(value, str):
        raise origin.error(tr('should be a colour such as "#c9a24a", not {value}', value=quoted(value)))
    return "#" + ("".join(digit * 2 for digit in found[1]) if len(found[1]) == 3 else found[1])


def values_of(table: object, origin: Origin) -> dict[str, str]:
    """Named texts to fill into recipes and SVG files."""
    if not isinstance(table, dict):
        raise origin.error(tr("should be a table, not {value}", value=quoted(table)))
    for name, value in table.items():
        number = isinstance(value, int | float) and abs(value) < 10**9
        if not number and not (isinstance(value, str) and len(value) <= MAX_VALUE_LENGTH):
            raise origin.error(
                tr(
                    "{name} should be text of at most {limit:,} characters",
                    name=quoted(name),
                    limit=MAX_VALUE_LENGTH,
                )
            )
    return {name: str(value).strip() for name, value in table.items()}


def find_font(name: str, origin: Origin) -> Path:
    """One of the game's own by name, or a file of the theme's."""
    if name.lower().endswith((".ttf", ".otf")):
        return origin.locate(name)
    fonts = _fonts_in(data_root() / "sprites" / "fonts")
    if name.lower() not in fonts:
        raise origin.error(unknown("font", name, sorted(path.stem for path in fonts.values())))
    return fonts[name.lower()]


@cache
def _fonts_in(folder: Path) -> dict[str, Path]:
    return {path.stem.lower(): path for path in folder.glob("*.?tf")}


class _Reader:
    """Builds one theme from its file's table, and gathers the problems."""

    def __init__(self, path: Path, table: dict[str, object], built_in: Callable[[str], Theme] | None) -> None:
        self._path, self._problems = path, list[str]()
        self._forgiving = built_in is not None
        self._top = Fields(path, table)
        self._built_in = built_in
        for key in table:
            with self._noting():
                Fields(path, {key: ""}).allow(("name", "description", "base", "lettering", *_SECTIONS))

    def theme(self) -> Theme:
        top, folder, base = self._top, self._path.parent, None
        if self._built_in:
            default = folder.name.lower() if folder.name.lower() in BUILT_IN else BUILT_IN[0]
            base = self._built_in(self._or(default, lambda: top.choice("base", BUILT_IN, default)))
        lettering: Lettering = base.lettering if base else "plain"
        return Theme(
            id=slug(folder.name),
            name=self._or(tidy(folder.name), lambda: top.text("name", folder.name)) or msg("Untitled"),
            description=self._or("", lambda: top.text("description", "", MAX_PROSE_LENGTH)),
            folder=folder,
            base=base,
            colours={**(base.colours if base else {}), **self._section("colours", COLOURS, colour_of)},
            lettering=self._or(lettering, lambda: top.choice("lettering", get_args(Lettering), lettering)),
            cards=self._cards(base.cards if base else CardStyle("painted", "#ffffff", 0)),
            palettes={**(base.palettes if base else {}), **self._by_deck("palettes", ("default",), _palette)},
            sounds=self._sounds(base.sounds if base else {}),
            fonts=self._section("fonts", FONT_ROLES, lambda name, at: find_font(_file_name(name, at), at)),
            pictures=self._section("pictures", (*PANELS, *EMBLEMS, *_CARD_PICTURES), _picture),
            backdrops=self._by_deck("backdrops", ("default", "menus"), _backdrop),
            problems=tuple(self._problems),
        )

    def _cards(self, style: CardStyle) -> CardStyle:
        readers: dict[str, Callable[[Fields, Origin], CardStyle]] = {
            "finish": lambda own, _: replace(style, finish=own.choice("finish", get_args(Finish))),
            "stock": lambda own, at: replace(style, stock=colour_of(own.value("stock"), at)[:7]),
            "strip": lambda own, _: replace(style, strip=own.number("strip", MIN_STRIP, MAX_STRIP)),
        }
        for key, (value, origin) in self._section("cards", readers, lambda *entry: entry).items():
            with self._noting():
                style = readers[key](Fields(self._path, {key: value}, "cards"), origin)
        return style

    def _sounds(self, inherited: Mapping[str, Path]) -> dict[str, Path]:
        sounds, folder = dict(inherited), self._path.parent
        is_ours = folder.is_relative_to(data_root() / "sprites")
        for path in sorted(folder.glob("sounds/[!.]*.[wW][aA][vV]")):
            with self._noting():
                if inherited and path.stem.lower() not in inherited:
                    raise DataError(path, "", unknown("sound", path.stem, inherited))
                if not is_ours:
                    check_sound(Origin(folder, path, "").locate(path.name))
                sounds[path.stem.lower()] = path
        return sounds

    def _by_deck(
        self, name: str, others: Collection[str], read: Callable[[object, Origin], Value]
    ) -> dict[str, Value]:
        if name not in self._top:
            return {}
        homes = (data_root(), player_home())
        decks = [slug(path.stem) for home in homes for path in home.glob("decks/*.toml")]
        # A player's copy of a built-in deck takes this id.
        copies = [f"{deck}-custom" for deck in decks if decks.count(deck) > 1]
        return self._section(name, (*others, *decks, *copies), read)

    def _section(
        self, name: str, keys: Collection[str], read: Callable[[object, Origin], Value]
    ) -> dict[str, Value]:
        found: dict[str, Value] = {}
        table, by_slug = self._top.value(name, {}), {slug(key): key for key in keys}
        with self._noting():
            if not isinstance(table, dict):
                raise self._top.error(
                    name, tr("should be a table under [{name}], not {value}", name=name, value=quoted(table))
                )
            for written, value in table.items():
                with self._noting():
                    if (key := by_slug.get(slug(written))) is None:
                        raise self._top.error(name, unknown("field", written, keys))
                    found[key] = read(value, Origin(self._path.parent, self._path, f"{name}, {key}"))
        return found

    def _or(self, default: Value, read: Callable[[], Value]) -> Value:
        with self._noting():
            return read()
        return default

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except DataError as error:
            if not self._forgiving:
                raise
            self._problems.append(str(error))


def _file_name(value: object, origin: Origin) -> str:
    return Fields(origin.source, {"art": value}, origin.field).text("art", longest=MAX_PATH_LENGTH)


def _picture(entry: object, origin: Origin) -> Picture:
    """A file's name, or a table of `art` and the values to fill into it."""
    values = values_of(entry, origin) if isinstance(entry, dict) else {}
    return Picture(_file_name(values.pop("art", "") if values else entry, origin), origin, values)


def _palette(entry: object, origin: Origin) -> tuple[str, ...]:
    colours = Fields(origin.source, {"colours": entry}, origin.field).items("colours", MAX_SUITS)
    return tuple(colour_of(each, origin)[:7] for each in colours)


def _backdrop(entry: object, origin: Origin) -> Backdrop:
    if not isinstance(entry, dict):
        entry = {"colour": entry}
    fields = Fields(origin.source, entry, origin.field)
    fields.allow(("colour", "tile", "tile_size", "scene", "light"))

    def at(key: str) -> Origin:
        return replace(origin, field=f"{origin.field}, {key}")

    tile, scene, light = (
        _picture(fields.value(key), at(key)) if key in fields else None for key in ("tile", "scene", "light")
    )
    colour = colour_of(fields.value("colour", "#000"), at("colour"))[:7]
    return Backdrop(colour, tile, fields.number("tile_size", 8, 720, 96), scene, light)
