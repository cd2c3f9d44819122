"""The tables that a seed composes, checked against the engine's own rules where it has them."""

import hashlib

import pytest

from game.descent.maze import Kind, build_maze
from game.descent.room_tables import Composition, pack_for
from game.descent.table.guardians import GUARDIANS
from game.descent.table.search import shortest_line
from game.descent.table.twists import NO_TWIST
from game.engine.moves import is_build
from game.solver.labyrinth.board import as_move
from tests.support.descent_runs import CATALOG, at_cards, best_moves, in_room, played, table_of


def plain_wins(rules, state, builds):
    """Every line of so many builds that wins the ordinary game."""
    while move := rules.safe_move(state):
        state = rules.apply(state, move)[0]
    if state.won:
        yield ()
    for move in filter(is_build, rules.legal_moves(state)) if builds else ():
        cards = state.stack_at(move.source)[-move.size :]
        for rest in plain_wins(rules, rules.apply(state, move)[0], builds - 1):
            yield ((cards, move.target.column), *rest)


def test_an_ordinary_table_has_the_par_on_its_door():
    run = in_room(lambda room: room.kind is Kind.TABLE)
    rules, state = CATALOG.level(run.room.game).rules, run.pack.state(run.play.position)
    assert len(state.cards) <= 30
    assert next(plain_wins(rules, state, run.room.par - 1), None) is None
    assert next(plain_wins(rules, state, run.room.par))


@pytest.mark.parametrize("guardian", GUARDIANS)
def test_a_guardian_spoils_every_line_that_would_be_best_without_it(guardian):
    run = in_room(lambda room: room.twist.id == guardian and (room.floor == 1 or guardian == "minotaur"))
    pack, twist, start = run.pack, run.room.twist, run.play.position
    without = len(shortest_line(pack, NO_TWIST, start, run.room.par))
    lines = list(plain_wins(pack.rules, pack.state(start), without))
    for line in lines:
        position = start
        for cards, target in line:
            same = (
                each
                for each in twist.builds(pack, position)
                if (pack.stack(each[0]), each[3]) == (cards, target)
            )
            if (play := next(same, None)) is None:
                break
            position = twist.answer(pack, pack.moved(position, play))
        assert not position.cleared
    assert lines
    assert len(moves := best_moves(run)) == run.room.par
    assert played(run, *moves).guardians == 1


@pytest.mark.parametrize(
    ("guardian", "warning", "columns"),
    [
        ("minotaur", "overturns column 2", ["a13", "a12 a11 a9 b12", "b13 a10 b10 b11"]),
        ("janus", "columns 2 and 3", ["a13", "b13 a9 a11 a12", "b12 a10 b10 b11"]),
        ("hydra", "head of column 2", ["a13", "a9 b12 a11 a12", "b13 a10 b10 b11"]),
        ("harpy", "column 3 to column 1", ["a13 b11", "b12 a9 a11 a12", "b13 a10 b10"]),
        ("cyclops", "foot of column 2", ["a13", "b12 a12 a9 a11", "b13 a10 b10 b11"]),
    ],
)
def test_a_guardian_does_what_it_announced(guardian, warning, columns):
    run = at_cards("| b12 a9 a11 a12 | b13 a10 b10 b11 a13", twist=guardian)
    assert warning in run.room.twist.threat(run.pack, run.play.position, CATALOG.level(run.room.game).deck)
    acted = run.pack.state(played(run, "t3-t1").play.stages[1])
    assert [" ".join(str(card) for stack in each for card in stack) for each in acted.columns] == columns


def test_twenty_runs_share_no_table():
    firsts = [
        (seed, next(room for room in build_maze(seed).rooms.values() if room.game)) for seed in range(1, 21)
    ]
    tables = [pack_for(CATALOG, room).state(table_of(seed, room).position).columns for seed, room in firsts]
    assert len(set(tables)) == len(tables)


def test_a_table_composed_in_pieces_is_the_same():
    room = next(room for room in build_maze(3).rooms.values() if room.game)
    slowly = Composition(pack_for(CATALOG, room), 3, room)
    while not slowly.found:
        slowly.work(0.0005)
    assert slowly.found == table_of(3, room)


def test_a_seed_gives_the_run_that_it_always_has():
    """If this must change, shared codes and daily runs change with it."""
    rooms = [room for room in build_maze(2024).rooms.values() if room.floor == 1]
    seen = [(room.id, room.kind.value, room.game, room.par, room.oil, room.twist.id) for room in rooms]
    seen += [[str(as_move(play)) for play in table_of(2024, room).line] for room in rooms[1:3]]
    assert hashlib.sha256(repr(seen).encode()).hexdigest()[:12] == "3df3b49764b8"


@pytest.mark.parametrize("seed", range(1, 13))
def test_the_doors_of_a_fork_differ_and_the_minotaur_is_last(seed):
    maze = build_maze(seed)
    for room in maze.rooms.values():
        assert len({maze.rooms[door].kind for door in room.doors}) == len(room.doors)
    guardians = [maze.guardian_of(floor).twist.id for floor in maze.maps]
    assert guardians[-1] == "minotaur" and len(set(guardians)) == 3
