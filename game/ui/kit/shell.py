"""What every scene is given: navigation, the theme, input, sound and the settings. It needs no window."""

from collections.abc import Callable

from game.content.language import tr, tr_name
from game.content.themes.library import Themes
from game.content.themes.theme import Look
from game.engine.errors import UserError
from game.player.settings import Settings
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.canvas import Canvas
from game.ui.draw.pen import Pen
from game.ui.input.devices import Devices
from game.ui.kit.navigation import Navigator
from game.ui.kit.scene import Scene
from game.ui.sound.audio import Audio


class Shell(Navigator):
    """It knows no game, save or statistic: a scene that needs those gets them from its route."""

    def __init__(
        self, settings: Settings, save: Callable[[], None], themes: Themes, theme: str | None
    ) -> None:
        """`theme` is for this run only; without it, the one in the settings is used."""
        super().__init__()
        self.settings, self.save_settings, self.themes = settings, save, themes
        self.devices = Devices(settings)
        self.audio = Audio(settings)
        self.canvas = Canvas()
        self.size = (1280, 720)
        self.time = 0.0
        self.focused = True
        self._stale = True
        self._cards_for_now: dict[str, str] = {}
        try:
            self.art = ThemeArt(themes.theme(theme or settings.theme), self.look)
        except UserError as error:
            if theme:
                raise
            self.art = ThemeArt(themes.theme(themes.ids()[0]), self.look)
            name = tr_name(self.art.theme.name)
            self.toasts.notify(tr("{problem}. {theme} is in use instead.", problem=error, theme=name))

    @property
    def pen(self) -> Pen:
        return Pen.centred(self.canvas, self.art, self.size, self.settings.text_scale)

    @property
    def look(self) -> Look:
        chosen = self.settings
        cards = chosen.cards | self._cards_for_now
        return Look(self.themes.home, cards, chosen.card_back, chosen.table, chosen.card_index)

    def sound(self, name: str, pan: float = 0) -> None:
        self.audio.play(self.art.theme, name, pan)

    def rumble(self, strength: float, milliseconds: int) -> None:
        if self.settings.rumble and self.devices.by_pad:
            self.devices.pads.rumble(strength, milliseconds)

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        self.save_settings()

    def first_time(self, occasion: str) -> bool:
        """True once for each occasion, ever."""
        if occasion in self.settings.seen:
            return False
        self.change("seen", [*self.settings.seen, occasion])
        return True

    def use_theme(self, theme_id: str) -> None:
        self.art = ThemeArt(self.themes.theme(theme_id), self.look)
        self.change("theme", theme_id)

    def use_cards(self, deck_id: str, set_id: str | None) -> None:
        """None gives the deck its theme's cards again."""
        self._cards_for_now.pop(deck_id, None)
        others = {deck: each for deck, each in self.settings.cards.items() if deck != deck_id}
        self.change_look("cards", others | ({deck_id: set_id} if set_id else {}))

    def try_cards(self, cards: dict[str, str]) -> None:
        """For this run only: a set's id by its deck's."""
        self._cards_for_now = dict(cards)
        self.art = self.art.wearing(self.look)

    def change_look(self, setting: str, value: object) -> None:
        self.change(setting, value)
        self.art = self.art.wearing(self.look)

    def next_theme(self) -> None:
        ids = self.themes.ids()
        self.use_theme(ids[(ids.index(self.art.theme.id) + 1) % len(ids)])
        self.toasts.say(tr("Theme: {theme}", theme=tr_name(self.art.theme.name)))

    def invalidate(self) -> None:
        self._stale = True

    def push(self, scene: Scene) -> None:
        if self.scenes and not scene.overlay:
            self.sound("scene")
        super().push(scene)

    def _revealed(self) -> None:
        self.invalidate()
        if self.scenes:
            self.devices.in_menu = self.scene.is_menu
        super()._revealed()
