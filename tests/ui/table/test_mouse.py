import random

import pygame
import pytest

from game.engine.cards import list_cards
from game.engine.moves import DEAL, parse_move
from game.ui.input.intents import Action
from game.ui.screens.play.dead_end import DeadEnd
from game.ui.screens.play.result import ResultPanel
from game.ui.table.spots import Spot, Zone
from tests.support.driver import Keyboard, Mouse

# In Napoleon's Guards, this deal's sixth pile ends with a Queen, a 5, and then a 2 and its Ace.
GUARDS = ("napoleons-guards", 9512)
ACE = Spot(Zone.COLUMN, 5, 3)


def played(table):
    return " ".join(map(str, table.game.moves))


@pytest.fixture
def mouse(window):
    return Mouse(window)


@pytest.fixture
def table(window):
    window.app.settings.autodrop = False
    return window.sit(*GUARDS)


@pytest.mark.parametrize(("deck", "game_id"), [("festivities", "festivities"), ("french", "napoleons-forty")])
def test_a_game_of_each_family_is_won_from_the_title(window, mouse, deck, game_id):
    for label in ("classic", f"deck-{deck}", f"game-{game_id}", "New deal"):
        mouse.choose(label)
    mouse.play_out()
    assert isinstance(window.scene, ResultPanel)
    assert window.app.profile.statistics.summary().won == 1
    mouse.choose("New deal")
    assert window.scene.game.played == 0


@pytest.mark.parametrize(("button", "times"), [(1, 2), (1, 3), (1, 5), (3, 1), (3, 2), (3, 3)])
def test_quick_clicks_never_play_the_card_beneath(table, mouse, button, times):
    mouse.click(mouse.at(ACE), button, times)
    assert played(table) == "t6-f"
    assert table.pointing.hand.held is None


def test_after_a_pause_a_second_double_click_plays_the_next_card(window, table, mouse):
    point = mouse.at(ACE)
    mouse.click(point, times=2)
    window.wait(0.6)
    mouse.click(point, times=2)
    assert played(table) == "t6-f t6-f"


def test_click_then_click_takes_any_foundation(table, mouse):
    mouse.click(mouse.at(ACE))
    assert list(table.pointing.hand.targets.values()) == [parse_move("t6-f"), parse_move("t6-t7")]
    mouse.click(mouse.at(Spot(Zone.FOUNDATION, 6)))
    assert played(table) == "t6-f"


def test_a_drop_that_barely_touches_its_target_counts(table, mouse):
    start, target = mouse.at(ACE), table.view.table.boxes[Spot(Zone.COLUMN, 6, 3)]
    mouse.drag(start, (start[0] + target.width * 1.9, start[1] + 200))
    assert played(table) == "t6-t7"


def test_a_refused_move_returns_with_its_reason(window, table, mouse):
    mouse.drag(mouse.at(ACE), mouse.at(Spot(Zone.COLUMN, 0, 3)))
    assert (played(table), window.app.toasts.remark.text) == ("", "Only a 7 goes on that card")


def test_the_waste_can_be_read_beside_the_table(window, table, mouse):
    mouse.click(mouse.at(Spot(Zone.STOCK)), times=3)
    tall = table.view.geometry.area.height
    mouse.click(table.hud.buttons()[Action.WASTE].center)
    assert window.scene is table and table.view.display.waste
    assert table.view.geometry.area.height < tall
    mouse.click(table.hud.buttons()[Action.WASTE].center)
    assert table.view.geometry.area.height == tall


def test_pointing_at_a_home_pile_shows_its_next_card(window, mouse):
    table = window.sit("five-trumps", 5368)
    move = table.game.rules.home_moves(table.game.state)[0]
    mouse.at(Spot(Zone.FOUNDATION, table.game.state.stack_at(move.source)[0].suit))
    assert list(table.marks().tags) == list(table.game.state.stack_at(move.source))


def test_being_stuck_is_announced_and_undo_leads_back(window, mouse):
    table = window.sit("labyrinth", 1)
    while moves := table.game.rules.legal_moves(table.game.state):
        table.play(moves[-1])
    window.until(lambda: isinstance(window.scene, DeadEnd))
    window.wait(0.8)
    mouse.choose("Undo")
    assert (window.scene, table.sitting.ending) == (table, None)


def test_switching_theme_in_a_drag_and_an_animation_changes_nothing(window, table, mouse):
    table.play(DEAL)
    mouse.down(mouse.at(ACE))
    mouse.point((700, 300))
    window.step()
    state, themes = table.game.state, []
    for _ in range(3):
        Keyboard(window).press(Action.THEME)
        themes.append(window.app.art.theme.id)
        assert (table.game.state, table.pointing.mouse.dragging) == (state, True)
    assert themes == ["neon", "clear", "heritage"]
    mouse.up(table.view.middle(Spot(Zone.FOUNDATION)))
    window.step()
    assert played(table) == "d t6-f"


def test_the_clock_stops_on_pause_and_without_focus(window, table, mouse):
    table.play(DEAL)
    window.post(pygame.WINDOWFOCUSLOST)
    window.wait(2)
    window.post(pygame.WINDOWFOCUSGAINED)
    mouse.click(table.hud.buttons()[Action.PAUSE].center)
    window.wait(2)
    assert table.game.seconds == 0
    mouse.choose("Resume")
    window.wait(1)
    assert table.game.seconds == pytest.approx(1, abs=0.1)


@pytest.mark.parametrize("game_id", ["open-labyrinth", "triple-line"])
def test_ten_thousand_rapid_actions_leave_every_sprite_on_its_pile(window, mouse, game_id):
    window.loop.display.window.size = (640, 360)
    table, chance = window.sit(game_id, 3), random.Random(game_id)
    undo, redo = (
        window.app.pen.pixels(table.hud.buttons()[each].center) for each in (Action.UNDO, Action.REDO)
    )
    seen = set()

    def somewhere():
        box = chance.choice(
            [box for spot, box in table.view.table.boxes.items() if spot.zone or not spot.depth]
        )
        return (box.x + chance.random() * box.width, min(330, box.y + chance.random() * box.height))

    for _ in range(10_000):
        start = chance.choices([somewhere(), undo, redo], [20, 1, 0.3])[0]
        end, button = chance.choice([start, somewhere()]), chance.choice([1, 1, 1, 3])
        for _ in range(chance.choice([1, 1, 2, 3])):
            mouse.down(start, button)
            mouse.up(end, button)
        if chance.random() < 0.2:
            window.step(chance.choice([0.004, 0.016, 0.05]))
            seen.add(table.game.state)
            if window.scene is not table:
                window.app.pop()
            if table.sitting.ending:
                table.act(Action.RESTART)
    window.step()
    if window.scene is not table:
        window.app.pop()
    mouse.click((1, 1))
    window.until(lambda: not (table.animating or table.sitting.playing_itself))
    assert len(seen) > 60
    assert table.view.table.state is table.game.state
    sprites = {card: (sprite.x, sprite.y) for card, sprite in table.view.motion.sprites.items()}
    assert sprites == {card: seat[:2] for card, seat in table.view.table.seats.items()}
    assert sorted(sprites) == sorted(
        list_cards(table.game.rules.suits, getattr(table.game.rules, "packs", 1))
    )
