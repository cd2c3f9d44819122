"""A process for work on other people's files, which may hold the interpreter, run away or crash."""

import multiprocessing
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from game.cardsets.limits import MAX_WORKER_BYTES
from game.content.language import tr
from game.content.languages import language_in_use, use_language
from game.engine.errors import UserError

T = TypeVar("T")
Report = Callable[[float], None]
"""Takes the share of a task that is done."""


class WorkerLostError(UserError):
    """The process gave no answer. The message is a cause, to follow a file's name."""


class Worker:
    """Runs one task at a time. The process starts with the first, and again after it has been lost."""

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None

    def call(
        self, task: Callable[..., T], *arguments: object, seconds: float, report: Report = lambda _: None
    ) -> T:
        """Waits for `task(*arguments, report)`, which must answer or report within every `seconds`."""
        try:
            if self._process is None:
                self._start()
            self._pipe.send((task, arguments, language_in_use()))
            while self._pipe.poll(seconds):
                kind, value = self._pipe.recv()
                if kind == "result":
                    return cast(T, value)
                if kind != "progress":
                    raise UserError(value) if kind == "refusal" else RuntimeError(value)
                report(value)
            cause = tr("takes longer than the limit of {limit} seconds", limit=seconds)
        except (EOFError, OSError):
            cause = tr("is damaged, or needs too much memory")
        self.close()
        raise WorkerLostError(cause)

    def interrupt(self) -> None:
        """From any thread. A call that is waiting fails."""
        if process := self._process:
            process.kill()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()
            self._pipe.close()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs,), name="pictures", daemon=True)
            process.start()
        self._process = process


def _serve(pipe: Any) -> None:
    # Ctrl+C in a terminal reaches this process too, but is the game's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # The picture libraries print complaints of their own.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is in force already.
            resource.setrlimit(resource.RLIMIT_DATA, (MAX_WORKER_BYTES, MAX_WORKER_BYTES))
    with suppress(EOFError, OSError, MemoryError):
        while True:
            task, arguments, language = pipe.recv()
            if language != language_in_use():
                with suppress(UserError):
                    use_language(language)
            pipe.send(_answer(task, arguments, lambda share: pipe.send(("progress", share))))


def _answer(task: Callable[..., object], arguments: tuple[object, ...], report: Report) -> tuple[str, object]:
    try:
        return "result", task(*arguments, report)
    except UserError as error:
        return "refusal", str(error)
    except MemoryError:
        raise
    except Exception:
        return "fault", traceback.format_exc()
