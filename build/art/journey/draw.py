"""Writes each chapter's scenery and emblem into sprites/heritage/journey.

python -m build.art.journey.draw

The road is not in the picture: it is laid at run time, to suit the window.
"""

from build.art.journey import east_asia, europe, south_asia, tales
from build.art.journey.emblems import emblem
from game.ui.screens.journey.scenery import art_folder


def main() -> None:
    for name, draw in (tales.PLACES | europe.PLACES | east_asia.PLACES | south_asia.PLACES).items():
        (art_folder() / f"{name}.svg").write_text(draw().svg(), "utf-8", newline="\n")
        (art_folder() / f"{name}-emblem.svg").write_text(emblem(name), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
