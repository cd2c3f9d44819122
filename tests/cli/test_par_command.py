import pytest

from game.cli.main import main
from tests.cli.test_solving import is_won, rows
from tests.solver.test_par import PARS


def test_par_from_a_position_comes_with_a_line_that_wins(capsys):
    case = PARS[1]
    (row,) = rows(capsys, "par", case["game"], str(case["deal"]), *case["setup"])
    assert (row["par"], row["proved"]) == (case["par"], True)
    assert is_won(case["game"], case["deal"], case["setup"] + row["moves"])


def test_a_lost_deal_has_no_par(capsys):
    assert rows(capsys, "par", "labyrinth", "1") == [{"par": None, "proved": True, "moves": []}]
    assert main(["par", "labyrinth", "1"]) == 0
    assert "cannot be won" in capsys.readouterr().out


@pytest.mark.parametrize("seconds", ["0", "nan", "inf"])
def test_a_limit_that_is_no_time_is_refused(capsys, seconds):
    assert main(["par", "labyrinth", "1", "--seconds", seconds]) != 0
    assert "--seconds should be a number above 0" in capsys.readouterr().err
