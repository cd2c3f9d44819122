"""Medals, help that lapses, and puzzles that cannot be opened."""

import shutil

import pytest

from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import built_in_folder
from game.engine.errors import UserError
from game.player.modes.puzzle import puzzles_in_progress
from game.player.records.results import Medal, Result
from game.player.supply.chapters import Chapters
from tests.player.tables import SHELF, play, wasteful_line, win
from tests.support.sample_games import BUILT_IN

LEVEL = BUILT_IN.level("relaxed-labyrinth")
PUZZLES = SHELF.of_game(LEVEL.id)
PUZZLE = PUZZLES[0]


@pytest.mark.parametrize(
    ("over", "helped", "medal"),
    [
        (0, False, "GOLD"),
        (1, False, "SILVER"),
        (2, False, "SILVER"),
        (3, False, "BRONZE"),
        (0, True, "BRONZE"),
    ],
)
def test_medals(over, helped, medal):
    result = Result(
        "id", LEVEL.id, "2030-01-31", 1, True, 9, 9, 9, helped, False, "", "", 4 + over, 4, PUZZLE.id
    )
    assert result.medal is Medal[medal]


def test_the_best_medal_and_the_fewest_builds_are_kept_and_nothing_else_is_counted(launch):
    copy = launch()
    for puzzle in PUZZLES:
        sitting = copy.dealer.puzzle(puzzle)
        if line := wasteful_line(copy, sitting):
            break
    medals = []
    for moves in (line, puzzle.moves, line):
        play(sitting, moves)
        medals.append((sitting.outcome.medal is Medal.GOLD, copy.statistics.medal(puzzle.id) is Medal.GOLD))
        sitting = copy.dealer.retry(sitting)
    assert medals == [(False, False), (True, True), (False, True)]
    record = launch().statistics
    assert (record.medal(puzzle.id), record.fewest_builds(puzzle.id)) == (Medal.GOLD, puzzle.par)
    assert record.summary().played == 0


def test_each_puzzle_keeps_its_own_moves_through_a_kill(launch):
    copy = launch()
    moves = [play(copy.dealer.puzzle(puzzle), puzzle.moves[:2]) for puzzle in PUZZLES[:3]]
    copy.dealer.puzzle(PUZZLES[3]).close()
    after = launch()
    assert puzzles_in_progress(after.saves) == [puzzle.id for puzzle in PUZZLES[2::-1]]
    assert [play(after.dealer.puzzle(puzzle), []) for puzzle in PUZZLES[:3]] == moves


@pytest.mark.parametrize("way", ["hint", "review", "practice"])
def test_help_costs_silver_and_gold_on_each_day_that_it_is_taken(copy, way):
    for _ in range(2):
        sitting = copy.dealer.puzzle(PUZZLE)
        assert "bronze" in sitting.help_cost
        play(sitting, PUZZLE.moves[:1])
        if way == "practice":
            copy.dealer.try_from(sitting.game, 0).hint()
        else:
            sitting.hint() if way == "hint" else sitting.note_review()
        sitting.restart()
        assert win(sitting).outcome.medal is Medal.BRONZE
        assert win(copy.dealer.retry(sitting)).outcome.medal is Medal.BRONZE
        copy.sleep()
    assert win(copy.dealer.puzzle(PUZZLE)).outcome.medal is Medal.GOLD


@pytest.mark.parametrize(
    ("next_day", "medal"), [((), "BRONZE"), (("restart",), "GOLD"), (("restart", "undo"), "BRONZE")]
)
def test_yesterdays_help_lapses_only_with_the_moves_that_it_showed(copy, next_day, medal):
    sitting = copy.dealer.puzzle(PUZZLE)
    sitting.play(sitting.hint().move)
    copy.sleep()
    resumed = copy.dealer.puzzle(PUZZLE)
    for action in next_day:
        getattr(resumed, action)()
    assert win(resumed).outcome.medal is Medal[medal]
    assert "tomorrow" not in resumed.outcome.advice


def test_new_help_on_a_puzzle_helped_yesterday_counts_today(copy):
    sitting = copy.dealer.puzzle(PUZZLE)
    sitting.play(sitting.hint().move)
    copy.sleep()
    sitting.hint()
    assert win(copy.dealer.retry(win(sitting))).outcome.medal is Medal.BRONZE


@pytest.fixture
def file(tmp_path):
    return shutil.copytree(built_in_folder(), tmp_path / "puzzles") / f"{LEVEL.id}.txt"


def with_shelf(copy, file):
    copy.dealer.chapters = Chapters(copy.statistics, PuzzleShelf(file.parent))
    return copy.dealer


DAMAGE = {
    "cut short": lambda data: data[:40],
    "emptied": lambda data: b"",
    "zeroed": lambda data: bytes(len(data)),
    "without this puzzle": lambda data: data.partition(b"\n")[2],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_save_whose_puzzle_cannot_be_read_says_so_and_waits(launch, file, damage):
    first = launch()
    win(first.dealer.puzzle(PUZZLES[1]))
    moves = play(first.dealer.puzzle(PUZZLE), PUZZLE.moves[:2])
    file.write_bytes(DAMAGE[damage](file.read_bytes()))
    damaged = launch()
    dealer = with_shelf(damaged, file)
    with pytest.raises(UserError, match=f"its save is kept: .*{LEVEL.id}"):
        dealer.resume(LEVEL, slot=f"puzzle-{PUZZLE.id}")
    assert dealer.chapters.next_step() is not None
    mended = launch()
    assert play(mended.dealer.puzzle(PUZZLE), []) == moves
    assert mended.statistics.medal(PUZZLES[1].id) is Medal.GOLD


def test_next_passes_over_a_puzzle_that_does_not_replay(copy, file):
    first, spoilt, third = PUZZLES[:3]
    file.write_text(file.read_text().replace(f"| {spoilt.deal} |", f"| {spoilt.deal + 1} |"))
    dealer = with_shelf(copy, file)
    assert dealer.following(win(dealer.puzzle(first))).game.setup == third.setup
    with pytest.raises(UserError, match=f"{spoilt.id}.*damaged"):
        dealer.puzzle(dealer.chapters.shelf.get(spoilt.id))
