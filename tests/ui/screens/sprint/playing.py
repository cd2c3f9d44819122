"""Plays a Sprint's table through a device."""

from game.ui import routes


def start(window, seed=7, timed=True):
    window.app.open(routes.SPRINT_SEED, seed, timed)
    window.step()
    return window.scene


def judge_of(window):
    return getattr(window.scene, "sprint", window.scene).judge


def right_build(window):
    return judge_of(window).right_build()


def wrong_build(window):
    """A table's first build always has a wrong one beside it."""
    judge = judge_of(window)
    return next(option.move for option in judge.study.options(judge.state) if not option.keeps_par)


def clear_table(player):
    judge = judge_of(player.window)
    while not judge.state.won:
        player.move(judge.right_build())
