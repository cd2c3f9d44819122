import zlib
from datetime import date

import pytest

from game.engine.errors import UserError
from game.engine.moves import is_build
from game.engine.position import read_position
from game.player.supply import codes
from game.sprint.judge import Judge
from game.sprint.seeds import read_seed, seed_code, seed_of
from game.sprint.tables import FIRST_GAME, LAST_PAR, OTHER_GAMES, SprintTable, Tables, positions
from tests.support.sample_games import BUILT_IN


def tables(seed, count=60):
    stream = Tables(seed, BUILT_IN.level)
    return [stream[index] for index in range(count)]


def test_par_rises_from_one_through_every_deck():
    found = tables(5)
    pars = [table.par for table in found]
    assert pars == sorted(pars) and set(pars) == set(range(1, LAST_PAR + 1))
    assert len({table.level.deck.id for table in found}) == 1 + len(OTHER_GAMES)
    assert len({table.code for table in found}) == len(found)


@pytest.mark.parametrize("seed", [1, 2])
def test_each_table_has_its_par_and_a_wrong_first_build(seed):
    for table in tables(seed):
        study, rules = Judge(table).study, table.level.rules
        assert study.par(table.state) == table.par and not rules.home_moves(table.state)
        assert not all(option.keeps_par for option in study.options(table.state))
        assert rules.replay(rules.start(table.code), study.line(table.state)).won


@pytest.mark.parametrize("par", range(1, LAST_PAR + 1))
def test_shipped_positions_have_their_files_par(par):
    level, lines = BUILT_IN.level(FIRST_GAME), positions(par)
    assert len(set(lines)) == len(lines) >= 300
    for line in lines[::10]:
        state = read_position(level.rules, line)
        assert Judge(SprintTable(level, state, par)).study.par(state) == par


def test_the_judge_agrees_with_trying_every_line():
    def wins(rules, state, builds):
        while move := rules.safe_move(state):
            state = rules.apply(state, move)[0]
        later = (rules.apply(state, move)[0] for move in rules.legal_moves(state))
        return state.won or (builds > 0 and any(wins(rules, each, builds - 1) for each in later))

    for table in tables(3, 12):
        rules = table.level.rules
        for move in filter(is_build, rules.legal_moves(table.state)):
            assert Judge(table).build(move) == wins(rules, rules.apply(table.state, move)[0], table.par - 1)


def test_there_is_no_last_table():
    assert Tables(1, BUILT_IN.level)[100_000].par == LAST_PAR


def test_no_seed_changes_its_tables():
    assert seed_of(date(2027, 1, 3)) == 3177554236
    assert zlib.crc32(" ".join(table.code for table in tables(2027)).encode()) == 3659440861
    assert {table.code for table in tables(1)}.isdisjoint(table.code for table in tables(2))


@pytest.mark.parametrize("timed", [True, False])
def test_a_code_holds_its_form_however_it_is_typed(timed):
    code = seed_code(77, timed)
    wide = "".join(chr(ord(each) + 0xFEE0) for each in code)
    assert {read_seed(text) for text in (code, f" {code.lower().replace('-', ' ')}\n", wide)} == {(77, timed)}


@pytest.mark.parametrize("text", ["12", " #12 ", "１２"])
def test_a_number_is_a_timed_seed(text):
    assert read_seed(text) == (12, True)


@pytest.mark.parametrize("text", ["", "0", "4294967296", "fast", codes.encode("descent/0", 5), "9" * 500])
def test_anything_else_is_refused(text):
    with pytest.raises(UserError, match="not a Sprint seed"):
        read_seed(text)
