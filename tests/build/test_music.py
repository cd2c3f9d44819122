from collections import Counter
from pathlib import Path

import numpy as np
import pytest
import soundfile
from scipy import signal

from build.audio import make_music
from build.audio.music import instruments, studio
from build.audio.music import score as written
from game.ui.sound.pieces import PIECES, SPRINT

ROOT = Path(__file__).resolve().parents[2]
MUSIC = ROOT / "sprites" / "music"
RATE = 44100

every_piece = pytest.mark.parametrize(
    "piece", [piece for piece in PIECES if piece.layers == 1], ids=lambda piece: piece.name
)


def test_there_is_a_file_for_each_piece_and_together_they_are_small():
    assert {path.name for path in MUSIC.iterdir()} == {name for piece in PIECES for name in piece.files}
    assert sum(path.stat().st_size for path in MUSIC.iterdir()) < 8_100_000


@every_piece
def test_a_piece_is_a_long_stereo_loop_that_is_bright_and_never_dies_away(piece):
    samples, rate = soundfile.read(MUSIC / f"{piece.name}.ogg")
    assert (rate, samples.shape[1]) == (RATE, 2)
    assert len(samples) >= 90 * RATE
    assert studio.loudness(samples.T) == pytest.approx(-20, abs=0.5)
    assert abs(samples).max() < 0.85
    assert 0.3 < np.corrcoef(samples.T)[0, 1] < 0.93
    assert abs(samples[0] - samples[-1]).max() <= abs(np.diff(samples[:500], axis=0)).max() + 0.005
    mono = samples.mean(axis=1)
    hertz, power = signal.welch(mono[: 30 * RATE], RATE)
    assert power[hertz > 4000].sum() > power.sum() / 1000
    round_the_seam = np.roll(mono, 3 * RATE)[: 5 * RATE].reshape(10, -1)
    assert round_the_seam.std(axis=1).min() > mono.std() / 10


def test_the_sprints_layers_stay_together_and_each_adds_to_it_without_clipping():
    layers = [soundfile.read(MUSIC / name)[0] for name in SPRINT.files]
    assert all(len(layers[0]) % len(layer) == 0 for layer in layers)
    mixes = np.cumsum([np.resize(layer, layers[0].shape) for layer in layers], axis=0)
    levels = [studio.loudness(mix.T) for mix in mixes]
    assert levels == sorted(levels) and levels[-1] == pytest.approx(-20, abs=1.5)
    assert abs(mixes).max() < 0.85


@every_piece
def test_the_file_is_as_long_as_its_score_and_the_effects_use_its_notes(piece):
    score, _ = make_music.COMPOSERS[piece.name](piece.tonic)
    assert soundfile.info(MUSIC / f"{piece.name}.ogg").duration == pytest.approx(score.seconds, abs=0.01)
    heard = Counter(stroke.note % 12 for strokes in score.strokes.values() for _, stroke in strokes)
    chord = [piece.transposition + degree for degree in (0, 4, 7)]
    assert min(heard[note % 12] for note in piece.ladder + chord) > heard.total() / 25


def test_loudness_is_that_of_the_standards_reference_tone():
    tone = 10 ** (-23 / 20) * np.sin(2 * np.pi * 1000 * np.arange(3 * RATE) / RATE)
    assert studio.loudness(np.array([tone, tone])) == pytest.approx(-23, abs=0.1)


def test_a_written_note_is_heard_in_the_pieces_key_and_rings_round_the_seam():
    score = written.Score(tonic=62, seed=0, tempo=120, beats=2)
    score.passage({written.Voice(instruments.HARP, 0, 0, ring=1): "-:1 G4"}, 0.7)
    left = studio.recorded(score, studio.Room(0.5, -9))[0]
    assert np.abs(np.fft.rfft(left)).argmax() * RATE / len(left) == pytest.approx(440, abs=1)
    assert abs(left[:500]).max() == pytest.approx(abs(left[-500:]).max(), rel=0.2)
    assert abs(left[0] - left[-1]) <= abs(np.diff(left[-500:])).max()


@pytest.mark.parametrize(("line", "cause"), [("C4:1 D4 | E4", "not a bar of 2"), ("H4:2", "not a note")])
def test_a_slip_in_a_score_is_refused(line, cause):
    with pytest.raises(ValueError, match=cause):
        written.Score(60, 0, 60, 2).passage({written.Voice(instruments.HARP, 0, 0): line}, 1)
