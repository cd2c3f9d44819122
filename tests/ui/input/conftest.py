import pytest

from tests.ui.input.virtual_pads import OtherPad


@pytest.fixture
def plug(window):
    pads = []

    def plug(**details):
        pads.append(OtherPad(window, **details))
        return pads[-1]

    yield plug
    for pad in pads:
        pad.unplug()
