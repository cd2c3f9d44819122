"""A game's rules in words, written from its level so that the two cannot drift apart."""

from game.content.deck import Deck
from game.content.level import Level
from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules

Section = tuple[str, str]
"""A heading and its paragraph."""


def rules_text(level: Level) -> list[Section]:
    rules = level.rules
    if isinstance(rules, LabyrinthRules):
        return _labyrinth(rules, level.deck)
    assert isinstance(rules, FortyThievesRules)
    return _forty_thieves(rules, level.deck)


def summary(level: Level) -> str:
    """What sets a game apart from the others on its deck, in a line."""
    rules = level.rules
    if isinstance(rules, FortyThievesRules):
        build = "in suit" if rules.build == "same-suit" else "in any suit"
        extra = ", wrapping round" if rules.base == "dealt" else ", with a redeal" if rules.redeals else ""
        return f"{rules.columns} piles, built {build}{extra}"
    assert isinstance(rules, LabyrinthRules)
    if rules.building == "never":
        return "No building"
    when = "Build from the start" if rules.building == "always" else "Build after the talon"
    return when + (f"; spaces need {level.deck.a_rank(rules.empty_rank)}" if rules.empty_rank else "")


def variant(level: Level) -> str:
    """A word or two for a Labyrinth game that is not its deck's plain one."""
    rules = level.rules
    if not isinstance(rules, LabyrinthRules):
        return ""
    return {"never": "No building", "always": "Open"}.get(
        rules.building, "Restricted" * bool(rules.empty_rank)
    )


def _labyrinth(rules: LabyrinthRules, deck: Deck) -> list[Section]:
    refill = "A column left with nothing takes one card from the talon at once, if there is one."
    if rules.refill == "opening":
        refill = "Until your first deal, a column left with nothing takes one card from the talon at once."
    sections = [
        (
            "Goal",
            f"Move all {rules.card_count} cards to the {rules.foundation_count} foundations. Each starts "
            "with its suit's lowest card and builds up in that suit, one card at a time. A card there stays "
            "there.",
        ),
        (
            "Heads and feet",
            f"There are {rules.columns} columns, each starting with one card. Only a column's two ends are "
            "in play: its head at the top, covered though it is, and its foot at the bottom. When a head "
            f"goes, the column slides up and the next card is the head. {refill}",
        ),
        (
            "Dealing",
            "Deal from the talon whenever you like. Each column gets one card as its new foot, from left to "
            f"right, unless it already has {rules.rows} dealt cards or stacks. There is no redeal.",
        ),
    ]
    if rules.building == "never":
        sections.append(("No building", "Cards never move between columns: they only go to the foundations."))
    else:
        sections += _labyrinth_building(rules, deck)
    drop = (
        "Once the talon is empty, cards go to the foundations by themselves. Before that the choice is "
        "yours, since emptying a column can change every later deal."
    )
    return [*sections, ("Autodrop", drop)]


def _labyrinth_building(rules: LabyrinthRules, deck: Deck) -> list[Section]:
    when = "At any time" if rules.building == "always" else "Once the talon is empty"
    onto = "a head or a foot" if rules.build_on == "ends" else "a foot (never a head)"
    space = "Any card or stack in play, or the lower part of a stack, may then move into an empty column."
    if rules.empty_rank:
        space = (
            f"Only {deck.a_rank(rules.empty_rank)}, alone or leading a stack, may move into an empty column."
        )
    building = (
        f"{when}, a head or a foot may move onto {onto} of the same suit and one rank higher, even in its "
        "own column. The cards join into a stack, drawn with a binding, which moves as one and gives its "
        "lowest card to the foundation. Cards that were merely dealt in order are not a stack."
    )
    return [("Building", building), ("Empty columns", space)]


def _forty_thieves(rules: FortyThievesRules, deck: Deck) -> list[Section]:
    top, bottom = deck.a_rank(rules.suits[0]), deck.a_rank(1)
    start = f"Each starts with {bottom} and builds up in suit to {top}."
    wrap = ""
    if rules.base == "dealt":
        start = (
            "The first card dealt sets the rank that all of them start with. Each builds up in suit to "
            f"{rules.suits[0]} cards, with {bottom} following {top}."
        )
        wrap = f" Ranks wrap round, so {top} goes on {bottom}."
    suit = "of the same suit" if rules.build == "same-suit" else "of any suit"
    space = "Any card in play may move to an empty pile."
    if rules.spaces == "waste":
        space = (
            "An emptied pile is filled at once from the waste, or from the stock if the waste is empty. With "
            "both empty, it takes any card in play."
        )
    times = "Once" if rules.redeals == 1 else f"{rules.redeals} times"
    redeal = f"{times}, when the stock is empty, you may turn the waste over, unshuffled, as a new stock."
    return [
        (
            "Goal",
            f"Move all {rules.card_count} cards to the {rules.foundation_count} foundations. {start} "
            "A card there stays there.",
        ),
        (
            "Cards in play",
            f"There are {rules.columns} piles of {rules.depth} cards. The last card of each pile and the top "
            "of the waste are in play. Cards move one at a time.",
        ),
        ("Building", f"A card may move onto a pile's last card that is one rank higher and {suit}.{wrap}"),
        ("Empty piles", space),
        (
            "Dealing",
            "Turn one card from the stock to the waste whenever you like. "
            + (redeal if rules.redeals else "There is no redeal."),
        ),
        ("Autodrop", "A card goes to a foundation by itself only when nothing could ever need it."),
    ]
