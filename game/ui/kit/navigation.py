"""The scene stack, and the named routes by which one scene opens another without importing it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, ParamSpec
from weakref import WeakSet

from game.ui.kit.scene import Scene
from game.ui.kit.toasts import Toasts
from game.ui.kit.transition import Transition

P = ParamSpec("P")


@dataclass(frozen=True)
class Route(Generic[P]):
    """A place to go, and the arguments that it takes."""

    name: str


class Navigator:
    """Every change of scene passes through here, which is where its transition begins."""

    def __init__(self) -> None:
        self.scenes: list[Scene] = []
        self.closed: WeakSet[Scene] = WeakSet()
        """Those that have left the stack but not yet the memory."""
        self.scene_changes = 0
        self.toasts = Toasts()
        self.transition = Transition()
        self._makers: dict[Route[Any], Callable[..., Scene | None]] = {}
        self._opened_by: dict[Scene, Route[Any]] = {}
        self._made_by: dict[Scene, Callable[[], Scene | None]] = {}

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def visible(self) -> list[Scene]:
        solid = [index for index, scene in enumerate(self.scenes) if not scene.overlay]
        return self.scenes[max(solid, default=0) :]

    def provide(self, route: Route[P], make: Callable[P, Scene | None]) -> None:
        """`make` returns the route's scene, or None if it has itself opened what was needed."""
        self._makers[route] = make

    def open(self, route: Route[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        """If a file that it needs is bad, the player is told and stays where they are."""
        make = partial(self._makers[route], *args, **kwargs)
        scene = None
        with self.toasts.reporting():
            scene = make()
        if scene is not None:
            self._opened_by[scene], self._made_by[scene] = route, make
            self.push(scene)

    def replace(self, old: Scene, route: Route[P], /, *args: P.args, **kwargs: P.kwargs) -> None:
        self.leave(old)
        self.open(route, *args, **kwargs)

    def back_to(self, route: Route[Any]) -> bool:
        """Closes all that lies over the route's scene. False if it is not on the stack."""
        places = [index for index, scene in enumerate(self.scenes) if self._opened_by.get(scene) == route]
        if places:
            self.pop(len(self.scenes) - 1 - places[-1])
        return bool(places)

    def remake_covered_menus(self) -> None:
        """Makes them again by their routes, as after a change of language."""
        for index, old in enumerate(self.scenes[:-1]):
            if old.is_menu and old in self._made_by and (new := self._made_by[old]()):
                self.scenes[index] = new
                self._opened_by[new], self._made_by[new] = self._opened_by.pop(old), self._made_by.pop(old)
                old.close()
                self.closed.add(old)

    def leave(self, scene: Scene) -> None:
        """Closes a scene, and all that lies over it."""
        self.pop(len(self.scenes) - self.scenes.index(scene))

    def push(self, scene: Scene) -> None:
        for covered in [] if scene.overlay else self.visible():
            covered.hidden()
        self.scenes.append(scene)
        self.transition.begin((0, 1) if scene.overlay else (1, 0))
        self._revealed()

    def pop(self, count: int = 1) -> None:
        for _ in range(count):
            scene = self.scenes.pop()
            self._opened_by.pop(scene, None)
            self._made_by.pop(scene, None)
            self.transition.begin((0, 0) if scene.overlay else (-1, 0))
            scene.close()
            self.closed.add(scene)
        self._revealed()

    def quit(self) -> None:
        self.pop(len(self.scenes))

    def _revealed(self) -> None:
        self.scene_changes += 1
        self.toasts.remark = None
        if self.scenes:
            self.scene.shown()
