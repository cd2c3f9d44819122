from dataclasses import replace
from datetime import date

import pytest

from game.content.catalog import Catalog
from game.content.puzzles.library import PuzzleShelf
from game.descent.actions import Abandon, Buy, Clear, Enter, GiveUp, Pass, RunError, Take
from game.descent.charms import CHARMS, STARTING_POOL
from game.descent.ladder import RUNGS
from game.descent.maze import Kind, build_maze
from game.descent.rules import CharmedRules, builds_in
from game.descent.run import CAPACITY, Phase, Run
from game.descent.seeds import draw, read_seed, seed_code, seed_of
from game.descent.spells import SPELLS
from game.descent.tables import read_table, shelf, shelf_names
from game.descent.tally import tally
from game.descent.twists import TWISTS, Build
from game.engine.errors import UserError
from game.engine.moves import FOOT, Place, is_build
from game.player.supply import codes
from tests.support.descent_runs import at_par


@pytest.fixture
def catalog():
    return Catalog()


def standing_in(catalog, kind, **changes):
    """A run that has just entered the first room of that kind in some maze."""
    runs = (Run.begin(catalog, seed) for seed in range(1, 50))
    run, room = next((run, room) for run in runs for room in run.maze.rooms.values() if room.kind is kind)
    before = next(each for each in run.maze.rooms.values() if room.id in each.doors)
    return replace(run, path=(before.id,), phase=Phase.DOORS, **changes).after(Enter(room.id))


def test_every_table_is_won_at_par_under_its_twist_with_every_charm_held(catalog):
    puzzles = {(puzzle.game, puzzle.deal) for puzzle in PuzzleShelf().all()}
    for name in shelf_names():
        for table in map(read_table, shelf(name)):
            plain = catalog.level(table.game).rules
            rules = CharmedRules.over(plain, CHARMS, dict.fromkeys(SPELLS, 2), TWISTS.get(name[:-2]))
            end = table.position(plain)
            for move in table.moves:
                # Under a twist, a card that went home by itself could spoil the line.
                assert not (rules.twist and is_build(move) and rules.safe_move(end))
                end = rules.apply(end, move)[0]
            assert end.won
            assert [build.charm for build in builds_in(end)] == [""] * table.par
            assert (table.game, table.deal) not in puzzles


@pytest.mark.parametrize("rung", range(len(RUNGS)))
def test_a_player_at_par_loses_no_oil_and_wins(catalog, rung):
    run = start = Run.begin(catalog, 7 + rung, rung)
    while not run.over:
        run = run.after(at_par(run))
    assert (run.phase, run.oil, run.room.twist.id) == (Phase.WON, start.oil, "minotaur")
    assert start.replayed(run.actions) == run


def test_mazes_fork_between_different_rooms_and_repeat_no_table():
    forks = []
    for seed in range(1, 41):
        rooms = build_maze(seed, seed % 2).rooms
        tables = [room.table for room in rooms.values() if room.table]
        assert len(set(tables)) == len(tables)
        forks += [{rooms[door].kind for door in room.doors} for room in rooms.values() if room.doors[1:]]
    assert sum(len(kinds) > 1 for kinds in forks) > 0.9 * len(forks)


def test_a_run_refuses_what_is_not_allowed_now(catalog):
    start, table = Run.begin(catalog, 1), standing_in(catalog, Kind.TABLE)
    wrong = [
        (start, Enter(start.doors[0].id)),
        (start, Take(next(each for each in CHARMS if each not in start.offers))),
        (start.after(Pass()), Enter("3-1")),
        (table, Clear(table.room.table.moves[:-1])),
        (table, Pass()),
        (start.after(Abandon()), Abandon()),
        (standing_in(catalog, Kind.WELL), Buy()),
    ]
    for run, action in wrong:
        with pytest.raises(RunError):
            run.after(action)


def test_giving_up_costs_oil_and_can_put_the_lamp_out(catalog):
    def given_up(**changes):
        run = standing_in(catalog, Kind.TABLE, streak=2, **changes).after(GiveUp())
        return run.phase, run.oil, run.streak

    assert given_up() == (Phase.DOORS, 3, 0)
    assert given_up(charms=("sandals",)) == (Phase.DOORS, 5, 2)
    assert given_up(oil=3) == (Phase.LOST, 0, 0)
    assert given_up(oil=3, charms=("phoenix",)) == (Phase.DOORS, 6, 0)
    assert given_up(oil=3, charms=("phoenix",), relit=True) == (Phase.LOST, 0, 0)


def test_a_well_sells_oil_ever_dearer_until_the_lamp_is_full(catalog):
    well = standing_in(catalog, Kind.WELL, score=10**5)
    full = well.after(Buy()).after(Buy())
    assert (full.oil, full.score, full.can_buy) == (CAPACITY, 10**5 - 3 * well.oil_price, False)


def test_a_shrine_takes_oil_but_never_the_last(catalog):
    shrine = standing_in(catalog, Kind.SHRINE, pool=frozenset(["loom", "bell", "tinder"]))
    assert shrine.offers == ["loom"]
    assert shrine.after(Take("loom")).oil == shrine.oil - 1
    assert not replace(shrine, oil=1).can_take
    assert set(replace(shrine, charms=("hook",)).offers) == shrine.pool


def test_locked_charms_are_not_offered(catalog):
    offered = {charm for seed in range(1, 60) for charm in Run.begin(catalog, seed).offers}
    assert offered == STARTING_POOL - {"bell", "tinder"}


def test_spells_come_back_on_the_next_floor(catalog):
    assert standing_in(catalog, Kind.TABLE, charms=("hook",), spent=("hook",)).uses == {"hook": 1}
    guardian = standing_in(catalog, Kind.GUARDIAN, charms=("hook", "whetstone"), spent=("hook",))
    below = guardian.replayed([GiveUp(), Enter(guardian.room.doors[0])])
    assert (guardian.uses, below.uses) == ({"hook": 3}, {"hook": 4})


@pytest.mark.parametrize(
    ("charms", "builds", "oil", "points", "multiplier"),
    [
        ("", "join park join", 0, 300, 2),
        ("", "join park join join park", -2, 300, 1),
        ("", "hook join", 1, 300, 3),
        ("thread", "join park join join park", -1, 300, 1),
        ("olive", "join park join", 1, 300, 2),
        ("key", "key key join join", 0, 300, 2),
        ("tinder bell", "hook mask join", 1, 300, 7),
        ("loom square", "join park join join park", -2, 620, 1),
        ("comet", "join park join", 0, 380, 2),
        ("chalice tinder", "hook", 3, 600, 5),
        ("ember laurel", "join park join", 0, 300, 2),
    ],
)
def test_what_a_table_of_par_three_pays(catalog, charms, builds, oil, points, multiplier):
    run = standing_in(catalog, Kind.TABLE, charms=tuple(charms.split()))
    stakes = run.stakes._replace(room=replace(run.room, table=replace(run.room.table, par=3)))
    made = [Build(Place(FOOT, 0), 1, (), word == "park", word * (word in CHARMS)) for word in builds.split()]
    paid = tally(stakes, made, 10, None)
    assert (paid.oil, paid.points, paid.multiplier) == (oil, points, multiplier)


def test_ember_and_laurel_pay_at_a_guardian_met_with_little_oil(catalog):
    run = standing_in(catalog, Kind.GUARDIAN, charms=("ember", "laurel"), oil=4)
    assert run.after(at_par(run)).visits[-1].tally.multiplier == 7


def test_a_rush_scores_its_time_left_or_half_without_the_clock(catalog):
    run = standing_in(catalog, Kind.RUSH)
    quick, untimed, late = (run.after(Clear(run.room.table.moves, each)).score for each in (0, None, 999))
    assert quick > late
    assert quick - untimed == untimed - late


def test_seed_codes_carry_the_rung_and_forgive_their_typing():
    assert read_seed(f" {seed_code(2**32 - 1, 5).lower().replace('-', ' ')}\n") == (2**32 - 1, 5)
    assert read_seed(" 42 ") == (42, 0)
    assert len({seed_of(date(2030, 1, day)) for day in range(1, 32)}) == 31


@pytest.mark.parametrize("text", ["", "0", "9" * 10, "²", seed_code(5)[:-1], codes.encode("labyrinth", 5)])
def test_a_bad_seed_gets_a_clear_message(text):
    with pytest.raises(UserError, match="is not a Descent seed"):
        read_seed(text)


def test_shared_seeds_keep_their_runs():
    """A change to the draws or to the tables would change runs that people have shared or saved."""
    assert seed_of(date(2030, 1, 1)) == 2447534493
    assert draw(*map(shelf, shelf_names())) == 17448313695974518287
