"""Tells the player of each achievement once."""

from game.achievements.catalogue import ACHIEVEMENTS, BACKS, Achievement
from game.achievements.earned import Achievements
from game.content.language import running_text, tr, tr_count
from game.descent.charms.catalogue import CHARMS
from game.ui.kit.shell import Shell

MOST_NAMED = 3


def reward_words(achievement: Achievement) -> str:
    if achievement.charm:
        return tr("Unlocks a charm: {name}.", name=tr(CHARMS[achievement.charm].name))
    return tr("Unlocks a card back: {name}.", name=tr(BACKS[achievement.back])) if achievement.back else ""


def announce(app: Shell, achievements: Achievements) -> None:
    """Many at once, as when a long record is first opened, are only counted."""
    news = achievements.earned(each for each in ACHIEVEMENTS if _occasion(each) not in app.settings.seen)
    if not news:
        return
    app.change("seen", [*app.settings.seen, *map(_occasion, news)])
    app.sound("unlock")
    if len(news) > MOST_NAMED:
        app.toasts.notify(
            tr_count(
                "You have earned {count} achievement.",
                "You have earned {count} achievements.",
                len(news),
            )
        )
        return
    for each in news:
        earned = tr("Achievement earned: {name}.", name=tr(each.name))
        app.toasts.notify(running_text((earned, reward_words(each))))


def _occasion(achievement: Achievement) -> str:
    return f"achievement-{achievement.id}"
