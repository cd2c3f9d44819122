"""`saves`, `stats` and `merge`."""

import json
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict

from game.achievements.earned import Achievements
from game.cli.common import warn
from game.content.catalog import Catalog
from game.content.wording import clock
from game.daily.calendar import DailyCalendar
from game.descent.records import DESCENTS, DescentTotals
from game.engine.errors import UserError
from game.player.profile import Profile
from game.player.records.results import Medal, Summary
from game.player.saves.save_format import SaveSummary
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


def saves(args: Namespace) -> None:
    with _profile() as profile:
        summaries = _checked_saves(profile)
    if args.json:
        print(json.dumps([_save_json(summary) for summary in summaries]))
        return
    for each in summaries:
        mode = each.slot or (f"daily deal of {each.daily}" if each.daily else "")
        progress = f"{each.played:>5} moves {clock(each.seconds):>8}"
        print(f"{each.game_id:<22} deal {each.deal:<10} {progress}  {mode}".rstrip())
    if not summaries:
        print("No games in progress.")


def stats(args: Namespace) -> None:
    with _profile() as profile:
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


def merge(args: Namespace) -> None:
    with _profile() as profile:
        added = profile.merge(args.folder)
    print(json.dumps(added._asdict()) if args.json else added.words)


@contextmanager
def _profile() -> Iterator[Profile]:
    profile = Profile()
    try:
        yield profile
    finally:
        profile.close()
        for notice in profile.take_notices():
            warn(notice)


def _checked_saves(profile: Profile) -> list[SaveSummary]:
    """Loading replays each save, and mends or sets aside any that fails, before they are listed."""
    catalog = Catalog(profile.home)
    for summary in profile.saves.summaries():
        try:
            profile.saves.load(catalog.level(summary.level), slot=summary.slot)
        except UserError as error:
            warn(f"the saved game of {summary.name} is kept, but cannot be opened: {error}")
    return profile.saves.summaries()


def _save_json(summary: SaveSummary) -> dict[str, object]:
    return {
        "game": summary.game_id,
        "deal": summary.deal,
        "moves": summary.setup + summary.moves,
        "slot": summary.slot,
        "seconds": summary.seconds,
        "arcade": summary.arcade,
        "daily": summary.daily and summary.daily.isoformat(),
    }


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
