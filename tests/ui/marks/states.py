"""What the lists of marks share. A list puts a scene in each state in turn, and yields the state's name."""

from game.player.records.results import Medal

MEDALS = (Medal.BRONZE, Medal.SILVER, Medal.GOLD)


def settle(window):
    """Until every picture that is made a frame at a time has been."""
    for _ in range(2):
        window.app.invalidate()
        window.step(0)
        window.until(lambda: not window.scene.animating, frame=0.05)


def unfocused(window, kind, wanted=lambda widget: True):
    settle(window)
    scene = window.scene
    return next(
        each
        for each in scene.widgets
        if isinstance(each, kind) and each is not scene.focused and wanted(each)
    )


def each_value(thing, field, values):
    for value in values:
        setattr(thing, field, value)
        yield f"{field} {value!r}"


def each_change(thing, field, **changes):
    """Of one part of a field that is a named tuple."""
    [(part, values)] = changes.items()
    for value in values:
        setattr(thing, field, getattr(thing, field)._replace(**{part: value}))
        yield f"{part} {value!r}"
