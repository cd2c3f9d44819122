"""The Labyrinth family: its map properties, and its rules in words."""

from game.content.decks.deck import Deck
from game.content.families.family import Family, Section, goal, section
from game.content.files import limits
from game.content.files.fields import Fields, slug
from game.content.language import msg, tr, tr_count
from game.content.levels.level import Level
from game.engine.labyrinth import LabyrinthRules
from game.engine.state import State

_BUILDS = {
    ("always", "ends"): msg(
        "At any time, a head or a foot may move onto a head or a foot of the same suit and one rank higher, "
        "even in its own column."
    ),
    ("always", "foot"): msg(
        "At any time, a head or a foot may move onto a foot (never a head) of the same suit and one rank "
        "higher, even in its own column."
    ),
    ("after-talon", "ends"): msg(
        "Once the talon is empty, a head or a foot may move onto a head or a foot of the same suit and one "
        "rank higher, even in its own column."
    ),
    ("after-talon", "foot"): msg(
        "Once the talon is empty, a head or a foot may move onto a foot (never a head) of the same suit and "
        "one rank higher, even in its own column."
    ),
}


class Labyrinth(Family):
    """Columns that a talon deals to, of which only heads and feet are in play."""

    id = LabyrinthRules.family
    properties = ("rows", "building", "empty_rank", "refill", "build_on")
    deals_rows = True
    has_waste = False
    shuttles_runs = False

    def read_rules(self, fields: Fields, deck: Deck, columns: int) -> LabyrinthRules:
        any_rank = slug(fields.text("empty_rank", "any")) in ("any", "none")
        return LabyrinthRules(
            suits=deck.suit_lengths,
            columns=columns,
            rows=fields.whole("rows", 1, limits.MAX_ROWS),
            building=fields.choice("building", ("never", "after-talon", "always"), LabyrinthRules.building),
            empty_rank=None if any_rank else fields.whole("empty_rank", 0, max(deck.suit_lengths)) or None,
            refill=fields.choice("refill", ("always", "opening"), LabyrinthRules.refill),
            build_on=fields.choice("build_on", ("foot", "ends"), LabyrinthRules.build_on),
        )

    def rules_text(self, rules: LabyrinthRules, deck: Deck) -> list[Section]:
        return [_goal(rules), _heads_and_feet(rules), _dealing(rules), *_building(rules, deck), _autodrop()]

    def summary(self, rules: LabyrinthRules, deck: Deck) -> str:
        if rules.building == "never":
            return tr("There is no building: cards can only go home.")
        if not rules.empty_rank and rules.building == "always":
            return tr("You may build from the first move.")
        if not rules.empty_rank:
            return tr("You may build once the talon is empty.")
        rank = deck.a_rank(rules.empty_rank)
        if rules.building == "always":
            return tr("You may build at once, but only {rank} fills an empty column.", rank=rank)
        return tr("Only {rank} may fill an empty column.", rank=rank)

    def variant_order(self, rules: LabyrinthRules) -> int:
        return {"after-talon": 1 if rules.empty_rank else 0, "always": 2, "never": 3}[rules.building]

    def rows(self, rules: LabyrinthRules) -> int:
        return rules.rows

    def empty_rank(self, rules: LabyrinthRules) -> int | None:
        return rules.empty_rank

    def may_build(self, rules: LabyrinthRules, state: State) -> bool:
        return rules.may_build(state)

    def builds_only_after_talon(self, rules: LabyrinthRules) -> bool:
        return rules.building == "after-talon"

    def never_builds(self, rules: LabyrinthRules) -> bool:
        return rules.building == "never"

    def rule_in_force(self, level: Level, state: State) -> tuple[str, str]:
        assert isinstance(level.rules, LabyrinthRules)
        if level.rules.may_build(state) and level.rules.empty_rank:
            return "open", tr(
                "Only {rank} fills an empty column", rank=level.deck.a_rank(level.rules.empty_rank)
            )
        if level.rules.may_build(state):
            return "open", tr("Build down in suit")
        if self.never_builds(level.rules):
            return "lock", tr("No building")
        return "lock", tr("Building unlocks when the talon is empty")

    def not_in_play(self) -> str:
        return tr("Only a column's head and foot are in play")


def _goal(rules: LabyrinthRules) -> Section:
    return section(
        tr("Goal"),
        goal(rules),
        tr("Each starts with its suit's lowest card and takes the rest in order, one at a time."),
        tr("A card there stays there."),
    )


def _heads_and_feet(rules: LabyrinthRules) -> Section:
    return section(
        tr("Heads and feet"),
        tr_count(
            "There is {count} column, starting with one card.",
            "There are {count} columns, each starting with one card.",
            rules.columns,
        ),
        tr(
            "Only a column's two ends are in play: its head at the top, covered though it is, and its foot "
            "at the bottom. When a head goes, the column slides up and the next card is the head."
        ),
        tr("Until your first deal, a column left with nothing takes one card from the talon at once.")
        if rules.refill == "opening"
        else tr("A column left with nothing takes one card from the talon at once, if there is one."),
    )


def _dealing(rules: LabyrinthRules) -> Section:
    return section(
        tr("Dealing"),
        tr("Deal from the talon whenever you like."),
        tr_count(
            "Each column gets one card as its new foot, from left to right, unless it already has {count} "
            "dealt card or stack.",
            "Each column gets one card as its new foot, from left to right, unless it already has {count} "
            "dealt cards or stacks.",
            rules.rows,
        ),
        tr("There is no redeal."),
    )


def _building(rules: LabyrinthRules, deck: Deck) -> list[Section]:
    if rules.building == "never":
        return [(tr("No building"), tr("Cards never move between columns: they only go home."))]
    stacks = tr(
        "The cards join into a stack, drawn with a binding, which moves as one and sends its lowest card "
        "home first. Cards that were only dealt in order are not a stack."
    )
    space = tr("Any card or stack in play, or the lower part of a stack, may then move into an empty column.")
    if rules.empty_rank:
        rank = deck.a_rank(rules.empty_rank)
        space = tr("Only {rank}, alone or leading a stack, may move into an empty column.", rank=rank)
    return [
        section(tr("Building"), tr(_BUILDS[rules.building, rules.build_on]), stacks),
        (tr("Empty columns"), space),
    ]


def _autodrop() -> Section:
    return tr("Going home"), tr(
        "Once the talon is empty, cards go home by themselves. Before that the choice is "
        "yours, since emptying a column can change every later deal."
    )
