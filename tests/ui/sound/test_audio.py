import shutil
import sys
from itertools import pairwise

import numpy as np
import pygame
import pytest

from game.content.paths import data_root
from game.content.themes.library import Themes
from game.player.settings import Settings
from game.ui.sound.audio import Audio
from game.ui.sound.device import CHANNELS, RATE
from game.ui.sound.pieces import GLASS, PIECES, SPRINT, TITLE, piece_for
from game.ui.sound.takes import Takes

SPRITES = data_root() / "sprites"
music = pygame.mixer.music


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def unstarted(settings, tmp_path, monkeypatch):
    """Its music is a copy, to be damaged at will."""
    pygame.mixer.quit()
    shutil.copytree(SPRITES / "music", tmp_path / "sprites" / "music")
    with monkeypatch.context() as patch:
        patch.setattr("game.ui.sound.audio.data_root", lambda: tmp_path)
        patch.setattr("game.ui.sound.audio.Takes", lambda _: Takes(SPRITES))
        audio = Audio(settings)
    yield audio
    audio.close()


@pytest.fixture
def audio(unstarted):
    unstarted.start()
    return unstarted


@pytest.fixture
def theme():
    return Themes().theme("heritage")


@pytest.fixture
def loaded(monkeypatch):
    names, load = [], music.load
    monkeypatch.setattr(music, "load", lambda path: (names.append(path.stem), load(path)))
    return names


def wait(audio, seconds):
    """The music's volume in each frame."""
    volumes = []
    for _ in range(round(seconds * 60)):
        audio.update(1 / 60)
        volumes.append(music.get_volume() if pygame.mixer.get_init() and music.get_busy() else 0)
    return volumes


def sounding():
    return [sound for number in range(CHANNELS) if (sound := pygame.mixer.Channel(number).get_sound())]


def heard(audio, theme, name):
    """The samples that go to the mixer."""
    pygame.mixer.stop()
    audio.play(theme, name)
    (sound,) = sounding()
    return sound.get_raw()


def note_of(raw):
    spectrum = np.abs(np.fft.rfft(np.frombuffer(raw, np.int16)[::2], 2 * RATE))
    return 69 + 12 * np.log2(spectrum.argmax() / 2 / 440)


def test_every_built_in_deck_has_its_piece():
    assert sorted(deck for piece in PIECES for deck in piece.decks) == sorted(
        path.stem for path in (data_root() / "decks").glob("*.toml")
    )
    assert [piece_for(deck) for deck in (None, "uta-custom", "mine")] == [TITLE, piece_for("uta"), GLASS]


def test_music_asked_for_before_the_start_waits_for_it(unstarted, loaded):
    unstarted.play_music(None)
    assert wait(unstarted, 5)[-1] == 0
    assert not pygame.mixer.get_init()
    unstarted.start()
    assert wait(unstarted, 1)[-1] == pytest.approx(0.36, abs=0.01)
    assert loaded == ["title"]


def test_a_new_piece_fades_across_and_the_same_one_plays_on(audio, loaded):
    audio.play_music("uta")
    full = wait(audio, 1)[-1]
    audio.play_music("unsun")
    assert set(wait(audio, 1)) == {full}
    audio.play_music("french")
    volumes = wait(audio, 2)
    assert (min(volumes), volumes[-1]) == (0, full)
    assert max(abs(after - before) for before, after in pairwise(volumes)) < full / 10
    assert loaded == ["koto", "sarabande"]


def test_turning_back_during_a_fade_keeps_the_piece(audio, loaded):
    for deck, seconds in ((None, 1), ("hex", 0.3), (None, 1)):
        audio.play_music(deck)
        volumes = wait(audio, seconds)
    assert min(volumes) > 0
    assert loaded == ["title"]


def test_each_volume_is_followed_at_once(audio, settings, theme, loaded):
    audio.play_music(None)
    wait(audio, 1)
    audio.play(theme, "win")
    (win,) = sounding()
    settings.volume, settings.music_volume = 0.5, 1
    assert (wait(audio, 0.02), win.get_volume()) == ([1], 0.25)
    settings.muted = True
    assert (wait(audio, 0.02), win.get_volume()) == ([0], 0)
    settings.muted, settings.volume, settings.music_volume = False, 0.05, 0.05
    assert wait(audio, 1)[-1] > 0 < win.get_volume()
    assert (loaded, audio.take_notices()) == (["title"], [])


def test_music_that_is_turned_off_is_never_loaded(audio, settings, loaded):
    settings.music_volume = 0
    audio.play_music(None)
    wait(audio, 1)
    assert loaded == []


def test_music_is_never_paused_since_that_can_deadlock_with_an_ending_effect(audio, settings, monkeypatch):
    monkeypatch.delattr(music, "pause")
    monkeypatch.delattr(music, "unpause")
    for deck, settings.muted in ((None, False), (None, True), ("uta", True), ("hex", False)):
        audio.play_music(deck)
        assert (wait(audio, 1)[-1] == 0) == settings.muted


@pytest.mark.parametrize("kept", [None, 0, 100, 3000, 20_000, 300_000, "text", "folder"])
def test_a_missing_or_broken_piece_gives_one_notice_and_the_rest_play(audio, tmp_path, kept):
    path = tmp_path / "sprites" / "music" / "koto.ogg"
    whole = path.read_bytes()
    path.unlink()
    if kept == "folder":
        path.mkdir()
    elif kept is not None:
        path.write_bytes(b"no music here" * 99 if kept == "text" else whole[:kept])
    for deck in ("uta", None, "uta", None):
        audio.play_music(deck)
        assert (wait(audio, 2)[-1] > 0) == (deck is None)
    (notice,) = audio.take_notices()
    assert str(path) in notice
    assert audio.take_notices() == []


@pytest.mark.parametrize(
    "piece", [piece for piece in PIECES[1:] if piece.layers == 1], ids=lambda piece: piece.name
)
def test_a_combo_climbs_the_scale_of_the_piece_that_is_playing(audio, theme, piece):
    audio.play_piece(piece)
    wait(audio, 0.1)
    notes = [note_of(heard(audio, theme, f"home-{step}")) for step in range(1, 11)]
    assert notes == pytest.approx(piece.ladder, abs=0.1)
    assert all(low < high for low, high in pairwise(notes))
    for name in ("star", "star", "star", "over-par", "over-par", "count", "count", "count", "suit", "win"):
        assert (round(note_of(heard(audio, theme, name))) - piece.tonic) % 12 in piece.scale, name


def test_the_cards_of_a_win_make_a_tune(audio, theme):
    notes = [round(note_of(heard(audio, theme, f"home-{min(card, 10)}"))) for card in range(1, 68)]
    assert set(notes) == set(TITLE.ladder)
    assert all(0 < abs(after - before) <= 7 for before, after in pairwise(notes))


@pytest.mark.parametrize("name", ["place", "deal", "focus", "count", "suit", "star", "home-1", "home-10"])
def test_no_sound_is_heard_twice_running(audio, theme, name):
    assert all(before != after for before, after in pairwise(heard(audio, theme, name) for _ in range(12)))


@pytest.mark.parametrize("name", ["place", "home-3", "win"])
def test_a_players_own_sound_is_heard_as_it_is(audio, home, name):
    own = home / "sprites" / "mine" / "sounds" / f"{name}.wav"
    own.parent.mkdir(parents=True)
    shutil.copy(SPRITES / "neon" / "sounds" / "lose.wav", own)
    audio.play_music("uta")
    theme = Themes().theme("mine")
    assert {heard(audio, theme, name) for _ in range(4)} == {pygame.mixer.Sound(own).get_raw()}
    assert note_of(heard(audio, theme, "home-2")) == pytest.approx(piece_for("uta").ladder[1], abs=0.1)


def test_a_flood_of_one_sound_leaves_room_for_the_others(audio, theme):
    audio.play(theme, "win")
    (win,) = sounding()
    for _ in range(40):
        audio.play(theme, "home-10")
    assert win in sounding()
    assert len(sounding()) < CHANNELS


@pytest.mark.parametrize(("pan", "ratio"), [(-1, 0.35), (0, 1), (7, 1 / 0.35)])
def test_a_sound_comes_from_its_side(unstarted, theme, tmp_path, monkeypatch, pan, ratio):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    unstarted.start()
    unstarted.play(theme, "star", pan)
    while pygame.mixer.get_busy():
        pygame.time.wait(10)
    unstarted.close()
    samples = np.fromfile(tmp_path / "heard.raw", np.int16).reshape(-1, 2)
    # The mixer's thread may take the first 1,024 samples between the start and the panning.
    left, right = samples[samples.any(axis=1)][1024:].std(axis=0)
    assert right / left == pytest.approx(ratio, rel=0.05)


def test_a_changed_device_is_opened_once_in_a_lull_and_the_music_comes_back(audio, theme, loaded):
    audio.play_music("hex")
    wait(audio, 1)
    for _ in range(5):
        audio.device_changed()
        audio.play(theme, "place")
        wait(audio, 0.6)
    assert loaded == ["glass"]
    assert wait(audio, 10)[-1] > 0
    assert loaded == ["glass", "glass"]
    assert heard(audio, theme, "place")


def test_the_devices_found_on_opening_are_not_taken_for_changes(unstarted, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard.raw"))
    pygame.display.init()
    unstarted.start()
    assert pygame.mixer.get_init()
    assert not pygame.event.get((pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED))


@pytest.mark.parametrize("system", ["linux", "darwin"])
def test_a_device_that_comes_after_the_start_is_found(unstarted, theme, tmp_path, monkeypatch, system):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr("game.ui.sound.device.RETRY_SHARE", 1)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    unstarted.start()
    unstarted.play_music(None)
    unstarted.play(theme, "win")
    assert set(wait(unstarted, 10)) == {0}
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    if system == "linux":
        assert set(wait(unstarted, 10)) == {0}
        (tmp_path / "pipewire-0").touch()
    assert wait(unstarted, 5)[-1] > 0
    assert unstarted.take_notices() == []


def test_nothing_opens_the_device_after_the_close(audio, theme):
    audio.play_music(None)
    audio.close()
    audio.device_changed()
    audio.play(theme, "win")
    wait(audio, 5)
    assert not pygame.mixer.get_init()


def layer_volumes():
    sounds = [pygame.mixer.Channel(CHANNELS + layer).get_sound() for layer in range(SPRINT.layers)]
    return [sound.get_volume() for sound in sounds if sound]


def test_layers_come_and_go_without_starting_again_and_all_stop_for_another_piece(audio):
    audio.play_piece(SPRINT)
    wait(audio, 0.1)
    audio._music._layers._loader.join()
    wait(audio, 1)
    assert [volume > 0 for volume in layer_volumes()] == [True, False, False, False, False]
    first = pygame.mixer.Channel(CHANNELS).get_sound()
    for layers in (4, 2):
        audio.play_piece(SPRINT, layers)
        wait(audio, 1)
        assert [volume > 0 for volume in layer_volumes()] == [layer < layers for layer in range(5)]
    assert pygame.mixer.Channel(CHANNELS).get_sound() is first
    audio.play_music(None)
    wait(audio, 1.5)
    assert music.get_busy() and not pygame.mixer.get_busy()


def test_nothing_plays_while_the_window_is_minimised(audio, theme):
    audio.play_music(None)
    wait(audio, 1)
    audio.resting = True
    wait(audio, 1)
    audio.play(theme, "win")
    assert not music.get_busy() and not pygame.mixer.get_busy()
    audio.resting = False
    wait(audio, 1)
    assert music.get_busy()


def test_a_sprints_combo_climbs_until_it_breaks():
    takes, path = Takes(SPRITES), SPRITES / "heritage" / "sounds" / "combo-up.wav"
    names = ["combo-up"] * 3 + ["combo-break", "combo-up"]
    first, second, third, _, again = (takes.choose(path, name, SPRINT, 0).semitones for name in names)
    assert again == first < second < third
