"""The entries of the statistics record, and what they add up to."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

from game.player.storage.encoding import Json

MAX_STARS = 3
SILVER_MARGIN = 2
"""How many builds over par still earn a silver medal."""
UNKNOWN = -1
GRACE = timedelta(days=1)
"""How long after its date a daily deal can be won and still count towards the streak."""
_LONGEST_MILLISECONDS = 10**16
_FIRST_FIELDS = 12
"""Those of a result that release 1.0 wrote. Later ones go under another key, which it passes over."""


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Result(NamedTuple):
    """One finished or abandoned game. The order of the fields is the order in the file."""

    id: str
    game: str
    day: str
    """The player's local date, as 2030-01-31."""
    deal: int
    won: bool
    moves: int
    milliseconds: int
    score: int
    helped: bool
    arcade: bool
    daily: str
    """The date whose daily deal or puzzle this was, or empty."""
    difficulty: str
    builds: int = UNKNOWN
    par: int = UNKNOWN
    puzzle: str = ""
    """Its id, or empty."""

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    @property
    def stars(self) -> int:
        if not self.won or self.helped:
            return int(self.won)
        # Before builds were counted the third star was for a hard deal, and those stars stay.
        earned = self.difficulty == "hard" if self.builds == UNKNOWN else self.builds <= self.par
        return MAX_STARS if earned else 2

    @property
    def medal(self) -> Medal:
        if not self.won:
            return Medal.NONE
        if self.helped or self.builds > self.par + SILVER_MARGIN:
            return Medal.BRONZE
        return Medal.GOLD if self.builds <= self.par else Medal.SILVER

    def in_time_for(self, day: date) -> bool:
        """Release 1.0, which counted no builds, added every daily win to the streak. Those streaks stay."""
        return self.builds == UNKNOWN or self.day <= (day + GRACE).isoformat()

    def outranks(self, earlier: "Result") -> bool:
        """Of two records of one attempt: a lost game may be taken up again and won, and par may come late."""
        return self.won and (self.stars, self.par != UNKNOWN) > (earlier.stars, earlier.par != UNKNOWN)

    @property
    def counts_as_played(self) -> bool:
        """Arcade boards do not, since every run ends on one that is not won. Nor do puzzles."""
        return not (self.arcade or self.puzzle)


class HighScore(NamedTuple):
    """One arcade run."""

    id: str
    game: str
    day: str
    score: int
    board: int
    """The board on which it ended."""


class HelpTaken(NamedTuple):
    """The player has been shown something of how a deal or a puzzle is won."""

    game: str
    deal: int
    puzzle: str
    day: str


class Day(NamedTuple):
    """One day's games."""

    day: date
    played: int
    won: int


_NO_MORE = list(Result._field_defaults.values())
_LATER_FIELDS = len(_NO_MORE)
Entry = Result | HighScore | HelpTaken
_TYPES = {kind: list(kind.__annotations__.values()) for kind in (Result, HighScore, HelpTaken)}


def entry_to_json(entry: Entry) -> Json:
    """An array of the fields in order, which loads twice as fast as an object would."""
    if isinstance(entry, Result):
        return {"result": entry[:_FIRST_FIELDS], "more": entry[_FIRST_FIELDS:]}
    return {"arcade" if isinstance(entry, HighScore) else "help": entry}


def entry_from_json(fields: Json) -> Entry:
    if "result" not in fields:
        kind, values = (HelpTaken, fields["help"]) if "help" in fields else (HighScore, fields["arcade"])
        if list(map(type, values)) != _TYPES[kind]:
            raise TypeError("a field has the wrong type")
        return kind._make(values)
    # A later release may add to "more".
    values = fields["result"] + fields.get("more", _NO_MORE)[:_LATER_FIELDS]
    if list(map(type, values)) != _TYPES[Result]:
        raise TypeError("a field has the wrong type")
    # The length has just been checked, and this is several times quicker than calling the class.
    result = tuple.__new__(Result, values)
    if not 0 <= result.milliseconds < _LONGEST_MILLISECONDS:
        raise ValueError("the time is out of range")
    return result


@dataclass
class Summary:
    """What the results of one game, or of all, add up to."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: float | None = None
    fewest_moves: int | None = None
    best_score: int = 0
    unaided_wins: int = 0
    stars: int = 0
    """Up to three for one game: a win, one without help, one at par without help. Summed over several."""

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0


class Tally:
    """A summary that is kept up to date, so that a new result does not mean counting every old one."""

    def __init__(self) -> None:
        self.summary = Summary()
        self._stars: dict[str, int] = {}

    def add(self, results: Sequence[Result]) -> None:
        """Arcade boards earn stars and no more."""
        total, stars = self.summary, self._stars
        times, moves, scores = [], [], []
        # In one pass, since a long record is too large for the processor's cache.
        for result in results:
            won = result.won
            if won and (held := stars.get(result.game, 0)) < MAX_STARS and result.stars > held:
                stars[result.game] = result.stars
            if not result.counts_as_played:
                continue
            total.played += 1
            total.won += won
            total.streak = total.streak + 1 if won else 0
            if total.streak > total.best_streak:
                total.best_streak = total.streak
            # Show me would hold every record, so only wins without help set them.
            if won and not result.helped:
                times.append(result.milliseconds)
                moves.append(result.moves)
                scores.append(result.score)
        total.stars = sum(stars.values())
        if times:
            total.unaided_wins += len(times)
            total.best_score = max(total.best_score, max(scores))
            time, fewest = min(times) / 1000, min(moves)
            total.best_time = time if total.best_time is None else min(time, total.best_time)
            total.fewest_moves = fewest if total.fewest_moves is None else min(fewest, total.fewest_moves)
