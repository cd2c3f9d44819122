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
    ChapterPlan("tarock", "own-foot"),
    ChapterPlan("unsun", "spare-join"),
    ChapterPlan("generals", "bind"),
    ChapterPlan("three-trumps", "new-foot"),
    ChapterPlan("mughal", "reuse-space"),
    ChapterPlan("menagerie", "twice"),
    ChapterPlan("hex", "quiet"),
    ChapterPlan("navagraha", "kings"),
    ChapterPlan("fiduciaries", "save-space"),
    ChapterPlan("five-trumps", "hold-back"),
    ChapterPlan("uta", "draw-early"),
    ChapterPlan("dashavatara", "last-card"),
    ChapterPlan("french", "twins"),
    ChapterPlan("dashavatara-12", "there-and-back"),
)
CHAPTER_NUMBERS = {plan.series: number for number, plan in enumerate(ROAD, FIRST_NUMBER)}
