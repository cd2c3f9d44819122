from build.sprint.simulate import play
from game.sprint.run import Sprint
from game.sprint.tables import Tables
from tests.sprint.playing import clear, miss, right
from tests.support.sample_games import BUILT_IN


def new(timed=True):
    return Sprint(Tables(7, BUILT_IN.level), timed)


def test_the_clock_starts_at_the_first_build():
    sprint = new()
    sprint.tick(500)
    assert (sprint.left, sprint.over) == (180, False)
    right(sprint)
    sprint.tick(179.5)
    assert not sprint.over
    sprint.tick(3)
    assert (sprint.left, sprint.seconds, sprint.over) == (0, 180, True)


def test_combos_add_time_and_heat():
    sprint, gains, heats = new(), {}, {}
    for _ in range(61):
        if seconds := right(sprint).seconds:
            gains[sprint.combo], heats[sprint.combo] = seconds, sprint.heat
    assert gains == {5: 3, 12: 5, 20: 7, 30: 10, 45: 10, 60: 10}
    assert list(heats.values()) == [1, 2, 3, 4, 4, 4] and sprint.left == 180 + 45


def test_a_miss_costs_ten_seconds_and_the_combo_and_brings_the_next_table():
    sprint = clear(new(), 4)
    missed = sprint.judge.table
    assert miss(sprint) == (False, True, -10)
    assert (sprint.left, sprint.combo, sprint.best_combo, sprint.heat) == (173, 0, 6, 0)
    assert (sprint.story, sprint.misses, sprint.judge.table) == ("ccccm", [missed.code], sprint.tables[5])


def test_a_miss_in_the_last_seconds_ends_it():
    sprint = clear(new())
    sprint.tick(172)
    miss(sprint)
    assert (sprint.over, sprint.left, sprint.story) == (True, 0, "cm")


def test_the_untimed_form_has_one_skip_and_ends_at_a_miss():
    sprint = clear(new(timed=False), 4)
    sprint.tick(9999)
    sprint.skip()
    sprint.skip()
    assert (sprint.story, sprint.combo, sprint.over) == ("ccccs", 6, False)
    assert miss(sprint).seconds == 0 and sprint.over


def test_the_timed_form_has_no_skip():
    sprint = new()
    sprint.skip()
    assert not sprint.begun


def test_thought_pays():
    seeds = [Tables(seed, BUILT_IN.level) for seed in range(1, 7)]
    random, careful = (sum(play(tables, sight, 4).cleared for tables in seeds) for sight in (0, 2))
    assert random < careful / 4
