import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.solver.background.process import Priority, SolverProcess
from game.solver.solve import solve, solve_within
from tests.solver.waiting import describe_process, die, result_of, starts, wait_until, work_until_released
from tests.support.conformance import reference_rules

ORPHAN = """
import pathlib, sys
from game.solver.background.process import Priority, SolverProcess
from tests.solver.waiting import *
solver, folder = SolverProcess(), pathlib.Path(sys.argv[1])
solver.submit(work_until_released, folder, seconds=600, priority=Priority.ADVICE)
wait_until(lambda: starts(folder))
print("working", flush=True)
sys.stdin.read()
"""


@pytest.fixture
def solver():
    solver = SolverProcess()
    yield solver
    solver.close()


def submit(solver, function, *arguments, priority=Priority.ADVICE):
    return solver.submit(function, *arguments, seconds=600, priority=priority)


def test_it_starts_on_demand_in_the_background_without_pygame(solver):
    assert solver.pid is None
    seen = result_of(submit(solver, describe_process))
    assert seen["pid"] == solver.pid != os.getpid()
    assert not seen["pygame"]
    assert sys.platform == "win32" or seen["nice"] >= min(os.nice(0) + 1, 19)
    rules = reference_rules("labyrinth")
    assert (
        result_of(submit(solver, solve_within, rules, rules.start(7)))[:2]
        == solve(rules, rules.start(7), 9)[:2]
    )


def test_a_cancelled_job_makes_way_in_the_same_process(solver, tmp_path):
    job = submit(solver, work_until_released, tmp_path)
    wait_until(lambda: starts(tmp_path))
    pid = solver.pid
    job.cancel()
    assert result_of(submit(solver, describe_process))["pid"] == pid
    assert job.done and job.result is None


def test_a_job_gives_way_to_a_more_urgent_one_and_starts_again(solver, tmp_path):
    job = submit(solver, work_until_released, tmp_path, priority=Priority.SPARE_TIME)
    wait_until(lambda: starts(tmp_path))
    assert result_of(submit(solver, describe_process)) and not job.done
    (tmp_path / "released").touch()
    assert result_of(job) == "released" and starts(tmp_path) == 2


def test_a_killed_process_is_replaced_and_its_job_done_again(solver, tmp_path):
    job = submit(solver, work_until_released, tmp_path)
    wait_until(lambda: starts(tmp_path))
    os.kill(solver.pid, signal.SIGTERM)
    wait_until(lambda: starts(tmp_path) == 2)
    (tmp_path / "released").touch()
    assert result_of(job) == "released"


def test_a_job_that_keeps_killing_the_process_is_given_up(solver):
    assert result_of(submit(solver, die)) is None
    assert result_of(submit(solver, describe_process))


def test_closing_ends_the_process_and_every_job(solver, tmp_path):
    job = submit(solver, work_until_released, tmp_path)
    wait_until(lambda: starts(tmp_path))
    solver.close()
    assert job.done and solver.pid is None
    assert submit(solver, describe_process).done and solver.pid is None


@pytest.mark.parametrize("killed", [True, False])
def test_it_ends_with_a_game_that_never_closed_it(killed, tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-c", ORPHAN, tmp_path], cwd=Path(__file__).parents[2], **pipes
    ) as game:
        assert game.stdout.readline().strip() == b"working"
        if killed:
            game.kill()
        # The solver shares the game's output, which therefore ends only when both have gone.
        assert game.communicate(timeout=60) == (b"", b"")
    assert starts(tmp_path) == 1
