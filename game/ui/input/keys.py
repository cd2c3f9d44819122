"""Keys as the settings file writes them: modifiers in a fixed order, then pygame's name for the key."""

import re
import sys
from functools import cache

import pygame

from game.content.language import tr_in

MAC = sys.platform == "darwin"

# AltGr arrives as either of the two that count as Alt.
_MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL,
    "alt": pygame.KMOD_ALT | pygame.KMOD_MODE,
    "shift": pygame.KMOD_SHIFT,
    "cmd": pygame.KMOD_GUI,
}
_MODIFIER_KEYS = {
    *(pygame.K_LCTRL, pygame.K_RCTRL, pygame.K_LALT, pygame.K_RALT, pygame.K_MODE),
    *(pygame.K_LSHIFT, pygame.K_RSHIFT, pygame.K_LGUI, pygame.K_RGUI),
}
_MODIFIER_SPELLINGS = {
    **{name: name for name in _MODIFIERS},
    "control": "ctrl",
    **dict.fromkeys(("option", "opt", "altgr"), "alt"),
    **dict.fromkeys(("command", "super", "meta", "windows", "win", "gui"), "cmd"),
}
_MODIFIER = rf"(?:left |right |l|r)?({'|'.join(_MODIFIER_SPELLINGS)})"
_KEY_SPELLINGS = {
    "esc": "escape",
    "del": "delete",
    "ins": "insert",
    "pgup": "page up",
    "pgdn": "page down",
    "spacebar": "space",
    "plus": "+",
    "minus": "-",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "keypadenter": "enter",
}
_LONGEST = 60
_FIRST_UNPRINTED_KEY = 1 << 30
_LATIN_PLACES = {
    **{pygame.KSCAN_A + index: chr(ord("a") + index) for index in range(26)},
    pygame.KSCAN_COMMA: ",",
}

KEYPAD_TWINS = {"[8]": "up", "[2]": "down", "[4]": "left", "[6]": "right", "[5]": "return", "enter": "return"}
"""What a key of the keypad stands for, unless it has been bound itself."""


def modifiers_held(event: pygame.Event) -> set[str]:
    return {name for name, mask in _MODIFIERS.items() if event.mod & mask}


def chord(modifiers: set[str], key: str) -> str:
    return "+".join([*(name for name in _MODIFIERS if name in modifiers), key])


def split_chord(control: str) -> tuple[set[str], str]:
    modifiers = set()
    while (parts := control.partition("+"))[0] in _MODIFIERS:
        modifiers.add(parts[0])
        control = parts[2]
    return modifiers, control


def key_names(event: pygame.Event) -> list[str]:
    """None for a modifier. A letter that is not Latin goes by its place on a Latin keyboard too."""
    if event.key in _MODIFIER_KEYS:
        return []
    name = pygame.key.name(event.key)
    if not name and event.key < _FIRST_UNPRINTED_KEY and chr(event.key).isprintable():
        name = chr(event.key).lower()
    latin = "" if name and name.isascii() else _LATIN_PLACES.get(getattr(event, "scancode", 0), "")
    return [each for each in (name, latin) if each]


def read_chord(written: str) -> str | None:
    """From any spelling, such as "Control + Z" or "z+CTRL". None if it names no key."""
    if len(written) > _LONGEST:
        return None
    text, modifiers = " ".join(written.lower().split()) or ("space" if written else ""), set()
    while found := re.search(rf"^{_MODIFIER}(?: ?[+-] ?| )(?=.)|(?<=.) ?\+ ?{_MODIFIER}$", text):
        modifiers.add(_MODIFIER_SPELLINGS[found[1] or found[2]])
        text = text[: found.start()] + text[found.end() :]
    key = text if len(text) == 1 and text.isprintable() else _keys_by_spelling().get(_squeezed(text))
    return chord(modifiers, key) if key else None


def belongs_to_system(control: str) -> bool:
    """Whether the desktop uses it, as it does Super+D, Alt+Tab and Cmd+H."""
    modifiers, key = split_chord(control)
    if MAC:
        return "cmd" in modifiers and key in ("h", "m", "tab", "space", "`")
    return "cmd" in modifiers or ("alt" in modifiers and key in ("tab", "f4", "space", "escape"))


def key_label(control: str) -> str:
    """As it is printed on the keyboard, in the player's language."""
    modifiers, key = split_chord(control)
    names = _printed_names()
    if key.startswith("[") and len(key) > 1:
        label = tr_in("key", "Num {key}", key=key[1:-1])
    else:
        label = names.get(key) or (key.title() if len(key.upper()) == len(key) else key)
    return "+".join([*(names[name] for name in _MODIFIERS if name in modifiers), label])


def _squeezed(name: str) -> str:
    return re.sub(r"^arrow|arrow$", "", re.sub(r"[ _]|(?<=\w)-(?=\w)", "", name.lower()))


@cache
def _keys_by_spelling() -> dict[str, str]:
    codes = {code for constant, code in vars(pygame).items() if constant.startswith("K_")} - _MODIFIER_KEYS
    names = {_squeezed(name): name for name in map(pygame.key.name, codes) if len(name) > 1}
    keypad = {
        prefix + name[1:-1]: name
        for name in names
        for prefix in ("keypad", "numpad", "num", "kp")
        if name.startswith("[")
    }
    return names | keypad | _KEY_SPELLINGS


def _printed_names() -> dict[str, str]:
    return {
        "ctrl": tr_in("key", "Ctrl"),
        "alt": tr_in("key", "Option") if MAC else tr_in("key", "Alt"),
        "shift": tr_in("key", "Shift"),
        "cmd": tr_in("key", "Cmd") if MAC else tr_in("key", "Super"),
        "return": tr_in("key", "Enter"),
        "enter": tr_in("key", "Num Enter"),
        "escape": tr_in("key", "Esc"),
        "space": tr_in("key", "Space"),
        "tab": tr_in("key", "Tab"),
        "backspace": tr_in("key", "Backspace"),
        "delete": tr_in("key", "Del"),
        "insert": tr_in("key", "Ins"),
        "home": tr_in("key", "Home"),
        "end": tr_in("key", "End"),
        "page up": tr_in("key", "Page Up"),
        "page down": tr_in("key", "Page Down"),
        "caps lock": tr_in("key", "Caps Lock"),
        "up": tr_in("key", "Up"),
        "down": tr_in("key", "Down"),
        "left": tr_in("key", "Left"),
        "right": tr_in("key", "Right"),
    }
