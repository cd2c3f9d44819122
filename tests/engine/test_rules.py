import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import Card, list_cards
from game.engine.errors import IllegalMoveError, MalformedMoveError, UserError
from game.engine.events import Happening
from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import DEAL, FOOT, HEAD, HOME, WASTE, Move, Place, parse_move
from game.engine.refusals import Reason
from game.engine.shuffle import MAX_DEAL, parse_deal_number, shuffled
from game.engine.state import State
from game.player.play.game import Game
from tests.support.conformance import GAMES, reference_rules
from tests.support.sample_games import BUILT_IN


def position(rules, columns, stock=""):
    def cards(text, between):
        return tuple(Card(ord(card[0]) - ord("a"), int(card[1:])) for card in text.split(between) if card)

    laid = tuple(tuple(cards(stack, "+") for stack in column.split()) for column in columns)
    padded = laid + ((),) * (rules.columns - len(laid))
    return State(padded, rules.start(1).foundations, cards(stock, " "))


def wander(rules, deal, steps):
    chance, state = random.Random(deal), rules.start(deal)
    for _ in range(steps):
        yield state
        if not (moves := rules.legal_moves(state)):
            return
        state = rules.apply(state, chance.choice(moves))[0]


def test_the_shuffle_matches_the_published_example():
    assert shuffled(range(10), 1) == [4, 2, 8, 1, 9, 3, 0, 6, 7, 5]


@pytest.mark.parametrize("text", ["0", "-1", "4294967296", "1.5", "", "x", "²", "9" * 5000])
def test_a_bad_deal_number_is_refused(text):
    with pytest.raises(UserError, match="from 1 to 4294967295"):
        parse_deal_number(text)


@pytest.mark.parametrize("text", ["", "t0-f", "f-t1", "t1-w", "t1", "t1-t2x0", "t1-t2x", "dd"])
def test_malformed_moves_differ_from_illegal_ones(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)


@pytest.mark.parametrize("game_id", GAMES)
@settings(max_examples=3)
@given(deal=st.integers(1, MAX_DEAL), seed=st.integers(0, 2**32))
def test_no_card_is_lost_and_history_replays(game_id, deal, seed):
    game, chance = Game(BUILT_IN.level(game_id), deal), random.Random(seed)
    pack = Counter(list_cards(game.rules.suits, GAMES[game_id].get("packs", 1)))
    states = [game.state]
    while len(states) < 90 and (moves := game.rules.legal_moves(game.state)):
        state = game.play(chance.choice(moves)).state
        stacks = [*sum(state.columns, ()), *state.foundations, state.stock, state.waste]
        assert Counter(card for stack in stacks for card in stack) == pack
        states.append(state)
    for expected in states[-2::-1]:
        game.undo()
        assert game.state == expected
    for expected in states[1:]:
        game.redo()
        assert game.state == expected


@pytest.mark.parametrize(
    ("game_id", "changed"),
    [
        ("five-trumps-i", {}),
        ("five-trumps-ii", {"build_on": "ends", "refill": "opening"}),
        ("quadrangle", {}),
    ],
)
def test_the_legal_list_holds_every_move_that_is_not_refused(game_id, changed):
    rules = reference_rules(game_id, **changed)
    places = [WASTE, HOME, *(Place(end, index) for end in (HEAD, FOOT) for index in range(rules.columns + 1))]
    every = [DEAL, *(Move(a, b, size) for a in places for b in places for size in range(1, 8))]
    for deal in (1, 2, 3):
        for state in list(wander(rules, deal, 40))[::4]:
            assert {move for move in every if not rules.refusal(state, move)} == set(rules.legal_moves(state))


@pytest.mark.parametrize(
    ("game_id", "stock", "move", "reason"),
    [
        ("labyrinth", "", "t2-t1", Reason.NO_BUILDING),
        ("relaxed-labyrinth", "d2", "t2-t1", Reason.BUILDING_LOCKED),
        ("relaxed-labyrinth", "", "t2-h3", Reason.NOT_ON_HEAD),
        ("relaxed-labyrinth", "", "t2-t3", Reason.WRONG_SUIT),
        ("relaxed-labyrinth", "", "t1-t2", Reason.WRONG_RANK),
        ("relaxed-labyrinth", "", "t1-f", Reason.HOME_NEEDS),
        ("relaxed-labyrinth", "", "t3-fx2", Reason.HOME_ONE_AT_A_TIME),
        ("relaxed-labyrinth", "", "h1-f", Reason.NO_CARD),
        ("relaxed-labyrinth", "", "t1-t9", Reason.NO_SUCH_PLACE),
        ("relaxed-labyrinth", "", "d", Reason.NOTHING_TO_DEAL),
        ("kings-down-labyrinth", "", "t1-t4", Reason.EMPTY_NEEDS),
    ],
)
def test_a_refusal_gives_its_reason(game_id, stock, move, reason):
    rules = reference_rules(game_id)
    state = position(rules, ["a8", "a7", "a9 b3+b2"], stock)
    assert rules.refusal(state, parse_move(move)).reason is reason
    with pytest.raises(IllegalMoveError):
        rules.apply(state, parse_move(move))


def test_a_refusal_speaks_in_the_decks_own_words():
    level = BUILT_IN.level("the-raj-of-santal")
    refusal = level.rules.refusal(position(level.rules, ["a8"]), parse_move("t1-t2"))
    assert refusal.text(level.deck.a_rank) == "Only a Raja may fill an empty column"


def test_slides_refills_and_unlocking_belong_to_the_move_that_causes_them():
    rules = reference_rules("relaxed-labyrinth")
    state, events = rules.apply(position(rules, ["a2 a3"], "b9"), parse_move("h1-f"))
    assert [event.kind for event in events] == [Happening.WENT_HOME, Happening.SLID]
    kinds = [event.kind for event in rules.apply(state, parse_move("t1-f"))[1]]
    assert kinds == [Happening.WENT_HOME, Happening.REFILLED, Happening.BUILDING_UNLOCKED]


def test_nothing_drops_while_the_talon_holds_cards():
    rules = reference_rules("relaxed-labyrinth")
    assert rules.safe_move(position(rules, ["a2"], "b9")) is None
    assert rules.safe_move(position(rules, ["a2"])) == parse_move("t1-f")


def winnable_states(rules, start):
    """Found with no pruning at all."""
    parents = {start: []}
    for state in (queue := [start]):
        for move in rules.legal_moves(state):
            after = rules.apply(state, move)[0]
            if after not in parents:
                queue.append(after)
            parents.setdefault(after, []).append(state)
    winnable = {state for state in parents if state.won}
    for state in (queue := list(winnable)):
        queue += (fresh := set(parents[state]) - winnable)
        winnable |= fresh
    return winnable


@pytest.mark.parametrize(
    "rules",
    [
        LabyrinthRules((5, 4), 2, 4),
        LabyrinthRules((5, 4), 2, 4, "always", 5, build_on="ends"),
        FortyThievesRules((4,), 2, 2),
        FortyThievesRules((2, 2), 2, 2, build="any-suit"),
        FortyThievesRules((5,), 2, 2, spaces="waste", redeals=1),
        FortyThievesRules((4,), 2, 2, spaces="waste", base="dealt"),
    ],
)
def test_autodrop_never_turns_a_winnable_game_into_a_lost_one(rules):
    drops = 0
    for deal in range(1, 9):
        winnable = winnable_states(rules, rules.start(deal))
        for state in winnable:
            if move := rules.safe_move(state):
                drops += 1
                assert rules.apply(state, move)[0] in winnable
    assert drops
