import re
from random import Random

import pytest

from game.content.wording import printed_name
from game.engine.cards import Card
from game.engine.moves import DEAL, parse_move
from game.player.play.review_words import describe_move, explain, headline, summary
from game.solver.mistakes.cause import Cause, Why
from game.solver.review.review import Finding, Review, review_game
from game.solver.search.budget import Budget
from tests.solver.test_review import AMPLE, careless_game
from tests.support.sample_games import BUILT_IN

LOSS = Finding("lost", 4, DEAL, True, 0, (DEAL,), Cause(Why.OTHER))


def test_the_first_move_of_relaxed_labyrinth_265_is_explained():
    level = BUILT_IN.level("relaxed-labyrinth")
    start = level.rules.start(265)
    (move,) = level.rules.home_moves(start)
    review = review_game(level.rules, start, [move], 0, Budget(AMPLE))
    (finding,) = review.findings
    assert describe_move(level, start, move) == "2 of Diamonds home"
    assert describe_move(level, start, finding.better) == "Deal"
    assert headline(finding) == "This move lost the game."
    assert summary(review) == "Move 1 lost a game that could have been won."
    drawn = level.deck.card_name(start.stock[0])
    assert explain(finding, level, start).startswith(
        f"Emptying column {move.source.column + 1} drew the {drawn}"
    )


@pytest.mark.parametrize("why", Why)
def test_every_cause_has_a_whole_sentence_with_one_article_a_card(why):
    level = BUILT_IN.level("three-trumps")
    cause = Cause(why, Card(3, 2), Card(3, 3), Card(0, 5), 1)
    sentence = explain(LOSS._replace(cause=cause), level, level.rules.start(1))
    assert sentence.endswith(".") and "{" not in sentence and "the the" not in sentence.lower()


@pytest.mark.parametrize("game_id", ["relaxed-labyrinth", "the-generals", "three-trumps-ii"])
def test_every_card_that_a_sentence_names_is_lit(game_id):
    level, sentences = BUILT_IN.level(game_id), 0
    for deal in range(1, 12):
        states, moves = careless_game(level.rules, level.rules.start(deal), Random(deal))
        for finding in review_game(level.rules, states[0], moves, 0, Budget(AMPLE)).findings:
            if finding.cause.why is not Why.OTHER:
                sentence = explain(finding, level, states[finding.position])
                named = {
                    card
                    for card in level.deck.cards
                    if f"he {printed_name(level.deck, card)} " in re.sub("[.,:;]", " ", sentence)
                }
                assert named <= set(finding.blocked)
                sentences += bool(named)
    assert sentences > 5


def test_what_is_not_proved_is_not_stated():
    doubt = LOSS._replace(proved=False)
    assert headline(doubt) == "No win was found after this move."
    assert headline(doubt._replace(kind="wasted", wasted=2)) == "This move seems to have cost 2 builds."
    assert summary(Review("undecided", (doubt,))) == "The last win that the search found was before move 5."
    assert "could not tell" in summary(Review("undecided"))
    assert "could not tell" in summary(Review("lost"))
    assert summary(Review("won", builds=9, par=7)) == "You won, but 2 builds could have been saved."
    assert summary(Review("won")) == "You won."
    assert "found no way" in summary(Review("won", builds=9, par=9))


def test_moves_are_named_by_their_cards():
    level = BUILT_IN.level("napoleons-forty")
    start = level.rules.start(1)
    state = start._replace(columns=(((Card(0, 7),),), ((Card(0, 8),),), ()))
    seven, eight = (level.deck.card_name(Card(0, rank)) for rank in (7, 8))
    assert describe_move(level, state, parse_move("t1-t2")) == f"{seven} onto the {eight}"
    assert describe_move(level, state, parse_move("t1-t3")) == f"{seven} to empty column 3"
    assert describe_move(level, state, DEAL) == "Deal"
    assert describe_move(level, state._replace(stock=()), DEAL) == "Turn the waste over"
