"""Offers a newcomer the lessons that a game needs, and then goes on to it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.families import family_of
from game.content.language import msg, running_text, tr, tr_count, tr_in
from game.content.levels.level import Level
from game.content.puzzles.puzzle_file import Puzzle
from game.content.puzzles.teaching import COURSES, FIRST_STEPS, LESSONS, Rule
from game.player.dealer import Dealer
from game.ui import routes
from game.ui.input.intents import Action, Intent
from game.ui.kit.menu import Dialog, Option
from game.ui.kit.shell import Shell
from game.ui.screens.journey.table import PuzzleTable

_OFFERS = {
    Rule.BASICS: (msg("New to the Labyrinth?"), msg("It is not played like other solitaires.")),
    Rule.TALON: (msg("A new rule"), msg("Here cards are still to come, from the talon.")),
    Rule.KINGS: (msg("A new rule"), msg("Here an empty column takes only a suit's highest card.")),
    Rule.TWO_PACKS: (msg("New to two packs?"), msg("This game has rules of its own.")),
}


def open_puzzle(app: Shell, dealer: Dealer, puzzle: Puzzle) -> None:
    def sit() -> None:
        with app.toasts.reporting():
            app.open(routes.TABLE, dealer.puzzle(puzzle))

    if puzzle.id in LESSONS:
        sit()
    else:
        offer_lessons(app, dealer, dealer.level(puzzle.game), sit, puzzle.kind == "foresight")


def offer_lessons(app: Shell, dealer: Dealer, level: Level, then: Callable[[], object], talon: bool) -> None:
    """Each rule is offered once. `talon` is whether the game begins with one."""
    chapters, seen = dealer.chapters, app.settings.seen
    # The one lesson of release 2.0 taught the basics with the talon, and is noted under the talon's name.
    known = {
        rule for rule in Rule if rule.value in seen or (rule is Rule.BASICS and Rule.TALON.value in seen)
    }
    courses = {
        rule: chapters.unsolved_lessons(COURSES[rule]) for rule in rules_of(level, talon) if rule not in known
    }
    new, lessons = (
        [rule for rule in courses if courses[rule]],
        [each for rule in courses for each in courses[rule]],
    )
    if not lessons:
        then()
        return
    if Rule.TWO_PACKS in new and Rule.BASICS not in known:
        lessons[:0] = chapters.unsolved_lessons(FIRST_STEPS[:1])

    def answer(go: Callable[[], object]) -> None:
        for rule in new:
            app.first_time(rule.value)
        go()

    def teach() -> None:
        app.push(CourseTable(app, dealer, lessons, then))

    title, reason = _OFFERS[new[0]]
    length = tr_count("{count} short table teaches it.", "{count} short tables teach it.", len(lessons))
    options = [
        Option(tr("Teach me"), partial(answer, teach), "teach"),
        Option(tr("Just play"), partial(answer, then), "deal"),
    ]
    app.push(Dialog(app, tr(title), running_text([tr(reason), length]), options))


def rules_of(level: Level, talon: bool) -> list[Rule]:
    family = family_of(level.rules)
    if family.has_waste:
        return [Rule.TWO_PACKS]
    return [Rule.BASICS, *[Rule.TALON] * talon, *[Rule.KINGS] * bool(family.empty_rank(level.rules))]


class CourseTable(PuzzleTable):
    """Some lessons, one after another. `then` is called after the last, or when they are skipped."""

    can_skip = True

    def __init__(
        self, app: Shell, dealer: Dealer, lessons: Sequence[Puzzle], then: Callable[[], object]
    ) -> None:
        first, *self._later = lessons
        self._then = then
        super().__init__(app, dealer, dealer.puzzle(first))

    def onward(self) -> Option:
        if self._later:
            return Option(tr("Next"), lambda: self.sit_again(self._dealer.puzzle(self._later.pop(0))), "next")
        return Option(tr_in("begin the game", "Play"), self.leave, "next")

    def coach_button(self) -> Option:
        return self.onward() if self.sitting.over else Option(tr("Skip"), self.leave, "skip")

    def handle(self, intent: Intent) -> None:
        if intent is Action.PAUSE or (intent is Action.CANCEL and self.idle and not self.app.devices.by_pad):
            self.leave()
        else:
            super().handle(intent)

    def leave(self) -> None:
        super().leave()
        self._then()
