"""A game in progress as JSON, and back again by replay."""

from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.content.errors import quoted
from game.content.fields import Fields
from game.content.fingerprint import fingerprint
from game.content.level import Level
from game.content.limits import MAX_PROSE_LENGTH, MAX_SAVED_MOVES
from game.engine.errors import UserError
from game.engine.moves import parse_move
from game.engine.shuffle import MAX_DEAL
from game.player.arcade import ArcadeRun
from game.player.game import Game, Step
from game.player.storage.document import OutdatedError
from game.player.storage.encoding import Json

_LARGEST = 10**12


class Saved(NamedTuple):
    game: Game
    arcade: ArcadeRun | None
    daily: date | None


@dataclass(frozen=True)
class SaveSummary:
    """What a save says of itself, before any replay."""

    game_id: str
    name: str
    level_path: Path | None
    """Set only for a map outside the catalog."""
    deal: int
    moves: tuple[str, ...]
    """Those played and not undone."""
    arcade: bool
    daily: date | None
    seconds: float
    saved_at: float

    @property
    def played(self) -> int:
        return len(self.moves)

    @property
    def level(self) -> str | Path:
        """What to ask the catalog for."""
        return self.level_path or self.game_id


class Notation:
    """A history in move notation. Only what has changed since the last call is written out again."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._moves: list[str] = []
        self._automatic: list[int] = []

    def of(self, game: Game) -> Json:
        # A step is only ever replaced along with all later ones, so an unchanged one vouches for the rest.
        same = min(len(self._steps), len(game.steps))
        while same and self._steps[same - 1] is not game.steps[same - 1]:
            same -= 1
        while self._automatic and self._automatic[-1] >= same:
            self._automatic.pop()
        new = game.steps[same:]
        self._steps[same:] = new
        self._moves[same:] = [str(step.move) for step in new]
        self._automatic += [index for index, step in enumerate(new, same) if step.automatic]
        return {"moves": self._moves.copy(), "automatic": self._automatic.copy(), "played": game.played}


def to_json(saved: Saved, notation: Notation, level_path: Path | None, saved_at: float) -> Json:
    game = saved.game
    return {
        "game": game.level.id,
        "name": game.level.name,
        "level_path": str(level_path) if level_path else None,
        "rules": fingerprint(game.rules),
        "deal": game.deal,
        "id": game.id,
        **notation.of(game),
        "score": game.score.points,
        "seconds": round(float(game.seconds), 3),
        "helped": game.helped,
        "daily": saved.daily.isoformat() if saved.daily else None,
        "arcade": asdict(saved.arcade) if saved.arcade else None,
        "saved_at": saved_at,
    }


def summarise(values: Json, path: Path) -> SaveSummary:
    fields = _fields(values, path)
    moves = _moves(fields)
    fields.text("rules")
    level_path = fields.value("level_path", "")
    if not isinstance(level_path, str) or len(level_path) > MAX_PROSE_LENGTH or "\0" in level_path:
        raise fields.error("level_path", f"should be a path, not {quoted(level_path)}")
    game_id = fields.text("game", longest=MAX_PROSE_LENGTH)
    return SaveSummary(
        game_id=game_id,
        name=fields.text("name", game_id, MAX_PROSE_LENGTH),
        level_path=Path(level_path) if level_path else None,
        deal=fields.whole("deal", 1, MAX_DEAL),
        moves=tuple(moves[: fields.whole("played", 0, len(moves), len(moves))]),
        arcade="arcade" in fields,
        daily=_daily(fields),
        seconds=fields.number("seconds", 0, _LARGEST, 0),
        saved_at=fields.number("saved_at", 0, _LARGEST, 0),
    )


def replay(values: Json, path: Path, level: Level) -> Saved:
    """The score is earned again, move by move; the one in the file is only for other programs to read."""
    summary, fields = summarise(values, path), _fields(values, path)
    if fields.text("rules") != fingerprint(level.rules):
        cause = f"The rules of {level.name} have changed since deal {summary.deal} was saved."
        raise OutdatedError(path, "rules", cause)
    automatic = fields.value("automatic", [])
    if not isinstance(automatic, list) or not all(type(index) is int for index in automatic):
        raise fields.error("automatic", "should be a list of whole numbers")
    game, flagged = Game(level, summary.deal), set(automatic)
    for index, text in enumerate(_moves(fields)):
        try:
            game.play(parse_move(text), index in flagged)
        except UserError as error:
            raise fields.error(f"move {index + 1}", str(error)) from None
    game.rewind(summary.played)
    game.id, game.seconds, game.helped = (
        fields.text("id", game.id),
        summary.seconds,
        fields.flag("helped", False),
    )
    return Saved(game, _arcade(fields), summary.daily)


def _fields(values: Json, path: Path, where: str = "") -> Fields:
    return Fields(path, {key: value for key, value in values.items() if value is not None}, where)


def _moves(fields: Fields) -> list[str]:
    moves = fields.value("moves")
    if not isinstance(moves, list) or not set(map(type, moves)) <= {str}:
        raise fields.error("moves", 'should be a list such as ["d", "h5-f"]')
    if len(moves) > MAX_SAVED_MOVES:
        raise fields.error("moves", f"has {len(moves):,} entries; the limit is {MAX_SAVED_MOVES:,}")
    return moves


def _daily(fields: Fields) -> date | None:
    text = fields.text("daily", "")
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        raise fields.error("daily", f"should be a date such as 2030-01-31, not {quoted(text)}") from None


def _arcade(save: Fields) -> ArcadeRun | None:
    if "arcade" not in save:
        return None
    if not isinstance(values := save.value("arcade"), dict):
        raise save.error("arcade", f"should be an object, not {quoted(values)}")
    fields = _fields(values, save.path, "arcade")
    return ArcadeRun(
        board=fields.whole("board", 1, _LARGEST),
        banked=fields.whole("banked", 0, _LARGEST),
        elapsed=fields.number("elapsed", 0, _LARGEST),
        banked_game=fields.text("banked_game", ""),
        id=fields.text("id"),
    )
