"""The parts behind `game.ui.audio`: the device, the music and the effects."""
