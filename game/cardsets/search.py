"""Finds every set in a file, a folder or an archive."""

import os
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.cardsets import formats
from game.cardsets.archives import Allowance, OverLimitError, archive_stem, check_depth, unpack
from game.cardsets.found import Found, read_papers
from game.cardsets.limits import MAX_NESTED_ARCHIVES, MAX_PICTURE_BYTES, MAX_SETS
from game.cardsets.words import is_back, is_suit
from game.cardsets.worker import Report
from game.content.decks.deck import Deck
from game.content.files.errors import DataError, cannot_read, quoted
from game.content.files.reading import read_bytes
from game.content.language import comma_list, tr

_SAYS_NOTHING = re.compile(
    r"(png|svg|gif|jpe?g|webp|cards?|faces?|fronts?|images?|img|small|medium|large|\d+x?)s?"
)
_EXAMPLES = 3


@dataclass
class Findings:
    sets: list[Found] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    unpacked: dict[Path, Path] = field(default_factory=dict)
    """The archive that each scratch folder stands for."""

    def as_given(self, message: str) -> str:
        """With paths that the player knows, in place of those of scratch folders."""
        for folder, archive in reversed(self.unpacked.items()):
            message = message.replace(str(folder), str(archive))
        return message


def search(sources: list[Path], scratch: Path, decks: Mapping[str, Deck], report: Report) -> Findings:
    """Several loose pictures together count as a folder of just those."""
    searcher = _Searcher(sources, scratch, decks, report)
    findings, loose = searcher.findings, defaultdict(list)
    for source in sources:
        if source.suffix.lower() in formats.PICTURES and source.is_file():
            loose[source.parent].append(source)
    try:
        for folder, files in loose.items():
            searcher.look_at(folder, folder, folder.name, files)
        for source in sources:
            if source not in loose.get(source.parent, ()):
                searcher.open(source, 0)
    except OverLimitError as error:
        return Findings([], [findings.as_given(str(error))])
    if not findings.sets and not findings.problems:
        findings.problems.append(str(DataError(sources[0], "", _nothing_found(searcher.unrecognised))))
    findings.problems = list(map(findings.as_given, findings.problems))
    return findings


class _Searcher:
    """Walks folders, never through a link, and unpacks the archives that it meets."""

    def __init__(self, given: list[Path], scratch: Path, decks: Mapping[str, Deck], report: Report) -> None:
        self._given = given if len(given) == 1 else []
        """A lone SVG is tried as a sheet, so that the player hears why it is none."""
        self._scratch, self._decks, self._report = scratch, decks, report
        self._allowance = Allowance()
        self.findings = Findings()
        self.unrecognised: list[str] = []

    def open(self, source: Path, depth: int) -> None:
        try:
            if source.is_dir():
                self._walk(source, source.name, depth)
            elif not source.exists():
                raise DataError(source, "", tr("there is no such file"))
            elif source.name.lower() in ("config.txt", "index.desktop"):
                self._walk(source.parent, source.parent.name, depth)
            elif source.is_file() and (stem := archive_stem(source)) is not None:
                folder = self._scratch / f"{len(self.findings.unpacked):05}.unpacked"
                self.findings.unpacked[folder] = source
                unpack(source, folder, self._allowance, self._report)
                self._walk(folder, stem, depth + 1)
            else:
                raise DataError(source, "", tr("is not a folder, a picture, or a zip or tar archive"))
        except OverLimitError:
            raise
        except DataError as error:
            self.findings.problems.append(str(error))
        except OSError as error:
            self.findings.problems.append(str(cannot_read(source, error)))

    def look_at(self, top: Path, folder: Path, title: str, files: list[Path]) -> None:
        try:
            sets = self._sets_in(folder, formats.title_of(title), files)
        except DataError as error:
            self.findings.problems.append(str(error))
            return
        for each in sets:
            each.papers += _papers_for(folder, top)
        self.findings.sets += sets
        if len(self.findings.sets) > MAX_SETS:
            raise OverLimitError(top, "", tr("holds more than the limit of {limit:,} sets", limit=MAX_SETS))

    def _walk(self, top: Path, title: str, depth: int) -> None:
        groups: dict[Path, list[Path]] = defaultdict(list)
        for place, folders, names in os.walk(top):
            folder = Path(place)
            check_depth(top, len(folder.parts) - len(top.parts))
            folders[:] = sorted(name for name in folders if name[0] != "." and name != "__MACOSX")
            # What an archive holds was counted as it was unpacked.
            self._allowance.spend(top, 0 if depth else len(names) + len(folders))
            self._report(1)
            is_part = folder != top and (is_suit(folder.name) or folder.name.lower() in ("back", "backs"))
            files = [folder / name for name in sorted(names) if name[0] != "."]
            groups[folder.parent if is_part else folder] += [each for each in files if _is_inside(each, top)]
        for folder, files in groups.items():
            before = len(self.findings.sets)
            self.look_at(top, folder, _title(title, folder.relative_to(top).parts), files)
            # Faces and backs often lie in folders side by side.
            for each in self.findings.sets[before:]:
                if each.faces and not each.backs and folder != top:
                    near = (path for path in groups.get(folder.parent, ()) if is_back(_within(path, folder)))
                    each.folder = folder.parent
                    each.backs = [path for path in near if path.suffix.lower() in formats.PICTURES]
            for path in (each for each in files if archive_stem(each) is not None):
                if depth < MAX_NESTED_ARCHIVES:
                    self.open(path, depth)
                else:
                    cause = tr(
                        "lies more than {limit} archives deep; unpack it first", limit=MAX_NESTED_ARCHIVES
                    )
                    self.findings.problems.append(str(DataError(path, "", cause)))

    def _sets_in(self, folder: Path, title: str, files: list[Path]) -> list[Found]:
        for path in files:
            if path.name.lower() == "config.txt" and (found := formats.pysol_set(path, files, self._decks)):
                return [found]
            if path.name.lower() == "index.desktop" and (found := formats.kde_set(path)):
                return [found]
        if sets := formats.loose_sets(folder, title, files, self._decks):
            return sets
        self.unrecognised += [path.name for path in files if path.suffix.lower() in formats.PICTURES]
        vectors = [path for path in files if path.suffix.lower() in formats.VECTORS]
        return [formats.sheet_set(path) for path in vectors if path in self._given or may_be_a_sheet(path)]


def _within(path: Path, sibling: Path) -> str:
    return str(path.relative_to(sibling.parent).with_suffix(""))


def may_be_a_sheet(path: Path) -> bool:
    if path.suffix.lower() == ".svgz":
        return True
    try:
        return re.search(rb"""id=["'](club_1|1_club)["']""", read_bytes(path, MAX_PICTURE_BYTES)) is not None
    except DataError:
        return False


def _is_inside(path: Path, top: Path) -> bool:
    return not path.is_symlink() or Path(os.path.realpath(path)).is_relative_to(top.resolve())


def _title(top: str, below: tuple[str, ...]) -> str:
    """The innermost folder's name, with those above it for as long as it says nothing."""
    parts = [top, *below]
    start = len(parts) - 1
    while start and _SAYS_NOTHING.fullmatch(parts[start].lower()):
        start -= 1
    return " ".join(parts[start:])


def _papers_for(folder: Path, top: Path) -> list[str]:
    """Those beside the set, or else the nearest above it."""
    for each in (folder, *folder.parents):
        if not each.is_relative_to(top):
            break
        if papers := read_papers(path for path in each.iterdir() if _is_inside(path, top)):
            return papers
    return []


def _nothing_found(pictures: list[str]) -> str:
    if not pictures:
        return tr("holds no card set and no pictures")
    return tr(
        "too few pictures are named after cards (found {names}); "
        "give each a rank and a suit, as in 'AS', '10h' or 'queen_of_hearts'",
        names=comma_list(map(quoted, pictures[:_EXAMPLES])),
    )
