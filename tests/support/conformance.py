"""The reference games, traces and verdicts in tests/data."""

import json
from dataclasses import fields
from pathlib import Path

from game.engine.forty_thieves import FortyThievesRules
from game.engine.labyrinth import LabyrinthRules

DATA = Path(__file__).parents[1] / "data"
GAMES = {game["id"]: game for game in json.loads((DATA / "games.json").read_text("utf-8"))}


def reference_rules(game_id, **changed):
    game = {**GAMES[game_id], **changed, "suits": tuple(GAMES[game_id]["suits"])}
    family = LabyrinthRules if game["family"] == "labyrinth" else FortyThievesRules
    return family(**{field.name: game[field.name] for field in fields(family) if field.name in game})
