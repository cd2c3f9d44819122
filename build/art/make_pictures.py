"""Draws the manual's pictures into docs/pictures: python -m build.art.make_pictures"""

import os
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from dataclasses import replace

import pygame
from PIL import Image

from game.content.catalog import Catalog
from game.descent.actions import Enter, after, begin
from game.descent.run import Phase, Setup
from game.descent.saves import Attempt
from game.descent.store import ActiveRun, DescentStore
from game.engine.cards import Card
from game.player.play.game import Game
from game.player.profile import Profile
from game.player.supply.proved import read_shipped
from game.ui import routes
from game.ui.app import App
from game.ui.input.intents import Action
from game.ui.screens.descent.launch import DescentLauncher
from game.ui.screens.sprint.table import SprintScene
from game.ui.screenshot import draw_screenshot
from game.ui.table.table import Table

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
# A game, a theme, and how far along a winning line it is shown. All but the last are face up.
TABLES = (
    ("bamberger", "heritage", 0.08),
    ("triple-line", "clear", 0.1),
    ("punjabi", "heritage", 0.24),
)
SIZE, FILM_SIZE, FILM_RATE = (1280, 720), (800, 450), 20
FILMED_PUZZLE = "road-new-foot-05"
SHOWCASE = (1600, 1010)
CELL = (310, 325)


def draw_table(app: App, game_id: str, share: float) -> None:
    level = app.catalog.level(game_id)
    proved = app.dealer.book.lookup(level, min(read_shipped(level.rules)))
    assert proved is not None
    game = Game(level, proved.deal)
    for move in proved.moves[: round(len(proved.moves) * share)]:
        game.play(move)
    game.face_up = game_id != TABLES[-1][0]
    pygame.image.save(draw_screenshot(app, game, SIZE), PICTURES / f"{game_id}.jpg")


def frames(app: App, screen: pygame.Surface, seconds: float) -> Iterator[pygame.Surface]:
    """The game run on its own clock, with no window."""
    for _ in range(round(seconds * FILM_RATE)):
        for _ in range(3):
            app.time += 1 / FILM_RATE / 3
            app.update(1 / FILM_RATE / 3)
        app.draw(screen)
        yield screen


def film_puzzle(app: App) -> Iterator[pygame.Surface]:
    """A puzzle solved at par, its cascade and its medal."""
    puzzle, screen = app.dealer.chapters.shelf.get(FILMED_PUZZLE), pygame.Surface(SIZE)
    app.open(routes.PUZZLE, puzzle)
    table = app.scene
    assert isinstance(table, Table)
    list(frames(app, screen, 2))
    while not table.sitting.over:
        if not table.sitting.playing_itself and (line := table.sitting.advisor.line()):
            yield from frames(app, screen, 0.9)
            table.play(line[0])
        yield from frames(app, screen, 0.25)
    yield from frames(app, screen, 4.5)


def draw_film(app: App) -> None:
    small = (pygame.transform.smoothscale(frame, FILM_SIZE) for frame in film_puzzle(app))
    first, *rest = (Image.frombytes("RGB", FILM_SIZE, pygame.image.tobytes(frame, "RGB")) for frame in small)
    first.save(
        PICTURES / "puzzle.webp", save_all=True, append_images=rest, duration=1000 // FILM_RATE, quality=55
    )


def draw_journey(app: App) -> None:
    app.open(routes.JOURNEY)
    for _ in range(11):
        app.handle(Action.NEXT)
    save_when_settled(app, "journey")


def draw_sprint(app: App) -> None:
    app.open(routes.SPRINT_SEED, 7, True)
    scene = app.scene
    assert isinstance(scene, SprintScene)
    while scene.sprint.combo < 15:
        scene.play(scene.sprint.judge.right_build())
        list(frames(app, pygame.Surface(SIZE), 1.5))
    save_when_settled(app, "sprint")


def draw_guardian(app: App) -> None:
    """A run that has been put at the last door."""
    run = begin(app.catalog, Setup(7))
    rooms, path = run.maze.rooms, [run.path[0]]
    while doors := rooms[path[-1]].doors:
        path.append(doors[0])
    charms = ("hook", "thread", "loom", "horn")
    run = replace(run, path=tuple(path[:-1]), phase=Phase.DOORS, offers=(), charms=charms)
    launcher = DescentLauncher(app, DescentStore(app.profile, app.catalog), app.catalog, list)
    app.open(routes.TITLE)
    launcher.play(ActiveRun(Attempt("picture", after(run, Enter(path[-1])))))
    save_when_settled(app, "descent")


def save_when_settled(app: App, name: str) -> None:
    app.canvas.forget()
    *_, last = frames(app, pygame.Surface(SIZE), 4)
    pygame.image.save(last, PICTURES / f"{name}.jpg")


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


def with_new_player(theme: str, draw: Callable[[App], None]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = App(Profile(Path(folder)), Catalog(Path(folder)), theme)
        app.settings.seen += ["descent-rules", *(f"tutorial-{rule}" for rule in ("labyrinth", "kings"))]
        try:
            draw(app)
        finally:
            app.close()


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    pygame.font.init()
    for game_id, theme, share in TABLES:
        with_new_player(theme, partial(draw_table, game_id=game_id, share=share))
    for draw in (draw_decks, draw_film, draw_journey, draw_guardian):
        with_new_player("heritage", draw)
    with_new_player("neon", draw_sprint)


if __name__ == "__main__":
    main()
