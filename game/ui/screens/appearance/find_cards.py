"""How to import cards, and the sets that other programs have installed."""

from functools import partial

from pygame import FRect

from game.cardsets.installed import installed_sets
from game.content.language import tr, tr_count
from game.ui import routes
from game.ui.draw.boxes import split
from game.ui.draw.pen import Pen
from game.ui.kit.menu import Page
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget

ADVICE_HEIGHT, HEADING_HEIGHT, ROW = 150, 72, 56


class FindCards(Page):
    """Choosing an installed set previews it, as dropping it on the window would."""

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.title = tr("Import cards")
        self._installed = installed_sets()

    def build(self) -> list[Widget]:
        body, installed, across = self.body, self._installed, 2 if self.upright else 3
        top = body.top + ADVICE_HEIGHT + HEADING_HEIGHT
        self.view = FRect(body.left - 10, top, body.width + 20, body.bottom - top)
        widgets: list[Widget] = []
        for number, each in enumerate(installed):
            row = FRect(body.left, top + 10 + number // across * ROW, body.width, ROW - 8)
            begin = partial(self.app.open, routes.IMPORT, [each.path])
            cell = split(row, across)[number % across]
            widgets.append(
                Button(cell, each.name, begin, each.program, size=20, scrolls=True, id=f"set-{number}")
            )
            self.content_bottom = row.bottom + 10
        if len(installed) > 1:
            label = tr_count("Import all {count}", "Import all {count}", len(installed))
            begin = partial(self.app.open, routes.IMPORT, [each.path for each in installed])
            widgets.append(Button(FRect(body.right - 250, top - 54, 250, 46), label, begin, id="all"))
        return [*widgets, self.back_button()]

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        body = self.body
        advice = FRect(body.topleft, (body.width, ADVICE_HEIGHT))
        pen.panel(advice, "tile")
        words = advice.inflate(-48, -28)
        heading = tr("Drop a file or folder on this window")
        pen.text(heading, (words.x, words.y + 18), 24, "bold", "accent", room=words.width)
        kinds = tr(
            "PySolFC cardsets, KDE decks, AisleRiot sheets, or pictures with names such as AS, 10h or "
            "queen_of_hearts. They may be in a zip or tar archive, many at once."
        )
        pen.paragraph(kinds, FRect(words.x, words.y + 42, words.width, words.height - 42))
        at = (body.left, self.view.top - 30)
        if self._installed:
            pen.text(tr("Already on this computer"), at, 22, "bold", "accent", room=body.width - 270)
        else:
            none = tr("No cards of PySolFC, KDE or AisleRiot are installed on this computer.")
            pen.text(none, at, 20, colour="muted", room=body.width)
