"""A shop, a shrine or a prize: charms to take, wares to buy, and the guardian to shop for."""

from functools import partial

from pygame import FRect

from game.content.language import msg, tr, tr_count
from game.descent import shop
from game.descent.actions import Buy, Pass, RunAction, Sell, Take
from game.descent.charms.catalogue import CHARMS, set_oil
from game.descent.maze import Kind
from game.descent.run import Phase, Run
from game.descent.shop import Ware
from game.descent.store import ActiveRun
from game.ui.draw.boxes import cut, split
from game.ui.draw.pen import CENTRE, LEFT, Pen
from game.ui.input.intents import Action, Gesture, Intent, Pointer
from game.ui.kit.menu import Dialog, Option, Page
from game.ui.kit.menu_base import Prompt
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Button, Widget
from game.ui.screens.descent import tokens, words
from game.ui.screens.descent.idle import compose_ahead
from game.ui.screens.descent.pictures import (
    draw_charm,
    draw_in_middle,
    draw_painting,
    draw_sprite,
    draw_stone,
    painting_box,
)
from game.ui.screens.descent.wares import OfferedCharm, WareButton

GUARDIAN_WIDTH, GUARDIAN_HEIGHT, WARES_HEIGHT, LABEL_HEIGHT, HELD_HEIGHT = 280, 380, 60, 46, 76
SECOND_CLICK_SECONDS = 0.3
"""Nothing can be given back, so a double click that closes one screen must not choose on the next."""
_WARES = {
    Ware.OIL: (msg("1 oil"), "drop"),
    Ware.REWIND: (msg("1 rewind"), "rewind"),
    Ware.REROLL: (msg("Other charms"), "room-rush"),
}


def is_press(intent: Intent) -> bool:
    return intent is Action.CONFIRM or (isinstance(intent, Pointer) and intent.gesture is Gesture.PRESS)


class Market(Page):
    """Going back leaves it open, so that the maze can be looked at first."""

    def __init__(self, app: Shell, active: ActiveRun) -> None:
        super().__init__(app)
        self._active, self._opened, run = active, app.time, active.run
        titles = {Kind.ENTRANCE: words.floor_title(run, run.room.floor), Kind.SHOP: words.room_name(run.room)}
        self.title = titles.get(
            run.room.kind, words.room_name(run.room) if shop.offer_oil(run) else tr("Your prize")
        )
        self._guardian = self._held = self._label = FRect()

    @property
    def run(self) -> Run:
        return self._active.run

    @property
    def prompts(self) -> list[Prompt]:
        return [(Action.CONFIRM, tr("Select")), (Action.CANCEL, tr("Look at the maze"))]

    def handle(self, intent: Intent) -> None:
        if not is_press(intent) or self.app.time - self._opened > SECOND_CLICK_SECONDS:
            super().handle(intent)

    def update(self, seconds: float, on_top: bool) -> None:
        compose_ahead(self.app, self.run)

    def build(self) -> list[Widget]:
        run, frame, shopping = self.run, self.frame, self.run.phase is Phase.SHOP
        main, self._guardian = cut(
            self.body, GUARDIAN_HEIGHT if self.upright else GUARDIAN_WIDTH, self.upright, 18
        )
        main, bottom = cut(main, HELD_HEIGHT, True, 0)
        main, self._label = cut(main, LABEL_HEIGHT, True, 2)
        cards, wares = cut(main, WARES_HEIGHT, True, 12) if shopping else (main, FRect())
        cards = cards.move_to(height=min(cards.height, 480)).move_to(centery=cards.centery)
        self._held, buttons = cut(bottom, 250, False, 12)
        leave = tr("Walk on") if shopping else tr("Take none")
        held = tokens.held_charms(self._held, run, self._offer_to_sell, _resale_words)
        held += tokens.holdings((frame.right - 146 - tokens.HOLDINGS_WIDTH, frame.top + 22), run)
        for token in held:
            token.tips = False
        return [
            *map(self._card, split(cards, shop.OFFERS, 12), run.offers),
            *(map(self._ware, split(wares, len(shop.wares(run)), 12), shop.wares(run)) if shopping else ()),
            Button(
                buttons.inflate(0, -22),
                leave,
                partial(self._do, Pass(), "select"),
                primary=shopping,
                id="pass",
            ),
            *held,
            Button(self.back_button().rect, tr("Maze"), self.back, id="back"),
        ]

    def draw_behind(self, pen: Pen) -> None:
        run, frame = self.run, self.frame
        draw_stone(pen, run.room.floor, bright=False)
        pen.text(self.title, (frame.left, frame.top + 22), 32, "display", "accent", room=self.title_room)
        held = tr("Your charms: {number} of {total}", number=len(run.charms), total=run.perks.slots)
        row = self._label
        used = pen.text(held, row.midleft, 18, "bold", room=row.width / 3) + 20
        about = FRect(row.x + used, row.y, row.width - used, row.height)
        draw_in_middle(pen, words.set_words(), about, 18, "good" if set_oil(run.charms) else "text", LEFT)
        tokens.draw_empty_slots(pen, tokens.slots(self._held, run), run)
        pen.panel(self._guardian, "tile")
        if isinstance(self.focused, tokens.Token):
            self._explain(pen, self.focused)
        else:
            self._draw_guardian(pen)

    def _explain(self, pen: Pen, token: tokens.Token) -> None:
        box = self._guardian.inflate(-32, -32)
        if isinstance(token, tokens.HeldCharm):
            draw_charm(pen, self.run, token.charm, (box.centerx, box.y + 70), 130)
            family = words.family_words(self.run, token.charm)
            pen.text(family, (box.centerx, box.y + 196), 17, "bold", "muted", CENTRE, box.width)
        elif isinstance(token, tokens.Holding):
            draw_sprite(pen, token.picture, (box.centerx, box.y + 70), 130)
        pen.text(token.label, (box.centerx, box.y + 166), 22, "display", "accent", CENTRE, box.width)
        pen.paragraph(token.about, FRect(box.x, box.y + 214, box.width, box.height - 254), 21, align=CENTRE)
        pen.text(token.value, (box.centerx, box.bottom - 14), 20, "bold", "good", CENTRE, box.width)

    def _draw_guardian(self, pen: Pen) -> None:
        run, box = self.run, self._guardian.inflate(-24, -24)
        room = run.maze.guardian_of(
            min(run.room.floor + (run.room.kind is Kind.GUARDIAN), max(run.maze.maps))
        )
        picture, text = cut(box, 190, True, 6) if not self.upright else cut(box, box.width * 0.6, False, 12)
        picture = painting_box(picture)
        text.top = text.centery - 60 if self.upright else picture.bottom + 6
        draw_painting(pen, room.twist.id, picture)
        pen.text(
            words.par_words(run, room), (text.centerx, text.y + 12), 17, "bold", "muted", CENTRE, text.width
        )
        pen.text(
            words.room_name(room), (text.centerx, text.y + 38), 23, "display", "accent", CENTRE, text.width
        )
        pen.paragraph(words.room_rule(room), FRect(text.x, text.y + 56, text.width, 134), 19, align=CENTRE)

    def _card(self, box: FRect, charm: str) -> Widget:
        run = self.run
        price = words.coins(shop.charm_price(run, charm)) if run.phase is Phase.SHOP else tr("Free")
        price = words.oil(shop.offer_oil(run)) if shop.offer_oil(run) else price
        name, take = tr(CHARMS[charm].name), partial(self._take, charm)
        reach = shop.can_afford(run, charm)
        return OfferedCharm(
            box,
            name,
            charm,
            words.family_words(run, charm),
            price,
            reach,
            take,
            id=f"take-{charm}",
            about=CHARMS[charm].sentence,
        )

    def _ware(self, box: FRect, ware: Ware) -> Widget:
        (name, picture), price = _WARES[ware], words.coins(shop.ware_price(self.run, ware))
        reach = shop.can_buy(self.run, ware)
        buy = partial(self._buy, ware)
        return WareButton(
            box, tr(name), buy, price, id=f"buy-{ware.value}", picture=picture, within_reach=reach
        )

    def _take(self, charm: str) -> None:
        if shop.can_take(self.run, charm):
            self._do(Take(charm), "charm")
        elif not shop.has_room(self.run):
            self._refuse(tr("You have no room. Choose one of your charms to sell it."))
        else:
            self._refuse(
                tr("You have too little oil.") if shop.offer_oil(self.run) else tr("You have too few coins.")
            )

    def _buy(self, ware: Ware) -> None:
        if shop.can_buy(self.run, ware):
            self._do(Buy(ware), "oil" if ware is Ware.OIL else "coin")
            self.put_focus(f"buy-{ware.value}")
        else:
            short = self.run.coins < shop.ware_price(self.run, ware)
            self._refuse(tr("You have too few coins.") if short else tr("Your lamp is full."))

    def _offer_to_sell(self, charm: str) -> None:
        options = [
            Option(tr("Keep it"), lambda: None, "keep"),
            Option(_resale_words(charm), partial(self._do, Sell(charm), "coin"), "sell"),
        ]
        self.app.push(Dialog(self.app, tr(CHARMS[charm].name), CHARMS[charm].sentence, options))

    def _refuse(self, reason: str) -> None:
        self.app.sound("refuse")
        self.app.toasts.say(reason)

    def _do(self, action: RunAction, sound: str) -> None:
        self._active.act(action)
        self.app.sound(sound)
        if self.run.phase is Phase.DOORS:
            self.app.leave(self)
            return
        self.rebuild()
        if not isinstance(action, Buy):
            # The next charm slides into this one's place, and must not be bought by a second click.
            self._opened, self.focus = self.app.time, 0


def _resale_words(charm: str) -> str:
    return tr_count("Sell for {count} coin", "Sell for {count} coins", shop.resale(charm))
