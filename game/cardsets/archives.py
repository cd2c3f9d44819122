"""Unpacks zip and tar archives: plain files only, within limits, and only into the folder given."""

import lzma
import stat
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PureWindowsPath
from typing import IO

from game.cardsets.limits import MAX_FILES, MAX_FOLDER_DEPTH, MAX_UNPACKED_BYTES
from game.cardsets.shelf import cannot_write
from game.cardsets.worker import Report
from game.content.files.errors import DataError, quoted
from game.content.language import tr

ENDINGS = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.bz2", ".tbz2", ".tbz", ".tar.xz", ".txz")
_DAMAGE = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
_CHUNK = 1024 * 1024
_REPORT_EVERY = 200


class OverLimitError(DataError):
    """Ends the whole import, and not only one set."""


class Allowance:
    """What one import may still unpack or look at, over all its archives and folders."""

    def __init__(self) -> None:
        self._files, self._bytes = MAX_FILES, MAX_UNPACKED_BYTES

    def spend(self, source: Path, files: int, size: int = 0) -> None:
        self._files -= files
        self._bytes -= size
        if self._files < 0:
            raise OverLimitError(
                source, "", tr("holds more than the limit of {limit:,} files", limit=MAX_FILES)
            )
        if self._bytes < 0:
            cause = tr("unpacks to more than the limit of {limit:,} MB", limit=MAX_UNPACKED_BYTES // _CHUNK)
            raise OverLimitError(source, "", cause)


def check_depth(source: Path, folders: int) -> None:
    if folders > MAX_FOLDER_DEPTH:
        raise OverLimitError(
            source, "", tr("has folders nested more than {limit} deep", limit=MAX_FOLDER_DEPTH)
        )


def archive_stem(path: Path) -> str | None:
    """The name without its ending; None if it is not an archive's."""
    return next((path.name[: -len(end)] for end in ENDINGS if path.name.lower().endswith(end)), None)


def unpack(archive: Path, folder: Path, allowance: Allowance, report: Report) -> None:
    """Links and devices are passed over."""
    try:
        with archive.open("rb") as file:
            members = _zipped if file.read(2) == b"PK" else _tarred
            size = max(1, file.seek(0, 2))
            file.seek(0)
            for count, (name, stream) in enumerate(members(file, archive, allowance)):
                _write(stream, _place(name, archive, folder))
                if count % _REPORT_EVERY == 0:
                    report(file.tell() / size)
    except (RuntimeError, NotImplementedError):
        cause = tr("needs a password, or is packed in an unusual way; unpack it first")
        raise DataError(archive, "", cause) from None
    except _DAMAGE:
        raise DataError(archive, "", tr("is damaged or cut short, or is not a zip or tar archive")) from None


def _zipped(file: IO[bytes], archive: Path, allowance: Allowance) -> Iterator[tuple[str, IO[bytes]]]:
    with zipfile.ZipFile(file) as opened:
        members = opened.infolist()
        # zipfile reads no more of a member than its entry declares.
        allowance.spend(archive, len(members), sum(each.file_size for each in members))
        for member in members:
            if not member.filename.endswith(("/", "\\")) and not stat.S_ISLNK(member.external_attr >> 16):
                with opened.open(member) as stream:
                    yield member.filename, stream


def _tarred(file: IO[bytes], archive: Path, allowance: Allowance) -> Iterator[tuple[str, IO[bytes]]]:
    with tarfile.open(fileobj=file) as opened:
        for member in opened:
            allowance.spend(archive, 1, max(0, member.size))
            if member.isfile() and (stream := opened.extractfile(member)):
                yield member.name, stream


def _place(name: str, archive: Path, folder: Path) -> Path:
    # Read as a Windows path on every platform, so that either slash works and a drive is always refused.
    written = PureWindowsPath(name)
    if written.anchor or not written.parts or any(not part.strip(". ") for part in written.parts):
        raise DataError(archive, "", tr("holds {name}, which leads outside it", name=quoted(name)))
    check_depth(archive, len(written.parts) - 1)
    return folder.joinpath(*(part.replace(":", "_") for part in written.parts))


def _write(stream: IO[bytes], path: Path) -> None:
    """Reading is kept apart from writing, so that a full disk is not blamed on the archive."""
    mode = "wb"
    while chunk := stream.read(_CHUNK):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open(mode) as file:
                file.write(chunk)
        except OSError as error:
            raise cannot_write(path, error) from None
        mode = "ab"
