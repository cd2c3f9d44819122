"""Every option, in its group, with what it does."""

from collections.abc import Mapping
from functools import cache, partial
from typing import Any, NamedTuple

from pygame import FRect

from game.content.language import msg, tr, tr_name
from game.content.languages import language_codes, language_named, own_name
from game.ui import routes
from game.ui.kit.shell import Shell
from game.ui.kit.switches import Slider, Toggle
from game.ui.kit.widgets import Button, Choice, Widget


class _Setting(NamedTuple):
    """Without `values`, a flag is a toggle and a number a slider."""

    label: str
    about: str
    values: Mapping[Any, str] | None = None


_SETTINGS = {
    "difficulty": _Setting(
        msg("Difficulty"),
        msg(
            "It means the same in every game. A hard deal is dealt face up and played for par. In two-pack "
            "games, easy and medium deals keep the talon hidden, so luck has a part."
        ),
        {"any": msg("Any"), "easy": msg("Easy"), "medium": msg("Medium"), "hard": msg("Hard")},
    ),
    "winnable_deals": _Setting(
        msg("Winnable deals only"),
        msg("A winnable deal has been solved in advance, so you never lose to the shuffle."),
    ),
    "face_up": _Setting(
        msg("Talon face up"),
        msg("Show the talon in every new deal. Hard deals always do, as do medium ones with no building."),
    ),
    "autodrop": _Setting(
        msg("Send cards home"), msg("Cards go home by themselves, but only when that is safe.")
    ),
    "one_click": _Setting(
        msg("One-click moves"), msg("One click or tap sends a card to its best place. You can still drag it.")
    ),
    "thread": _Setting(
        msg("Win check"),
        msg(
            "Shows whether the game can still be won. It knows the hidden cards, so its warning counts as "
            "help."
        ),
    ),
    "mark_playable": _Setting(msg("Mark playable cards"), msg("Marks the cards that have somewhere to go.")),
    "show_score": _Setting(msg("Show the score"), msg("The score is kept whether or not it is shown.")),
    "show_clock": _Setting(msg("Show the clock"), msg("Your time is kept whether or not it is shown.")),
    "left_handed": _Setting(msg("Left-handed table"), msg("Mirrors the table, from left to right.")),
    "text_scale": _Setting(
        msg("Text size"),
        msg("For the largest indices on cards, use the Clear theme."),
        {1.0: msg("Normal"), 1.15: msg("Large"), 1.3: msg("Largest")},
    ),
    "animation_speed": _Setting(
        msg("Animation speed"),
        msg("You never have to wait for an animation."),
        {0.6: msg("Slow"), 1.0: msg("Normal"), 1.5: msg("Quick"), 2.5: msg("Very quick")},
    ),
    "reduced_motion": _Setting(
        msg("Reduced motion"), msg("Cards and menus change without flying, tilting or sparks.")
    ),
    "fullscreen": _Setting(msg("Fullscreen"), msg("The window can also be resized freely.")),
    "music_volume": _Setting(msg("Music"), msg("How loud the music is, in the menus and at the table.")),
    "volume": _Setting(msg("Effects"), msg("How loud the cards and the menus are.")),
    "muted": _Setting(msg("Mute"), msg("Silences the game and keeps both volumes.")),
    "rumble": _Setting(msg("Controller rumble"), msg("A light pulse for moves and refusals.")),
}

GROUPS = {
    "play": (msg("Gameplay"), ("difficulty", "winnable_deals", "face_up", "autodrop", "one_click", "thread")),
    "sound": (msg("Sound"), ("music_volume", "volume", "muted", "rumble")),
    "display": (
        msg("Display"),
        ("appearance", "language", "text_scale", "animation_speed", "reduced_motion", "fullscreen"),
    ),
    "table": (msg("Table"), ("mark_playable", "show_score", "show_clock", "left_handed")),
}


def setting_widget(app: Shell, name: str, box: FRect) -> Widget:
    """Its id is the setting's name."""
    if name == "appearance":
        about = tr("The theme, each deck's cards, the card back and the table.")
        choose, theme = partial(app.open, routes.APPEARANCE, None), tr_name(app.art.theme.name)
        return Button(box, tr("Appearance"), choose, theme, size=20, id=name, about=about)
    if name == "language":
        return _language_choice(app, box)
    setting, get, change = _SETTINGS[name], partial(getattr, app.settings, name), partial(_change, app, name)
    label, about = tr(setting.label), tr(setting.about)
    if setting.values:
        values = {value: tr(words) for value, words in setting.values.items()}
        return Choice(box, label, values, get, change, id=name, about=about)
    if isinstance(get(), bool):
        return Toggle(box, label, get, change, id=name, about=about)
    return Slider(box, label, get, change, id=name, about=about)


def _language_choice(app: Shell, box: FRect) -> Widget:
    names = {"system": tr("As the system"), **{code: own_name(code) for code in language_codes()}}
    about = tr("The translations were made by a language model, and no native speaker has reviewed them yet.")
    change = partial(app.change, "language")
    # It is asked in every frame, and may read every catalogue to answer.
    code_of = cache(language_named)

    def get() -> str:
        return code_of(app.settings.language) or "system"

    return Choice(box, tr("Language"), names, get, change, id="language", about=about)


def _change(app: Shell, name: str, value: object) -> None:
    """What cannot be seen is heard or felt at once."""
    app.change(name, value)
    if name in ("volume", "muted"):
        app.sound("place")
    elif name == "rumble":
        app.rumble(0.6, 140)
