"""One game's rules, beside a legend of its deck."""

from pygame import FRect

from game.content.deck import Deck
from game.content.level import Level
from game.content.rulebook import rules_text
from game.ui.input.intents import Action, Intent
from game.ui.menu import Page, Prompt
from game.ui.pen import Pen
from game.ui.shell import Shell
from game.ui.widgets import Widget

TEXT = FRect(68, 100, 680, 560)
LEGEND = FRect(796, 84, 440, 588)
SCROLL_STEP = 80
HEADING, BODY = 21, 19


def rank_legend(deck: Deck) -> str:
    """The ranks that have names, lowest first, for each different run of them."""
    runs = {suit.ranks: index for index, suit in reversed(list(enumerate(deck.suits)))}
    sentences: list[str] = []
    for ranks, suit in sorted(runs.items(), key=lambda run: run[1]):
        named = [f"{number} {rank.name}" for number, rank in enumerate(ranks, 1) if rank.name != str(number)]
        whose = deck.suits[suit].name if sentences else "Ranks"
        sentences.append(f"{whose} run from 1 to {len(ranks)}" + (f": {', '.join(named)}." if named else "."))
    return " ".join(sentences)


class RulesPage(Page):
    def __init__(self, app: Shell, level: Level) -> None:
        super().__init__(app)
        self.title, self._deck = level.name, level.deck
        self._sections = rules_text(level)
        if level.deck.history:
            self._sections.append(("About the deck", level.deck.history))
        self.view = TEXT

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.UP, ""), (Action.DOWN, "Scroll"), (Action.CANCEL, "Back")]

    def build(self) -> list[Widget]:
        pen = self.app.pen
        lines = sum(len(pen.wrap(text, TEXT.width - 12, BODY)) for _, text in self._sections)
        headings = len(self._sections) * (pen.line_height(HEADING) + 12)
        self.content_bottom = TEXT.top + headings + lines * pen.line_height(BODY)
        return [self.back_button()]

    def handle(self, intent: Intent) -> None:
        if intent in (Action.UP, Action.DOWN):
            self.scroll_by(SCROLL_STEP if intent is Action.DOWN else -SCROLL_STEP)
        else:
            super().handle(Action.CANCEL if intent is Action.RULES else intent)

    def draw_scrolling(self, pen: Pen) -> None:
        y = TEXT.top
        for heading, text in self._sections:
            pen.text(heading, (TEXT.x, y + pen.line_height(HEADING) / 2), HEADING, "bold", "accent")
            y = (
                pen.paragraph(text, FRect(TEXT.x, y + pen.line_height(HEADING), TEXT.width - 12, 0), BODY)
                + 12
            )

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        deck = self._deck
        pen.panel(FRect(44, 84, 736, 588), "tile")
        pen.panel(LEGEND, "tile")
        pen.text(deck.name, (LEGEND.x + 24, LEGEND.y + 30), HEADING, "bold", "accent", room=LEGEND.width - 48)
        across = 1 if len(deck.suits) < 5 else 2 if len(deck.suits) <= 12 else 3
        rows = -(-len(deck.suits) // across)
        cell = ((LEGEND.width - 40) / across, min(92, 384 / rows))
        picture = min(cell[0] * 0.34, (cell[1] - 6) * deck.aspect)
        faces = pen.art.faces(deck, pen.px(picture))
        aces = [card for card in deck.cards if card.rank == 1]
        for suit, ace in zip(deck.suits, aces, strict=True):
            x = LEGEND.x + 24 + cell[0] * (ace.suit // rows)
            y = LEGEND.y + 56 + cell[1] * (ace.suit % rows + 0.5)
            pen.image(faces.face(ace), (x + picture / 2, y))
            room = cell[0] - picture - 16
            pen.text(suit.name, (x + picture + 10, y - 11 * bool(suit.meaning)), 19, "bold", room=room)
            pen.text(suit.meaning, (x + picture + 10, y + 12), 16, colour="muted", room=room)
        top = LEGEND.y + 66 + cell[1] * rows
        pen.paragraph(
            rank_legend(deck), FRect(LEGEND.x + 24, top, LEGEND.width - 48, LEGEND.bottom - top - 14), 18
        )
