"""The Forty Thieves family: its map properties, and its rules in words."""

from game.content.decks.deck import Deck
from game.content.families.family import Family, Section, goal, section
from game.content.files import limits
from game.content.files.fields import Fields
from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.engine.forty_thieves import FortyThievesRules
from game.engine.state import State

_THUMBNAIL_ROWS = 4


class FortyThieves(Family):
    """Piles on which single cards are built, with a talon and a waste."""

    id = FortyThievesRules.family
    properties = ("packs", "depth", "build", "spaces", "redeals", "base")
    deals_rows = False
    has_waste = True
    shuttles_runs = True

    def read_rules(self, fields: Fields, deck: Deck, columns: int) -> FortyThievesRules:
        if len(set(deck.suit_lengths)) > 1:
            cause = tr(
                "this family needs suits of one length, and those of {deck} differ", deck=tr_name(deck.name)
            )
            raise fields.error("deck", cause)
        rules = FortyThievesRules(
            suits=deck.suit_lengths,
            columns=columns,
            depth=fields.whole("depth", 1, limits.MAX_ROWS),
            packs=fields.whole("packs", 1, limits.MAX_PACKS, FortyThievesRules.packs),
            build=fields.choice("build", ("any-suit", "same-suit"), FortyThievesRules.build),
            spaces=fields.choice("spaces", ("any", "waste"), FortyThievesRules.spaces),
            redeals=fields.whole("redeals", 0, limits.MAX_REDEALS, FortyThievesRules.redeals),
            base=fields.choice("base", ("ace", "dealt"), FortyThievesRules.base),
        )
        spare = rules.card_count - (rules.base == "dealt")
        if columns * rules.depth > spare:
            cause = tr_count(
                "{count} column of {depth} needs more than the {spare} cards to deal",
                "{count} columns of {depth} need more than the {spare} cards to deal",
                columns,
                depth=rules.depth,
                spare=spare,
            )
            raise fields.error("depth", cause)
        return rules

    def rules_text(self, rules: FortyThievesRules, deck: Deck) -> list[Section]:
        drop = tr("A card goes home by itself only when nothing could ever need it.")
        return [
            _goal(rules, deck),
            _in_play(rules),
            _building(rules, deck),
            _spaces(rules),
            _dealing(rules),
            (tr("Going home"), drop),
        ]

    def summary(self, rules: FortyThievesRules, deck: Deck) -> str:
        in_suit, piles = rules.build == "same-suit", rules.columns
        if rules.base == "dealt":
            return tr("The first card dealt sets the rank that every home pile starts with.")
        if rules.redeals and in_suit:
            return tr("You build in suit, and may go through the talon again.")
        if rules.redeals:
            return tr("You build in any suit, and may go through the talon again.")
        if in_suit:
            return tr_count(
                "You build in suit, on {count} pile.", "You build in suit, on {count} piles.", piles
            )
        return tr_count(
            "You build in any suit, on {count} pile.", "You build in any suit, on {count} piles.", piles
        )

    def rows(self, rules: FortyThievesRules) -> int:
        return _THUMBNAIL_ROWS

    def rule_in_force(self, level: Level, state: State) -> tuple[str, str]:
        assert isinstance(level.rules, FortyThievesRules)
        in_suit = level.rules.build == "same-suit"
        parts = [tr("Build down in suit") if in_suit else tr("Build down in any suit")]
        if level.rules.base == "dealt":
            parts.append(tr("Home starts with {rank}", rank=level.deck.a_rank(state.base_rank)))
        if state.redeals:
            parts.append(tr_count("{count} redeal left", "{count} redeals left", state.redeals))
        return "redeal" if state.redeals else "open", " · ".join(parts)

    def not_in_play(self) -> str:
        return tr("Only the last card of a pile is in play")


def _goal(rules: FortyThievesRules, deck: Deck) -> Section:
    top, bottom = deck.a_rank(rules.suits[0]), deck.a_rank(1)
    start = tr("Each starts with {bottom} and goes up in suit to {top}.", bottom=bottom, top=top)
    if rules.base == "dealt":
        start = tr_count(
            "The first card dealt sets the rank that all of them start with. Each goes up in suit to "
            "{count} card, with {bottom} following {top}.",
            "The first card dealt sets the rank that all of them start with. Each goes up in suit to "
            "{count} cards, with {bottom} following {top}.",
            rules.suits[0],
            bottom=bottom,
            top=top,
        )
    return section(tr("Goal"), goal(rules), start, tr("A card there stays there."))


def _in_play(rules: FortyThievesRules) -> Section:
    piles = tr_count(
        "There is {count} pile of {depth} cards.",
        "There are {count} piles of {depth} cards.",
        rules.columns,
        depth=rules.depth,
    )
    if rules.depth == 1:
        piles = tr_count(
            "There is {count} pile of one card.", "There are {count} piles of one card.", rules.columns
        )
    ends = tr("The last card of each pile and the top of the waste are in play. Cards move one at a time.")
    return section(tr("Cards in play"), piles, ends)


def _building(rules: FortyThievesRules, deck: Deck) -> Section:
    top, bottom = deck.a_rank(rules.suits[0]), deck.a_rank(1)
    return section(
        tr("Building"),
        tr("A card may move onto a pile's last card that is one rank higher and of the same suit.")
        if rules.build == "same-suit"
        else tr("A card may move onto a pile's last card that is one rank higher and of any suit."),
        tr("Ranks wrap round, so {top} goes on {bottom}.", top=top, bottom=bottom)
        if rules.base == "dealt"
        else "",
    )


def _spaces(rules: FortyThievesRules) -> Section:
    if rules.spaces == "any":
        return tr("Empty piles"), tr("Any card in play may move to an empty pile.")
    return tr("Empty piles"), tr(
        "An emptied pile is filled at once from the waste, or from the talon if the waste is empty. With "
        "both empty, it takes any card in play."
    )


def _dealing(rules: FortyThievesRules) -> Section:
    redeal = tr("There is no redeal.")
    if rules.redeals:
        redeal = tr_count(
            "Once, when the talon is empty, you may turn the waste over, unshuffled, as a new talon.",
            "{count} times, when the talon is empty, you may turn the waste over, unshuffled, as a new "
            "talon.",
            rules.redeals,
        )
    return section(tr("Dealing"), tr("Turn one card from the talon to the waste whenever you like."), redeal)
