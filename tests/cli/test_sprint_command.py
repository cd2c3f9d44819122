import json

from game.cli.common import play_moves
from game.cli.main import main
from game.sprint.seeds import seed_code
from tests.support.sample_games import BUILT_IN


def tables(capsys, *words):
    assert main(["sprint", *words, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_sixty_tables_are_printed_with_lines_that_make_par(capsys, home):
    printed = tables(capsys, "12")
    assert printed == tables(capsys, seed_code(12).lower()) != tables(capsys)
    assert len(printed) == 60 and printed[0]["par"] == 1
    for table in printed:
        game = play_moves(BUILT_IN.level(table["game"]), table["deal"], table["setup"] + table["moves"])
        assert game.state.won and game.builds == table["par"]
        assert len(table["position"]["columns"]) == len(game.start.columns)
    assert not home.exists()


def test_a_bad_seed_is_a_mistake(capsys):
    assert main(["sprint", "quickly"]) == 2
    output = capsys.readouterr()
    assert output.out == "" and "not a Sprint seed" in output.err
