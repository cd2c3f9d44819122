"""Every achievement, how far the player has come with it, and what it unlocks."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.achievements.catalogue import ACHIEVEMENTS
from game.achievements.earned import AchievementProgress, Achievements
from game.content.files.errors import DataError
from game.content.language import number, running_text, tr, tr_in
from game.ui.draw.boxes import split
from game.ui.draw.pen import RIGHT, Pen
from game.ui.kit.shell import Shell
from game.ui.kit.widgets import Widget, draw_bar, draw_plate
from game.ui.screens.common.badges import back_picture, draw_badge
from game.ui.screens.common.charm_art import charm_picture
from game.ui.screens.records.achievement_notices import announce, reward_words
from game.ui.screens.records.tabbed_page import TabbedPage

BADGE, REWARD, LARGE_REWARD, INSET, GAP = 84, 64, 116, 14, 10
CARD_SHAPE, COUNT_HEIGHT = 1.4, 36


@dataclass(eq=False)
class Plaque(Widget):
    """One achievement. Pressing it puts its card back to use, if it has one."""

    progress: AchievementProgress
    reward_width: float
    in_use: bool
    on_press: Callable[[], object]

    @property
    def value(self) -> str:
        if self.in_use:
            return tr_in("a card back", "In use")
        if self.progress.earned:
            return tr_in("an achievement", "Earned")
        return tr(
            "{done} of {goal}", done=number(self.progress.done), goal=number(self.progress.achievement.goal)
        )

    def activate(self) -> None:
        self.on_press()

    def needed_height(self, pen: Pen) -> float:
        sentences = sum(pen.paragraph_height(text, self._words.width, 17) for text, _ in self._sentences)
        return 2 * INSET + max(
            self.reward_width * CARD_SHAPE, pen.line_height(22) + sentences + pen.line_height(17)
        )

    def draw(self, pen: Pen, focused: bool) -> None:
        box, words, (achievement, done), earned = self.rect, self._words, self.progress, self.progress.earned
        draw_plate(pen, box, "tile", focused)
        draw_badge(pen, achievement.id, (box.left + INSET + BADGE / 2, box.centery), BADGE, earned)
        y, colour = words.top + pen.line_height(22), "accent" if earned else "text"
        pen.text(self.label, (words.left, (words.top + y) / 2), 22, "display", colour, room=words.width)
        for text, ink in self._sentences:
            y = pen.paragraph(text, FRect(words.left, y, words.width, 0), 17, ink)
        y = words.bottom - pen.line_height(17) / 2 + 2
        used = pen.text(self.value, (words.right, y), 17, "bold", "accent" if earned else "muted", RIGHT)
        draw_bar(pen, done / achievement.goal, FRect(words.left, y - 3, words.width - used - 14, 6))
        self._draw_reward(pen, (box.right - INSET - self.reward_width / 2, box.centery))

    @property
    def _words(self) -> FRect:
        words = self.rect.inflate(-4 * INSET - BADGE - self.reward_width, -2 * INSET)
        words.left = self.rect.left + 2 * INSET + BADGE
        return words

    @property
    def _sentences(self) -> list[tuple[str, str]]:
        """Each with its colour."""
        achievement = self.progress.achievement
        both = ((tr(achievement.sentence), "text"), (reward_words(achievement), "muted"))
        return [each for each in both if each[0]]

    def _draw_reward(self, pen: Pen, at: tuple[float, float]) -> None:
        achievement, width = self.progress.achievement, self.reward_width
        if achievement.charm:
            pen.image(charm_picture(pen.art, achievement.charm, pen.px(width)), at)
        elif achievement.back:
            # Whoever chooses a damaged back is told of it then.
            with suppress(DataError):
                pen.image(back_picture(achievement.back, (pen.px(width), pen.px(width * CARD_SHAPE))), at)
        if (achievement.charm or achievement.back) and not self.progress.earned:
            corner = (at[0] + width / 2 - 8, at[1] + width / 2 - 8)
            pen.plate(FRect(corner[0] - 14, corner[1] - 14, 28, 28), "panel", 14, 255)
            pen.icon("lock", corner, 18, "muted")


class AchievementsPage(TabbedPage):
    """A list that scrolls, in two columns where there is room."""

    def __init__(self, app: Shell, achievements: Achievements, only_backs: bool) -> None:
        super().__init__(app, "achievements")
        self._progress = achievements.progress(each for each in ACHIEVEMENTS if each.back or not only_backs)
        self._reward_width = LARGE_REWARD if only_backs else REWARD
        announce(app, achievements)

    def build(self) -> list[Widget]:
        body, across = self.body, 1 if self.upright else 2
        self.view, top = body.inflate(16, 8), body.top + 4 + COUNT_HEIGHT
        plaques: list[Widget] = []
        for start in range(0, len(self._progress), across):
            boxes = split(FRect(body.left, top, body.width, 0), across, GAP)
            row = list(map(self._plaque, boxes, self._progress[start : start + across]))
            height = round(max(each.needed_height(self.pen) for each in row))
            for plaque in row:
                plaque.rect.height = height
            plaques += row
            top += height + GAP
        self.content_bottom = top
        return self.with_tabs(plaques)

    def draw_scrolling(self, pen: Pen) -> None:
        earned = sum(each.earned for each in self._progress)
        count = tr("{done} of {goal} earned", done=number(earned), goal=number(len(self._progress)))
        body, y = self.body, self.body.top + COUNT_HEIGHT / 2 - 2
        used = pen.text(count, (body.left, y), 20, "bold", room=body.width / 2)
        draw_bar(
            pen, earned / len(self._progress), FRect(body.left + used + 16, y - 4, body.width - used - 16, 8)
        )

    def _plaque(self, box: FRect, progress: AchievementProgress) -> Plaque:
        achievement = progress.achievement
        return Plaque(
            box,
            tr(achievement.name),
            progress,
            self._reward_width,
            self.app.settings.card_back == achievement.back_setting,
            partial(self._use_back, progress),
            scrolls=True,
            id=achievement.id,
            about=running_text((tr(achievement.sentence), reward_words(achievement))),
        )

    def _use_back(self, progress: AchievementProgress) -> None:
        if progress.earned and progress.achievement.back:
            self.app.change_look("card_back", progress.achievement.back_setting)
            self.rebuild()
        elif not progress.earned:
            self.app.toasts.say(tr(progress.achievement.sentence))
