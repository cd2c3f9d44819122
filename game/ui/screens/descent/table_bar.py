"""The strip below a Descent table: the lamp, the room's rule and the charms."""

import io

import pygame
from pygame import FRect

from game.content.language import tr, tr_count
from game.descent.charms import CHARMS
from game.descent.maze import ABOUT
from game.descent.mode import RoomSitting
from game.descent.rules import CharmedRules, builds_in
from game.descent.spells import SPELLS
from game.ui.art.cache import kept_picture
from game.ui.draw.pen import CENTRE, Pen
from game.ui.input.intents import Action, Device
from game.ui.kit.glyphs import draw_control
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import draw_plate
from game.ui.screens.common.charm_art import charm_picture
from game.ui.table.bars import bottom_bar, growth
from game.ui.units import Point

CHARMS_KEY = Action.HINT
"""There are no hints in a run, so their key opens the charms."""
_HEIGHT, _CHARM, _DROP = 62, 50, 19
_MOST_FOR_CHARMS = 350


def strip_height(pen: Pen) -> float:
    return _HEIGHT * growth(pen)


@kept_picture
def _drop(pixels: int, colour: tuple[int, ...], full: bool) -> pygame.Surface:
    paint = "rgb({},{},{})".format(*colour)
    svg = (
        f'<svg width="{pixels}" height="{pixels}" viewBox="0 0 24 24">'
        f'<path stroke="{paint}" stroke-width="2" fill="{paint if full else "none"}" stroke-linejoin="round" '
        'd="M12 2C15 7 19 11 19 15A7 7 0 015 15C5 11 9 7 12 2z"/></svg>'
    )
    return pygame.image.load(io.BytesIO(svg.encode()), "drop.svg")


def draw_drop(pen: Pen, centre: Point, size: float, colour: str, full: bool = True) -> None:
    pen.image(_drop(pen.px(size), tuple(pen.art.colour(colour)), full), centre)


class CharmBar:
    """Draws the strip, and finds the charm under the pointer."""

    def __init__(self, app: Shell, sitting: RoomSitting, rules: CharmedRules) -> None:
        self._app, self._sitting, self._rules = app, sitting, rules

    def boxes(self, pen: Pen) -> dict[str, FRect]:
        """Those that are aimed come first."""
        strip, charms = self._strip(pen), sorted(self._rules.charms, key=lambda charm: charm not in SPELLS)
        step = min(_CHARM + 6, _MOST_FOR_CHARMS / max(1, len(charms)))
        left, side = strip.right - 8 - step * len(charms), step - 6
        return {
            charm: FRect(left + step * index, strip.centery - side / 2, side, side)
            for index, charm in enumerate(charms)
        }

    def charm_at(self, position: Point) -> str | None:
        pen = self._app.pen
        point = pen.units(position)
        return next(
            (charm for charm, box in self.boxes(pen).items() if box.inflate(6, 10).collidepoint(point)), None
        )

    def draw(self, pen: Pen, aimed: str | None) -> None:
        devices, strip, boxes = self._app.devices, self._strip(pen), self.boxes(pen)
        by_mouse = devices.current is Device.MOUSE
        hovered = self.charm_at(devices.pointer) if by_mouse else None
        pen.panel(strip, "bar")
        for charm, box in boxes.items():
            self._draw_charm(pen, charm, box, charm in (aimed, hovered))
        right = min((box.left for box in boxes.values()), default=strip.right) - 14
        if boxes and not by_mouse:
            right -= 64
            draw_control(pen, devices, CHARMS_KEY, (right + 22, strip.centery))
        left = self._draw_lamp(pen, strip) + 26
        title, words, colour = self.words(aimed, hovered)
        if pen.width(words, 16) <= right - left:
            pen.text(title, (left, strip.top + strip.height * 0.29), 18, "bold", colour, room=right - left)
            pen.text(words, (left, strip.top + strip.height * 0.7), 17, room=right - left)
        else:
            left += pen.text(title, (left, strip.centery), 18, "bold", colour, room=(right - left) / 3) + 14
            pen.paragraph(words, FRect(left, strip.top + 8, right - left, strip.height - 12), 17)

    def words(self, aimed: str | None = None, hovered: str | None = None) -> tuple[str, str, str]:
        """A title, a sentence and the title's colour."""
        run, state = self._sitting.run, self._sitting.game.state
        if charm := hovered or aimed:
            sentence = SPELLS[charm].prompt if charm == aimed else CHARMS[charm].sentence
            return tr(CHARMS[charm].name), tr(sentence), "accent"
        if not state.won and run.oil + run.stakes.oil_change(builds_in(state)) <= 0:
            return tr("The lamp is going out"), tr("Undo is free, and gives the oil back."), "bad"
        if twist := run.room.twist:
            signs = self._rules.signs(state)
            title = tr(signs.ban.value if signs.ban else twist.name)
            if signs.column is not None:
                title = tr("{guardian} is in column {number}", guardian=title, number=signs.column + 1)
            return title, tr(twist.sentence), "accent"
        name, sentence = ABOUT[run.room.kind]
        return tr(name), tr(sentence), "accent"

    def _strip(self, pen: Pen) -> FRect:
        bar = bottom_bar(pen)
        return FRect(bar.left, bar.top - strip_height(pen), bar.width, strip_height(pen))

    def _draw_lamp(self, pen: Pen, strip: FRect) -> float:
        """Builds burn the par that the table pays back, and then the lamp's oil. Returns its right."""
        run, builds = self._sitting.run, builds_in(self._sitting.game.state)
        stakes = run.stakes
        oil, lent = max(0, run.oil + min(0, stakes.oil_change(builds))), -stakes.over_par(builds)
        left, low, high = strip.left + 16, strip.top + strip.height * 0.7, strip.top + strip.height * 0.29
        pen.text(tr("Oil {oil}", oil=oil), (left, high), 18, "bold", "bad" if oil < run.oil else "accent")
        for index in range(run.capacity):
            colour = "accent" if index < oil else "bad" if index < run.oil else "muted"
            draw_drop(pen, (left + 7 + index * 15, low), _DROP, colour, index < oil)
        left += run.capacity * 15 + 14
        words = tr_count("{count} to spend", "{count} to spend", max(0, lent))
        pen.text(words, (left, high), 17, colour="muted")
        for index in range(stakes.par):
            draw_drop(
                pen, (left + 7 + index * 15, low), _DROP, "text" if index < lent else "muted", index < lent
            )
        return left + max(stakes.par * 15, pen.width(tr_count("{count} to spend", "{count} to spend", 0), 17))

    def _draw_charm(self, pen: Pen, charm: str, box: FRect, lit: bool) -> None:
        left = self._rules.uses_left(self._sitting.game.state, charm)
        if charm in SPELLS:
            draw_plate(pen, box, "button", lit)
        pen.image(charm_picture(pen.art, charm, pen.px(box.width - 6)), box.center)
        if left == 0 or (charm == "phoenix" and self._sitting.run.relit):
            pen.plate(box, "panel", 7, 170)
        if left is not None:
            badge = FRect(box.right - 15, box.bottom - 16, 20, 20)
            pen.plate(badge, "accent" if left else "muted", 10, 255)
            pen.text(str(left), badge.center, 15, "bold", "on_accent", CENTRE, badge.width)
