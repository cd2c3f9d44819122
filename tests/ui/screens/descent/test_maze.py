"""The Descent's front page, maze, shops and summary, played through the real loop."""

from dataclasses import replace
from datetime import date

import pygame
import pytest

from game.content.themes.library import Themes
from game.descent.actions import Play
from game.descent.charms.catalogue import CHARMS
from game.descent.maze import Kind
from game.descent.records import DESCENTS, Record
from game.descent.run import Phase, Setup
from game.descent.store import DescentStore
from game.descent.table.guardians import GUARDIANS
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.common.maze_sprites import Sprites
from game.ui.screens.descent.collection import CharmsPage
from game.ui.screens.descent.ending import Ending
from game.ui.screens.descent.front import FrontPage
from game.ui.screens.descent.market import Market
from game.ui.screens.descent.maze import FLICKER_SECONDS, MazeScene
from game.ui.screens.descent.room.dialogs import Tally
from game.ui.screens.descent.room.table import DescentTable
from game.ui.screens.descent.summary import Summary
from game.ui.screens.descent.well import Well
from tests.support.descent_runs import best_moves, in_room, next_action
from tests.support.driver import Keyboard, Mouse
from tests.support.floor_samples import floor_text
from tests.ui.reader.listener import Listener
from tests.ui.screens.descent.tour import show

SEED = 7


@pytest.fixture(autouse=True)
def rules_known(window):
    window.app.settings.seen.append("descent-rules")


@pytest.fixture(params=["keyboard", "pad"])
def player(request, window):
    window.app.settings.reduced_motion = True
    return request.getfixturevalue("pad") if request.param == "pad" else Keyboard(window)


def stored(window, daily=False):
    """As another start of the game would find it."""
    window.app.profile.flush()
    return DescentStore(window.app.profile, window.app.catalog, daily)


def at_first_fork(window):
    window.app.open(routes.DESCENT_SEED, SEED, 0)
    window.wait(0.6)
    Keyboard(window).choose("pass")
    window.wait(0.6)
    return window.scene


def play_on(window, player):
    """To the summary, at par. Returns the kinds of scene that were met."""
    met = set()
    while not isinstance(scene := window.scene, Summary):
        met.add(type(scene))
        window.step(0.4)
        if not isinstance(scene, DescentTable):
            player.choose("pass") if isinstance(scene, Market) else player.press(Action.CONFIRM)
        elif window.scene is scene and scene.run.phase is Phase.TABLE and not scene.sitting.playing_itself:
            player.move(best_moves(scene.run)[0])
    return met


def test_the_minotaur_falls_and_the_ending_says_what_has_opened(window, player, written):
    active = stored(window).start(Setup(SEED))
    run = in_room(lambda room: room.twist.id == "minotaur", guardians=2)
    active.attempt = active.attempt._replace(run=run)
    active.act(Play(best_moves(run)[0]))
    window.app.open(routes.DESCENT_RESUME)
    assert {DescentTable, Tally, Ending} <= play_on(window, player)
    assert "Now open: Lamplight, The Pilgrim" in written
    assert (stored(window).totals.wins, stored(window).run) == (1, None)
    player.choose("new")
    assert isinstance(window.scene, Market)


def test_a_shop_is_used_and_left(window, player):
    run = in_room(lambda room: room.kind is Kind.SHOP, coins=30, oil=5, charms=("loom",))
    active, wanted = show(window, run), run.offers[1]
    for choice in ("charm-loom", "sell", f"take-{wanted}", "buy-oil", "back", "room", "pass"):
        window.wait(0.4)
        player.choose(choice)
    assert (active.run.charms, active.run.oil) == ((wanted,), run.oil + 1)
    assert isinstance(window.scene, MazeScene) and active.run.phase is Phase.DOORS


def test_the_front_pages_own_pages_give_the_focus_back(window, player):
    window.app.open(routes.DESCENT)
    for choice in ("rules", "charms"):
        player.choose(choice)
        assert isinstance(window.scene, CharmsPage) == (choice == "charms")
        player.press(Action.CANCEL)
        assert window.scene.focused.id == choice
    player.press(Action.CANCEL)
    assert not isinstance(window.scene, FrontPage)


def test_only_what_has_been_earned_can_be_chosen(window):
    won = Record("a", 1, "2027-01-01", 1, 0, True, 10, 3, 1, 9, 9, 0, (), guardians=3)
    window.app.profile.log(DESCENTS).add(won)
    window.app.open(routes.DESCENT)
    for choice in ("difficulty-3", "bearer-pilgrim", "bearer-witch", "relaxed", "new"):
        Keyboard(window).choose(choice)
    assert stored(window).run.setup[1:4] == (1, "pilgrim", True)


def test_a_newcomer_is_offered_the_lesson_and_then_told_the_rules(window):
    window.app.settings.seen.clear()
    window.app.open(routes.DESCENT_SEED, SEED, 0)
    assert window.scene.overlay and stored(window).run is None


def test_a_seed_is_typed_in_the_one_field_for_codes(window):
    keyboard = Keyboard(window)
    window.app.open(routes.DESCENT)
    keyboard.choose("code")
    keyboard.type("12")
    keyboard.press(Action.CONFIRM)
    assert stored(window).run.setup == Setup(12)


def test_a_door_is_saved_before_the_walk_and_a_press_ends_the_walk(window):
    maze, keyboard = at_first_fork(window), Keyboard(window)
    door = maze.run.doors[1]
    keyboard.choose(f"door-{door.id}")
    assert maze.walking and stored(window).run.room == door
    keyboard.press(Action.CONFIRM)
    assert isinstance(window.scene, DescentTable)


def test_a_double_press_on_a_shop_chooses_no_door(window):
    window.app.open(routes.DESCENT_SEED, SEED, 0)
    window.wait(0.6)
    Keyboard(window).choose("pass")
    Keyboard(window).press(Action.CONFIRM)
    assert stored(window).run.phase is Phase.DOORS


def test_a_room_can_be_clicked_in_the_maze_itself(window):
    maze = at_first_fork(window)
    door = maze.run.doors[1]
    points = ((x, y) for x in range(0, 900, 20) for y in range(0, 720, 20))
    Mouse(window).click(next(point for point in points if maze._stage.door_at(point) == door))
    window.until(lambda: window.scene is not maze)
    assert maze.run.room == door


def test_each_door_tells_a_reader_its_price_its_reward_and_where_it_leads(window):
    reader, maze = Listener(window), at_first_fork(window)
    assert "Oil: 8 of 12" in reader.names
    doors = [node for node in reader.tree.walk() if node.name.startswith("Door ")]
    assert len(doors) == len(maze.run.doors)
    assert all(
        "Par " in node.name and "it pays" in node.name and "It leads to" in node.about for node in doors
    )


def test_an_idle_maze_composes_its_tables_and_then_draws_nothing(window):
    maze = at_first_fork(window)
    window.until(lambda: not maze.run.compose_ahead(0))
    window.wait(FLICKER_SECONDS + 1)
    window.app.update(1)
    assert not maze.animating and not window.app.draw(window.loop.display.surface)


def test_a_page_left_open_asks_before_ending_another_windows_run_and_continues_it(window):
    window.app.open(routes.DESCENT)
    other = stored(window).start(Setup(SEED))
    for _ in range(3):
        other.act(next_action(other.run))
    window.app.profile.flush()
    for choice in ("new", "continue"):
        Keyboard(window).choose(choice)
    assert window.scene.run == other.run


def test_the_daily_run_says_so_and_leaves_the_other_run_alone(window, written):
    at_first_fork(window)
    window.app.back_to(routes.TITLE)
    window.app.open(routes.DAILY_DESCENT, date(2027, 1, 2))
    window.wait(0.6)
    for choice in ("pass", "menu", "abandon", "end"):
        Keyboard(window).choose(choice)
    assert "Daily Descent" in written
    assert {"share", "next"} <= {each.id for each in window.scene.widgets}
    assert (stored(window).run.setup.seed, stored(window, daily=True).run) == (SEED, None)


def test_an_own_floor_is_played_without_touching_the_run_and_a_broken_one_is_named(window, home):
    window.app.settings.reduced_motion, keyboard = True, Keyboard(window)
    (folder := home / "levels" / "descent").mkdir(parents=True)
    (folder / "crypt.tmx").write_text(floor_text())
    (folder / "broken.tmx").write_text(floor_text().replace("guardian", "room"))
    run = stored(window).start(Setup(SEED)).run
    window.app.open(routes.DESCENT)
    for choice in ("floors", "floor-broken"):
        keyboard.choose(choice)
    assert "broken.tmx: needs one rectangle" in window.app.toasts.notices[0].text
    for choice in ("floors", "floor-crypt"):
        keyboard.choose(choice)
    assert Well in play_on(window, keyboard)
    assert window.scene.title == "You have found the way out"
    keyboard.choose("done")
    assert (stored(window).run, stored(window).totals.runs) == (run, 0)


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_the_widgets_lie_apart_inside_the_window(window, size):
    window.loop.display.window.size = size
    run = in_room(lambda room: room.kind is Kind.SHOP, charms=("hook", "loom"))
    for shown in (None, run, replace(run, phase=Phase.DOORS), replace(run, phase=Phase.LOST)):
        show(window, shown) if shown else window.app.open(routes.DESCENT)
        window.wait(0.4)
        boxes = [each.rect.inflate(-1, -1) for each in window.scene.widgets]
        assert all(window.scene.window.contains(box) and len(box.collidelistall(boxes)) == 1 for box in boxes)
    assert window.app.size == size


def test_every_charm_and_guardian_has_pictures_of_its_own(window):
    sprites = Sprites(window.app.art.theme)
    pictures = [charm_picture(window.app.art, charm, 40) for charm in CHARMS]
    pictures += [sprites.square(each, 40) for each in GUARDIANS]
    pictures += [
        sprites.painting(each + pose, (20, 30)) for each in GUARDIANS for pose in ("", "-act", "-fallen")
    ]
    assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == len(pictures)


def test_a_theme_replaces_what_it_has_and_falls_back_for_the_rest(home):
    (folder := home / "sprites" / "moss" / "maze").mkdir(parents=True)
    (folder.parent / "theme.toml").write_text('base = "neon"')
    (folder / "colours.toml").write_text('[floor-2]\ntop = "#123456"')
    (folder / "urn.svg").write_text("<svg")
    (folder / "urm.svg").write_text("<svg/>")
    own, neon = (Sprites(Themes().theme(name)) for name in ("moss", "neon"))
    assert own.square("wall-top", 8, 2).get_at((4, 4)) == pygame.Color("#123456")
    assert own.square("urn", 32).get_buffer().raw == neon.square("urn", 32).get_buffer().raw
    spoilt, misnamed = own.problems()
    assert "urn.svg" in spoilt
    assert "did you mean 'urn'" in misnamed


@pytest.mark.parametrize("theme", ["heritage", "neon", "clear"])
def test_a_built_in_theme_draws_all_its_pictures(theme):
    assert Sprites(Themes().theme(theme)).problems() == []
