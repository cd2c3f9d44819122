"""Adding another data folder's records."""

import json
import shutil

import pytest

from game.cli.main import main
from game.player.profile import Profile
from tests.support.conformance import DATA
from tests.support.sample_games import BUILT_IN


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def merged(capsys, folder):
    assert main(["merge", str(folder), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_folder_is_added_once_and_left_as_it_is(tmp_path, capsys):
    other = shutil.copytree(DATA / "folder-2.0" / "home", tmp_path / "other")
    before, read = contents(other), json.loads((DATA / "folder-2.0" / "as-read-by-2.0.json").read_bytes())
    added = merged(capsys, other)
    assert (added["results"], added["runs"]) == (len(read["past_games"]), 4)
    assert not any(merged(capsys, other).values()) and contents(other) == before
    statistics = Profile().statistics
    assert statistics.medals() == read["medals"]
    assert all(past.reopen(BUILT_IN.level(past.result.game)) for past in statistics.history.games())


def test_the_order_of_merging_changes_no_figure(tmp_path):
    figures = []
    for order in (1, -1):
        profile = Profile(tmp_path / str(order))
        for release in ("1.0", "2.0")[::order]:
            profile.merge(DATA / f"folder-{release}" / "home")
        figures.append((profile.statistics.summary(), profile.statistics.deal_medals()))
        profile.close()
    assert figures[0] == figures[1]


@pytest.mark.parametrize(("name", "cause"), [("missing", "no folder"), ("", "not a data folder")])
def test_what_is_not_a_data_folder_is_refused(tmp_path, capsys, name, cause):
    assert main(["merge", str(tmp_path / name)]) != 0
    assert cause in capsys.readouterr().err
