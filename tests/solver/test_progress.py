from game.engine.cards import Card
from game.engine.labyrinth import LabyrinthRules
from game.engine.state import State
from game.solver.progress import is_dead_end
from game.solver.search.budget import Budget

RULES = LabyrinthRules((9,), columns=2, rows=9)


def table(*ranks):
    """One column of single cards, and one empty."""
    return State((tuple((Card(0, rank),) for rank in ranks), ()), ((Card(0, 1),),), ())


def test_moves_that_lead_nowhere():
    state = table(9, 5, 3, 2, 6, 8, 4, 7)
    assert RULES.legal_moves(state)
    assert is_dead_end(RULES, state, Budget(60))
    assert not is_dead_end(RULES, state, Budget(0))


def test_a_move_that_frees_a_card():
    assert not is_dead_end(RULES, table(9, 2, 5, 3, 6, 8, 4, 7), Budget(60))
