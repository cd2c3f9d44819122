"""Finding a card by eye or by typing, and marks that hide no index."""

import pygame
import pytest

from game.engine.cards import Card
from game.engine.moves import DEAL
from game.ui.art import tones
from game.ui.input.intents import Action
from game.ui.table import tabs
from game.ui.table.finder import Finder
from game.ui.table.marks import Marks
from game.ui.table.spots import Spot, Zone, card_at, top_of
from game.ui.table.spotting import matching
from tests.support.driver import Keyboard, Mouse
from tests.ui.art.drawing import built_in_art, deck_of, pixels
from tests.ui.art.vision import closest_colours

THEMES = ["heritage", "neon", "clear"]


def dealt(window, game_id, deals):
    window.app.settings.reduced_motion, window.app.settings.autodrop = True, False
    table = window.sit(game_id, 2)
    table.view.painter.patient = True
    table.sitting.advisor.close()
    for _ in range(deals):
        table.play(DEAL)
    window.step()
    return table


@pytest.mark.parametrize("theme", THEMES)
def test_each_tab_differs_by_sign_and_in_every_vision(theme):
    colours = built_in_art(theme).theme.colours
    pictures = {pixels(tabs.tab(kind, (80, 30), (255,) * 4, (0, 0, 0, 255), False)) for kind in tabs.COLOURS}
    assert len(pictures) == len(tabs.COLOURS)
    used = [colours[name] for name in set(tabs.COLOURS.values())]
    assert all(tones.contrast(each, colours["on_accent"]) >= 4.5 for each in used)
    assert closest_colours([*used, colours["cursor"], colours["playable"]])[0] >= 20


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize(("game_id", "deals"), [("santali-plus", 6), ("quadrangle", 4)])
def test_no_mark_touches_the_index_of_its_card_or_of_the_one_above(window, theme, game_id, deals):
    window.app.use_theme(theme)
    table = dealt(window, game_id, deals)
    view, pen, state = table.view, window.app.pen, table.game.state
    foot = top_of(state, Spot(Zone.COLUMN, 2))
    above = foot._replace(depth=foot.depth - 1)

    def indexes(marks):
        picture = pygame.Surface(pen.screen)
        pen.canvas.forget()
        view.draw(pen, marks)
        pen.canvas.paint(picture)
        width, strip = view.geometry.card[0], view.geometry.strip
        side, top = (0.27, 0.35) if view.painter.is_round else (0.06, 0.2)
        boxes = [view.table.boxes[spot] for spot in (above, foot)]
        inner = [
            (box.x + width * side, box.y + strip * top, width * (1 - 2 * side), strip * (0.85 - top))
            for box in boxes
        ]
        return [pixels(picture.subsurface(each)) for each in inner]

    plain, card = indexes(Marks(playable=False)), card_at(state, foot)
    assert indexes(Marks(playable=False, rings={foot: ("cursor", 1)})) == plain
    assert indexes(Marks(playable=False, wanted=frozenset([card]), tags={card: 1})) == plain


def test_needed_cards_are_marked_and_a_card_pointed_at_lights_its_suit_and_tags_its_neighbours(window):
    table, mouse = dealt(window, "punjabi", 3), Mouse(window)
    assert table.marks().wanted == {Card(suit, 2) for suit in range(8)}
    spot = next(
        spot
        for spot in table.view.table.boxes
        if 2 < (card_at(table.game.state, spot) or Card(0, 0)).rank < 12
    )
    card = card_at(table.game.state, spot)
    mouse.at(spot)
    assert not table.marks().tags
    window.wait(0.4)
    marks = table.marks()
    assert marks.spotlight == {Card(card.suit, rank) for rank in range(2, 13)}
    assert marks.tags == {card._replace(rank=card.rank + step): step for step in (-1, 1)}


@pytest.mark.parametrize(
    ("deck", "typed", "found"),
    [
        ("french", "qh", ["c12"]),
        ("french", " Queen OF hearts ", ["c12"]),
        ("french", "１０ s", ["d10"]),
        ("french", "7", ["a7", "b7", "c7", "d7"]),
        ("french", "99 hearts", []),
        ("french", "zz", []),
        ("french", "", []),
        ("dashavatara", "7fish", ["a7"]),
        ("dashavatara", "Raja (12) of Matsya", ["a12"]),
        ("unsun", "3 oru", ["d3"]),
    ],
)
def test_typing_names_cards(deck, typed, found):
    assert list(map(str, matching(deck_of(deck), typed))) == found


def test_a_typed_card_stays_lit_until_the_next_move_and_is_not_help(window):
    table, keyboard = dealt(window, "santali-plus", 2), Keyboard(window)
    keyboard.press(Action.FIND_CARD)
    keyboard.type("fish 7")
    assert isinstance(window.scene, Finder) and table.marks().spotlight == {Card(0, 7)}
    keyboard.press(Action.CONFIRM)
    assert window.scene is table and table.marks().tags == {Card(0, 7): 0}
    keyboard.press(Action.DEAL)
    assert not (table.marks().tags or table.game.helped)


def test_a_dragged_card_that_is_refused_returns_above_the_rest(window):
    table, mouse = window.sit("bamberger", 87), Mouse(window)
    window.wait(2)
    card = card_at(table.game.state, Spot(Zone.COLUMN))
    mouse.down(mouse.at(Spot(Zone.COLUMN)))
    mouse.point(there := table.view.middle(Spot(Zone.COLUMN, 6)))
    window.wait(1)
    mouse.up(there)
    window.step()
    assert table.game.played == 0 and table.view.motion.sprites[card].flying


def test_a_resting_table_glints_in_a_few_frames_and_never_with_reduced_motion(window):
    table = window.sit("five-trumps", 3)
    window.until(lambda: not table.animating)
    window.wait(1)
    counts = []
    for window.app.settings.reduced_motion in (False, True):
        window.wait(0.4)
        counts.append(sum(window.loop.step(0.13) for _ in range(46)))
    assert 3 < counts[0] <= 9 and counts[1] == 0
