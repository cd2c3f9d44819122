from random import Random

import pytest

from game.descent.charms import CHARMS
from game.descent.rules import CharmedRules, builds_in
from game.descent.spells import SPELLS, read_move
from game.descent.tables import played
from game.descent.twists import TWISTS, Ban
from game.engine.cards import Card
from game.engine.errors import IllegalMoveError
from game.engine.labyrinth import LabyrinthRules
from game.engine.position import describe
from game.engine.state import State

PLAIN = LabyrinthRules(suits=(9, 9), columns=4, rows=6, empty_rank=9)
TABLE = ("a5 a2 b7 a8", "b4 a4+a3 b3 b9", "a6 b5 b6", "")


def laid(columns=TABLE):
    def card(text):
        return Card("ab".index(text[0]), int(text[1:]))

    piles = tuple(tuple(tuple(map(card, stack.split("+"))) for stack in each.split()) for each in columns)
    return State(piles, ((Card(0, 1),), (Card(1, 1),)), ())


def charmed(*charms, twist=None, rules=PLAIN):
    return CharmedRules.over(rules, charms, {each: 2 for each in charms if each in SPELLS}, TWISTS.get(twist))


def after(rules, moves, state=None):
    return played(rules, state or laid(), map(read_move, moves.split()))


@pytest.mark.parametrize(
    ("charm", "move", "changed"),
    [
        ("hook", "hook@1.2", {0: "a5 b7 a8"}),
        ("plumb", "plumb@2.3", {1: "b4 b3 b9 a4+a3"}),
        ("wheel", "wheel@1.1", {0: "a2 b7 a8 a5"}),
        ("wheel", "wheel@1.4", {0: "a8 a5 a2 b7"}),
        ("needle", "needle@2.1", {1: "a4+a3 b3 b9", 2: "a6 b5+b4 b6"}),
        ("lodestone", "lodestone@1.1", {0: "a5+a4+a3 a2 b7 a8", 1: "b4 b3 b9"}),
        ("shears", "shears@1.3", {0: "a5 a2", 3: "b7 a8"}),
        ("crown", "h1-h3", {0: "a2 b7 a8", 2: "a6+a5 b5 b6"}),
        ("mask", "h1-t3", {0: "a2 b7 a8", 2: "a6 b5 b6 a5"}),
        ("ladder", "h2-t2", {1: "a4+a3 b3 b9 b4"}),
        ("key", "h1-t4", {0: "a2 b7 a8", 3: "a5"}),
    ],
)
def test_a_charm_allows_a_move_that_the_game_refuses(charm, move, changed):
    state = after(charmed(charm), move)
    assert describe(PLAIN, state)["columns"] == [changed.get(at, each) for at, each in enumerate(TABLE)]
    assert [build.charm for build in builds_in(state)] == [charm]
    assert str(read_move(move)) == move
    with pytest.raises(IllegalMoveError):
        after(charmed(*(CHARMS.keys() - {charm})), move)


@pytest.mark.parametrize(
    "move", ["hook@1.3", "plumb@1.1", "wheel@1.2", "shears@1.1", "plumb@9.2", "hook@4.1"]
)
def test_a_spell_refuses_a_card_that_it_cannot_work_on(move):
    assert charmed(*SPELLS).refusal(laid(), read_move(move))


def test_uses_run_out_and_belong_to_the_position():
    rules = charmed("wheel", "ladder")
    back_again = after(rules, "wheel@1.1 wheel@1.4")
    assert back_again.columns == laid().columns
    assert back_again != laid()
    assert (rules.uses_left(laid(), "wheel"), rules.casts(back_again, "wheel")) == (2, [])
    assert rules.refusal(laid(), read_move("h3-t1")) is None
    assert rules.refusal(after(rules, "h2-t2"), read_move("h3-t1"))


def test_a_table_is_not_stuck_while_a_spell_can_move():
    state = laid(("a5 a2 a8", "b5 b2 b8", "", ""))
    assert (charmed().status(state), charmed("hook").status(state)) == ("stuck", "playing")


@pytest.mark.parametrize(
    ("twist", "before", "move", "ban"),
    [
        ("narrow", "h1-t3", "h2-t4", Ban.NARROW),
        ("rooted", "h1-t3", "t1-t4", Ban.ROOTED),
        ("bowed", "t1-t3", "h1-t4", Ban.BOWED),
        ("gorgon", "h1-t3", "t3-t4", Ban.STONE),
        ("janus", "h1-t3", "h2-t4", Ban.FOOT_NEXT),
        ("janus", "t1-t3", "t2-t4", Ban.HEAD_NEXT),
        ("minotaur", "h1-t3", "t1-t4", Ban.MINOTAUR),
    ],
)
def test_a_twist_forbids_a_build_and_says_why(twist, before, move, ban):
    free, start = LabyrinthRules((9, 9), 4, 6), laid(("a5 a2 a8", "b5 b2 b8", "", ""))
    rules = charmed(twist=twist, rules=free)
    state = after(rules, before, start)
    assert free.refusal(state, read_move(move)) is None
    assert rules.refusal(state, read_move(move)).text() == ban.value


@pytest.mark.parametrize("deal", range(1, 13))
def test_charms_lose_no_card_break_no_stack_and_change_no_ordinary_move(deal):
    random, rules = Random(deal), charmed(*CHARMS)
    state = rules.start(deal)
    for _ in range(40):
        for move in PLAIN.legal_moves(state):
            assert rules.apply(state, move)[0][:] == PLAIN.apply(state, move)[0][:]
        moves = rules.legal_moves(state) + [cast for charm in SPELLS for cast in rules.casts(state, charm)]
        if not moves:
            break
        state = rules.apply(state, random.choice(moves))[0]
        stacks = sum(state.columns, ())
        assert len({*sum(stacks, ()), *sum(state.foundations, ()), *state.stock}) == 18
        assert sum(map(len, stacks)) + state.home + len(state.stock) == 18
        for stack in stacks:
            assert stack == tuple(Card(stack[0].suit, stack[0].rank - at) for at in range(len(stack)))
