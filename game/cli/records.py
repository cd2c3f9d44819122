"""`saves` and `merge`."""

import json
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager

from game.cli.output import complain
from game.content.catalog import Catalog
from game.content.wording import clock
from game.engine.errors import UserError
from game.player.profile import Profile
from game.player.saves.save_format import SaveSummary


def saves(args: Namespace) -> None:
    with open_profile() as profile:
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


def merge(args: Namespace) -> None:
    with open_profile() as profile:
        added = profile.merge(args.folder)
    print(json.dumps(added._asdict()) if args.json else added.words)


@contextmanager
def open_profile() -> Iterator[Profile]:
    profile = Profile()
    try:
        yield profile
    finally:
        profile.close()
        for notice in profile.take_notices():
            complain(notice)


def _checked_saves(profile: Profile) -> list[SaveSummary]:
    """Loading replays each save, and mends or sets aside any that fails, before they are listed."""
    catalog = Catalog(profile.home)
    for summary in profile.saves.summaries():
        try:
            profile.saves.load(catalog.level(summary.level), slot=summary.slot)
        except UserError as error:
            complain(f"the saved game of {summary.name} is kept, but cannot be opened: {error}")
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
