"""What a player wants to know of a game before choosing it."""

from pygame import FRect

from game.content.language import tr, tr_count, tr_name
from game.content.level import Level
from game.content.wording import clock, percent
from game.player.deals import odds
from game.player.journey import length_of
from game.player.results import MAX_STARS, Summary
from game.ui.boxes import grid
from game.ui.pen import RIGHT, Pen
from game.ui.prose import draw_prose
from game.ui.shell import Shell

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
        line = cell.inflate(-16 * (across > 1), 0)
        pen.plate(FRect(line.topleft, (line.width, 1)), "muted", alpha=60)
        used = pen.text(value, line.midright, 18, "bold", align=RIGHT, room=line.width * 0.64)
        pen.text(name, line.midleft, 17, colour="muted", room=line.width - used - 8)
    foot = FRect(box.x, box.bottom - STARS_HEIGHT + 8, box.width, STARS_HEIGHT - 8)
    pen.stars(record.stars, (foot.x + 42, foot.centery), 26)
    words = FRect(foot.x + 98, foot.y + 8, foot.width - 98, foot.height - 8)
    draw_prose(pen, _next_star(record.stars), words, 18, "muted")


def _facts(level: Level, record: Summary) -> list[tuple[str, str]]:
    chances, length = odds(level), tr(length_of(level))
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
