"""A game in progress as JSON, and back again by replay."""

from dataclasses import asdict, dataclass
from datetime import date
from pathlib import Path
from typing import NamedTuple

from game.content.files.errors import quoted
from game.content.files.fields import Fields
from game.content.files.limits import MAX_PROSE_LENGTH, MAX_SAVED_MOVES
from game.content.language import number, tr
from game.content.levels.fingerprint import fingerprint
from game.content.levels.level import Level
from game.engine.deal import Deal, parse_deal
from game.engine.errors import UserError
from game.engine.moves import parse_move
from game.engine.shuffle import MAX_DEAL
from game.player.own_games import is_built_in
from game.player.play.game import Game, ParTarget, Step
from game.player.play.time_attack import ArcadeRun
from game.player.storage.document import OutdatedError
from game.player.storage.encoding import Json
from game.player.storage.shelf import SPARE

ARCADE_SLOT = "arcade"
_LARGEST = 10**12


class Saved(NamedTuple):
    """A game, with the arcade run or the daily deal that it belongs to."""

    game: Game
    arcade: ArcadeRun | None = None
    daily: date | None = None
    task: str = ""
    """The id of its puzzle, so that no later schedule can make it another."""


@dataclass(frozen=True)
class SaveSummary:
    """What a save says of itself, before any replay."""

    game_id: str
    name: str
    level_path: Path | None
    """Set only for a map outside the catalog."""
    deal: Deal
    moves: tuple[str, ...]
    """Those played and not undone."""
    arcade: bool
    daily: date | None
    seconds: float
    saved_at: float
    slot: str = ""
    """Which of the game's saves it is: see `Saves`."""
    setup: tuple[str, ...] = ()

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


def split_slot(slot: str) -> tuple[str, str]:
    """A slot is named `KIND` or `KIND-DETAIL`, with `~MARK` after a spare one."""
    kind, _, detail = slot.partition(SPARE)[0].partition("-")
    return kind, detail


def to_json(
    saved: Saved, notation: Notation, level_path: Path | None, saved_at: float, slot: str = ""
) -> Json:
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
        "slot": slot or None,
        "setup": [str(move) for move in game.setup],
        "face_up": game.face_up,
        "seen": game.seen,
        "par": game.par_target and game.par_target._asdict(),
        "endgame_par": game.endgame_target and game.endgame_target._asdict(),
        "shown": game.shown,
        "undone": game.undone,
        "begun": game.begun and game.begun.isoformat(),
        "task": saved.task or None,
        "built_in": is_built_in(game.level),
    }


def summarise(values: Json, path: Path) -> SaveSummary:
    fields = _fields(values, path)
    moves = _moves(fields, "moves")
    fields.text("rules")
    level_path = fields.value("level_path", "")
    if not isinstance(level_path, str) or len(level_path) > MAX_PROSE_LENGTH or "\0" in level_path:
        raise fields.error("level_path", tr("should be a path, not {value}", value=quoted(level_path)))
    game_id = fields.text("game", longest=MAX_PROSE_LENGTH)
    return SaveSummary(
        game_id=game_id,
        name=fields.text("name", game_id, MAX_PROSE_LENGTH),
        level_path=Path(level_path) if level_path else None,
        deal=_deal(fields),
        moves=tuple(moves[: fields.whole("played", 0, len(moves), len(moves))]),
        arcade="arcade" in fields,
        daily=_date(fields, "daily"),
        seconds=fields.number("seconds", 0, _LARGEST, 0),
        saved_at=fields.number("saved_at", 0, _LARGEST, 0),
        slot=fields.text("slot", ARCADE_SLOT if "arcade" in fields else "", MAX_PROSE_LENGTH),
        setup=tuple(_moves(fields, "setup", [])),
    )


def replay(values: Json, path: Path, level: Level) -> Saved:
    """The score is earned again, move by move; the one in the file is only for other programs to read."""
    summary, fields = summarise(values, path), _fields(values, path)
    if fields.text("rules") != fingerprint(level.rules):
        cause = tr(
            "The rules of {game} have changed since deal {deal} was saved.",
            game=level.name,
            deal=summary.deal,
        )
        raise OutdatedError(path, "rules", cause)
    automatic = fields.value("automatic", [])
    if not isinstance(automatic, list) or not all(type(index) is int for index in automatic):
        raise fields.error("automatic", tr("should be a list of whole numbers"))
    try:
        setup = [parse_move(text) for text in summary.setup]
        game, flagged = Game(level, summary.deal, setup), set(automatic)
    except UserError as error:
        raise fields.error("setup", str(error)) from None
    for index, text in enumerate(_moves(fields, "moves")):
        try:
            game.play(parse_move(text), index in flagged)
        except UserError as error:
            raise fields.error(tr("move {number}", number=index + 1), str(error)) from None
    game.rewind(summary.played)
    game.id, game.seconds = fields.text("id", game.id), summary.seconds
    game.helped, game.seen = fields.flag("helped", False), fields.flag("seen", False)
    game.face_up, game.par_target = fields.flag("face_up", False), _par(fields, "par", len(game.steps))
    game.endgame_target, game.begun = _par(fields, "endgame_par", len(game.steps)), _date(fields, "begun")
    game.shown, game.undone = fields.flag("shown", False), fields.flag("undone", game.can_redo)
    if game.is_whole_two_pack:
        game.par_target = None  # Release 2.0 stored a guess.
    return Saved(game, _arcade(fields), summary.daily, fields.text("task", "", MAX_PROSE_LENGTH))


def _fields(values: Json, path: Path, where: str = "") -> Fields:
    return Fields(path, {key: value for key, value in values.items() if value is not None}, where)


def _table(save: Fields, key: str) -> Fields | None:
    if key not in save:
        return None
    if not isinstance(values := save.value(key), dict):
        raise save.error(key, tr("should be an object, not {value}", value=quoted(values)))
    return _fields(values, save.path, key)


def _deal(fields: Fields) -> Deal:
    if not isinstance(text := fields.value("deal"), str):
        return fields.whole("deal", 1, MAX_DEAL)
    try:
        return parse_deal(text)
    except UserError as error:
        raise fields.error("deal", str(error)) from None


def _par(save: Fields, key: str, steps: int) -> ParTarget | None:
    if (fields := _table(save, key)) is None:
        return None
    builds = fields.whole("builds", 0, MAX_SAVED_MOVES) if "builds" in fields else None
    return ParTarget(builds, fields.flag("proved", False), fields.whole("after", 0, steps, 0))


def _moves(fields: Fields, key: str, default: list[str] | None = None) -> list[str]:
    moves = fields.value(key, default)
    if not isinstance(moves, list) or not set(map(type, moves)) <= {str}:
        raise fields.error(key, tr("should be a list such as {example}", example='["d", "h5-f"]'))
    if len(moves) > MAX_SAVED_MOVES:
        raise fields.error(key, tr("has too many moves; the limit is {limit}", limit=number(MAX_SAVED_MOVES)))
    return moves


def _date(fields: Fields, key: str) -> date | None:
    text = fields.text(key, "")
    try:
        return date.fromisoformat(text) if text else None
    except ValueError:
        cause = tr("should be a date such as 2030-01-31, not {value}", value=quoted(text))
        raise fields.error(key, cause) from None


def _arcade(save: Fields) -> ArcadeRun | None:
    if (fields := _table(save, "arcade")) is None:
        return None
    return ArcadeRun(
        board=fields.whole("board", 1, _LARGEST),
        banked=fields.whole("banked", 0, _LARGEST),
        elapsed=fields.number("elapsed", 0, _LARGEST),
        banked_game=fields.text("banked_game", ""),
        id=fields.text("id"),
    )
