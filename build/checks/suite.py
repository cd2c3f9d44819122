"""The checks that every form of the game must pass."""

from build.checks.card_sets import check_picture_import, check_svg_import
from build.checks.commands import check_commands
from build.checks.desktop import Desktop
from build.checks.modes import check_modes
from build.checks.program import Program
from build.checks.senses import check_languages, check_music
from build.checks.window import check_play
from build.checks.window_states import check_window_states


def check_everything(program: Program, desktop: Desktop) -> None:
    check_commands(program)
    check_picture_import(program)
    check_svg_import(program)
    for check in (check_play, check_window_states, check_modes, check_music, check_languages):
        check(program, desktop)
