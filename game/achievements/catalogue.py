"""Every achievement. Ids are stored, so one is never given to another deed."""

from collections.abc import Callable
from typing import NamedTuple

from game.achievements.deeds import Deeds
from game.content.language import msg
from game.content.puzzles.road import ROAD
from game.content.puzzles.teaching import FIRST_STEPS
from game.player.own_games import FIRST_GAMES

_DECK_COUNT = len(set(FIRST_GAMES.values()))
_ROAD_PUZZLES = 16 * len(ROAD)
_SETTLED_AFTER = 20
"""First tries, before which a rating leaps about too much to earn anything."""

BACKS = {
    "compass": msg("Compass Rose"),
    "peacock": msg("Peacock"),
    "waves": msg("Blue Waves"),
    "moons": msg("Moons"),
    "knossos": msg("Knossos"),
    "window": msg("Rose Window"),
}
"""The card backs that can be earned, by the names of their drawings in sprites/backs."""


class Achievement(NamedTuple):
    """Pass `name` and `sentence` to `tr`. It is earned when `measure` reaches `goal`."""

    id: str
    name: str
    sentence: str
    goal: int
    measure: Callable[[Deeds], int]
    charm: str = ""
    back: str = ""
    in_2_0: Callable[[Deeds], bool] = lambda deeds: False
    """Whether release 2.0, which stored none, gave it for a deed that no longer earns it."""

    @property
    def back_setting(self) -> str:
        """The value of the setting `card_back` that shows its back."""
        return f"drawing:backs/{self.back}.svg"


ACHIEVEMENTS = (
    Achievement("first-steps", msg("Apprentice"), msg("Solve every puzzle of the Journey's first chapter."),
                len(FIRST_STEPS), lambda deeds: len(deeds.wins.lessons.intersection(FIRST_STEPS)),
                charm="whetstone", in_2_0=lambda deeds: len(deeds.wins.old_lessons) >= 14),
    Achievement("golds", msg("Goldsmith"), msg("Earn gold on 25 puzzles."),
                25, lambda deeds: len(deeds.wins.golden_puzzles), charm="chalice"),
    Achievement("deep", msg("Far Sight"), msg("Earn gold on a puzzle of par 8 or more."),
                8, lambda deeds: deeds.wins.deepest_gold),
    Achievement("puzzle-decks", msg("Wayfarer"), msg("Solve a puzzle of every deck."),
                _DECK_COUNT, lambda deeds: len(deeds.wins.puzzle_decks)),
    Achievement("puzzles", msg("Daedalus"), msg("Solve 150 puzzles."),
                150, lambda deeds: len(deeds.wins.puzzles), back="peacock"),
    Achievement("road", msg("Journey's End"),
                msg("Solve every puzzle of the Journey after its first chapter."),
                _ROAD_PUZZLES, lambda deeds: len(deeds.wins.road)),
    Achievement("first-tries", msg("Sure Hand"), msg("Solve 50 puzzles in Training at the first try."),
                50, lambda deeds: deeds.training.solved),
    Achievement("rating", msg("Adept"), msg("Reach a rating of 1,600 in Training, after 20 puzzles or more."),
                1600, lambda deeds: max(deeds.training.ratings[_SETTLED_AFTER:], default=0)),
    Achievement("boards", msg("Quick Fingers"), msg("Clear 12 tables in a timed Sprint."),
                12, lambda deeds: deeds.sprints.best(), charm="ember",
                in_2_0=lambda deeds: deeds.old_time_attack()[0] >= 3),
    Achievement("points", msg("Quicksilver"), msg("Reach a combo of 30 in a Sprint."),
                30, lambda deeds: deeds.sprints.best_combo,
                in_2_0=lambda deeds: deeds.old_time_attack()[1] >= 20_000),
    Achievement("guardian", msg("Past the Gate"), msg("Finish a Descent on the second floor or deeper."),
                2, lambda deeds: deeds.descents.deepest, charm="shears"),
    Achievement("minotaur", msg("Theseus"), msg("Defeat the Minotaur at the end of the Descent."),
                1, lambda deeds: deeds.descents.wins, back="knossos"),
    Achievement("charms", msg("Magpie"), msg("Carry 15 different charms to the ends of your Descents."),
                15, lambda deeds: len(deeds.descents.charms)),
    Achievement("flawless", msg("Not a Drop Spilt"), msg("Win a Descent with every table cleared at par."),
                1, lambda deeds: deeds.descents.flawless),
    Achievement("ladder", msg("Light in the Dark"), msg("Win the Descent at three different difficulties."),
                3, lambda deeds: len(deeds.descents.won_on), back="window"),
    Achievement("full-day", msg("A Good Day"), msg("Earn medals for three daily tasks of one date."),
                3, lambda deeds: deeds.calendar().most_medals),
    Achievement("sunday", msg("Sunday Best"), msg("Earn gold on the daily puzzle of a Sunday."),
                1, lambda deeds: deeds.wins.golden_sunday),
    Achievement("week", msg("Keeper of the Flame"), msg("Reach a daily streak of 7 days."),
                7, lambda deeds: deeds.calendar().best_streak, charm="phoenix"),
    Achievement("month", msg("Full Moon"), msg("Reach a daily streak of 30 days."),
                30, lambda deeds: deeds.calendar().best_streak, back="moons"),
    Achievement("first-win", msg("Out of the Maze"), msg("Win a deal."),
                1, lambda deeds: len(deeds.wins.games)),
    Achievement("hard-win", msg("Hard Won"), msg("Win a hard deal without help."),
                1, lambda deeds: deeds.wins.hard, charm="lodestone"),
    Achievement("three-stars", msg("Constellation"), msg("Earn gold on deals of five different games."),
                5, lambda deeds: len(deeds.wins.golden_games), charm="laurel"),
    Achievement("every-deck", msg("Grand Tour"), msg("Win a deal with every deck."),
                _DECK_COUNT, lambda deeds: len(deeds.wins.decks), back="compass"),
    Achievement("hundred-wins", msg("Old Hand"), msg("Win 100 deals without help."),
                100, lambda deeds: len(deeds.wins.unaided), back="waves"),
    Achievement("every-game", msg("Master of the House"), msg("Win every one of the built-in games."),
                len(FIRST_GAMES), lambda deeds: len(deeds.wins.games & FIRST_GAMES.keys())),
)  # fmt: skip
