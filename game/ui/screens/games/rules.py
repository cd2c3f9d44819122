"""One game's rules, beside a diagram of its table."""

from functools import partial

from pygame import FRect

from game.content.decks.deck import Deck
from game.content.families import family_of
from game.content.families.family import Section
from game.content.language import comma_list, running_text, tr, tr_name
from game.content.levels.level import Level
from game.content.rulebook import rules_text
from game.ui import routes
from game.ui.draw.boxes import cut
from game.ui.draw.pen import Pen
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu import Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.common.cloth import Cloth
from game.ui.screens.games.rules_diagram import Diagram

SCROLL_STEP = 120
HEADING, BODY, SPACE = 22, 20, 18
_SCROLLS = {Action.UP: -1, Action.DOWN: 1, Action.UNDO: -3, Action.REDO: 3}


def rank_legend(deck: Deck) -> str:
    """The ranks that have names, lowest first, for each different run of them."""
    runs = {suit.ranks: index for index, suit in reversed(list(enumerate(deck.suits)))}
    sentences: list[str] = []
    for ranks, suit in sorted(runs.items(), key=lambda run: run[1]):
        named = [
            f"{number} {deck.word(rank.name)}"
            for number, rank in enumerate(ranks, 1)
            if rank.name != str(number)
        ]
        if sentences:
            sentences.append(
                tr("{suit} run from 1 to {top}.", suit=tr_name(deck.suits[suit].name), top=len(ranks))
            )
        else:
            sentences.append(tr("Ranks run from 1 to {top}.", top=len(ranks)))
        if named:
            sentences.append(tr("These have names: {ranks}.", ranks=comma_list(named)))
    return running_text(sentences)


def _suit_legend(deck: Deck) -> str:
    names = [
        tr("{suit} ({meaning})", suit=tr_name(suit.name), meaning=tr_name(suit.meaning))
        if suit.meaning
        else tr_name(suit.name)
        for suit in deck.suits
    ]
    return tr("The suits: {suits}.", suits=comma_list(names))


def _par(level: Level) -> Section:
    if family_of(level.rules).never_builds(level.rules):
        return tr("Medals"), tr(
            "A win earns bronze. This game has no builds, so a win without help earns gold."
        )
    if level.rules.packs > 1:
        return tr("Medals"), tr(
            "A win earns bronze, a win without help silver, and a win without help or undo gold."
        )
    return tr("Par"), tr(
        "A build is a move onto a column; dealing and going home are free. Par is the fewest builds that "
        "win. A win earns bronze. Without help, a win within two builds of par earns silver, and one at par "
        "gold."
    )


class RulesPage(Page):
    """The text scrolls, and the diagram stays in view."""

    def __init__(self, app: Shell, level: Level) -> None:
        super().__init__(app)
        self.title, self._level, deck = tr_name(level.name), level, level.deck
        self.sections = [*rules_text(level), _par(level)]
        self.sections.append((tr("Suits and ranks"), running_text([_suit_legend(deck), rank_legend(deck)])))
        if deck.history:
            self.sections.append((tr("About the deck"), tr_name(deck.history)))
        self._cloth = Cloth(deck)
        self._diagram = self._page = FRect()
        self._boxes: list[FRect] = []

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.UP, ""), (Action.DOWN, tr("Scroll")), *super().prompts]

    def build(self) -> list[Widget]:
        pen, body, back = self.pen, self.body, self.back_button()
        self._diagram, self._page = cut(
            body, body.height * 0.55 if self.upright else body.width * 0.56, self.upright
        )
        self.view, self._boxes = self._page.inflate(-48, -28), []
        y, width = self.view.top + 4, self.view.width - 12
        for _, text in self.sections:
            height = pen.line_height(HEADING) + pen.paragraph_height(text, width, BODY)
            self._boxes.append(FRect(self.view.x, y, width, height))
            y += height + SPACE
        self.content_bottom = y
        cards = FRect(back.rect.left - 230, back.rect.top, 220, back.rect.height)
        gallery = partial(self.app.open, routes.APPEARANCE, self._level.deck)
        return [back, Button(cards, tr("See the cards"), gallery, id="gallery")]

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Action) and intent in _SCROLLS:
            self.scroll_by(SCROLL_STEP * _SCROLLS[intent])
        else:
            super().handle(Action.CANCEL if intent is Action.RULES else intent)

    def draw_scrolling(self, pen: Pen) -> None:
        line = pen.line_height(HEADING)
        for (heading, text), box in zip(self.sections, self._boxes, strict=True):
            if box.move(0, -self.scroll).colliderect(self.view.inflate(0, self.view.height)):
                pen.text(heading, (box.x, box.y + line / 2), HEADING, "bold", "accent", room=box.width)
                pen.paragraph(text, FRect(box.x, box.y + line, box.width, 0), BODY)

    def draw_behind(self, pen: Pen) -> None:
        super().draw_behind(pen)
        pen.panel(self._page, "tile")
        pen.panel(self._diagram, "tile")
        cloth = self._diagram.inflate(-14, -14)
        self._cloth.draw(pen, cloth)
        Diagram(self._level).draw(pen, cloth.inflate(-12, -16))
