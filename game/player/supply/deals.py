"""The supply of graded deals: those shipped, and those found in the background when they run low."""

from datetime import date
from random import Random

from game.content.levels.fingerprint import fingerprint
from game.content.levels.level import Level
from game.engine.deal import Deal
from game.engine.errors import UserError
from game.engine.rules import Rules
from game.player.profile import Profile
from game.player.storage.document import Document
from game.player.supply.daily_schedule import deal_of
from game.player.supply.proved import DealLine, parse_entries, read_shipped
from game.solver.background.process import Job, Priority, SolverProcess
from game.solver.grading.difficulty import DIFFICULTIES, Difficulty, ProvedDeal
from game.solver.grading.graded_search import find_graded_deals, regrade
from game.solver.search.budget import Budget

LOW_SUPPLY = 5
ROUND_SECONDS = 6.0
FRUITLESS_ROUNDS = 10
"""Some rules have no deal of a difficulty, or no winnable deal at all, so the search must give up."""
_SPENT_DEALS_KEPT = 20
_REGRADING_SECONDS = 0.1
"""Spent in the game's own process, and only when the player would otherwise wait for a search."""


class DealBook:
    def __init__(self, profile: Profile, solver: SolverProcess) -> None:
        self._profile = profile
        self._solver = solver
        self._random = Random()
        self._supplies: dict[Rules, _Supply] = {}
        self._order: tuple[_Supply, Difficulty | None] | None = None
        """What the player last asked for, which is what is topped up."""
        self._job: Job[list[ProvedDeal]] | None = None

    @property
    def searching(self) -> bool:
        """False once there are deals enough, or the search has given up."""
        return self._job is not None

    def offer(self, level: Level, difficulty: Difficulty | None = None) -> ProvedDeal | None:
        """A new deal of that difficulty, or else of the nearest, or else the one longest unseen."""
        supply = self._supply(level)
        if not supply.unseen(None):
            supply.regrade_inherited()
        proved = None
        while proved is None and (entry := supply.choose(difficulty, self._random)):
            proved = supply.take(entry)
        if self._job and self._order != (supply, difficulty):
            self._job.cancel()
            self._job = None
        self._order = (supply, difficulty)
        if self._job is None:
            self._top_up()
        return proved

    def lookup(self, level: Level, deal: Deal) -> ProvedDeal | None:
        if isinstance(deal, str):
            return None
        supply = self._supply(level)
        entry = supply.entries.get(deal) or supply.inherited.get(deal)
        return entry.checked(level.rules) if entry else None

    def is_shipped(self, level: Level, deal: int) -> bool:
        return deal in self._supply(level).shipped

    def daily(self, level: Level, day: date) -> ProvedDeal:
        """The same for everyone. Only the built-in rules have one."""
        deal = deal_of(level.rules, day)
        proved = None if deal is None else self.lookup(level, deal)
        if proved is None:
            raise UserError(f"{level.name} has no daily deal: only the built-in games do")
        return proved

    def update(self) -> None:
        if self._job and self._job.done and self._order:
            supply, difficulty = self._order
            found, self._job = self._job.result or [], None
            supply.fruitless[difficulty] = 0 if found else supply.fruitless.get(difficulty, 0) + 1
            supply.add(found)
            self._top_up()

    def _supply(self, level: Level) -> "_Supply":
        if level.rules not in self._supplies:
            document = self._profile.document(f"deals/{fingerprint(level.rules)}")
            self._supplies[level.rules] = _Supply(level.rules, document)
        return self._supplies[level.rules]

    def _top_up(self) -> None:
        assert self._order
        supply, difficulty = self._order
        if (
            len(supply.unseen(difficulty)) >= LOW_SUPPLY
            or supply.fruitless.get(difficulty, 0) >= FRUITLESS_ROUNDS
        ):
            return
        bare = not supply.unseen(None)
        self._job = self._solver.submit(
            find_graded_deals,
            supply.rules,
            DIFFICULTIES if bare or difficulty is None else (difficulty,),
            1 if bare else LOW_SUPPLY,
            self._random.getrandbits(64),
            seconds=ROUND_SECONDS,
            priority=Priority.SPARE_TIME if supply.entries else Priority.AWAITED,
        )


class _Supply:
    """The proved deals for one set of rules, and which of them this player has had."""

    def __init__(self, rules: Rules, document: Document) -> None:
        self.rules = rules
        self._document = document
        self.shipped = read_shipped(rules)
        kept = document.read(dict) or {}
        self.entries = parse_entries(_list_in(kept.get("graded"))) | self.shipped
        self._offered = dict.fromkeys(deal for deal in _list_in(kept.get("offered")) if isinstance(deal, int))
        """Oldest first."""
        self.inherited = parse_entries(_list_in(kept.get("found")))
        """What version 1.0 found. Its grades promised less, so these must earn new ones to be offered."""
        self.fruitless: dict[Difficulty | None, int] = {}

    def unseen(self, difficulty: Difficulty | None) -> list[DealLine]:
        return [
            entry
            for deal, entry in self.entries.items()
            if deal not in self._offered and difficulty in (None, entry.difficulty)
        ]

    def choose(self, difficulty: Difficulty | None, random: Random) -> DealLine | None:
        # Medium is next to both of the others.
        if unseen := self.unseen(difficulty) or self.unseen("medium") or self.unseen(None):
            return random.choice(unseen)
        return next((self.entries[deal] for deal in self._offered if deal in self.entries), None)

    def take(self, entry: DealLine) -> ProvedDeal | None:
        proved = entry.checked(self.rules)
        self._offered.pop(entry.deal, None)
        if proved is None:
            del self.entries[entry.deal]
        else:
            self._offered[entry.deal] = None
        self._save()
        return proved

    def regrade_inherited(self) -> None:
        deals = [deal for deal in self.inherited if deal not in self._offered]
        found = regrade(self.rules, deals, Budget(_REGRADING_SECONDS))
        for proved in found:
            del self.inherited[proved.deal]
        self.add(found)

    def add(self, found: list[ProvedDeal]) -> None:
        if found:
            self.entries |= {proved.deal: DealLine.of(proved) for proved in found}
            self._save()

    def _save(self) -> None:
        # Found deals are drawn from four billion, so forgetting the old ones brings no repeats.
        spent = [deal for deal in self._offered if deal not in self.shipped]
        for deal in spent[:-_SPENT_DEALS_KEPT]:
            del self._offered[deal]
            self.entries.pop(deal, None)
        graded = [str(entry) for deal, entry in self.entries.items() if deal not in self.shipped]
        found = [str(entry) for entry in self.inherited.values()]
        self._document.write({"offered": list(self._offered), "found": found, "graded": graded})


def _list_in(value: object) -> list[object]:
    return value if isinstance(value, list) else []
