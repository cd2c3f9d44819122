import pytest

from game.engine.moves import parse_move
from game.engine.position import describe
from tests.support.conformance import reference_rules
from tests.support.sample_games import traces


@pytest.mark.parametrize("trace", traces(), ids=lambda trace: f"{trace['game']}-{trace['deal']}")
def test_every_position_matches(trace):
    rules = reference_rules(trace["game"], **trace["changed"])
    states = [rules.start(trace["deal"])]
    for text in trace["moves"].split():
        move = parse_move(text)
        assert str(move) == text
        states.append(rules.apply(states[-1], move)[0])
    positions = [describe(rules, state) for state in states]
    assert [" ".join(position.pop("legal")) for position in positions] == trace["legal"]
    assert (positions[0], positions[-1]) == (trace["start"], trace["end"])
