"""Entering a number, a code or a search: typed, pasted, or picked by pad from keys on the screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect, Rect

from game.content.catalog import Catalog
from game.content.language import running_text, tr, tr_name
from game.content.levels.level import Level
from game.engine.errors import UserError
from game.ui import routes
from game.ui.desktop import clipboard
from game.ui.draw.boxes import split
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import BACKSPACE, Action, Device, Intent, Typed
from game.ui.kit.menu import Dialog
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget

LETTERS = ("1234567890", "ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ")
LONGEST = 400
_FIRST_GAME = "labyrinth"
_FIELD_HEIGHT, _COMPLAINT_HEIGHT = 52, 60


def edited(text: str, typed: str) -> str:
    """Text that would pass the limit is left out whole."""
    if typed == BACKSPACE:
        return text[:-1]
    return text + typed if len(text + typed) <= LONGEST else text


def draw_typing(app: Shell, pen: Pen, text: str, line: FRect, size: float) -> None:
    """The end of a field's text, then what an input method is composing, underlined, then the caret."""
    composing = app.devices.composition
    shown = text + composing
    if pen.width(shown, size, "bold") > line.width:
        # Measured from the end, since few of a long text's letters can be seen.
        kept = 1
        while pen.width(f"…{shown[-kept - 1 :]}", size, "bold") <= line.width:
            kept += 1
        shown = f"…{shown[-kept:]}"
    end = line.left + pen.text(shown, line.midleft, size, "bold")
    if composing:
        width = min(pen.width(composing, size, "bold"), end - line.left)
        pen.plate(FRect(end - width, line.centery + size * 0.62, width, 2), "accent")
    caret = FRect(end + 2, line.centery - size * 0.55, 2, size * 1.1)
    pen.plate(caret, "accent")
    app.devices.caret = Rect(pen.pixels(caret.topleft), pen.size(caret))


class TextDialog(Dialog):
    """A line of text. Keys are shown for a pad or a finger, until a keyboard is used."""

    takes_text = True
    width = 780

    def __init__(
        self,
        app: Shell,
        title: str,
        text: str,
        keys: tuple[str, ...],
        accept: Callable[[str], Callable[[], object]],
        value: str = "",
        on_change: Callable[[str], object] = lambda _: None,
    ) -> None:
        """`accept` refuses the text with a UserError, or returns what to do once this has closed."""
        super().__init__(app, title, text)
        self.value = value
        self._keys, self._accept, self._on_change = keys, accept, on_change
        self._complaint = ""
        self._shows_keys = app.devices.by_pad or app.devices.by_touch

    @property
    def prompts(self) -> list[Prompt]:
        shortcuts = [(Action.BEST, tr("Delete")), (Action.PAUSE, tr("Done"))]
        return [*super().prompts, *(shortcuts if self.app.devices.by_pad else [])]

    def build(self) -> list[Widget]:
        keys = self._keys if self._shows_keys else ()
        *rows, last = self.rows(len(keys) + 1, extra=_FIELD_HEIGHT + _COMPLAINT_HEIGHT)
        widgets: list[Widget] = [
            Button(cell, key, partial(self._type, key), id=f"key-{key}")
            for row, letters in zip(rows, keys, strict=True)
            for cell, key in zip(split(row, len(letters), 6), letters, strict=True)
        ]
        commands: dict[str, tuple[str, Callable[[], object]]] = {}
        if keys:
            commands["space"] = (tr("Space"), partial(self._type, " "))
            commands["delete"] = (tr("Delete"), partial(self._type, BACKSPACE))
        else:
            commands["clear"] = (tr("Delete all"), partial(self._set, ""))
        commands["paste"] = (tr("Paste"), self._paste)
        commands["cancel"] = (tr("Cancel"), self.back)
        commands["done"] = (tr("Done"), self._finish)
        cells = zip(split(last, len(commands), 6), commands.items(), strict=True)
        return widgets + [
            Button(cell, *what, primary=name == "done", id=name) for cell, (name, what) in cells
        ]

    def shown(self) -> None:
        super().shown()
        self.focus = 0 if self._shows_keys else len(self.widgets) - 1

    def handle(self, intent: Intent) -> None:
        devices = self.app.devices
        if devices.current is not Device.MOUSE and self._shows_keys != devices.by_pad:
            self._shows_keys = devices.by_pad
            self.shown()
            if devices.by_pad and intent is Action.CONFIRM:
                return  # It was aimed at a button that has just moved.
        if isinstance(intent, Typed):
            self._type(intent.text)
            self.put_focus("done")
        elif intent is Action.BEST:
            self._type(BACKSPACE)
        elif intent is Action.PAUSE:
            self._finish()
        else:
            super().handle(intent)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        below = FRect(self.box.x + 32, 0, self.box.width - 64, _COMPLAINT_HEIGHT)
        below.bottom = self.widgets[0].rect.top
        field = FRect(below.x, below.y - _FIELD_HEIGHT, below.width, _FIELD_HEIGHT)
        pen.panel(field, "tip")
        draw_typing(self.app, pen, self.value, field.inflate(-40, 0), 26)
        pen.paragraph(self._complaint, below.inflate(0, -10), 17, "bad", CENTRE)

    def _type(self, text: str) -> None:
        before = self.value
        self._set(edited(before, text))
        if self.value == before and text not in ("", BACKSPACE):
            self._refuse(tr("That is longer than the limit of {limit} characters.", limit=LONGEST))

    def _paste(self) -> None:
        self._type(clipboard.paste())
        self.put_focus("done")

    def _set(self, value: str) -> None:
        self.value, self._complaint = value, ""
        self._on_change(value)

    def _refuse(self, complaint: str) -> None:
        self._complaint = complaint
        self.app.sound("refuse")

    def _finish(self) -> None:
        try:
            then = self._accept(self.value)
        except UserError as error:
            self._refuse(str(error))
        else:
            self.closing(then)()


def code_entry(
    app: Shell,
    catalog: Catalog,
    numbers: Level | str | None = None,
    leave: Callable[[], object] = lambda: None,
) -> TextDialog:
    """The one field for every code. `leave` is called once a code is accepted, before its table opens.

    `numbers` is what a plain number means: a deal of that game, a seed of that name, or with None a deal of
    the game last played.
    """
    meant = numbers or _last_played(app, catalog)

    def accept(typed: str) -> Callable[[], object]:
        go = _opener(app, catalog, meant, typed)
        return lambda: (leave(), go())

    codes = tr("A deal's code, a puzzle's id, or the seed of a Sprint or a Descent.")
    number = (
        tr("A number is a seed.")
        if isinstance(meant, str)
        else tr("A number is a deal of {game}, and may not be winnable.", game=tr_name(meant.name))
    )
    return TextDialog(app, tr("Enter a code"), running_text([codes, number]), LETTERS, accept)


def _opener(app: Shell, catalog: Catalog, numbers: Level | str, typed: str) -> Callable[[], object]:
    from game.content.puzzles.library import PuzzleShelf
    from game.descent import seeds as descents
    from game.player.supply.codes import DealCode, SeedCode, read_code
    from game.sprint import seeds as sprints

    # A level that was opened by its path is not in the catalog.
    at_hand = {} if isinstance(numbers, str) else {None: numbers, numbers.id: numbers}
    games = [*catalog.level_ids(), *filter(None, at_hand)]
    code = read_code(typed, games, PuzzleShelf(), (*sprints.SEED_NAMES, *descents.SEED_NAMES))
    if isinstance(numbers, str) and isinstance(code, DealCode) and code.game_id is None:
        code = SeedCode(numbers, int(code.deal))
    match code:
        case DealCode(game_id, deal):
            return partial(
                app.open, routes.NUMBERED_DEAL, at_hand.get(game_id) or catalog.level(str(game_id)), deal
            )
        case SeedCode(name, seed) if name in sprints.SEED_NAMES:
            return partial(app.open, routes.SPRINT_SEED, seed, sprints.is_timed(name))
        case SeedCode(name, seed):
            return partial(app.open, routes.DESCENT_SEED, seed, descents.SEED_NAMES.index(name))
        case puzzle:
            return partial(app.open, routes.PUZZLE, puzzle)


def _last_played(app: Shell, catalog: Catalog) -> Level:
    for game_id in app.settings.recent:
        with suppress(UserError):
            return catalog.level(game_id)
    return catalog.level(_FIRST_GAME)
