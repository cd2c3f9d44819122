"""The rules of a run: oil, rewinds, prying, charms and shops."""

import re
from dataclasses import replace
from pathlib import Path

import pytest

from game.descent import choices, shop
from game.descent.actions import Buy, Draw, Enter, Pass, Rewind, Sell, Take, after, begin
from game.descent.bearers import BEARERS
from game.descent.charms.catalogue import CHARMS, FAMILIES
from game.descent.charms.effects import Charm, Gain, Signal, When
from game.descent.difficulties import DIFFICULTIES
from game.descent.maze import Kind
from game.descent.run import Phase, RunError, Setup
from game.descent.shop import Ware
from game.engine.position import write_position
from tests.support.descent_runs import CATALOG, at_cards, in_room, played

TWO_KNOTS = "a12 a11 a13 | b12 b11 b13 |"
"""Each column is cleared by moving either of its ends to the empty one, or by joining them."""
PAR_LINE = ("h1-t1", "h2-t2")
GAME = Path(__file__).parents[2] / "game"


def test_a_build_burns_its_oil_at_once_and_clearing_pays():
    run = at_cards(TWO_KNOTS, oil=5, coins=0)
    assert played(run, "h1-t1").oil == 4
    done = played(run, *PAR_LINE)
    assert (done.oil, done.coins, done.score, done.story, done.phase) == (5, 6, 400, "p", Phase.DOORS)


def test_going_over_par_lowers_the_pay_and_ends_the_streak():
    done = played(at_cards(TWO_KNOTS, par=1, pays=2, oil=5, story="pp"), *PAR_LINE)
    assert (done.oil, done.streak, done.score) == (4, 0, 100)


def test_a_rewind_takes_back_one_move_with_all_that_it_paid():
    run = at_cards(TWO_KNOTS, charms=("amphora", "square"), rewinds=1)
    back = after(played(run, "h1-t3"), Rewind())
    assert back == replace(run, rewinds=0)
    with pytest.raises(RunError):
        after(played(back, "h1-t3"), Rewind())


def test_relaxed_rewinds_are_free():
    run = at_cards(TWO_KNOTS, setup=Setup(1, relaxed=True), rewinds=0)
    assert after(played(run, "h1-t1"), Rewind()) == run


def test_a_lamp_that_goes_out_waits_only_for_a_rewind():
    dark = played(at_cards(TWO_KNOTS, oil=1, rewinds=1), "h1-t1")
    assert (dark.phase, dark.oil, after(dark, Rewind()).oil) == (Phase.TABLE, 0, 1)
    with pytest.raises(RunError):
        played(dark, "h2-t2")
    lost = played(at_cards(TWO_KNOTS, oil=1, rewinds=0), "h1-t1")
    assert (lost.phase, lost.story) == (Phase.LOST, "x")


def test_the_last_drop_may_clear_a_table():
    assert played(at_cards(TWO_KNOTS, oil=2, pays=0, rewinds=0), *PAR_LINE).phase is Phase.DOORS


def test_a_table_with_no_build_is_pried_open():
    run = at_cards("a13 b12 a12 b13", oil=5)
    assert not list(choices.builds(run))
    with pytest.raises(RunError):
        played(run, "pry@1.1")
    assert played(run, "pry@1.2").play.burnt == 2
    assert played(run, "pry@1.2").phase is Phase.DOORS


def test_the_pilgrim_burns_the_tables_pay_first():
    run = played(at_cards(TWO_KNOTS, setup=Setup(1, bearer="pilgrim"), oil=1), "h1-t1")
    assert (run.oil, run.play.pay) == (1, 2)


@pytest.mark.parametrize(
    ("twist", "move"),
    [("gate", "h1-t3"), ("rooted", "t1-t3"), ("bowed", "h1-t1"), ("cerberus", "h1-t3"), ("sphinx", "h1-t1")],
)
def test_a_rule_forbids_a_build_unless_the_key_is_held(twist, move):
    with pytest.raises(RunError):
        played(at_cards(TWO_KNOTS, twist=twist), move)
    assert played(at_cards(TWO_KNOTS, twist=twist, charms=("key",)), move).play.burnt == 1


@pytest.mark.parametrize(
    ("charm", "move", "result"),
    [
        ("hook", "hook@1.2", "a12 b13 a11 | b12 b10 a13 b11 |"),
        ("plumb", "plumb@1.3", "a12 a10 a11 b13 | b12 b10 a13 b11 |"),
        ("wheel", "wheel@2.4", "a12 a10 b13 a11 | b11 b12 b10 a13 |"),
        ("mirror", "mirror@1.3", "b13 a11 a12 a10 | b12 b10 a13 b11 |"),
        ("shears", "shears@2.3", "a12 a10 b13 a11 | b12 b10 | a13 b11"),
        ("needle", "needle@1.1", "a10 b13 a11 | b12 b10 a13+a12 b11 |"),
        ("lodestone", "lodestone@1.4", "a12 b13 a11+a10 | b12 b10 a13 b11 |"),
        ("crown", "t1-h1", "a12+a11 a10 b13 | b12 b10 a13 b11 |"),
    ],
)
def test_what_a_charm_does_to_the_cards(charm, move, result):
    cards = "a12 a10 b13 a11 | b12 b10 a13 b11 |"
    run = played(at_cards(cards, charms=(charm,)), move)
    assert write_position(run.pack.state(run.play.stages[0])) == result
    with pytest.raises(RunError):
        played(at_cards(cards), move)


@pytest.mark.parametrize(("charm", "move"), [("ladder", "h1-t1"), ("mask", "h1-t2")])
def test_a_laid_card_joins_nothing_and_spends_a_use(charm, move):
    run = played(at_cards("a11 a12 a10 b10 a13 | b13 b11 b12", charms=(charm,)), move)
    assert "+" not in write_position(run.pack.state(run.play.position))
    assert run.uses_left(charm) == 1


def test_charms_set_one_another_off_but_not_themselves():
    run = at_cards(
        TWO_KNOTS, charms=("broom", "magpie", "bellows"), counted=("magpie", "bellows", "bellows"), oil=5
    )
    done = played(run, "h1-t1")
    assert [(each.charm, each.gain) for each in done.play.payouts] == [
        ("broom", Gain(coins=1)),
        ("magpie", Gain(oil=2)),
        ("bellows", Gain(oil=1)),
    ]
    assert (done.oil, done.counted) == (7, ())


def test_a_completed_suit_recharges_an_aimed_charm():
    run = at_cards(TWO_KNOTS, charms=("hook", "signet"), spent=("hook", "hook"))
    assert (run.uses_left("hook"), played(run, "h1-t1").uses_left("hook")) == (0, 1)


def test_a_set_of_one_family_pays_oil_at_par():
    def oil_after(par, *charms):
        return played(
            at_cards(TWO_KNOTS, par, pays=2, oil=5, charms=("loom", "knot", *charms)), *PAR_LINE
        ).oil

    assert [oil_after(2, "drum"), oil_after(2, "needle"), oil_after(2, "needle", "ladder")] == [5, 6, 7]
    assert oil_after(1, "needle") == oil_after(1, "drum")


def test_the_phoenix_lights_the_lamp_once():
    run = played(at_cards(TWO_KNOTS, charms=("phoenix",), oil=1, rewinds=0), "h1-t1")
    assert (run.oil, run.charms, run.phase) == (4, (), Phase.TABLE)


@pytest.mark.parametrize("charm", CHARMS)
def test_no_charm_pays_for_shuffling_cards_about_for_ever(charm):
    run = at_cards("a13 | a12 a10 b10 a11 b11 b12 | b13 |", charms=(charm, "bellows", "magpie"), rewinds=0)
    for turn in range(200):
        if run.phase is Phase.TABLE:
            run = played(run, ("t1-t4", "t4-t1")[turn % 2])
    assert run.phase is Phase.LOST


def test_a_wager_pays_only_at_par():
    runs = [
        played(at_cards(TWO_KNOTS, par=par, pays=3, kind=Kind.WAGER, coins=0, oil=5), *PAR_LINE)
        for par in (1, 2)
    ]
    assert [(run.oil, run.coins) for run in runs] == [(3, 0), (6, 6)]


def test_a_shop_sells_within_the_slots_and_buys_back():
    run = replace(begin(CATALOG, Setup(5)), coins=100, charms=("loom", "drum", "square", "banner", "abacus"))
    wanted = next(each for each in run.offers if each not in run.charms)
    with pytest.raises(RunError):
        after(run, Take(wanted))
    bought = after(after(run, Sell("loom")), Take(wanted))
    assert bought.coins == 100 + CHARMS["loom"].price // 2 - CHARMS[wanted].price
    assert bought.charms[-1] == wanted and wanted not in bought.offers


def test_wares_grow_dearer_and_a_reroll_brings_other_charms():
    run = replace(begin(CATALOG, Setup(5)), coins=20)
    oiled = after(after(run, Buy(Ware.OIL)), Buy(Ware.OIL))
    assert (oiled.oil - run.oil, oiled.coins) == (2, 20 - 2 * shop.ware_price(run, Ware.OIL) - 1)
    assert not set(after(run, Buy(Ware.REROLL)).offers) & set(run.offers)
    assert not shop.can_buy(replace(run, oil=run.perks.capacity), Ware.OIL)


def test_a_charm_is_not_offered_until_it_could_do_something():
    assert not any(
        CHARMS[each].works_beside([CHARMS["loom"]]) for each in ("bellows", "magpie", "comet", "tinder")
    )
    assert CHARMS["bellows"].works_beside([CHARMS["thread"]]) and CHARMS["comet"].works_beside(
        [CHARMS["hook"]]
    )


def test_a_well_and_a_shrine_have_their_prices():
    well = after(in_room(lambda room: room.kind is Kind.WELL, oil=4, coins=9), Draw())
    assert (well.oil, well.coins) == (4 + shop.WELL_OIL, 5)
    shrine = in_room(lambda room: room.kind is Kind.SHRINE, oil=shop.SHRINE_OIL)
    assert not any(shop.can_take(shrine, each) for each in shrine.offers)


def test_the_stairs_renew_rewinds_and_aimed_charms():
    run = in_room(
        lambda room: room.kind is Kind.ENTRANCE and room.floor == 2,
        rewinds=0,
        charms=("hook",),
        spent=("hook",),
    )
    assert (run.rewinds, run.spent, run.phase) == (3, (), Phase.SHOP)


def test_each_difficulty_keeps_the_burdens_before_it():
    run = begin(CATALOG, Setup(5, len(DIFFICULTIES) - 1))
    guardian = run.maze.guardian_of(1)
    assert (run.rewinds, run.perks.slots, run.oil_from(guardian)) == (1, 4, guardian.oil - 1)
    assert Ware.OIL not in shop.wares(run)
    assert after(after(run, Pass()), Enter(run.room.doors[0])).room.twist.ban


def test_every_sentence_is_filled_from_its_effects():
    assert len(CHARMS) >= 40 and min(map(len, FAMILIES.values())) >= 6
    assert not [each for each in (*CHARMS.values(), *DIFFICULTIES, *BEARERS.values()) if "{" in each.sentence]
    assert (
        Charm("x", 1, "X", "{least} pay {oil}.", When(Signal.JOIN, Gain(oil=7), least=4)).sentence
        == "4 pay 7."
    )


def test_only_the_catalogue_names_a_charm():
    """A lamp-bearer may start with one, 2.0's saves name 2.0's, and the chart has a colour "thread"."""
    named = re.compile("|".join(f'"{charm}"' for charm in CHARMS))
    paths = [*(GAME / "descent").rglob("*.py"), *(GAME / "ui" / "screens" / "descent").rglob("*.py")]
    naming = {path.name for path in paths if named.search(path.read_text("utf-8"))}
    assert naming == {"catalogue.py", "bearers.py", "old_run.py", "migration.py", "chart.py"}


def test_every_drop_that_spills_pays_the_chalice():
    run = at_cards(TWO_KNOTS, pays=2, oil=14, coins=0, charms=("chalice", "olive", "sandals"))
    spilt = [each.gain.coins for each in played(run, *PAR_LINE).play.payouts if each.charm == "chalice"]
    assert sum(spilt) == 2 * 3
