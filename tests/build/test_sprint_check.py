import pytest

from build.sprint.check import faults_of_positions
from build.sprint.compose_tables import STAGES
from game.sprint.tables import FIRST_GAME, positions
from tests.support.sample_games import BUILT_IN


def faults(par, lines):
    return list(faults_of_positions(BUILT_IN.level(FIRST_GAME).rules, par, lines))


@pytest.mark.parametrize("par", STAGES)
def test_a_sample_of_the_shipped_positions_has_no_fault(par):
    assert faults(par, positions(par)[::100]) == []


def test_a_position_in_the_wrong_file_is_found():
    nine_cards = next(line for line in positions(2) if len(line.replace("|", " ").split()) == 9)
    assert faults(3, [nine_cards]) == ["line 1: does not have a par of 3"]


def test_the_same_position_in_other_columns_is_found():
    line = positions(3)[0]
    assert faults(3, [line, " | ".join(reversed(line.split("|")))]) == ["line 2: repeats line 1"]


def test_a_damaged_line_is_named():
    (fault,) = faults(1, [positions(1)[0], "a13 zz"])
    assert fault.startswith("line 2: ")
