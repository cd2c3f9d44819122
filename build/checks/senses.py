"""What the player hears and reads: the music, and the translations."""

from build.checks.desktop import Desktop
from build.checks.expecting import expect, passed
from build.checks.processes import files_open_in
from build.checks.program import Program
from build.checks.window import window

_AUDIBLE = 300
"""Of a 16-bit sample."""
_HALF_A_SECOND = 44_100
"""In samples of two channels."""


def check_music(first_player: Program, desktop: Desktop) -> None:
    """Nothing is pressed, so whatever goes on sounding is music."""
    program = first_player.for_new_player("music", music_volume=1, volume=1)
    recording = program.home / "heard.raw"

    def sounds_for_long() -> bool:
        heard = recording.read_bytes() if recording.exists() else b""
        samples = memoryview(heard)[: len(heard) // 2 * 2].cast("h")
        return sum(abs(sample) > _AUDIBLE for sample in samples) > _HALF_A_SECOND

    with window(program, desktop, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=recording.name) as wait:
        wait(lambda: "title.ogg" in files_open_in(program.home), "the title's piece to be opened")
        wait(sounds_for_long, "music in the recording")
    passed("plays the title's music")


def check_languages(first_player: Program, desktop: Desktop) -> None:
    def heading(language: str) -> list[int]:
        """The game's name, at the top left of a table."""
        program = first_player.for_new_player(language, language=language)
        pixels = program.picture("screenshot", "five-trumps", "1", "--size", "1280x720")
        return [pixel for row in range(40) for pixel in pixels[row * 1280 : row * 1280 + 300]]

    english = heading("en")
    expect(heading("en") == english != heading("de"), "a table's heading to differ in German, and only then")

    program = first_player.for_new_player("japanese")
    with window(program, desktop, LANGUAGE="ja") as wait:
        wait(lambda: any("CJK" in name for name in files_open_in(program.home)), "a Japanese font in use")
    passed("draws a table in German, and follows the system into Japanese")
