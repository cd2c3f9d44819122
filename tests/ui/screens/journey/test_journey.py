"""The Journey and its library, through the real loop."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest

from game.content.puzzles.library import position
from game.player.records.results import Medal
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.journey.frame import Frame
from game.ui.screens.journey.journey import Journey
from game.ui.screens.journey.library import PuzzleTile
from game.ui.screens.journey.widgets import REACH, Stop
from game.ui.table.view import Display, TableView
from tests.player.tables import solve
from tests.support.driver import Keyboard, Mouse, Pad, Window
from tests.ui.reader.listener import Listener


@pytest.fixture(params=[Mouse, Keyboard, Pad])
def player(request, window):
    return request.getfixturevalue("pad") if request.param is Pad else request.param(window)


def opened(window, route=routes.JOURNEY, *arguments):
    window.app.open(route, *arguments)
    window.step()
    return window.scene


def tiles(library):
    return [each.account.puzzle for each in library.widgets if isinstance(each, PuzzleTile)]


def test_one_press_continues_and_a_finale_leads_to_the_next_place(window, player):
    chapters = window.app.dealer.chapters
    second, third = chapters.all[1:3]
    solve(window.app.profile.statistics, second.puzzles[-2])
    journey = opened(window)
    assert (journey.chapter, journey.focused.id) == (second, "next")
    player.choose("next")
    assert window.scene.sitting.mode.puzzle == second.puzzles[-1]
    player.play_out()
    assert window.scene.table.sitting.outcome.trick
    player.choose("next")
    assert (window.scene, journey.chapter, journey.focused.id) == (journey, third, "next")
    player.choose("next")
    assert window.scene.sitting.mode.puzzle == third.puzzles[0]


def test_any_chapter_and_any_stop_can_be_chosen(window, player):
    journey, chapter = opened(window), window.app.dealer.chapters.all[6]
    player.choose("chapter-7")
    player.choose(chapter.puzzles[9].id)
    assert window.scene.sitting.mode.puzzle == chapter.puzzles[9]
    window.scene.leave()
    assert (journey.chapter, journey.focused.id) == (chapter, chapter.puzzles[9].id)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 800), (1024, 768), (800, 1280), (2560, 1080)])
def test_every_stop_is_clear_of_the_others_and_the_panels_and_the_keys_reach_it(size):
    window = Window(size)
    journey = opened(window)
    for journey.chapter in window.app.dealer.chapters.all:
        journey.rebuild()
        stops = [each for each in journey.widgets if isinstance(each, Stop)]
        stones = [each.rect.scale_by(1 / REACH) for each in stops]
        assert not any(one.colliderect(other) for one, other in combinations(stones, 2))
        assert all(
            journey.window.contains(each) and each.bottom < Frame(journey.window, journey.upright).panel.top
            for each in stones
        )
        reached = {0}
        for journey.focus in (queue := [0]):
            found = {journey.neighbour(way) for way in ((1, 0), (-1, 0), (0, 1), (0, -1))} - reached - {None}
            reached |= found
            queue += found
        assert len(reached) == len(journey.widgets)
    window.close()


def test_a_road_puzzles_cards_are_at_least_100_pixels_wide_at_1280_by_800():
    window = Window((1280, 800))
    app = window.app
    table = opened(window, routes.PUZZLE, app.dealer.chapters.all[0].puzzles[0])
    for puzzle in (each for chapter in app.dealer.chapters.all for each in chapter.puzzles):
        level, display = app.catalog.level(puzzle.game), Display(True, False, False, "")
        if puzzle.teaching:
            table.seat(app.dealer.puzzle(puzzle))
            display = table.display()
        start = position(puzzle, level.rules)
        assert TableView(level, start, start, app.pen, display).geometry.card[0] >= 100, puzzle.id
    window.close()


def test_the_library_filters_by_game_idea_difficulty_and_unsolved(window, player):
    shelf = window.app.dealer.chapters.shelf
    solve(window.app.profile.statistics, shelf.get("oberon-01"))
    opened(window)
    player.choose("library")
    library = window.scene
    assert len(library.found) == len(shelf.all())
    for choice in ("game", "oberon", "difficulty"):
        player.choose(choice)
    assert {(each.game, each.difficulty) for each in tiles(library)} == {("oberon", 1)}
    player.choose("unsolved")
    assert tiles(library) and shelf.get("oberon-01") not in tiles(library)
    for choice in ("game", "all", "idea", "own-foot"):
        player.choose(choice)
    first = tiles(library)[0]
    assert all("own-foot" in each.ideas for each in tiles(library))
    player.choose(first.id)
    assert window.scene.sitting.mode.puzzle == first


def test_each_page_is_reached_and_left(window, player):
    journey = opened(window)
    for page in ("library", "training"):
        player.choose(page)
        assert window.scene is not journey
        player.choose("back")
    player.choose("back")
    assert len(window.app.scenes) == 1


def test_the_library_turns_its_pages(window):
    library = opened(window, routes.LIBRARY, None, "")
    first = tiles(library)
    Keyboard(window).press(Action.NEXT)
    assert tiles(library) == library.found[len(first) : 2 * len(first)]
    Mouse(window).choose("previous")
    assert tiles(library) == first


def test_medals_of_release_2_are_in_the_library_and_on_the_road(home):
    shutil.copytree(Path(__file__).parents[3] / "data" / "folder-2.0" / "home", home)
    window = Window()
    library = opened(window, routes.LIBRARY, "relaxed-labyrinth", "")
    assert (
        next(each for each in library.widgets if each.id == "relaxed-labyrinth-01").account.medal
        is Medal.SILVER
    )
    chapters = window.app.dealer.chapters
    assert chapters.standing(chapters.all[0].puzzles).medals[Medal.GOLD] == 8
    assert isinstance(opened(window), Journey) and window.scene.chapter.number == 2
    window.close()


def test_a_reader_hears_every_value(window):
    chapter = window.app.dealer.chapters.all[1]
    solve(window.app.profile.statistics, chapter.puzzles[1], over=1)
    listener = Listener(window)
    opened(window)
    said = listener.settle()
    assert chapter.subtitle in said and "Gold: 0, Silver: 1, Bronze: 0" in said
    listener.ask("focus", f"{chapter.name} · 1:")
    puzzle = chapter.puzzles[1]
    assert f"Par {puzzle.par}, difficulty {puzzle.difficulty} of 5. Silver." in listener.focus.name
    assert "Difficulty" not in listener.names
