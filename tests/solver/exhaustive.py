"""A search with no pruning at all, through the engine, and small rule sets for it to judge."""

from collections import deque
from itertools import product
from math import inf
from random import Random

from game.engine.cards import Card, list_cards
from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules
from game.engine.moves import is_build
from game.engine.state import State


def is_winnable(rules, state, limit):
    """None if there are more than `limit` positions to try."""
    seen, waiting = {state}, [state]
    while waiting:
        state = waiting.pop()
        if state.won:
            return True
        if len(seen) > limit:
            return None
        children = [rules.apply(state, move)[0] for move in rules.legal_moves(state)]
        for child in sorted(children, key=lambda each: each.home):
            if child not in seen:
                seen.add(child)
                waiting.append(child)
    return False


LABYRINTH_VARIANTS = list(
    product(
        ["never", "after-talon", "always"], ["any", "top", "middle"], ["always", "opening"], ["foot", "ends"]
    )
)
THIEVES_VARIANTS = list(product(["any-suit", "same-suit"], ["any", "waste"], [0, 1], ["ace", "dealt"]))


def small_labyrinth(random: Random, building, filler, refill, build_on):
    suits = random.choice([(12,), (15,), (8, 8), (10, 9), (7, 6, 3), (6, 6, 6), (11, 5, 1)])
    columns = random.randint(1, 4)
    roomy = -(-(sum(suits) - len(suits)) // columns)
    rows = random.choice([roomy, roomy, roomy + 1, max(1, roomy - 1), max(1, roomy - 2)])
    return LabyrinthRules(suits, columns, rows, building, _rank(random, filler, suits), refill, build_on)


def small_endgame(random: Random, filler, build_on):
    """No talon, some stacks already built, and at least one empty column."""
    suits = random.choice([(22,), (26,), (13, 13), (15, 9)])
    stacks = []
    for card in reversed(list_cards(suits, lowest=2)):
        if stacks and stacks[-1][-1].suit == card.suit and random.random() < 0.2:
            stacks[-1] += (card,)
        else:
            stacks.append((card,))
    random.shuffle(stacks)
    filled = random.randint(1, 3)
    columns = tuple(tuple(stacks[index::filled]) for index in range(filled)) + ((),) * random.randint(1, 2)
    rules = LabyrinthRules(
        suits, len(columns), 30, "after-talon", _rank(random, filler, suits), "always", build_on
    )
    return rules, State(columns, tuple((Card(suit, 1),) for suit in range(len(suits))), ())


def _rank(random, filler, suits):
    return {"any": None, "top": max(suits), "middle": random.randint(2, max(suits) - 1)}[filler]


def small_thieves(random: Random, build, spaces, redeals, base):
    suits, packs = random.choice(
        [((6,), 2), ((7,), 2), ((4, 4), 2), ((7, 7), 1), ((5,), 3), ((5, 5, 5), 1), ((2, 2), 3)]
    )
    return FortyThievesRules(
        suits, random.randint(1, 3), random.randint(1, 3), packs, build, spaces, redeals, base
    )


def wandered(rules, random: Random):
    """A position some random moves into a random deal."""
    state = rules.start(random.randint(1, 10**6))
    for _ in range(random.choice([0, 0, 3, 8, 14])):
        if moves := rules.legal_moves(state):
            state = rules.apply(state, random.choice(moves))[0]
    return state


def fewest_builds(rules, state, limit):
    """Infinite if the position is lost; None if there are more than `limit` positions to try."""
    done, waiting = set(), deque([(0, state)])
    while waiting:
        builds, state = waiting.popleft()
        if state.won:
            return builds
        if state in done:
            continue
        done.add(state)
        if len(done) > limit:
            return None
        for move in rules.legal_moves(state):
            child = rules.apply(state, move)[0]
            if is_build(move):
                waiting.append((builds + 1, child))
            else:
                waiting.appendleft((builds, child))
    return inf
