import pytest

from tests.ui.reader.listener import Listener


@pytest.fixture
def reader(window):
    return Listener(window)
