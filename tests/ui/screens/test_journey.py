"""The Journey's map and the list of past games, through the real loop."""

import shutil
from itertools import combinations

import pygame
import pytest

from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import built_in_folder
from game.player.supply.chapters import CHAPTERS, Chapters
from game.ui import routes
from game.ui.draw.pen import ELLIPSIS, _cut_to_fit
from game.ui.input.intents import DIRECTIONS, Action
from game.ui.routes import GAME_PUZZLES
from game.ui.screens.journey.chapter_map import WIDTH, ChapterMap
from game.ui.screens.journey.widgets import Station
from game.ui.screens.records.history import PAGE
from tests.player.tables import SHELF, play, solve
from tests.support.driver import Keyboard, Mouse, Window
from tests.support.sample_games import played

FIRST, SECOND = SHELF.teaching()[:2]


def open_at(window, route, *arguments):
    window.app.open(route, *arguments)
    window.wait(0.4)
    return window.scene


def test_a_new_player_is_in_the_first_puzzle_with_one_press(window):
    open_at(window, routes.JOURNEY)
    Keyboard(window).press(Action.CONFIRM)
    assert (window.scene.game.deal, window.scene.game.setup) == (FIRST.deal, FIRST.setup)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_map_follows_a_win_and_then_lies_still(window, reduced_motion):
    window.app.settings.reduced_motion = reduced_motion
    journey = open_at(window, routes.JOURNEY)
    Mouse(window).choose(FIRST.id)
    play(window.scene.sitting, FIRST.moves)
    window.app.back_to(routes.JOURNEY)
    assert (journey.focused.id, journey.animating) == (SECOND.id, not reduced_motion)
    assert "Gold" in journey.widgets[0].label
    window.wait(20)
    assert not journey.animating and not window.app.draw(window.loop.display.surface)


def test_the_map_follows_the_player_to_a_puzzle_left_in_progress(window):
    journey = open_at(window, routes.JOURNEY)
    far = SHELF.of_game("santali")[0]
    play(open_at(window, routes.PUZZLE, far).sitting, far.moves[:1])
    window.app.back_to(routes.JOURNEY)
    assert journey.focused.id == far.id and "In progress" in journey.focused.label
    Keyboard(window).press(Action.DEAL)
    assert journey.focused.id == FIRST.id


def test_it_opens_at_a_games_first_unsolved_puzzle(window):
    first, second = SHELF.of_game("oberon")[:2]
    solve(window.app.profile.statistics, first)
    journey = open_at(window, GAME_PUZZLES, "oberon")
    assert journey.focused.id == second.id
    assert journey.on_screen(journey.focused).size == pytest.approx(journey.focused.rect.size, abs=0.1)


def test_shoulders_the_gate_and_the_beads_change_chapter(window, pad):
    journey = open_at(window, routes.JOURNEY)
    pad.press(Action.PREVIOUS)
    assert journey.chapter is CHAPTERS[-1]
    pad.press(Action.NEXT, Action.NEXT)
    pad.choose("gate")
    assert journey.chapter is CHAPTERS[2] and isinstance(journey.focused, Station)
    pad.press(Action.REDO, Action.REDO)
    assert journey.focused.account.puzzle.game == CHAPTERS[2].games[1]
    Mouse(window).choose("chapter-6")
    assert journey.chapter is CHAPTERS[5]


def test_directions_reach_every_puzzle_of_every_chapter(window):
    journey, reached = open_at(window, routes.JOURNEY), set()
    for _ in CHAPTERS:
        for index in (queue := [journey.focus]):
            journey.focus_on(index)
            near = {journey.neighbour(direction) for direction in DIRECTIONS.values()}
            queue += near - {None, *queue}
        reached |= {journey.widgets[index].id for index in queue}
        assert all(widget.id and widget.label for widget in journey.widgets)
        journey.handle(Action.NEXT)
    assert reached >= {"back", "gate", *(puzzle.id for puzzle in SHELF.all())}


def test_stops_keep_apart_and_on_the_map(window):
    for index, chapter in enumerate(CHAPTERS):
        stops = ChapterMap(window.app.dealer.chapters.paths(chapter), True, index).stops
        assert all(90 < stop.at.x < WIDTH - 90 for stop in stops)
        assert all(one.at.distance_to(other.at) > 70 for one, other in combinations(stops, 2))


@pytest.mark.parametrize(
    ("theme", "size"), [("heritage", (1280, 720)), ("clear", (1280, 800)), ("neon", (1080, 1920))]
)
def test_no_text_is_cut_at_the_largest_size(monkeypatch, theme, size):
    written = []
    monkeypatch.setattr(
        "game.ui.draw.pen._cut_to_fit", lambda *given: written.append(_cut_to_fit(*given)) or given[0]
    )
    window = Window(size, theme)
    window.app.settings.text_scale = 1.3
    journey = open_at(window, routes.JOURNEY)
    written.clear()
    for chapter in CHAPTERS:
        for index, widget in enumerate(journey.widgets):
            # Each teaching puzzle, each game's first, and the gate, which names the next chapter.
            if widget.id.startswith(("learn", "gate")) or (widget.id.endswith("-01") and chapter.games):
                journey.focus_on(index)
                journey.draw(window.app.pen)
                window.app.canvas.paint(pygame.Surface((1, 1)))
        journey.handle(Action.NEXT)
    window.close()
    assert written and {text for text in written if text.endswith(ELLIPSIS)} == set()


def test_damaged_and_missing_files_are_named_and_the_rest_is_offered(window, tmp_path):
    folder = tmp_path / "puzzles"
    folder.mkdir()
    shutil.copy(built_in_folder() / "oberon.txt", folder)
    (folder / "learn.txt").write_bytes(bytes(99))
    app, told = window.app, []
    app.toasts.notify = told.append
    app.dealer.chapters = Chapters(app.profile.statistics, PuzzleShelf(folder))
    journey = open_at(window, routes.JOURNEY)
    assert journey.focused.account.puzzle.game == "oberon"
    assert len([notice for notice in told if "learn.txt" in notice]) == 1
    Keyboard(window).press(
        *[Action.NEXT, Action.UP, Action.DOWN, Action.REDO] * 2, Action.DEAL, Action.CONFIRM
    )
    assert window.scene.game.level.id == "oberon"


def keep(window, game):
    statistics = window.app.profile.statistics
    statistics.history.add(statistics.result_of(game, game.state.won), game)
    return game


def test_choosing_a_past_game_opens_its_review(window):
    games = [keep(window, played(game_id)) for game_id in ("five-trumps", "open-santali")]
    assert [row.id for row in open_at(window, routes.HISTORY, None).widgets] == [
        games[1].id,
        games[0].id,
        "back",
    ]
    page, opened = open_at(window, routes.HISTORY, "five-trumps"), []
    assert page.focused.label.startswith(f"Five Trumps · Deal {games[0].deal} · ")
    window.app.provide(routes.PAST_GAME, opened.append)
    Keyboard(window).press(Action.CONFIRM)
    assert [past.reopen(games[0].level).moves for past in opened] == [games[0].moves]


def test_a_long_history_is_turned_a_page_at_a_time(window):
    games = [keep(window, played(moves=1)) for _ in range(PAGE + 1)]
    page = open_at(window, routes.HISTORY, None)
    Mouse(window).choose("older")
    assert [widget.id for widget in page.widgets] == [games[0].id, "newer", "back"]
    Keyboard(window).press(Action.NEXT, Action.PREVIOUS)
    assert page.focused.id == games[-1].id


def test_an_empty_history_can_be_left(window):
    page = open_at(window, routes.HISTORY, "open-santali")
    Keyboard(window).press(Action.DOWN, Action.CONFIRM)
    assert window.scene is not page
