"""What the statistics say of each way to play. Only running totals and the latest results are read."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from game.content.language import number, tr, tr_count
from game.content.wording import clock, percent
from game.descent.records import DESCENTS, DescentTotals
from game.player.profile import Profile
from game.player.records.results import Medal, Result
from game.player.records.statistics import Statistics
from game.player.training.record import FIRST_TRIES, Form
from game.sprint.records import SPRINTS, SprintTotals

T = TypeVar("T")

LATEST = 20
_FEWEST_FOR_A_TREND = 6


class Point(NamedTuple):
    """One result in a chart."""

    value: int | None
    medal: Medal | None = None


class Figures(NamedTuple):
    id: str
    title: str
    headline: str
    meaning: str
    """Of the headline."""
    lines: list[str]
    chart_title: str
    points: list[Point]
    trend: str = ""
    medals: Counter[Medal] | None = None
    joined: bool = False
    """Whether the chart is a line, and not bars."""


def all_figures(profile: Profile, game_id: str | None) -> list[Figures]:
    """Of whatever has been played."""
    statistics = profile.statistics
    found = [_deals(statistics, game_id), _time_attack(statistics, game_id)]
    if game_id is None:
        found[:0] = [_training(profile), _puzzles(statistics), _sprints(profile), _descents(profile)]
    return list(filter(None, found))


def _training(profile: Profile) -> Figures | None:
    form = profile.log(FIRST_TRIES).totals(Form)
    if not form.tries:
        return None
    lines = [
        tr(
            "Solved at the first try: {solved} of {tries}",
            solved=number(form.solved),
            tries=number(form.tries),
        ),
        tr("Highest rating: {rating}", rating=number(max(form.ratings))),
    ]
    change = number(abs(form.trend))
    trend = tr("up {change}", change=change) if form.trend > 0 else tr("down {change}", change=change)
    points = list(map(Point, form.ratings[-LATEST - 1 :]))
    title, rating = tr("Training"), number(form.rating)
    return Figures(
        "training",
        title,
        rating,
        tr("rating"),
        lines,
        tr("Rating"),
        points,
        trend * bool(form.trend),
        joined=True,
    )


def _puzzles(statistics: Statistics) -> Figures | None:
    if not (medals := statistics.medals()):
        return None
    latest = _latest(each for each in reversed(statistics.results()) if each.puzzle)
    solved = tr_count("puzzle solved", "puzzles solved", len(medals))
    return _of_results("puzzles", tr("Puzzles"), len(medals), solved, [], latest, Counter(medals.values()))


def _deals(statistics: Statistics, game_id: str | None) -> Figures | None:
    record = statistics.summary(game_id)
    if not record.played:
        return None
    lines = [
        tr("Wins in a row: {now}, at best {best}", now=number(record.streak), best=number(record.best_streak))
    ]
    # Games differ too much in size for their times to be compared.
    if game_id and record.best_time is not None:
        lines += [
            tr("Best time: {time}", time=clock(record.best_time)),
            tr("Fewest moves: {count}", count=number(record.fewest_moves or 0)),
            tr("Best score: {score}", score=number(record.best_score)),
        ]
    won = tr_count("won of {played}", "won of {played}", record.won, played=number(record.played))
    latest, medals = statistics.recent(game_id, LATEST), statistics.deal_medals(game_id)
    return _of_results("deals", tr("Deals"), record.won, won, lines, latest, medals)


def _of_results(
    name: str,
    title: str,
    count: int,
    meaning: str,
    lines: list[str],
    latest: list[Result],
    medals: Counter[Medal],
) -> Figures:
    over = [each.over_par for each in latest if each.over_par is not None]
    chart, points = tr("Medals"), [Point(int(each.medal), each.medal) for each in latest]
    trend = _trend([each.medal for each in latest])
    if over:
        lines = [tr("At par lately: {done} of {all}", done=over.count(0), all=len(over)), *lines]
        chart, points = tr("Builds over par"), [Point(each.over_par, each.medal) for each in latest]
        trend = _trend([-each for each in over])
    return Figures(name, title, number(count), meaning, lines, chart, points, trend, medals)


def _sprints(profile: Profile) -> Figures | None:
    log = profile.log(SPRINTS)
    totals = log.totals(SprintTotals)
    if not totals.played:
        return None
    timed = bool(totals.best()) or not totals.best(timed=False)
    lines = [
        tr("Sprints played: {count}", count=number(totals.played)),
        tr("Best combo: {count}", count=number(totals.best_combo)),
    ]
    if timed and (untimed := totals.best(timed=False)):
        lines.append(tr("Most tables without the clock: {count}", count=number(untimed)))
    cleared = [
        each.cleared for each in _latest(each for each in reversed(log.entries) if each.timed == timed)
    ]
    best = totals.best(timed)
    meaning, points = tr_count("table at best", "tables at best", best), list(map(Point, cleared))
    return Figures(
        "sprints", tr("Sprints"), number(best), meaning, lines, tr("Tables cleared"), points, _trend(cleared)
    )


def _descents(profile: Profile) -> Figures | None:
    log = profile.log(DESCENTS)
    totals = log.totals(DescentTotals)
    if not totals.runs:
        return None
    lines = [tr("Guardians defeated: {count}", count=number(totals.felled))]
    if totals.tables:
        lines.append(tr("Tables cleared at par: {share}", share=percent(totals.at_par / totals.tables)))
    if totals.best:
        lines.append(tr("Best score: {score}", score=number(totals.best[0].score)))
    cleared = [run.tables for run in log.entries[-LATEST:]]
    won = tr_count("won of {played}", "won of {played}", totals.wins, played=number(totals.runs))
    points = list(map(Point, cleared))
    return Figures(
        "descents",
        tr("Descents"),
        number(totals.wins),
        won,
        lines,
        tr("Tables cleared"),
        points,
        _trend(cleared),
    )


def _time_attack(statistics: Statistics, game_id: str | None) -> Figures | None:
    """Only for one game, since scores of different games do not compare."""
    if not (runs := game_id and statistics.high_scores(game_id)):
        return None
    lines = [tr("It ended on table {number}", number=runs[0].board)]
    meaning, points = (
        tr_count("point at best", "points at best", runs[0].score),
        [Point(run.score) for run in runs],
    )
    return Figures(
        "time-attack", tr("Time attack"), number(runs[0].score), meaning, lines, tr("High scores"), points
    )


def _latest(newest_first: Iterable[T]) -> list[T]:
    return list(islice(newest_first, LATEST))[::-1]


def _trend(values: Sequence[int]) -> str:
    """The later half against the earlier, where more is better."""
    if len(values) < _FEWEST_FOR_A_TREND:
        return ""
    halves = values[: len(values) // 2], values[len(values) // 2 :]
    earlier, later = (sum(half) / len(half) for half in halves)
    if abs(later - earlier) < max(0.3, abs(earlier) / 10):
        return tr("steady")
    return tr("getting better") if later > earlier else tr("slipping")
