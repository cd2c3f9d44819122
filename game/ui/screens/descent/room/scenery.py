"""A room's table as it is seen and heard. `table.py` adds what the player can do at it."""

from collections.abc import Sequence

from pygame import FRect

from game.content.language import comma_list, tr
from game.descent import choices
from game.descent.actions import Play, after
from game.descent.charms.catalogue import CHARMS
from game.descent.difficulties import in_force
from game.descent.room_rules import GUARDIANS_ACT
from game.descent.run import LOW_OIL, Payout, Run
from game.descent.sitting import RoomSitting
from game.descent.store import ActiveRun
from game.descent.table.guardians import Guardian
from game.engine.cards import Card
from game.engine.moves import HOME, Move, is_build
from game.player.play.game import Step
from game.player.profile import Profile
from game.ui.draw.pen import Pen
from game.ui.kit.shell import Shell
from game.ui.screens.descent import words
from game.ui.screens.descent.pictures import draw_in_middle, draw_stone
from game.ui.screens.descent.room.controls import RoomHand, RoomHeading, RoomHud
from game.ui.screens.descent.room.guardian_view import GuardianView
from game.ui.screens.descent.room.lamp_panel import LampPanel
from game.ui.screens.descent.room.layout import RoomLayout, room_layout
from game.ui.screens.descent.room.staging import Staging
from game.ui.sound.pieces import DESCENT
from game.ui.table.bars import bottom_bar, top_bar
from game.ui.table.marks import Marks
from game.ui.table.pointing import Pointing
from game.ui.table.spots import Spot
from game.ui.table.table import Table
from game.ui.table.view import Display


class RoomScenery(Table):
    scoreboard: RoomHeading

    def __init__(self, app: Shell, profile: Profile, active: ActiveRun) -> None:
        run, twist = active.run, active.run.room.twist
        self.active, self.staging, self.aimed_charm = active, Staging(run), ""
        sitting = RoomSitting(profile, active, words.room_name(run.room))
        self.guardian = (
            GuardianView(twist, len(sitting.game.start.cards)) if isinstance(twist, Guardian) else None
        )
        self._ahead: tuple[Run, Move, Run] | None = None
        self._settled = run
        """The run as it was when the cards last lay still."""
        self._wound_up = False
        super().__init__(app, sitting)

    @property
    def run(self) -> Run:
        """As of the latest move, which the cards may still be following."""
        return self.staging.run

    @property
    def layout(self) -> RoomLayout:
        return room_layout(self.app.pen, self.guardian is not None, bool(words.room_rule(self.run.room)))

    @property
    def panel(self) -> LampPanel:
        return LampPanel(self.layout, self.staging, self.app.settings.reduced_motion)

    @property
    def animating(self) -> bool:
        return super().animating or self.staging.moving or bool(self.guardian and self.guardian.moving)

    def make_pointing(self) -> Pointing:
        return Pointing(self, self.app.devices, RoomHand(self))

    def make_hud(self) -> RoomHud:
        return RoomHud(self.app, self.sitting)

    def make_scoreboard(self) -> RoomHeading:
        floor = (
            tr("Daily Descent")
            if self.active.attempt.day
            else words.floor_title(self.run, self.run.room.floor)
        )
        return RoomHeading(self.app, self.sitting, lambda: self.run, floor)

    def start_music(self) -> None:
        self.app.audio.play_piece(DESCENT[self.run.room.floor - 1])

    def display(self) -> Display:
        pen, cards = self.app.pen, self.layout.cards
        return (
            super()
            .display()
            ._replace(
                header=cards.top - top_bar(pen).bottom,
                footer=bottom_bar(pen).top - cards.bottom + 14 * bool(self.guardian),
                left=cards.left - pen.window.left,
                right=pen.window.right - cards.right,
            )
        )

    def played(self, step: Step) -> None:
        super().played(step)
        if is_build(step.move):
            self.staging.follow(self.active.run)
        elif self.guardian and step.move.target == HOME:
            self.guardian.flinch()
        elif step.move == GUARDIANS_ACT:
            self._strike()

    def travelled(self) -> None:
        self.staging.catch_up(self.active.run)
        super().travelled()

    def update(self, seconds: float, on_top: bool) -> None:
        paced = seconds * self.app.settings.animation_speed
        following = self.game.rules.safe_move(self.game.state)
        if following is None:
            self._settled, self._wound_up = self.run, False
        if self.guardian:
            self.guardian.advance(paced)
            if following == GUARDIANS_ACT and not self._wound_up:
                self._wound_up = True
                self.guardian.act()
            self.sitting.drops = not (following == GUARDIANS_ACT and self.guardian.winding_up)
        payout, landed = self.staging.advance(paced, self.may_pay(on_top) and following is None)
        if payout:
            self._announce(payout)
        for picture in {flight.picture for flight in landed}:
            self.sound("oil" if picture == "drop" else "coin")
        if payout or landed:
            self.stir()
        super().update(seconds, on_top)

    def may_pay(self, on_top: bool) -> bool:
        """A cleared table's lines wait for the tally that lists them."""
        return on_top != self.game.state.won

    def ahead(self) -> Run | None:
        """The run after the move that is being aimed, or that a double click would make."""
        pointing, table = self.pointing, self.view.table
        if self.sitting.playing_itself or self.sitting.over or self.app.scene is not self:
            return None
        if not all(each.previews for each in in_force(self.run.setup.difficulty)):
            return None
        loose = pointing.by_mouse and not (pointing.aim or pointing.hand.held)
        move = pointing.intended(table) if loose else pointing.aimed(table)
        if move is None or self.game.rules.refusal(self.game.state, move):
            return None
        if self._ahead is None or self._ahead[0] is not self.run or self._ahead[1] != move:
            self._ahead = (self.run, move, after(self.run, Play(move)))
        return self._ahead[2]

    def homeward(self) -> Sequence[Card] | None:
        ahead = self.ahead()
        return (
            self.run.pack.stack(self.run.play.position.cards & ~ahead.play.position.cards) if ahead else None
        )

    def caption(self, spot: Spot | None) -> str:
        ahead = self.ahead()
        if ahead and not ahead.oil:
            return tr("That would put out the lamp")
        names = (tr(CHARMS[charm].name) for charm in self._set_off(ahead))
        return comma_list([super().caption(spot), *names])

    def marks(self) -> Marks:
        marks = super().marks()
        if self.guardian and not self.sitting.playing_itself:
            marks.tints = self.guardian.tints(self.run) | marks.tints
            marks.rings = self.guardian.rings(self.view, self.run) | marks.rings
        return marks

    def draw_backdrop(self, pen: Pen) -> None:
        draw_stone(pen, self.run.room.floor, self.staging.oil > LOW_OIL)

    def draw_over(self, pen: Pen) -> None:
        layout, panel, ahead = self.layout, self.panel, self.ahead()
        if layout.rule:
            pen.plate(layout.rule, "panel", alpha=190)
            draw_in_middle(pen, words.room_rule(self.run.room), layout.rule.inflate(-24, 0), 21)
        if self.guardian:
            if not (self.sitting.playing_itself or self.game.state.won):
                self.guardian.draw_signs(pen, self.view, self.run)
            still, left = self.app.settings.reduced_motion, len(self.game.state.cards)
            told = self._settled if self.sitting.playing_itself else self.run
            self.guardian.draw(pen, layout.guardian, told, left, still)
        panel.draw(pen, ahead, {*self._set_off(ahead), self.aimed_charm if self.pointing.aim else ""})
        panel.draw_flights(pen)
        pointed = panel.charm_at(pen.units(self.app.devices.pointer))
        if pointed and self.pointing.by_mouse and self.app.scene is self and not self.pointing.aim:
            panel.draw_tip(pen, pointed)

    def reader_lines(self, painted: list[str]) -> list[str]:
        """Nothing changes until the cards lie still."""
        run = self._settled if self.sitting.playing_itself else self.run
        paid = run.play.payouts[len(run.earlier.play.payouts) :] if run.earlier else ()
        lines = [
            words.oil_words(run),
            words.coins(run.coins),
            words.rewind_words(run),
            words.room_rule(run.room),
        ]
        lines.append(words.pay_words(run))
        lines += [_payout_words(each) for each in paid if each.charm]
        if self.guardian and not run.play.position.cleared:
            lines += [self.guardian.hold(run), self.guardian.threat(run)]
        if self.ahead():
            lines.append(self.caption(None))
        return [line for line in lines if line]

    def cards_in_pixels(self) -> FRect:
        pen, cards = self.app.pen, self.layout.cards
        return FRect(pen.pixels(cards.topleft), pen.size(cards))

    def _set_off(self, ahead: Run | None) -> list[str]:
        """The charms that a move would use, or that would pay for it."""
        if ahead is None:
            return []
        choice = choices.choice_for(self.run, ahead.play.moves[-1])
        used = [choice.charm] if choice and choice.charm in CHARMS else []
        return list(dict.fromkeys([*used, *ahead.play.paid[len(self.run.play.paid) :]]))

    def _announce(self, payout: Payout) -> None:
        self.sound("charm" if payout.charm else "combo-up")
        if payout.charm:
            x, y = self.app.pen.pixels(self.panel.source_of(payout.charm))
            self.effects.say(words.gain_words(payout.gain), (x, y - self.app.pen.px(44)), 21)
            if not self.app.settings.reduced_motion:
                self.effects.burst((x, y), [self.app.art.colour("accent")], 16, 260)

    def _strike(self) -> None:
        """Sparks fly from the cards that the guardian was aiming at."""
        self.sound("guardian-act")
        self.app.rumble(0.6, 180)
        if self.guardian and not self.app.settings.reduced_motion:
            for card in self.guardian.threatened(self._settled)[:6]:
                place = self.view.middle(self.view.table.seats[card].spot)
                self.effects.burst(place, [self.app.art.colour("hint")], 14, 340)


def _payout_words(payout: Payout) -> str:
    return tr("{name}: {value}", name=tr(CHARMS[payout.charm].name), value=words.gain_words(payout.gain))
