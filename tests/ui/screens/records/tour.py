"""The pages of records, with something of every kind on them."""

from game.descent.records import DESCENTS
from game.player.modes.mode import keep_result
from game.player.records.results import HighScore
from game.player.training.record import FIRST_TRIES, FirstTry
from game.sprint.records import SPRINTS
from game.ui import routes
from tests.player.records.samples import a_run, a_sprint, a_win
from tests.support.sample_games import played


def fill(profile):
    statistics = profile.statistics
    for number in range(24):
        statistics.add(a_win("oberon", builds=3 + number % 4, won=number % 5 > 0, proved=number % 2 > 0))
        statistics.add(
            a_win("oberon", puzzle=f"oberon-{number:02}", builds=3 + (number < 18), helped=number == 23)
        )
        profile.log(FIRST_TRIES).add(FirstTry(str(number), number, number % 3 > 0, 1400))
        profile.log(SPRINTS).add(a_sprint(cleared=30 - number, timed=number > 0))
        profile.log(DESCENTS).add(a_run(won=number == 9))
    statistics.add(HighScore("run", "oberon", "2030-01-31", 12_340, 3, 1.0, True))
    game = played()
    keep_result(statistics, statistics.result_of(game, won=True), game)


def tour(window):
    app = window.app
    fill(app.profile)
    for name, *route in (
        ("statistics-full", routes.STATISTICS, None),
        ("statistics-of-a-game", routes.STATISTICS, "oberon"),
        ("statistics-of-a-new-game", routes.STATISTICS, "titania"),
        ("history-full", routes.HISTORY, None),
    ):
        app.open(*route)
        window.wait(0.6)
        yield name
        window.scene.scroll_by(10**6)
        window.wait(0.6)
        yield f"{name}-end"
        app.pop()
