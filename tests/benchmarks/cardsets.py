"""What imported cards cost: python -m tests.benchmarks.cardsets [REAL_SET ...]

Times are the processor's, the worker's included, so it needs Linux or macOS.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

RUNS, SETS = 5, 100
FIRST_PICTURE = "from tests.support.driver import Window; Window().close()"


def processor_seconds(*arguments):
    import resource

    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    before = used()
    subprocess.run([sys.executable, *map(str, arguments)], stdout=subprocess.DEVNULL, check=True)
    return used() - before


def importing(path, runs=RUNS):
    return median(processor_seconds("-m", "game", "import", path) for _ in range(runs))


def sources(folder):
    import pygame

    from game.ui.art.raster import as_png
    from tests.cardsets import samples
    from tests.ui.art.drawing import built_in_art, deck_of

    pygame.font.init()
    faces, random = built_in_art("heritage").faces(deck_of("french"), 500), Random(1)
    large = {f"{card}.png": as_png(faces.face(card, keep=False)) for card in samples.FRENCH}
    curves = "".join(
        '<path d="M{} {}Q{} {} {} {}" fill="none" stroke="#333" stroke-width=".05"/>'.format(
            *(round(random.uniform(1, 9), 3) for _ in range(6))
        )
        for _ in range(300)
    )
    return (
        samples.write(folder / "pysol", samples.pysol(size=(73, 97))),
        samples.archive(folder / "large.zip", large),
        samples.write(folder, {"sheet.svgz": samples.aisleriot(curves)}) / "sheet.svgz",
    )


def switching(change):
    """From the change until every card on the table has its new face."""
    from tests.support.driver import Window

    window, times = Window((1920, 1080)), []
    table = window.sit("napoleons-forty", 1)
    window.until(lambda: not table.animating)
    for run in range(2 * RUNS):
        start = time.thread_time()
        change(window.app, run % 2)
        window.app.invalidate()
        window.step()
        while table.view.painter.behind:
            window.step()
        times.append(time.thread_time() - start)
    window.close()
    return 1000 * median(times)


def longest_frame(path):
    """From a drop until its preview is complete."""
    import pygame

    from game.ui.screens.appearance.import_preview import ImportPreview
    from tests.support.driver import Window

    window, times = Window((1920, 1080)), []
    window.until(lambda: not window.scene.animating)
    window.post(pygame.DROPFILE, file=str(path))
    while not isinstance(window.scene, ImportPreview) or window.scene.animating:
        start, before = time.thread_time(), window.scene
        window.step()
        if window.scene is before:
            times.append(time.thread_time() - start)
        time.sleep(1 / 60)
    window.close()
    return 1000 * max(times)


def measure(folder):
    home = Path(os.environ["LABYRINTH_HOME"])
    pysol, large, sheet = sources(folder)
    yield "Importing a PySolFC set, 73 × 97", f"{importing(pysol):.2f} s", "1 s"
    yield "Importing a zip of PNG files, 500 × 700", f"{importing(large):.2f} s", "1 s"
    yield "Importing a sheet of 16,000 curves", f"{importing(sheet, 1):.1f} s", "10 s"
    yield (
        "Longest frame while it imports, but for changes of scene",
        f"{longest_frame(sheet):.0f} ms",
        "16 ms",
    )
    theme = switching(lambda app, odd: app.use_theme("heritage" if odd else "neon"))
    yield "Switching theme", f"{theme:.0f} ms", ""
    for name, set_id in (("PySolFC set", "sample"), ("sheet", "sheet"), ("PNG files", "large")):
        cards = switching(lambda app, _, set_id=set_id: app.use_cards("french", set_id))
        yield f"Switching to the {name}", f"{cards:.0f} ms", "as a theme"
    bare, full = [], []
    for number in range(SETS - 3):
        shutil.copytree(home / "cardsets" / "sample", home / "cardsets" / f"copy-{number}")
    for _ in range(RUNS):
        full.append(processor_seconds("-c", FIRST_PICTURE))
        (home / "cardsets").rename(home / "aside")
        bare.append(processor_seconds("-c", FIRST_PICTURE))
        (home / "aside").rename(home / "cardsets")
    yield "Opening and closing, with no sets", f"{1000 * median(bare):.0f} ms", ""
    yield f"The same with {SETS}", f"{1000 * median(full):.0f} ms", "no slower"
    for path in sys.argv[1:]:
        yield f"Importing {Path(path).name}", f"{importing(path, 1):.1f} s", ""


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            LABYRINTH_HOME=f"{folder}/home",
            SDL_VIDEODRIVER="dummy",
            SDL_AUDIODRIVER="dummy",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
        )
        print("| Figure | Measured | Target |\n|---|---|---|")
        for row in measure(Path(folder)):
            print("| {} | {} | {} |".format(*row), flush=True)


if __name__ == "__main__":
    main()
