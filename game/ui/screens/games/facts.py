"""What a player wants to know of a game before choosing it."""

from dataclasses import replace

from pygame import FRect

from game.content.language import tr, tr_count, tr_name
from game.content.levels.level import Level
from game.content.wording import clock, percent
from game.player.records.results import MAX_STARS, Summary
from game.player.supply.game_order import length_name, length_of
from game.player.supply.proved import odds
from game.ui.draw.boxes import grid
from game.ui.draw.pen import RIGHT, Pen
from game.ui.kit.shell import Shell

FACT_HEIGHT, STARS_HEIGHT = 46, 74
_MANY_UNDECIDED = 0.01


def toggle_favourite(app: Shell, level: Level) -> None:
    others = [each for each in app.settings.favourites if each != level.id]
    app.change("favourites", others if level.id in app.settings.favourites else [*others, level.id])


def winnable_share(level: Level) -> str:
    if (chances := odds(level)) is None:
        return tr("Not measured")
    share = percent(chances.winnable)
    return tr("{share} or more", share=share) if chances.undecided >= _MANY_UNDECIDED else share


def draw_facts(pen: Pen, level: Level, record: Summary, box: FRect, across: int = 1) -> None:
    """The facts from the top of the box, and the stars at its foot."""
    facts = _facts(level, record)
    down = -(-len(facts) // across)
    height = min(FACT_HEIGHT * down, box.height - STARS_HEIGHT)
    for cell, (name, value) in zip(
        grid(FRect(box.topleft, (box.width, height)), across, down, 0), facts, strict=False
    ):
        _draw_fact(pen, name, value, cell.inflate(-16 * (across > 1), 0))
    foot = FRect(box.x, box.bottom - STARS_HEIGHT + 8, box.width, STARS_HEIGHT - 8)
    pen.stars(record.stars, (foot.x + 42, foot.centery), 26)
    words = FRect(foot.x + 98, foot.y + 8, foot.width - 98, foot.height)
    pen.paragraph(_next_star(record.stars), words, 18, "muted")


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
        (tr("Deck"), tr_name(level.deck.name)),
        (tr("Cards"), size),
        (tr("Length"), length),
        (tr("Skill"), tr_name(level.skill)),
        (tr("Winnable shuffles"), winnable_share(level)),
        (tr("You have won"), won if record.played else "–"),
        (tr("Best time"), "–" if record.best_time is None else clock(record.best_time)),
    ]


def _next_star(stars: int) -> str:
    if stars >= MAX_STARS:
        return tr("You have won it at par, without help.")
    return (
        tr("Win a deal to earn your first star."),
        tr("Win without help for the second star."),
        tr("Win at par without help for the third star."),
    )[stars]
