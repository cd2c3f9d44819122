from game import __version__
from game.player.crash import write_log


def test_the_log_holds_the_version_and_the_traceback(home):
    try:
        raise KeyError("迷\udc80")
    except KeyError as error:
        text = write_log(error, home).read_text("utf-8")
    assert __version__ in text and "test_crash.py" in text and "KeyError: '迷" in text


def test_a_log_that_cannot_be_written_raises_nothing(home):
    home.write_text("a file in the way")
    assert write_log(ValueError(), home) is None
