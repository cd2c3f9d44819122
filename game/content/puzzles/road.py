"""The chapters of the Journey's road, after the tutorial. Each has a deck, an idea and a file."""

from typing import NamedTuple

FIRST_NUMBER = 2


class ChapterPlan(NamedTuple):
    deck: str
    idea: str

    @property
    def series(self) -> str:
        """Its file's name, with which its puzzles' ids begin."""
        return f"road-{self.idea}"


ROAD = (
    ChapterPlan("french", "head"),
    ChapterPlan("festivities", "make-room"),
    ChapterPlan("five-trumps", "own-foot"),
    ChapterPlan("unsun", "spare-join"),
    ChapterPlan("generals", "bind"),
    ChapterPlan("three-trumps", "save-space"),
    ChapterPlan("mughal", "reuse-space"),
    ChapterPlan("menagerie", "there-and-back"),
    ChapterPlan("hex", "quiet"),
    ChapterPlan("navagraha", "kings"),
    ChapterPlan("tarock", "new-foot"),
    ChapterPlan("fiduciaries", "hold-back"),
    ChapterPlan("uta", "draw-early"),
    ChapterPlan("dashavatara", "last-card"),
    ChapterPlan("french", "twins"),
    ChapterPlan("dashavatara-12", "gather"),
)
CHAPTER_NUMBERS = {plan.series: number for number, plan in enumerate(ROAD, FIRST_NUMBER)}
