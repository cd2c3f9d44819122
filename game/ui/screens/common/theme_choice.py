"""The one control that chooses a theme."""

from pygame import FRect

from game.content.language import tr, tr_name
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Choice, Widget


def theme_choice(app: Shell, box: FRect, sideways: bool = True) -> Widget:
    themes = {each.id: tr_name(each.name) for each in app.themes.all()}
    about = tr_name(app.art.theme.description)
    return Choice(
        box, tr("Theme"), themes, lambda: app.art.theme.id, app.use_theme, sideways, id="theme", about=about
    )
