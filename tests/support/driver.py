"""Plays the real main loop through events, as a mouse, a keyboard or a virtual SDL pad would."""

import ctypes
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pygame

from game.content.catalog import Catalog
from game.content.files.box import Box
from game.engine.moves import DEAL
from game.player.play.game import Game
from game.player.profile import Profile
from game.ui import loading, routes
from game.ui.app import App
from game.ui.art.fonts import can_show
from game.ui.input.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS
from game.ui.input.intents import DIRECTIONS, Action
from game.ui.loop import Loop
from game.ui.table.cursor import Cursor
from game.ui.table.geometry import Arrangement, Geometry, card_width
from game.ui.table.hand import Hand
from game.ui.table.spots import Spot, Zone, landing, spot_of

FRAME = 1 / 60


class Window:
    def __init__(self, size=(1280, 720), theme=None, lessons=False):
        # Or a process's first window would take more frames to fill in its title than the others do.
        loading.load(loading.FOR_THE_TITLE)
        self.app = App(Profile(), Catalog(can_show=can_show), theme)
        if not lessons:
            self.app.settings.seen += ["tutorial-labyrinth", "tutorial-forty-thieves", "tutorial-kings"]
        self.loop = Loop(self.app, size)
        pygame.event.clear()
        self.app.open(routes.TITLE)
        self.step()

    @property
    def scene(self):
        return self.app.scene

    def sit(self, game_id, deal=None):
        """At a numbered deal, or at one of those offered."""
        level, dealer = self.app.catalog.level(game_id), self.app.dealer
        self.app.open(routes.TABLE, dealer.numbered(level, deal) if deal else dealer.new(level))
        self.step()
        return self.scene

    def step(self, seconds=FRAME):
        self.loop.step(seconds)

    def wait(self, seconds):
        for _ in range(round(seconds / 0.2) or 1):
            self.step(0.2)

    def until(self, condition, frame=0.2):
        """The limit only keeps a broken test from hanging."""
        limit = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < limit, f"still on {type(self.scene).__name__}"
            self.step(frame)
            if not frame:
                time.sleep(0.002)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))

    def picture(self):
        return self.loop.display.surface.copy()

    def close(self):
        self.loop.close()


class Player:
    """What every device can do."""

    presses = 0

    def __init__(self, window):
        self.window = window

    def play_out(self):
        """Follows a winning line, leaving the automatic moves to the table. Returns each move's presses."""
        table, counts = self.window.scene, []
        while not table.sitting.over:
            self.window.until(lambda: not table.sitting.playing_itself)
            if not table.sitting.over:
                self.window.until(lambda: table.sitting.advisor.verdict == "winnable")
                move, played = table.sitting.advisor.line()[0], table.game.played
                before = self.presses
                self.move(move)
                counts.append(self.presses - before)
                assert table.game.moves[played] == move
        self.window.until(lambda: self.window.scene is not table)
        self.window.wait(0.8)
        return counts


class Mouse(Player):
    def point(self, position):
        self.window.post(pygame.MOUSEMOTION, pos=position)

    def down(self, position, button=1):
        self.point(position)
        self.window.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)

    def up(self, position, button=1):
        self.point(position)
        self.window.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def click(self, position, button=1, times=1):
        for _ in range(times):
            self.down(position, button)
            self.up(position, button)
            self.window.step(0.08)

    def drag(self, start, end):
        self.down(start)
        self.window.step()
        self.point(end)
        self.window.step()
        self.up(end)
        self.window.step()

    def at(self, spot):
        """A point on the part of a card that shows, with its column spread as hovering spreads it."""
        view = self.window.scene.view
        for _ in range(2):
            box = view.table.boxes[spot]
            position = (box.x + box.width / 2, box.y + 4)
            self.point(position)
            self.window.step()
        return position

    def move(self, move):
        game = self.window.scene.game
        self.window.step(0.5)
        if move == DEAL:
            self.click(self.at(Spot(Zone.STOCK)))
            return
        self.down(self.at(spot_of(game.state, move.source, move.size)))
        self.window.step()
        box = self.window.scene.view.table.boxes[landing(game.rules, game.state, move)]
        self.up((box.x + box.width / 2, box.y + 4))
        self.window.step()

    def choose(self, label):
        menu = self.window.scene
        widget = next(each for each in menu.widgets if label in (each.id, each.label))
        self.point((640, 400))
        while menu.on_screen(widget).height < widget.rect.height - 1:
            self.window.post(pygame.MOUSEWHEEL, y=-1 if widget.rect.top - menu.scroll > 300 else 1)
            self.window.step()
        self.click(menu.pen.pixels(menu.on_screen(widget).center))


def shortest_route(start, is_goal, steps):
    """The fewest actions to a goal; `steps(place)` maps each action to where it leads."""
    routes = {start: []}
    for place in (queue := [start]):
        if is_goal(place):
            return routes[place]
        for action, there in steps(place).items():
            if there not in routes:
                routes[there] = [*routes[place], action]
                queue.append(there)
    raise AssertionError("the focus cannot get there")


def route_cursor(cursor, table, goal):
    """Found by trying the cursor's own moves, after which it is put back."""
    start = cursor.spot

    def steps(spot):
        reached = {}
        for action in (Action.NEXT, Action.PREVIOUS, *DIRECTIONS):
            cursor.spot = spot
            reached[action] = cursor.after(action, table)
        return reached

    route = shortest_route(start, goal, steps)
    cursor.spot = start
    return route


def steer_straight(level, deal, line, size=(1280, 640)):
    """The presses of each move for a player who only presses towards the card, and then towards its target.

    Moves that the table would play by itself are not counted.
    """
    game, area, counts = Game(level, deal), Box(0, 0, *size), []
    width = card_width(level.layout, level.deck.aspect, area)
    geometry = Geometry(level.layout, area, (width, round(width / level.deck.aspect)), round(width * 0.3), 8)
    hand = Hand(SimpleNamespace(game=game, play=game.play, sound=lambda name: None))
    cursor = Cursor(hand)

    def steer(goal):
        table, presses = Arrangement(geometry, game.state), 0
        while cursor.spot != goal:
            here, there = geometry.piles[cursor.spot.base], geometry.piles[goal.base]
            if cursor.spot.base == goal.base:
                action = Action.DOWN if goal.depth > cursor.spot.depth else Action.UP
            elif there.y >= here.y + here.height or here.y >= there.y + there.height:
                action = Action.DOWN if there.y > here.y else Action.UP
            else:
                action = Action.RIGHT if there.x > here.x else Action.LEFT
            cursor.handle(action, table)
            presses += 1
            assert presses < 40, "the focus goes round in circles"
        return presses

    for move in line:
        if move == game.rules.safe_move(game.state) or game.rules.finish(game.state):
            game.play(move)
            continue
        presses, table = 1, Arrangement(geometry, game.state)
        if move == DEAL:
            game.play(move)
        else:
            presses += steer(spot_of(game.state, move.source, move.size))
            if hand.best_move(hand.hold_at(cursor.spot)) == move:
                cursor.handle(Action.BEST, table)
            else:
                cursor.handle(Action.CONFIRM, table)
                presses += steer(landing(game.rules, game.state, move)) + 1
                cursor.handle(Action.CONFIRM, table)
        assert game.moves[-1] == move
        counts.append(presses)
    return counts


class Buttons(Player):
    """A device with a focus. Subclasses say how an action is pressed."""

    def press(self, *actions):
        for action in actions:
            self.presses += 1
            self.send(action)

    def choose(self, label):
        menu = self.window.scene
        start = (menu.focus, menu.scroll)

        def steps(place):
            reached = {}
            for action, direction in DIRECTIONS.items():
                menu.focus, menu.scroll = place
                adjusts = direction[0] and getattr(menu.focused, "sideways", False)
                if not adjusts and (index := menu.neighbour(direction)) is not None:
                    menu.focus_on(index)
                    reached[action] = (menu.focus, menu.scroll)
            return reached

        route = shortest_route(
            start, lambda place: label in (menu.widgets[place[0]].id, menu.widgets[place[0]].label), steps
        )
        menu.focus, menu.scroll = start
        self.press(*route, Action.CONFIRM)

    def move(self, move):
        table = self.window.scene
        cursor, hand, game = table.pointing.cursor, table.pointing.hand, table.game
        if move == DEAL:
            self.press(Action.DEAL)
            return

        def plays_it(spot):
            hold = hand.hold_at(spot)
            return hold and hold.source == move.source and hand.best_move(hold) == move

        source = spot_of(game.state, move.source, move.size)
        self.press(*route_cursor(cursor, table.view.table, lambda spot: spot == source or plays_it(spot)))
        if plays_it(cursor.spot):
            self.press(Action.BEST)
            return
        self.press(Action.CONFIRM)
        target = landing(game.rules, game.state, move)
        self.press(*route_cursor(cursor, table.view.table, lambda spot: spot == target), Action.CONFIRM)


class Keyboard(Buttons):
    def send(self, action):
        self.key(DEFAULT_KEYS[action][0])

    def key(self, name, text="", mod=0):
        key = pygame.key.key_code(name.removeprefix("shift+"))
        mod |= pygame.KMOD_LSHIFT if name.startswith("shift+") else 0
        self.window.post(pygame.KEYDOWN, key=key, mod=mod, unicode=text)
        if text:
            self.window.post(pygame.TEXTINPUT, text=text)
        self.window.post(pygame.KEYUP, key=key, mod=mod)
        self.window.step()

    def type(self, text):
        for character in text:
            self.key("space" if character == " " else character.lower(), character)


def _sdl():
    """The very library that pygame has loaded."""
    folder = Path(pygame.__file__).parent
    patterns = {"win32": "SDL2.dll", "darwin": ".dylibs/libSDL2-2*"}
    library = ctypes.CDLL(str(next(folder.glob(patterns.get(sys.platform, "../pygame_ce.libs/libSDL2-2*")))))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class Pad(Buttons):
    BUTTONS = (
        "A",
        "B",
        "X",
        "Y",
        "Back",
        "Guide",
        "Start",
        "LS",
        "RS",
        "LB",
        "RB",
        "Up",
        "Down",
        "Left",
        "Right",
    )
    TRIGGERS = ("LT", "RT")

    def __init__(self, window):
        super().__init__(window)
        self.sdl = _sdl()
        self.plug()

    def plug(self):
        self.joystick = ctypes.c_void_p(
            self.sdl.SDL_JoystickOpen(self.sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0))
        )
        self.window.step()
        for trigger in (4, 5):
            self.axis(trigger, -32768)

    def unplug(self):
        if self.joystick:
            instance, sdl = self.sdl.SDL_JoystickInstanceID(self.joystick), self.sdl
            indexes = range(sdl.SDL_NumJoysticks())
            sdl.SDL_JoystickDetachVirtual(
                next(i for i in indexes if sdl.SDL_JoystickGetDeviceInstanceID(i) == instance)
            )
            sdl.SDL_JoystickClose(self.joystick)
            self.joystick = None

    def axis(self, axis, value):
        self.sdl.SDL_JoystickSetVirtualAxis(self.joystick, axis, ctypes.c_int16(value))
        self.window.step()

    def hold(self, name, down):
        if name in self.TRIGGERS:
            self.axis(4 + self.TRIGGERS.index(name), 32767 if down else -32768)
        else:
            self.sdl.SDL_JoystickSetVirtualButton(self.joystick, self.BUTTONS.index(name), int(down))
            self.window.step()

    def button(self, name):
        self.hold(name, True)
        self.hold(name, False)

    def send(self, action):
        self.button(DEFAULT_BUTTONS[action][0])
