"""The timing, sound and sparks for what a move did."""

from collections.abc import Sequence

from game.content.language import tr, tr_name
from game.engine.events import Event, Happening
from game.player.play.game import Step
from game.ui.kit.shell import Shell
from game.ui.table.effects import Effects
from game.ui.table.spots import Spot, Zone
from game.ui.table.view import TableView

RIPPLES_FROM = 3
"""Cards sent home in a row."""
ARRIVAL_SECONDS = 0.16
"""About when a card reaches its home pile."""


def react(app: Shell, view: TableView, effects: Effects, step: Step, points: int) -> None:
    for event in step.events:
        zone = (
            Zone.FOUNDATION if event.kind in (Happening.WENT_HOME, Happening.SUIT_COMPLETED) else Zone.COLUMN
        )
        pan = view.pan(Spot(zone, event.pile)) if event.pile >= 0 else 0
        match event.kind:
            case Happening.MOVED:
                app.sound("place", pan)
                app.rumble(0.15, 30)
            case Happening.DEALT if event is step.events[0]:
                dealt = [each.cards[0] for each in step.events if each.kind is Happening.DEALT]
                view.motion.stagger(dealt, 0.03)
                app.sound("deal" if dealt[1:] else "flip")
            case Happening.REFILLED:
                view.motion.stagger(event.cards, 0, first=0.1)
                app.sound("flip", pan)
            case Happening.SLID:
                view.motion.stagger(event.cards, 0.018, first=0.05)
                app.sound("slide", pan)
            case Happening.REDEALT:
                view.motion.stagger(reversed(event.cards), 0.008)
                app.sound("shuffle")
            case Happening.BUILDING_UNLOCKED:
                app.sound("unlock")
            case Happening.WENT_HOME:
                app.sound(f"home-{step.score.multiplier}", pan)
                app.rumble(0.12 + 0.03 * step.score.multiplier, 40)
                _sparkle(
                    app, view, effects, event, 6 + 2 * step.score.multiplier, 170 + 14 * step.score.multiplier
                )
                if not app.settings.reduced_motion:
                    x, y = view.middle(Spot(Zone.FOUNDATION, event.pile))
                    if step.score.chain >= RIPPLES_FROM:
                        effects.ripple((x, y), view.geometry.card, view.painter.faces.corner, ARRIVAL_SECONDS)
                    below = (x, y + view.geometry.card[1] * 0.5)
                    if points:
                        effects.say(
                            f"+{points}", below, 17 + step.score.multiplier * 0.7, ARRIVAL_SECONDS / 2
                        )
            case Happening.SUIT_COMPLETED:
                app.sound("suit", pan)
                app.rumble(0.6, 160)
                _sparkle(app, view, effects, event, 70, 620)
                if not (app.settings.reduced_motion or step.state.won):
                    suit = tr_name(view.level.deck.suits[event.cards[0].suit].name)
                    effects.say(tr("{suit} complete", suit=suit), view.middle(Spot(zone, event.pile)), 28)
                # The finished suit leaps up as a fan and falls back.
                for index, card in enumerate(event.cards[:-1]):
                    spread = index / max(1, len(event.cards) - 2) - 0.5
                    view.motion.kick(card, (spread * view.geometry.card[0] * 90, view.geometry.card[1] * 12))


def react_to_many(app: Shell, view: TableView, steps: Sequence[Step]) -> None:
    """For moves that were made all at once: the cards set off in the order in which they last moved."""
    events = [event for step in steps for event in step.events]
    moved = [
        each.cards[0]
        for each in events
        if each.kind in (Happening.DEALT, Happening.REFILLED, Happening.WENT_HOME)
    ]
    view.motion.stagger(reversed(dict.fromkeys(reversed(moved))), 0.04)
    kinds = {event.kind for event in events}
    for kind, sound in ((Happening.DEALT, "shuffle"), (Happening.BUILDING_UNLOCKED, "unlock")):
        if kind in kinds:
            app.sound(sound)


def _sparkle(app: Shell, view: TableView, effects: Effects, event: Event, count: int, force: float) -> None:
    if not app.settings.reduced_motion:
        colours = [view.painter.faces.hue(event.cards[0].suit), app.art.colour("accent")]
        effects.burst(view.middle(Spot(Zone.FOUNDATION, event.pile)), colours, count, force, ARRIVAL_SECONDS)
