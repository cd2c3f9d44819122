"""The entries of statistics.jsonl."""

from dataclasses import dataclass
from datetime import date, timedelta
from enum import IntEnum
from sys import intern
from typing import Any, NamedTuple

from game.engine.deal import Deal
from game.player.own_games import FIRST_GAMES, current_id
from game.player.storage.encoding import Json

SILVER_MARGIN = 2
"""How many builds over par still earn a silver medal."""
UNKNOWN = -1
GRACE = timedelta(days=1)
"""How long after its date a daily task can be begun and still count towards the streak."""
_LONGEST_MILLISECONDS = 10**16
_FIRST_FIELDS = 12
"""Those of a result that release 1.0 wrote. Later ones go under another key, which it passes over."""


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


_MEDALS = tuple(Medal)


class Result(NamedTuple):
    """One finished or abandoned game. The order of the fields is the order in the file."""

    id: str
    game: str
    day: str
    """The player's local date, as 2030-01-31."""
    deal: Deal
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
    awarded: int = UNKNOWN
    """The medal, as it was judged at the time. Releases before 3.0 stored none."""
    at: float = 0.0
    """`time.time()` when it ended; 0 before 3.0."""
    begun: str = ""
    """The local date of the first move; empty before 3.0."""
    shown: bool = False
    """Whether Show me played any of it, so that it is not the player's own play."""
    proved: bool = True
    """If not, its par is only a record to beat."""
    built_in: bool = False
    """Whether its game came with the release."""

    @property
    def seconds(self) -> float:
        return self.milliseconds / 1000

    @property
    def medal(self) -> Medal:
        if self.awarded != UNKNOWN:
            return _MEDALS[self.awarded]
        if not self.won or self.helped:
            return _MEDALS[self.won]
        # What was earned stays: 1.0 gave its top prize for a hard deal, and 2.0 its second for any deal.
        if self.difficulty == "hard" if self.builds == UNKNOWN else self.builds <= self.par:
            return Medal.GOLD
        return Medal.BRONZE if self.puzzle and self.builds > self.par + SILVER_MARGIN else Medal.SILVER

    @property
    def over_par(self) -> int | None:
        """Of a win without help that had a par."""
        return max(0, self.builds - self.par) if self.won and not self.helped and self.par >= 0 else None

    def in_time_for(self, day: date) -> bool:
        """Release 1.0, which counted no builds, added every daily win to the streak. Those streaks stay."""
        return self.builds == UNKNOWN or (self.begun or self.day) <= (day + GRACE).isoformat()

    def outranks(self, earlier: "Result") -> bool:
        """Of two records of one attempt: a lost game may be taken up again and won, and par may come late."""
        return self._rank > earlier._rank

    @property
    def _rank(self) -> tuple[object, ...]:
        return self.medal, not self.helped, not self.shown, self.par != UNKNOWN, -self.at

    @property
    def counts_as_played(self) -> bool:
        """Time attack's tables do not, since every run ends on one that is not won. Nor do puzzles."""
        return not (self.arcade or self.puzzle)


class HighScore(NamedTuple):
    """One run of Time attack."""

    id: str
    game: str
    day: str
    score: int
    board: int
    """The table on which it ended."""
    at: float = 0.0
    built_in: bool = False


class HelpTaken(NamedTuple):
    """The player has been shown something of how a deal or a puzzle is won."""

    game: str
    deal: Deal
    puzzle: str
    day: str
    occasion: str = ""
    """The date of the daily task in which it was taken, or `REVIEW`, or empty."""


@dataclass
class Summary:
    """Of one game, or of all. The fields are the keys of `stats --json`."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_time: float | None = None
    fewest_moves: int | None = None
    best_score: int = 0
    unaided_wins: int = 0
    stars: int = 0
    """A game's best medal, from 1 for bronze to 3 for gold. Summed over several games."""

    @property
    def medal(self) -> Medal:
        """The best of one game."""
        return Medal(min(self.stars, Medal.GOLD))


REVIEW = "review"
Entry = Result | HighScore | HelpTaken
_LATER = list(Result._field_defaults.values())
_REPEATED = [Result._fields.index(name) for name in ("game", "day", "difficulty", "begun")]
_SHAPES = {
    kind: [[deal if hint == Deal else hint for hint in kind.__annotations__.values()] for deal in (int, str)]
    for kind in (Result, HighScore, HelpTaken)
}


def entry_to_json(entry: Entry) -> Json:
    """An array of the fields in order, which loads twice as fast as an object would."""
    if isinstance(entry, Result):
        return {"result": entry[:_FIRST_FIELDS], "more": entry[_FIRST_FIELDS:]}
    if isinstance(entry, HelpTaken):
        return {"help": entry[:-1], "occasion": entry.occasion}
    return {"arcade": entry[:-2], "at": entry.at, "built_in": entry.built_in}


def entry_from_json(fields: Json) -> Entry | None:
    """None if it is of another kind, or a field is not as this release expects."""
    try:
        if "result" in fields:
            return _result(fields["result"], fields.get("more", _LATER))
        if "help" in fields:
            values = [*fields["help"], fields.get("occasion", "")]
            return HelpTaken._make(values) if list(map(type, values)) in _SHAPES[HelpTaken] else None
        run = HighScore._make([*fields["arcade"], fields.get("at", 0.0), fields.get("built_in", False)])
    except (KeyError, TypeError):
        return None
    is_sound = list(map(type, run)) in _SHAPES[HighScore]
    return run._replace(game=current_id(run.game, run.built_in)) if is_sound else None


def _result(first: list[Any], more: list[Any]) -> Result | None:
    # An earlier release wrote less under "more", and a later one may add to it.
    values = first + (more if len(more) == len(_LATER) else more[: len(_LATER)] + _LATER[len(more) :])
    if list(map(type, values)) not in _SHAPES[Result]:
        return None
    for place in _REPEATED:
        values[place] = intern(values[place])
    # The length has just been checked, and this is several times quicker than calling the class.
    result = tuple.__new__(Result, values)
    if not (0 <= result.milliseconds < _LONGEST_MILLISECONDS and UNKNOWN <= result.awarded < len(_MEDALS)):
        return None
    if result.built_in or result.game in FIRST_GAMES:
        return result
    return result._replace(game=current_id(result.game, built_in=False))
