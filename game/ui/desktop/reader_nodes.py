"""What a screen reader is shown, in terms that belong to no system."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom, in the window's pixels."""


@dataclass
class Node:
    """One thing on the screen. Its `key` tells it from its siblings."""

    key: str
    role: str
    name: str
    about: str = ""
    bounds: Bounds | None = None
    on: bool | None = None
    """Whether a switch is on, or a tab open."""
    share: float | None = None
    """Where a slider stands, from 0 to 1."""
    focused: bool = False
    children: list["Node"] = field(default_factory=list, compare=False)
    actions: dict[str, Callable[[], object]] = field(default_factory=dict, compare=False)
    """What a reader may ask of it: "focus", "click", "increment" or "decrement"."""
    set_share: Callable[[float], object] | None = field(default=None, compare=False)
    """Moves a slider to where a reader asks, from 0 to 1."""

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


class Request(NamedTuple):
    node: Node
    action: str


class Link(Protocol):
    """The way to the system's screen readers."""

    def listening(self) -> bool:
        """Nothing else may be called while this is false."""

    def requests(self) -> list[Request]: ...

    def show(self, scene: Node) -> None: ...

    def say(self, text: str) -> None: ...
