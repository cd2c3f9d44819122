"""Composes levels/training.txt: what Training offers while it has composed nothing near the rating."""

from math import inf

from game.content.catalog import Catalog
from game.player.training.reserve import GAMES, composed, spares_file
from game.solver.search.budget import Budget

RATINGS = (*range(550, 1500, 20), *range(1500, 2201, 35))
"""Closer together where a newcomer starts."""


def main() -> None:
    catalog, lines = Catalog(), []
    for seed, rating in enumerate(sorted(RATINGS)):
        game_id = GAMES[seed % len(GAMES)]
        lines.append(composed(game_id, catalog.level(game_id).rules, rating, seed, None, Budget(inf)))
    spares_file().write_text("".join(f"{line}\n" for line in lines if line), "utf-8", newline="\n")


if __name__ == "__main__":
    main()
