"""One game's saves, and the ways to play it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.families import family_of
from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.content.rulebook import summary
from game.content.wording import clock
from game.player.modes.kinds import describe
from game.player.saves.save_format import SaveSummary
from game.player.saves.slots import Saves
from game.ui import routes
from game.ui.draw.boxes import cut, grid
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.icon_button import IconButton
from game.ui.kit.menu import Dialog
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.routes import GAME_PUZZLES
from game.ui.screens.common.entry import ask_deal_number
from game.ui.screens.common.game_tiles import Thumbnails
from game.ui.screens.common.setting_list import setting_widget
from game.ui.screens.games.facts import toggle_favourite

MARGIN, HEAD, ROW, LESSER = 34, 112, 58, 102
WAYS_WIDTH, SIDE_WIDTH, SIDE_HEIGHT, NOTE = 620, 400, 250, 100
MOST_SAVES = 3
"""Seen at once. The list scrolls."""


class GameMenu(Dialog):
    """The ways to play in a column, beside the game's picture and above the lesser choices."""

    fills_window = True

    def __init__(self, app: Shell, saves: Saves, has_puzzles: bool, level: Level) -> None:
        super().__init__(app, tr_name(level.name), summary(level))
        self._saves, self._has_puzzles, self._level = saves, has_puzzles, level
        self._thumbnails = Thumbnails()
        self._picture = self._note = FRect()

    @property
    def animating(self) -> bool:
        return super().animating or self._thumbnails.behind

    def update(self, seconds: float, on_top: bool) -> None:
        self._thumbnails.update(self.pen)

    def hidden(self) -> None:
        self._thumbnails.release()

    def build(self) -> list[Widget]:
        app, level = self.app, self._level
        saves = [each for each in self._saves.summaries() if each.game_id == level.id]
        plays = [
            ("new-deal", tr("New deal"), partial(app.open, routes.NEW_DEAL, level), tr("Classic, untimed")),
            ("arcade", tr("Time attack"), partial(app.open, routes.ARCADE, level), tr("Against the clock")),
        ]
        if self._has_puzzles:
            plays.append(
                ("puzzles", tr("Puzzles"), partial(app.open, GAME_PUZZLES, level.id), tr("On the Journey"))
            )
        listed = min(len(saves), MOST_SAVES)
        ways, lesser = self._place(ROW * (listed + len(plays) + 1) - 8)
        rows = [FRect(ways.x, ways.y + ROW * row, ways.width, ROW - 8) for row in range(len(saves) + 4)]
        self.view = FRect(ways.x - 8, ways.y - 8, ways.width + 16, ROW * listed + 8) if saves else FRect()
        self.content_bottom = ways.y + ROW * len(saves) if saves else 0
        difficulty = setting_widget(app, "difficulty", rows[listed + len(plays)])
        return [
            *(self._resume(row, save, row is rows[0]) for row, save in zip(rows, saves, strict=False)),
            *(
                Button(row, label, self.closing(play), detail, row is rows[0], id=name)
                for row, (name, label, play, detail) in zip(rows[listed:], plays, strict=False)
            ),
            difficulty,
            *self._lesser(lesser),
        ]

    def draw_behind(self, pen: Pen) -> None:
        box, room = self.box, self.box.width - 2 * MARGIN
        pen.veil()
        pen.panel(box, "dialog")
        pen.text(self.title, (box.centerx, box.top + 46), 32, "display", "accent", CENTRE, room)
        pen.text(self.text, (box.centerx, box.top + 82), 20, "body", "muted", CENTRE, room)
        if picture := self._thumbnails.picture(self._level, pen.size(self._picture)):
            pen.image(picture, self._picture.center)
        pen.paragraph(self._on_difficulty(), self._note, 18, "muted")

    def _place(self, ways: float) -> tuple[FRect, FRect]:
        """Sizes the dialog. Returns the room for the ways to play and for the lesser choices."""
        if self.upright:
            inside = FRect(0, 0, WAYS_WIDTH + 130, ways + 16 + SIDE_HEIGHT + 80)
        else:
            inside = FRect(0, 0, WAYS_WIDTH + 26 + SIDE_WIDTH, max(ways, SIDE_HEIGHT))
        self.box = FRect(0, 0, inside.width + 2 * MARGIN, HEAD + inside.height + 16 + LESSER + MARGIN - 4)
        self.box.center = (640, 340)
        inside.topleft = (self.box.x + MARGIN, self.box.y + HEAD)
        if self.upright:
            side, column = cut(inside, ways, True)
        else:
            column, side = cut(inside, SIDE_WIDTH, False, 26)
        self._picture, self._note = cut(side, NOTE * (0.6 if self.upright else 1), True, 10)
        return column, FRect(inside.x, inside.bottom + 16, inside.width, LESSER)

    def _resume(self, row: FRect, save: SaveSummary, latest: bool) -> Widget:
        detail = tr_count(
            "{game} · {count} move · {time}",
            "{game} · {count} moves · {time}",
            len(save.moves),
            game=describe(save),
            time=clock(save.seconds),
        )
        resume = self.closing(partial(self.app.open, routes.RESUME, save))
        return Button(row, tr("Continue"), resume, detail, latest, scrolls=True, id=f"save-{save.slot}")

    def _lesser(self, box: FRect) -> list[Widget]:
        app, level = self.app, self._level
        liking = tr("Unfavourite") if level.id in app.settings.favourites else tr("Favourite")
        ways: list[tuple[str, str, str, Callable[[], object]]] = [
            ("rules", "rules", tr("Rules"), partial(app.open, routes.RULES, level)),
            (
                "deal-number",
                "number",
                tr("Deal by number"),
                partial(ask_deal_number, app, self._deal_numbered),
            ),
            ("statistics", "review", tr("Statistics"), partial(app.open, routes.STATISTICS, level.id)),
            ("gallery", "show", tr("See the cards"), partial(app.open, routes.GALLERY, level.deck)),
            ("favourite", "heart-outline", liking, self._toggle_favourite),
            ("back", "leave", tr("Back"), self.back),
        ]
        return [
            IconButton(cell, label, action, size=19, icon=icon, quiet=True, id=name)
            for cell, (name, icon, label, action) in zip(grid(box, 3, 2, 6), ways, strict=True)
        ]

    def _on_difficulty(self) -> str:
        settings = self.app.settings
        if not settings.winnable_deals:
            return tr("Winnable deals are turned off in Settings, so any shuffle may be dealt.")
        if settings.difficulty == "hard":
            return tr("A hard deal can be won. It is dealt face up, and played for par.")
        if family_of(self._level.rules).never_builds(self._level.rules):
            return tr("Every deal offered can be won. Medium and hard deals of this game are face up.")
        if family_of(self._level.rules).has_waste and not settings.face_up:
            return tr(
                "Every deal offered can be won, but easy and medium deals of this game keep the stock "
                "hidden, so luck has a part. Hard deals are face up."
            )
        return tr("Every deal offered can be won. Hard deals are face up, and played for par.")

    def _toggle_favourite(self) -> None:
        toggle_favourite(self.app, self._level)
        self.shown()

    def _deal_numbered(self, deal: int) -> None:
        self.app.replace(self, routes.NUMBERED_DEAL, self._level, deal)
