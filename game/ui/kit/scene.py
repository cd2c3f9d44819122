"""One screen or dialog on the stack."""

from abc import ABC, abstractmethod

import pygame

from game.ui.draw.pen import Pen
from game.ui.input.intents import Intent


class Scene(ABC):
    """Takes the player's intents while it is on top, and draws itself while it can be seen."""

    overlay = False
    """Whether the scene beneath is drawn too."""
    takes_text = False
    is_menu = False

    @property
    def animating(self) -> bool:
        """While false, the scene is drawn again only after input or `Shell.invalidate`."""
        return False

    def toast_floor(self, pen: Pen) -> float:
        """The height above which messages float, where there is no strip for them."""
        return pen.window.bottom - 54

    def toast_strip(self, pen: Pen) -> pygame.FRect | None:
        """Room that has no title or control in it."""
        return None

    @abstractmethod
    def shown(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    @abstractmethod
    def handle(self, intent: Intent) -> None: ...

    @abstractmethod
    def draw(self, pen: Pen) -> None: ...

    def update(self, seconds: float, on_top: bool) -> None:  # noqa: B027 - most scenes lie still
        """Called each frame while it can be seen."""

    def work_ahead(self) -> bool:
        """In spare time, does one small job that a later frame would have to. False if none is left."""
        return False

    def hidden(self) -> None:  # noqa: B027 - most scenes hold no pictures
        """Another has covered it wholly."""

    def close(self) -> None:  # noqa: B027 - most scenes hold nothing
        """It has left the stack."""
