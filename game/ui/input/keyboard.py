"""What a key means: the player's bindings, the system's shortcuts, or text."""

import pygame

from game.player.settings import Settings
from game.ui.desktop import clipboard
from game.ui.input import keys
from game.ui.input.bindings import MENU_KEYS, Bindings, key_bindings, shortcuts
from game.ui.input.intents import BACKSPACE, Action, Typed

_PASTES = ("ctrl+v", "cmd+v", "shift+insert")


class Keyboard:
    """Turns key presses into actions. Letters come as text events, which know every layout."""

    def __init__(self, settings: Settings) -> None:
        self.bindings = key_bindings(settings)
        self._menu_keys = Bindings(MENU_KEYS, {})
        self._shortcuts = shortcuts(keys.MAC)

    def controls(self, action: Action) -> list[str]:
        """Its bindings or, if it has none, a shortcut that does it."""
        usual = (chord for chord, each in self._shortcuts.items() if each is action)
        return (
            self.bindings.controls(action)
            or [each for each in usual if not self.bindings.action_for(each)][:1]
        )

    def control(self, action: Action, in_menu: bool) -> str:
        """The key to show in a prompt; empty if there is none."""
        return (in_menu and self._menu_keys.first(action)) or next(iter(self.controls(action)), "")

    def label(self, action: Action, typing: bool = False) -> str:
        """Its key as it is printed. While `typing`, one that writes nothing is preferred."""
        controls = sorted(self.controls(action), key=lambda each: typing and len(each) == 1)
        return keys.key_label(next(iter(controls), ""))

    def meaning(self, event: pygame.Event, in_menu: bool, takes_text: bool) -> Action | Typed | None:
        names, held = keys.key_names(event), keys.modifiers_held(event)
        chords = [keys.chord(held, name) for name in names]
        if not names or any(map(keys.belongs_to_system, chords)):
            return None
        if takes_text:
            if event.key == pygame.K_BACKSPACE:
                return Typed(BACKSPACE)
            if any(chord in _PASTES for chord in chords):
                return Typed(clipboard.paste())
            if _writes(event, names[0], held):
                return None
        names += [keys.KEYPAD_TWINS[name] for name in names if name in keys.KEYPAD_TWINS]
        # Shift alone changes nothing unless it is bound; any other modifier makes it another key.
        chords = [keys.chord(held, name) for name in names] + (names if held == {"shift"} else [])
        if in_menu and held <= {"shift"} and (action := self._menu_keys.action_for(names[0])):
            return action
        for chord in chords:
            in_menus = self._menu_keys.action_for(chord) if in_menu else None
            if action := in_menus or self.bindings.action_for(chord) or self._shortcuts.get(chord):
                return action
        return None


def _writes(event: pygame.Event, name: str, held: set[str]) -> bool:
    """Whether the key makes a character, alone or with Shift, Option or AltGr (which may be Ctrl+Alt)."""
    if "cmd" in held or ("ctrl" in held and "alt" not in held):
        return False
    if name in ("[8]", "[2]", "[4]", "[6]"):
        return keys.MAC or bool(event.mod & pygame.KMOD_NUM)
    return len(name) == 1 or name in ("space", "equals") or name.startswith("[")
