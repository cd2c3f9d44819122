"""The table's geometry and controller, which need no window."""

import itertools
import random

import pytest

from game.content.files.box import Box
from game.content.paths import data_root
from game.engine.moves import DEAL
from game.player.play.game import Game
from game.ui.input.intents import Action
from game.ui.table.cursor import Cursor
from game.ui.table.geometry import Arrangement, Geometry, card_width, overlap
from game.ui.table.hand import Hand
from game.ui.table.motion import Motion
from game.ui.table.spots import Spot, Zone, landing, spot_of
from tests.support.conformance import GAMES
from tests.support.driver import route_cursor
from tests.support.sample_games import BUILT_IN


class Recorder:
    def __init__(self, game):
        self.game, self.moves = game, []

    def play(self, move):
        self.moves.append(move)

    def refuse(self, reason, spot):
        raise AssertionError(reason)

    def sound(self, name):
        pass


def geometry_for(level, size=(1280, 640)):
    area = Box(0, 0, *size)
    width = card_width(level.layout, level.deck.aspect, area)
    return Geometry(level.layout, area, (width, round(width / level.deck.aspect)), round(width * 0.3), 8)


def wandering(level, steps):
    """The same game after each of some random moves."""
    game, chance = Game(level, 7), random.Random(level.id)
    while game.played < steps and (moves := game.rules.legal_moves(game.state)):
        yield game
        game.play(chance.choice(moves))


@pytest.mark.parametrize("game_id", GAMES)
def test_every_legal_move_can_be_entered_with_a_focus(game_id):
    level = BUILT_IN.level(game_id)
    geometry, entered = geometry_for(level), 0
    for game in itertools.islice(wandering(level, 100), 2, None, 24):
        table, referee = Arrangement(geometry, game.state), Recorder(game)
        cursor, legal = Cursor(Hand(referee)), game.rules.legal_moves(game.state)
        for move in legal:
            stops = [spot_of(game.state, move.source, move.size)]
            for stop in stops + ([] if move == DEAL else [landing(game.rules, game.state, move)]):
                for action in (*route_cursor(cursor, table, stop.__eq__), Action.CONFIRM):
                    cursor.handle(action, table)
        assert referee.moves == legal
        entered += len(legal)
    assert entered


@pytest.mark.parametrize("size", [(1280, 640), (1920, 960), (1024, 700), (2560, 960)])
def test_no_pile_leaves_the_table_or_covers_another(size):
    for level in BUILT_IN.levels():
        geometry = geometry_for(level, size)
        assert not any(overlap(a, b) for a, b in itertools.combinations(geometry.piles.values(), 2)), level.id
        for game in itertools.islice(wandering(level, 40), 0, None, 13):
            for spot, box in Arrangement(geometry, game.state).boxes.items():
                assert overlap(box, geometry.area) == box.width * box.height, level.id
                if spot.zone is not Zone.STOCK:
                    assert overlap(box, geometry.piles[spot.base]) >= box.width * (box.height - 1), level.id


def test_a_long_column_closes_up_and_spreads_when_pointed_at():
    level = BUILT_IN.level("the-antiquarians")
    geometry, start = geometry_for(level), level.rules.start(1)
    state = start._replace(
        columns=(tuple((card,) for card in start.stock[:19]), *start.columns[1:]), stock=()
    )

    def steps(spread):
        boxes = Arrangement(geometry, state, spread).boxes
        return [boxes[Spot(Zone.COLUMN, 0, i + 1)].y - boxes[Spot(Zone.COLUMN, 0, i)].y for i in range(18)]

    assert max(steps(None)) < geometry.strip == min(steps(0))


def test_a_card_follows_the_same_path_at_any_frame_rate():
    level = BUILT_IN.level("labyrinth")
    geometry, start = geometry_for(level), level.rules.start(1)
    places = []
    for frames in (3, 24):
        motion = Motion()
        for state in (start, level.rules.apply(start, DEAL)[0]):
            motion.seat(Arrangement(geometry, state).seats)
        for _ in range(frames):
            motion.advance(0.1 / frames)
        sprite = motion.sprites[start.stock[7]]
        places.append(sprite.x)
    assert places[0] == pytest.approx(places[1])
    assert geometry.piles[Spot(Zone.STOCK)].x < places[0] < sprite.seat.x


def test_one_file_asks_about_the_family():
    folders = [data_root() / "game" / "ui" / name for name in ("table", "reader", "screens/play")]
    asking = [
        path.name for each in folders for path in each.glob("*.py") if "family_of" in path.read_text("utf-8")
    ]
    assert asking == ["family.py"]
