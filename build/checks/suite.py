"""The checks that every form of the game must pass."""

from build.checks.card_sets import check_picture_import, check_svg_import
from build.checks.commands import check_commands
from build.checks.desktop import Desktop
from build.checks.modes import check_modes
from build.checks.program import Program
from build.checks.senses import check_languages, check_music
from build.checks.window import check_play


def check_everything(program: Program, desktop: Desktop, svg: bool = True) -> None:
    check_commands(program)
    check_picture_import(program)
    if svg:
        check_svg_import(program)
    for check in (check_play, check_modes, check_music, check_languages):
        check(program, desktop)
