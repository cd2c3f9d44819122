"""What each grade promises, and whether a deal keeps it. docs/deals.md gives the reasons.

The tests here are much stricter than the promises, so that a deal still keeps them with other seeds. For
"needs no guess", every choice that the blind player could make is followed; past 2,000 positions, it must
also survive 120 tries out of 120. On a hard deal the greedy player makes par in none of 41 to 230 tries, the
most in the smallest games, and the casual player fails 40 tries (10 with two packs).
"""

from random import Random

from game.engine.rules import Rules
from game.engine.state import State
from game.solver.grading.difficulty import Difficulty, ProvedDeal
from game.solver.grading.players import BlindPlayer, greedy_wins
from game.solver.par import par_within
from game.solver.search.budget import Budget
from game.solver.search.casual import CasualPlayer
from game.solver.solve import solve_within
from game.solver.strategy import casual_player, promises_no_guess, table_for

TRIES = 20
EASY_TIDY_WINS = 18
"""The fewest, out of TRIES."""
MEDIUM_WINS = 6
"""The fewest."""
MEDIUM_TIDY_WINS = 12
"""The most."""

_FIRST_TRIES = 10
_BLIND_POSITIONS = 2000
_BLIND_TRIES = 120
_GREEDY_CARDS = 6000
"""The greedy player tries until it has played this many cards: a lucky win is likelier in a small game."""
_SECONDS_TO_SOLVE = 1.0
_SECONDS_FOR_PAR = 0.25


def assess(rules: Rules, deal: int, wanted: tuple[Difficulty, ...], budget: Budget) -> ProvedDeal | None:
    """The deal, if it earns one of the wanted grades. Raises OutOfBudgetError."""
    state = rules.start(deal)
    player = casual_player(rules, state)
    if grade := _casual_grade(player, wanted, Random(deal), budget):
        # With no building there is nothing to think about until the talon is seen.
        face_up = grade == "medium" and not player.can_build
        if face_up or not promises_no_guess(rules) or needs_no_guess(rules, state, Random(deal), budget):
            result = solve_within(rules, state, _part_of(budget, _SECONDS_TO_SOLVE))
            if result.verdict == "winnable":
                return ProvedDeal(deal, grade, result.moves, face_up, 0 if face_up else None, face_up)
    return _as_hard(rules, deal, budget) if "hard" in wanted else None


def needs_no_guess(rules: Rules, state: State, random: Random, budget: Budget) -> bool:
    """Follows every choice of the blind player; where they are too many, a large sample of them."""
    table = table_for(rules, state)
    player, seen, waiting = BlindPlayer(table), {table.root}, [table.root]
    while waiting and len(seen) < _BLIND_POSITIONS:
        node = waiting.pop()
        if not table.has_talon(node):
            budget.check()
            if not table.is_winnable(node, [], _part_of(budget, _SECONDS_TO_SOLVE)):
                return False
        elif children := [table.after(node, play) for play in player.choices(node)]:
            waiting += [child for child in children if child not in seen]
            seen.update(children)
        else:
            return False
    for _ in range(_BLIND_TRIES if waiting else 0):
        budget.check()
        if not player.survives(random):
            return False
    return True


def is_hard(rules: Rules, state: State, par: int, seed: int, budget: Budget) -> bool:
    """The casual player never comes close to par, and the greedy player never makes it."""
    player, random = casual_player(rules, state), Random(seed)
    for _ in range(player.tries_at_par):
        budget.check()
        if player.rivals(random, par):
            return False
    return not greedy_wins(rules, state, par, max(TRIES, _GREEDY_CARDS // rules.card_count), seed, 0)


def _casual_grade(
    player: CasualPlayer, wanted: tuple[Difficulty, ...], random: Random, budget: Budget
) -> Difficulty | None:
    wins = tidy = 0
    easy, medium = "easy" in wanted, "medium" in wanted
    for left in reversed(range(TRIES)):
        if not (easy or medium):
            break
        budget.check()
        if win := player.attempt(random):
            wins += 1
            tidy += win.is_tidy(budget)
        easy &= tidy + left >= EASY_TIDY_WINS
        medium &= wins + left >= MEDIUM_WINS and tidy <= MEDIUM_TIDY_WINS
    return "easy" if easy else "medium" if medium else None


def _as_hard(rules: Rules, deal: int, budget: Budget) -> ProvedDeal | None:
    state = rules.start(deal)
    # No par is lower than none, so this turns most deals away before any search.
    player, random = casual_player(rules, state), Random(deal)
    if any(player.rivals(random, 0) for _ in range(_FIRST_TRIES)):
        return None
    result = solve_within(rules, state, _part_of(budget, _SECONDS_TO_SOLVE))
    if result.verdict != "winnable":
        return None
    par = par_within(rules, state, result.moves, _part_of(budget, _SECONDS_FOR_PAR))
    if par.builds is None or not is_hard(rules, state, par.builds, deal, budget):
        return None
    return ProvedDeal(deal, "hard", par.moves, True, par.builds, par.proved)


def _part_of(budget: Budget, seconds: float) -> Budget:
    return Budget(seconds, lambda: budget.spent)
