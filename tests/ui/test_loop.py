import shutil

import pygame
import pytest

from game.engine.moves import DEAL
from game.player.profile import Profile
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.loop import PAD_AWAKE_SECONDS
from tests.support.conformance import DATA
from tests.support.driver import Keyboard, Mouse, Window


def test_repainting_only_what_changed_gives_the_same_picture_as_repainting_all(window):
    table, keyboard = window.sit("open-labyrinth", 2), Keyboard(window)
    for action in [Action.DEAL, Action.NEXT, Action.CONFIRM, Action.CONFIRM, Action.UNDO, Action.PAUSE] * 3:
        keyboard.press(action)
        for _ in range(4):
            window.step(0.05)
        patched = pygame.image.tobytes(window.picture(), "RGB")
        if not table.view.painter.behind:
            window.post(pygame.WINDOWEXPOSED)
            window.step(0)
            assert pygame.image.tobytes(window.picture(), "RGB") == patched
        if window.scene is not table:
            keyboard.press(Action.PAUSE)


def test_an_idle_table_draws_nothing(window):
    table = window.sit("santali-plus", 1)
    window.until(lambda: not table.animating)
    window.wait(1)
    window.app.update(0.1)
    assert not window.app.draw(window.loop.display.surface)


def test_input_shows_in_the_very_next_frame(window):
    table = window.sit("labyrinth", 1)
    window.until(lambda: not table.animating)
    before = pygame.image.tobytes(window.picture(), "RGB")
    Keyboard(window).press(Action.DEAL)
    assert pygame.image.tobytes(window.picture(), "RGB") != before


def test_the_table_follows_the_windows_size_and_density(window, monkeypatch):
    table = window.sit("labyrinth", 1)
    width = table.view.geometry.card[0]
    window.loop.display.window.size = (2560, 1440)
    window.step()
    assert table.view.geometry.card[0] in (2 * width, 2 * width + 1)
    monkeypatch.setattr(type(window.loop.display), "density", 2)
    Mouse(window).click([side / 2 for side in table.view.middle(next(iter(table.view.geometry.piles)))])
    assert table.game.moves == [DEAL]


def test_an_unexpected_error_saves_the_game_and_names_the_log(home, monkeypatch, capsys):
    window = Window()
    table = window.sit("labyrinth", 9)
    table.game.play(DEAL)
    monkeypatch.setattr(table, "update", lambda *_: 1 / 0)
    assert window.loop.run() == 1
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert str(log) in capsys.readouterr().err
    assert [each.moves for each in Profile().saves.summaries()] == [("d",)]


def test_with_no_audio_device_it_plays_silently(home, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    window = Window()
    table = window.sit("labyrinth", 1)
    Keyboard(window).press(Action.DEAL)
    window.close()
    assert (pygame.mixer.get_init(), table.game.moves) == (None, [DEAL])


def test_a_bad_file_is_reported_and_hides_no_game(home):
    (home / "levels").mkdir(parents=True)
    (home / "levels" / "broken.tmx").write_text("<map", "utf-8")
    (home / "settings.json").write_text('{"format": 1, "theme": "gone"}', "utf-8")
    window = Window()
    window.app.open(routes.PICKER)
    window.step()
    notices = " ".join(toast.text for toast in window.app.toasts.notices)
    games = window.app.catalog.levels()
    window.close()
    assert "broken.tmx" in notices
    assert "gone" in notices
    assert len(games) == 49


def test_the_screen_may_sleep_unless_a_pad_is_in_use(window, pad):
    assert pygame.display.get_allow_screensaver()
    pad.press(Action.DOWN)
    assert not pygame.display.get_allow_screensaver()
    window.step(PAD_AWAKE_SECONDS + 1)
    assert pygame.display.get_allow_screensaver()
    pad.press(Action.DOWN)
    Keyboard(window).press(Action.DOWN)
    assert pygame.display.get_allow_screensaver()


def test_ctrl_q_quits_with_the_game_saved(home):
    window = Window()
    window.sit("labyrinth", 9)
    Keyboard(window).press(Action.DEAL)
    window.post(pygame.KEYDOWN, key=pygame.K_q, mod=pygame.KMOD_RCTRL)
    assert window.loop.run() == 0
    assert [each.moves for each in Profile().saves.summaries()] == [("d",)]


def test_sound_hears_of_speakers_but_not_of_microphones(window, monkeypatch):
    changes = []
    monkeypatch.setattr(window.app.audio, "device_changed", lambda: changes.append(True))
    window.post(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    window.post(pygame.AUDIODEVICEADDED, which=0, iscapture=1)
    window.post(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0)
    window.step()
    assert len(changes) == 2


def test_ctrl_comma_opens_the_settings_once(window):
    table, keyboard = window.sit("labyrinth", 9), Keyboard(window)
    for _ in range(2):
        keyboard.key(",", mod=pygame.KMOD_LCTRL)
    assert type(window.scene).__name__ == "SettingsPage"
    keyboard.press(Action.CANCEL)
    assert window.scene is table


@pytest.mark.parametrize("comeback", [pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED])
def test_sound_rests_while_the_window_is_minimised(window, comeback):
    for event, resting in ((pygame.WINDOWMINIMIZED, True), (pygame.WINDOWFOCUSLOST, True), (comeback, False)):
        window.post(event)
        window.step()
        assert window.app.audio.resting is resting


def test_a_data_folder_dropped_on_the_window_is_merged_once(window, tmp_path):
    other, title = shutil.copytree(DATA / "folder-1.0" / "home", tmp_path / "other"), window.scene
    for _ in range(2):
        window.post(pygame.DROPFILE, file=str(other))
        window.step()
    added, *_, nothing = (each.text for each in window.app.toasts.notices)
    assert added.startswith(f"Added {len(window.app.profile.statistics.results())} results.")
    assert "nothing that this one lacks" in nothing and window.scene is title
