import pytest

from tests.player.tables import Copy


@pytest.fixture
def launch():
    """Starts a copy of the game on the test's folder, once the others' writes have reached it."""
    copies = []

    def start():
        for each in copies:
            each.profile.flush()
        copies.append(Copy())
        return copies[-1]

    yield start
    for each in copies:
        each.profile.close()


@pytest.fixture
def copy(launch):
    return launch()
