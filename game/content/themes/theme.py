"""How cards, table and menus look and sound. A theme never affects play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from game.content.files.errors import DataError
from game.content.files.reading import contained

COLOURS = (
    *("text", "muted", "accent", "on_accent", "panel", "bar", "line"),
    *("focus", "cursor", "playable", "target", "hint", "good", "bad", "veil", "slot"),
)
FONT_ROLES = ("body", "bold", "display", "index")
PANELS = ("dialog", "tile", "tile-focus", "button", "button-focus", "primary", "primary-focus", "bar", "tip")
EMBLEMS = ("logo", "particle")

MATCHING = "matching"
"""As a choice of back or table: whatever goes with the cards and the theme."""
INDEX_CHOICES = ("imported", "always", "never")

Lettering = Literal["plain", "gilt", "glow"]
Finish = Literal["painted", "tubes", "poster"]


@dataclass(frozen=True)
class Origin:
    """The field that names a file: what a message must point at, and the folder it may not leave."""

    theme_folder: Path
    source: Path
    field: str

    def error(self, cause: str) -> DataError:
        return DataError(self.source, self.field, cause)

    def locate(self, name: str) -> Path:
        """Names are relative to the file they are written in."""
        within = "/".join(self.source.parts[len(self.theme_folder.parts) : -1])
        relative = name if not within or name.lstrip()[:1] in "/\\" else f"{within}/{name.strip()}"
        return contained(self.theme_folder, relative, self.source, self.field)


@dataclass(frozen=True)
class Picture:
    name: str
    origin: Origin
    values: Mapping[str, str] = field(default_factory=dict)
    """What its `var(--name)` stand for, besides the theme's colours."""


@dataclass(frozen=True)
class Backdrop:
    """Drawn in this order."""

    colour: str
    tile: Picture | None
    tile_size: float
    """In pixels, in a window 720 high."""
    scene: Picture | None
    """As wide as the window, standing on its foot, and in proportion when the window is 16 by 9."""
    light: Picture | None
    """Stretched over the window from a small rendering, so it should be soft."""


@dataclass(frozen=True)
class CardStyle:
    """How the theme dresses the decks that it has no art of its own for."""

    finish: Finish
    stock: str
    """The colour of the card itself."""
    strip: float
    """How much shows of a covered whole-picture face; 0 for the same as the fallback faces."""


@dataclass(frozen=True)
class Look:
    """What the player has chosen over and above the theme."""

    home: Path | None = None
    cards: Mapping[str, str] = field(default_factory=dict)
    """An imported set's id, by its deck's."""
    back: str = MATCHING
    table: str = MATCHING
    """Or a colour, or "picture:" and a file's name."""
    index: str = INDEX_CHOICES[0]
    """Which whole pictures get the game's own rank and suit on top."""


@dataclass(frozen=True, eq=False)
class Theme:
    id: str
    name: str
    description: str
    folder: Path
    base: "Theme | None"
    colours: Mapping[str, str]
    lettering: Lettering
    cards: CardStyle
    palettes: Mapping[str, tuple[str, ...]]
    """Suit colours for the finish, by deck id or "default". Without one, suits keep their own hues."""
    sounds: Mapping[str, Path]
    fonts: Mapping[str, Path]
    """Only the theme's own, as with `pictures` and `backdrops`: the rest come from its `lineage`."""
    pictures: Mapping[str, Picture]
    backdrops: Mapping[str, Backdrop]
    problems: tuple[str, ...]
    """What was wrong in theme.toml or sounds/, and was taken from the base instead."""

    def lineage(self) -> Iterator["Theme"]:
        """The theme, then each that it falls back to."""
        yield self
        if self.base:
            yield from self.base.lineage()

    def sound(self, name: str) -> Path | None:
        return self.sounds.get(name)
