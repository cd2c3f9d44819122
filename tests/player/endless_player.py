"""A process for tests to kill: it wins one small game again and again, saving as the window does.

    python -m tests.player.endless_player NAME GAMES [CALLS]

After each move it prints how many it has made in all. With CALLS it kills itself at that call into the
system or the interpreter by a thread that is writing files.
"""

import itertools
import os
import sys
import threading

from game.content.levels.level import Level
from game.content.paths import data_root
from game.player.play.game import Game
from game.player.profile import Profile
from game.player.saves.save_format import Saved
from game.player.storage import folder
from tests.support.conformance import reference_rules
from tests.support.sample_games import BUILT_IN, record_result, winning_line

GAME = "five-trumps"
DEAL, LINE = winning_line(GAME)
# Made without its map, since a hundred imports of pygame would take longer than the test itself.
LEVEL = Level(
    GAME, GAME, BUILT_IN.deck(GAME), reference_rules(GAME), None, data_root() / "levels" / f"{GAME}.tmx"
)


def die_while_writing(calls):
    counter = itertools.count(1)

    def count(frame, event, argument):
        if event == "c_call" and frame.f_code.co_filename.endswith("files.py") and next(counter) == calls:
            os.kill(os.getpid(), 9)

    threading.setprofile(count)


def play(name, games):
    profile = Profile()
    wins = sum(result.id.startswith(name) for result in profile.statistics.recent(None, 10**6))
    saved = profile.saves.load(LEVEL)
    for number in range(wins, wins + games):
        game = Game(LEVEL, DEAL)
        game.id = f"{name}-{number}"
        if saved and saved.game.id == game.id:
            game = saved.game
        while not game.state.won:
            game.play(LINE[game.played])
            profile.saves.store(Saved(game))
            os.write(1, b"%d\n" % (number * len(LINE) + game.played))
        record_result(profile.statistics, game, won=True)
        profile.saves.discard(LEVEL)
        setattr(profile.settings, name, [str(number)])
        profile.save_settings()
    profile.close()


if __name__ == "__main__":
    # A busy test machine must not be taken for a stalled disk, which the game would stop waiting for.
    folder.CATCH_UP_SECONDS = 60
    if sys.argv[3:]:
        die_while_writing(int(sys.argv[3]))
    play(sys.argv[1], int(sys.argv[2]))
