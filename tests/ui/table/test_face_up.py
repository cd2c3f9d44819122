"""The face-up talon, par on the table, shuttled runs and the review, as the player meets them."""

import pytest

from game.engine.cards import Card, list_cards
from game.engine.events import Happening
from game.engine.moves import DEAL, parse_move
from game.player.play.game import Game
from game.player.play.shuttle import shuttle
from game.solver.search.fewest import count_builds
from game.ui import routes
from game.ui.input.intents import Action
from game.ui.screens.play.dead_end import DeadEnd
from game.ui.screens.play.result import ResultPanel
from game.ui.screens.play.review import ReviewScene
from game.ui.table.coming import AT_ONCE, destinations
from game.ui.table.geometry import overlap
from game.ui.table.spots import Spot, Zone, spot_of
from tests.support.driver import Keyboard, Mouse
from tests.support.sample_games import BUILT_IN

TWO_OF_DIAMONDS = parse_move("t4-f")
"""The first move that loses deal 265 of Relaxed Labyrinth."""


@pytest.fixture
def table(window):
    window.app.settings.face_up = window.app.settings.reduced_motion = True
    return window.sit("relaxed-labyrinth", 265)


@pytest.mark.parametrize("game_id", ["five-trumps", "omiya", "santali-plus"])
def test_each_coming_card_is_shown_under_the_column_that_it_reaches(game_id):
    game = Game(BUILT_IN.level(game_id), 3)
    shown, row = destinations(game.rules, game.state), 0
    assert shown.keys() == set(game.state.stock)
    while not game.rules.refusal(game.state, DEAL):
        dealt = [event for event in game.play(DEAL).events if event.kind is Happening.DEALT]
        assert [shown[event.cards[0]] for event in dealt] == [(event.pile, row) for event in dealt]
        row += 1
    assert all(shown[card].row >= row for card in game.state.stock)


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_pointing_at_a_move_that_empties_a_column_shifts_the_rows(window, table, device):
    first, second = table.game.state.stock[:2]
    assert (table.view.talon.places[first], table.view.talon.places[second]) == ((0, 0), (1, 0))
    if device == "mouse":
        Mouse(window).at(spot_of(table.game.state, TWO_OF_DIAMONDS.source))
    else:
        Keyboard(window).press(Action.NEXT)
    assert (table.view.talon.places[first], table.view.talon.places[second]) == ((3, AT_ONCE), (0, 0))
    assert table.game.played == 0


@pytest.mark.parametrize("game_id", ["the-antiquarians", "santali-plus", "five-trumps", "bamberger"])
def test_coming_rows_never_cover_a_column_and_all_show_on_request(window, game_id):
    window.app.settings.face_up = window.app.settings.reduced_motion = True
    table, keyboard = window.sit(game_id, 3), Keyboard(window)
    while not table.game.rules.refusal(table.game.state, DEAL):
        view, stock = table.view, table.game.state.stock
        feet = [box for spot, box in view.table.boxes.items() if spot.zone is Zone.COLUMN]
        for sprite in view.talon.motion.sprites.values():
            strip = feet[0]._replace(x=sprite.x, y=sprite.y, height=view.geometry.strip)
            assert view.talon.shifted or not any(overlap(strip, box) for box in feet)
        keyboard.press(Action.TALON)
        assert view.talon.motion.sprites.keys() == set(stock)
        keyboard.press(Action.TALON, Action.DEAL)


def test_the_talon_can_be_turned_up_in_mid_game_and_that_is_not_help(window):
    table, keyboard = window.sit("relaxed-labyrinth", 2), Keyboard(window)
    keyboard.press(Action.DEAL)
    assert table.view.talon is None and table.game.par is None
    keyboard.press(Action.TALON)
    keyboard.choose("accept")
    window.until(lambda: table.game.par is not None, frame=0)
    assert table.view.talon and (table.game.par.after, table.game.helped) == (0, False)


def test_a_review_marks_the_losing_move_and_retries_from_it(window, table):
    keyboard = Keyboard(window)
    table.play(TWO_OF_DIAMONDS)
    while table.game.state.stock:
        table.play(DEAL)
    keyboard.press(Action.REVIEW, Action.REVIEW)
    review = window.scene
    assert isinstance(review, ReviewScene) and table.game.helped
    window.until(lambda: review.review is not None, frame=0)
    assert (review.place, review.finding.kind, review.finding.move) == (0, "lost", TWO_OF_DIAMONDS)
    keyboard.press(Action.RIGHT)
    assert (review.place, review.finding) == (1, None)
    keyboard.press(Action.PREVIOUS, Action.BEST)
    assert (window.scene, table.game.played) == (table, 0)


def test_a_puzzle_is_won_retried_and_reopened_from_the_history(window):
    app, keyboard = window.app, Keyboard(window)
    app.settings.reduced_motion = True
    puzzle = app.dealer.chapters.shelf.of_game("festivities")[0]
    app.open(routes.PUZZLE, puzzle)
    table = window.scene
    keyboard.press(Action.UNDO)
    assert (table.game.par.builds, table.game.state) == (puzzle.par, table.game.start)
    keyboard.play_out()
    assert isinstance(window.scene, ResultPanel) and window.scene.title == "Gold"
    keyboard.choose("restart")
    assert (window.scene, table.game.played, table.game.setup) == (table, 0, puzzle.setup)
    (past,) = app.profile.statistics.history.games()
    app.open(routes.PAST_GAME, past)
    keyboard.press(Action.RIGHT, Action.BEST)
    assert window.scene.game.builds == 1 and not isinstance(window.scene, DeadEnd)


def with_a_run(size, spaces):
    """A run on the first pile, the card that it goes on in the second, and then some empty piles."""
    game = Game(BUILT_IN.level("napoleons-guards"), 1)
    ten, *run = (Card(0, rank) for rank in range(10, 9 - size, -1))
    rest = [card for card in list_cards(game.rules.suits, 2) if card not in (ten, *run)]
    kings = [card for card in rest if card.rank >= 11][: 10 - spaces]
    columns = (tuple((card,) for card in run), ((ten,),), *[()] * spaces, *(((card,),) for card in kings))
    game.start = game.start._replace(columns=columns, stock=tuple(card for card in rest if card not in kings))
    return game, parse_move(f"t1-t2x{size}")


@pytest.mark.parametrize("device", [Mouse, Keyboard])
def test_a_run_is_shuttled_card_by_card_and_undone_at_once(window, device):
    game, run = with_a_run(3, 2)
    window.app.open(routes.TABLE, window.app.dealer.practice(game))
    device(window).move(run)
    assert (game.state.columns[1][1:], game.builds) == (game.start.columns[0], 5)
    Keyboard(window).press(Action.UNDO)
    assert game.state == game.start


@pytest.mark.parametrize(
    ("size", "spaces", "moves"), [(2, 0, None), (2, 1, 3), (3, 1, None), (4, 2, 9), (4, 3, 7)]
)
def test_a_shuttle_takes_the_fewest_moves_that_the_spaces_allow(size, spaces, moves):
    game, run = with_a_run(size, spaces)
    line = shuttle(game.rules, game.state, run)
    assert (line and count_builds(line)) == moves
    for move in line or ():
        game.play(move)
    assert game.state.columns[1][1:] == (game.start.columns[0] if line else ())


def test_a_run_with_no_room_says_why(window):
    game, run = with_a_run(3, 1)
    window.app.open(routes.TABLE, window.app.dealer.practice(game))
    assert not window.scene.pointing.hand.attempt(run, Spot(Zone.COLUMN))
    assert "more empty columns" in window.app.toasts.remark.text
