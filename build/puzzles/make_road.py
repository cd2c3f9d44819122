"""Writes each chapter of the Journey's road that has no file. A released id keeps its puzzle for ever.

python -m build.puzzles.make_road POOL

POOL is a scratch file of composed tables. Plain endgames do not depend on the deck, so they are composed
once for all chapters, and each chapter takes the most interesting that need its idea.

A table is thrown out if no wrong build ever looks better than the right one, if it has four parkings in a row
or four joins in a row from one place, or if it has another puzzle's solution. More choices and ideas are
preferred, and a wrong start that still wins in one build more.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from build.puzzles.interest import interest
from build.puzzles.pool import Candidate, Pool
from build.puzzles.promises import solution_of
from game.composer.compose import appraise
from game.composer.dice import Dice
from game.composer.layouts import some_suits
from game.composer.promises import RARELY
from game.composer.puzzles import TALON_IDEAS, as_puzzle
from game.composer.recipe import Recipe
from game.composer.study import Study
from game.content.catalog import Catalog
from game.content.levels.level import Level
from game.content.puzzles.library import PuzzleShelf
from game.content.puzzles.puzzle_file import SUFFIX, Puzzle, built_in_folder, format_line
from game.content.puzzles.road import ROAD, ChapterPlan
from game.engine.cards import Card
from game.engine.position import read_position
from game.engine.state import State


class Climb(NamedTuple):
    games: tuple[str, ...]
    """Taken in turn."""
    lesson_par: int
    pars: str
    """One digit a puzzle."""
    is_plain: bool = True


TWO_PACKS = ("napoleons-forty", "triple-line", "napoleons-guards", "quadrangle")
CLIMBS = {
    "head": Climb(("relaxed-labyrinth",), 2, "333333444444556"),
    "make-room": Climb(("festivities",), 2, "333344444455667"),
    "own-foot": Climb(("five-trumps",), 2, "333344445556677"),
    "spare-join": Climb(("omiya",), 2, "333444455667888"),
    "bind": Climb(("the-generals",), 2, "334444455667888"),
    "save-space": Climb(("three-trumps",), 3, "333333444444455"),
    "reuse-space": Climb(("punjabi",), 3, "344455566677889"),
    "there-and-back": Climb(("the-menagerie",), 3, "333344445556669"),
    "quiet": Climb(("keighvin",), 2, "344455566777888"),
    "kings": Climb(("ancient-sanskrit",), 2, "344445566777888", is_plain=False),
    "new-foot": Climb(("bamberger",), 2, "444556667788899"),
    "hold-back": Climb(("the-fiduciaries",), 0, "333333333344445", is_plain=False),
    "draw-early": Climb(("the-antiquarians",), 0, "333333334444455", is_plain=False),
    "last-card": Climb(("santali",), 2, "444455667888899"),
    "twins": Climb(TWO_PACKS, 1, "333333444444455", is_plain=False),
    "gather": Climb(("santali-plus",), 4, "444556677888999"),
}
WRITTEN_LESSONS = {
    "hold-back": "a25 | b24 b21 | b23 / talon b25 b20 b22",
    "draw-early": "a20 | b19 b16 | b18 / talon b20 b17 b15",
}
"""Composed foresight tables need both of these ideas, and a lesson should show one."""
PLAIN_GAME = "relaxed-labyrinth"
PLAIN_TRIES = {3: 80, 4: 120, 5: 70, 6: 80, 7: 80, 8: 75, 9: 55}
LUCK = RARELY // 2
LESSONS_COMPARED, LESSON_EFFORT = 2, 25_000


class RoadMaker:
    def __init__(self, pool: Pool) -> None:
        self._pool, self._catalog = pool, Catalog(home=Path(__file__).parent)
        self._solutions = {
            solution_of(rules, rules.start(puzzle.deal), puzzle.moves)
            for chapter in PuzzleShelf().chapters()
            for puzzle in chapter.puzzles[1:]
            for rules in [self._catalog.level(puzzle.game).rules]
        }
        plain = self._catalog.level(PLAIN_GAME)
        tried = (
            pool.attempt(plain, Recipe(par, luck=LUCK, has_lure=True), n)
            for par, tries in PLAIN_TRIES.items()
            for n in range(tries)
        )
        self.plain = [candidate for candidate in tried if candidate]

    def chapter(self, plan: ChapterPlan) -> list[Puzzle]:
        climb, dice = CLIMBS[plan.idea], Dice(ROAD.index(plan))
        puzzles = []
        for at, digit in enumerate(climb.pars):
            level = self._catalog.level(climb.games[at % len(climb.games)])
            state = next(self._fresh(level, plan.idea, int(digit), dice))
            puzzles.append(_puzzle(level, state, plan.idea))
        puzzles.sort(key=lambda puzzle: (puzzle.par, puzzle.rating))
        puzzles.insert(0, self._lesson(self._catalog.level(climb.games[0]), plan.idea))
        return [replace(each, id=f"{plan.series}-{number:02}") for number, each in enumerate(puzzles, 1)]

    def _fresh(self, level: Level, idea: str, par: int, dice: Dice) -> Iterator[State]:
        """Tables whose solution no other puzzle has, the best first."""
        for candidate in self._candidates(level, idea, par):
            state = candidate.state if candidate.level == level else _laid_in(level, candidate, dice)
            if state and _interest(candidate) is not None:
                solution = solution_of(level.rules, state, Study(level.rules, state).line(state))
                if solution not in self._solutions:
                    self._solutions.add(solution)
                    yield state

    def _candidates(self, level: Level, idea: str, par: int) -> Iterator[Candidate]:
        if CLIMBS[idea].is_plain:
            ready = [each for each in self.plain if each.par == par and idea in each.ideas]
            yield from sorted(ready, key=lambda each: -(_interest(each) or 0))
        recipe = Recipe(par, idea=idea, has_talon=idea in TALON_IDEAS, luck=LUCK, has_lure=True)
        yield from filter(None, (self._pool.attempt(level, recipe, number) for number in count()))

    def _lesson(self, level: Level, idea: str) -> Puzzle:
        """A tiny table with a wrong turn, and as few other ideas as can be."""
        if idea in WRITTEN_LESSONS:
            return _puzzle(level, read_position(level.rules, WRITTEN_LESSONS[idea]), idea)
        par = CLIMBS[idea].lesson_par
        recipe = Recipe(par, idea=idea, sight=int(par == 2), first_builds=2, choices=min(1, par - 1))
        sizes = cycle(range(5 + par, 9 + par))
        tried = (
            self._pool.attempt(level, recipe._replace(cards=cards), number, LESSON_EFFORT)
            for number, cards in enumerate(sizes)
        )
        found = islice(filter(None, tried), LESSONS_COMPARED)
        return _puzzle(level, min(found, key=lambda each: (len(each.ideas), each.rating)).state, idea)


_interest = cache(interest)


def _puzzle(level: Level, state: State, idea: str) -> Puzzle:
    return as_puzzle("", level.id, level.rules, appraise(Study(level.rules, state), state, idea))


def _laid_in(level: Level, candidate: Candidate, dice: Dice) -> State | None:
    """The same endgame with another deck's cards; None if that has too few suits, or too short ones."""
    lengths, cards = level.rules.suits, candidate.state.cards
    old = [card.suit for card in cards]
    long_enough = [suit for suit, length in enumerate(lengths) if length > max(map(old.count, old))]
    if len(long_enough) < len(set(old)):
        return None
    new = dict(zip(sorted(set(old)), some_suits(long_enough, dice), strict=False))

    def changed(card: Card) -> Card:
        suit = new[card.suit]
        return Card(suit, lengths[suit] - (candidate.level.rules.suits[card.suit] - card.rank))

    columns = tuple(tuple((changed(card),) for (card,) in column) for column in candidate.state.columns)
    return level.rules.completed(candidate.state._replace(columns=columns))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("pool", type=Path, metavar="POOL")
    maker = RoadMaker(Pool(parser.parse_args().pool))
    # The rarest idea chooses first.
    for plan in sorted(ROAD, key=lambda plan: sum(plan.idea in each.ideas for each in maker.plain) or 10**6):
        path = built_in_folder() / f"{plan.series}{SUFFIX}"
        if not path.exists():
            lines = "".join(f"{format_line(puzzle)}\n" for puzzle in maker.chapter(plan))
            path.write_text(lines, encoding="utf-8", newline="\n")
            print(path.name, flush=True)


if __name__ == "__main__":
    main()
