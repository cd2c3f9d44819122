"""One move at a table: the oil that it burns, the charms that it sets off, and what a cleared table pays.

Each function changes the run that it is given, which is `actions.after`'s own copy.
"""

from collections import deque
from collections.abc import Iterable, Iterator

from game.content.language import msg
from game.descent.charms.catalogue import CHARMS, set_oil
from game.descent.charms.effects import Gain, Signal, When
from game.descent.choices import PRY, Choice, spell_of
from game.descent.maze import Kind
from game.descent.run import LOW_OIL, Payout, Run
from game.descent.table.position import PRY_OIL, Position, settled
from game.engine.moves import HEAD

POINTS_FOR_PAR = 100
PAR_COINS, LONGEST_STREAK = 3, 3
UNDER_PAR_MULTIPLIER = 2
OVER_PAR_OIL = 1
"""Taken from the pay of a table that goes over par."""
POINTS_A_COIN, MOST_COINS_FOR_SCORE = 1500, 6

Signals = Iterable[tuple[Signal, int]]


def take_turn(run: Run, choice: Choice) -> None:
    table, twist, pack = run.play, run.room.twist, run.pack
    prying = choice.charm == PRY
    acted = None if prying or settled(choice.position).cleared else twist.act(settled(choice.position))
    after = settled(choice.position) if prying else twist.answer(pack, choice.position)
    signals = [*_of_move(run, choice), *_of_cascade(run, after, prying)]
    cost = PRY_OIL if prying else 1
    lent = min(cost, table.pay) if run.perks.on_credit else 0
    forfeit = table.pay if run.room.kind is Kind.WAGER else OVER_PAR_OIL
    run.oil -= cost - lent
    run.spent += (choice.charm,) * (choice.charm in run.charms and CHARMS[choice.charm].uses > 0)
    run.table = table._replace(
        position=after,
        pay=max(0, table.pay - lent - forfeit * (table.burnt <= run.room.par < table.burnt + cost)),
        cost=cost - lent,
        moves=(*table.moves, choice.move),
        burnt=table.burnt + cost,
        suit=table.suit if prying else next(suit for suit in pack.suits if suit & choice.cards),
        stages=(choice.position, acted) if acted else (choice.position,),
    )
    _raise(run, signals)
    if after.cleared:
        _pay_for_table(run)
    if run.oil <= 0:
        run.oil = 0
        _raise(run, [(Signal.LAMP_OUT, 1)])


def _of_move(run: Run, choice: Choice) -> Iterator[tuple[Signal, int]]:
    if choice.charm == PRY:
        yield Signal.PRY, 1
        return
    before, move = run.play.position, choice.move
    spell = spell_of(choice.charm) if choice.charm else None
    fills = any(now and not was for was, now in zip(before.columns, choice.position.columns, strict=True))
    yield Signal.FILL, fills
    yield Signal.JOIN, choice.cards.bit_count() * (spell.joins if spell else not fills)
    aimed_at_head = move.size == 1 and len(before.columns[move.target.column]) > 1
    yield Signal.FROM_HEAD, aimed_at_head if spell else move.source.kind == HEAD
    yield Signal.SAME_SUIT, bool(choice.cards & run.play.suit)
    yield Signal.CHARMED, bool(choice.charm)


def _of_cascade(run: Run, after: Position, prying: bool) -> Iterator[tuple[Signal, int]]:
    before, left = run.play.position, after.cards
    sent = before.cards & ~left
    yield Signal.QUIET, not (sent or prying)
    yield Signal.CASCADE, sent.bit_count()
    yield Signal.SUITS_SENT, sum(bool(suit & sent) for suit in run.pack.suits)
    if left:
        yield Signal.EMPTIED, max(0, after.columns.count(()) - before.columns.count(()))
        yield Signal.SUIT_DONE, sum(bool(suit & sent and not suit & left) for suit in run.pack.suits)


def _pay_for_table(run: Run) -> None:
    room = run.room
    under, low = room.par - run.play.burnt, run.oil <= LOW_OIL
    run.story += "p" if under >= 0 else "o"
    _pay(run, Payout(Gain(points=POINTS_FOR_PAR * room.par), label=msg("Table")))
    for_par = Gain(coins=PAR_COINS * (under >= 0), multiplier=min(run.streak, LONGEST_STREAK))
    _pay(run, Payout(for_par, label=msg("At par")))
    _pay(run, Payout(Gain(multiplier=UNDER_PAR_MULTIPLIER * max(0, under)), label=msg("Under par")))
    for_sets = Gain(oil=set_oil(run.charms) * (under >= 0))
    _raise(run, _pay(run, Payout(for_sets, label=msg("Set of charms"))))
    coins = run.coins_from(room) * (under >= 0 or room.kind is not Kind.WAGER)
    ending = [(Signal.AT_PAR, under >= 0), (Signal.GUTTERING, low), (Signal.PURSE, run.coins)]
    _raise(run, ending)
    _raise(run, _pay(run, Payout(Gain(oil=run.play.pay, coins=coins), label=msg("The room pays"))))
    score = run.play.points * run.play.multiplier
    _pay(
        run, Payout(Gain(coins=min(MOST_COINS_FOR_SCORE, score // POINTS_A_COIN)), label=msg("For the score"))
    )
    run.score, run.best_table = run.score + score, max(run.best_table, score)
    run.guardians += room.kind is Kind.GUARDIAN


def _raise(run: Run, signals: Signals) -> None:
    """What a charm pays may set off others, but never the same one again."""
    waiting: deque[tuple[Signal, int, tuple[str, ...]]] = deque(
        (signal, amount, ()) for signal, amount in signals if amount
    )
    while waiting:
        signal, amount, causes = waiting.popleft()
        for charm in run.charms:
            for trigger in CHARMS[charm].triggers:
                if trigger.signal is signal and amount >= trigger.least and charm not in causes:
                    following = _set_off(run, charm, trigger, amount)
                    waiting += [(*each, (*causes, charm)) for each in following]


def _set_off(run: Run, charm: str, trigger: When, amount: int) -> Signals:
    times = amount // trigger.each if trigger.each else 1
    if trigger.most:
        times = min(times, trigger.most - run.play.paid.count(charm))
    if times <= 0:
        return []
    if run.counted.count(charm) + 1 < trigger.every:
        run.counted += (charm,)
        return []
    if trigger.gain.charges and not run.spent:
        return []
    run.counted = tuple(each for each in run.counted if each != charm)
    run.table = run.play._replace(paid=run.play.paid + (charm,) * times)
    if trigger.used_up:
        run.charms = tuple(each for each in run.charms if each != charm)
    return _pay(run, Payout(trigger.gain.times(times), charm))


def _pay(run: Run, payout: Payout) -> Signals:
    """Returns the signals that follow from it."""
    gain = payout.gain
    if not any(gain):
        return []
    spilt = max(0, run.oil + gain.oil - run.perks.capacity) if gain.oil else 0
    run.oil += gain.oil - spilt
    run.coins += gain.coins
    run.spent = run.spent[: max(0, len(run.spent) - gain.charges)]
    run.table = run.play._replace(payouts=(*run.play.payouts, payout))
    signals = [(Signal.SPILL, spilt)]
    if payout.charm:
        signals += [(Signal.OIL_PAID, gain.oil), (Signal.COINS_PAID, gain.coins)]
    return [each for each in signals if each[1]]
