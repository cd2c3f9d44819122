"""Sound: the device, the music and the effects."""
