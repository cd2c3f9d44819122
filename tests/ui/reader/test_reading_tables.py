import re

import pytest

from game.engine.moves import parse_move
from game.ui import routes
from game.ui.reader import answers
from game.ui.table.spots import Spot, Zone


def sit(window, reader, game="five-trumps", deal=3, face_up=False):
    table = window.sit(game, deal)
    # Par is told whenever the solver happens to find it.
    table.sitting.par = None
    table.game.face_up = face_up
    reader.settle()
    return table


def names(table, cards):
    return [table.game.level.deck.card_name(card) for card in cards]


@pytest.mark.parametrize("game", ["omiya", "quadrangle"])
def test_nothing_told_depends_on_the_order_of_a_face_down_talon(window, reader, game):
    table = sit(window, reader, game, 1)

    def told():
        places = [answers.where(table.game, card) for card in table.game.level.deck.cards]
        return [reader.press(key) for key in "aock"], reader.names[2:], places

    before = told()
    table.game.start = table.game.start._replace(stock=table.game.start.stock[::-1])
    assert told() == before


def test_the_tree_has_every_column_and_each_face_up_row(window, reader):
    table = sit(window, reader, face_up=True)
    lists = {node.name: [each.name for each in node.children] for node in reader.tree.children}
    assert lists["Column 1"] == ["6 of Roses, alone in column 1, in play"]
    assert len(lists["Foundations"]) == 4
    row = ", ".join(names(table, table.game.state.stock[:4]))
    assert lists["Talon"][:2] == ["18 cards in the talon", f"Deal 1 from now: {row}"]
    assert reader.press("c") == f"Coming next: {row}. 18 cards in the talon."
    assert reader.press("d") == f"Dealt: {row}."
    assert reader.press("z") == "The deal is taken back."


def test_a_move_by_the_readers_own_actions_is_told_and_so_is_its_undoing(window, reader):
    table = sit(window, reader, "quadrangle", 1)
    assert "7 of Spades from column 2 onto 8 of Spades in column 4." in reader.press("a")
    reader.ask("click", "7 of Spades, foot of column 2, can move")
    assert reader.focus.name == "Put down: 7 of Spades onto 8 of Spades in column 4"
    assert reader.ask("click", "Put down").startswith("7 of Spades onto 8 of Spades in column 4.")
    assert table.game.moves[0] == parse_move("t2-t4")
    assert reader.press("z").startswith("Taken back: 7 of Spades onto 8 of Spades in column 4.")


def test_the_same_refusal_is_spoken_each_time(window, reader):
    sit(window, reader)
    assert reader.press("f") == reader.press("f") == f"{window.app.toasts.remark.text}."


def test_a_puzzle_is_told_from_its_note_to_its_medal_with_a_cascade_in_one_sentence(window, reader):
    reader.press("return right")
    assert "The card that you need is buried." in reader.press("return")
    table = window.scene
    reader.keyboard.move(parse_move("t3-t2"))
    window.until(lambda: window.scene is not table)
    window.wait(2)
    assert reader.said[0] == "4 of Roses onto 5 of Roses in column 2. 1 build, par 1."
    assert re.fullmatch(r"\d+ cards follow to the foundations, making 26 of 26\. Won\.", reader.said[1])
    assert reader.said[2].startswith("Gold.")
    assert "Builds: 1, Par: 1" in reader.said[2]


def test_a_hint_names_its_move(window, reader):
    table = sit(window, reader)
    table.sitting.note_help()
    reader.keyboard.key("h")
    window.until(lambda: table.pointing.hand.suggestion)
    assert re.search(r"Suggested: .+\. (This move|Only a guess)", reader.settle())


def test_the_coach_is_heard_and_repeats_the_move_after_a_wrong_one(window, reader):
    window.app.open(routes.LESSON, "labyrinth", lambda: None)
    wanted = "Suggested: Water (2) from column 1 to the foundation."
    said = reader.settle()
    assert window.scene.task.words in said
    assert said.endswith(wanted)
    assert reader.press("d").endswith(wanted)
    assert reader.press("d").endswith(wanted)


def test_the_keys_answer_on_screen_with_no_reader_and_leave_the_focus_alone(window, reader):
    table = sit(window, reader)
    window.app.reader_link = None
    assert reader.press("l") == ""
    assert window.app.toasts.remark.text.startswith("Column 2 has 1 card: ")
    reader.press("j j")
    assert window.app.toasts.remark.text.startswith("Column 4 has 1 card: ")
    assert table.pointing.cursor.spot == Spot(Zone.COLUMN, 0, 0)


def test_the_right_stick_reads_and_finds_a_card(window, reader, pad):
    sit(window, reader, face_up=True)

    def flick(axis, value):
        pad.axis(axis, value)
        pad.axis(axis, 0)
        return reader.settle()

    assert flick(2, 32000).startswith("Column 2 has")
    assert flick(3, 32000).endswith("You can deal.")
    flick(3, -32000)
    pad.choose("find_card")
    reader.settle()
    assert reader.focus.name == "Rank: 7"
    pad.button("A")
    assert reader.settle() == "7 of Roses: in 2 deals, to column 4."


def test_the_foundations_tell_where_their_next_cards_lie(window, reader):
    sit(window, reader)
    reader.press("d")
    said = reader.press("o")
    assert "Next: 2 of Shields, foot of column 2." in said
    assert said.count("Wanted, but not dealt yet: ") == 1
    assert said.count("2 of Shields") == 1
