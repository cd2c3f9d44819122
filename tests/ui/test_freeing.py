import gc
import weakref

from game.ui import routes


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
