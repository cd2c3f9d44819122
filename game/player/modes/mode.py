"""What every mode answers. The table and its dialogs ask these questions, and never which mode it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Flag, auto
from typing import TYPE_CHECKING, ClassVar, NamedTuple, Protocol

from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Puzzle
from game.engine.deal import Deal
from game.engine.moves import Move
from game.player.play.game import Game
from game.player.records.entries import E, Kind, Log
from game.player.records.results import HighScore, Medal, Result
from game.player.records.statistics import Statistics
from game.player.saves.save_format import Saved, SaveSummary
from game.player.supply.chapters import Chapters

if TYPE_CHECKING:
    from game.player.training.training import Training


class Allowed(Flag):
    """What a player may do besides moving cards."""

    NOTHING = 0
    UNDO = auto()
    PAUSE = auto()
    HELP = auto()
    """Hints, the win check, rewinding and Show me."""
    RESTART = auto()
    NEW_GAME = auto()
    CHOOSE_DEAL = auto()
    """Also sharing the deal's code."""
    TURN_TALON = auto()
    REVIEW = auto()
    ALL = UNDO | PAUSE | HELP | RESTART | NEW_GAME | CHOOSE_DEAL | TURN_TALON | REVIEW


class Shown(Flag):
    """What the table shows beside the cards, so that a teaching table can hide what is not yet taught."""

    NOTHING = 0
    PAR = auto()
    SCORE = auto()
    CLOCK = auto()
    RULE = auto()
    TOOLS = auto()
    ALL = PAR | SCORE | CLOCK | RULE | TOOLS


class Countdown(NamedTuple):
    left: float
    whole: float


@dataclass(frozen=True)
class Outcome:
    """What the player is told when a game is over."""

    title: str
    text: str
    medal: Medal | None = None
    advice: str = ""
    """How to earn what is missing."""
    trick: str = ""
    """One sentence on the idea of a solved puzzle."""
    share: str = ""
    """What a Share button copies."""
    records: frozenset[str] = frozenset()
    """Those of "score", "time" and "moves" that beat every earlier game."""
    high_scores: Sequence[HighScore] = ()
    place: int = 0
    """Of this run among the high scores, from 1."""


class Supply(Protocol):
    """Where a mode gets its games."""

    @property
    def chapters(self) -> Chapters: ...

    @property
    def training(self) -> "Training": ...

    def log(self, kind: Kind[E]) -> Log[E]: ...

    def level(self, game_id: str) -> Level: ...

    def shuffled(self, level: Level, for_scores: bool = False) -> Game | None:
        """A new deal as the settings ask, or alike under all settings. None while it is being looked for."""

    def dealt(self, level: Level, deal: Deal) -> Game: ...


class Mode(ABC):
    """One way to play. The defaults are those of an untimed game that keeps no record."""

    kind: ClassVar[str]
    """Begins the name of each of its save slots."""
    allowed: ClassVar[Allowed] = Allowed.ALL
    counts_par: ClassVar[bool] = True
    keeps_score: ClassVar[bool] = True
    gives_medals: ClassVar[bool] = False
    always_drops: ClassVar[bool] = False
    """Whether safe cards go home by themselves even when the setting is off."""
    takes_any_deal: ClassVar[bool] = False
    """Whether an unproved deal will do while no winnable one is known."""
    has_one_deal: ClassVar[bool] = False
    """Whether its slot always holds the same cards, so that opening it resumes them."""
    help_lapses: ClassVar[bool] = False
    """Whether a game that is begun afresh may be free of help that was taken long ago."""
    saves_a_win: ClassVar[bool] = False
    """Whether a won game stays saved, because more follows from it."""

    @classmethod
    @abstractmethod
    def restored(cls, detail: str, saved: Saved, supply: Supply) -> "Mode":
        """The mode of a save. `detail` is what follows the kind in its slot's name."""

    @classmethod
    def describe(cls, save: SaveSummary) -> str:
        """A save in a few words."""
        return tr_name(save.name)

    @property
    def slot(self) -> str | None:
        """Where it saves; None for nowhere."""
        return self.kind

    @property
    def puzzle(self) -> Puzzle | None:
        return None

    @property
    def day(self) -> date | None:
        """The date whose daily task it is."""
        return None

    def shown(self, game: Game) -> Shown:
        return Shown.ALL

    def saved(self, game: Game) -> Saved:
        return Saved(game)

    def begun(self, game: Game) -> bool:
        """Whether anything would be lost with this game."""
        return bool(game.steps)

    def running(self, game: Game) -> bool:
        """Whether the clock runs, and so whether there is something to save."""
        return bool(game.steps)

    def carries_on(self, saved: Saved) -> bool:
        """Whether a new game continues the saved one instead of giving it up."""
        return False

    def drops(self, game: Game) -> bool:
        """Whether moves may play themselves."""
        return True

    def tick(self, seconds: float) -> None:  # noqa: B027 - most modes are untimed
        """Time has passed in which the player could have moved."""

    def countdown(self, game: Game) -> Countdown | None:
        """Play ends when it runs out."""
        return None

    def score(self, game: Game) -> int:
        return game.score.points

    def has_had_help(self, statistics: Statistics, game: Game) -> bool:
        """In an earlier attempt at the same cards."""
        return statistics.has_had_help(game)

    def note_help(self, statistics: Statistics, game: Game) -> None:
        statistics.note_help(game)

    def note_review(self, statistics: Statistics, game: Game) -> None:
        """Of a finished game. It leaves the result as it stands, and counts only in later attempts."""
        statistics.note_review(game, self.puzzle.id if self.puzzle else "")

    def ends_first_try(self, statistics: Statistics, game: Game) -> None:  # noqa: B027
        """Called before every undo, restart and piece of help, while the game is still as it was."""

    def changed(self, statistics: Statistics, game: Game, went_back: bool) -> None:  # noqa: B027
        """Called after every move, undo, redo and restart, before the game is saved."""

    def give_up(self, statistics: Statistics, game: Game, difficulty: str | None) -> None:  # noqa: B027
        """Records a begun game that another replaces."""

    @abstractmethod
    def finish(self, statistics: Statistics, game: Game, difficulty: str | None) -> Outcome:
        """Records a game that is over. Doing so twice counts it once."""

    @abstractmethod
    def opening(self, level: Level, supply: Supply) -> Game | None:
        """A new game; None while its deal is still being looked for."""

    def known_line(self) -> tuple[Move, ...]:
        """One that wins from the opening, if the mode has its own."""
        return ()

    def following(self, game: Game, supply: Supply) -> tuple["Mode", Level]:
        """What comes after this game, finished or not."""
        return self, game.level

    def retry(self, game: Game) -> "Mode":
        """In which the same cards are played again."""
        return self

    def title(self, game: Game) -> str:
        return tr_name(game.level.name)

    @abstractmethod
    def heading(self, game: Game, difficulty: str | None) -> str:
        """Beside the title."""

    def note(self, game: Game) -> str:
        """Advice that stays beside the table."""
        return ""

    def following_label(self, game: Game) -> str:
        return tr("New deal")

    def help_cost(self) -> str:
        """Told before help is first taken; empty if it is free."""
        return ""


def keep_result(statistics: Statistics, result: Result, game: Game) -> None:
    statistics.add(result)
    statistics.history.add(result, game)


def builds_over_par(game: Game) -> str:
    """A sentence on a won game's builds."""
    if game.par is None or game.par.builds is None:
        return ""
    over = game.builds - game.par.builds
    if not game.par.proved:
        if over > 0:
            return tr_count("{count} build over the record.", "{count} builds over the record.", over)
        if over < 0:
            return tr_count("{count} build under the record!", "{count} builds under the record!", -over)
        return tr("You equalled the record.")
    if over > 0:
        return tr_count("{count} build over par.", "{count} builds over par.", over)
    if over < 0:
        return tr_count("{count} build under par!", "{count} builds under par!", -over)
    return tr("At par: it cannot be done in fewer.")
