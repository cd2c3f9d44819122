"""What the monkey does next. It reads the game's state to aim, but changes it only through `Hands`."""

import string
from itertools import cycle

import pygame

from game.player.supply.codes import encode
from game.ui.input.intents import Action
from game.ui.screens.appearance.importing import Importing
from game.ui.screens.common.dealing import Searching
from game.ui.screens.descent.ending import Ending
from game.ui.screens.descent.well import Well
from game.ui.table.table import Table
from tests.monkey import cards, descent
from tests.monkey.belongings import OWN_GAME
from tests.monkey.explorer import ACTIONS, Explorer
from tests.support.driver import Pad

SIZES = ((640, 360), (960, 600), (540, 960), (1260, 540))
_KEYS = (
    *string.ascii_lowercase.replace("t", ""),
    *("1", "space", "backspace", "home", "f2", "[5]", "shift+tab", "ctrl+v", "ctrl+z", "ctrl+,", "alt+x"),
)
_TEXTS = ("7", "a", "ü", "{0}", "%s", "迷", " ", "ace", "k", "9" * 30, "é" * 300, "क्षि")
_CODES = ("1", "4294967295", encode(OWN_GAME, 5), encode("descent/0", 3), encode("forty-thieves", 9))


class Monkey:
    def __init__(self, hands, chance, droppable):
        self._hands, self._app, self._chance, self._droppable = hands, hands.app, chance, cycle(droppable)
        self.explorer = Explorer(hands, chance)
        self._habits = {
            self.explorer.press_something_new: 260,
            self.aim: 200,
            self.press_an_action: 170,
            self.press_anything: 70,
            self.click: 90,
            self.drag: 20,
            self.scroll: 20,
            self.type: 60,
            self.linger: 10,
            self.explorer.go_somewhere_rare: 22,
            self.play_on: 8,
            self.disturb: 4,
            self.drop: 1,
            self.change_language: 2,
            self.descend: 0.5,
            self.deal_own_game: 0.5,
        }

    def act(self):
        (habit,) = self._chance.choices(list(self._habits), self._habits.values())
        habit()

    def aim(self):
        if isinstance(self._app.scene, Table):
            cards.play(self._hands, self._chance, well=self._chance.random() < 0.6)
        else:
            self.explorer.press_something_new()

    def play_on(self):
        """To the end, if that is near: well for a win, or badly for a dead end."""
        table, well = self._app.scene, self._chance.random() < 0.7
        for _ in range(self._chance.choice((30, 30, 200))):
            if self._app.scene is not table or not isinstance(table, Table):
                return
            cards.play(self._hands, self._chance, well)

    def descend(self):
        """A whole run is long, so there are only as many as it takes to meet a well and a victory."""
        if {Ending, Well} <= self._hands.window.first_seen.keys():
            return
        self.explorer.go_home()
        for control in ("descent", "difficulty-0", "new", "new", "deal"):
            self.explorer.press(control)
        for _ in range(3000):
            if not descent.in_a_run(self._app):
                return
            descent.take_a_turn(self._hands, self._chance)

    def deal_own_game(self):
        """It is one game among dozens, and chance may take long to find it."""
        if Searching in self._hands.window.first_seen:
            return
        self.explorer.go_home()
        self.explorer.press("code")
        self._hands.text(encode(OWN_GAME, 5))
        for control in ("done", "start", "deal", Action.NEW_DEAL):
            self.explorer.press(control)

    def change_language(self):
        """Often, so that the fonts of every script are cached before memory is judged."""
        self.explorer.go_home()
        all(map(self.explorer.press, ("settings", "tab-display", "language")))

    def press_an_action(self):
        self.explorer.press(self._chance.choice(ACTIONS))

    def press_anything(self):
        hands, chance = self._hands, self._chance
        match chance.randrange(5):
            case 0:
                hands.stick(chance.randrange(4), chance.choice((-32768, 32767)))
            case 1 | 2:
                hands.button(chance.choice((*Pad.BUTTONS, *Pad.TRIGGERS)))
            case _:
                hands.key(chance.choice(_KEYS))

    def click(self):
        place, button = self._somewhere(), self._chance.choice((1, 1, 1, 2, 3))
        for _ in range(self._chance.choice((1, 1, 1, 2))):
            self._hands.click(place, button)

    def drag(self):
        """Slowly, and sometimes with another input before it ends."""
        touch, end = self._chance.random() < 0.3, self._somewhere()
        self._hands.hold(self._somewhere(), touch)
        self._hands.slide(end, touch)
        if self._chance.random() < 0.3:
            self.press_an_action()
        self._hands.let_go(end, touch)

    def scroll(self):
        self._hands.wheel(self._chance.choice((-9, -1, 1, 9)))

    def type(self):
        hands, chance = self._hands, self._chance
        if not self._app.scene.takes_text:
            return
        if chance.random() < 0.5 and self.explorer.press("clear"):
            hands.text(chance.choice(_CODES))
            self.explorer.press("done")
        else:
            chance.choice((hands.text, hands.text, hands.compose))(chance.choice(_TEXTS))

    def linger(self):
        self._hands.wait(4)

    def disturb(self):
        hands, chance = self._hands, self._chance
        hands.screen_reader.running = chance.random() < 0.15
        match chance.randrange(8):
            case 0:
                hands.resize(chance.choice(SIZES))
            case 1 | 2:
                hands.do(chance.choice((Action.THEME, Action.THEME, Action.FULLSCREEN)))
            case 3:
                hands.replug_pad()
            case 4 | 5:
                hands.desktop(pygame.WINDOWMINIMIZED)
                hands.desktop(pygame.WINDOWRESTORED)
            case _:
                hands.desktop(pygame.WINDOWFOCUSLOST)
                hands.desktop(pygame.WINDOWFOCUSGAINED)

    def drop(self):
        self._hands.drop(next(self._droppable))
        if self._chance.random() < 0.7:
            self._hands.wait(600, lambda: isinstance(self._app.scene, Importing), real_seconds=0.1)

    def rest_at_the_title(self):
        """In the first size of window, so that one sample of memory can be compared with the next."""
        self.explorer.go_home()
        if self._app.settings.fullscreen:
            self._hands.key("alt+return")
        self._hands.resize(SIZES[0])
        self._rest()

    def renew_the_theme(self):
        """Round to the first one, whose pictures then hold only the title."""
        themes = self._app.themes.ids()
        for _ in range(len(themes) - themes.index(self._app.art.theme.id)):
            self._hands.do(Action.THEME)
        self._rest()

    def _rest(self):
        for _ in range(200):
            if not self._hands.window.step(0.016):
                return

    def _somewhere(self):
        return tuple(self._chance.uniform(0, side) for side in self._app.size)
