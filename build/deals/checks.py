"""Tests of the shipped deals against their promises, and the players' results by grade."""

import math
from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import mean

from game.content.levels.level import Level
from game.engine.labyrinth import LabyrinthRules
from game.engine.rules import Rules
from game.player.supply.daily_schedule import deals_of
from game.player.supply.proved import DealLine, read_shipped
from game.solver.grading.difficulty import DIFFICULTIES
from game.solver.grading.grades import TRIES
from game.solver.grading.players import blind_losses, greedy_wins
from game.solver.search.budget import Budget
from game.solver.strategy import casual_player, promises_no_guess

MOST_BLIND_LOSSES = 1
MOST_GREEDY_WINS = 2
SAMPLE = 6
"""How many deals of each grade the casual player tries, in each game."""
CASUAL_TRIES = 5


def broken_promise(rules: Rules, entry: DealLine, seed: int) -> str | None:
    state, seed = rules.start(entry.deal), (seed << 32) + entry.deal
    if entry.checked(rules) is None:
        return "its line does not win, or does not make its par"
    if entry.difficulty == "hard":
        if entry.par is None:
            return "it is hard but face down"
        if (won := greedy_wins(rules, state, entry.par, TRIES, seed)) > MOST_GREEDY_WINS:
            return f"the greedy player makes par in {won} of {TRIES} tries"
    if entry.face_up or not promises_no_guess(rules):
        return None
    lost = blind_losses(rules, state, TRIES, seed)
    return f"the blind player loses {lost} of {TRIES} tries" if lost > MOST_BLIND_LOSSES else None


def casual_results(rules: Rules, entries: list[DealLine], seed: int) -> tuple[float, float]:
    """The share of tries that win, and that win near par: the endgame's, or a hard deal's own."""
    won, tidy = [], []
    for entry in entries:
        player, random = casual_player(rules, rules.start(entry.deal)), Random((seed << 32) + entry.deal)
        for _ in range(CASUAL_TRIES):
            win = player.attempt(random)
            won.append(win is not None)
            if entry.difficulty == "hard" and entry.par is not None:
                tidy.append(player.rivals(random, entry.par))
            else:
                tidy.append(win is not None and win.is_tidy(Budget(math.inf)))
    return mean(won), mean(tidy)


def faults(rules: Rules, seed: int) -> Iterator[str]:
    entries = read_shipped(rules)
    for entry in entries.values():
        if problem := broken_promise(rules, entry, seed):
            yield f"deal {entry.deal}: {problem}"
    for deal in deals_of(rules):
        if deal not in entries:
            yield f"deal {deal} is in the daily schedule but is not shipped"
    samples = _samples(rules, seed)
    if not all(samples):
        yield "a grade has no deals"
        return
    easy, medium, hard = (casual_results(rules, sample, seed)[1] for sample in samples)
    if not easy > medium >= hard:
        yield f"the grades are out of order: near par in {easy:.0%}, {medium:.0%} and {hard:.0%} of tries"


def print_grades(levels: list[Level], seed: int) -> None:
    """A table of the means over the games of each kind."""
    rows: defaultdict[tuple[str, int], list[list[float]]] = defaultdict(list)
    for level in levels:
        rules = level.rules
        kind = f"Building: {rules.building}" if isinstance(rules, LabyrinthRules) else "Two packs"
        for grade, sample in enumerate(_samples(rules, seed)):
            rows[kind, grade].append(
                [*_unplanned_results(rules, sample, seed), *casual_results(rules, sample, seed)]
            )
    print("| Games | Grade | Blind: winnable | Greedy: wins | Greedy: par | Casual: wins | Casual: tidy |")
    for (kind, grade), results in sorted(rows.items()):
        shares = [mean(column) for column in zip(*results, strict=True)]
        cells = ["" if math.isnan(share) else f"{share:.1%}" for share in shares]
        print(f"| {kind} ({len(results)}) | {DIFFICULTIES[grade]} | {' | '.join(cells)} |")


def _unplanned_results(rules: Rules, entries: list[DealLine], seed: int) -> list[float]:
    """The blind player's share of winnable endings, and the greedy player's of wins and of pars."""
    starts = [(rules.start(entry.deal), entry.par, (seed << 32) + entry.deal) for entry in entries]
    blind = [
        TRIES - blind_losses(rules, state, TRIES, own) for state, _, own in starts if promises_no_guess(rules)
    ]
    greedy = [greedy_wins(rules, state, rules.card_count, TRIES, own) for state, _, own in starts]
    at_par = [greedy_wins(rules, state, par, TRIES, own) for state, par, own in starts if par is not None]
    return [mean(counts) / TRIES if counts else math.nan for counts in (blind, greedy, at_par)]


def _samples(rules: Rules, seed: int) -> list[list[DealLine]]:
    entries = list(read_shipped(rules).values())
    Random(seed).shuffle(entries)
    return [[entry for entry in entries if entry.difficulty == grade][:SAMPLE] for grade in DIFFICULTIES]
