"""The Descent's maze, panels, front page and summary, played through the real loop."""

import pygame
import pytest

from game.content.themes.library import Themes
from game.descent.actions import Clear, Enter, Pass
from game.descent.charms import CHARMS
from game.descent.maze import Kind
from game.descent.run import Phase
from game.descent.seeds import seed_code
from game.descent.store import DescentStore
from game.ui.desktop import clipboard
from game.ui.input.intents import Action
from game.ui.routes import DESCENT, DESCENT_SEED
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.common.maze_sprites import Sprites
from game.ui.screens.descent.front import FrontPage
from game.ui.screens.descent.maze import FLICKER_SECONDS, MazeScene
from game.ui.screens.descent.panels import Offer, Stairs, Well
from game.ui.screens.descent.summary import Summary
from game.ui.screens.descent.table import DescentTable
from tests.support.driver import Keyboard, Mouse
from tests.support.floor_samples import floor_text

SEED = 7


def stored(window):
    """As another start of the game would find it."""
    window.app.profile.flush()
    return DescentStore(window.app.profile, window.app.catalog)


def at_first_fork(window):
    window.app.open(DESCENT_SEED, SEED, 0)
    window.step()
    Keyboard(window).choose("pass")
    window.wait(0.6)
    return window.scene


def clear_table(window, player, run):
    """Presses each of the par line's moves that the table does not play by itself."""
    table = next(each for each in window.app.scenes if isinstance(each, DescentTable))
    window.step()
    if window.scene is not table:
        player.choose("untimed" if run.room.kind is Kind.RUSH else "begin")
    for move in run.room.table.moves:
        if not (table.sitting.playing_itself or table.sitting.over):
            player.move(move)
    window.until(lambda: window.scene is not table)
    window.app.time += 5
    player.choose("go-on")


def play_on(window, player, by_hand):
    """To the summary, through each kind of door that comes. Returns the kinds of scene that were met."""
    maze, met = next(each for each in window.app.scenes if isinstance(each, MazeScene)), set()
    while not isinstance(scene := window.scene, Summary):
        run = maze.run
        met.add(type(scene))
        if scene is maze:
            window.step(0.3)
            seen = {run.maze.rooms[room].kind for room in run.path}
            player.choose(f"door-{min(run.doors, key=lambda door: door.kind in seen).id}")
        elif isinstance(scene, Offer | Stairs):
            player.press(Action.CONFIRM)
        elif isinstance(scene, Well):
            player.choose("buy")
            player.choose("pass")
        elif by_hand(run):
            clear_table(window, player, run)
        else:
            maze._store.act(Clear(run.room.table.moves))
            next(each for each in window.app.scenes if isinstance(each, DescentTable)).leave()
        window.step()
    return met


def test_a_whole_run_is_played_by_pad(window, pad, monkeypatch):
    window.app.settings.reduced_motion, window.app.settings.autodrop = True, False
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    window.app.open(DESCENT_SEED, SEED, 0)
    window.step()
    assert {MazeScene, Offer, Well, Stairs} <= play_on(window, pad, lambda run: not run.visits)
    (record,) = stored(window).records()
    assert record.won
    assert any("chievement" in notice.text for notice in window.app.toasts.notices)
    pad.choose("copy")
    assert copied == [seed_code(SEED)]
    pad.choose("done")
    assert stored(window).run is None


def test_a_door_is_saved_before_the_walk_and_a_press_ends_the_walk(window):
    maze, keyboard = at_first_fork(window), Keyboard(window)
    door = maze.run.doors[1]
    keyboard.choose(f"door-{door.id}")
    assert window.scene is maze
    assert maze.walking
    assert stored(window).run.room == door
    keyboard.press(Action.CONFIRM)
    assert isinstance(window.app.scenes[2], DescentTable)


def test_a_double_press_on_a_panel_chooses_no_door(window):
    window.app.open(DESCENT_SEED, SEED, 0)
    window.step()
    Keyboard(window).press(Action.CONFIRM, Action.CONFIRM)
    assert stored(window).run.phase is Phase.DOORS


def test_a_room_can_be_clicked_in_the_maze_itself(window):
    maze = at_first_fork(window)
    door = maze.run.doors[1]
    points = ((x, y) for x in range(0, 900, 20) for y in range(0, 720, 20))
    Mouse(window).click(next(point for point in points if maze._stage.door_at(point) == door))
    window.until(lambda: window.scene is not maze)
    assert maze.run.room == door


def test_each_door_says_what_lies_behind_it(window):
    maze = at_first_fork(window)
    for door, sign in zip(maze.run.doors, maze.widgets, strict=False):
        assert (sign.id, sign.role) == (f"door-{door.id}", "button")
        assert f"Par {door.table.par}" in sign.value
        assert window.app.catalog.level(door.table.game).deck.name in sign.value


def test_going_back_from_an_offer_does_not_lose_it_and_a_held_charm_can_be_read(window, written):
    keyboard = Keyboard(window)
    window.app.open(DESCENT_SEED, SEED, 0)
    window.step()
    keyboard.press(Action.CANCEL)
    window.wait(1)
    assert window.scene.run.phase is Phase.OFFER
    charm = window.scene.run.offers[2]
    keyboard.choose("room")
    keyboard.choose(f"take-{charm}")
    written.clear()
    keyboard.choose(f"charm-{charm}")
    assert CHARMS[charm].name in written
    assert window.scene.focused.about == CHARMS[charm].sentence


def test_an_idle_maze_draws_nothing(window):
    maze = at_first_fork(window)
    window.wait(FLICKER_SECONDS + 1)
    window.app.update(1)
    assert not maze.animating
    assert not window.app.draw(window.loop.display.surface)


def test_the_same_seed_resumes_and_another_asks_first(window):
    store = stored(window)
    store.start(SEED)
    run = store.act(Enter(store.act(Pass()).doors[0].id))
    run = store.act(Clear(run.room.table.moves))
    window.app.profile.flush()
    window.app.open(DESCENT_SEED, SEED, 0)
    assert window.scene.run.actions == run.actions
    window.app.leave(window.scene)
    window.app.open(DESCENT_SEED, SEED + 1, 0)
    Keyboard(window).choose("cancel")
    assert stored(window).run.actions == run.actions


def test_the_front_page_refuses_a_bad_code_and_a_locked_rung(window, written):
    keyboard = Keyboard(window)
    window.app.open(DESCENT)
    keyboard.choose("code")
    keyboard.type("nope")
    keyboard.press(Action.CONFIRM)
    assert any("not a Descent seed" in text for text in written)
    keyboard.press(Action.CANCEL)
    keyboard.choose("rung-3")
    keyboard.choose("new")
    assert stored(window).run.rung == 0


def test_a_run_can_be_ended_from_the_maze(window):
    at_first_fork(window)
    keyboard = Keyboard(window)
    for choice in ("menu", "abandon", "end"):
        keyboard.choose(choice)
    assert isinstance(window.scene, Summary)
    assert not stored(window).records()[0].won


def test_an_own_floor_is_played_without_touching_the_run_and_a_broken_one_is_named(window, home):
    window.app.settings.reduced_motion, keyboard = True, Keyboard(window)
    (folder := home / "levels" / "descent").mkdir(parents=True)
    (folder / "crypt.tmx").write_text(floor_text())
    (folder / "broken.tmx").write_text(floor_text().replace("guardian", "room"))
    stored(window).start(SEED)
    window.app.open(DESCENT)
    for choice in ("floors", "floor-broken"):
        keyboard.choose(choice)
    assert "broken.tmx: needs one rectangle" in window.app.toasts.notices[0].text
    for choice in ("floors", "floor-crypt"):
        keyboard.choose(choice)
    assert Well in play_on(window, keyboard, lambda run: False)
    assert window.scene.title == "You have found the way out"
    keyboard.choose("done")
    assert isinstance(window.scene, FrontPage)
    assert (stored(window).run.seed, stored(window).run.actions, stored(window).records()) == (SEED, (), [])


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
def test_the_widgets_lie_apart_inside_the_window(window, size):
    window.loop.display.window.size = size
    window.app.open(DESCENT)
    window.wait(0.4)
    assert window.app.size == size
    for scene in (window.scene, at_first_fork(window)):
        boxes = [each.rect for each in scene.widgets]
        assert all(scene.window.contains(box) and len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_every_charm_has_a_picture_of_its_own(window):
    pictures = {pygame.image.tobytes(charm_picture(window.app.art, charm, 40), "RGBA") for charm in CHARMS}
    assert len(pictures) == len(CHARMS)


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


def test_the_arcade_leads_to_the_descent(window):
    keyboard = Keyboard(window)
    keyboard.choose("arcade")
    keyboard.press(Action.CONFIRM)
    assert isinstance(window.scene, FrontPage)
