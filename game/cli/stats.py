"""`stats`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict

from game.achievements.earned import Achievements
from game.cli.records import open_profile
from game.content.wording import clock
from game.daily.calendar import DailyCalendar
from game.descent.records import DESCENTS, DescentTotals
from game.player.profile import Profile
from game.player.records.results import Medal, Summary
from game.player.training.record import FIRST_TRIES, Form
from game.sprint.records import SPRINTS, SprintTotals

_STATS_ROW = "{:<24}{:>7}{:>6}{:>9}{:>8}{:>13}{:>11}{:>14}{:>12}{:>8}"
_STATS_HEADINGS = (
    "Played",
    "Won",
    "Unaided",
    "Streak",
    "Best streak",
    "Best time",
    "Fewest moves",
    "Best score",
)


def stats(args: Namespace) -> None:
    with open_profile() as profile:
        record, daily_streak = profile.statistics, DailyCalendar(profile).streak
        overall, games = record.summary(), {game_id: record.summary(game_id) for game_id in record.games()}
        high_scores = {game_id: runs for game_id in games if (runs := record.high_scores(game_id))}
        others, earned = _other_modes(profile), Achievements(profile).earned()
    if args.json:
        report = asdict(overall) | {
            "daily_streak": daily_streak,
            "games": {game_id: asdict(summary) for game_id, summary in games.items()},
            "arcade": {
                game_id: [{"score": run.score, "board": run.board, "day": run.day} for run in runs]
                for game_id, runs in high_scores.items()
            },
            **others,
            "achievements": [each.id for each in earned],
        }
        print(json.dumps(report))
        return
    lines = [
        f"{name.capitalize()}: "
        + ", ".join(f"{key.replace('_', ' ')} {value:,}" for key, value in figures.items() if value)
        for name, figures in others.items()
        if any(figures.values())
    ]
    if not (games or lines):
        print("No games finished yet.")
        return
    if games:
        print(_STATS_ROW.format("Game", *_STATS_HEADINGS, "Medal"))
        for game_id, summary in games.items():
            print(_stats_line(game_id, summary))
        print(_STATS_ROW.format("All games", *_counts(overall), *[""] * 4).rstrip(), end="\n\n")
    print(f"Daily streak: {daily_streak}", *lines, sep="\n")
    for game_id, runs in high_scores.items():
        print(f"Time attack best in {game_id}: {runs[0].score:,} points, table {runs[0].board}")
    if earned:
        print("Achievements:", ", ".join(each.name for each in earned))


def _other_modes(profile: Profile) -> dict[str, Mapping[str, int | None]]:
    medals, form = Counter(profile.statistics.medals().values()), profile.log(FIRST_TRIES).totals(Form)
    runs = profile.log(DESCENTS).totals(DescentTotals)
    return {
        "puzzles": {
            "solved": medals.total(),
            **{medal.name.lower(): medals[medal] for medal in (Medal.GOLD, Medal.SILVER, Medal.BRONZE)},
            "rating": form.rating if form.tries else None,
            "first_tries": form.tries,
            "first_tries_solved": form.solved,
        },
        "sprints": profile.log(SPRINTS).totals(SprintTotals).as_json(),
        "descents": {
            "played": runs.runs,
            "won": runs.wins,
            "best_score": runs.best[0].score if runs.best else 0,
            "deepest_floor": runs.deepest,
            "guardians": runs.felled,
            "tables": runs.tables,
            "tables_at_par": runs.at_par,
        },
    }


def _counts(summary: Summary) -> tuple[int, ...]:
    return summary.played, summary.won, summary.unaided_wins, summary.streak, summary.best_streak


def _stats_line(name: str, summary: Summary) -> str:
    best_time = "-" if summary.best_time is None else clock(summary.best_time)
    fewest_moves = "-" if summary.fewest_moves is None else summary.fewest_moves
    medal = summary.medal.name.lower() if summary.medal else "-"
    return _STATS_ROW.format(name, *_counts(summary), best_time, fewest_moves, summary.best_score, medal)
