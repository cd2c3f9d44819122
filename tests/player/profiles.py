"""What the tests of stored files share."""

import json

from game.player.profile import Profile
from tests.support.sample_games import played


def reopened(profile):
    profile.close()
    return Profile(profile.home)


def filled():
    """A closed profile with a save five moves in, three wins and a changed setting."""
    profile, game = Profile(), played(moves=5)
    profile.saves.store(game)
    for _ in range(3):
        profile.statistics.record(played(), won=True)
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
