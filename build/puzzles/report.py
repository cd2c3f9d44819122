"""Prints the simulated players' results by chapter: python -m build.puzzles.report"""

from statistics import mean, median

from game.composer.players import CERTAIN, chance_of_par
from game.composer.study import Study
from game.content.catalog import Catalog
from game.content.puzzles.ideas import IDEAS
from game.content.puzzles.library import PuzzleShelf, position

SIGHTS = range(5)


def main() -> None:
    catalog = Catalog()
    print("| Chapter | Deck | Idea | Par | Cards | Rating | At random | One build | Two | Three | Four |")
    print("|--:|---|---|--:|--:|--:|" + "--:|" * len(SIGHTS))
    for chapter in PuzzleShelf().chapters():
        puzzles, sizes, chances = chapter.puzzles[1:], [], []
        for puzzle in puzzles:
            level = catalog.level(puzzle.game)
            state = position(puzzle, level.rules)
            study = Study(level.rules, state)
            sizes.append(len(state.cards))
            chances.append([chance_of_par(study, state, sight) / CERTAIN for sight in SIGHTS])
        cells = [
            chapter.number,
            level.deck.name,
            IDEAS[chapter.idea].name,
            f"{puzzles[0].par}–{puzzles[-1].par}",
        ]
        cells += [f"{min(sizes)}–{max(sizes)}", median(puzzle.rating for puzzle in puzzles)]
        cells += [f"{mean(column):.1%}" for column in zip(*chances, strict=True)]
        print("|", " | ".join(map(str, cells)), "|")


if __name__ == "__main__":
    main()
