"""Draws the manual's pictures into docs/pictures: python build/make_pictures.py"""

import os
import sys
import tempfile
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
sys.path.insert(0, str(Path(__file__).parent.parent))

import pygame

from game.content.catalog import Catalog
from game.engine.cards import Card
from game.player.game import Game
from game.player.profile import Profile
from game.player.proved import read_shipped
from game.ui.app import App
from game.ui.screenshot import save_screenshot

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
# A game, a theme, and how far along a winning line it is shown.
TABLES = (
    ("punjabi", "heritage", 0.24),
    ("the-antiquarians", "heritage", 0.3),
    ("omiya", "neon", 0.3),
    ("santali-plus", "clear", 0.22),
)
SHOWCASE = (1600, 1010)
CELL = (310, 325)


def draw_table(app: App, game_id: str, share: float) -> None:
    level = app.catalog.level(game_id)
    proved = app.dealer.book.lookup(level, min(read_shipped(level.rules).entries))
    assert proved is not None
    game = Game(level, proved.deal)
    for move in proved.moves[: round(len(proved.moves) * share)]:
        game.play(move)
    save_screenshot(app, game, (1280, 720), PICTURES / f"{game_id}.jpg")


def draw_decks(app: App) -> None:
    picture = app.art.backdrop(None, SHOWCASE).copy()
    decks = sorted(app.catalog.decks(), key=lambda deck: (deck.aspect >= 1, deck.name))
    for index, deck in enumerate(decks):
        x, y = 180 + CELL[0] * (index % 5), 166 + CELL[1] * (index // 5)
        faces = app.art.faces(deck, round(min(186, 236 * deck.aspect)))
        last = len(deck.suits) - 1
        spare = (CELL[0] - 26 - faces.size[0]) / 2
        for side, card in ((-1, Card(index % last, 5)), (1, Card(last, deck.suit_lengths[last]))):
            centre = (x + side * spare, y + side * (250 - faces.size[1]) / 2)
            picture.blit(faces.face(card), faces.face(card).get_rect(center=centre))
        name = app.art.text(deck.name, "bold", 22, "text")
        picture.blit(name, name.get_rect(center=(x, y + 148)))
    pygame.image.save(picture, PICTURES / "decks.jpg")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        for game_id, theme, share in TABLES:
            draw_table(App(Profile(home), Catalog(home), theme), game_id, share)
        draw_decks(App(Profile(home), Catalog(home)))


if __name__ == "__main__":
    main()
