"""Random play on two machines whose folders are synced file by file, with kills, full disks and merges.

The model is a list of what each player was told they had earned. It uses none of the player layer.
"""

import errno
import json
from datetime import timedelta
from random import Random

import pytest

from game.descent.actions import Abandon
from game.descent.records import DESCENTS, DescentTotals
from game.descent.run import Setup
from game.descent.store import DescentStore
from game.player.modes.classic import Classic
from game.player.records.results import Medal
from game.player.storage import document, journal, mending
from tests.player.tables import DAY, SHELF, Copy
from tests.support.descent_runs import next_action
from tests.support.sample_games import BUILT_IN

LEVEL = BUILT_IN.level("five-trumps")
PUZZLES = SHELF.of_game(LEVEL.id)[:4]
CONFLICTS = ("{}.sync-conflict-{}{}", "{} (conflicted copy {}){}", "{}-LAPTOP{}{}", "{} {}{}")


class Sync:
    """Copies one file either way. If both sides have changed, one side's becomes a conflict copy."""

    def __init__(self, homes, chance):
        self.homes, self.chance, self.agreed, self.conflicts = homes, chance, {}, 0

    def waiting(self):
        names = {path.relative_to(home) for home in self.homes for path in home.rglob("[!.]*.json*")}
        return sorted(name for name in names if name.parts[0] != "set-aside" and len({*self.sides(name)}) > 1)

    def sides(self, name):
        return [(home / name).read_bytes() if (home / name).exists() else None for home in self.homes]

    def file(self, name):
        changed = [data for data in self.sides(name) if data != self.agreed.get(name)]
        kept = [data for data in changed if data is not None] or [None]
        self.chance.shuffle(kept)
        if kept[1:]:
            self.conflicts += 1
            copy = self.chance.choice(CONFLICTS).format(name.stem, self.conflicts, name.suffix)
            self.put(name.with_name(copy), kept[1])
        self.put(name, kept[0])

    def put(self, name, data):
        self.agreed[name] = data
        for path in (home / name for home in self.homes):
            path.parent.mkdir(parents=True, exist_ok=True)
            if data is None:
                path.unlink(missing_ok=True)
            else:
                path.with_name(".incoming").write_bytes(data)
                path.with_name(".incoming").replace(path)


class Machine:
    def __init__(self, home, earned, full, chance):
        self.home, self.earned, self.full, self.chance = home, earned, full, chance
        self.copy, self.unwritten = Copy(home), []

    def finish(self, sitting):
        """The first move is saved while there is room, so that a full disk must leave the save."""
        if not sitting.over:
            self.copy.think(sitting)
            first, *rest = sitting.advisor.line()
            sitting.play(first)
            self.copy.profile.flush()
            self.perhaps_fill()
            if rest:
                sitting.play_together(rest)
        sitting.close()
        if sitting.outcome.medal:
            self.unwritten.append((sitting.game.id, sitting.outcome.medal))

    def perhaps_fill(self):
        if self.chance.random() < 0.25:
            self.full.add(self.home)

    def deal(self):
        self.finish(self.copy.dealer.open(Classic(), LEVEL))

    def puzzle(self):
        self.finish(self.copy.dealer.puzzle(self.chance.choice(PUZZLES)))

    def daily(self):
        self.finish(self.copy.dealer.daily(DAY - timedelta(self.chance.randrange(3))))

    def descent(self):
        """Clears a table and then ends the run, which may be one that the other machine began."""
        store = DescentStore(self.copy.profile, BUILT_IN)
        active = store.active or store.start(Setup(1))
        while not active.run.story:
            active.act(next_action(active.run))
        self.copy.profile.flush()
        if self.chance.random() < 0.7:
            self.perhaps_fill()
            active.act(Abandon())
            self.unwritten.append((active.attempt.id, Medal.NONE))

    def leave_a_game(self):
        sitting = self.copy.dealer.open(Classic(), LEVEL)
        self.copy.think(sitting)
        if len(line := sitting.advisor.line()) > 2:
            sitting.play(line[0])
        sitting.close()

    def restart(self):
        self.copy.profile.close()
        self.copy = Copy(self.home)

    def act(self, action):
        getattr(self, action)()
        profile = self.copy.profile
        profile.flush()
        if self.home in self.full and self.chance.random() < 0.5:
            self.restart()
            self.full.clear()
            self.check_results_or_saves()
        self.full.clear()
        self.copy.profile.flush()
        self.earned += self.unwritten
        self.unwritten = []

    def check_results_or_saves(self):
        saves = self.copy.saves
        saved = {saves.load(LEVEL, each.slot).game.id for each in saves.summaries()}
        for name in self.copy.profile.saved_names("descent"):
            saved.add(json.loads((self.home / f"{name}.json").read_bytes())["id"])
        assert {attempt for attempt, _ in self.unwritten} <= saved | self.found().keys()
        self.unwritten = []

    def look(self):
        self.copy.profile.catch_up()
        self.copy.statistics.history.journal.check()

    def found(self):
        runs = [run.id for run in self.copy.profile.log(DESCENTS).entries]
        ids = [result.id for result in self.copy.statistics.results()] + runs
        assert len(ids) == len(set(ids)), "something is counted twice"
        assert self.copy.profile.log(DESCENTS).totals(DescentTotals).runs == len(runs)
        return dict.fromkeys(runs, Medal.NONE) | {
            each.id: each.medal for each in self.copy.statistics.results()
        }


ACTIONS = ("deal", "puzzle", "daily", "descent", "leave_a_game", "restart", "look")


@pytest.fixture
def full(monkeypatch):
    """The folders whose disk is full. A line may then be written in part, and a file can still be deleted."""
    homes = set()

    def unless_full(module, name):
        real = getattr(module, name)

        def write(path, data, *others, **options):
            if homes.isdisjoint(path.parents):
                return real(path, data, *others, **options)
            if name == "append_lines":
                real(path, data[:25])
            raise OSError(errno.ENOSPC, "No space left on device")

        monkeypatch.setattr(module, name, write)

    for module in (journal, mending):
        unless_full(module, "append_lines")
    for module in (document, mending):
        unless_full(module, "replace_file")
    monkeypatch.setattr("game.player.supply.daily_schedule.game_of", lambda day: LEVEL.id)
    monkeypatch.setattr("os.fsync", lambda file: None)
    return homes


@pytest.mark.parametrize("seed", range(8))
def test_nothing_earned_is_lost_or_counted_twice(tmp_path, full, seed):
    chance, earned, homes = Random(seed), [], [tmp_path / "a", tmp_path / "b"]
    sync, machines = Sync(homes, chance), [Machine(home, earned, full, chance) for home in homes]
    for _ in range(30):
        machine = chance.choice(machines)
        machine.act(chance.choice(ACTIONS))
        waiting = sync.waiting()
        for name in chance.sample(waiting, chance.randint(0, len(waiting)) * chance.randrange(2)):
            sync.file(name)
        if chance.random() < 0.05 and all((home / "statistics.jsonl").exists() for home in homes):
            machine.copy.profile.merge(chance.choice(homes))
    for _ in range(3):
        while waiting := sync.waiting():
            sync.file(chance.choice(waiting))
        for machine in machines:
            machine.act("look")
    figures = []
    for machine in machines * 2:
        found, statistics = machine.found(), machine.copy.statistics
        assert all(found[attempt] >= medal for attempt, medal in earned)
        assert all(past.reopen(LEVEL).state.won for past in statistics.history.games() if past.result.won)
        figures.append((found, statistics.summary(), statistics.medals(), set(statistics.daily_dates())))
        machine.restart()
    assert earned and sync.conflicts and all(each == figures[0] for each in figures)
