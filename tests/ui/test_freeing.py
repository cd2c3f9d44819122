import gc
import weakref

from game.ui import routes
from game.ui.screens.common.maze_sprites import sprites_of
from tests.ui.reader.listener import Listener


def test_a_table_is_freed_although_it_was_open_when_a_long_record_was_read(window):
    table = weakref.ref(window.sit("labyrinth", 1))
    gc.freeze()
    window.app.back_to(routes.TITLE)
    window.wait(1)
    gc.collect()
    assert table() is not None
    window.loop.tidy()
    assert table() is None


def test_a_table_that_is_still_held_at_one_rest_is_freed_at_the_next(window):
    held = window.sit("labyrinth", 1)
    table = weakref.ref(held)
    window.app.back_to(routes.TITLE)
    window.loop.tidy()
    del held
    window.app.open(routes.SETTINGS)
    window.app.back_to(routes.TITLE)
    window.wait(1)
    window.loop.tidy()
    assert table() is None


def test_a_screen_reader_does_not_keep_the_last_table(window):
    reader = Listener(window)
    table = weakref.ref(window.sit("labyrinth", 1))
    assert "read the columns" in reader.settle()
    window.app.back_to(routes.TITLE)
    reader.settle()
    window.loop.tidy()
    assert table() is None
    window.sit("labyrinth", 1)
    assert "read the columns" not in reader.settle()


def test_the_descents_poster_and_chart_do_not_keep_an_earlier_themes_sprites(window):
    app = window.app
    window.wait(3)
    app.open(routes.DESCENT_SEED, 1, 0)
    app.pop(2)
    window.wait(1)
    assert type(window.scene).__name__ == "MazeScene"
    sprites = weakref.ref(sprites_of(app.art.theme))
    app.back_to(routes.TITLE)
    app.next_theme()
    window.wait(3)
    window.loop.tidy()
    assert sprites() is None
