"""What a player wants to know of a game before choosing it."""

from dataclasses import replace

from pygame import FRect

from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.content.wording import clock, percent
from game.player.records.medals import next_medal_of_game
from game.player.records.results import Medal, Summary
from game.player.records.statistics import Statistics
from game.player.supply.game_order import length_name, length_of
from game.player.supply.proved import odds
from game.ui.draw.boxes import cut, grid, split
from game.ui.draw.medals import medal_picture
from game.ui.draw.pen import RIGHT, Pen
from game.ui.kit.shell import Shell

MEDAL_HEIGHT = 46
_MANY_UNDECIDED = 0.01


def toggle_favourite(app: Shell, level: Level) -> None:
    others = [each for each in app.settings.favourites if each != level.id]
    app.change("favourites", others if level.id in app.settings.favourites else [*others, level.id])


def winnable_share(level: Level) -> str:
    if (chances := odds(level)) is None:
        return tr("Not measured")
    share = percent(chances.winnable)
    return tr("{share} or more", share=share) if chances.undecided >= _MANY_UNDECIDED else share


def best_medal(statistics: Statistics, level: Level) -> Medal:
    return statistics.summary(level.id).medal


def draw_facts(pen: Pen, level: Level, statistics: Statistics, box: FRect) -> None:
    """Its name, its facts, and how to earn its next medal."""
    pen.text(tr_name(level.name), (box.x, box.y + 18), 27, "display", "accent", room=box.width)
    table, foot = cut(FRect(box.x, box.y + 42, box.width, box.height - 42), MEDAL_HEIGHT, True, 2)
    facts = _facts(level, statistics.summary(level.id))
    rows = grid(table, 1, len(facts) // 2, 0)
    for cell, (name, value) in zip((cell for row in rows for cell in split(row, 2, 20)), facts, strict=True):
        _draw_fact(pen, name, value, cell)
    if medal := best_medal(statistics, level):
        pen.image(medal_picture(medal, pen.px(34)), (foot.x + 17, foot.centery))
    left = foot.x + 44 * bool(medal)
    words, room = next_medal_of_game(level.rules, medal), foot.right - left
    height = min(foot.height, pen.paragraph_height(words, room, 18))
    pen.paragraph(words, FRect(left, foot.centery - height / 2, room, height + 1), 18, "muted")


def _draw_fact(pen: Pen, name: str, value: str, line: FRect) -> None:
    """Side by side or, if that would cut either, one above the other."""
    pen.plate(FRect(line.topleft, (line.width, 1)), "muted", alpha=60)
    room = line.width - pen.least_width(name) - 10
    if pen.least_width(value, "bold") <= room:
        used = pen.text(value, line.midright, 18, "bold", align=RIGHT, room=room)
        pen.text(name, line.midleft, 17, colour="muted", room=line.width - used - 8)
    else:
        small = replace(pen, text_scale=1)
        small.text(name, (line.left, line.centery - 10), 17, colour="muted", room=line.width)
        small.text(value, (line.right, line.centery + 10), 17, "bold", align=RIGHT, room=line.width)


def _facts(level: Level, record: Summary) -> list[tuple[str, str]]:
    chances, length = odds(level), length_name(length_of(level))
    if chances and chances.median_moves:
        length = tr_count(
            "{length}, {count} move", "{length}, {count} moves", chances.median_moves, length=length
        )
    size = tr_count(
        "{cards} in {count} column",
        "{cards} in {count} columns",
        level.rules.columns,
        cards=level.rules.card_count,
    )
    won = tr("{won} of {played}", won=record.won, played=record.played)
    return [
        (tr("Cards"), size),
        (tr("Length"), length),
        (tr("Skill"), tr_name(level.skill)),
        (tr("Winnable shuffles"), winnable_share(level)),
        (tr("You have won"), won if record.played else "–"),
        (tr("Best time"), "–" if record.best_time is None else clock(record.best_time)),
    ]
