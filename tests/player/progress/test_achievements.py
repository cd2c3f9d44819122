import shutil
from datetime import timedelta
from pathlib import Path

import pytest

from game.descent.charms import CHARMS
from game.descent.seeds import seed_of
from game.player.modes.arcade import Arcade
from game.player.own_games import FIRST_GAMES
from game.player.progress.achievements import ACHIEVEMENTS, BACKS, Achievements
from game.player.records.results import HighScore
from tests.player.records.samples import a_run, a_win, descents
from tests.player.tables import DAY, SHELF, win
from tests.support.sample_games import BUILT_IN

GAMES = BUILT_IN.level_ids()
ONE_A_DECK = list({deck: game for game, deck in FIRST_GAMES.items()}.values())
SUNDAY = DAY + timedelta(6 - DAY.weekday())


def streak(days):
    return [a_win(daily=day, day=day) for day in (DAY - timedelta(back + 9) for back in range(days))]


def solved(puzzles, **changes):
    return [a_win(puzzle=each.id, **changes) for each in puzzles]


# Each is earned by the last of its records, and not before.
DEEDS = {
    "first-win": [a_win(won=False), a_win(helped=True)],
    "hard-win": [a_win(), a_win(difficulty="hard", helped=True), a_win(difficulty="hard")],
    "three-stars": [a_win(GAMES[9], builds=4), a_win(GAMES[0]), *map(a_win, GAMES[:5])],
    "every-deck": [a_win("my-own"), *map(a_win, ONE_A_DECK)],
    "hundred-wins": [a_win(deal=1), a_win(helped=True), *(a_win(deal=deal) for deal in range(1, 101))],
    "every-game": [a_win("my-own"), *map(a_win, GAMES)],
    "first-steps": solved(SHELF.teaching()[:1] + SHELF.teaching(), helped=True),
    "golds": solved(SHELF.all()[-1:], builds=4) + solved(SHELF.all()[:25]),
    "puzzle-decks": solved(SHELF.of_game(game)[0] for game in ONE_A_DECK),
    "puzzles": solved(SHELF.all()[:150], builds=9),
    "full-day": [a_win(daily=DAY), a_win(daily=DAY, puzzle="oberon-01"), a_run(seed=seed_of(DAY), floor=2)],
    "sunday": [
        a_win(daily=SUNDAY),
        a_win(daily=DAY, puzzle="oberon-01"),
        a_win(daily=SUNDAY, puzzle="oberon-02"),
    ],
    "week": streak(7),
    "month": streak(30),
    "boards": [HighScore(f"run-{board}", "oberon", str(DAY), 5, board) for board in (2, 3)],
    "points": [HighScore(f"run-{score}", "oberon", str(DAY), score, 1) for score in (19_999, 20_000)],
    "guardian": [a_run(), a_run(floor=2)],
    "minotaur": [a_run(floor=3), a_run(floor=3, won=True)],
    "charms": [a_run(charms=tuple(CHARMS)[:14]), a_run(charms=tuple(CHARMS)[13:15])],
    "flawless": [a_run(won=True), a_run(won=True, at_par=4, given_up=1), a_run(won=True, at_par=4)],
    "ladder": [a_run(rung=4), *(a_run(won=True, rung=rung) for rung in (0, 0, 1, 2))],
}


@pytest.mark.parametrize("achievement", ACHIEVEMENTS, ids=lambda each: each.id)
def test_each_is_earned_by_its_deed_and_not_before(copy, achievement):
    runs, (*before, last) = [], DEEDS[achievement.id]

    def earned_after(records):
        for record in records:
            runs.append(record) if hasattr(record, "rung") else copy.statistics.add(record)
        return achievement in Achievements(copy.statistics, descents(*runs)).earned()

    assert not earned_after(before)
    assert earned_after([last])


def test_every_locked_charm_and_every_back_is_the_reward_of_one():
    locked = [charm.id for charm in CHARMS.values() if charm.locked]
    assert sorted(each.charm for each in ACHIEVEMENTS if each.charm) == sorted(locked)
    assert sorted(each.back for each in ACHIEVEMENTS if each.back) == sorted(BACKS)


def test_the_results_of_release_1_count(home, launch):
    shutil.copytree(Path(__file__).parents[2] / "data" / "folder-1.0" / "home", home)
    progress = Achievements(launch().statistics, descents()).progress()
    done = {each.achievement.id: each.done for each in progress}
    assert done["first-win"] == 1 and done["week"] >= 1 and done["points"] > 0


def test_a_cleared_board_of_time_attack_earns_and_shows_its_bonus(copy):
    sitting = copy.dealer.start(Arcade(), BUILT_IN.level("five-trumps"))
    sitting.advance(20)
    win(sitting).advance(50)
    seconds = int(sitting.mode.countdown(sitting.game).left)
    assert sitting.outcome.text == f"Time bonus: {seconds * 10:,} points for {seconds} seconds left."
    assert copy.dealer.following(sitting).score == sitting.score == sitting.game.score.points + seconds * 10
