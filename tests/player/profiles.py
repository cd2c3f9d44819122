"""What the tests of stored files share."""

import json

from game.player.profile import Profile
from game.player.saves.save_format import Saved
from tests.support.sample_games import played, record_result


def reopened(profile):
    profile.close()
    return Profile(profile.home)


def filled():
    """A closed profile with a save five moves in, three wins and a changed setting."""
    profile, game = Profile(), played(moves=5)
    profile.saves.store(Saved(game))
    for _ in range(3):
        record_result(profile.statistics, played(), won=True)
    profile.settings.theme = "neon"
    profile.close()
    return game


def rewrite(path, **changes):
    """As a person or another program would: without the checksum."""
    fields = json.loads(path.read_bytes()) | changes
    fields.pop("checksum", None)
    path.write_text(json.dumps(fields), "utf-8")


def set_aside(home):
    return [path.read_bytes() for path in sorted(home.glob("set-aside/*"))]
