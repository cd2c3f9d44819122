"""Tells what has happened at a table since it was last asked."""

from collections.abc import Sequence

from game.content.language import tr, tr_count, tr_name
from game.engine.events import Event, Happening
from game.engine.moves import DEAL, Move, is_build
from game.player.play.game import Step
from game.ui.reader import answers
from game.ui.reader.table import status_lines
from game.ui.table import family
from game.ui.table.scoreboard import HURRY_SECONDS, par_words, thread_shown
from game.ui.table.spots import Spot, Zone, cards_in
from game.ui.table.table import Table
from game.ui.table.words import landing_words, move_words, names, row_words, stack_name, talon_count

MOST_NAMED = 3
"""A longer cascade is only counted."""


class Commentary:
    """Follows one game. Cards that go home by themselves are told together, once the last has gone."""

    def __init__(self, table: Table) -> None:
        self.table, self.game = table, table.game
        self._told = self.game.steps[: self.game.played]
        self._suggestion: Move | None = None
        self._standing = self._standing_now()
        self._held = False
        self._lines: list[str] = []
        self._heard: set[str] = set()

    def opening(self) -> list[str]:
        game, stock = self.game, len(self.game.state.stock)
        columns = tr_count("{count} column", "{count} columns", len(game.state.columns))
        count = talon_count(game) if stock else ""
        small = self.table.view.small and not stock
        laid = [answers.column(game, index) for index in range(len(game.state.columns))] if small else []
        return [*status_lines(self.table), columns, count, *self._talon(), *laid]

    def news(self) -> list[str]:
        standing, before = self._standing_now(), self._standing
        self._standing = standing
        return [*self._history(), *self._hand(), *(each for each in standing if each not in before)]

    def fresh(self, lines: list[str], after_move: bool) -> list[str]:
        """The painted lines that have changed. A coach's advice on keys is not given with every move."""
        known = self._heard if after_move else self._lines
        fresh, self._lines = [line for line in lines if line not in known], lines
        self._heard.update(lines)
        return fresh

    def suggestion(self, again: bool) -> list[str]:
        """The move that an arrow has begun to show."""
        move, before = self.table.pointing.hand.suggestion, self._suggestion
        self._suggestion = move
        if move is None or (move is before and not again):
            return []
        return [tr("Suggested: {move}", move=move_words(self.game, move))]

    def _history(self) -> list[str]:
        game, sitting, told = self.game, self.table.sitting, self._told
        steps = game.steps[: game.played]
        shared = sum(one is other for one, other in zip(steps, told, strict=False))
        undone, new = told[shared:], steps[shared:]
        if sitting.playing_itself and not sitting.showing:
            while new and new[-1].automatic and not is_build(new[-1].move):
                new.pop()
        self._told = steps[:shared] + new
        phrases = [*self._undone(undone), *self._played(new)]
        par = game.par and game.par.builds
        if par is not None and any(is_build(step.move) for step in undone + new):
            phrases.append(
                tr_count("{count} build, par {par}", "{count} builds, par {par}", game.builds, par=par)
            )
        return phrases

    def _undone(self, steps: Sequence[Step]) -> list[str]:
        made = [step for step in steps if not step.automatic]
        if len(made) != 1 or not made[0].events:
            return [tr_count("{count} move taken back", "{count} moves taken back", len(steps))] * bool(steps)
        if made[0].events[0].kind in (Happening.DEALT, Happening.REDEALT):
            return [tr("The deal is taken back")]
        return [tr("Taken back: {move}", move=self._event(made[0], made[0].events[0]))]

    def _played(self, steps: Sequence[Step]) -> list[str]:
        if sum(not step.automatic for step in steps) > MOST_NAMED:
            return [tr_count("{count} move played again", "{count} moves played again", len(steps))]
        if any(step.automatic and step.move == DEAL for step in steps):
            return []
        builds = [step for step in steps if is_build(step.move)]
        if family.moves_runs(self.game) and any(step.automatic for step in builds):
            phrases = [tr("The run moves to column {column}", column=builds[-1].move.target.column + 1)]
        else:
            phrases = [phrase for step in steps if not step.automatic for phrase in self._step(step)]
        events = [event for step in steps if step.automatic for event in step.events]
        if home := [event.cards[0] for event in events if event.kind is Happening.WENT_HOME]:
            phrases.append(self._cascade(len(home), names(self.game, home)))
        return phrases

    def _cascade(self, count: int, cards: str) -> str:
        if count <= MOST_NAMED:
            return tr_count("{cards} follows home", "{cards} follow home", count, cards=cards)
        return tr_count(
            "{count} card follows home, making {home} of {total}",
            "{count} cards follow home, making {home} of {total}",
            count,
            home=self.game.state.home,
            total=self.game.rules.card_count,
        )

    def _step(self, step: Step) -> list[str]:
        game = self.game
        dealt = [(event.pile, event.cards[0]) for event in step.events if event.kind is Happening.DEALT]
        cards = (
            row_words(game, dealt)
            if family.deals_rows(game.rules)
            else names(game, [card for _, card in dealt])
        )
        return [tr("Dealt: {cards}", cards=cards)] * bool(dealt) + [
            self._event(step, each) for each in step.events
        ]

    def _event(self, step: Step, event: Event) -> str:
        game = self.game
        match event.kind:
            case Happening.WENT_HOME:
                return landing_words(game, names(game, event.cards), None, None)
            case Happening.MOVED:
                column = cards_in(step.state, Spot(Zone.COLUMN, event.pile))
                depth = column.index(event.cards[0]) if event.cards[0] in column else 0
                return landing_words(
                    game, stack_name(game, event.cards), event.pile, column[depth - 1] if depth else None
                )
            case Happening.REFILLED:
                return tr(
                    "Column {column} draws {card}", column=event.pile + 1, card=names(game, event.cards)
                )
            case Happening.SUIT_COMPLETED:
                return tr("{suit} complete", suit=tr_name(game.level.deck.suits[event.cards[0].suit].name))
            case Happening.REDEALT:
                return tr("The waste is turned over to make a new talon")
        return ""

    def _hand(self) -> list[str]:
        hand, held = self.table.pointing.hand, self._held
        self._held = hand.held is not None
        if held or len(hand.targets) < 2:
            return []
        return [tr_count("{count} place to choose from", "{count} places to choose from", len(hand.targets))]

    def _talon(self) -> list[str]:
        return [tr("The cards to come are face up")] if self.game.face_up and self.game.state.stock else []

    def _standing_now(self) -> list[str]:
        """What is told as soon as it becomes true."""
        table, sitting, par = self.table, self.table.sitting, self.game.par
        phrases = self._talon()
        if par and par.builds is not None:
            goal = par.builds
            phrases.append(par_words(goal, par.proved))
        if thread_shown(table.app.settings, sitting) and sitting.advisor.verdict == "lost":
            phrases.append(tr("The game cannot be won from here"))
        if table.scoreboard.hurried:
            phrases.append(tr_count("{count} second left", "{count} seconds left", HURRY_SECONDS))
        if self.game.state.won:
            phrases.append(tr("Won"))
        return phrases
