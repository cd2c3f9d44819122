"""Perform the scores of build/audio/music/ into sprites/music/.

python -m build.audio.make_music [--folder FOLDER] [PIECE ...]
"""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import soundfile

from build.audio.music import descent, glass, koto, laendler, lanterns, sarabande, sprint, title, yaman
from build.audio.music.score import Score
from build.audio.music.studio import Room, recorded
from build.audio.synth import RATE, Sound
from game.ui.sound.pieces import DESCENT, PIECES, SPRINT

FOLDER = Path(__file__).resolve().parents[2] / "sprites" / "music"
COMPOSERS: dict[str, Callable[[int], tuple[Score, Room]]] = {
    "title": title.compose,
    "sarabande": sarabande.compose,
    "laendler": laendler.compose,
    "yaman": yaman.compose,
    "koto": koto.compose,
    "glass": glass.compose,
    "lanterns": lanterns.compose,
    **{f"sprint-{layer + 1}": partial(sprint.compose, layer=layer) for layer in range(SPRINT.layers)},
    **{piece.name: partial(descent.compose, floor=floor) for floor, piece in enumerate(DESCENT)},
}
"""By the file's stem."""
COMPRESSION = 0.9
"""Vorbis's quality 1, which for music as sparse as this is about 50 kbit/s."""


def write_ogg(path: Path, stereo: Sound) -> None:
    with soundfile.SoundFile(path, "w", RATE, 2, "VORBIS", compression_level=COMPRESSION) as file:
        # libsndfile overruns its stack if it is given minutes at once.
        for first in range(0, stereo.shape[1], RATE):
            file.write(stereo[:, first : first + RATE].T)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where to write")
    parser.add_argument("pieces", nargs="*", help=f"of {', '.join(COMPOSERS)}; all of them if none is named")
    options = parser.parse_args()
    if unknown := set(options.pieces) - set(COMPOSERS):
        parser.error(f"no such piece: {', '.join(sorted(unknown))}")
    options.folder.mkdir(parents=True, exist_ok=True)
    for piece in PIECES:
        for path in (options.folder / name for name in piece.files):
            if path.stem in (options.pieces or COMPOSERS):
                write_ogg(path, recorded(*COMPOSERS[path.stem](piece.tonic)))


if __name__ == "__main__":
    main()
