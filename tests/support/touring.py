"""What the tours of the scenes share."""


def press(window, widget_id):
    next(each for each in window.scene.widgets if each.id == widget_id).activate()


def peek(window, name, *widget_ids):
    """Presses each in turn, then closes whatever they opened."""
    depth = len(window.app.scenes)
    for widget_id in widget_ids:
        press(window, widget_id)
        yield f"{name}-{widget_id}"
    window.app.pop(len(window.app.scenes) - depth)
