"""`saves`, `stats` and `merge`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date

from game.cli.common import warn
from game.content.catalog import Catalog
from game.content.wording import clock
from game.engine.errors import UserError
from game.player.profile import Profile
from game.player.records.results import Summary
from game.player.saves.save_format import SaveSummary

_STATS_ROW = "{:<24}{:>7}{:>6}{:>9}{:>8}{:>13}{:>11}{:>14}{:>12}{:>7}"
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
        record = profile.statistics
        overall, daily_streak = record.summary(), record.daily_streak(date.today())
        games = {game_id: record.summary(game_id) for game_id in record.games()}
        high_scores = {game_id: runs for game_id in games if (runs := record.high_scores(game_id))}
    if args.json:
        report = asdict(overall) | {
            "daily_streak": daily_streak,
            "games": {game_id: asdict(summary) for game_id, summary in games.items()},
            "arcade": {
                game_id: [{"score": run.score, "board": run.board, "day": run.day} for run in runs]
                for game_id, runs in high_scores.items()
            },
        }
        print(json.dumps(report))
    elif not games:
        print("No games finished yet.")
    else:
        print(_STATS_ROW.format("Game", *_STATS_HEADINGS, "Stars"))
        for name, summary in [*games.items(), ("All games", overall)]:
            print(_stats_line(name, summary))
        print(f"\nDaily streak: {daily_streak}")
        for game_id, runs in high_scores.items():
            print(f"Time attack best in {game_id}: {runs[0].score:,} points, board {runs[0].board}")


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


def _stats_line(name: str, summary: Summary) -> str:
    counts = (summary.played, summary.won, summary.unaided_wins, summary.streak, summary.best_streak)
    best_time = "-" if summary.best_time is None else clock(summary.best_time)
    fewest_moves = "-" if summary.fewest_moves is None else summary.fewest_moves
    return _STATS_ROW.format(name, *counts, best_time, fewest_moves, summary.best_score, summary.stars)
