"""Random play in two copies of the game on one folder, against a model that uses none of the player layer.

The model has a note of what each save holds and of how each attempt ended. A slot's name is only a label to
it. A kill here drops a copy between two moves; test_processes.py kills real ones in the middle of a write.
"""

import tempfile
from collections import namedtuple
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from game.player.modes.arcade import Arcade
from game.player.modes.classic import Classic
from game.player.profile import Profile
from game.player.records.results import Medal
from tests.player.tables import DAY, SHELF, Copy
from tests.support.sample_games import BUILT_IN

LEVEL = BUILT_IN.level("five-trumps")
PUZZLES = SHELF.of_game(LEVEL.id)[:2]
Line = namedtuple("Line", "mode id moves played")
"""`moves` are those played and then those that can be redone."""


class Model:
    def __init__(self):
        self.saves, self.won, self.solved, self.daily_won = {}, {}, set(), False

    def write(self, slot, line, last_seen):
        """A window may replace only what it has itself seen there. If that was another game, it is lost."""
        old = self.saves.get(slot)
        if old and old.moves:
            assert old == last_seen, "moves that this window never saw were written over"
            if old.id != line.id and old.mode in ("classic", "daily"):
                self.won.setdefault(old.id, False)
        self.saves[slot] = line

    def win(self, slot, line):
        if line.mode in ("classic", "daily") and not self.won.get(line.id):
            self.won.pop(line.id, None)
            self.won[line.id] = True
        self.daily_won |= line.mode == "daily"
        if line.mode.startswith("puzzle"):
            self.solved.add(line.mode.removeprefix("puzzle-"))
        if line.mode != "arcade":
            del self.saves[slot]

    def check(self, home):
        profile = Profile(home)
        stored = {
            save.slot: profile.saves.load(LEVEL, slot=save.slot).game for save in profile.saves.summaries()
        }
        assert {
            slot: (game.id, tuple(step.move for step in game.steps), game.played)
            for slot, game in stored.items()
            if game.steps
        } == {slot: line[1:] for slot, line in self.saves.items() if line.moves}
        statistics, wins = profile.statistics, list(self.won.values())
        record, runs = statistics.summary(), "".join(".w"[won] for won in wins).split(".")
        assert [(each.id, each.won) for each in statistics.recent(None, 999)] == list(self.won.items())
        assert (record.played, record.won) == (len(wins), sum(wins))
        assert (record.streak, record.best_streak) == (len(runs[-1]), max(map(len, runs)))
        past = [each.result for each in statistics.history.games() if each.result.counts_as_played]
        assert {each.id: each.won for each in past} == self.won
        assert {each.id for each in PUZZLES if statistics.medal(each.id) is Medal.GOLD} == self.solved
        assert statistics.daily_won(DAY) == self.daily_won
        assert profile.take_notices() == []


class Player:
    """One window, and what its player believes to be on the table."""

    def __init__(self, home, model):
        self.home, self.model = home, model
        self.copy, self.sitting = Copy(home), None

    def seat(self, mode, sitting):
        if self.sitting:
            self.sitting.close()
        self.sitting, game, self.restarted_from = sitting, sitting.game, 0
        self.seen = self.model.saves.get(sitting.keeper.slot)
        if self.seen and self.seen.id == game.id:
            self.line = self.seen
        else:
            self.line = Line(mode, game.id, (), 0)
            if mode == "arcade":
                self.changed()
        assert game.moves == list(self.line.moves[: self.line.played])

    def changed(self, **changes):
        self.line, self.restarted_from = self.line._replace(**changes), 0
        slot = self.sitting.keeper.slot
        assert slot.startswith(self.line.mode.removeprefix("classic"))
        self.model.write(slot, self.line, self.seen)
        self.seen = self.line
        if self.sitting.game.state.won:
            self.model.win(slot, self.line)

    def open(self, mode, number):
        dealer = self.copy.dealer
        if mode == "numbered":
            self.seat("classic", dealer.numbered(LEVEL, dealer.book.daily(LEVEL, DAY).deal))
        elif mode == "daily":
            self.seat("practice" if self.model.daily_won else mode, dealer.daily(DAY))
        elif mode == "puzzle":
            self.seat(f"puzzle-{PUZZLES[number % 2].id}", dealer.puzzle(PUZZLES[number % 2]))
        else:
            self.seat(mode, dealer.open(Arcade() if mode == "arcade" else Classic(), LEVEL))

    def new_deal(self, number):
        if not self.line.mode.startswith("puzzle"):
            mode = "arcade" if self.line.mode == "arcade" else "classic"
            self.seat(mode, self.copy.dealer.following(self.sitting))

    def take_back_deal(self, number):
        if earlier := self.copy.dealer.replaced_by(self.sitting):
            self.seat(self.line.mode, earlier)

    def move(self, number):
        game = self.sitting.game
        if legal := [move for move in game.rules.legal_moves(game.state) if game.state.home < 20]:
            self.play([legal[number % len(legal)]])

    def play(self, moves):
        self.sitting.play_together(moves)
        made = (*self.line.moves[: self.line.played], *moves)
        self.changed(moves=made, played=len(made))

    def win(self, number):
        while self.line.played:
            self.undo(number)
        game = self.sitting.game
        puzzle = next((each for each in PUZZLES if self.line.mode == f"puzzle-{each.id}"), None)
        self.play((puzzle or self.copy.dealer.book.lookup(LEVEL, game.deal)).moves)
        self.copy.think(self.sitting)

    def undo(self, number):
        self.sitting.undo()
        if self.restarted_from or self.line.played:
            self.changed(played=self.restarted_from or self.line.played - 1)

    def redo(self, number):
        self.sitting.redo()
        if self.line.played < len(self.line.moves):
            self.changed(played=self.line.played + 1)

    def restart(self, number):
        self.sitting.restart()
        if (played := self.line.played) and self.line.mode != "arcade":
            self.changed(played=0)
            self.restarted_from = played

    def wait(self, number):
        self.sitting.advance(0.1, hands_on=True)
        self.sitting.keep_if_begun()

    def quit(self, number):
        self.sitting.close()
        self.kill(number)

    def kill(self, number):
        self.copy.profile.close()
        self.copy, self.sitting = Copy(self.home), None

    def act(self, action, number):
        if action in MODES or self.sitting is None:
            self.open(action if action in MODES else "classic", number)
        if action not in MODES and (action in ("new_deal", "quit", "kill") or not self.sitting.over):
            getattr(self, action)(number)
        self.copy.profile.flush()


MODES = ("classic", "numbered", "daily", "puzzle", "arcade")
ACTIONS = (
    *MODES,
    *("move",) * 7,
    *(
        "undo",
        "undo",
        "redo",
        "restart",
        "wait",
        "win",
        "new_deal",
        "new_deal",
        "take_back_deal",
        "quit",
        "kill",
    ),
)


@pytest.fixture(autouse=True)
def quick_and_small(monkeypatch):
    monkeypatch.setattr("game.player.supply.daily_schedule.game_of", lambda day: LEVEL.id)
    monkeypatch.setattr("os.fsync", lambda file: None)


@settings(
    max_examples=16, phases=[Phase.generate], suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.integers(0, 2**16), min_size=50, max_size=50))
def test_no_move_is_lost_and_the_statistics_are_what_happened(seeds):
    with tempfile.TemporaryDirectory() as folder:
        home, model = Path(folder), Model()
        players = [Player(home, model), Player(home, model)]
        try:
            for turn, seed in enumerate(seeds):
                # Hypothesis favours small and repeated numbers, which alone would make dull evenings.
                chance = Random(f"{turn} {seed}")
                chance.choice(players).act(chance.choice(ACTIONS), chance.randrange(99))
                model.check(home)
        finally:
            for player in players:
                player.copy.profile.close()
