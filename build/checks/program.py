"""A copy of the game under test, with a home of its own."""

import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pygame

from build.checks.expecting import PATIENCE_SECONDS, expect

_LESSONS = (
    *(f"tutorial-{rule}" for rule in ("basics", "labyrinth", "kings", "forty-thieves")),
    "descent-rules",
)


@dataclass
class Program:
    command: Sequence[str | Path]
    home: Path
    """Also where it is started."""
    environment: dict[str, str]
    account: tuple[int, int] | None = None
    """The user and group to run as."""
    finds_home: bool = False
    """Whether `home` is the usual data folder, which the game must find without being told."""

    def __post_init__(self) -> None:
        self.home.mkdir(exist_ok=True)
        self.home.chmod(0o777)

    def for_new_player(self, name: str, **settings: object) -> "Program":
        """One who has seen the lessons, unless the settings say otherwise."""
        program = replace(self, home=self.home.with_name(f"{self.home.name}-{name}"))
        path = program.home / "settings.json"
        path.write_text(json.dumps({"format": 1, "seen": _LESSONS, **settings}))
        path.chmod(0o666)
        return program

    def start(self, *arguments: str, **variables: str) -> subprocess.Popen[bytes]:
        """In a session of its own, so that it can be ended together with its helper processes."""
        user, group = self.account or (None, None)
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.home,
            env=self.environment | {"LABYRINTH_HOME": "" if self.finds_home else str(self.home)} | variables,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
            user=user,
            group=group,
            extra_groups=[] if self.account else None,
        )

    def run(self, *arguments: str, status: int = 0) -> str:
        """What it prints: on standard error, if a failure is expected."""
        process = self.start(*arguments)
        try:
            output, errors = (
                each.decode(errors="replace") for each in process.communicate(timeout=PATIENCE_SECONDS)
            )
        finally:
            process.kill()
        expect(
            process.returncode == status and "Traceback" not in errors,
            f"'{' '.join(arguments)}' to exit {status}, not {process.returncode}:\n{errors}",
        )
        return errors if status else output

    def json(self, *arguments: str) -> Any:
        return json.loads(self.run(*arguments, "--json"))

    def json_lines(self, *arguments: str) -> list[Any]:
        return [json.loads(line) for line in self.run(*arguments, "--json").splitlines()]

    def picture(self, *arguments: str) -> Sequence[int]:
        """The pixels that a command draws, each as 0xAARRGGBB."""
        path = self.home / "picture.png"
        self.run(*arguments, "-o", path.name)
        pixels = memoryview(pygame.image.tobytes(pygame.image.load(path), "BGRA")).cast("I")
        path.unlink()
        return pixels

    def stored(self, name: str) -> dict[str, Any]:
        """One of the player's files; empty until it is written."""
        try:
            return dict(json.loads((self.home / name).read_bytes()))
        except (OSError, ValueError):
            return {}

    def all_stored(self, folder: str) -> list[dict[str, Any]]:
        return [self.stored(f"{folder}/{path.name}") for path in self.home.glob(f"{folder}/*.json")]
