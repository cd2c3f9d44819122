import shutil
from datetime import timedelta

import pytest

from game.achievements.catalogue import ACHIEVEMENTS, BACKS
from game.achievements.earned import Achievements
from game.content.puzzles.road import ROAD
from game.content.puzzles.teaching import FIRST_STEPS
from game.descent.charms.catalogue import CHARMS
from game.descent.records import DESCENTS, Record
from game.player.own_games import FIRST_GAMES
from game.player.profile import Profile
from game.player.records.results import HighScore
from game.player.training.record import FIRST_TRIES, FirstTry
from game.sprint.records import SPRINTS, SprintResult
from tests.player.records.samples import a_run, a_sprint, a_win
from tests.player.tables import DAY
from tests.support.conformance import DATA

GAMES = list(FIRST_GAMES)
ONE_A_DECK = list({deck: game for game, deck in FIRST_GAMES.items()}.values())
SUNDAY = DAY + timedelta(6 - DAY.weekday())
KINDS = {Record: DESCENTS, SprintResult: SPRINTS, FirstTry: FIRST_TRIES}


def streak(days):
    return [a_win(daily=day, day=day) for day in (DAY - timedelta(back + 9) for back in range(days))]


def solved(count, **changes):
    return [a_win(puzzle=f"oberon-{number:02}", **changes) for number in range(count)]


def tries(count, rating=900):
    return [FirstTry(str(number), number, True, rating) for number in range(count)]


# Each is earned by the last of its records, and not before.
DEEDS = {
    "first-win": [a_win(won=False), a_win(helped=True, shown=True), a_win(helped=True)],
    "hard-win": [
        a_win(difficulty="hard", helped=True),
        a_win(difficulty="hard", arcade=True, at=1.0),
        a_win(difficulty="hard"),
    ],
    "three-stars": [a_win(GAMES[9], builds=4), a_win(GAMES[0]), *map(a_win, GAMES[:5])],
    "every-deck": [a_win("my-own"), *map(a_win, ONE_A_DECK)],
    "hundred-wins": [a_win(deal=1), a_win(helped=True), *(a_win(deal=deal) for deal in range(1, 101))],
    "every-game": [a_win("my-own"), *map(a_win, GAMES)],
    "first-steps": [a_win(puzzle=each, helped=True) for each in ("learn-01", *FIRST_STEPS)],
    "golds": solved(30, builds=4) + solved(25),
    "deep": [a_win(puzzle="oberon-01", builds=builds, par=par) for builds, par in ((7, 7), (9, 8), (8, 8))],
    "puzzle-decks": [a_win(game, puzzle=f"{game}-01") for game in ONE_A_DECK],
    "puzzles": solved(150, builds=9),
    "road": [a_win(puzzle=f"{plan.series}-{number:02}") for plan in ROAD for number in range(1, 17)],
    "first-tries": tries(50),
    "rating": tries(20, rating=2400),
    "full-day": [a_win(daily=DAY), a_win(daily=DAY, puzzle="oberon-01"), a_sprint(daily=str(DAY))],
    "sunday": [
        a_win(daily=SUNDAY),
        a_win(daily=DAY, puzzle="oberon-01"),
        a_win(daily=SUNDAY, puzzle="oberon-02"),
    ],
    "week": streak(7),
    "month": streak(30),
    "boards": [
        HighScore("run", "oberon", str(DAY), 5, 3, at=1.0),
        a_sprint(cleared=11),
        a_sprint(timed=False),
        a_sprint(again=True),
        a_sprint(cleared=12),
    ],
    "points": [a_sprint(best_combo=29), a_sprint(best_combo=30)],
    "guardian": [a_run(), a_run(floor=2)],
    "minotaur": [a_run(floor=3), a_run(floor=3, won=True)],
    "charms": [a_run(charms=tuple(CHARMS)[:14]), a_run(charms=tuple(CHARMS)[13:15])],
    "flawless": [a_run(won=True), a_run(won=True, at_par=4, given_up=1), a_run(won=True, at_par=4)],
    "ladder": [a_run(rung=4), *(a_run(won=True, rung=rung) for rung in (0, 0, 1, 2))],
}
DEEDS_OF_2_0 = {
    "first-steps": [a_win(puzzle=f"learn-{number:02}") for number in range(1, 15)],
    "hard-win": [a_win(difficulty="hard", arcade=True)],
    "boards": [HighScore(f"run-{board}", "oberon", str(DAY), 5, board) for board in (2, 3)],
    "points": [HighScore(f"run-{score}", "oberon", str(DAY), score, 1) for score in (19_999, 20_000)],
}


@pytest.mark.parametrize(
    ("name", "records"),
    [*((each.id, DEEDS[each.id]) for each in ACHIEVEMENTS), *DEEDS_OF_2_0.items()],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_is_earned_by_its_deed_and_not_before(name, records):
    profile = Profile()
    achievements = Achievements(profile)

    def earned_after(some):
        for record in some:
            (profile.log(KINDS[type(record)]) if type(record) in KINDS else profile.statistics).add(record)
        return name in {each.id for each in achievements.earned()}

    assert not earned_after(records[:-1])
    assert earned_after(records[-1:])
    profile.close()


def test_every_locked_charm_and_every_back_is_the_reward_of_one():
    locked = [charm.id for charm in CHARMS.values() if charm.locked]
    assert sorted(each.charm for each in ACHIEVEMENTS if each.charm) == sorted(locked)
    assert sorted(each.back for each in ACHIEVEMENTS if each.back) == sorted(BACKS)


def test_the_results_of_release_1_count(home):
    shutil.copytree(DATA / "folder-1.0" / "home", home)
    done = {each.achievement.id: each.done for each in Achievements(Profile()).progress()}
    assert done["first-win"] == 1 and done["week"] >= 1
