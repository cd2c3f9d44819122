"""A file of compiled code, read one entry at a time."""

import marshal
from _thread import allocate_lock
from types import CodeType

PACK_NAME = "game.pack"
_HEADER_BYTES = 4


class Pack:
    """The file stays open, so a game that is upgraded while it runs goes on with its own code."""

    def __init__(self, path: str) -> None:
        self._file = open(path, "rb", buffering=0)  # noqa: SIM115, PTH123
        self._lock = allocate_lock()
        index = self._file.read(int.from_bytes(self._file.read(_HEADER_BYTES)))
        self._places: dict[str, tuple[int, int]] = marshal.loads(index)
        self._start = self._file.tell()

    def __contains__(self, key: str) -> bool:
        return key in self._places

    def code(self, key: str) -> CodeType:
        offset, length = self._places[key]
        with self._lock:
            self._file.seek(self._start + offset)
            data = self._file.read(length)
        code: CodeType = marshal.loads(data)
        return code


def packed(entries: dict[str, CodeType]) -> bytes:
    places, body = {}, bytearray()
    for key, code in entries.items():
        data = marshal.dumps(code)
        places[key] = (len(body), len(data))
        body += data
    index = marshal.dumps(places)
    return len(index).to_bytes(_HEADER_BYTES) + index + body
