"""Where the lamp, the sums, the charms and the guardian lie round the cards."""

import math
from typing import NamedTuple

from pygame import FRect

from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.pen import Pen
from game.ui.table.bars import bottom_bar, top_bar

PANEL_WIDTH, PANEL_HEIGHT = 236, 250
GUARDIAN_WIDTH, GUARDIAN_HEIGHT = 300, 340
RULE_HEIGHT = 46
CHARM_SIDE = 74


class RoomLayout(NamedTuple):
    panel: FRect
    lamp: FRect
    sums: FRect
    charms: FRect
    guardian: FRect
    rule: FRect
    """This and `guardian` are empty where the room has none."""
    cards: FRect

    def slots(self, count: int) -> list[FRect]:
        across = max(3, math.ceil(math.sqrt(count * 1.4)))
        down = math.ceil(count / across)
        side = min(CHARM_SIDE, self.charms.width / across, self.charms.height / down)
        box = FRect(0, 0, side * across, side * down).move_to(center=self.charms.center)
        return grid(box, across, down, 0)[:count]


def room_layout(pen: Pen, has_guardian: bool, has_rule: bool) -> RoomLayout:
    window, top, guardian = pen.window, top_bar(pen).bottom, FRect()
    cards = FRect(window.x, top, window.width, bottom_bar(pen).top - top)
    if window.height > window.width:
        cards, panel = cut(cards, PANEL_HEIGHT, True, 0)
        lamp, sums, charms = split(panel.inflate(-32, -16), 3, 20)
        if has_guardian:
            guardian, cards = cut(cards, cards.height - GUARDIAN_HEIGHT, True, 0)
    else:
        panel, cards = cut(cards, cards.width - PANEL_WIDTH, False, 0)
        rest, charms = cut(panel.inflate(-20, -16), 160, True, 8)
        lamp, sums = cut(rest, 180, True, 8)
        if has_guardian:
            cards, guardian = cut(cards, GUARDIAN_WIDTH, False, 0)
    rule = FRect()
    if has_rule and not has_guardian:
        rule, cards = cut(cards, cards.height - RULE_HEIGHT * pen.text_scale, True, 0)
    return RoomLayout(panel, lamp, sums, charms, guardian, rule, cards)
