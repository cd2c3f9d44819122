"""The moves of past games."""

import json

import pytest

from game.content.files.errors import DataError
from game.engine.errors import UserError
from game.player.modes.mode import keep_result
from tests.player.tables import SHELF, win
from tests.support.sample_games import BUILT_IN, played


def keep(copy, game):
    keep_result(copy.statistics, copy.statistics.result_of(game, game.state.won), game)


def test_past_games_come_back_newest_first_with_their_moves(launch):
    copy = launch()
    games = [played(moves=4), played("open-santali"), win(copy.dealer.puzzle(SHELF.teaching()[0])).game]
    for game in games[:2]:
        keep(copy, game)
    history = launch().statistics.history
    reopened = [past.reopen(BUILT_IN.level(past.summary.level)) for past in history.games()]
    assert [(game.id, game.moves, game.state) for game in reopened] == [
        (game.id, game.moves, game.state) for game in (games[1], games[0], games[2])
    ]
    assert [past.result.id for past in history.games("open-santali")] == [games[1].id]


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_lost_in_one_window_and_won_in_another_is_shown_as_won(copy, order):
    lost, won = played(moves=4), played()
    won.id = lost.id
    for game in (lost, won)[::order]:
        keep(copy, game)
    assert [(past.result.won, past.summary.played) for past in copy.statistics.history.games()] == [
        (True, won.played)
    ]


def test_a_past_game_that_does_not_replay_is_listed_and_says_why(launch, home):
    first = launch()
    keep(first, played())
    first.profile.flush()
    for path in home.glob("history.jsonl*"):
        line = json.loads(path.read_bytes())
        del line["checksum"]
        line["save"]["moves"] = "t9-f " + line["save"]["moves"]
        path.write_text(json.dumps(line) + "\n")
    (past,) = launch().statistics.history.games()
    with pytest.raises(DataError, match=r"history\.jsonl.*move 1"):
        past.reopen(BUILT_IN.level("five-trumps"))


def test_a_torn_line_costs_only_itself(launch, home):
    first = launch()
    for _ in range(3):
        keep(first, played())
    first.profile.flush()
    for path in home.glob("history.jsonl*"):
        path.write_bytes(path.read_bytes()[:-30])
    second = launch()
    torn, *whole = second.statistics.history.games()
    assert [past.summary.played for past in whole] == [played().played] * 2
    with pytest.raises(UserError, match="not kept"):
        torn.reopen(BUILT_IN.level("five-trumps"))
    second.profile.flush()
    assert "history.jsonl was damaged" in second.profile.take_notices()[0]
