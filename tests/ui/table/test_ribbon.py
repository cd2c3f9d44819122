"""The ribbon of a two-pack game: which pile a card is in can be read from its own row."""

import pytest

from game.content.language import tr
from game.content.languages import best_match, use_language
from game.engine.moves import DEAL
from game.ui.art.theme_art import ThemeArt
from game.ui.draw.pen import Pen
from game.ui.table.marks import Marks
from game.ui.table.ribbon import Ribbon


def draw(window, state, with_stock=True):
    table, pen = window.scene, window.app.pen
    start = table.game.state
    ribbon = Ribbon(pen, len(start.stock) + len(start.waste), 680, with_stock)
    ribbon.draw(pen, table.view.painter, state, Marks())
    return ribbon


@pytest.mark.parametrize("size", [(1280, 720), (720, 1280), (2560, 1080)])
@pytest.mark.parametrize("game_id", ["quadrangle", "triple-line"])
def test_every_card_follows_the_name_of_its_own_pile(window, monkeypatch, game_id, size):
    game = window.sit(game_id, 1).game
    window.app.size = size
    names = []
    monkeypatch.setattr(Pen, "plate", lambda *arguments: None)
    monkeypatch.setattr(Pen, "text", lambda pen, text, at, *rest: names.append((at, text)))

    def piles_as_read(state, with_stock):
        del names[:]
        ribbon = draw(window, state, with_stock)
        cards = [ribbon.cell(place).center for place in ribbon.places(state).values()]
        assert all(ribbon.box.collidepoint(card) for card in cards)
        return [max((at, name) for at, name in names if at[1] == y and at[0] < x)[1] for x, y in cards]

    states = [game.state]
    while states[-1].stock:
        states.append(game.rules.apply(states[-1], DEAL)[0])
    for state in states[::3]:
        waste, stock = ["Waste"] * len(state.waste), ["Talon"] * len(state.stock)
        assert piles_as_read(state, with_stock=True) == waste + stock
        assert piles_as_read(state, with_stock=False) == waste


@pytest.mark.parametrize("theme", ["heritage", "neon", "clear"])
def test_the_names_are_whole_in_every_language(window, monkeypatch, theme):
    window.app.use_theme(theme)
    game = window.sit("quadrangle", 1).game
    drawn, render = set(), ThemeArt.text
    monkeypatch.setattr(
        ThemeArt, "text", lambda art, text, *rest: drawn.add(text) or render(art, text, *rest)
    )
    for language in ("en", "de", "es", "fr", "hi", "ja"):
        use_language(best_match([language]))
        for text_scale in (1.0, 1.3):
            window.app.settings.text_scale = text_scale
            drawn.clear()
            draw(window, game.rules.apply(game.state, DEAL)[0])
            assert drawn == {tr("Waste"), tr("Talon")}
