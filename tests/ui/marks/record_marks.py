"""The marks of the achievements, the statistics, the history and the choice of a game."""

from game.achievements.catalogue import ACHIEVEMENTS
from game.player.records.results import Medal
from game.ui import routes
from game.ui.screens.common.game_tiles import Tile
from game.ui.screens.games.deck_page import GameRow
from game.ui.screens.records import history, statistics
from game.ui.screens.records.achievements_page import Plaque
from game.ui.screens.records.figures import LATEST, Point
from tests.ui.marks.states import MEDALS, each_change, each_value, settle, unfocused
from tests.ui.screens.records.tour import fill


def _chart(window, joined):
    fill(window.app.profile)
    window.app.open(routes.STATISTICS, None)
    window.scene.put_focus("back")
    return unfocused(window, statistics._Row, lambda row: row.figures.joined is joined)


def _each_tile(window):
    """Their pictures lie behind their marks, and no two are alike."""
    window.app.open(routes.PICKER)
    settle(window)
    return [each for each in window.scene.widgets if isinstance(each, Tile)]


def achievement(window):
    window.app.open(routes.ACHIEVEMENTS)
    plaque = unfocused(window, Plaque)
    goal = next(each for each in ACHIEVEMENTS if each.goal > 3 and each.back)
    plaque.progress = plaque.progress._replace(achievement=goal)
    yield from each_change(plaque, "progress", done=(0, goal.goal // 2, goal.goal))


def bars_of_a_chart(window):
    row = _chart(window, joined=False)
    results = [Point(2, medal) for medal in MEDALS] + [Point(1, Medal.GOLD), Point(None, Medal.NONE)]
    for result in results:
        row.figures = row.figures._replace(points=[result, *[Point(3, Medal.GOLD)] * (LATEST - 1)])
        yield result


def line_of_a_chart(window):
    row = _chart(window, joined=True)
    yield from each_change(row, "figures", points=[list(map(Point, each)) for each in ((1, 2, 4), (4, 2, 1))])


def result_in_the_history(window):
    fill(window.app.profile)
    window.app.open(routes.HISTORY, None)
    row = unfocused(window, history._Row)
    for medal in (Medal.NONE, *MEDALS):
        row.result = row.result._replace(won=bool(medal), awarded=medal.value)
        yield medal


def medal_of_a_deck(window):
    tiles = _each_tile(window)
    for medal in (Medal.NONE, *MEDALS):
        for tile in tiles:
            tile.medal = medal
        yield medal


def favourite(window):
    tiles = _each_tile(window)
    for liked in (False, True):
        for tile in tiles:
            tile.liked = liked
        yield liked


def medal_of_a_game(window):
    window.app.open(routes.GAME_MENU, window.app.catalog.level("labyrinth"))
    yield from each_value(unfocused(window, GameRow), "medal", (Medal.NONE, *MEDALS))


def chosen_game(window):
    window.app.open(routes.GAME_MENU, window.app.catalog.level("labyrinth"))
    yield from each_value(unfocused(window, GameRow), "selected", (False, True))


MARKS = (
    achievement,
    bars_of_a_chart,
    line_of_a_chart,
    result_in_the_history,
    medal_of_a_deck,
    favourite,
    medal_of_a_game,
    chosen_game,
)
