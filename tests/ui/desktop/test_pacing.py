import pygame
import pytest

from game.ui.desktop import pacing


class LateClock:
    """Every sleep lasts a little too long, as real ones do."""

    now = 0.0

    def perf_counter(self):
        return self.now

    time = perf_counter

    def sleep(self, seconds):
        self.now += seconds + 0.0004


@pytest.mark.parametrize(
    ("screen", "moving", "frames"),
    [(60, True, 60), (120, True, 120), (144, True, 144), (0, True, 60), (144, False, 60)],
)
def test_motion_has_the_screens_rate(window, monkeypatch, screen, moving, frames):
    monkeypatch.setattr(pacing, "time", clock := LateClock())
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [screen])
    pacer = window.loop.pacer = pacing.Pacer()
    window.post(pygame.WINDOWDISPLAYCHANGED)
    window.step()
    seconds = 0
    for _ in range(frames):
        clock.now += 0.003
        seconds += pacer.wait(moving)
    assert seconds == pytest.approx(1, abs=0.001)


def test_a_stall_is_not_made_up_for_with_a_rush(monkeypatch):
    monkeypatch.setattr(pacing, "time", clock := LateClock())
    pacer = pacing.Pacer()
    clock.now += 2
    pacer.wait(True)
    assert pacer.wait(True) == pytest.approx(1 / 60, abs=0.001)
