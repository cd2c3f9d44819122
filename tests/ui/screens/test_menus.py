"""What the menus say and do. `test_buttons.py` shows that each can be reached."""

from gettext import NullTranslations

import pytest

from game.content.language import use_catalogue
from game.engine.moves import DEAL
from game.player.records.results import HighScore
from game.player.supply.proved import odds
from game.ui import routes
from game.ui.draw import pen
from game.ui.input.intents import Action
from game.ui.screens.common.game_tiles import Thumbnails, Tile
from tests.support.driver import Keyboard, Mouse, Window


def widget(window, widget_id):
    return next(each for each in window.scene.widgets if each.id == widget_id)


def ids(window):
    return [each.id for each in window.scene.widgets]


def tiles(window):
    return [each for each in window.scene.widgets if isinstance(each, Tile)]


def settle(window):
    window.until(lambda: not window.scene.animating)


@pytest.fixture
def written(monkeypatch):
    """Each line that is drawn, and what is left of it."""
    lines, cut = {}, pen._cut_to_fit

    def note(text, font, room):
        lines[text] = cut(text, font, room)
        return lines[text]

    monkeypatch.setattr(pen, "_cut_to_fit", note)
    return lines


class Longer(NullTranslations):
    """Every message grows by a third, as in German."""

    def gettext(self, message):
        return message + ("ne rat " * 99)[: len(message) // 3]

    def ngettext(self, singular, plural, count):
        return self.gettext(super().ngettext(singular, plural, count))


def each_menu(window):
    app, level = window.app, window.app.catalog.level("napoleons-guards")
    for route, *arguments in (
        [routes.TITLE],
        [routes.PICKER],
        [routes.GAME_MENU, level],
        [routes.RULES, app.catalog.level("labyrinth")],
        [routes.CONTROLS],
        [routes.STATISTICS, None],
        [routes.ENTER_CODE],
        [routes.APPEARANCE, None],
    ):
        app.open(route, *arguments)
        yield
    for name in ("card-12", "card_back", "table"):
        widget(window, name).activate()
        yield
        app.pop()
    app.open(routes.SETTINGS)
    for _ in range(4):
        yield
        app.handle(Action.NEXT)
    window.sit(level.id, 1)
    app.handle(Action.PAUSE)
    yield


@pytest.mark.parametrize("size", [(1280, 720), (540, 960)])
def test_every_menu_fits_with_long_words_at_the_largest_size(home, written, size):
    window = Window(size, "clear")
    window.app.settings.text_scale, window.app.settings.reduced_motion = 1.3, True
    use_catalogue(Longer())
    try:
        for _ in each_menu(window):
            window.step()
            window.step()
            menu = window.scene
            assert len(set(ids(window)) - {""}) == len(menu.widgets)
            for each in menu.widgets:
                assert each.label and each.role
                assert min(each.rect.size) >= 44, each.id
                assert each.scrolls or menu.window.contains(each.rect), each.id
    finally:
        use_catalogue(NullTranslations())
        window.close()
    assert [line for line, left in written.items() if left != line] == []


def test_the_title_leads_to_the_journey_or_to_a_saved_game(window):
    assert ids(window)[:6] == ["continue", "journey", "classic", "sprint", "descent", "daily"]
    window.sit("oberon", 7)
    Keyboard(window).press(Action.DEAL, Action.PAUSE)
    Keyboard(window).choose("leave")
    assert window.scene.focused.id == "continue"
    Keyboard(window).press(Action.CONFIRM)
    assert window.scene.game.moves[0] == DEAL


def test_the_title_keeps_its_focus_over_a_visit(window):
    keyboard = Keyboard(window)
    keyboard.choose("settings")
    keyboard.press(Action.CANCEL)
    assert window.scene.focused.id == "settings"


def test_the_pause_menu_offers_only_what_the_mode_allows(window):
    keyboard = Keyboard(window)
    window.sit("labyrinth", 1)
    keyboard.press(Action.PAUSE)

    def offered():
        found = set(ids(window))
        assert len(found) <= 8
        for inner in ("help", "game"):
            keyboard.choose(inner)
            found |= set(ids(window))
            keyboard.press(Action.CANCEL)
        return found

    assert {
        "restart",
        "next",
        "rules",
        "hint",
        "rewind",
        "show-me",
        "review",
        "talon",
        "copy-code",
    } < offered()
    keyboard.choose("leave")
    for name in ("classic", "deck-five-trumps", "arcade"):
        keyboard.choose(name)
    keyboard.press(Action.PAUSE)
    assert "resume" in ids(window)
    assert not {"restart", "hint", "rewind", "show-me", "review", "copy-code"} & offered()


@pytest.mark.parametrize("wanted", ["restart", "talon", "waste", "rewind", "review"])
def test_what_a_pad_has_no_button_for_is_a_few_presses_into_the_pause_menu(window, pad, wanted):
    window.sit("napoleons-guards", 1)
    pad.press(Action.PAUSE)
    pause, before = window.scene, pad.presses
    if inner := {"talon": "game", "waste": "game", "rewind": "help", "review": "help"}.get(wanted):
        pad.choose(inner)
    pad.choose(wanted)
    assert pause not in window.app.scenes
    assert pad.presses - before <= 5


def test_a_toggle_and_a_slider_change_their_settings(window, monkeypatch):
    app, keyboard, mouse, heard = window.app, Keyboard(window), Mouse(window), []
    app.open(routes.SETTINGS)
    keyboard.choose("face_up")
    assert (app.settings.face_up, widget(window, "face_up").value) == (True, "On")
    keyboard.press(Action.NEXT, Action.RIGHT, Action.RIGHT)
    assert (app.settings.music_volume, widget(window, "music_volume").value) == (0.7, "70%")
    monkeypatch.setattr(app, "sound", heard.append)
    slider = widget(window, "volume")
    mouse.click(app.pen.pixels((slider.rect.left + 30, slider.rect.centery)))
    assert app.settings.volume == 0.7
    mouse.drag(app.pen.pixels(slider.track.center), (1270, 10))
    assert app.settings.volume == 1
    assert "place" in heard
    keyboard.press(Action.CONFIRM)
    assert app.settings.volume == 0
    keyboard.press(Action.CONFIRM)
    assert app.settings.volume == 1


def test_the_triggers_cross_the_picker(window, pad):
    window.app.open(routes.PICKER)
    pad.press(Action.NEXT)
    picker, bottom = window.scene, tiles(window)[-1].rect.top
    pad.press(Action.UNDO)
    assert picker.focused.rect.top == bottom
    pad.press(Action.REDO)
    assert picker.focus == 0
    pad.press(*[Action.REDO] * 3)
    assert picker.focused.rect.top > bottom / 2


def test_the_picker_sorts_by_size_and_by_odds(window):
    keyboard = Keyboard(window)
    window.app.open(routes.PICKER)
    keyboard.choose("tab-all")

    def levels():
        return [window.app.catalog.level(tile.id.removeprefix("game-")) for tile in tiles(window)]

    sizes = [level.rules.card_count for level in levels()]
    keyboard.choose("order")
    shares = [odds(level).winnable for level in levels()]
    assert (sizes, shares) == (sorted(sizes), sorted(shares, reverse=True))
    assert len(sizes) == len(shares) == len(window.app.catalog.level_ids())


def test_escape_clears_a_search_but_a_click_on_back_goes_back(window):
    keyboard, front = Keyboard(window), window.scene
    keyboard.choose("classic")
    keyboard.type("oberon")
    found = len(tiles(window))
    keyboard.press(Action.CANCEL)
    assert 0 < found < len(tiles(window))
    keyboard.type("zzz")
    assert tiles(window) == []
    Mouse(window).choose("back")
    assert window.scene is front


@pytest.mark.parametrize(("game_id", "lucky"), [("napoleons-guards", True), ("oberon", False)])
def test_the_game_menu_says_where_luck_has_a_part(window, written, game_id, lucky):
    window.app.open(routes.GAME_MENU, window.app.catalog.level(game_id))
    window.step()
    assert ("luck has a part" in " ".join(written)) == lucky


def test_the_game_menu_lists_each_save_of_its_game(window):
    app, keyboard, level = window.app, Keyboard(window), window.app.catalog.level("five-trumps")
    for route in (routes.PLAY, routes.ARCADE):
        app.open(route, level)
        keyboard.press(Action.DEAL)
        app.back_to(routes.TITLE)
    app.open(routes.GAME_MENU, level)
    keyboard.choose("continue")
    saves = [each for each in window.scene.widgets if each.id.startswith("save-")]
    assert sorted("Time attack" in each.label for each in saves) == [False, True]


def test_a_games_statistics_show_its_time_attack_scores(window, written):
    window.app.profile.statistics.add(HighScore("run", "oberon", "2030-01-01", 1234, 2))
    window.app.open(routes.STATISTICS, "oberon")
    window.step()
    assert {"1,234", "Oberon"} <= set(written)


def test_appearance_enlarges_a_card_and_follows_it_into_the_next_suit(window, written):
    keyboard = Keyboard(window)
    window.app.open(routes.APPEARANCE, window.app.catalog.deck("unsun"))
    keyboard.choose("card-15")
    assert all(words in " ".join(written) for words in ("Dragon (15) of Pao", "batons", "Hitoyoshi"))
    keyboard.press(Action.NEXT, Action.CANCEL)
    assert window.scene.focused.label == "1 of Isu"


@pytest.mark.parametrize("reduced", [False, True])
def test_scrolling_eases_unless_motion_is_reduced_and_then_nothing_is_drawn(window, reduced):
    app = window.app
    app.settings.reduced_motion = reduced
    app.open(routes.RULES, app.catalog.level("oberon"))
    window.wait(1)
    Keyboard(window).press(Action.DOWN)
    page = window.scene
    assert page.scroll > 0
    assert (page.seen_scroll == page.scroll, page.animating) == (reduced, not reduced)
    window.wait(1)
    assert page.seen_scroll == page.scroll
    app.update(0.1)
    assert not app.draw(window.loop.display.surface)


def test_an_upright_window_is_filled_and_clicks_land(home):
    window = Window((540, 960))
    front = window.scene
    boxes = [each.rect for each in front.widgets]
    assert boxes[0].unionall(boxes).height > front.window.height * 0.6
    Mouse(window).click(front.pen.pixels(widget(window, "settings").rect.center))
    opened = window.scene.title
    window.close()
    assert opened == "Settings"


def test_no_game_has_its_name_or_its_facts_cut(window, written, monkeypatch):
    app = window.app
    monkeypatch.setattr(Thumbnails, "picture", lambda *_: None)
    app.use_theme("clear")
    app.settings.text_scale, app.settings.reduced_motion = 1.3, True
    app.settings.favourites = app.catalog.level_ids()
    app.open(routes.PICKER)
    window.step()
    app.handle(Action.NEXT)
    for tile in tiles(window):
        window.scene.put_focus(tile.id)
        app.invalidate()
        window.step()
        tile.activate()
        window.step()
        assert tile.label in written
        app.pop()
    assert [line for line, left in written.items() if left != line] == []


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)])
def test_all_fifteen_decks_are_on_one_screen_and_lead_to_every_game(home, size):
    window, games = Window(size), set()
    window.app.open(routes.PICKER)
    picker = window.scene
    assert all(picker.view.contains(tile.rect) for tile in tiles(window))
    for tile in tiles(window):
        tile.activate()
        rows = [each for each in window.scene.widgets if each.id.startswith("game-")]
        assert len({row.about for row in rows}) == len(rows)
        games |= {row.id.removeprefix("game-") for row in rows}
        window.app.pop()
    assert (len(tiles(window)), games) == (15, set(window.app.catalog.level_ids()))
    window.close()


def test_only_a_pad_gets_keys_on_the_screen_for_a_search(window, pad):
    window.app.open(routes.PICKER)
    picker = window.scene
    Mouse(window).choose("search")
    assert window.scene is picker
    pad.press(Action.DEAL)
    assert "key-A" in ids(window)


def test_a_random_game_gives_up_no_saved_one(window, monkeypatch):
    table = window.sit("oberon", 7)
    table.play(DEAL)
    table.leave()
    monkeypatch.setattr("game.ui.screens.games.picker.random.choice", lambda _: table.game.level)
    for name in ("classic", "random"):
        Keyboard(window).choose(name)
    assert (window.scene.game.deal, window.scene.game.moves[0]) == (7, DEAL)


@pytest.mark.parametrize("size", [(1280, 720), (800, 1280)])
def test_a_long_message_is_shown_whole_and_clear_of_every_menus_controls(home, written, size):
    window, words = Window(size), [f"word{number}" for number in range(90)]
    for _ in each_menu(window):
        window.step()
        menu = window.scene
        strip = menu.toast_strip(menu.pen)
        assert strip.collidelist([menu.on_screen(each) for each in menu.widgets]) == -1, type(menu)
    window.app.toasts.notices.clear()
    window.app.toasts.notify(" ".join(words))
    window.until(lambda: not window.app.toasts.notices, frame=0.25)
    window.close()
    assert set(words) <= set(" ".join(written).split())
