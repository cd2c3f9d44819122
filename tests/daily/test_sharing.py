from datetime import date

from game.composer.study import Study
from game.daily.sharing import puzzle_strip, share_text
from game.engine.moves import is_build
from game.player.modes.daily import FIRST_TRIES
from tests.daily.samples import add_run, add_sprint, ago, calendar, puzzle_of, sit_at_puzzle
from tests.player.records.samples import a_win
from tests.player.tables import DAY, SHELF, play


def strip(copy, day=DAY):
    return puzzle_strip(copy.profile.log(FIRST_TRIES).get(str(day)), SHELF, copy.dealer.level)


def test_a_first_try_at_par_is_all_green(copy):
    play(sit_at_puzzle(copy), puzzle_of(DAY).moves)
    assert strip(copy) == "🟩" * puzzle_of(DAY).par


def test_the_strip_shows_where_the_first_try_went_wrong_whatever_came_after(launch):
    first, line = launch(), puzzle_of(DAY).moves
    sitting = sit_at_puzzle(first)
    study, kept = Study(sitting.game.rules, sitting.game.state), 0
    for move in line:
        state = sitting.game.state
        wrong = [each.move for each in study.options(state) if not each.keeps_par] if is_build(move) else []
        if kept and wrong:
            sitting.play(wrong[0])
            break
        sitting.play(move)
        kept += is_build(move)
    second = launch()
    sitting = sit_at_puzzle(second)
    sitting.restart()
    play(sitting, line)
    assert sitting.outcome.medal == 3 and strip(second) == "🟩" * kept + "🟥↩️"


def test_a_puzzle_from_a_real_deal_has_a_strip_too(copy):
    day = date(2026, 12, 25)
    sitting, line = sit_at_puzzle(copy, day), puzzle_of(day).moves
    play(sitting, line[: next(at for at, move in enumerate(line) if is_build(move)) + 1])
    sitting.hint()
    assert strip(copy, day) in ("🟩↩️", "⬜↩️")


def test_the_text_tells_each_first_try_under_its_best_result(copy):
    copy.statistics.add(a_win(daily=ago(1)))
    copy.statistics.add(a_win(daily=DAY, builds=4))
    add_sprint(copy, "ccmcccccmccm")
    add_sprint(copy, "c" * 18)
    add_run(copy, floor=2, guardians=1, story="ppox", charms=("hook",))
    assert share_text(calendar(copy), DAY, "").splitlines() == [
        "Labyrinth Solitaire, 31 January 2030",
        "🥇 Daily Sprint: 18 tables",
        "🟩🟩🟥🟩🟩🟩🟩🟩🟥🟩",
        "🟩🟥",
        "🥈 Daily deal: Silver in 3:12",
        "🥉 Daily Descent: Floor 2 with 12,340 points",
        "🟩🟩🟨🟥",
        "🔥 Streak: 2 days",
    ]
