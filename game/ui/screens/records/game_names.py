"""Games' names by their ids."""

from collections.abc import Iterable, Iterator, Mapping

from game.content.catalog import Catalog
from game.content.language import tr, tr_name
from game.engine.errors import UserError


class GameNames(Mapping[str | None, str]):
    """None stands for all games. A level is loaded only when its name is asked for, and may be gone."""

    def __init__(self, catalog: Catalog, game_ids: Iterable[str] = ()) -> None:
        self._catalog, self._ids = catalog, [None, *sorted(game_ids)]

    def __getitem__(self, game_id: str | None) -> str:
        if game_id is None:
            return tr("Everything")
        try:
            return (
                tr_name(self._catalog.level(game_id).name)
                if game_id in self._catalog.level_ids()
                else game_id
            )
        except UserError:
            return game_id

    def __iter__(self) -> Iterator[str | None]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)
