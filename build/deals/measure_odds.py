"""Measures how many deals of each game can be won, for levels/proved/odds.json and docs/deals.md.

python -m build.deals.measure_odds [GAME ...]
"""

import argparse
import json
import math
from collections import Counter
from pathlib import Path
from statistics import median_low
from typing import Any

from game.content.catalog import Catalog
from game.content.levels.fingerprint import fingerprint
from game.content.levels.level import Level
from game.player.supply.proved import odds_file
from game.solver.solve import solve

DEALS = {"labyrinth": 2000, "forty-thieves": 400}
SECONDS_A_DEAL = 5.0
PAGE = Path(__file__).parents[2] / "docs" / "deals.md"
TABLE_HEAD = "| Game | Winnable | 95% interval |\n|---|--:|--:|\n"
"""The table ends the page."""
_Z_95 = 1.96


def wilson(successes: int, trials: int) -> tuple[float, float]:
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    return (centre - spread) / (trials + _Z_95**2), (centre + spread) / (trials + _Z_95**2)


def measure(level: Level) -> dict[str, Any]:
    rules, deals = level.rules, DEALS[level.rules.family]
    results = [solve(rules, rules.start(deal), SECONDS_A_DEAL) for deal in range(1, deals + 1)]
    counts = Counter(result.verdict for result in results)
    low = wilson(counts["winnable"], deals)[0]
    high = wilson(counts["winnable"] + counts["unknown"], deals)[1]
    return {
        "game": level.name,
        "deals": deals,
        "winnable": counts["winnable"],
        "undecided": counts["unknown"],
        "interval": [round(low, 4), round(high, 4)],
        "median_moves": median_low([len(result.moves) for result in results if result.moves] or [0]),
    }


def table_row(row: dict[str, Any]) -> str:
    deals, (low, high) = row["deals"], row["interval"]
    undecided = f" ({row['undecided'] / deals:.2%} undecided)" if row["undecided"] else ""
    return f"| {row['game']} | {row['winnable'] / deals:.2%}{undecided} | {low * 100:.2f}–{high:.2%} |\n"


def record(level: Level, row: dict[str, Any]) -> None:
    table = json.loads(odds_file().read_bytes()) if odds_file().exists() else {}
    table = {key: other for key, other in table.items() if other["game"] != level.name}
    rows = sorted((table | {fingerprint(level.rules): row}).items(), key=lambda item: item[1]["game"])
    lines = ",\n".join(f'"{key}": {json.dumps(each)}' for key, each in rows)
    odds_file().write_text(f"{{\n{lines}\n}}\n", "utf-8")
    prose = PAGE.read_text("utf-8").partition(TABLE_HEAD)[0]
    PAGE.write_text(prose + TABLE_HEAD + "".join(table_row(each) for _, each in rows), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", nargs="*", metavar="GAME")
    catalog = Catalog(home=Path(__file__).parent)  # A home with no levels leaves only the built-in ones.
    for level in [catalog.level(name) for name in parser.parse_args().games] or catalog.levels():
        row = measure(level)
        record(level, row)
        print(table_row(row), end="", flush=True)


if __name__ == "__main__":
    main()
