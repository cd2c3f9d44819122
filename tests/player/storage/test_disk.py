"""A disk that is full, read-only or slow."""

import errno
import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.player.profile import Profile
from game.player.saves.save_format import Saved
from game.player.storage import document, files
from tests.player.profiles import filled, reopened, set_aside
from tests.support.sample_games import played, record_result


def play_on(profile):
    for moves in range(6, 10):
        profile.saves.store(Saved(game := played(moves=moves)))
    record_result(profile.statistics, played(), won=True)
    profile.settings.theme = "clear"
    profile.save_settings()
    profile.flush()
    return game


def state_of(profile, game):
    return (
        profile.saves.load(game.level).game.played,
        profile.statistics.summary().won,
        profile.settings.theme,
    )


def refuse_writes(patch, code):
    real = Path.open

    def refusing(path, mode="r", *arguments, **options):
        if mode not in ("r", "rb"):
            raise OSError(code, os.strerror(code))
        return real(path, mode, *arguments, **options)

    patch.setattr(Path, "open", refusing)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_disk_that_refuses_gives_one_notice_and_saving_resumes_later(monkeypatch, code):
    filled()
    profile = Profile()
    with monkeypatch.context() as patch:
        refuse_writes(patch, code)
        game = play_on(profile)
        (notice,) = profile.take_notices()
        assert os.strerror(code) in notice
        assert (state_of(profile, game), state_of(Profile(), game)) == ((9, 4, "clear"), (5, 3, "neon"))
    assert state_of(reopened(profile), game) == (9, 4, "clear")
    assert profile.take_notices() == []


FILLING_UP = """
import resource, sys
from game.player.profile import Profile
from game.player.storage import folder
from tests.player.storage.test_disk import play_on
# On a busy machine the result would overtake the saves, which then rightly wait for it.
folder.CATCH_UP_SECONDS = 60
profile = Profile()
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]), resource.RLIM_INFINITY))
play_on(profile)
print(len(profile.take_notices()))
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
@pytest.mark.parametrize(("room", "expected"), [(20, (5, 3, "neon")), (500, (9, 3, "clear"))])
def test_writes_that_the_system_cuts_short_spoil_nothing(home, room, expected):
    game, root = filled(), Path(__file__).parents[3]
    command = [sys.executable, "-B", "-c", FILLING_UP, str(room)]
    assert subprocess.run(command, cwd=root, capture_output=True, check=True).stdout == b"1\n"
    assert state_of(Profile(), game) == expected
    assert not list(home.rglob("*.tmp"))


def test_a_home_that_cannot_be_made(home):
    home.write_text("a file in the way")
    profile = Profile()
    assert state_of(profile, play_on(profile)) == (9, 1, "clear")
    assert len(profile.take_notices()) == 1


def test_a_damaged_file_that_cannot_be_set_aside_stays_where_it_is(home):
    game = filled()
    (path := home / "saves" / "five-trumps.json").write_bytes(b"spoilt")
    (home / "set-aside").write_text("a file in the way")
    profile = Profile()
    assert profile.saves.load(game.level).game.played == 5
    profile.close()
    assert (path.read_bytes(), set_aside(home)) == (b"spoilt", [])


def test_play_does_not_wait_for_a_stalled_disk(home, monkeypatch):
    released, waited_in_vain = threading.Event(), []

    def stalled(*arguments):
        waited_in_vain.append(not released.wait(30))
        files.replace_file(*arguments)

    monkeypatch.setattr(document, "replace_file", stalled)
    profile = Profile()
    for moves in range(20):
        profile.saves.store(Saved(game := played(moves=moves)))
    record_result(profile.statistics, played(), won=True)
    assert state_of(profile, game) == (19, 1, "heritage") and not (home / "saves").exists()
    released.set()
    assert state_of(reopened(profile), game) == (19, 1, "heritage")
    assert not any(waited_in_vain) and len(waited_in_vain) <= 4


def test_a_result_reaches_the_disk_before_its_save_leaves_it(home, monkeypatch):
    game, recorded = filled(), []
    monkeypatch.setattr(
        document, "remove_file", lambda path: recorded.append(Profile().statistics.summary().won)
    )
    profile = Profile()
    with files.locked(home / ".files.lock"):
        profile.saves.store(Saved(game))
        record_result(profile.statistics, game, won=True)
        profile.saves.discard(game.level)
    profile.close()
    assert recorded == [4, 4]


def test_a_process_that_ends_without_closing_still_saves():
    script = "from game.player.profile import Profile; Profile().document('deals/x').write({'found': [1]})"
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[3], check=True)
    assert Profile().document("deals/x").read(dict) == {"found": [1]}
