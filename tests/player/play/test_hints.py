"""Every reason that a hint or the review gives, checked against the position by the rules alone."""

from itertools import takewhile
from random import Random

import pytest

from game.content.wording import printed_name
from game.engine.cards import Card
from game.engine.moves import DEAL, HOME, WASTE, is_build
from game.engine.position import read_position
from game.player.play.game import Game, ParTarget
from game.player.play.hints import dig_for, hint_steps, standing
from game.player.play.review_words import deadlock
from game.solver.labyrinth.knots import dealt_out, knots
from game.solver.mistakes.cause import Why
from game.solver.par import find_par
from game.solver.review.review import review_game
from game.solver.search.budget import Budget
from game.solver.search.steps import steps_of
from tests.solver.exhaustive import small_thieves
from tests.solver.test_review import AMPLE, careless_game
from tests.support.sample_games import BUILT_IN

DEALS = 25


def in_play(rules, state, card):
    return any(card in state.stack_at(source) for source in rules.sources(state))


def pile_with(state, card):
    piles = [*(sum(column, ()) for column in state.columns), state.waste]
    return next((pile for pile in piles if card in pile), ())


def frees(rules, step, card):
    return not in_play(rules, step.before, card) and in_play(rules, step.after, card)


def claims(rules, played, line, cause):
    """What each sentence says, by its kind."""
    _, card, other, third, column, _ = cause
    before, after = played.before, played.after
    early = list(takewhile(lambda step: step.move != DEAL, line))
    waiting = list(takewhile(lambda step: card not in step.cards, line))
    never_built = not any(card in step.cards and is_build(step.move) for step in line)
    moved, went_home = card in played.cards, played.move.target == HOME
    drew = played.drawn == card and played.move.source.column == column
    first = line[0]

    def shut_in():
        pile = pile_with(dealt_out(rules, after), third)
        return other in before.stock and other in pile and 0 < pile.index(third) < pile.index(other)

    def buried():
        pile = pile_with(after, card)
        on_it = pile[pile.index(card) + 1 :][:1] == (other,)
        return (
            played.move == DEAL and on_it and in_play(rules, before, card) and not in_play(rules, after, card)
        )

    def line_moves(mover, steps=line, **facts):
        return any(
            mover in step.cards and all(getattr(step, name) == fact for name, fact in facts.items())
            for step in steps
        )

    def leaves_beside():
        step = next(step for step in line if other in step.cards)
        return card in pile_with(step.before, other)

    return {
        Why.DREW_AND_BURIED: lambda: drew and shut_in(),
        Why.DREW: lambda: drew and after.stock,
        Why.DREW_TOO_SOON: lambda: drew and other != card and line_moves(played.cards[0], drawn=other),
        Why.MISSED_DRAW_AND_BURIED: lambda: (
            played.move == DEAL and shut_in() and any(card in each.cards and each.drawn for each in early)
        ),
        Why.MISSED_DRAW: lambda: (
            played.move == DEAL
            and any(
                card in each.cards and (each.drawn, each.move.source.column) == (other, column)
                for each in early
            )
        ),
        Why.DEALT_OVER_HOME: lambda: (
            buried() and any(card in each.cards and each.move.target == HOME for each in early)
        ),
        Why.DEALT_OVER_JOIN: lambda: buried() and line_moves(card, early, onto=third),
        Why.DEALT_OVER_PARKING: lambda: buried() and line_moves(card, early, parks=True),
        Why.DEALT_OVER_BASE: lambda: buried() and line_moves(third, early, onto=card),
        Why.HELD_COLUMN: lambda: (
            moved
            and any(
                other in each.cards and not each.drawn and each.after.columns[column] == ((card,),)
                for each in waiting
            )
        ),
        Why.NEEDED_AS_BASE: lambda: moved and went_home and line_moves(other, onto=card),
        Why.TWIN_FIRST: lambda: (
            moved
            and went_home
            and not in_play(rules, before, other)
            and any(
                each.cards
                and each.cards[0][:2] == card[:2]
                and each.cards[0] != card
                and each.move.target == HOME
                and frees(rules, each, other)
                for each in line
            )
        ),
        Why.TOOK_SPACE: lambda: (
            moved
            and played.parks
            and not in_play(rules, before, third)
            and any(other in each.cards and each.parks and frees(rules, each, third) for each in line)
        ),
        Why.TOOK_PLACE: lambda: moved and played.onto == third and line_moves(other, onto=third),
        Why.TOOK_TWINS_PLACE: lambda: (
            moved and played.onto == third and other[:2] == card[:2] and line_moves(other, onto=third)
        ),
        Why.WRONG_COLUMN: lambda: (
            played.onto == other
            and any(
                card in each.cards and each.move.target.column == column != played.move.target.column
                for each in line
            )
        ),
        Why.COVERED: lambda: (
            played.onto == other and line_moves(other, waiting) and not in_play(rules, after, other)
        ),
        Why.COULD_GO_HOME: lambda: (
            moved and is_build(played.move) and first.cards == (card,) and first.move.target == HOME
        ),
        Why.SHUFFLED: lambda: played.move.source != WASTE and pile_with(before, card) == played.cards,
        Why.SPLIT: lambda: (
            moved and other in before.stack_at(played.move.source) and other not in played.cards
        ),
        Why.WRONG_CARD: lambda: moved and never_built and other in first.cards and frees(rules, first, third),
        Why.OTHER_END: lambda: never_built and frees(rules, played, other) and leaves_beside(),
        Why.COULD_WAIT: lambda: (
            never_built and frees(rules, played, other) and not line_moves(other, waiting)
        ),
        Why.NEEDLESS: lambda: moved and never_built,
        Why.DETOUR: lambda: (
            played.parks and line[len(waiting)].onto == other and card in line[len(waiting)].cards
        ),
        Why.TOO_EARLY: lambda: moved and other != card and line_moves(other, waiting),
        Why.OTHER: lambda: True,
    }


def careless_games(game_id):
    random = Random(str(game_id))
    for deal in range(1, DEALS + 1):
        if game_id in ("any-suit", "same-suit"):
            rules = small_thieves(random, game_id, random.choice(["any", "waste"]), 0, "ace")
        else:
            rules = BUILT_IN.level(game_id).rules
        yield rules, *careless_game(rules, rules.start(deal), random, 50)


GAMES = [
    "festivities",
    "festivities-ii",
    "five-trumps",
    "five-trumps-ii",
    "the-generals",
    "any-suit",
    "same-suit",
]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_reason_of_the_review_is_true(game_id):
    seen, false = set(), []
    for rules, states, moves in careless_games(game_id):
        for finding in review_game(rules, states[0], moves, 0, Budget(AMPLE)).findings:
            state = states[finding.position]
            (played,), line = steps_of(rules, state, [finding.move]), steps_of(rules, state, finding.line)
            checks = claims(rules, played, line, finding.cause)
            assert checks.keys() == set(Why)
            seen.add(finding.cause.why)
            if not checks[finding.cause.why]():
                false.append((finding.cause, finding.move, state.columns))
    assert len(seen) > 2 and false == []


def test_festivities_656_frees_no_card_that_is_in_play():
    level = BUILT_IN.level("festivities")
    rules, start = level.rules, level.rules.start(656)
    moves = []
    for name in ("5 of Drums", "4 of Drums", "8 of Lanterns", "7 of Lanterns", None):
        while homes := rules.home_moves(state := rules.replay(start, moves)) or [DEAL] * bool(state.stock):
            moves.append(homes[0])
        builds = [steps_of(rules, state, [move])[0] for move in rules.legal_moves(state) if is_build(move)]
        moves += [each.move for each in builds if level.deck.card_name(each.cards[0]) == name][:1]
    findings = review_game(rules, start, moves, 0, Budget(AMPLE)).findings
    assert findings and sum(map(is_build, moves)) == 4
    for finding in findings:
        state = rules.replay(start, moves[: finding.position])
        (played,), line = steps_of(rules, state, [finding.move]), steps_of(rules, state, finding.line)
        assert claims(rules, played, line, finding.cause)[finding.cause.why]()


@pytest.mark.parametrize("game_id", ["festivities", "five-trumps", "same-suit"])
def test_the_card_to_dig_for_is_needed_buried_and_freed_by_so_many_builds(game_id):
    digs = 0
    for rules, states, _ in careless_games(game_id):
        for state in states[::5]:
            line = find_par(rules, state, AMPLE).moves
            if dig := dig_for(rules, state, line):
                assert rules.foundation_for(state, dig.card) is not None and not in_play(
                    rules, state, dig.card
                )
                assert all(map(is_build, line[: dig.builds]))
                freed = rules.replay(state, line[: dig.builds])
                assert in_play(rules, freed, dig.card)
                assert (
                    rules.replay(freed, line[dig.builds :][: dig.followers + 1]).home
                    == state.home + dig.followers + 1
                )
                digs += 1
    assert digs > 3


def test_no_card_of_a_deadlock_can_go_home_without_a_build():
    found = 0
    for deal in range(1, 60):
        rules = BUILT_IN.level("relaxed-labyrinth").rules
        state = rules.replay(rules.start(deal), [DEAL] * 5)
        for knot in knots(state)[:1]:
            end = dealt_out(rules, state)
            for trap in knot:
                pile = pile_with(end, trap.card)
                assert pile.index(trap.headward) < pile.index(trap.card) < pile.index(trap.footward)
            found += 1
    assert found > 10


def test_a_hint_has_three_steps_and_says_only_what_its_line_shows():
    level = BUILT_IN.level("relaxed-labyrinth")
    game = Game(level, 1)
    game.start = read_position(level.rules, "a13 a10 a11 | a12")
    line = find_par(level.rules, game.start, AMPLE).moves
    game.par_target = ParTarget(1, proved=True)
    stands, dig, move = hint_steps(game, line)
    assert stands == ("Par is still there: 1 more build wins.", None, None)
    assert dig == (
        "Dig for the 10 of Clubs: its home pile needs it next, and 1 build frees it. "
        "3 more cards then go home.",
        Card(0, 10),
        None,
    )
    assert (move.words, move.move) == ("The move: Jack of Clubs onto the Queen of Clubs.", line[0])
    game.par_target = ParTarget(0, proved=False)
    assert standing(game, line) == "The best win found from here is 1 build over the record."
    assert deadlock(knots(game.start)[0], level).startswith(
        "Deadlock. The 10 of Clubs lies between the King of Clubs and the Jack of Clubs."
    )


@pytest.mark.parametrize(
    ("game_id", "card", "name"),
    [
        ("santali", Card(0, 12), "Fish 12"),
        ("labyrinth", Card(0, 12), "Queen of Clubs"),
        ("three-trumps", Card(3, 3), "3 of Trumps"),
    ],
)
def test_a_card_is_named_by_what_is_printed_on_it(game_id, card, name):
    assert printed_name(BUILT_IN.level(game_id).deck, card) == name
