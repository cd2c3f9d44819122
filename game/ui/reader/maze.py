"""The Descent's maze as rooms and doors. It tells just what the chart shows."""

from game.content.language import comma_list, number, tr, tr_count
from game.descent.maze import ABOUT, Kind, Room
from game.ui.desktop.reader_nodes import Node
from game.ui.kit.speech import labelled, spoken
from game.ui.screens.descent.maze import MazeScene
from game.ui.screens.descent.survey import Survey
from game.ui.screens.descent.words import oil_words


def maze_lines(maze: MazeScene) -> list[str]:
    run = maze.run
    here = tr("This room: {room}", room=_name(run.room))
    return [maze.title, here, oil_words(run), labelled(tr("Score"), number(run.score))]


def name_doors(maze: MazeScene, widgets: list[Node]) -> None:
    """The doors are its first widgets."""
    survey = Survey(maze.run, maze.run.room.floor)
    for index, (node, door) in enumerate(zip(widgets, survey.choices, strict=False), 1):
        node.name = tr(
            "Door {number} of {total}: {room}", number=index, total=len(survey.choices), room=node.name
        )
        node.about = spoken(_beyond(survey, door))


def _beyond(survey: Survey, door: Room) -> list[str]:
    """A phrase for each step further, as far as the lamp shows."""
    phrases: list[str] = []
    rooms = [door]
    while rooms := [each for each in survey.rooms if any(each.id in room.doors for room in rooms)]:
        seen = [_name(each) for each in rooms if each.kind is Kind.GUARDIAN or survey.in_sight(each)]
        if dark := len(rooms) - len(seen):
            seen.append(tr_count("{count} room in the dark", "{count} rooms in the dark", dark))
        words = comma_list(seen)
        phrases.append(
            tr("Then: {rooms}", rooms=words) if phrases else tr("It leads to: {rooms}", rooms=words)
        )
    return phrases


def _name(room: Room) -> str:
    kind = tr(ABOUT[room.kind][0])
    return labelled(kind, tr(room.twist.name)) if room.kind is Kind.GUARDIAN and room.twist else kind
