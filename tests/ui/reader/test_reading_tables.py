import re

import pytest

from game.engine.moves import parse_move
from game.ui.table import words
from game.ui.table.spots import Spot, Zone
from tests.ui.table.seating import seat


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
        places = [words.where(table.game, card) for card in table.game.level.deck.cards]
        return [reader.press(key) for key in "aock"], reader.names[2:], places

    before = told()
    table.game.start = table.game.start._replace(stock=table.game.start.stock[::-1])
    assert told() == before


def test_the_tree_has_every_column_and_each_face_up_row(window, reader):
    table = sit(window, reader, face_up=True)
    lists = {node.name: [each.name for each in node.children] for node in reader.tree.children}
    assert lists["Column 1"] == ["6 of Roses, alone in column 1, in play"]
    assert len(lists["Home piles"]) == 4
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


def test_a_small_table_is_read_out_and_a_cascade_is_told_in_one_sentence(window, reader):
    table = seat(window, "relaxed-labyrinth", "a13 a10 a11 | a12")
    assert "Column 1 has 3 cards, from head to foot: King of Clubs, 10 of Clubs, " in reader.settle()
    assert not {"Talon", "Home pile 4"} & set(reader.names)
    assert "10 of Clubs, column 1, card 2 of 3, next for home" in reader.names
    reader.keyboard.move(parse_move("t1-t2"))
    window.until(lambda: window.scene is not table)
    assert reader.said[0].startswith("Jack of Clubs onto Queen of Clubs in column 2.")
    assert "4 cards follow home, making 52 of 52. Won." in " ".join(reader.said)


def test_a_hint_names_its_move(window, reader):
    table = sit(window, reader)
    table.sitting.note_help()
    window.until(lambda: not table.sitting.advisor.thinking, frame=0)
    assert "Ask again for more." in reader.press("h")
    assert re.search(r"Suggested: .+\. ", reader.press("h"))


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
    assert "6 of Roses" in " ".join(reader.names)
    pad.button("Right")
    reader.settle()
    pad.button("A")
    assert reader.settle().endswith("7 of Roses: in 2 deals, to column 4.")


def test_the_home_piles_tell_where_their_next_cards_lie(window, reader):
    sit(window, reader)
    reader.press("d")
    said = reader.press("o")
    assert "Next: 2 of Shields, foot of column 2." in said
    assert said.count("Wanted, but not dealt yet: ") == 1
    assert said.count("2 of Shields") == 1
