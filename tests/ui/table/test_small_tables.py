"""A position that is not a fresh deal fills the table, and features can make it their own."""

from itertools import combinations
from random import Random

import pytest

from game.content.files.box import Box
from game.engine.cards import Card
from game.engine.moves import parse_move
from game.engine.state import State
from game.player.play.game import Game
from game.ui.input.intents import Action
from game.ui.table.aim import Aim
from game.ui.table.geometry import Geometry, card_width, overlap
from game.ui.table.small_layout import small_layout, unused_piles
from game.ui.table.spots import Spot, Zone
from tests.support.driver import Keyboard, Mouse
from tests.support.sample_games import BUILT_IN
from tests.ui.art.drawing import built_in_art
from tests.ui.table.seating import seat

BY_DECK = {
    level.deck.id: level for level in map(BUILT_IN.level, BUILT_IN.level_ids()) if not level.layout.waste
}
TABLE = "a13 a10 a11 | a12 | b13 b11 b12"


def endgame(rules, cards, columns):
    tops, taken, random = list(rules.suits), [], Random(cards)
    while len(taken) < cards and (suits := [suit for suit, top in enumerate(tops) if top > 1]):
        suit = random.choice(suits)
        taken.append(Card(suit, tops[suit]))
        tops[suit] -= 1
    laid = tuple(tuple((card,) for card in taken[index::columns]) for index in range(columns))
    return rules.completed(State(laid, (), ()))


@pytest.mark.parametrize("area", [Box(0, 42, 1280, 712), Box(0, 70, 800, 1124)], ids=["wide", "upright"])
@pytest.mark.parametrize("theme", ["heritage", "clear"])
def test_thirty_cards_of_any_deck_are_large_centred_and_apart(theme, area):
    for level in BY_DECK.values():
        strip, aspect = built_in_art(theme).faces(level.deck, 100).strip / 100, level.deck.aspect
        for cards, columns in ((9, 3), (16, 4), (24, 5), (30, 5), (30, 7), (30, 12)):
            start = endgame(level.rules, cards, columns)
            unused = unused_piles(level, start)
            layout = small_layout(start, unused, area, aspect, strip)
            width = card_width(layout, aspect, area)
            geometry = Geometry(layout, area, (width, round(width / aspect)), round(width * strip), 5, unused)
            rooms = list(geometry.piles.values())
            assert width >= (100 if area.width == 1280 else 80), (level.id, cards, columns)
            assert Spot(Zone.STOCK) not in geometry.piles
            assert not any(overlap(*pair) for pair in combinations(rooms, 2))
            assert all(overlap(room, area) > 0.99 * room.width * room.height for room in rooms)
            left, right = min(room.x for room in rooms), max(room.x + room.width for room in rooms)
            assert abs(left + right - area.width) < width * 0.3


def test_finished_home_piles_are_left_out_and_the_game_is_won_without_them(window):
    table = seat(window, "relaxed-labyrinth", "a13 a10 a11 | a12")
    assert [base for base in table.view.geometry.piles if base.zone is not Zone.COLUMN] == [
        Spot(Zone.FOUNDATION, 0)
    ]
    Keyboard(window).press(Action.DEAL, Action.UP, Action.UP, Action.NEXT, Action.FAST_FORWARD)
    Mouse(window).move(parse_move("t1-t2"))
    window.until(lambda: window.scene is not table)
    assert table.game.state.won


def test_any_card_can_be_aimed_at_by_keys_and_by_mouse(window, written):
    table, chosen, keyboard = seat(window, "relaxed-labyrinth", TABLE), [], Keyboard(window)
    buried = [Spot(Zone.COLUMN, 0, 1), Spot(Zone.COLUMN, 2, 1)]

    def aim():
        table.begin_aim(Aim(dict.fromkeys(buried, 1), chosen.append, "Lift", "Not that one"))

    aim()
    keyboard.press(Action.RIGHT)
    assert {"Lift", "Cancel"} <= written
    keyboard.press(Action.CONFIRM)
    aim()
    keyboard.press(Action.CANCEL)
    assert (window.scene, table.pointing.aim) == (table, None)
    aim()
    mouse = Mouse(window)
    mouse.click(mouse.at(Spot(Zone.COLUMN, 1)))
    assert window.app.toasts.remark.text == "Not that one"
    mouse.click(mouse.at(buried[0]))
    assert (chosen, table.game.played) == (buried[::-1], 0)


def test_a_card_held_over_its_target_shows_what_would_go_home(window, written):
    table = seat(window, "relaxed-labyrinth", TABLE)
    table.previews_home, table.pointing.cursor.spot = True, Spot(Zone.COLUMN, 0, 2)
    Keyboard(window).press(Action.CONFIRM)
    assert set(table.marks().tints) == {Card(0, rank) for rank in range(10, 14)}
    assert "Sends 4 cards home" in written


def test_the_next_table_takes_input_while_the_last_falls_away(window):
    table = seat(window, "relaxed-labyrinth", TABLE)
    game = Game(table.game.level, table.game.deal)
    view = table.prepare(game)
    table.sitting.close()
    table.follow_with(window.app.dealer.practice(game), view)
    Keyboard(window).move(parse_move("t1-t2"))
    assert table.animating and (table.view, game.builds) == (view, 1)


def test_a_two_pack_puzzle_moves_no_run_for_the_player(window):
    table = seat(window, "napoleons-forty", "a9 | | a13 b12 a11 a10 | | b13 | d13 a12 / waste a8")
    mouse = Mouse(window)
    mouse.drag(mouse.at(Spot(Zone.COLUMN, 2, 1)), table.view.middle(Spot(Zone.COLUMN, 1)))
    assert table.game.played == 0
