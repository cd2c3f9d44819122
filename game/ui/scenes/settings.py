"""Every option, and what each one does."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from game.player.settings import DIFFICULTIES
from game.ui import routes
from game.ui.menu import Page
from game.ui.pen import CENTRE, Pen
from game.ui.widgets import Button, Choice, Widget

_SWITCH = {False: "Off", True: "On"}
DIFFICULTY_NAMES = {each: each.title() for each in DIFFICULTIES}

# Each setting's label, values and explanation, in the order shown.
_OPTIONS: dict[str, tuple[str, Mapping[Any, str], str]] = {
    "winnable_deals": (
        "New deals",
        {True: "Winnable", False: "Any deal"},
        "A winnable deal has been solved in advance, so you never lose to the shuffle.",
    ),
    "difficulty": (
        "Difficulty",
        DIFFICULTY_NAMES,
        "Among each game's own deals, by how often plain play wins them.",
    ),
    "autodrop": (
        "Autodrop",
        _SWITCH,
        "Cards go to the foundations by themselves, but only when that is safe.",
    ),
    "mark_playable": (
        "Mark cards in play",
        _SWITCH,
        "Outlines the cards that you can pick up, and dims the rest.",
    ),
    "thread": (
        "The Thread",
        _SWITCH,
        "Shows whether the game can still be won. It knows the hidden cards, so its warning counts as help.",
    ),
    "volume": ("Volume", {step / 10: f"{step * 10}%" for step in range(11)}, "For every sound."),
    "muted": ("Mute", _SWITCH, "Silences the game and keeps the volume."),
    "rumble": ("Controller rumble", _SWITCH, "A light pulse for moves and refusals."),
    "fullscreen": ("Fullscreen", _SWITCH, "The window can also be resized freely."),
    "text_scale": (
        "Text size",
        {1.0: "Normal", 1.15: "Large", 1.3: "Largest"},
        "For the largest indices on cards, use the Clear theme.",
    ),
    "animation_speed": (
        "Animation speed",
        {0.6: "Slow", 1.0: "Normal", 1.5: "Quick", 2.5: "Very quick"},
        "You never have to wait for an animation.",
    ),
    "reduced_motion": ("Reduced motion", _SWITCH, "Cards move without flying, tilting or sparks."),
}
ROWS = 7


class SettingsPage(Page):
    title = "Settings"

    def build(self) -> list[Widget]:
        app = self.app
        cells = (FRect(44 + 604 * (i // ROWS), 96 + 70 * (i % ROWS), 588, 58) for i in range(2 * ROWS))
        themes = {each.id: each.name for each in app.themes.all()}
        choices = [
            Choice(
                next(cells), label, values, partial(getattr, app.settings, name), partial(app.change, name)
            )
            for name, (label, values, _) in _OPTIONS.items()
        ]
        return [
            *choices,
            Choice(next(cells), "Theme", themes, lambda: app.art.theme.id, app.use_theme),
            Button(next(cells), "Keys and buttons", partial(app.open, routes.CONTROLS)),
            self.back_button(),
        ]

    def neighbour(self, direction: tuple[int, int]) -> int | None:
        # Left and right change a value, so up and down must reach both columns.
        return (
            (self.focus + direction[1]) % len(self.widgets) if direction[1] else super().neighbour(direction)
        )

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        for label, _, explanation in _OPTIONS.values():
            if label == self.focused.label:
                pen.paragraph(explanation, FRect(44, 604, 1192, 60), 21, align=CENTRE)
