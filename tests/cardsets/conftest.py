import pytest

from game.cardsets.worker import Worker


@pytest.fixture
def in_process(monkeypatch):
    """Saves starting a process for each import."""
    monkeypatch.setattr(Worker, "call", lambda _, task, *arguments, seconds, report: task(*arguments, report))
    monkeypatch.setattr("game.cardsets.sheets.Drawing.width", 40)
