"""All that lies under a chapter's stations: its name, the ways, the landmarks and the ornaments."""

from itertools import pairwise

from pygame import FRect

from game.content.catalog import Catalog
from game.content.language import tr, tr_name
from game.content.puzzles.puzzle_file import Puzzle
from game.player.records.statistics import Statistics
from game.player.supply.chapters import Chapter, Chapters
from game.ui.draw.pen import CENTRE, Pen
from game.ui.kit.widgets import draw_bar
from game.ui.screens.journey.art import MapArt, scatter
from game.ui.screens.journey.chapter_map import WIDTH, ChapterMap, Kind, Leg, Stop
from game.ui.screens.journey.panel import solved_words

_SIGN_WIDTH = 224


def chapter_name(catalog: Catalog, chapter: Chapter) -> str:
    return tr_name(catalog.deck(chapter.deck).name) if chapter.deck else tr("First steps")


class Ground:
    """One chapter as it stands now. Make another when a medal has been won."""

    def __init__(
        self,
        chapter: Chapter,
        chapters: Chapters,
        catalog: Catalog,
        statistics: Statistics,
        step: Puzzle | None,
    ) -> None:
        self._chapter, self._chapters, self._catalog = chapter, chapters, catalog
        self._index, paths = chapters.all.index(chapter), chapters.paths(chapter)
        self.map = ChapterMap(paths, chapter is not chapters.all[-1], self._index)
        self.deck = catalog.deck(chapter.deck) if chapter.deck else None
        self._standing = chapters.standing(paths.puzzles)
        self._landmarks = [stop for stop in self.map.stops if stop.kind is Kind.LANDMARK]
        self._by_game = {game: chapters.standing(chapters.shelf.of_game(game)) for game in paths.trails}
        self._ways = list(zip(self.map.legs, _lit(self.map.legs, statistics, step), strict=True))
        clear = [FRect(WIDTH / 2 - 300, 0, 600, 140)]
        for stop in self.map.stops:
            size = (90, 90) if stop.kind in (Kind.ROAD, Kind.TRAIL) else (230, 210)
            clear.append(FRect(stop.at, (0, 0)).inflate(size))
        self._ornaments = scatter(self.map.legs, clear, self.map.height, self._index)

    def draw(self, pen: Pen, art: MapArt) -> None:
        seen = pen.window.inflate(0, 200)
        for index, point in enumerate(self._ornaments):
            if self.deck and seen.collidepoint(point):
                pen.image(art.mark(pen, self.deck, index, 40, 34), point)
        art.draw_ways(pen, self._ways, (self._index, tuple(lit for _, lit in self._ways)))
        for leg in self.map.legs[:1]:
            # Only a very wide window shows where the road begins.
            pen.image(art.disc(pen, 44, "line"), (leg.points[0].x, leg.points[0].y))
        self._draw_heading(pen)
        for place, stop in enumerate(self._landmarks):
            if seen.collidepoint(stop.at):
                self._draw_landmark(pen, art, stop, place)

    def _draw_heading(self, pen: Pen) -> None:
        x, name = WIDTH / 2, chapter_name(self._catalog, self._chapter)
        pen.text(name, (x, 50), 40, "display", "accent", CENTRE, WIDTH - 60)
        line = tr(
            "Chapter {number} · {progress}", number=self._index + 1, progress=solved_words(self._standing)
        )
        pen.text(line, (x, 96), 18, align=CENTRE, room=WIDTH - 60)
        draw_bar(pen, self._standing.share, FRect(x - 130, 117, 260, 6))
        if not self._standing.total:
            pen.text(tr("This chapter has no puzzles."), (x, 220), 20, align=CENTRE)

    def _draw_landmark(self, pen: Pen, art: MapArt, stop: Stop, place: int) -> None:
        level, (x, y) = self._catalog.level(stop.game), stop.at
        standing = self._by_game.get(stop.game)
        pen.image(art.fan(pen, level.deck, place), (x, y - (24 if standing else 0)))
        if standing:
            sign = FRect(x - _SIGN_WIDTH / 2, y + 18, _SIGN_WIDTH, 54)
            pen.panel(sign, "tile")
            pen.text(tr_name(level.name), (x, sign.top + 21), 19, "bold", align=CENTRE, room=sign.width - 20)
            draw_bar(pen, standing.share, FRect(sign.left + 22, sign.bottom - 16, sign.width - 44, 5))


def _lit(legs: list[Leg], statistics: Statistics, step: Puzzle | None) -> list[bool]:
    """A leg is lit if it leads to a solved puzzle or to the next step, or to the gate from a solved one."""

    def solved(stop: Stop | None) -> bool:
        return bool(stop and stop.puzzle and statistics.medal(stop.puzzle.id))

    def reached(leg: Leg) -> bool:
        if leg.end.kind is Kind.GATE:
            return solved(leg.start)
        return solved(leg.end) or (step is not None and leg.end.puzzle == step)

    onward = [reached(after if leg.end.kind is Kind.LANDMARK else leg) for leg, after in pairwise(legs)]
    return onward + [reached(leg) for leg in legs[-1:]]
